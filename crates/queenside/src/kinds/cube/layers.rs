//! One queen in each layer, by backtracking: the flat search, with a layer for each row.

use std::cmp::Reverse;
use std::sync::Arc;

use queenside_search::Random;

use super::marks::Marks;
use crate::answer::{Arrangement, Point};
use crate::backtrack::Puzzle;

pub(super) struct LayerByLayer {
    size: usize,
    marks: Arc<Marks>,
    /// The layers in the order in which they are filled.
    layers: Vec<usize>,
    queens: Vec<Point>,
    /// For each layer, the cell that is tried first. The others follow in order, and wrap round.
    starts: Vec<usize>,
}

impl LayerByLayer {
    /// An empty cube. A seed gives each layer a random first cell; without one, and without blocked cells,
    /// solutions come in lexicographic order.
    pub fn new(size: usize, marks: &Arc<Marks>, seed: Option<u64>) -> Self {
        // A layer that is nearly all blocked would send the search back through all before it.
        let mut blocked = vec![0_usize; size];
        for cell in &marks.blocked {
            blocked[cell.layer] += 1;
        }
        let mut layers: Vec<usize> = (0..size).collect();
        layers.sort_by_cached_key(|&layer| Reverse(blocked[layer]));
        let mut random = seed.map(Random::new);
        let start = |_| random.as_mut().map_or(0, |random| random.below(size * size));
        Self {
            size,
            marks: marks.clone(),
            layers,
            queens: Vec::new(),
            starts: (0..size).map(start).collect(),
        }
    }

    /// A cell of the layer that is filled next.
    fn point(&self, cell: usize) -> Point {
        Point::in_layer(self.layers[self.queens.len()], cell, self.size)
    }
}

impl Puzzle for LayerByLayer {
    type Choice = usize;
    type Choices = Box<dyn Iterator<Item = usize> + Send>;
    type Solution = Arrangement;

    fn is_goal(&self) -> bool {
        self.queens.len() == self.size
    }

    /// A queen d layers away attacks nine cells: those 0 or d away in both row and column.
    fn choices(&self) -> Self::Choices {
        let (size, layer) = (self.size, self.layers[self.queens.len()]);
        if let Some(given) = self.marks.given_in(layer) {
            return Box::new(std::iter::once(given.row * size + given.column));
        }
        let mut attacked = Vec::new();
        for queen in &self.queens {
            let distance = layer.abs_diff(queen.layer);
            let near = |at: usize| {
                [at.wrapping_sub(distance), at, at + distance].into_iter().filter(|&at| at < size)
            };
            for row in near(queen.row) {
                attacked.extend(near(queen.column).map(|column| (row * size + column) as u32));
            }
        }
        attacked.sort_unstable();
        let cells = (self.starts[layer]..size * size).chain(0..self.starts[layer]);
        Box::new(cells.filter(move |&cell| attacked.binary_search(&(cell as u32)).is_err()))
    }

    fn check(&self, cell: usize) -> bool {
        self.marks.is_empty() || self.marks.allows(self.point(cell), true)
    }

    fn choose(&mut self, cell: usize) {
        self.queens.push(self.point(cell));
    }

    fn undo(&mut self, _: usize) {
        self.queens.pop();
    }

    fn solution(&self) -> Arrangement {
        let mut queens = self.queens.clone();
        queens.sort_unstable();
        Arrangement::from_search(self.size, queens)
    }
}

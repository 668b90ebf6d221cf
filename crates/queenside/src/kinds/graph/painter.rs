//! Backtracking that colours the vertex with the fewest colours left first (Brélaz's DSATUR).

use std::iter::{Repeat, Zip};
use std::ops::Range;

use super::Graph;
use crate::backtrack::Puzzle;

/// A graph that is partly coloured. A choice is a vertex and its colour.
#[derive(Debug, Clone)]
pub(crate) struct Painter {
    pub problem: Graph,
    pub painted: Vec<Option<usize>>,
    /// For each vertex and colour, how many of its neighbours have that colour.
    bans: Vec<u16>,
    /// For each vertex, how many colours no neighbour has.
    pub colours_left: Vec<usize>,
    /// For each vertex, a number that is lower if it has more neighbours, and that ends in the vertex's
    /// own 16 bits. With these, the next vertex is found without a branch.
    tie_breaks: Vec<u64>,
    /// The number of vertices without a colour.
    pub unpainted: usize,
}

/// A tie break has this bit while its vertex has a colour, which puts it after all others.
const PAINTED: u64 = 1 << 63;

const _: () = assert!(Graph::MAX_VERTICES <= u16::MAX as usize);

impl Painter {
    /// A search for every colouring.
    pub fn new(problem: Graph) -> Self {
        let (vertices, colours) = (problem.names().len(), problem.colours());
        let tie_break =
            |vertex| ((vertices - problem.neighbours(vertex).len()) << 16 | vertex) as u64;
        Self {
            tie_breaks: (0..vertices).map(tie_break).collect(),
            problem,
            painted: vec![None; vertices],
            bans: vec![0; vertices * colours],
            colours_left: vec![colours; vertices],
            unpainted: vertices,
        }
    }

    /// The vertex to colour next, with the number of colours that it has left. Among equals it is
    /// the first with the most neighbours.
    pub fn tightest(&self) -> (usize, usize) {
        let keys = self.colours_left.iter().zip(&self.tie_breaks);
        let least = keys
            .fold(u64::MAX, |least, (&left, tie_break)| least.min((left as u64) << 32 | tie_break));
        (usize::from(least as u16), (least >> 32) as usize)
    }
}

impl Puzzle for Painter {
    type Choice = (usize, usize);
    type Choices = Zip<Repeat<usize>, Range<usize>>;
    type Solution = Vec<usize>;

    fn is_goal(&self) -> bool {
        self.unpainted == 0
    }

    fn choices(&self) -> Self::Choices {
        std::iter::repeat(self.tightest().0).zip(0..self.problem.colours())
    }

    fn check(&self, (vertex, colour): (usize, usize)) -> bool {
        self.bans[vertex * self.problem.colours() + colour] == 0
    }

    fn choose(&mut self, (vertex, colour): (usize, usize)) {
        self.unpainted -= 1;
        self.painted[vertex] = Some(colour);
        self.tie_breaks[vertex] |= PAINTED;
        for &neighbour in self.problem.neighbours(vertex) {
            let bans = &mut self.bans[neighbour * self.problem.colours() + colour];
            self.colours_left[neighbour] -= usize::from(*bans == 0);
            *bans += 1;
        }
    }

    fn undo(&mut self, (vertex, colour): (usize, usize)) {
        for &neighbour in self.problem.neighbours(vertex) {
            let bans = &mut self.bans[neighbour * self.problem.colours() + colour];
            *bans -= 1;
            self.colours_left[neighbour] += usize::from(*bans == 0);
        }
        self.painted[vertex] = None;
        self.tie_breaks[vertex] &= !PAINTED;
        self.unpainted += 1;
    }

    fn solution(&self) -> Vec<usize> {
        self.painted.iter().flatten().copied().collect()
    }
}

//! A flat board or a Sudoku as the page's own grid draws it. `site/grid.js` has its type.

use queenside::{Attempt, Cell, Layout, Question};
use serde::Serialize;

/// The cells of a larger board would be too small to read.
const MAX_SIZE: usize = 40;

#[derive(Serialize, Default)]
#[serde(rename_all = "camelCase")]
pub struct Sketch {
    height: usize,
    width: usize,
    /// The region or the box of each cell, in reading order. A chequered board has none.
    regions: Vec<usize>,
    /// The colour that each region's label names, if it names one.
    named_colours: Vec<Option<String>>,
    /// The symbol in each cell of a Sudoku, in reading order.
    symbols: Vec<String>,
    given: Vec<[usize; 2]>,
    blocked: Vec<[usize; 2]>,
    queens: Vec<[usize; 2]>,
    clash: Vec<[usize; 2]>,
}

impl Sketch {
    /// The unsolved problem, unless it is too large or of another kind.
    pub fn of(question: &Question) -> Option<Self> {
        let layout = question.layout();
        let size = layout.size().filter(|size| (1..=MAX_SIZE).contains(size))?;
        let [height, width] = layout.shape().unwrap_or([size; 2]);
        let cells = || (0..height * width).map(|index| Cell::new(index / width, index % width));
        let mut sketch = Self { height, width, ..Self::default() };
        let marks = match layout {
            Layout::Board(problem) => problem,
            Layout::Variant(variant) => variant.marks(),
            Layout::Regions(regions) => {
                sketch.regions = cells().map(|cell| regions.region(cell)).collect();
                sketch.named_colours = regions.named_colours();
                regions.cells()
            }
            Layout::Sudoku(sudoku) => {
                let (down, across) = (sudoku.box_height(), sudoku.box_width());
                let clues = cells().zip(sudoku.clues()).filter(|(_, clue)| **clue > 0);
                sketch.regions =
                    cells().map(|at| at.row / down * down + at.column / across).collect();
                sketch.given = pairs(clues.map(|(cell, _)| cell));
                let clues = sudoku.clues().iter().map(|&clue| clue.into()).collect();
                return Some(sketch.with(question, &Attempt::Numbers(clues), &[]));
            }
            _ => return None,
        };
        sketch.given = pairs(marks.given());
        sketch.blocked = pairs(cells().filter(|&cell| marks.is_blocked(cell)));
        Some(sketch)
    }

    /// The same with a claimed solution of its question, and the cells at which that is wrong.
    pub fn with(mut self, question: &Question, attempt: &Attempt, clash: &[Cell]) -> Self {
        match (attempt, question.layout()) {
            (Attempt::Board(board), _) => self.queens = pairs(board.queens()),
            (Attempt::Numbers(numbers), Layout::Sudoku(sudoku)) => {
                let symbol = |&number: &i128| match usize::try_from(number) {
                    Ok(0) => String::new(),
                    Ok(digit) if digit <= sudoku.side() => sudoku.symbol(digit),
                    _ => "?".to_owned(),
                };
                self.symbols = numbers.iter().take(self.height * self.width).map(symbol).collect();
            }
            _ => {}
        }
        Self { clash: pairs(clash.iter().copied()), ..self }
    }
}

fn pairs(cells: impl IntoIterator<Item = Cell>) -> Vec<[usize; 2]> {
    cells.into_iter().map(|cell| [cell.row, cell.column]).collect()
}

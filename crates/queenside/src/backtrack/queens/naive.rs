use queenside_board::{Bits, OpenCells, Placement, Problem, bits};

use crate::backtrack::Puzzle;
use crate::error::Error;

/// Checks a cell against each earlier queen: O(n) a check.
///
/// ```
/// use queenside::Problem;
/// use queenside::backtrack::{Search, queens::Naive};
///
/// assert_eq!(Search::new(Naive::new(&Problem::new(6))?).count()?, 4);
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Naive {
    open: OpenCells,
    /// The column of the queen in each row so far.
    queens: Vec<usize>,
}

impl Naive {
    /// The state before the first queen.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] past [`Problem::MAX_SEARCH_SIZE`].
    pub fn new(problem: &Problem) -> Result<Self, Error> {
        Ok(Self::on(OpenCells::new(problem)?))
    }

    pub(crate) fn on(open: OpenCells) -> Self {
        Self { open, queens: Vec::new() }
    }
}

impl Puzzle for Naive {
    type Choice = usize;
    type Choices = Bits;
    type Solution = Placement;

    fn is_goal(&self) -> bool {
        self.queens.len() == self.open.size()
    }

    fn choices(&self) -> Bits {
        bits(self.open.row(self.queens.len()))
    }

    fn check(&self, column: usize) -> bool {
        let row = self.queens.len();
        // Two cells share a diagonal when they are as many rows apart as columns.
        self.queens.iter().enumerate().all(|(r, &c)| c != column && row - r != column.abs_diff(c))
    }

    fn choose(&mut self, column: usize) {
        self.queens.push(column);
    }

    fn undo(&mut self, _column: usize) {
        self.queens.pop();
    }

    fn solution(&self) -> Placement {
        Placement::from_search(&self.queens)
    }
}

use queenside_board::{Bits, OpenCells, Placement, Problem, bits};
use rustc_hash::FxHashSet;

use crate::backtrack::Puzzle;
use crate::error::Error;

/// Keeps the lines in use in hash sets: O(1) a check.
///
/// Row − column is the same all along a diagonal, and row + column along an anti-diagonal, so
/// those two numbers name the lines.
///
/// ```
/// use queenside::Problem;
/// use queenside::backtrack::{Search, queens::Sets};
///
/// assert_eq!(Search::new(Sets::new(&Problem::new(6))?).count()?, 4);
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Sets {
    open: OpenCells,
    queens: Vec<usize>,
    columns: FxHashSet<usize>,
    diagonals: FxHashSet<isize>,
    anti_diagonals: FxHashSet<usize>,
}

impl Sets {
    /// The state before the first queen.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] past [`Problem::MAX_SEARCH_SIZE`].
    pub fn new(problem: &Problem) -> Result<Self, Error> {
        Ok(Self::on(OpenCells::new(problem)?))
    }

    pub(crate) fn on(open: OpenCells) -> Self {
        Self {
            open,
            queens: Vec::new(),
            columns: FxHashSet::default(),
            diagonals: FxHashSet::default(),
            anti_diagonals: FxHashSet::default(),
        }
    }
}

impl Puzzle for Sets {
    type Choice = usize;
    type Choices = Bits;
    type Solution = Placement;

    #[inline]
    fn is_goal(&self) -> bool {
        self.queens.len() == self.open.size()
    }

    #[inline]
    fn choices(&self) -> Bits {
        bits(self.open.row(self.queens.len()))
    }

    #[inline]
    fn check(&self, column: usize) -> bool {
        let row = self.queens.len();
        !self.columns.contains(&column)
            && !self.diagonals.contains(&(row as isize - column as isize))
            && !self.anti_diagonals.contains(&(row + column))
    }

    #[inline]
    fn choose(&mut self, column: usize) {
        let row = self.queens.len();
        self.queens.push(column);
        self.columns.insert(column);
        self.diagonals.insert(row as isize - column as isize);
        self.anti_diagonals.insert(row + column);
    }

    #[inline]
    fn undo(&mut self, column: usize) {
        self.queens.pop();
        let row = self.queens.len();
        self.columns.remove(&column);
        self.diagonals.remove(&(row as isize - column as isize));
        self.anti_diagonals.remove(&(row + column));
    }

    fn solution(&self) -> Placement {
        Placement::from_search(&self.queens)
    }
}

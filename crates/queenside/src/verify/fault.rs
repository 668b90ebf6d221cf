//! What can be wrong with a claimed solution.

use queenside_board::{Attack, Cell, Diagonals, Placement};

use crate::answer::Point;

/// Why an [`Attempt`](super::Attempt) is no solution. It prints as a sentence that names the first
/// rule that is broken, and the cells or the items that break it.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{cause}")]
pub struct Fault {
    cause: std::sync::Arc<dyn std::error::Error + Send + Sync>,
    pub(crate) spot: Spot,
}

/// Where a picture can show a fault.
#[derive(Debug, Clone)]
pub(crate) enum Spot {
    Cells(Vec<Cell>),
    Points(Vec<Point>),
    Vertices(Vec<usize>),
}

impl Fault {
    /// The cells of a flat board or a Sudoku that break the rule: those that clash, one that is
    /// wrong by itself, or none if the fault has no such place.
    pub fn cells(&self) -> &[Cell] {
        if let Spot::Cells(cells) = &self.spot { cells } else { &[] }
    }

    /// Each kind of problem has a type for the faults of its own rules, which this wraps.
    pub(crate) fn new(cause: impl std::error::Error + Send + Sync + 'static) -> Self {
        Self::at(&[], cause)
    }

    /// A fault that a picture can show at these [`cells`](Self::cells).
    pub(crate) fn at(
        cells: &[Cell],
        cause: impl std::error::Error + Send + Sync + 'static,
    ) -> Self {
        Self::on(Spot::Cells(cells.to_vec()), cause)
    }

    pub(crate) fn on(spot: Spot, cause: impl std::error::Error + Send + Sync + 'static) -> Self {
        Self { cause: std::sync::Arc::new(cause), spot }
    }

    pub(crate) fn other_kind() -> Self {
        Self::new(OtherKind)
    }
}

/// Two faults are equal if they say the same.
impl PartialEq for Fault {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for Fault {}

impl From<BoardFault> for Fault {
    fn from(fault: BoardFault) -> Self {
        match fault {
            BoardFault::Attack(Attack { queens, .. }) => Self::at(&queens, fault),
            BoardFault::MissingQueen(cell)
            | BoardFault::BlockedCell(cell)
            | BoardFault::Doubled(cell) => Self::at(&[cell], fault),
            _ => Self::new(fault),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("it has the shape of a solution to another kind of problem")]
struct OtherKind;

/// The faults that any flat board can have, whatever its kind of problem.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BoardFault {
    #[error("{0}")]
    Attack(Attack),
    #[error(
        "the queen of row {row} is in column {column}, outside the {size}×{size} board \
         (columns count from 0)"
    )]
    OutOfRange { row: usize, column: i128, size: usize },
    #[error("row {row} is {width} wide, but the board is {height} high")]
    NotSquare { row: usize, width: usize, height: usize },
    #[error("row {0} has no queen")]
    EmptyRow(usize),
    #[error("the board has more rows than the limit of {}", Placement::MAX_SIZE)]
    TooLarge,
    #[error("the board has size {found}, but should have size {expected}")]
    WrongSize { found: usize, expected: usize },
    #[error("the given queen at {0} is missing")]
    MissingQueen(Cell),
    #[error("the queen at {0} is on a blocked cell")]
    BlockedCell(Cell),
    #[error("the queens on the long diagonals should be {0}, and none in the centre")]
    Diagonals(Diagonals),
    #[error("a queen is in row {row}, outside the {size}×{size} board (rows count from 0)")]
    RowOutOfRange { row: i128, size: usize },
    #[error("two queens stand at {0}")]
    Doubled(Cell),
    #[error("the board is {}×{}, but should be {}×{}", found[0], found[1], expected[0], expected[1])]
    WrongShape { found: [usize; 2], expected: [usize; 2] },
    #[error("a queen is outside the {}×{} board (rows and columns count from 0)", .0[0], .0[1])]
    Outside([usize; 2]),
}

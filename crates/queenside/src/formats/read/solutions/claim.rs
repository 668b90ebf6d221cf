//! What the readers of solutions share.

use crate::formats::read::error::ReadError;
use crate::formats::read::table::Row;
use crate::{Attempt, Fault, Layout, Regions};

/// The most cells or numbers of one solution that is not in one of Queenside's own formats.
pub(super) const MAX_CELLS: usize = 20_000_000;

/// The smallest board that has a solution, apart from that of size 1.
pub(super) const SMALLEST_SIZE: usize = 4;

/// One solution of the input, not yet checked.
#[derive(Debug)]
pub(crate) struct Claim {
    /// This is a fault already if the text names something that the problem lacks.
    pub attempt: Result<Attempt, Fault>,
    /// The line on which the solution starts, counted from 1.
    pub line: usize,
}

/// What a reader calls with each claim.
pub(super) type Visit<'a> = &'a mut dyn FnMut(Claim) -> Result<(), Stop>;

/// The number from which a solution's rows and columns count.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Origin {
    /// They count from 0, as everywhere in Queenside.
    Zero = 0,
    /// They count from 1.
    One = 1,
}

/// A queen's row and column as they are written.
pub(super) type Pair = [i128; 2];

/// What is known of the solutions before they are read.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Context<'a> {
    /// What they are laid out on. Without it, they are square boards of any size.
    pub layout: Option<Layout<'a>>,
    /// The origin that the user states. It overrides that of any notation.
    pub origin: Option<Origin>,
    /// This is given unless the problem leaves no choice in the number of queens.
    pub contents: Option<Contents>,
    /// Whether the solutions will be compared with each other.
    pub are_compared: bool,
    /// Whether the verdict on a board with few queens depends on the board's size.
    pub needs_size: bool,
}

impl<'a> Context<'a> {
    /// The puzzle's regions, since a solution may be their grid with the queens marked.
    pub(super) fn regions(self) -> Option<&'a Regions> {
        match self.layout {
            Some(Layout::Regions(regions)) => Some(regions),
            _ => None,
        }
    }

    /// The number of queens in each row, which is more than one in a Star Battle.
    pub(super) fn per_row(self) -> usize {
        match self.layout {
            Some(Layout::Regions(regions)) => regions.stars(),
            _ => 1,
        }
    }

    /// The stated origin as a number, or 0.
    pub(super) fn first_number(self) -> i128 {
        self.origin.map_or(0, |origin| origin as i128)
    }
}

/// What each board or cube has, where its text alone cannot tell.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Contents {
    pub queens: usize,
    /// The height and the width of a board. Without them, it is a square of any size.
    pub shape: Option<[usize; 2]>,
}

impl Contents {
    /// Whether each row has a queen, so that a board may be written as its columns.
    pub(super) fn fills_rows(self) -> bool {
        self.shape.is_some_and(|[height, _]| height == self.queens)
    }
}

/// Why a reader stopped before the end of its input.
#[derive(Debug)]
pub(crate) enum Stop {
    /// Its visitor has seen enough.
    Visitor,
    Error(ReadError),
}

impl From<ReadError> for Stop {
    fn from(error: ReadError) -> Self {
        Stop::Error(error)
    }
}

/// The numbers of a row that is short enough to be a *size line*, such as `7` or `7 7 1`. Many
/// programs print one above a solution.
pub(super) fn size_line(row: &Row) -> Option<Vec<i128>> {
    (row.depth == 0 && (1..=3).contains(&row.cells.len())).then(|| row.numbers())?
}

/// Refuses a solution as soon as it outgrows [`MAX_CELLS`], before it takes all memory.
pub(super) fn within_limit(cells: usize, line: usize) -> Result<(), ReadError> {
    if cells <= MAX_CELLS {
        return Ok(());
    }
    let message = format_args!("a solution in this form is past the limit of {MAX_CELLS} cells");
    Err(ReadError::at(line, message))
}

//! Reads boards in any text format.

use std::io::Read;
use std::ops::ControlFlow;

use super::input::{ReadError, decode, first_symbol};
use super::{json, text};
use crate::verify::{Candidate, MAX_SIZE};

/// One board of the input, not yet checked.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claim {
    /// The board.
    pub candidate: Candidate,
    /// The line on which it starts, counted from 1. JSON has none.
    pub line: Option<u64>,
}

/// Calls `visit` with each board of the input until it breaks, holding one board at a time.
///
/// The input is in one [`Format`](super::Format), known by its first character. JSON may also
/// give a board as an array of columns, and may be several documents. The text is UTF-8, or
/// UTF-16 with a byte-order mark.
///
/// ```
/// use std::ops::ControlFlow;
/// use queenside::formats::read_solutions;
///
/// let first_bad_line = read_solutions("1 3 0 2\n0 1 2 3\n".as_bytes(), |claim| {
///     match claim.candidate.check() {
///         Ok(_) => ControlFlow::Continue(()),
///         Err(_) => ControlFlow::Break(claim.line),
///     }
/// })?;
/// assert_eq!(first_bad_line, ControlFlow::Break(Some(2)));
/// # Ok::<(), queenside::formats::ReadError>(())
/// ```
///
/// # Errors
///
/// A [`ReadError`], once the boards before it have been visited.
pub fn read_solutions<B>(
    input: impl Read,
    mut visit: impl FnMut(Claim) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, ReadError> {
    let mut input = decode(input);
    match first_symbol(&mut input)? {
        (Some(b'[' | b'{'), lines) => json::read(input, lines.current(), &mut visit),
        (_, lines) => text::read(input, lines, &mut visit),
    }
}

/// Refuses a board as soon as it outgrows the limit, before it takes all memory.
pub(super) fn within_limit(size: usize) -> Result<(), String> {
    if size > MAX_SIZE {
        Err(format!("the board is larger than the limit of {MAX_SIZE}"))
    } else {
        Ok(())
    }
}

/// One row of a drawn board.
#[derive(Debug, Default)]
pub(super) struct DrawnRow {
    width: usize,
    /// The first two are enough to tell what is wrong.
    queens: Vec<usize>,
}

impl DrawnRow {
    pub const EXPECTED: &str = "a cell: `Q` for a queen, or `.`, `x` or `#`";

    /// Adds a cell, if `symbol` is one.
    pub fn push(&mut self, symbol: u8) -> bool {
        match symbol {
            b'Q' | b'q' if self.queens.len() < 2 => self.queens.push(self.width),
            b'Q' | b'q' | b'.' | b'x' | b'X' | b'#' => {}
            _ => return false,
        }
        self.width += 1;
        true
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// Moves the row to `candidate`, and starts a new one.
    pub fn finish(&mut self, candidate: &mut Candidate) {
        candidate.push_row(std::mem::take(&mut self.width), &self.queens);
        self.queens.clear();
    }
}

//! Why a problem has no solution, in words that a person can check.

use std::fmt;

use queenside_board::Cell;

/// A sentence names no more than this many things of a kind.
const MAX_NAMED: usize = 100;

/// Why a problem has no solution. It prints as one sentence.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Refutation {
    sentence: String,
    /// The given cells that clash, if that is the reason.
    pub cells: Vec<Cell>,
}

impl Refutation {
    pub fn new(sentence: impl ToString) -> Self {
        Self::of_cells(&[], sentence)
    }

    /// A refutation that blames these given queens or clues.
    pub fn of_cells(cells: &[Cell], sentence: impl ToString) -> Self {
        Self { sentence: sentence.to_string(), cells: cells.to_vec() }
    }

    /// A refutation that blames two given queens. `clash` says what they do, such as "touch".
    pub fn of_two_queens(queens @ [one, other]: [Cell; 2], clash: &str) -> Self {
        Self::of_cells(&queens, format_args!("the queens at {one} and {other} {clash}"))
    }

    pub fn of_blocked_queen(queen: Cell) -> Self {
        Self::of_cells(&[queen], format_args!("the queen at {queen} is on a blocked cell"))
    }
}

impl fmt::Display for Refutation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)
    }
}

/// The names, with commas between them. A very long list ends with the number of those left out.
pub(crate) fn listed(names: &[String]) -> String {
    match names.split_at_checked(MAX_NAMED) {
        Some((named, rest @ [_, ..])) => format!("{} and {} more", named.join(", "), rest.len()),
        _ => names.join(", "),
    }
}

/// A number with its noun, such as "1 row" or "2 rows".
pub(crate) fn counted(number: impl fmt::Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

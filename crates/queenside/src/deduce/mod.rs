//! Solves a puzzle as a player does: by deductions that can be checked on the board.
//!
//! `rules/` has the ladder, with a file for each rung. A rule reads a [`State`] and finds a
//! deduction, `words.rs` puts that into a sentence, and [`Guide`] makes hints of both.

mod cells;
mod deduction;
mod guide;
mod hint;
mod houses;
mod lasting;
mod rules;
mod state;
mod words;

pub(crate) use cells::CellSet;
pub use cells::MAX_SIZE;
pub(crate) use guide::Guide;
pub use hint::{Difficulty, Hint, Rule};
pub(crate) use houses::{Family, House, Houses};
pub(crate) use lasting::{LastingLink, LastingReason};
pub(crate) use rules::{rate, simplest};
pub(crate) use state::State;

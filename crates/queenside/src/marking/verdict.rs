//! What marking finds.

use std::fmt;
use std::ops::RangeInclusive;

use super::census::MAX_SOLUTIONS;
use super::tally::Tally;
use crate::answer::counted;
use crate::formats::{Note, ReadError};
use crate::setting::Spelling;
use crate::{Error, Fault, Setting};

/// The result of marking one input.
#[derive(Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// What was checked, or the first thing that is wrong.
    pub outcome: Result<Checked, Failure>,
    /// How each unusual form in the input was read.
    pub notes: Vec<Note>,
    /// The marks, if all solutions are wanted and the input was judged to its end.
    pub tally: Option<Tally>,
}

/// The solutions that were checked. It prints as `92 solutions of size 8`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    /// How many there are.
    pub solutions: u64,
    /// The least and the greatest size, unless they are of an exact cover or a graph.
    pub sizes: Option<RangeInclusive<usize>>,
    /// The least and the greatest number of queens, if they are cubes.
    pub queens: Option<RangeInclusive<usize>>,
}

impl fmt::Display for Checked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&counted(self.solutions, "solution"))?;
        match self.sizes.clone().map(RangeInclusive::into_inner) {
            None => {}
            Some((least, most)) if least == most => write!(f, " of size {most}")?,
            Some((least, most)) => write!(f, " of sizes {least} to {most}")?,
        }
        match self.queens.clone().map(RangeInclusive::into_inner) {
            None => Ok(()),
            Some((1, 1)) => write!(f, " with 1 queen"),
            Some((least, most)) if least == most => write!(f, " with {most} queens"),
            Some((least, most)) => write!(f, " with {least} to {most} queens"),
        }
    }
}

/// Names a solution by its place in the input, as in `solution 2 (line 6)`.
fn place(number: u64, line: Option<u64>) -> String {
    match line {
        Some(line) => format!("solution {number} (line {line})"),
        None => format!("solution {number}"),
    }
}

/// Why an input did not pass.
#[derive(Debug)]
#[non_exhaustive]
pub enum Failure {
    /// A solution breaks a rule.
    Wrong {
        /// Its number in the input, from 1.
        number: u64,
        /// The line on which it starts, if it was read from a text.
        line: Option<u64>,
        /// The first rule that it breaks.
        fault: Fault,
        /// Whether its numbers look as if they count from 1, although that was not stated.
        looks_counted_from_one: bool,
    },
    /// A solution is an earlier one again or, where one of each class is wanted, an image of it.
    Repeated {
        /// The number of the later one in the input, from 1.
        number: u64,
        /// The line on which that one starts, if it was read from a text.
        line: Option<u64>,
        /// The number of the earlier one.
        first: u64,
    },
    /// A solution is missing. This is it, in the format `columns`.
    Missing(String),
    /// The input is only this number, which is no solution and is most likely a count of them.
    Count(u128),
    /// This line of a search's log is no board, unless its numbers count from 1.
    CountedFromOne {
        /// Counted from 1.
        line: u64,
    },
    /// The input has no solution to check.
    Empty,
    /// There are more than 20 million solutions to compare with each other.
    TooMany,
    /// The input cannot be read.
    Unreadable(ReadError),
    /// The rules do not suit a solution's size, or the problem's solutions cannot be listed.
    Question(Error),
}

impl Failure {
    /// Whether the solutions were judged and found wanting, rather than not judged at all.
    pub fn is_judgement(&self) -> bool {
        matches!(
            self,
            Failure::Wrong { .. }
                | Failure::Repeated { .. }
                | Failure::Missing(_)
                | Failure::Count(_)
        )
    }

    /// The message, with each setting as `spell` writes it.
    pub fn worded(&self, spell: Spelling) -> String {
        match self {
            &Failure::Wrong { number, line, .. } => {
                format!("{} is wrong: {}", place(number, line), self.reason(spell))
            }
            _ => self.reason(spell),
        }
    }

    /// Like [`worded`](Self::worded), but it does not say which solution is the wrong one.
    pub fn reason(&self, spell: Spelling) -> String {
        match self {
            Failure::Wrong { fault, looks_counted_from_one: false, .. } => fault.to_string(),
            Failure::Wrong { fault, .. } => {
                format!(
                    "{fault}; if the numbers count from 1, use {}",
                    spell(Setting::Origin, Some("1"))
                )
            }
            &Failure::Repeated { number, line, first } => {
                format!("{} repeats solution {first}", place(number, line))
            }
            Failure::Missing(solution) if solution.is_empty() => {
                "the empty solution is missing".to_owned()
            }
            Failure::Missing(solution) => format!("a solution is missing: {solution}"),
            Failure::Count(count) => format!(
                "{count} looks like a count of solutions, but only the solutions themselves can be \
                 checked; to check a count, compare it with what `queens count N` prints"
            ),
            Failure::CountedFromOne { line } => format!(
                "line {line}: this is no partial board if rows and columns count from 0; if the \
                 numbers count from 1, use {}",
                spell(Setting::Origin, Some("1"))
            ),
            Failure::Empty => "found no solution to check".to_owned(),
            Failure::TooMany => {
                format!(
                    "there are more solutions than the limit of {MAX_SOLUTIONS} that can be compared"
                )
            }
            Failure::Unreadable(error) => error.to_string(),
            Failure::Question(error) => error.worded(spell),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Setting::plain))
    }
}

impl std::error::Error for Failure {}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Failure::Question(error)
    }
}

//! What a question's methods return.

mod arrangement;
mod estimate;
mod refutation;
mod solution;
mod solutions;

use std::fmt;

pub use arrangement::{Arrangement, Point};
pub use estimate::Estimate;
use queenside_split::Kernel;
pub(crate) use refutation::{Refutation, counted, listed};
pub use solution::Solution;
pub use solutions::Solutions;

use crate::method::Method;

/// What was asked for, and how it was found.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer<T> {
    /// The count, the solution or the subtotal.
    pub value: T,
    /// The method that made a count. A count that an argument has settled has none.
    pub method: Option<Method>,
    /// The instruction set, if the method was the colour split.
    pub kernel: Option<Kernel>,
    /// The nodes of the search, if its engine counts them.
    pub nodes: Option<u64>,
    /// The nodes at each depth of a count's search, from the root on, if one whole tree was walked.
    pub levels: Option<Vec<u64>>,
    /// What else the search has learnt.
    pub remark: Option<Remark>,
}

impl<T> Answer<T> {
    /// An answer that says nothing of how it was found.
    pub(crate) fn of(value: T) -> Self {
        Self { value, method: None, kernel: None, nodes: None, levels: None, remark: None }
    }

    pub(crate) fn by(method: Method, value: T) -> Self {
        Self { method: Some(method), ..Self::of(value) }
    }
}

/// What a search has learnt about the solution that it found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remark {
    /// There is no other solution.
    Unique,
    /// There is another solution.
    NotUnique,
    /// The search for another solution was cancelled, or ran out of time.
    UniquenessUnknown,
    /// The solution has the most queens that were found to fit.
    Most {
        /// How many it has.
        queens: usize,
        /// Whether no more can fit in any way.
        is_proved: bool,
    },
    /// The method was min-conflicts, and this is what it did.
    Repaired {
        /// How often it moved a queen, after each row had one.
        steps: u64,
        /// How often it started again.
        restarts: u64,
        /// Whether it found nothing, so that the default search took over.
        gave_up: bool,
    },
}

impl Remark {
    /// What the search for a second solution says about the first. An error is a cancellation.
    pub(crate) fn after_second_search<T, E>(second: Result<Option<T>, E>) -> Self {
        match second {
            Ok(Some(_)) => Remark::NotUnique,
            Ok(None) => Remark::Unique,
            Err(_) => Remark::UniquenessUnknown,
        }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Remark::Unique => f.write_str("the solution is unique"),
            Remark::NotUnique => f.write_str("the solution is not unique"),
            Remark::UniquenessUnknown => {
                f.write_str("the time ran out while looking for a second solution")
            }
            Remark::Repaired { steps, restarts, gave_up } => {
                let (steps, restarts) = (counted(steps, "step"), counted(restarts, "restart"));
                write!(f, "min-conflicts took {steps} and {restarts}")?;
                f.write_str(if gave_up { " in vain, so the default search took over" } else { "" })
            }
            Remark::Most { queens, is_proved } => {
                write!(f, "{}: ", counted(queens, "queen"))?;
                f.write_str(if is_proved {
                    "proved to be the most that fit"
                } else {
                    "the best found, not proved to be the most"
                })
            }
        }
    }
}

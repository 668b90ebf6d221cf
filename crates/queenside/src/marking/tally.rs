//! The marks for a list that should have every solution.

use std::fmt;

/// How a list compares with all the solutions. It prints as `91 of 92 right, 1 missing`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// How many different solutions the list has.
    pub right: u64,
    /// How many the problem has, unless they cannot be counted within three seconds.
    pub expected: Option<u64>,
    /// How many entries of the list are no solutions.
    pub wrong: u64,
    /// How many are solutions that the list has had before.
    pub repeated: u64,
}

impl Tally {
    /// How many solutions the list lacks, if the number of all is known.
    pub fn missing(&self) -> Option<u64> {
        self.expected.map(|expected| expected.saturating_sub(self.right))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.expected {
            Some(expected) => write!(f, "{} of {expected} right", self.right)?,
            None => write!(f, "{} right of too many to count here", self.right)?,
        }
        let missing = self.missing().unwrap_or(0);
        let parts = [(self.wrong, "wrong"), (self.repeated, "repeated"), (missing, "missing")];
        let mut parts = parts.into_iter().filter(|&(number, _)| number > 0);
        parts.try_for_each(|(number, word)| write!(f, ", {number} {word}"))
    }
}

//! Blocks on their own: which of them make a shard, and counting one for another process.

use std::fmt;
use std::str::FromStr;
use std::time::{Duration, Instant};

use super::Record;
use crate::board::OpenCells;
use crate::count::split::{CountUnits, Family, Numbering, Plan};
use crate::{Control, Diagonals, Error, Kernel, Problem};

/// Without a numbering, it takes the fastest.
pub(super) fn plan(problem: &Problem, numbering: Option<Numbering>) -> Result<Plan, Error> {
    if let Some(rule @ (Diagonals::One | Diagonals::Two)) = problem.diagonals() {
        return Err(Error::Unsuitable(format!(
            "a journal is of one board, and {rule} on the diagonals is a sum over several"
        )));
    }
    let open = OpenCells::new(problem)?;
    let numbering = numbering.unwrap_or_else(|| Numbering::fastest(&open));
    if !numbering.suits(&open) {
        return Err(Error::Unsuitable(format!("the numbering {numbering} is for an empty board")));
    }
    Ok(Plan::new(open, numbering))
}

/// Part I of K of a count: the blocks whose numbers leave the remainder I when divided by K. It
/// is written and read as `I/K`.
///
/// ```
/// let shard: queenside::journal::Shard = "2/8".parse()?;
/// assert!(shard.contains(10) && !shard.contains(11));
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shard {
    index: usize,
    count: usize,
}

impl Shard {
    pub(super) const WHOLE: Shard = Shard { index: 0, count: 1 };

    /// `None` unless `index` is below `count`.
    pub fn new(index: usize, count: usize) -> Option<Self> {
        (index < count).then_some(Self { index, count })
    }

    /// I, from 0.
    pub fn index(self) -> usize {
        self.index
    }

    /// K.
    pub fn count(self) -> usize {
        self.count
    }

    /// Whether the block of this number is part of it.
    pub fn contains(self, block: usize) -> bool {
        block % self.count == self.index
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let parse =
            |(index, count): (&str, &str)| Self::new(index.parse().ok()?, count.parse().ok()?);
        let expected = || {
            Error::Unsuitable("expected a shard I/K with I from 0 to K - 1, such as 0/8".to_owned())
        };
        text.split_once('/').and_then(parse).ok_or_else(expected)
    }
}

impl Record {
    pub(super) fn new(block: usize, subtotal: u128, time: Duration, kernel: Kernel) -> Self {
        let (kernel, version) = (kernel.name().to_owned(), env!("CARGO_PKG_VERSION").to_owned());
        Self { block, subtotal, time, kernel, version }
    }
}

/// Counts single blocks on the caller's thread, for a [`Journal`](super::Journal) elsewhere. It
/// keeps what one block built for the next, so keep it too.
///
/// ```
/// use queenside::journal::{BlockCounter, Journal};
/// use queenside::{Control, Kernel, Problem};
///
/// let (problem, control) = (Problem::new(10), Control::new());
/// let mut journal = Journal::in_memory(&problem, None, None)?;
/// let mut counter = BlockCounter::new(&problem, journal.numbering(), Kernel::fastest())?;
/// for (block, _) in journal.missing(&control)? {
///     journal.record(&counter.count(block, &control)?)?;
/// }
/// assert_eq!(journal.total()?, Some(724));
/// # Ok::<(), queenside::journal::Error>(())
/// ```
pub struct BlockCounter {
    plan: Plan,
    kernel: Kernel,
    worker: Box<dyn CountUnits>,
}

impl BlockCounter {
    /// A counter of this problem's blocks.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`], [`Error::Unsuitable`] and [`Error::KernelUnavailable`].
    pub fn new(problem: &Problem, numbering: Numbering, kernel: Kernel) -> Result<Self, Error> {
        Ok(Self {
            plan: plan(problem, Some(numbering))?,
            kernel,
            worker: kernel.workers(1)?.remove(0),
        })
    }

    /// The record of one block.
    ///
    /// # Errors
    ///
    /// [`Error::Limit`] if there is no such block, and [`Error::Cancelled`].
    pub fn count(&mut self, block: usize, control: &Control) -> Result<Record, Error> {
        let (start, blocks) = (Instant::now(), self.plan.block_count());
        if block >= blocks {
            return Err(Error::Limit(format!(
                "there is no block {block}: this problem has {blocks}"
            )));
        }
        let subtotal = Family::of_block(&self.plan, block)
            .iter()
            .map(|family| self.worker.count(family, control))
            .sum::<Result<_, _>>()?;
        Ok(Record::new(block, subtotal, start.elapsed(), self.kernel))
    }
}

impl fmt::Debug for BlockCounter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BlockCounter").field("kernel", &self.kernel).finish_non_exhaustive()
    }
}

//! Counts that survive crashes, and that others can check. `docs/records.md` has the format.
//!
//! The work is cut into numbered *blocks*, which depend on the problem and the [`Numbering`]
//! alone. A [`Journal`] records each finished block, [`Merged`] adds journals up, and [`Audit`]
//! recounts a sample.
//!
//! ```
//! use queenside::journal::{Audit, Journal, Merged, Shard};
//! use queenside::{Counter, Problem};
//!
//! let folder = tempfile::tempdir()?;
//! let paths = ["0.journal", "1.journal"].map(|name| folder.path().join(name));
//! for (index, path) in paths.iter().enumerate() {
//!     let mut journal = Journal::open(path, &Problem::new(12), Shard::new(index, 2))?;
//!     assert_eq!(Counter::new().resume(&mut journal)?, None);
//! }
//! let merged = Merged::read(&paths)?;
//! assert_eq!(merged.total()?, Some(14_200));
//! assert!(Audit::new().check(&merged)?.iter().all(|finding| finding.agrees()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod audit;
mod blocks;
mod error;
mod format;
mod ledger;
mod log;
mod merge;
mod read;

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

pub use audit::{Audit, Finding};
#[doc(hidden)]
pub use blocks::BlockCounter;
pub use blocks::Shard;
pub use error::{Error, Place};
use format::Header;
#[doc(hidden)]
pub use format::Record;
use log::{Log, SYNC_INTERVAL};
pub use merge::{Gap, Merged};

pub use crate::count::split::Numbering;
use crate::count::split::{Agenda, Plan, SCALE};
use crate::{Control, Kernel, Problem, threads};

/// The record of one count. While it is open, no other process can open its file.
///
/// ```
/// use queenside::journal::Journal;
/// use queenside::{Counter, Problem};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("q12.journal");
/// let mut journal = Journal::open(&path, &Problem::new(12), None)?;
/// assert_eq!(Counter::new().resume(&mut journal)?, Some(14_200));
/// drop(journal);
/// assert_eq!(Journal::open(&path, &Problem::new(12), None)?.total()?, Some(14_200));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Journal {
    problem: Problem,
    plan: Plan,
    header: Header,
    log: Option<Log>,
    /// By block.
    subtotals: Vec<Option<u128>>,
    earlier: Duration,
    opened: Instant,
}

impl Journal {
    /// Opens the file, or makes it. With a shard, only that part is to be counted. A file keeps
    /// its numbering, and a new one gets the default.
    ///
    /// # Errors
    ///
    /// If the file is in use, damaged, of another problem or format, or no journal; or if the
    /// split method cannot count the problem in one piece.
    pub fn open(
        path: impl AsRef<Path>,
        problem: &Problem,
        shard: Option<Shard>,
    ) -> Result<Self, Error> {
        match Self::open_numbered(&path, problem, shard, Numbering::default()) {
            Err(Error::OtherNumbering { found, .. }) => {
                Self::open_numbered(path, problem, shard, found)
            }
            outcome => outcome,
        }
    }

    /// Like [`open`](Self::open), with this numbering.
    ///
    /// # Errors
    ///
    /// Also if the file has another, or the numbering does not suit the problem.
    pub fn open_numbered(
        path: impl AsRef<Path>,
        problem: &Problem,
        shard: Option<Shard>,
        numbering: Numbering,
    ) -> Result<Self, Error> {
        let mut journal = Self::in_memory(problem, shard, Some(numbering))?;
        let (log, elapsed) = Log::open(path.as_ref(), &journal.header, &mut journal.subtotals)?;
        (journal.log, journal.earlier) = (Some(log), elapsed);
        Ok(journal)
    }

    /// The problem that it counts.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// How it cuts the problem into blocks.
    pub fn numbering(&self) -> Numbering {
        self.plan.numbering
    }

    /// The number of the problem's blocks, in all shards.
    pub fn block_count(&self) -> usize {
        self.subtotals.len()
    }

    /// The wall-clock time of this run, and of earlier ones up to their last records.
    pub fn elapsed(&self) -> Duration {
        self.earlier + self.opened.elapsed()
    }

    /// The shard's recorded blocks: their number, and the sum of their subtotals in thirds.
    pub fn subtotal(&self) -> (usize, u128) {
        let own = (0..self.block_count()).filter(|&block| self.owns(block));
        own.filter_map(|block| self.subtotals[block])
            .fold((0, 0), |(count, sum), more| (count + 1, sum + more))
    }

    /// The number of solutions, once every block is recorded. A shard has none.
    ///
    /// # Errors
    ///
    /// [`Error::NotWhole`].
    pub fn total(&self) -> Result<Option<u128>, Error> {
        total(
            self.subtotals
                .iter()
                .copied()
                .sum::<Option<u128>>()
                .filter(|_| self.header.shard.is_none()),
        )
    }

    /// Counts what is missing. This thread writes, so that a slow disk holds no worker up.
    pub(crate) fn fill(
        &mut self,
        kernel: Kernel,
        threads: usize,
        control: &Control,
    ) -> Result<(), Error> {
        let (pool, workers) = (threads::pool(threads)?, kernel.workers(threads)?);
        let agenda = pool.install(|| self.agenda(control))?;
        let ((sender, finished), stop) = (channel(), AtomicBool::new(false));
        let Self { plan, header, log, subtotals, earlier, opened, .. } = self;
        let (mut counted, counting) = (Ok(()), (control, &stop));
        let written = pool.in_place_scope(|scope| {
            scope.spawn(|_| {
                let report = move |block, subtotal, time| {
                    drop(sender.send(Record::new(block, subtotal, time, kernel)))
                };
                counted = agenda.run(plan, workers, counting, report);
            });
            let mut write = || loop {
                match finished.recv_timeout(SYNC_INTERVAL) {
                    Ok(record) => {
                        add(&record, *earlier + opened.elapsed(), header, log, subtotals)?
                    }
                    Err(RecvTimeoutError::Timeout) => {
                        log.iter_mut().try_for_each(|log| log.sync_after(SYNC_INTERVAL))?
                    }
                    Err(RecvTimeoutError::Disconnected) => return Ok(()),
                }
            };
            write().inspect_err(|_: &Error| stop.store(true, Relaxed))
        });
        written.and(self.sync())?;
        Ok(counted.map_err(crate::Error::from)?)
    }

    fn owns(&self, block: usize) -> bool {
        self.header.shard.is_none_or(|shard| shard.contains(block))
    }

    fn agenda(&self, control: &Control) -> Result<Agenda, crate::Error> {
        let mut agenda = Agenda::new(&self.plan, |block| self.owns(block), control)?;
        agenda.blocks.retain(|&(block, _)| self.subtotals[block].is_none());
        Ok(agenda)
    }
}

/// For the Python package, which has blocks counted elsewhere. It is no part of the stable API.
#[doc(hidden)]
impl Journal {
    /// A journal without a file, which only adds up. By default it has the fastest numbering.
    ///
    /// # Errors
    ///
    /// If the split method cannot count the problem in one piece.
    pub fn in_memory(
        problem: &Problem,
        shard: Option<Shard>,
        numbering: Option<Numbering>,
    ) -> Result<Self, Error> {
        let plan = blocks::plan(problem, numbering)?;
        Ok(Self {
            problem: problem.clone(),
            header: Header {
                open: plan.open.clone(),
                numbering: plan.numbering,
                blocks: plan.block_count(),
                shard,
            },
            log: None,
            subtotals: vec![None; plan.block_count()],
            plan,
            earlier: Duration::ZERO,
            opened: Instant::now(),
        })
    }

    /// The shard's blocks that are yet to be counted, in a good order, each with its estimated
    /// share of the shard's work.
    ///
    /// # Errors
    ///
    /// If `control` is cancelled, or no thread can be started.
    pub fn missing(&self, control: &Control) -> Result<Vec<(usize, f64)>, Error> {
        let agenda = threads::pool(threads::available().get())?.install(|| self.agenda(control))?;
        Ok(agenda.blocks.iter().map(|&(block, cost)| (block, cost / agenda.whole_cost)).collect())
    }

    /// Adds a block that was counted elsewhere, by a [`BlockCounter`]. It reaches the disk with
    /// the next record or [`sync`](Self::sync) that comes a second after the last.
    ///
    /// # Errors
    ///
    /// If the file cannot be written, or the record is not one of this problem's or contradicts
    /// an earlier one.
    pub fn record(&mut self, record: &Record) -> Result<(), Error> {
        let elapsed = self.elapsed();
        add(record, elapsed, &self.header, &mut self.log, &mut self.subtotals)
    }

    /// Waits until all that was recorded is on the disk.
    ///
    /// # Errors
    ///
    /// If the file cannot be written.
    pub fn sync(&mut self) -> Result<(), Error> {
        self.log.iter_mut().try_for_each(|log| log.sync_after(Duration::ZERO))
    }
}

fn add(
    record: &Record,
    elapsed: Duration,
    header: &Header,
    log: &mut Option<Log>,
    subtotals: &mut [Option<u128>],
) -> Result<(), Error> {
    let (seed, refuse) = (header.seed(), |reason| {
        crate::Error::Unsuitable(format!("block {}: {reason}", record.block))
    });
    let line = record.line(elapsed, seed);
    Record::parse(line.trim_end(), header, seed).map_err(refuse)?;
    match subtotals[record.block] {
        Some(known) if known == record.subtotal => return Ok(()),
        Some(_) => return Err(refuse("it was recorded with another subtotal").into()),
        None => log.iter_mut().try_for_each(|log| log.append(&line))?,
    }
    subtotals[record.block] = Some(record.subtotal);
    Ok(())
}

fn total(thirds: Option<u128>) -> Result<Option<u128>, Error> {
    match thirds {
        Some(thirds) if !thirds.is_multiple_of(SCALE.into()) => Err(Error::NotWhole { thirds }),
        _ => Ok(thirds.map(|thirds| thirds / u128::from(SCALE))),
    }
}

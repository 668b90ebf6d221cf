//! Adds journals up, with each block exactly once.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use queenside_board::{Cell, Problem, attacks};

use super::format::Header;
use super::ledger::{Ledger, whole_solutions};
use super::read::{Reader, io_error};
use super::{Error, Place, Shard};
use crate::Numbering;
use crate::plan::Plan;

/// Missing blocks, and the count that would supply them.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gap {
    /// The shard that the blocks belong to, or `None` if the count was not split into shards.
    pub shard: Option<Shard>,
    /// The journal that was begun for that shard, if it is among those merged.
    pub journal: Option<PathBuf>,
    /// The numbers of the blocks, ascending.
    pub blocks: Vec<usize>,
}

/// The records of some journals of one problem. The files are only read, and may be in use.
///
/// ```
/// use queenside_board::Problem;
/// use queenside_split::{Journal, JournalOptions, Merged, Resources, Shard};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("0.journal");
/// let half = JournalOptions { shard: Shard::new(0, 2), ..JournalOptions::default() };
/// Journal::open(&path, &Problem::new(12), half)?.resume(&Resources::default())?;
///
/// let merged = Merged::read([path])?;
/// assert_eq!(merged.total()?, None);
/// assert_eq!(merged.gaps()[0].shard, Shard::new(1, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Merged {
    pub(crate) plan: Plan,
    ledger: Ledger,
    /// The shard with which each of the ledger's files was begun.
    shards: Vec<Option<Shard>>,
    /// The shards of journals that were joined to those files.
    joined: Vec<Shard>,
    empty: Vec<PathBuf>,
}

impl Merged {
    /// Reads the journals. Records of one block that agree count once.
    ///
    /// # Errors
    ///
    /// [`Error::Conflict`] if two records of one block disagree. Also if there is no file, or one
    /// is damaged, of another problem, numbering or format, or not a journal.
    pub fn read(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Self, Error> {
        let (mut merged, mut empty) = (None, Vec::new());
        for path in paths {
            let path = path.as_ref();
            let file = File::open(path).map_err(io_error(path))?;
            let mut reader = Reader::new(path, &file);
            let Some(header) = reader.header()? else {
                empty.push(path.to_owned());
                continue;
            };
            let merged = merged.get_or_insert_with(|| {
                let plan = Plan::new(header.open.clone(), header.numbering);
                let expected = Header::of(&plan);
                let (shards, joined, empty) = Default::default();
                Self { plan, ledger: Ledger::new(expected), shards, joined, empty }
            });
            merged.ledger.read(path, &header, &mut reader)?;
            merged.shards.push(header.shard);
            merged.joined.append(&mut reader.joined);
        }
        match (merged, empty.first()) {
            (Some(merged), _) => Ok(Self { empty, ..merged }),
            (None, Some(path)) => Err(Error::NoJournal(path.clone())),
            (None, None) => Err(Error::NoFiles),
        }
    }

    /// The files that were passed over, since they end before their header does.
    pub fn empty_files(&self) -> &[PathBuf] {
        &self.empty
    }

    /// A problem with the journals' open cells.
    pub fn problem(&self) -> Problem {
        let (open, size) = (&self.plan.open, self.plan.open.size());
        let mut problem = Problem::new(size);
        // A header has only open cells. One that attacks no other is taken for a given queen.
        let is_given = |&queen: &Cell| size > 1 && open.cells().all(|cell| !attacks(queen, cell));
        let given: Vec<Cell> = open.cells().filter(is_given).collect();
        for cell in (0..size * size).map(|index| Cell::new(index / size, index % size)) {
            if given.contains(&cell) {
                problem.place(cell).expect("it is on the board");
            } else if !open.contains(cell) && !given.iter().any(|&queen| attacks(queen, cell)) {
                problem.block(cell).expect("it is on the board");
            }
        }
        problem
    }

    /// How the journals cut the problem into blocks.
    pub fn numbering(&self) -> Numbering {
        self.plan.numbering
    }

    /// The number of the problem's blocks.
    pub fn block_count(&self) -> usize {
        self.ledger.entries.len()
    }

    /// The time that the recorded blocks took, summed over all threads.
    pub fn time(&self) -> Duration {
        self.ledger.entries.iter().flatten().map(|entry| entry.time).sum()
    }

    /// The number of solutions, if no block is missing.
    ///
    /// # Errors
    ///
    /// [`Error::NotWhole`].
    pub fn total(&self) -> Result<Option<u128>, Error> {
        whole_solutions(self.ledger.entries.iter().map(|entry| entry.map(|entry| entry.subtotal)))
    }

    /// The numbers of the blocks that are recorded, ascending.
    pub(crate) fn recorded_blocks(&self) -> Vec<usize> {
        (0..self.block_count()).filter(|&block| self.ledger.entries[block].is_some()).collect()
    }

    pub(crate) fn subtotal_of(&self, block: usize) -> u128 {
        self.ledger.entries[block].expect("the block is recorded").subtotal
    }

    /// Where a recorded block first appears.
    pub(crate) fn place_of(&self, block: usize) -> Place {
        self.ledger.place(self.ledger.entries[block].expect("the block is recorded"))
    }

    /// The missing blocks, grouped by shard. If the journals were begun with different numbers of
    /// shards, the largest number is used.
    pub fn gaps(&self) -> Vec<Gap> {
        let count =
            self.shards.iter().flatten().chain(&self.joined).map(|shard| shard.count()).max();
        let stride = count.unwrap_or(1);
        let gap = |index| {
            let shard = count.and_then(|count| Shard::new(index, count));
            let own = (index..self.block_count()).step_by(stride);
            let blocks: Vec<_> =
                own.filter(|&block| self.ledger.entries[block].is_none()).collect();
            if blocks.is_empty() {
                return None;
            }
            let begun = self.shards.iter().position(|&other| other == shard);
            Some(Gap { shard, journal: begun.map(|file| self.ledger.paths[file].clone()), blocks })
        };
        (0..stride.min(self.block_count())).filter_map(gap).collect()
    }
}

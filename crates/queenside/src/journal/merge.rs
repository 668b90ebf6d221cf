//! Adds journals up, with each block exactly once.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::format::Header;
use super::log::check_same;
use super::read::{Reader, io_error};
use super::{Error, Place, Shard, total};
use crate::board::attacks;
use crate::count::split::Plan;
use crate::{Cell, Problem};

/// The first record of a block.
#[derive(Debug, Clone, Copy)]
pub(super) struct Entry {
    pub subtotal: u128,
    time: Duration,
    file: usize,
    line: usize,
}

/// Missing blocks, and the count that would supply them.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gap {
    /// Their shard, unless the count was not split up.
    pub shard: Option<Shard>,
    /// The journal that was begun for that shard, if it is among those merged.
    pub journal: Option<PathBuf>,
    /// Their numbers, ascending.
    pub blocks: Vec<usize>,
}

/// The records of some journals of one problem. The files are only read, and may be in use.
#[derive(Debug)]
pub struct Merged {
    pub(super) plan: Plan,
    pub(super) entries: Vec<Option<Entry>>,
    files: Vec<(PathBuf, Option<Shard>)>,
}

impl Merged {
    /// Reads the journals. Records of one block that agree count once.
    ///
    /// # Errors
    ///
    /// [`Error::Conflict`] if they disagree; and if there is no file, or one is damaged, of
    /// another problem or format, or no journal.
    pub fn read(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Self, Error> {
        let mut merged = None;
        for path in paths {
            let path = path.as_ref();
            let file = File::open(path).map_err(io_error(path))?;
            let mut reader = Reader::new(path, &file);
            let header = reader.header()?.ok_or_else(|| Error::NoJournal(path.into()))?;
            let merged = merged.get_or_insert_with(|| {
                let plan = Plan::new(header.open.clone());
                Self { entries: vec![None; plan.block_count()], plan, files: Vec::new() }
            });
            let expected = Header {
                open: merged.plan.open.clone(),
                blocks: merged.entries.len(),
                shard: None,
            };
            check_same(path, &header, &expected, &reader)?;
            let file = merged.files.len();
            merged.files.push((path.into(), header.shard));
            reader.records(&header, |record, line| {
                merged.add(
                    record.block,
                    Entry { subtotal: record.subtotal, time: record.time, file, line },
                )
            })?;
        }
        merged.ok_or_else(|| {
            crate::Error::Unsuitable("there is no journal to read".to_owned()).into()
        })
    }

    /// A problem with the journals' open cells.
    pub fn problem(&self) -> Problem {
        let (open, size) = (&self.plan.open, self.plan.open.size());
        let mut problem = Problem::new(size);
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

    /// The number of the problem's blocks.
    pub fn block_count(&self) -> usize {
        self.entries.len()
    }

    /// The time that the recorded blocks took, summed over all threads.
    pub fn time(&self) -> Duration {
        self.entries.iter().flatten().map(|entry| entry.time).sum()
    }

    /// The number of solutions, if no block is missing.
    ///
    /// # Errors
    ///
    /// [`Error::NotWhole`].
    pub fn total(&self) -> Result<Option<u128>, Error> {
        total(self.entries.iter().map(|entry| Some(entry.as_ref()?.subtotal)).sum())
    }

    /// What is missing, by the finest shards that any of the journals was begun with.
    pub fn gaps(&self) -> Vec<Gap> {
        let count = self.files.iter().filter_map(|(_, shard)| shard.map(Shard::count)).max();
        let mut missing = BTreeMap::<Option<Shard>, Vec<usize>>::new();
        for block in (0..self.block_count()).filter(|&block| self.entries[block].is_none()) {
            missing
                .entry(count.and_then(|count| Shard::new(block % count, count)))
                .or_default()
                .push(block);
        }
        let begun =
            |shard| self.files.iter().find(|(_, own)| *own == shard).map(|(path, _)| path.clone());
        missing
            .into_iter()
            .map(|(shard, blocks)| Gap { shard, journal: begun(shard), blocks })
            .collect()
    }

    pub(super) fn place(&self, entry: Entry) -> Place {
        Place { path: self.files[entry.file].0.clone(), line: entry.line }
    }

    fn add(&mut self, block: usize, entry: Entry) -> Result<(), Error> {
        let known = *self.entries[block].get_or_insert(entry);
        if known.subtotal == entry.subtotal {
            return Ok(());
        }
        let [first, second] =
            [known, entry].map(|entry| Box::new((self.place(entry), entry.subtotal)));
        Err(Error::Conflict { block, first, second })
    }
}

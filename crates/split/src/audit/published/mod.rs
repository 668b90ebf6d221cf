//! The partial sums that other programs have published, and their audit on our kernel.
//! `docs/journal-format.md` defines both formats.
//!
//! The files can have 39 million lines, so no line is kept. One pass over them adds the sums up,
//! checks every weight, and draws the sample. A bit for each sum says whether it has been seen, and
//! the few that come twice are compared in a further pass.

mod colorsplit;
mod images;
mod lines;
mod pnqueens;
mod reader;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use images::Images;
use lines::Lines;
use queenside_board::{OpenCells, Problem};
use reader::{Files, Reader};

use super::sample::{Claim, Sampler};
use super::verdict::{Program, Total, WrongWeight};
use super::{Audit, Audited, Comparison, Error, findings, recount_by_kernels};
use crate::Resources;
use crate::journal::Place;
use crate::kernel::{RowCosts, RowSum};

/// How long the estimate takes with which another program's total is compared.
const ESTIMATE_TIME: Duration = Duration::from_secs(10);

/// At most this many repeated sums wait to be compared, which bounds the memory that they take.
const MAX_REPEATS: usize = 1 << 20;

/// One line of a file.
#[derive(Debug, Clone, Copy)]
struct Sum {
    size: usize,
    /// The chunk, or the set of rows.
    number: usize,
    weight: u128,
    value: u128,
}

impl Program {
    /// The program that wrote this file, if one of them did. A pipe is left unread, since it may
    /// hold a journal.
    pub(super) fn of_file(path: &Path) -> Option<Self> {
        let mut lines = Lines::open(Some(path).filter(|path| path.is_file())?).ok()?;
        // Even the first line of ColorSplit may be torn.
        for _ in 0..2 {
            if lines.advance().ok()? && !colorsplit::is_torn(lines.text()) {
                break;
            }
        }
        if pnqueens::is_header(lines.text()) {
            Some(Program::Pnqueens)
        } else {
            colorsplit::fields(lines.text()).map(|_| Program::ColorSplit)
        }
    }

    /// The number under which a sum is the same in every file. All images of a set of rows share it.
    fn identity(self, sum: &Sum) -> usize {
        match self {
            Program::ColorSplit => sum.number,
            // The number of rows has the parity of the size, so the lowest bit says nothing.
            Program::Pnqueens => Images::of(sum.number as u32, sum.size).least as usize >> 1,
        }
    }
}

impl Audit {
    pub(super) fn check_published(
        &self,
        program: Program,
        paths: &[PathBuf],
        resources: &Resources,
    ) -> Result<Audited, Error> {
        let files = Files { program, paths, size: self.size, control: &resources.control };
        let (mut reader, mut survey) = (Reader::new(files), None);
        let mut audited = Audited { program: Some(program), ..Audited::default() };
        while let Some(sum) = reader.next()? {
            let images = Images::of(sum.number as u32, sum.size).count.into();
            if program == Program::Pnqueens && sum.weight != images {
                let (place, rows, recorded) = (reader.place(), sum.number, sum.weight);
                audited.wrong_weight = Some(WrongWeight { place, rows, recorded, images });
                return Ok(audited);
            }
            survey.get_or_insert_with(|| Survey::new(self, files, sum.size)).add(sum, &reader)?;
        }
        let mut survey = survey.ok_or(Error::NoRecord)?;
        survey.compare_repeats()?;
        let (size, solutions) = (survey.size, survey.total());
        (audited.sums, audited.torn_lines) = (survey.sums, reader.torn_lines);

        let (sample, problem) = (survey.sample()?, Problem::new(size));
        let open = OpenCells::new(&problem).map_err(crate::Error::from)?;
        let sums = |number| match program {
            Program::ColorSplit => colorsplit::row_sums(&open, number),
            Program::Pnqueens => vec![RowSum::new(&open, number as u32, |_| 1)],
        };
        let recounts = recount_by_kernels(size, &sample, &sums, resources)?;
        audited.findings = findings(sample, recounts);
        if let Some(solutions) = solutions {
            let comparison = Comparison::new(&problem, solutions, &[], ESTIMATE_TIME, resources)?;
            audited.total = Some(Total { solutions, comparison });
        }
        Ok(audited)
    }
}

/// What is kept of the sums of one board while they stream past.
struct Survey<'a> {
    audit: &'a Audit,
    files: Files<'a>,
    size: usize,
    /// A bit for each [identity](Program::identity), which is set once a line has had it.
    seen: Vec<u64>,
    /// The values of the lines whose identity had been seen before, until they are compared.
    repeats: HashMap<usize, u128>,
    /// How many different sums there are, and what their weights and their solutions add up to.
    sums: usize,
    weights: u128,
    solutions: u128,
    costs: RowCosts,
    sampler: Sampler,
    /// The claims of the chunks that the audit names.
    named: Vec<Claim>,
}

impl<'a> Survey<'a> {
    fn new(audit: &'a Audit, files: Files<'a>, size: usize) -> Self {
        let identities = match files.program {
            Program::ColorSplit => colorsplit::CHUNKS,
            Program::Pnqueens => 1 << size.saturating_sub(1),
        };
        Self {
            audit,
            files,
            size,
            seen: vec![0; identities.div_ceil(64)],
            repeats: HashMap::new(),
            sums: 0,
            weights: 0,
            solutions: 0,
            costs: RowCosts::new(size),
            sampler: audit.sampler(),
            named: Vec::new(),
        }
    }

    /// Takes in the sum that `reader` has just read.
    fn add(&mut self, sum: Sum, reader: &Reader) -> Result<(), Error> {
        let (Sum { number, value, .. }, identity) = (sum, self.files.program.identity(&sum));
        let (word, bit) = (&mut self.seen[identity / 64], 1 << (identity % 64));
        if *word & bit != 0 {
            self.repeats.insert(identity, value);
            return if self.repeats.len() < MAX_REPEATS { Ok(()) } else { self.compare_repeats() };
        }
        *word |= bit;
        self.sums += 1;
        self.weights += sum.weight;
        self.solutions += sum.weight * value;
        if self.audit.chunks.is_empty() {
            let work = match self.files.program {
                Program::ColorSplit => colorsplit::work(&sum, &self.costs),
                Program::Pnqueens => self.costs.of(number as u32),
            };
            self.sampler.offer(number, value, work, || reader.place());
        } else if self.audit.chunks.contains(&number) {
            self.named.push(Claim { number, value, place: reader.place() });
        }
        Ok(())
    }

    /// Reads the files again, to make sure that all lines of each repeated sum have one value.
    fn compare_repeats(&mut self) -> Result<(), Error> {
        let (repeats, mut reader) = (std::mem::take(&mut self.repeats), Reader::new(self.files));
        while !repeats.is_empty()
            && let Some(sum) = reader.next()?
        {
            let identity = self.files.program.identity(&sum);
            if let Some(&value) = repeats.get(&identity).filter(|&&value| value != sum.value) {
                let other = self.place_of(identity, value)?;
                return Err(Error::Conflict { first: reader.place(), second: other });
            }
        }
        Ok(())
    }

    /// The first line that gives this identity this value.
    fn place_of(&self, identity: usize, value: u128) -> Result<Place, Error> {
        let mut reader = Reader::new(self.files);
        let is_other =
            |sum: Sum| sum.value != value || self.files.program.identity(&sum) != identity;
        while reader.next()?.is_some_and(is_other) {}
        Ok(reader.place())
    }

    /// The number of solutions, if no sum is missing.
    fn total(&self) -> Option<u128> {
        let is_complete = match self.files.program {
            Program::ColorSplit => self.sums == colorsplit::CHUNKS,
            Program::Pnqueens => self.weights == pnqueens::all_row_sets(self.size),
        };
        is_complete.then_some(self.solutions)
    }

    /// The claims to recount: those of the named chunks, or else the random sample.
    fn sample(self) -> Result<Vec<Claim>, Error> {
        let is_absent = |&&chunk: &&usize| self.named.iter().all(|claim| claim.number != chunk);
        match self.audit.chunks.iter().find(is_absent) {
            Some(&chunk) => Err(Error::NoSuchChunk(chunk)),
            None if self.audit.chunks.is_empty() => Ok(self.sampler.finish()),
            None => Ok(self.named),
        }
    }
}

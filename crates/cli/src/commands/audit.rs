use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;
use queenside::Problem;
use queenside::split::{self, AuditMethod};

use super::merge;
use crate::failure::{Failure, tell};
use crate::options::{ThreadOptions, one_of, size_up_to, whole_number};
use crate::progress::WorkOptions;
use crate::watch::watching;

const EXAMPLES: &str = "\
Examples:
  queens audit q20.journal                            recount four blocks, others each time
  queens audit q24-*.journal --sample 20 --seed 1     the same twenty each time
  queens audit colorsplit_n25.ckpt --chunk 341        one of ColorSplit's published sums
  queens audit rowsets.csv                            four row sets of pnqueens";

const OTHER_FORMATS: &str = "note: a file of ColorSplit begins with `CHUNK SUM MILLISECONDS ok`, and one \
                             of pnqueens with `n,rowset_hex,weight,count`";

/// Recount some recorded blocks, or another program's sums
///
/// The recount takes another way than the count did, so it shows a fault of a kernel or of the
/// hardware. Blocks with more work are more likely to be chosen. The exit status is 1 if a subtotal is wrong.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Audit {
    /// Journals of one problem, or files of ColorSplit or pnqueens; they need not be finished
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// How many blocks to recount, or all if there are no more
    #[arg(long, value_name = "K", default_value = "4", value_parser = sample_size, allow_negative_numbers = true)]
    sample: NonZeroUsize,

    /// Make the choice of blocks repeat
    #[arg(long, value_name = "S", value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// For journals: recount by plain backtracking, or far faster by the vector kernels in another order
    /// [default: plain up to N = 24]
    #[arg(long, value_name = "M", value_parser = one_of(AuditMethod::ALL))]
    method: Option<AuditMethod>,

    /// The size of the board [default: the one in the files, or in their names]
    #[arg(long, value_name = "N", value_parser = size_up_to::<{ Problem::MAX_SEARCH_SIZE }>, allow_negative_numbers = true)]
    size: Option<usize>,

    /// For ColorSplit: recount this chunk in place of a sample (repeats)
    #[arg(long, value_name = "K", conflicts_with_all = ["sample", "seed"], value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    chunk: Vec<usize>,

    #[command(flatten)]
    threads: ThreadOptions,

    #[command(flatten)]
    work: WorkOptions,
}

fn sample_size(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "expected a number of blocks, 1 or more")
}

impl Audit {
    pub fn run(self) -> Result<(), Failure> {
        let progress = self.work.start();
        let audit = split::Audit {
            sample: self.sample.get(),
            seed: self.seed,
            method: self.method,
            size: self.size,
            chunks: self.chunk,
        };
        let resources = self.threads.resources(progress.control());
        let audited = watching(&progress, || audit.check(&self.files, &resources))?;
        merge::warn_of_empty(&audited.empty_files);
        for place in &audited.torn_lines {
            tell(format_args!("warning: {place}: the line is cut short, and is passed over"));
        }
        if !audited.passes() {
            return Err(Failure::No(audited.to_string()));
        }
        match (audited.program, &audited.total) {
            (None, _) => {}
            (_, None) => tell("note: the files lack some sums, so they have no total to check"),
            (_, Some(total)) => tell(total),
        }
        Ok(writeln!(io::stdout(), "{audited}")?)
    }
}

impl From<split::AuditError> for Failure {
    fn from(error: split::AuditError) -> Self {
        use split::AuditError::{Count, Journal, NoChunks, NoSize, OtherSize, PlainMethod};

        match error {
            Count(error) => queenside::Error::from(error).into(),
            Journal(error) => {
                if matches!(error, split::JournalError::NoJournal(_)) {
                    tell(OTHER_FORMATS);
                }
                error.into()
            }
            NoSize(_) => Failure::error(format_args!("{error}: give --size")),
            OtherSize(_) => Failure::error(format_args!("--size: {error}")),
            NoChunks => Failure::error("--chunk is for the files of ColorSplit"),
            PlainMethod => Failure::error("--method plain is for journals"),
            _ => Failure::error(error),
        }
    }
}

use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use queenside::split::Merged;
use queenside::{Error, Options, Problem, Question};

use crate::failure::{Failure, quoted, tell};
use crate::options::{ThreadOptions, seconds};
use crate::output::ReportFormat;
use crate::progress::WorkOptions;
use crate::watch::watching;

const EXAMPLES: &str = "\
Examples:
  queens merge q24-*.journal           the total, or the commands that fill the gaps
  queens merge q24-*.journal --check   and test it, against a new estimate among others";

/// How many of a gap's blocks are named.
const SHOWN_BLOCKS: usize = 8;

/// How many gaps get a command, and how many runs of the other shards are named.
const SHOWN_GAPS: usize = 20;

/// Add up the journals of a count
///
/// Each block counts once, however often it is recorded. The exit status is 1 if blocks are
/// missing, if two records disagree, or if the total fails its check.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Merge {
    /// Journals of one problem
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Test the total modulo 8, and its parts against a new estimate; only `audit` is exact
    #[arg(long)]
    check: bool,

    /// How long the estimate of --check takes
    #[arg(long, value_name = "S", default_value = "10", requires = "check", value_parser = seconds, allow_negative_numbers = true)]
    seconds: Duration,

    /// Print the number of classes under rotation and reflection; this includes the test modulo 8
    #[arg(long)]
    unique: bool,

    #[command(flatten)]
    threads: ThreadOptions,

    /// How to print the result; JSON also has the blocks and their time
    #[arg(long, value_name = "F", default_value = "text")]
    format: ReportFormat,

    #[command(flatten)]
    work: WorkOptions,
}

impl Merge {
    pub fn run(self) -> Result<(), Failure> {
        let merged = Merged::read(&self.files)?;
        warn_of_empty(merged.empty_files());
        let (problem, total) = (merged.problem(), merged.total()?);
        let total =
            total.ok_or_else(|| Failure::No(describe_gaps(&merged, &problem, &self.files[0])))?;
        let classes =
            (self.check || self.unique).then(|| self.classes(&problem, total)).transpose()?;
        if self.check {
            self.compare(&merged)?;
        }
        let count = classes.filter(|_| self.unique).unwrap_or(total);
        let report = match self.format {
            ReportFormat::Text => count.to_string(),
            ReportFormat::Json => serde_json::json!({
                "count": count.to_string(),
                "size": problem.size(),
                "unique": self.unique,
                "blocks": merged.block_count(),
                "core_seconds": merged.time().as_secs_f64(),
            })
            .to_string(),
        };
        Ok(writeln!(io::stdout(), "{report}")?)
    }

    fn compare(&self, merged: &Merged) -> Result<(), Failure> {
        let progress = self.work.start();
        let resources = self.threads.resources(progress.control());
        let comparison = watching(&progress, || merged.compare(self.seconds, &resources))
            .map_err(Error::from)?;
        if comparison.fails() {
            return Err(Failure::No(format!("{comparison}, so a subtotal is wrong: audit them")));
        }
        tell(comparison);
        Ok(())
    }

    fn classes(&self, problem: &Problem, total: u128) -> Result<u128, Failure> {
        let (progress, order) =
            (self.work.start(), problem.symmetries().map_err(Error::from)?.len());
        let options = Options { threads: Some(self.threads.get()), ..progress.options() };
        match watching(&progress, || {
            Question::Board(problem.clone()).count_classes(total, &options)
        }) {
            Err(Error::FailedCheck { .. }) => Err(Failure::No(format!(
                "the total {total} fails its check modulo {order}, so a subtotal is wrong: audit them"
            ))),
            Ok(classes) if self.check => {
                tell(format_args!("the total passes its check modulo {order}: {classes} classes"));
                Ok(classes)
            }
            outcome => Ok(outcome?),
        }
    }
}

pub fn warn_of_empty(journals: &[PathBuf]) {
    for path in journals {
        tell(format_args!("warning: {}: the journal is empty", path.display()));
    }
}

/// Says how many blocks are missing, and gives the commands that count them. A shard that has no
/// journal yet gets one in the folder of `sister`.
fn describe_gaps(merged: &Merged, problem: &Problem, sister: &Path) -> String {
    let gaps = merged.gaps();
    let missing: usize = gaps.iter().map(|gap| gap.blocks.len()).sum();
    let mut text = format!(
        "missing: {missing} of {} blocks; these commands count them:",
        merged.block_count()
    );
    let given = problem.given().map(|cell| format!(" --place {cell}"));
    let cells: String =
        given.chain(problem.blocked().map(|cell| format!(" --block {cell}"))).collect();
    // The numbering is always named, since the release that runs a command may prefer another.
    let numbering = merged.numbering();
    let (shown, others) = gaps.split_at(gaps.len().min(SHOWN_GAPS));
    for gap in shown {
        let (shard, journal) = (gap.shard, &gap.journal);
        let size = problem.size();
        let (index, count) = shard.map_or((0, 1), |shard| (shard.index(), shard.count()));
        let new_name = || sister.with_file_name(format!("q{size}-{index}-of-{count}.journal"));
        let file = journal.clone().unwrap_or_else(new_name);
        let shard = shard.map(|shard| format!(" --shard {shard}")).unwrap_or_default();
        let _ = write!(
            text,
            "\nqueens count {size}{cells} --journal {}{shard} --numbering {numbering}",
            quoted(&file)
        );
        // cmd.exe would pass a comment on as arguments.
        if !cfg!(windows) {
            let _ = write!(text, "  # blocks {}", first_blocks(&gap.blocks));
        }
    }
    if !others.is_empty() {
        let shards: Vec<usize> = others.iter().filter_map(|gap| Some(gap.shard?.index())).collect();
        let _ =
            write!(text, "\n# and likewise for {} more shards: {}", others.len(), runs(&shards));
    }
    text
}

/// The numbers of the first few blocks, and how many follow them.
fn first_blocks(blocks: &[usize]) -> String {
    let (shown, others) = blocks.split_at(blocks.len().min(SHOWN_BLOCKS));
    let named = shown.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
    if others.is_empty() { named } else { format!("{named} and {} more", others.len()) }
}

/// The shards' numbers as Slurm's `--array` takes them, such as `3,5-9`.
fn runs(shards: &[usize]) -> String {
    let mut runs = shards.chunk_by(|one, next| one + 1 == *next).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    let named = runs.by_ref().take(SHOWN_GAPS).collect::<Vec<_>>().join(",");
    if runs.next().is_some() { named + " and others" } else { named }
}

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use queenside::journal::{Journal, Numbering, Shard};
use queenside::{Counter, Kernel, MAX_SEARCH_SIZE, Method};

use crate::failure::Failure;
use crate::options::{
    self, KernelOptions, ThreadOptions, cover_solver, method_names, one_of, refuse_any,
};
use crate::output::ReportFormat;
use crate::problem::{ProblemOptions, tell_contradiction};
use crate::progress::{Progress, ProgressOptions};
use crate::subject::Subject;
use crate::watch::watching;

const EXAMPLES: &str = "\
Examples:
  queens count 20                             39029188884, on every core
  queens count 8 --unique                     12
  queens count 8 --place 0,0 --block 1,4      3
  queens count 18 --threads 1 --format json   with the time, the method and the kernel
  queens count 13 --diagonals two --unique    5944, by Knuth's exercise 22
  queens count 24 --journal q24.journal --numbering shapes
                                              goes on after a crash or Ctrl-C
  queens count pentominoes.dlx                an exact cover
  queens count 7 --cube                       60754055080";

/// Count the solutions
///
/// The empty board can be up to 32 wide. Each thread takes up to 1 GiB of memory as far as N = 28,
/// and far more above: at least 3.4 GiB at N = 29, and 10 GiB at N = 31.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Count {
    #[command(flatten)]
    problem: ProblemOptions,

    /// The algorithm; bits, cells and links are for exact covers [default: the best for the problem]
    #[arg(long, value_name = "M", value_parser = method_names(Method::ALL, Method::name))]
    method: Option<String>,

    #[command(flatten)]
    kernel: KernelOptions,

    #[command(flatten)]
    threads: ThreadOptions,

    /// Record finished work in this file, and resume from it
    #[arg(long, value_name = "FILE")]
    journal: Option<PathBuf>,

    /// Count only part I of K, from 0; `queens merge` adds the parts up
    #[arg(
        long,
        value_name = "I/K",
        requires = "journal",
        conflicts_with = "unique",
        allow_hyphen_values = true
    )]
    shard: Option<Shard>,

    /// How a new journal cuts the work into blocks [default: tiles8]
    ///
    /// `shapes` is for the empty board, and as fast as a count without a journal. `tiles8` takes
    /// about a third longer. All shards of a count need the same one.
    #[arg(long, value_name = "NAME", requires = "journal", value_parser = one_of(Numbering::ALL, Numbering::name))]
    numbering: Option<Numbering>,

    /// How to print the result; JSON also has the time, the method, the kernel and the nodes
    #[arg(long, value_name = "F", default_value = "text")]
    format: ReportFormat,

    #[command(flatten)]
    progress: ProgressOptions,

    #[arg(long, hide = true)]
    limit: Option<String>,
}

impl Count {
    pub fn run(self) -> Result<(), Failure> {
        if self.limit.is_some() {
            return Err(Failure::error("--limit is for `list`: a count is of all solutions"));
        }
        let subject = self.problem.subject(MAX_SEARCH_SIZE)?;
        tell_contradiction(&subject);
        let mut journal = self.open_journal(&subject)?;
        let progress =
            self.progress.start().after(journal.as_ref().map(Journal::elapsed).unwrap_or_default());
        let tally = watching(
            &progress,
            || Ok(()),
            || match &mut journal {
                Some(journal) => self.resume(journal, &progress),
                None => self.count(&subject, &progress).map(Some),
            },
        )?;
        let Some(tally) = tally else {
            return journal.iter().try_for_each(|journal| self.print_partial(journal, &progress));
        };
        let report = match self.format {
            ReportFormat::Text => tally.count.to_string(),
            ReportFormat::Json => serde_json::json!({
                "count": tally.count.to_string(),
                "size": subject.size(),
                "unique": self.problem.unique,
                "seconds": progress.elapsed().as_secs_f64(),
                "threads": self.threads.get(),
                "method": tally.method,
                "kernel": tally.kernel.map(Kernel::name),
                "nodes": tally.nodes,
            })
            .to_string(),
        };
        Ok(writeln!(io::stdout(), "{report}")?)
    }

    fn counter(&self, progress: &Progress) -> Result<Counter, Failure> {
        let method = options::method(self.method.as_deref(), Method::ALL, Method::name, "a board")?;
        let counter = Counter::new().threads(self.threads.get()).unique(self.problem.unique);
        let counter = self.kernel.chosen().into_iter().fold(counter, Counter::kernel);
        Ok(method.into_iter().fold(counter, Counter::method).control(progress.control()))
    }

    /// Whatever is refused is refused before the file is made.
    fn open_journal(&self, subject: &Subject) -> Result<Option<Journal>, Failure> {
        let Some(path) = &self.journal else { return Ok(None) };
        let (Subject::Board(problem), None | Some("split")) = (subject, self.method.as_deref())
        else {
            return Err(Failure::error(
                "--journal records the blocks of --method split, which counts boards",
            ));
        };
        if path.as_os_str() == "-" {
            return Err(Failure::error("--journal needs a file, which it reads and adds to"));
        }
        if let Some(kernel) = self.kernel.chosen().filter(|kernel| !kernel.is_available()) {
            return Err(queenside::Error::KernelUnavailable(kernel).into());
        }
        Ok(Some(match self.numbering {
            Some(numbering) => Journal::open_numbered(path, problem, self.shard, numbering)?,
            None => Journal::open(path, problem, self.shard)?,
        }))
    }

    fn resume(&self, journal: &mut Journal, progress: &Progress) -> Result<Option<Tally>, Failure> {
        let kernel = Some(self.kernel.chosen().unwrap_or_else(Kernel::fastest));
        let count = self.counter(progress)?.resume(journal)?;
        Ok(count.map(|count| Tally { count, method: Method::Split.name(), kernel, nodes: None }))
    }

    fn print_partial(&self, journal: &Journal, progress: &Progress) -> Result<(), Failure> {
        let shard = self.shard.map(|shard| shard.to_string()).unwrap_or_default();
        let ((blocks, thirds), all) = (journal.subtotal(), journal.block_count());
        let report = match self.format {
            ReportFormat::Text => format!(
                "partial: shard {shard} has {blocks} of {all} blocks, and {thirds}/3 solutions"
            ),
            ReportFormat::Json => serde_json::json!({
                "partial": true,
                "shard": shard,
                "blocks": blocks,
                "all_blocks": all,
                "thirds": thirds.to_string(),
                "seconds": progress.elapsed().as_secs_f64(),
            })
            .to_string(),
        };
        Ok(writeln!(io::stdout(), "{report}")?)
    }

    fn count(&self, subject: &Subject, progress: &Progress) -> Result<Tally, Failure> {
        let (method, kernel) = (self.method.as_deref(), self.kernel.chosen());
        let (threads, control) = (self.threads.get(), progress.control());
        match subject {
            Subject::Board(problem) => {
                let report = self.counter(progress)?.report(problem)?;
                let queenside::Report { count, kernel, nodes, .. } = report;
                Ok(Tally { count, method: report.method.name(), kernel, nodes })
            }
            Subject::Cover(cover) => {
                refuse_any(&[("--kernel", kernel.is_some())], cover.kind())?;
                let solver = cover_solver(cover, method)?.threads(threads).control(control);
                let (statistics, method) = (
                    solver.statistics(cover.exact_cover())?,
                    solver.method_for(cover.exact_cover()),
                );
                let (count, nodes) = (statistics.solutions, Some(statistics.nodes));
                Ok(Tally { count, method: method.name(), kernel: None, nodes })
            }
            Subject::Cube(cube) => {
                refuse_any(
                    &[("--method", method.is_some()), ("--kernel", kernel.is_some())],
                    "a cube",
                )?;
                let count = cube.settled()?.threads(threads).control(control).count()?;
                Ok(Tally { count, method: "cube", kernel: None, nodes: None })
            }
        }
    }
}

struct Tally {
    count: u128,
    method: &'static str,
    kernel: Option<Kernel>,
    nodes: Option<u64>,
}

use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use clap::{Args, ValueEnum};
use queenside::{Counter, Kernel, MAX_SEARCH_SIZE, Method};

use crate::failure::Failure;
use crate::options::{self, ThreadOptions, cover_solver, method_names, refuse_any};
use crate::progress::{Progress, ProgressOptions};
use crate::subject::{ProblemOptions, Subject};
use crate::watch::watching;

const EXAMPLES: &str = "\
Examples:
  queens count 20                             39029188884, on every core
  queens count 8 --unique                     12
  queens count 8 --place 0,0 --block 1,4      3
  queens count 18 --threads 1 --format json   with the time, the method and the kernel
  queens count 13 --diagonals two --unique    5944, by Knuth's exercise 22
  queens count pentominoes.dlx                an exact cover
  queens count 7 --cube                       60754055080";

/// Count the solutions
///
/// The empty board can be up to 32 wide. Each thread takes up to 1 GiB of memory as far as N = 28, and far more above: 3 GiB at
/// N = 30, and over 19 GiB at N = 32.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Count {
    #[command(flatten)]
    problem: ProblemOptions,

    /// The algorithm; bits, cells and links are for exact covers [default: the best for the problem]
    #[arg(long, value_name = "M", value_parser = method_names(Method::ALL, Method::name))]
    method: Option<String>,

    /// The instruction set of the colour split; auto is the fastest that this CPU has
    #[arg(long, value_name = "K", default_value = "auto", value_parser = kernel_name())]
    kernel: String,

    #[command(flatten)]
    threads: ThreadOptions,

    /// How to print the result
    #[arg(long, value_name = "F", default_value = "text")]
    format: CountFormat,

    #[command(flatten)]
    progress: ProgressOptions,

    #[arg(long, hide = true)]
    limit: Option<String>,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum CountFormat {
    /// The number alone
    Text,
    /// An object with count (a string), size, unique, seconds, threads, method, kernel and nodes
    Json,
}

fn kernel_name() -> PossibleValuesParser {
    PossibleValuesParser::new(["auto"].into_iter().chain(Kernel::ALL.iter().map(|k| k.name())))
}

impl Count {
    pub fn run(self) -> Result<(), Failure> {
        if self.limit.is_some() {
            return Err(Failure::error("--limit is for `list`: a count is of all solutions"));
        }
        let subject = self.problem.subject(MAX_SEARCH_SIZE)?;
        subject.tell_contradiction();
        let progress = self.progress.start();
        let tally = watching(&progress, || Ok(()), || self.count(&subject, &progress))?;
        let report = match self.format {
            CountFormat::Text => tally.count.to_string(),
            CountFormat::Json => serde_json::json!({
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

    fn count(&self, subject: &Subject, progress: &Progress) -> Result<Tally, Failure> {
        let (method, kernel) = (self.method.as_deref(), Kernel::from_name(&self.kernel));
        let (threads, control) = (self.threads.get(), progress.control());
        match subject {
            Subject::Board(problem) => {
                let mut counter =
                    Counter::new().threads(threads).unique(self.problem.unique).control(control);
                if let Some(method) = options::method(method, Method::ALL, Method::name, "a board")?
                {
                    refuse_any(
                        &[("--kernel", kernel.is_some() && method != Method::Split)],
                        &format!("--method {method}: it is for split"),
                    )?;
                    counter = counter.method(method);
                }
                let report = kernel.into_iter().fold(counter, Counter::kernel).report(problem)?;
                let queenside::Report { count, kernel, nodes, .. } = report;
                Ok(Tally { count, method: report.method.name(), kernel, nodes })
            }
            Subject::Cover(cover) => {
                refuse_any(&[("--kernel", kernel.is_some())], "an exact cover")?;
                let solver = cover_solver(method)?.threads(threads).control(control);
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

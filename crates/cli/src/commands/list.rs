use clap::Args;
use queenside::{Method, Problem, Verb};

use crate::failure::{Failure, tell};
use crate::options::{KernelOptions, ThreadOptions, fresh_seed, methods, whole_number};
use crate::output::FormatOptions;
use crate::problem::{ProblemOptions, tell_contradiction};
use crate::progress::WorkOptions;
use crate::stream::stream;
use crate::watch::watching;

const EXAMPLES: &str = "\
Examples:
  queens list 4                               both boards
  queens list 8 --unique --format columns     the smallest of each of the 12 classes
  queens list 20 --limit 1                    the first of 39029188884
  queens list 8 --place 0,0 --format json     as LeetCode 51 returns them
  queens list 8 --unique --format svg         a sheet of 12 boards, with their classes' sizes
  queens list 16 --sample 1000 --seed 1       a fair sample of the 14772512
  queens list puzzle.txt                      every solution of a puzzle";

/// List the solutions
///
/// The list is streamed in constant memory. That of the empty board, up to 32 wide, is in
/// lexicographic order of the columns; any other is in an order that repeats from run to run.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct List {
    #[command(flatten)]
    problem: ProblemOptions,

    /// Stop after this many solutions
    #[arg(long, value_name = "K", value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    limit: Option<u64>,

    /// Draw this many solutions, each independently and with equal chance from all
    #[arg(long, value_name = "K", conflicts_with_all = ["limit", "method"], value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    sample: Option<usize>,

    /// A seed gives the same sample on every machine [default: a new one, which is told]
    #[arg(long, value_name = "S", requires = "sample", value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// The search to use [default: the best for the problem]
    ///
    /// Every problem takes cover, bits, cells and links, which search it as an exact cover. A method that
    /// a problem lacks is refused with a list of those that it has.
    #[arg(long, value_name = "M", value_parser = methods(Verb::List))]
    method: Option<Method>,

    #[command(flatten)]
    threads: ThreadOptions,

    #[command(flatten)]
    format: FormatOptions,

    #[command(flatten)]
    work: WorkOptions,

    #[command(flatten)]
    kernel: KernelOptions,
}

impl List {
    pub fn run(self) -> Result<(), Failure> {
        let question = self.problem.question(Problem::MAX_SEARCH_SIZE)?;
        let printer = self.format.printer(&question, self.problem.unique)?;
        let progress = self.work.start();
        let mut options = self.problem.options();
        options.method = self.method;
        options.kernel = self.kernel.chosen();
        options.threads = Some(self.threads.get());
        options.control = progress.control();

        if let Some(size) = self.sample {
            let seed = *options.seed.insert(self.seed.unwrap_or_else(fresh_seed));
            let sample = watching(&progress, || question.sample(size, &options))?;
            tell_contradiction(&question);
            if sample.is_empty() && size > 0 {
                tell("there is no solution to draw");
            } else if self.seed.is_none() {
                tell(format_args!("--seed {seed} draws this sample again"));
            }
            return stream(&progress, |out| Ok(printer.list(out, sample.into_iter())?));
        }
        let solutions = question.solutions(&options)?;
        tell_contradiction(&question);
        let Some(limit) = self.limit else {
            return stream(&progress, |out| Ok(printer.list(out, solutions)?));
        };
        let solutions = (1..=limit).zip(solutions).map(|(number, solution)| {
            progress.at_least(number as f64 / limit as f64);
            solution
        });
        stream(&progress, |out| Ok(printer.list(out, solutions)?))
    }
}

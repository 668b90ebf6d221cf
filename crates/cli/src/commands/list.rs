use clap::Args;
use queenside::{Control, Lister, MAX_SEARCH_SIZE, Method};

use crate::failure::Failure;
use crate::options::{self, ThreadOptions, cover_solver, method_names, refuse_any, whole_number};
use crate::output::{FormatOptions, Found};
use crate::problem::{ProblemOptions, tell_contradiction};
use crate::progress::ProgressOptions;
use crate::stream::stream;
use crate::subject::Subject;

const EXAMPLES: &str = "\
Examples:
  queens list 4                               both boards
  queens list 8 --unique --format columns     the smallest of each of the 12 classes
  queens list 20 --limit 1                    the first of 39029188884
  queens list 8 --place 0,0 --format json     as LeetCode 51 returns them
  queens list 8 --unique --format svg         a sheet of 12 boards, with their classes' sizes
  queens list puzzle.txt                      every solution of a puzzle";

const METHODS: &[Method] = &[Method::Bitmask, Method::Propagate, Method::Cover];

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

    /// The algorithm; bits, cells and links are for exact covers [default: the best for the problem]
    #[arg(long, value_name = "M", value_parser = method_names(METHODS, Method::name))]
    method: Option<String>,

    #[command(flatten)]
    threads: ThreadOptions,

    #[command(flatten)]
    format: FormatOptions,

    #[command(flatten)]
    progress: ProgressOptions,

    #[arg(long, hide = true)]
    kernel: Option<String>,
}

impl List {
    pub fn run(self) -> Result<(), Failure> {
        if self.kernel.is_some() {
            return Err(Failure::error("--kernel is for `count`: a list visits every solution"));
        }
        let subject = self.problem.subject(MAX_SEARCH_SIZE)?;
        tell_contradiction(&subject);
        let printer = self.format.printer(&subject, self.problem.unique)?;
        let progress = self.progress.start();
        let numbers = 1..=self.limit.unwrap_or(u64::MAX);
        let solutions =
            numbers.zip(self.solutions(&subject, progress.control())?).map(|(number, found)| {
                if let Some(limit) = self.limit {
                    progress.at_least(number as f64 / limit as f64);
                }
                found
            });
        stream(&progress, |out| printer.all(out, solutions))
    }

    fn solutions(
        &self,
        subject: &Subject,
        control: Control,
    ) -> Result<Box<dyn Iterator<Item = Found>>, Failure> {
        let (method, threads) = (self.method.as_deref(), self.threads.get());
        Ok(match subject {
            Subject::Board(problem) => {
                let lister =
                    Lister::new().unique(self.problem.unique).threads(threads).control(control);
                let method = options::method(method, METHODS, Method::name, "a board")?;
                Box::new(
                    method
                        .into_iter()
                        .fold(lister, Lister::method)
                        .list(problem)?
                        .map(Found::Board),
                )
            }
            Subject::Cover(cover) => {
                let solver = cover_solver(cover, method)?.control(control);
                Box::new(solver.solutions(cover.exact_cover())?.map(Found::Options))
            }
            Subject::Cube(question) => {
                refuse_any(&[("--method", method.is_some())], "a cube")?;
                Box::new(question.settled()?.control(control).list()?.map(Found::Cube))
            }
        })
    }
}

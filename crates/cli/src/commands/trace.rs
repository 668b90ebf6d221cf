use std::io::{self, Write};

use clap::{Args, ValueEnum};
use queenside::formats::TraceFormat;
use queenside::trace::Summary;
use queenside::{Method, Problem, Question, trace};

use crate::failure::{Failure, tell};
use crate::options::SearchOptions;
use crate::problem::ProblemOptions;
use crate::progress::WorkOptions;
use crate::stream::stream;
use crate::watch::watching;

const EXAMPLES: &str = "\
Examples:
  queens trace 4                                       every try, and why it was pruned
  queens trace 8 --summary                             15720 tries, beside n^n and n!
  queens trace 8 --summary --method forward            far fewer, by looking ahead
  queens trace 4 --method links --format json          one event a line
  queens trace sudoku.txt --limit 100                  the start of any other problem's search
  queens trace 4 --format dot | dot -Tsvg > tree.svg   the tree as a picture";

/// A summary takes the whole search, which is days for the empty board of this size.
const MAX_SUMMARY_SIZE: usize = 20;

/// Print the steps of a search
///
/// Each pruned try comes with its reasons: on a board, every line that attacks it, and the queen on
/// each. The diagonal is row - column, and the anti-diagonal row + column. The output is streamed.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Trace {
    #[command(flatten)]
    problem: ProblemOptions,

    #[command(flatten)]
    search: SearchOptions,

    /// How to print the steps
    #[arg(long, value_name = "F", default_value = "text")]
    format: TreeFormat,

    /// Print only the effort; for a board, beside that of brute force
    #[arg(long)]
    summary: bool,

    #[command(flatten)]
    work: WorkOptions,
}

#[derive(Debug, Clone, Copy, PartialEq, ValueEnum)]
enum TreeFormat {
    /// One line a step, indented by its depth
    Text,
    /// One object a line
    Json,
    /// A graph for Graphviz
    Dot,
}

impl Trace {
    pub fn run(self) -> Result<(), Failure> {
        let question = self.problem.question(Problem::MAX_SEARCH_SIZE)?;
        let mut progress = self.work.start();
        let mut options = self.search.added_to(self.problem.options());
        options.control = progress.control();
        let mut trace = question.trace(&options)?.limit(self.search.limit.unwrap_or(u64::MAX));
        let empty_board = match &question {
            Question::Board(problem) if problem.is_plain() => Some(problem.size()),
            _ => None,
        };

        if self.summary {
            self.check_summary(empty_board, trace.method())?;
            progress.warns_if_hopeless = self.is_exhaustive(trace.method());
            watching(&progress, || trace.finish());
            self.print_summary(&trace, empty_board.filter(|&size| size <= MAX_SUMMARY_SIZE))?;
        } else {
            let format = match self.format {
                TreeFormat::Text => TraceFormat::Text,
                TreeFormat::Json => TraceFormat::Json,
                TreeFormat::Dot => TraceFormat::Dot,
            };
            let root = if empty_board.is_some() { "empty board" } else { "start" };
            stream(&progress, |mut out| Ok(trace.write(&mut out, format, root)?))?;
        }
        if trace.is_cut() {
            let steps = trace.summary().steps;
            tell(format_args!(
                "stopped at the limit of {steps} step{}",
                if steps == 1 { "" } else { "s" }
            ));
        }
        Ok(())
    }

    /// Whether the trace goes through a whole search tree.
    fn is_exhaustive(&self, method: Method) -> bool {
        method != Method::MinConflicts && self.search.limit.is_none()
    }

    fn check_summary(&self, empty_board: Option<usize>, method: Method) -> Result<(), Failure> {
        if self.format == TreeFormat::Dot {
            return Err(Failure::error("--summary has no tree to draw: use --format text or json"));
        }
        if self.is_exhaustive(method) && empty_board.is_some_and(|size| size > MAX_SUMMARY_SIZE) {
            return Err(Failure::error(format_args!(
                "--summary visits every try, so without --limit its limit is N = {MAX_SUMMARY_SIZE}"
            )));
        }
        Ok(())
    }

    /// The effort on an `empty_board` stands beside that of brute force.
    fn print_summary(&self, trace: &trace::Trace, empty_board: Option<usize>) -> io::Result<()> {
        let (Summary { tries, placements, solutions, checks, .. }, method) =
            (trace.summary(), trace.method());
        let brute_force =
            empty_board.map(|n| ((n as u128).pow(n as u32), (1..=n as u128).product::<u128>()));
        if self.format == TreeFormat::Json {
            let mut report = serde_json::json!({
                "tries": tries,
                "placements": placements,
                "solutions": solutions,
                "checks": checks,
            });
            if let Some(size) = empty_board {
                report["size"] = size.into();
            }
            report["method"] = method.name().into();
            if let Some((power, factorial)) = brute_force {
                report["n_to_the_n"] = power.to_string().into();
                report["n_factorial"] = factorial.to_string().into();
            }
            if trace.is_cut() {
                report["cut"] = true.into();
            }
            return writeln!(io::stdout(), "{report}");
        }

        let mut rows = Vec::new();
        let mut meanings = ["choices looked at", "choices made", "found"];
        if let Some((power, factorial)) = brute_force {
            rows.push(("n^n", power, "boards with a queen in each row"));
            rows.push(("n!", factorial, "boards with a queen in each row and column"));
            meanings = ["cells looked at", "queens put down", "full boards"];
        }
        rows.extend([
            ("tries", tries.into(), meanings[0]),
            ("placements", placements.into(), meanings[1]),
            ("checks", checks.into(), trace.checks_are()),
            ("solutions", solutions.into(), meanings[2]),
        ]);
        let width = rows.iter().map(|(_, number, _)| number.to_string().len()).max().unwrap_or(0);
        rows.into_iter().try_for_each(|(name, number, meaning)| {
            writeln!(io::stdout(), "{name:<10}  {number:>width$}  {meaning}")
        })
    }
}

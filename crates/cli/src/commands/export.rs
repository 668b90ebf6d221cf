use std::io::{self, BufWriter, Write};

use clap::Args;
use queenside::Target;

use crate::collection;
use crate::failure::{Failure, tell};
use crate::options::one_of;
use crate::problem::{ProblemOptions, tell_contradiction};

const EXAMPLES: &str = "\
Examples:
  queens export 8 --to dlx                             for Knuth's DLX2 or SSXCC
  queens export 9 --diagonals two --unique --to dlx    exercise 22, with its pairwise encoding
  queens export puzzle.txt --to dimacs | cadical       for a SAT solver
  queens export puzzle.txt --to svg > puzzle.svg       unsolved, to print; a collection makes one sheet";

/// The largest empty board that has few enough cells to encode.
const MAX_EMPTY_SIZE: usize = 1378;

/// Write the problem for another solver, or as a picture
///
/// What a solver gets has exactly one solution for each of the problem's.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Export {
    #[command(flatten)]
    problem: ProblemOptions,

    /// The format to write: an exact cover for Knuth's programs, a formula for a SAT solver, or a picture
    #[arg(long, alias = "format", value_name = "FORMAT", value_parser = one_of(Target::ALL))]
    to: Target,
}

impl Export {
    pub fn run(self) -> Result<(), Failure> {
        let questions = if self.to == Target::Svg && !self.problem.unique {
            self.problem.questions(MAX_EMPTY_SIZE)?
        } else {
            vec![self.problem.question(MAX_EMPTY_SIZE)?]
        };
        let [question] = &questions[..] else { return collection::write_sheet(&questions, None) };
        let export = question.export(self.to, &self.problem.options())?;
        tell_contradiction(question);
        for warning in export.warnings() {
            tell(format_args!("warning: {warning}"));
        }
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        export.write(&mut out).map_err(|error| match error.kind() {
            io::ErrorKind::InvalidInput => Failure::error(error),
            _ => error.into(),
        })?;
        Ok(out.flush()?)
    }
}

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use clap::Args;

use crate::failure::Failure;
use crate::problem::{ProblemOptions, tell_contradiction};
use crate::subject::Target;

const EXAMPLES: &str = "\
Examples:
  queens export 8 --to dlx                             for Knuth's DLX2 or SSXCC
  queens export 9 --diagonals two --unique --to dlx    exercise 22, with its pairwise encoding
  queens export puzzle.txt --to dimacs | cadical       for a SAT solver";

/// The largest empty board that has few enough cells to encode.
const MAX_EMPTY_SIZE: usize = 1378;

/// Write the problem for another solver
///
/// The output has exactly one solution for each of the problem's.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Export {
    #[command(flatten)]
    problem: ProblemOptions,

    /// The format to write
    #[arg(long, value_name = "FORMAT")]
    to: Target,
}

impl Export {
    pub fn run(self) -> Result<(), Failure> {
        let subject = self.problem.subject(MAX_EMPTY_SIZE)?;
        tell_contradiction(&subject);
        let print = |text: &dyn Display| {
            let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
            write!(out, "{text}").and_then(|()| out.flush())
        };
        Ok(subject.export(self.to, self.problem.unique, print)??)
    }
}

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use clap::{Args, ValueEnum};
use queenside::cover::{ExactCover, dlx};
use queenside::{Cnf, Encoding};

use crate::failure::Failure;
use crate::subject::{Cover, ProblemOptions, Subject};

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

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Target {
    /// An exact cover, within the limits of Knuth's programs; long names are shortened
    Dlx,
    /// A formula for a SAT solver; its first line says what the variables mean
    Dimacs,
}

impl Export {
    pub fn run(self) -> Result<(), Failure> {
        let subject = self.problem.subject(MAX_EMPTY_SIZE)?;
        subject.tell_contradiction();
        match subject {
            Subject::Board(problem) if self.problem.unique => {
                self.write_board(&Encoding::unique(&problem)?)
            }
            Subject::Board(problem) => self.write_board(&Encoding::new(&problem)?),
            Subject::Cover(Cover::Regions(_, encoding)) => self.write_board(&encoding),
            Subject::Cover(Cover::File(cover)) => self.write_cover(&cover),
            Subject::Cube(question) => self.write_cover(&question.settled()?.cover()?),
        }
    }

    fn write_board(&self, encoding: &Encoding) -> Result<(), Failure> {
        match self.to {
            Target::Dlx => self.write_cover(encoding.cover()),
            Target::Dimacs => print(Cnf::of_board(encoding)?),
        }
    }

    fn write_cover(&self, cover: &ExactCover) -> Result<(), Failure> {
        match self.to {
            Target::Dlx => print(dlx::Text::new(&dlx::abbreviate(cover)?)?),
            Target::Dimacs => print(Cnf::new(cover)?),
        }
    }
}

fn print(text: impl Display) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write!(out, "{text}")?;
    Ok(out.flush()?)
}

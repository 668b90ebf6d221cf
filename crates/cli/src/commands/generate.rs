use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;

use clap::Args;
use queenside::hints::{Difficulty, Generator};

use crate::failure::{Failure, tell};
use crate::options::{fresh_seed, one_of, whole_number};
use crate::progress::ProgressOptions;
use crate::watch::watching;

const EXAMPLES: &str = "\
Examples:
  queens generate 8 | queens play -                              a new game
  queens generate 9 --difficulty hard --seed 7                   the same on every machine
  queens generate 10 --stars 2                                   a Star Battle
  queens generate 8 --count 12 > book.txt                        a collection
  queens generate 9 | queens export - --to svg > puzzle.svg      one to print";

/// Make a puzzle with regions
///
/// Its regions are connected, and it has exactly one solution, which `queens hint` finds without a
/// guess.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Generate {
    /// The size: from 5 to 15, or with two stars from 9 to 15
    #[arg(value_name = "N", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    size: usize,

    /// The hardest rule that it needs
    #[arg(long, value_name = "D", default_value = "medium", value_parser = one_of(Difficulty::FAIR))]
    difficulty: Difficulty,

    /// 1 or 2 in each row, column and region
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    stars: usize,

    /// Make a collection of K different puzzles, with an empty line between them
    #[arg(long, value_name = "K", default_value = "1", value_parser = count, allow_negative_numbers = true)]
    count: NonZeroUsize,

    /// A seed gives the same puzzle on every machine [default: a new one, which is told]
    #[arg(long, value_name = "S", value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    seed: Option<u64>,

    #[command(flatten)]
    progress: ProgressOptions,
}

fn count(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "expected a number of puzzles, 1 or more")
}

impl Generate {
    pub fn run(self) -> Result<(), Failure> {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let generator = Generator::new(self.size).stars(self.stars).difficulty(self.difficulty);
        let progress = self.progress.start();
        let generator = generator.seed(seed).control(progress.control());
        let puzzles = watching(&progress, || generator.generate_many(self.count.get()))?;
        let mut out = BufWriter::new(io::stdout().lock());
        for (index, puzzle) in puzzles.iter().enumerate() {
            if index > 0 {
                writeln!(out)?;
            }
            puzzle.write(&mut out)?;
        }
        out.flush()?;
        if self.seed.is_none() {
            let made = if puzzles.len() == 1 { "this puzzle" } else { "these puzzles" };
            tell(format_args!("--seed {seed} makes {made} again"));
        }
        Ok(())
    }
}

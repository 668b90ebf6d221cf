use clap::Args;
use queenside::Problem;

use crate::failure::Failure;
use crate::options::SearchOptions;
use crate::page::PageOptions;
use crate::problem::ProblemOptions;

const EXAMPLES: &str = "\
Examples:
  queens explore                              a tour of every kind of problem, and every method
  queens explore 6                            the boards of sizes 1 to 6
  queens explore 8 --cube                     the cube, in three dimensions
  queens explore 8 --diagonals two --unique   Knuth's exercise 22
  queens explore sudoku.txt --output my.html  a file to keep or mail";

/// Watch a search in a web page
///
/// The page is one file that works offline. It has every method that suits the problem, each with
/// its tree, its memory and its code. A search that would pass 5 MB is cut. With no PROBLEM, the
/// page is a tour.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES, mut_arg("problem", |problem| problem.required(false)))]
pub struct Explore {
    #[command(flatten)]
    problem: ProblemOptions,

    #[command(flatten)]
    search: SearchOptions,

    #[command(flatten)]
    output: PageOptions,
}

impl Explore {
    pub fn run(self) -> Result<(), Failure> {
        self.output.deliver(&self.page()?)
    }

    fn page(&self) -> Result<String, Failure> {
        if self.problem == ProblemOptions::default() && self.search == SearchOptions::default() {
            return Ok(queenside_explorer::tour());
        }
        let question = self.problem.question(Problem::MAX_SEARCH_SIZE)?;
        let options = self.search.added_to(self.problem.options());
        queenside_explorer::page(&question, &options, self.search.limit).map_err(
            |error| match error {
                queenside_explorer::Error::Question(error) => error.into(),
                _ => Failure::error(format_args!("{error}; `queens trace` goes further")),
            },
        )
    }
}

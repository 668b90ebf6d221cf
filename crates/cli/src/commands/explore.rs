use std::path::{Path, PathBuf};

use clap::Args;
use queenside::formats::Origin;
use queenside::marking::{self, Scheme, Subject};
use queenside::{Problem, Question};

use super::verify::tell_notes;
use crate::failure::{Failure, flag, tell};
use crate::options::{SearchOptions, origin};
use crate::page::PageOptions;
use crate::problem::{self, ProblemOptions, name_of};

const EXAMPLES: &str = "\
Examples:
  queens explore                              a tour of every kind of problem, and every method
  queens explore 6                            the boards of sizes 1 to 6
  queens explore 8 --cube                     the cube, in three dimensions
  queens explore 8 --diagonals two --unique   Knuth's exercise 22
  queens explore 8 --steps log.txt            your own search, with its wrong step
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

    /// Play the log of your own search, and mark its wrong step
    ///
    /// FILE has each partial board that the search entered, as for `queens verify --steps`.
    #[arg(long, value_name = "FILE", requires = "problem", conflicts_with_all = ["method", "seed", "limit", "unique"])]
    steps: Option<PathBuf>,

    /// With --steps: the number from which the log's rows and columns count [default: 0]
    #[arg(long, value_name = "0|1", value_parser = origin, requires = "steps", allow_negative_numbers = true)]
    origin: Option<Origin>,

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
        if let Some(path) = &self.steps {
            return self.page_of_log(&question, path);
        }
        let options = self.search.added_to(self.problem.options());
        queenside_explorer::page(&question, &options, self.search.limit).map_err(
            |error| match error {
                queenside_explorer::Error::Question(error) => error.into(),
                _ => Failure::error(format_args!("{error}; `queens trace` goes further")),
            },
        )
    }

    fn page_of_log(&self, question: &Question, path: &Path) -> Result<String, Failure> {
        let unread = |why: String| Failure::error(format_args!("{}: {why}", name_of(path)));
        let mut scheme = Scheme::new(Subject::Question(question.clone()));
        scheme.origin = self.origin;
        let mut log = problem::open(path).map_err(|error| unread(error.to_string()))?;
        let review = scheme.review(&mut log).map_err(|failure| match failure {
            marking::Failure::Question(error) => error.into(),
            _ => unread(failure.worded(flag)),
        })?;
        tell_notes(path, &review.notes);
        if let Some(misstep) = &review.misstep {
            tell(format_args!("{}: {}", name_of(path), misstep.in_full()));
        }
        queenside_explorer::review_page(question, &review).map_err(Failure::error)
    }
}

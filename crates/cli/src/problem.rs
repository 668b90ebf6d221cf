//! The options that state a problem, and the [`Question`] that they make.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use queenside::formats::{ProblemFormat, ProblemReader, ReadError};
use queenside::hints::Hints;
use queenside::{Control, Cube, CubeQueens, Diagonals, Options, Question, Rules, Turn};

use crate::failure::{Failure, flag, tell};
use crate::options::{self, Coordinates, one_of, size_up_to, whole_number};

#[derive(Debug, Default, PartialEq, Args)]
pub struct ProblemOptions {
    /// A board size, a rectangle such as 3x5, a file, or - for standard input
    #[arg(required = true, allow_negative_numbers = true)]
    problem: Option<PathBuf>,

    #[command(flatten)]
    rules: RuleOptions,

    #[command(flatten)]
    file: FileOptions,

    /// One solution for each class under rotation and reflection
    ///
    /// It is the smallest, or with --diagonals the one that Knuth's exercise 22 keeps. With given
    /// or blocked cells, only the symmetries that keep the open cells open count.
    #[arg(long)]
    pub unique: bool,

    /// Queens in the N×N×N cube, one in each layer
    #[arg(long)]
    cube: bool,

    /// With --cube: as many queens as fit
    #[arg(long, requires = "cube", conflicts_with = "queens")]
    most: bool,
}

impl ProblemOptions {
    /// `limit` is the command's largest empty board, for messages.
    pub fn question(&self, limit: usize) -> Result<Question, Failure> {
        only(self.questions(limit)?, self.problem.as_deref().unwrap_or(Path::new("")))
    }

    /// Like [`question`](Self::question), but a file may be a collection of several puzzles.
    pub fn questions(&self, limit: usize) -> Result<Vec<Question>, Failure> {
        let missing = || Failure::error("these options need a PROBLEM: a board size or a file");
        let problem = self.problem.as_deref().ok_or_else(missing)?;
        let questions = if self.cube {
            vec![self.cube(problem)?]
        } else {
            self.file.questions(problem, limit)?
        };
        restricted(questions, &self.rules.get())
    }

    /// The library's options, with those set that are stated here.
    pub fn options(&self) -> Options {
        Options { unique: self.unique, ..Options::default() }
    }

    fn cube(&self, size: &Path) -> Result<Question, Failure> {
        self.file.refuse("a cube")?;
        let size = size_up_to::<{ Cube::MAX_SIZE }>(size.to_str().unwrap_or_default())
            .map_err(|reason| Failure::error(format_args!("--cube: {reason}")))?;
        let queens = if self.most { CubeQueens::Most } else { CubeQueens::OnePerLayer };
        Ok(Question::Cube(Cube::new(size, queens)))
    }
}

/// A problem that a person plays.
#[derive(Debug, Args)]
pub struct PuzzleOptions {
    /// A file with regions or a board, - for standard input, or a board size
    #[arg(allow_negative_numbers = true)]
    problem: PathBuf,

    #[command(flatten)]
    cells: CellOptions,

    #[command(flatten)]
    file: FileOptions,
}

impl PuzzleOptions {
    /// The problem as its file has it, and the cells that the options name.
    pub fn question_and_marks(&self) -> Result<(Question, Rules), Failure> {
        Ok((self.file.question(&self.problem, Hints::MAX_SIZE)?, self.cells.get()))
    }

    pub fn question(&self) -> Result<Question, Failure> {
        let (question, marks) = self.question_and_marks()?;
        Ok(question.restricted(&marks)?)
    }

    /// Like [`question`](Self::question), but a file may be a collection of several puzzles.
    pub fn questions(&self) -> Result<Vec<Question>, Failure> {
        restricted(self.file.questions(&self.problem, Hints::MAX_SIZE)?, &self.cells.get())
    }
}

/// The rules to add to a problem.
#[derive(Debug, Default, PartialEq, Args)]
pub struct RuleOptions {
    #[command(flatten)]
    cells: CellOptions,

    /// How many queens stand on the two long diagonals; one in the centre is never allowed
    #[arg(long, value_name = "D", value_parser = one_of(Diagonals::ALL))]
    diagonals: Option<Diagonals>,

    /// This many queens, on any cells of the board or the cube
    #[arg(long, value_name = "K", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    queens: Option<usize>,

    /// The diagonals wrap around the board's edges
    #[arg(long)]
    torus: bool,

    /// Only the solutions that this turn leaves unchanged
    #[arg(long, value_name = "TURN", value_parser = one_of(Turn::ALL))]
    symmetric: Option<Turn>,
}

impl RuleOptions {
    pub fn get(&self) -> Rules {
        let mut rules = self.cells.get();
        rules.diagonals = self.diagonals;
        rules.queens = self.queens;
        rules.torus = self.torus;
        rules.symmetric = self.symmetric;
        rules
    }
}

#[derive(Debug, Default, PartialEq, Args)]
struct CellOptions {
    /// A queen that is given, as row,column from 0, or layer,row,column in a cube (repeats)
    #[arg(long, value_name = "R,C", value_parser = options::cell, allow_hyphen_values = true)]
    place: Vec<Coordinates>,

    /// A cell that must stay empty; attacks pass through it (repeats)
    #[arg(long, value_name = "R,C", value_parser = options::cell, allow_hyphen_values = true)]
    block: Vec<Coordinates>,
}

impl CellOptions {
    fn get(&self) -> Rules {
        let mut rules = Rules::default();
        for (cells, is_queen) in [(&self.place, true), (&self.block, false)] {
            for Coordinates(cell) in cells {
                rules.add_mark(cell, is_queen);
            }
        }
        rules
    }
}

/// How to read a problem's file.
#[derive(Debug, Default, PartialEq, Args)]
pub struct FileOptions {
    /// The format of the problem's file [default: recognised from its content]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(ProblemFormat::ALL))]
    from: Option<ProblemFormat>,

    /// Take only puzzle K of a collection, from 1
    #[arg(long, value_name = "K", value_parser = puzzle_number, allow_negative_numbers = true)]
    puzzle: Option<NonZeroUsize>,

    /// Ban only the first D diagonals of a CSPLib excluded-diagonals file
    #[arg(long, value_name = "D", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    prefix: Option<usize>,

    /// For regions: K in each row, column and region, as in Star Battle [default: the title's, or 1]
    #[arg(long, value_name = "K", value_parser = stars, allow_negative_numbers = true)]
    stars: Option<NonZeroUsize>,

    /// For a graph: the number of colours
    #[arg(long, alias = "colors", value_name = "K", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    colours: Option<usize>,
}

fn stars(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "expected a number of stars, 1 or more")
}

fn puzzle_number(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "expected the number of a puzzle, from 1")
}

impl FileOptions {
    /// The problem that an argument names: a board's size, or a file.
    pub fn question(&self, argument: &Path, limit: usize) -> Result<Question, Failure> {
        only(self.questions(argument, limit)?, argument)
    }

    /// Like [`question`](Self::question), but a file may be a collection of several puzzles.
    fn questions(&self, argument: &Path, limit: usize) -> Result<Vec<Question>, Failure> {
        let is_shape = |text: &&str| options::is_digits(text) || options::rectangle(text).is_some();
        if let Some(text) = argument.to_str().filter(is_shape) {
            self.refuse("a board size")?;
            let too_large = format!("a board of size {text} is too large: the limit is {limit}");
            let shape = options::shape(text).map_err(|_| Failure::Error(too_large))?;
            return Ok(vec![Question::of_shape(shape)]);
        }
        if !is_standard_input(argument) && argument.try_exists().is_ok_and(|exists| !exists) {
            return Err(Failure::error(format_args!(
                "there is no file `{}`, and a board size is a whole number from 0 to {limit}",
                argument.display()
            )));
        }
        let name = name_of(argument);
        let input =
            open(argument).map_err(|error| Failure::error(format_args!("{name}: {error}")))?;
        let mut reader = ProblemReader::default();
        (reader.format, reader.prefix, reader.stars) = (self.from, self.prefix, self.stars);
        (reader.puzzle, reader.colours) = (self.puzzle, self.colours);
        let reading = reader
            .read(input)
            .map_err(|error| Failure::error(format_args!("{name}: {}", error.worded(flag))))?;
        for warning in &reading.warnings {
            tell(format_args!("warning: {name}: {}", warning.worded(flag)));
        }
        Ok(reading.questions)
    }

    /// Refuses these options for something that has no file.
    pub fn refuse(&self, subject: &str) -> Result<(), Failure> {
        let given = [
            ("--from", self.from.is_some()),
            ("--puzzle", self.puzzle.is_some()),
            ("--prefix", self.prefix.is_some()),
            ("--stars", self.stars.is_some()),
            ("--colours", self.colours.is_some()),
        ];
        match given.into_iter().find(|&(_, is_given)| is_given) {
            Some((name, _)) => {
                Err(Failure::error(format_args!("{name} does not apply to {subject}")))
            }
            None => Ok(()),
        }
    }
}

fn restricted(questions: Vec<Question>, rules: &Rules) -> Result<Vec<Question>, Failure> {
    questions.into_iter().map(|question| Ok(question.restricted(rules)?)).collect()
}

/// Refuses a collection, for a command that takes one problem.
fn only(mut questions: Vec<Question>, argument: &Path) -> Result<Question, Failure> {
    match questions.len() {
        1 => Ok(questions.remove(0)),
        puzzles => {
            let advice = ReadError::Collection { puzzles }.worded(flag);
            Err(Failure::error(format_args!("{}: {advice}", name_of(argument))))
        }
    }
}

/// Says why there is no solution, if that shows without a search. A command calls this only once its
/// options have passed, so that a refusal is all that it says.
pub fn tell_contradiction(question: &Question) {
    if let Some(contradiction) = question.quick_refutation() {
        tell(format_args!("no solution: {contradiction}"));
    }
}

/// Says why a search has found no solution, if a moment's argument shows it.
pub fn tell_reason(question: &Question) {
    if let Some(reason) = reason(question) {
        tell(format_args!("no solution: {reason}"));
    }
}

/// Why a problem that has turned out to have no solution has none, if a moment's argument shows it.
fn reason(question: &Question) -> Option<String> {
    question.refutation(&Control::new().with_time_limit(Duration::from_secs(2)))
}

/// The failure of a command whose problem has no solution, with the reason if one shows.
pub fn no_solution(question: &Question) -> Failure {
    let reason = reason(question).map(|why| format!(": {why}")).unwrap_or_default();
    Failure::No(format!("no solution{reason}"))
}

pub fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What messages call a file.
pub fn name_of(path: &Path) -> String {
    if is_standard_input(path) { "standard input".to_owned() } else { path.display().to_string() }
}

pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if is_standard_input(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

//! The options that state a problem, and the [`Subject`] that they make.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use queenside::formats::{Content, ProblemFormat, ProblemReader};
use queenside::{Cell, Diagonals, Problem, verify};

use crate::failure::{Failure, tell};
use crate::options::{self, one_of, refuse_any, size_up_to, whole_number};
use crate::subject::{CubeQuestion, Subject};

#[derive(Debug, Args)]
pub struct ProblemOptions {
    /// A board size, a file, or - for standard input
    #[arg(allow_negative_numbers = true)]
    problem: PathBuf,

    #[command(flatten)]
    rules: RuleOptions,

    /// One solution for each class under rotation and reflection
    ///
    /// It is the smallest, or with --diagonals the one that Knuth's exercise 22 keeps. With given
    /// or blocked cells, only the symmetries that keep the open cells open count.
    #[arg(long)]
    pub unique: bool,

    /// Queens in the N×N×N cube, one in each layer
    #[arg(long)]
    cube: bool,

    /// With --cube: this many queens, on any cells
    #[arg(long, value_name = "K", requires = "cube", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    queens: Option<usize>,

    /// With --cube: as many queens as fit
    #[arg(long, requires = "cube", conflicts_with = "queens")]
    most: bool,
}

impl ProblemOptions {
    /// `limit` is the command's largest empty board, for messages.
    pub fn subject(&self, limit: usize) -> Result<Subject, Failure> {
        if !self.cube {
            let subject = self.rules.subject(&self.problem, limit)?;
            if let Subject::Cover(cover) = &subject {
                refuse_any(&[("--unique", self.unique)], cover.kind())?;
            }
            return Ok(subject);
        }
        self.rules.refuse_all("a cube")?;
        refuse_any(&[("--unique", self.unique)], "a cube")?;
        let size = size_up_to::<{ queenside::cube::MAX_SIZE }>(&self.problem.to_string_lossy());
        let size = size.map_err(|reason| Failure::error(format_args!("--cube: {reason}")))?;
        Ok(Subject::Cube(CubeQuestion { size, queens: self.queens, wants_most: self.most }))
    }
}

/// How to read a problem, and what to add to it.
#[derive(Debug, Args)]
pub struct RuleOptions {
    /// A queen that is given, as row,column from 0 (repeats)
    #[arg(long, value_name = "R,C", value_parser = options::cell, allow_hyphen_values = true)]
    place: Vec<Cell>,

    /// A cell that must stay empty; attacks pass through it (repeats)
    #[arg(long, value_name = "R,C", value_parser = options::cell, allow_hyphen_values = true)]
    block: Vec<Cell>,

    /// How many queens stand on the two long diagonals; one in the centre is never allowed
    #[arg(long, value_name = "D", value_parser = one_of(Diagonals::ALL, Diagonals::name))]
    diagonals: Option<Diagonals>,

    /// The format of the problem's file [default: recognised from its content]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(ProblemFormat::ALL, ProblemFormat::name))]
    from: Option<ProblemFormat>,

    /// Ban only the first D diagonals of a CSPLib excluded-diagonals file
    #[arg(long, value_name = "D", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    prefix: Option<usize>,
}

impl RuleOptions {
    pub fn subject(&self, problem: &Path, limit: usize) -> Result<Subject, Failure> {
        let text = problem.to_string_lossy();
        let is_size = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        if is_size {
            self.refuse_reading("a board size")?;
            let size = size_up_to::<{ verify::MAX_SIZE }>(&text).map_err(|_| {
                Failure::error(format_args!(
                    "a board of size {text} is too large: the limit is {limit}"
                ))
            })?;
            return Ok(Subject::Board(self.applied(Problem::new(size))?));
        }
        if text != "-" && problem.try_exists().is_ok_and(|exists| !exists) {
            return Err(Failure::error(format_args!(
                "there is no file `{text}`, and a board size is a whole number from 0 to {limit}"
            )));
        }
        let (name, input) = open(problem)?;
        let reader = self.from.into_iter().fold(ProblemReader::new(), ProblemReader::format);
        let file = self.prefix.into_iter().fold(reader, ProblemReader::prefix).read(input);
        let file = file.map_err(|error| Failure::error(format_args!("{name}: {error}")))?;
        file.warnings.iter().for_each(|warning| tell(format_args!("warning: {name}: {warning}")));
        let content = match file.content {
            Content::Board(problem) => Content::Board(self.applied(problem)?),
            Content::Regions(mut regions) => {
                refuse_any(&[("--diagonals", self.diagonals.is_some())], "a puzzle with regions")?;
                each_cell("--place", &self.place, |cell| regions.place(cell).map(drop))?;
                each_cell("--block", &self.block, |cell| regions.block(cell).map(drop))?;
                Content::Regions(regions)
            }
            other => self.refuse_cells("an exact cover").map(|()| other)?,
        };
        Ok(Subject::new(content)?)
    }

    pub fn applied(&self, mut problem: Problem) -> Result<Problem, Failure> {
        each_cell("--place", &self.place, |cell| problem.place(cell).map(drop))?;
        each_cell("--block", &self.block, |cell| problem.block(cell).map(drop))?;
        problem.set_diagonals(self.diagonals);
        Ok(problem)
    }

    pub fn refuse_all(&self, kind: &str) -> Result<(), Failure> {
        self.refuse_reading(kind).and_then(|()| self.refuse_cells(kind))
    }

    pub fn refuse_reading(&self, kind: &str) -> Result<(), Failure> {
        refuse_any(&[("--from", self.from.is_some()), ("--prefix", self.prefix.is_some())], kind)
    }

    fn refuse_cells(&self, kind: &str) -> Result<(), Failure> {
        let (place, block) = (!self.place.is_empty(), !self.block.is_empty());
        refuse_any(
            &[("--place", place), ("--block", block), ("--diagonals", self.diagonals.is_some())],
            kind,
        )
    }
}

/// Says why there is no solution, if that shows without a search.
pub fn tell_contradiction(subject: &Subject) {
    if let Some(contradiction) = subject.contradiction() {
        tell(format_args!("no solution: {contradiction}"));
    }
}

fn each_cell(
    option: &str,
    cells: &[Cell],
    add: impl FnMut(Cell) -> Result<(), queenside::Error>,
) -> Result<(), Failure> {
    cells
        .iter()
        .copied()
        .try_for_each(add)
        .map_err(|error| Failure::error(format_args!("{option}: {error}")))
}

/// A file, or standard input for `-`, with its name for messages.
pub fn open(path: &Path) -> Result<(String, Box<dyn Read>), Failure> {
    if path.as_os_str() == "-" {
        return Ok(("standard input".to_owned(), Box::new(io::stdin())));
    }
    let name = path.display().to_string();
    let file = File::open(path).map_err(|error| Failure::error(format_args!("{name}: {error}")))?;
    Ok((name, Box::new(file)))
}

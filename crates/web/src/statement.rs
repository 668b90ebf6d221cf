//! A problem as the page's forms state it.

use std::fmt::Display;
use std::num::NonZeroUsize;

use queenside::formats::{ProblemFormat, ProblemReader, ReadError};
use queenside::{Cell, Cube, CubeQueens, Diagonals, Options, Question, Rules, Turn};
use serde::Deserialize;

use crate::failure::{Failure, field};

/// The fields have the names and the meanings of the command's options.
#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Statement {
    /// The size of an empty board or cube. Without it, the problem is the text.
    pub size: Option<usize>,
    pub cube: bool,
    pub text: String,
    from: Option<String>,
    puzzle: Option<NonZeroUsize>,
    prefix: Option<usize>,
    stars: Option<NonZeroUsize>,
    colours: Option<usize>,
    place: Vec<[usize; 2]>,
    block: Vec<[usize; 2]>,
    diagonals: Option<String>,
    queens: Option<usize>,
    torus: bool,
    symmetric: Option<String>,
    pub unique: bool,
}

/// What a statement holds.
pub struct Stated {
    /// One problem, or the puzzles of a collection.
    pub questions: Vec<Question>,
    /// What the author of its text may not have meant.
    pub warnings: Vec<String>,
}

impl Stated {
    /// The problem, for a request that takes no collection.
    pub fn only(&self) -> Result<&Question, ReadError> {
        match &self.questions[..] {
            [question] => Ok(question),
            all => Err(ReadError::Collection { puzzles: all.len() }),
        }
    }
}

impl Statement {
    pub fn read(&self) -> Result<Stated, Failure> {
        let (questions, warnings) = match self.size {
            Some(size) if self.cube => {
                (vec![Question::Cube(Cube::new(size, CubeQueens::OnePerLayer))], Vec::new())
            }
            Some(size) => (vec![Question::of_shape([size; 2])], Vec::new()),
            None => {
                let reading = self.reader()?.read(self.text.as_bytes())?;
                (reading.questions, reading.warnings)
            }
        };
        let rules = self.rules()?;
        let restricted = questions.into_iter().map(|question| question.restricted(&rules));
        Ok(Stated {
            questions: restricted.collect::<Result<_, _>>()?,
            warnings: warnings.iter().map(|warning| warning.worded(field)).collect(),
        })
    }

    pub fn rules(&self) -> Result<Rules, Failure> {
        Ok(Rules {
            diagonals: self
                .diagonals
                .as_ref()
                .map(|name| one_of(Diagonals::ALL, name))
                .transpose()?,
            queens: self.queens,
            torus: self.torus,
            symmetric: self.symmetric.as_ref().map(|name| one_of(Turn::ALL, name)).transpose()?,
            ..marks(&self.place, &self.block)
        })
    }

    pub fn options(&self) -> Options {
        Options { unique: self.unique, ..crate::options() }
    }

    fn reader(&self) -> Result<ProblemReader, Failure> {
        let mut reader = ProblemReader::default();
        reader.format =
            self.from.as_ref().map(|name| one_of(ProblemFormat::ALL, name)).transpose()?;
        (reader.puzzle, reader.prefix) = (self.puzzle, self.prefix);
        (reader.stars, reader.colours) = (self.stars, self.colours);
        Ok(reader)
    }
}

/// The rules that give these queens and block these cells, each as a row and a column.
pub fn marks(queens: &[[usize; 2]], crosses: &[[usize; 2]]) -> Rules {
    let cells = |pairs: &[[usize; 2]]| pairs.iter().map(|at| Cell::new(at[0], at[1])).collect();
    Rules { place: cells(queens), block: cells(crosses), ..Rules::default() }
}

/// The choice that prints as `name`.
pub fn one_of<T: Copy + Display>(choices: &[T], name: &str) -> Result<T, Failure> {
    let found = choices.iter().find(|choice| choice.to_string() == name);
    found.copied().ok_or_else(|| Failure::NoSuchChoice(name.to_owned()))
}

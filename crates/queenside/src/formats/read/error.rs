//! Why input could not be read.

use std::{fmt, io};

use itertools::Itertools;
use queenside_cover::text::{Quoted, printable};

use super::format::ProblemFormat;
use crate::setting::Spelling;
use crate::{Error, Setting};

/// The most text that a reader holds at once.
pub(super) const MAX_FILE_BYTES: u64 = 256 << 20;

/// Why no problem or no solution could be read from an input.
#[derive(Debug)]
#[non_exhaustive]
pub enum ReadError {
    /// Reading failed.
    Io(io::Error),
    /// A line does not fit the format, or passes a limit.
    Syntax {
        /// Counted from 1.
        line: u64,
        /// What was found, and what was expected.
        message: String,
    },
    /// The input as a whole is wrong, for this reason.
    Content(String),
    /// No format was chosen, and the one that the text resembles most finds a mistake in it.
    Mistake {
        /// The format that the text resembles.
        format: ProblemFormat,
        /// The mistake.
        cause: Box<ReadError>,
    },
    /// The text has the shape of two formats, so the user must choose.
    Ambiguous([ProblemFormat; 2]),
    /// The sides of a drawn board differ by one, so it has most likely lost or gained a line.
    NearlySquare {
        /// The number of its rows.
        height: usize,
        /// The number of its columns.
        width: usize,
    },
    /// The text is in no format, and resembles none.
    Unrecognised {
        /// What the text looks like, if it is something else that is known.
        resembles: Option<&'static str>,
    },
    /// One problem is needed, but the file is a collection.
    Collection {
        /// The number of its puzzles.
        puzzles: usize,
    },
    /// A puzzle is asked for by a number that is past the end of the file.
    NoSuchPuzzle {
        /// The number that is asked for, from 1.
        wanted: usize,
        /// The number of puzzles in the file.
        puzzles: usize,
    },
    /// The first title of a collection states a number of stars, which may or may not hold for all.
    UnstatedStars {
        /// The first line of a puzzle whose title states none.
        line: usize,
    },
    /// A setting of the reader has no meaning for the problem that it found.
    Setting(Box<Error>),
}

impl ReadError {
    /// The message, with each setting as `spell` writes it.
    pub fn worded(&self, spell: Spelling) -> String {
        let choice = |format: ProblemFormat| spell(Setting::Format, Some(format.name()));
        let (from, puzzle) = (spell(Setting::Format, None), spell(Setting::Puzzle, None));
        match self {
            ReadError::Io(error) => error.to_string(),
            ReadError::Syntax { line, message } => format!("line {line}: {message}"),
            ReadError::Content(message) => message.clone(),
            ReadError::Mistake { format, cause } => {
                format!("{cause} (read as {format}; {from} chooses another format)")
            }
            ReadError::Ambiguous([one, other]) => format!(
                "this can be read both as {one} and as {other}: choose with {} or {}",
                choice(*one),
                choice(*other)
            ),
            ReadError::NearlySquare { height, width } => format!(
                "this board is {height} high and {width} wide, so it may be a square with a line \
                 too few or too many; {} reads it as a rectangle",
                choice(ProblemFormat::Grid)
            ),
            ReadError::Unrecognised { resembles: Some(what) } => {
                format!(
                    "this looks like {what}; {from} names the format if it is a problem after all"
                )
            }
            ReadError::Unrecognised { resembles: None } => format!(
                "this looks like no problem that is known; {from} names one of {}",
                ProblemFormat::ALL.iter().join(", ")
            ),
            ReadError::Collection { puzzles } => format!(
                "this is a collection of {puzzles} puzzles, and only one is taken here: choose it \
                 with {puzzle}, from 1 to {puzzles}"
            ),
            ReadError::NoSuchPuzzle { wanted, puzzles } => {
                format!("{puzzle} asks for puzzle {wanted}, but the last is puzzle {puzzles}")
            }
            ReadError::UnstatedStars { line } => format!(
                "line {line}: only the titles of earlier puzzles give their stars: state them in \
                 each title, or for all puzzles with {}",
                spell(Setting::Stars, None)
            ),
            ReadError::Setting(error) => error.worded(spell),
        }
    }

    /// Says of a mistake in the text that it was found by reading in a format that was only guessed.
    pub(super) fn in_guessed(self, format: ProblemFormat) -> Self {
        match self {
            ReadError::Syntax { .. } | ReadError::Content(_) => {
                ReadError::Mistake { format, cause: Box::new(self) }
            }
            other => other,
        }
    }

    pub(super) fn at(line: usize, message: impl ToString) -> Self {
        ReadError::Syntax { line: line as u64, message: message.to_string() }
    }

    pub(super) fn unexpected(line: usize, found: &str, expected: impl fmt::Display) -> Self {
        Self::at(line, format_args!("found {}, expected {expected}", Quoted(found)))
    }

    /// Rewords a JSON parser's message, which ends in its place and may quote any text at length.
    pub(super) fn of_json(message: &str, line: usize, column: usize) -> Self {
        let message = message.rsplit_once(" at line ").map_or(message, |(message, _)| message);
        let short: String = message.chars().take(300).collect();
        Self::at(line.max(1), format_args!("JSON, at character {column}: {}", printable(&short)))
    }

    pub(super) fn too_long() -> Self {
        let mebibytes = MAX_FILE_BYTES >> 20;
        ReadError::Content(format!("the text is longer than the limit of {mebibytes} MiB"))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Setting::plain))
    }
}

impl std::error::Error for ReadError {}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        ReadError::Io(error)
    }
}

impl From<Error> for ReadError {
    fn from(error: Error) -> Self {
        ReadError::Setting(Box::new(error))
    }
}

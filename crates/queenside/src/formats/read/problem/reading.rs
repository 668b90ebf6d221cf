//! What a file holds: one problem, or a collection of puzzles.

use std::num::NonZeroUsize;

use crate::Question;
use crate::formats::read::error::ReadError;
use crate::formats::read::note::Note;

/// The most Sudokus in a collection. A file of the greatest length has about 3 million of side 9.
const MAX_SUDOKUS: usize = 4_000_000;

/// The most puzzles of any other kind, each of which takes several times the memory of a Sudoku.
const MAX_OTHER_PUZZLES: usize = 500_000;

/// More warnings than this about a collection are only counted.
const MAX_WARNINGS: usize = 8;

/// What a [`ProblemReader`](super::ProblemReader) has found.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Reading {
    /// The file's one problem, or the puzzles of a collection in their order. It is never empty.
    pub questions: Vec<Question>,
    /// What the file's author may not have meant, such as an item that no option covers.
    pub warnings: Vec<Note>,
}

impl Reading {
    /// The problem of a file that has just one.
    ///
    /// # Errors
    ///
    /// [`ReadError::Collection`] if it has several.
    pub fn only(self) -> Result<Question, ReadError> {
        match <[Question; 1]>::try_from(self.questions) {
            Ok([question]) => Ok(question),
            Err(all) => Err(ReadError::Collection { puzzles: all.len() }),
        }
    }
}

/// Takes the puzzles as a format's reader finds them, and keeps those that are wanted.
#[derive(Default)]
pub(super) struct Collector {
    /// The number of the only puzzle to keep, from 1. The default is to keep all.
    wanted: Option<NonZeroUsize>,
    found: usize,
    questions: Vec<Question>,
    warnings: Vec<Warning>,
    warnings_left_out: usize,
}

struct Warning {
    /// The number of the puzzle that it is about, unless it is about the whole file.
    puzzle: Option<usize>,
    note: Note,
}

impl Collector {
    pub fn new(wanted: Option<NonZeroUsize>) -> Self {
        Self { wanted, ..Self::default() }
    }

    /// Forgets all that has been found, so that a reader can start again.
    pub fn clear(&mut self) {
        *self = Self::new(self.wanted);
    }

    /// Adds a problem, with the warnings about it.
    pub fn add(&mut self, question: Question, warnings: Vec<Note>) -> Result<(), ReadError> {
        let is_sudoku = matches!(question, Question::Sudoku(_));
        let limit = if is_sudoku { MAX_SUDOKUS } else { MAX_OTHER_PUZZLES };
        self.found += 1;
        if self.found > limit {
            let message = format!("the collection has more puzzles than the limit of {limit}");
            return Err(ReadError::Content(message));
        }
        if self.wanted.is_some_and(|wanted| wanted.get() != self.found) {
            return Ok(());
        }
        self.questions.push(question);
        for note in warnings {
            if self.warnings.len() < MAX_WARNINGS {
                self.warnings.push(Warning { puzzle: Some(self.found), note });
            } else {
                self.warnings_left_out += 1;
            }
        }
        Ok(())
    }

    /// Adds a warning about the whole file.
    pub fn warn(&mut self, note: Note) {
        self.warnings.push(Warning { puzzle: None, note });
    }

    pub fn finish(self) -> Result<Reading, ReadError> {
        let Self { wanted, found, questions, warnings, warnings_left_out } = self;
        match wanted.map(NonZeroUsize::get) {
            _ if found == 0 => return Err(ReadError::Content("found no puzzle".to_owned())),
            Some(wanted) if wanted > found => {
                return Err(ReadError::NoSuchPuzzle { wanted, puzzles: found });
            }
            _ => {}
        }
        let numbered = |Warning { puzzle, note }| match puzzle.filter(|_| found > 1) {
            Some(puzzle) => Note { text: format!("puzzle {puzzle}: {}", note.text), ..note },
            None => note,
        };
        let rest = (warnings_left_out > 0)
            .then(|| Note::new(format_args!("further warnings left out: {warnings_left_out}")));
        Ok(Reading {
            questions,
            warnings: warnings.into_iter().map(numbered).chain(rest).collect(),
        })
    }
}

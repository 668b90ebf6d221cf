//! Judges the log of somebody's own search.
//!
//! [`judge`] finds the first wrong step. [`diagnosis`] then replays the log with each of the usual
//! [`bugs`], and [`causes`] puts the one that fits into words. No search of ours is used.

mod bugs;
mod causes;
mod diagnosis;
mod judge;
mod lines;
mod misstep;
mod playback;

use std::fmt;
use std::io::Read;

use judge::{Finding, Judge, Wrong};
pub use misstep::Misstep;
use playback::Playback;

use super::scheme::{Scheme, Subject};
use super::verdict::Failure;
use crate::answer::counted;
use crate::formats::{End, Entry, Note, ReadError, Space, read_log};
use crate::trace::{Template, Trace};
use crate::{Cube, CubeQueens, Error, Method, Question, Setting};

/// The verdict on the log of a search: each partial board that it entered, in any usual form. It
/// prints as `17 boards with 2 solutions`.
///
/// ```
/// use queenside::Question;
/// use queenside::marking::{Scheme, Subject};
///
/// let scheme = Scheme::new(Subject::Question(Question::of_shape([4, 4])));
/// let misstep = scheme.review(&mut "[]\n[0]\n[0, 1]\n".as_bytes())?.misstep.unwrap();
/// assert_eq!((misstep.fault, misstep.line, misstep.cell), ("attacked", 3, Some(vec![1, 1])));
/// # Ok::<(), queenside::marking::Failure>(())
/// ```
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Review {
    /// The first wrong step. Without one, the search is sound and complete.
    pub misstep: Option<Misstep>,
    /// How many boards the log has before any wrong step.
    pub boards: u64,
    /// How many of those are solutions.
    pub solutions: u64,
    /// How any unusual form was read, and whether the search relies on the mirror.
    pub notes: Vec<Note>,
    space: Space,
    /// The boards before the wrong step, and that step.
    entries: Vec<Entry>,
    finding: Option<Finding>,
}

impl Scheme {
    /// Reads and judges the log of a search that fills an empty board row by row, or a cube layer by
    /// layer. Only the scheme's subject and its origin count.
    ///
    /// # Errors
    ///
    /// It fails if the subject is of another kind, too large or of no stated size, or if the log cannot be read as far
    /// as a wrong step or its end.
    pub fn review(&self, log: &mut dyn Read) -> Result<Review, Failure> {
        let space = space_of(&self.subject)?;
        let mut log = read_log(log, space, self.origin);
        let mut judge = Judge::new(space, &log);
        let (mut finding, mut misstep) = (judge.run().err(), None);
        let Judge { solutions, is_halved, .. } = judge;
        if let Some(finding) = &mut finding {
            let diagnosis = diagnosis::diagnose(space, &log, finding, judge.order);
            // A search that a bug has brought to its end was not stopped.
            if let Wrong::Unfinished { next, is_at_first_solution: false } = finding.wrong
                && diagnosis.as_ref().is_some_and(|diagnosis| diagnosis.explains_end)
            {
                *finding = judge.as_skipped(next);
            }
            let cause = causes::cause(space, &log, finding, diagnosis.as_ref());
            misstep = Some(Misstep::new(space, finding, cause));
            log.entries.truncate(finding.entries);
        } else {
            refuse_early_end(log.end, space)?;
        }
        let level = space.level_name();
        log.notes.extend(match finding.as_ref().map(|finding| finding.wrong) {
            None if is_halved => Some(Note::new(format_args!(
                "the search tries only half of the first {level}, which is right if it also counts \
                 the mirror image of each solution"
            ))),
            Some(Wrong::Unfinished { is_at_first_solution: true, .. }) if is_halved => {
                Some(Note::new(format_args!(
                    "a search of half of the first {level}, for the mirror, would end at the same \
                     board; a larger size tells the two apart"
                )))
            }
            Some(Wrong::Unfinished { is_at_first_solution: true, .. })
                if log.entries.len() <= space.size + 1 =>
            {
                Some(Note::new(
                    "the search has not had to go back, so this size does not test its undo",
                ))
            }
            _ => None,
        });
        let (entries, notes) = (log.entries, log.notes);
        Ok(Review {
            misstep,
            boards: entries.len() as u64,
            solutions,
            notes,
            space,
            entries,
            finding,
        })
    }
}

impl Review {
    /// The search as events, with at most the last `boards` of its [boards](Self::boards) and those
    /// that lead to them. Each check of the trace is a line of the log. Any wrong step is the last
    /// event: a pruned choice if it has a cell, and otherwise a dead end.
    pub fn trace(&self, boards: usize) -> Trace<'_> {
        let reason = self.misstep.as_ref().map(|misstep| &*misstep.reason);
        let playback =
            Playback::new(self.space, &self.entries, boards, self.finding.as_ref().zip(reason));
        let level = self.space.level_name();
        let template = Template::new(
            format_args!("a cell of the next {level}"),
            "no queen attacks that cell",
            format_args!("every {level} has a queen"),
        );
        Trace::new(playback, Method::Backtrack, template)
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} with {}", counted(self.boards, "board"), counted(self.solutions, "solution"))
    }
}

fn space_of(subject: &Subject) -> Result<Space, Error> {
    let refusal = |subject| Error::NoMeaning { setting: Setting::Steps, subject };
    let question = match *subject {
        Subject::Question(ref question) => question.clone(),
        Subject::Cubes { size: Some(size), ref rules } => {
            Question::Cube(Cube::new(size, CubeQueens::OnePerLayer)).restricted(rules)?
        }
        _ => return Err(refusal("a board of unknown size")),
    };
    match &question {
        Question::Board(problem) if problem.is_plain() => {
            Error::check_size(problem.size(), Space::MAX_CELLS)?;
            Ok(Space { size: problem.size(), is_cube: false })
        }
        Question::Board(_) => {
            Err(refusal("a board with given queens, blocked cells or other rules"))
        }
        Question::Cube(cube) => {
            let (size, limit) = (cube.size(), Space::MAX_CELLS.isqrt());
            if cube.queens() != CubeQueens::OnePerLayer {
                Err(refusal("a cube without a queen in each layer"))
            } else if cube.given().chain(cube.blocked()).next().is_some() {
                Err(refusal("a cube with given queens or blocked cells"))
            } else if size > limit {
                Err(Error::CubeTooLarge { size, task: "judge a search of", limit })
            } else {
                Ok(Space { size, is_cube: true })
            }
        }
        _ => Err(refusal(question.name())),
    }
}

/// Fails for a log that has no wrong step as far as it can be followed, unless that is all of it.
fn refuse_early_end(end: End, space: Space) -> Result<(), Failure> {
    match end {
        End::Whole | End::Crowded(_) => Ok(()),
        End::Broken(error) => Err(Failure::Unreadable(error)),
        End::CountsFromOne(line) => Err(Failure::CountedFromOne { line }),
        End::Leap { line, .. } => Err(Failure::Unreadable(ReadError::Syntax {
            line: line.into(),
            message: format!(
                "this {} has several new queens at once, but a log needs every partial {0}: print \
                 it first thing in the recursive function",
                space.name()
            ),
        })),
    }
}

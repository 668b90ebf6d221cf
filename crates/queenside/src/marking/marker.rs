//! Checks the solutions of one input in turn.

use std::io::Read;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;

use super::census::Census;
use super::scheme::{Scheme, Subject};
use super::tally::Tally;
use super::verdict::{Checked, Failure, Verdict};
use crate::formats::{Claim, Format, Note, Printer, ReadError, Stop, read_claims, read_text};
use crate::{Attempt, Cube, CubeQueens, Error, Fault, Layout, Question, Setting, Solution};

/// A tally waits this long for the number of all solutions. A list of three boards of size 30 is
/// quickly found to lack one, but nobody knows how many.
const TIME_TO_COUNT: Duration = Duration::from_secs(3);

/// An input that is only a count is shorter than this, in any encoding.
const COUNT_BYTES: usize = 128;

/// Marks the solutions of one input. It shares no logic with the searches, except that it lists
/// a problem's solutions to find one that is missing.
///
/// ```
/// use queenside::marking::{Marker, Scheme, Subject};
///
/// let scheme = Scheme::new(Subject::any_board());
/// let verdict = Marker::new(&scheme)?.mark("1 3 0 2\n0 1 2 3".as_bytes());
/// assert!(verdict.outcome.unwrap_err().to_string().starts_with("solution 2 (line 2) is wrong"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Marker<'a> {
    scheme: &'a Scheme,
    checked: Checked,
    /// The size of the latest solution, and the problem that a solution of that size must solve.
    question: Option<(usize, Arc<Question>)>,
    /// The solutions so far for each size of board, the smallest first. They are kept only if all are wanted.
    censuses: Vec<(usize, Census)>,
    /// Where all are wanted, marking goes on after a fault. These are the first, and how many there are.
    first_fault: Option<Failure>,
    tally: Tally,
    /// Whether some of the input could not be judged, so that the tally would be too low.
    is_cut_short: bool,
}

impl<'a> Marker<'a> {
    /// A marker that has seen no solution.
    ///
    /// # Errors
    ///
    /// It fails with [`Error::NoMeaning`] if the scheme has a setting that its problem has no use for.
    pub fn new(scheme: &'a Scheme) -> Result<Self, Error> {
        let question = match &scheme.subject {
            Subject::Cubes { size: None, rules } if scheme.unique && rules.queens.is_some() => {
                return Err(Error::NoCubeSize);
            }
            Subject::Boards(_) => None,
            _ => Some(scheme.question(0)?),
        };
        if let Some(question) = &question {
            question.refuse_foreign(scheme.unique.then_some(Setting::Unique).into_iter())?;
            let has_origin = !matches!(question.layout(), Layout::Cover(_) | Layout::Sudoku(_));
            if scheme.origin.is_some() && !has_origin {
                return Err(Error::NoMeaning {
                    setting: Setting::Origin,
                    subject: question.name(),
                });
            }
        }
        let question = question.map(|question| (0, Arc::new(question)));
        let (checked, censuses, tally) = Default::default();
        Ok(Self {
            scheme,
            checked,
            question,
            censuses,
            first_fault: None,
            tally,
            is_cut_short: false,
        })
    }

    /// Reads an input and gives the verdict on it. It stops at the first wrong solution, unless all
    /// solutions are wanted.
    pub fn mark(mut self, input: impl Read) -> Verdict {
        let Verdict { outcome, notes, .. } = self.read(input);
        let outcome = outcome.and_then(|_| self.finish());
        Verdict { tally: self.tally(&outcome), outcome, notes }
    }

    /// Checks the solutions of an input, after any that were added before. The verdict is on those
    /// so far. Where all solutions are wanted, it leaves their faults to [`finish`](Self::finish).
    pub fn read(&mut self, mut input: impl Read) -> Verdict {
        self.read_any(&mut input)
    }

    fn read_any(&mut self, input: &mut dyn Read) -> Verdict {
        let mut start = Vec::new();
        if let Err(error) = input.take(COUNT_BYTES as u64).read_to_end(&mut start) {
            let outcome = Err(Failure::Unreadable(ReadError::Io(error)));
            return Verdict { outcome, notes: Vec::new(), tally: None };
        }
        let (is_first_input, mut input) = (self.checked.solutions == 0, start.chain(input));
        let (model, mut outcome) = (self.model(), Ok(()));
        let context = self.scheme.context(model.as_deref().map(Question::layout));
        let mut ending = read_claims(&mut input, context, &mut |claim| {
            let Claim { attempt, line } = claim;
            outcome = self.take(attempt, Some(line as u64));
            if outcome.is_ok() { Ok(()) } else { Err(Stop::Visitor) }
        });
        // A solution with nothing in it is written as an empty line, or as no text at all.
        if ending.was_blank
            && self.checked.solutions == 0
            && let Some(attempt) = self.scheme.empty_solution()
        {
            outcome = self.add(attempt);
        }
        if let Some(Stop::Error(error)) = ending.stop {
            outcome = Err(Failure::Unreadable(error));
        }
        // The first fault in an input is the one to report, whatever stops the marking later.
        if let Err(failure) = &mut outcome
            && let Some(first) = self.first_fault.take()
        {
            ending.notes.push(Note::new(format_args!("there is no tally: {failure}")));
            (*failure, self.is_cut_short) = (first, true);
        }
        let is_of_queens = model.is_none_or(|question| {
            !matches!(question.layout(), Layout::Cover(_) | Layout::Graph(_) | Layout::Sudoku(_))
        });
        if let Some(failure) = outcome.as_mut().err().or(self.first_fault.as_mut())
            && let Some(count) = lone_count(&start).filter(|_| is_first_input && is_of_queens)
        {
            if may_be_columns(&count.to_string()) {
                ending.notes.push(Note::new(Failure::Count(count)));
            } else {
                *failure = Failure::Count(count);
                ending.notes.clear();
            }
        }
        Verdict {
            outcome: outcome.map(|()| self.checked.clone()),
            notes: ending.notes,
            tally: None,
        }
    }

    /// The solution of an input that has this number, from 1, as it is read and before any check.
    /// A front end can draw it beside the verdict.
    pub fn attempt(&self, mut input: impl Read, number: u64) -> Option<Attempt> {
        let (model, mut seen, mut wanted) = (self.model(), 0, None);
        let context = self.scheme.context(model.as_deref().map(Question::layout));
        read_claims(&mut input, context, &mut |claim| {
            seen += 1;
            if seen < number {
                return Ok(());
            }
            wanted = claim.attempt.ok();
            Err(Stop::Visitor)
        });
        wanted
    }

    /// The problem on whose layout solutions are read. Boards of any size need none.
    fn model(&self) -> Option<Arc<Question>> {
        match (&self.question, &self.scheme.subject) {
            (Some((_, question)), _) if self.scheme.is_fixed() => Some(question.clone()),
            (_, Subject::Cubes { .. }) => {
                Some(Arc::new(Question::Cube(Cube::new(0, CubeQueens::Most))))
            }
            _ => None,
        }
    }

    /// Checks one more solution.
    ///
    /// # Errors
    ///
    /// It fails if the solution cannot be judged. A wrong one fails here too, unless all solutions are
    /// wanted: then [`finish`](Self::finish) reports it.
    pub fn add(&mut self, attempt: Attempt) -> Result<(), Failure> {
        self.take(Ok(attempt), None)
    }

    /// Ends the input.
    ///
    /// # Errors
    ///
    /// It fails if there was no solution or, where all are wanted, one is wrong, repeated or missing.
    pub fn finish(&mut self) -> Result<Checked, Failure> {
        if let Some(fault) = self.first_fault.take() {
            return Err(fault);
        }
        if self.checked.solutions == 0 {
            // An empty input is right only as the whole list of a problem that has no solution.
            if !(self.scheme.wants_all && self.scheme.is_fixed()) {
                return Err(Failure::Empty);
            }
            self.censuses = vec![(0, Census::new(&self.scheme.question(0)?, self.scheme.unique)?)];
        }
        for &(size, ref census) in &self.censuses {
            let question = self.question_of_census(size)?;
            if let Some(missing) = census.first_missing(&question, &self.scheme.control)? {
                return Err(Failure::Missing(in_columns(&question, &missing)));
            }
        }
        Ok(self.checked.clone())
    }

    /// The marks for an input that has this `outcome`, if all solutions are wanted and it was judged.
    pub fn tally(&self, outcome: &Result<Checked, Failure>) -> Option<Tally> {
        let is_judged = outcome.as_ref().err().is_none_or(Failure::is_judgement);
        if !self.scheme.wants_all || !is_judged || self.is_cut_short {
            return None;
        }
        let right = self.censuses.iter().map(|(_, census)| census.count_seen()).sum();
        let control = self.scheme.control.with_time_limit(TIME_TO_COUNT);
        let count_all = |&(size, ref census): &(usize, Census)| {
            census.count_all(&self.question_of_census(size).ok()?, &control)
        };
        let expected = match &self.question {
            _ if outcome.is_ok() => Some(right),
            _ if !self.censuses.is_empty() => self.censuses.iter().map(count_all).sum(),
            // With no right solution, only the wrong ones can show the size, and a count shows none.
            _ if matches!(outcome, Err(Failure::Count(_))) && !self.scheme.is_fixed() => {
                return None;
            }
            Some((_, question)) => {
                Census::new(question, self.scheme.unique).ok()?.count_all(question, &control)
            }
            None => return None,
        };
        Some(Tally { right, expected, ..self.tally })
    }

    fn question_of_census(&self, size: usize) -> Result<Question, Error> {
        let largest = self.checked.sizes.as_ref().map_or(0, |sizes| *sizes.end());
        let is_cube = matches!(self.scheme.subject, Subject::Cubes { .. });
        self.scheme.question(if is_cube { largest } else { size })
    }

    /// Checks one solution. Where all are wanted, a fault is counted and marking goes on.
    fn take(&mut self, attempt: Result<Attempt, Fault>, line: Option<u64>) -> Result<(), Failure> {
        let Err(failure) = self.check(attempt, line) else { return Ok(()) };
        match failure {
            Failure::Wrong { .. } if self.scheme.wants_all => self.tally.wrong += 1,
            Failure::Repeated { .. } => self.tally.repeated += 1,
            _ => return Err(failure),
        }
        self.first_fault.get_or_insert(failure);
        Ok(())
    }

    /// Checks and counts one solution. `attempt` is a fault already if the reader could not match it with the problem.
    fn check(&mut self, attempt: Result<Attempt, Fault>, line: Option<u64>) -> Result<(), Failure> {
        self.checked.solutions += 1;
        let number = self.checked.solutions;
        let wrong = |fault, looks_counted_from_one| Failure::Wrong {
            number,
            line,
            fault,
            looks_counted_from_one,
        };
        let attempt = attempt.map_err(|fault| wrong(fault, false))?;
        let (own_size, looks_counted_from_one) = match &attempt {
            Attempt::Board(board) => {
                (board.size(), self.scheme.origin.is_none() && board.looks_counted_from_one())
            }
            Attempt::Cube(cube) => (cube.size(), false),
            Attempt::Numbers(numbers) => {
                let is_graph = matches!(self.scheme.subject, Subject::Question(Question::Graph(_)));
                (0, is_graph && self.scheme.origin.is_none() && !numbers.contains(&0))
            }
            Attempt::Options(_) => (0, false),
        };
        if !self.scheme.is_fixed()
            && self.question.as_ref().is_none_or(|(size, _)| *size != own_size)
        {
            let question = self.scheme.question(own_size);
            // A board that is wrong in itself says so, even if the rules do not fit its size.
            if let (Err(_), Attempt::Board(board), None) =
                (&question, &attempt, self.scheme.stated_queens())
            {
                board
                    .clone()
                    .check()
                    .map_err(|fault| wrong(fault.into(), looks_counted_from_one))?;
            }
            self.question = Some((own_size, Arc::new(question?)));
        }
        let (_, question) = self.question.as_ref().expect("it was just set");
        let solution =
            question.check(attempt).map_err(|fault| wrong(fault, looks_counted_from_one))?;

        let is_square = question.layout().shape().is_none_or(|[height, width]| height == width);
        if let Some(size) = question.layout().size().filter(|_| is_square) {
            widen(&mut self.checked.sizes, size);
        }
        if let Solution::Cube(cube) = &solution {
            widen(&mut self.checked.queens, cube.queens().len());
        }
        if !self.scheme.wants_all {
            return Ok(());
        }
        // Triples do not show their cube's size, so all cubes are taken to be of the largest.
        let group = if matches!(solution, Solution::Cube(_)) { 0 } else { own_size };
        let place = self.censuses.partition_point(|&(size, _)| size < group);
        if self.censuses.get(place).is_none_or(|&(size, _)| size != group) {
            self.censuses.insert(place, (group, Census::new(question, self.scheme.unique)?));
        }
        let (_, census) = &mut self.censuses[place];
        if census.is_full() {
            return Err(Failure::TooMany);
        }
        match census.add(&solution, number) {
            Some(first) => Err(Failure::Repeated { number, line, first }),
            None => Ok(()),
        }
    }
}

impl std::fmt::Debug for Marker<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Marker").field("checked", &self.checked).finish_non_exhaustive()
    }
}

/// The number that is the whole of an input, unless its digits are surely the columns of a board.
fn lone_count(start: &[u8]) -> Option<u128> {
    let text = read_text(start).ok().filter(|_| start.len() < COUNT_BYTES)?;
    let digits = text.trim();
    let count = digits.parse().ok().filter(|count: &u128| count.to_string() == digits)?;
    (!may_be_columns(digits) || !digits.bytes().all_unique()).then_some(count)
}

/// Whether each digit could be a column, counted from 0 or from 1, as in the count 14200.
fn may_be_columns(digits: &str) -> bool {
    (4..=10).contains(&digits.len())
        && digits.bytes().all(|digit| usize::from(digit - b'0') <= digits.len())
}

fn widen(range: &mut Option<RangeInclusive<usize>>, number: usize) {
    let (least, most) = range.take().map_or((number, number), RangeInclusive::into_inner);
    *range = Some(least.min(number)..=most.max(number));
}

fn in_columns(question: &Question, solution: &Solution) -> String {
    let mut text = Vec::new();
    Printer::new(question.layout(), Some(Format::Columns))
        .and_then(|printer| printer.one(&mut text, solution))
        .expect("columns have no limit, and memory takes any text");
    String::from_utf8(text).expect("columns are ASCII").trim_end().to_owned()
}

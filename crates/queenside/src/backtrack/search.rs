//! The search itself. It keeps its own stack, so it can pause at a solution and go to any depth.

use queenside_search::Control;

use super::observer::Observer;
use super::{Puzzle, Step};
use crate::error::Error;

/// How many times the search goes deeper between checks of the [`Control`].
const POLL_EVERY: u32 = 4096;

/// A depth-first search of a [`Puzzle`].
///
/// ```
/// use queenside::Problem;
/// use queenside::backtrack::{Step, Search, queens::Sets};
///
/// let mut pruned = 0;
/// let solutions = Search::new(Sets::new(&Problem::new(4))?)
///     .observe(|step, _| pruned += u32::from(matches!(step, Step::Pruned(_))))
///     .count()?;
/// assert_eq!((solutions, pruned), (2, 44));
/// # Ok::<(), queenside::Error>(())
/// ```
#[must_use]
pub struct Search<P: Puzzle, O = ()> {
    puzzle: P,
    observer: O,
    control: Control,
}

impl<P: Puzzle> Search<P> {
    /// A search that starts from this state.
    pub fn new(puzzle: P) -> Self {
        Self { puzzle, observer: (), control: Control::new() }
    }

    /// Calls `observer` after each step, with the state that the step leaves. A search without
    /// an observer pays nothing for this.
    pub fn observe<O: FnMut(Step<P::Choice>, &P)>(self, observer: O) -> Search<P, O> {
        Search { puzzle: self.puzzle, observer, control: self.control }
    }
}

impl<P: Puzzle, O: Observer<P>> Search<P, O> {
    /// Stops soon after `control` is cancelled, and reports progress to it. Progress is the share
    /// of the tree already searched, as if all choices at one step led to equal subtrees.
    pub fn control(self, control: Control) -> Self {
        Self { control, ..self }
    }

    /// The first solution, if there is one.
    ///
    /// # Errors
    ///
    /// [`Error::Cancelled`].
    pub fn first(self) -> Result<Option<P::Solution>, Error> {
        let mut all = self.all();
        let first = all.next();
        if all.was_cancelled() { Err(Error::Cancelled) } else { Ok(first) }
    }

    /// The number of solutions. It builds none of them.
    ///
    /// # Errors
    ///
    /// [`Error::Cancelled`].
    pub fn count(self) -> Result<u128, Error> {
        let mut all = self.all();
        let mut count = 0;
        while all.advance() {
            count += 1;
        }
        if all.was_cancelled() { Err(Error::Cancelled) } else { Ok(count) }
    }

    /// Every solution, each found when it is asked for. Cancelling ends the iterator early, so ask
    /// [`All::was_cancelled`] before treating the list as complete.
    pub fn all(self) -> All<P, O> {
        All { search: self, path: Vec::new(), state: State::Fresh, until_poll: 1 }
    }
}

/// The solutions of a [`Search`], in the order of their choices.
#[must_use]
pub struct All<P: Puzzle, O = ()> {
    search: Search<P, O>,
    /// The choices that lead from the start to the puzzle's present state.
    path: Vec<Frame<P>>,
    state: State,
    /// How many more times the search goes deeper before it checks the [`Control`].
    until_poll: u32,
}

/// A choice that passed its check, and what is left to try in its place.
struct Frame<P: Puzzle> {
    choice: P::Choice,
    /// How many choices were tried in this place before, which tells the progress.
    tried_before: u32,
    others: P::Choices,
}

/// Where the search stopped last, and so where it resumes.
#[derive(Clone, Copy, PartialEq)]
enum State {
    Fresh,
    AtSolution,
    Exhausted,
    Cancelled,
}

impl<P: Puzzle, O: Observer<P>> All<P, O> {
    /// Whether the iterator ended early because its [`Control`] was cancelled.
    pub fn was_cancelled(&self) -> bool {
        self.state == State::Cancelled
    }

    /// Reports progress now. The search does so only every few thousand steps, which is too rare
    /// for a caller that works long on each solution.
    pub(crate) fn report_progress(&self) {
        self.search.control.set_progress(share_behind(&self.path));
    }

    /// Moves the puzzle to its next goal, and returns whether there was one. Inlining lets a count
    /// keep the puzzle's state in registers.
    #[inline(always)]
    fn advance(&mut self) -> bool {
        self.state = self.run();
        match self.state {
            State::AtSolution => self.search.observer.see(Step::Solved, &self.search.puzzle),
            State::Exhausted => self.search.control.set_progress(1.0),
            State::Fresh | State::Cancelled => {}
        }
        self.state == State::AtSolution
    }

    /// Resumes the search, and runs until it reaches a goal, is exhausted or is cancelled.
    #[inline(always)]
    fn run(&mut self) -> State {
        let Self { search: Search { puzzle, observer, control }, path, until_poll, .. } = self;
        let first = match self.state {
            State::Fresh if puzzle.is_goal() => return State::AtSolution,
            State::Fresh => Frame::find(puzzle.choices(), 0, puzzle, observer),
            State::AtSolution => path.pop().and_then(|last| last.back_up(path, puzzle, observer)),
            ended => return ended,
        };
        let Some(mut step) = first else { return State::Exhausted };
        loop {
            puzzle.choose(step.choice);
            observer.see(Step::Chosen(step.choice), puzzle);
            if puzzle.is_goal() {
                path.push(step);
                return State::AtSolution;
            }
            // The latest step is pushed only if another follows, so the many dead ends never touch
            // the stack.
            if let Some(deeper) = Frame::find(puzzle.choices(), 0, puzzle, observer) {
                path.push(std::mem::replace(&mut step, deeper));
                *until_poll -= 1;
                if *until_poll == 0 {
                    *until_poll = POLL_EVERY;
                    control.set_progress(share_behind(path));
                    if control.is_cancelled() {
                        return State::Cancelled;
                    }
                }
            } else if let Some(instead) = step.back_up(path, puzzle, observer) {
                step = instead;
            } else {
                return State::Exhausted;
            }
        }
    }
}

impl<P: Puzzle> Frame<P> {
    /// The first of `others` that passes its check.
    #[inline(always)]
    fn find(
        mut others: P::Choices,
        mut tried_before: u32,
        puzzle: &P,
        observer: &mut impl Observer<P>,
    ) -> Option<Self> {
        loop {
            let choice = others.next()?;
            if puzzle.check(choice) {
                return Some(Self { choice, tried_before, others });
            }
            observer.see(Step::Pruned(choice), puzzle);
            tried_before = tried_before.wrapping_add(1);
        }
    }

    /// Takes choices back, this one first, until one has an alternative, and returns that.
    #[inline(always)]
    fn back_up(
        mut self,
        path: &mut Vec<Self>,
        puzzle: &mut P,
        observer: &mut impl Observer<P>,
    ) -> Option<Self> {
        loop {
            puzzle.undo(self.choice);
            observer.see(Step::Undone(self.choice), puzzle);
            match Self::find(self.others, self.tried_before.wrapping_add(1), puzzle, observer) {
                Some(instead) => return Some(instead),
                None => self = path.pop()?,
            }
        }
    }
}

/// The share of the tree that lies before `path`, as if sibling subtrees were equally large.
#[cold]
fn share_behind<P: Puzzle>(path: &[Frame<P>]) -> f64 {
    // Steps below the first 64 hardly change the share.
    path.iter().take(64).rev().fold(0.0, |below, step| {
        let before = f64::from(step.tried_before);
        (before + below) / (before + 1.0 + step.others.size_hint().0 as f64)
    })
}

impl<P: Puzzle, O: Observer<P>> Iterator for All<P, O> {
    type Item = P::Solution;

    fn next(&mut self) -> Option<P::Solution> {
        self.advance().then(|| self.search.puzzle.solution())
    }
}

impl<P: Puzzle, O: Observer<P>> std::iter::FusedIterator for All<P, O> {}

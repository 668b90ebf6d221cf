//! The entry point: counts, finds, lists and estimates.

use std::fmt;
use std::num::NonZeroUsize;
use std::time::Duration;

use queenside_search::{Guesses, Profile, Threads};

use crate::engines::{AnyWalk, on_walk};
use crate::memory::Budget;
use crate::{Control, Error, ExactCover, Finder, Method, Outcome, Shortage, Statistics, shortcuts};

/// A list that has done this much work without finding a solution looks for a [`Shortage`].
const WORK_BEFORE_ARGUMENT: u64 = 10_000_000;

/// Solves an [`ExactCover`]. A solution is the numbers of its options, ascending.
///
/// ```
/// use queenside_cover::{Method, Solver, dlx};
///
/// let problem = dlx::read("a b c\na b\nc\na\nb c")?.problem;
/// let solver = Solver::new().method(Method::Links);
/// assert_eq!(solver.first(&problem)?, Some(vec![0, 1]));
/// assert_eq!(solver.solutions(&problem)?.collect::<Vec<_>>(), [[0, 1], [2, 3]]);
/// assert_eq!(solver.count(&problem)?, 2);
/// assert_eq!(solver.profile(&problem)?.statistics.nodes, 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct Solver {
    method: Option<Method>,
    threads: Threads,
    control: Control,
}

impl Solver {
    /// A solver that picks its method for each problem, and counts on every core.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses the method, which then runs alone. By default other searches and shortcuts run beside
    /// the method that the solver picks.
    pub fn method(self, method: Method) -> Self {
        Self { method: Some(method), ..self }
    }

    /// Counts on this many threads at most. Lists are always made on the caller's thread.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Threads::new(Some(threads)), ..self }
    }

    /// Reports progress to `control`, keeps to its limit on memory, and stops when it is cancelled.
    pub fn control(self, control: Control) -> Self {
        Self { control, ..self }
    }

    /// The method with which this solver begins on `problem`.
    pub fn method_for(&self, problem: &ExactCover) -> Method {
        self.method.unwrap_or_else(|| AnyWalk::best_method(&problem.matrix))
    }

    /// The number of solutions.
    ///
    /// # Errors
    ///
    /// [`Error::Cancelled`], [`Error::Memory`], [`Error::TooManySolutions`], and
    /// [`Error::TooLargeForBits`] if that method was chosen.
    pub fn count(&self, problem: &ExactCover) -> Result<u128, Error> {
        Ok(self.profile(problem)?.statistics.solutions)
    }

    /// Counts the solutions, and the nodes of the search on each level. The levels are empty if a
    /// [shortcut](crate::count_with_shortcuts) has ended the search, which a chosen method rules out.
    ///
    /// # Errors
    ///
    /// This fails wherever [`count`](Self::count) does.
    pub fn profile(&self, problem: &ExactCover) -> Result<Profile, Error> {
        let further = Budget::new(problem.dimensions(), &self.control)?.further_engines();
        let threads =
            self.threads.at_most(further.saturating_add(1).try_into().unwrap_or(usize::MAX));
        let threads = NonZeroUsize::new(threads.get()).unwrap_or(NonZeroUsize::MIN);
        let profile = match self.method {
            Some(_) => {
                on_walk!(self.start(problem)?, walk => walk.count_until(threads, |_| false))?
            }
            None => shortcuts::count(problem, threads, &self.control)?,
        };
        self.control.set_progress(1.0);
        Ok(profile)
    }

    /// Estimates the solutions and the plain search's tree from random probes, for about this long.
    ///
    /// # Errors
    ///
    /// This fails wherever [`count`](Self::count) does.
    pub fn estimate(
        &self,
        problem: &ExactCover,
        time: Duration,
        seed: u64,
    ) -> Result<Guesses, Error> {
        let mut random = oorandom::Rand32::new(seed);
        Ok(
            on_walk!(self.start(problem)?, walk => walk.probe(time, |bound| random.rand_range(0..bound)))?,
        )
    }

    /// Finds the first few solutions. With a `seed` it tries the options in a random order, and the
    /// same seed gives the same solutions on every platform.
    ///
    /// # Errors
    ///
    /// [`Error::Memory`], and [`Error::TooLargeForBits`] if that method was chosen.
    pub fn finder(&self, problem: &ExactCover, seed: Option<u64>) -> Result<Finder, Error> {
        Finder::new(problem, self.method, seed, &self.control)
    }

    /// One solution, or `None` if a complete search finds none.
    ///
    /// # Errors
    ///
    /// This fails wherever [`count`](Self::count) does.
    pub fn first(&self, problem: &ExactCover) -> Result<Option<Vec<usize>>, Error> {
        self.finder(problem, None)?.find()
    }

    /// The solutions, each found when it is asked for, in an order that repeats from run to run.
    ///
    /// # Errors
    ///
    /// [`Error::Memory`], and [`Error::TooLargeForBits`] if that method was chosen.
    pub fn solutions(&self, problem: &ExactCover) -> Result<Solutions, Error> {
        let is_argued = self.method.is_none();
        Ok(Solutions {
            walk: Box::new(self.start(problem)?),
            problem_to_refute: is_argued.then(|| problem.clone()),
            control: self.control.clone(),
            is_refuted: false,
            was_cancelled: false,
        })
    }

    fn start(&self, problem: &ExactCover) -> Result<AnyWalk, Error> {
        Budget::new(problem.dimensions(), &self.control)?;
        AnyWalk::new(self.method_for(problem), problem.matrix.clone(), self.control.clone())
    }
}

/// The iterator that [`Solver::solutions`] returns.
#[derive(Clone)]
#[must_use]
pub struct Solutions {
    walk: Box<AnyWalk>,
    /// The problem, as long as a counting argument may yet end the list.
    problem_to_refute: Option<ExactCover>,
    control: Control,
    is_refuted: bool,
    was_cancelled: bool,
}

impl Solutions {
    /// The effort so far.
    pub fn statistics(&self) -> Statistics {
        on_walk!(&*self.walk, walk => walk.statistics())
    }

    /// Whether the list ended early because its [`Control`] was cancelled. Check this before
    /// treating the list as complete.
    pub fn was_cancelled(&self) -> bool {
        self.was_cancelled
    }
}

impl Iterator for Solutions {
    type Item = Vec<usize>;

    fn next(&mut self) -> Option<Vec<usize>> {
        while !self.is_refuted {
            match self.walk.advance() {
                Ok(Outcome::Found(options)) => {
                    self.problem_to_refute = None;
                    return Some(options);
                }
                Ok(Outcome::Paused) => {
                    let is_due = self.walk.work() > WORK_BEFORE_ARGUMENT;
                    if let Some(problem) = self.problem_to_refute.take_if(|_| is_due) {
                        self.is_refuted = Shortage::of(&problem, &self.control).is_some();
                    }
                }
                ended => {
                    self.was_cancelled |= ended.is_err();
                    break;
                }
            }
        }
        None
    }

    /// Passes over the solutions before it about as quickly as they can be counted on one thread.
    fn nth(&mut self, passed: usize) -> Option<Vec<usize>> {
        on_walk!(&mut *self.walk, walk => walk.pass_over(passed as u128));
        self.next()
    }
}

impl std::iter::FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").field("statistics", &self.statistics()).finish_non_exhaustive()
    }
}

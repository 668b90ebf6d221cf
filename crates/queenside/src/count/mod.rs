//! Counting solutions: the choice of engine, threads, and Burnside's lemma.

mod choice;
pub(crate) mod split;
mod symmetric;
mod textbook;

use std::fmt;
use std::num::NonZeroUsize;

use queenside_cover::Statistics;
pub use split::{Estimate, Estimator, Kernel};

use crate::backtrack::queens::{Bitmask, Naive, Sets};
use crate::board::OpenCells;
use crate::classes::Classes;
use crate::journal::{self, Journal};
use crate::{Control, Encoding, Error, Lister, MAX_SEARCH_SIZE, Problem, propagate, threads};

/// A board this small is counted before a second thread could start.
const ONE_THREAD_SIZE: usize = 9;

/// An algorithm for counting. Every method gives the same result.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The bit-sliced colour split, which counts solutions in bulk. By far the fastest, unless
    /// most cells are closed.
    Split,
    /// Backtracking with [`Bitmask`].
    Bitmask,
    /// Backtracking with [`Sets`].
    Sets,
    /// Backtracking with [`Naive`].
    Naive,
    /// Arc consistency, and the tightest row or column first. The fastest where most cells are
    /// closed, and for up to 10,000 rows without a given queen.
    Propagate,
    /// The exact-cover solver on the problem's [`Encoding`].
    Cover,
}

impl Method {
    /// Every method.
    pub const ALL: &[Method] =
        &[Self::Split, Self::Bitmask, Self::Sets, Self::Naive, Self::Propagate, Self::Cover];

    /// `split`, `bitmask`, `sets`, `naive`, `propagate` or `cover`.
    pub fn name(self) -> &'static str {
        match self {
            Method::Split => "split",
            Method::Bitmask => "bitmask",
            Method::Sets => "sets",
            Method::Naive => "naive",
            Method::Propagate => "propagate",
            Method::Cover => "cover",
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A count, and how it was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The number of solutions.
    pub count: u128,
    /// The method that ran.
    pub method: Method,
    /// The kernel, if that was [`Method::Split`].
    pub kernel: Option<Kernel>,
    /// The nodes of the search, if it was [`Method::Propagate`] or [`Method::Cover`].
    pub nodes: Option<u64>,
}

/// Counts the solutions of a [`Problem`]: by default with the method that suits it and the
/// fastest kernel, on every core.
///
/// ```
/// use queenside::{Counter, Problem};
///
/// assert_eq!(Counter::new().count(&Problem::new(12))?, 14_200);
/// assert_eq!(Counter::new().unique(true).count(&Problem::new(8))?, 12);
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct Counter {
    method: Option<Method>,
    kernel: Option<Kernel>,
    threads: Option<NonZeroUsize>,
    unique: bool,
    control: Control,
}

impl Counter {
    /// A counter with the default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses the algorithm.
    pub fn method(self, method: Method) -> Self {
        Self { method: Some(method), ..self }
    }

    /// Chooses the instruction set of [`Method::Split`], and so that method.
    pub fn kernel(self, kernel: Kernel) -> Self {
        Self { kernel: Some(kernel), ..self }
    }

    /// Uses this many threads at most.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Counts classes of solutions under the rotations and reflections that the problem keeps,
    /// which are its [`symmetries`](Problem::symmetries).
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// Reports progress to `control`, and stops when it is cancelled.
    pub fn control(self, control: Control) -> Self {
        Self { control, ..self }
    }

    /// The number of solutions.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] past [`MAX_SEARCH_SIZE`] for the empty board, and for any board with
    /// a method that works on bit masks; [`Error::Limit`], [`Error::Unsuitable`],
    /// [`Error::KernelUnavailable`], [`Error::Threads`], [`Error::Cancelled`] and
    /// [`Error::FailedCheck`].
    pub fn count(&self, problem: &Problem) -> Result<u128, Error> {
        Ok(self.report(problem)?.count)
    }

    /// The number of solutions, and how they were counted.
    ///
    /// # Errors
    ///
    /// As for [`count`](Self::count).
    pub fn report(&self, problem: &Problem) -> Result<Report, Error> {
        if problem.names_no_cell() {
            Error::check_size(problem.size(), MAX_SEARCH_SIZE)?;
        }
        let threads = threads::chosen(self.threads)?;
        let threads = if problem.size() <= ONE_THREAD_SIZE { 1 } else { threads };
        self.control.set_progress(0.0);
        self.control.check()?;
        let classes = self.unique.then(|| Classes::of(problem)).transpose()?;
        let classes = classes.filter(|classes| classes.symmetries.len() > 1);
        let method = match (self.method, self.kernel) {
            (None | Some(Method::Split), Some(_)) => Method::Split,
            (Some(method), Some(_)) => {
                return Err(Error::Unsuitable(format!(
                    "a kernel is for the split method: the {method} method has no vector kernel"
                )));
            }
            (Some(method), None) => method,
            (None, None) => choice::best(problem, classes.as_ref(), &self.control)?,
        };
        if !matches!(method, Method::Propagate | Method::Cover) {
            Error::check_size(problem.size(), MAX_SEARCH_SIZE)?;
        }
        let kernel = (method == Method::Split).then(|| self.kernel.unwrap_or_else(Kernel::fastest));
        let mut report = Report { count: 0, method, kernel, nodes: None };
        threads::pool(threads)?.install(|| self.fill(&mut report, problem, classes))?;
        self.control.set_progress(1.0);
        Ok(report)
    }

    /// Counts the blocks that `journal` lacks, and records each. Returns the number of solutions,
    /// unless the journal is for a shard.
    ///
    /// # Errors
    ///
    /// Those of [`count`](Self::count), and of the journal's file. What was recorded is kept.
    pub fn resume(&self, journal: &mut Journal) -> Result<Option<u128>, journal::Error> {
        if let Some(method) = self.method.filter(|&method| method != Method::Split) {
            let reason =
                format!("a journal records the blocks of the split method, and {method} has none");
            return Err(Error::Unsuitable(reason).into());
        }
        let threads = threads::chosen(self.threads)?;
        journal.fill(self.kernel.unwrap_or_else(Kernel::fastest), threads, &self.control)?;
        let classes =
            |total| if self.unique { self.classes(journal.problem(), total) } else { Ok(total) };
        Ok(journal.total()?.map(classes).transpose()?)
    }

    /// The number of classes of a problem with `total` solutions. The symmetric solutions are
    /// counted for this, which checks `total` modulo the number of symmetries.
    ///
    /// # Errors
    ///
    /// [`Error::FailedCheck`], [`Error::TooLarge`], [`Error::Threads`] and [`Error::Cancelled`].
    pub fn classes(&self, problem: &Problem, total: u128) -> Result<u128, Error> {
        let threads = threads::chosen(self.threads)?;
        threads::pool(threads)?
            .install(|| self.count_classes(problem, &Classes::of(problem)?, total))
    }

    fn fill(
        &self,
        report: &mut Report,
        problem: &Problem,
        classes: Option<Classes>,
    ) -> Result<(), Error> {
        let exercise = classes.as_ref().and_then(|classes| classes.exercise);
        let needs_burnside =
            classes.is_some() && (exercise.is_none() || report.method != Method::Cover);
        if needs_burnside && problem.size() > MAX_SEARCH_SIZE {
            let lister = Lister::new().method(report.method).unique(true);
            let mut solutions = lister.control(self.control.clone()).list(problem)?;
            report.count = solutions.by_ref().count() as u128;
            return if solutions.was_cancelled() { Err(Error::Cancelled) } else { Ok(()) };
        }
        report.count = if report.method == Method::Cover {
            let threads = NonZeroUsize::new(rayon::current_num_threads());
            let solver = queenside_cover::Solver::new().control(self.control.clone());
            let solver = solver.threads(threads.unwrap_or(NonZeroUsize::MIN));
            report.tally(solver.statistics(Encoding::of_board(problem, exercise)?.cover())?)
        } else {
            weighted_sum(problem, &self.control, |term, control| report.count_term(term, control))?
        };
        if let Some(classes) = classes.filter(|_| needs_burnside) {
            report.count = self.count_classes(problem, &classes, report.count)?;
        }
        Ok(())
    }

    /// Burnside's lemma: the number of classes is the mean number of solutions that a symmetry
    /// leaves unchanged. The identity leaves all.
    fn count_classes(
        &self,
        problem: &Problem,
        classes: &Classes,
        total: u128,
    ) -> Result<u128, Error> {
        let mut unchanged = total;
        for &symmetry in &classes.symmetries[1..] {
            unchanged += weighted_sum(problem, &self.control, |term, control| {
                Ok(symmetric::count_unchanged(&OpenCells::new(term)?, symmetry, control)?)
            })?;
        }
        let order = classes.symmetries.len() as u128;
        if unchanged.is_multiple_of(order) {
            Ok(unchanged / order)
        } else {
            Err(Error::FailedCheck { total })
        }
    }
}

impl Report {
    fn count_term(&mut self, term: &Problem, control: &Control) -> Result<u128, Error> {
        let open = || OpenCells::new(term);
        match (self.kernel, self.method) {
            (Some(kernel), _) => split::count(&open()?, kernel, control),
            (_, Method::Bitmask) => textbook::count(Bitmask::on(open()?), control),
            (_, Method::Sets) => textbook::count(Sets::on(open()?), control),
            (_, Method::Naive) => textbook::count(Naive::on(open()?), control),
            _ => Ok(self.tally(propagate::count(term, rayon::current_num_threads(), control)?)),
        }
    }

    fn tally(&mut self, statistics: Statistics) -> u128 {
        *self.nodes.get_or_insert(0) += statistics.nodes;
        statistics.solutions
    }
}

/// A count of `problem`, from one that knows nothing of its rule on the long diagonals.
fn weighted_sum(
    problem: &Problem,
    control: &Control,
    mut count: impl FnMut(&Problem, &Control) -> Result<u128, Error>,
) -> Result<u128, Error> {
    let (terms, mut sum) = (problem.terms(), 0);
    for (index, (weight, term)) in terms.iter().enumerate() {
        sum += weight * count(term, &control.part(index, terms.len()))? as i128;
    }
    u128::try_from(sum).map_err(Error::rejected)
}

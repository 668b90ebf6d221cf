//! How a question is to be answered.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use queenside_search::{Control, Threads};
use queenside_split::{Kernel, Numbering, Resources};

use crate::error::Error;
use crate::method::Method;
use crate::setting::{Setting, given};

/// How long an estimate takes, unless it is given a time limit.
const DEFAULT_SAMPLING_TIME: Duration = Duration::from_secs(10);

/// How to answer a [`Question`](crate::Question). Start from the default, and set what differs.
///
/// ```
/// use queenside::{Options, Problem, Question};
///
/// let options = Options { unique: true, ..Options::default() };
/// assert_eq!(Question::Board(Problem::new(8)).count(&options)?.value, 12);
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Options {
    /// Whether to keep only one solution of each class under rotation and reflection.
    pub unique: bool,
    /// The search to use. The default is the one that suits the problem.
    pub method: Option<Method>,
    /// The instruction set of the colour split and of the vector search over rows. The default is the fastest.
    pub kernel: Option<Kernel>,
    /// The most threads to use, the caller's included. The default is one for each core, but one
    /// for a list. With one thread, no other is started.
    pub threads: Option<NonZeroUsize>,
    /// A seed makes `solve` choose at random, and sets the draws of `sample` and `estimate`. It gives
    /// the same result on every platform.
    pub seed: Option<u64>,
    /// The time after which a search fails as if it were cancelled. The search for the fullest cube
    /// gives its best so far instead, and has five seconds by default.
    pub time_limit: Option<Duration>,
    /// Whether `solve` also finds out if a puzzle's solution is its only one, which may take far longer.
    pub seeks_second_solution: bool,
    /// Whether the textbook methods of `count` also tally their nodes by depth, which slows them by a
    /// tenth.
    pub seeks_levels: bool,
    /// The file in which a count records its finished blocks, and from which it resumes.
    pub journal: Option<PathBuf>,
    /// How a new journal cuts the work into blocks. A file keeps the numbering that it has.
    pub numbering: Option<Numbering>,
    /// Whether to open the journal without a lock, for a file system that has none.
    pub skips_lock: bool,
    /// The handle through which another thread watches or cancels the search. It also carries any
    /// limit on memory.
    pub control: Control,
}

impl Options {
    /// The bytes that this process may still take, which make a good value for
    /// [`Control::with_memory_limit`]. On Linux they keep to the limits of its container. They are
    /// unknown in a browser.
    pub fn available_memory() -> Option<u64> {
        crate::memory::available()
    }

    /// The settings that are given, among those that only some kinds of problem have.
    pub(crate) fn settings(&self) -> impl Iterator<Item = Setting> {
        given([
            (Setting::Unique, self.unique),
            (Setting::Kernel, self.kernel.is_some()),
            (Setting::Journal, self.journal.is_some()),
        ])
    }

    /// Refuses a method and all [`settings`](Self::settings) but the allowed ones, for a task that
    /// chooses its own searches.
    pub(crate) fn allow_only(&self, allowed: &[Setting], task: &'static str) -> Result<(), Error> {
        let mut settings = self.settings().chain(self.method.map(|_| Setting::Method));
        match settings.find(|setting| !allowed.contains(setting)) {
            Some(setting) => Err(Error::NoMeaning { setting, subject: task }),
            None => Ok(()),
        }
    }

    /// Refuses a seed, for a method that makes no random choice.
    pub(crate) fn refuse_seed(&self, method: Method) -> Result<(), Error> {
        self.seed.map_or(Ok(()), |_| Err(Error::NoRandomChoice(method)))
    }

    /// The kernel, the threads and the control, in the form in which [journals](crate::split::Journal) take them.
    pub fn resources(&self) -> Resources {
        let kernel = self.kernel.unwrap_or_else(Kernel::fastest);
        Resources { kernel, threads: self.threads(), control: self.control.clone() }
    }

    /// Refuses a kernel, for a method that has none.
    pub(crate) fn refuse_kernel(&self, method: Method) -> Result<(), Error> {
        self.kernel.map_or(Ok(()), |_| Err(Error::NoKernel(method)))
    }

    /// The kernel, unless this CPU cannot run it.
    pub(crate) fn available_kernel(&self) -> Result<Kernel, Error> {
        match self.kernel {
            Some(kernel) if !kernel.is_available() => {
                Err(queenside_split::Error::KernelUnavailable(kernel).into())
            }
            kernel => Ok(kernel.unwrap_or_else(Kernel::fastest)),
        }
    }

    /// A list is read lazily, so it has only the reader's thread unless it is given more.
    pub(crate) fn list_threads(&self) -> Threads {
        if self.threads.is_some() { self.threads() } else { Threads::ONE }
    }

    /// How long an estimate is to sample the search.
    pub(crate) fn sampling_time(&self) -> Duration {
        self.time_limit.unwrap_or(DEFAULT_SAMPLING_TIME)
    }

    pub(crate) fn threads(&self) -> Threads {
        Threads::new(self.threads)
    }

    /// The same options, with a control that counts as cancelled when the time limit has passed.
    pub(crate) fn timed(&self) -> Self {
        match self.time_limit {
            Some(limit) => self.with_control(self.control.with_time_limit(limit)),
            None => self.clone(),
        }
    }

    pub(crate) fn with_control(&self, control: Control) -> Self {
        Self { control, ..self.clone() }
    }
}

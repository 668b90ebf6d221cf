//! The one handle through which any engine is watched and stopped.
//!
//! Callers poll it, so engines never run foreign code on their threads.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Progress is kept in fixed point, so that threads can add to it.
const WHOLE: f64 = (1u64 << 62) as f64;

/// Watches and cancels a search from another thread. Clones share their state.
///
/// ```
/// use queenside_cover::{Builder, Control, Error, Solver};
///
/// // 2¹⁰⁰ solutions: each of a hundred items has two options.
/// let mut builder = Builder::new();
/// for name in 0..100 {
///     let item = builder.primary(name)?;
///     builder.option([item])?;
///     builder.option([item])?;
/// }
/// let control = Control::new();
/// let solver = Solver::new().control(control.clone());
/// let search = std::thread::spawn(move || solver.count(&builder.build()));
///
/// assert!(control.progress() < 1.0);
/// control.cancel();
/// assert_eq!(search.join().unwrap(), Err(Error::Cancelled));
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Control {
    cancelled: Arc<AtomicBool>,
    deadline: Option<Instant>,
    progress: Arc<AtomicU64>,
    /// The stretch of the whole progress that this handle reports on.
    start: f64,
    length: f64,
}

impl Default for Control {
    fn default() -> Self {
        let (cancelled, progress) = Default::default();
        Self { cancelled, deadline: None, progress, start: 0.0, length: 1.0 }
    }
}

impl Control {
    /// A handle that is not cancelled and has seen no progress.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks every search that holds this handle to stop. This cannot be undone.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// A clone that also counts as cancelled once this much time has passed.
    #[must_use]
    pub fn with_time_limit(&self, limit: Duration) -> Self {
        let deadlines = Instant::now().checked_add(limit).into_iter().chain(self.deadline);
        Self { deadline: deadlines.min(), ..self.clone() }
    }

    /// Whether [`cancel`](Self::cancel) was called, or the time is up.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed) || self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    /// The estimated share of the latest search's work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        (self.progress.load(Relaxed) as f64 / WHOLE).min(1.0)
    }
}

/// The engines' side of the handle. It is no part of the stable API.
#[doc(hidden)]
impl Control {
    /// For one piece of a larger search: it is cancelled with the whole, but reports to nobody.
    pub fn without_progress(&self) -> Self {
        Self { cancelled: self.cancelled.clone(), deadline: self.deadline, ..Self::default() }
    }

    /// For one of several equal searches that run in turn.
    pub fn part(&self, index: usize, parts: usize) -> Self {
        let length = self.length / parts as f64;
        Self { start: self.start + index as f64 * length, length, ..self.clone() }
    }

    pub fn set_progress(&self, share: f64) {
        self.progress.store(((self.start + share * self.length) * WHOLE) as u64, Relaxed);
    }

    pub fn advance(&self, share: f64) {
        self.progress.fetch_add((share * self.length * WHOLE) as u64, Relaxed);
    }

    #[inline]
    pub fn check(&self) -> Result<(), Cancelled> {
        if self.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }
}

/// The only way in which an engine's inner loops can fail.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cancelled;

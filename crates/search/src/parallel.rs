//! Counts on several threads. Whenever there are too few, a busy one starts another with the
//! largest branches that it has not begun, so they stay busy however lopsided the tree is.

use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, Scope};

use crate::control::Cancelled;
use crate::engine::Engine;
use crate::statistics::{Profile, Statistics, add_levels};
use crate::threads::Threads;
use crate::walk::{Pause, Walk};

impl<E: Engine> Walk<E> {
    /// Walks the rest of the tree on up to this many threads, and only counts its solutions.
    ///
    /// # Errors
    ///
    /// [`Cancelled`], if the walk's [`Control`](crate::Control) says so.
    pub fn count(self, threads: NonZeroUsize) -> Result<Statistics, Cancelled> {
        Ok(self.count_until(threads, |_| false)?.statistics)
    }

    /// Like [`count`](Self::count), but level by level, and it ends early if `is_settled` says so.
    /// The threads take turns to call that between slices, each with its own effort. It may take its
    /// time, for instance to try another way to count.
    ///
    /// # Errors
    ///
    /// [`Cancelled`], if the walk's [`Control`](crate::Control) says so.
    pub fn count_until(
        self,
        threads: NonZeroUsize,
        mut is_settled: impl FnMut(Statistics) -> bool + Send,
    ) -> Result<Profile, Cancelled> {
        let crew = Crew {
            vacancies: AtomicUsize::new(threads.get() - 1),
            nodes_per_share: self.size as u64 / 16,
            is_settled: Mutex::new(&mut is_settled),
            has_ended: AtomicBool::new(false),
            total: Mutex::new(Ok(Profile::default())),
        };
        thread::scope(|scope| crew.work(scope, self));
        let mut total = crew.total.into_inner().unwrap_or_else(PoisonError::into_inner)?;
        total.levels.retain(|&nodes| nodes > 0 && !crew.has_ended.load(Relaxed));
        Ok(total)
    }
}

/// What the threads of one count share.
struct Crew<'a> {
    /// How many more threads may start.
    vacancies: AtomicUsize,
    /// A thread walks this many nodes before it shares again, so that copying stays a small cost.
    nodes_per_share: u64,
    is_settled: Mutex<&'a mut (dyn FnMut(Statistics) -> bool + Send)>,
    /// Whether `is_settled` has said so.
    has_ended: AtomicBool,
    total: Mutex<Result<Profile, Cancelled>>,
}

impl Crew<'_> {
    fn work<'a, E: Engine + 'a>(&'a self, scope: &'a Scope<'a, '_>, mut walk: Walk<E>) {
        let mut shared_at = 0;
        let mut pause = walk.resume(false);
        while pause == Ok(Pause::Slice) && !self.should_end(walk.statistics()) {
            if walk.statistics().nodes - shared_at >= self.nodes_per_share
                && self.vacancies.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)).is_ok()
            {
                shared_at = walk.statistics().nodes;
                // If the system has no thread to give, this one keeps the work.
                let start = |rest| Threads::spawn_in(scope, move || self.work(scope, rest)).is_ok();
                if !walk.share(start) {
                    self.vacancies.fetch_add(1, Relaxed);
                }
            }
            pause = walk.resume(false);
        }
        self.vacancies.fetch_add(1, Relaxed);
        let mut total = self.total.lock().unwrap_or_else(PoisonError::into_inner);
        match (&mut *total, pause) {
            (Ok(total), Ok(_)) => {
                total.statistics += walk.statistics();
                add_levels(&mut total.levels, 0, &walk.levels);
            }
            _ => *total = Err(Cancelled),
        }
    }

    fn should_end(&self, effort: Statistics) -> bool {
        if let Ok(mut is_settled) = self.is_settled.try_lock()
            && !self.has_ended.load(Relaxed)
            && is_settled(effort)
        {
            self.has_ended.store(true, Relaxed);
        }
        self.has_ended.load(Relaxed)
    }
}

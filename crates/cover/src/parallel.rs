//! Counts on several threads. Whenever there are too few, a busy one starts another with the
//! largest branches that it has not begun, so they stay busy however lopsided the tree is.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, Scope};

use crate::Statistics;
use crate::control::Cancelled;
use crate::engines::Engine;
use crate::search::{Pause, Search};

/// Runs `search` to its end on up to this many threads.
pub fn count<E: Engine>(search: Search<E>, threads: usize) -> Result<Statistics, Cancelled> {
    let crew = Crew {
        vacancies: AtomicUsize::new(threads - 1),
        nodes_per_share: search.size as u64 / 16,
        total: Mutex::new(Ok(Statistics::default())),
    };
    thread::scope(|scope| crew.work(scope, search));
    crew.total.into_inner().unwrap_or_else(PoisonError::into_inner)
}

struct Crew {
    vacancies: AtomicUsize,
    /// Enough work between two copies that copying stays a small part.
    nodes_per_share: u64,
    total: Mutex<Result<Statistics, Cancelled>>,
}

impl Crew {
    fn work<'a, E: Engine + 'a>(&'a self, scope: &'a Scope<'a, '_>, mut search: Search<E>) {
        let mut shared_at = 0;
        let mut pause = search.resume::<false>();
        while pause == Ok(Pause::Slice) {
            if search.statistics.nodes - shared_at >= self.nodes_per_share
                && self.vacancies.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)).is_ok()
            {
                shared_at = search.statistics.nodes;
                // If the system has no thread to give, this one keeps the work.
                let start = |rest| {
                    thread::Builder::new()
                        .spawn_scoped(scope, move || self.work(scope, rest))
                        .is_ok()
                };
                if !search.share(start) {
                    self.vacancies.fetch_add(1, Relaxed);
                }
            }
            pause = search.resume::<false>();
        }
        self.vacancies.fetch_add(1, Relaxed);
        let mut total = self.total.lock().unwrap_or_else(PoisonError::into_inner);
        match (&mut *total, pause) {
            (Ok(total), Ok(_)) => *total += search.statistics,
            _ => *total = Err(Cancelled),
        }
    }
}

//! Shares the work out among the searches.
//!
//! A rival must not cost much more than the plain search would have. So while the plain search makes
//! headway, all rivals together get a little less work than it does. Once it is *lost*, in a part of its
//! tree that it could never finish, they get nearly all.

/// The plain search is lost if the rest of its tree would take this many times its recent work.
const LOST_RATIO: f64 = 1e5;

/// It is also lost if it makes this many times less headway than it has made before, with less work.
const COLLAPSE_RATIO: f64 = 100.0;

/// The plain search's headway is first judged after this much work, and again whenever that has doubled.
const FIRST_READING: u64 = 500_000;

/// One of the searches that take turns. Of two that are equally due, the earlier goes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Search {
    Learner,
    Links,
    Restarts,
    Plain,
}

impl Search {
    pub const ALL: [Self; 4] = [Self::Learner, Self::Links, Self::Restarts, Self::Plain];
}

#[derive(Debug, Default)]
pub(super) struct Shares {
    /// For each search, its work so far times the price that it had then.
    charged: [u64; Search::ALL.len()],
    is_lost: bool,
    /// The plain search's work and its progress when its headway was last judged.
    work_at_reading: u64,
    progress_at_reading: f64,
    /// The most progress between any two readings in a row.
    best_headway: f64,
}

impl Shares {
    /// The one of these searches that has been charged the least.
    pub fn due(&self, searches: impl Iterator<Item = Search>) -> Option<Search> {
        searches.min_by_key(|&search| self.charged[search as usize])
    }

    /// Records the work of a turn. The lower a search's price is, the more work it gets.
    pub fn charge(&mut self, search: Search, work: u64) {
        let price = match search {
            // Clause learning wins far more often than the other rivals.
            Search::Learner if self.is_lost => 1,
            _ if self.is_lost => 32,
            Search::Plain => 16,
            Search::Learner => 28,
            Search::Links | Search::Restarts => 128,
        };
        self.charged[search as usize] += price * work;
    }

    /// Takes note of the plain search's whole work, and of the share of its tree that it has passed.
    pub fn watch_plain(&mut self, work: u64, progress: f64) {
        if work >= FIRST_READING.max(2 * self.work_at_reading) {
            let headway = progress - self.progress_at_reading;
            self.best_headway = self.best_headway.max(headway);
            self.is_lost = headway * LOST_RATIO < 1.0 - progress
                || headway * COLLAPSE_RATIO < self.best_headway;
            (self.work_at_reading, self.progress_at_reading) = (work, progress);
        }
    }
}

//! Orders of the primary items in which the frontier may stay small.

use crate::Control;
use crate::matrix::{Kind, Matrix};

/// The most words in a state.
pub(super) const MAX_WORDS: usize = 4;

/// The order of declaration. A file often has its items row by row already.
pub(super) fn declared(matrix: &Matrix) -> Vec<u32> {
    matrix.items_where(Kind::is_primary)
}

/// Starts at an item with the fewest options, such as a corner. Then it keeps taking an item at the
/// frontier that makes the frontier grow the least. It gives up if the frontier grows too large.
pub(super) fn greedy(matrix: &Matrix, columns: &[Vec<u32>], control: &Control) -> Option<Vec<u32>> {
    let mut starts = declared(matrix);
    starts.sort_by_cached_key(|&item| columns[item as usize].len());
    let mut starts = starts.into_iter();
    let mut front = Front {
        matrix,
        columns,
        is_behind: vec![false; matrix.ends.len()],
        options_ahead: columns.iter().map(Vec::len).collect(),
        is_reached: vec![false; columns.len()],
        frontier: Vec::new(),
    };
    let mut order = Vec::new();
    while front.frontier.len() <= 64 * MAX_WORDS && !control.is_cancelled() {
        let next = front.best_inside().or_else(|| front.best_beyond());
        let has_option_ahead = |&item: &u32| front.options_ahead[item as usize] > 0;
        let Some(item) = next.or_else(|| starts.find(has_option_ahead)) else { return Some(order) };
        front.pass(item);
        order.push(item);
    }
    None
}

/// How far a sweep has come.
struct Front<'a> {
    matrix: &'a Matrix,
    columns: &'a [Vec<u32>],
    /// For each option, whether the sweep has passed it.
    is_behind: Vec<bool>,
    /// For each item, the number of its options that the sweep has not passed.
    options_ahead: Vec<usize>,
    /// For each item, whether it is in the frontier or has been.
    is_reached: Vec<bool>,
    /// The items that have options on both sides, the oldest first.
    frontier: Vec<u32>,
}

impl Front<'_> {
    /// The primary item in the frontier that brings the fewest others into it, and among equals the oldest.
    fn best_inside(&self) -> Option<u32> {
        let candidates = self.frontier.iter().copied().filter(|&item| self.is_primary(item));
        // An item with far more options than others, such as a piece, is not worth a look.
        let fewest = candidates.clone().map(|item| self.options_ahead[item as usize]).min()?;
        let candidates = candidates.filter(|&item| self.options_ahead[item as usize] <= 4 * fewest);
        candidates.min_by_key(|&item| self.changes(item).entering)
    }

    /// Where the frontier has only secondary items, as in a graph's colouring: the primary item that
    /// shares an option with one of them and leaves the smallest frontier.
    fn best_beyond(&self) -> Option<u32> {
        // The first option ahead of each item is enough to find candidates, and keeps this quick.
        let options = self.frontier.iter().filter_map(|&item| self.ahead(item).next());
        let entries = options.flat_map(|option| self.matrix.option(option));
        let mut candidates: Vec<u32> = Vec::new();
        for item in entries.map(|entry| entry.item.0).filter(|&item| self.is_primary(item)) {
            if !candidates.contains(&item) {
                candidates.push(item);
            }
        }
        candidates.into_iter().min_by_key(|&item| {
            let Changes { entering, leaving } = self.changes(item);
            entering as isize - leaving as isize
        })
    }

    /// What passing the options of an item would do to the frontier.
    fn changes(&self, item: u32) -> Changes {
        let entries = self.ahead(item).flat_map(|option| self.matrix.option(option));
        let mut touched: Vec<usize> = entries.map(|entry| entry.item.index()).collect();
        touched.sort_unstable();
        let mut changes = Changes { entering: 0, leaving: 0 };
        for same in touched.chunk_by(PartialEq::eq) {
            changes.entering += usize::from(!self.is_reached[same[0]]);
            changes.leaving += usize::from(same.len() == self.options_ahead[same[0]]);
        }
        changes
    }

    /// Moves the sweep past the options of an item.
    fn pass(&mut self, item: u32) {
        for &option in &self.columns[item as usize] {
            if std::mem::replace(&mut self.is_behind[option as usize], true) {
                continue;
            }
            for other in self.matrix.option(option).iter().map(|entry| entry.item) {
                self.options_ahead[other.index()] -= 1;
                if !std::mem::replace(&mut self.is_reached[other.index()], true) {
                    self.frontier.push(other.0);
                }
            }
        }
        self.frontier.retain(|&other| self.options_ahead[other as usize] > 0);
    }

    /// The options of an item that the sweep has not passed.
    fn ahead(&self, item: u32) -> impl Iterator<Item = u32> {
        self.columns[item as usize]
            .iter()
            .copied()
            .filter(|&option| !self.is_behind[option as usize])
    }

    fn is_primary(&self, item: u32) -> bool {
        self.matrix.items[item as usize].is_primary()
    }
}

/// The numbers of items that enter the frontier and that leave it. An item may do both.
struct Changes {
    entering: usize,
    leaving: usize,
}

//! Keeps the lists and trees that a thread used last, within a budget of bytes.

use std::collections::HashMap;
use std::sync::Arc;

use super::halves::{Colour, Set};
use crate::control::Cancelled;

/// A class is known by its colour and its rows.
type Key = (Colour, Set);

#[derive(Debug)]
pub(super) struct Cache<T> {
    items: HashMap<Key, Item<T>>,
    bytes_of: fn(&T) -> usize,
    bytes: usize,
    clock: u64,
}

#[derive(Debug)]
struct Item<T> {
    value: Arc<T>,
    bytes: usize,
    last_use: u64,
}

impl<T> Cache<T> {
    pub fn new(bytes_of: fn(&T) -> usize) -> Self {
        Self { items: HashMap::new(), bytes_of, bytes: 0, clock: 0 }
    }

    /// The budget can be exceeded by the newest item, since its size is not known beforehand.
    pub fn get(
        &mut self,
        key: Key,
        budget: usize,
        build: impl FnOnce() -> Result<T, Cancelled>,
    ) -> Result<Arc<T>, Cancelled> {
        self.clock += 1;
        if let Some(item) = self.items.get_mut(&key) {
            item.last_use = self.clock;
            return Ok(item.value.clone());
        }
        self.make_room(budget);
        let value = Arc::new(build()?);
        let bytes = (self.bytes_of)(&value);
        self.bytes += bytes;
        self.items.insert(key, Item { value: value.clone(), bytes, last_use: self.clock });
        Ok(value)
    }

    fn make_room(&mut self, budget: usize) {
        while self.bytes > budget
            && let Some((&oldest, item)) = self.items.iter().min_by_key(|(_, item)| item.last_use)
        {
            self.bytes -= item.bytes;
            self.items.remove(&oldest);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forgets_the_item_that_was_used_longest_ago() {
        let mut cache = Cache::new(|_: &Set| 10);
        let mut built = Vec::new();
        for rows in [1, 2, 3, 1, 4, 1, 3, 2] {
            let build = || {
                built.push(rows);
                Ok(rows)
            };
            assert_eq!(*cache.get((Colour::White, rows), 20, build).unwrap(), rows);
            assert!(cache.bytes <= 30);
        }
        assert_eq!(built, [1, 2, 3, 4, 2]);
    }
}

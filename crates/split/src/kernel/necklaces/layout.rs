//! Where a *table* keeps its tallies. A table has one colour's tallies for one shape of its rows,
//! and every shape of its columns.
//!
//! A tally does not change when its columns are shifted or mirrored, so a table keeps each shape in
//! one position, on a board with one more column. The listed team has the odd columns there, and
//! the tree's team the even ones. Mirroring that board keeps both on their parity.
//!
//! ```text
//!     column    0 1 2 3 4 5 6 7 8      n = 8, L for the listed team, T for the tree's
//!     given     · · · L T · T L ·
//!     mirror    · L T · T L · · ·      only if that makes the L's a lesser shape
//!     shift     · L T · T L · · ·      left by twos, until column 0 or 1 is taken
//! ```
//!
//! So the lists are the sets that are no greater than their mirror images, in two *sections*:
//!
//! ```text
//!                                    slots with column 0    slots without
//!                                  ┌─────────────────────┬───────────────┐
//!     lists with column 1          │                     │               │
//!                                  ├─────────────────────┼───────────────┘
//!     lists without                │                     │
//!                                  └─────────────────────┘
//! ```
//!
//! A kernel's cost has a part for each list, whatever its slots. The extra column puts the whole
//! saving of the mirror on the lists, and gives most lists more slots than the real board has.

use std::ops::Range;

use queenside_board::bits;

use crate::kernel::moment::moment;
use crate::kernel::simd::MAX_LANES;
use crate::plan::halves::Set;
use crate::plan::necklaces::reversed;

/// Even columns of the wider board. For n = 32 there are 17, which is too many for a [`Set`].
pub(super) type WideSet = u32;

#[derive(Debug)]
pub(super) struct Layout {
    /// The number of columns in a half of the real board.
    half_width: usize,
    /// How many lists a batch has.
    lanes: usize,
    pub sections: [Section; 2],
    /// The slots with column 0 come first. The moments rise and then fall, so that the slots which
    /// meet the moment bound lie together.
    pub slots: Vec<WideSet>,
    /// For each list's columns, the index of its tally in slot 0.
    list_index: Vec<u32>,
    /// For each slot's columns, what it adds to that index.
    slot_index: Vec<u32>,
}

/// Lists that have the same slots. Each batch of them takes a *shelf* of the table for each slot,
/// and a shelf has [`MAX_LANES`] tallies.
#[derive(Debug)]
pub(super) struct Section {
    /// The lists go by their spread, which is a good guess at the order of their lengths.
    pub lists: Vec<Set>,
    /// The moment of each list's columns.
    pub moments: Vec<i32>,
    pub slots: usize,
    first_shelf: usize,
}

impl Layout {
    /// The layout for columns whose two halves are both among `sets`.
    pub fn new(size: usize, sets: &[Set], lanes: usize) -> Self {
        let half_width = size / 2;
        let is_kept = |&list: &Set| !is_greater_than_mirror(list, half_width);
        let mut lists: Vec<Set> = sets.iter().copied().filter(is_kept).collect();
        lists.sort_by_cached_key(|&list| -spread(list));
        let (with_first, without) = lists.into_iter().partition(|&list| is_lowered(list.into()));

        let sets = sets.iter().map(|&set| WideSet::from(set));
        let mut slots: Vec<WideSet> = sets.clone().filter(|&set| is_lowered(set)).collect();
        let with_column_0 = slots.len();
        slots.extend(sets.filter(|&set| set != 0).map(|set| set << 1));
        slots[..with_column_0].sort_by_cached_key(|&slot| slot_moment(slot, size));
        slots[with_column_0..].sort_by_cached_key(|&slot| -slot_moment(slot, size));

        let section = |lists: Vec<Set>, slots, first_shelf| {
            let moments = lists.iter().map(|&list| list_moment(list, size)).collect();
            Section { lists, moments, slots, first_shelf }
        };
        let upper = section(with_first, slots.len(), 0);
        let lower = section(without, with_column_0, upper.end(lanes));
        let mut list_index = vec![0; 1 << half_width];
        for section in [&upper, &lower] {
            for (number, &list) in section.lists.iter().enumerate() {
                let shelf = section.shelves(number / lanes).start;
                list_index[usize::from(list)] = (shelf * MAX_LANES + number % lanes) as u32;
            }
        }
        let mut slot_index = vec![0; 2 << half_width];
        for (slot, &columns) in slots.iter().enumerate() {
            slot_index[columns as usize] = (slot * MAX_LANES) as u32;
        }
        Self { half_width, lanes, sections: [upper, lower], slots, list_index, slot_index }
    }

    /// How many shelves a table has.
    pub fn shelf_count(&self) -> usize {
        self.sections[1].end(self.lanes)
    }

    /// The index of the tally for these odd and even columns of the real board.
    #[inline]
    pub fn index(&self, list: OrientedOdd, even: EvenBothWays) -> u32 {
        let even = even.0[usize::from(list.is_mirrored)];
        let shift = (u32::from(list.set) | even | 1 << self.half_width).trailing_zeros();
        self.list_index[usize::from(list.set) >> shift] + self.slot_index[even as usize >> shift]
    }

    /// Prepares a set of odd columns for [`index`](Self::index).
    pub fn odd(&self, set: Set) -> OrientedOdd {
        let is_mirrored = is_greater_than_mirror(set, self.half_width);
        let set = if is_mirrored { reversed(set.into(), self.half_width) as Set } else { set };
        OrientedOdd { set, is_mirrored }
    }

    /// Prepares a set of even columns for [`index`](Self::index).
    pub fn even(&self, set: Set) -> EvenBothWays {
        EvenBothWays([set.into(), reversed(set.into(), self.half_width + 1)])
    }

    /// The odd and the even columns of the tally at this index.
    pub fn columns_at(&self, index: usize) -> (Set, WideSet) {
        let (shelf, lane) = (index / MAX_LANES, index % MAX_LANES);
        let section = &self.sections[usize::from(shelf >= self.sections[1].first_shelf)];
        let (batch, slot) = num_integer::div_rem(shelf - section.first_shelf, section.slots);
        (section.lists[batch * self.lanes + lane], self.slots[slot])
    }
}

/// A set of odd columns as a table has it before the shift.
#[derive(Debug, Clone, Copy)]
pub(super) struct OrientedOdd {
    set: Set,
    is_mirrored: bool,
}

/// A set of even columns, and its mirror image on the wider board.
#[derive(Debug, Clone, Copy)]
pub(super) struct EvenBothWays([WideSet; 2]);

impl Section {
    /// The shelves of this batch of the section's lists, one for each slot.
    pub fn shelves(&self, batch: usize) -> Range<usize> {
        let start = self.first_shelf + batch * self.slots;
        start..start + self.slots
    }

    fn end(&self, lanes: usize) -> usize {
        self.shelves(self.lists.len().div_ceil(lanes)).start
    }
}

fn list_moment(list: Set, size: usize) -> i32 {
    moment(bits(list).map(|bit| 2 * bit + 1), size + 1)
}

pub(super) fn slot_moment(slot: WideSet, size: usize) -> i32 {
    moment(bits(slot).map(|bit| 2 * bit), size + 1)
}

/// The set moved down until it has its first line.
pub(super) fn lowered(set: u32) -> u32 {
    set.checked_shr(set.trailing_zeros()).unwrap_or(0)
}

fn is_lowered(set: u32) -> bool {
    lowered(set) == set
}

fn is_greater_than_mirror(set: Set, width: usize) -> bool {
    lowered(set.into()) > lowered(reversed(set.into(), width))
}

/// The sum of the squared distances between all pairs of members.
fn spread(set: Set) -> i32 {
    let places = bits(set).map(|place| place as i32);
    set.count_ones() as i32 * places.clone().map(|i| i * i).sum::<i32>()
        - places.sum::<i32>().pow(2)
}

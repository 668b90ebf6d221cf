//! Bit sets: the live options are one row of bits, which each level copies.
//!
//! Taking an option clears whole words at a time and leaves nothing to undo, but each node counts
//! the options of every item. That wins where a problem is small or dense. A count hands the nodes
//! near the leaves to the [endgames](super::endgame).

use std::sync::Arc;

use queenside_search::{Engine, Node, Statistics, with_bit_instructions};

use super::bit_table::{Layout, MAX_MEBIBYTES, MAX_OPTIONS, Table, width_for};
use super::endgame::{Endgames, Subproblem};
use crate::matrix::{Demand, Kind, Matrix};
use crate::{Dimensions, Error};

/// How many of this engine's words cost as much as one step of dancing cells, as measured on
/// tilings, Sudokus and blocked boards.
const WORDS_PER_STEP: f64 = 20.0;

/// Calls a method with the table's width, which is a constant if it is small.
macro_rules! with_width {
    ($bits:ident.$method:ident()) => {
        match $bits.table.width {
            1 => $bits.$method(1),
            2 => $bits.$method(2),
            4 => $bits.$method(4),
            8 => $bits.$method(8),
            width => $bits.$method(width),
        }
    };
}

/// One branching on the path from the root.
#[derive(Debug, Clone, Copy)]
struct Level {
    item: u32,
    /// The option of the current branch, or `None` in the branch that takes no option.
    option: Option<u32>,
    branches: u32,
    /// The number of live options when the node was opened.
    live_options: u32,
    /// Whether some needy item is in every live option.
    has_common_item: bool,
    /// The parent's `needy_at`, to restore when this node is closed.
    needy_before: Span,
    table: TableUse,
}

/// Whether a node has a narrower table than its parent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum TableUse {
    Shared,
    /// The node gets its own table when its first branch is entered, which an endgame never is.
    Planned,
    /// The node has its own table, and must bring the wider one back when it is closed.
    Own,
}

/// Where one level's list lies in `needy`.
#[derive(Debug, Clone, Copy)]
struct Span {
    start: usize,
    end: usize,
}

#[derive(Debug, Clone)]
pub(crate) struct Bits {
    layout: Arc<Layout>,
    table: Table,
    /// The tables of earlier levels, which narrower ones have replaced.
    wider: Vec<Table>,
    /// Tables that are no longer needed, kept for their memory.
    spare: Vec<Table>,
    /// A row of the live options for each level, the current one last.
    live: Vec<u64>,
    demands: Vec<Demand>,
    /// The items that still need covering: a list for each level, end to end.
    needy: Vec<u32>,
    /// The latest list in `needy`.
    needy_at: Span,
    /// The items that may be covered more often than they must.
    loose: Arc<[u32]>,
    levels: Vec<Level>,
    /// A problem with multiplicities has no endgames.
    endgames: Option<Box<Endgames>>,
    /// The live options of the latest endgame, kept for their memory.
    endgame_options: Vec<u32>,
    work: u64,
}

impl Bits {
    /// Whether this engine is likely to beat dancing cells. A node costs this one a word for each
    /// primary item and 64 options, and the other a step for each entry of each option that
    /// clashes.
    pub fn suits(matrix: &Arc<Matrix>) -> bool {
        if Layout::new(matrix.clone()).is_err() {
            return false;
        }
        let mut lengths = vec![0.0; matrix.items.len()];
        matrix.entries.iter().for_each(|entry| lengths[entry.item.index()] += 1.0);
        let (options, entries) = (matrix.ends.len() as f64, matrix.entries.len() as f64);
        let clashes = lengths.iter().map(|length| length * length).sum::<f64>() / options;
        let primaries = matrix.items.iter().filter(|kind| kind.is_primary()).count();
        let words = (primaries * width_for(matrix.ends.len())) as f64;
        words < WORDS_PER_STEP * clashes.min(options) * entries / options
    }

    /// About the most memory that the tables take for a problem of these dimensions. The narrower
    /// tables and the rows of the levels each take no more than the table at the root.
    pub fn table_bytes(Dimensions { items, options, .. }: Dimensions) -> u64 {
        let root = items.saturating_mul(8 * width_for(options));
        if options > MAX_OPTIONS || root > MAX_MEBIBYTES << 20 { 0 } else { 3 * root as u64 }
    }

    pub fn new(matrix: Arc<Matrix>) -> Result<Self, Error> {
        let layout = Layout::new(matrix.clone())?;
        let (mut table, mut live) = (Table::default(), Vec::new());
        table.fill(&layout, matrix.usable());
        table.push_all(&mut live);
        let needy = matrix.items_where(|kind| kind.demand().need > 0);
        Ok(Self {
            layout: Arc::new(layout),
            table,
            wider: Vec::new(),
            spare: Vec::new(),
            live,
            demands: matrix.items.iter().map(|kind| kind.demand()).collect(),
            needy_at: Span { start: 0, end: needy.len() },
            needy,
            loose: matrix.items_where(Kind::is_loose).into(),
            levels: Vec::new(),
            endgames: (!matrix.has_multiplicities()).then(Box::default),
            endgame_options: Vec::new(),
            work: 0,
        })
    }

    #[inline(always)]
    fn open_with(&mut self, width: usize) -> Node {
        let Span { start, end } = self.needy_at;
        if self.needy.len() < 2 * end - start {
            self.needy.resize(2 * end - start, 0);
        }
        let (candidates, needy) = self.needy[start..].split_at_mut(end - start);
        let live = &self.live[self.live.len() - width..];
        let is_needy = |&item: &u32| self.demands[item as usize].need > 0;
        // Many leaves have no option left at all, and then the first needy item settles them.
        if live.iter().all(|&word| word == 0) && candidates.iter().any(is_needy) {
            self.work += 10;
            return Node::DeadEnd;
        }
        let mut count = 0;
        for item in &*candidates {
            needy[count] = *item;
            count += usize::from(is_needy(item));
        }
        self.work += (10 + candidates.len() + count * (1 + width / 4)) as u64;
        let options_of = |item: u32| -> u32 {
            let both = self.table.row(item, width).iter().zip(live);
            both.map(|(has_item, live)| (has_item & live).count_ones()).sum()
        };
        // A key has the branches in its high half and the item in its low half, so the least key
        // has the fewest branches, and the first item among equals.
        let (mut best, mut most_options) = (i64::MAX, 0);
        for &item in &needy[..count] {
            let options = options_of(item);
            most_options = most_options.max(options);
            let branches = options as i32 + 1 - self.demands[item as usize].need;
            if branches <= 0 {
                return Node::DeadEnd;
            }
            best = best.min(i64::from(branches) << 32 | i64::from(item));
        }
        let (branches, item) = if count > 0 {
            ((best >> 32) as u32, best as u32)
        } else if let Some(&item) = self.loose.iter().find(|&&item| options_of(item) > 0) {
            (options_of(item) + 1, item)
        } else {
            return Node::Solution;
        };
        let live_options: u32 = live.iter().map(|word| word.count_ones()).sum();
        let is_narrowed =
            branches > 1 && is_worth_narrowing(width, width_for(live_options as usize));
        let table = if is_narrowed { TableUse::Planned } else { TableUse::Shared };
        let needy_before =
            std::mem::replace(&mut self.needy_at, Span { start: end, end: end + count });
        let has_common_item = most_options == live_options;
        self.levels.push(Level {
            item,
            option: None,
            branches,
            live_options,
            has_common_item,
            needy_before,
            table,
        });
        Node::Branches(branches)
    }

    /// Counts the children of the open node at once, if each must be a leaf. That is so when every live
    /// option has an item with room for just one more, as when the last of K pieces is placed.
    #[inline(always)]
    fn count_leaves(&self) -> Option<Statistics> {
        let level = self.levels.last().filter(|level| level.has_common_item)?;
        let width = self.table.width;
        let live = &self.live[self.live.len() - width..];
        let needy = &self.needy[self.needy_at.start..self.needy_at.end];
        let is_in_all = |item: u32| {
            self.table
                .row(item, width)
                .iter()
                .zip(live)
                .all(|(has_item, live)| live & !has_item == 0)
        };
        needy.iter().find(|&&item| self.demands[item as usize].is_last() && is_in_all(item))?;
        let mut leaves = Statistics::default();
        leaves.nodes = level.branches.into();
        // A child is a solution if its one option gives every needy item all that it lacks.
        if needy.iter().all(|&item| self.demands[item as usize].need == 1) {
            for (word, &live) in live.iter().enumerate() {
                let rows = needy.iter().map(|&item| self.table.row(item, width)[word]);
                leaves.solutions += u128::from(rows.fold(live, |all, row| all & row).count_ones());
            }
        }
        leaves.dead_ends = leaves.nodes - leaves.solutions as u64;
        Some(leaves)
    }

    /// Switches to a table of only the live options.
    #[inline(always)]
    fn narrow(&mut self) {
        let mut table = self.spare.pop().unwrap_or_default();
        let live = &self.live[self.live.len() - self.table.width..];
        table.fill(&self.layout, self.table.options_in(live));
        table.push_all(&mut self.live);
        self.work += (self.layout.rows() * table.width / 8 + 4 * table.options.len()) as u64;
        self.wider.push(std::mem::replace(&mut self.table, table));
    }

    #[inline(always)]
    fn enter_with(&mut self, width: usize) -> Option<u32> {
        let (level, end) = (self.levels.last_mut()?, self.live.len());
        let live = &mut self.live[end - width..];
        let untried = self.table.row(level.item, width).iter().zip(&*live).map(|(a, b)| a & b);
        let first = untried.enumerate().find(|&(_, word)| word != 0);
        level.option = first.map(|(index, word)| {
            let bit = word.trailing_zeros() as usize;
            live[index] ^= 1 << bit;
            self.table.options[64 * index + bit]
        });
        self.live.extend_from_within(end - width..end);
        let live = &mut self.live[end..][..width];
        let effects = self.layout.effects(level.option?);
        self.work += (effects.len() * (3 + width / 8)) as u64;
        for effect in effects {
            let demand = &mut self.demands[effect.item as usize];
            demand.need -= effect.covers;
            if demand.is_full() {
                let clashes = self.table.row(effect.clashes, width);
                live.iter_mut().zip(clashes).for_each(|(word, clashes)| *word &= !clashes);
            }
        }
        level.option
    }
}

/// A new table costs as much as several nodes, so it must be far narrower, or fit in one vector.
#[inline(always)]
fn is_worth_narrowing(width: usize, to: usize) -> bool {
    4 * to <= width || to < width && to <= 4
}

impl Engine for Bits {
    #[inline(always)]
    fn open(&mut self) -> Node {
        with_width!(self.open_with())
    }

    #[inline(always)]
    fn enter(&mut self) -> Option<u32> {
        let level = self.levels.last_mut()?;
        if level.table == TableUse::Planned {
            level.table = TableUse::Own;
            self.narrow();
        }
        with_width!(self.enter_with())
    }

    #[inline(always)]
    fn leave(&mut self) {
        self.live.truncate(self.live.len() - self.table.width);
        if let Some(&Level { option: Some(option), .. }) = self.levels.last() {
            for effect in self.layout.effects(option) {
                self.demands[effect.item as usize].need += effect.covers;
            }
        }
    }

    #[inline(always)]
    fn close(&mut self) {
        let Some(level) = self.levels.pop() else { return };
        self.needy_at = level.needy_before;
        if level.table == TableUse::Own
            && let Some(wider) = self.wider.pop()
        {
            self.live.truncate(self.live.len() - self.table.width);
            self.spare.push(std::mem::replace(&mut self.table, wider));
        }
        // A node strikes its tried options from its own row, and only the root's is used again.
        if self.levels.is_empty() {
            self.live.clear();
            self.table.push_all(&mut self.live);
        }
    }

    #[inline(always)]
    fn count_below(&mut self, add_levels: impl FnOnce(&[u64])) -> Option<Statistics> {
        let Some(endgames) = &mut self.endgames else {
            return self.count_leaves().inspect(|leaves| add_levels(&[leaves.nodes]));
        };
        let level = self.levels.last()?;
        let (needy, depth) =
            (&self.needy[self.needy_at.start..self.needy_at.end], self.levels.len());
        if level.branches < 2
            || !endgames.is_worth_trying(depth, level.live_options as usize, self.work)
        {
            return None;
        }
        let options = &mut self.endgame_options;
        options.clear();
        let live = &self.live[self.live.len() - self.table.width..];
        self.table.options_in(live).for_each(|option| options.push(option));
        let below = endgames.count(depth, Subproblem { layout: &self.layout, options, needy })?;
        self.work += below.work;
        add_levels(below.levels);
        Some(below.statistics)
    }

    fn work(&self) -> u64 {
        self.work
    }

    #[inline(always)]
    fn tuned<T>(work: impl FnOnce() -> T) -> T {
        with_bit_instructions(work)
    }
}

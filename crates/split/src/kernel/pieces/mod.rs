//! Counts a part of the colour split within a limit on memory. The part is a [`RowSum`]: the solutions
//! whose white queens stand on given rows. `docs/counting.md` defines teams, lists, slots and factors.
//!
//! If a team's placements are shared out among *pieces*, what either kernel finds for the pieces adds up
//! to what it finds for the whole team. So a large team is [cut](super::cut), and only a few lists and one
//! piece of the tree exist at a time. Nothing is kept from one sum to the next, which is slow for small
//! teams. This way of counting therefore serves only large boards, tight limits on memory, and audits.
//!
//! ```text
//! for each group of lists whose factors fit in memory:
//!     for each piece of the lighter colour: add to the tallies
//!     factors = tallies · weights
//!     for each piece of the heavier colour: sum += its placements' factors
//! ```

mod sums;

use std::ops::Range;

use queenside_board::OpenCells;
use queenside_search::{Cancelled, Control};
pub(super) use sums::largest_team;

use super::cut::{Piece, Room};
use super::heavy::factors::BatchFactors;
use super::light::TallyPlace;
use super::list_builder::ListBuilder;
use super::lists::Lists;
use super::moment::{moment, needed_moment};
use super::plain::plain_tally;
use super::simd::{MAX_LANES, Tallies};
use super::slots::{Slots, even_borders};
use super::tails::TailFilter;
use super::team::Team;
use super::tools::Tools;
use super::tree::{Tree, leaf_rows};
use crate::plan::halves::{Colour, Half, Lines, Set, white_can_have};
use crate::plan::necklaces::all_lines;

/// The tallies and factors of a [`Group`] may take the memory divided by this. The lists and the tree
/// have the rest.
const PARTS_OF_BUDGET: u64 = 4;

/// The sum of weight(C) · White(R, C) · Black(the other rows, the other columns), over every set C of
/// white's columns and some sets R of its rows. White and Black are the tallies of the two colours.
pub(crate) struct RowSum<'a> {
    open: &'a OpenCells,
    /// The sets R. The heavier colour must have the same tallies for all of them, since it is counted
    /// only for the first.
    white_rows: Vec<Lines>,
    /// Gives weight(C) from the even and the odd columns of C. A weight must be below 2¹⁶, so that its
    /// product with a tally fits a factor.
    weight: Box<dyn Fn([Set; 2]) -> u32 + Send + Sync + 'a>,
    /// The parity of the columns that make the lists. The others make the trees.
    list_parity: usize,
}

/// A way to share the columns of one parity between the colours. It stands for a list or for a slot, and
/// one of each make a set C.
#[derive(Clone, Copy)]
struct Columns {
    white: Set,
    /// The [moment](super::moment) of the columns that the heavier colour gets.
    moment: i32,
}

/// Which of a colour's two teams is meant: the one in the lists, or the one in the tree.
#[derive(Clone, Copy)]
enum Side {
    Lists,
    Tree,
}

/// The lighter colour's share of a [`Group`].
struct Factors {
    /// The factors of each batch of lists, slot by slot.
    by_batch: Vec<Vec<BatchFactors>>,
    /// The weighted solutions of the lists and slots whose tallies outgrew the light kernel. They are
    /// counted by the plain method, and their factors are 0.
    counted_plainly: u128,
}

impl<'a> RowSum<'a> {
    pub fn new(
        open: &'a OpenCells,
        white_rows: Lines,
        weight: impl Fn([Set; 2]) -> u32 + Send + Sync + 'a,
    ) -> Self {
        Self { open, white_rows: vec![white_rows], weight: Box::new(weight), list_parity: 0 }
    }

    /// Works out the sum, and takes about `bytes` of memory for it.
    pub(super) fn count(
        &self,
        bytes: u64,
        tools: &mut Tools,
        control: &Control,
    ) -> Result<u128, Cancelled> {
        let [mut lists, mut slots] = [Side::Lists, Side::Tree].map(|side| self.column_sets(side));
        let needed = needed_moment(self.rows(self.heavier(), self.white_rows[0]));
        let may_contribute = |list: &Columns, slot: &Columns| {
            list.moment + slot.moment >= needed && self.weight_of(list, slot) > 0
        };
        // These two passes try every pair, which is slow on a large board, so they heed a cancellation.
        lists.retain(|list| {
            !control.is_cancelled() && slots.iter().any(|slot| may_contribute(list, slot))
        });
        slots.retain(|slot| {
            !control.is_cancelled() && lists.iter().any(|list| may_contribute(list, slot))
        });
        control.check()?;

        let batch_bytes = slots.len().max(1) * (size_of::<Tallies>() + size_of::<BatchFactors>());
        let batches = (bytes / PARTS_OF_BUDGET / batch_bytes as u64).clamp(1, 1 << 16) as usize;
        let mut sum = 0;
        for lists in lists.chunks(batches * tools.lanes) {
            let slots_needed_by = |batch: &[Columns]| {
                let is_needed = |slot| batch.iter().any(|list| may_contribute(list, slot));
                slots.iter().rposition(is_needed).map_or(0, |last| last + 1)
            };
            let slots_needed: Vec<usize> = lists.chunks(tools.lanes).map(slots_needed_by).collect();
            let slots = &slots[..slots_needed.iter().copied().max().unwrap_or(0)];
            let group = Group {
                sum: self,
                lists,
                slots,
                slots_needed,
                lanes: tools.lanes,
                room: Room::Bytes(bytes),
                control,
            };
            let Factors { by_batch, counted_plainly } = group.factors(tools)?;
            sum += counted_plainly + group.heavy_sum(&by_batch, tools)?;
        }
        Ok(sum)
    }

    /// The colour with fewer queens. It is black if both have equally many.
    fn lighter(&self) -> Colour {
        let is_white = 2 * (self.white_rows[0].count_ones() as usize) < self.open.size();
        if is_white { Colour::White } else { Colour::Black }
    }

    fn heavier(&self) -> Colour {
        if self.lighter() == Colour::White { Colour::Black } else { Colour::White }
    }

    /// The columns on which the team of one side stands.
    fn half(&self, side: Side) -> Half {
        let parity = match side {
            Side::Lists => self.list_parity,
            Side::Tree => 1 - self.list_parity,
        };
        Half { size: self.open.size(), parity }
    }

    fn rows(&self, colour: Colour, white_rows: Lines) -> Lines {
        match colour {
            Colour::White => white_rows,
            Colour::Black => white_rows ^ all_lines(self.open.size()),
        }
    }

    /// Every way to share one side's columns between the colours. There is none if no solution has its
    /// white queens on these rows.
    ///
    /// The largest moments come first. The slots that pass the moment bound with any one list are then
    /// the first ones, and the kernels can stop after those.
    fn column_sets(&self, side: Side) -> Vec<Columns> {
        let (size, heavy) = (self.open.size(), self.heavier());
        if !white_can_have(self.white_rows[0], size) {
            return Vec::new();
        }
        let half = self.half(side);
        // A white cell has a row and a column of the same parity.
        let queens = (self.white_rows[0] & half.on_board(half.all())).count_ones();
        let columns = |white| Columns {
            white,
            moment: moment(half.lines(half.owned_by(heavy, white)), size),
        };
        let sets = (0..=half.all()).filter(|set| set.count_ones() == queens);
        let mut sets: Vec<Columns> = sets.map(columns).collect();
        sets.sort_by_cached_key(|set| -set.moment);
        sets
    }

    fn weight_of(&self, list: &Columns, slot: &Columns) -> u32 {
        let mut columns = [list.white, slot.white];
        columns.rotate_left(self.list_parity);
        (self.weight)(columns)
    }

    /// A colour's two teams: first the one in the lists, and then the one in the tree.
    fn teams(&self, colour: Colour, white_rows: Lines) -> [Team; 2] {
        let rows = self.rows(colour, white_rows);
        [Side::Lists, Side::Tree]
            .map(|side| Team::on_board(self.open, colour, rows, self.half(side).parity))
    }

    /// The columns that a colour gets in a list or in a slot.
    fn columns_of(&self, colour: Colour, side: Side, columns: &Columns) -> Set {
        self.half(side).owned_by(colour, columns.white)
    }
}

/// As many of the lists of a sum as have room for their factors, with the slots that they need.
struct Group<'a> {
    sum: &'a RowSum<'a>,
    lists: &'a [Columns],
    slots: &'a [Columns],
    /// For each batch of the lists, how many of the first slots it needs.
    slots_needed: Vec<usize>,
    /// How many lists make a batch.
    lanes: usize,
    room: Room,
    control: &'a Control,
}

impl Group<'_> {
    /// Tallies the lighter colour for every set R, and multiplies the tallies by their weights.
    fn factors(
        &self,
        Tools { tail_filter, light, light_lists, .. }: &mut Tools,
    ) -> Result<Factors, Cancelled> {
        let mut tallies: Vec<_> =
            self.slots_needed.iter().map(|&end| vec![Tallies::default(); end]).collect();
        for &rows in &self.sum.white_rows {
            self.for_each_piece(
                self.sum.lighter(),
                rows,
                |_| true,
                &**tail_filter,
                light_lists,
                |batches, lists, team, tree| {
                    tallies[batches].iter_mut().enumerate().try_for_each(|(batch, tallies)| {
                        let batch =
                            lists.iter().skip(batch * self.lanes).take(self.lanes).collect();
                        light.add_tallies(&batch, team, tree, tallies, self.control)
                    })
                },
            )?;
        }
        let (mut by_batch, mut counted_plainly) = (Vec::new(), 0);
        for (batch, mut tallies) in self.lists.chunks(self.lanes).zip(tallies) {
            self.control.check()?;
            for TallyPlace { slot, lane } in light.take_full(&mut tallies).places {
                counted_plainly += self.count_plainly(&batch[lane], &self.slots[slot])?;
            }
            let weighted = |(Tallies(tallies), slot): (Tallies, &Columns)| {
                let mut factors = [0; MAX_LANES];
                for (lane, list) in batch.iter().enumerate().filter(|&(lane, _)| tallies[lane] > 0)
                {
                    factors[lane] = u32::from(tallies[lane]) * self.sum.weight_of(list, slot);
                }
                factors
            };
            by_batch.push(tallies.into_iter().zip(self.slots).map(weighted).collect());
        }
        Ok(Factors { by_batch, counted_plainly })
    }

    /// Adds up the factors of all placements of the heavier colour. A list whose factors are all 0 is
    /// not even built.
    fn heavy_sum(
        &self,
        factors: &[Vec<BatchFactors>],
        Tools { tail_filter, heavy, heavy_lists, .. }: &mut Tools,
    ) -> Result<u128, Cancelled> {
        let has_factor =
            |list: usize| factors[list / self.lanes].iter().any(|all| all[list % self.lanes] > 0);
        let wanted: Vec<bool> = (0..self.lists.len()).map(has_factor).collect();
        if !wanted.contains(&true) {
            return Ok(0);
        }
        let mut sum = 0;
        self.for_each_piece(
            self.sum.heavier(),
            self.sum.white_rows[0],
            |list| wanted[list],
            &**tail_filter,
            heavy_lists,
            |batches, lists, team, tree| {
                let slots =
                    0..self.slots_needed[batches.clone()].iter().copied().max().unwrap_or(0);
                heavy.factors().start(slots.clone());
                for (batch, factors) in factors[batches].iter().enumerate() {
                    heavy.factors().set(batch * self.lanes, slots.clone(), factors);
                }
                sum += heavy.sum(&lists.iter().collect::<Vec<_>>(), team, tree, self.control)?;
                Ok(())
            },
        )?;
        Ok(sum)
    }

    /// Visits each piece of a colour's tree with each piece of its `wanted` lists, a few batches at a time.
    /// `visit` gets the numbers of those batches in the group, their lists, and the tree with its team.
    fn for_each_piece(
        &self,
        colour: Colour,
        white_rows: Lines,
        wanted: impl Fn(usize) -> bool + Copy,
        filter: &dyn TailFilter,
        builder: &mut ListBuilder,
        mut visit: impl FnMut(Range<usize>, &Lists, &Team, &Tree) -> Result<(), Cancelled>,
    ) -> Result<(), Cancelled> {
        let ([listed, in_tree], sum) = (self.sum.teams(colour, white_rows), self.sum);
        let is_border = even_borders(self.slots.len(), sum.open.size());
        let sets = self.slots.iter().map(|slot| sum.columns_of(colour, Side::Tree, slot));
        let slots = Slots::new(sets, in_tree.columns, is_border);
        let leaf_rows = leaf_rows(&in_tree, sum.open.size());
        let at_once = self.room.lists_at_once(&listed);
        for Piece { team: in_tree, fixed } in self.room.trees(in_tree) {
            let tree = Tree::new(filter, &in_tree, &slots, leaf_rows, self.control)?;
            if tree.root.is_none() {
                continue;
            }
            for listed in self.room.lists(&listed, fixed) {
                builder.start(&listed);
                for first in (0..self.lists.len()).step_by(at_once) {
                    let end = self.lists.len().min(first + at_once);
                    let set = |at| {
                        wanted(at).then(|| sum.columns_of(colour, Side::Lists, &self.lists[at]))
                    };
                    let lists = builder.lists((first..end).map(set), self.control)?;
                    visit(first / self.lanes..end.div_ceil(self.lanes), &lists, &in_tree, &tree)?;
                }
            }
        }
        Ok(())
    }

    /// The weighted solutions of one list and one slot, counted without the kernels.
    fn count_plainly(&self, list: &Columns, slot: &Columns) -> Result<u128, Cancelled> {
        let (sum, light, heavy) = (self.sum, self.sum.lighter(), self.sum.heavier());
        let tally = |colour, rows| {
            let columns = [
                sum.columns_of(colour, Side::Lists, list),
                sum.columns_of(colour, Side::Tree, slot),
            ];
            plain_tally(&sum.teams(colour, rows), columns, self.control)
        };
        let lights =
            sum.white_rows.iter().map(|&rows| tally(light, rows)).sum::<Result<u128, _>>()?;
        Ok(u128::from(sum.weight_of(list, slot)) * lights * tally(heavy, sum.white_rows[0])?)
    }
}

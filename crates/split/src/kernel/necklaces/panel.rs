//! A *panel* is the slots of a table that one tree serves.
//!
//! Up to n = 30 a table is one panel, on the board with an extra column. For n = 32 that board has
//! too many diagonals for a mask. There the slots with column 0 make one panel, without the last
//! column, and the other slots a second, without the first.

use std::ops::Range;

use queenside_board::bits;
use queenside_search::{Cancelled, Control};

use super::layout::{Layout, WideSet, lowered};
use super::turn::Shape;
use crate::kernel::plain::plain_tally;
use crate::kernel::slots::Slots;
use crate::kernel::tails::TailFilter;
use crate::kernel::team::{Frame, Team};
use crate::kernel::tree::Tree;
use crate::plan::halves::{Lines, Set};

#[derive(Debug, Clone)]
pub(super) struct Panel {
    pub slots: Range<usize>,
    pub size: usize,
    /// The columns of the wider board that the panel has.
    columns: Range<usize>,
}

impl Panel {
    pub fn all(size: usize, layout: &Layout) -> Vec<Panel> {
        if (Frame { height: size, width: size + 1, colour: 0 }).fits() {
            return vec![Panel { slots: 0..layout.slots.len(), size, columns: 0..size + 1 }];
        }
        Self::narrow(size, layout).into()
    }

    /// The two panels that are as wide as the real board.
    pub fn narrow(size: usize, layout: &Layout) -> [Panel; 2] {
        let border = layout.sections[1].slots;
        [
            Panel { slots: 0..border, size, columns: 0..size },
            Panel { slots: border..layout.slots.len(), size, columns: 1..size + 1 },
        ]
    }

    /// The listed team and the tree's team of a colour on these rows.
    pub fn teams(&self, shape: Shape) -> [Team; 2] {
        let (lowered_by, frame) = self.frame(shape);
        let team = |rows, parity| {
            let rows: Vec<usize> = central_first(rows).iter().map(|row| row + lowered_by).collect();
            frame.team(&rows, parity, |_| u32::MAX)
        };
        [team(shape.listed, 1 - self.columns.start), team(shape.in_tree, self.columns.start)]
    }

    /// How far down the rows lie in their frame, and that frame.
    ///
    /// Where masks have the room, the frame is tall enough for every turn in which the listed team
    /// has this shape, and that team has the same place in all. Its lists then need not be built
    /// again, which saves about 5% of a count.
    fn frame(&self, shape: Shape) -> (usize, Frame) {
        let first_listed = (shape.listed.trailing_zeros() % Lines::BITS) as usize;
        let frame = |height, first_listed| {
            let colour = (first_listed + 1 - self.columns.start) % 2;
            Frame { height, width: self.columns.len(), colour }
        };
        let spare_rows = self.size - bits(lowered(shape.listed)).last().map_or(0, |last| last + 1);
        let tall = frame(self.size + spare_rows, spare_rows);
        if tall.fits() {
            (spare_rows - first_listed, tall)
        } else {
            (0, frame(self.size, first_listed))
        }
    }

    /// The tree of `team` on this panel's slots, which it numbers from 0.
    pub fn tree(
        &self,
        filter: &dyn TailFilter,
        team: &Team,
        layout: &Layout,
        control: &Control,
    ) -> Result<Tree, Cancelled> {
        let sets = layout.slots[self.slots.clone()].iter().map(|&slot| self.own(slot));
        let is_border = |slot| self.slots.start + slot == layout.sections[1].slots;
        Tree::new(
            filter,
            team,
            &Slots::new(sets, team.columns, is_border),
            leaf_rows(team),
            control,
        )
    }

    /// The even columns of the wider board, as the tree's team numbers them.
    fn own(&self, slot: WideSet) -> Set {
        (slot >> self.columns.start) as Set
    }
}

/// Counts the tally at one index of a table, a pair at a time.
pub(super) fn plain_tally_at(
    index: u32,
    size: usize,
    layout: &Layout,
    shape: Shape,
    control: &Control,
) -> Result<u128, Cancelled> {
    let (list, slot) = layout.columns_at(index as usize);
    let panel = &Panel::narrow(size, layout)[usize::from(slot & 1 == 0)];
    plain_tally(&panel.teams(shape), [list, panel.own(slot)], control)
}

/// The rows in the order in which to place them. A queen near the middle rules out the most. The
/// order depends on the shape alone, so that a tree serves it anywhere.
fn central_first(rows: Lines) -> Vec<usize> {
    let mut rows: Vec<usize> = bits(rows).collect();
    let ends = rows.first().zip(rows.last()).map_or(0, |(first, last)| first + last);
    rows.sort_by_cached_key(|row| (2 * row).abs_diff(ends));
    rows
}

/// How many of the tree's rows go into its leaves, as measured from n = 20 to 26. A further level
/// of nodes pays only where spare columns give each node many leaves.
fn leaf_rows(team: &Team) -> usize {
    let (rows, columns) = (team.rows.len(), team.columns);
    if rows + 7 <= columns && 2 * rows <= columns {
        4
    } else if 3 * rows < 2 * columns {
        5
    } else {
        6
    }
}

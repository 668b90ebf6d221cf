//! The kernel of the colour with more queens, where most of a count's time goes.
//!
//! It needs no tallies, only their sum of products with known [factors](super::factors). So any
//! byte of a vector can hold entries of any list, and a [`Stream`] keeps the vectors full.

use super::class::{Class, MAX_ROWS, Partial, Row, for_each_placement};
use super::factors::Digits;
use super::parts::{Attacked, Group, Part, Room, mark_attacked, passes, with_rounds};
use super::simd::{Eight, MAX_BYTES, Simd};
use super::sort::sorted_by_small_key;
use super::stream::{Round, Stream};
use super::tree::{Below, Leaves, Node, Setting, Tree};
use crate::control::{Cancelled, Control};

/// With 8 entries to a byte, a run's count stays below 128.
const LONGEST_RUN: usize = 15;

/// A run adds under 2²⁰ to any 32-bit sum, in all its rounds.
const RUNS_PER_SUM: usize = 1 << 12;

/// Leaves in *runs* of one slot, in order of the slots.
#[derive(Debug)]
pub(super) struct BySlot {
    groups: [Box<[Part]>; 3],
    runs: Box<[Run]>,
    leaves: Box<[[u8; 3]]>,
}

#[derive(Debug, Clone, Copy)]
struct Run {
    slot: u16,
    length: u16,
}

impl Leaves for BySlot {
    /// Where a class takes over two thirds of the columns, five rows leave a node too few leaves to pay for it.
    fn rows(class: &Class) -> usize {
        if 3 * class.rows.len() > 2 * class.columns.width() { 6 } else { 5 }
    }

    fn new(
        rows: &[Row],
        prefix: Partial,
        setting: &Setting,
    ) -> Result<Option<(Self, u16)>, Cancelled> {
        let ([mut last, mut before, mut first], mut leaves) =
            (Group::of_pairs(rows, setting.padding_bit), Vec::new());
        for_each_placement(
            rows,
            Partial { path: 0, ..prefix },
            setting.control,
            &mut |placement| {
                let Some(slot) = setting.slots[usize::from(placement.columns)] else { return };
                let path = placement.path.to_le_bytes();
                leaves.push((
                    slot,
                    [last.number(path[0]), before.number(path[1]), first.number(path[2])],
                ));
            },
        )?;
        let leaves = sorted_by_small_key(&leaves, setting.slot_count, |&(slot, _)| slot.into());
        let runs = leaves
            .chunk_by(|one, other| one.0 == other.0)
            .flat_map(|same| same.chunks(LONGEST_RUN));
        let by_slot = Self {
            groups: [last, before, first].map(|group| group.parts.into()),
            runs: runs.map(|run| Run { slot: run[0].0, length: run.len() as u16 }).collect(),
            leaves: leaves.iter().map(|&(_, parts)| parts).collect(),
        };
        Ok(leaves.first().map(|&(slot, _)| (by_slot, slot)))
    }

    fn bytes(&self) -> usize {
        let parts: usize = self.groups.iter().map(|parts| size_of_val(&**parts)).sum();
        parts + size_of_val(&*self.runs) + size_of_val(&*self.leaves)
    }
}

/// The kernel's working memory.
pub(super) struct Heavy<S: Simd> {
    simd: S,
    /// The entries that are left at each depth of the tree.
    streams: [Stream; MAX_ROWS],
    borders: Vec<usize>,
    room: Room<S>,
}

impl<S: Simd> Heavy<S> {
    pub fn new(simd: S) -> Self {
        Self { simd, streams: Default::default(), borders: Vec::new(), room: Room::EMPTY }
    }

    /// The sum of `factors[slot][list]` over every entry of a list and leaf that fit together.
    pub fn sum<'a>(
        &mut self,
        lists: impl Iterator<Item = &'a [Eight]>,
        tree: &Tree<BySlot>,
        factors: &[Digits],
        control: &Control,
    ) -> Result<u128, Cancelled> {
        let Self { simd, streams: [all, deeper @ ..], borders, room } = self;
        all.fill(lists);
        let mut walk =
            Walk { simd: *simd, padding_bit: tree.padding_bit, borders, room, factors, control };
        tree.root.iter().map(|root| walk.visit(root, all, deeper)).sum()
    }
}

/// One walk down a tree.
struct Walk<'a, S: Simd> {
    simd: S,
    padding_bit: u8,
    borders: &'a mut Vec<usize>,
    room: &'a mut Room<S>,
    factors: &'a [Digits],
    control: &'a Control,
}

impl<S: Simd> Walk<'_, S> {
    /// No entry of `stream` clashes with the node's own queens.
    fn visit(
        &mut self,
        node: &Node<BySlot>,
        stream: &Stream,
        spare: &mut [Stream],
    ) -> Result<u128, Cancelled> {
        self.control.check()?;
        let mut sum = 0;
        match &node.below {
            _ if stream.is_empty() => {}
            Below::Leaves(leaves) => {
                stream.cut::<S>(self.borders);
                let mut done = 0;
                for rounds in passes::<S>(self.borders.len() - 1, &leaves.groups) {
                    sum += with_rounds!(rounds, self.pass(leaves, stream, done));
                    done += rounds;
                }
            }
            Below::Children(children) => {
                let ((kept, deeper), slots) = (spare.split_at_mut(1), self.factors.len());
                for child in children.iter().filter(|child| usize::from(child.first_slot) < slots) {
                    kept[0].filter(self.simd, stream, child.diagonals);
                    sum += self.visit(child, &kept[0], deeper)?;
                }
            }
        }
        Ok(sum)
    }

    fn pass<const ROUNDS: usize>(
        &mut self,
        leaves: &BySlot,
        stream: &Stream,
        first_round: usize,
    ) -> u128 {
        let (planes, attacked) = self.room.split::<ROUNDS>(self.simd);
        let rounds: [Round<S>; ROUNDS] = std::array::from_fn(|round| {
            let borders = [0, 1].map(|end| self.borders[first_round + round + end]);
            stream.slice(self.simd, borders, self.padding_bit, &mut planes[round])
        });
        mark_attacked(
            self.simd,
            &leaves.groups,
            (planes, &rounds.map(|round| round.absent)),
            attacked,
        );
        let (mut rest, factors) = (&leaves.leaves[..], self.factors);
        let sum = |runs| sum_runs(self.simd, (runs, &mut rest), &rounds, attacked, factors);
        leaves.runs.chunks(RUNS_PER_SUM).map(sum).sum()
    }
}

/// Takes the runs' leaves off the front of `leaves`.
fn sum_runs<S: Simd, const ROUNDS: usize>(
    simd: S,
    (runs, leaves): (&[Run], &mut &[[u8; 3]]),
    rounds: &[Round<S>; ROUNDS],
    groups: &[Attacked<S, ROUNDS>],
    factors: &[Digits],
) -> u128 {
    simd.run(
        #[inline(always)]
        move || {
            let (groups, mut rest, mut sums) = (&groups[..3], *leaves, [simd.splat(0); 2]);
            for run in runs {
                // They are in order of their slots, so all the rest are past the factors too.
                let Some(digits) = factors.get(usize::from(run.slot)) else { break };
                let mut counts = [simd.splat(0); ROUNDS];
                for parts in rest.split_off(..run.length.into()).unwrap_or_default() {
                    for (round, count) in counts.iter_mut().enumerate() {
                        let mut clashes = simd.splat(0);
                        for (group, &part) in groups.iter().zip(parts) {
                            clashes = simd.or(clashes, group[usize::from(part)][round]);
                        }
                        *count = simd.add_zeros(*count, clashes);
                    }
                }
                for (round, count) in rounds.iter().zip(counts) {
                    for (sum, digits) in sums.iter_mut().zip(digits) {
                        let window = digits[round.first_list % 256..]
                            .first_chunk::<MAX_BYTES>()
                            .expect("rows are padded");
                        *sum = simd.add_products(
                            *sum,
                            count,
                            simd.look_up(simd.load(window), round.lists),
                        );
                    }
                }
            }
            *leaves = rest;
            u128::from(simd.total(sums[0])) + (u128::from(simd.total(sums[1])) << S::DIGIT_BITS)
        },
    )
}

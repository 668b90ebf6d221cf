//! The kernel of the colour with fewer queens. Each lane of a vector has one list, so a leaf adds
//! to all their tallies at once.

use super::batch::Batch;
use super::class::{Class, MAX_ROWS, Partial, Row, for_each_placement};
use super::parts::{
    Attacked, Group, Part, Planes, Room, attacked_by, mark_attacked, part, passes, with_rounds,
};
use super::simd::{Eight, Simd, Tallies};
use super::sort::sorted_by_small_key;
use super::tree::{Below, Leaves, Node, Setting, Tree};
use crate::control::{Cancelled, Control};

/// A head's leaves are in order of `slot / BUCKET`. A full sort would put updates of one tally
/// side by side, where each waits for the last.
const BUCKET: usize = 8;

/// Leaves by their *heads*: the queens before the last four, whose vectors stay in registers.
#[derive(Debug)]
pub(super) struct ByHead {
    groups: [Box<[Part]>; 2],
    /// Each with its number of leaves.
    heads: Box<[(Part, u32)]>,
    leaves: Box<[Leaf]>,
}

#[derive(Debug, Clone, Copy)]
struct Leaf {
    parts: [u8; 2],
    slot: u16,
}

impl Leaves for ByHead {
    /// Measured from n = 18 to 26, 4 and 6 are slower on the whole.
    fn rows(_: &Class) -> usize {
        5
    }

    fn new(
        rows: &[Row],
        prefix: Partial,
        setting: &Setting,
    ) -> Result<Option<(Self, u16)>, Cancelled> {
        let (head_rows, rest) = rows.split_at(rows.len().saturating_sub(4));
        let [mut last, mut before] = Group::of_pairs(rest, setting.padding_bit);
        let (mut starts, mut heads, mut leaves, mut own) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for_each_placement(head_rows, prefix, setting.control, &mut |head| starts.push(head))?;
        for head in starts {
            own.clear();
            for_each_placement(
                rest,
                Partial { path: 0, ..head },
                setting.control,
                &mut |placement| {
                    let Some(slot) = setting.slots[usize::from(placement.columns)] else { return };
                    let path = placement.path.to_le_bytes();
                    own.push(Leaf { parts: [last.number(path[0]), before.number(path[1])], slot });
                },
            )?;
            if !own.is_empty() {
                heads.push((
                    part(head_rows, head.path as u8, setting.padding_bit),
                    own.len() as u32,
                ));
                let buckets = setting.slot_count.div_ceil(BUCKET);
                leaves.extend(sorted_by_small_key(&own, buckets, |leaf| {
                    usize::from(leaf.slot) / BUCKET
                }));
            }
        }
        let first_slot = leaves.iter().map(|leaf| leaf.slot).min();
        let groups = [last.parts.into(), before.parts.into()];
        Ok(first_slot
            .map(|slot| (Self { groups, heads: heads.into(), leaves: leaves.into() }, slot)))
    }

    fn bytes(&self) -> usize {
        let parts: usize = self.groups.iter().map(|parts| size_of_val(&**parts)).sum();
        parts + size_of_val(&*self.heads) + size_of_val(&*self.leaves)
    }
}

/// The kernel's working memory.
pub(super) struct Light<S: Simd> {
    simd: S,
    /// The entries that are left at each depth of the tree.
    buffers: [Vec<Eight>; MAX_ROWS],
    room: Room<S>,
    table: Vec<Tallies>,
}

impl<S: Simd> Light<S> {
    pub fn new(simd: S) -> Self {
        Self { simd, buffers: Default::default(), room: Room::EMPTY, table: Vec::new() }
    }

    /// For each of the first `slots` slots, the number of ways in which each lane's list and the
    /// slot's leaves fit together, or `u16::MAX` if that is less.
    pub fn tally(
        &mut self,
        batch: &Batch,
        tree: &Tree<ByHead>,
        slots: usize,
        control: &Control,
    ) -> Result<&[Tallies], Cancelled> {
        let Self { simd, buffers, room, table } = self;
        table.clear();
        table.resize(slots.next_multiple_of(BUCKET), Tallies::default());
        let mut walk = Walk { simd: *simd, padding_bit: tree.padding_bit, room, table, control };
        tree.root.iter().try_for_each(|root| walk.visit(root, batch, buffers))?;
        Ok(&table[..slots])
    }
}

/// One walk down a tree.
struct Walk<'a, S: Simd> {
    simd: S,
    padding_bit: u8,
    room: &'a mut Room<S>,
    table: &'a mut [Tallies],
    control: &'a Control,
}

impl<S: Simd> Walk<'_, S> {
    /// No entry of `batch` clashes with the node's own queens.
    fn visit(
        &mut self,
        node: &Node<ByHead>,
        batch: &Batch,
        buffers: &mut [Vec<Eight>],
    ) -> Result<(), Cancelled> {
        self.control.check()?;
        match &node.below {
            _ if batch.rounds::<S>() == 0 => {}
            Below::Leaves(leaves) => {
                let mut done = 0;
                for rounds in passes::<S>(batch.rounds::<S>(), &leaves.groups) {
                    with_rounds!(rounds, self.pass(leaves, batch, done));
                    done += rounds;
                }
            }
            Below::Children(children) => {
                let ((buffer, deeper), slots) = (buffers.split_at_mut(1), self.table.len());
                for child in children.iter().filter(|child| usize::from(child.first_slot) < slots) {
                    let mut kept = Batch::default();
                    batch.filter(self.simd, child.diagonals, &mut buffer[0], &mut kept);
                    self.visit(child, &kept, deeper)?;
                }
            }
        }
        Ok(())
    }

    fn pass<const ROUNDS: usize>(&mut self, leaves: &ByHead, batch: &Batch, first_round: usize) {
        let (planes, attacked) = self.room.split::<ROUNDS>(self.simd);
        for (round, planes) in planes.iter_mut().enumerate() {
            batch.slice(self.simd, first_round + round, self.padding_bit, planes);
        }
        mark_attacked(self.simd, &leaves.groups, (planes, &[self.simd.splat(0); ROUNDS]), attacked);
        tally_leaves(self.simd, leaves, planes, attacked, self.table);
    }
}

fn tally_leaves<S: Simd, const ROUNDS: usize>(
    simd: S,
    ByHead { heads, leaves, .. }: &ByHead,
    planes: &[Planes<S>],
    groups: &[Attacked<S, ROUNDS>],
    table: &mut [Tallies],
) {
    simd.run(
        #[inline(always)]
        move || {
            let (last, before, mut rest) = (&groups[0], &groups[1], &leaves[..]);
            for &(head, count) in heads {
                let head = attacked_by(simd, head, planes, [simd.splat(0); ROUNDS]);
                for leaf in rest.split_off(..count as usize).unwrap_or_default() {
                    // They are in order of their buckets, so all the rest are past the table too.
                    let Some(tallies) = table.get_mut(usize::from(leaf.slot)) else { break };
                    let (last, before) =
                        (&last[usize::from(leaf.parts[0])], &before[usize::from(leaf.parts[1])]);
                    let mut clashes = head;
                    for round in 0..ROUNDS {
                        clashes[round] =
                            simd.or(clashes[round], simd.or(last[round], before[round]));
                    }
                    simd.tally_zeros(clashes, tallies);
                }
            }
        },
    );
}

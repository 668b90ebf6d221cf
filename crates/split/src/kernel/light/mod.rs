//! The light kernel, for the colour with fewer queens. It finds a *tally* for each list and slot:
//! the number of ways to place the colour on those columns.
//!
//! ```text
//! for each list, and each mask in it:
//!     for each placement in the tree:
//!         if mask & placement's diagonals == 0:
//!             tally[placement's slot][list] += 1
//! ```
//!
//! The code does the same, with these changes.
//!
//! 1. It *filters* the lists on the way down the tree. Each queen there attacks over half of the
//!    masks, and no placement below needs to try those.
//! 2. At the bottom it *slices* the masks into [planes](super::simd::Planes), so that one
//!    instruction tests a vector's worth of them.
//! 3. It *marks* what each [part](super::parts) attacks, since many leaves share a part. The
//!    *sweep* then needs one or two ORs for a leaf, and a count of zero bits.
//! 4. Each list of a [batch] has a lane of its own, so the counts of a run of leaves go to all
//!    their tallies in one addition.
//! 5. Tallies have 16 bits, to keep them in the cache. They saturate, and the caller counts a full
//!    one again with [`plain_tally`](super::plain::plain_tally).

pub(super) mod batch;

use batch::Batch;
use queenside_search::{Cancelled, Control};

use super::leaves::Leaves;
use super::part_bits::PartBits;
use super::pass::{MAX_ROUNDS, PassMemory, next_pass, with_rounds};
use super::simd::{Eight, MAX_COUNT, MAX_LANES, Simd, Tallies};
use super::team::{MAX_LINES, Row, Team};
use super::tree::{Below, Node, Tree};

// A lane has at most two bytes, and all the counts that one pass gives it are added without
// saturation.
const _: () = assert!(2 * MAX_ROUNDS * MAX_COUNT <= u16::MAX as usize);

/// The light kernel, with any instruction set.
pub(super) trait LightKernel: Send {
    /// Adds the pairs of a mask and a placement that fit together to `tallies`, which is indexed
    /// by slot. Later slots are not counted. `team` says where the rows of the tree lie.
    fn add_tallies(
        &mut self,
        batch: &Batch,
        team: &Team,
        tree: &Tree,
        tallies: &mut [Tallies],
        control: &Control,
    ) -> Result<(), Cancelled>;

    /// Sets each full tally to 0, so that the caller can count it in another way.
    fn take_full(&self, tallies: &mut [Tallies]) -> FullTallies;
}

/// The tallies that were full.
pub(super) struct FullTallies {
    pub places: Vec<TallyPlace>,
    /// A number that none of the other tallies passes.
    pub highest: u16,
}

/// Where a tally is: its slot, and the place of its list in the batch.
#[derive(Debug, Clone, Copy)]
pub(super) struct TallyPlace {
    pub slot: usize,
    pub lane: usize,
}

/// The light kernel's working memory.
pub(super) struct Light<S: Simd> {
    simd: S,
    /// The masks that are left at each depth of the tree.
    buffers: [Vec<Eight>; MAX_LINES],
    memory: PassMemory<S>,
    /// A tally that reaches this value may have saturated.
    full: u16,
}

impl<S: Simd> Light<S> {
    /// Only tests have a reason to call tallies `full` below `u16::MAX`.
    pub fn new(simd: S, full: u16) -> Self {
        Self { simd, buffers: Default::default(), memory: PassMemory::EMPTY, full }
    }
}

impl<S: Simd> LightKernel for Light<S> {
    fn add_tallies(
        &mut self,
        batch: &Batch,
        team: &Team,
        tree: &Tree,
        tallies: &mut [Tallies],
        control: &Control,
    ) -> Result<(), Cancelled> {
        let Some(root) = &tree.root else { return Ok(()) };
        let bits = PartBits::new(&team.rows, tree.leaf_rows);
        let (simd, segments) = (self.simd, tree.segments_before(tallies.len()));
        let mut descent =
            Descent { simd, bits, memory: &mut self.memory, tallies, segments, control };
        descent.visit(root, &team.rows, batch, &mut self.buffers)
    }

    fn take_full(&self, tallies: &mut [Tallies]) -> FullTallies {
        let (mut places, highest) = (Vec::new(), highest_tally(self.simd, tallies));
        if highest >= self.full {
            for (slot, Tallies(tallies)) in tallies.iter_mut().enumerate() {
                for (lane, tally) in tallies.iter_mut().enumerate() {
                    if *tally >= self.full {
                        *tally = 0;
                        places.push(TallyPlace { slot, lane });
                    }
                }
            }
        }
        FullTallies { places, highest }
    }
}

/// One walk down a tree.
struct Descent<'a, S: Simd> {
    simd: S,
    bits: PartBits,
    memory: &'a mut PassMemory<S>,
    tallies: &'a mut [Tallies],
    /// How many of the first segments have a slot that is counted.
    segments: usize,
    control: &'a Control,
}

impl<S: Simd> Descent<'_, S> {
    /// Tallies the fitting pairs below `node`, which places `rows`. The `batch` must already be
    /// filtered by the node's own queens. `buffers` has one for each deeper level to filter into.
    fn visit(
        &mut self,
        node: &Node,
        rows: &[Row],
        batch: &Batch,
        buffers: &mut [Vec<Eight>],
    ) -> Result<(), Cancelled> {
        self.control.check()?;
        match &node.below {
            _ if batch.rounds::<S>() == 0 => {}
            Below::Leaves(leaves) => {
                leaves.prefetch();
                let mut done = 0;
                while done < batch.rounds::<S>() {
                    let rounds = next_pass::<S>(batch.rounds::<S>() - done, leaves.part_count());
                    with_rounds!(rounds, self.pass(leaves, batch, done));
                    done += rounds;
                }
            }
            Below::Children(children) => {
                let ((buffer, deeper), end) = (buffers.split_at_mut(1), self.segments);
                for child in children.iter().filter(|child| usize::from(child.first_segment) < end)
                {
                    let (queen, mut kept) = (rows[0].diagonals(child.column.into()), Batch::EMPTY);
                    batch.filter(self.simd, queen, &mut buffer[0], &mut kept);
                    self.visit(child, &rows[1..], &kept, deeper)?;
                }
            }
        }
        Ok(())
    }

    /// Tallies `ROUNDS` rounds of the batch, from `first_round` on, against all leaves.
    fn pass<const ROUNDS: usize>(&mut self, leaves: &Leaves, batch: &Batch, first_round: usize) {
        let (simd, (planes, attacked)) = (self.simd, self.memory.split::<ROUNDS>(self.simd));
        for (round, planes) in planes.iter_mut().enumerate() {
            batch.slice(simd, first_round + round, self.bits.mask_bytes, planes);
        }
        self.bits.mark_attacked(simd, leaves, planes, None, attacked);
        let (attacked, tallies, segments) = (&*attacked, &mut *self.tallies, self.segments);
        simd.run(
            #[inline(always)]
            move || {
                let slots = tallies.len();
                leaves.count_runs(
                    simd,
                    attacked,
                    segments,
                    |slot| (slot < slots).then_some(slot),
                    #[inline(always)]
                    |slot, counts| simd.add_to_tallies(counts, &mut tallies[slot]),
                );
            },
        );
    }
}

fn highest_tally<S: Simd>(simd: S, tallies: &[Tallies]) -> u16 {
    simd.run(
        #[inline(always)]
        move || {
            let mut highest = [0; MAX_LANES];
            for Tallies(tallies) in tallies {
                for lane in 0..S::LANES {
                    highest[lane] = highest[lane].max(tallies[lane]);
                }
            }
            highest.iter().fold(0, |highest, &tally| tally.max(highest))
        },
    )
}

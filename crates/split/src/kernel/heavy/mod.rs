//! The heavy kernel, for the colour with more queens, where most of a count's time goes. It needs
//! no tallies, only their sum with the lighter colour's [factors].
//!
//! ```text
//! for each list, and each mask in it:
//!     for each placement in the tree:
//!         if mask & placement's diagonals == 0:
//!             sum += factor[placement's slot][list]
//! ```
//!
//! The code does the same, with these changes.
//!
//! 1. It filters, slices, marks and sweeps as the [light kernel](super::light) does.
//! 2. It lays the lists end to end, in a [stream]. Filtered lists differ so much in length that,
//!    side by side, they would leave over half of a vector empty.
//! 3. Any byte of a vector can then belong to any list. So after a run of leaves one shuffle looks
//!    up each byte's factor, and a dot product adds it up with the byte's count. The factors
//!    of a slot are loaded once for the whole pass.
//! 4. Those instructions work on bytes, so a factor is cut into digits. One walk down the tree
//!    takes two. The few lists with larger factors go down again.
//! 5. It filters for two children of a node at once. They share the reading of the stream, and the
//!    mispredicted branch at the end of each list.

pub(super) mod factors;
mod stream;

use std::ops::Range;

use factors::{Factors, Layer, SetFactors, window};
use queenside_search::{Cancelled, Control};
pub(super) use stream::MAX_LISTS;
use stream::Stream;

use super::leaves::Leaves;
use super::part_bits::PartBits;
use super::parts::{Attacked, MAX_GROUPS};
use super::pass::{MAX_ROUNDS, PassMemory, next_pass, with_rounds};
use super::simd::{Eight, MAX_COUNT, Simd};
use super::team::{MAX_LINES, Row, Team};
use super::tree::{Below, Node, Tree};

/// The most that one run adds to a 32-bit sum: in each round, four products of a count and a digit.
const MOST_PER_RUN: usize = MAX_ROUNDS * 4 * MAX_COUNT * u8::MAX as usize;

/// How many runs go into the 32-bit sums before they are emptied.
const RUNS_PER_SUM: usize = 1 << 12;

const _: () = assert!(RUNS_PER_SUM as u64 * MOST_PER_RUN as u64 <= u32::MAX as u64);

/// The heavy kernel, with any instruction set.
pub(super) trait HeavyKernel: Send {
    /// The factors, which the caller sets before each [`sum`](Self::sum).
    fn factors(&mut self) -> &mut dyn SetFactors;

    /// The sum of the factors of every pair of a mask and a placement that fit together. There are
    /// at most [`MAX_LISTS`] lists. `team` says where the rows of the tree lie.
    fn sum(
        &mut self,
        lists: &[&[Eight]],
        team: &Team,
        tree: &Tree,
        control: &Control,
    ) -> Result<u128, Cancelled>;
}

/// The heavy kernel's working memory.
pub(super) struct Heavy<S: Simd> {
    simd: S,
    factors: Factors<S>,
    /// All the masks, and those that two children are left with at each depth of the tree.
    all: Stream,
    filtered: [[Stream; 2]; MAX_LINES],
    memory: PassMemory<S>,
}

impl<S: Simd> Heavy<S> {
    pub fn new(simd: S) -> Self {
        Self {
            simd,
            factors: Factors::new(simd),
            all: Stream::default(),
            filtered: Default::default(),
            memory: PassMemory::EMPTY,
        }
    }
}

impl<S: Simd> HeavyKernel for Heavy<S> {
    fn factors(&mut self) -> &mut dyn SetFactors {
        &mut self.factors
    }

    fn sum(
        &mut self,
        lists: &[&[Eight]],
        team: &Team,
        tree: &Tree,
        control: &Control,
    ) -> Result<u128, Cancelled> {
        let Some(root) = &tree.root else { return Ok(0) };
        let Self { simd, factors, all, filtered, memory } = self;
        let (simd, bits) = (*simd, PartBits::new(&team.rows, tree.leaf_rows));
        let mut sum = 0;
        for layer in factors.layers() {
            let shift = layer.shift;
            let needed =
                |(number, list)| if factors.reaches(number, shift) { list } else { &[][..] };
            all.fill(simd, lists.iter().copied().enumerate().map(needed));
            let segments = tree.segments_before(layer.slots.end);
            let mut descent = Descent { simd, bits, memory, layer: &layer, segments, control };
            sum += descent.visit(root, &team.rows, all, filtered)? << shift;
        }
        Ok(sum)
    }
}

/// One walk down a tree, with one layer of the factors.
struct Descent<'a, S: Simd> {
    simd: S,
    bits: PartBits,
    memory: &'a mut PassMemory<S>,
    layer: &'a Layer<'a>,
    /// How many of the first segments have a slot that is counted.
    segments: usize,
    control: &'a Control,
}

impl<S: Simd> Descent<'_, S> {
    /// Sums the factors of the fitting pairs below `node`, which places `rows`. The `stream` must
    /// already be filtered by the node's own queens. `spare` has two streams for each deeper level to
    /// filter into.
    fn visit(
        &mut self,
        node: &Node,
        rows: &[Row],
        stream: &Stream,
        spare: &mut [[Stream; 2]],
    ) -> Result<u128, Cancelled> {
        self.control.check()?;
        let mut sum = 0;
        match &node.below {
            _ if stream.len() == 0 => {}
            Below::Leaves(leaves) => {
                leaves.prefetch();
                let rounds_in = |eights: usize| eights.div_ceil(size_of::<S::Vector>());
                let mut start = 0;
                while start < stream.len() {
                    let rounds =
                        next_pass::<S>(rounds_in(stream.len() - start), leaves.part_count());
                    let pass = start..stream.end_of_pass::<S>(start, rounds);
                    start = pass.end;
                    sum += with_rounds!(rounds_in(pass.len()), self.pass(leaves, stream, pass));
                }
            }
            Below::Children(children) => {
                let ([first_kept, second_kept], deeper) =
                    spare.split_first_mut().expect("a team has no more rows than lines");
                let queen = |child: &Node| rows[0].diagonals(child.column.into());
                let end = self.segments;
                let mut children =
                    children.iter().filter(|child| usize::from(child.first_segment) < end);
                while let Some(first) = children.next() {
                    if let Some(second) = children.next() {
                        stream.filter(
                            self.simd,
                            [queen(first), queen(second)],
                            [first_kept, second_kept],
                        );
                        sum += self.visit(second, &rows[1..], second_kept, deeper)?;
                    } else {
                        stream.filter(self.simd, [queen(first)], [first_kept]);
                    }
                    sum += self.visit(first, &rows[1..], first_kept, deeper)?;
                }
            }
        }
        Ok(sum)
    }

    /// Sums the factors for some `eights` of the stream, which fill `ROUNDS` rounds, against all
    /// leaves.
    fn pass<const ROUNDS: usize>(
        &mut self,
        leaves: &Leaves,
        stream: &Stream,
        eights: Range<usize>,
    ) -> u128 {
        let (simd, (planes, attacked)) = (self.simd, self.memory.split::<ROUNDS>(self.simd));
        let [mut lists, mut absent] = [[planes[0][0]; ROUNDS]; 2];
        for round in 0..ROUNDS {
            let sliced =
                stream.slice(simd, &eights, round, self.bits.mask_bytes, &mut planes[round]);
            (lists[round], absent[round]) = (sliced.lists, sliced.absent);
        }
        self.bits.mark_attacked(simd, leaves, planes, Some(&absent), attacked);
        let first_list = stream.list_at(eights.start);
        sum_runs(simd, leaves, first_list, &lists, attacked, self.layer, self.segments)
    }
}

/// Multiplies each run's counts by the digits of their lists in its slot, and adds them up. For each
/// byte of each round, `lists` has the number of its list minus `first_list`.
fn sum_runs<S: Simd, const ROUNDS: usize>(
    simd: S,
    leaves: &Leaves,
    first_list: u8,
    lists: &[S::Vector; ROUNDS],
    attacked: &[Attacked<S, ROUNDS>; MAX_GROUPS],
    layer: &Layer,
    segments: usize,
) -> u128 {
    simd.run(
        #[inline(always)]
        move || {
            let (lists, digits, first_slot) =
                (*lists, &layer.digits[layer.slots.clone()], layer.slots.start);
            let (mut total, mut sums, mut runs) = (0, [simd.splat(0); 2], 0);
            leaves.count_runs(
                simd,
                attacked,
                segments,
                #[inline(always)]
                |slot| {
                    let [low, high] = digits.get(slot.wrapping_sub(first_slot))?;
                    Some([simd.load(window(low, first_list)), simd.load(window(high, first_list))])
                },
                #[inline(always)]
                |windows: [S::Vector; 2], counts| {
                    for round in 0..ROUNDS {
                        for digit in 0..2 {
                            let factors = simd.look_up(windows[digit], lists[round]);
                            sums[digit] = simd.add_products(sums[digit], counts[round], factors);
                        }
                    }
                    runs += 1;
                    if runs == RUNS_PER_SUM {
                        runs = 0;
                        total += take_total(simd, &mut sums);
                    }
                },
            );
            total + take_total(simd, &mut sums)
        },
    )
}

/// Returns the value that the sums of the low and the high digits stand for, and resets them.
#[inline(always)]
fn take_total<S: Simd>(simd: S, sums: &mut [S::Vector; 2]) -> u128 {
    let [low, high] = std::mem::replace(sums, [simd.splat(0); 2]);
    u128::from(simd.total(low)) + (u128::from(simd.total(high)) << S::DIGIT_BITS)
}

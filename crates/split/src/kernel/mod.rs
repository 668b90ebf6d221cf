//! How a block is counted. All of this is free to change, since the [plan](super::plan) alone says
//! what the result must be. `docs/counting.md` has a glossary.
//!
//! **Placements.** Each colour has two [teams](team), and a placement of a team is a mask of
//! diagonals. One team's placements go into [lists], one for each set of columns, which the [list
//! builder](list_builder) makes with vectors. The other's go into a [tree], whose [leaves] are
//! [picked](leaf_builder) from its [tails], share their [parts], and go by their [slots]. Counting a colour is then
//! finding the masks and leaves that fit together.
//!
//! **The two kernels.** The [light] kernel does that for the colour with fewer queens, and keeps a
//! tally for each set of columns. The [heavy] kernel does it for the other colour, which has most
//! of the work, and only adds up. Both take a few rounds of masks at a time through a [pass]. They
//! are written once, on the few operations of [simd], and [dispatch] picks the instruction set. A
//! tally too large for the light kernel is counted by the [plain] method.
//!
//! **Blocks.** [Tiles](tiles) run the two kernels side by side on the same columns, and serve any
//! board. [Necklaces](necklaces) count each shape of rows and columns once, and join the colours
//! afterwards. Both skip what the [moment] bound rules out, and keep trees in a [cache].
//! Teams that would take too much [memory] are [cut], and tiles are then counted in [pieces].
//!
//! **Threads.** Each thread has a [worker] with its own [tools], and shares nothing but the plan.
//!
//! **Inlining.** A library's users choose their own profile, and without link-time optimisation the
//! compiler inlines only what is marked `#[inline]`. Some parts of the standard library are not
//! marked: `zip`, an array's `map`, `copy_from_slice`, and `sum` or `for_each` after an iterator's
//! `map`. One of those in an inner loop makes the whole count several times slower, so the inner
//! loops here use plain `for` loops and indices.
#![allow(clippy::manual_memcpy, clippy::needless_range_loop)]

mod cache;
mod cut;
mod dispatch;
mod heavy;
mod leaf_builder;
mod leaves;
mod light;
mod list_builder;
mod lists;
pub(super) mod memory;
mod moment;
mod name;
mod necklaces;
mod part_bits;
mod parts;
mod pass;
mod pieces;
mod plain;
mod row_costs;
mod simd;
mod slots;
mod sort;
mod tails;
mod task;
mod team;
#[cfg(test)]
mod tests;
mod tiles;
mod tools;
mod tree;
mod worker;

pub use name::Kernel;
pub(crate) use pieces::RowSum;
pub(crate) use row_costs::RowCosts;
pub(crate) use simd::words;
#[cfg(test)]
pub(super) use task::Advance;
pub(super) use task::Probe;
pub(crate) use worker::Worker;

use super::plan::{Blocks, Plan};

/// A function from a block to its estimated cost, in arbitrary units.
pub(super) fn pricer(plan: &Plan) -> Box<dyn Fn(usize) -> f64 + Sync + '_> {
    match &plan.blocks {
        Blocks::Tiles(tiles) => Box::new(tiles::cost::pricer(tiles)),
        Blocks::Necklaces(necklaces) => Box::new(necklaces::cost::pricer(necklaces)),
    }
}

/// How many consecutive blocks a thread had best take at once, because they share their trees.
/// Large boards get fewer, since the time left is guessed from the lots that are done.
pub(super) fn best_lot(plan: &Plan) -> usize {
    match &plan.blocks {
        Blocks::Necklaces(_) if plan.open.size() <= 24 => 64,
        Blocks::Necklaces(_) => 16,
        Blocks::Tiles(_) => 1,
    }
}

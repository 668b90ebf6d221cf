//! Counts units: feeds the kernel one batch at a time, and multiplies the two colours' tallies.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::bound::Bound;
use super::cache::Cache;
use super::class::{Class, Partial, for_each_placement};
use super::halves::Colour;
use super::kernel::Sweeper;
use super::lanes::{Lane, deal};
use super::lists::Lists;
use super::probe::{Probe, Thinned};
use super::simd::{MAX_LANES, Simd, Tallies};
use super::tree::Tree;
use super::units::Unit;
use crate::control::{Cancelled, Control};
use crate::random::Random;

/// What each of a thread's two caches may hold.
pub(super) const CACHE_BYTES: usize = 128 << 20;

/// Counts the units of one plan, with any back end.
pub(crate) trait CountUnits: Send {
    /// The unit's solutions, weighted by symmetry and scaled by [`SCALE`](super::weights::SCALE).
    fn count(&mut self, unit: &Unit, control: &Control) -> Result<u128, Cancelled>;

    /// Counts and times a random part of the unit.
    fn probe(
        &mut self,
        unit: &Unit,
        random: &mut Random,
        control: &Control,
    ) -> Result<Probe, Cancelled>;

    /// No board that a test can count fills 16 bits, so tests pretend that there are fewer.
    #[cfg(test)]
    fn lower_ceiling(&mut self, ceiling: u16);
}

/// One thread's state.
pub(super) struct Worker<S: Simd> {
    simd: S,
    sweeper: Sweeper<S>,
    lists: Cache<Lists>,
    trees: Cache<Tree>,
    tables: [Vec<Tallies>; 2],
    /// Tallies saturate, so one this high may be too low, and is counted again.
    ceiling: u16,
}

/// What the kernel needs to know of one colour in one unit.
pub(super) struct Side {
    pub colour: Colour,
    pub lists: Arc<Lists>,
    pub tree: Arc<Tree>,
}

impl<S: Simd> CountUnits for Worker<S> {
    fn count(&mut self, unit: &Unit, control: &Control) -> Result<u128, Cancelled> {
        if Bound::new(unit).is_empty() {
            return Ok(0);
        }
        let sides =
            [self.side(unit, Colour::White, control)?, self.side(unit, Colour::Black, control)?];
        self.sweep(unit, &sides, control, &mut [Duration::ZERO; 2])
    }

    fn probe(
        &mut self,
        unit: &Unit,
        random: &mut Random,
        control: &Control,
    ) -> Result<Probe, Cancelled> {
        if Bound::new(unit).is_empty() {
            return Ok(Probe::default());
        }
        let (thinned, mut times) = (Thinned::new(unit, random, control)?, [Duration::ZERO; 2]);
        let subtotal = self.sweep(unit, &thinned.sides, control, &mut times)?;
        Ok(thinned.scale_up(subtotal, times))
    }

    #[cfg(test)]
    fn lower_ceiling(&mut self, ceiling: u16) {
        self.ceiling = ceiling;
    }
}

impl<S: Simd> Worker<S> {
    pub fn new(simd: S) -> Self {
        Self {
            simd,
            sweeper: Sweeper::new(simd),
            lists: Cache::new(CACHE_BYTES, Lists::bytes),
            trees: Cache::new(CACHE_BYTES, Tree::bytes),
            tables: Default::default(),
            ceiling: u16::MAX,
        }
    }

    /// The unit's subtotal. Each side's time is added to `times`, with what goes before it.
    fn sweep(
        &mut self,
        unit: &Unit,
        sides: &[Side; 2],
        control: &Control,
        times: &mut [Duration; 2],
    ) -> Result<u128, Cancelled> {
        let (bound, mut clock) = (Bound::new(unit), Instant::now());
        let heavy = usize::from(unit.queens(Colour::Black) > unit.queens(Colour::White));
        let lanes = deal(unit, &bound, sides.each_ref().map(|side| &*side.lists), heavy, S::LANES);

        let mut total = 0;
        for lanes in lanes.rchunks(S::LANES) {
            let slots = bound.live_slots(lanes.iter().map(|lane| lane.position));
            for ((side, table), time) in sides.iter().zip(&mut self.tables).zip(&mut *times) {
                let batch = lanes.iter().map(|lane| lane.lists[side.colour as usize]).collect();
                self.sweeper.tally(&batch, &side.tree, slots, table, control)?;
                let start = std::mem::replace(&mut clock, Instant::now());
                *time += clock - start;
            }
            total += self.multiply(unit, sides, lanes, slots, control)?;
        }
        times[heavy] += clock.elapsed();
        Ok(total)
    }

    fn side(&mut self, unit: &Unit, colour: Colour, control: &Control) -> Result<Side, Cancelled> {
        let rows = unit.rows(colour);
        let key = |column_parity| (colour, rows[Class::row_parity(colour, column_parity)]);
        let class = |column_parity| Class::new(&unit.plan.open, colour, column_parity, rows);
        let stratum = unit.stratum;
        Ok(Side {
            colour,
            lists: self
                .lists
                .get(key(0), || Lists::new(&class(0), &stratum.even_columns, control))?,
            tree: self.trees.get(key(1), || Tree::new(&class(1), &stratum.odd_columns, control))?,
        })
    }

    /// Σ weight · white · black over the tables.
    fn multiply(
        &self,
        unit: &Unit,
        sides: &[Side; 2],
        lanes: &[Lane],
        slots: usize,
        control: &Control,
    ) -> Result<u128, Cancelled> {
        let tied_from = unit.tied_slots().start.min(slots);
        let mut total = 0;
        for (extra_ties, slots) in [(0, 0..tied_from), (1, tied_from..slots)] {
            if slots.is_empty() {
                continue;
            }
            let tables = self.tables.each_ref().map(|table| &table[slots.clone()]);
            let quick = self.simd.run(
                #[inline(always)]
                || quick_products(tables, self.ceiling),
            );
            for (index, lane) in lanes.iter().enumerate() {
                let index = S::tally_of_lane(index);
                let exact = |side: usize, slot: usize| match self.tables[side][slot].0[index] {
                    tally if tally < self.ceiling => Ok(u128::from(tally)),
                    _ => recount(unit, &sides[side], lane, slot, control),
                };
                let sum = match &quick {
                    Some(sums) => u128::from(sums[index]),
                    None => slots
                        .clone()
                        .map(|slot| Ok(exact(0, slot)? * exact(1, slot)?))
                        .sum::<Result<_, _>>()?,
                };
                total += sum * u128::from(unit.plan.weights.weight(lane.ties + extra_ties));
            }
        }
        Ok(total)
    }
}

/// One tally, a pair at a time.
#[cold]
fn recount(
    unit: &Unit,
    side: &Side,
    lane: &Lane,
    slot: usize,
    control: &Control,
) -> Result<u128, Cancelled> {
    let class = Class::new(&unit.plan.open, side.colour, 1, unit.rows(side.colour));
    let columns = class.columns.owned_by(side.colour, unit.stratum.odd_columns[slot].set);
    let others_taken = Partial { columns: !columns, ..Partial::default() };
    let entries = || lane.lists[side.colour as usize].iter().flat_map(|eight| eight.0);
    let padding = 1 << side.tree.padding_bit;
    let mut tally = 0;
    for_each_placement(&class.rows, others_taken, control, &mut |placement| {
        tally +=
            entries().filter(|entry| entry & (placement.diagonals | padding) == 0).count() as u128;
    })?;
    Ok(tally)
}

/// Each lane's sum of products of two tables, if all tallies are below `ceiling` and 32 bits are
/// sure to hold the sums. Where they are not, the board is so large that a slow sum costs nothing.
#[inline(always)]
fn quick_products([white, black]: [&[Tallies]; 2], ceiling: u16) -> Option<[u32; MAX_LANES]> {
    let (mut sums, mut highest) = ([0u32; MAX_LANES], [0; MAX_LANES]);
    for (Tallies(white), Tallies(black)) in white.iter().zip(black) {
        for lane in 0..MAX_LANES {
            sums[lane] = sums[lane].wrapping_add(u32::from(white[lane]) * u32::from(black[lane]));
            highest[lane] = highest[lane].max(white[lane].max(black[lane]));
        }
    }
    let highest = highest.into_iter().fold(0, u16::max);
    let fits = u64::from(highest).pow(2) * white.len() as u64 <= u64::from(u32::MAX);
    (fits && highest < ceiling).then_some(sums)
}

#[cfg(test)]
#[test]
fn quick_products_decline_what_could_overflow() {
    let products = |tally, slots| {
        let table = vec![Tallies([tally; MAX_LANES]); slots];
        quick_products([&table, &table], u16::MAX).map(|sums| sums[MAX_LANES - 1])
    };
    assert_eq!(products(1024, 4095), Some(4095 << 20));
    assert_eq!(products(1024, 4096), None);
    assert_eq!(products(65_534, 1), Some(65_534 * 65_534));
    assert_eq!(products(u16::MAX, 1), None);
}

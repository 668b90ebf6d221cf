//! Counts units: the lighter colour's tallies first, and then the heavier colour against them.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::bound::Bound;
use super::cache::Cache;
use super::class::{Class, Partial, for_each_placement};
use super::factors::{Digits, Factors};
use super::halves::Colour;
use super::heavy::{BySlot, Heavy};
use super::light::{ByHead, Light};
use super::lists::Lists;
use super::probe::{self, Probe};
use super::simd::{Eight, MAX_LANES, Simd, Tallies};
use super::sort::sorted_by_small_key;
use super::stream::MAX_LISTS;
use super::tree::{Leaves, Tree};
use super::units::Unit;
use crate::control::{Cancelled, Control};
use crate::random::Random;

/// What each of a thread's three caches may hold.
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

    /// No board that a test can count fills 16 bits, so tests pretend that there are fewer, and
    /// that each weight is many times larger.
    #[cfg(test)]
    fn strain(&mut self, ceiling: u16, magnifier: u32);
}

/// One thread's state.
pub(super) struct Worker<S: Simd> {
    simd: S,
    light: Light<S>,
    heavy: Heavy<S>,
    factors: Factors,
    lists: Cache<Lists>,
    light_trees: Cache<Tree<ByHead>>,
    heavy_trees: Cache<Tree<BySlot>>,
    /// Tallies saturate, so one this high may be too low, and is counted again.
    ceiling: u16,
    magnifier: u32,
}

/// What a kernel needs to know of one colour in one unit.
pub(super) struct Side<L> {
    pub colour: Colour,
    pub lists: Arc<Lists>,
    pub tree: Arc<Tree<L>>,
}

/// One set of white's even columns.
#[derive(Debug, Clone, Copy)]
struct Lane<'a> {
    /// The position of the set in its stratum.
    position: usize,
    /// The weights of its slots before the tied ones, and of those.
    weights: [u32; 2],
    light: &'a [Eight],
    heavy: &'a [Eight],
}

impl<S: Simd> CountUnits for Worker<S> {
    fn count(&mut self, unit: &Unit, control: &Control) -> Result<u128, Cancelled> {
        if Bound::new(unit).is_empty() {
            return Ok(0);
        }
        let [light, heavy] = unit.light_and_heavy();
        let light = Side::cached(unit, light, &mut self.lists, &mut self.light_trees, control)?;
        let heavy = Side::cached(unit, heavy, &mut self.lists, &mut self.heavy_trees, control)?;
        Ok(self.sweep(unit, &light, &heavy, control)?.0)
    }

    fn probe(
        &mut self,
        unit: &Unit,
        random: &mut Random,
        control: &Control,
    ) -> Result<Probe, Cancelled> {
        probe::probe(unit, random, control, |light, heavy| self.sweep(unit, light, heavy, control))
    }

    #[cfg(test)]
    fn strain(&mut self, ceiling: u16, magnifier: u32) {
        (self.ceiling, self.magnifier) = (ceiling, magnifier);
    }
}

impl<L: Leaves> Side<L> {
    fn cached(
        unit: &Unit,
        colour: Colour,
        lists: &mut Cache<Lists>,
        trees: &mut Cache<Tree<L>>,
        control: &Control,
    ) -> Result<Self, Cancelled> {
        let (rows, stratum) = (unit.rows(colour), unit.stratum);
        let key = |column_parity| (colour, rows[Class::row_parity(colour, column_parity)]);
        let class = |column_parity| Class::new(&unit.plan.open, colour, column_parity, rows);
        Ok(Self {
            colour,
            lists: lists.get(key(0), || Lists::new(&class(0), &stratum.even_columns, control))?,
            tree: trees.get(key(1), || Tree::new(&class(1), &stratum.odd_columns, control))?,
        })
    }
}

impl<S: Simd> Worker<S> {
    pub fn new(simd: S) -> Self {
        Self {
            simd,
            light: Light::new(simd),
            heavy: Heavy::new(simd),
            factors: Factors::default(),
            lists: Cache::new(CACHE_BYTES, Lists::bytes),
            light_trees: Cache::new(CACHE_BYTES, Tree::bytes),
            heavy_trees: Cache::new(CACHE_BYTES, Tree::bytes),
            ceiling: u16::MAX,
            magnifier: 1,
        }
    }

    /// The unit's subtotal, and the time of each side.
    fn sweep(
        &mut self,
        unit: &Unit,
        light: &Side<ByHead>,
        heavy: &Side<BySlot>,
        control: &Control,
    ) -> Result<(u128, [Duration; 2]), Cancelled> {
        let (bound, start) = (Bound::new(unit), Instant::now());
        let lane = |(position, ties): (usize, u32)| Lane {
            position,
            weights: [ties, ties + 1].map(|ties| self.magnifier * unit.plan.weights.weight(ties)),
            light: light.lists.get(position),
            heavy: heavy.lists.get(position),
        };
        let lanes = unit.lanes().filter(|&(position, _)| bound.allows(position)).map(lane);
        let lanes: Vec<Lane> =
            lanes.filter(|lane| !lane.light.is_empty() && !lane.heavy.is_empty()).collect();
        // A batch takes as long as its longest list, so lists of like length go together.
        let longest = lanes.iter().map(|lane| lane.light.len()).max().unwrap_or(0);
        let lanes = sorted_by_small_key(&lanes, longest + 1, |lane| longest - lane.light.len());

        let (mut total, mut heavy_time) = (0, Duration::ZERO);
        let even_share = lanes.len().div_ceil(lanes.len().div_ceil(MAX_LISTS).max(1));
        for lanes in lanes.chunks(even_share.next_multiple_of(MAX_LANES).max(1)) {
            self.factors.clear(bound.live_slots(lanes.iter().map(|lane| lane.position)));
            for (index, batch) in lanes.chunks(S::LANES).enumerate() {
                self.add_factors(unit, &bound, light, (index * S::LANES, batch), control)?;
            }
            let began = Instant::now();
            for (layer, factors) in self.factors.layers().enumerate() {
                let sum = self.heavy.sum(
                    lanes.iter().map(|lane| lane.heavy),
                    &heavy.tree,
                    factors,
                    control,
                )?;
                total += sum << (2 * S::DIGIT_BITS * layer as u32);
            }
            heavy_time += began.elapsed();
        }
        Ok((total, [start.elapsed() - heavy_time, heavy_time]))
    }

    /// Tallies one batch, whose lists have the numbers from `first` on.
    fn add_factors(
        &mut self,
        unit: &Unit,
        bound: &Bound,
        side: &Side<ByHead>,
        (first, lanes): (usize, &[Lane]),
        control: &Control,
    ) -> Result<(), Cancelled> {
        let batch = lanes.iter().map(|lane| lane.light).collect();
        let slots = bound.live_slots(lanes.iter().map(|lane| lane.position));
        let (table, tied_from) = (
            self.light.tally(&batch, &side.tree, slots, control)?,
            unit.tied_slots().start.min(slots),
        );
        for (is_tied, slots) in [(0, 0..tied_from), (1, tied_from..slots)] {
            let mut weights = [0; MAX_LANES];
            weights
                .iter_mut()
                .zip(lanes)
                .for_each(|(weight, lane)| *weight = lane.weights[is_tied]);
            let (tallies, rows) =
                (&table[slots.clone()], &mut self.factors.lowest()[slots.clone()]);
            if self.simd.run(
                #[inline(always)]
                || set_small_factors(self.simd, tallies, weights, self.ceiling, rows, first),
            ) {
                continue;
            }
            for (slot, (index, lane)) in
                slots.flat_map(|slot| lanes.iter().enumerate().map(move |lane| (slot, lane)))
            {
                let tally = match table[slot].0[S::tally_of_lane(index)] {
                    tally if tally < self.ceiling => u128::from(tally),
                    _ => recount(unit, side, lane.light, slot, control)?,
                };
                self.factors.set::<S>(slot, first + index, tally * u128::from(weights[index]));
            }
        }
        Ok(())
    }
}

/// Sets the factors of the lists from `first` on, if all are sure to have two digits at most.
#[inline(always)]
fn set_small_factors<S: Simd>(
    simd: S,
    table: &[Tallies],
    weights: [u32; MAX_LANES],
    ceiling: u16,
    rows: &mut [Digits],
    first: usize,
) -> bool {
    let mut highest = [0; MAX_LANES];
    for Tallies(tallies) in table {
        highest
            .iter_mut()
            .zip(tallies)
            .for_each(|(highest, &tally)| *highest = tally.max(*highest));
    }
    let (highest, heaviest) =
        (highest.iter().fold(0, |a, &b| b.max(a)), weights.iter().fold(0, |a, &b| b.max(a)));
    if highest >= ceiling || (u64::from(highest) * u64::from(heaviest)) >> (2 * S::DIGIT_BITS) > 0 {
        return false;
    }
    let weights = Tallies(std::array::from_fn(|lane| weights[S::tally_of_lane(lane)] as u16));
    for (tallies, [low, high]) in table.iter().zip(rows) {
        let digits = simd.digits(tallies, &weights);
        low[first..][..S::LANES].copy_from_slice(&digits[0][..S::LANES]);
        high[first..][..S::LANES].copy_from_slice(&digits[1][..S::LANES]);
    }
    true
}

/// One tally, a pair at a time.
#[cold]
fn recount(
    unit: &Unit,
    side: &Side<ByHead>,
    list: &[Eight],
    slot: usize,
    control: &Control,
) -> Result<u128, Cancelled> {
    let class = Class::new(&unit.plan.open, side.colour, 1, unit.rows(side.colour));
    let columns = class.columns.owned_by(side.colour, unit.stratum.odd_columns[slot].set);
    let others_taken = Partial { columns: !columns, ..Partial::default() };
    let (padding, mut tally) = (1 << side.tree.padding_bit, 0);
    for_each_placement(&class.rows, others_taken, control, &mut |placement| {
        let entries = list.iter().flat_map(|eight| eight.0);
        tally +=
            entries.filter(|entry| entry & (placement.diagonals | padding) == 0).count() as u128;
    })?;
    Ok(tally)
}

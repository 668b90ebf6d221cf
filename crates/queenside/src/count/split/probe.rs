//! A random part of a unit, small enough to count in milliseconds on any board.
//!
//! It has some of the unit's lists, and one random branch of each colour's tree. The branches are
//! independent, so the product of their tallies, scaled by their probabilities, is unbiased.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::bound::Bound;
use super::class::{Class, Partial};
use super::halves::Colour;
use super::heavy::BySlot;
use super::light::ByHead;
use super::lists::Lists;
use super::stream::MAX_LISTS;
use super::tree::{Leaves, Tree};
use super::units::{Entry, TILE, Unit};
use super::worker::{CACHE_BYTES, Side};
use crate::control::{Cancelled, Control};
use crate::random::Random;

/// Up to this size whole units are quick enough.
const WHOLE_UNITS: usize = 22;

/// Enough for a level of the tree above its leaves.
const FREE_ROWS: usize = 6;

/// A guess at a whole unit.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Probe {
    /// Unbiased, and scaled like any subtotal.
    pub subtotal: f64,
    pub seconds: f64,
}

/// `sweep` counts two sides, and gives the time of each.
pub(super) fn probe(
    unit: &Unit,
    random: &mut Random,
    control: &Control,
    sweep: impl FnOnce(&Side<ByHead>, &Side<BySlot>) -> Result<(u128, [Duration; 2]), Cancelled>,
) -> Result<Probe, Cancelled> {
    let (bound, is_thinned) = (Bound::new(unit), unit.plan.open.size() > WHOLE_UNITS);
    let mut lanes: Vec<usize> =
        unit.lanes().map(|(lane, _)| lane).filter(|&lane| bound.allows(lane)).collect();
    let all_lanes = lanes.len();
    if all_lanes == 0 {
        return Ok(Probe::default());
    }
    random.keep(&mut lanes, if is_thinned { MAX_LISTS } else { usize::MAX });
    lanes.sort_unstable();

    let free_rows = if is_thinned { FREE_ROWS } else { usize::MAX };
    let mut thinner =
        Thinner { unit, lanes: &lanes, free_rows, random, control, building_seconds: 0.0 };
    let [light, heavy] = unit.light_and_heavy();
    let ((light, light_weight), (heavy, heavy_weight)) =
        (thinner.side(light)?, thinner.side(heavy)?);
    let (subtotal, [light_time, heavy_time]) = sweep(&light, &heavy)?;
    let lists = all_lanes as f64 / lanes.len() as f64;
    let sweeping =
        light_time.as_secs_f64() * light_weight + heavy_time.as_secs_f64() * heavy_weight;
    Ok(Probe {
        subtotal: subtotal as f64 * lists * light_weight * heavy_weight,
        seconds: sweeping * lists + thinner.building_seconds,
    })
}

struct Thinner<'a> {
    unit: &'a Unit<'a>,
    lanes: &'a [usize],
    free_rows: usize,
    random: &'a mut Random,
    control: &'a Control,
    /// The unit's share of building whole lists and trees.
    building_seconds: f64,
}

impl Thinner<'_> {
    /// One colour's part, and how many times larger its whole tree is.
    fn side<L: Leaves>(&mut self, colour: Colour) -> Result<(Side<L>, f64), Cancelled> {
        let unit = self.unit;
        let class = |parity| Class::new(&unit.plan.open, colour, parity, unit.rows(colour));
        // Lists take about as long to build as a tree of the same class.
        self.branch::<L>(class(0), &unit.stratum.even_columns)?;
        let (tree, path, weight) = self.branch(class(1), &unit.stratum.odd_columns)?;
        let mut listed = class(0);
        listed.avoid(path.diagonals);
        let lists = Lists::some(&listed, &unit.stratum.even_columns, self.lanes, self.control)?;
        Ok((Side { colour, lists: Arc::new(lists), tree: Arc::new(tree) }, weight))
    }

    fn branch<L: Leaves>(
        &mut self,
        mut class: Class,
        sets: &[Entry],
    ) -> Result<(Tree<L>, Partial, f64), Cancelled> {
        let ((path, weight), start) = (class.thin(self.free_rows, self.random), Instant::now());
        let tree = Tree::new(&class, sets, self.control)?;
        let uses = units_per_build(weight * tree.bytes() as f64, sets.len());
        self.building_seconds += weight * start.elapsed().as_secs_f64() / uses;
        Ok((tree, path, weight))
    }
}

/// How many units a list or tree of this size serves before the cache drops it, if each colour
/// has about `sets` of them in its stratum.
fn units_per_build(bytes: f64, sets: usize) -> f64 {
    let fits = |count: usize| bytes * count as f64 <= CACHE_BYTES as f64;
    match () {
        () if fits(4 * sets) => sets as f64 / 2.0,
        () if fits(2 * TILE) => TILE as f64,
        () => 2.0,
    }
}

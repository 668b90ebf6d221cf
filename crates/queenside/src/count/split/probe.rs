//! A random part of a unit, small enough to count in milliseconds on any board.
//!
//! It has some of the unit's lists, and one random branch of each colour's tree. The branches are
//! independent, so the product of their tallies, scaled by their probabilities, is unbiased.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::bound::Bound;
use super::class::Class;
use super::halves::Colour;
use super::lists::Lists;
use super::tree::Tree;
use super::units::{TILE, Unit};
use super::worker::{CACHE_BYTES, Side};
use crate::control::{Cancelled, Control};
use crate::random::Random;

/// Up to this size whole units are quick enough.
const WHOLE_UNITS: usize = 22;

/// Enough for a few batches of like lengths, and for a level of the tree above its leaves.
const LISTS: usize = 128;
const FREE_ROWS: usize = 6;

/// A guess at a whole unit.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Probe {
    /// Unbiased, and scaled like any subtotal.
    pub subtotal: f64,
    pub seconds: f64,
}

pub(super) struct Thinned {
    pub sides: [Side; 2],
    /// How many times larger the whole is: in lists, and in each tree.
    lists: f64,
    branches: [f64; 2],
    /// The unit's share of building whole lists and trees.
    building_seconds: f64,
}

impl Thinned {
    pub fn new(unit: &Unit, random: &mut Random, control: &Control) -> Result<Self, Cancelled> {
        let (open, stratum, bound) = (&unit.plan.open, unit.stratum, Bound::new(unit));
        let (most_lists, free_rows) =
            if open.size() > WHOLE_UNITS { (LISTS, FREE_ROWS) } else { (usize::MAX, usize::MAX) };
        let mut lanes: Vec<usize> =
            unit.lanes().map(|(lane, _)| lane).filter(|&lane| bound.allows(lane)).collect();
        let all_lanes = lanes.len();
        random.keep(&mut lanes, most_lists);
        lanes.sort_unstable();

        let mut building_seconds = 0.0;
        let mut side = |colour| {
            let class = |parity| Class::new(open, colour, parity, unit.rows(colour));
            let mut branch = |parity, sets: &[_]| {
                let mut class = class(parity);
                let ((path, weight), start) = (class.thin(free_rows, random), Instant::now());
                let tree = Tree::new(&class, sets, control)?;
                let uses = units_per_build(weight * tree.bytes() as f64, sets.len());
                building_seconds += weight * start.elapsed().as_secs_f64() / uses;
                Ok((tree, path, weight))
            };
            // Lists take about as long to build as a tree of the same class.
            branch(0, &stratum.even_columns)?;
            let (tree, path, weight) = branch(1, &stratum.odd_columns)?;
            let mut listed = class(0);
            listed.avoid(path.diagonals);
            let lists = Lists::some(&listed, &stratum.even_columns, &lanes, control)?;
            Ok((Side { colour, lists: Arc::new(lists), tree: Arc::new(tree) }, weight))
        };
        let (white, black) = (side(Colour::White)?, side(Colour::Black)?);
        let lists = all_lanes as f64 / lanes.len().max(1) as f64;
        Ok(Self {
            sides: [white.0, black.0],
            lists,
            branches: [white.1, black.1],
            building_seconds,
        })
    }

    /// From what was counted here, and each side's time.
    pub fn scale_up(&self, subtotal: u128, times: [Duration; 2]) -> Probe {
        let sweeping: f64 =
            times.iter().zip(self.branches).map(|(time, weight)| time.as_secs_f64() * weight).sum();
        Probe {
            subtotal: subtotal as f64 * self.lists * self.branches[0] * self.branches[1],
            seconds: sweeping * self.lists + self.building_seconds,
        }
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

//! The moment bound, which shows many choices to be empty when one colour has most of the queens.
//!
//! A colour's m queens stand on distinct anti-diagonals, 2 apart, so their values of r + c have
//! squares that add up to m(m² − 1)/3 at least, wherever 0 is. So do those of r − c. Since
//! (r + c)² + (r − c)² = 2r² + 2c², the rows and columns need Σr² + Σc² ≥ m(m² − 1)/3.
//! We measure r from the mean of the rows, where the bound is tightest, and c from the centre.

use super::halves::Colour;
use super::units::Unit;

/// The bound for one unit. Moments are in doubled coordinates, so four times as large.
pub(super) struct Bound<'a> {
    unit: &'a Unit<'a>,
    /// The least moment that each colour's columns must have.
    needed: [i32; 2],
}

impl<'a> Bound<'a> {
    pub fn new(unit: &'a Unit<'a>) -> Self {
        let needed = |colour| {
            let [even, odd] = unit.rows(colour);
            let rows = unit.plan.even.offsets(even).chain(unit.plan.odd.offsets(odd));
            let (sum, squares) = rows.fold((0, 0), |(sum, squares), r| (sum + r, squares + r * r));
            let m = unit.queens(colour) as i32;
            4 * m * (m * m - 1) / 3 - squares + sum * sum / m.max(1)
        };
        Self { unit, needed: Colour::BOTH.map(needed) }
    }

    /// Whether it rules out the whole unit.
    pub fn is_empty(&self) -> bool {
        !(0..self.unit.lane_bound()).any(|lane| self.allows(lane))
    }

    /// Whether any odd columns can go with the even columns at this position.
    pub fn allows(&self, lane: usize) -> bool {
        let stratum = self.unit.stratum;
        let moment = stratum.even_columns[lane].moment;
        (0..2).all(|side| moment[side] + stratum.reach[side][0] >= self.needed[side])
    }

    /// How many slots symmetry and the bound leave to any of these lanes.
    pub fn live_slots(&self, lanes: impl Iterator<Item = usize> + Clone) -> usize {
        let stratum = self.unit.stratum;
        let live = |side: usize| {
            let best = lanes.clone().map(|lane| stratum.even_columns[lane].moment[side]).max();
            let enough = |reach: &i32| best.is_some_and(|best| best + reach >= self.needed[side]);
            stratum.reach[side].partition_point(enough)
        };
        self.unit.tied_slots().end.min(live(0)).min(live(1))
    }
}

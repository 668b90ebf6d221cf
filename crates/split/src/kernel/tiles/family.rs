//! A *family*: units that share the work of their heavier colour.
//!
//! On an empty board, a colour's tallies stay the same when its rows move by two, or are mirrored
//! about a row. Take units whose heavier colour differs only so, and which have the same weights.
//! The lighter colour's tallies can be added up first, and the heavier colour counted once.
//! [`Ranking::ByShape`] gives such units equal weights, and puts them in one block. Shifts of
//! the columns could share more on odd boards, but would save 2% at most.

use crate::plan::tiles::Tiles;
use crate::plan::tiles::rank::Ranking;
use crate::plan::tiles::unit::Unit;

/// One or more units with the same columns and weights, and the same heavier colour.
#[derive(Debug, Clone)]
pub(in crate::kernel) struct Family<'a> {
    pub units: Vec<Unit<'a>>,
}

impl<'a> Family<'a> {
    /// Groups the units of one block into families. By place each unit is its own family.
    pub fn of_block(tiles: &'a Tiles, block: usize) -> Vec<Self> {
        if tiles.ranking() == Ranking::ByPlace {
            return tiles.units(block).map(|unit| Self { units: vec![unit] }).collect();
        }
        let mut units: Vec<_> =
            tiles.units(block).map(|unit| ((shape(&unit), unit.row_ties()), unit)).collect();
        units.sort_by_cached_key(|&(key, _)| key);
        let family = |kin: &[(_, Unit<'a>)]| Self { units: kin.iter().map(|(_, u)| *u).collect() };
        units.chunk_by(|one, other| one.0 == other.0).map(family).collect()
    }

    /// The unit that stands for the family: only its heavier colour is counted.
    pub fn first(&self) -> &Unit<'a> {
        &self.units[0]
    }
}

/// The heavier colour's rows as bits, up to shifts and reflections that keep even rows even.
fn shape(unit: &Unit) -> u64 {
    let [_, heavy] = unit.light_and_heavy();
    let rows = u64::from(unit.rows(heavy));
    let lowered = |rows: u64| rows >> ((rows.trailing_zeros() % u64::BITS) & !1);
    lowered(rows).min(lowered(rows.reverse_bits() >> 1))
}

//! The lists and trees of a thread: built when a unit asks for them, and kept for later ones.

use std::sync::Arc;

use super::cache::Cache;
use super::class::Class;
use super::halves::Colour;
use super::lattice::Lattice;
use super::lists::Lists;
use super::simd::Simd;
use super::tree::Tree;
use super::units::Unit;
use crate::control::{Cancelled, Control};

/// What each of the two caches may hold.
pub(super) const CACHE_BYTES: usize = 192 << 20;

/// The two classes of one colour in one unit.
pub(super) struct Side<'a> {
    pub unit: Unit<'a>,
    pub colour: Colour,
    pub lists: Arc<Lists>,
    pub tree: Arc<Tree>,
}

pub(super) struct Stock<S> {
    pub lattice: Lattice<S>,
    lists: Cache<Lists>,
    trees: Cache<Tree>,
}

impl<S: Simd> Stock<S> {
    pub fn new(simd: S) -> Self {
        Self {
            lattice: Lattice::new(simd),
            lists: Cache::new(CACHE_BYTES, Lists::bytes),
            trees: Cache::new(CACHE_BYTES, Tree::bytes),
        }
    }

    pub fn side<'a>(
        &mut self,
        unit: &Unit<'a>,
        colour: Colour,
        control: &Control,
    ) -> Result<Side<'a>, Cancelled> {
        let key = |column_parity| (colour, unit.class_rows(colour, column_parity));
        let lists = self.lists.get(key(0), || {
            let (class, sets) = (Class::new(unit, colour, 0), &unit.stratum.even_columns);
            Lists::new(&class, sets, |_| true, &mut self.lattice, control)
        })?;
        let tree = self.trees.get(key(1), || {
            Tree::new(&Class::new(unit, colour, 1), &unit.stratum.odd_columns, control)
        })?;
        Ok(Side { unit: *unit, colour, lists, tree })
    }
}

//! What each placement of the heavier colour is worth: the lighter colour's tally on the other
//! columns, times the weight of their symmetry. The heavy kernel reads it as bytes.

use super::simd::{MAX_BYTES, Simd};
use super::stream::MAX_LISTS;

/// A whole vector can be read from any list on.
const ROW: usize = MAX_LISTS + MAX_BYTES;

/// Two digits of each factor of one slot.
pub(super) type Digits = [[u8; ROW]; 2];

/// Factors by slot and list. A *layer* holds two digits of each, and one layer is nearly always all.
#[derive(Debug, Default)]
pub(super) struct Factors {
    layers: Vec<Vec<Digits>>,
    used: usize,
    slots: usize,
}

impl Factors {
    /// Makes every factor 0.
    pub fn clear(&mut self, slots: usize) {
        (self.used, self.slots) = (0, slots);
        self.layer(0);
    }

    /// The first layer, for factors that are known to fit it.
    pub fn lowest(&mut self) -> &mut [Digits] {
        self.layer(0)
    }

    pub fn set<S: Simd>(&mut self, slot: usize, list: usize, factor: u128) {
        for digit in 0..(u128::BITS - factor.leading_zeros()).div_ceil(S::DIGIT_BITS) {
            let value = factor >> (digit * S::DIGIT_BITS) & ((1 << S::DIGIT_BITS) - 1);
            self.layer(digit as usize / 2)[slot][digit as usize % 2][list] = value as u8;
        }
    }

    pub fn layers(&self) -> impl Iterator<Item = &[Digits]> {
        self.layers[..self.used].iter().map(Vec::as_slice)
    }

    fn layer(&mut self, index: usize) -> &mut [Digits] {
        if index == self.used {
            self.used += 1;
            self.layers.resize_with(self.layers.len().max(self.used), Vec::new);
            self.layers[index].clear();
            self.layers[index].resize(self.slots, [[0; ROW]; 2]);
        }
        &mut self.layers[index]
    }
}

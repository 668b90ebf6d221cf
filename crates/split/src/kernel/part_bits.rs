//! Works out which masks each part of a node's leaves attacks.

use super::leaves::Leaves;
use super::parts::{Attacked, MAX_GROUPS};
use super::simd::{Planes, Simd};
use super::team::{PADDING_BIT, Row};

/// Where the parts of a tree find their diagonals among the bits of a mask.
#[derive(Debug, Clone, Copy)]
pub(super) struct PartBits {
    /// For each group, what a [`Part`](super::parts::Part) adds its columns to. A group without rows has one part with
    /// no queens, which gets the padding bit: the padding of a list must not fit it.
    first_bits: [[u8; 4]; MAX_GROUPS],
    /// How many of a mask's first bytes hold all the bits that parts ask for.
    pub mask_bytes: usize,
}

impl PartBits {
    /// The bits of the parts on the last `leaf_rows` of a team's `rows`.
    pub fn new(rows: &[Row], leaf_rows: usize) -> Self {
        let rows = &rows[rows.len() - leaf_rows..];
        let mut first_bits = [[PADDING_BIT; 4]; MAX_GROUPS];
        for (group, pair) in rows.rchunks(2).enumerate() {
            let ([a, b], [c, d]) = (pair[pair.len() - 1].first_bits, pair[0].first_bits);
            first_bits[group] = [a, b, c, d];
        }
        let end = |row: &Row| 64 - (u64::from(row.open) << row.first_bits[1]).leading_zeros();
        let end = rows.iter().fold(0, |highest, row| end(row).max(highest));
        // Leaves have two groups at least, so with two rows or fewer the padding bit is needed.
        let end = if rows.len() <= 2 { 64 } else { end };
        Self { first_bits, mask_bytes: end.div_ceil(8) as usize }
    }

    /// Fills `attacked` for each group of the leaves. The masks in `absent`, if there is one for each
    /// round, count as attacked by every part.
    pub fn mark_attacked<S: Simd, const ROUNDS: usize>(
        &self,
        simd: S,
        leaves: &Leaves,
        planes: &[Planes<S>; ROUNDS],
        absent: Option<&[S::Vector; ROUNDS]>,
        attacked: &mut [Attacked<S, ROUNDS>; MAX_GROUPS],
    ) {
        simd.run(
            #[inline(always)]
            move || {
                let absent =
                    if let Some(&absent) = absent { absent } else { [simd.splat(0); ROUNDS] };
                for group in 0..leaves.group_count() {
                    let first_bits = u32::from_le_bytes(self.first_bits[group]);
                    for (number, &part) in leaves.parts(group).iter().enumerate() {
                        // No sum passes 63, so one addition serves all four bytes.
                        let bits = (first_bits + u32::from_le_bytes(part)).to_le_bytes();
                        for round in 0..ROUNDS {
                            let mut masks = absent[round];
                            for &bit in &bits {
                                masks = simd.or(masks, planes[round][usize::from(bit % 64)]);
                            }
                            attacked[group][number % 256][round] = masks;
                        }
                    }
                }
            },
        );
    }
}

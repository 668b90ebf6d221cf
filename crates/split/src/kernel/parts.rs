//! A leaf is made of *parts* of up to two queens. Many leaves share a part, so a kernel works out
//! once which masks each part attacks. A *group* is the parts that lie on the same two rows.

use super::simd::Simd;

/// The most groups that a leaf has. Each costs a load for every leaf and round.
pub(super) const MAX_GROUPS: usize = 3;

pub(super) const MAX_LEAF_ROWS: usize = 2 * MAX_GROUPS;

/// The column of each of a part's two queens, once for each of its two diagonals. A lone queen
/// stands for both.
pub(super) type Part = [u8; 4];

/// For each part of a group and each round, the masks that the part attacks. With room for every
/// `u8`, looking a part up needs no bounds check.
pub(super) type Attacked<S, const ROUNDS: usize> = [[<S as Simd>::Vector; ROUNDS]; 256];

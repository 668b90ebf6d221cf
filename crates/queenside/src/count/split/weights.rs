//! Symmetry: which choices of white rows and columns are counted, and how often.
//!
//! A *choice* is four sets: white's even rows, odd rows, even columns and odd columns. Each
//! symmetry that the problem keeps maps a choice to one with equally many solutions. Of those
//! images we count the ones whose even rows rank highest. If `t` symmetries lead to such an
//! image, each stands for `symmetries / t` choices. That can be 8/3, so weights are in thirds.
//!
//! For even n any of the four sets can become the even rows. For odd n only the even columns
//! can, and a flip of the columns leaves the even rows alone, so the even columns break ties.

use std::cmp::Reverse;

use super::halves::{Half, Set};
use crate::board::{OpenCells, Steps};

/// Weights, and so all subtotals, are this many times too large.
pub(crate) const SCALE: u32 = 3;

/// A total order on sets of even lines. Compact sets rank high, so that the sets which the
/// moment bound rules out come last. For even n a set and its complement are neighbours.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    moment: Reverse<i32>,
    larger_of_pair: Set,
    is_larger: bool,
}

impl Rank {
    pub fn of(half: Half, set: Set) -> Rank {
        let complement = set ^ half.all();
        let is_larger = (set.count_ones(), set) >= (complement.count_ones(), complement);
        let larger_of_pair = if is_larger { set } else { complement };
        Rank { moment: Reverse(half.moment(larger_of_pair)), larger_of_pair, is_larger }
    }
}

/// Rows or columns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Rows,
    Columns,
}

/// The symmetries of a problem, as they act on choices.
#[derive(Debug)]
pub(super) struct Weights {
    even: Half,
    symmetries: Vec<Steps>,
    /// By the number of ties.
    by_ties: [u32; 10],
}

impl Weights {
    pub fn new(open: &OpenCells) -> Self {
        let mut symmetries = open.symmetries();
        // With no lines at all a set equals its complement, and ties would be miscounted.
        if open.size() == 0 {
            symmetries.truncate(1);
        }
        Self {
            even: Half { size: open.size(), parity: 0 },
            by_ties: std::array::from_fn(|ties| {
                SCALE * symmetries.len() as u32 / ties.max(1) as u32
            }),
            symmetries: symmetries.into_iter().map(|symmetry| symmetry.steps()).collect(),
        }
    }

    /// The weight of a choice that `ties` symmetries, the identity among them, rank highest.
    pub fn weight(&self, ties: u32) -> u32 {
        self.by_ties[ties as usize]
    }

    /// No board that a test can count has large factors, unless its weights are magnified.
    #[cfg(test)]
    pub fn magnify(&mut self, times: u32) {
        self.by_ties = self.by_ties.map(|weight| weight * times);
    }

    /// The highest rank with which a symmetry makes this set the even rows, if any does.
    pub fn standing(&self, direction: Direction, parity: usize, set: Set) -> Option<Rank> {
        let even_size = self.even.size.is_multiple_of(2);
        let moves_it = |steps: &&Steps| {
            steps.transpose == (direction == Direction::Columns)
                && usize::from(even_size && steps.flip_rows) == parity
        };
        let rank = |steps: &Steps| {
            let image = if steps.flip_rows { self.even.reversed(set) } else { set };
            let swaps_colours = even_size && steps.flip_rows != steps.flip_columns;
            Rank::of(self.even, if swaps_colours { image ^ self.even.all() } else { image })
        };
        self.symmetries.iter().filter(moves_it).map(rank).max()
    }

    /// For odd n: how many symmetries leave these even rows and some even columns as they are, or
    /// `None` if one keeps the rows and raises the columns. None may raise the rows.
    pub fn ties_of_odd_board(&self, rows: Set) -> impl Fn(Set) -> Option<u32> {
        let rows = [rows, self.even.reversed(rows)];
        // A transposition keeps the rows only if the columns are like them, which is rare.
        let keeps =
            |steps: &&Steps| !steps.transpose && rows[usize::from(steps.flip_rows)] == rows[0];
        let usual: Vec<Steps> = self.symmetries.iter().filter(keeps).copied().collect();
        move |columns| {
            let symmetries = if rows.contains(&columns) { &self.symmetries } else { &usual };
            let (columns, mut ties) = ([columns, self.even.reversed(columns)], 0);
            for steps in symmetries {
                let (first, second) =
                    if steps.transpose { (columns, rows) } else { (rows, columns) };
                if first[usize::from(steps.flip_rows)] == rows[0] {
                    let image = second[usize::from(steps.flip_columns)];
                    if image > columns[0] {
                        return None;
                    }
                    ties += u32::from(image == columns[0]);
                }
            }
            Some(ties)
        }
    }
}

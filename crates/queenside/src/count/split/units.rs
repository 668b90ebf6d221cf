//! How a count is cut up: strata, blocks and units. The cut depends on the problem alone, and
//! journals record it, so it must never change: `docs/records.md` defines it.
//!
//! A *unit* is one set of white rows, against all the sets of white columns that symmetry
//! leaves it. A *stratum* holds the units with the same number of white queens. A *block* is a
//! square tile of a stratum's units, even rows by odd rows, so that they share lists and trees.

use std::ops::Range;

use super::halves::{Colour, Half, Set};
use super::weights::{Direction, Rank, Weights};
use crate::board::OpenCells;

/// A block is this many sets of even rows by this many sets of odd rows.
pub(super) const TILE: usize = 8;

/// All the work of one count.
#[derive(Debug)]
pub(crate) struct Plan {
    pub open: OpenCells,
    pub(super) even: Half,
    pub(super) odd: Half,
    pub(super) weights: Weights,
    strata: Vec<Stratum>,
    bands: Vec<Band>,
}

/// White's possible sets with one number of queens, each half in ascending order of standing.
#[derive(Debug)]
pub(super) struct Stratum {
    even_rows: Vec<Entry>,
    odd_rows: Vec<Entry>,
    pub even_columns: Vec<Entry>,
    pub odd_columns: Vec<Entry>,
    /// For each colour, the largest moment among the odd columns from this position on.
    pub reach: [Vec<i32>; 2],
}

/// One of white's sets in one half.
#[derive(Debug, Clone, Copy)]
pub(super) struct Entry {
    pub set: Set,
    standing: Option<Rank>,
    /// The moment of each colour's lines.
    pub moment: [i32; 2],
}

/// A row of blocks: those that share their sets of even rows.
#[derive(Debug)]
struct Band {
    stratum: usize,
    even_rows: Range<usize>,
    blocks: Range<usize>,
}

/// One set of white rows.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Unit<'a> {
    pub(super) plan: &'a Plan,
    pub(super) stratum: &'a Stratum,
    even_rows: &'a Entry,
    odd_rows: &'a Entry,
}

impl Plan {
    pub fn new(open: OpenCells) -> Self {
        let [even, odd] = [0, 1].map(|parity| Half { size: open.size(), parity });
        let weights = Weights::new(&open);
        let entries = |direction, half| entries(&open, &weights, direction, half);
        let mut even_rows = entries(Direction::Rows, even);
        even_rows.retain(|entry| entry.standing == Some(Rank::of(even, entry.set)));
        let odd_rows = entries(Direction::Rows, odd);
        let even_columns = entries(Direction::Columns, even);
        let odd_columns = entries(Direction::Columns, odd);

        let strata: Vec<Stratum> = (0..=odd.width())
            .map(|odd_queens| {
                let even_queens = odd_queens + even.width() - odd.width();
                let odd_columns = of_size(&odd_columns, odd_queens);
                Stratum {
                    even_rows: of_size(&even_rows, even_queens),
                    odd_rows: of_size(&odd_rows, odd_queens),
                    even_columns: of_size(&even_columns, even_queens),
                    reach: Colour::BOTH.map(|colour| reach(&odd_columns, colour)),
                    odd_columns,
                }
            })
            .collect();
        let bands = bands(&strata);
        Self { open, even, odd, weights, strata, bands }
    }

    pub fn block_count(&self) -> usize {
        self.bands.last().map_or(0, |band| band.blocks.end)
    }

    /// The blocks of each stratum that has any.
    pub fn strata_blocks(&self) -> impl Iterator<Item = Range<usize>> {
        let strata = self.bands.chunk_by(|one, other| one.stratum == other.stratum);
        let blocks = strata.map(|bands| bands[0].blocks.start..bands[bands.len() - 1].blocks.end);
        blocks.filter(|blocks| !blocks.is_empty())
    }

    /// The units of one block.
    pub fn units(&self, block: usize) -> impl Iterator<Item = Unit<'_>> {
        let band = &self.bands[self.bands.partition_point(|band| band.blocks.end <= block)];
        let stratum = &self.strata[band.stratum];
        let first = (block - band.blocks.start) * TILE;
        stratum.even_rows[band.even_rows.clone()].iter().flat_map(move |even_rows| {
            let tile = stratum.odd_rows[first..].iter().take(TILE);
            tile.filter(|odd_rows| odd_rows.standing <= even_rows.standing)
                .map(move |odd_rows| Unit { plan: self, stratum, even_rows, odd_rows })
        })
    }
}

impl Unit<'_> {
    /// The rows of one colour: its even ones and its odd ones.
    pub(super) fn rows(&self, colour: Colour) -> [Set; 2] {
        let Plan { even, odd, .. } = self.plan;
        [even.owned_by(colour, self.even_rows.set), odd.owned_by(colour, self.odd_rows.set)]
    }

    /// The rows of one colour's queens in the columns of one parity.
    pub(super) fn class_rows(&self, colour: Colour, column_parity: usize) -> Set {
        self.rows(colour)[colour.row_parity(column_parity)]
    }

    pub(super) fn queens(&self, colour: Colour) -> u32 {
        self.rows(colour).into_iter().map(Set::count_ones).sum()
    }

    /// The two colours, the one with more queens last.
    pub(super) fn light_and_heavy(&self) -> [Colour; 2] {
        let [white, black] = Colour::BOTH;
        if self.queens(black) > self.queens(white) { [white, black] } else { [black, white] }
    }

    /// The positions of the even columns that are counted, each with its number of ties
    /// (see [`Weights`]), the odd columns aside.
    pub fn lanes(&self) -> impl Iterator<Item = (usize, u32)> {
        let rank = self.even_rows.standing;
        let ties_of_odd_board = self.plan.weights.ties_of_odd_board(self.even_rows.set);
        let ties = move |columns: &Entry| {
            if self.plan.open.size().is_multiple_of(2) {
                let tie = |entry: &Entry| u32::from(entry.standing == rank);
                Some(1 + tie(self.odd_rows) + tie(columns))
            } else {
                ties_of_odd_board(columns.set)
            }
        };
        let counted = self.stratum.even_columns[..self.lane_bound()].iter().enumerate();
        counted.filter_map(move |(position, columns)| Some((position, ties(columns)?)))
    }

    /// No lane has this position or a later one.
    pub fn lane_bound(&self) -> usize {
        up_to(&self.stratum.even_columns, self.even_rows)
    }

    /// The positions of the odd columns that add a tie. All before them are counted too.
    pub fn tied_slots(&self) -> Range<usize> {
        let columns = &self.stratum.odd_columns;
        let below = columns.partition_point(|entry| entry.standing < self.even_rows.standing);
        below..up_to(columns, self.even_rows)
    }
}

/// How many of the entries stand no higher than `top`.
fn up_to(entries: &[Entry], top: &Entry) -> usize {
    entries.partition_point(|entry| entry.standing <= top.standing)
}

fn entries(open: &OpenCells, weights: &Weights, direction: Direction, half: Half) -> Vec<Entry> {
    let sets = match direction {
        Direction::Rows => half.white_sets(open, |cell| cell.row),
        Direction::Columns => half.white_sets(open, |cell| cell.column),
    };
    let entry = |set| Entry {
        set,
        standing: weights.standing(direction, half.parity, set),
        moment: Colour::BOTH.map(|colour| half.moment(half.owned_by(colour, set))),
    };
    let mut entries: Vec<Entry> = sets.into_iter().map(entry).collect();
    entries.sort_by_cached_key(|entry| (entry.standing, Rank::of(half, entry.set)));
    entries
}

fn of_size(entries: &[Entry], size: usize) -> Vec<Entry> {
    entries.iter().filter(|entry| entry.set.count_ones() as usize == size).copied().collect()
}

fn reach(entries: &[Entry], colour: Colour) -> Vec<i32> {
    let mut reach: Vec<i32> = entries.iter().map(|entry| entry.moment[colour as usize]).collect();
    for position in (1..reach.len()).rev() {
        reach[position - 1] = reach[position - 1].max(reach[position]);
    }
    reach
}

fn bands(strata: &[Stratum]) -> Vec<Band> {
    let mut bands = Vec::new();
    let mut next_block = 0;
    for (index, stratum) in strata.iter().enumerate() {
        if stratum.even_columns.is_empty() || stratum.odd_columns.is_empty() {
            continue;
        }
        for first in (0..stratum.even_rows.len()).step_by(TILE) {
            let even_rows = first..stratum.even_rows.len().min(first + TILE);
            let width = up_to(&stratum.odd_rows, &stratum.even_rows[even_rows.end - 1]);
            let blocks = next_block..next_block + width.div_ceil(TILE);
            next_block = blocks.end;
            bands.push(Band { stratum: index, even_rows, blocks });
        }
    }
    bands
}

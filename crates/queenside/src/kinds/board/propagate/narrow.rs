//! The open cells where at most 64 rows are free: one word for each line, copied at each level.
//!
//! For each cell, a table holds the cells that a queen there leaves open. So placing a queen is one
//! AND over all lines. If a line has two cells left, only what one or the other leaves stays open.

use std::sync::Arc;

use queenside_board::{Placement, Residual};

use super::lines::{Lines, nth_bit};

/// The most free rows, since a line's cells must fit in one word.
pub(super) const MAX_FREE: usize = 64;

/// The score for taking a cell from a line that has two. Each further cell of the line halves it.
const MOST_PRESSURE: u64 = 16;

/// Tied lines are compared by the pressure of their cells only if they have at most this many.
const LOOK_AHEAD: u32 = 3;

/// For each open cell, a word for each line with the cells that a queen there leaves open.
#[derive(Debug)]
struct Table {
    lines: Lines,
    /// The number of lines, rounded up to whole vectors.
    width: usize,
    /// For each line and each cell along it, where that cell's words start in `words`.
    starts: Vec<[u32; MAX_FREE]>,
    words: Vec<u64>,
}

impl Table {
    /// The cells of each line that a queen on this cell leaves open, its own among them.
    #[inline(always)]
    fn left_by(&self, line: usize, cell: usize) -> &[u64] {
        &self.words[self.starts[line][cell % MAX_FREE] as usize..][..self.width]
    }

    /// Adds the words for a queen where this row and this column cross.
    fn add(&mut self, queen: [usize; 2]) {
        let (lines, start) = (&self.lines, self.words.len());
        self.words.resize(start + self.width, !0);
        for (side, (own, across)) in
            [(queen[0], queen[1]), (queen[1], queen[0])].into_iter().enumerate()
        {
            let first = lines.first_across(own);
            for line in side * lines.free..(side + 1) * lines.free {
                let distance = lines.positions[line] - lines.positions[own];
                let attacked = [-distance, 0, distance]
                    .map(|step| lines.at(1 - side, lines.positions[across] + step));
                attacked
                    .into_iter()
                    .flatten()
                    .for_each(|cell| self.words[start + line] &= !(1 << (cell - first)));
            }
            self.words[start + own] = 1 << (across - first);
            self.starts[own][across - first] = start as u32;
        }
    }
}

/// The open cells at one level of the search.
#[derive(Debug, Clone)]
#[repr(align(64))]
struct State {
    /// For each line, a bit for each crossing line with which it shares an open cell.
    open: [u64; 2 * MAX_FREE],
    /// The lines whose queen has been placed. Numbers that no line has count as placed too.
    singles: u128,
    /// The lines that have been dealt with as having at most two cells, `singles` among them.
    pairs: u128,
}

impl State {
    /// Puts a queen on `cell` of `line`, and closes the cells that it attacks. Returns the set of
    /// its row and its column, so that the caller need not deal with them again.
    #[inline(always)]
    fn place(&mut self, table: &Table, line: usize, cell: usize) -> u128 {
        self.open.iter_mut().zip(table.left_by(line, cell)).for_each(|(open, left)| *open &= left);
        let own = 1 << line | 1 << (table.lines.first_across(line) + cell);
        (self.singles, self.pairs) = (self.singles | own, self.pairs | own);
        own
    }
}

#[derive(Debug, Clone)]
pub(super) struct Narrow {
    table: Arc<Table>,
    /// A state for each level of the search, the current one last. Undoing a choice drops one.
    states: Vec<State>,
}

impl Narrow {
    pub fn new(residual: &Residual) -> Self {
        let lines = Lines::new(residual);
        let free = lines.free;
        let unused = u128::MAX.checked_shl(2 * free as u32).unwrap_or(0);
        let mut state = State { open: [0; _], singles: unused, pairs: unused };
        let (width, starts) = ((2 * free).next_multiple_of(4), vec![[0; _]; 2 * free]);
        let mut table = Table { lines, width, starts, words: Vec::new() };
        for cell @ [row, column] in (0..free * free).map(|cell| [cell / free, free + cell % free]) {
            if residual.allows(table.lines.cell(cell)) {
                state.open[row] |= 1 << (column - free);
                state.open[column] |= 1 << row;
                table.add(cell);
            }
        }
        Self { table: Arc::new(table), states: vec![state] }
    }

    /// Places forced queens, and closes the cells that attack both cells of a line with only two.
    /// Returns whether every line still has a cell.
    #[inline(always)]
    pub fn propagate(&mut self) -> bool {
        let (table, depth) = (&*self.table, self.states.len() - 1);
        let state = &mut self.states[depth];
        loop {
            let [singles, pairs] = short_lines(&state.open[..table.width]);
            let (new_singles, new_pairs) =
                (singles & !state.singles, pairs & !state.pairs & !singles);
            if new_singles | new_pairs == 0 {
                return true;
            }
            // Lines with two cells wait until the forced queens are placed, which settles many of
            // them.
            let mut changed = if new_singles != 0 { new_singles } else { new_pairs };
            state.pairs |= changed;
            while changed != 0 {
                let line = changed.trailing_zeros() as usize;
                let cells = state.open[line];
                match cells.count_ones() {
                    0 => return false,
                    1 => changed &= !state.place(table, line, nth_bit(cells, 0)),
                    _ => {
                        let one = table.left_by(line, nth_bit(cells, 0));
                        let other = table.left_by(line, nth_bit(cells, 1));
                        let lines = state.open.iter_mut().zip(one).zip(other);
                        lines.for_each(|((open, one), other)| *open &= one | other);
                        changed &= changed - 1;
                    }
                }
            }
        }
    }

    /// A line with the fewest open cells, and their number, or `None` if every line has its queen.
    ///
    /// Among tied lines it takes the one whose cells press hardest on the other tight lines, which
    /// about halves the tree.
    #[inline(always)]
    pub fn tightest(&self) -> Option<(usize, u32)> {
        let (table, state) = (&*self.table, &self.states[self.states.len() - 1]);
        let count = |line: usize| state.open[line].count_ones();
        let rivals = state.pairs & !state.singles;
        let (least, rivals) = if rivals != 0 {
            (2, rivals)
        } else {
            let least = members(!state.singles).map(count).min()?;
            let rivals =
                members(!state.singles).map(|line| u128::from(count(line) == least) << line);
            (least, rivals.sum())
        };
        if least > LOOK_AHEAD || rivals.is_power_of_two() {
            return Some((
                members(rivals).min_by_key(|&line| table.lines.off_centre(line))?,
                least,
            ));
        }
        let mut pressures = [0; 2 * MAX_FREE];
        for (pressure, cells) in pressures.iter_mut().zip(&state.open[..table.width]) {
            *pressure = MOST_PRESSURE >> (cells.count_ones().wrapping_sub(2) % 64);
        }
        let (mut best, mut best_ease) = (0, f32::INFINITY);
        for line in members(rivals) {
            let mut ease = 0.0;
            for index in 0..least {
                let left = table.left_by(line, nth_bit(state.open[line], index));
                let mut pressure = 0;
                for ((left, open), weight) in left.iter().zip(&state.open).zip(&pressures) {
                    pressure += weight & u64::from(open & !left != 0).wrapping_neg();
                }
                ease += 1.0 / pressure as f32;
            }
            if ease < best_ease {
                (best, best_ease) = (line, ease);
            }
        }
        Some((best, least))
    }

    /// Puts a queen on a line's open cell number `index`.
    #[inline(always)]
    pub fn choose(&mut self, line: usize, index: u32) {
        let depth = self.states.len();
        self.states.extend_from_within(depth - 1..);
        let state = &mut self.states[depth];
        state.place(&self.table, line, nth_bit(state.open[line], index));
    }

    #[inline(always)]
    pub fn undo(&mut self) {
        self.states.truncate(self.states.len() - 1);
    }

    /// The solution. Call it only once every line has exactly one cell.
    pub fn placement(&self) -> Placement {
        let (lines, open) = (&self.table.lines, &self.states[self.states.len() - 1].open);
        lines.placement((0..lines.free).map(|row| [row, lines.free + nth_bit(open[row], 0)]))
    }
}

/// The set of lines with at most one cell, and that with at most two. The loop has no branches, so
/// that it compiles to vector code.
#[inline(always)]
fn short_lines(open: &[u64]) -> [u128; 2] {
    let mut short = [0; 2];
    for (half, lines) in open.chunks(64).enumerate() {
        let (mut singles, mut pairs) = (0, 0);
        for (line, cells) in lines.iter().enumerate() {
            let rest = cells & cells.wrapping_sub(1);
            singles |= u64::from(rest == 0) << line;
            pairs |= u64::from(rest & rest.wrapping_sub(1) == 0) << line;
        }
        short[0] |= u128::from(singles) << (64 * half);
        short[1] |= u128::from(pairs) << (64 * half);
    }
    short
}

/// The numbers of the lines in a set, lowest first.
#[inline(always)]
fn members(mut lines: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (lines != 0).then(|| lines.trailing_zeros() as usize)?;
        lines &= lines - 1;
        Some(first)
    })
}

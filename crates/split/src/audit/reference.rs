//! A block's subtotal by plain backtracking, for audits.
//!
//! It takes the block's rows, columns and weights from the plan, and nothing else: no vectors,
//! lists, trees, shapes or bound.

use queenside_board::OpenCells;
use queenside_search::{Cancelled, Control, Threads};

use crate::plan::halves::{Colour, Half, Lines, Set};
use crate::plan::necklaces::{Necklaces, rotations};
use crate::plan::tiles::unit::Unit;
use crate::plan::{Blocks, Plan};

/// Counts one block again, and advances `control` by `share`.
pub(crate) fn recount(
    plan: &Plan,
    block: usize,
    share: f64,
    threads: Threads,
    control: &Control,
) -> Result<u128, Cancelled> {
    match &plan.blocks {
        Blocks::Tiles(tiles) => {
            sum(tiles.units(block).collect(), share, threads, control, |unit| {
                recount_unit(&unit, control)
            })
        }
        Blocks::Necklaces(necklaces) => {
            let necklace = necklaces.necklace(block);
            let count =
                |rows| recount_rotation(&plan.open, necklaces, necklace.rank, rows, control);
            let rotations = rotations(necklace.leader, necklace.size).collect();
            Ok(necklace.subtotal(sum(rotations, share, threads, control, count)?))
        }
    }
}

/// Counts the pieces of a block in parallel.
fn sum<T: Send>(
    pieces: Vec<T>,
    share: f64,
    threads: Threads,
    control: &Control,
    count: impl Fn(T) -> Result<u128, Cancelled> + Sync,
) -> Result<u128, Cancelled> {
    let share = share / pieces.len() as f64;
    let counts = threads.map(pieces, |piece| count(piece).inspect(|_| control.advance(share)))?;
    Ok(counts.into_iter().sum())
}

fn recount_unit(unit: &Unit, control: &Control) -> Result<u128, Cancelled> {
    let tied = unit.tied_odd_columns();
    let even = unit.stratum.even_columns[..unit.even_columns_end()].iter().map(|ranked| ranked.set);
    let odd = unit.stratum.odd_columns[..tied.end].iter().map(|ranked| ranked.set);
    let columns = [&even.collect::<Vec<_>>()[..], &odd.collect::<Vec<_>>()];
    let solutions = Solutions::new(unit.open, unit.rows(Colour::White), columns, control)?;
    let mut total = 0;
    for even in unit.even_columns() {
        for odd in 0..tied.end {
            let weight = even.weights[usize::from(tied.contains(&odd))];
            total += u128::from(weight) * solutions.at(even.position, odd);
        }
    }
    Ok(total)
}

fn recount_rotation(
    open: &OpenCells,
    necklaces: &Necklaces,
    rank: Set,
    white_rows: Lines,
    control: &Control,
) -> Result<u128, Cancelled> {
    let sets = necklaces.sets_up_to(rank, white_rows.count_ones() / 2);
    let solutions = Solutions::new(open, white_rows, [&sets, &sets], control)?;
    let mut total = 0;
    for (even, &even_set) in sets.iter().enumerate() {
        for (odd, &odd_set) in sets.iter().enumerate() {
            total +=
                u128::from(necklaces.weight(rank, [even_set, odd_set])) * solutions.at(even, odd);
        }
    }
    Ok(total)
}

/// The solutions with one set of white rows, by the positions of white's even and odd columns.
struct Solutions {
    white: Vec<u32>,
    black: Vec<u32>,
    odd_sets: usize,
}

impl Solutions {
    fn new(
        open: &OpenCells,
        white_rows: Lines,
        white_columns: [&[Set]; 2],
        control: &Control,
    ) -> Result<Self, Cancelled> {
        let tallies = |colour| tallies(open, colour, white_rows, white_columns, control);
        let (white, black) = (tallies(Colour::White)?, tallies(Colour::Black)?);
        Ok(Self { white, black, odd_sets: white_columns[1].len() })
    }

    fn at(&self, even: usize, odd: usize) -> u128 {
        let index = even * self.odd_sets + odd;
        u128::from(self.white[index]) * u128::from(self.black[index])
    }
}

/// Counts one colour's placements on its rows. The table has a row for each set of white's even
/// columns, and a column for each set of its odd ones.
fn tallies(
    open: &OpenCells,
    colour: Colour,
    white_rows: Lines,
    white_columns: [&[Set]; 2],
    control: &Control,
) -> Result<Vec<u32>, Cancelled> {
    let size = open.size();
    let is_own = |row: &usize| (white_rows >> row & 1 == 1) == (colour == Colour::White);
    let mut rows: Vec<usize> = (0..size).filter(is_own).collect();
    rows.sort_by_cached_key(|row| (2 * row).abs_diff(size));
    let own_cells = |row: usize| open.row(row) & 0x5555_5555 << ((row + colour as usize) % 2);

    let positions = Half::both(size).map(|half| {
        let mut positions = vec![None; 1 << half.width()];
        for (position, &white) in white_columns[half.parity].iter().enumerate() {
            positions[usize::from(half.owned_by(colour, white))] = Some(position as u16);
        }
        positions
    });
    let table = vec![0; white_columns[0].len() * white_columns[1].len()];
    let rows = rows.into_iter().map(|row| (row, own_cells(row))).collect::<Vec<_>>();
    let mut search = Search { positions, width: white_columns[1].len(), table, control };
    search.place(&rows, Taken::default())?;
    Ok(search.table)
}

/// The lines that the queens so far have taken.
#[derive(Clone, Copy, Default)]
struct Taken {
    columns: u32,
    /// The columns again, as the even set and the odd one.
    halves: [u16; 2],
    /// Bit `row + column` for each queen's anti-diagonal.
    sums: u64,
    /// Bit `31 - row + column` for each queen's diagonal.
    differences: u64,
}

/// A row-by-row search that tallies one colour's placements by their columns.
struct Search<'a> {
    /// For each parity and each set of the colour's columns, its position in the table, if any.
    positions: [Vec<Option<u16>>; 2],
    /// The number of odd sets, which is the length of a row of `table`.
    width: usize,
    table: Vec<u32>,
    control: &'a Control,
}

impl Search<'_> {
    fn place(&mut self, rows: &[(usize, u32)], taken: Taken) -> Result<(), Cancelled> {
        let Some((&(row, open), rest)) = rows.split_first() else {
            if let [Some(even), Some(odd)] =
                [0, 1].map(|half| self.positions[half][usize::from(taken.halves[half])])
            {
                self.table[usize::from(even) * self.width + usize::from(odd)] += 1;
            }
            return Ok(());
        };
        if rest.len() > 5 {
            self.control.check()?;
        }
        let free = |taken: Taken, row: usize| {
            !(taken.columns | (taken.sums >> row | taken.differences >> (31 - row)) as u32)
        };
        let mut cells = open & free(taken, row);
        while cells != 0 {
            let column = cells.trailing_zeros() as usize;
            cells &= cells - 1;
            let next = Taken {
                columns: taken.columns | 1 << column,
                halves: [0, 1]
                    .map(|half| taken.halves[half] | u16::from(column % 2 == half) << (column / 2)),
                sums: taken.sums | 1 << (row + column),
                differences: taken.differences | 1 << (31 - row + column),
            };
            if rest.first().is_none_or(|&(row, open)| open & free(next, row) != 0) {
                self.place(rest, next)?;
            }
        }
        Ok(())
    }
}

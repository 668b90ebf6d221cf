//! A *team* is the queens of one colour whose columns have one parity. Their rows have one parity
//! too, so a colour's two teams share no row and no column.
//!
//! A placement of a team is stored as a *mask* of the diagonals that it takes. Two placements fit
//! together exactly when their masks are disjoint. For white on the 4×4 board:
//!
//! ```text
//!   anti-diagonals   diagonals      the mask of a queen on row 1, column 3
//!     0 . 1 .         5 . 6 .
//!     . 1 . 2         . 5 . 6       bit  63 …  6 5 4   3 2 1 0
//!     1 . 2 .         4 . 5 .             0 …  1 0 0   0 1 0 0
//!     . 2 . 3         . 4 . 5       padding  diagonals anti-diagonals
//! ```
//!
//! Along a row both bits move up by one with each of the team's columns.

use queenside_board::{MAX_SEARCH_SIZE, OpenCells, bits};
use queenside_search::{Cancelled, Control, Random};

use crate::plan::halves::{Colour, Lines, Set};

/// The most rows, and the most columns, that a team can have.
pub(super) const MAX_LINES: usize = Set::BITS as usize;

/// No queen takes this bit of a mask, so only the padding of a list has it.
pub(super) const PADDING_BIT: u8 = 63;

const _: () = assert!(Frame { height: MAX_SEARCH_SIZE, width: MAX_SEARCH_SIZE, colour: 0 }.fits());

/// The squares of one colour on a rectangle, which fix the meaning of a mask's bits.
#[derive(Debug, Clone, Copy)]
pub(super) struct Frame {
    pub height: usize,
    pub width: usize,
    /// The parity of row + column.
    pub colour: usize,
}

/// The rows on which one team stands, in the order in which it is placed.
#[derive(Debug, Clone)]
pub(super) struct Team {
    pub rows: Vec<Row>,
    /// How many columns have the team's parity.
    pub columns: usize,
}

/// One row of a team.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Row {
    /// The team's columns whose cells on this row may hold a queen.
    pub open: Set,
    /// The positions of the two mask bits of a queen in the team's first column: that of its
    /// anti-diagonal and that of its diagonal.
    pub first_bits: [u8; 2],
}

/// Queens on some of a team's rows.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Partial {
    /// The mask of the diagonals that the queens take.
    pub diagonals: u64,
    pub columns: Set,
    /// The columns of the last eight queens, four bits each, the latest lowest.
    pub path: u32,
}

impl Frame {
    /// Whether masks have room for this frame's diagonals, and sets for its columns.
    pub const fn fits(self) -> bool {
        let diagonals = self.lines_of_parity((self.colour + self.height + 1) % 2);
        self.anti_diagonals() + diagonals <= PADDING_BIT as usize && self.width <= 2 * MAX_LINES
    }

    const fn anti_diagonals(self) -> usize {
        self.lines_of_parity(self.colour)
    }

    /// Each slanting direction has height + width − 1 lines, and a colour has every other one.
    const fn lines_of_parity(self, parity: usize) -> usize {
        (self.height + self.width).saturating_sub(parity) / 2
    }

    /// The team on these rows and the columns of one parity. `open` gives each row's open cells.
    pub fn team(self, rows: &[usize], column_parity: usize, open: impl Fn(usize) -> u32) -> Team {
        let columns = (self.width + 1 - column_parity) / 2;
        let row = |&row: &usize| {
            let is_open = |column: &usize| open(row) >> (2 * column + column_parity) & 1 == 1;
            let anti_diagonal = (row + column_parity) / 2;
            let diagonal = self.anti_diagonals() + (column_parity + self.height - 1 - row) / 2;
            Row {
                open: (0..columns).filter(is_open).map(|column| 1 << column).sum(),
                first_bits: [anti_diagonal as u8, diagonal as u8],
            }
        };
        Team { rows: rows.iter().map(row).collect(), columns }
    }
}

impl Team {
    /// Of a colour that stands on these rows, the team on the columns of one parity.
    pub fn on_board(open: &OpenCells, colour: Colour, rows: Lines, column_parity: usize) -> Self {
        let (size, parity) = (open.size(), colour.row_parity(column_parity));
        let mut rows: Vec<usize> = bits(rows).filter(|row| row % 2 == parity).collect();
        // A queen near the centre rules out the most.
        rows.sort_by_cached_key(|row| (2 * row + 1).abs_diff(size));
        let frame = Frame { height: size, width: size, colour: colour as usize };
        frame.team(&rows, column_parity, |row| open.row(row))
    }

    /// Closes every cell that lies on a `taken` diagonal.
    pub fn avoid(&mut self, taken: u64) {
        for row in &mut self.rows {
            row.open = row.free(taken);
        }
    }

    /// Fixes the queens of the first rows at random, until `free` rows are left. Returns their
    /// mask and a weight: the inverse of their probability, or 0 if a row had no cell left.
    pub fn thin(&mut self, free: usize, random: &mut Random) -> (u64, f64) {
        let fixed = self.rows.len().saturating_sub(free);
        let (mut queens, mut weight) = (Partial::default(), 1.0);
        for row in &mut self.rows[..fixed] {
            let ways: Vec<Partial> = row.extensions(queens).collect();
            let longer = ways.get(random.below(ways.len())).copied().unwrap_or(queens);
            row.open = longer.columns ^ queens.columns;
            queens = longer;
            weight *= ways.len() as f64;
        }
        for row in &mut self.rows[fixed..] {
            row.open = row.free(queens.diagonals) & !queens.columns;
        }
        (queens.diagonals, weight)
    }
}

impl Row {
    /// The mask of a queen on this row.
    #[inline(always)]
    pub fn diagonals(self, column: usize) -> u64 {
        (1 << self.first_bits[0] | 1 << self.first_bits[1]) << column
    }

    /// The open cells whose diagonals are not `taken`.
    #[inline(always)]
    pub fn free(self, taken: u64) -> Set {
        self.open & !(taken >> self.first_bits[0] | taken >> self.first_bits[1]) as Set
    }

    /// Every way to add a queen on this row.
    #[inline]
    pub fn extensions(self, so_far: Partial) -> impl Iterator<Item = Partial> {
        bits(self.free(so_far.diagonals) & !so_far.columns).map(move |column| Partial {
            diagonals: so_far.diagonals | self.diagonals(column),
            columns: so_far.columns | 1 << column,
            path: so_far.path << 4 | column as u32,
        })
    }
}

/// Visits every way to add a queen on each of `rows`.
pub(super) fn for_each_placement(
    rows: &[Row],
    so_far: Partial,
    control: &Control,
    visit: &mut impl FnMut(Partial),
) -> Result<(), Cancelled> {
    match rows {
        [] => visit(so_far),
        // The last two rows are most of the work, and need no calls.
        [first, last] => {
            for longer in first.extensions(so_far) {
                for whole in last.extensions(longer) {
                    visit(whole);
                }
            }
        }
        [first, rest @ ..] => {
            control.check()?;
            for longer in first.extensions(so_far) {
                for_each_placement(rest, longer, control, visit)?;
            }
        }
    }
    Ok(())
}

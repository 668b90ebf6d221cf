//! Gathers rows, and finds where one table ends and the next begins.

use itertools::Itertools;

use super::sheet::{MAX_TITLE_LINES, can_be_title};
use crate::Regions;
use crate::formats::read::table::symbols::is_word;
use crate::formats::read::table::{Piece, Row};

/// The most cells in a sheet: those of the largest regions, with room for labels and rules.
const MAX_WEIGHT: usize = (Regions::MAX_SIZE + 50).pow(2);

/// Fewer rows of one width than this may be a title, and so do not end a table.
const MIN_TABLE_ROWS: usize = 3;

/// The rows of a title and a table whose end has not been seen yet.
#[derive(Default)]
pub(super) struct OpenTable<'a> {
    pub rows: Vec<Row<'a>>,
    weight: usize,
    /// The width of the last row, and how many rows since the last gap or title have that width.
    width: usize,
    run: usize,
}

impl<'a> OpenTable<'a> {
    pub fn ends_before(&self, piece: &Piece) -> bool {
        let row = match piece {
            _ if self.run < MIN_TABLE_ROWS => return false,
            Piece::Gap => return true,
            Piece::Row(row) if row.may_be_rule => return false,
            Piece::Row(row) => row,
        };
        let last_rows = &self.rows[self.rows.len().saturating_sub(self.width + 1)..];
        // One rule under a square that has none between its rows parts it from the next.
        let is_ruled_off = || last_rows.iter().position(|row| row.may_be_rule) == Some(self.width);
        // A title as wide as the table is a word, whose letters repeat less than labels do.
        let is_title = || {
            row.cells.iter().any(|cell| is_word(cell))
                && 2 * row.symbols().iter().unique().count() > self.width
                && can_be_title(std::slice::from_ref(row), &last_rows[1..])
        };
        match row.symbols().len().abs_diff(self.width) {
            0 => self.run >= self.width && is_title() || is_ruled_off(),
            // This is rather a slip than a title, unless the square is complete.
            1 => self.run >= self.width,
            _ => true,
        }
    }

    pub fn add(&mut self, piece: Piece<'a>) {
        let Piece::Row(row) = piece else {
            self.run = 0;
            return;
        };
        let width = row.symbols().len();
        if width == self.width {
            self.run += 1;
        } else if !row.may_be_rule || self.run == 0 {
            (self.width, self.run) = (width, 1);
        }
        self.weight += weight(&row);
        self.rows.push(row);
    }

    /// Whether the rows are all that a sheet can hold. It always has room below a title.
    pub fn is_full(&self) -> bool {
        self.weight > MAX_WEIGHT && self.rows.len() > MAX_TITLE_LINES
    }
}

/// What a row counts towards the limit of a sheet: its cells, and a few more for the row itself.
fn weight(row: &Row) -> usize {
    8 + if row.may_be_rule { row.cells.len() } else { row.symbols().len() }
}

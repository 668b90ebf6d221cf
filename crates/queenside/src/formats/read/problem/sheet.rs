//! A problem's text as *sheets*. A sheet is one table, such as a board or regions, under its title.

use std::collections::HashSet;

use itertools::Itertools;
use queenside_cover::text::lines;

use crate::Regions;
use crate::formats::read::error::ReadError;
use crate::formats::read::table::symbols::{is_cross, is_digits, is_queen, is_word};
use crate::formats::read::table::{MAX_ROW_BYTES, Row, is_separator, strip_axes, strip_rules};

/// The most lines above a table.
pub(super) const MAX_TITLE_LINES: usize = 3;

/// The most lines of a Markdown page that are searched for a number of stars.
const MAX_PROSE_LINES: usize = 1000;

/// A table under its title.
pub(super) struct Sheet<'a> {
    /// The lines of the title and of any prose around the problem.
    pub title: Vec<TitleLine<'a>>,
    /// How many rows of the text itself were taken for the title.
    pub title_rows: usize,
    pub rows: Vec<Row<'a>>,
    pub extent: Extent,
}

#[derive(Clone, Copy)]
pub(super) struct TitleLine<'a> {
    pub number: usize,
    pub text: &'a str,
}

/// How a sheet is related to the whole text.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    /// The text is this one table.
    Whole,
    /// The text is a collection, and this is one of its tables.
    OneOfSeveral,
    /// The table is too large to hold, and these are only its first rows. No sheet follows it.
    Start,
}

impl<'a> Sheet<'a> {
    /// The text as one small table in which brackets, bars and strokes are cells like any other,
    /// since a region's label may be any symbol.
    pub fn literal(text: &'a str, prose: &'a str) -> Option<Self> {
        let most = Regions::MAX_SIZE + MAX_TITLE_LINES;
        let lines = || filled_lines(text);
        (text.len() <= MAX_ROW_BYTES && lines().nth(most).is_none()).then(|| {
            let rows = lines().map(|line| Row::undecorated(line.number, line.text)).collect_vec();
            Self::new(prose, &rows, |_| {})
        })
    }

    /// The rows as a title and a table, without the table's axis labels and rules.
    pub fn of_rows(prose: &'a str, rows: &[Row<'a>], extent: Extent) -> Self {
        Self { extent, ..Self::new(prose, rows, undecorate) }
    }

    /// One line of the text as a table of its own.
    pub fn of_line(prose: &'a str, title: &[Row<'a>], row: Row<'a>) -> Self {
        let mut rows = vec![row];
        undecorate(&mut rows);
        Self { extent: Extent::OneOfSeveral, ..Self::with_title(prose, title, rows) }
    }

    /// Parts the rows into a title and a table: a square if some title leaves one, and otherwise
    /// the rows from the first that is as wide as the last.
    fn new(prose: &'a str, rows: &[Row<'a>], undecorate: fn(&mut Vec<Row>)) -> Self {
        let most_titles = MAX_TITLE_LINES.min(rows.len().saturating_sub(1));
        let under = |all: &[Row<'a>], titles: usize| {
            let (title, mut table) = (&all[..titles], all[titles..].to_vec());
            undecorate(&mut table);
            can_be_title(title, &table).then(|| Self::with_title(prose, title, table))
        };
        let square_in = |all: &[Row<'a>]| {
            (0..=most_titles).filter_map(|titles| under(all, titles)).find(Self::is_square)
        };
        // A caption below the table is read as a part of its title.
        let captioned = || {
            let (caption, above) = rows.split_last().filter(|(last, _)| is_caption(last))?;
            square_in(&[std::slice::from_ref(caption), above].concat())
        };
        square_in(rows).or_else(captioned).unwrap_or_else(|| {
            let width = |row: &Row| row.symbols().len();
            let last_width = rows.last().map(width);
            let is_odd = |row: &&Row| Some(width(row)) != last_width;
            let odd_rows = rows[..most_titles].iter().take_while(is_odd).count();
            (0..=odd_rows).rev().find_map(|titles| under(rows, titles)).expect("no title is valid")
        })
    }

    fn with_title(prose: &'a str, title: &[Row<'a>], rows: Vec<Row<'a>>) -> Self {
        // What stands before a table's bracket, such as `stars = 2, grid =`, belongs to the title.
        let bracketed = rows.first().filter(|row| row.depth > 0);
        let label = bracketed.map(|row| TitleLine { number: row.line, text: row.label });
        let own = title.iter().map(|row| TitleLine { number: row.line, text: row.text });
        let lines = filled_lines(prose).take(MAX_PROSE_LINES).chain(own).chain(label).collect();
        Self { title: lines, title_rows: title.len(), rows, extent: Extent::Whole }
    }

    pub fn is_square(&self) -> bool {
        !self.rows.is_empty() && self.check_square().is_ok()
    }

    pub fn check_square(&self) -> Result<(), ReadError> {
        let height = self.rows.len();
        for row in &self.rows {
            row.check_fields()?;
            let width = row.symbols().len();
            // A spreadsheet whose only filled cell is a queen looks like a board of size 1.
            if height == 1 && width > 1 {
                return Err(ReadError::unexpected(row.line, row.text.trim(), "a whole square"));
            } else if width != height || height == 1 && row.text.contains("\t\t") {
                let message = format!(
                    "found {width} cells, expected {height}, since the board must be square and has {height} rows"
                );
                return Err(ReadError::at(row.line, message));
            }
        }
        Ok(())
    }

    /// All cells in reading order.
    pub fn symbols(&self) -> impl Iterator<Item = &'a str> {
        self.rows.iter().flat_map(Row::symbols)
    }
}

/// Whether a row is a comment or a setting. Any other may be a row too many.
pub(super) fn is_caption(row: &Row) -> bool {
    let is_marked =
        row.text.trim_start().starts_with(['#', '%', '/']) || row.text.contains([':', '=']);
    is_marked && row.depth == 0 && row.text.split([' ', '=', ':']).any(is_word)
}

fn filled_lines(text: &str) -> impl Iterator<Item = TitleLine<'_>> {
    let filled = lines(text).filter(|(_, line)| !line.chars().all(is_separator));
    filled.map(|(number, text)| TitleLine { number, text })
}

/// Takes the axis labels and the rules off a table, and unfolds one that is written on one line.
fn undecorate(rows: &mut Vec<Row>) {
    if let [only] = &rows[..]
        && let Some(unfolded) = unfolded(only)
    {
        *rows = unfolded;
    }
    if strip_axes(rows) {
        return;
    }
    // Rules stand between rows. If there are far more of them, they are rows under a title.
    let mut stripped = rows.clone();
    strip_rules(&mut stripped);
    if rows.len() - stripped.len() <= stripped.len() + 1 {
        *rows = stripped;
    }
}

/// The rows of a square that is on one line: as its rows in turn, or as n² cells with n labels.
fn unfolded<'a>(line: &Row<'a>) -> Option<Vec<Row<'a>>> {
    let symbols = line.symbols();
    let side = symbols.len().isqrt();
    let parts = line.parts();
    if side >= 4 && side * side == symbols.len() && symbols.iter().unique().count() == side {
        let bare = Row { cells: Vec::new(), ..line.clone() };
        let row = |cells: &[&'a str]| Row { cells: cells.to_vec(), ..bare.clone() };
        Some(symbols.chunks(side).map(row).collect())
    } else if (2..=Regions::MAX_SIZE).contains(&parts.len()) {
        let rows = line.unfolded();
        let is_square = rows.iter().all(|row| row.symbols().len() == rows.len());
        (is_square && rows.len() >= 4 || line.is_quoted || line.text.contains('|')).then_some(rows)
    } else {
        None
    }
}

/// A line of the table's own symbols may be a row too many, a row with a slip, or a whole table of
/// its own, so it is no title.
pub(super) fn can_be_title(title: &[Row], table: &[Row]) -> bool {
    if title.is_empty() {
        return true;
    }
    let used: HashSet<&str> = table.iter().flat_map(Row::symbols).collect();
    let is_foreign = |symbol: &&&str| {
        !used.contains(**symbol) && !is_queen(symbol) && !is_cross(symbol) && **symbol != "."
    };
    let width = table.last().map_or(0, |row| row.symbols().len());
    let is_title = |row: &Row| {
        let own_table = unfolded(row).filter(|rows| rows.len() == table.len());
        if own_table.is_some_and(|rows| rows.iter().all(|row| row.symbols().len() == width)) {
            return false;
        }
        let symbols = row.symbols();
        let are_sizes = row.numbers().is_some_and(|numbers| match numbers[..] {
            [size, ..] if size == table.len() as i128 => {
                numbers.len() <= 3 && numbers.len() < width
            }
            _ => symbols.len() <= 3 && 2 * symbols.len() <= table.len(),
        });
        let least_foreign = if symbols.len() >= width { symbols.len().div_ceil(2) } else { 1 };
        let is_prose = symbols.iter().filter(is_foreign).count() >= least_foreign;
        let is_numbered =
            row.text.trim().strip_prefix('#').is_some_and(|rest| is_digits(rest.trim()));
        are_sizes || is_prose || is_numbered && symbols.len() != width || !row.label.is_empty()
    };
    table.len() >= 2 && title.iter().all(is_title)
}

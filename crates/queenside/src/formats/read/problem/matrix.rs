//! Tables of 0 and 1, and the exact cover that has an option for each row of one and an item for
//! each column.
//!
//! A heading may name the items. Otherwise they are `c0`, `c1` and so on. A first column of names
//! is passed over, since options are known by their numbers.

use itertools::Itertools;
use queenside_cover::{Builder, Entry, ExactCover};

use super::reading::Collector;
use super::sheet::TitleLine;
use super::source::Source;
use super::{dlx, titles};
use crate::Setting;
use crate::formats::read::error::ReadError;
use crate::formats::read::format::ProblemFormat;
use crate::formats::read::note::Note;
use crate::formats::read::table::symbols::{is_bits, truth};
use crate::formats::read::table::{Row, counts, symbols_of};

/// The most lines above the table, its heading included.
const MAX_LINES_ABOVE: usize = 4;

/// The layout of a table of 0 and 1, which its first rows show.
pub(super) struct Matrix<'a> {
    title: Vec<TitleLine<'a>>,
    /// The names of the columns, if a heading gives them.
    pub names: Option<Vec<&'a str>>,
    /// The number of rows in the title and the heading.
    rows_above: usize,
    has_row_names: bool,
    pub width: usize,
    /// Whether the first rows are several, and three quarters of their cells are 0 or 1.
    pub is_mostly_bits: bool,
}

impl<'a> Matrix<'a> {
    pub fn new(source: &Source<'a>) -> Self {
        let rows = source.first_rows().rows.iter().filter(|row| !row.may_be_rule).collect_vec();
        let cells = commonest(rows.iter().map(|row| row.cells.len()));
        // pandas heads a table with `,0,1`, over a first column that counts the rows.
        let has_corner = rows.first().is_some_and(|row| row.text.starts_with(','));
        let is_data = |row: &&Row| {
            let (all, after_name) = (row.symbols(), entries(row, cells > 1));
            let is_heading = counts(all.iter().copied()) || counts(after_name.iter().copied());
            let has_bit = row.cells.iter().any(|cell| truth(cell).is_some() || is_bits(cell));
            !is_heading && (row.cells.len() == cells && has_bit || 2 * bits(&all) > all.len())
        };
        let rows_above = |skipped: usize| {
            let candidates = rows.iter().take(MAX_LINES_ABOVE.min(rows.len().saturating_sub(1)));
            candidates.enumerate().take_while(|&(at, row)| at < skipped || !is_data(row)).count()
        };
        let firsts =
            |above: usize| rows[above..].iter().filter_map(|row| row.cells.first().copied());
        let counts_from = |first: usize, above: usize| {
            firsts(above).zip(first..).all(|(name, number)| name.parse() == Ok(number))
        };
        let is_indexed = has_corner && counts_from(0, 1);
        let rows_above = rows_above(usize::from(is_indexed));
        let are_names =
            firsts(rows_above).all(|name| truth(name).is_none()) && !firsts(rows_above).all_equal();
        // Two rows that start with 0 and 1 are no sign of an index, unless the heading has a corner.
        let is_counted = rows.len() >= rows_above + 3
            && (counts_from(0, rows_above) || counts_from(1, rows_above));
        let has_row_names = cells > 1 && (is_indexed || are_names || is_counted);

        let (above, table) = rows.split_at(rows_above);
        let table_entries = || table.iter().map(|row| entries(row, has_row_names));
        let width = commonest(table_entries().map(|row| row.len()));
        let names = above.last().and_then(|row| {
            // Two numbers over a table of two columns are rather its sizes than its names.
            let are_sizes = row.numbers().is_some_and(|all| all.len() == 2 && all.contains(&2));
            let corner = row.cells.len().checked_sub(width)?;
            (corner <= usize::from(has_row_names) && !are_sizes)
                .then(|| row.cells[corner..].to_vec())
        });
        let title = above[..above.len() - usize::from(names.is_some())].iter();
        let title = title.map(|row| TitleLine { number: row.line, text: row.text }).collect();
        let all = table_entries().concat();
        let is_mostly_bits = table.len() > 1 && width > 1 && 4 * bits(&all) >= 3 * all.len();
        Self { title, names, rows_above, has_row_names, width, is_mostly_bits }
    }

    /// Calls `visit` with the line of each row of the table, and the columns in which it has a 1.
    pub fn each_row(
        &self,
        source: &Source,
        mut visit: impl FnMut(usize, &[usize]) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let (mut above, mut ones) = (0..self.rows_above, Vec::new());
        source.each_row(|row| {
            if row.may_be_rule || above.next().is_some() {
                return Ok(());
            }
            row.check_fields()?;
            let entries = entries(&row, self.has_row_names);
            ones.clear();
            for (column, entry) in entries.iter().enumerate() {
                if truth(entry).ok_or_else(|| ReadError::unexpected(row.line, entry, "0 or 1"))? {
                    ones.push(column);
                }
            }
            if entries.len() != self.width {
                let (found, width) = (entries.len(), self.width);
                let message = format!("found {found} cells, expected {width} as in the other rows");
                return Err(ReadError::at(row.line, message));
            }
            visit(row.line, &ones)
        })
    }
}

/// A row's cells, without its name if it has one.
fn entries<'a>(row: &Row<'a>, has_name: bool) -> Vec<&'a str> {
    symbols_of(row.cells.get(usize::from(has_name)..).unwrap_or_default())
}

fn bits(cells: &[&str]) -> usize {
    cells.iter().filter(|cell| truth(cell).is_some()).count()
}

fn commonest(numbers: impl Iterator<Item = usize>) -> usize {
    numbers.sorted_unstable().dedup_with_count().max().map_or(0, |(_, number)| number)
}

pub(super) fn read(source: &Source, collector: &mut Collector) -> Result<(), ReadError> {
    let matrix = Matrix::new(source);
    let refuse = |error: queenside_cover::Error| ReadError::Content(error.to_string());
    let mut builder = Builder::new();
    let mut items = Vec::new();
    for column in 0..matrix.width {
        // A name must stay one word, so that a solution can be written and read back.
        let name = matrix.names.as_ref().map(|names| names[column].replace([' ', ':'], "_"));
        let name = name.filter(|name| name.parse::<u64>().is_err());
        items.push(builder.primary(name.unwrap_or_else(|| format!("c{column}"))).map_err(refuse)?);
    }
    let mut dropped_lines = Vec::new();
    matrix.each_row(source, |line, ones| {
        dropped_lines.extend(ones.is_empty().then_some(line));
        let entries: Vec<Entry> = ones.iter().map(|&column| items[column].into()).collect();
        builder.any_option(&entries).map(drop).map_err(refuse)
    })?;
    let cover = builder.build();
    let mut warnings = dlx::warnings(&cover, &dropped_lines);
    let sizes = [cover.option_count(), matrix.width];
    warnings.extend(titles::of_lines(&matrix.title, &sizes, false).warnings);
    if source.is_format_guessed() && matrix.names.is_none() && sizes[0] == sizes[1] {
        if could_be_board(&cover) {
            return Err(ReadError::Ambiguous([ProblemFormat::Grid, ProblemFormat::Matrix]));
        }
        let doubt = "this square of 0 and 1 is read as an exact cover, not as a board or a graph";
        warnings.push(Note::new(doubt).advising(Setting::Format, "chooses"));
    }
    collector.add(crate::Question::Cover(cover), warnings)
}

/// Whether each 1 could be a given queen, since no two share a row or a column.
fn could_be_board(cover: &ExactCover) -> bool {
    let options = || (0..cover.option_count()).map(|option| cover.option(option));
    options().all(|option| option.len() <= 1)
        && options().flatten().map(|one| one.item).all_unique()
}

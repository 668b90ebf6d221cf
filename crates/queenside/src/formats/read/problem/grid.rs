//! A board that is drawn with given queens, blocked cells and open ones, or that is only its size.

use itertools::Itertools;
use queenside_cover::text::lines;

use super::board::{check_named_cells, empty_board};
use super::reading::Collector;
use super::sheet::{Extent, Sheet};
use super::source::Source;
use super::titles;
use crate::formats::read::error::ReadError;
use crate::formats::read::format::ProblemFormat;
use crate::formats::read::table::symbols::{is_blank, is_cross, is_digits, is_queen, truth};
use crate::formats::read::table::{Row, is_separator};
use crate::{Cell, Problem, Question, Sudoku, Variant};

/// The digits of a text that holds nothing but a number, and comments in which there is none.
pub(super) fn lone_size(text: &str) -> Option<&str> {
    let is_comment = |line: &str| line.starts_with(['#', '%']) && !line.contains(char::is_numeric);
    let lines = lines(text).map(|(_, line)| line.trim_matches(is_separator));
    let only = lines.filter(|line| !line.is_empty() && !is_comment(line)).exactly_one();
    // Sixteen digits are rather the cells of a puzzle than a size.
    only.ok().filter(|size| is_digits(size) && size.len() < 16)
}

fn is_mark(symbol: &str) -> bool {
    is_queen(symbol) || is_cross(symbol)
}

/// The first symbol that is no mark, if that can be an open cell. Other letters and digits would
/// rather be regions.
fn open_symbol<'a>(sheet: &Sheet<'a>) -> Option<&'a str> {
    let mut others = sheet.symbols().filter(|symbol| !is_mark(symbol));
    let first = others.next().unwrap_or(".");
    // A slip in the very first cell must not make all the dots look wrong.
    let open = if is_blank(first) {
        first
    } else {
        others.take(100).find(|symbol| is_blank(symbol)).unwrap_or(first)
    };
    (is_blank(open) || matches!(open, "o" | "O") || !open.contains(char::is_alphanumeric))
        .then_some(open)
}

/// Whether the sheet has nothing but marks and one other symbol.
pub(super) fn fits(sheet: &Sheet) -> bool {
    let fits = |open| sheet.symbols().all(|symbol| symbol == open || is_mark(symbol));
    sheet.symbols().next().is_some() && open_symbol(sheet).is_some_and(fits)
}

/// Whether at least half of the sheet's rows are those of a grid with a usual open cell. Without
/// one, a row or two of `x` may well be a region.
pub(super) fn resembles(sheet: &Sheet) -> bool {
    let Some(open) = open_symbol(sheet).filter(|&open| is_blank(open) && open != "0") else {
        return false;
    };
    let fits = |row: &&Row| row.symbols().iter().all(|&symbol| symbol == open || is_mark(symbol));
    2 * sheet.rows.iter().filter(fits).count() >= sheet.rows.len()
        && sheet.symbols().contains(&open)
}

/// Whether the text has several boards that are each one row, as `queens list --format json` writes them.
pub(super) fn are_folded(source: &Source) -> bool {
    source.first_rows().rows.iter().filter(|row| is_folded_board(row)).nth(1).is_some()
}

/// Whether a row is a list of strings or has slashes, and its parts are mostly the cells of a board.
fn is_folded_board(row: &Row) -> bool {
    if !(row.is_quoted || row.cells.len() == 1) || row.parts().len() < 2 {
        return false;
    }
    let rows = row.unfolded();
    let symbols = rows.iter().flat_map(Row::symbols).collect_vec();
    let is_cell = |symbol: &&&str| is_mark(symbol) || is_blank(symbol) && **symbol != "0";
    symbols.len() > rows.len() && 4 * symbols.iter().filter(is_cell).count() >= 3 * symbols.len()
}

pub(super) fn read(source: &Source, collector: &mut Collector) -> Result<(), ReadError> {
    if let Some(size) = lone_size(source.text) {
        let board = empty_board(size.parse().ok(), size).map_err(ReadError::Content)?;
        return collector.add(Question::Board(board), Vec::new());
    }
    let mut add = |sheet: Sheet| {
        let mut drawing = Drawing::new(&sheet);
        if sheet.extent == Extent::Start {
            // A board that is too large to hold as a sheet is read from the text, a row at a time.
            let (mut titles, width) = (0..sheet.title_rows, drawing.width);
            source.each_row(|row| {
                let is_rule = row.may_be_rule && row.symbols().len() != width;
                if titles.next().is_some() || is_rule { Ok(()) } else { drawing.add(&row) }
            })?;
        } else {
            sheet.rows.iter().try_for_each(|row| drawing.add(row))?;
        }
        let (height, width) = (drawing.height, drawing.width);
        if sheet.extent == Extent::OneOfSeveral {
            sheet.check_square()?;
        } else if source.is_format_guessed() && height.abs_diff(width) == 1 {
            return Err(ReadError::NearlySquare { height, width });
        } else if source.is_format_guessed() && height == 1 && is_sudoku_area(width) {
            return Err(ReadError::Ambiguous([ProblemFormat::Grid, ProblemFormat::Sudoku]));
        }
        let warnings = titles::read(&sheet, &[height, width], false).warnings;
        collector.add(drawing.into_question()?, warnings)
    };
    if !are_folded(source) {
        return source.each_sheet(&mut add);
    }
    // Any other list of strings is a damaged board, and not a title.
    source.each_row(|row| match row.is_quoted || is_folded_board(&row) {
        true => add(Sheet::of_line(source.prose, &[], row)),
        false => Ok(()),
    })
}

fn is_sudoku_area(cells: usize) -> bool {
    Sudoku::SIDES.iter().any(|side| side * side == cells)
}

/// The rows of a board so far.
struct Drawing<'a> {
    open: &'a str,
    /// The width of most of the sheet's rows, which all must have.
    width: usize,
    height: usize,
    marks: Vec<Mark>,
}

/// A given queen or a blocked cell. A drawing may have millions, so it is kept small.
struct Mark {
    row: u32,
    column: u32,
    is_queen: bool,
}

impl<'a> Drawing<'a> {
    fn new(sheet: &Sheet<'a>) -> Self {
        let widths = sheet.rows.iter().map(|row| row.symbols().len());
        let width = widths.sorted_unstable().dedup_with_count().max().map_or(0, |(_, width)| width);
        Self { open: open_symbol(sheet).unwrap_or("."), width, height: 0, marks: Vec::new() }
    }

    fn add(&mut self, row: &Row) -> Result<(), ReadError> {
        row.check_fields()?;
        let (symbols, open) = (row.symbols(), self.open);
        for (column, &symbol) in (0..).zip(&symbols).filter(|&(_, &symbol)| symbol != open) {
            // Where 0 is an open cell, 1 is a queen. Such a table is never taken for a grid unasked.
            let is_queen =
                is_queen(symbol) || truth(open) == Some(false) && truth(symbol) == Some(true);
            if !is_queen && !is_cross(symbol) {
                let expected =
                    format!("`Q` for a queen, `x` or `#` for a blocked cell, or `{open}`");
                return Err(ReadError::unexpected(row.line, symbol, expected));
            }
            self.marks.push(Mark { row: self.height as u32, column, is_queen });
        }
        // A spreadsheet leaves its empty cells out, so its rows cannot be told from narrower ones.
        if symbols.len() != self.width || !symbols.contains(&open) && row.text.contains("\t\t") {
            let (found, width) = (symbols.len(), self.width);
            let message = format!("found {found} cells, expected {width}, each with a symbol");
            return Err(ReadError::at(row.line, message));
        }
        self.height += 1;
        check_named_cells(self.marks.len())
    }

    fn into_question(self) -> Result<Question, ReadError> {
        let mut problem = Problem::new(self.height.max(self.width));
        for Mark { row, column, is_queen } in self.marks {
            let cell = Cell::new(row as usize, column as usize);
            let marked = if is_queen { problem.place(cell) } else { problem.block(cell) };
            marked.map_err(|error| ReadError::Content(error.to_string()))?;
        }
        Ok(if self.height == self.width {
            Question::Board(problem)
        } else {
            Question::Variant(Variant::with_marks([self.height, self.width], problem))
        })
    }
}

//! Tells a problem's format from its shape.
//!
//! The formats are asked in three rounds, and the first to say yes reads the text. The first round
//! is for evidence that no other format has by accident, the second for a text that one format can
//! read although that evidence is missing, and the third chooses whose objection will help most.

use itertools::Itertools;

use super::regions::MIN_SURE_SIZE;
use super::sheet::Sheet;
use super::source::{FirstRows, Source};
use super::{ProblemReader, csplib, dlx, graph, grid, json, matrix, regions, sudoku};
use crate::formats::read::error::ReadError;
use crate::formats::read::format::ProblemFormat::{
    self, Csplib, Dlx, Graph, Grid, Json, Matrix, Regions, Sudoku,
};
use crate::formats::read::table::Row;
use crate::formats::read::table::symbols::whole_number;

pub(super) fn format_of(source: &Source) -> Result<ProblemFormat, ReadError> {
    if let Some(format) = by_evidence(source) {
        return Ok(format);
    }
    let regions = regions::first(source);
    match regions.as_ref().map(crate::Regions::size) {
        Some(MIN_SURE_SIZE..) if dlx::is_valid(source) => Err(ReadError::Ambiguous([Regions, Dlx])),
        Some(_) if regions.as_ref().is_some_and(is_damaged_matrix) => Ok(Matrix),
        // A grid with a slip of the pen may have n symbols by chance.
        Some(_) if !dlx::is_valid(source) && !sheet_is(source, grid::resembles) => Ok(Regions),
        _ if sudoku::resembles(source) => Ok(Sudoku),
        _ if dlx::is_valid(source) && !are_columns(&source.first_rows().rows) => Ok(Dlx),
        _ => nearest(source),
    }
}

fn by_evidence(source: &Source) -> Option<ProblemFormat> {
    let ProblemReader { colours, prefix, .. } = source.settings;
    let are_connected_regions = || {
        let is_sure = |regions: &crate::Regions| regions.size() >= MIN_SURE_SIZE;
        regions::first(source).filter(is_sure).is_some_and(|all| all.split_warning().is_none())
    };
    // `n = 8` may also be the title of a square.
    let is_titled_square = |sheet: &Sheet| {
        sheet.title_rows > 0 && sheet.is_square() && sheet.rows.len() >= MIN_SURE_SIZE
    };
    Some(match () {
        _ if graph::has_header(source.text) => Graph,
        _ if colours.is_some() && graph::is_table(source) => Graph,
        _ if dlx::fits(source) => Dlx,
        _ if csplib::opens_a_list(source.start()) => Csplib,
        _ if sudoku::fits(source) => Sudoku,
        _ if json::fits(source.text) => Json,
        _ if grid::are_folded(source) => Grid,
        _ if csplib::fits(source.start())
            && (prefix.is_some() || !sheet_is(source, is_titled_square)) =>
        {
            Csplib
        }
        _ if grid::lone_size(source.text).is_some() => Grid,
        _ if sheet_is(source, |sheet| grid::fits(sheet) && sheet.is_square()) => Grid,
        _ if are_connected_regions() => Regions,
        _ if matrix::Matrix::new(source).is_mostly_bits => Matrix,
        _ if sheet_is(source, grid::fits) => Grid,
        _ => return None,
    })
}

/// Whether the labels are 0, 1 and words, such as a spreadsheet leaves in the cells that it lacks.
fn is_damaged_matrix(regions: &crate::Regions) -> bool {
    let labels = || regions.labels().iter().map(String::as_str);
    labels().filter(|label| whole_number(label).is_some()).sorted_unstable().eq(["0", "1"])
        && labels().count() > 2
}

/// Whether each row has the columns of a solution. Such rows are valid DLX too, but only by accident.
fn are_columns(rows: &[Row]) -> bool {
    let is_order = |numbers: Vec<i128>| {
        let size = numbers.len() as i128;
        size > 3
            && [0..size, 1..size + 1]
                .iter()
                .any(|all| all.clone().eq(numbers.iter().copied().sorted_unstable()))
    };
    rows.len() > 1 && rows.iter().all(|row| row.numbers().is_some_and(is_order))
}

fn sheet_is(source: &Source, test: impl FnOnce(&Sheet) -> bool) -> bool {
    source.first_sheet().is_some_and(test)
}

/// The format that a text resembles, although that format cannot read it.
fn nearest(source: &Source) -> Result<ProblemFormat, ReadError> {
    let other = |what| Err(ReadError::Unrecognised { resembles: Some(what) });
    let is_fact = |row: &Row| {
        row.depth > 0
            && row.label.ends_with(char::is_alphanumeric)
            && row.text.trim_end().ends_with([')', '.'])
    };
    let is_list = |row: &Row| row.cells.len() > 3 && row.numbers().is_some();
    let is_pair = |row: &Row| row.cells.len() == 2 && row.numbers().is_some();
    let FirstRows { rows, are_all } = source.first_rows();
    match &rows[..] {
        rows if rows.iter().any(is_fact) => {
            other("the facts of a logic program, which cannot be read as a problem")
        }
        _ if graph::resembles(source.start()) => Ok(Graph),
        _ if sheet_is(source, grid::resembles) => Ok(Grid),
        [only] if *are_all && is_list(only) => {
            other("the columns of a solution, which `verify` checks")
        }
        rows if are_columns(rows) => other("the columns of solutions, which `verify` checks"),
        [only] if *are_all && only.depth == 0 && only.cells.len() > 1 => {
            other("a single line of words; as DLX it would have items but no option")
        }
        [_, _, ..] if rows.iter().all(is_pair) => Ok(Graph),
        _ if dlx::resembles(source.start()) => Ok(Dlx),
        _ if sheet_is(source, regions::resembles) => Ok(Regions),
        _ if source.text.trim_start().starts_with('[') => Ok(Json),
        _ => {
            // A text that is no table at all, such as one endless line, has that as its first mistake.
            if !are_all && source.first_sheet().is_none() {
                source.each_row(|_| Ok::<(), ReadError>(()))?;
            }
            Err(ReadError::Unrecognised { resembles: None })
        }
    }
}

/// Whether DLX text would not be recognised as that, and so needs a comment line to show it.
pub(in crate::formats) fn needs_dlx_mark(text: &str) -> bool {
    !matches!(format_of(&Source::new(text, "", &ProblemReader::default())), Ok(Dlx))
}

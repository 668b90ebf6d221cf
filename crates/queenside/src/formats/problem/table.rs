//! Squares of cells as people save them: with separators or without, and under a title.

use crate::formats::input::{ReadError, lines};

/// The most lines above a square.
pub(super) const MAX_TITLE_LINES: usize = 3;

/// A line that is not blank, with its number.
pub(super) type Row<'a> = (usize, &'a str);

pub(super) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"')
}

pub(super) fn rows(text: &str) -> impl Iterator<Item = Row<'_>> + Clone {
    lines(text).filter(|(_, line)| !line.chars().all(is_separator))
}

/// A spreadsheet's empty cell has no meaning here, and to skip it would shift all that follow.
/// One comma may end the row.
pub(super) fn check_fields((number, line): Row, size: usize) -> Result<(), ReadError> {
    let mut fields = line.split([',', ';']);
    fields.next_back();
    let is_lone_in_sheet = size == 1 && line.contains("\t\t");
    if is_lone_in_sheet || fields.any(|field| field.chars().all(is_separator)) {
        return Err(ReadError::at(number, "found an empty field, expected a symbol in every cell"));
    }
    Ok(())
}

pub(super) fn wrong_width((number, _): Row, width: usize, rows: usize) -> ReadError {
    ReadError::at(
        number,
        format_args!("found {width} cells, expected {rows}, since there are {rows} rows"),
    )
}

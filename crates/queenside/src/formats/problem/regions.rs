//! A square of region labels: letters, digits or emoji, or any words if they are set apart.

use std::collections::HashSet;

use unicode_segmentation::UnicodeSegmentation;

use super::table::{self, MAX_TITLE_LINES, Row, is_separator};
use crate::formats::input::ReadError;
use crate::{MAX_REGIONS_SIZE, Regions};

/// A broken DLX file could pass for a smaller square under a title.
const MIN_TITLED_SIZE: usize = 4;

/// It asks for an emoji in colour, and keyboards differ on whether they add it.
const EMOJI_STYLE: char = '\u{fe0f}';

/// A row's labels: its words, or the symbols of a single word. It stops past the limit.
fn labels(line: &str) -> Vec<&str> {
    let words = line.split(is_separator).filter(|word| !word.is_empty());
    match words.take(MAX_REGIONS_SIZE + 1).collect::<Vec<_>>()[..] {
        [word] => word.graphemes(true).take(MAX_REGIONS_SIZE + 1).collect(),
        ref words => words.to_vec(),
    }
}

/// Whether most rows are about as wide as the rows are many.
pub(super) fn resembles(text: &str) -> bool {
    let height = table::rows(text).count();
    let is_near = |(_, line): &Row| {
        let width = labels(line).len();
        width >= 4
            && width.abs_diff(height.min(MAX_REGIONS_SIZE + 1)) <= 1
            && !line.contains([':', '|'])
    };
    let seen = height.min(MAX_REGIONS_SIZE);
    4 * table::rows(text).take(seen).filter(is_near).count() >= 3 * seen
}

pub(super) fn read(text: &str) -> Result<Regions, ReadError> {
    let rows: Vec<Row> = table::rows(text).take(MAX_REGIONS_SIZE + MAX_TITLE_LINES + 1).collect();
    let cells: Vec<Vec<&str>> = rows.iter().map(|(_, line)| labels(line)).collect();
    let size = cells.last().map_or(0, Vec::len);
    let titles = rows.len().saturating_sub(size);
    // A line of nothing but labels may be a row too many, so it is never taken for a title.
    let is_titled = size >= MIN_TITLED_SIZE && (1..=MAX_TITLE_LINES).contains(&titles) && {
        let known: HashSet<&str> = cells[titles..].iter().flatten().copied().collect();
        cells[..titles].iter().all(|title| title.iter().any(|word| !known.contains(word)))
    };
    let titles = if is_titled { titles } else { 0 };
    let (rows, cells) = (&rows[titles..], &cells[titles..]);
    if rows.len() > MAX_REGIONS_SIZE {
        let message = format!("the puzzle has more rows than the limit of {MAX_REGIONS_SIZE}");
        return Err(ReadError::Content(message));
    }
    for (&row, labels) in rows.iter().zip(cells) {
        table::check_fields(row, rows.len())?;
        if labels.len() != rows.len() {
            return Err(table::wrong_width(row, labels.len(), rows.len()));
        }
    }
    let labels = || cells.iter().flatten().map(|label| label.replace(EMOJI_STYLE, ""));
    // Letter case tells regions apart only where n regions need it.
    let as_written = Regions::new(labels());
    as_written
        .or_else(|error| Regions::new(labels().map(|label| label.to_uppercase())).or(Err(error)))
        .map_err(|error| ReadError::Content(error.to_string()))
}

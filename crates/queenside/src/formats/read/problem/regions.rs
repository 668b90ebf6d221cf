//! Squares of region labels: letters, digits or emoji, or any words if they are set apart.

use std::num::NonZeroUsize;

use itertools::Itertools;
use queenside_cover::text::Quoted;

use super::reading::Collector;
use super::sheet::{Extent, MAX_TITLE_LINES, Sheet};
use super::source::Source;
use super::titles::{self, Title};
use crate::answer::counted;
use crate::formats::read::error::ReadError;
use crate::formats::read::note::Note;
use crate::formats::read::table::Row;
use crate::formats::read::table::symbols::{EMOJI_STYLE, is_blank, is_cross};
use crate::{Question, Regions, Setting};

/// Smaller regions have no solution, apart from a single cell, and a damaged file of another format
/// passes for them too easily.
pub(super) const MIN_SURE_SIZE: usize = 4;

/// The first puzzle of the text, if it has one.
pub(super) fn first(source: &Source) -> Option<Regions> {
    let decorated = || of_sheet(source.first_sheet()?).ok();
    let literal = || of_sheet(&Sheet::literal(source.text, source.prose)?).ok();
    literal().or_else(decorated).or_else(|| first_on_a_line(source))
}

/// Whether these labels make regions, each of which is in one piece.
pub(super) fn are_connected(labels: impl Iterator<Item = String>) -> bool {
    Regions::new(labels).is_ok_and(|regions| regions.split_warning().is_none())
}

/// Whether most rows are about as wide as the rows are many, or are all of one width.
pub(super) fn resembles(sheet: &Sheet) -> bool {
    let height = sheet.rows.len();
    let widths: Vec<usize> = sheet.rows.iter().map(|row| row.symbols().len()).collect();
    let near = widths.iter().filter(|&&width| width >= 4 && width.abs_diff(height) <= 1).count();
    let is_oblong = widths.iter().all(|&width| width > 2 && width == widths[0]);
    height > 1 && (is_oblong || 4 * near >= 3 * height)
}

pub(super) fn read(source: &Source, collector: &mut Collector) -> Result<(), ReadError> {
    // The stars in the first title may be meant for the whole collection, or for that puzzle alone.
    let mut first_stars = None;
    let mut add = |sheet: Sheet| {
        let regions = of_sheet(&sheet)?;
        if source.is_format_guessed() && regions.split_warning().is_some() {
            // One sign among letters or digits, in several pieces, is rather the holes of the board.
            let signs =
                regions.labels().iter().filter(|label| !label.contains(char::is_alphanumeric));
            if let Some(hole) = signs.exactly_one().ok().filter(|label| is_hole(label)) {
                return Err(ReadError::at(sheet.rows[0].line, no_region(hole)));
            }
        }
        let title = titles::read(&sheet, &[regions.size()], true);
        let first_stars = *first_stars.get_or_insert(title.stars.map_or(1, NonZeroUsize::get));
        if first_stars > 1 && title.stars.or(source.settings.stars).is_none() {
            return Err(ReadError::UnstatedStars { line: sheet.rows[0].line });
        }
        collect(regions, title, source, collector)
    };
    if let Some(sheet) =
        Sheet::literal(source.text, source.prose).filter(|sheet| of_sheet(sheet).is_ok())
    {
        return add(sheet);
    }
    let has_square = source.first_sheet().is_some_and(|sheet| of_sheet(sheet).is_ok());
    match first_on_a_line(source).filter(|_| !has_square || is_on_one_line(source)) {
        Some(first) => each_line(source, &first, add),
        None => source.each_sheet(&mut add),
    }
}

/// Calls `visit` with each puzzle of a text that has one on each line. A short line that is mostly
/// the labels of the `first` is a damaged puzzle, and not a title.
fn each_line<'a>(
    source: &Source<'a>,
    first: &Regions,
    mut visit: impl FnMut(Sheet<'a>) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut title = Vec::new();
    source.each_row(|row| {
        let is_label = |symbol: &&str| first.labels().iter().any(|label| label == symbol);
        let is_fragment = || {
            let labels = row.symbols().into_iter().filter(is_label).count();
            row.label.is_empty() && labels >= MIN_SURE_SIZE && 4 * labels >= 3 * row.symbols().len()
        };
        if may_be_puzzle(&row) || is_fragment() {
            return visit(Sheet::of_line(source.prose, &std::mem::take(&mut title), row));
        }
        if title.len() < MAX_TITLE_LINES {
            title.push(row);
        }
        Ok(())
    })
}

/// Adds regions with their number of stars. The user's number overrides that of the title.
pub(super) fn collect(
    regions: Regions,
    Title { stars: stated, mut warnings }: Title,
    source: &Source,
    collector: &mut Collector,
) -> Result<(), ReadError> {
    if let Some(chosen) = source.settings.stars {
        // Advice on how to set the stars is of no use to someone who has done so.
        for warning in &mut warnings {
            warning.advice.take_if(|(setting, _)| *setting == Setting::Stars);
        }
        if let Some(stated) = stated.filter(|&stated| stated != chosen) {
            let doubt = format!(
                "the file says {}, but the puzzle is read with {chosen}",
                counted(stated, "star")
            );
            warnings.push(Note::new(doubt));
        }
    }
    warnings.extend(regions.split_warning().map(Note::new));
    let stars = source.settings.stars.or(stated).unwrap_or(NonZeroUsize::MIN);
    collector.add(Question::Regions(regions).with_stars(stars)?, warnings)
}

/// The first puzzle of a text that has one on each line, or the second if the first is damaged.
fn first_on_a_line(source: &Source) -> Option<Regions> {
    let lines = source.first_rows().rows.iter().take(8).filter(|row| may_be_puzzle(row));
    lines.take(2).find_map(|line| of_sheet(&Sheet::of_line(source.prose, &[], line.clone())).ok())
}

fn is_on_one_line(source: &Source) -> bool {
    source.first_sheet().is_some_and(|sheet| sheet.rows.iter().map(|row| row.line).all_equal())
}

/// Whether a line is long enough to hold regions, and repeats itself as their labels do.
fn may_be_puzzle(row: &Row) -> bool {
    let signs = || row.cells.iter().flat_map(|cell| cell.chars());
    let length = signs().count();
    !row.may_be_rule
        && length + 2 >= MIN_SURE_SIZE.pow(2)
        && 3 * signs().unique().count() <= length + 2
}

fn of_sheet(sheet: &Sheet) -> Result<Regions, ReadError> {
    let size = sheet.rows.len();
    if size > Regions::MAX_SIZE || sheet.extent == Extent::Start {
        let message = format!("the puzzle has more rows than the limit of {}", Regions::MAX_SIZE);
        return Err(ReadError::Content(message));
    }
    sheet.check_square()?;
    if size == 0 || sheet.title_rows > 0 && size < MIN_SURE_SIZE {
        return Err(ReadError::Content("found no square of regions".to_owned()));
    }
    of_labels(&sheet.symbols().collect_vec()).map_err(|error| match sheet.extent {
        Extent::OneOfSeveral => ReadError::at(sheet.rows[0].line, error),
        _ => error,
    })
}

/// The regions whose cells, in reading order, have these labels.
pub(super) fn of_labels(labels: &[&str]) -> Result<Regions, ReadError> {
    let plain = |label: &str| label.replace(EMOJI_STYLE, "").split_whitespace().join(" ");
    let plain_labels = || labels.iter().copied().map(plain);
    // Letter case tells regions apart only where n regions need it.
    let ignoring_case = || Regions::new(plain_labels().map(|label| label.to_uppercase()));
    Regions::new(plain_labels()).or_else(|error| {
        ignoring_case().map_err(|_| ReadError::Content(hole(labels).unwrap_or(error.to_string())))
    })
}

/// The objection to a label that is one too many, if people use it for a cell in no region.
fn hole(labels: &[&str]) -> Option<String> {
    let different = labels.iter().copied().unique().collect_vec();
    let is_one_too_many = different.len().saturating_sub(1).pow(2) == labels.len();
    let holes = different.into_iter().filter(|label| is_one_too_many && is_hole(label));
    holes.min_by_key(|label| label.contains(char::is_alphanumeric)).map(no_region)
}

fn is_hole(label: &str) -> bool {
    is_cross(label) || label.is_ascii() && is_blank(label) || matches!(label, "*" | "-1")
}

fn no_region(label: &str) -> String {
    format!("{} seems to mark cells that are in no region, but each cell needs one", Quoted(label))
}

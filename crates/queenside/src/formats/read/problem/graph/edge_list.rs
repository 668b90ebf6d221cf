//! A graph as a row for each edge, with the numbers or the names of its two vertices.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Edges, check_vertices};
use crate::formats::read::error::ReadError;
use crate::formats::read::note::Note;
use crate::formats::read::problem::source::Source;
use crate::formats::read::table::Row;
use crate::formats::read::table::symbols::{is_digits, whole_number};

/// The words with which a heading names its first column, even over vertices that are words.
const HEADINGS: [&str; 4] = ["source", "from", "src", "node1"];

/// The row without the braces in which networkx writes an edge's attributes, unless it is a comment.
fn statement<'a>(row: &Row<'a>) -> Option<Row<'a>> {
    if row.may_be_rule || row.text.trim_start().starts_with(['#', '%', '/']) {
        None
    } else if row.depth > 0 && (row.is_keyed || row.cells.is_empty()) {
        (!row.label.is_empty()).then(|| Row::of_line(row.line, row.label))
    } else {
        Some(row.clone())
    }
}

/// The vertices of a row. A third cell must be a weight.
fn ends<'a>(row: &Row<'a>) -> Option<[&'a str; 2]> {
    match row.cells[..] {
        [one, other] | [one, "-" | "--" | "->", other] => Some([one, other]),
        [one, other, weight] if weight.parse::<f64>().is_ok() => Some([one, other]),
        _ => None,
    }
}

/// Whether most of the first rows are edges.
pub(super) fn fits(source: &Source) -> bool {
    let rows = || source.first_rows().rows.iter().filter_map(statement);
    2 * rows().filter_map(|row| ends(&row)).count() > rows().count()
}

/// Returns the names of the vertices: numbers in ascending order, and words as they first appear.
pub(super) fn read(source: &Source, edges: &mut Edges) -> Result<Vec<String>, ReadError> {
    let rows = source.first_rows().rows.iter().filter_map(statement).take(2).collect_vec();
    let has_number = |row: &Row| row.cells.iter().take(2).any(|cell| is_digits(cell));
    let has_heading = rows.first().is_some_and(|first| {
        let word = first.cells.first().map(|word| word.to_lowercase()).unwrap_or_default();
        HEADINGS.contains(&&*word) || !has_number(first) && rows.last().is_some_and(has_number)
    });
    // A first pass finds the vertices, so that their numbers need not change once edges have them.
    let mut skipped = usize::from(has_heading);
    let stated =
        rows.get(skipped).and_then(|top| Some((top, stated_vertices(source, top, skipped)?)));
    let names = match stated {
        Some((top, names)) => {
            let note = format!("line {}: read as the numbers of vertices and of edges", top.line);
            edges.warnings.push(Note::new(note));
            skipped += 1;
            names
        }
        None => Vertices::below(source, skipped)?.names,
    };
    let numbers: HashMap<&str, usize> = names.iter().map(String::as_str).zip(0..).collect();
    each_edge(source, skipped, |line, [one, other]| {
        edges.add(line, numbers[one], numbers[other]).map(drop)
    })?;
    Ok(names)
}

/// All the vertices, if a row such as `7 10` counts the vertices and the edges below it.
fn stated_vertices(source: &Source, row: &Row, rows_above: usize) -> Option<Vec<String>> {
    let [vertices, edges] = row.numbers()?[..] else { return None };
    let below = Vertices::below(source, rows_above + 1).ok()?;
    let first = i128::from(below.names.first().is_none_or(|name| name != "0"));
    let all = (first..vertices.saturating_add(first)).take(crate::Graph::MAX_VERTICES + 1);
    let all = all.map(|vertex| vertex.to_string()).collect_vec();
    let is_among_them = |name: &String| {
        whole_number(name).and_then(|at| all.get(usize::try_from(at.checked_sub(first)?).ok()?))
            == Some(name)
    };
    (edges == below.edges as i128 && below.names.iter().all(is_among_them)).then_some(all)
}

/// The vertices that the edges name.
struct Vertices {
    names: Vec<String>,
    /// The number of those edges.
    edges: usize,
}

impl Vertices {
    fn below(source: &Source, skipped: usize) -> Result<Self, ReadError> {
        let (mut seen, mut edges) = (HashMap::new(), 0);
        each_edge(source, skipped, |line, ends| {
            edges += 1;
            for name in ends {
                let place = seen.len();
                seen.entry(name).or_insert(place);
            }
            check_vertices(line, seen.len())
        })?;
        let order = |&(name, place): &(&str, usize)| (name.parse::<u64>().ok(), place);
        let names =
            seen.into_iter().sorted_by_cached_key(order).map(|(name, _)| name.to_owned()).collect();
        Ok(Self { names, edges })
    }
}

/// Calls `visit` with the line and the vertices of each edge, after passing over some rows.
fn each_edge<'a>(
    source: &Source<'a>,
    skipped: usize,
    mut visit: impl FnMut(usize, [&'a str; 2]) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let (mut skipped, mut width) = (0..skipped, None);
    source.each_row(|row| {
        let Some(row) = statement(&row).filter(|_| skipped.next().is_none()) else { return Ok(()) };
        row.check_fields()?;
        // Rows of several lengths would be lists of neighbours, whose third cell is no weight.
        let ends = ends(&row).filter(|_| *width.get_or_insert(row.cells.len()) == row.cells.len());
        let expected = "the two vertices of an edge, written as in the other rows";
        visit(
            row.line,
            ends.ok_or_else(|| ReadError::unexpected(row.line, row.text.trim(), expected))?,
        )
    })
}

//! A graph to colour: in the DIMACS format, as an adjacency matrix, or as a list of edges.

mod dimacs;
mod edge_list;

pub(super) use dimacs::{has_header, resembles};
use fixedbitset::FixedBitSet;

use super::matrix::Matrix;
use super::reading::Collector;
use super::source::Source;
use crate::Question;
use crate::formats::read::error::ReadError;
use crate::formats::read::note::Note;

/// Whether the text is a table that can be a graph. Only a number of colours shows that it is one.
pub(super) fn is_table(source: &Source) -> bool {
    Matrix::new(source).is_mostly_bits || edge_list::fits(source)
}

pub(super) fn read(source: &Source, collector: &mut Collector) -> Result<(), ReadError> {
    let colours = source.settings.colours.ok_or(crate::Error::NoColours)?;
    let mut edges = Edges::default();
    let names = if has_header(source.text) || resembles(source.text) {
        dimacs::read(source.text, &mut edges)?
    } else if is_adjacency_matrix(source) {
        read_adjacency_matrix(source, &mut edges)?
    } else {
        edge_list::read(source, &mut edges)?
    };
    if let Some(line) = edges.first_loop {
        let doubt = "an edge joins a vertex to itself; all such edges are passed over";
        edges.warnings.push(Note::new(format_args!("line {line}: {doubt}")));
    }
    let pairs = edges.neighbours.iter().enumerate();
    let pairs = pairs.flat_map(|(one, others)| others.ones().map(move |other| [one, other]));
    let graph = crate::Graph::new(names, pairs, colours)?;
    collector.add(Question::Graph(graph), edges.warnings)
}

/// The edges so far, each once however often the file lists it.
#[derive(Default)]
struct Edges {
    /// For each vertex, its neighbours that have lower numbers.
    neighbours: Vec<FixedBitSet>,
    /// The line of the first edge that joins a vertex to itself.
    first_loop: Option<usize>,
    warnings: Vec<Note>,
}

impl Edges {
    /// Adds the edge between two vertices that count from 0, and returns whether it is new.
    fn add(&mut self, line: usize, one: usize, other: usize) -> Result<bool, ReadError> {
        let (lower, higher) = (one.min(other), one.max(other));
        check_vertices(line, higher + 1)?;
        if lower == higher {
            self.first_loop.get_or_insert(line);
            return Ok(true);
        }
        while self.neighbours.len() <= higher {
            self.neighbours.push(FixedBitSet::with_capacity(self.neighbours.len()));
        }
        Ok(!self.neighbours[higher].put(lower))
    }
}

fn check_vertices(line: usize, vertices: usize) -> Result<(), ReadError> {
    const LIMIT: usize = crate::Graph::MAX_VERTICES;
    match vertices {
        ..=LIMIT => Ok(()),
        _ => Err(ReadError::at(line, format!("there are more vertices than the limit of {LIMIT}"))),
    }
}

/// A list of edges may be mostly 0 and 1 too, but it has two columns and more rows than that.
fn is_adjacency_matrix(source: &Source) -> bool {
    let matrix = Matrix::new(source);
    matrix.is_mostly_bits && (matrix.width > 2 || source.first_rows().rows.len() == 2)
}

/// Returns the names of the vertices: those of the heading, or else their numbers from 0.
fn read_adjacency_matrix(source: &Source, edges: &mut Edges) -> Result<Vec<String>, ReadError> {
    let (matrix, mut height) = (Matrix::new(source), 0);
    let width = matrix.width;
    let not_square = |height: &str| {
        let expected = "since an adjacency matrix is square";
        ReadError::Content(format!("found {height} rows, expected {width}, {expected}"))
    };
    check_vertices(1, width)?;
    matrix.each_row(source, |line, ones| {
        height += 1;
        if height > width {
            return Err(not_square("more"));
        }
        ones.iter().try_for_each(|&other| edges.add(line, height - 1, other).map(drop))
    })?;
    if height < width {
        return Err(not_square(&height.to_string()));
    }
    Ok(match matrix.names {
        Some(names) => names.into_iter().map(str::to_owned).collect(),
        None => (0..width).map(|vertex| vertex.to_string()).collect(),
    })
}

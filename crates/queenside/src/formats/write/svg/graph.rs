//! Draws colourings of a graph.

use std::io::{self, Write};

use super::graph_layout::GraphLayout;
use super::sheet::{CLASH, Sheet, colour, escape, solutions_title};
use crate::Graph;

/// The most vertices in a picture.
pub(in crate::formats::write) const MAX_VERTICES: usize = 500;

/// The radius of a vertex, and the room around the centres of all vertices.
const RADIUS: f64 = 40.0;
const MARGIN: f64 = 60.0;

/// Each vertex is a disc with its name. Its colour's number is beside it, for those who cannot
/// tell the colours apart.
pub(in crate::formats::write) fn write_graph_svg(
    out: impl Write,
    graph: &Graph,
    colourings: &[Vec<usize>],
) -> io::Result<()> {
    let (drawing, tiles) = (Drawing::new(graph), colourings.len());
    let title = &solutions_title(tiles, &format!("with {} colours", graph.colours()));
    let backdrop = drawing.edges.as_bytes();
    Sheet { cells: [drawing.cells; 2], tiles, caption_lines: 0, title, backdrop }.write(
        out,
        |out, index| {
            drawing
                .write_vertices(out, &|vertex| Some(colourings[index][vertex]))
                .map(|()| Vec::new())
        },
    )
}

/// Writes colours that someone claims, with rings on the vertices of a clash and on their edge. A
/// vertex that has none of the graph's colours stays white.
pub(in crate::formats::write) fn write_claimed_colouring(
    out: impl Write,
    graph: &Graph,
    colours: &[i128],
    clash: &[usize],
) -> io::Result<()> {
    let drawing = Drawing::new(graph);
    let colour_of = |vertex: usize| {
        usize::try_from(*colours.get(vertex)?).ok().filter(|&colour| colour < graph.colours())
    };
    let (cells, backdrop) = ([drawing.cells; 2], drawing.edges.as_bytes());
    Sheet { cells, tiles: 1, caption_lines: 0, title: "An answer", backdrop }.write(
        out,
        |out, _| {
            if let Some(edge) = graph.edges().position(|ends| ends == clash) {
                write!(out, r#"<path {CLASH} stroke-width="12" d="{}"/>"#, drawing.curves[edge])?;
            }
            drawing.write_vertices(out, &colour_of)?;
            for [x, y] in clash.iter().map(|&vertex| drawing.centres[vertex]) {
                write!(
                    out,
                    r#"<circle {CLASH} stroke-width="10" cx="{x}" cy="{y}" r="{RADIUS}"/>"#
                )?;
            }
            Ok(Vec::new())
        },
    )
}

/// The side of the picture in cells, and the graph with white vertices.
pub(super) fn uncoloured(graph: &Graph) -> io::Result<(usize, Vec<u8>)> {
    let drawing = Drawing::new(graph);
    let mut picture = drawing.edges.clone().into_bytes();
    drawing.write_vertices(&mut picture, &|_| None)?;
    Ok((drawing.cells, picture))
}

/// A graph that is laid out in the units of a picture.
struct Drawing<'a> {
    graph: &'a Graph,
    /// The side of the picture, in cells of 100 units.
    cells: usize,
    centres: Vec<[f64; 2]>,
    /// The path of each edge, and the SVG element that draws them all.
    curves: Vec<String>,
    edges: String,
}

impl<'a> Drawing<'a> {
    fn new(graph: &'a Graph) -> Self {
        let cells = 2 * graph.names().len().isqrt() + 3;
        let side = 100.0 * cells as f64 - 2.0 * MARGIN;
        let layout = GraphLayout::new(graph, RADIUS / side);
        let scaled = |point: [f64; 2]| point.map(|at| (MARGIN + at * side).round());
        let path = |curve: [[f64; 2]; 3]| {
            let [[x, y], [via_x, via_y], [to_x, to_y]] = curve.map(scaled);
            format!("M{x} {y}Q{via_x} {via_y} {to_x} {to_y}")
        };
        let curves: Vec<String> = layout.curves.into_iter().map(path).collect();
        let paths = curves.concat();
        let edges =
            format!(r##"<path fill="none" stroke="#8c7a58" stroke-width="4" d="{paths}"/>"##);
        Self {
            graph,
            cells,
            centres: layout.centres.into_iter().map(scaled).collect(),
            curves,
            edges,
        }
    }

    /// The discs are translucent, so that an edge which has to pass one is seen to go on.
    fn write_vertices(
        &self,
        out: &mut impl Write,
        colour_of: &dyn Fn(usize) -> Option<usize>,
    ) -> io::Result<()> {
        for (vertex, ([x, y], name)) in self.centres.iter().zip(self.graph.names()).enumerate() {
            let (fill, number) = match colour_of(vertex) {
                Some(own) => (colour(own), format!("c{own}")),
                None => ("#fff".to_owned(), String::new()),
            };
            write!(
                out,
                r##"<g transform="translate({x} {y})"><circle r="{RADIUS}" fill="{fill}" fill-opacity=".7" stroke="#23262f" stroke-width="3"/><text y="4" font-size="30">{}</text><text y="30" font-size="20">{number}</text></g>"##,
                escape(name)
            )?;
        }
        Ok(())
    }
}

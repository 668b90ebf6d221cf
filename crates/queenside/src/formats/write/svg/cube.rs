//! Draws cubes: the layers side by side, after one view of the whole.

use std::io::{self, Write};

use super::sheet::{
    CLASH, LINE_HEIGHT, MARGIN, check_size, colour, solutions_title, write_start, write_use,
};
use crate::answer::{Arrangement, Point};
use crate::{Cell, Cube};

/// The largest cube that can be drawn.
pub const MAX_CUBE_SVG_SIZE: usize = 64;

/// The side of the whole view, which is this many layers wide and high.
const VIEW_TILES: usize = 2;

/// Writes cubes one below the other. A layer has the same colour in both views.
/// Given queens are ringed, and blocked cells are crossed out.
pub(in crate::formats::write) fn write_marked_cubes(
    out: impl Write,
    problem: &Cube,
    cubes: &[Arrangement],
) -> io::Result<()> {
    let subject = format!("in the cube of size {}", problem.size());
    write_cubes(out, problem, cubes, &[], &solutions_title(cubes.len(), &subject))
}

/// Writes queens that someone claims, with rings on the cells of a clash and a line between them.
pub(in crate::formats::write) fn write_claimed_cube(
    out: impl Write,
    problem: &Cube,
    queens: &[Point],
    clash: &[Point],
) -> io::Result<()> {
    let is_inside = |queen: &Point| queen.coordinates().iter().all(|&at| at < problem.size());
    let queens = queens.iter().copied().filter(is_inside).collect();
    write_cubes(
        out,
        problem,
        &[Arrangement::from_search(problem.size(), queens)],
        clash,
        "An answer",
    )
}

pub(super) fn write_unsolved_cube(out: impl Write, problem: &Cube) -> io::Result<()> {
    let given =
        Arrangement::from_search(problem.size(), problem.marks.given.iter().copied().collect());
    write_cubes(out, problem, &[given], &[], &format!("The cube of size {}", problem.size()))
}

fn write_cubes(
    mut out: impl Write,
    problem: &Cube,
    cubes: &[Arrangement],
    clash: &[Point],
    title: &str,
) -> io::Result<()> {
    let (size, marks) = (problem.size(), &problem.marks);
    check_size(size, MAX_CUBE_SVG_SIZE)?;
    let side = (24 * size).clamp(120, 384);
    let (tile_width, tile_height) = (side + MARGIN, side + MARGIN + LINE_HEIGHT);
    let across = size.div_ceil(VIEW_TILES).clamp(1, 6);
    let band = size.div_ceil(across).max(VIEW_TILES) * tile_height;
    let width = MARGIN + (VIEW_TILES + across) * tile_width;
    let height = MARGIN + (cubes.len() * band).max(2 * LINE_HEIGHT);
    let backdrop =
        format!(r##"<rect width="{0}" height="{0}" fill="url(#squares)"/>"##, 100 * size);
    let backdrop_id =
        write_start(&mut out, [width, height], cubes.len(), title, backdrop.as_bytes())?;
    for (index, cube) in cubes.iter().enumerate() {
        writeln!(out, r#"<g transform="translate({MARGIN} {})">"#, MARGIN + index * band)?;
        write_whole(&mut out, cube, clash, (VIEW_TILES * tile_width - MARGIN) as f64)?;
        for layer in 0..size {
            let (x, y) = ((VIEW_TILES + layer % across) * tile_width, layer / across * tile_height);
            write!(
                out,
                r##"<g transform="translate({x} {y})"><rect width="{side}" height="{side}" stroke="{}" stroke-width="10"/><text x="{}" y="{}">layer {layer}</text><g transform="scale({})"><use href="#{backdrop_id}"/>"##,
                colour(layer),
                side / 2,
                side + LINE_HEIGHT + 2,
                side as f64 / (100 * size) as f64
            )?;
            let shapes = marks.blocked.iter().map(|cell| ("blocked", cell));
            let shapes = shapes.chain(marks.given.iter().map(|cell| ("given", cell)));
            let shapes = shapes.chain(cube.queens().iter().map(|cell| ("queen", cell)));
            for (shape, cell) in shapes.filter(|(_, cell)| cell.layer == layer) {
                write_use(&mut out, shape, Cell::new(cell.row, cell.column))?;
            }
            for cell in clash.iter().filter(|cell| cell.layer == layer) {
                let [x, y] = [cell.column, cell.row].map(|at| 100 * at + 50);
                write!(out, r#"<circle {CLASH} stroke-width="10" cx="{x}" cy="{y}" r="50"/>"#)?;
            }
            writeln!(out, "</g></g>")?;
        }
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}

/// The layers as slanted sheets, layer 0 on top, drawn from the bottom up.
fn write_whole(
    out: &mut impl Write,
    cube: &Arrangement,
    clash: &[Point],
    side: f64,
) -> io::Result<()> {
    let n = cube.size() as f64;
    // Each step is a cell's width to the right, or its depth to the back left, or a layer down.
    let (right, back, down) = (0.7 * side / n, [0.3 * side / n, 0.22 * side / n], 0.78 * side / n);
    let in_layer = |layer: usize, row: f64, column: f64| {
        (column * right + (n - row) * back[0], row * back[1] + (layer as f64 + 0.7) * down)
    };
    for layer in (0..cube.size()).rev() {
        let at = |row: f64, column: f64| in_layer(layer, row, column);
        let mut grid = String::new();
        for line in (0..=cube.size()).map(|line| line as f64) {
            for ((x, y), (to_x, to_y)) in
                [(at(line, 0.0), at(line, n)), (at(0.0, line), at(n, line))]
            {
                grid += &format!("M{x:.1} {y:.1}L{to_x:.1} {to_y:.1}");
            }
        }
        let corners =
            [at(0.0, 0.0), at(0.0, n), at(n, n), at(n, 0.0)].map(|(x, y)| format!("{x:.1},{y:.1}"));
        write!(
            out,
            r##"<polygon points="{}" fill="{}" fill-opacity=".55"/><path d="{grid}" stroke="#23262f" stroke-opacity=".3" stroke-width=".6"/>"##,
            corners.join(" "),
            colour(layer)
        )?;
        for queen in cube.queens().iter().filter(|queen| queen.layer == layer) {
            let ((x, y), scale) =
                (at(queen.row as f64 + 0.5, queen.column as f64 + 0.5), 0.008 * right);
            write!(
                out,
                r##"<use href="#queen" transform="translate({x:.1} {y:.1}) scale({scale:.4}) translate(-50 -80)"/>"##
            )?;
        }
        writeln!(out)?;
    }
    if let &[one, other] = clash {
        let [(x, y), (to_x, to_y)] =
            [one, other].map(|at| in_layer(at.layer, at.row as f64 + 0.5, at.column as f64 + 0.5));
        writeln!(
            out,
            r#"<path {CLASH} stroke-width="4" d="M{x:.1} {y:.1}L{to_x:.1} {to_y:.1}"/>"#
        )?;
    }
    Ok(())
}

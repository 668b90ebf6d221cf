//! Draws solutions as SVG: one board, or a sheet of several.

mod cube;
mod regions;

use std::collections::BTreeSet;
use std::io::{self, Write};

pub use cube::{MAX_CUBE_SVG_SIZE, write_cube_svg};
pub use regions::write_regions_svg;

use super::join;
use crate::{Cell, Error, Placement, Problem};

/// A queen in a cell of 100 by 100, as an SVG path. It needs no font. The explorer shares it;
/// it is no part of the stable API.
#[doc(hidden)]
pub const QUEEN_PATH: &str = "M28 69 17 34 35 52 36 25 46 49 50 20 54 49 64 25 65 52 83 34 72 69Z\
M26 73h48a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H26a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3Z\
M11 30a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0M30 21a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0\
M44.5 16a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0M59 21a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0\
M78 30a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0";

/// The largest board that can be drawn.
pub const MAX_SVG_SIZE: usize = 1000;

/// The columns of a larger board would not fit under it.
const MAX_CAPTION_SIZE: usize = 40;

const MARGIN: usize = 16;
const LINE_HEIGHT: usize = 18;

/// Writes solutions of `problem` side by side, each over its columns.
///
/// Blocked cells are crossed out and given queens are ringed. With `show_classes`, each board
/// also gets the size of its class under [`Problem::symmetries`].
///
/// ```
/// use queenside::formats::write_svg;
/// use queenside::{Placement, Problem};
///
/// let mut svg = Vec::new();
/// write_svg(&mut svg, &Problem::new(4), &[Placement::new([1, 3, 0, 2])?], true)?;
/// assert!(String::from_utf8(svg)?.contains("class of 2"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// Those of the writer, and `InvalidInput` past [`MAX_SVG_SIZE`].
pub fn write_svg(
    out: impl Write,
    problem: &Problem,
    solutions: &[Placement],
    show_classes: bool,
) -> io::Result<()> {
    check_size(problem.size(), MAX_SVG_SIZE)?;
    let symmetries = show_classes.then(|| problem.symmetries()).transpose().map_err(invalid)?;
    let side = 100 * problem.size();
    let mut backdrop = Vec::new();
    write!(
        backdrop,
        r##"<rect width="{side}" height="{side}" fill="url(#squares)" stroke="#8c7a58" stroke-width="4"/>"##
    )?;
    write_marks(&mut backdrop, problem)?;
    let board = |placement: &Placement| Board {
        columns: placement.to_vec(),
        class: symmetries.as_ref().map(|kept| placement.class(kept).len()),
    };
    write_sheet(out, problem.size(), &backdrop, &solutions.iter().map(board).collect::<Vec<_>>())
}

struct Board {
    columns: Vec<usize>,
    class: Option<usize>,
}

fn check_size(size: usize, limit: usize) -> io::Result<()> {
    Error::check_size(size, limit).map_err(invalid)
}

fn invalid(error: Error) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, error)
}

/// `backdrop` is what all boards share.
fn write_sheet(mut out: impl Write, n: usize, backdrop: &[u8], boards: &[Board]) -> io::Result<()> {
    let cell = (1600 / n.max(1)).clamp(2, if boards.len() == 1 { 48 } else { 24 });
    let side = (n * cell).max(96);
    let captions = 1 + usize::from(boards.iter().any(|board| board.class.is_some()));
    let (tile_width, tile_height) = (side + MARGIN, side + MARGIN + LINE_HEIGHT * captions);
    // Square at first, but no wider than a page can show.
    let across = (boards.len().saturating_sub(1).isqrt() + 1).min((1700 / tile_width).max(1));
    let width = MARGIN + across * tile_width;
    let height = MARGIN + (boards.len().div_ceil(across) * tile_height).max(2 * LINE_HEIGHT);
    write_start(&mut out, [width, height], boards.len(), &format!("with {n} queens"), backdrop)?;
    for (index, Board { columns, class }) in boards.iter().enumerate() {
        let (x, y) = (MARGIN + index % across * tile_width, MARGIN + index / across * tile_height);
        let (inset, scale) = ((side - n * cell) / 2, cell as f64 / 100.0);
        write!(
            out,
            r#"<g transform="translate({x} {y})"><g transform="translate({inset} {inset}) scale({scale})">"#
        )?;
        write!(out, r##"<use href="#board"/>"##)?;
        let mut queens = columns.iter().copied().enumerate();
        queens.try_for_each(|queen| write_use(&mut out, "queen", queen.into()))?;
        write!(out, "</g>")?;
        let numbers = (n <= MAX_CAPTION_SIZE).then(|| join(columns, " "));
        let captions = numbers.into_iter().chain(class.map(|class| format!("class of {class}")));
        for (line, caption) in (1..).zip(captions) {
            write!(
                out,
                r#"<text x="{}" y="{}">{caption}</text>"#,
                side / 2,
                side + LINE_HEIGHT * line
            )?;
        }
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}

/// Opens the picture, and defines its shapes. The backdrop becomes `#board`.
fn write_start(
    out: &mut impl Write,
    [width, height]: [usize; 2],
    count: usize,
    subject: &str,
    backdrop: &[u8],
) -> io::Result<()> {
    let plural = if count == 1 { "" } else { "s" };
    write!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12" text-anchor="middle" fill="#23262f">
<title>{count} solution{plural} {subject}</title>
<rect width="100%" height="100%" fill="#fff"/>
<defs>
<pattern id="squares" width="200" height="200" patternUnits="userSpaceOnUse"><path d="M0 0h200v200H0Z" fill="#f4ecdc"/><path d="M100 0h100v100H0v100h100Z" fill="#cdb891"/></pattern>
<path id="queen" d="{QUEEN_PATH}"/>
<path id="blocked" d="M28 28 72 72M72 28 28 72" stroke="#a3372c" stroke-width="9" stroke-linecap="round"/>
<circle id="given" cx="50" cy="50" r="46" fill="#fff" stroke="#2457a6" stroke-width="6"/>
<g id="board">"##
    )?;
    out.write_all(backdrop)?;
    writeln!(out, "</g>\n</defs>")?;
    if count == 0 {
        writeln!(out, r#"<text x="50%" y="{}">no solution</text>"#, MARGIN + LINE_HEIGHT * 3 / 4)?;
    }
    Ok(())
}

fn write_marks(out: &mut impl Write, problem: &Problem) -> io::Result<()> {
    let on_lines =
        problem.closed_lines().flat_map(|(line, number)| line.cells(number, problem.size()));
    let closed: BTreeSet<Cell> = problem.blocked().chain(on_lines).collect();
    closed.into_iter().try_for_each(|cell| write_use(out, "blocked", cell))?;
    problem.given().try_for_each(|cell| write_use(out, "given", cell))
}

fn write_use(out: &mut impl Write, shape: &str, cell: Cell) -> io::Result<()> {
    write!(out, r##"<use href="#{shape}" x="{}" y="{}"/>"##, 100 * cell.column, 100 * cell.row)
}

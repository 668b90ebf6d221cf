//! What all pictures share: their shapes, their colours, and the layout of a sheet of boards.

use std::io::{self, Write};

use itertools::{Itertools, join};
use queenside_board::Position;
use queenside_cover::text::is_unprintable;

use crate::answer::counted;
use crate::formats::write::Printer;
use crate::{Cell, Error, Problem};

impl Printer<'_> {
    /// The queen of all pictures, as an SVG path in a cell of 100 by 100.
    pub const QUEEN_PATH: &'static str = QUEEN_PATH;
}

/// A queen in a cell of 100 by 100, as an SVG path. It needs no font.
const QUEEN_PATH: &str = "M28 69 17 34 35 52 36 25 46 49 50 20 54 49 64 25 65 52 83 34 72 69Z\
M26 73h48a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H26a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3Z\
M11 30a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0M30 21a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0\
M44.5 16a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0M59 21a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0\
M78 30a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0";

/// The columns of a larger board would not fit under it.
const MAX_CAPTION_SIZE: usize = 40;

pub(super) const MARGIN: usize = 16;
pub(super) const LINE_HEIGHT: usize = 18;

/// One board of a sheet.
pub(super) struct Board {
    pub position: Position,
    /// The size of its class, if that is to be shown.
    pub class: Option<usize>,
}

pub(super) fn check_size(size: usize, limit: usize) -> io::Result<()> {
    Error::check_size(size, limit).map_err(invalid)
}

pub(super) fn invalid(error: Error) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, error)
}

/// What all tiles of a sheet have in common.
pub(super) struct Sheet<'a> {
    /// The height and the width of a tile, in cells of 100 by 100.
    pub cells: [usize; 2],
    pub tiles: usize,
    /// The number of lines under each tile.
    pub caption_lines: usize,
    pub title: &'a str,
    /// The SVG that is drawn behind each tile.
    pub backdrop: &'a [u8],
}

impl Sheet<'_> {
    /// Writes the tiles side by side. `draw` writes the one with this index, and returns its
    /// captions.
    pub fn write<W: Write>(
        &self,
        mut out: W,
        draw: impl Fn(&mut W, usize) -> io::Result<Vec<String>>,
    ) -> io::Result<()> {
        let &Self { cells: [rows, columns], tiles, caption_lines, title, backdrop } = self;
        let cell = (1600 / rows.max(columns).max(1)).clamp(2, if tiles == 1 { 48 } else { 24 });
        let [down, side] = [rows, columns].map(|cells| (cells * cell).max(96));
        let (tile_width, tile_height) =
            (side + MARGIN, down + MARGIN + LINE_HEIGHT * caption_lines);
        // Square at first, but no wider than a page can show.
        let across = (tiles.saturating_sub(1).isqrt() + 1).min((1700 / tile_width).max(1));
        let width = MARGIN + across * tile_width;
        let height = MARGIN + (tiles.div_ceil(across) * tile_height).max(2 * LINE_HEIGHT);
        let backdrop_id = write_start(&mut out, [width, height], tiles, title, backdrop)?;
        for index in 0..tiles {
            let (x, y) =
                (MARGIN + index % across * tile_width, MARGIN + index / across * tile_height);
            let (left, top) = ((side - columns * cell) / 2, (down - rows * cell) / 2);
            let scale = cell as f64 / 100.0;
            write!(
                out,
                r#"<g transform="translate({x} {y})"><g transform="translate({left} {top}) scale({scale})">"#
            )?;
            write!(out, r##"<use href="#{backdrop_id}"/>"##)?;
            let captions = draw(&mut out, index)?;
            write!(out, "</g>")?;
            for (line, caption) in (1..).zip(captions) {
                let (x, y) = (side / 2, down + LINE_HEIGHT * line);
                write!(out, r#"<text x="{x}" y="{y}">{caption}</text>"#)?;
            }
            writeln!(out, "</g>")?;
        }
        writeln!(out, "</svg>")
    }
}

/// Writes boards of this height and width side by side. `backdrop` is the SVG that is drawn behind each.
pub(super) fn write_sheet(
    out: impl Write,
    cells @ [n, _]: [usize; 2],
    backdrop: &[u8],
    boards: &[Board],
) -> io::Result<()> {
    let caption_lines = 1 + usize::from(boards.iter().any(|board| board.class.is_some()));
    let queens = boards.first().map_or(n, |board| board.position.queens().len());
    let title = &solutions_title(boards.len(), &format!("with {queens} queens"));
    Sheet { cells, tiles: boards.len(), caption_lines, title, backdrop }.write(out, |out, index| {
        let Board { position, class } = &boards[index];
        for &queen in position.queens() {
            write_use(out, "queen", queen)?;
        }
        let columns = position.queens().iter().map(|queen| queen.column);
        let numbers =
            (n <= MAX_CAPTION_SIZE && position.has_one_in_each_row()).then(|| join(columns, " "));
        Ok(numbers.into_iter().chain(class.map(|class| format!("class of {class}"))).collect())
    })
}

/// The title of a picture of solutions. `subject` follows their number.
pub(super) fn solutions_title(count: usize, subject: &str) -> String {
    format!("{} {subject}", counted(count, "solution"))
}

/// Opens the picture, defines its shapes, and returns the id of the backdrop.
///
/// A notebook puts many pictures into one page, where the first of each id serves them all. The
/// other shapes never differ, but the backdrop's id must, so it is made from its content.
pub(super) fn write_start(
    out: &mut impl Write,
    [width, height]: [usize; 2],
    count: usize,
    title: &str,
    backdrop: &[u8],
) -> io::Result<String> {
    let backdrop_id = format!("board-{:08x}", crc32fast::hash(backdrop));
    write!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12" text-anchor="middle" fill="#23262f">
<title>{title}</title>
<rect width="100%" height="100%" fill="#fff"/>
<defs>
<pattern id="squares" width="200" height="200" patternUnits="userSpaceOnUse"><path d="M0 0h200v200H0Z" fill="#f4ecdc"/><path d="M100 0h100v100H0v100h100Z" fill="#cdb891"/></pattern>
<path id="queen" d="{QUEEN_PATH}"/>
<path id="blocked" d="M28 28 72 72M72 28 28 72" stroke="#a3372c" stroke-width="9" stroke-linecap="round"/>
<circle id="given" cx="50" cy="50" r="46" fill="#fff" stroke="#2457a6" stroke-width="6"/>
<g id="{backdrop_id}">"##
    )?;
    out.write_all(backdrop)?;
    writeln!(out, "</g>\n</defs>")?;
    if count == 0 {
        writeln!(out, r#"<text x="50%" y="{}">no solution</text>"#, MARGIN + LINE_HEIGHT * 3 / 4)?;
    }
    Ok(backdrop_id)
}

/// Crosses out the closed cells, and rings the given queens.
pub(super) fn write_marks(out: &mut impl Write, problem: &Problem) -> io::Result<()> {
    let on_lines =
        problem.closed_lines().flat_map(|(line, number)| line.cells(number, problem.size()));
    let mut closed = problem.blocked().chain(on_lines).sorted_unstable().dedup();
    closed.try_for_each(|cell| write_use(out, "blocked", cell))?;
    problem.given().try_for_each(|cell| write_use(out, "given", cell))
}

/// The attributes of the marks that show what is wrong with a claimed solution.
pub(super) const CLASH: &str = r##"class="clash" fill="none" stroke="#d3261a""##;

pub(super) fn write_use(out: &mut impl Write, shape: &str, cell: Cell) -> io::Result<()> {
    write!(out, r##"<use href="#{shape}" x="{}" y="{}"/>"##, 100 * cell.column, 100 * cell.row)
}

/// The pale colour of this number. Hues are a golden angle apart, so that neighbours differ clearly.
pub(super) fn colour(number: usize) -> String {
    let hue = number as f64 * 2.399_963;
    let middle = if number.is_multiple_of(2) { 205.0 } else { 188.0 };
    let [red, green, blue] =
        [0.0, 2.094, 4.189].map(|turn: f64| (middle + 50.0 * (hue - turn).cos()) as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Keeps users' text from being markup, and from turning the text around it.
pub(super) fn escape(text: &str) -> String {
    text.replace(is_unprintable, "\u{fffd}")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

//! Draws solutions of a puzzle with regions.

use std::fmt::Write as _;
use std::io::{self, Write};

use queenside_board::Position;

use super::sheet::{Board, colour, escape, write_marks, write_sheet};
use crate::{Cell, Regions};

/// Writes solutions of `regions` side by side. Each region has a colour, a border and its label.
pub(in crate::formats::write) fn write_positions_svg(
    out: impl Write,
    regions: &Regions,
    positions: Vec<Position>,
) -> io::Result<()> {
    let boards: Vec<Board> =
        positions.into_iter().map(|position| Board { position, class: None }).collect();
    write_sheet(out, [regions.size(); 2], &backdrop(regions)?, &boards)
}

/// The regions, and the marks of the given and the blocked cells.
pub(super) fn backdrop(regions: &Regions) -> io::Result<Vec<u8>> {
    let size = regions.size();
    let (mut areas, mut borders, mut labels) =
        (vec![String::new(); size], String::new(), String::new());
    for cell @ Cell { row, column } in
        (0..size * size).map(|index| Cell::new(index / size, index % size))
    {
        let (region, x, y) = (regions.region(cell), 100 * column, 100 * row);
        if areas[region].is_empty() {
            let label = escape(&regions.labels()[region]);
            let _ = write!(labels, r#"<text x="{}" y="{}">{label}</text>"#, x + 6, y + 22);
        }
        let _ = write!(areas[region], "M{x} {y}h100v100h-100Z");
        if row > 0 && regions.region(Cell::new(row - 1, column)) != region {
            let _ = write!(borders, "M{x} {y}h100");
        }
        if column > 0 && regions.region(Cell::new(row, column - 1)) != region {
            let _ = write!(borders, "M{x} {y}v100");
        }
    }
    let mut backdrop = Vec::new();
    for (region, (area, named)) in areas.iter().zip(regions.named_colours()).enumerate() {
        let fill = match named {
            // A named colour may be dark, so it is thinned over white until a queen shows on it.
            Some(named) => {
                write!(backdrop, r##"<path d="{area}" fill="#fff"/>"##)?;
                format!(r#"fill="{named}" fill-opacity=".55""#)
            }
            None => format!(r#"fill="{}""#, colour(region)),
        };
        write!(backdrop, r##"<path d="{area}" {fill} stroke="#0003" stroke-width="2"/>"##)?;
    }
    let side = 100 * size;
    write!(
        backdrop,
        r##"<path d="M0 0H{side}V{side}H0Z{borders}" fill="none" stroke="#23262f" stroke-width="6" stroke-linecap="square"/><g font-size="19" text-anchor="start">{labels}</g>"##
    )?;
    write_marks(&mut backdrop, regions.cells())?;
    Ok(backdrop)
}

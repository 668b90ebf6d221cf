//! Draws a problem unsolved, to be printed or shown.

use std::io::{self, Write};

use super::sheet::{Sheet, check_size, invalid, write_use};
use super::{MAX_SVG_SIZE, MAX_VERTICES, board, cube, graph, regions, sudoku};
use crate::{Cell, Error, Layout};

/// A board with fewer columns than this is narrower than its caption, and so gets none.
const MIN_CAPTIONED: usize = 7;

pub(in crate::formats::write) fn write_problem_svg(
    out: impl Write,
    layout: Layout,
) -> io::Result<()> {
    if let Layout::Cube(problem) = layout {
        return cube::write_unsolved_cube(out, problem);
    }
    let Picture { cells, backdrop, given, task } = Picture::of(layout)?;
    let caption_lines = usize::from(cells[1] >= MIN_CAPTIONED);
    let sheet = Sheet { cells, tiles: 1, caption_lines, title: &task, backdrop: &backdrop };
    sheet.write(out, |out, _| {
        given.iter().try_for_each(|&queen| write_use(out, "queen", queen))?;
        Ok(vec![task.clone(); caption_lines])
    })
}

/// An unsolved problem that fits on one tile of a sheet.
pub(super) struct Picture {
    /// Its height and its width in cells.
    pub cells: [usize; 2],
    /// All of the picture but the queens, as SVG.
    pub backdrop: Vec<u8>,
    pub given: Vec<Cell>,
    /// One sentence that tells a person what to do.
    pub task: String,
}

impl Picture {
    pub fn of(layout: Layout) -> io::Result<Self> {
        let size = layout.size().unwrap_or(0);
        check_size(size, MAX_SVG_SIZE)?;
        let cells = layout.shape().unwrap_or([size; 2]);
        Ok(match layout {
            Layout::Board(problem) => Self {
                cells,
                backdrop: board::backdrop(cells, problem)?,
                given: problem.given().collect(),
                task: format!("Place {size} queens so that none attacks another"),
            },
            Layout::Variant(variant) => {
                let rule = match variant.is_torus() {
                    true => "; the diagonals wrap around",
                    false => " so that none attacks another",
                };
                Self {
                    cells,
                    backdrop: board::variant_backdrop(variant)?,
                    given: variant.marks().given().collect(),
                    task: format!("Place {} queens{rule}", variant.queens()),
                }
            }
            Layout::Regions(regions) => {
                let pieces = if regions.stars() == 1 {
                    "One queen".to_owned()
                } else {
                    format!("{} stars", regions.stars())
                };
                Self {
                    cells,
                    backdrop: regions::backdrop(regions)?,
                    given: regions.cells().given().collect(),
                    task: format!("{pieces} in each row, column and region; no two touch"),
                }
            }
            Layout::Sudoku(puzzle) => Self {
                cells,
                backdrop: sudoku::backdrop(puzzle)?,
                given: Vec::new(),
                task: "Each digit once in each row, column and box".to_owned(),
            },
            Layout::Graph(graph) => {
                check_size(graph.names().len(), MAX_VERTICES)?;
                let (side, backdrop) = graph::uncoloured(graph)?;
                let task = format!("{} colours; neighbours differ", graph.colours());
                Self { cells: [side; 2], backdrop, given: Vec::new(), task }
            }
            Layout::Cube(_) | Layout::Cover(_) => return Err(invalid(Error::NoPicture)),
        })
    }
}

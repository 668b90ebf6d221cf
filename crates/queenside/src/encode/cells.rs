//! An exact cover whose options are the cells of a flat board.

use queenside_board::{Cell, Placement, Position};
use queenside_cover::{Builder, ExactCover, Item};

use super::encoded::Encoded;
use crate::answer::Solution;
use crate::error::Error;
use crate::trace::Choice;

/// With no more open cells than this, the entries stay within the limits of Knuth's programs.
pub(crate) const MAX_OPEN_CELLS: usize = 1_900_000;

/// An exact cover with an option for each open cell, and the way back from options to cells.
#[derive(Debug, Clone)]
pub(crate) struct CellCover {
    pub cover: ExactCover,
    pub height: usize,
    pub width: usize,
    /// The cell of each option, in reading order. The board of size 0 has one option, and no cell.
    pub cells: Vec<Cell>,
}

impl CellCover {
    /// Finishes the cover of a square board. `builder` has an option for each of the `cells`.
    pub fn of_square(mut builder: Builder, size: usize, cells: Vec<Cell>) -> Result<Self, Error> {
        // DLX text cannot have an empty line of items.
        if size == 0 {
            let empty = builder.primary("empty")?;
            builder.option([empty])?;
        }
        Ok(Self { cover: builder.build(), height: size, width: size, cells })
    }

    /// The queen that each option stands for.
    pub fn choices(&self) -> Vec<Choice> {
        self.cells.iter().copied().map(Choice::Queen).collect()
    }

    /// The column of each row's queen, in a solution that has one queen in each row.
    pub fn columns(&self, options: &[usize]) -> Vec<usize> {
        let mut columns = vec![0; self.height];
        for &option in options.iter().filter(|_| self.height > 0) {
            columns[self.cells[option].row] = self.cells[option].column;
        }
        columns
    }

    /// The queens of a solution in which no queen attacks another.
    pub fn placement(&self, options: &[usize]) -> Placement {
        Placement::from_search(&self.columns(options))
    }

    /// The queens of a solution, however many each row has.
    pub fn position(&self, options: &[usize]) -> Position {
        let options = if self.height == 0 { &[] } else { options };
        Position::on([self.height, self.width], options.iter().map(|&option| self.cells[option]))
    }

    /// The same cover, with `decode` to turn its solutions into those of the problem.
    pub fn encoded(
        self,
        decode: impl Fn(&Self, &[usize]) -> Solution + Send + Sync + 'static,
    ) -> Encoded {
        Encoded::new(self.cover.clone(), move |options| decode(&self, &options))
    }
}

pub(crate) fn check_open_cells(cells: usize) -> Result<(), Error> {
    Error::check_number(cells, "open cells to encode", MAX_OPEN_CELLS)
}

/// Declares the items `rK` of the rows and `cK` of the columns, each to hold this many queens. They
/// come in Knuth's organ-pipe order, since the central lines constrain the most.
pub(crate) fn rows_and_columns(
    builder: &mut Builder,
    size: usize,
    queens: u32,
) -> Result<[Vec<Item>; 2], Error> {
    let mut order: Vec<usize> = (0..size).collect();
    order.sort_by_cached_key(|&line| (2 * line).abs_diff(size));
    let mut lines = Vec::new();
    for line in order {
        let row = builder.primary_between(format_args!("r{line}"), queens..=queens)?;
        lines.push((line, row, builder.primary_between(format_args!("c{line}"), queens..=queens)?));
    }
    lines.sort_unstable();
    Ok(lines.into_iter().map(|(_, row, column)| (row, column)).unzip().into())
}

//! A puzzle with regions as an exact cover.

use queenside_cover::{Builder, Item};

use super::{Encoding, rows_and_columns};
use crate::{Cell, Error, Regions};

impl Encoding {
    /// An exact cover with one solution for each of the puzzle's. Region K is the item `gK`.
    /// Queens that touch share a square of 2×2 cells, and the one from row R and column C is
    /// the secondary item `tR_C`.
    ///
    /// # Errors
    ///
    /// None for any [`Regions`] of today's sizes.
    pub fn of_regions(regions: &Regions) -> Result<Self, Error> {
        let (size, named) = (regions.size(), regions.cells());
        let mut builder = Builder::new();
        let areas = (0..size).map(|region| builder.primary(format_args!("g{region}")));
        let areas: Vec<Item> = areas.collect::<Result<_, _>>()?;
        let [rows, columns] = rows_and_columns(&mut builder, size)?;
        let side = size.saturating_sub(1);
        let square = |index| builder.secondary(format_args!("t{}_{}", index / side, index % side));
        let squares: Vec<Item> = (0..side * side).map(square).collect::<Result<_, _>>()?;

        let mut cells = Vec::new();
        for row in 0..size {
            let given: Vec<Cell> = named.given().filter(|queen| queen.row == row).collect();
            let is_open = |cell: &Cell| !named.is_blocked(*cell) && given.iter().all(|q| q == cell);
            cells.extend((0..size).map(|column| Cell::new(row, column)).filter(is_open));
        }
        let around = |line: usize| line.saturating_sub(1)..side.min(line + 1);
        for &cell @ Cell { row, column } in &cells {
            let own = [rows[row], columns[column], areas[regions.region(cell)]];
            let near =
                around(row).flat_map(|top| around(column).map(move |left| top * side + left));
            builder.option(own.into_iter().chain(near.map(|index| squares[index])))?;
        }
        Self::finish(builder, size, cells)
    }
}

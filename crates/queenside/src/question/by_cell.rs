//! For each cell, the solutions that have a queen on it.
//!
//! Few solutions are simply listed. Otherwise a cell is counted as the problem with a queen given there.
//! Cells that a symmetry exchanges share one count, and the last cell of a row follows from the others.

use std::num::NonZeroUsize;

use queenside_board::Cell;

use super::{Layout, Question};
use crate::error::Error;
use crate::options::Options;
use crate::setting::Setting;

/// Listing this many solutions is quicker than a count for each cell.
const MAX_LISTED: u128 = 100_000;

/// The longest side of a board that is counted by cell.
const MAX_SIZE: usize = 1000;

/// What [`Question::count_by_cell`] finds.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct CellCounts {
    /// The number of solutions.
    pub total: u128,
    /// For each row and each column, how many of them have a queen there.
    pub rows: Vec<Vec<u128>>,
}

impl Question {
    /// For each cell of a flat board, the number of solutions that have a queen there.
    ///
    /// ```
    /// use queenside::{Options, Problem, Question};
    ///
    /// let counts = Question::Board(Problem::new(8)).count_by_cell(&Options::default())?;
    /// assert_eq!((counts.total, &counts.rows[0][..4]), (92, &[4, 8, 16, 18][..]));
    /// # Ok::<(), queenside::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If [`count`](Self::count) would fail, the problem has no flat board of queens, or the options ask
    /// for classes or a journal.
    pub fn count_by_cell(&self, options: &Options) -> Result<CellCounts, Error> {
        let Some(shape @ [height, width]) = self.layout().shape() else {
            return Err(Error::NoMeaning { setting: Setting::ByCell, subject: self.name() });
        };
        options.allow_only(&[Setting::Method, Setting::Kernel], "a count by cell")?;
        Error::check_size(height.max(width), MAX_SIZE)?;
        let options = &options.timed();
        // The total counts as the first half of the progress, and the cells as the second.
        let total = self.count(&options.with_control(options.control.part(0, 2)))?.value;
        let mut counts = CellCounts { total, rows: vec![vec![0; width]; height] };
        if total <= MAX_LISTED {
            for queen in
                self.all_solutions(total, options)?.iter().flat_map(|solution| solution.queens())
            {
                counts.rows[queen.row][queen.column] += 1;
            }
        } else {
            self.count_each_cell(&mut counts, shape, options)?;
        }
        Ok(counts)
    }

    fn count_each_cell(
        &self,
        counts: &mut CellCounts,
        shape: [usize; 2],
        options: &Options,
    ) -> Result<(), Error> {
        let ([height, width], symmetries) = (shape, self.kind().symmetries()?);
        let first_image = |cell| {
            symmetries.iter().map(|symmetry| symmetry.apply_on(cell, shape)).fold(cell, Cell::min)
        };
        let in_each_row = match self.layout() {
            Layout::Regions(regions) => Some(regions.stars() as u128),
            Layout::Variant(variant) if variant.queens() < height => None,
            _ => Some(1),
        };
        // The images of a cell on the long diagonal are in no other row that has a first image, so each
        // row can give its own by subtraction.
        let follows = |cell: &Cell| in_each_row.is_some() && cell.row == cell.column;
        let cells = || (0..height * width).map(|index| Cell::new(index / width, index % width));
        let (following, counted): (Vec<Cell>, Vec<Cell>) =
            cells().filter(|&cell| first_image(cell) == cell).partition(follows);

        for (cell, count) in counted.iter().zip(self.count_with_each(&counted, options)?) {
            counts.rows[cell.row][cell.column] = count;
        }
        for cell in following {
            let images = (0..width).map(|column| first_image(Cell::new(cell.row, column)));
            let (own, others): (Vec<Cell>, Vec<Cell>) = images.partition(|&image| image == cell);
            let elsewhere: u128 =
                others.iter().map(|image| counts.rows[image.row][image.column]).sum();
            let in_row = counts.total * in_each_row.unwrap_or(0);
            counts.rows[cell.row][cell.column] = (in_row - elsewhere) / own.len() as u128;
        }
        for cell in cells() {
            let image = first_image(cell);
            counts.rows[cell.row][cell.column] = counts.rows[image.row][image.column];
        }
        Ok(())
    }

    /// The number of solutions with a queen on each of these cells. A count for each thread keeps them
    /// busier than threads that share each count.
    fn count_with_each(&self, cells: &[Cell], options: &Options) -> Result<Vec<u128>, Error> {
        let threads = options.threads().get();
        let at_once = threads.min(cells.len()).max(1);
        let memory = options.control.memory_limit() / at_once as u64;
        let control = options.control.without_progress().with_memory_limit(memory);
        let each =
            Options { threads: NonZeroUsize::new(threads / at_once), control, ..options.clone() };
        let count = |cell: &Cell| {
            let count = self.with_mark(&[cell.row, cell.column], true)?.count(&each)?.value;
            options.control.advance(0.5 / cells.len() as f64);
            Ok(count)
        };
        options.control.set_progress(0.5);
        options.threads().map(cells, count)
    }
}

//! A solution: n queens of which none attacks another.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use crate::{Attack, Cell, Error, Line, MAX_SEARCH_SIZE, Run, Symmetry};

/// n queens on an n×n board, of which none attacks another.
///
/// Placements are ordered by their columns, and print as a board.
///
/// ```
/// use queenside_board::{Placement, Symmetry};
///
/// let placement = Placement::new([1, 3, 0, 2])?;
/// assert_eq!(placement.to_string(), "\
/// .Q..
/// ...Q
/// Q...
/// ..Q.");
/// assert_eq!(placement.image(Symmetry::FlipColumns).to_vec(), [2, 0, 3, 1]);
/// assert!(Placement::new([0, 1, 2, 3]).is_err());
/// # Ok::<(), queenside_board::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Placement(Columns);

#[derive(Debug, Clone)]
enum Columns {
    /// A small board's columns, which a list hands out by the million, so they take no allocation.
    Inline {
        size: u8,
        columns: [u8; MAX_SEARCH_SIZE],
    },
    Stored(Vec<u32>),
    /// A closed form, which takes no memory however large the board.
    Runs(Box<[Run]>),
}

impl Placement {
    /// The size of the largest board that can be solved or checked.
    pub const MAX_SIZE: usize = 1_000_000_000;

    /// The placement with the queen of each row in these columns.
    ///
    /// # Errors
    ///
    /// [`Error::OutsideBoard`] or [`Error::Attack`], if the columns are no solution.
    pub fn new(columns: impl IntoIterator<Item = usize>) -> Result<Self, Error> {
        let columns: Vec<usize> = columns.into_iter().collect();
        let size = columns.len();
        Error::check_size(size, Self::MAX_SIZE)?;
        if let Some(row) = columns.iter().position(|&column| column >= size) {
            return Err(Error::OutsideBoard { cell: Cell::new(row, columns[row]), size });
        }
        Self::unless_attacked(columns.into_iter().map(|column| column as u32).collect())
            .map_err(Error::Attack)
    }

    /// Like [`new`](Self::new), for columns that are known to be on the board.
    ///
    /// # Errors
    ///
    /// The first queen that is attacked, with its attacker.
    pub fn unless_attacked(columns: Vec<u32>) -> Result<Self, Attack> {
        let size = columns.len();
        let cell = |row: usize| Cell::new(row, columns[row] as usize);
        // Each line has a flag. At the limit, bytes would take gigabytes, so the flags are bits.
        let mut taken = vec![0u8; (5 * size).div_ceil(8)];
        let flags =
            |Cell { row, column }| [column, 2 * size + row - column, 3 * size + row + column];
        for row in 0..size {
            let lines = [Line::Column, Line::Diagonal, Line::AntiDiagonal];
            for (index, flag) in flags(cell(row)).into_iter().enumerate() {
                if taken[flag / 8] >> (flag % 8) & 1 == 1
                    && let Some(earlier) = (0..row).map(cell).find(|&c| flags(c)[index] == flag)
                {
                    let queens = [earlier, cell(row)];
                    return Err(Attack { queens, line: lines[index] });
                }
                taken[flag / 8] |= 1 << (flag % 8);
            }
        }
        Ok(Self::from_checked(columns))
    }

    /// Wraps columns that the caller knows to be a solution. Nothing is checked here.
    pub fn from_checked(columns: Vec<u32>) -> Self {
        Self(Columns::Stored(columns))
    }

    /// Wraps the first `size` of these columns, which the caller knows to be a solution.
    ///
    /// # Panics
    ///
    /// If there are not so many.
    #[inline]
    pub fn from_checked_bytes(columns: &[u8; MAX_SEARCH_SIZE], size: usize) -> Self {
        assert!(size <= MAX_SEARCH_SIZE, "the board has more rows than there are columns");
        Self(Columns::Inline { size: size as u8, columns: *columns })
    }

    /// The columns as bytes, if they are held that way, as those of a list of a small board are. A
    /// writer is much faster on these than on [`columns`](Self::columns).
    #[inline]
    pub fn as_bytes(&self) -> Option<&[u8]> {
        match &self.0 {
            Columns::Inline { size, columns } => Some(&columns[..usize::from(*size)]),
            _ => None,
        }
    }

    /// Wraps a closed form that the caller knows to be a solution.
    pub fn from_checked_runs(runs: Box<[Run]>) -> Self {
        Self(Columns::Runs(runs))
    }

    /// Wraps the columns that an engine found. Its search upholds the rules, so nothing is checked.
    pub fn from_search(columns: &[usize]) -> Self {
        Self::from_checked(columns.iter().map(|&column| column as u32).collect())
    }

    /// The number of rows, of columns and of queens.
    #[inline]
    pub fn size(&self) -> usize {
        match &self.0 {
            Columns::Inline { size, .. } => usize::from(*size),
            Columns::Stored(columns) => columns.len(),
            Columns::Runs(runs) => runs.last().map_or(0, |run| run.rows.end),
        }
    }

    /// The column of a row's queen.
    ///
    /// # Panics
    ///
    /// If the row is outside the board.
    #[inline]
    pub fn column(&self, row: usize) -> usize {
        match &self.0 {
            Columns::Inline { size, columns } => columns[..usize::from(*size)][row].into(),
            Columns::Stored(columns) => columns[row] as usize,
            Columns::Runs(runs) => {
                runs.iter().find(|run| row < run.rows.end).expect("no such row").column(row)
            }
        }
    }

    /// The column of each row's queen, top row first.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = usize> + '_ {
        (0..self.size()).map(|row| self.column(row))
    }

    /// The [`columns`](Self::columns) as a vector: `queens[row] = column`.
    pub fn to_vec(&self) -> Vec<usize> {
        self.columns().collect()
    }

    /// The queens' cells, top row first.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Cell> + '_ {
        self.columns().enumerate().map(Cell::from)
    }

    /// Whether a queen stands on `cell`.
    pub fn has_queen(&self, cell: Cell) -> bool {
        cell.row < self.size() && self.column(cell.row) == cell.column
    }

    /// The rows as text such as `.Q..`, top row first.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = String> + '_ {
        self.columns().map(|queen| {
            (0..self.size()).map(|column| if column == queen { 'Q' } else { '.' }).collect()
        })
    }

    /// This placement turned or reflected.
    pub fn image(&self, symmetry: Symmetry) -> Placement {
        let mut columns = vec![0; self.size()];
        for queen in self.queens() {
            let image = symmetry.apply(queen, self.size());
            columns[image.row] = image.column as u32;
        }
        Self::from_checked(columns)
    }

    /// The distinct images of this placement under these symmetries, the smallest first.
    pub fn class(&self, symmetries: &[Symmetry]) -> Vec<Placement> {
        let mut images = Vec::new();
        for image in symmetries.iter().map(|&symmetry| self.image(symmetry)) {
            if let Err(place) = images.binary_search(&image) {
                images.insert(place, image);
            }
        }
        images
    }
}

impl Ord for Placement {
    fn cmp(&self, other: &Self) -> Ordering {
        self.columns().cmp(other.columns())
    }
}

impl PartialOrd for Placement {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Placement {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Placement {}

impl Hash for Placement {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(self.size());
        self.columns().for_each(|column| state.write_usize(column));
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, row) in self.rows().enumerate() {
            write!(f, "{}{row}", if index == 0 { "" } else { "\n" })?;
        }
        Ok(())
    }
}

//! Cells, and the lines along which queens attack.

use std::fmt;

/// A square of the board, counted from 0 at the top left. It prints as `row,column`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub column: usize,
}

impl Cell {
    /// The cell in this row and column.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }
}

impl From<(usize, usize)> for Cell {
    fn from((row, column): (usize, usize)) -> Self {
        Self { row, column }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.column)
    }
}

/// A kind of line along which a queen attacks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Line {
    /// Cells with the same row.
    Row,
    /// Cells with the same column.
    Column,
    /// Cells with the same row − column.
    Diagonal,
    /// Cells with the same row + column.
    AntiDiagonal,
}

impl Line {
    /// All four kinds.
    pub const ALL: [Line; 4] = [Line::Row, Line::Column, Line::Diagonal, Line::AntiDiagonal];

    /// The number that all cells on this line through `cell` share.
    #[inline]
    pub fn through(self, cell: Cell) -> i128 {
        let (row, column) = (cell.row as i128, cell.column as i128);
        match self {
            Line::Row => row,
            Line::Column => column,
            Line::Diagonal => row - column,
            Line::AntiDiagonal => row + column,
        }
    }

    /// The cells of the line with this number, in reading order.
    pub fn cells(self, number: i128, size: usize) -> impl Iterator<Item = Cell> {
        let size = size as i128;
        let steps = match self {
            Line::Row | Line::Column => 0..size,
            Line::Diagonal => number.max(0)..size + number.min(0),
            Line::AntiDiagonal => (number - size + 1).max(0)..size.min(number + 1),
        };
        steps.map(move |step| {
            let (row, column) = match self {
                Line::Row => (number, step),
                Line::Column => (step, number),
                Line::Diagonal => (step, step - number),
                Line::AntiDiagonal => (step, number - step),
            };
            Cell::new(row as usize, column as usize)
        })
    }
}

/// Two queens on one line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Attack {
    /// The two queens, in reading order.
    pub queens: [Cell; 2],
    /// The line that they share.
    pub line: Line,
}

impl Attack {
    /// The first attack among these queens, which must be in reading order.
    pub fn among(queens: &[Cell]) -> Option<Self> {
        let mut lines = Vec::with_capacity(queens.len());
        Line::ALL.into_iter().find_map(|line| {
            lines.clear();
            lines.extend(queens.iter().map(|&queen| line.through(queen)).zip(0..));
            lines.sort_unstable();
            let two: &[(_, usize)] = lines.windows(2).find(|two| two[0].0 == two[1].0)?;
            Some(Self { queens: [queens[two[0].1], queens[two[1].1]], line })
        })
    }
}

impl fmt::Display for Attack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.queens;
        let number = self.line.through(first);
        write!(f, "the queens at {first} and {second} share ")?;
        match self.line {
            Line::Row => write!(f, "row {number}"),
            Line::Column => write!(f, "column {number}"),
            Line::Diagonal => write!(f, "a diagonal (row - column = {number})"),
            Line::AntiDiagonal => write!(f, "an anti-diagonal (row + column = {number})"),
        }
    }
}

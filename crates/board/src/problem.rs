//! A board with some cells closed: the question that every board engine answers.

use std::collections::BTreeSet;

use crate::{Attack, Cell, Diagonals, Error, Line};

/// An n×n board that is to hold n queens, with any queens that are given and cells that are blocked.
///
/// A blocked cell holds no queen, but attacks pass through it. Memory grows with the number of
/// cells named, not with the board.
///
/// ```
/// use queenside_board::{Cell, Problem};
///
/// let mut problem = Problem::new(8);
/// problem.place((0, 0))?.block((1, 4))?;
/// assert!(problem.is_blocked(Cell::new(1, 4)));
/// # Ok::<(), queenside_board::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    size: usize,
    given: BTreeSet<Cell>,
    blocked: BTreeSet<Cell>,
    /// Each blocked line as its direction and its number, which [`Line::through`] gives.
    blocked_lines: BTreeSet<(Line, i128)>,
    diagonals: Option<Diagonals>,
}

/// What a problem can say about a cell.
#[derive(Clone, Copy)]
enum Mark {
    Queen,
    Block,
    BlockOfLine(Line),
}

impl Problem {
    /// The largest board that the searches on bit masks can count and list.
    pub const MAX_SEARCH_SIZE: usize = crate::MAX_SEARCH_SIZE;

    /// The empty board. Each engine has its own limit on the size.
    pub fn new(size: usize) -> Self {
        Self {
            size,
            given: BTreeSet::new(),
            blocked: BTreeSet::new(),
            blocked_lines: BTreeSet::new(),
            diagonals: None,
        }
    }

    /// The number of rows, of columns and of queens.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Requires a queen on `cell`.
    ///
    /// # Errors
    ///
    /// [`Error::OutsideBoard`]. Queens that attack each other are no error: such a problem has
    /// no solution, and [`attack`](Self::attack) says why.
    pub fn place(&mut self, cell: impl Into<Cell>) -> Result<&mut Self, Error> {
        self.mark(cell.into(), Mark::Queen)
    }

    /// Forbids a queen on `cell`.
    ///
    /// # Errors
    ///
    /// [`Error::OutsideBoard`].
    pub fn block(&mut self, cell: impl Into<Cell>) -> Result<&mut Self, Error> {
        self.mark(cell.into(), Mark::Block)
    }

    /// Forbids a queen anywhere on this line through `cell`.
    ///
    /// # Errors
    ///
    /// [`Error::OutsideBoard`].
    pub fn block_line(&mut self, line: Line, cell: impl Into<Cell>) -> Result<&mut Self, Error> {
        self.mark(cell.into(), Mark::BlockOfLine(line))
    }

    /// This function is not generic, so that the sets' code is compiled only once.
    fn mark(&mut self, cell: Cell, mark: Mark) -> Result<&mut Self, Error> {
        let cell = self.inside(cell)?;
        match mark {
            Mark::Queen => self.given.insert(cell),
            Mark::Block => self.blocked.insert(cell),
            Mark::BlockOfLine(line) => self.blocked_lines.insert((line, line.through(cell))),
        };
        Ok(self)
    }

    /// Admits only solutions with this many queens on the two long diagonals.
    pub fn set_diagonals(&mut self, diagonals: Option<Diagonals>) -> &mut Self {
        self.diagonals = diagonals;
        self
    }

    /// The number of queens that must stand on the two long diagonals, if that is set.
    pub fn diagonals(&self) -> Option<Diagonals> {
        self.diagonals
    }

    /// The given queens, in reading order.
    pub fn given(&self) -> impl ExactSizeIterator<Item = Cell> + '_ {
        self.given.iter().copied()
    }

    /// The cells that were blocked one by one, in reading order.
    pub fn blocked(&self) -> impl ExactSizeIterator<Item = Cell> + '_ {
        self.blocked.iter().copied()
    }

    /// Whether `cell` is blocked, alone or with its line.
    #[inline]
    pub fn is_blocked(&self, cell: Cell) -> bool {
        let has_blocked = |line: &Line| self.blocked_lines.contains(&(*line, line.through(cell)));
        self.is_blocked_alone(cell)
            || !self.blocked_lines.is_empty() && Line::ALL.iter().any(has_blocked)
    }

    /// Whether this is the empty board, with no further rule.
    pub fn is_plain(&self) -> bool {
        self.names_no_cell() && self.diagonals.is_none()
    }

    /// Whether no queen is given and nothing is blocked. A rule on the diagonals may still apply.
    pub fn names_no_cell(&self) -> bool {
        self.given.is_empty() && self.blocked.is_empty() && self.blocked_lines.is_empty()
    }

    /// Two given queens that attack each other, if there are any.
    pub fn attack(&self) -> Option<Attack> {
        Attack::among(&Vec::from_iter(self.given()))
    }

    /// Whether a given queen stands on `cell`.
    pub fn is_given(&self, cell: Cell) -> bool {
        self.given.contains(&cell)
    }

    /// Whether `cell` was blocked by itself, as opposed to with a whole line.
    #[inline]
    pub fn is_blocked_alone(&self, cell: Cell) -> bool {
        !self.blocked.is_empty() && self.blocked.contains(&cell)
    }

    /// The lines that hold no queen, by their numbers: the blocked ones, and any that
    /// [`diagonals`](Self::diagonals) keeps empty.
    pub fn closed_lines(&self) -> impl Iterator<Item = (Line, i128)> + '_ {
        let long = [(Line::Diagonal, 0), (Line::AntiDiagonal, self.size as i128 - 1)];
        let are_closed = self.diagonals == Some(Diagonals::None) && self.size > 0;
        self.blocked_lines.iter().copied().chain(long.into_iter().filter(move |_| are_closed))
    }

    /// The centre, if there is one and [`diagonals`](Self::diagonals) keeps it empty.
    #[inline]
    pub fn closed_centre(&self) -> Option<Cell> {
        let middle = self.size / 2;
        (self.diagonals.is_some() && self.size % 2 == 1).then_some(Cell::new(middle, middle))
    }

    /// Passes `cell` through if it is on the board, and otherwise gives the error.
    fn inside(&self, cell: Cell) -> Result<Cell, Error> {
        if cell.row < self.size && cell.column < self.size {
            Ok(cell)
        } else {
            Err(Error::OutsideBoard { cell, size: self.size })
        }
    }
}

//! What a search reports.

use std::sync::Arc;

use queenside_board::{Cell, Line, Symmetry};

use crate::answer::{Point, Solution};

/// One step of a search. Each [`Placed`](Self::Placed) is later [`Undone`](Self::Undone), and the
/// events between the two lie below it in the tree.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// The choice was tried and made.
    Placed(Choice),
    /// The choice was tried and refused, for at least one reason.
    Pruned(Choice, Vec<Reason>),
    /// The choice was taken back, with all that followed from it.
    Undone(Choice),
    /// The choices so far are a solution.
    Solved(Found),
    /// The search has picked what to decide next.
    Picked {
        /// The number of the row, the vertex or the item, or the index of a Sudoku's cell.
        number: usize,
        /// Why the search has picked that one.
        reason: String,
    },
    /// Nothing can follow from the choices so far.
    DeadEnd {
        /// The row or the item that has nothing left, if that is the cause.
        number: Option<usize>,
        /// Why nothing can follow.
        reason: String,
    },
    /// These cells of a board can no longer hold a queen.
    Narrowed(Vec<Cell>, Cause),
    /// An item of an exact cover takes no more options, or only those of one colour.
    Covered {
        /// The item.
        item: Label,
        /// The name of its colour.
        colour: Option<String>,
        /// The numbers of the options that this rules out.
        hidden: Vec<usize>,
    },
    /// The latest cover is undone.
    Uncovered {
        /// The item.
        item: Label,
        /// The numbers of the options that are back.
        restored: Vec<usize>,
    },
    /// An option is ruled out for the later branches of an item that has room for several.
    Banned(Label),
    /// An option that was [banned](Self::Banned) may be chosen again.
    Unbanned(Label),
    /// Min-conflicts has put a queen on the least attacked cell of its row.
    Moved {
        /// The column where it stood, unless it is new.
        from: Option<usize>,
        /// Where it stands now.
        to: Cell,
        /// How many pairs of queens now attack each other.
        conflicts: usize,
    },
    /// Min-conflicts has taken off all queens but the given ones.
    Restarted,
}

impl Event {
    pub(crate) fn solved(solution: Solution) -> Self {
        Event::Solved(Found { solution: Some(solution), names: Vec::new(), images: Vec::new() })
    }
}

/// What a search can try.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Choice {
    /// A queen or a star on a flat board.
    Queen(Cell),
    /// A queen in a cube.
    Point(Point),
    /// A digit in a Sudoku's cell.
    Digit(Cell, Label),
    /// A colour for a vertex.
    Colour(Label, usize),
    /// An option of an exact cover. Its name is its items.
    Option(Label),
    /// No more options for an item that has as many as it needs.
    Enough(Label),
    /// A choice of a [`Named`](super::Named) puzzle.
    Named(String),
}

/// A digit, a vertex, an item or an option.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Label {
    /// Its number in its problem.
    pub number: usize,
    /// What its problem calls it. This may be any text of a user's.
    pub name: Arc<str>,
}

/// Why a try was pruned.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// On a board, the queen on this cell attacks the cell that was tried, along this line.
    Attack(Line, Cell),
    /// The choice breaks another rule.
    Rule {
        /// A clause such as `the 5 at 0,1 is in its box`.
        words: String,
        /// The clues and earlier choices that it clashes with.
        culprits: Vec<Choice>,
    },
}

/// What has removed cells of a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cause {
    /// The queen on this cell attacks them.
    Queen(Cell),
    /// A queen on any of them would attack every cell that this row has left.
    Row(usize),
}

/// A solution as a trace reports it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Found {
    /// The solution, unless the search is of a [`Named`](super::Named) puzzle.
    pub solution: Option<Solution>,
    /// For a named puzzle, the names of its choices.
    pub names: Vec<String>,
    /// Where exercise 22 has kept this solution, what becomes of each of its eight images.
    pub images: Vec<Image>,
}

impl Found {
    /// The [shape](Solution::shape) of the solution, or `names` for that of a named puzzle.
    pub fn shape(&self) -> &'static str {
        self.solution.as_ref().map_or("names", Solution::shape)
    }

    /// The [numbers](Solution::numbers) of the solution. That of a named puzzle has none.
    pub fn numbers(&self) -> Vec<usize> {
        self.solution.as_ref().map(Solution::numbers).unwrap_or_default()
    }
}

/// A solution after a rotation or a reflection.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Image {
    /// The rotation or reflection.
    pub symmetry: Symmetry,
    /// The column of each row's queen.
    pub columns: Vec<usize>,
    /// What the encoding makes of it.
    pub verdict: ImageVerdict,
}

/// What the encoding of exercise 22 makes of an image.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum ImageVerdict {
    /// The image is a solution of the exact cover.
    Kept,
    /// The image has a queen on this cell, which has no option.
    Closed(Cell),
    /// The options of these two queens both have this pairwise item.
    Clash(Label, [Cell; 2]),
}

/// The effort of a search.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// Choices that were looked at.
    pub tries: u64,
    /// Choices that were made, such as queens that were put down.
    pub placements: u64,
    /// Solutions that were found.
    pub solutions: u64,
    /// The smallest units of work, which [`Trace::checks_are`](super::Trace::checks_are) names.
    pub checks: u64,
    /// Events of any kind.
    pub steps: u64,
}

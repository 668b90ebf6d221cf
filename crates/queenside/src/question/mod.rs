//! One way to ask anything of any kind of problem.
//!
//! This file has [`Question`] itself and the ways to state one. Each further file adds something that
//! can be asked of it.

mod by_cell;
mod collection;
mod estimate;
mod export;
mod hints;
mod layout;
mod long_count;
mod narrowing;
mod sample;
mod search;
mod time_limit;
mod traced;

use std::num::NonZeroUsize;

pub use by_cell::CellCounts;
pub use export::{Export, Target};
pub use hints::Hints;
pub use layout::Layout;
use queenside_board::Problem;
use queenside_cover::ExactCover;
use queenside_search::Control;

use crate::answer::Solution;
use crate::error::Error;
use crate::kinds::board::SymmetricBoard;
use crate::kinds::cube::Cube;
use crate::kinds::graph::Graph;
use crate::kinds::regions::Regions;
use crate::kinds::sudoku::Sudoku;
use crate::kinds::variant::Variant;
use crate::kinds::{Kind, Rules};
use crate::setting::Setting;
use crate::verify::{Attempt, Fault};

/// A problem of any kind. Its methods take one set of [`Options`](crate::Options), choose the search,
/// and give an [`Answer`](crate::Answer). The command and the Python package do all their work this way.
///
/// ```
/// use queenside::{Options, Question, Regions, Remark};
///
/// let puzzle = Question::Regions(Regions::new(["AABB", "ACCB", "CCCB", "DDDD"].concat().chars())?);
/// let answer = puzzle.solve(&Options { seeks_second_solution: true, ..Options::default() })?;
/// assert_eq!(answer.value.unwrap().numbers(), [1, 3, 0, 2]);
/// assert_eq!(answer.remark, Some(Remark::Unique));
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Question {
    /// n queens on an n×n board, with any given queens and blocked cells.
    Board(Problem),
    /// A board whose solutions must look the same after a turn. [`Rules::symmetric`] makes one.
    Symmetric(SymmetricBoard),
    /// A rectangle, a torus, or a board with any number of queens.
    Variant(Variant),
    /// Coloured regions with one queen in each, or with several stars as in Star Battle.
    Regions(Regions),
    /// An exact cover.
    Cover(ExactCover),
    /// Queens in the cube.
    Cube(Cube),
    /// A Sudoku.
    Sudoku(Sudoku),
    /// A graph to colour.
    Graph(Graph),
}

/// Gives the problem inside a question as a [`Kind`], by shared or by mutable reference.
macro_rules! as_kind {
    ($question:expr) => {
        match $question {
            Question::Board(kind) => kind,
            Question::Symmetric(kind) => kind,
            Question::Variant(kind) => kind,
            Question::Regions(kind) => kind,
            Question::Cover(kind) => kind,
            Question::Cube(kind) => kind,
            Question::Sudoku(kind) => kind,
            Question::Graph(kind) => kind,
        }
    };
}

impl Question {
    /// The empty board with this many rows and columns.
    pub fn of_shape([height, width]: [usize; 2]) -> Self {
        if height == width {
            Question::Board(Problem::new(height))
        } else {
            Question::Variant(Variant::new(height, width))
        }
    }

    /// What messages call this kind of problem, such as "a cube".
    pub fn name(&self) -> &'static str {
        self.kind().name()
    }

    /// The same problem with more rules. They may turn a plain board into another kind of problem.
    ///
    /// ```
    /// use queenside::{Options, Question, Rules};
    ///
    /// let torus = Question::of_shape([7, 7]).restricted(&Rules { torus: true, ..Rules::default() })?;
    /// assert_eq!(torus.count(&Options::default())?.value, 28);
    /// # Ok::<(), queenside::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NoMeaning`] for a rule that this kind lacks, and [`Error::BadMark`] for a cell that is
    /// not on the board.
    pub fn restricted(self, rules: &Rules) -> Result<Self, Error> {
        let mut rest = rules.clone();
        let mut question = match self {
            Question::Board(problem)
                if rules.torus || rules.queens.is_some_and(|queens| queens != problem.size()) =>
            {
                // A variant has no rule on the long diagonals, so one that the board has is refused below.
                rest.diagonals = rules.diagonals.or(problem.diagonals());
                let variant = Variant::with_marks([problem.size(); 2], problem);
                Question::Variant(if rules.torus { variant.on_torus() } else { variant })
            }
            Question::Board(problem) => {
                rest.queens = None;
                match rest.symmetric.take() {
                    Some(turn) => Question::Symmetric(SymmetricBoard { problem, turn }),
                    None => Question::Board(problem),
                }
            }
            other => other,
        };
        question.refuse_foreign(rest.settings())?;
        question.kind_mut().restrict(&rest)?;
        Ok(question)
    }

    /// The same regions with this many stars in each row, column and region.
    ///
    /// # Errors
    ///
    /// [`Error::NoMeaning`] for a problem without regions.
    pub fn with_stars(self, stars: NonZeroUsize) -> Result<Self, Error> {
        match self {
            Question::Regions(regions) => Ok(Question::Regions(regions.with_stars(stars))),
            _ => Err(Error::NoMeaning { setting: Setting::Stars, subject: self.name() }),
        }
    }

    /// The same graph with this many colours.
    ///
    /// # Errors
    ///
    /// [`Error::NoMeaning`] for a problem that is no graph, and [`Error::TooMany`].
    pub fn with_colours(self, colours: usize) -> Result<Self, Error> {
        match self {
            Question::Graph(graph) => Ok(Question::Graph(graph.with_colours(colours)?)),
            _ => Err(Error::NoMeaning { setting: Setting::Colours, subject: self.name() }),
        }
    }

    /// The solution that `attempt` is. The check shares no logic with the searches.
    ///
    /// ```
    /// use queenside::{Attempt, Problem, Question};
    ///
    /// let question = Question::Board(Problem::new(4));
    /// assert!(question.check(Attempt::columns([1, 3, 0, 2])).is_ok());
    /// let fault = question.check(Attempt::columns([0, 1, 2, 3])).unwrap_err();
    /// assert_eq!(fault.to_string(), "the queens at 0,0 and 1,1 share a diagonal (row - column = 0)");
    /// ```
    ///
    /// # Errors
    ///
    /// The first rule that the attempt breaks.
    pub fn check(&self, attempt: Attempt) -> Result<Solution, Fault> {
        self.kind().check(attempt)
    }

    /// Why there is no solution, if that shows at once, as when two given queens attack each other.
    pub fn quick_refutation(&self) -> Option<String> {
        self.kind().quick_refutation().map(|refutation| refutation.to_string())
    }

    /// Why there is no solution, if that shows at once or a counting argument is found before
    /// `control` is cancelled. The searches use the same arguments by themselves.
    ///
    /// ```
    /// use queenside::{Control, Problem, Question};
    ///
    /// let mut problem = Problem::new(5);
    /// for column in 1..5 {
    ///     problem.block((0, column))?.block((3, column))?;
    /// }
    /// assert_eq!(
    ///     Question::Board(problem).refutation(&Control::new()).unwrap(),
    ///     "these 2 rows have only 1 open column: rows 0, 3 and column 0"
    /// );
    /// # Ok::<(), queenside::Error>(())
    /// ```
    pub fn refutation(&self, control: &Control) -> Option<String> {
        self.quick_refutation()
            .or_else(|| Some(self.kind().counting_argument(control)?.to_string()))
    }

    fn kind(&self) -> &dyn Kind {
        as_kind!(self)
    }

    fn kind_mut(&mut self) -> &mut dyn Kind {
        as_kind!(self)
    }

    /// The same problem with one more given queen or blocked cell, which has these coordinates.
    fn with_mark(&self, coordinates: &[usize], is_queen: bool) -> Result<Self, Error> {
        let mut rules = Rules::default();
        rules.add_mark(coordinates, is_queen);
        self.clone().restricted(&rules)
    }

    /// The size of the board, if it is the empty one with no further rule.
    fn empty_board_size(&self) -> Option<usize> {
        match self {
            Question::Board(problem) if problem.is_plain() => Some(problem.size()),
            _ => None,
        }
    }

    /// Refuses the first of these settings that has no meaning for this kind.
    pub(crate) fn refuse_foreign(
        &self,
        mut given: impl Iterator<Item = Setting>,
    ) -> Result<(), Error> {
        match given.find(|setting| !self.kind().settings().contains(setting)) {
            None => Ok(()),
            Some(Setting::Journal) => Err(Error::NoBlocks),
            Some(setting) => Err(Error::NoMeaning { setting, subject: self.name() }),
        }
    }
}

//! Hints and difficulty. The searches say whether a player has gone wrong, and the deductions how to
//! go on.

use queenside_board::{Cell, Problem};

use super::{Layout, Question};
use crate::answer::{Remark, Solution};
use crate::deduce::{Difficulty, Guide, Hint, MAX_SIZE};
use crate::error::Error;
use crate::kinds::Rules;
use crate::method::Method;
use crate::options::Options;
use crate::setting::Setting;

/// The hints that lead from a player's marks to a solution, each found when it is asked for. If a mark
/// is a mistake, the only hint says so.
#[derive(Debug, Clone)]
#[must_use]
pub struct Hints(Course);

#[derive(Debug, Clone)]
enum Course {
    Mistake(Option<Hint>),
    Open { guide: Box<Guide>, solution: Vec<Cell>, is_unique: bool },
}

impl Hints {
    /// The largest board for which there are hints.
    pub const MAX_SIZE: usize = MAX_SIZE;

    /// Whether the marks leave more than one solution. Deductions hold in all of those, so the hints
    /// then come to a guess.
    pub fn has_several_solutions(&self) -> bool {
        matches!(self.0, Course::Open { is_unique: false, .. })
    }

    /// The queens of the solution at which the hints end. After a mistake there are none.
    pub fn solution(&self) -> &[Cell] {
        match &self.0 {
            Course::Mistake(_) => &[],
            Course::Open { solution, .. } => solution,
        }
    }

    /// The same hints, with guesses that lead to another solution. It must agree with the marks and
    /// with the hints so far, or the hints end early.
    pub fn towards(mut self, other: &Solution) -> Self {
        if let Course::Open { solution, .. } = &mut self.0 {
            *solution = other.queens();
        }
        self
    }
}

impl Iterator for Hints {
    type Item = Hint;

    fn next(&mut self) -> Option<Hint> {
        match &mut self.0 {
            Course::Mistake(hint) => hint.take(),
            Course::Open { guide, solution, is_unique } => guide.advance(solution, *is_unique),
        }
    }
}

/// One of a player's queens or crosses.
#[derive(Clone, Copy)]
struct Mark {
    cell: Cell,
    is_queen: bool,
}

impl Question {
    /// The [hints](crate::hints) for a player who has placed and blocked the cells of `marks`, or
    /// `None` if the puzzle itself has no solution.
    ///
    /// # Errors
    ///
    /// If this is neither a board nor has regions, its size is past [`Hints::MAX_SIZE`], a mark is outside
    /// it, or the search is cancelled.
    pub fn hints(&self, marks: &Rules, options: &Options) -> Result<Option<Hints>, Error> {
        let position = self.clone().restricted(marks)?;
        let guide = Box::new(position.guide(options)?);
        if let Some((solution, is_unique)) = position.witness(options)? {
            return Ok(Some(Hints(Course::Open { guide, solution, is_unique })));
        }
        let (puzzle, all_marks) = self.apart_from_marks(marks)?;
        let mistake = match position.kind().quick_refutation() {
            Some(clash) if puzzle.quick_refutation().is_none() => Some(Hint::of_clash(clash)),
            _ => puzzle.first_mistake(&all_marks, options)?,
        };
        Ok(mistake.map(|hint| Hints(Course::Mistake(Some(hint)))))
    }

    /// How hard it is for a player, or `None` if it has no solution.
    ///
    /// # Errors
    ///
    /// If [`hints`](Self::hints) would refuse this problem.
    pub fn difficulty(&self, options: &Options) -> Result<Option<Difficulty>, Error> {
        let guide = self.guide(options)?;
        Ok(self.solve(options)?.value.map(|_| guide.difficulty()))
    }

    fn guide(&self, options: &Options) -> Result<Guide, Error> {
        options.allow_only(&[], "a hint")?;
        let check = |size| Error::check_size(size, MAX_SIZE);
        match self.layout() {
            _ if matches!(self, Question::Symmetric(_)) => {
                Err(Error::NoHints { subject: self.name() })
            }
            Layout::Board(problem) if problem.diagonals().is_some() => {
                Err(Error::NoMeaning { setting: Setting::Diagonals, subject: "a hint" })
            }
            Layout::Board(problem) => check(problem.size()).map(|()| Guide::of_board(problem)),
            Layout::Regions(regions) => check(regions.size()).map(|()| Guide::of_regions(regions)),
            _ => Err(Error::NoHints { subject: self.name() }),
        }
    }

    /// The queens of a solution, and whether it is the only one.
    fn witness(&self, options: &Options) -> Result<Option<(Vec<Cell>, bool)>, Error> {
        let answer = self.solve(&Options { seeks_second_solution: true, ..options.clone() })?;
        let Some(solution) = answer.value else { return Ok(None) };
        let is_unique = match answer.remark {
            Some(Remark::Unique) => true,
            Some(Remark::NotUnique) => false,
            Some(_) => return Err(Error::Cancelled),
            // A solution of the empty board has a mirror image, unless that is a single cell.
            None if matches!(self, Question::Board(board) if board.is_plain()) => {
                solution.queens().len() <= 1
            }
            // The solver of boards says nothing of a second solution.
            None => {
                let method = Some(Method::Propagate);
                let mut all = self.solutions(&Options { method, ..options.clone() })?;
                let has_second = all.nth(1).is_some();
                options.control.check()?;
                !has_second
            }
        };
        Ok(Some((solution.queens(), is_unique)))
    }

    /// The puzzle, and all marks on it. Regions are a puzzle by themselves, so the queens and crosses
    /// that come with them count as the player's too. Those that come with a plain board are its
    /// puzzle.
    fn apart_from_marks(&self, marks: &Rules) -> Result<(Question, Vec<Mark>), Error> {
        let (mut puzzle, mut own) = (self.clone(), Problem::new(0));
        if let Question::Regions(regions) = self {
            let mut bare = regions.clone();
            own = std::mem::replace(bare.cells_mut(), Problem::new(regions.size()));
            puzzle = Question::Regions(bare);
        }
        let queens = own.given().chain(marks.place.iter().copied());
        let crosses = own.blocked().chain(marks.block.iter().copied());
        let queens = queens.map(|cell| Mark { cell, is_queen: true });
        Ok((puzzle, queens.chain(crosses.map(|cell| Mark { cell, is_queen: false })).collect()))
    }

    /// The hint against the first mark with which no solution is left, unless there never was one.
    fn first_mistake(&self, marks: &[Mark], options: &Options) -> Result<Option<Hint>, Error> {
        let Some(mut solution) = self.solve(options)?.value else { return Ok(None) };
        let mut position = self.clone();
        for &mark in marks {
            let marked = position.with_mark(&[mark.cell.row, mark.cell.column], mark.is_queen)?;
            if solution.queens().contains(&mark.cell) != mark.is_queen {
                let Some(another) = marked.solve(options)?.value else {
                    let is_wrong_alone = self
                        .with_mark(&[mark.cell.row, mark.cell.column], mark.is_queen)?
                        .solve(options)?
                        .value
                        .is_none();
                    let guide = position.guide(options)?;
                    return Ok(Some(guide.mistake(mark.cell, mark.is_queen, is_wrong_alone)));
                };
                solution = another;
            }
            position = marked;
        }
        Ok(None)
    }
}

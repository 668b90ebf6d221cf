//! A part of a board's or a cube's solutions: those with some more given queens and blocked cells.

use super::{LISTED_PER_DRAW, Part, at_places};
use crate::answer::Solution;
use crate::error::Error;
use crate::options::Options;
use crate::question::{Layout, Question};

/// The halves of a full board or a torus are slower to count than the whole, and their lists are quick.
const BOARDS_LISTED_PER_DRAW: u128 = 2_000_000;

pub(super) struct MarkedPart {
    question: Question,
    /// The coordinates of the queens that halving has given it.
    placed: Vec<Vec<usize>>,
}

impl MarkedPart {
    pub fn new(question: &Question) -> Self {
        Self { question: question.clone(), placed: Vec::new() }
    }
}

impl Part for MarkedPart {
    fn count(&self, options: &Options) -> Result<u128, Error> {
        Ok(self.question.count(options)?.value)
    }

    fn listed_per_draw(&self) -> u128 {
        match self.question.layout() {
            Layout::Board(_) => BOARDS_LISTED_PER_DRAW,
            Layout::Variant(variant) if variant.is_torus() => BOARDS_LISTED_PER_DRAW,
            _ => LISTED_PER_DRAW,
        }
    }

    /// The solutions with and without the first new queen of one of them. That is near the top, where
    /// it helps a list the most.
    fn halves(&self, options: &Options) -> Result<[Self; 2], Error> {
        let queens: Vec<Vec<usize>> = match self.question.solve(options)?.value {
            Some(Solution::Cube(cube)) => {
                cube.queens().iter().map(|at| at.coordinates().to_vec()).collect()
            }
            flat => {
                flat.iter().flat_map(Solution::queens).map(|at| vec![at.row, at.column]).collect()
            }
        };
        let queen = queens.into_iter().find(|queen| !self.placed.contains(queen));
        let queen = queen.ok_or_else(|| Error::rejected("a count is higher than its solutions"))?;
        let without =
            Self { question: self.question.with_mark(&queen, false)?, placed: self.placed.clone() };
        let question = self.question.with_mark(&queen, true)?;
        Ok([Self { question, placed: [&self.placed[..], &[queen]].concat() }, without])
    }

    fn pick(
        &self,
        places: &[u128],
        total: u128,
        options: &Options,
    ) -> Result<Vec<Solution>, Error> {
        // The search for one solution stalls less often than a list.
        if total == 1 {
            return at_places(self.question.solve(options)?.value.into_iter(), places);
        }
        at_places(self.question.solutions(options)?, places)
    }
}

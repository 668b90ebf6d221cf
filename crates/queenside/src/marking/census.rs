//! Remembers solutions, to find one that is repeated or missing.

use std::collections::HashMap;

use queenside_board::Symmetry;

use crate::kinds::cube;
use crate::{Control, Error, Layout, Options, Question, Setting, Solution};

/// The most solutions that can be compared with each other. Each takes some 80 bytes at n = 16.
pub(super) const MAX_SOLUTIONS: usize = 20_000_000;

/// The solutions of one problem that have been seen.
pub(super) struct Census {
    sameness: Sameness,
    /// Each solution's number in the input, by its key.
    seen: HashMap<Box<[u8]>, u64>,
}

/// Which solutions count as the same.
enum Sameness {
    Equal,
    OnBoard(Vec<Symmetry>),
    InCube(cube::Classes),
}

impl Census {
    /// With `unique`, all solutions of a class count as the same.
    pub fn new(question: &Question, unique: bool) -> Result<Self, Error> {
        question.refuse_foreign(unique.then_some(Setting::Unique).into_iter())?;
        let sameness = match question.layout() {
            Layout::Board(problem) if unique => Sameness::OnBoard(problem.symmetries()?),
            Layout::Cube(cube) if unique => Sameness::InCube(cube.classes()),
            _ => Sameness::Equal,
        };
        Ok(Self { sameness, seen: HashMap::new() })
    }

    /// How many different solutions have been seen.
    pub fn count_seen(&self) -> u64 {
        self.seen.len() as u64
    }

    pub fn is_full(&self) -> bool {
        self.seen.len() >= MAX_SOLUTIONS
    }

    /// Adds a solution with its number. If it was seen before, returns the number that it had then.
    pub fn add(&mut self, solution: &Solution, number: u64) -> Option<u64> {
        Some(*self.seen.entry(self.key(solution)).or_insert(number))
            .filter(|&first| first != number)
    }

    /// The first solution that has not been seen. The list ends there, so it is never much longer
    /// than the input, however many solutions the problem has.
    pub fn first_missing(
        &self,
        question: &Question,
        control: &Control,
    ) -> Result<Option<Solution>, Error> {
        let mut solutions = question.solutions(&self.options(control))?;
        let missing = solutions.find(|solution| !self.seen.contains_key(&self.key(solution)));
        if solutions.was_cancelled() { Err(Error::Cancelled) } else { Ok(missing) }
    }

    /// How many different solutions there are, unless that cannot be found out under `control`.
    pub fn count_all(&self, question: &Question, control: &Control) -> Option<u64> {
        question.count(&self.options(control)).ok()?.value.try_into().ok()
    }

    fn options(&self, control: &Control) -> Options {
        Options {
            unique: !matches!(self.sameness, Sameness::Equal),
            threads: queenside_search::Threads::default().get().try_into().ok(),
            control: control.clone(),
            ..Options::default()
        }
    }

    /// The numbers of the solution that stands for this one, at seven bits to a byte.
    fn key(&self, solution: &Solution) -> Box<[u8]> {
        let numbers = match (solution, &self.sameness) {
            (Solution::Board(board), Sameness::OnBoard(symmetries)) => {
                board.class(symmetries)[0].to_vec()
            }
            (Solution::Cube(cube), Sameness::InCube(classes)) => {
                Solution::Cube(classes.smallest(cube)).numbers()
            }
            _ => solution.numbers(),
        };
        let mut key = Vec::with_capacity(numbers.len());
        for mut number in numbers {
            while number >= 0x80 {
                key.push(number as u8 | 0x80);
                number >>= 7;
            }
            key.push(number as u8);
        }
        key.into()
    }
}

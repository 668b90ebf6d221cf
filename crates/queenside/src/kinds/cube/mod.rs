//! Queens in the n×n×n cube. `docs/cube.md` explains the methods.

mod any_cells;
mod bitboards;
mod check;
mod classes;
mod count_layers;
mod encode;
mod fill;
mod lattice;
mod layers;
mod lines;
mod list;
mod marks;
mod model;
mod room;
mod trace;
mod walk;

use std::time::Duration;

pub(crate) use classes::Classes;
use layers::LayerByLayer;
use list::InOrder;
pub use model::{Cube, CubeQueens};

use super::kind::Kind;
use super::rules::Rules;
use crate::answer::{
    Answer, Arrangement, Estimate, Point, Refutation, Remark, Solution, Solutions,
};
use crate::backtrack::{All, Search};
use crate::encode::Encoded;
use crate::error::Error;
use crate::method::{Method, Verb};
use crate::options::Options;
use crate::setting::Setting;
use crate::trace::Trace;
use crate::verify::{Attempt, Fault};

/// How long the search for the fullest cube takes, unless it is given a time limit.
const DEFAULT_TIME_FOR_MOST: Duration = Duration::from_secs(5);

impl Kind for Cube {
    fn name(&self) -> &'static str {
        "a cube"
    }

    fn check(&self, attempt: Attempt) -> Result<Solution, Fault> {
        let Attempt::Cube(claim) = attempt else { return Err(Fault::other_kind()) };
        Ok(Solution::Cube(check::check(claim, self)?))
    }

    fn encoded(&self, options: &Options) -> Result<Encoded, Error> {
        if options.unique {
            let subject = "the exact cover of a cube";
            return Err(Error::NoMeaning { setting: Setting::Unique, subject });
        }
        encode::encoded(&self.settled(options)?, &options.control)
    }

    fn settings(&self) -> &'static [Setting] {
        &[Setting::Unique, Setting::Place, Setting::Block, Setting::Queens]
    }

    fn restrict(&mut self, rules: &Rules) -> Result<(), Error> {
        if let Some(queens) = rules.queens {
            *self = self.with_queens(queens);
        }
        rules.add_points(|point, is_queen| {
            if is_queen { self.place(point) } else { self.block(point) }.map(drop)
        })
    }

    fn own_methods(&self, verb: Verb) -> &'static [Method] {
        if verb == Verb::Trace { &[Method::Backtrack] } else { &[Method::Cube] }
    }

    fn quick_refutation(&self) -> Option<Refutation> {
        check::contradiction(self)
    }

    fn count(&self, options: &Options) -> Result<Answer<u128>, Error> {
        self.check_size(bitboards::MAX_SIZE, "count")?;
        if self.quick_refutation().is_some() {
            return Ok(Answer::by(Method::Cube, 0));
        }
        let cube = self.settled(options)?;
        let (size, marks, queens) = (cube.size, &cube.marks, cube.queens_on_any_cells());
        options.control.set_progress(0.0);
        let mut count = match queens {
            Some(queens) => any_cells::count(size, queens, marks, options, &|| Ok(()))?,
            None if size < count_layers::MIN_SIZE => {
                Search::new(LayerByLayer::new(size, marks, None)).count()?
            }
            None => count_layers::count(size, marks, options)?,
        };
        if options.unique && count > 0 {
            count = cube.classes().count(count, marks, queens, options)?;
        }
        options.control.set_progress(1.0);
        Ok(Answer::by(Method::Cube, count))
    }

    fn solutions(&self, options: &Options) -> Result<Solutions, Error> {
        let cube = self.settled(options)?;
        let (size, marks, control) = (cube.size, &cube.marks, options.control.clone());
        let is_small_and_empty = size <= bitboards::MAX_SIZE && marks.is_empty();
        let all = if is_small_and_empty || cube.queens_on_any_cells().is_some() {
            cube.check_size(bitboards::MAX_SIZE, "list")?;
            let all = Search::new(InOrder::new(&cube)).control(control).all();
            Solutions::of(all, All::was_cancelled, Solution::Cube)
        } else {
            cube.check_size(Cube::MAX_SIZE, "list")?;
            let all = Search::new(LayerByLayer::new(size, marks, None)).control(control).all();
            Solutions::of(all, All::was_cancelled, Solution::Cube)
        };
        if !options.unique {
            return Ok(all);
        }
        let classes = cube.classes();
        Ok(all.keeping(move |solution| {
            matches!(solution, Solution::Cube(found) if classes.smallest(found) == *found)
        }))
    }

    fn solve(&self, options: &Options) -> Result<Answer<Option<Solution>>, Error> {
        self.check_size(Cube::MAX_SIZE, "solve")?;
        let mut remark = None;
        let found = match self.queens {
            CubeQueens::Exactly(queens) => fill::exactly(self, queens, options)?,
            CubeQueens::OnePerLayer => {
                let search = Search::new(LayerByLayer::new(self.size, &self.marks, options.seed));
                search
                    .control(options.control.clone())
                    .first()?
                    .map(|found| found.queens().to_vec())
            }
            CubeQueens::Most => {
                let time = options.time_limit.unwrap_or(DEFAULT_TIME_FOR_MOST);
                let fill::Fullest { queens, is_proved } = fill::most(self, time, options)?;
                remark = Some(Remark::Most { queens: queens.len(), is_proved });
                Some(queens)
            }
        };
        let checked = |queens| self.checked(&self.solution(queens, options.unique));
        Ok(Answer { remark, ..Answer::of(found.map(checked).transpose()?) })
    }

    fn estimate(&self, options: &Options) -> Result<Estimate, Error> {
        let cube = self.settled(options)?;
        let all = encode::encoded(&cube, &options.control)?.estimate(options)?;
        Ok(if options.unique { all.of_classes(cube.classes().symmetries()) } else { all })
    }

    fn trace(&self, _: Method, options: &Options) -> Result<Trace<'static>, Error> {
        self.check_size(Cube::MAX_SIZE, "trace")?;
        if options.unique {
            let subject = "the trace of a cube";
            return Err(Error::NoMeaning { setting: Setting::Unique, subject });
        }
        Ok(trace::trace(&self.settled(options)?))
    }
}

impl Cube {
    /// The same cube, with a number in place of "the most". That number must be proved.
    fn settled(&self, options: &Options) -> Result<Self, Error> {
        if !self.wants_most() {
            Ok(self.clone())
        } else if self.quick_refutation().is_some() {
            // The given queens clash, so there is no solution with any number of queens.
            Ok(self.with_queens(0))
        } else if self.size <= fill::MAX_PROOF_SIZE {
            Ok(self.with_queens(fill::most(self, Duration::MAX, options)?.queens.len()))
        } else {
            Err(Error::MostUnproved { limit: fill::MAX_PROOF_SIZE })
        }
    }

    /// The queens that a search has found, or with `unique` the smallest image of their class.
    fn solution(&self, mut queens: Vec<Point>, unique: bool) -> Solution {
        queens.sort_unstable();
        let found = Arrangement::from_search(self.size, queens);
        Solution::Cube(if unique { self.classes().smallest(&found) } else { found })
    }
}

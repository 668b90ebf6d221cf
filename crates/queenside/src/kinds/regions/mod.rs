//! A board that is cut into regions, with the same number of queens in each row, column and region,
//! and no two that touch. With one queen that is LinkedIn's game, and with more it is Star Battle.

mod check;
mod colours;
mod encode;
mod model;
mod pieces;
mod trace;

pub use model::Regions;
use queenside_search::Control;

use super::kind::Kind;
use super::rules::Rules;
use crate::answer::{Refutation, Solution};
use crate::encode::{Cnf, Encoded};
use crate::error::Error;
use crate::method::{Method, Verb};
use crate::options::Options;
use crate::setting::Setting;
use crate::trace::{Event, Trace, links};
use crate::verify::{Attempt, Fault};

impl Kind for Regions {
    fn name(&self) -> &'static str {
        if self.stars() == 1 { "a puzzle with regions" } else { "a Star Battle" }
    }

    fn check(&self, attempt: Attempt) -> Result<Solution, Fault> {
        Ok(self.solution(check::check(attempt.into_board()?, self)?))
    }

    fn encoded(&self, options: &Options) -> Result<Encoded, Error> {
        let (cover, regions) = (encode::cover(self, &options.control)?, self.clone());
        Ok(cover.encoded(move |cover, chosen| regions.solution(cover.position(chosen))))
    }

    fn settings(&self) -> &'static [Setting] {
        &[Setting::Place, Setting::Block]
    }

    fn restrict(&mut self, rules: &Rules) -> Result<(), Error> {
        rules.add_to(self.cells_mut())
    }

    /// The links are traced here, so that the trace can show the cell of each option.
    fn own_methods(&self, verb: Verb) -> &'static [Method] {
        if verb == Verb::Trace { &[Method::Backtrack, Method::Links] } else { &[] }
    }

    fn is_puzzle(&self) -> bool {
        true
    }

    fn quick_refutation(&self) -> Option<Refutation> {
        self.contradiction()
    }

    fn counting_argument(&self, control: &Control) -> Option<Refutation> {
        encode::shortage(self, control)
    }

    fn formula(&self, options: &Options) -> Result<Cnf, Error> {
        Cnf::of_board(&encode::cover(self, &options.control)?)
    }

    fn trace(&self, method: Method, options: &Options) -> Result<Trace<'static>, Error> {
        if method == Method::Backtrack {
            return Ok(trace::trace(self));
        }
        let (cover, regions) = (encode::cover(self, &options.control)?, self.clone());
        Ok(links::trace(&cover.cover.clone(), cover.choices(), move |chosen| {
            Event::solved(regions.solution(cover.position(&chosen)))
        }))
    }
}

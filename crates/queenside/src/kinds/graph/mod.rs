//! Graph colouring: a colour for each vertex, and different ones at the two ends of each edge.

mod check;
mod clique;
mod count;
mod encode;
mod engine;
mod list;
mod model;
mod painter;
mod solve;
mod tabu;
mod trace;

use encode::GraphEncoding;
pub use model::Graph;
use queenside_search::Control;

use super::kind::Kind;
use crate::answer::{Answer, Refutation, Solution, Solutions};
use crate::encode::Encoded;
use crate::error::Error;
use crate::method::{Method, Verb};
use crate::options::Options;
use crate::trace::Trace;
use crate::verify::{Attempt, Fault};

impl Kind for Graph {
    fn name(&self) -> &'static str {
        "a graph"
    }

    fn check(&self, attempt: Attempt) -> Result<Solution, Fault> {
        let Attempt::Numbers(numbers) = attempt else { return Err(Fault::other_kind()) };
        Ok(Solution::Colours(check::check_colouring(&numbers, self)?))
    }

    fn encoded(&self, options: &Options) -> Result<Encoded, Error> {
        let encoding = GraphEncoding::plain(self, &options.control)?;
        let meaning = encoding.meaning(self);
        let encoded = Encoded::new(encoding.cover.clone(), move |chosen| {
            Solution::Colours(encoding.colours(&chosen))
        });
        // The cover of a graph without vertices has one option, which stands for nothing.
        Ok(if self.names().is_empty() { encoded } else { encoded.with_meaning(meaning) })
    }

    fn own_methods(&self, _: Verb) -> &'static [Method] {
        &[Method::Backtrack]
    }

    fn quick_refutation(&self) -> Option<Refutation> {
        clique::refutation(self, clique::QUICK)
    }

    fn counting_argument(&self, _: &Control) -> Option<Refutation> {
        clique::refutation(self, clique::THOROUGH)
    }

    fn count(&self, options: &Options) -> Result<Answer<u128>, Error> {
        Ok(Answer::by(Method::Backtrack, count::colourings(self, options)?))
    }

    fn solutions(&self, options: &Options) -> Result<Solutions, Error> {
        Ok(match options.method {
            Some(_) => list::by_backtracking(self, options),
            None => list::quickly(self, options),
        })
    }

    fn solve(&self, options: &Options) -> Result<Answer<Option<Solution>>, Error> {
        if let Some(method) = options.method {
            options.refuse_seed(method)?;
        }
        let found = solve::colouring(self, options)?.map(Solution::Colours);
        Ok(Answer::of(found.map(|found| self.checked(&found)).transpose()?))
    }

    fn trace(&self, _: Method, _: &Options) -> Result<Trace<'static>, Error> {
        Ok(trace::trace(self))
    }
}

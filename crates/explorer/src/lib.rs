//! Makes web pages about Queenside's problems. A [`page`] shows the searches of a problem step by
//! step, and a [`game()`] lets someone play a puzzle. Each is a string of HTML with its style, its
//! script and its records inside, which [`save`] writes to a file.
//!
//! ```
//! use queenside::{Options, Problem, Question};
//!
//! let question = Question::Board(Problem::new(4));
//! let html = queenside_explorer::page(&question, &Options::default(), None)?;
//! assert!(html.ends_with("</html>\n"));
//! # Ok::<(), queenside_explorer::Error>(())
//! ```
//!
//! A page works offline, and stays under 5 MB: a longer search is cut, and the page says so. Its
//! sources are in `page/`, as plain files that need no build step.
#![warn(missing_docs)]

mod error;
mod file;
mod game;
mod html;
mod recorder;
mod scene;
mod selection;
mod stage;
mod tour;

pub use error::Error;
pub use file::{SaveError, save};
pub use game::{game, hosted_game};
use queenside::marking::Review;
use queenside::trace::Trace;
use queenside::{Options, Problem, Question};
use recorder::Recorder;
use scene::Scene;

/// Up to this size, the page of an empty board has all smaller boards too, and the whole of each
/// textbook search. Size 11 has five times the tries.
const MAX_SERIES: usize = 10;

/// The page for a problem, with every method that can trace it. It opens on the method that the
/// options name. A `limit` cuts each search after that many steps.
///
/// # Errors
///
/// If an option does not suit the problem, or the problem is too large to draw.
pub fn page(question: &Question, options: &Options, limit: Option<u64>) -> Result<String, Error> {
    let own = Scene::of(question, options)?;
    let mut scenes = Vec::new();
    if let Question::Board(problem) = question
        && problem.is_plain()
        && problem.size() <= MAX_SERIES
    {
        for size in 1..problem.size() {
            scenes.push(Scene::of(&Question::Board(Problem::new(size)), options)?);
        }
    }
    scenes.push(own);
    let first = scenes.len() - 1;
    Ok(html::page(&Recorder::new(limit).record(scenes, "Board", first)))
}

/// The page for a search of your own, with its tree and the line of the template that each step
/// runs.
///
/// ```
/// use queenside::backtrack::Puzzle;
/// use queenside::trace::{Named, Trace};
///
/// /// Three tosses of a coin, with no two tails in a row.
/// struct Tosses(Vec<bool>);
/// # impl Puzzle for Tosses {
/// #     type Choice = bool;
/// #     type Choices = std::array::IntoIter<bool, 2>;
/// #     type Solution = Vec<bool>;
/// #     fn is_goal(&self) -> bool { self.0.len() == 3 }
/// #     fn choices(&self) -> Self::Choices { [true, false].into_iter() }
/// #     fn check(&self, heads: bool) -> bool { heads || self.0.last() != Some(&false) }
/// #     fn choose(&mut self, heads: bool) { self.0.push(heads) }
/// #     fn undo(&mut self, _: bool) { self.0.pop(); }
/// #     fn solution(&self) -> Vec<bool> { self.0.clone() }
/// # }
///
/// impl Named for Tosses {
///     fn name(&self, heads: bool) -> String {
///         if heads { "heads" } else { "tails" }.to_owned()
///     }
/// }
///
/// let html = queenside_explorer::puzzle_page("Three tosses", Trace::of(Tosses(Vec::new())));
/// assert!(html.contains("tails"));
/// ```
pub fn puzzle_page(title: &str, trace: Trace) -> String {
    html::page(&Recorder::new(None).record(vec![Scene::of_puzzle(title, trace)], "", 0))
}

/// The page that plays the log of somebody's own search of this problem, and opens on its wrong step
/// if it has one. Of a long log it has the boards that come last before that step.
///
/// # Errors
///
/// If the problem is too large to draw.
pub fn review_page(question: &Question, review: &Review) -> Result<String, Error> {
    Ok(html::page(&Recorder::new(None).record(vec![Scene::of_review(question, review)?], "", 0)))
}

/// One page with a small example of every kind of problem, and of every method.
pub fn tour() -> String {
    let scenes = tour::scenes().expect("the tour's problems are small and valid");
    html::page(&Recorder::new(Some(tour::MAX_STEPS)).record(scenes, "Tour", 0))
}

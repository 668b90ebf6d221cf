//! Any search, step by step: every try, and why it was pruned.
//!
//! A [`Trace`] is an iterator over the [`Event`]s of one search.
//! [`Question::trace`](crate::Question::trace) gives one for every kind of problem, and
//! [`Trace::of`] for a puzzle of your own. Counting and solving never make an event.
//!
//! ```
//! use queenside::trace::{Choice, Event, Line, Reason};
//! use queenside::{Cell, Options, Problem, Question};
//!
//! let mut trace = Question::Board(Problem::new(4)).trace(&Options::default())?;
//! let reason = Reason::Attack(Line::Column, Cell::new(0, 0));
//! assert_eq!(trace.nth(1), Some(Event::Pruned(Choice::Queen(Cell::new(1, 0)), vec![reason])));
//! let summary = trace.finish();
//! assert_eq!((summary.tries, summary.placements, summary.solutions), (60, 16, 2));
//! # Ok::<(), queenside::Error>(())
//! ```

mod event;
pub(crate) mod links;
mod named;
mod narrator;
mod stream;

pub(crate) use event::{Cause, Image, Label};
pub use event::{Choice, Event, Found, ImageVerdict, Reason, Summary};
pub use named::Named;
pub(crate) use narrator::{Narrator, narrate};
pub use queenside_board::Line;
pub(crate) use stream::{Queue, Source};
pub use stream::{Template, Trace};

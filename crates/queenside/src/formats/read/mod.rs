//! From bytes to a problem, to solutions that someone claims, or to the [`log`] of their search.
//!
//! [`text`] decodes the bytes. [`table`] takes off the decoration that people and programs put
//! around cells, and hands the same rows to the readers of [`problem`] and of [`solutions`].
//! Which reading applies is decided by the text's shape, never by which one gives a valid answer.

mod digits;
mod error;
mod format;
mod log;
mod note;
mod problem;
mod solutions;
mod table;
mod text;

pub use error::ReadError;
pub use format::ProblemFormat;
pub(crate) use log::{End, Entry, Log, Space, read_log};
pub use note::Note;
pub(super) use problem::needs_dlx_mark;
pub use problem::{ProblemReader, Reading};
pub use solutions::Origin;
pub(crate) use solutions::{Claim, Contents, Context, Stop, read_claims};
pub use text::read_text;

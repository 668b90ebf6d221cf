//! Text and pictures, in both directions: problems and claimed solutions are read, and solutions,
//! exports and search trees are written. `docs/forms.md` shows each form that is read.

mod read;
mod write;

pub(crate) use read::{Claim, Contents, Context, Stop, read_claims};
pub use read::{Note, Origin, ProblemFormat, ProblemReader, ReadError, Reading, read_text};
pub use write::{Format, GraphLayout, Printer, TraceFormat};

//! Text and pictures, in both directions: problems and claimed solutions are read, and solutions,
//! exports and search trees are written. `docs/forms.md` shows each form that is read.

mod read;
mod write;

pub(crate) use read::{
    Claim, Contents, Context, End, Entry, Log, Space, Stop, read_claims, read_log,
};
pub use read::{Note, Origin, ProblemFormat, ProblemReader, ReadError, Reading, read_text};
pub(crate) use write::side_by_side;
pub use write::{Format, GraphLayout, Printer, TraceFormat};

//! Marks solutions: reads them in any form, checks each, and says what was found.
//!
//! A [`Scheme`] says what the solutions must solve, and whether all of them are wanted. A [`Marker`]
//! applies it to one input, and gives a [`Verdict`]. A [`Review`] judges the search itself, from its log.
//!
//! ```
//! use queenside::marking::{Marker, Scheme, Subject};
//!
//! let scheme = Scheme::new(Subject::any_board());
//! let verdict = Marker::new(&scheme)?.mark("b1 d2 a3 c4".as_bytes());
//! assert_eq!(verdict.outcome?.to_string(), "1 solution of size 4");
//! assert!(verdict.notes[0].text.contains("chess notation"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod census;
mod marker;
mod scheme;
mod steps;
mod tally;
mod verdict;

pub use marker::Marker;
pub use scheme::{Scheme, Subject};
pub use steps::{Misstep, Review};
pub use tally::Tally;
pub use verdict::{Checked, Failure, Verdict};

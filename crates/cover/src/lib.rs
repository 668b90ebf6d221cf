#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod builder;
mod check;
mod control;
mod cpu;
pub mod dlx;
mod engines;
mod error;
mod matrix;
mod pairwise;
mod parallel;
mod problem;
mod search;
mod solver;

pub use builder::Builder;
pub use check::Fault;
pub use control::Control;
pub use error::Error;
pub use matrix::MAX_ENTRIES;
pub use pairwise::Pairwise;
pub use problem::{Colour, Entry, ExactCover, Item};
pub use search::Statistics;
pub use solver::{Method, Solutions, Solver};

/// What the `queenside` crate shares with this one. It is no part of the stable API.
#[doc(hidden)]
pub mod internals {
    pub use crate::control::Cancelled;
    pub use crate::cpu::with_bit_instructions;
    pub use crate::engines::{Engine, Node};
    pub use crate::error::Quoted;
    pub use crate::parallel::count;
    pub use crate::search::{Pause, Search};
}

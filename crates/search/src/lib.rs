#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

pub mod clock;
mod control;
mod cpu;
mod engine;
mod parallel;
mod probe;
mod random;
mod statistics;
mod task;
mod threads;
mod walk;

pub use control::{Cancelled, Control};
pub use cpu::with_bit_instructions;
pub use engine::{Engine, Node};
pub use probe::{Guess, Guesses, Probe};
pub use random::Random;
pub use statistics::{Profile, Statistics, add_levels};
pub use task::{Part, Piece, Pieces, Task};
pub use threads::Threads;
pub use walk::{Pause, Walk};

//! Solutions as someone claims them, and the checks that several kinds of problem share. No check
//! shares logic with a search, so that it can catch the search's mistakes. Each takes linear time.

mod attempt;
mod board;
mod candidate;
mod cube;
mod fault;

pub use attempt::Attempt;
pub(crate) use board::{check_marks, solves};
pub use candidate::Candidate;
pub use cube::CubeClaim;
pub(crate) use fault::BoardFault;
pub use fault::Fault;
pub(crate) use fault::Spot;

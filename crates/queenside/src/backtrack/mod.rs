//! A backtracking search for any problem: choose, check, undo, until the goal.
//!
//! Implement [`Puzzle`], and [`Search`] gives its first solution, all of them or their number.
//! [`queens`] has the three textbook solvers; the crate's `examples` folder has Sudoku,
//! permutations, combinations and graph colouring.
//!
//! ```
//! use queenside::backtrack::{Puzzle, Search};
//!
//! /// Words of four letters, `a` or `b`, with no two `b`s side by side.
//! struct Word(String);
//!
//! impl Puzzle for Word {
//!     type Choice = char;
//!     type Choices = std::ops::RangeInclusive<char>;
//!     type Solution = String;
//!
//!     fn is_goal(&self) -> bool { self.0.len() == 4 }
//!     fn choices(&self) -> Self::Choices { 'a'..='b' }
//!     fn check(&self, letter: char) -> bool { !(letter == 'b' && self.0.ends_with('b')) }
//!     fn choose(&mut self, letter: char) { self.0.push(letter) }
//!     fn undo(&mut self, _: char) { self.0.pop(); }
//!     fn solution(&self) -> String { self.0.clone() }
//! }
//!
//! let search = || Search::new(Word(String::new()));
//! assert_eq!(search().count()?, 8);
//! assert_eq!(search().first()?.unwrap(), "aaaa");
//! assert_eq!(search().all().last().unwrap(), "baba");
//! # Ok::<(), queenside::Error>(())
//! ```

mod branches;
mod observer;
pub mod queens;
mod search;

pub(crate) use branches::branches;
pub(crate) use observer::Observer;
pub use search::{All, Search};

/// A problem that is solved by a sequence of choices. A value is one state of the search.
pub trait Puzzle {
    /// One step, such as the column of the next queen.
    type Choice: Copy;
    /// What [`choices`](Self::choices) returns.
    type Choices: Iterator<Item = Self::Choice>;
    /// What the search hands out. It is a copy, so it stays as it is when the search goes on.
    type Solution;

    /// Whether the choices so far are a solution. The search never goes on below a solution.
    fn is_goal(&self) -> bool;

    /// The choices to try next, in order. Never called on a goal.
    fn choices(&self) -> Self::Choices;

    /// Whether the choice is allowed now. If not, all that would follow from it is pruned.
    fn check(&self, choice: Self::Choice) -> bool;

    /// Makes a choice that [`check`](Self::check) allowed.
    fn choose(&mut self, choice: Self::Choice);

    /// Takes the latest choice back, restoring the state before it.
    fn undo(&mut self, choice: Self::Choice);

    /// The solution that this goal stands for.
    fn solution(&self) -> Self::Solution;
}

/// One step of a search, reported just after it is taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step<Choice> {
    /// The choice was tried and made.
    Chosen(Choice),
    /// The choice was tried and failed its check.
    Pruned(Choice),
    /// The choices so far are a solution.
    Solved,
    /// The choice was taken back.
    Undone(Choice),
}

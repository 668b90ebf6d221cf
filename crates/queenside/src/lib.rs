//! Count, list, find and check solutions of the N-Queens problem: n queens on an n×n board, no two in
//! one row, column or diagonal.
//!
//! A [`Question`] is a problem of any kind. The classic one is a [`Problem`]: a board with any given
//! queens and blocked cells. The others are a [`Variant`] such as a rectangle or a torus, coloured
//! [`Regions`], a [`Cube`], a [`Sudoku`], a [`Graph`] to colour, and any exact [`cover`].
//!
//! A question can be [counted](Question::count), [listed](Question::solutions),
//! [solved](Question::solve) and [traced](Question::trace), and it [checks](Question::check) what others
//! claim. Each of those calls takes [`Options`], whose default chooses the search that suits the problem.
//!
//! ```
//! use queenside::{Options, Problem, Question};
//!
//! let mut problem = Problem::new(6);
//! problem.place((0, 1))?;
//! let (question, options) = (Question::Board(problem), Options::default());
//! assert_eq!(question.count(&options)?.value, 1);
//! assert_eq!(question.solve(&options)?.value.unwrap().numbers(), [1, 3, 5, 0, 2, 4]);
//! # Ok::<(), queenside::Error>(())
//! ```
//!
//! For the plainest uses, [`Counter`] and [`Lister`] are shorter, and [`solve_n_queens`] and
//! [`total_n_queens`] have the signatures of LeetCode 51 and 52.
//!
//! The modules go further. [`backtrack`] has the search template for learners, and [`trace`] reports
//! its steps. [`hints`] helps a player, and makes new puzzles. [`formats`] reads and writes files,
//! [`marking`] judges a file of answers, and [`split`] is the counter, whose journals keep long counts safe.
//!
//! Rows and columns count from 0. The library prints nothing and has no global state.
#![warn(missing_docs)]

mod answer;
pub mod backtrack;
mod deduce;
mod encode;
mod error;
pub mod formats;
mod generate;
pub mod hints;
mod kinds;
pub mod marking;
mod memory;
mod method;
mod options;
mod question;
mod setting;
mod shorthand;
pub mod trace;
mod verify;

pub use answer::{Answer, Estimate, Remark, Solution, Solutions};
pub use error::Error;
pub use kinds::Rules;
pub use kinds::cube::{Cube, CubeQueens};
pub use kinds::graph::Graph;
pub use kinds::regions::Regions;
pub use kinds::sudoku::Sudoku;
pub use kinds::variant::Variant;
pub use method::{Method, Verb};
pub use options::Options;
pub use queenside_board::{Cell, Diagonals, Placement, Problem, Turn};
pub use queenside_cover as cover;
pub use queenside_search::Control;
pub use queenside_split as split;
pub use question::{CellCounts, Layout, Question, Target};
pub use setting::Setting;
pub use shorthand::{Counter, Lister, solve_n_queens, total_n_queens};
pub use verify::{Attempt, Fault};

/// Runs the Rust blocks of the README and the tutorial.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/tutorial.md")]
struct Manual;

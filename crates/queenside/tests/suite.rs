//! The tests of the library, in one program, since each program takes long to optimise and link.

mod backtracking;
mod classics;
mod counting;
mod cube;
mod diagonals;
mod forms;
mod graphs;
mod hints;
mod listing;
mod questions;
mod reading;
mod reading_back;
mod rows;
mod sampling;
mod solving;
mod stalling;
mod steps;
mod support;
mod variants;
mod verifying;
mod watching;

//! The native half of the Python package. The Python half checks types and ranges, and gives
//! everything its public shape; `_native.pyi` describes this one.

mod claim;
mod collection;
mod errors;
mod found;
mod hints;
mod journal;
mod listing;
mod marking;
mod pages;
mod puzzle;
mod records;
mod settings;
mod subject;
mod tracing;
mod verbs;
mod watch;

use pyo3::prelude::*;

// The package is tested only with the GIL, so a free-threaded Python must turn that on for it.
#[pymodule(gil_used = true)]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::collection::{Solved, Subjects};
    #[pymodule_export]
    use crate::found::Columns;
    #[pymodule_export]
    use crate::hints::{difficulty, generate, hints};
    #[pymodule_export]
    use crate::journal::{BlockCounter, Journal};
    #[pymodule_export]
    use crate::listing::Listing;
    #[pymodule_export]
    use crate::marking::{fault_of_columns, mark, review, review_page};
    #[pymodule_export]
    use crate::pages::{explorer_page, game_page, puzzle_page, save_page, tour_page};
    #[pymodule_export]
    use crate::puzzle::PuzzleSolutions;
    #[pymodule_export]
    use crate::records::{audit, repair};
    #[pymodule_export]
    use crate::subject::Subject;
    #[pymodule_export]
    use crate::tracing::Events;
    #[pymodule_export]
    use crate::verbs::{count, count_by_cell, estimate, refutation, report, solutions, solve};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn run_command(py: Python, arguments: Vec<OsString>) -> u8 {
        py.detach(|| queenside_cli::run(arguments))
    }
}

//! An exact cover or a board as a formula in the DIMACS format, with one model for each solution.

use std::fmt;

use queenside_cover::{Clauses, ExactCover};

use super::cells::CellCover;
use crate::error::Error;

/// The largest board that [`Cnf::of_board`] takes.
const MAX_SIZE: usize = 1000;
const MAX_LITERALS: usize = 100_000_000;

/// A formula in conjunctive normal form. It prints in the DIMACS format.
#[derive(Debug, Clone)]
pub struct Cnf {
    /// The comment at the top of the file, which says what the variables mean.
    legend: String,
    clauses: Clauses,
}

impl Cnf {
    /// The formula in which variable K + 1 chooses option K.
    pub(crate) fn new(cover: &ExactCover) -> Result<Self, Error> {
        let legend = "variable K + 1 chooses option K, counted from 0".to_owned();
        let mut clauses = Clauses::new(cover.option_count() as i32, MAX_LITERALS);
        clauses.add_cover(cover, |option| option as i32 + 1)?;
        Ok(Self { legend, clauses })
    }

    /// The formula in which variable width · row + column + 1 puts a queen on that cell.
    pub(crate) fn of_board(encoding: &CellCover) -> Result<Self, Error> {
        let (height, width) = (encoding.height, encoding.width);
        Error::check_size(height.max(width), MAX_SIZE)?;
        let legend = format!("variable {width} * row + column + 1 is a queen, counted from 0");
        let mut clauses = Clauses::new((height * width) as i32, MAX_LITERALS);
        let open: Vec<i32> =
            encoding.cells.iter().map(|cell| (width * cell.row + cell.column + 1) as i32).collect();
        for closed in
            (1..=clauses.variables()).filter(|variable| open.binary_search(variable).is_err())
        {
            clauses.add([-closed])?;
        }
        clauses.add_cover(&encoding.cover, |option| {
            open.get(option).copied().unwrap_or(Clauses::TRUE)
        })?;
        Ok(Self { legend, clauses })
    }
}

impl fmt::Display for Cnf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { legend, clauses } = self;
        writeln!(f, "c {legend}\np cnf {} {}", clauses.variables(), clauses.iter().count())?;
        let (mut line, mut digits) = (String::new(), itoa::Buffer::new());
        clauses.iter().try_for_each(|clause| {
            line.clear();
            for &literal in clause {
                line.push_str(digits.format(literal));
                line.push(' ');
            }
            line.push_str("0\n");
            f.write_str(&line)
        })
    }
}

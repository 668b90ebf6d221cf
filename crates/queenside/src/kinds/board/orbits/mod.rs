//! Counts the solutions that a symmetry leaves unchanged, for their own sake and for Burnside's lemma.
//!
//! Such a solution is a union of orbits, so the searches place a whole orbit at each step. They are
//! half as deep as a plain one at most, and so take a tiny share of a count's time.

pub(super) mod quarter;

use queenside_board::{OpenCells, Problem, Symmetry};
use queenside_search::{Part, Pieces};
use queenside_split::rows::Rows;

use crate::error::Error;
use crate::options::Options;

/// How many solutions `symmetry` maps to themselves, on a board that needs no queen on a long diagonal.
pub(super) fn count(
    problem: &Problem,
    symmetry: Symmetry,
    options: &Options,
) -> Result<u128, Error> {
    match symmetry {
        Symmetry::HalfTurn => {
            let rows = Rows::of_half_turn(&OpenCells::new(problem)?, options.available_kernel()?);
            Ok(Pieces::new(vec![Part::once(rows)]).count(options.threads(), &options.control)?)
        }
        Symmetry::QuarterTurn | Symmetry::ThreeQuarterTurn => quarter::count(problem, options),
        // Every symmetry leaves a board of at most one cell as it is.
        _ if problem.size() <= 1 => quarter::count(problem, options),
        // A queen off a mirror's axis would attack her image, and two on the axis each other.
        _ => Ok(0),
    }
}

//! Compares a total with a count or an estimate that owes nothing to its records.

use std::fmt;
use std::time::Duration;

use queenside_board::{OpenCells, Problem};
use queenside_search::Guess;

use crate::journal::Merged;
use crate::plan::{Plan, SCALE};
use crate::{Error, Numbering, Resources, Sampling, count};

/// Up to this size the count is simply made again, if that fits in the time.
const MAX_RECOUNT_SIZE: usize = 20;

/// A total, or one stratum of it, fails only if it is off by `ERRORS` standard errors plus
/// `SHARE_OF_WHOLE` of the total. The margin is wide because the probes of an estimate are skewed,
/// and a right total must not fail.
const ERRORS: f64 = 6.0;
const SHARE_OF_WHOLE: f64 = 0.02;

/// How a total compares with a second opinion. It prints as a sentence.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Comparison {
    /// The whole count was made again.
    Recounted {
        /// The total of the records.
        recorded: u128,
        /// The total that was found.
        recounted: u128,
    },
    /// Each stratum is near its estimate.
    Near {
        /// The smallest error in one stratum that the comparison could have seen, as a share of
        /// the total.
        blind_share: f64,
    },
    /// A stratum, or the whole, is far from its estimate.
    Far {
        /// The number of queens that the lighter colour has in that stratum.
        lighter_queens: Option<usize>,
        /// The solutions by the records.
        recorded: f64,
        /// The solutions by the estimate.
        estimated: Guess,
    },
    /// The time was too short for an estimate.
    Unknown,
}

impl Comparison {
    /// Whether the total is shown to be wrong.
    pub fn fails(&self) -> bool {
        match self {
            Comparison::Recounted { recorded, recounted } => recorded != recounted,
            Comparison::Far { .. } => true,
            Comparison::Near { .. } | Comparison::Unknown => false,
        }
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Comparison::Recounted { recorded, recounted } if self.fails() => {
                write!(f, "the total is {recorded}, but a second count gives {recounted}")
            }
            Comparison::Recounted { .. } => f.write_str("a second count gives the same total"),
            Comparison::Near { blind_share } => write!(
                f,
                "the total agrees with a new estimate, which cannot show an error of less than {:.0}%",
                100.0 * blind_share
            ),
            Comparison::Far { lighter_queens, recorded, estimated: Guess { mean, error } } => {
                match lighter_queens {
                    Some(queens) => write!(f, "the stratum with {queens} queens on one colour")?,
                    None => f.write_str("the total")?,
                }
                write!(
                    f,
                    " has {recorded:.3e} solutions, but a new estimate gives {mean:.3e} ± {error:.1e}"
                )
            }
            Comparison::Unknown => {
                f.write_str("the time was too short to compare the total with an estimate")
            }
        }
    }
}

impl Merged {
    /// Compares the total of complete journals, stratum by stratum, with a new estimate that takes
    /// about this long. A small board is counted again instead.
    ///
    /// # Errors
    ///
    /// If [`count`](crate::count()) fails on a block.
    pub fn compare(&self, time: Duration, resources: &Resources) -> Result<Comparison, Error> {
        let (plan, mut thirds) = (&self.plan, vec![0; self.problem().size() + 1]);
        for block in self.recorded_blocks() {
            thirds[plan.lighter_queens(block)] += self.subtotal_of(block);
        }
        let total = thirds.iter().sum::<u128>() / u128::from(SCALE);
        let strata = thirds.iter().map(|&thirds| thirds as f64 / f64::from(SCALE));
        Comparison::new(&self.problem(), total, &Vec::from_iter(strata), time, resources)
    }
}

impl Comparison {
    /// Compares a total with a new count or estimate. `strata` has the recorded solutions by the
    /// number of the lighter colour's queens, and is empty if those are not known.
    pub(super) fn new(
        problem: &Problem,
        total: u128,
        strata: &[f64],
        time: Duration,
        resources: &Resources,
    ) -> Result<Comparison, Error> {
        if problem.size() <= MAX_RECOUNT_SIZE || !problem.is_plain() {
            let control = resources.control.with_time_limit(time / 2);
            match count(&OpenCells::new(problem)?, &Resources { control, ..resources.clone() }) {
                Ok(recounted) => return Ok(Comparison::Recounted { recorded: total, recounted }),
                Err(Error::Cancelled) => resources.control.check()?,
                Err(error) => return Err(error),
            }
        }
        // Necklaces cannot be probed for their solutions, but their strata are those of tiles.
        let numbering = if problem.is_plain() { Numbering::Shapes } else { Numbering::Tiles8 };
        let plan = Plan::for_problem(problem, Some(numbering))?;
        let guesses = match (Sampling { time, seed: 0 }).strata(&plan, resources) {
            Err(Error::TooShort) => return Ok(Comparison::Unknown),
            other => other?,
        };
        let add = |sum: Option<Guess>, part: Guess| {
            sum.map_or(part, |sum| Guess {
                mean: sum.mean + part.mean,
                error: sum.error.hypot(part.error),
            })
        };
        let (mut whole, mut estimates) = (None, vec![None; strata.len()]);
        for (blocks, guess) in guesses {
            whole = Some(add(whole, guess));
            if let Some(sum) = estimates.get_mut(plan.lighter_queens(blocks.start)) {
                *sum = Some(add(*sum, guess));
            }
        }
        let whole = whole.unwrap_or(Guess { mean: 0.0, error: 0.0 });
        // Probes that meet few solutions know nothing of their own error.
        if whole.error >= whole.mean / ERRORS {
            return Ok(Comparison::Unknown);
        }
        let allowed =
            |error: f64| ERRORS * error.max(whole.error / 2.0) + SHARE_OF_WHOLE * whole.mean;
        let of_strata = estimates.into_iter().enumerate().rev();
        let of_strata = of_strata.filter_map(|(queens, sum)| Some((Some(queens), sum?)));
        for (lighter_queens, estimated) in of_strata.chain([(None, whole)]) {
            let recorded = lighter_queens.map_or(total as f64, |queens| strata[queens]);
            if (recorded - estimated.mean).abs() > allowed(estimated.error) {
                return Ok(Comparison::Far { lighter_queens, recorded, estimated });
            }
        }
        Ok(Comparison::Near { blind_share: allowed(whole.error) / whole.mean })
    }
}

//! Draws solutions of the empty board with exactly equal chances.
//!
//! Both ways make random *trials* until one is a solution. Every solution is one outcome of a trial, and
//! all outcomes have the same chance.

mod by_halves;
mod by_rows;
mod half;

use queenside_board::{MAX_SEARCH_SIZE, OpenCells, Placement, Problem};

use crate::error::Error;
use crate::options::Options;

/// For more draws than this, it pays to count the board first, and so to need only one round of trials.
const MANY_DRAWS: usize = 500;

/// Whether trials beat a walk through the board's list. The limits here are measured, but do not follow
/// the CPU at hand, since a seed must give the same sample everywhere.
pub(crate) fn is_quicker_by_trials(size: usize, draws: usize) -> bool {
    // With each size, a trial succeeds about 2.5 times less often, and the list is about 7 times longer.
    let most_draws = match size {
        12..=14 => 30,
        15 => 80,
        16 => 250,
        17..=MAX_SEARCH_SIZE => 3u64.pow(size as u32 - 8),
        _ => return false,
    };
    draws as u64 <= most_draws
}

/// Whether trials by rows beat those by halves, which must first count all halves of the board.
fn is_quicker_by_rows(size: usize, draws: usize) -> bool {
    // An odd board has halves of two heights, and the taller ones take long to count.
    let few_draws = if size % 2 == 1 { 24 } else { 8 };
    !(16..=half::MAX_SIZE).contains(&size) || draws <= few_draws
}

/// The size must be from 4 to 32, so that there is a solution.
pub(crate) fn sample(
    size: usize,
    draws: usize,
    options: &Options,
) -> Result<Vec<Placement>, Error> {
    if is_quicker_by_rows(size, draws) {
        return Ok(by_rows::sample(size, draws, options)?);
    }
    let quiet = options.with_control(options.control.without_progress());
    let open = OpenCells::new(&Problem::new(size))?;
    let count = || queenside_split::count(&open, &quiet.resources());
    let solutions = (draws > MANY_DRAWS).then(count).transpose()?;
    Ok(by_halves::sample(size, draws, solutions, options)?)
}

#[cfg(test)]
#[test]
fn all_solutions_come_equally_often() {
    for (size, solutions) in [(7, 40), (8, 92)] {
        let (draws, options) = (solutions * 200, &Options { seed: Some(1), ..Options::default() });
        // The halves are told of too many solutions, or of none, so that they need several rounds.
        let samples = [
            by_rows::sample(size, draws, options),
            by_halves::sample(size, draws, Some(200), options),
            by_halves::sample(size, draws, None, options),
        ];
        for (way, sample) in samples.into_iter().enumerate() {
            let mut times = std::collections::HashMap::new();
            for found in sample.unwrap() {
                *times.entry(Placement::new(found.columns()).unwrap()).or_insert(0) += 1;
            }
            assert_eq!(times.len(), solutions);
            // That is four standard deviations.
            assert!(
                times.values().all(|times| (144..=256).contains(times)),
                "way {way}: {times:?}"
            );
        }
    }
}

//! Fills the cube: a formula first, then a random walk, while a complete search tries to prove
//! the walk hopeless. Only the walk supplies queens, so the result does not depend on timing.

use std::time::{Duration, Instant};

use super::walk::Walk;
use super::{Arrangement, Cube, MAX_COUNT_SIZE, MAX_PROOF_SIZE, Point, lattice};
use crate::random::Random;
use crate::{Control, Error, threads};

/// The steps of the walk between two looks at the clock and at the proof: about a millisecond.
const STRIDE: usize = 1 << 15;

/// Where no proof can end a walk for a given number, it ends after this many strides.
const MAX_STRIDES: usize = 10_000;

/// What [`Cube::most`] finds.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Most {
    /// The fullest cube that was found.
    pub arrangement: Arrangement,
    /// Whether no further queen can fit in any arrangement. If not, it is only the best found.
    pub is_proved: bool,
}

pub(super) fn exactly(cube: &Cube, wanted: usize) -> Result<Option<Vec<Point>>, Error> {
    if wanted > cube.size * cube.size {
        return Ok(None);
    }
    let mut queens = lattice::best(cube.size);
    if queens.len() < wanted {
        let mut walk = Walk::new(cube.size, &queens, cube.seed.unwrap_or(0));
        let mut strides = 0..if cube.size <= MAX_COUNT_SIZE { usize::MAX } else { MAX_STRIDES };
        let go_on = || strides.next().map(drop).ok_or(Error::GaveUp);
        if !reach(cube, &mut walk, wanted, cube.size <= MAX_COUNT_SIZE, go_on)? {
            return Ok(None);
        }
        queens = walk.queens();
    }
    if let Some(mut random) = cube.seed.map(Random::new) {
        random.keep(&mut queens, wanted);
    }
    queens.truncate(wanted);
    Ok(Some(queens))
}

pub(super) fn most(cube: &Cube, time: Duration) -> Result<Most, Error> {
    let (start, size) = (Instant::now(), cube.size);
    let go_on = || {
        cube.control.set_progress(start.elapsed().div_duration_f64(time).min(1.0));
        if start.elapsed() < time { Ok(()) } else { Err(Error::GaveUp) }
    };
    let (mut best, mut walk) = (lattice::best(size), None);
    // Each of the n² lines along an axis holds one queen at most.
    let mut is_proved = best.len() == size * size;
    while !is_proved {
        let walk = walk.get_or_insert_with(|| Walk::new(size, &best, cube.seed.unwrap_or(0)));
        match reach(cube, walk, best.len() + 1, size <= MAX_PROOF_SIZE, go_on) {
            Ok(true) => best = walk.queens(),
            Ok(false) => is_proved = true,
            Err(Error::GaveUp) => break,
            Err(error) => return Err(error),
        }
        is_proved |= best.len() == size * size;
    }
    Ok(Most { arrangement: Arrangement::new(size, best).map_err(Error::rejected)?, is_proved })
}

/// Walks until `wanted` queens stand, or until a count, if there is one, shows that they cannot.
fn reach(
    cube: &Cube,
    walk: &mut Walk,
    wanted: usize,
    tries_proof: bool,
    mut go_on: impl FnMut() -> Result<(), Error>,
) -> Result<bool, Error> {
    let proof = cube.clone().queens(wanted).control(Control::new());
    std::thread::scope(|scope| {
        let start = || std::thread::Builder::new().spawn_scoped(scope, || proof.count());
        let mut counting =
            tries_proof.then(start).transpose().map_err(|e| threads::failure(1, e))?;
        let mut race = || loop {
            cube.control.check()?;
            go_on()?;
            if walk.reach(wanted, STRIDE) {
                return Ok(true);
            }
            if let Some(finished) = counting.take_if(|thread| thread.is_finished())
                && finished.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))? == 0
            {
                return Ok(false);
            }
            if counting.is_some() && cube.size > MAX_PROOF_SIZE {
                cube.control.set_progress(proof.control.progress());
            }
        };
        let outcome = race();
        proof.control.cancel();
        outcome
    })
}

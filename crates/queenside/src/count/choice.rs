//! Picks the method that is likely to count a problem soonest.

use crate::classes::Classes;
use crate::{Control, Error, MAX_SEARCH_SIZE, Method, Problem, propagate};

pub(super) fn best(
    problem: &Problem,
    classes: Option<&Classes>,
    control: &Control,
) -> Result<Method, Error> {
    Ok(if classes.is_some_and(|classes| classes.exercise.is_some()) {
        Method::Cover
    } else if problem.size() > MAX_SEARCH_SIZE {
        Method::Propagate
    } else if problem.is_plain() {
        Method::Split
    } else {
        let (nodes, solutions) = propagate::estimate(problem, control)?;
        eprintln!("{nodes:e} {solutions:e}");
        Method::Propagate
    })
}

//! What a search reports to: a closure, or nothing.

use super::{Puzzle, Step};

/// Sees each [`Step`], with the puzzle's state just after it.
///
/// Any suitable closure is an observer. So is `()`, which ignores the steps at no cost.
pub trait Observer<P: Puzzle> {
    /// Called after each step.
    fn see(&mut self, step: Step<P::Choice>, puzzle: &P);
}

impl<P: Puzzle> Observer<P> for () {
    #[inline(always)]
    fn see(&mut self, _: Step<P::Choice>, _: &P) {}
}

impl<P: Puzzle, F: FnMut(Step<P::Choice>, &P)> Observer<P> for F {
    #[inline]
    fn see(&mut self, step: Step<P::Choice>, puzzle: &P) {
        self(step, puzzle);
    }
}

//! Knuth's estimate of a tree (1975; TAOCP 7.2.2, Algorithm E).
//!
//! A *probe* takes a random branch at each node until it meets a leaf. Each node on its way stands
//! for as many as the product of the numbers of branches above it.

use std::num::NonZeroUsize;
use std::time::Duration;

use crate::clock::Instant;
use crate::control::{Cancelled, Control};
use crate::engine::{Engine, Node};
use crate::walk::Walk;

/// With fewer probes than this that matter, their spread says little about the error.
const ENOUGH_PROBES: f64 = 30.0;

/// The share of the time for which the real walk is timed.
const TIMED_SHARE: f64 = 0.1;

/// An estimate, with one standard error.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Guess {
    /// The mean of the probes.
    pub mean: f64,
    /// Where a few probes make up most of the mean, this is the mean itself at least. If none has
    /// found anything, it is infinite.
    pub error: f64,
}

/// What the probes of a tree have found.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Guesses {
    /// The number of solutions.
    pub solutions: Guess,
    /// The number of nodes.
    pub nodes: Guess,
    /// The time that one thread takes for a node.
    pub seconds_per_node: f64,
    /// The number of probes.
    pub probes: usize,
}

impl<E: Engine> Walk<E> {
    /// Probes the tree for about this long. The walk must not have begun. `below` gives a random
    /// number below its argument.
    ///
    /// # Errors
    ///
    /// [`Cancelled`], if the walk's [`Control`] says so.
    pub fn probe(
        self,
        time: Duration,
        mut below: impl FnMut(u32) -> u32,
    ) -> Result<Guesses, Cancelled> {
        let (start, control, mut engine) =
            (Instant::now(), self.control.clone(), self.engine.clone());
        let is_timed = |_| start.elapsed() >= time.mul_f64(TIMED_SHARE);
        let walked = self.count_until(NonZeroUsize::MIN, is_timed)?.statistics.nodes;
        let seconds_per_node = start.elapsed().as_secs_f64() / walked as f64;

        let (mut solutions, mut nodes, mut probes) = (Sums::default(), Sums::default(), 0);
        let timed = control.with_time_limit(time.saturating_sub(start.elapsed()));
        while let Some(probe) = Probe::of(&mut engine, &mut below, &timed) {
            solutions.add(probe.solutions);
            nodes.add(probe.nodes);
            probes += 1;
            control.set_progress(start.elapsed().div_duration_f64(time).min(1.0));
        }
        control.check()?;
        Ok(Guesses {
            solutions: solutions.guess(probes),
            nodes: nodes.guess(probes),
            seconds_per_node,
            probes,
        })
    }
}

/// What one probe takes the whole tree to have.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Probe {
    /// The number of solutions.
    pub solutions: f64,
    /// The number of nodes, with the root.
    pub nodes: f64,
}

impl Probe {
    /// Probes the tree below the engine's current node, and comes back there unless `control` is
    /// cancelled on the way. `below` gives a random number below its argument.
    #[inline(never)]
    pub fn of<E: Engine>(
        engine: &mut E,
        below: &mut dyn FnMut(u32) -> u32,
        control: &Control,
    ) -> Option<Self> {
        let (mut width, mut nodes, mut depth) = (1.0, 1.0, 0usize);
        let leaf = loop {
            if depth % 16 == 0 && control.is_cancelled() {
                return None;
            }
            let node = E::tuned(
                #[inline(always)]
                || engine.open(),
            );
            let Node::Branches(branches) = node else { break node };
            // An engine knows only how to enter its next branch.
            for branches_to_go in (0..=below(branches)).rev() {
                engine.enter();
                if branches_to_go > 0 {
                    engine.leave();
                }
            }
            width *= f64::from(branches);
            nodes += width;
            depth += 1;
        };
        for _ in 0..depth {
            engine.leave();
            engine.close();
        }
        Some(Self { solutions: if leaf == Node::Solution { width } else { 0.0 }, nodes })
    }
}

/// The sums of some values and of their squares, in units of the largest so that none overflows.
#[derive(Default)]
struct Sums {
    largest: f64,
    values: f64,
    squares: f64,
}

impl Sums {
    fn add(&mut self, value: f64) {
        if value > self.largest {
            let shrink = self.largest / value;
            *self = Self {
                largest: value,
                values: self.values * shrink + 1.0,
                squares: self.squares * shrink * shrink + 1.0,
            };
        } else if value > 0.0 && value.is_finite() {
            self.values += value / self.largest;
            self.squares += (value / self.largest).powi(2);
        }
    }

    fn guess(&self, probes: usize) -> Guess {
        if self.largest == 0.0 {
            return Guess { mean: 0.0, error: f64::INFINITY };
        }
        let count = probes as f64;
        let mean = self.values / count;
        let error = ((self.squares / count - mean * mean).max(0.0) / (count - 1.0).max(1.0)).sqrt();
        // Kish's effective sample size is the number of equal values that would be as steady.
        let is_steady = self.values.powi(2) / self.squares >= ENOUGH_PROBES;
        let error = if is_steady { error } else { error.max(mean) };
        Guess { mean: mean * self.largest, error: error * self.largest }
    }
}

//! Chooses the sums that an audit recounts.
//!
//! A fault strikes where the work is, so a sum's chance follows its work. That work is estimated
//! from the sum's number and never from its recorded value, or a sum that was wrongly recorded as 0
//! could not be drawn.

use std::collections::BTreeMap;

use queenside_search::Random;

use crate::journal::Place;

/// A sum that a file records, and that may be recounted.
#[derive(Debug, Clone)]
pub(super) struct Claim {
    pub number: usize,
    pub value: u128,
    pub place: Place,
}

/// A sample that is drawn while the claims stream past, in memory for the sample alone.
///
/// Each claim gets a random *wait*, which is exponentially distributed with its work as the rate,
/// and the shortest waits win. That is the weighted sampling of Efraimidis and Spirakis.
pub(super) struct Sampler {
    size: usize,
    random: Random,
    chosen: BTreeMap<Wait, Claim>,
    /// Of the claims that are not 0, the one with the shortest wait.
    best_with_solutions: Option<(Wait, Claim)>,
}

/// The bits of a time that is not negative, which sort as the time does, and a tie-breaker.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Wait {
    time: u64,
    number: usize,
}

impl Sampler {
    pub fn new(size: usize, random: Random) -> Self {
        Self { size, random, chosen: BTreeMap::new(), best_with_solutions: None }
    }

    /// Considers a claim, which must not have been offered before. One with no `work` is chosen
    /// only after all that have some. `place` is called only if the claim is kept for now.
    pub fn offer(&mut self, number: usize, value: u128, work: f64, place: impl Fn() -> Place) {
        const STEPS: usize = 1 << 31;
        let uniform = (self.random.below(STEPS) as f64 + 0.5) / STEPS as f64;
        let wait = Wait { time: (-uniform.ln() / work).to_bits(), number };
        let claim = || Claim { number, value, place: place() };
        if value > 0 && self.best_with_solutions.as_ref().is_none_or(|(best, _)| wait < *best) {
            self.best_with_solutions = Some((wait, claim()));
        }
        if self.chosen.len() < self.size {
            self.chosen.insert(wait, claim());
        } else if self.chosen.last_key_value().is_some_and(|(longest, _)| wait < *longest) {
            self.chosen.pop_last();
            self.chosen.insert(wait, claim());
        }
    }

    /// The sample, in order of the numbers. A recount that meets no solution proves little, so one
    /// claim at least is not 0, if the files have any such.
    pub fn finish(mut self) -> Vec<Claim> {
        if let Some((wait, claim)) = self.best_with_solutions
            && !self.chosen.contains_key(&wait)
            && self.chosen.pop_last().is_some()
        {
            self.chosen.insert(wait, claim);
        }
        let mut sample: Vec<Claim> = self.chosen.into_values().collect();
        sample.sort_by_cached_key(|claim| claim.number);
        sample
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How often each of these claims, a value with its work, is in 3,000 samples of this size.
    fn times_chosen<const N: usize>(size: usize, claims: [(u128, f64); N]) -> [usize; N] {
        let (mut times, mut random) = ([0; N], Random::new(1));
        for _ in 0..3000 {
            let mut sampler = Sampler::new(size, random.fork());
            for (number, (value, work)) in claims.into_iter().enumerate() {
                sampler.offer(number, value, work, || Place { path: "q".into(), line: 1 });
            }
            sampler.finish().iter().for_each(|claim| times[claim.number] += 1);
        }
        times
    }

    #[test]
    fn the_chance_follows_the_work() {
        let [none, one, two] = times_chosen(1, [(5, 0.0), (5, 1.0), (5, 2.0)]);
        assert!(none == 0 && one.abs_diff(1000) < 100 && two.abs_diff(2000) < 100);
        assert_eq!(times_chosen(9, [(0, 0.0), (0, 0.0), (5, 2.0)]), [3000; 3]);
    }

    #[test]
    fn a_sample_has_a_sum_with_solutions_and_can_have_one_without() {
        let [first, second, with_solutions] = times_chosen(2, [(0, 9.0), (0, 9.0), (5, 1.0)]);
        assert!(with_solutions == 3000 && first > 1000 && second > 1000);
    }
}

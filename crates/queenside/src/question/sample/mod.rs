//! Draws solutions with exactly equal chances.
//!
//! The solutions are numbered, and the numbers are drawn. To find the solution of a number, the problem
//! is cut in two, one half is counted, and the number goes on in the half that has it. A part with few
//! solutions for its draws is simply listed. The empty board has a [quicker way](board::sample).

mod cover_part;
mod marked_part;

use std::num::NonZeroUsize;

use cover_part::CoverPart;
use itertools::Itertools;
use marked_part::MarkedPart;
use queenside_search::Random;

use super::{Layout, Question};
use crate::answer::Solution;
use crate::error::Error;
use crate::kinds::board;
use crate::options::Options;
use crate::setting::Setting;

/// The most solutions in a sample, which is held in memory.
const MAX_SAMPLE: usize = 1_000_000;

/// Following one draw down through the halves takes about as long as listing this many solutions.
const LISTED_PER_DRAW: u128 = 20_000;

/// Up to this many colourings of a graph are listed, since its exact cover knows nothing of renaming.
const MAX_COLOURINGS_LISTED: u128 = 1_000_000;

/// Some of a problem's solutions, in a fixed order.
trait Part: Sized + Send {
    fn count(&self, options: &Options) -> Result<u128, Error>;

    /// How many of its solutions can be listed in the time that one draw takes through its halves.
    fn listed_per_draw(&self) -> u128 {
        LISTED_PER_DRAW
    }

    /// Two parts that share its solutions. It has at least two, and the first part gets at least one.
    fn halves(&self, options: &Options) -> Result<[Self; 2], Error>;

    /// The solutions at these ascending places, of the `total` that it has.
    fn pick(&self, places: &[u128], total: u128, options: &Options)
    -> Result<Vec<Solution>, Error>;
}

impl Question {
    /// Some solutions, each drawn independently and with the same chance from all, so one may come
    /// twice. There are none if the problem has none. The [seed](Options::seed) is 0 by default.
    ///
    /// ```
    /// use queenside::{Options, Problem, Question};
    ///
    /// let boards = Question::Board(Problem::new(12)).sample(3, &Options::default())?;
    /// assert_eq!(boards.len(), 3);
    /// # Ok::<(), queenside::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If [`count`](Self::count) would fail, `size` is past a million, or the options name a method, a
    /// kernel or a journal.
    pub fn sample(&self, size: usize, options: &Options) -> Result<Vec<Solution>, Error> {
        options.allow_only(&[Setting::Unique], "a sample")?;
        Error::check_number(size, "draws in the sample", MAX_SAMPLE)?;
        let (seed, threads) = (options.seed, NonZeroUsize::new(options.threads().get()));
        let options = &Options { seed: None, threads, ..options.timed() };
        if let Question::Board(problem) = self
            && problem.is_plain()
            && !options.unique
            && board::sample::is_quicker_by_trials(problem.size(), size)
        {
            let boards =
                board::sample::sample(problem.size(), size, &Options { seed, ..options.clone() })?;
            return Ok(boards.into_iter().map(Solution::Board).collect());
        }
        let narrowed = self.narrowed(options)?;
        let (total, mut random) = (narrowed.count(options)?.value, Random::new(seed.unwrap_or(0)));
        if total == 0 || size == 0 {
            return Ok(Vec::new());
        }
        let places: Vec<u128> = (0..size).map(|_| random.below_exactly(total)).collect();
        in_drawn_order(&places, |places| match self.layout() {
            // A half has fewer symmetries, and so other classes.
            _ if options.unique => MarkedPart::new(self).pick(places, total, options),
            Layout::Graph(_) if total <= MAX_COLOURINGS_LISTED => {
                MarkedPart::new(self).pick(places, total, options)
            }
            Layout::Board(_) | Layout::Variant(_) | Layout::Cube(_) => {
                find(MarkedPart::new(self), places, total, options)
            }
            _ => {
                let part = CoverPart(narrowed.kind().encoded(options)?);
                let swept =
                    (total > LISTED_PER_DRAW).then(|| part.pick_by_sweep(places, total, options));
                swept.flatten().map_or_else(|| find(part, places, total, options), Ok)
            }
        })
    }

    /// All the `total` solutions. For a puzzle with few, this is as quick as its count.
    pub(super) fn all_solutions(
        &self,
        total: u128,
        options: &Options,
    ) -> Result<Vec<Solution>, Error> {
        let (places, options) =
            (Vec::from_iter(0..total), &Options { method: None, kernel: None, ..options.clone() });
        match self.layout() {
            _ if total == 0 => Ok(Vec::new()),
            Layout::Regions(_) => {
                let encoded = self.narrowed(options)?.kind().encoded(options)?;
                CoverPart(encoded).pick(&places, total, options)
            }
            _ => MarkedPart::new(self).pick(&places, total, options),
        }
    }
}

/// The solutions at places in any order, from a function that takes them ascending and each once.
fn in_drawn_order(
    places: &[u128],
    pick: impl FnOnce(&[u128]) -> Result<Vec<Solution>, Error>,
) -> Result<Vec<Solution>, Error> {
    let ascending = places.iter().copied().sorted_unstable().dedup().collect_vec();
    let found = pick(&ascending)?;
    Ok(places
        .iter()
        .map(|place| found[ascending.partition_point(|other| other < place)].clone())
        .collect())
}

/// The solutions at these ascending places.
fn find(
    part: impl Part,
    places: &[u128],
    total: u128,
    options: &Options,
) -> Result<Vec<Solution>, Error> {
    if total <= part.listed_per_draw() * places.len() as u128 {
        return part.pick(places, total, options);
    }
    options.control.set_progress(0.0);
    let descent = Descent { options, threads: options.threads().get(), draws: places.len() };
    let (mut found, mut waiting) =
        (Vec::new(), vec![Draws { part, places: places.to_vec(), total, earlier: 0 }]);
    while !waiting.is_empty() {
        for step in
            options.threads().map(std::mem::take(&mut waiting), |draws| descent.step(draws))?
        {
            match step {
                Step::Picked { earlier, solutions } => found.push((earlier, solutions)),
                Step::Parted(halves) => waiting.extend(halves),
            }
        }
    }
    found.sort_by_cached_key(|&(earlier, _)| earlier);
    Ok(found.into_iter().flat_map(|(_, solutions)| solutions).collect())
}

/// The draws that fall into one part.
struct Draws<P> {
    part: P,
    /// The ascending places of the drawn solutions among the `total` that the part has.
    places: Vec<u128>,
    total: u128,
    /// The number of draws that fall into parts before this one.
    earlier: usize,
}

/// Where following some draws down through the halves has led.
enum Step<P> {
    Picked {
        earlier: usize,
        solutions: Vec<Solution>,
    },
    /// The draws have gone into both halves, which different threads can now follow.
    Parted([Draws<P>; 2]),
}

/// What all the parts of one sample share.
struct Descent<'a> {
    options: &'a Options,
    threads: usize,
    draws: usize,
}

impl Descent<'_> {
    /// Halves a part for as long as all its draws fall into the same half.
    fn step<P: Part>(&self, mut draws: Draws<P>) -> Result<Step<P>, Error> {
        let options = &self.options_for(draws.places.len());
        while draws.total > draws.part.listed_per_draw() * draws.places.len() as u128 {
            let Draws { part, mut places, total, earlier } = draws;
            let [first, second] = part.halves(options)?;
            let in_first = first.count(options)?;
            let later = places.split_off(places.partition_point(|&place| place < in_first));
            let second = Draws {
                part: second,
                places: later.into_iter().map(|place| place - in_first).collect(),
                total: total - in_first,
                earlier: earlier + places.len(),
            };
            let first = Draws { part: first, places, total: in_first, earlier };
            draws = match (first.places.is_empty(), second.places.is_empty()) {
                (true, _) => second,
                (_, true) => first,
                _ => return Ok(Step::Parted([first, second])),
            };
        }
        let solutions = draws.part.pick(&draws.places, draws.total, options)?;
        self.options.control.advance(solutions.len() as f64 / self.draws as f64);
        Ok(Step::Picked { earlier: draws.earlier, solutions })
    }

    /// Parts are counted side by side, so each gets its draws' share of the threads and the memory.
    fn options_for(&self, draws: usize) -> Options {
        let threads = (self.threads * draws / self.draws).max(1);
        let memory = self.options.control.memory_limit() / self.threads as u64 * threads as u64;
        let control = self.options.control.without_progress().with_memory_limit(memory);
        Options { threads: NonZeroUsize::new(threads), control, ..self.options.clone() }
    }
}

/// The items at these ascending places of a list, which ends early only if it is cancelled.
fn at_places<T>(mut list: impl Iterator<Item = T>, places: &[u128]) -> Result<Vec<T>, Error> {
    let mut passed = 0;
    let item_at = |&place: &u128| {
        let gap = place - std::mem::replace(&mut passed, place + 1);
        list.nth(gap.try_into().ok()?)
    };
    places.iter().map(item_at).collect::<Option<_>>().ok_or(Error::Cancelled)
}

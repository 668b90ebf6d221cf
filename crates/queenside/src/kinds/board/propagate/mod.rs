//! A complete search for boards with many closed cells, and for boards too large for bit masks.
//!
//! It keeps the open cells arc consistent, and branches on the row or column that has the
//! fewest. The walk, its threads and its progress are those of `queenside-search`.

mod engine;
mod lines;
mod narrow;
mod rival;
mod wide;

use std::num::NonZeroUsize;
use std::time::Duration;

use engine::Propagator;
use queenside_board::{MAX_PUZZLE_SIZE, Placement, Problem, Residual};
use queenside_cover::{Builder, ExactCover, count_with_shortcuts};
use queenside_search::{Cancelled, Control, Guesses, Pause, Probe, Profile, Random, Walk};
use rival::{Rival, Verdict};

use super::{encode, refute};
use crate::error::Error;
use crate::options::Options;

/// The most rows without a given queen. Memory sets the limit: the search takes up to 5 bytes for
/// each cell where such a row crosses such a column.
pub(crate) const MAX_FREE_ROWS: usize = 10_000;

/// Refuses a board that is too large, has too many free rows, or does not fit in memory.
pub(crate) fn check_limits(problem: &Problem, control: &Control) -> Result<(), Error> {
    Error::check_size(problem.size(), MAX_PUZZLE_SIZE)?;
    let free = problem.size().saturating_sub(problem.given().len());
    Error::check_number(free, "rows without a given queen", MAX_FREE_ROWS)?;
    // The cells are held three times: for the root, for the main search and for a short one.
    Error::check_memory(3 * 5 * (free as u64).pow(2), control)
}

/// The engine at the root of its tree, or `None` if the problem plainly has no solution.
fn start(problem: &Problem, control: &Control) -> Result<Option<Propagator>, Error> {
    let Some(residual) = Residual::new(problem)? else { return Ok(None) };
    check_limits(problem, control)?;
    Ok(Some(Propagator::new(&residual, control)?))
}

/// Starts a walk, and tells it roughly how large the engine is, which sets the length of a slice.
fn search(engine: Propagator, control: Control) -> Walk<Propagator> {
    let size = 16 * engine.free_rows.pow(2);
    Walk::new(engine, size, control)
}

/// Counts by walking the whole tree, unless no method is named and a shortcut is quicker.
pub(crate) fn count(problem: &Problem, options: &Options) -> Result<Profile, Error> {
    let (takes_shortcuts, control) = (options.method.is_none(), &options.control);
    let threads = NonZeroUsize::new(options.threads().get()).unwrap_or(NonZeroUsize::MIN);
    let Some(engine) = start(problem, control)? else { return Ok(Profile::default()) };
    let cover = || if takes_shortcuts { as_cover(problem, control) } else { None };
    Ok(count_with_shortcuts(search(engine, control.clone()), cover, threads, control)?)
}

/// An exact cover with as many solutions, unless that is too large.
fn as_cover(problem: &Problem, control: &Control) -> Option<ExactCover> {
    if refute::by_moment(problem, control).is_none() {
        return Some(encode::cover(problem, None, control).ok()?.cover);
    }
    let mut impossible = Builder::new();
    impossible.primary("moment").ok()?;
    Some(impossible.build())
}

/// Probes the tree for about this long. Returns `None` if the problem plainly has no solution.
pub(crate) fn probe(
    problem: &Problem,
    time: Duration,
    seed: u64,
    control: &Control,
) -> Result<Option<Guesses>, Error> {
    let Some(root) = start(problem, control)? else { return Ok(None) };
    // The engine begins each node at a random branch by itself.
    Ok(Some(search(root.reordered(seed), control.clone()).probe(time, |_| 0)?))
}

/// The estimated size of a search tree.
#[derive(Debug, Default)]
pub(crate) struct TreeSize {
    pub nodes: f64,
    pub solutions: f64,
}

/// A rough estimate of the tree's size. Unlike [`probe`], it is the same in every run.
pub(crate) fn estimate(problem: &Problem, control: &Control) -> Result<TreeSize, Error> {
    const PATHS: u32 = 200;
    let Some(root) = start(problem, control)? else { return Ok(TreeSize::default()) };
    let (mut nodes, mut solutions) = (0.0, 0.0);
    for path in 0..PATHS {
        let probe = Probe::of(&mut root.reordered(path.into()), &mut |_| 0, control);
        let probe = probe.ok_or(Cancelled)?;
        nodes += probe.nodes;
        solutions += probe.solutions;
    }
    Ok(TreeSize { nodes: nodes / f64::from(PATHS), solutions: solutions / f64::from(PATHS) })
}

/// One solution, which depends on the seed alone.
pub(crate) fn solve(
    problem: &Problem,
    seed: Option<u64>,
    control: &Control,
) -> Result<Option<Placement>, Error> {
    let Some(root) = start(problem, control)? else { return Ok(None) };
    let mut rival = Rival::for_solution(problem, seed, control);
    Ok(first(&root, seed.unwrap_or(0), &mut rival, control)?.0)
}

/// Every solution, in an order that repeats from run to run.
pub(crate) struct Solutions {
    /// The engine at its root, and the problem. The first call of `next` takes them.
    unsearched: Option<(Propagator, Problem)>,
    /// The search that has found the first solution.
    search: Option<Walk<Propagator>>,
    control: Control,
}

impl Solutions {
    pub fn new(problem: &Problem, control: &Control) -> Result<Self, Error> {
        let unsearched = start(problem, control)?.map(|root| (root, problem.clone()));
        Ok(Self { unsearched, search: None, control: control.clone() })
    }

    pub fn next(&mut self) -> Result<Option<Placement>, Cancelled> {
        self.control.check()?;
        if let Some((root, problem)) = self.unsearched.take() {
            let mut rival = Rival::for_list(&problem, &self.control);
            let found;
            (found, self.search) = first(&root, 0, &mut rival, &self.control)?;
            return Ok(found);
        }
        let Some(search) = &mut self.search else { return Ok(None) };
        loop {
            match search.advance()? {
                Pause::Slice => {}
                Pause::Solution => return Ok(Some(search.engine().placement())),
                Pause::Done => return Ok(None),
            }
        }
    }
}

/// The first solution, with the search that has found it unless the rival has.
///
/// One bad choice near the root can hold a search up almost for ever, so short searches in other
/// orders run between stretches of the main one. If one of them finishes first, it takes over. The
/// main search never restarts, so a proof that there is no solution is not delayed for long.
fn first(
    root: &Propagator,
    seed: u64,
    rival: &mut Rival,
    control: &Control,
) -> Result<(Option<Placement>, Option<Walk<Propagator>>), Cancelled> {
    let (mut main, mut seeds) = (search(root.reordered(seed), control.clone()), Random::new(seed));
    // The shortest search has enough nodes to reach a full board, and to backtrack a little.
    let descent = 2 * root.free_rows as u64 + 2000;
    // A short search of a small board covers much of its tree and gains little, so there the main
    // search gets more of the time.
    let share = if root.free_rows <= narrow::MAX_FREE { 8 } else { 1 };
    for round in 1u64.. {
        // The lengths 1, 2, 1, 4, 1, 2, 1, 8, … try every scale, since the best one is unknown.
        let length = descent << round.trailing_zeros();
        if let Some(found) = run(&mut main, share * length)? {
            return Ok((found, Some(main)));
        }
        let mut other = search(root.reordered(seeds.seed()), control.without_progress());
        if let Some(found) = run(&mut other, length)? {
            return Ok((found, Some(other)));
        }
        match rival.take_turn((share + 1) * length)? {
            Verdict::Open => {}
            Verdict::Refuted => return Ok((None, None)),
            Verdict::Solved(placement) => return Ok((Some(placement), None)),
        }
    }
    unreachable!("the main search ends")
}

/// Searches for about this many nodes. If that settles it, returns the solution or that there is none.
fn run(search: &mut Walk<Propagator>, nodes: u64) -> Result<Option<Option<Placement>>, Cancelled> {
    let end = search.statistics().nodes + nodes;
    loop {
        match search.advance()? {
            Pause::Solution => return Ok(Some(Some(search.engine().placement()))),
            Pause::Done => return Ok(Some(None)),
            Pause::Slice if search.statistics().nodes >= end => return Ok(None),
            Pause::Slice => {}
        }
    }
}

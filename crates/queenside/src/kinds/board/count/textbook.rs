//! Counts by textbook backtracking, with the branches of the tree spread over the threads.

use std::sync::{Mutex, PoisonError};

use queenside_board::MAX_SEARCH_SIZE;
use queenside_search::add_levels;

use crate::answer::Answer;
use crate::backtrack::{Observer, Puzzle, Search, Step, branches};
use crate::error::Error;
use crate::options::Options;

/// The tree is cut this many rows above its leaves. A branch is then a few milliseconds' work at most,
/// so the threads end together and progress shows at once on any board.
const ROWS_IN_A_BRANCH: usize = 11;

/// The tree is cut no higher than this, so that a small board has enough branches for the threads.
const MIN_BRANCH_DEPTH: usize = 3;

/// The nodes at each depth below the root of a search.
#[derive(Default)]
struct Levels {
    nodes: [u64; MAX_SEARCH_SIZE],
    depth: usize,
}

impl Levels {
    fn see<Choice>(&mut self, step: Step<Choice>) {
        match step {
            Step::Chosen(_) => {
                self.nodes[self.depth % MAX_SEARCH_SIZE] += 1;
                self.depth += 1;
            }
            Step::Undone(_) => self.depth -= 1,
            _ => {}
        }
    }
}

/// Counts the solutions of a board of this size, and the nodes at each depth if the options seek them.
pub(super) fn count<P>(solver: P, size: usize, options: &Options) -> Result<Answer<u128>, Error>
where
    P: Puzzle<Choice: Send> + Clone + Send,
{
    let depth = size.saturating_sub(ROWS_IN_A_BRANCH).max(MIN_BRANCH_DEPTH).min(size);
    let mut above = Levels::default();
    let top = branches(solver, depth).observe(|step, _| above.see(step));
    let top = Mutex::new(top.control(options.control.clone()).all());
    let next_branch = || {
        let mut top = top.lock().unwrap_or_else(PoisonError::into_inner);
        top.report_progress();
        top.next()
    };
    let tallies = options.threads().broadcast(|_| {
        let (mut solutions, mut below) = (0, Levels::default());
        let control = options.control.without_progress();
        while let Some(branch) = next_branch() {
            let search = Search::new(branch).control(control.clone());
            solutions += match options.seeks_levels {
                true => count_branch(search.observe(|step, _| below.see(step)))?,
                false => count_branch(search)?,
            };
        }
        Ok::<_, Error>((solutions, below))
    });
    drop(top);
    options.control.check()?;
    let (mut count, mut levels) = (0, vec![1]);
    add_levels(&mut levels, 1, &above.nodes);
    for tally in tallies {
        let (solutions, below) = tally?;
        count += solutions;
        add_levels(&mut levels, depth + 1, &below.nodes);
    }
    levels.resize(size + 1, 0);
    Ok(Answer { levels: options.seeks_levels.then_some(levels), ..Answer::of(count) })
}

/// The search's loop is a function of its own, so that it has all the registers to itself.
#[inline(never)]
fn count_branch<P: Puzzle>(search: Search<P, impl Observer<P>>) -> Result<u128, Error> {
    search.count()
}

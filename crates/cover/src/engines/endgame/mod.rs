//! Counts the subproblems at the bottom of the tree, where nearly all of its nodes are.
//!
//! An *endgame* is a subproblem without multiplicities that is small enough to be counted
//! [in batches](batches) of nodes. Its tree is the one that [`Bits`](super::Bits) would walk, so the
//! numbers of nodes are the same.
//!
//! This module decides which nodes become endgames. An endgame can be neither paused nor shared
//! between threads, so it gives up if its tree is too large. A batch takes as long however few nodes
//! it has, so a narrow tree is a loss as well. Each depth of the search therefore keeps an account of
//! what its endgames have saved and lost, and tries another only if it can afford to lose again. All
//! amounts are in the units of [`Engine::work`](queenside_search::Engine::work).

mod batches;
mod lanes;
mod tables;

use batches::Batches;
use queenside_search::Statistics;
use tables::Tables;

use super::bit_table::Layout;

/// The most live options in an endgame. Every batch looks at each of them.
const MAX_OPTIONS: usize = 4096;

/// An endgame that fails costs about this much for each of its options.
const STAKE_PER_OPTION: i64 = 30;

/// All depths together may lose one part in this many of the search's work, in the hope of a gain.
const WORK_PER_RISK: u64 = 2;

/// The first so much work earns no endgame. A puzzle's whole tree is often smaller, and one failed endgame
/// would then take longer than all the rest. A debug build does not wait, so that the tests meet endgames
/// in the small problems that brute force can check.
const WORK_WITHOUT_RISK: u64 = if cfg!(debug_assertions) { 0 } else { 100_000 };

/// What is left of a problem at a node of the search.
#[derive(Clone, Copy)]
pub(super) struct Subproblem<'a> {
    pub layout: &'a Layout,
    /// The live options.
    pub options: &'a [u32],
    /// The items that still need covering, in ascending order.
    pub needy: &'a [u32],
}

/// The tree below a node, without that node itself.
pub(super) struct Subtree<'a> {
    pub statistics: Statistics,
    /// The nodes on each level, from the node's children on.
    pub levels: &'a [u64],
    /// The work that a walk would have done.
    pub work: u64,
}

/// The working memory of the endgames, and what has been learnt about which of them pay.
#[derive(Debug, Clone, Default)]
pub(super) struct Endgames {
    /// For each depth, the work that its endgames have saved, less what they have lost.
    balances: Vec<i64>,
    tables: Tables,
    batches: Batches,
}

impl Endgames {
    /// Whether a node at this depth, with so many live options, should be tried as an endgame by a
    /// search that has done this much work.
    #[inline(always)]
    pub fn is_worth_trying(&self, depth: usize, options: usize, work: u64) -> bool {
        let shortfall = STAKE_PER_OPTION * options as i64 - self.balances.get(depth).unwrap_or(&0);
        let depths = self.balances.len().max(depth + 1) as i64;
        let allowed_loss = work.saturating_sub(WORK_WITHOUT_RISK) / WORK_PER_RISK;
        options <= MAX_OPTIONS && shortfall.saturating_mul(depths) <= allowed_loss as i64
    }

    /// The tree below a node at this depth, or `None` if it is past the limits of an endgame.
    #[inline(never)]
    pub fn count(&mut self, depth: usize, subproblem: Subproblem) -> Option<Subtree<'_>> {
        self.balances.resize(self.balances.len().max(depth + 1), 0);
        let balance = &mut self.balances[depth];
        let fits = self.tables.fill(subproblem);
        *balance -= self.tables.cost_of_filling(subproblem) as i64;
        if !fits {
            return None;
        }
        let statistics = self.batches.count(&self.tables);
        *balance -= (self.batches.expanded * self.tables.cost_of_batch()) as i64;
        let statistics = statistics?;
        // A walk looks at each needy item of a node, and half of them are left on average.
        let work = statistics.nodes * (30 + subproblem.needy.len() as u64);
        *balance += work as i64;
        Some(Subtree { statistics, levels: self.batches.levels(), work })
    }
}

//! Clause learning, by the crate batsat. Where a plain search meets the same failure in thousands of
//! places, clause learning meets it once.
//!
//! Of the SAT solvers that need only Rust, batsat and varisat were equally fast on our puzzles, and
//! splr seven times slower. Only batsat can be stopped and resumed, which taking turns requires.

use batsat::{Callbacks, ClauseKind, Lit, SolverInterface, SolverOpts, Var, lbool};

use crate::matrix::Matrix;
use crate::memory::Budget;
use crate::{Clauses, Control, Outcome};

/// A larger formula would take more than some 200 MB.
const MAX_LITERALS: u64 = 12_000_000;

/// Each literal of the formula takes about this many bytes, with room for the clauses that are learnt.
const BYTES_PER_LITERAL: u64 = 32;

/// The first slice of the search ends after this many conflicts. Each next one is twice as
/// long, until they reach `LONG_SLICE`, and from there they grow slowly.
const FIRST_SLICE: u64 = 50;
const LONG_SLICE: u64 = 500;

/// batsat keeps learnt clauses up to a limit that grows as it searches, but each slice resets that to a
/// third of the formula's clauses. A small formula would then forget too much, and take up to twice the
/// conflicts. A floor of 5,000 or more slows each conflict by as much as it saves.
const MIN_LEARNT_CLAUSES: i32 = 2000;

/// Stops the solver at the end of a slice, or when the search is cancelled.
struct Brake {
    conflicts_left: u64,
    /// The number of literals in all clauses that have been learnt.
    learnt_literals: u64,
    control: Control,
}

impl Callbacks for Brake {
    fn on_new_clause(&mut self, clause: &[Lit], _: ClauseKind) {
        self.learnt_literals += clause.len() as u64;
        self.conflicts_left = self.conflicts_left.saturating_sub(1);
    }

    fn stop(&self) -> bool {
        self.conflicts_left == 0 || self.control.is_cancelled()
    }
}

pub(crate) struct Learner {
    solver: batsat::Solver<Brake>,
    /// The variable of each option.
    options: Vec<Var>,
    /// The options that could be added to one solution to make another.
    optional: Vec<usize>,
    slices: u64,
    /// The work that one propagation is counted as.
    propagation_work: u64,
}

impl Learner {
    /// A learner for this problem, or `None` if the formula is too large or `control` is cancelled.
    pub fn new(matrix: &Matrix, control: &Control) -> Option<Self> {
        let bytes = Budget::new(matrix.dimensions(), control).ok()?.share;
        let max_literals = MAX_LITERALS.min(bytes / BYTES_PER_LITERAL) as usize;
        let count = Some(matrix.ends.len()).filter(|_| 3 * matrix.size() < max_literals)?;
        let mut clauses = Clauses::new(count as i32, max_literals);
        clauses.add_matrix(matrix, |option| option as i32 + 1).ok()?;

        let brake = Brake { conflicts_left: 0, learnt_literals: 0, control: control.clone() };
        let settings = SolverOpts { min_learnts_lim: MIN_LEARNT_CLAUSES, ..SolverOpts::default() };
        let mut solver = batsat::Solver::new(settings, brake);
        let mut variables: Vec<Var> =
            (0..clauses.variables()).map(|_| solver.new_var_default()).collect();
        let literal =
            |&number: &i32| Lit::new(variables[number.unsigned_abs() as usize - 1], number > 0);
        let mut literals = Vec::new();
        for (index, clause) in clauses.iter().enumerate() {
            if index % 4096 == 0 && control.is_cancelled() {
                return None;
            }
            literals.clear();
            literals.extend(clause.iter().map(literal));
            solver.add_clause_reuse(&mut literals);
        }
        variables.truncate(count);
        let is_loose = |&option: &u32| {
            matrix.option(option).iter().any(|entry| matrix.items[entry.item.index()].is_loose())
        };
        Some(Self {
            propagation_work: 40 + (solver.num_clauses() / 500).min(160),
            solver,
            options: variables,
            optional: matrix.usable().filter(is_loose).map(|option| option as usize).collect(),
            slices: 0,
        })
    }

    /// Searches for a slice. Each slice begins with a restart, so later ones are made a little longer.
    pub fn advance(&mut self) -> Outcome {
        self.solver.cb_mut().conflicts_left =
            (FIRST_SLICE << self.slices.min(32)).min(LONG_SLICE * (1 + self.slices.isqrt()));
        let answer = self.solver.solve_limited(&[]);
        if answer == lbool::TRUE {
            let is_chosen =
                |&option: &usize| self.solver.value_var(self.options[option]) == lbool::TRUE;
            return Outcome::Found((0..self.options.len()).filter(is_chosen).collect());
        }
        self.slices += 1;
        if answer == lbool::FALSE { Outcome::Exhausted } else { Outcome::Paused }
    }

    /// Rules out one solution, whose options are ascending.
    pub fn exclude(&mut self, solution: &[usize]) {
        let literal = |option: usize, is_chosen| Lit::new(self.options[option], is_chosen);
        let others = self.optional.iter().filter(|option| solution.binary_search(option).is_err());
        let without_one = solution.iter().map(|&option| literal(option, false));
        let mut clause = without_one.chain(others.map(|&option| literal(option, true))).collect();
        self.solver.add_clause_reuse(&mut clause);
    }

    /// The work so far, in the portfolio's units. A propagation costs up to five times as much once the
    /// formula has outgrown the CPU's cache, which the counters for multiplicities soon make it do.
    pub fn work(&self) -> u64 {
        self.propagation_work * self.solver.num_propagations()
            + 3000 * self.solver.num_conflicts()
            + 150 * self.solver.cb().learnt_literals
    }
}

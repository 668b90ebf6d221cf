//! The branching: the tightest line first, and its cells in turn from a random one.

use queenside_cover::internals::{Engine, Node, with_bit_instructions};

use super::board::{Board, Mark};
use crate::Placement;
use crate::board::Residual;
use crate::control::{Cancelled, Control};
use crate::random::Random;

#[derive(Debug, Clone, Copy)]
struct Level {
    line: usize,
    cells: u32,
    next: u32,
    mark: Mark,
}

#[derive(Debug, Clone)]
pub(super) struct Propagator {
    board: Board,
    levels: Vec<Level>,
    random: Random,
}

impl Propagator {
    pub fn new(residual: &Residual, control: &Control) -> Result<Self, Cancelled> {
        Ok(Self {
            board: Board::new(residual, control)?,
            levels: Vec::new(),
            random: Random::new(0),
        })
    }

    /// The same search, in the order of this seed.
    pub fn reordered(&self, seed: u64) -> Self {
        Self { random: Random::new(seed), ..self.clone() }
    }

    pub fn free_rows(&self) -> usize {
        self.board.free
    }

    pub fn placement(&self) -> Placement {
        self.board.placement()
    }
}

impl Engine for Propagator {
    #[inline(always)]
    fn open(&mut self) -> Node {
        if !self.board.propagate() {
            return Node::DeadEnd;
        }
        let Some((line, cells)) = self.board.tightest() else { return Node::Solution };
        let next = self.random.below(cells as usize) as u32;
        self.levels.push(Level { line, cells, next, mark: self.board.mark() });
        Node::Branches(cells)
    }

    #[inline(always)]
    fn enter(&mut self) -> Option<u32> {
        let level = self.levels.last_mut()?;
        self.board.place(level.line, self.board.crossing(level.line, level.next));
        level.next = if level.next + 1 == level.cells { 0 } else { level.next + 1 };
        None
    }

    #[inline(always)]
    fn leave(&mut self) {
        if let Some(level) = self.levels.last() {
            self.board.undo(level.mark);
        }
    }

    #[inline(always)]
    fn close(&mut self) {
        self.levels.pop();
    }

    #[inline(always)]
    fn tuned<T>(work: impl FnOnce() -> T) -> T {
        with_bit_instructions(work)
    }
}

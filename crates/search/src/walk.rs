//! The depth-first walk that every engine shares. Its stack is a vector, so it can be paused,
//! split between threads, and as deep as memory allows.

use crate::control::{Cancelled, Control};
use crate::engine::{Engine, Node};
use crate::statistics::{Statistics, add_levels};

/// A list that is to pass over fewer solutions than this walks to each. Most of the subtrees that it could
/// count instead would have more, and would then have to be walked as well.
const MIN_PASSED_BY_COUNT: u128 = 64;

/// Why a walk has paused.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pause {
    /// The current node is a solution.
    Solution,
    /// A slice of nodes has been walked. Slices are short, so the caller can do other work between.
    Slice,
    /// The whole tree has been walked.
    Done,
}

/// An open node on the path from the root.
#[derive(Debug, Clone, Copy)]
struct Frame {
    branches: u32,
    entered: u32,
    /// The branches after this many belong to another thread.
    end: u32,
    choice: Option<u32>,
}

/// A walk through an engine's tree.
#[derive(Debug, Clone)]
pub struct Walk<E> {
    pub(crate) engine: E,
    frames: Vec<Frame>,
    /// Whether the current node has yet to be looked at.
    is_fresh: bool,
    statistics: Statistics,
    /// The nodes at each depth so far. It has room for the current node's.
    pub(crate) levels: Vec<u64>,
    pub(crate) control: Control,
    /// The number of nodes in a slice.
    slice: u64,
    /// The size of the problem, which is what it costs to copy the walk.
    pub(crate) size: usize,
    /// The count of nodes at which the current slice ends.
    slice_end: u64,
    /// The part of the tree, from 0 to 1, that this walk has yet to report as done.
    unreported: (f64, f64),
    /// The count of nodes at the latest report.
    reported_at: u64,
    /// The number of solutions that a list is still to pass over.
    to_pass: u128,
}

impl<E: Engine> Walk<E> {
    /// A walk from the engine's current node. `size` is about the number of words in the engine's
    /// state: the larger it is, the longer a node may take, and so the fewer make a slice.
    pub fn new(engine: E, size: usize, control: Control) -> Self {
        let slice = ((1 << 26) / size.max(1)).clamp(16, 1 << 13) as u64;
        control.set_progress(0.0);
        Self {
            engine,
            frames: Vec::new(),
            is_fresh: true,
            statistics: Statistics::default(),
            levels: vec![0],
            control,
            slice,
            size,
            slice_end: slice,
            unreported: (0.0, 1.0),
            reported_at: 0,
            to_pass: 0,
        }
    }

    /// The same walk in slices of a sixteenth, for a caller that shares its time out finely.
    #[must_use]
    pub fn in_thin_slices(self) -> Self {
        let slice = self.slice.div_ceil(16);
        Self { slice, slice_end: self.statistics.nodes + slice, ..self }
    }

    /// The engine, which stands at the current node.
    pub fn engine(&self) -> &E {
        &self.engine
    }

    /// The effort so far.
    pub fn statistics(&self) -> Statistics {
        self.statistics
    }

    /// Makes [`advance`](Self::advance) pass over this many solutions. Where the engine can count a
    /// subtree without walking it, that is far quicker than to visit them.
    pub fn pass_over(&mut self, solutions: u128) {
        self.to_pass += solutions;
    }

    /// Walks on to the next solution, or to the end of the slice if that comes first.
    ///
    /// # Errors
    ///
    /// [`Cancelled`], if the walk's [`Control`] says so.
    pub fn advance(&mut self) -> Result<Pause, Cancelled> {
        self.resume(true)
    }

    /// Walks on to the end of the slice or, if it `is_listing`, to the next solution. The flag is
    /// no constant, since each engine would then be compiled once more for no gain in speed.
    #[inline(never)]
    pub(crate) fn resume(&mut self, is_listing: bool) -> Result<Pause, Cancelled> {
        self.control.check()?;
        let pause = E::tuned(
            #[inline(always)]
            || self.walk(is_listing),
        );
        match pause {
            Pause::Solution => {}
            Pause::Slice => {
                self.slice_end = self.statistics.nodes + self.slice;
                // Finding the position takes a step for each level, so a deep walk does it rarely.
                if self.statistics.nodes - self.reported_at >= self.frames.len() as u64 / 8 {
                    self.reported_at = self.statistics.nodes;
                    self.report(self.position(self.frames.len(), 0));
                }
            }
            Pause::Done => self.report(self.unreported.1),
        }
        Ok(pause)
    }

    #[inline(always)]
    fn walk(&mut self, is_listing: bool) -> Pause {
        loop {
            while !self.is_fresh {
                let Some(frame) = self.frames.last_mut() else { return Pause::Done };
                if frame.entered > 0 {
                    self.engine.leave();
                }
                if frame.entered < frame.end {
                    frame.entered += 1;
                    frame.choice = self.engine.enter();
                    self.is_fresh = true;
                } else {
                    self.engine.close();
                    self.frames.pop();
                }
            }
            if self.statistics.nodes >= self.slice_end {
                return Pause::Slice;
            }
            self.is_fresh = false;
            self.statistics.nodes += 1;
            let (levels, depth) = (&mut self.levels, self.frames.len());
            levels[depth] += 1;
            match self.engine.open() {
                Node::Branches(branches) => {
                    if levels.len() == depth + 1 {
                        levels.push(0);
                    }
                    let add = |more: &[u64]| add_levels(levels, depth + 1, more);
                    let may_count = !is_listing || self.to_pass >= MIN_PASSED_BY_COUNT;
                    let mut below = if may_count { self.engine.count_below(add) } else { None };
                    if is_listing {
                        below = below.filter(|below| below.solutions <= self.to_pass);
                        self.to_pass -= below.map_or(0, |below| below.solutions);
                    }
                    let end = if below.is_some() { 0 } else { branches };
                    self.frames.push(Frame { branches, entered: 0, end, choice: None });
                    let below = below.unwrap_or_default();
                    self.statistics +=
                        Statistics { depth: self.frames.len() + below.depth, ..below };
                }
                Node::DeadEnd => self.statistics.dead_ends += 1,
                Node::Solution => {
                    self.statistics.solutions += 1;
                    if is_listing {
                        let Some(left) = self.to_pass.checked_sub(1) else {
                            return Pause::Solution;
                        };
                        self.to_pass = left;
                    }
                }
            }
        }
    }

    /// The choices on the path from the root to the current node.
    pub fn choices(&self) -> impl Iterator<Item = u32> {
        self.frames.iter().filter_map(|frame| frame.choice)
    }

    /// Offers `thread` a walk of the untried branches nearest the root, and leaves them out
    /// here if it accepts. The walk must be paused between slices.
    pub(crate) fn share(&mut self, thread: impl FnOnce(Self) -> bool) -> bool {
        let Some(depth) = self.frames.iter().position(|frame| frame.entered < frame.end) else {
            return false;
        };
        let border = self.position(depth + 1, 1);
        let mut rest = Self {
            is_fresh: false,
            statistics: Statistics::default(),
            levels: vec![0; self.levels.len()],
            slice_end: self.slice,
            reported_at: 0,
            unreported: (border, self.unreported.1),
            ..self.clone()
        };
        rest.frames[depth + 1..].iter_mut().for_each(|frame| frame.end = frame.entered);
        let is_accepted = thread(rest);
        if is_accepted {
            self.frames[depth].end = self.frames[depth].entered;
            self.unreported.1 = border;
        }
        is_accepted
    }

    /// The share of the tree to the left of the path's node at `depth`, or of a later sibling.
    /// As in Knuth's estimate, all branches of a node are taken to be equally large.
    fn position(&self, depth: usize, siblings_on: u32) -> f64 {
        let (mut position, mut share) = (0.0, 1.0);
        for frame in &self.frames[..depth] {
            share /= f64::from(frame.branches);
            position += share * f64::from(frame.entered - 1);
            if share < f64::EPSILON {
                break;
            }
        }
        position + share * f64::from(siblings_on)
    }

    fn report(&mut self, position: f64) {
        self.control.advance(position - self.unreported.0);
        self.unreported.0 = self.unreported.0.max(position);
    }
}

//! The depth-first walk that every engine shares. Its stack is a vector, so it can be paused,
//! split between threads, and as deep as memory allows.

use std::ops::AddAssign;

use crate::control::{Cancelled, Control};
use crate::engines::{Engine, Node};

/// The effort of a search, and what it found.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// The solutions found.
    pub solutions: u128,
    /// The nodes of the search tree: the root, and one for each branch taken.
    pub nodes: u64,
    /// The nodes at which an item had too few options left.
    pub dead_ends: u64,
    /// The most branches between the root and a node.
    pub depth: usize,
}

impl AddAssign for Statistics {
    fn add_assign(&mut self, other: Self) {
        self.solutions += other.solutions;
        self.nodes += other.nodes;
        self.dead_ends += other.dead_ends;
        self.depth = self.depth.max(other.depth);
    }
}

/// Why a search stopped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pause {
    /// The current node is a solution.
    Solution,
    /// A slice of nodes is through.
    Slice,
    /// The whole tree is through.
    Done,
}

#[derive(Debug, Clone, Copy)]
struct Frame {
    branches: u32,
    entered: u32,
    /// The branches after this many belong to another thread.
    end: u32,
    option: Option<u32>,
}

/// A walk through an engine's tree.
#[derive(Debug, Clone)]
pub struct Search<E> {
    /// It stands at the current node.
    pub engine: E,
    frames: Vec<Frame>,
    /// Whether the current node has yet to be looked at.
    is_fresh: bool,
    /// The effort so far.
    pub statistics: Statistics,
    control: Control,
    /// The nodes in a slice, and the node count at which this one ends.
    slice: u64,
    /// The problem's, which is what it costs to copy the search.
    pub(crate) size: usize,
    slice_end: u64,
    /// The part of the tree, from 0 to 1, that this search has yet to report as done.
    unreported: (f64, f64),
}

impl<E: Engine> Search<E> {
    /// `size` is the problem's. The larger it is, the longer a node may take.
    pub fn new(engine: E, size: usize, control: Control) -> Self {
        let slice = ((1 << 26) / size.max(1)).clamp(16, 1 << 13) as u64;
        control.set_progress(0.0);
        Self {
            engine,
            frames: Vec::new(),
            is_fresh: true,
            statistics: Statistics::default(),
            control,
            slice,
            size,
            slice_end: slice,
            unreported: (0.0, 1.0),
        }
    }

    /// Searches on to the end of the slice or, if `LISTS`, to the next solution.
    pub fn resume<const LISTS: bool>(&mut self) -> Result<Pause, Cancelled> {
        self.control.check()?;
        let pause = E::tuned(
            #[inline(always)]
            || self.walk::<LISTS>(),
        );
        match pause {
            Pause::Solution => {}
            Pause::Slice => {
                self.slice_end = self.statistics.nodes + self.slice;
                self.report(self.position(self.frames.len(), 0));
            }
            Pause::Done => self.report(self.unreported.1),
        }
        Ok(pause)
    }

    #[inline(always)]
    fn walk<const LISTS: bool>(&mut self) -> Pause {
        loop {
            while !self.is_fresh {
                let Some(frame) = self.frames.last_mut() else { return Pause::Done };
                if frame.entered > 0 {
                    self.engine.leave();
                }
                if frame.entered < frame.end {
                    frame.entered += 1;
                    frame.option = self.engine.enter();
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
            match self.engine.open() {
                Node::Branches(branches) => {
                    let below = if LISTS { None } else { self.engine.count_below() };
                    let end = if below.is_some() { 0 } else { branches };
                    self.frames.push(Frame { branches, entered: 0, end, option: None });
                    let below = below.unwrap_or_default();
                    self.statistics +=
                        Statistics { depth: self.frames.len() + below.depth, ..below };
                }
                Node::DeadEnd => self.statistics.dead_ends += 1,
                Node::Solution => {
                    self.statistics.solutions += 1;
                    if LISTS {
                        return Pause::Solution;
                    }
                }
            }
        }
    }

    /// The options on the path to the current node, ascending.
    pub fn options(&self) -> Vec<usize> {
        let options = self.frames.iter().filter_map(|frame| frame.option);
        let mut options: Vec<usize> = options.map(|option| option as usize).collect();
        options.sort_unstable();
        options
    }

    /// Offers `thread` a search of the untried branches nearest the root, and leaves them out
    /// here if it accepts. The search must be paused between slices.
    pub(crate) fn share(&mut self, thread: impl FnOnce(Self) -> bool) -> bool {
        let Some(depth) = self.frames.iter().position(|frame| frame.entered < frame.end) else {
            return false;
        };
        let border = self.position(depth + 1, 1);
        let mut rest = Self {
            is_fresh: false,
            statistics: Statistics::default(),
            slice_end: self.slice,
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

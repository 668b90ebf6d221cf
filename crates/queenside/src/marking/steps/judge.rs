//! Goes through a log from the top, and stops at its first wrong step.

use super::lines::{Cells, Place, each};
use crate::formats::{End, Entry, Log, Space};

/// The order of a search is trusted once it has moved on to another cell this often.
const MOVES_THAT_SHOW_ORDER: u64 = 4;

/// The first wrong step of a log.
#[derive(Debug, Clone)]
pub(super) struct Finding {
    pub wrong: Wrong,
    pub line: u32,
    /// The queens that stand when the step is taken, without any that it puts down.
    pub queens: Vec<Place>,
    /// How many entries of the log come before the step.
    pub entries: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Wrong {
    /// This queen is put down although that one attacks it, or stands in its level.
    Attacked { queen: Place, attacker: Place },
    /// The board is left, and this is the lowest of its safe cells that it has not tried.
    Skipped(Place),
    /// The board is entered again. Only the empty board has no last queen.
    Repeated { queen: Option<Place>, first_line: u32 },
    /// The log ends, and this is the lowest safe cell that the board has yet to try.
    Unfinished { next: Place, is_at_first_solution: bool },
}

/// A board that the search has entered and not yet left.
#[derive(Debug, Clone, Copy)]
struct Open {
    line: u32,
    safe: Cells,
    tried: Cells,
}

impl Open {
    fn untried(&self) -> Cells {
        self.safe & !self.tried
    }
}

/// How often a search has moved on to a higher cell of a level, and how often to a lower one.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Order {
    rises: u64,
    falls: u64,
}

impl Order {
    /// The cells that a search in this order has gone past, when it has tried these. Until it shows
    /// otherwise, a search is taken to go up.
    pub fn passed(self, tried: Cells) -> Cells {
        match (tried, self.rises, self.falls) {
            (0, ..) => 0,
            (_, _, 0) => Cells::MAX >> tried.leading_zeros(),
            (_, 0, _) => Cells::MAX << tried.trailing_zeros(),
            _ => 0,
        }
    }
}

pub(super) struct Judge<'a> {
    space: Space,
    log: &'a Log,
    /// The open boards, from the empty one on, and the queens of the last of them.
    open: Vec<Open>,
    queens: Vec<Place>,
    /// How many entries have been found right.
    entries: usize,
    pub solutions: u64,
    pub order: Order,
    /// Whether the search has tried just half of the first level, as one does that relies on the mirror.
    pub is_halved: bool,
}

impl<'a> Judge<'a> {
    pub fn new(space: Space, log: &'a Log) -> Self {
        Self {
            space,
            log,
            open: vec![Open { line: 0, safe: space.all(0), tried: 0 }],
            queens: Vec::new(),
            entries: 0,
            solutions: 0,
            order: Order::default(),
            is_halved: false,
        }
    }

    /// A log that breaks off before its end passes here if no wrong step is known by then.
    pub fn run(&mut self) -> Result<(), Finding> {
        for &entry in &self.log.entries {
            self.enter(entry)?;
            self.entries += 1;
        }
        match self.log.end {
            End::Whole => self.finish(),
            End::Leap { line, ref cells } => self.leap(line, cells),
            End::Crowded(Entry { line, depth, cell }) => {
                let level = usize::from(depth) - 1;
                let (queen, attacker) = (self.space.place(level, cell), self.queens[level]);
                self.leave_until(level)?;
                Err(self.finding(line, Wrong::Attacked { queen, attacker }))
            }
            End::Broken(_) | End::CountsFromOne(_) => Ok(()),
        }
    }

    fn enter(&mut self, Entry { line, depth, cell }: Entry) -> Result<(), Finding> {
        let depth = usize::from(depth);
        self.leave_until(depth)?;
        let Some(level) = depth.checked_sub(1) else {
            if self.entries > 0 {
                let first_line = self.open[0].line;
                return Err(self.finding(line, Wrong::Repeated { queen: None, first_line }));
            }
            self.open[0].line = line;
            self.solutions += u64::from(self.space.size == 0);
            return Ok(());
        };
        let queen = self.space.place(level, cell);
        // A board that comes again while it is open has not been left.
        if self.queens.get(level) != Some(&queen) {
            self.leave_until(level)?;
        }
        let (Open { safe, tried, .. }, bit) = (self.open[level], 1 << cell);
        if tried & bit != 0 {
            self.queens.truncate(level);
            return Err(self.repeated(line, queen));
        } else if safe & bit == 0 {
            return Err(self.attacked(line, queen).expect("a cell that is not safe is attacked"));
        }
        self.order.rises += u64::from(tried & (bit - 1) != 0);
        self.order.falls += u64::from(tried > bit);
        self.open[level].tried |= bit;
        self.queens.push(queen);
        self.open.push(Open { line, safe: self.space.safe(&self.queens, depth), tried: 0 });
        self.solutions += u64::from(depth == self.space.size);
        Ok(())
    }

    /// Leaves the open boards that have more than this many queens, the fullest first.
    fn leave_until(&mut self, depth: usize) -> Result<(), Finding> {
        while self.queens.len() > depth {
            if let Some(cell) = self.lowest_untried() {
                return Err(self.finding(self.open[self.queens.len()].line, Wrong::Skipped(cell)));
            }
            self.leave();
        }
        Ok(())
    }

    fn leave(&mut self) {
        self.open.pop();
        self.queens.pop();
    }

    fn lowest_untried(&self) -> Option<Place> {
        let level = self.queens.len();
        each(self.open[level].untried()).next().map(|cell| self.space.place(level, cell))
    }

    /// Judges a board that has several new queens. Whether the boards between were entered is not
    /// known, so it passes unless it is wrong in any case.
    fn leap(&mut self, line: u32, cells: &[u8]) -> Result<(), Finding> {
        let places = cells.iter().enumerate().map(|(level, &cell)| self.space.place(level, cell));
        let places: Vec<Place> = places.collect();
        let shared = places.iter().zip(&self.queens).take_while(|(new, old)| new == old).count();
        self.leave_until(shared)?;
        let is_in_searched_part = self.open[shared].tried & 1 << cells[shared] != 0;
        for &queen in &places[shared..] {
            if let Some(finding) = self.attacked(line, queen) {
                return if self.entries > 0 { Err(finding) } else { Ok(()) };
            }
            self.queens.push(queen);
        }
        match self.queens.pop().filter(|_| is_in_searched_part) {
            Some(queen) => Err(self.repeated(line, queen)),
            None => Ok(()),
        }
    }

    /// Judges the end of the log. The boards that are open have been left if the search has ended, but
    /// not if it was stopped. It has ended if only the empty board lacks a cell, or if it has gone past
    /// a safe cell.
    fn finish(&mut self) -> Result<(), Finding> {
        let last_line = self.log.entries.last().map_or(0, |entry| entry.line);
        let is_at_first_solution = self.solutions == 1 && self.queens.len() == self.space.size;
        self.is_halved = self.is_half(0);
        let next = loop {
            let level = self.queens.len();
            // Below the middle cell of a halved row, the mirror serves again.
            let is_middle = |queen: &Place| 2 * queen.x + 1 == self.space.size as i32;
            let is_mirrored = self.is_halved
                && !is_at_first_solution
                && (level == 0 || level == 1 && is_middle(&self.queens[0]) && self.is_half(1));
            match self.lowest_untried().filter(|_| !is_mirrored) {
                Some(next) => break next,
                None if level == 0 => return Ok(()),
                None => self.leave(),
            }
        };
        let (open, Order { rises, falls }) = (self.open[self.queens.len()], self.order);
        let has_passed_one = rises + falls >= MOVES_THAT_SHOW_ORDER
            && self.order.passed(open.tried) & open.untried() != 0;
        let has_ended = has_passed_one || self.queens.is_empty() && open.tried != 0;
        Err(if has_ended && !is_at_first_solution {
            self.finding(open.line, Wrong::Skipped(next))
        } else {
            self.finding(last_line, Wrong::Unfinished { next, is_at_first_solution })
        })
    }

    /// Whether the open board of this depth has tried just the safe cells on one side of a mirror,
    /// and those on the mirror itself.
    fn is_half(&self, depth: usize) -> bool {
        let (Open { safe, tried, .. }, last) = (self.open[depth], self.space.size as i32 - 1);
        let is_side = |is_on_side: &dyn Fn(Place) -> bool| {
            each(safe).all(|cell| is_on_side(self.space.place(0, cell)) == (tried >> cell & 1 == 1))
        };
        tried != safe
            && (is_side(&|at| 2 * at.x <= last)
                || is_side(&|at| 2 * at.x >= last)
                || self.space.is_cube && is_side(&|at| 2 * at.y <= last))
    }

    fn attacked(&self, line: u32, queen: Place) -> Option<Finding> {
        let attacker = *self.queens.iter().find(|other| other.line_to(queen).is_some())?;
        Some(self.finding(line, Wrong::Attacked { queen, attacker }))
    }

    fn repeated(&self, line: u32, queen: Place) -> Finding {
        let (board, mut path) = ([&self.queens[..], &[queen]].concat(), Vec::new());
        let first = self.log.entries.iter().find(|entry| {
            follow(self.space, &mut path, **entry);
            path == board
        });
        let first_line = first.map_or(0, |entry| entry.line);
        self.finding(line, Wrong::Repeated { queen: Some(queen), first_line })
    }

    fn finding(&self, line: u32, wrong: Wrong) -> Finding {
        Finding { wrong, line, queens: self.queens.clone(), entries: self.entries }
    }

    /// The finding that the search has ended, and has left the board that seemed unfinished.
    pub fn as_skipped(&self, next: Place) -> Finding {
        self.finding(self.open[self.queens.len()].line, Wrong::Skipped(next))
    }
}

/// Turns the queens of one board of a log into those of the next.
pub(super) fn follow(space: Space, queens: &mut Vec<Place>, entry: Entry) {
    let level = usize::from(entry.depth).checked_sub(1);
    queens.truncate(level.unwrap_or(0));
    queens.extend(level.map(|level| space.place(level, entry.cell)));
}

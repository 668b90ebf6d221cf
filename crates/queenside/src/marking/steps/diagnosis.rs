//! Looks for a bug that explains a log.
//!
//! Many bugs would explain one wrong step, so each is replayed on the log, up to that step and far
//! past it. A bug is named only if a solver with it would have entered each board that was entered,
//! and would have refused each cell that was refused.

use super::bugs::{Moment, Oversight, Refusal, Until};
use super::judge::{Finding, Order, follow};
use super::lines::{Cells, Direction, Place, each};
use crate::formats::{End, Entry, Log, Space};

/// A bug is replayed on this many boards after the first wrong step.
const BOARDS_PAST_FINDING: usize = 50_000;

/// What is wrong with a solver. It may both miss attacks and refuse safe cells.
#[derive(Debug, Clone)]
pub(super) struct Diagnosis {
    /// Whose attacks it misses, and along which lines.
    pub oversight: Option<(Oversight, Vec<Direction>)>,
    pub refusal: Option<Refusal>,
    /// The queens that the solver wrongly remembers at its first wrong step.
    pub taken_back: Vec<Place>,
    /// Whether it also explains why the log ends where it does.
    pub explains_end: bool,
    /// Whether another bug explains the log as well.
    pub has_rival: bool,
}

/// The simplest diagnosis that explains the log. One that explains the log's end too comes first.
pub(super) fn diagnose(
    space: Space,
    log: &Log,
    finding: &Finding,
    order: Order,
) -> Option<Diagnosis> {
    let entries = &log.entries[..log.entries.len().min(finding.entries + BOARDS_PAST_FINDING)];
    let end = Some(&log.end).filter(|_| entries.len() == log.entries.len());
    // No bug here makes a board leap.
    if matches!(end, Some(End::Leap { .. })) {
        return None;
    }
    let (missed_lines, columns) = survey(space, entries, finding.entries);
    let fit = |oversight: Option<Oversight>, refusal: Option<&Refusal>| {
        let diagnosis = Diagnosis {
            oversight: oversight.map(|oversight| (oversight, missed_lines.clone())),
            refusal: refusal.cloned(),
            taken_back: Vec::new(),
            explains_end: matches!(end, Some(End::Whole)),
            has_rival: false,
        };
        let (queens, open, taken_back) = Default::default();
        Replay { space, diagnosis, queens, open, taken_back }.run(entries, finding, order)
    };
    let (refusals, mut fits) = (Refusal::all(space, columns), Vec::new());
    if missed_lines.is_empty() {
        fits.extend(refusals.iter().filter_map(|refusal| fit(None, Some(refusal))));
    } else {
        fits.extend(Oversight::ALL.iter().filter_map(|&oversight| fit(Some(oversight), None)));
        if fits.is_empty() {
            let narrow = refusals.iter().filter(|refusal| refusal.is_narrow());
            fits.extend(narrow.filter_map(|refusal| fit(Some(Oversight::All), Some(refusal))));
        }
    }
    if fits.iter().any(|fit| fit.explains_end) {
        fits.retain(|fit| fit.explains_end);
    }
    let (best, others) = fits.split_first()?;
    let is_rival = |other: &Diagnosis| match (&best.refusal, &other.refusal) {
        (Some(refusal), Some(other)) => !refusal.is_like(other),
        _ => true,
    };
    Some(Diagnosis { has_rival: others.iter().any(is_rival), ..best.clone() })
}

/// The lines along which queens of a log attack each other, and the span of its queens' columns. The
/// first entries are known to be `right`.
fn survey(space: Space, entries: &[Entry], right: usize) -> (Vec<Direction>, [i32; 2]) {
    let (mut queens, mut shared, mut span) = (Vec::new(), Vec::new(), [i32::MAX, 0]);
    for (index, &entry) in entries.iter().enumerate() {
        follow(space, &mut queens, entry);
        let Some((queen, above)) = queens.split_last() else { continue };
        span = [span[0].min(queen.x), span[1].max(queen.x)];
        if index >= right {
            shared.extend(above.iter().filter_map(|other| other.line_to(*queen)));
        }
    }
    (space.directions().iter().copied().filter(|line| shared.contains(line)).collect(), span)
}

/// A board that the replayed solver has entered and not yet left.
struct Open {
    tried: Cells,
    /// The cells of the next level that its test of attacks lets pass.
    free: Cells,
    /// How many queens had been taken back when it was entered.
    taken_back: usize,
}

/// Follows a log as a solver would that has one diagnosis. Each step gives `None` if it would not.
struct Replay {
    space: Space,
    diagnosis: Diagnosis,
    queens: Vec<Place>,
    open: Vec<Open>,
    /// The queens that are off the board, and that the solver still remembers.
    taken_back: Vec<Place>,
}

impl Replay {
    fn run(mut self, entries: &[Entry], finding: &Finding, order: Order) -> Option<Diagnosis> {
        self.open_board();
        for (index, entry) in
            entries.iter().enumerate().skip(usize::from(entries.first()?.depth == 0))
        {
            // No bug here enters a board twice, so such a log is followed only that far.
            let level = usize::from(entry.depth).checked_sub(1);
            let Some(level) = level.filter(|&at| self.open[at].tried >> entry.cell & 1 == 0) else {
                if index <= finding.entries {
                    return None;
                }
                self.diagnosis.explains_end = false;
                break;
            };
            while self.queens.len() > level {
                self.remember(index, finding);
                self.refuses_all(Cells::MAX).then(|| self.leave())?;
            }
            self.enter(entry.cell)?;
        }
        loop {
            self.remember(entries.len(), finding);
            self.diagnosis.explains_end &= self.refuses_all(Cells::MAX);
            // A log may have been cut short, and then only the cells that it has passed are refused.
            let is_found_here = self.is_at(entries.len(), finding) && finding.is_skipped();
            let passed = order.passed(self.open[self.queens.len()].tried);
            self.refuses_all(if is_found_here { Cells::MAX } else { passed }).then_some(())?;
            if self.queens.is_empty() {
                return Some(self.diagnosis);
            }
            self.leave();
        }
    }

    fn is_at(&self, index: usize, finding: &Finding) -> bool {
        index == finding.entries && self.queens == finding.queens
    }

    fn remember(&mut self, index: usize, finding: &Finding) {
        if self.is_at(index, finding) {
            self.diagnosis.taken_back.clone_from(&self.taken_back);
        }
    }

    fn open_board(&mut self) {
        let (space, level) = (self.space, self.queens.len());
        let is_attacked = || {
            let last = self.queens.last();
            self.queens.iter().any(|queen| last.is_some_and(|&last| queen.line_to(last).is_some()))
        };
        let free = match &self.diagnosis.oversight {
            None => space.safe(&self.queens, level),
            Some((Oversight::UntilEntered, _)) if is_attacked() => 0,
            Some((oversight, lines)) => space.free(&self.queens, level, |queen, line| {
                !(lines.contains(&line) && oversight.misses(space, queen, line, level as i32))
            }),
        };
        self.open.push(Open { tried: 0, free, taken_back: self.taken_back.len() });
    }

    fn enter(&mut self, cell: u8) -> Option<()> {
        let level = self.queens.len();
        (self.open[level].free >> cell & 1 == 1 && !self.refuses(cell)).then_some(())?;
        self.open[level].tried |= 1 << cell;
        if let Some(Refusal::NoUndo { until: Until::Overwritten, .. }) = self.diagnosis.refusal {
            self.taken_back.retain(|queen| queen.level != level as i32);
        }
        self.queens.push(self.space.place(level, cell));
        self.open_board();
        Some(())
    }

    fn leave(&mut self) {
        let (Some(open), Some(queen)) = (self.open.pop(), self.queens.pop()) else { return };
        if let Some(Refusal::NoUndo { until, .. }) = self.diagnosis.refusal {
            if until == Until::CallEnds {
                self.taken_back.truncate(open.taken_back);
            }
            self.taken_back.push(queen);
        }
    }

    /// Whether the solver refuses each of these cells of the next level that it has not tried.
    fn refuses_all(&self, cells: Cells) -> bool {
        let open = &self.open[self.queens.len()];
        each(cells & open.free & !open.tried).all(|cell| self.refuses(cell))
    }

    fn refuses(&self, cell: u8) -> bool {
        let Self { space, queens, taken_back, .. } = self;
        let Open { tried, free, .. } = self.open[queens.len()];
        let moment = Moment { space: *space, queens, taken_back, tried, free };
        self.diagnosis.refusal.as_ref().is_some_and(|refusal| refusal.refuses(&moment, cell))
    }
}

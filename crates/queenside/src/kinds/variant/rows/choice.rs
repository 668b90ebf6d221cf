//! Chooses the rows that get a queen, and hands each choice to the search that suits it.
//!
//! A row is *plain* if all its cells are open. The count of some plain rows depends only on their
//! distances, which are their *pattern*. Each pattern is searched once, and weighted by the number of
//! places at which it lies on plain rows. The choices with any other row are searched one by one.

use queenside_search::{Cancelled, Control, Part, Task};
use queenside_split::Kernel;
use queenside_split::rows::Rows;

use super::grid::{Grid, cells, window};
use super::wide::{MAX_WORK, Wide, WideGrid};

/// Rows with fewer open cells than this on average give a choice so little work that making the
/// choices would take most of the time.
const MIN_CELLS: u64 = 5;

/// So few choices cost nothing, however little work each has.
const FEW_CHOICES: f64 = 5000.0;

/// A grid, with what all the choices of its rows share.
pub(super) struct Chooser {
    wide: WideGrid,
    kernel: Kernel,
    /// The rows that have an open cell, with the plain ones last.
    live: Vec<usize>,
    /// A bit for each plain row.
    plain: Vec<u64>,
    /// The numbers of all rows, from which a pattern chooses.
    numbers: Vec<usize>,
    /// The work of a typical choice.
    work_each: f64,
}

/// A part of a count.
pub(super) enum Job<'a> {
    Choosing(Choice<'a>),
    Narrow(Rows),
    Wide(Wide<'a>),
}

/// Some chosen rows, and those among which the choice goes on.
pub(super) struct Choice<'a> {
    chooser: &'a Chooser,
    chosen: Vec<usize>,
    rest: &'a [usize],
    /// Whether the rows stand for their pattern. The first is then row 0.
    is_pattern: bool,
}

/// The working memory of one thread.
#[derive(Default)]
pub(super) struct Tools {
    narrow: <Rows as Task>::Tools,
    wide: <Wide<'static> as Task>::Tools,
}

impl Chooser {
    pub fn new(grid: Grid, kernel: Kernel) -> Self {
        let is_plain = |row: usize| cells(grid.row(row)) == grid.width as u64;
        let (mut live, mut plain) = (grid.live_rows(), vec![0; grid.height.div_ceil(64)]);
        for &row in &live {
            plain[row / 64] |= u64::from(is_plain(row)) << (row % 64);
        }
        let queens = grid.queens.min(live.len());
        let typical: Vec<usize> =
            (0..queens).map(|index| live[index * live.len() / queens]).collect();
        live.sort_by_cached_key(|&row| usize::from(is_plain(row)));
        let numbers = (0..grid.height).collect();
        let mut chooser =
            Self { wide: WideGrid::new(grid), kernel, live, plain, numbers, work_each: 0.0 };
        let work: f64 = chooser.fill(&typical, false, 1).iter().map(|part| part.task.work()).sum();
        chooser.work_each = work;
        chooser
    }

    fn grid(&self) -> &Grid {
        &self.wide.grid
    }

    /// The jobs that put a queen in each of these rows, or in plain rows with these numbers.
    fn fill(&self, rows: &[usize], is_pattern: bool, weight: u128) -> Vec<Part<Job<'_>>> {
        if self.grid().is_narrow() {
            return vec![Part {
                task: Job::Narrow(self.grid().narrow(rows, is_pattern, self.kernel)),
                weight,
            }];
        }
        let is_plain = |&row: &usize| self.plain[row / 64] >> (row % 64) & 1 == 1;
        let wide = Wide::new(&self.wide, rows, rows.len(), is_pattern);
        if (is_pattern || rows.iter().all(is_plain)) && wide.places_queens() {
            let [left, centre] = wide.left_half_and_centre().map(Job::Wide);
            return vec![Part { task: left, weight: 2 * weight }, Part { task: centre, weight }];
        }
        vec![Part { task: Job::Wide(wide), weight }]
    }

    /// The number of places at which a pattern lies on plain rows.
    fn places(&self, pattern: &[usize]) -> u128 {
        let fitting = |word: usize| {
            let plain_at = |&row: &usize| window(&self.plain, (64 * word + row) as isize);
            pattern.iter().map(plain_at).fold(u64::MAX, |all, plain| all & plain).count_ones()
        };
        (0..self.plain.len()).map(fitting).sum::<u32>().into()
    }
}

impl<'a> Job<'a> {
    /// The jobs that count a grid, which has this weight in a sum.
    pub fn of(chooser: &'a Chooser, weight: u128) -> Vec<Part<Self>> {
        let (grid, live) = (chooser.grid(), &chooser.live[..]);
        let Some(later_queens) = grid.queens.checked_sub(1) else {
            return chooser.fill(&[], false, weight);
        };
        let open: u64 = live.iter().map(|&row| cells(grid.row(row))).sum();
        if open < MIN_CELLS * live.len() as u64 && binomial(live.len(), grid.queens) > FEW_CHOICES {
            return vec![Part {
                task: Job::Wide(Wide::new(&chooser.wide, live, grid.queens, false)),
                weight,
            }];
        }
        let plain = cells(&chooser.plain) as usize;
        let has_patterns = binomial(grid.height - 1, later_queens) < binomial(plain, grid.queens);
        let choice = |first: usize, rest, is_pattern| Part {
            task: Job::Choosing(Choice { chooser, chosen: vec![first], rest, is_pattern }),
            weight,
        };
        let firsts = (live.len() - if has_patterns { plain } else { 0 })
            .min(live.len().saturating_sub(later_queens));
        let one_by_one = (0..firsts).map(|first| choice(live[first], &live[first + 1..], false));
        has_patterns
            .then(|| choice(0, &chooser.numbers[1..], true))
            .into_iter()
            .chain(one_by_one)
            .collect()
    }
}

impl<'a> Choice<'a> {
    fn missing(&self) -> usize {
        self.chooser.grid().queens - self.chosen.len()
    }

    fn split(&self) -> Vec<Part<Job<'a>>> {
        let Self { chooser, chosen, rest, is_pattern } = self;
        if let Some(later) = self.missing().checked_sub(1) {
            let longer = |next: usize| {
                let chosen = [chosen, &rest[next..=next]].concat();
                Part::once(Job::Choosing(Choice { chosen, rest: &rest[next + 1..], ..*self }))
            };
            return (0..rest.len() - later).map(longer).collect();
        }
        if !is_pattern {
            return chooser.fill(chosen, false, 1);
        }
        // A pattern and the same upside down have equal counts, so the smaller stands for both.
        let reversed: Vec<usize> =
            chosen.iter().rev().map(|row| chosen[chosen.len() - 1] - row).collect();
        let weight = match chosen.cmp(&reversed) {
            std::cmp::Ordering::Less => chooser.places(chosen) + chooser.places(&reversed),
            std::cmp::Ordering::Equal => chooser.places(chosen),
            std::cmp::Ordering::Greater => 0,
        };
        if weight == 0 { Vec::new() } else { chooser.fill(chosen, true, weight) }
    }
}

impl Task for Job<'_> {
    type Tools = Tools;

    fn work(&self) -> f64 {
        match self {
            Job::Choosing(choice) => {
                let searched = if choice.is_pattern { 0.5 } else { 1.0 };
                searched * binomial(choice.rest.len(), choice.missing()) * choice.chooser.work_each
            }
            Job::Narrow(rows) => rows.work(),
            Job::Wide(wide) => wide.work(),
        }
    }

    fn split(&self) -> Vec<Part<Self>> {
        match self {
            Job::Choosing(choice) => choice.split(),
            Job::Narrow(rows) => {
                rows.split().into_iter().map(|part| part.map(Job::Narrow)).collect()
            }
            Job::Wide(wide) => wide.split().into_iter().map(|part| part.map(Job::Wide)).collect(),
        }
    }

    fn count(&self, tools: &mut Tools, control: &Control) -> Result<u128, Cancelled> {
        match self {
            Job::Choosing(choice) => {
                if choice.missing() > 0 {
                    control.check()?;
                }
                let count = |part: Part<Self>| Ok(part.weight * part.task.count(tools, control)?);
                choice.split().into_iter().map(count).sum()
            }
            Job::Narrow(rows) => rows.count(&mut tools.narrow, control),
            Job::Wide(wide) => wide.count(&mut tools.wide, control),
        }
    }
}

/// The number of ways to choose some of so many things, up to [`MAX_WORK`].
pub(super) fn binomial(things: usize, chosen: usize) -> f64 {
    let Some(others) = things.checked_sub(chosen) else { return 0.0 };
    let factor = |step: usize| (things - step) as f64 / (step + 1) as f64;
    (0..chosen.min(others)).map(factor).product::<f64>().min(MAX_WORK)
}

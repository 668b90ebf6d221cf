//! The stacks of partial boards, and the vector step that extends them.
//!
//! The search of a board is cut into *pieces*, each a [`Rows`], and this file searches one of them. The
//! rows of the piece that have no queen yet are its *levels*, from the top down. The stack of a level
//! holds boards that have a queen on each earlier level, and a free cell on this one. It has an array
//! for each field of a board, so that one load fetches that field of a whole vector of boards.
//!
//! ```text
//!               board 0  1  2  3  …
//!     UNUSED          the columns without a queen
//!     RISING          the cells of this row that are attacked from the upper left
//!     FALLING         the cells of this row that are attacked from the upper right
//!     FREE            the cells of this row that are still to be tried
//!     PATH, …         the columns of the queens so far, which a count does not keep
//! ```
//!
//! A diagonal is *rising* if the number of its column rises from each row to the next. A cell is *open*
//! if the piece allows a queen there, and *free* if no queen of the partial board attacks it either.

use queenside_board::{MAX_SEARCH_SIZE, bits};
use queenside_search::{Cancelled, Control};

use super::board::{Columns, Geometry, Rows};
use super::path::{PATH_WORDS, PathLayout, Slot};
use crate::kernel::words::{MAX_WORDS, OnWords, Words};

const UNUSED: usize = 0;
const RISING: usize = 1;
const FALLING: usize = 2;
const FREE: usize = 3;
const PATH: usize = 4;

/// A stack is extended only when it has this many boards, so that the vectors are full. The exception
/// is a stack that can get no more, because all earlier ones are empty.
const ENOUGH: usize = 128;

/// The most boards that one step takes. The busy stacks then stay in the CPU's nearest cache.
const BATCH: usize = 256;

/// The number of boards for which a stack has room. A step adds up to [`BATCH`] boards to a stack that has
/// fewer than [`ENOUGH`], and writes a whole vector even if it keeps only a part of it.
const ROOM: usize = ENOUGH + BATCH + MAX_WORDS;

/// The number of steps between two checks for a cancellation.
const STEPS_PER_CHECK: u32 = 1 << 10;

/// A piece has *spare* columns if it has more open columns than empty rows. With more than this many, a
/// later row so seldom runs out of free cells that a step does better to look at the next row alone.
const MAX_SPARE_COLUMNS: u32 = 2;

/// The working memory of one thread's searches.
#[derive(Debug, Default)]
pub struct Frontier {
    stacks: Vec<Stack>,
    /// The [paths](super::path) of the solutions that are being listed, with the first word in the
    /// highest bits.
    paths: Vec<u128>,
}

#[derive(Debug, Clone)]
struct Stack {
    fields: [[u32; ROOM]; PATH + PATH_WORDS],
    length: usize,
}

impl Frontier {
    /// The number of solutions of a piece.
    pub(super) fn count(&mut self, rows: &Rows, control: &Control) -> Result<u64, Cancelled> {
        self.search(rows, None, control)
    }

    /// The solutions of a piece, in lexicographic order. The piece must have no more empty rows than a
    /// path can hold.
    pub(super) fn list(
        &mut self,
        rows: &Rows,
        control: &Control,
    ) -> Result<Vec<Columns>, Cancelled> {
        if rows.empty == 0 {
            return Ok(vec![rows.columns]);
        }
        let layout = PathLayout::new(rows.width);
        self.paths.clear();
        self.search(rows, Some(layout), control)?;
        Ok(layout.sorted_solutions(&mut self.paths, rows))
    }

    /// Counts the solutions of a piece. With a `layout`, it also adds their paths to `self.paths`.
    fn search(
        &mut self,
        rows: &Rows,
        layout: Option<PathLayout>,
        control: &Control,
    ) -> Result<u64, Cancelled> {
        if rows.empty == 0 || rows.is_dead() {
            return Ok(u64::from(rows.empty == 0));
        }
        let columns = rows.open_columns();
        let spare = columns.count_ones() - rows.empty.count_ones();
        let looks_ahead = spare <= MAX_SPARE_COLUMNS || rows.geometry != Geometry::Flat;
        let levels = &Level::all_of(rows, looks_ahead)[..rows.empty.count_ones() as usize];
        self.start_stacks(levels, columns);
        let stacks = &mut self.stacks[..levels.len()];
        let plan = Plan {
            geometry: rows.geometry,
            width: rows.width as u32,
            levels,
            needed: if spare == 0 && rows.geometry != Geometry::HalfTurn { columns } else { 0 },
            layout,
        };
        rows.kernel.run_on_words(Search { plan, stacks, paths: &mut self.paths, control })
    }

    /// Leaves the first level's stack with the board that has no queen, and the other levels' empty.
    fn start_stacks(&mut self, levels: &[Level], open_columns: u32) {
        if self.stacks.len() < levels.len() {
            self.stacks
                .resize(levels.len(), Stack { fields: [[0; ROOM]; PATH + PATH_WORDS], length: 0 });
        }
        self.stacks[..levels.len()].iter_mut().for_each(|stack| stack.length = 0);
        let first = &mut self.stacks[0];
        for (field, word) in
            [(UNUSED, open_columns), (RISING, 0), (FALLING, 0), (FREE, levels[0].open)]
        {
            first.fields[field][0] = word;
        }
        first.length = 1;
    }
}

#[derive(Debug, Clone, Copy, Default)]
struct Level {
    row: u32,
    open: u32,
    /// How many of the later levels a step looks at. It drops a board that has no free cell on one of them.
    horizon: usize,
    /// Where this level's part of [`Plan::reaches`] begins, which is the sum of the earlier horizons.
    first_reach: usize,
}

impl Level {
    /// A level for each empty row, at the start of the array.
    fn all_of(rows: &Rows, looks_ahead: bool) -> [Self; MAX_SEARCH_SIZE] {
        let (mut levels, mut first_reach) = ([Self::default(); MAX_SEARCH_SIZE], 0);
        for (level, row) in levels.iter_mut().zip(bits(rows.empty)) {
            let later = (rows.empty >> row).count_ones() as usize - 1;
            let horizon = if looks_ahead { later } else { later.min(1) };
            *level = Self { row: row as u32, open: rows.open[row], horizon, first_reach };
            first_reach += horizon;
        }
        levels
    }
}

/// What stays the same throughout the search of one piece.
#[derive(Clone, Copy)]
struct Plan<'a> {
    geometry: Geometry,
    width: u32,
    levels: &'a [Level],
    /// The columns that must all get a queen. There are none if some column is spare, or if the image of
    /// a queen under a half turn could fill it.
    needed: u32,
    /// How the paths are packed, or `None` in a count, which keeps none.
    layout: Option<PathLayout>,
}

struct Search<'a> {
    plan: Plan<'a>,
    stacks: &'a mut [Stack],
    paths: &'a mut Vec<u128>,
    control: &'a Control,
}

impl OnWords for Search<'_> {
    type Output = Result<u64, Cancelled>;

    fn run(self, simd: impl Words) -> Self::Output {
        simd.enable(
            #[inline(always)]
            || self.drain_stacks(simd),
        )
    }
}

impl Search<'_> {
    /// Extends boards until all stacks are empty, and returns the number of solutions. It always takes the
    /// deepest stack that has [`ENOUGH`] boards, so that none overflows.
    #[inline(always)]
    fn drain_stacks<S: Words>(self, simd: S) -> Result<u64, Cancelled> {
        let Self { plan, stacks, paths, control } = self;
        // The stacks before `first` are empty for good.
        let (mut first, mut level, mut count, mut steps) = (0, 0, 0, 0u32);
        let reaches = plan.reaches(simd);
        while first < stacks.len() {
            if stacks[level].length < if level == first { 1 } else { ENOUGH } {
                (first, level) =
                    if level == first { (first + 1, level + 1) } else { (first, level - 1) };
            } else if let [stack, next, ..] = &mut stacks[level..] {
                if plan.geometry == Geometry::Torus {
                    plan.step::<true, _>(simd, level, &reaches, stack, next);
                } else {
                    plan.step::<false, _>(simd, level, &reaches, stack, next);
                }
                (level, steps) = (level + 1, steps.wrapping_add(1));
                if steps % STEPS_PER_CHECK == 0 {
                    control.check()?;
                }
            } else {
                // On the last level, each free cell completes a solution.
                let last = &mut stacks[level];
                let free = &last.fields[FREE][..last.length];
                count += u64::from(free.iter().map(|cells| cells.count_ones()).sum::<u32>());
                if let Some(layout) = plan.layout {
                    last.add_paths(layout, level, paths);
                }
                last.length = 0;
            }
        }
        Ok(count)
    }
}

impl Stack {
    /// Adds the path of each solution that the stack of the last level holds.
    fn add_paths(&self, layout: PathLayout, level: usize, paths: &mut Vec<u128>) {
        let (Slot { word, shift }, words) = (layout.slot(level), layout.words(level));
        // A path on a stack lacks the last column. Adding this once for each column to its left puts it in.
        let unit = 1u128 << (32 * (PATH_WORDS - word) as u32 + shift);
        for (board, &free) in self.fields[FREE][..self.length].iter().enumerate() {
            let stored =
                |word: usize| if word < words { self.fields[PATH + word][board] } else { 0 };
            let path =
                (0..PATH_WORDS).fold(0, |path, word| (path | u128::from(stored(word))) << 32);
            for column in bits(free) {
                paths.push(path + unit * column as u128);
            }
        }
    }

    /// One field of a vector of boards, from this board on.
    #[inline(always)]
    fn vector(&mut self, field: usize, board: usize) -> &mut [u32; MAX_WORDS] {
        // No board is ever past this bound. The `min` proves that to the compiler, which then leaves out
        // its checks of the indices.
        let board = board.min(ROOM - MAX_WORDS);
        self.fields[field][board..].first_chunk_mut().expect("the board is within the bound")
    }
}

impl Plan<'_> {
    /// The later rows that each level's step looks at, level after level.
    #[inline(always)]
    fn reaches<S: Words>(&self, simd: S) -> Vec<Reach<S>> {
        let mut reaches = Vec::with_capacity(self.levels.iter().map(|from| from.horizon).sum());
        for (level, from) in self.levels.iter().enumerate() {
            for to in &self.levels[level + 1..][..from.horizon] {
                reaches.push(Reach {
                    distance: simd.repeat(to.row - from.row),
                    back: simd.repeat(self.width - (to.row - from.row)),
                    open: simd.repeat(to.open),
                });
            }
        }
        reaches
    }

    /// Gives each of the top boards of `stack` a queen on its lowest free cell. The boards that have
    /// another free cell stay. Each board with its new queen is a *child*, and goes on `next` if it may
    /// still lead to a solution. `WRAPS` says whether the board is a torus.
    #[inline(always)]
    fn step<const WRAPS: bool, S: Words>(
        &self,
        simd: S,
        level: usize,
        reaches: &[Reach<S>],
        stack: &mut Stack,
        next: &mut Stack,
    ) {
        let Level { row, horizon, first_reach, .. } = self.levels[level];
        let (below, later) = (&reaches[first_reach], &reaches[first_reach..][1..horizon]);
        let (slot, path_words) = match self.layout {
            Some(layout) => (Some(layout.slot(level)), layout.words(level)),
            None => (None, 0),
        };
        let whole_row = simd.repeat(u32::MAX >> (u32::BITS - self.width));
        let end = stack.length;
        // The step takes whole vectors only, unless these are the last boards that the stack will get.
        let taken = if end < ENOUGH { end } else { BATCH.min(end - end % MAX_WORDS) };
        let (mut board, mut kept, mut added) = (end - taken, end - taken, next.length);
        while board < end {
            // This has a bit for each lane of the vector that holds a board.
            let present = (1 << S::WORDS.min(end - board)) - 1;
            let unused = simd.read(stack.vector(UNUSED, board));
            let rising = simd.read(stack.vector(RISING, board));
            let falling = simd.read(stack.vector(FALLING, board));
            let free = simd.read(stack.vector(FREE, board));
            let queen = simd.and(free, simd.minus(simd.repeat(0), free));
            let untried = simd.without(free, queen);

            let mut lines = Lines::<S> {
                unused: simd.without(unused, queen),
                rising: simd.or(rising, queen),
                falling: simd.or(falling, queen),
            };
            // A half turn gives the queen an image in the upper half, whose lines are taken too.
            if !WRAPS && self.geometry == Geometry::HalfTurn {
                let image =
                    simd.shift_down(simd.repeat(1 << (self.width - 1)), simd.position(queen));
                let distance = simd.repeat(2 * row + 1 - self.width);
                lines.unused = simd.without(lines.unused, image);
                lines.rising = simd.or(lines.rising, simd.shift_up(image, distance));
                lines.falling = simd.or(lines.falling, simd.shift_down(image, distance));
            }
            let mut child = lines.moved::<WRAPS>(simd, below);
            let child_free = child.free(simd, below.open);
            if WRAPS {
                child.rising = simd.and(child.rising, whole_row);
                child.falling = simd.and(child.falling, whole_row);
            }
            // `least` becomes 0 if some row ahead has no free cell, and `reached` gathers the columns that
            // have one. A needed column that is neither used nor reached is stranded.
            let (mut least, mut reached) = (child_free, child_free);
            for ahead in later {
                let free = lines.moved::<WRAPS>(simd, ahead).free(simd, ahead.open);
                (least, reached) = (simd.min(least, free), simd.or(reached, free));
            }
            let stranded = simd.without(simd.and(lines.unused, simd.repeat(self.needed)), reached);

            // The boards that stay are packed over those that were read, and the children onto `next`.
            let staying = simd.nonzero(untried) & present;
            let going = simd.nonzero(least) & !simd.nonzero(stranded) & present;
            let (stay, go) = (simd.packing(staying), simd.packing(going));
            simd.pack(unused, stay, stack.vector(UNUSED, kept));
            simd.pack(rising, stay, stack.vector(RISING, kept));
            simd.pack(falling, stay, stack.vector(FALLING, kept));
            simd.pack(untried, stay, stack.vector(FREE, kept));
            simd.pack(child.unused, go, next.vector(UNUSED, added));
            simd.pack(child.rising, go, next.vector(RISING, added));
            simd.pack(child.falling, go, next.vector(FALLING, added));
            simd.pack(child_free, go, next.vector(FREE, added));
            if let Some(slot) = slot {
                let column = simd.shift_up(simd.position(queen), simd.repeat(slot.shift));
                for word in 0..PATH_WORDS {
                    let mut path = simd.repeat(0);
                    if word < path_words {
                        path = simd.read(stack.vector(PATH + word, board));
                        simd.pack(path, stay, stack.vector(PATH + word, kept));
                    }
                    if word == slot.word {
                        simd.pack(simd.or(path, column), go, next.vector(PATH + word, added));
                        break;
                    }
                    simd.pack(path, go, next.vector(PATH + word, added));
                }
            }
            board += S::WORDS;
            kept += staying.count_ones() as usize;
            added += going.count_ones() as usize;
        }
        (stack.length, next.length) = (kept, added);
    }
}

/// A later row as a step sees it. Each number is repeated in a vector, so that the step's inner loop
/// only has to load it.
struct Reach<S: Words> {
    /// How many rows further down it is.
    distance: S::Vector,
    /// The width less that distance, for the diagonals that wrap around.
    back: S::Vector,
    open: S::Vector,
}

/// The lines that the queens of a vector of boards hold, as they cross one row.
struct Lines<S: Words> {
    unused: S::Vector,
    rising: S::Vector,
    falling: S::Vector,
}

impl<S: Words> Lines<S> {
    /// The same lines as they cross a later row. They may then have bits beyond the width.
    #[inline(always)]
    fn moved<const WRAPS: bool>(&self, simd: S, to: &Reach<S>) -> Self {
        let Reach { distance, back, .. } = *to;
        let mut rising = simd.shift_up(self.rising, distance);
        let mut falling = simd.shift_down(self.falling, distance);
        if WRAPS {
            rising = simd.or(rising, simd.shift_down(self.rising, back));
            falling = simd.or(falling, simd.shift_up(self.falling, back));
        }
        Self { unused: self.unused, rising, falling }
    }

    /// The open cells of the row that lie on none of the lines.
    #[inline(always)]
    fn free(&self, simd: S, open: S::Vector) -> S::Vector {
        simd.without(simd.and(self.unused, open), simd.or(self.rising, self.falling))
    }
}

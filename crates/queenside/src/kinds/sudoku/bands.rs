//! A search for the usual Sudoku of side 9. It solves most puzzles in less time than it would take just
//! to build their exact cover.
//!
//! A *band* is three rows, or three boxes side by side. The cells of a band in which a digit may still
//! stand are 27 bits of one word, and a *triad* is the three cells that a row and a box share:
//!
//! ```text
//!         box 0      box 1      box 2
//! row 0   0  1  2 |  3  4  5 |  6  7  8
//! row 1   9 10 11 | 12 13 14 | 15 16 17
//! row 2  18 19 20 | 21 22 23 | 24 25 26
//! ```
//!
//! A digit takes one triad in each row and each box of a band. There are only six ways to choose such
//! triads, which are its *patterns*. A few small tables therefore do all the reasoning about one digit in
//! one band at once. This idea is from the solvers of zhouyundong_2012 and of Jason Linhart, known as
//! ZSolver and JCZSolve.

use queenside_board::bits;

/// All cells of a band.
const BAND: u32 = (1 << 27) - 1;

/// The cells of the first row of a band.
const ROW: u32 = (1 << 9) - 1;

/// Multiplying some columns of a row by this gives their cells in all three rows.
const EACH_ROW: u32 = 1 | 1 << 9 | 1 << 18;

/// The search gives up after this many guesses, which is a few milliseconds. A puzzle with one
/// solution needs far fewer, but one with many solutions or none can need billions.
const MAX_GUESSES: u32 = 30_000;

/// For each set of cells of one row, a bit for each box that has any of them.
static BOXES_OF_ROW: [u8; 512] = {
    let mut table = [0; 512];
    let mut row = 0;
    while row < 512 {
        table[row] = (row & 0o7 != 0) as u8
            | ((row & 0o70 != 0) as u8) << 1
            | ((row & 0o700 != 0) as u8) << 2;
        row += 1;
    }
    table
};

/// What follows for a digit from the set of triads in which it may stand.
#[derive(Clone, Copy)]
struct Patterns {
    /// The cells of the triads that some pattern uses. There are none if no pattern is left.
    possible: u32,
    /// The cells of the triads that every pattern uses.
    certain: u32,
}

/// The [`Patterns`] for each set of triads, in which bit `3 * row + box` stands for a triad.
static PATTERNS: [Patterns; 512] = {
    // A pattern is written as the boxes that it takes in rows 0, 1 and 2.
    const ALL: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let mut table = [Patterns { possible: 0, certain: BAND }; 512];
    let mut index = 0;
    while index < 512 * 6 {
        let (triads, [top, middle, bottom]) = (index / 6, ALL[index % 6]);
        let used = [top, 3 + middle, 6 + bottom];
        if triads >> used[0] & triads >> used[1] & triads >> used[2] & 1 == 1 {
            let cells = 7 << (3 * used[0]) | 7 << (3 * used[1]) | 7 << (3 * used[2]);
            table[triads].possible |= cells;
            table[triads].certain &= cells;
        }
        index += 1;
    }
    table
};

/// For each set of columns in which a digit may stand, the cells of the *lone* columns. A column is lone
/// if it is the only one of the set in its box, so the digit must stand in it within this band.
static LONE_COLUMNS: [u32; 512] = {
    let mut table = [0; 512];
    let mut index = 0;
    while index < 512 * 3 {
        let in_box = (index / 3) as u32 & 7 << (3 * (index % 3));
        if in_box.is_power_of_two() {
            table[index / 3] |= in_box * EACH_ROW;
        }
        index += 1;
    }
    table
};

/// What a search has found.
pub(super) struct Found {
    /// The digits of the first solution, in reading order.
    pub first: Option<[u8; 81]>,
    pub solutions: u64,
}

/// Looks for up to `wanted` solutions. Returns `None` if that takes too many guesses, so that a search
/// which can restart, be cancelled and use threads takes over.
///
/// `clues` has the digits in reading order, with 0 for an empty cell. The caller must have made sure that
/// no row, column or box has a clue twice.
pub(super) fn search(clues: &[u8; 81], wanted: u64) -> Option<Found> {
    let found = Found { first: None, solutions: 0 };
    let mut search = Search { found, wanted, guesses: 0 };
    search.complete(&mut Grid::new(clues));
    (search.guesses <= MAX_GUESSES).then_some(search.found)
}

struct Search {
    found: Found,
    wanted: u64,
    guesses: u32,
}

impl Search {
    /// Finds the solutions of `grid`. Each guess is tried in a copy, and then ruled out in the grid itself.
    fn complete(&mut self, grid: &mut Grid) {
        while let Some(pairs) = grid.deduce() {
            let Some(Guess { band, digit, cell }) = grid.guess(pairs) else {
                self.found.first.get_or_insert_with(|| grid.digits());
                self.found.solutions += 1;
                return;
            };
            self.guesses += 1;
            let mut trial = *grid;
            trial.place(band, digit, cell);
            self.complete(&mut trial);
            if self.found.solutions >= self.wanted || self.guesses > MAX_GUESSES {
                return;
            }
            grid.places[band][digit] &= !cell;
        }
    }
}

struct Guess {
    band: usize,
    /// The digits are numbered from 0 here, and in a [`Grid`].
    digit: usize,
    /// The cell, as a mask with one bit.
    cell: u32,
}

#[derive(Clone, Copy)]
struct Grid {
    /// For each band and each digit from 0, the cells in which it stands or may stand.
    places: [[u32; 9]; 3],
    /// The places as [`narrow_band`](Self::narrow_band) last left them. It skips a digit whose places
    /// have not changed since.
    narrowed: [[u32; 9]; 3],
    /// For each band, the cells whose digit is not known yet.
    open: [u32; 3],
}

impl Grid {
    fn new(clues: &[u8; 81]) -> Self {
        // `given` has the cells of each band by their clue. The entry 0 gathers the empty cells, so that
        // the loop needs no branch, and 16 entries with `% 16` spare it a check of the index.
        let mut given = [[0u32; 16]; 3];
        for (given, clues) in given.iter_mut().zip(clues.chunks_exact(27)) {
            for (bit, &clue) in clues.iter().enumerate() {
                given[usize::from(clue) % 16] |= 1 << bit;
            }
        }
        // A digit may stand on its own clues, and on the empty cells of the rows that lack it.
        let places = given.map(|given| {
            std::array::from_fn(|digit| {
                let own = given[digit + 1];
                let rows =
                    [0, 9, 18].map(|shift| if own & ROW << shift == 0 { ROW << shift } else { 0 });
                own | given[0] & (rows[0] | rows[1] | rows[2])
            })
        });
        Self { places, narrowed: [[u32::MAX; 9]; 3], open: given.map(|given| given[0]) }
    }

    /// Puts a digit on `cell`, by taking the rest of that row from its places. The next
    /// [`narrow_band`](Self::narrow_band) clears its column and its box, and takes the cell from the other
    /// digits.
    fn place(&mut self, band: usize, digit: usize, cell: u32) {
        self.places[band][digit] &= cell | !(ROW << (cell.trailing_zeros() / 9 * 9));
    }

    /// Draws all the conclusions that need no guess. Returns for each band its *pairs*, the cells
    /// that have just two digits left, or `None` if the grid has no solution.
    fn deduce(&mut self) -> Option<[u32; 3]> {
        loop {
            while self.places != self.narrowed {
                self.narrow_band::<0>()?;
                self.narrow_band::<1>()?;
                self.narrow_band::<2>()?;
            }
            let (mut pairs, mut has_placed) = ([0; 3], false);
            for (band, pairs) in pairs.iter_mut().enumerate() {
                // These are the cells that have at least one, two and three digits left.
                let (mut once, mut twice, mut thrice) = (0, 0, 0);
                for places in self.places[band] {
                    thrice |= twice & places;
                    twice |= once & places;
                    once |= places;
                }
                if once != BAND {
                    return None;
                }
                *pairs = twice & !thrice;
                let mut singles = self.open[band] & !twice;
                has_placed |= singles != 0;
                while singles != 0 {
                    let cell = singles & singles.wrapping_neg();
                    singles ^= cell;
                    // An earlier single may have taken this cell's last digit.
                    let digit = self.digits_at(band, cell).checked_ilog2()?;
                    self.place(band, digit as usize, cell);
                }
            }
            if !has_placed {
                return Some(pairs);
            }
        }
    }

    /// Narrows the places of each digit in one band to its patterns. A digit that is confined to one
    /// column of a box leaves that column in the other bands, and one that has a single cell in a row
    /// takes that cell from the other digits. Returns `None` if a digit has no pattern left.
    #[inline(always)]
    fn narrow_band<const B: usize>(&mut self) -> Option<()> {
        // `own` has the cells that each digit is found to stand on, and `taken` those of all digits.
        let mut taken = 0;
        let mut own = [0; 9];
        for (digit, own) in own.iter_mut().enumerate() {
            let places = self.places[B][digit] & !taken;
            if places == self.narrowed[B][digit] {
                continue;
            }
            let boxes = |row: u32| usize::from(BOXES_OF_ROW[(places >> (9 * row) & ROW) as usize]);
            let patterns = PATTERNS[(boxes(0) | boxes(1) << 3 | boxes(2) << 6) % 512];
            let places = places & patterns.possible;
            if places == 0 {
                return None;
            }
            let lone = LONE_COLUMNS[((places | places >> 9 | places >> 18) & ROW) as usize];
            self.places[(B + 1) % 3][digit] &= !lone;
            self.places[(B + 2) % 3][digit] &= !lone;
            (self.places[B][digit], self.narrowed[B][digit]) = (places, places);
            // Where a certain triad meets a lone column, the digit has just one cell.
            *own = places & patterns.certain & lone;
            taken |= *own;
        }
        self.open[B] &= !taken;
        for (places, own) in self.places[B].iter_mut().zip(own) {
            *places &= !taken | own;
        }
        Some(())
    }

    /// The digits that a cell may have, as bits.
    fn digits_at(&self, band: usize, cell: u32) -> u32 {
        let each = self.places[band].iter().enumerate();
        each.map(|(digit, places)| u32::from(places & cell != 0) << digit).sum()
    }

    /// Chooses a cell with as few digits left as possible, and the lowest of those digits. Returns `None`
    /// if the grid is full.
    fn guess(&self, pairs: [u32; 3]) -> Option<Guess> {
        let with_pairs = (0..3).filter(|&band| pairs[band] != 0);
        // A guess has most consequences in the band that has most pairs.
        let (band, cell) = match with_pairs.max_by_key(|&band| pairs[band].count_ones()) {
            Some(band) => (band, pairs[band] & pairs[band].wrapping_neg()),
            None => {
                let open =
                    (0..3).flat_map(|band| bits(self.open[band]).map(move |bit| (band, 1 << bit)));
                open.min_by_key(|&(band, cell)| self.digits_at(band, cell).count_ones())?
            }
        };
        Some(Guess { band, digit: self.digits_at(band, cell).trailing_zeros() as usize, cell })
    }

    fn digits(&self) -> [u8; 81] {
        let mut digits = [0; 81];
        for (band, digits) in self.places.iter().zip(digits.chunks_exact_mut(27)) {
            for (digit, &places) in (1..).zip(band) {
                bits(places).for_each(|bit| digits[bit] = digit);
            }
        }
        digits
    }
}

//! Min-conflicts (Minton, Johnston, Philips and Laird, 1992), with restarts.
//!
//! Each row in turn gets a queen on its least attacked cell. Then, as long as any queen is
//! attacked, one of those moves to the least attacked cell of its row. Chance breaks all ties.

use itertools::izip;
use queenside_board::{Cell, Diagonals, Placement, Problem};
use queenside_search::Random;

use crate::error::Error;
use crate::verify;

/// The largest board. Each start looks at every cell, so its time is quadratic.
const MAX_SIZE: usize = 20_000;

/// This number of attackers stands for a cell that need not be looked at again.
const CLOSED: i16 = i16::MAX;

// The counts have 16 bits, since every x86-64 CPU has a vector minimum for those. A queen on a cell
// is on all three of its lines, and any other queen is on one at most.
const _: () = assert!(MAX_SIZE + 2 < CLOSED as usize);

/// What one call of [`Repair::step`] did.
#[derive(Debug, Clone)]
pub(crate) enum Progress {
    /// A queen was put down, or moved from a column. Then there were this many attacking pairs.
    Moved {
        from: Option<usize>,
        to: Cell,
        conflicts: usize,
    },
    /// All queens but the given ones were taken off.
    Restarted,
    Solved(Placement),
    GaveUp,
}

/// A search by repair. It finds no second solution, and cannot prove that there is none.
#[derive(Debug, Clone)]
pub(crate) struct Repair {
    problem: Problem,
    random: Random,
    /// The rows without a given queen.
    free_rows: Vec<usize>,
    /// How many of those have their queen so far.
    placed: usize,
    columns: Vec<usize>,
    /// The number of queens on each column, diagonal and anti-diagonal.
    on_lines: Vec<i16>,
    conflicts: usize,
    moves_since_start: usize,
    pub moves: u64,
    pub restarts: u64,
}

impl Repair {
    pub fn new(problem: &Problem, seed: u64) -> Result<Self, Error> {
        Error::check_size(problem.size(), MAX_SIZE)?;
        let mut is_free = vec![true; problem.size()];
        problem.given().for_each(|queen| is_free[queen.row] = false);
        let mut repair = Self {
            problem: problem.clone(),
            random: Random::new(seed),
            free_rows: (0..problem.size()).filter(|&row| is_free[row]).collect(),
            placed: 0,
            columns: vec![0; problem.size()],
            on_lines: vec![0; 5 * problem.size()],
            conflicts: 0,
            moves_since_start: 0,
            moves: 0,
            restarts: 0,
        };
        repair.clear();
        Ok(repair)
    }

    pub fn step(&mut self) -> Progress {
        if let Some(&row) = self.free_rows.get(self.placed) {
            self.placed += 1;
            return self.settle(row, None);
        }
        let size = self.problem.size();
        // A start that will succeed nearly always does so within this many moves.
        let is_patient = self.moves_since_start < 50 + size;
        if let Some(row) = self.attacked_row().filter(|_| is_patient) {
            self.moves += 1;
            self.moves_since_start += 1;
            let from = self.columns[row];
            self.lift(Cell::new(row, from));
            return self.settle(row, Some(from));
        }
        // A peaceful board may still break the rule on the long diagonals.
        let peaceful = (self.conflicts == 0).then(|| Placement::from_search(&self.columns));
        match peaceful.filter(|board| verify::solves(board, &self.problem).is_ok()) {
            Some(solution) => Progress::Solved(solution),
            None if self.restarts >= (10_000 / size.max(1)).clamp(5, 200) as u64 => {
                Progress::GaveUp
            }
            None => {
                self.restarts += 1;
                self.clear();
                Progress::Restarted
            }
        }
    }

    /// Leaves only the given queens on the board.
    fn clear(&mut self) {
        self.on_lines.fill(0);
        (self.placed, self.conflicts, self.moves_since_start) = (0, 0, 0);
        for queen in self.problem.given().collect::<Vec<_>>() {
            self.put(queen);
        }
    }

    /// A random one of the free rows whose queens are attacked.
    fn attacked_row(&mut self) -> Option<usize> {
        // A queen counts itself on each of its three lines.
        let is_attacked =
            |&row: &usize| self.queens_in_sight(Cell::new(row, self.columns[row])) > 3;
        let rows: Vec<usize> = self.free_rows.iter().copied().filter(is_attacked).collect();
        rows.get(self.random.below(rows.len())).copied()
    }

    /// Puts a row's queen on a random one of its least attacked open cells.
    fn settle(&mut self, row: usize, from: Option<usize>) -> Progress {
        let (size, cell) = (self.problem.size(), |column| Cell::new(row, column));
        // The lines through a row's cells lie side by side in `on_lines`, so these sums are vectorised.
        let [columns, diagonals, anti_diagonals] = self.lines(cell(0));
        let straight = &self.on_lines[columns..][..size];
        let falling = self.on_lines[diagonals + 1 - size..][..size].iter().rev();
        let rising = &self.on_lines[anti_diagonals..][..size];
        let mut attackers: Vec<i16> =
            izip!(straight, falling, rising).map(|(one, two, three)| one + two + three).collect();
        let mut best = Vec::new();
        // Few cells are among the least attacked, so only those are asked whether they are open.
        while best.is_empty() {
            let fewest = attackers.iter().fold(CLOSED, |fewest, &these| fewest.min(these));
            if fewest == CLOSED {
                return Progress::GaveUp;
            }
            for (column, these) in attackers.iter_mut().enumerate() {
                if *these == fewest {
                    *these = CLOSED;
                    if self.is_open(cell(column)) {
                        best.push(column);
                    }
                }
            }
        }
        let to = cell(best[self.random.below(best.len())]);
        self.put(to);
        Progress::Moved { from, to, conflicts: self.conflicts }
    }

    fn is_open(&self, cell: Cell) -> bool {
        let is_on_long =
            cell.row == cell.column || cell.row + cell.column + 1 == self.columns.len();
        let is_kept_empty = is_on_long && self.problem.diagonals() == Some(Diagonals::None);
        !is_kept_empty && !self.problem.is_blocked(cell)
    }

    fn put(&mut self, queen: Cell) {
        self.conflicts += self.queens_in_sight(queen);
        self.columns[queen.row] = queen.column;
        self.lines(queen).into_iter().for_each(|line| self.on_lines[line] += 1);
    }

    fn lift(&mut self, queen: Cell) {
        self.lines(queen).into_iter().for_each(|line| self.on_lines[line] -= 1);
        self.conflicts -= self.queens_in_sight(queen);
    }

    #[inline]
    fn queens_in_sight(&self, cell: Cell) -> usize {
        self.lines(cell).into_iter().map(|line| self.on_lines[line] as usize).sum()
    }

    /// The indices of a cell's three lines in `on_lines`.
    #[inline]
    fn lines(&self, Cell { row, column }: Cell) -> [usize; 3] {
        let size = self.columns.len();
        [column, 2 * size + row - column, 3 * size + row + column]
    }
}

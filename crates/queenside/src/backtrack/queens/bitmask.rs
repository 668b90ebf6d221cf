use queenside_board::{OpenCells, Placement, Problem};

use crate::backtrack::Puzzle;
use crate::error::Error;

/// This power of two is more than the rows of any board. A row is taken modulo this number, which changes
/// nothing, but spares each step a check of its index.
const SLOTS: usize = (Problem::MAX_SEARCH_SIZE + 1).next_power_of_two();

/// Keeps three masks of the attacked cells in the next row, so it never tries an attacked cell.
///
/// Bit `c` stands for column `c`. From one row to the next, a diagonal moves one column up and an
/// anti-diagonal one down. Each row keeps its own masks, so undoing is just stepping back a row.
///
/// ```
/// use queenside::Problem;
/// use queenside::backtrack::{Search, queens::Bitmask};
///
/// assert_eq!(Search::new(Bitmask::new(&Problem::new(6))?).count()?, 4);
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Bitmask {
    /// The row of the next queen.
    pub(crate) row: usize,
    size: usize,
    /// The masks of each row, and one more set for the state after the last queen.
    masks: [Masks; SLOTS],
}

/// The open cells of one row, and those that the queens above it attack.
#[derive(Debug, Clone, Copy, Default)]
struct Masks {
    open: u32,
    columns: u32,
    diagonals: u32,
    anti_diagonals: u32,
}

impl Bitmask {
    /// The state before the first queen.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] past [`Problem::MAX_SEARCH_SIZE`].
    pub fn new(problem: &Problem) -> Result<Self, Error> {
        Ok(Self::on(OpenCells::new(problem)?))
    }

    pub(crate) fn on(open: OpenCells) -> Self {
        let mut masks = [Masks::default(); SLOTS];
        for (row, masks) in masks[..open.size()].iter_mut().enumerate() {
            masks.open = open.row(row);
        }
        Self { row: 0, size: open.size(), masks }
    }
}

impl Puzzle for Bitmask {
    /// The column's bit.
    type Choice = u32;
    type Choices = LowestBits;
    type Solution = Placement;

    #[inline]
    fn is_goal(&self) -> bool {
        self.row == self.size
    }

    #[inline]
    fn choices(&self) -> LowestBits {
        let Masks { open, columns, diagonals, anti_diagonals } = self.masks[self.row % SLOTS];
        LowestBits(open & !(columns | diagonals | anti_diagonals))
    }

    #[inline]
    fn check(&self, _bit: u32) -> bool {
        true
    }

    #[inline]
    fn choose(&mut self, bit: u32) {
        let this = self.masks[self.row % SLOTS];
        self.row += 1;
        let next = &mut self.masks[self.row % SLOTS];
        next.columns = this.columns | bit;
        next.diagonals = (this.diagonals | bit) << 1;
        next.anti_diagonals = (this.anti_diagonals | bit) >> 1;
    }

    #[inline]
    fn undo(&mut self, _bit: u32) {
        self.row -= 1;
    }

    /// Reads the queens off the masks: each is the bit that its row added to the columns.
    fn solution(&self) -> Placement {
        let added = |rows: &[Masks]| (rows[0].columns ^ rows[1].columns).trailing_zeros();
        Placement::from_checked(self.masks[..=self.size].windows(2).map(added).collect())
    }
}

/// The set bits of a mask, each as a mask of its own, lowest first.
#[derive(Debug, Clone)]
pub struct LowestBits(u32);

impl Iterator for LowestBits {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0 & self.0.wrapping_neg();
        self.0 ^= lowest;
        Some(lowest)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.count_ones() as usize, Some(self.0.count_ones() as usize))
    }
}

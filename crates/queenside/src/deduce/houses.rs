//! The rules of a puzzle. A house is a row, a column or a region, and all take equally many queens.

use queenside_board::Cell;

use super::cells::{CellSet, MAX_SIZE};

/// A way to cut the board into houses. Players look at the regions first, so they come first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Family {
    Region,
    Row,
    Column,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct House {
    pub family: Family,
    pub number: usize,
}

impl House {
    /// The house's index in any table that has [`MAX_HOUSES`] entries.
    pub fn slot(self) -> usize {
        self.family as usize * MAX_SIZE + self.number
    }
}

pub(super) const MAX_HOUSES: usize = 3 * MAX_SIZE;

/// The steps to a neighbouring cell, each in rows and in columns.
const DIAGONAL_STEPS: [[isize; 2]; 4] = [[-1, -1], [-1, 1], [1, -1], [1, 1]];
const STRAIGHT_STEPS: [[isize; 2]; 4] = [[-1, 0], [0, -1], [0, 1], [1, 0]];

/// The houses of a board, and the cells that no two queens may share besides.
#[derive(Debug, Clone)]
pub(crate) struct Houses {
    size: usize,
    quota: usize,
    families: &'static [Family],
    all: Vec<House>,
    /// Each house's cells, by its slot.
    cells: Vec<CellSet>,
    /// For each cell, the number of its house in each family.
    numbers: Vec<[usize; 3]>,
    /// For each cell, those that it touches or, on a board without regions, attacks diagonally.
    near: Vec<CellSet>,
}

impl Houses {
    /// A board with the rules of chess, and one queen in each row and column.
    pub fn of_board(size: usize) -> Self {
        Self::new(size, 1, &[Family::Row, Family::Column], &DIAGONAL_STEPS, size)
    }

    /// A board with `quota` queens in each house, of which no two touch.
    pub fn of_regions(size: usize, quota: usize, region_of: impl Fn(Cell) -> usize) -> Self {
        let families = &[Family::Region, Family::Row, Family::Column];
        let steps = [DIAGONAL_STEPS, STRAIGHT_STEPS].concat();
        let mut houses = Self::new(size, quota, families, &steps, 1);
        for index in 0..size * size {
            houses.set_region(index, region_of(houses.cell(index)));
        }
        houses
    }

    /// A cell is near to those that lie up to `reach` equal steps away from it.
    fn new(
        size: usize,
        quota: usize,
        families: &'static [Family],
        steps: &[[isize; 2]],
        reach: usize,
    ) -> Self {
        let indices = 0..size * size;
        let numbers: Vec<_> = indices.clone().map(|cell| [0, cell / size, cell % size]).collect();
        let near_to = |cell: usize| {
            let mut near = CellSet::default();
            for &[down, across] in steps {
                let (mut row, mut column) = (cell / size, cell % size);
                for _ in 0..reach {
                    // A step past the top or the left edge wraps around to a number far above the size.
                    (row, column) =
                        (row.wrapping_add_signed(down), column.wrapping_add_signed(across));
                    if row >= size || column >= size {
                        break;
                    }
                    near.insert(row * size + column);
                }
            }
            near
        };
        let near = indices.clone().map(near_to).collect();
        let of_family = |&family| (0..size).map(move |number| House { family, number });
        let all = families.iter().flat_map(of_family).collect();
        let cells = vec![CellSet::default(); MAX_HOUSES];
        let mut houses = Self { size, quota, families, all, cells, numbers, near };
        for cell in indices {
            for &family in families {
                let slot = houses.house_of(cell, family).slot();
                houses.cells[slot].insert(cell);
            }
        }
        houses
    }

    pub fn set_region(&mut self, cell: usize, number: usize) {
        let old = self.house_of(cell, Family::Region);
        self.cells[old.slot()].remove(cell);
        self.cells[House { number, ..old }.slot()].insert(cell);
        self.numbers[cell][Family::Region as usize] = number;
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// The number of queens in each house.
    pub fn quota(&self) -> usize {
        self.quota
    }

    pub fn families(&self) -> &'static [Family] {
        self.families
    }

    pub fn all(&self) -> &[House] {
        &self.all
    }

    pub fn cells(&self, house: House) -> CellSet {
        self.cells[house.slot()]
    }

    pub fn house_of(&self, cell: usize, family: Family) -> House {
        House { family, number: self.numbers[cell][family as usize] }
    }

    pub fn houses_of(&self, cell: usize) -> impl Iterator<Item = House> {
        self.families.iter().map(move |&family| self.house_of(cell, family))
    }

    pub fn near(&self, cell: usize) -> CellSet {
        self.near[cell]
    }

    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.size + cell.column
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.size, index % self.size)
    }
}

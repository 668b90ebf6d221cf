//! The lines along which a queen attacks the cells of other levels.

use crate::formats::Space;

/// A set of the cells of one level, with a bit for each.
pub(super) type Cells = u128;

/// The cells of a set, from the lowest.
pub(super) fn each(mut cells: Cells) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (cells != 0).then(|| cells.trailing_zeros() as u8);
        cells &= cells.wrapping_sub(1);
        lowest
    })
}

/// A cell. Each level of a flat board is a single row, so `y` is 0 there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Place {
    pub level: i32,
    pub y: i32,
    pub x: i32,
}

/// How far a line moves from each level to the next. A queen in a cube has 13 lines, but four of
/// them stay in its layer, which has no other queen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Direction {
    pub y: i32,
    pub x: i32,
}

/// The first three are those of a flat board.
const DIRECTIONS: [Direction; 9] = [
    Direction { y: 0, x: 0 },
    Direction { y: 0, x: 1 },
    Direction { y: 0, x: -1 },
    Direction { y: 1, x: 0 },
    Direction { y: -1, x: 0 },
    Direction { y: 1, x: 1 },
    Direction { y: 1, x: -1 },
    Direction { y: -1, x: 1 },
    Direction { y: -1, x: -1 },
];

impl Place {
    /// The line that it shares with a place in another level.
    pub fn line_to(self, other: Place) -> Option<Direction> {
        let levels = other.level - self.level;
        let is_on_line = |direction: &Direction| self.moved(*direction, levels) == other;
        DIRECTIONS.into_iter().find(is_on_line).filter(|_| levels != 0)
    }

    pub fn moved(self, direction: Direction, levels: i32) -> Place {
        let (y, x) = (self.y + levels * direction.y, self.x + levels * direction.x);
        Place { level: self.level + levels, y, x }
    }
}

impl Space {
    pub(super) fn directions(self) -> &'static [Direction] {
        &DIRECTIONS[..if self.is_cube { 9 } else { 3 }]
    }

    pub(super) fn place(self, level: usize, cell: u8) -> Place {
        let (cell, size) = (i32::from(cell), self.size as i32);
        Place { level: level as i32, y: cell / size, x: cell % size }
    }

    /// The cells of a level. There are none past the last.
    pub(super) fn all(self, level: usize) -> Cells {
        if level < self.size { Cells::MAX >> (Self::MAX_CELLS - self.cells()) } else { 0 }
    }

    /// The cells of a level that none of these queens attacks along a line that `counts`.
    #[inline]
    pub(super) fn free(
        self,
        queens: &[Place],
        level: usize,
        counts: impl Fn(Place, Direction) -> bool,
    ) -> Cells {
        let (width, height, mut free) = (self.size as i32, self.height() as i32, self.all(level));
        for &queen in queens {
            for &direction in self.directions() {
                let Place { y, x, .. } = queen.moved(direction, level as i32 - queen.level);
                if (0..height).contains(&y) && (0..width).contains(&x) && counts(queen, direction) {
                    free &= !(1 << (y * width + x));
                }
            }
        }
        free
    }

    /// The cells of a level that none of these queens attacks.
    pub(super) fn safe(self, queens: &[Place], level: usize) -> Cells {
        self.free(queens, level, |_, _| true)
    }

    /// The row and the column of a place, after its layer in a cube.
    pub(super) fn coordinates(self, Place { level, y, x }: Place) -> Vec<usize> {
        let all = if self.is_cube { vec![level, y, x] } else { vec![level, x] };
        all.into_iter().map(|coordinate| coordinate as usize).collect()
    }

    /// A place as messages write it.
    pub(super) fn spell(self, Place { level, y, x }: Place) -> String {
        if self.is_cube { format!("{level},{y},{x}") } else { format!("{level},{x}") }
    }

    /// What messages call a kind of line, in the singular, and how to tell it from the others.
    pub(super) fn line_name(self, Direction { y, x }: Direction) -> (&'static str, String) {
        let (name, detail) = match (self.is_cube, y, x) {
            (false, _, 0) => ("column", ""),
            (false, _, 1) => ("diagonal", " (row - column)"),
            (false, ..) => ("anti-diagonal", " (row + column)"),
            (true, 0, 0) => ("pillar", ""),
            (true, 0, _) | (true, _, 0) => ("face diagonal", ""),
            (true, ..) => ("space diagonal", ""),
        };
        (name, if self.is_cube { format!(" (direction 1,{y},{x})") } else { detail.to_owned() })
    }
}

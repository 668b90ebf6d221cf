//! What a logged search puts its queens on.

/// A square board or a cube, which is filled one *level* at a time: a row of the board, or a layer
/// of the cube. The cells of a level are numbered in reading order.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Space {
    pub size: usize,
    pub is_cube: bool,
}

impl Space {
    /// The most cells in a level, so that a set of them fits in a `u128`.
    pub const MAX_CELLS: usize = 128;

    /// The number of rows in a level.
    pub fn height(self) -> usize {
        if self.is_cube { self.size } else { 1 }
    }

    /// The number of cells in a level.
    pub fn cells(self) -> usize {
        self.height() * self.size
    }

    /// The number of coordinates of a cell.
    pub fn dimensions(self) -> usize {
        if self.is_cube { 3 } else { 2 }
    }

    /// What messages call a level.
    pub fn level_name(self) -> &'static str {
        if self.is_cube { "layer" } else { "row" }
    }

    /// What messages call the whole.
    pub fn name(self) -> &'static str {
        if self.is_cube { "cube" } else { "board" }
    }
}

//! The formats in which solutions are written.

/// The most solutions, or puzzles of a collection, in one picture.
pub(super) const MAX_SHEET: usize = 3000;

/// A way to write solutions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Lines such as `.Q..`, with an empty line between solutions. Each layer of a cube is under
    /// a line `layer K`, and an exact cover has an option on each line. A Sudoku has its rows of
    /// digits, and a graph a line `VERTEX: COLOUR` for each vertex.
    Board,
    /// One line for each solution. A board is its columns, such as `1 3 0 2`, or `row,column` pairs
    /// unless each row has one queen. The other kinds are a cube's `layer,row,column` triples, the
    /// numbers of an exact cover's options, a Sudoku's digits, or the colour of each vertex.
    Columns,
    /// A board is an array of rows, as in LeetCode 51, and a cube an array of such layers. An
    /// exact cover is an array of options, each an array of its items. A Sudoku is an array of rows
    /// of numbers, and a colouring an array of colours.
    Json,
    /// One picture with up to 3,000 solutions. An exact cover has none.
    Svg,
}

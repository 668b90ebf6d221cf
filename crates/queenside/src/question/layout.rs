//! What readers, writers and pages need to know of a problem.

use queenside_board::Problem;
use queenside_cover::ExactCover;

use super::Question;
use crate::kinds::cube::Cube;
use crate::kinds::graph::Graph;
use crate::kinds::regions::Regions;
use crate::kinds::sudoku::Sudoku;
use crate::kinds::variant::Variant;

/// What a problem's solutions are laid out on. Kinds that share a layout share all its readers,
/// writers and pictures.
#[derive(Debug, Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Layout<'a> {
    /// A chequered board, with these given queens and blocked cells.
    Board(&'a Problem),
    /// A board that is cut into these regions, with any given queens and blocked cells.
    Regions(&'a Regions),
    /// A chequered rectangle or torus, with any number of queens.
    Variant(&'a Variant),
    /// The layers of this cube.
    Cube(&'a Cube),
    /// The options of this exact cover.
    Cover(&'a ExactCover),
    /// The grid of this Sudoku.
    Sudoku(&'a Sudoku),
    /// The vertices of this graph.
    Graph(&'a Graph),
}

impl Question {
    /// What the problem's solutions are laid out on.
    pub fn layout(&self) -> Layout<'_> {
        match self {
            Question::Board(problem) => Layout::Board(problem),
            Question::Symmetric(board) => Layout::Board(&board.problem),
            Question::Variant(variant) => Layout::Variant(variant),
            Question::Regions(regions) => Layout::Regions(regions),
            Question::Cover(cover) => Layout::Cover(cover),
            Question::Cube(cube) => Layout::Cube(cube),
            Question::Sudoku(sudoku) => Layout::Sudoku(sudoku),
            Question::Graph(graph) => Layout::Graph(graph),
        }
    }
}

impl Layout<'_> {
    /// The height and the width of a flat board of queens.
    pub fn shape(self) -> Option<[usize; 2]> {
        match self {
            Layout::Board(_) | Layout::Regions(_) => self.size().map(|size| [size, size]),
            Layout::Variant(variant) => Some([variant.height(), variant.width()]),
            _ => None,
        }
    }

    /// The longest side of the board, the cube or the Sudoku. An exact cover and a graph have none.
    pub fn size(self) -> Option<usize> {
        match self {
            Layout::Board(problem) => Some(problem.size()),
            Layout::Regions(regions) => Some(regions.size()),
            Layout::Variant(variant) => Some(variant.height().max(variant.width())),
            Layout::Cube(cube) => Some(cube.size()),
            Layout::Sudoku(sudoku) => Some(sudoku.side()),
            Layout::Cover(_) | Layout::Graph(_) => None,
        }
    }
}

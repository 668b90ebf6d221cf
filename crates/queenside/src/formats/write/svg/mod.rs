//! Draws solutions as SVG: one board, or a sheet of several.

mod board;
mod collection;
mod cube;
mod graph;
mod graph_layout;
mod heat;
mod problem;
mod regions;
mod sheet;
mod sudoku;

pub(super) use board::{MAX_SVG_SIZE, write_svg, write_variant_svg};
pub(super) use cube::{MAX_CUBE_SVG_SIZE, write_claimed_cube, write_marked_cubes};
pub(super) use graph::{MAX_VERTICES, write_claimed_colouring, write_graph_svg};
pub use graph_layout::GraphLayout;
pub(super) use problem::write_problem_svg;
pub(super) use regions::write_positions_svg;
pub(super) use sudoku::write_sudoku_svg;

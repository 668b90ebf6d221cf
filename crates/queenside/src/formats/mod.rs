//! Problem files; solutions and search trees as text and pictures; and solutions read back as
//! claims to be checked.

mod input;
mod json;
mod problem;
mod read;
mod read_cover;
mod read_cube;
mod svg;
mod text;
mod trace;
mod write;

pub use input::{MAX_FILE_BYTES, ReadError};
pub use problem::{Content, ProblemFile, ProblemFormat, ProblemReader};
pub use read::{Claim, read_solutions};
pub use read_cover::{ChosenOptions, read_cover_solutions};
pub use read_cube::{CubeClaim, read_cubes};
pub use svg::{
    MAX_CUBE_SVG_SIZE, MAX_SVG_SIZE, QUEEN_PATH, write_cube_svg, write_regions_svg, write_svg,
};
pub use trace::{TraceFormat, TraceWriter};
pub use write::{Format, ListWriter, Solution, write_solution};

fn join(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

//! The names of the formats.

/// A format of problem files. `docs/forms.md` shows each.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum ProblemFormat {
    /// A square of `Q` for a given queen, `x` or `#` for a blocked cell and `.` or some other
    /// symbol for an open one; or the size of an empty board.
    Grid,
    /// A square of letters, numbers, emoji or words, one for each region.
    Regions,
    /// The parameter files of CSPLib's problems 079 and 080.
    Csplib,
    /// An object such as `{"n": 8, "queens": [[0, 0]], "blocks": [[1, 4]]}`, which may also have
    /// a square of `regions`.
    Json,
    /// An exact cover in [Knuth's format](queenside_cover::dlx).
    Dlx,
    /// An exact cover as a table of 0 and 1, with an option in each row.
    Matrix,
    /// A Sudoku in one line or as a square, with `.` or `0` for an empty cell.
    Sudoku,
    /// A graph in the DIMACS `.col` format, as an adjacency matrix, or as a list of edges.
    Graph,
}

impl ProblemFormat {
    /// Every format.
    pub const ALL: &[ProblemFormat] = strum::VariantArray::VARIANTS;

    /// `grid`, `regions`, `csplib`, `json`, `dlx`, `matrix`, `sudoku` or `graph`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

//! The names of the settings, so that a message can advise one in its reader's own terms.

/// Something that a user can set. It prints as its name in lower case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Setting {
    /// One solution of each class.
    Unique,
    /// The algorithm.
    Method,
    /// The instruction set.
    Kernel,
    /// The file that records a count.
    Journal,
    /// The way in which a count is cut into blocks.
    Numbering,
    /// The given queens.
    Place,
    /// The blocked cells.
    Block,
    /// The rule on the long diagonals.
    Diagonals,
    /// The number of queens.
    Queens,
    /// Diagonals that wrap around.
    Torus,
    /// The turn that must leave a solution unchanged.
    Symmetric,
    /// A count for each cell.
    #[strum(serialize = "by-cell")]
    ByCell,
    /// The format of a problem's file.
    Format,
    /// The number of one puzzle in a collection.
    Puzzle,
    /// The number of stars in each row, column and region.
    Stars,
    /// The number from which a solution's rows and columns count.
    Origin,
    /// The number of colours for a graph.
    Colours,
    /// The log of somebody's own search.
    Steps,
}

/// How a front end writes a setting, with a value or without: `--origin 1` for the command, and
/// `origin=1` for Python. Messages that give advice take one in their `worded` method.
pub type Spelling = fn(Setting, Option<&str>) -> String;

impl Setting {
    /// The spelling that `Display` uses, such as `origin 1`.
    pub fn plain(self, value: Option<&str>) -> String {
        match value {
            Some(value) => format!("{self} {value}"),
            None => self.to_string(),
        }
    }
}

/// The settings that are paired with `true`.
pub(crate) fn given<const N: usize>(
    settings: [(Setting, bool); N],
) -> impl Iterator<Item = Setting> {
    settings.into_iter().filter(|&(_, is_given)| is_given).map(|(setting, _)| setting)
}

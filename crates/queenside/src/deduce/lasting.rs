//! A hint's reason in words that stay true after further right marks.
//!
//! The game page stores its hints in advance, but a player marks cells in an order of their own. So these
//! words count nothing, and leave a gap for the cells, of which the page names those that are still open.

use queenside_board::Cell;

/// The words before and after a list of cells, or a single part if no cell is named. Cells that get a
/// queen are to be joined by "and", and cells that get a cross by "or".
pub(crate) type Parts = Vec<String>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct LastingReason {
    /// The first sentence, which is about the hint's own cells.
    pub parts: Parts,
    /// For a chain, what follows from the queen that is supposed.
    pub links: Vec<LastingLink>,
    /// For a chain, the clause with which it ends.
    pub end: Option<String>,
}

/// One step of a chain.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct LastingLink {
    pub parts: Parts,
    pub cells: Vec<Cell>,
    /// Whether the cells get queens, and not crosses.
    pub places: bool,
    /// The clause with which the chain ends here, if the player's marks contradict this step.
    pub end: String,
}

//! Why a question was not answered, or its answer not written.

use queenside_board::Cell;
use queenside_search::{Cancelled, Control};
use queenside_split::JournalError;

use crate::method::{Method, Verb};
use crate::setting::{Setting, Spelling};

/// Why a problem could not be stated, a question about it was not answered, or the answer was not written.
///
/// Some messages advise a [`Setting`]. A front end can have those in its own spelling from
/// [`worded`](Self::worded).
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
// The message of each variant says what its fields are.
#[allow(missing_docs)]
pub enum Error {
    /// The board is past the limit of the search that was asked.
    #[error("a board of size {size} is too large: the limit is {limit}")]
    TooLarge { size: usize, limit: usize },
    /// The cube is past the limit of a task, which is a verb such as "count".
    #[error("a cube of size {size} is too large to {task}: the limit is {limit}")]
    CubeTooLarge { size: usize, task: &'static str, limit: usize },
    /// The problem is past a limit on something else than its size.
    #[error("there are more {things} than the limit of {limit}")]
    TooMany { things: &'static str, limit: usize },
    /// The search over rows is asked for a count whose waiting pieces would not fit in memory.
    #[error("the rows method cannot count so many queens on so wide a board")]
    TooManyQueensForRows,
    /// The tree of the search is too large for a floating-point number.
    #[error("the search has more nodes than an estimate's limit of 1e308")]
    BeyondEstimate,
    /// The work needs more bytes of memory than its [`Control`] allows.
    #[error("this needs {} MiB of memory, but the limit is {} MiB", needed.div_ceil(1 << 20), limit >> 20)]
    Memory { needed: u64, limit: u64 },

    /// A given or blocked cell lies outside the board.
    #[error("cell {cell} is outside the {height}×{width} board (rows and columns count from 0)")]
    OutsideBoard { cell: Cell, height: usize, width: usize },
    /// A given or blocked cell lies outside the cube.
    #[error("cell {},{},{} is outside the cube of size {size} (cells count from 0)", cell[0], cell[1], cell[2])]
    OutsideCube { cell: [usize; 3], size: usize },
    /// A cell of a flat board is given by three coordinates.
    #[error("{},{},{} is a cell of a cube, but this board has rows and columns", .0[0], .0[1], .0[2])]
    CellOfCube([usize; 3]),
    /// A cell of a cube is given by two coordinates.
    #[error("a cell of a cube is a layer, a row and a column, and not {0}")]
    CellOfBoard(Cell),
    /// A cell that this setting names cannot be added to the problem.
    #[error("{}", self.worded(Setting::plain))]
    BadMark { setting: Setting, cause: Box<Error> },
    /// The cells of a puzzle do not form n regions on an n×n board.
    #[error("found {regions} regions in {cells} cells, expected n regions in n×n cells")]
    Regions { regions: usize, cells: usize },
    /// The generator keeps repeating itself before it has as many different puzzles as are wanted.
    #[error("found only {found} different puzzles of this size and difficulty, not {wanted}")]
    TooFewPuzzles { found: usize, wanted: usize },
    /// No Sudoku has this number of cells.
    #[error("found {0} cells, but a Sudoku is a square of side 4, 6, 8, 9, 10, 12, 16 or 25")]
    SudokuCells(usize),
    /// A clue of a Sudoku is larger than its side.
    #[error("found {digit}, but a Sudoku of side {side} has the digits 1 to {side}")]
    SudokuDigit { digit: usize, side: usize },
    /// An edge does not join two different vertices of its graph.
    #[error(
        "an edge must join two different vertices of the {vertices}, but one joins numbers {} and {}",
        ends[0], ends[1]
    )]
    BadEdge { ends: [usize; 2], vertices: usize },
    /// A graph is given, but not the number of its colours.
    #[error("{}", self.worded(Setting::plain))]
    NoColours,

    /// A setting is given that has no use for the subject, which is a kind of problem or a task.
    #[error("{}", self.worded(Setting::plain))]
    NoMeaning { setting: Setting, subject: &'static str },
    /// The method cannot do what is asked for this kind of problem.
    #[error("{}", self.worded(Setting::plain))]
    UnsuitableMethod { method: Method, verb: Verb, subject: &'static str, suitable: Vec<Method> },
    /// Classes of cubes are to be compared, but the symmetries of a cube of unknown size are unknown.
    #[error("the classes of queens on any cells depend on the cube's size, so give that")]
    NoCubeSize,
    /// A seed is given to a method that makes no random choice.
    #[error("the {0} method makes no random choice, so it takes no seed")]
    NoRandomChoice(Method),
    /// A kernel is given to a method that has none.
    #[error(
        "a kernel is for the split, rows and orbits methods: the {0} method has no vector kernel"
    )]
    NoKernel(Method),
    /// The formula for the empty board is asked for a board with further rules.
    #[error("the construct method is a formula for the empty board alone")]
    NoFormula,
    /// A journal is asked for, but only the colour split of a board has blocks to record.
    #[error("{}", self.worded(Setting::plain))]
    NoBlocks,
    /// An exact cover of a board's classes is asked for, but Knuth's exercise 22 does not apply.
    #[error("no encoding keeps one solution of each class: {reason}")]
    NoEncodingOfClasses { reason: &'static str },
    /// All the fullest cubes are asked for, but how many queens they hold cannot be proved.
    #[error("{}", self.worded(Setting::plain))]
    MostUnproved { limit: usize },
    /// Hints are asked for, but this kind of problem has none.
    #[error(
        "hints and games are for puzzles with regions and for plain square boards, not for {subject}"
    )]
    NoHints { subject: &'static str },
    /// A picture is asked for, but an exact cover has none.
    #[error("an exact cover has no board to draw")]
    NoPicture,
    /// A format draws every cell, and the board is too large for that.
    #[error("this format draws every cell or vertex, so its limit is N = {limit}")]
    TooLargeToDraw { limit: usize },
    /// There are too many solutions for one picture.
    #[error("there are more solutions than the limit of {limit} on one SVG sheet")]
    TooManyToDraw { limit: usize },
    /// A solution is to be written for a problem whose solutions have another shape.
    #[error("the solution is one of another kind of problem")]
    OtherKind,
    /// The generator makes no puzzle with this number of stars.
    #[error("a puzzle is generated with 1 or 2 stars, not with {0}")]
    UngeneratedStars(usize),
    /// The generator makes no puzzle of this size.
    #[error(
        "a puzzle with {} is generated in the sizes from {} to {}, not in size {size}",
        if *stars == 1 { "one queen in each region" } else { "two stars" }, sizes.start(), sizes.end()
    )]
    UngeneratedSize { size: usize, stars: usize, sizes: std::ops::RangeInclusive<usize> },
    /// The generator makes no puzzle that needs a guess.
    #[error("no puzzle is generated that needs a guess")]
    UngeneratedDifficulty,

    /// The work was stopped through its [`Control`], or ran out of time.
    #[error("cancelled")]
    Cancelled,
    /// A random search found nothing, and the problem is too large for a complete one.
    #[error("the random search found nothing, and the problem is too large for a complete search")]
    GaveUp,
    /// An estimate's time ran out before it had sampled every part of the work.
    #[error("the time ran out before every part of the work was sampled: give it more")]
    TooShort,
    /// The checker rejected what a search found, so that search or the hardware is at fault.
    #[error("the solver's answer fails its check, which is a bug: {0}")]
    Rejected(Box<dyn std::error::Error + Send + Sync>),
    /// The total failed the check that Burnside's lemma gives for free.
    #[error(
        "the count {total} fails its symmetry check, so the kernel or the hardware is at fault; \
         try the portable kernel"
    )]
    FailedCheck { total: u128 },

    /// The writer that was to take solutions has failed.
    #[error(transparent)]
    Write(#[from] std::io::Error),
    /// An exact cover could not be built or solved.
    #[error(transparent)]
    Cover(queenside_cover::Error),
    /// The colour split refused the problem or its settings.
    #[error(transparent)]
    Split(queenside_split::Error),
    /// A journal could not be opened, added to or added up.
    #[error(transparent)]
    Journal(JournalError),
}

impl Error {
    /// The message, with each setting as `spell` writes it.
    ///
    /// ```
    /// use queenside::Question;
    ///
    /// let error = Question::of_shape([8, 8]).with_colours(3).unwrap_err();
    /// let message = error.worded(|setting, _| format!("--{setting}"));
    /// assert_eq!(message, "--colours does not apply to a board");
    /// ```
    pub fn worded(&self, spell: Spelling) -> String {
        match self {
            Error::BadMark { setting, cause } => format!("{}: {cause}", spell(*setting, None)),
            Error::NoColours => format!(
                "this is a graph, so say how many colours it gets, such as with {}",
                spell(Setting::Colours, Some("4"))
            ),
            Error::NoMeaning { setting, subject } => {
                format!("{} does not apply to {subject}", spell(*setting, None))
            }
            Error::UnsuitableMethod { method, verb, subject, suitable } => format!(
                "{} cannot {verb} {subject}: use {}{}",
                spell(Setting::Method, Some(method.name())),
                if suitable.len() == 1 { "" } else { "one of " },
                suitable.iter().map(|method| method.name()).collect::<Vec<_>>().join(", ")
            ),
            Error::NoBlocks => format!(
                "{} records the blocks of {}, which counts boards",
                spell(Setting::Journal, None),
                spell(Setting::Method, Some("split"))
            ),
            Error::MostUnproved { limit } => format!(
                "the most that fit is proved up to the limit of N = {limit}: use {}, or ask for \
                 one solution",
                spell(Setting::Queens, None)
            ),
            _ => self.to_string(),
        }
    }

    pub(crate) fn check_size(size: usize, limit: usize) -> Result<(), Error> {
        if size > limit { Err(Error::TooLarge { size, limit }) } else { Ok(()) }
    }

    /// Refuses a number of things that is past its limit. `things` is a plural, such as "vertices".
    pub(crate) fn check_number(
        number: usize,
        things: &'static str,
        limit: usize,
    ) -> Result<(), Error> {
        if number > limit { Err(Error::TooMany { things, limit }) } else { Ok(()) }
    }

    /// Refuses work that needs more bytes than `control` allows.
    pub(crate) fn check_memory(needed: u64, control: &Control) -> Result<(), Error> {
        let limit = control.memory_limit();
        if needed > limit { Err(Error::Memory { needed, limit }) } else { Ok(()) }
    }

    pub(crate) fn rejected(fault: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Error {
        Error::Rejected(fault.into())
    }
}

/// Two errors are equal if they say the same. Their fields cannot all be compared, since some hold an
/// error of the operating system.
impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl From<Cancelled> for Error {
    fn from(_: Cancelled) -> Self {
        Error::Cancelled
    }
}

impl From<queenside_board::Error> for Error {
    fn from(error: queenside_board::Error) -> Self {
        match error {
            queenside_board::Error::TooLarge { size, limit } => Error::TooLarge { size, limit },
            queenside_board::Error::OutsideBoard { cell, size } => {
                Error::OutsideBoard { cell, height: size, width: size }
            }
            queenside_board::Error::Attack(_) => Error::rejected(error),
        }
    }
}

impl From<queenside_cover::Error> for Error {
    fn from(error: queenside_cover::Error) -> Self {
        match error {
            queenside_cover::Error::Cancelled => Error::Cancelled,
            queenside_cover::Error::Memory { needed, limit } => Error::Memory { needed, limit },
            other => Error::Cover(other),
        }
    }
}

impl From<queenside_split::Error> for Error {
    fn from(error: queenside_split::Error) -> Self {
        match error {
            queenside_split::Error::Board(error) => error.into(),
            queenside_split::Error::Memory { needed, limit } => Error::Memory { needed, limit },
            queenside_split::Error::TooShort => Error::TooShort,
            queenside_split::Error::Cancelled => Error::Cancelled,
            other => Error::Split(other),
        }
    }
}

impl From<JournalError> for Error {
    fn from(error: JournalError) -> Self {
        match error {
            JournalError::Count(error) => error.into(),
            other => Error::Journal(other),
        }
    }
}

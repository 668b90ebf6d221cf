//! The bugs that solvers often have, each as the test that such a solver makes of a cell.

use std::mem::discriminant;

use super::lines::{Cells, Direction, Place};
use crate::formats::Space;

/// The queens whose attacks a solver misses, along the lines that it gets wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Oversight {
    All,
    /// It compares a cell only with the queen of the level before.
    AllButLatest,
    /// It compares a cell only with the queen of the first level.
    AllButFirst,
    Latest,
    First,
    /// Its walks along the lines stop short of the first column, of the last, or of every edge.
    InFirstColumn,
    InLastColumn,
    AtEdges,
    /// It tests each board after entering it, so the log has every cell.
    UntilEntered,
}

impl Oversight {
    /// The simplest come first.
    pub const ALL: [Self; 9] = [
        Self::All,
        Self::AllButLatest,
        Self::AllButFirst,
        Self::Latest,
        Self::First,
        Self::InFirstColumn,
        Self::InLastColumn,
        Self::AtEdges,
        Self::UntilEntered,
    ];

    /// Whether it misses this queen's attack on a cell of this level.
    pub fn misses(self, space: Space, queen: Place, direction: Direction, level: i32) -> bool {
        let last = space.size as i32 - 1;
        match self {
            Self::All | Self::UntilEntered => true,
            Self::AllButLatest => queen.level + 1 < level,
            Self::AllButFirst => queen.level > 0,
            Self::Latest => queen.level + 1 == level,
            Self::First => queen.level == 0,
            Self::InFirstColumn => queen.x == 0,
            Self::InLastColumn => queen.x == last,
            Self::AtEdges => {
                queen.level == 0 || [(0, 1), (last, -1)].contains(&(queen.x, direction.x))
            }
        }
    }
}

/// A reason for which a solver refuses cells that are safe.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Refusal {
    /// A queen that is taken back goes on attacking along these lines.
    NoUndo { lines: Vec<Direction>, until: Until },
    /// The solver takes two cells to be on one line.
    Confusion(Confusion),
    /// Its loop covers only the columns from `first` to `last`.
    ShortLoop { first: i32, last: i32 },
    /// It logs no full board.
    LastLevel,
    /// Its loop ends at the first attacked cell.
    AfterAttacked,
    /// Below the first level, its loop ends after the first safe cell.
    AfterSafe,
    /// It enters no board on which a later level has no safe cell.
    LooksAhead,
    /// It goes back at once from a board on which a later level has no safe cell.
    GivesUpEarly,
}

/// How long a solver remembers a queen that it has taken back.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Until {
    /// Its marks are in sets or flags that all calls share.
    SearchEnds,
    /// Its marks are in the variables of one call.
    CallEnds,
    /// It is in an array with a slot for each level, and the test looks at all other slots.
    Overwritten,
}

/// A wrong test of whether a queen and a cell share a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Confusion {
    /// It names a diagonal by |row − column|.
    AbsoluteDifference,
    /// The numbers of the diagonals, of the anti-diagonals or of both wrap around at this length.
    Wraps { diagonals: bool, anti_diagonals: bool, length: i32 },
    /// It keeps row + column and row − column + `offset` in one set.
    OneSet { offset: i32 },
    /// In a cube, the same row or the same column is enough.
    SameRowOrColumn,
    /// In a cube, it is enough that the row or the column is as far off as the layer.
    OneDistance,
    /// In a cube, the tests of a flat board are made on the row and the column, whatever the layer.
    IgnoresLayers,
}

impl Confusion {
    pub fn links(self, queen: Place, cell: Place) -> bool {
        let [levels, down, across] = [cell.level - queen.level, cell.y - queen.y, cell.x - queen.x];
        let (difference, sum) = (|at: Place| at.level - at.x, |at: Place| at.level + at.x);
        match self {
            Self::AbsoluteDifference => difference(queen).abs() == difference(cell).abs(),
            Self::Wraps { diagonals, anti_diagonals, length } => {
                diagonals && (levels - across) % length == 0
                    || anti_diagonals && (levels + across) % length == 0
            }
            Self::OneSet { offset } => {
                difference(queen) + offset == sum(cell) || sum(queen) == difference(cell) + offset
            }
            Self::SameRowOrColumn => down == 0 || across == 0,
            Self::OneDistance => down.abs() == levels || across.abs() == levels,
            Self::IgnoresLayers => down == 0 || across == 0 || down.abs() == across.abs(),
        }
    }
}

/// What a solver knows when it comes to a cell.
pub(super) struct Moment<'a> {
    pub space: Space,
    pub queens: &'a [Place],
    pub taken_back: &'a [Place],
    /// The cells of the next level that it has tried, and those that its test of attacks lets pass.
    pub tried: Cells,
    pub free: Cells,
}

impl Refusal {
    /// Every refusal that may apply to a search whose queens stand in this span of columns. The
    /// simplest come first.
    pub fn all(space: Space, [first, last]: [i32; 2]) -> Vec<Self> {
        let size = space.size as i32;
        let mut all = vec![Self::LastLevel];
        if last > first && last - first + 1 < size {
            all.push(Self::ShortLoop { first, last });
        }
        let lines = space.directions();
        let mut choices = vec![lines.to_vec()];
        choices.extend(lines.iter().map(|&line| vec![line]));
        if !space.is_cube {
            choices.extend([[1, 2], [0, 1], [0, 2]].map(|two| two.map(|at| lines[at]).to_vec()));
        }
        for until in [Until::SearchEnds, Until::CallEnds, Until::Overwritten] {
            all.extend(choices.iter().map(|lines| Self::NoUndo { lines: lines.clone(), until }));
        }
        let mut confusions = Vec::new();
        if space.is_cube {
            use Confusion::{IgnoresLayers, OneDistance, SameRowOrColumn};
            confusions.extend([SameRowOrColumn, OneDistance, IgnoresLayers]);
        } else {
            confusions.push(Confusion::AbsoluteDifference);
            for length in [size, size + 1, 2 * size - 2].into_iter().filter(|&length| length > 0) {
                confusions.extend([[true, false], [false, true], [true, true]].map(
                    |[diagonals, anti_diagonals]| Confusion::Wraps {
                        diagonals,
                        anti_diagonals,
                        length,
                    },
                ));
            }
            confusions.extend([0, size - 1, size].map(|offset| Confusion::OneSet { offset }));
        }
        all.extend(confusions.into_iter().map(Self::Confusion));
        all.extend([Self::AfterAttacked, Self::AfterSafe, Self::LooksAhead, Self::GivesUpEarly]);
        all
    }

    /// Whether it refuses so few cells that it may be claimed beside another bug. The others would
    /// explain almost any short log then.
    pub fn is_narrow(&self) -> bool {
        matches!(self, Self::NoUndo { .. } | Self::Confusion(_) | Self::ShortLoop { .. })
    }

    /// Whether a user would mend the two in the same way.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Confusion(one), Self::Confusion(other)) => {
                discriminant(one) == discriminant(other)
            }
            (Self::LooksAhead, Self::GivesUpEarly) => true,
            _ => discriminant(self) == discriminant(other),
        }
    }

    /// Whether the solver refuses this cell of the next level.
    pub fn refuses(&self, moment: &Moment, cell: u8) -> bool {
        let (space, level) = (moment.space, moment.queens.len());
        let place = space.place(level, cell);
        let is_hopeless = |queens: &[Place]| {
            (queens.len()..space.size).any(|later| space.safe(queens, later) == 0)
        };
        match *self {
            Self::NoUndo { .. } | Self::Confusion(_) => self.culprit(moment, place).is_some(),
            Self::ShortLoop { first, last } => !(first..=last).contains(&place.x),
            Self::LastLevel => level + 1 == space.size,
            Self::AfterAttacked => !moment.free & ((1 << cell) - 1) != 0,
            Self::AfterSafe => level > 0 && moment.tried != 0,
            Self::LooksAhead => is_hopeless(&[moment.queens, &[place]].concat()),
            Self::GivesUpEarly => is_hopeless(moment.queens),
        }
    }

    /// The queen on whose account the solver refuses a cell, if it does so on account of one.
    pub fn culprit(&self, moment: &Moment, cell: Place) -> Option<Place> {
        match self {
            Self::NoUndo { lines, until } => (moment.taken_back.iter().copied()).find(|&queen| {
                queen == cell && *until != Until::Overwritten
                    || queen.line_to(cell).is_some_and(|line| lines.contains(&line))
            }),
            Self::Confusion(confusion) => {
                moment.queens.iter().copied().find(|&queen| confusion.links(queen, cell))
            }
            _ => None,
        }
    }
}

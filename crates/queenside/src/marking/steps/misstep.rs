//! A wrong step as its user sees it: in words, and on the board.

use std::fmt;

use itertools::Itertools;

use super::judge::{Finding, Wrong};
use super::lines::Place;
use crate::formats::{Space, side_by_side};

/// The layers of a drawn cube keep to this many characters a line.
const DRAWING_WIDTH: usize = 80;

/// The first wrong step of a search. It prints as its line and its reason.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Misstep {
    /// `attacked`, `skipped`, `repeated` or `unfinished`.
    pub fault: &'static str,
    /// The line of the log, from 1. It is 0 for an empty board that is not logged.
    pub line: u64,
    /// The row and the column of the cell, after its layer in a cube. An unfinished search has none,
    /// and neither has a repeated empty board.
    pub cell: Option<Vec<usize>>,
    /// What is wrong.
    pub reason: String,
    /// The bug that explains the log, if one does.
    pub cause: Option<String>,
    /// The board with that step on it, and a key to its marks. Each line ends in a line feed.
    pub drawing: String,
}

impl Misstep {
    pub(super) fn new(space: Space, finding: &Finding, cause: Option<String>) -> Self {
        let fault = match finding.wrong {
            Wrong::Attacked { .. } => "attacked",
            Wrong::Skipped(_) => "skipped",
            Wrong::Repeated { .. } => "repeated",
            Wrong::Unfinished { .. } => "unfinished",
        };
        Self {
            fault,
            line: finding.line.into(),
            cell: finding.cell().map(|cell| space.coordinates(cell)),
            reason: reason(space, finding),
            cause,
            drawing: drawing(space, finding),
        }
    }

    /// The line, the reason and any cause, as one sentence.
    pub fn in_full(&self) -> String {
        match &self.cause {
            Some(cause) => format!("{self}; likely cause: {cause}"),
            None => self.to_string(),
        }
    }
}

impl fmt::Display for Misstep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => f.write_str(&self.reason),
            line => write!(f, "line {line}: {}", self.reason),
        }
    }
}

impl Finding {
    /// The cell that the step is about.
    pub fn cell(&self) -> Option<Place> {
        match self.wrong {
            Wrong::Attacked { queen, .. } | Wrong::Skipped(queen) => Some(queen),
            Wrong::Repeated { queen, .. } => queen,
            Wrong::Unfinished { .. } => None,
        }
    }

    pub fn is_skipped(&self) -> bool {
        matches!(self.wrong, Wrong::Skipped(_))
    }
}

fn reason(space: Space, finding: &Finding) -> String {
    let board = board_name(space, &finding.queens);
    match finding.wrong {
        Wrong::Attacked { queen, attacker } => {
            let line = match attacker.line_to(queen).map(|line| space.line_name(line)) {
                Some((name, detail)) if space.is_cube => format!("{name}{detail}"),
                Some((name, _)) => name.to_owned(),
                None => space.level_name().to_owned(),
            };
            let [queen, attacker] = [queen, attacker].map(|place| space.spell(place));
            format!(
                "a queen is put on {queen}, which is attacked: it shares its {line} with the queen at {attacker}"
            )
        }
        Wrong::Skipped(cell) => {
            format!(
                "the search leaves {board}, and has skipped the safe cell {}",
                space.spell(cell)
            )
        }
        Wrong::Repeated { queen, first_line } => {
            let queens: Vec<Place> = finding.queens.iter().copied().chain(queen).collect();
            let board = board_name(space, &queens);
            match first_line {
                0 => format!("{board} is repeated: the search has started from it"),
                _ => format!("{board} is repeated: the search has entered it on line {first_line}"),
            }
        }
        Wrong::Unfinished { is_at_first_solution: true, .. } => {
            "the search is unfinished: the log ends at its first solution, which may be meant if \
             one is enough; every step up to there is right"
                .to_owned()
        }
        Wrong::Unfinished { next, .. } => format!(
            "the search is unfinished: the log ends before the safe cell {} is tried on {board}; \
             stopping at the first solution may be meant, but the log does not end there",
            space.spell(next)
        ),
    }
}

fn board_name(space: Space, queens: &[Place]) -> String {
    let spell =
        |&queen: &Place| if space.is_cube { space.spell(queen) } else { queen.x.to_string() };
    match queens {
        [] => format!("the empty {}", space.name()),
        _ => format!("the {} [{}]", space.name(), queens.iter().map(spell).join(" ")),
    }
}

fn drawing(space: Space, finding: &Finding) -> String {
    let mut marks: Vec<(Place, char)> = finding.queens.iter().map(|&queen| (queen, 'Q')).collect();
    let (cell, mark, key) = match finding.wrong {
        Wrong::Attacked { queen, attacker } => {
            marks.push((attacker, 'Q'));
            if let Some(line) = attacker.line_to(queen) {
                let stroke =
                    if space.is_cube { '*' } else { ['/', '|', '\\'][(line.x + 1) as usize] };
                let between = 1..queen.level - attacker.level;
                marks.extend(between.map(|levels| (attacker.moved(line, levels), stroke)));
            }
            (queen, 'X', "the attacked queen")
        }
        Wrong::Skipped(cell) => (cell, '?', "the skipped cell"),
        Wrong::Repeated { queen: Some(queen), .. } => (queen, 'X', "the repeated queen"),
        Wrong::Unfinished { next, is_at_first_solution: false } => {
            (next, '?', "a cell that is left")
        }
        Wrong::Repeated { queen: None, .. } | Wrong::Unfinished { .. } => return String::new(),
    };
    marks.push((cell, mark));
    let size = space.size as i32;
    let row = |level: i32, y: i32| {
        let symbol =
            |x| marks.iter().find(|(at, _)| *at == Place { level, y, x }).map(|mark| mark.1);
        (0..size).map(|x| symbol(x).unwrap_or('.')).join(" ") + "\n"
    };
    let picture: String = if space.is_cube {
        let rows = |level| (0..size).map(|y| row(level, y)).join("");
        let layers: String =
            (0..=cell.level).map(|level| format!("layer {level}\n{}", rows(level))).collect();
        side_by_side(&layers, space.size + 1, DRAWING_WIDTH)
    } else {
        (0..size).map(|level| row(level, 0)).collect()
    };
    format!("{picture}{mark} is {key}\n")
}

//! The likely cause of a wrong step, in words.

use itertools::Itertools;

use super::bugs::{Confusion, Moment, Oversight, Refusal};
use super::diagnosis::Diagnosis;
use super::judge::{Finding, Wrong};
use super::lines::{Direction, Place, each};
use crate::formats::{End, Log, Space};

/// The likely cause of a finding, if the log shows one.
pub(super) fn cause(
    space: Space,
    log: &Log,
    finding: &Finding,
    diagnosis: Option<&Diagnosis>,
) -> Option<String> {
    let is_plain = |diagnosis: &Diagnosis| {
        matches!(diagnosis, Diagnosis { oversight: Some((Oversight::All, _)), refusal: None, .. })
    };
    // A list that only grows makes too short a log to rule out the rarer bugs.
    if !diagnosis.is_some_and(is_plain) && is_never_shortened(space, log, finding) {
        let words =
            "an undo is missing: the list only grows, so a queen that is taken back stays in it";
        return Some(words.to_owned());
    }
    let diagnosed = diagnosis.and_then(|diagnosis| of_diagnosis(space, diagnosis, finding));
    diagnosed.or_else(|| of_shape(space, log, finding))
}

/// Of two bugs, the one behind the finding comes first.
fn of_diagnosis(space: Space, diagnosis: &Diagnosis, finding: &Finding) -> Option<String> {
    let missed = diagnosis.oversight.as_ref().map(|(whose, lines)| oversight(space, *whose, lines));
    let refused = diagnosis.refusal.as_ref().map(|refusal| self::refusal(space, refusal));
    let (first, second) = match finding.wrong {
        Wrong::Attacked { .. } => (missed?, refused),
        Wrong::Skipped(cell) => {
            (refused? + &evidence(space, diagnosis, finding, cell).unwrap_or_default(), missed)
        }
        _ => return None,
    };
    let also = second.map(|second| format!("; also, {second}")).unwrap_or_default();
    let doubt = "; another bug would give the same log, and a larger size tells them apart";
    Some(first + &also + if diagnosis.has_rival { doubt } else { "" })
}

/// The cause that the shape of a log gives, where no test of attacks explains it.
fn of_shape(space: Space, log: &Log, finding: &Finding) -> Option<String> {
    let (level_name, before) = (space.level_name(), &log.entries[..finding.entries]);
    let last_depth = before.last().map_or(0, |entry| usize::from(entry.depth));
    let words = match finding.wrong {
        Wrong::Attacked { queen, attacker } if queen.level == attacker.level => {
            "an undo is missing: a queen that is taken back stays on the board"
        }
        Wrong::Skipped(cell) if is_entered_later(space, log, finding, cell) => {
            "the search comes back to this board later, but only a depth-first search can be judged"
        }
        Wrong::Skipped(cell) if is_forgotten_middle(space, log, cell) => {
            "half of the first row is left to the mirror, but the middle column is its own mirror \
             image and must be searched too"
        }
        Wrong::Repeated { .. } if is_all_one_board(log) => {
            "every line has the same board, so the log does not show the list that gets the queens; \
             a log that is kept in a list needs a copy of each board"
        }
        Wrong::Repeated { queen: None, .. } if log.entries.len() == 2 * before.len() => {
            "the log holds two runs of the search"
        }
        Wrong::Repeated { queen, .. } if is_printed_on_return(log, finding, queen, last_depth) => {
            "each board is printed again when the search comes back to it; print it only on \
             entering the recursive function"
        }
        Wrong::Unfinished { is_at_first_solution: false, .. }
            if only_descends(log) && last_depth > finding.queens.len() =>
        {
            return Some(format!(
                "the search ends at its first dead end, and never goes back to an earlier {level_name}"
            ));
        }
        _ => return None,
    };
    Some(words.to_owned())
}

fn only_descends(log: &Log) -> bool {
    log.entries.windows(2).all(|two| two[1].depth > two[0].depth)
}

/// Whether the attacked queen follows the search's first dead end, and is in truth its next try in an
/// earlier level.
fn is_never_shortened(space: Space, log: &Log, finding: &Finding) -> bool {
    let Wrong::Attacked { queen, .. } = finding.wrong else { return false };
    let safe = |level: usize| space.safe(&finding.queens[..level], level);
    let others = |level: usize| {
        let places = each(safe(level)).map(move |cell| space.place(level, cell));
        places.filter(move |&place| place != finding.queens[level]).collect::<Vec<_>>()
    };
    let next_tries = (0..finding.queens.len()).rev().map(others).find(|places| !places.is_empty());
    let is_next_try = next_tries.into_iter().flatten().any(|at| (at.y, at.x) == (queen.y, queen.x));
    only_descends(log) && safe(finding.queens.len()) == 0 && is_next_try
}

fn is_entered_later(space: Space, log: &Log, finding: &Finding, cell: Place) -> bool {
    let End::Leap { cells, .. } = &log.end else { return false };
    let places = cells.iter().enumerate().map(|(level, &cell)| space.place(level, cell));
    let (last, above) = (cell.level as usize, &finding.queens);
    cells.len() == last + 1 && places.take(last).eq(above.iter().copied())
}

fn is_forgotten_middle(space: Space, log: &Log, cell: Place) -> bool {
    let first_row = log.entries.iter().filter(|entry| entry.depth == 1);
    let is_middle = cell.level == 0 && 2 * cell.x + 1 == space.size as i32;
    is_middle && !space.is_cube && first_row.map(|entry| i32::from(entry.cell)).eq(0..cell.x)
}

fn is_all_one_board(log: &Log) -> bool {
    log.entries.len() > 2 && log.entries.iter().map(|entry| (entry.depth, entry.cell)).all_equal()
}

/// Whether the repeated board is still open, and the search never goes back without printing a board
/// that it has printed before.
fn is_printed_on_return(
    log: &Log,
    finding: &Finding,
    queen: Option<Place>,
    last_depth: usize,
) -> bool {
    let depth = finding.queens.len() + usize::from(queen.is_some());
    let mut latest = [0; Space::MAX_CELLS + 1];
    let mut depth_before = None;
    depth < last_depth
        && log.entries.iter().all(|entry| {
            let is_descent = depth_before.replace(entry.depth) < Some(entry.depth);
            let cell_before = std::mem::replace(&mut latest[usize::from(entry.depth)], entry.cell);
            is_descent || cell_before == entry.cell
        })
}

fn oversight(space: Space, whose: Oversight, lines: &[Direction]) -> String {
    let (level, names) = (space.level_name(), line_names(space, lines));
    let never = |queens: String| format!("{names} are not checked for {queens}");
    match whose {
        Oversight::All if lines == space.directions() => {
            "no line is checked before a queen is put down".to_owned()
        }
        Oversight::All => format!("{names} are never checked"),
        Oversight::AllButLatest => {
            format!("{names} are checked only for the queen of the {level} just before")
        }
        Oversight::AllButFirst => format!(
            "{names} are checked only for the queen of {level} 0, as if the test returned in the \
             first round of its loop"
        ),
        Oversight::Latest => never(format!("the queen of the {level} just before")),
        Oversight::First => never(format!("the queen of {level} 0")),
        Oversight::InFirstColumn => never("a queen in column 0".to_owned()),
        Oversight::InLastColumn => never("a queen in the last column".to_owned()),
        Oversight::AtEdges => {
            never("a queen at their end, so the loops stop one cell early".to_owned())
        }
        Oversight::UntilEntered => {
            "each board is printed before it is tested, and an attacked one \
            is left at once; print it after the test"
                .to_owned()
        }
    }
}

/// Some kinds of line, in the plural.
fn line_names(space: Space, lines: &[Direction]) -> String {
    if lines == space.directions() {
        return "attacks".to_owned();
    }
    let mut names = Vec::new();
    for &line in lines {
        let (name, detail) = space.line_name(line);
        let mut alike =
            space.directions().iter().filter(|&&other| space.line_name(other).0 == name);
        let is_whole_kind = alike.clone().count() > 1 && alike.all(|other| lines.contains(other));
        names.push(format!("the {name}s{}", if is_whole_kind { "" } else { &detail }));
    }
    names.dedup();
    names.join(" and ")
}

fn refusal(space: Space, refusal: &Refusal) -> String {
    let (size, level) = (space.size, space.level_name());
    match *refusal {
        Refusal::NoUndo { ref lines, .. } if lines == space.directions() => {
            "an undo is missing".to_owned()
        }
        Refusal::NoUndo { ref lines, .. } => {
            format!("an undo is missing for {}", line_names(space, lines))
        }
        Refusal::Confusion(confusion) => self::confusion(space, confusion),
        Refusal::ShortLoop { first: 0, last } => format!(
            "no column after {last} is ever tried, so the loop ends too early, or the log is of a \
             smaller size than {size}"
        ),
        Refusal::ShortLoop { first, last } => {
            format!("only the columns from {first} to {last} are ever tried")
        }
        Refusal::LastLevel => format!(
            "no board with all {size} queens is logged, so the goal test comes one {level} too \
             early, or before the line that prints"
        ),
        Refusal::AfterAttacked => {
            "the loop ends at the first attacked cell, where it should go on to the next".to_owned()
        }
        Refusal::AfterSafe => {
            "the loop ends after the first safe cell, as if it returned the result of the recursive \
             call"
                .to_owned()
        }
        Refusal::LooksAhead | Refusal::GivesUpEarly => format!(
            "the search looks ahead, and gives up where a later {level} has no safe cell; that loses \
             no solution, but only plain backtracking can be judged"
        ),
    }
}

fn confusion(space: Space, confusion: Confusion) -> String {
    match confusion {
        Confusion::AbsoluteDifference => {
            "diagonals are named by |row - column|, which gives two of them the same number"
                .to_owned()
        }
        Confusion::Wraps { diagonals, anti_diagonals, length } => {
            let kinds = [(diagonals, 1), (anti_diagonals, -1)].into_iter().filter(|kind| kind.0);
            let lines: Vec<Direction> = kinds.map(|(_, x)| Direction { y: 0, x }).collect();
            format!(
                "the index of {} wraps around at {length}, but there are {} of {}",
                line_names(space, &lines),
                2 * space.size - 1,
                if lines.len() == 1 { "them" } else { "each" }
            )
        }
        Confusion::OneSet { .. } => {
            "the numbers of the diagonals and of the anti-diagonals are mixed up, as if they were \
             kept in one set"
                .to_owned()
        }
        Confusion::SameRowOrColumn => {
            "the same row or the same column is taken for an attack, even in another layer"
                .to_owned()
        }
        Confusion::OneDistance => "a cell is refused if its row or its column is as far from a \
            queen's as its layer is, but the other one must also be that far or the same"
            .to_owned(),
        Confusion::IgnoresLayers => {
            "the test of a flat board is used, which ignores how far apart the layers are"
                .to_owned()
        }
    }
}

/// The queen on whose account a skipped cell was refused.
fn evidence(space: Space, diagnosis: &Diagnosis, finding: &Finding, cell: Place) -> Option<String> {
    let (queens, taken_back) = (&finding.queens[..], &diagnosis.taken_back[..]);
    let refusal = diagnosis.refusal.as_ref()?;
    let culprit =
        refusal.culprit(&Moment { space, queens, taken_back, tried: 0, free: 0 }, cell)?;
    let [cell, culprit] = [cell, culprit].map(|place| space.spell(place));
    Some(match refusal {
        Refusal::NoUndo { .. } if cell == culprit => {
            format!(": {cell} is still marked by a queen that stood there and was taken back")
        }
        Refusal::NoUndo { .. } => {
            format!(": {cell} would be attacked by the queen at {culprit}, which was taken back")
        }
        _ => format!(", so the queen at {culprit} seems to attack {cell}"),
    })
}

//! Events in words.

use itertools::join;
use queenside_board::Symmetry;

use crate::trace::{Cause, Choice, Event, Found, Image, ImageVerdict, Label, Reason};

/// One line for an event, and one more for each image of a solution. `solutions` is the number that
/// have been found, this event's included.
pub(super) fn lines(event: &Event, solutions: u64) -> Vec<String> {
    let options = |numbers: &[usize]| match numbers {
        [] => "no option".to_owned(),
        [only] => format!("option {only}"),
        _ => format!("options {}", join(numbers, " ")),
    };
    vec![match event {
        Event::Placed(choice) => format!("{} - placed", action("try", choice)),
        Event::Pruned(choice, why) => format!("{} - pruned{}", action("try", choice), because(why)),
        Event::Undone(choice) => action("undo", choice),
        Event::Solved(found) => {
            let images = found.images.iter().map(|image| format!("  {}", image_words(image)));
            let line = format!("Solution {solutions}: {}", solution_words(found));
            return [line].into_iter().chain(images).collect();
        }
        Event::Picked { reason, .. } => format!("Pick: {reason}"),
        Event::DeadEnd { reason, .. } => format!("Dead end: {reason}"),
        Event::Narrowed(cells, cause) => {
            format!("Remove {}: {}", join(cells, " "), cause_words(*cause))
        }
        Event::Covered { item, colour: Some(colour), hidden } => {
            format!("Colour {} {colour}: hides {}", item.name, options(hidden))
        }
        Event::Covered { item, hidden, .. } => {
            format!("Cover {}: hides {}", item.name, options(hidden))
        }
        Event::Uncovered { item, restored } => {
            format!("Uncover {}: restores {}", item.name, options(restored))
        }
        Event::Banned(option) => format!("Ban option {} from the later branches", option.number),
        Event::Unbanned(option) => format!("Allow option {} again", option.number),
        Event::Moved { from, to, conflicts } => {
            let start = from.map_or("put".to_owned(), |from| format!("move from col {from} to"));
            format!("Row {}: {start} col {} - conflicts: {conflicts}", to.row, to.column)
        }
        Event::Restarted => "Restart".to_owned(),
    }]
}

/// Such as `Row 2: try col 3`.
fn action(verb: &str, choice: &Choice) -> String {
    match choice {
        Choice::Queen(cell) => format!("Row {}: {verb} col {}", cell.row, cell.column),
        Choice::Point(at) => format!("Layer {}: {verb} {},{}", at.layer, at.row, at.column),
        Choice::Digit(cell, digit) => format!("Cell {cell}: {verb} {}", digit.name),
        Choice::Colour(vertex, colour) => format!("Vertex {}: {verb} colour {colour}", vertex.name),
        Choice::Option(Label { number, name }) => format!("Option {number}: {verb} {name}"),
        Choice::Enough(item) => format!("Item {}: {verb} no more options", item.name),
        Choice::Named(name) => format!("Choice: {verb} {name}"),
    }
}

/// Such as ` (column, diagonal) by the queens at 1,2 and 0,0`, with each line's queen in turn.
fn because(reasons: &[Reason]) -> String {
    let attack = |reason: &Reason| match *reason {
        Reason::Attack(line, queen) => Some((line, queen)),
        Reason::Rule { .. } => None,
    };
    let Some((lines, queens)): Option<(Vec<_>, Vec<_>)> = reasons.iter().map(attack).collect()
    else {
        return format!(": {}", join(reasons.iter().map(reason_words), "; "));
    };
    let plural = if queens.len() > 1 { "s" } else { "" };
    format!(" ({}) by the queen{plural} at {}", join(lines, ", "), join(queens, " and "))
}

pub(super) fn reason_words(reason: &Reason) -> String {
    match reason {
        Reason::Attack(line, queen) => format!("{line} of {queen}"),
        Reason::Rule { words, .. } => words.clone(),
    }
}

pub(super) fn cause_words(cause: Cause) -> String {
    match cause {
        Cause::Queen(queen) => format!("attacked by the queen at {queen}"),
        Cause::Row(row) => format!("a queen there would leave row {row} no cell"),
    }
}

pub(super) fn solution_words(found: &Found) -> String {
    let grouped = |size| join(found.numbers().chunks(size).map(|at| join(at, ",")), " ");
    match found.shape() {
        "names" => found.names.join(" "),
        "cells" => grouped(2),
        "points" => grouped(3),
        _ => grouped(1),
    }
}

fn image_words(Image { symmetry, columns, verdict }: &Image) -> String {
    format!("{}: {} - {}", symmetry_name(*symmetry), join(columns, " "), verdict_words(verdict))
}

pub(super) fn verdict_words(verdict: &ImageVerdict) -> String {
    match verdict {
        ImageVerdict::Kept => "kept".to_owned(),
        ImageVerdict::Closed(cell) => format!("cell {cell} has no option"),
        ImageVerdict::Clash(item, [one, other]) => {
            format!("{one} and {other} both take {}", item.name)
        }
    }
}

pub(super) fn symmetry_name(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::Identity => "as found",
        Symmetry::QuarterTurn => "quarter turn",
        Symmetry::HalfTurn => "half turn",
        Symmetry::ThreeQuarterTurn => "three-quarter turn",
        Symmetry::FlipRows => "upside down",
        Symmetry::FlipColumns => "left to right",
        Symmetry::Transpose => "transposed",
        Symmetry::AntiTranspose => "anti-transposed",
    }
}

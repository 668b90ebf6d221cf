//! Events as JSON. `docs/watching.md` lists their keys.

use itertools::join;

use super::text::{cause_words, reason_words, symmetry_name, verdict_words};
use crate::Cell;
use crate::formats::write::json::{array, json_text, or_null, pairs};
use crate::trace::{Cause, Choice, Event, Found, Image, ImageVerdict, Label, Reason};

impl Event {
    /// The event as one line of JSON: an object whose key `event` names its kind.
    pub fn to_json(&self) -> String {
        let reason = |words: &str| format!(r#","reason":{}"#, json_text(words));
        let (name, keys) = match self {
            Event::Placed(choice) => ("place", choice_keys(choice)),
            Event::Pruned(choice, reasons) => {
                ("prune", choice_keys(choice) + &reason_keys(reasons))
            }
            Event::Undone(choice) => ("undo", choice_keys(choice)),
            Event::Solved(found) => ("solution", solution_keys(found)),
            Event::Picked { number, reason: words } => {
                ("pick", format!(r#""number":{number}{}"#, reason(words)))
            }
            Event::DeadEnd { number, reason: words } => {
                ("dead-end", format!(r#""number":{}{}"#, or_null(*number), reason(words)))
            }
            Event::Narrowed(cells, cause) => {
                let by = match cause {
                    Cause::Queen(queen) => format!(r#""queen":[{queen}]"#),
                    Cause::Row(row) => format!(r#""row":{row}"#),
                };
                (
                    "narrow",
                    format!(r#""cells":{},{by}{}"#, pairs(cells), reason(&cause_words(*cause))),
                )
            }
            Event::Covered { item, colour, hidden } => {
                let colour =
                    colour.as_ref().map(|name| format!(r#","colour":{}"#, json_text(name)));
                let (item, colour) = (label_keys("item", item), colour.unwrap_or_default());
                ("cover", format!(r#"{item}{colour},"options":{}"#, array(hidden)))
            }
            Event::Uncovered { item, restored } => (
                "uncover",
                format!(r#"{},"options":{}"#, label_keys("item", item), array(restored)),
            ),
            Event::Banned(option) => ("ban", label_keys("option", option)),
            Event::Unbanned(option) => ("unban", label_keys("option", option)),
            Event::Moved { from, to, conflicts } => {
                let (to, from) = (cell_keys(*to), or_null(*from));
                ("move", format!(r#"{to},"from":{from},"conflicts":{conflicts}"#))
            }
            Event::Restarted => return r#"{"event":"restart"}"#.to_owned(),
        };
        [r#"{"event":""#, name, r#"","#, &keys, "}"].concat()
    }
}

fn choice_keys(choice: &Choice) -> String {
    match choice {
        Choice::Queen(cell) => cell_keys(*cell),
        Choice::Point(at) => {
            format!(r#""layer":{},{}"#, at.layer, cell_keys(Cell::new(at.row, at.column)))
        }
        Choice::Digit(cell, digit) => {
            format!("{},{}", cell_keys(*cell), label_keys("digit", digit))
        }
        Choice::Colour(vertex, colour) => {
            format!(r#"{},"colour":{colour}"#, label_keys("vertex", vertex))
        }
        Choice::Option(option) => label_keys("option", option),
        Choice::Enough(item) => label_keys("item", item),
        Choice::Named(name) => format!(r#""name":{}"#, json_text(name)),
    }
}

/// The queens that attack a cell of a board are its `attacks`. Any other try has a `reason`.
fn reason_keys(reasons: &[Reason]) -> String {
    let (mut attacks, mut all_culprits) = (Vec::new(), Vec::new());
    for reason in reasons {
        match reason {
            Reason::Attack(line, queen) => {
                attacks.push(format!(r#"{{"line":"{line}","queen":[{queen}]}}"#))
            }
            Reason::Rule { culprits, .. } => {
                all_culprits
                    .extend(culprits.iter().map(|choice| format!("{{{}}}", choice_keys(choice))));
            }
        }
    }
    if attacks.len() == reasons.len() {
        return format!(r#","attacks":{}"#, array(attacks));
    }
    let words = json_text(&join(reasons.iter().map(reason_words), "; "));
    format!(r#","reason":{words},"culprits":{}"#, array(all_culprits))
}

fn solution_keys(found @ Found { names, images, .. }: &Found) -> String {
    let (shape, numbers) = (found.shape(), &found.numbers());
    let value = match shape {
        "names" => json_text(names),
        "cells" => array(numbers.chunks(2).map(array)),
        "points" => array(numbers.chunks(3).map(array)),
        _ => array(numbers),
    };
    if images.is_empty() {
        return format!(r#""{shape}":{value}"#);
    }
    format!(r#""{shape}":{value},"images":{}"#, array(images.iter().map(image_json)))
}

fn image_json(Image { symmetry, columns, verdict }: &Image) -> String {
    let (item, queens) = match verdict {
        ImageVerdict::Kept => (None, Vec::new()),
        ImageVerdict::Closed(queen) => (None, vec![*queen]),
        ImageVerdict::Clash(item, queens) => (Some(json_text(&*item.name)), queens.to_vec()),
    };
    format!(
        r#"{{"symmetry":"{}","columns":{},"verdict":{},"item":{},"queens":{}}}"#,
        symmetry_name(*symmetry),
        array(columns),
        json_text(&verdict_words(verdict)),
        or_null(item),
        pairs(&queens)
    )
}

fn cell_keys(Cell { row, column }: Cell) -> String {
    format!(r#""row":{row},"column":{column}"#)
}

fn label_keys(key: &str, Label { number, name }: &Label) -> String {
    format!(r#""{key}":{number},"name":{}"#, json_text(&**name))
}

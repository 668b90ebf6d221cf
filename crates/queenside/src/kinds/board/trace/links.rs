//! Dancing links on a board, and why the encoding of exercise 22 keeps just one of a solution's eight
//! images.

use std::collections::HashMap;

use queenside_board::{Placement, Symmetry};
use queenside_search::Control;

use super::sieve::Sieve;
use crate::encode::CellCover;
use crate::error::Error;
use crate::kinds::board::encode;
use crate::trace::{Event, Found, Image, ImageVerdict, Label, Trace, links};

/// If the sieve keeps one solution of each class, the encoding is that of exercise 22 wherever that applies.
pub(super) fn trace(sieve: Sieve, control: &Control) -> Result<Trace<'static>, Error> {
    let exercise = sieve.classes.as_ref().and_then(|classes| classes.exercise);
    let encoding = encode::cover(&sieve.problem, exercise, control)?;
    Ok(links::trace(&encoding.cover.clone(), encoding.choices(), move |options| {
        let board = encoding.placement(&options);
        match sieve.outcome(board.clone()) {
            Event::Solved(found) if exercise.is_some() => {
                Event::Solved(Found { images: images(&encoding, &board), ..found })
            }
            outcome => outcome,
        }
    }))
}

fn images(encoding: &CellCover, solution: &Placement) -> Vec<Image> {
    let image = |symmetry| {
        let board = solution.image(symmetry);
        Image { symmetry, columns: board.to_vec(), verdict: verdict(encoding, &board) }
    };
    Symmetry::ALL.map(image).into()
}

/// The verdict is read off the exact cover itself, so it shows what the search would meet. The
/// queens of an image share no line, so any item that two of them share is a pairwise one.
fn verdict(encoding: &CellCover, board: &Placement) -> ImageVerdict {
    let (cover, mut options) = (&encoding.cover, Vec::new());
    for queen in board.queens() {
        match encoding.cells.binary_search(&queen) {
            Ok(option) => options.push((queen, option)),
            Err(_) => return ImageVerdict::Closed(queen),
        }
    }
    let mut holders = HashMap::new();
    for (queen, option) in options {
        for item in cover.option(option).iter().map(|entry| entry.item) {
            if let Some(earlier) = holders.insert(item, queen) {
                let item = Label { number: item.index(), name: cover.name(item).into() };
                return ImageVerdict::Clash(item, [earlier, queen]);
            }
        }
    }
    ImageVerdict::Kept
}

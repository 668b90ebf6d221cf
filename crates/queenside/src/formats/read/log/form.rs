//! Finds out which passages of a log are its boards, and how they are written.

use super::Space;
use super::notation::{Decoder, Extent, Listing, Misfit, Notation, Pen, symbols};
use super::passage::{self, Frame, Passage};
use crate::formats::read::solutions::Origin;
use crate::formats::read::table::symbols::{distinct, is_blank, is_queen, truth};

/// The form is chosen on this many passages from the start.
const SAMPLE: usize = 5000;

/// No solver draws in more ways than this.
const MAX_PENS: usize = 4;

/// One way to read a log.
pub(super) struct Form<'a> {
    pub frame: Frame,
    pub decoder: Decoder<'a>,
    /// How many passages of the sample were boards with queens, and how many were boards or meant to be.
    boards: usize,
    attempts: usize,
    /// How many boards were the board before them with one more queen.
    descents: usize,
    /// How many passages were meant to be boards, and were none or had several new queens.
    misfits: usize,
}

impl Form<'_> {
    /// A search descends again and again, which other output does only by chance. A solver may also
    /// print each cell that it tries, and a smaller share of those lines descend.
    pub fn is_likelier_than(&self, other: &Self) -> bool {
        let rank = |form: &Self| match form.descents {
            0 | 1 => [0, form.boards, form.descents, form.attempts],
            descents => [1, 1000 * descents * descents / form.attempts, 0, 0],
        };
        rank(self) > rank(other)
    }

    /// Whether it reads nearly all of its passages, as a form must that nobody has asked for.
    pub fn fits_well(&self) -> bool {
        20 * self.misfits <= self.attempts
    }
}

pub(super) fn sample(text: &str) -> Vec<Passage<'_>> {
    let mut passages = Vec::new();
    for (line, record) in passage::records(text) {
        passage::scan(line, record, &mut |passage| passages.push(passage.clone()));
        if passages.len() >= SAMPLE {
            break;
        }
    }
    passages
}

/// The form in which the sample looks most like a search. Among equals the plainest wins.
pub(super) fn choose<'a>(sample: &[Passage<'a>], space: Space, origin: Origin) -> Option<Form<'a>> {
    let mut frames: Vec<Frame> = sample.iter().map(|passage| passage.frame).collect();
    frames.sort_unstable();
    frames.dedup();
    let mut best: Option<Form> = None;
    for frame in frames {
        let passages: Vec<&Passage> = sample.iter().filter(|each| frame.holds(each)).collect();
        for (notation, is_transposed) in notations(frame, &passages, space) {
            let form =
                tried(frame, Decoder::new(space, origin, notation, is_transposed), &passages);
            let is_plausible = match notation {
                Notation::Numbers { listing, .. } if listing != Listing::Plain => {
                    form.descents > 1 && form.fits_well()
                }
                _ if frame.is_labelled_text() => form.attempts > 1 && form.boards > 0,
                _ => form.attempts > 0,
            };
            if is_plausible && best.as_ref().is_none_or(|best| form.is_likelier_than(best)) {
                best = Some(form);
            }
        }
    }
    best
}

/// Each notation that these passages might be in, and whether it is then transposed.
fn notations<'a>(
    frame: Frame,
    passages: &[&Passage<'a>],
    space: Space,
) -> Vec<(Notation<'a>, bool)> {
    use Listing::{AfterOneNumber, Digits, Overwritten, Plain, Reversed};

    let mut upright = Vec::new();
    let most_per_queen =
        if frame.is_flat_list() && !space.is_cube { 1 } else { space.dimensions() };
    for listing in [Plain, Overwritten, AfterOneNumber, Reversed, Digits] {
        upright
            .extend((1..=most_per_queen).map(|per_queen| Notation::Numbers { per_queen, listing }));
    }
    for pen in pens(passages, space.size) {
        let extents = [Extent::AllRows, Extent::RowsSoFar, Extent::Passage];
        upright.extend(extents.map(|extent| Notation::Drawing { pen, extent }));
    }
    let both_ways = [false, true].into_iter();
    both_ways.flat_map(|way| upright.iter().map(move |&notation| (notation, way))).collect()
}

/// The pairs of symbols with which rows are drawn. In a row of two, the queen is not the rarer one.
fn pens<'a>(passages: &[&Passage<'a>], size: usize) -> Vec<Pen<'a>> {
    let mut pens = Vec::new();
    for passage in passages {
        let (symbols, is_spaced) = symbols(&passage.words, size);
        let count = |symbol: &str| symbols.iter().filter(|&&other| other == symbol).count();
        let [queen, blank] = match distinct(symbols.iter().copied())[..] {
            [one, other] if count(one) == 1 && !is_blank(one) => [one, other],
            [one, other] if count(other) == 1 && !is_blank(other) => [other, one],
            [one] if size == 1 && is_queen(one) => [one, "."],
            _ => continue,
        };
        let are_numbers = queen.starts_with(char::is_numeric) && truth(blank) != Some(false);
        let pen = Pen { queen, blank, is_spaced };
        let is_row = symbols.len().checked_rem(size) == Some(0) && !are_numbers;
        if is_row && pens.len() < MAX_PENS && !pens.contains(&pen) {
            pens.push(pen);
        }
    }
    pens
}

fn tried<'a>(frame: Frame, decoder: Decoder<'a>, passages: &[&Passage]) -> Form<'a> {
    let mut form =
        Form { frame, decoder: decoder.clone(), boards: 0, attempts: 0, descents: 0, misfits: 0 };
    let (mut decoder, mut before) = (decoder, Vec::new());
    for passage in passages {
        match decoder.decode(passage) {
            Ok(Some((_, []))) if passage.is_silent() => continue,
            Ok(Some((_, cells))) => {
                form.boards += usize::from(!cells.is_empty());
                form.descents +=
                    usize::from(cells.split_last().is_some_and(|(_, above)| above == before));
                form.misfits += usize::from(!before.starts_with(&cells[..cells.len().max(1) - 1]));
                before = cells.to_vec();
            }
            Ok(None) | Err(Misfit::OtherOutput) => continue,
            // The rest of such a log has ever more queens that were never taken off.
            Err(Misfit::Crowded(_)) if form.descents > 1 => break,
            Err(_) => form.misfits += usize::from(passage.lone_number().is_none()),
        }
        form.attempts += 1;
    }
    form
}

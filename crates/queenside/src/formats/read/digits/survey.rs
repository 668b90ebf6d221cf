//! Chooses the notation that fits the start of a text best.

use std::cmp::Reverse;

use itertools::Itertools;

use super::notation::{Line, Notation};
use super::symbol::{Symbol, alphabet};
use crate::Sudoku;
use crate::formats::read::error::ReadError;
use crate::formats::read::text::start_of;

const USUAL_SIDE: usize = 9;

/// This much of a text holds several grids of the largest side, even under a long comment.
const SURVEYED_BYTES: usize = 1 << 14;

/// The survey ends once it has seen this many rows or grids.
const ENOUGH_LINES: usize = 32;

/// The survey gives up after this many lines of numbers that are no rows, as in a long list of cells.
const MAX_OTHER_LINES: usize = 64;

/// What the start of a text holds in one notation.
pub struct Survey {
    pub notation: Notation,
    /// The cells of all the lines that fit.
    pub cells: Vec<Symbol>,
    pub fitting_lines: usize,
    pub misfits: usize,
}

impl Survey {
    /// The survey in which most lines fit. Of sides that fit equally well, the likeliest is taken.
    pub fn best(text: &str) -> Self {
        let start = start_of(text, SURVEYED_BYTES);
        let has_room = |&side: &usize| side == USUAL_SIDE || 2 * start.len() > side * side;
        let others = Sudoku::SIDES.into_iter().filter(|&side| side != USUAL_SIDE);
        let sides = [USUAL_SIDE].into_iter().chain(others).filter(has_room);
        let mut surveys = Vec::new();
        for notation in Notation::candidates(start, sides) {
            let survey = Self::new(start, notation);
            let side = notation.side;
            if side == USUAL_SIDE && survey.cells.len() >= side * side && survey.misfits == 0 {
                return survey;
            }
            surveys.push(survey);
        }
        let ranks = surveys.iter().map(|survey| (Reverse(survey.fitting_lines), survey.misfits));
        let fitting = ranks.position_min();
        let best = fitting.filter(|&best| surveys[best].fitting_lines > 0);
        surveys.swap_remove(best.unwrap_or(0))
    }

    fn new(start: &str, notation: Notation) -> Self {
        let mut survey = Self { notation, cells: Vec::new(), fitting_lines: 0, misfits: 0 };
        let mut lines_of_numbers = 0;
        // The start of a text may end inside a bracket, so an error says nothing here.
        let _ = notation.each_line(start, |number, _, line| {
            match line {
                Line::Row(cells) => survey.add(&cells),
                Line::Grids(grids) => grids.iter().for_each(|cells| survey.add(cells)),
                Line::Misfit => survey.misfits += 1,
                Line::Numbers => lines_of_numbers += 1,
                Line::Gap | Line::Words => {}
            }
            match (survey.fitting_lines, survey.misfits + lines_of_numbers) {
                (..ENOUGH_LINES, ..MAX_OTHER_LINES) => Ok(()),
                _ => Err(ReadError::at(number, "the survey has seen enough")),
            }
        });
        survey
    }

    /// A row of side 16 is as long as a grid of side 4, so the digits must suit the side too.
    fn add(&mut self, cells: &[Symbol]) {
        let side = self.notation.side;
        let alphabet = alphabet(cells, side);
        if cells.iter().all(|cell| usize::from(cell.digit(alphabet)) <= side) {
            self.cells.extend(cells);
            self.fitting_lines += 1;
        } else {
            self.misfits += 1;
        }
    }
}

//! Draws the puzzles of a collection on one sheet, unsolved or with their solutions.

use std::io::Write;

use super::problem::Picture;
use super::sheet::{Sheet, check_size, write_use};
use super::sudoku;
use crate::formats::write::Printer;
use crate::formats::write::format::MAX_SHEET;
use crate::{Error, Layout, Question, Solution};

/// A larger puzzle could not be read on a sheet that it shares.
const MAX_SIZE: usize = 100;

impl Printer<'_> {
    /// Writes one SVG sheet with a numbered picture of each puzzle. With `solutions`, one for each
    /// puzzle, the sheet is their key.
    ///
    /// ```
    /// use queenside::formats::{Printer, ProblemReader};
    ///
    /// let puzzles = ProblemReader::default().read(&b"1.....1..3.....4\n.2..3..11..3..4."[..])?;
    /// let mut svg = Vec::new();
    /// Printer::collection_sheet(&mut svg, &puzzles.questions, None)?;
    /// assert!(String::from_utf8(svg)?.contains("Puzzle 2"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::TooMany`], [`Error::OtherKind`] for anything but flat boards and
    /// Sudokus, and those of the writer. Nothing is written unless all puzzles can be drawn.
    pub fn collection_sheet(
        mut out: impl Write,
        puzzles: &[Question],
        solutions: Option<&[Option<Solution>]>,
    ) -> Result<(), Error> {
        Self::write_sheet(&mut out, puzzles, solutions)
    }

    fn write_sheet(
        out: &mut dyn Write,
        puzzles: &[Question],
        solutions: Option<&[Option<Solution>]>,
    ) -> Result<(), Error> {
        if puzzles.len() > MAX_SHEET {
            return Err(Error::TooMany { things: "puzzles for one SVG sheet", limit: MAX_SHEET });
        }
        let mut side = 1;
        for layout in puzzles.iter().map(Question::layout) {
            let is_flat = layout.shape().is_some() || matches!(layout, Layout::Sudoku(_));
            side = side.max(layout.size().filter(|_| is_flat).ok_or(Error::OtherKind)?);
        }
        check_size(side, MAX_SIZE)?;
        let subject = if solutions.is_some() { "The solutions of " } else { "" };
        let title = &format!("{subject}{} puzzles", puzzles.len());
        let sheet = Sheet {
            cells: [side; 2],
            tiles: puzzles.len(),
            caption_lines: 1,
            title,
            backdrop: &[],
        };
        Ok(sheet.write(out, |out, index| {
            let layout = puzzles[index].layout();
            let picture = Picture::of(layout)?;
            // Each puzzle fills its tile, whatever its size.
            let scale = side as f64 / layout.size().unwrap_or(1).max(1) as f64;
            write!(out, r#"<g transform="scale({scale})">"#)?;
            out.write_all(&picture.backdrop)?;
            let mut caption = format!("Puzzle {}", index + 1);
            if let Layout::Regions(regions) = layout
                && let stars @ 2.. = regions.stars()
            {
                caption += &format!(", {stars} stars");
            }
            let mut queens = picture.given;
            match (solutions.map(|all| all.get(index).and_then(Option::as_ref)), layout) {
                (None, _) => {}
                (Some(None), _) => caption += ": no solution",
                (Some(Some(Solution::Digits(digits))), Layout::Sudoku(puzzle)) => {
                    sudoku::write_digits(out, puzzle, digits)?
                }
                (Some(Some(solution)), _) => queens = solution.queens(),
            }
            queens.into_iter().try_for_each(|queen| write_use(out, "queen", queen))?;
            write!(out, "</g>")?;
            Ok(vec![caption])
        })?)
    }
}

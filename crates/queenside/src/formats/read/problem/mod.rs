//! Reads a file of one problem or of many puzzles, in any format.
//!
//! [`recognise`] chooses the format from the start of the text. The reader of that format then goes
//! through the text once, and hands each puzzle to a [`Collector`]. No reader holds more of the text
//! as cells than one puzzle with regions can have, so memory stays within a few times the file.

mod board;
mod csplib;
mod dlx;
mod graph;
mod grid;
mod json;
mod markdown;
mod matrix;
mod open_table;
mod reading;
mod recognise;
mod regions;
mod sheet;
mod source;
mod sudoku;
mod titles;

use std::io::Read;
use std::num::NonZeroUsize;

use reading::Collector;
pub use reading::Reading;
pub(in crate::formats) use recognise::needs_dlx_mark;
use source::Source;

use super::error::ReadError;
use super::format::ProblemFormat;
use super::text::read_text;
use crate::{Layout, Setting};

/// Reads problem files of up to 256 MiB, in UTF-8 or in UTF-16 with a byte-order mark. Start from
/// the default, which recognises the format from the content, and set what differs.
///
/// ```
/// use queenside::Options;
/// use queenside::formats::ProblemReader;
///
/// let board = "Monday\n_ Q _ _\n_ _ _ _\n_ _ _ x\n_ _ _ _";
/// let question = ProblemReader::default().read(board.as_bytes())?.only()?;
/// assert_eq!(question.count(&Options::default())?.value, 1);
///
/// let sudokus = "1.....1..3.....4\n.2..3..11..3..4.";
/// assert_eq!(ProblemReader::default().read(sudokus.as_bytes())?.questions.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct ProblemReader {
    /// The format to read. The default is the one that the content has.
    pub format: Option<ProblemFormat>,
    /// The number of the only puzzle to take from a collection, from 1. The default is to take all.
    pub puzzle: Option<NonZeroUsize>,
    /// How many of a CSPLib file's diagonals to ban, from its first. The default is all.
    pub prefix: Option<usize>,
    /// The stars in each row, column and region. The default is what the file says, or else one.
    pub stars: Option<NonZeroUsize>,
    /// The number of colours. A graph needs it, since its file has none.
    pub colours: Option<usize>,
}

impl ProblemReader {
    /// The problem in `input`, of whatever kind, or the puzzles of a collection.
    ///
    /// # Errors
    ///
    /// A [`ReadError`] for the first mistake. One damaged puzzle fails its whole collection, since
    /// the later puzzles would otherwise get the wrong numbers.
    pub fn read(&self, input: impl Read) -> Result<Reading, ReadError> {
        self.read_from_text(read_text(input)?)
    }

    fn read_from_text(&self, text: String) -> Result<Reading, ReadError> {
        if text.trim().is_empty() {
            return Err(ReadError::Content("found nothing, expected a problem".to_owned()));
        }
        let page = markdown::unfence(text);
        let source = Source::new(&page.problem, &page.prose, self);
        let reading = match self.format {
            Some(format) => read_as(format, &source)?,
            None => {
                let format = recognise::format_of(&source)?;
                read_as(format, &source).map_err(|error| error.in_guessed(format))?
            }
        };
        self.refuse_unused_settings(&reading)?;
        Ok(reading)
    }

    fn refuse_unused_settings(&self, reading: &Reading) -> Result<(), crate::Error> {
        let question = &reading.questions[0];
        let setting = match (self.stars, self.colours, question.layout()) {
            (Some(_), _, layout) if !matches!(layout, Layout::Regions(_)) => Setting::Stars,
            (_, Some(_), layout) if !matches!(layout, Layout::Graph(_)) => Setting::Colours,
            _ => return Ok(()),
        };
        Err(crate::Error::NoMeaning { setting, subject: question.name() })
    }
}

fn read_as(format: ProblemFormat, source: &Source) -> Result<Reading, ReadError> {
    if source.settings.prefix.is_some() && format != ProblemFormat::Csplib {
        return Err(csplib::no_diagonals());
    }
    let mut collector = Collector::new(source.settings.puzzle);
    match format {
        ProblemFormat::Grid => grid::read(source, &mut collector)?,
        ProblemFormat::Regions => regions::read(source, &mut collector)?,
        ProblemFormat::Csplib => csplib::read(source, &mut collector)?,
        ProblemFormat::Json => json::read(source, &mut collector)?,
        ProblemFormat::Dlx => dlx::read(source, &mut collector)?,
        ProblemFormat::Matrix => matrix::read(source, &mut collector)?,
        ProblemFormat::Sudoku => sudoku::read(source, &mut collector)?,
        ProblemFormat::Graph => graph::read(source, &mut collector)?,
    }
    collector.finish()
}

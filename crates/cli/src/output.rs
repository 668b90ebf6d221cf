//! The options that choose an output format.

use std::io;

use clap::{Args, ValueEnum};
use queenside::Question;
use queenside::formats::{Format, Printer};
use terminal_size::{Width, terminal_size_of};

use crate::failure::Failure;

#[derive(Debug, Args)]
pub struct FormatOptions {
    /// How to print solutions [default: board, and columns above N = 64]
    #[arg(long, value_name = "F")]
    format: Option<FormatName>,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum FormatName {
    /// Lines such as .Q.., a cube's layers, a Sudoku's rows, or a line for each option or vertex
    Board,
    /// One line a solution: columns, cells, digits, colours or option numbers
    Columns,
    /// A board is an array of rows
    Json,
    /// A picture of up to 3000 solutions
    Svg,
}

/// The formats of commands that print numbers or verdicts.
#[derive(Debug, Clone, Copy, ValueEnum)]
pub enum ReportFormat {
    Text,
    Json,
}

impl FormatOptions {
    /// Refuses what cannot be printed, so call it before any search starts.
    pub fn printer<'a>(
        &self,
        question: &'a Question,
        unique: bool,
    ) -> Result<Printer<'a>, Failure> {
        // A file or a pipe has no width, and gets a cube's layers in the form that can be read back.
        let width = terminal_size_of(io::stdout()).map_or(0, |(Width(width), _)| width.into());
        let printer = Printer::new(question.layout(), self.chosen())?;
        Ok(printer.showing_classes(unique).with_line_width(width))
    }

    pub fn chosen(&self) -> Option<Format> {
        self.format.map(|name| match name {
            FormatName::Board => Format::Board,
            FormatName::Columns => Format::Columns,
            FormatName::Json => Format::Json,
            FormatName::Svg => Format::Svg,
        })
    }
}

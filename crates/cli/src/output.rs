//! The output formats, and how `list` and `solve` print solutions of any subject.

use std::io::Write;

use clap::{Args, ValueEnum};
use queenside::Placement;
use queenside::cube::Arrangement;
use queenside::formats::{
    Format, ListWriter, MAX_CUBE_SVG_SIZE, MAX_SVG_SIZE, Solution, write_cube_svg,
    write_regions_svg, write_solution, write_svg,
};

use crate::failure::Failure;
use crate::subject::{Cover, Subject};

/// Above this size the default format is `columns`.
const LARGEST_DRAWN: usize = 64;

/// A drawn board of this size is 10 GB of text.
const MAX_DRAWN: usize = 100_000;

const MAX_SHEET: usize = 3000;

#[derive(Debug, Args)]
pub struct FormatOptions {
    /// How to print solutions [default: board, and columns above N = 64]
    #[arg(long, value_name = "F")]
    format: Option<FormatName>,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum FormatName {
    /// Lines such as .Q.., a cube's layers, or an exact cover's options
    Board,
    /// One line a solution: columns, layer,row,column triples, or option numbers
    Columns,
    /// A board is an array of rows
    Json,
    /// A picture of up to 3000 solutions
    Svg,
}

/// For commands that print numbers.
#[derive(Debug, Clone, Copy, ValueEnum)]
pub enum ReportFormat {
    Text,
    Json,
}

/// One solution. Those of a subject are all of its kind.
pub enum Found {
    Board(Placement),
    Options(Vec<usize>),
    Cube(Arrangement),
}

pub struct Printer<'a> {
    subject: &'a Subject,
    /// `None` for SVG.
    pub format: Option<Format>,
    shows_classes: bool,
}

impl FormatOptions {
    /// It refuses what cannot be printed before any search starts.
    pub fn printer<'a>(
        &self,
        subject: &'a Subject,
        shows_classes: bool,
    ) -> Result<Printer<'a>, Failure> {
        let size = subject.size().unwrap_or(0);
        let default = if size > LARGEST_DRAWN { FormatName::Columns } else { FormatName::Board };
        let (format, limit) = match (self.format.unwrap_or(default), subject) {
            (FormatName::Board, _) => (Some(Format::Board), MAX_DRAWN),
            (FormatName::Columns, _) => (Some(Format::Columns), usize::MAX),
            (FormatName::Json, _) => (Some(Format::Json), MAX_DRAWN),
            (FormatName::Svg, Subject::Cover(Cover::Plain(_))) => {
                return Err(Failure::error(
                    "--format svg draws boards, and an exact cover has none",
                ));
            }
            (FormatName::Svg, Subject::Cube(_)) => (None, MAX_CUBE_SVG_SIZE),
            (FormatName::Svg, _) => (None, MAX_SVG_SIZE),
        };
        if size > limit {
            return Err(Failure::error(format_args!(
                "this format draws every cell, so its limit is N = {limit}: use --format columns"
            )));
        }
        Ok(Printer { subject, format, shows_classes })
    }
}

impl Printer<'_> {
    pub fn one(&self, out: impl Write, found: Found) -> Result<(), Failure> {
        match self.format {
            Some(format) => {
                Ok(self.with_solution(&found, |solution| write_solution(out, format, solution))?)
            }
            None => self.sheet(out, [found].into_iter()),
        }
    }

    pub fn all(
        &self,
        out: impl Write,
        mut all: impl Iterator<Item = Found>,
    ) -> Result<(), Failure> {
        let Some(format) = self.format else { return self.sheet(out, all) };
        let mut writer = ListWriter::new(out, format);
        all.try_for_each(|found| self.with_solution(&found, |solution| writer.write(solution)))?;
        Ok(writer.finish().map(drop)?)
    }

    fn with_solution<T>(&self, found: &Found, write: impl FnOnce(Solution) -> T) -> T {
        match (found, self.subject) {
            (Found::Board(placement), _) => write(placement.into()),
            (Found::Cube(arrangement), _) => write(arrangement.into()),
            (Found::Options(options), Subject::Cover(Cover::Plain(cover))) => {
                write(Solution::Cover(cover, options))
            }
            (Found::Options(options), Subject::Cover(Cover::Regions(_, encoding))) => {
                write(Solution::Columns(&encoding.columns(options)))
            }
            (Found::Options(_), _) => unreachable!("only an exact cover has options"),
        }
    }

    /// A picture states its size first, so it cannot be streamed.
    fn sheet(&self, out: impl Write, all: impl Iterator<Item = Found>) -> Result<(), Failure> {
        let (mut boards, mut columns, mut cubes) = (Vec::new(), Vec::new(), Vec::new());
        for (index, found) in all.enumerate() {
            if index == MAX_SHEET {
                return Err(Failure::error(format_args!(
                    "there are more solutions than the limit of {MAX_SHEET} on one SVG sheet: use --limit"
                )));
            }
            self.with_solution(&found, |solution| match solution {
                Solution::Board(placement) => boards.push(placement.clone()),
                Solution::Columns(queens) => columns.push(queens.to_vec()),
                Solution::Cube(arrangement) => cubes.push(arrangement.clone()),
                _ => {}
            });
        }
        Ok(match self.subject {
            Subject::Board(problem) => write_svg(out, problem, &boards, self.shows_classes),
            Subject::Cover(Cover::Regions(regions, _)) => write_regions_svg(out, regions, &columns),
            Subject::Cube(question) => write_cube_svg(out, question.size, &cubes),
            Subject::Cover(Cover::Plain(_)) => unreachable!("it was refused"),
        }?)
    }
}

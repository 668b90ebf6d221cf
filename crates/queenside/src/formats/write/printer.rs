//! Writes the solutions of any question, as text or as a picture.

use std::io::Write;

use queenside_board::Position;

use super::format::{Format, MAX_SHEET};
use super::svg::{self, MAX_CUBE_SVG_SIZE, MAX_SVG_SIZE};
use super::text::TextWriter;
use crate::verify::Spot;
use crate::{Attempt, Error, Fault, Layout, Solution};

/// Above this size the default format is `columns`.
const LARGEST_DRAWN: usize = 64;

/// A drawn board of this size is 10 GB of text.
const MAX_DRAWN: usize = 100_000;

/// Writes the solutions of one problem to a writer, which should be buffered.
///
/// ```
/// use queenside::formats::{Format, Printer};
/// use queenside::{Options, Problem, Question};
///
/// let question = Question::Board(Problem::new(4));
/// let printer = Printer::new(question.layout(), Some(Format::Columns))?;
/// let mut text = Vec::new();
/// printer.list(&mut text, question.solutions(&Options::default())?)?;
/// assert_eq!(text, b"1 3 0 2\n2 0 3 1\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Printer<'a> {
    layout: Layout<'a>,
    format: Format,
    shows_classes: bool,
    line_width: usize,
}

impl<'a> Printer<'a> {
    /// A printer for solutions on this layout. The default format is [`Format::Board`], and
    /// [`Format::Columns`] above size 64.
    ///
    /// # Errors
    ///
    /// It fails with [`Error::NoPicture`] or [`Error::TooLargeToDraw`] if the format cannot show
    /// such solutions, so make the printer before a search starts.
    pub fn new(layout: Layout<'a>, format: Option<Format>) -> Result<Self, Error> {
        let size = layout.size().unwrap_or(0);
        let format =
            format.unwrap_or(if size > LARGEST_DRAWN { Format::Columns } else { Format::Board });
        let limit = match (format, layout) {
            (Format::Columns, _) => usize::MAX,
            (Format::Board | Format::Json, _) => MAX_DRAWN,
            (_, Layout::Cover(_)) => return Err(Error::NoPicture),
            (_, Layout::Graph(graph)) if graph.names().len() > svg::MAX_VERTICES => {
                return Err(Error::TooLargeToDraw { limit: svg::MAX_VERTICES });
            }
            (_, Layout::Graph(_) | Layout::Sudoku(_)) => usize::MAX,
            (_, Layout::Cube(_)) => MAX_CUBE_SVG_SIZE,
            (_, Layout::Board(_) | Layout::Variant(_) | Layout::Regions(_)) => MAX_SVG_SIZE,
        };
        if size > limit {
            return Err(Error::TooLargeToDraw { limit });
        }
        Ok(Self { layout, format, shows_classes: false, line_width: 0 })
    }

    /// Sets whether a picture gives the size of each board's class under rotation and reflection.
    #[must_use]
    pub fn showing_classes(self, shows_classes: bool) -> Self {
        Self { shows_classes, ..self }
    }

    /// Sets the layers of a drawn cube side by side, as far as lines of this width hold them. That is
    /// for people to look at: the readers take only layers that are one below the other.
    #[must_use]
    pub fn with_line_width(self, line_width: usize) -> Self {
        Self { line_width, ..self }
    }

    /// The format that it writes.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Writes one solution on its own. In JSON there is no list around it.
    ///
    /// # Errors
    ///
    /// It fails if `out` does, or if the solution is one of another kind of problem.
    pub fn one(&self, mut out: impl Write, solution: &Solution) -> Result<(), Error> {
        match self.format {
            Format::Svg => self.draw(&mut out, std::slice::from_ref(solution)),
            _ => self.text_writer(&mut out).one(solution),
        }
    }

    /// Writes a list. Text goes out one solution at a time, but a picture states its size first,
    /// and so waits for all of them.
    ///
    /// # Errors
    ///
    /// It fails as [`one`](Self::one) does, and with [`Error::TooManyToDraw`] for a picture.
    pub fn list(
        &self,
        mut out: impl Write,
        solutions: impl Iterator<Item = Solution>,
    ) -> Result<(), Error> {
        match self.format {
            Format::Svg => self.draw(&mut out, &solutions.take(MAX_SHEET + 1).collect::<Vec<_>>()),
            _ => self.text_writer(&mut out).list(solutions),
        }
    }

    /// Draws a claimed solution of a cube or a graph as SVG, and marks where it has this fault.
    ///
    /// # Errors
    ///
    /// It fails if `out` does, and with [`Error::OtherKind`] for any other kind of problem.
    pub fn draw_attempt(
        &self,
        out: &mut dyn Write,
        attempt: &Attempt,
        fault: Option<&Fault>,
    ) -> Result<(), Error> {
        let spot = fault.map(|fault| &fault.spot);
        Ok(match (self.layout, attempt) {
            (Layout::Cube(cube), Attempt::Cube(claim)) => {
                let clash = if let Some(Spot::Points(points)) = spot { &points[..] } else { &[] };
                svg::write_claimed_cube(out, cube, &claim.queens, clash)
            }
            (Layout::Graph(graph), Attempt::Numbers(colours)) => {
                let clash = if let Some(Spot::Vertices(ends)) = spot { &ends[..] } else { &[] };
                svg::write_claimed_colouring(out, graph, colours, clash)
            }
            _ => return Err(Error::OtherKind),
        }?)
    }

    fn text_writer<'b>(&'b self, out: &'b mut dyn Write) -> TextWriter<'b> {
        let mut writer = TextWriter::new(out, self.layout, self.format);
        writer.line_width = self.line_width;
        writer
    }

    fn draw(&self, out: &mut dyn Write, solutions: &[Solution]) -> Result<(), Error> {
        if solutions.len() > MAX_SHEET {
            return Err(Error::TooManyToDraw { limit: MAX_SHEET });
        }
        match self.layout {
            Layout::Board(problem) => {
                let boards = all_as(solutions, |solution| match solution {
                    Solution::Board(placement) => Some(placement.clone()),
                    _ => None,
                })?;
                svg::write_svg(out, problem, &boards, self.shows_classes)?;
            }
            Layout::Variant(variant) => {
                svg::write_variant_svg(out, variant, all_as(solutions, position)?)?
            }
            Layout::Regions(regions) => {
                svg::write_positions_svg(out, regions, all_as(solutions, position)?)?
            }
            Layout::Cube(problem) => {
                let cubes = all_as(solutions, |solution| match solution {
                    Solution::Cube(cube) => Some(cube.clone()),
                    _ => None,
                })?;
                svg::write_marked_cubes(out, problem, &cubes)?;
            }
            Layout::Sudoku(sudoku) => {
                let grids = all_as(solutions, |solution| match solution {
                    Solution::Digits(digits) => Some(digits.clone()),
                    _ => None,
                })?;
                svg::write_sudoku_svg(out, sudoku, &grids)?;
            }
            Layout::Graph(graph) => {
                let colourings = all_as(solutions, |solution| match solution {
                    Solution::Colours(colours) => Some(colours.clone()),
                    _ => None,
                })?;
                svg::write_graph_svg(out, graph, &colourings)?;
            }
            Layout::Cover(_) => return Err(Error::NoPicture),
        }
        Ok(())
    }
}

/// The solutions in the shape that a picture needs.
fn all_as<T>(solutions: &[Solution], convert: fn(&Solution) -> Option<T>) -> Result<Vec<T>, Error> {
    solutions.iter().map(convert).collect::<Option<_>>().ok_or(Error::OtherKind)
}

fn position(solution: &Solution) -> Option<Position> {
    match solution {
        Solution::Board(placement) => Some(Position::new(placement.size(), placement.queens())),
        Solution::Columns(columns) => Some(Position::of_columns(columns)),
        Solution::Position(position) => Some(position.clone()),
        _ => None,
    }
}

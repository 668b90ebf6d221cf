//! Reads the boards that someone claims as solutions, in any form.
//!
//! Queenside's own formats are read directly, by [`OwnBoards`]. Any other text has been cut into a
//! [table](crate::formats::read::table) of rows and cells, and takes these steps:
//!
//! 1. Each row gets a [`Shape`], which says what it looks like on its own.
//! 2. Neighbouring rows are gathered in a [`Paragraph`], since the labels along a board's sides can be
//!    recognised only in several rows together. Those labels are taken off.
//! 3. Each *run* of rows with the same kind of shape is turned into the boards that it holds.
//! 4. The [`Outlet`] hands those boards to the caller.

mod drawing;
mod list;
mod marked;
mod outlet;
mod own;
mod paragraph;
mod shape;
mod title;
mod two_symbols;

use itertools::Itertools;
use list::List;
use outlet::Outlet;
use own::{Board, OwnBoards};
use paragraph::{HeldRow, Paragraph};
use shape::{BARE_DIGITS, Shape, complaint, shape_of};

use super::claim::{Context, Stop, Visit};
use super::forms::{Form, Forms};
use super::input::Input;
use super::notation::MiniZincMarks;
use super::{Reader, notation};
use crate::formats::read::error::ReadError;
use crate::formats::read::table::symbols::{is_bits, is_digits, whole_number};
use crate::formats::read::table::{Piece, Row, strip_axes, strip_index};

/// The longest word that is taken for a board in *bare digits*, which has a digit for each row's column
/// and nothing between them, as in `1302`.
const MAX_DIGITS: usize = 30;

/// No board that bare digits can hold has this many solutions. So this many words of digits, all
/// different, are not boards but the columns of one large board.
const TOO_MANY_BARE_BOARDS: usize = 4000;

pub(super) struct Boards<'a> {
    context: Context<'a>,
    own: OwnBoards<'a>,
    paragraph: Paragraph,
    /// The board that is being read with one queen in each row of the table.
    list: Option<List>,
    outlet: Outlet<'a>,
    /// The error for the first row that was passed over as a title. It is reported only if the text turns
    /// out to hold no board.
    title_error: Option<ReadError>,
    /// Whether the rows are the tags and moves that follow a position in a game of chess.
    is_in_game: bool,
}

impl Reader for Boards<'_> {
    fn read_own(&mut self, input: &mut Input) -> Result<bool, Stop> {
        let line = input.line();
        let (may_be_drawn, may_be_listed) =
            (self.paragraph.is_closed(), !self.outlet.has_notation());
        let Some(board) = self.own.next(input, may_be_drawn, may_be_listed) else {
            return Ok(false);
        };
        self.end_paragraph()?;
        match board {
            Board::Whole(candidate, style) => self.outlet.emit(line, candidate, style)?,
            Board::Pairs(pairs) => self.outlet.pairs(line, None, &pairs)?,
        }
        Ok(true)
    }

    fn take(&mut self, piece: Piece) -> Result<(), Stop> {
        let Piece::Row(row) = piece else {
            self.paragraph.push_gap();
            return Ok(());
        };
        let shape = shape_of(&row, self.context);
        let is_position = notation::is_fen_tag(&row);
        self.is_in_game |= is_position;
        let is_tag_or_move = self.is_in_game && !is_position && notation::is_of_game(&row);
        if shape == Shape::Title || is_tag_or_move {
            self.pass_over(&row);
            return self.end_paragraph();
        }
        if self.paragraph.ends_before(&row, &shape, self.context) {
            self.end_paragraph()?;
        }
        let ready = self.paragraph.push(&row, shape, self.context)?;
        self.read_rows(ready)
    }

    fn break_off(&mut self) -> Result<(), Stop> {
        // The unreadable text may have cut a board short, and that board must not be called wrong.
        if self.paragraph.may_go_on() { Ok(()) } else { self.end_paragraph() }
    }

    fn finish(mut self) -> Result<(), Stop> {
        self.end_paragraph()?;
        match (self.outlet.finish()?, self.title_error) {
            (0, Some(error)) => Err(error.into()),
            _ => Ok(()),
        }
    }
}

impl<'a> Boards<'a> {
    pub fn new(
        input: &mut Input,
        context: Context<'a>,
        forms: &'a mut Forms,
        visit: Visit<'a>,
    ) -> Self {
        Self {
            context,
            own: OwnBoards::new(context),
            paragraph: Paragraph::default(),
            list: None,
            outlet: Outlet::new(context, MiniZincMarks::ahead_in(input), forms, visit),
            title_error: None,
            is_in_game: false,
        }
    }

    /// Notes a row that holds no board, so that the user can be told of it.
    fn pass_over(&mut self, row: &Row) {
        let is_empty_list = row.cells.is_empty() && row.depth > 0;
        if !is_empty_list {
            self.outlet.forms.pass_over(row);
            let expected = "a board such as `.Q..`, columns such as `1 3 0 2`, or JSON";
            let error = || ReadError::unexpected(row.line, row.text.trim(), expected);
            self.title_error.get_or_insert_with(error);
        }
    }

    #[inline]
    fn end_paragraph(&mut self) -> Result<(), Stop> {
        if self.paragraph.is_empty() {
            return Ok(());
        }
        let rows = self.paragraph.take_rows();
        self.read_rows(rows)?;
        self.end_list()
    }

    fn end_list(&mut self) -> Result<(), Stop> {
        self.list.take().map_or(Ok(()), |list| list.end(self.context, &mut self.outlet))
    }

    /// Reads a paragraph, or the first part of a long one.
    fn read_rows(&mut self, held: Vec<HeldRow>) -> Result<(), Stop> {
        if held.is_empty() {
            return Ok(());
        }
        // The rows that are still held are put back only if these can be read. After an error,
        // `break_off` would otherwise judge boards that come later in the file than the error.
        let later_rows = std::mem::take(&mut self.paragraph);
        let is_drawing = held.len() > 1 && held.iter().all(|row| row.shape == Shape::Drawn);
        let mut rows: Vec<Row> =
            held.iter().map(if is_drawing { HeldRow::drawn_row } else { HeldRow::row }).collect();
        let shapes: Vec<Shape> = if strip_axes(&mut rows) || strip_index(&mut rows) {
            let reading = "passed over the labels of rows and columns";
            self.outlet.forms.meet(Form::Axes, rows[0].line, reading);
            rows.iter().map(|row| shape_of(row, self.context)).collect()
        } else {
            held.iter().map(|row| row.shape.clone()).collect()
        };
        let (mut rows, mut runs) = (rows.into_iter(), shapes.chunk_by(Shape::is_like).peekable());
        while let Some(shapes) = runs.next() {
            let run: Vec<Row> = rows.by_ref().take(shapes.len()).collect();
            if shapes[0].is_part() && matches!(runs.peek(), Some([Shape::Unknown, ..])) {
                // The next row is most likely a part of this board with a typing error. The user is told
                // of that row, and not that the board before it is too short.
                return Err(complaint(&rows.as_slice()[0]).into());
            }
            self.read_run(shapes, run)?;
        }
        self.paragraph = later_rows;
        Ok(())
    }

    /// Reads rows that have the same kind of shape.
    fn read_run(&mut self, shapes: &[Shape], rows: Vec<Row>) -> Result<(), Stop> {
        if self.list.as_ref().is_some_and(|list| !list.goes_on_with(&shapes[0])) {
            self.end_list()?;
        }
        if shapes[0].is_part() {
            rows.iter().try_for_each(Row::check_fields)?;
        }
        // One row of 0 and 1 on its own is a list of columns, unless it has as many cells as a whole
        // board whose rows were written end to end.
        let is_list =
            |row: &Row| row.numbers().is_some() && drawing::flat_side(row.cells.len()).is_none();
        match (&shapes[0], &rows[..]) {
            (Shape::Drawn, [row]) if is_list(row) => self.read_row(&Shape::Columns, row),
            (Shape::Drawn, _) => self.read_drawing(rows),
            (Shape::Number, _) => self.read_numbers(rows),
            _ => shapes.iter().zip(&rows).try_for_each(|(shape, row)| self.read_row(shape, row)),
        }
    }

    /// Reads a row that holds whole boards, or one queen of a list.
    fn read_row(&mut self, shape: &Shape, row: &Row) -> Result<(), Stop> {
        row.check_fields()?;
        let notation = self.outlet.notation_of(row);
        match shape {
            Shape::Columns => {
                self.outlet.columns(row.line, notation, &row.numbers().expect("its shape says so"))
            }
            Shape::Digits => {
                row.cells.iter().try_for_each(|cell| self.outlet.digits(row.line, cell))
            }
            Shape::Pairs(pairs) => self.outlet.pairs(row.line, notation, pairs),
            Shape::Squares(squares) => self.outlet.squares(row.line, squares),
            Shape::Rows => self.read_drawing(row.unfolded()),
            Shape::Fen => {
                let ranks = notation::fen(row).expect("its shape says so");
                let reading = "read as FEN, with its first rank as row 0";
                self.outlet.forms.meet(Form::Chess, row.line, reading);
                self.outlet.emit(row.line, notation::board_of_fen(ranks), outlet::Style::Drawn)
            }
            Shape::Number | Shape::Pair(_) | Shape::Square(_) => {
                if self.list.as_ref().is_some_and(|list| list.is_whole_before(row, self.context)) {
                    self.end_list()?;
                }
                let list = self.list.get_or_insert_with(|| List::starting_at(row, shape, notation));
                Ok(list.add(row, shape, notation)?)
            }
            _ => Err(complaint(row).into()),
        }
    }

    fn read_drawing(&mut self, rows: Vec<Row>) -> Result<(), Stop> {
        drawing::read(rows, self.context, &mut self.outlet)
    }

    /// Reads rows that each hold a single word of digits. Such a word is a column, a row of a
    /// drawing in 0 and 1, or a whole board in bare digits.
    fn read_numbers(&mut self, mut rows: Vec<Row>) -> Result<(), Stop> {
        // In the middle of a list, every word is one more column of its board.
        if self.list.is_none() {
            self.take_off_size_line(&mut rows);
            let words = || rows.iter().map(|row| row.cells[0]);
            let first_column = self.context.first_number();
            // If every word is the first column, each is a board of size 1, as `queens list 1` writes it.
            if words().all(|word| word.len() == 1 && whole_number(word) == Some(first_column)) {
                return rows.iter().try_for_each(|row| self.read_row(&Shape::Columns, row));
            }
            // Words such as `10` and `11` could be columns, but the columns of a board would include a
            // number of one digit.
            if rows.len() > 1 && words().all(|word| word.len() > 1 && is_bits(word)) {
                return self.read_drawing(rows);
            }
            let is_board = |word: &str| {
                is_digits(word) && (*BARE_DIGITS.start()..=MAX_DIGITS).contains(&word.len())
            };
            if words().all(is_board) && (rows.len() < TOO_MANY_BARE_BOARDS || !words().all_unique())
            {
                return rows.iter().try_for_each(|row| self.read_row(&Shape::Digits, row));
            }
        }
        rows.iter().try_for_each(|row| self.read_row(&Shape::Number, row))
    }

    /// Removes the first row if it only gives the length of the words below it, as `4` does above `0100`.
    fn take_off_size_line(&mut self, rows: &mut Vec<Row>) {
        if let [first, rest @ ..] = &rows[..]
            && let Some(length) = rest.iter().map(|row| row.cells[0].len()).all_equal_value().ok()
            && length >= *BARE_DIGITS.start()
            && whole_number(first.cells[0]) == Some(length as i128)
        {
            self.outlet.forms.meet_size_line(rows.remove(0).line, &[length as i128]);
        }
    }
}

//! Turns the numbers that were read into candidates, and hands those to the visitor.

use rustc_hash::FxHashSet;

use crate::Attempt;
use crate::formats::read::error::ReadError;
use crate::formats::read::solutions::claim::{Claim, Context, Origin, Pair, Stop, Visit};
use crate::formats::read::solutions::forms::{Form, Forms};
use crate::formats::read::solutions::notation::{self, MiniZincMarks};
use crate::formats::read::table::Row;
use crate::kinds::variant::MAX_VARIANT_SIZE;
use crate::verify::Candidate;

/// No larger board is ever drawn, so none is kept to be compared with its drawing.
const LARGEST_DRAWN: usize = 100_000;

/// The most lines of numbers that wait for the end of the input. Any more are judged at once.
const MAX_SET_ASIDE: usize = 1 << 22;

/// How a board was written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Drawn,
    Listed,
}

/// The name of a row's notation, if that counts from 1 by nature.
pub(super) type Notation = Option<&'static str>;

/// The way out for the boards of one text.
pub(super) struct Outlet<'a> {
    pub forms: &'a mut Forms,
    context: Context<'a>,
    visit: Visit<'a>,
    marks: MiniZincMarks,
    /// The text's notation and its origin, which the first board in it settles for all.
    notation: Option<(&'static str, Origin)>,
    /// The notation of the list of lists that is being read, if one is.
    outer_notation: Notation,
    previous: Option<(Candidate, Style)>,
    boards: usize,
    has_drawing: bool,
    sizes: FxHashSet<usize>,
    /// The lines that may be about the boards, such as `92` or `7 7 1`.
    set_aside: Vec<ShortLine>,
}

struct ShortLine {
    line: usize,
    numbers: Box<[i128]>,
}

impl<'a> Outlet<'a> {
    pub fn new(
        context: Context<'a>,
        marks: MiniZincMarks,
        forms: &'a mut Forms,
        visit: Visit<'a>,
    ) -> Self {
        Self {
            forms,
            context,
            visit,
            marks,
            notation: None,
            outer_notation: None,
            previous: None,
            boards: 0,
            has_drawing: false,
            sizes: FxHashSet::default(),
            set_aside: Vec::new(),
        }
    }

    /// Whether the text shows a notation in which a bare list may count from 1.
    pub fn has_notation(&self) -> bool {
        self.notation.is_some() || self.marks.are_present()
    }

    pub fn notation_of(&mut self, row: &Row) -> Notation {
        let own = notation::name_if_from_one(row).or_else(|| self.marks.name_of(row));
        // In a list of lists, the name that shows the notation may stand many lines above.
        self.outer_notation = own.or(self.outer_notation).filter(|_| row.depth > 1);
        own.or(self.outer_notation)
    }

    pub fn columns(
        &mut self,
        line: usize,
        notation: Notation,
        columns: &[i128],
    ) -> Result<(), Stop> {
        if columns.len() == 3 && self.sets_aside(line, columns) {
            return Ok(());
        }
        self.emit_columns(line, notation, columns)
    }

    fn emit_columns(
        &mut self,
        line: usize,
        notation: Notation,
        columns: &[i128],
    ) -> Result<(), Stop> {
        let origin = self.origin(line, notation, columns.contains(&0));
        let mut candidate = Candidate::with_capacity(columns.len());
        for column in columns {
            candidate.push_column(column.saturating_sub(origin));
        }
        self.emit(line, candidate, Style::Listed)
    }

    pub fn digits(&mut self, line: usize, digits: &str) -> Result<(), Stop> {
        self.forms.meet(Form::Digits, line, "read each digit as the column of a queen");
        let columns: Vec<i128> = digits.bytes().map(|digit| (digit - b'0').into()).collect();
        self.emit_columns(line, None, &columns)
    }

    pub fn pairs(&mut self, line: usize, notation: Notation, pairs: &[Pair]) -> Result<(), Stop> {
        // Queenside itself writes pairs where a row has several queens or none, so those need no note.
        if self.context.per_row() == 1 && self.context.contents.is_none() {
            self.forms.meet(Form::Pairs, line, "read as [row, column] pairs");
        }
        let origin = self.origin(line, notation, pairs.iter().any(|&[row, _]| row == 0));
        let cells = pairs.iter().map(|pair| pair.map(|at| at.saturating_sub(origin)));
        self.emit(line, Candidate::from_cells(self.size_for(line, pairs)?, cells), Style::Listed)
    }

    pub fn squares(&mut self, line: usize, squares: &[Pair]) -> Result<(), Stop> {
        self.forms.meet(Form::Chess, line, "read as chess notation, with a1 at the bottom left");
        let size = self.size_for(line, squares)?;
        let cells = squares.iter().map(|&[rank, file]| [size as i128 - 1 - rank, file]);
        self.emit(line, Candidate::from_cells(size, cells), Style::Listed)
    }

    /// Keeps a line of up to three numbers until all boards are known, if it may be about them
    /// and cannot be a solution itself. Returns whether it did.
    pub fn sets_aside(&mut self, line: usize, numbers: &[i128]) -> bool {
        let context = self.context;
        let may_be_about_boards = match (numbers, context.contents) {
            (&[number], _) => number != context.first_number(),
            (&[first, second, ..], None) => {
                first > numbers.len() as i128 && (first == second || self.boards == 0)
            }
            (&[first, second, ..], Some(contents)) => {
                let shape = contents.shape.map(|shape| shape.map(|side| side as i128));
                shape == Some([first, second]) && context.first_number() == 0
            }
            ([], _) => false,
        };
        let is_column =
            context.contents.is_some_and(|known| known.fills_rows() && known.queens == 1);
        let is_kept = may_be_about_boards
            && !(is_column && numbers.len() == 1)
            && self.set_aside.len() < MAX_SET_ASIDE;
        if is_kept {
            self.set_aside.push(ShortLine { line, numbers: numbers.into() });
        }
        is_kept
    }

    /// Accounts for the lines that were set aside, and returns the number of boards. A line may
    /// start with the boards' size, and a lone number may also count them. Any other is a board.
    pub fn finish(&mut self) -> Result<usize, Stop> {
        for ShortLine { line, numbers } in std::mem::take(&mut self.set_aside) {
            let first = usize::try_from(numbers[0]).unwrap_or(usize::MAX);
            let is_count = self.has_drawing || self.boards > 0 && first <= self.boards;
            if self.sizes.contains(&first) || numbers.len() == 1 && is_count {
                self.forms.meet_size_line(line, &numbers);
            } else {
                self.emit_columns(line, None, &numbers)?;
            }
        }
        Ok(self.boards)
    }

    /// The size of the board on which these queens stand. Single queens do not show it, so it
    /// follows from the problem, or else from their number or their places.
    fn size_for(&self, line: usize, queens: &[Pair]) -> Result<usize, ReadError> {
        match (self.context.contents.map(|contents| contents.shape), self.context.regions()) {
            (Some(Some([height, _])), _) => Ok(height),
            (Some(None), _) if self.context.needs_size => {
                let message = "single queens do not show the size of their board, so give that too";
                Err(ReadError::at(line, message))
            }
            (Some(None), _) => {
                let furthest = queens.iter().flatten().max().copied().unwrap_or(0);
                Ok(furthest.clamp(0, MAX_VARIANT_SIZE as i128) as usize + 1)
            }
            (None, Some(regions)) if self.context.per_row() > 1 => Ok(regions.size()),
            (None, _) => Ok(queens.len()),
        }
    }

    /// The number from which a board's numbers count: as stated, as its notation has it, or 0.
    fn origin(&mut self, line: usize, notation: Notation, has_zero: bool) -> i128 {
        let (None, Some(name)) = (self.context.origin, notation) else {
            return self.context.first_number();
        };
        let (name, origin) = *self.notation.get_or_insert((name, notation::origin_of(has_zero)));
        self.forms.meet_notation(line, name, origin);
        origin as i128
    }

    #[inline]
    pub fn emit(&mut self, line: usize, candidate: Candidate, style: Style) -> Result<(), Stop> {
        self.has_drawing |= style == Style::Drawn;
        // Many programs print each solution twice: as a list, and as a drawing.
        match &mut self.previous {
            Some((previous, its_style))
                if *its_style != style && previous.has_same_queens(&candidate) =>
            {
                self.forms.meet(
                    Form::Repeated,
                    line,
                    "took a list and its drawing for one solution",
                );
                self.previous = None;
                return Ok(());
            }
            _ if candidate.size() > LARGEST_DRAWN => self.previous = None,
            Some((previous, its_style)) => {
                previous.copy_from(&candidate);
                *its_style = style;
            }
            None => self.previous = Some((candidate.clone(), style)),
        }
        self.boards += 1;
        self.sizes.insert(candidate.size());
        (self.visit)(Claim { attempt: Ok(Attempt::Board(candidate)), line })
    }
}

//! A problem's text, with each way of looking at it that more than one format needs.

use std::cell::OnceCell;

use queenside_cover::dlx;

use super::ProblemReader;
use super::open_table::OpenTable;
use super::sheet::{Extent, Sheet, is_caption};
use crate::Regions;
use crate::formats::read::digits::Survey;
use crate::formats::read::error::ReadError;
use crate::formats::read::table::{Piece, Row, scan_problem};
use crate::formats::read::text::start_of;

/// This much of a text is enough to see what it resembles.
const START_BYTES: usize = 1 << 16;

/// Each view of the text is worked out when it is first needed.
pub(super) struct Source<'a> {
    pub text: &'a str,
    /// What stands around the text in a page of Markdown.
    pub prose: &'a str,
    pub settings: &'a ProblemReader,
    dlx: OnceCell<Result<dlx::File, dlx::ReadError>>,
    survey: OnceCell<Survey>,
    first_rows: OnceCell<FirstRows<'a>>,
    first_sheet: OnceCell<Option<Sheet<'a>>>,
}

/// The rows at the start of a text, with their titles and rules: as many as one sheet can hold.
pub(super) struct FirstRows<'a> {
    pub rows: Vec<Row<'a>>,
    pub are_all: bool,
}

/// Why a walk through the start of a text has ended early.
enum Stop {
    /// Its visitor has seen enough.
    Enough,
    /// The text has a mistake. The format's reader will meet it again, and report it.
    Mistake,
}

impl From<ReadError> for Stop {
    fn from(_: ReadError) -> Self {
        Stop::Mistake
    }
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, prose: &'a str, settings: &'a ProblemReader) -> Self {
        let (dlx, survey, first_rows, first_sheet) = Default::default();
        Self { text, prose, settings, dlx, survey, first_rows, first_sheet }
    }

    /// Whether the user has left the choice of format to the reader.
    pub fn is_format_guessed(&self) -> bool {
        self.settings.format.is_none()
    }

    pub fn start(&self) -> &'a str {
        start_of(self.text, START_BYTES)
    }

    pub fn dlx(&self) -> &Result<dlx::File, dlx::ReadError> {
        self.dlx.get_or_init(|| dlx::read(self.text))
    }

    /// The start of the text as a Sudoku.
    pub fn survey(&self) -> &Survey {
        self.survey.get_or_init(|| Survey::best(self.text))
    }

    /// The rows at the start of the text, up to any mistake.
    pub fn first_rows(&self) -> &FirstRows<'a> {
        self.first_rows.get_or_init(|| {
            let mut first = OpenTable::default();
            let walk = self.each_row(|row| {
                first.add(Piece::Row(row));
                if first.is_full() { Err(Stop::Enough) } else { Ok(()) }
            });
            FirstRows { rows: first.rows, are_all: walk.is_ok() }
        })
    }

    /// The first table of the text, unless a mistake comes before its end.
    pub fn first_sheet(&self) -> Option<&Sheet<'a>> {
        let find = || {
            let mut first = None;
            let _ = self.each_sheet(&mut |sheet| {
                first = Some(sheet);
                Err(Stop::Enough)
            });
            first
        };
        self.first_sheet.get_or_init(find).as_ref()
    }

    /// Calls `visit` with each table of the text. A table ends at an empty line or at the next title,
    /// unless the whole text is one square.
    pub fn each_sheet<E: From<ReadError>>(
        &self,
        visit: &mut dyn FnMut(Sheet<'a>) -> Result<(), E>,
    ) -> Result<(), E> {
        let sheet_of = |rows: &[Row<'a>], extent| Sheet::of_rows(self.prose, rows, extent);
        let first = self.first_rows();
        if first.are_all {
            let whole = sheet_of(&first.rows, Extent::Whole);
            if whole.is_square() {
                return visit(whole);
            }
        }
        // A finished table waits until the next shows whether the rows after it are only its caption.
        let (mut finished, mut open) = (Vec::new(), OpenTable::default());
        let (mut extent, mut is_too_large) = (Extent::Whole, false);
        self.each_piece(|piece| {
            if is_too_large {
                return Ok(());
            }
            if open.ends_before(&piece) {
                let earlier = std::mem::replace(&mut finished, std::mem::take(&mut open).rows);
                if !earlier.is_empty() {
                    extent = Extent::OneOfSeveral;
                    visit(sheet_of(&earlier, extent))?;
                }
            }
            open.add(piece);
            if open.is_full() {
                is_too_large = true;
                if !finished.is_empty() {
                    let message =
                        format!("a collection's puzzles have at most {} rows", Regions::MAX_SIZE);
                    return Err(ReadError::at(open.rows[0].line, message).into());
                }
                return visit(sheet_of(&open.rows, Extent::Start));
            }
            Ok::<(), E>(())
        })?;
        if is_too_large {
            return Ok(());
        }
        if finished.is_empty() || open.rows.iter().all(|row| row.may_be_rule || is_caption(row)) {
            finished.extend(
                open.rows.into_iter().filter(|row| extent == Extent::Whole || !row.may_be_rule),
            );
            return visit(sheet_of(&finished, extent));
        }
        visit(sheet_of(&finished, Extent::OneOfSeveral))?;
        visit(sheet_of(&open.rows, Extent::OneOfSeveral))
    }

    /// Calls `visit` with each row and each gap.
    pub fn each_piece<E: From<ReadError>>(
        &self,
        mut visit: impl FnMut(Piece<'a>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut last_line = 0;
        scan_problem(self.text, |piece| {
            if let Piece::Row(row) = &piece {
                // A remark in brackets belongs to its title, which is one line however it is cut.
                let shares_line = std::mem::replace(&mut last_line, row.line) == row.line;
                if shares_line && row.depth == 1 && !row.label.is_empty() {
                    return Ok(());
                }
            }
            visit(piece)
        })
    }

    pub fn each_row<E: From<ReadError>>(
        &self,
        mut visit: impl FnMut(Row<'a>) -> Result<(), E>,
    ) -> Result<(), E> {
        self.each_piece(|piece| match piece {
            Piece::Row(row) => visit(row),
            Piece::Gap => Ok(()),
        })
    }
}

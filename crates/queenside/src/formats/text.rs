//! Reads the formats `board` and `columns`. It goes byte by byte, since a line can be gigabytes.

use std::io::BufRead;
use std::ops::ControlFlow;

use super::input::{Lines, NOT_TEXT, ReadError};
use super::read::{Claim, DrawnRow, within_limit};
use crate::verify::Candidate;

/// A number this long is no column, and would soon overflow.
const MAX_DIGITS: u32 = 30;

pub(super) fn read<B>(
    mut input: impl BufRead,
    mut lines: Lines,
    visit: &mut impl FnMut(Claim) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, ReadError> {
    let mut parser = Parser::default();
    loop {
        let chunk = input.fill_buf()?;
        let (length, at_end) = (chunk.len(), chunk.is_empty());
        // Two line ends finish whatever is open.
        for (index, &byte) in (if at_end { b"\r\r" } else { chunk }).iter().enumerate() {
            let line = lines.current();
            let step = if lines.pass(byte) {
                parser.end_line(line)
            } else {
                parser.push(byte).map(|()| None)
            };
            match step {
                Ok(None) => {}
                Ok(Some(claim)) => {
                    if let ControlFlow::Break(result) = visit(claim) {
                        return Ok(ControlFlow::Break(result));
                    }
                }
                Err(Mistake::Other(message)) => return Err(ReadError::Syntax { line, message }),
                Err(Mistake::Symbol) => {
                    input.consume(index);
                    let message =
                        format!("found {}, expected {}", describe(input), parser.expected());
                    return Err(ReadError::Syntax { line, message });
                }
            }
        }
        if at_end {
            return Ok(ControlFlow::Continue(()));
        }
        input.consume(length);
    }
}

/// The start of the offending text, fit to print.
fn describe(input: impl BufRead) -> String {
    let mut bytes = Vec::new();
    // A failure here only shortens the quote.
    let _ = input.take(16).read_until(b'\n', &mut bytes);
    let text = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    match text.lines().next() {
        Some(text) if !text.contains('\0') => {
            format!("`{}`", text.trim_end_matches([' ', '\r']).escape_debug())
        }
        _ => NOT_TEXT.to_owned(),
    }
}

enum Mistake {
    /// The byte at hand has no place here.
    Symbol,
    Other(String),
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Kind {
    Board,
    Columns,
}

#[derive(Debug, Default)]
struct Parser {
    /// Set by the first symbol.
    kind: Option<Kind>,
    candidate: Candidate,
    first_line: Option<u64>,
    row: DrawnRow,
    number: Option<Number>,
    /// Commas and semicolons since the last value; the start of a line counts as one.
    delimiters: Option<u8>,
}

#[derive(Debug, Default)]
struct Number {
    negative: bool,
    digits: u32,
    magnitude: i128,
}

impl Parser {
    fn push(&mut self, byte: u8) -> Result<(), Mistake> {
        match byte {
            b' ' | b'\t' | b'"' | b'\n' => return self.end_number(),
            b',' | b';' => {
                self.delimiters = Some(self.delimiters.unwrap_or(1).saturating_add(1));
                return self.end_number();
            }
            _ => {}
        }
        let is_numeric = byte.is_ascii_digit() || byte == b'-' && self.number.is_none();
        match (self.kind, is_numeric) {
            (None | Some(Kind::Columns), true) => self.push_digit(byte)?,
            (None | Some(Kind::Board), false) if self.row.push(byte) => {
                self.kind = Some(Kind::Board)
            }
            _ => return Err(Mistake::Symbol),
        }
        // Skipping an empty field would shift all that follow.
        if self.delimiters.replace(0) > Some(1) {
            return Err(Mistake::Other(format!(
                "found an empty field, expected {}",
                self.expected()
            )));
        }
        within_limit(self.row.width().max(self.candidate.size())).map_err(Mistake::Other)
    }

    fn push_digit(&mut self, byte: u8) -> Result<(), Mistake> {
        self.kind = Some(Kind::Columns);
        let number = self.number.get_or_insert_default();
        if byte == b'-' {
            number.negative = true;
        } else if number.digits < MAX_DIGITS {
            number.digits += 1;
            number.magnitude = 10 * number.magnitude + i128::from(byte - b'0');
        } else {
            return Err(Mistake::Other(format!(
                "found a number of over {MAX_DIGITS} digits, expected a column"
            )));
        }
        Ok(())
    }

    fn end_number(&mut self) -> Result<(), Mistake> {
        match self.number.take() {
            None => {}
            Some(Number { digits: 0, .. }) => {
                return Err(Mistake::Other(format!("found `-`, expected {}", self.expected())));
            }
            Some(Number { negative, magnitude, .. }) => {
                self.candidate.push_column(if negative { -magnitude } else { magnitude });
            }
        }
        Ok(())
    }

    /// The board that this line completes, if any.
    fn end_line(&mut self, line: u64) -> Result<Option<Claim>, Mistake> {
        self.end_number()?;
        self.delimiters = None;
        if self.row.width() > 0 {
            self.first_line.get_or_insert(line);
            self.row.finish(&mut self.candidate);
            return Ok(None);
        }
        let line = self.first_line.take().or(Some(line));
        Ok((self.candidate.size() > 0)
            .then(|| Claim { candidate: std::mem::take(&mut self.candidate), line }))
    }

    fn expected(&self) -> &'static str {
        match self.kind {
            None => "a board such as `.Q..`, columns such as `1 3 0 2`, or JSON",
            Some(Kind::Board) => DrawnRow::EXPECTED,
            Some(Kind::Columns) => "a column number",
        }
    }
}

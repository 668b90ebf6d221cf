//! Goes through a text, and follows its brackets across lines.

use queenside_cover::text::split_line;

use super::row::{Row, is_separator, quoted_string};
use crate::formats::read::error::ReadError;

/// The most text in one row of a problem. Each cell takes 16 bytes while its row is read.
pub const MAX_ROW_BYTES: usize = 1 << 20;

/// No form needs brackets nearly this deep.
const MAX_DEPTH: usize = 12;

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];

pub enum Piece<'a> {
    Row(Row<'a>),
    /// What parts rows that do not belong together: an empty line, a fence, or an outer bracket.
    Gap,
}

/// Whether a line opens or closes a block of code in Markdown.
pub fn is_fence(line: &str) -> bool {
    line.trim().strip_prefix("```").is_some_and(|language| {
        language.trim_start_matches('`').trim().chars().all(|symbol| symbol.is_ascii_alphanumeric())
    })
}

pub fn row_too_long(line: usize) -> ReadError {
    let mebibytes = MAX_ROW_BYTES >> 20;
    ReadError::at(line, format_args!("this row is longer than the limit of {mebibytes} MiB"))
}

/// Calls `visit` with each row and each gap of a whole text. A row past [`MAX_ROW_BYTES`] is refused before it is cut into cells.
pub fn scan_problem<'a, E: From<ReadError>>(
    text: &'a str,
    mut visit: impl FnMut(Piece<'a>) -> Result<(), E>,
) -> Result<(), E> {
    let (line, max_row_bytes) = ((0, ""), MAX_ROW_BYTES);
    let open =
        Scanner { text, visit: &mut visit, open: Vec::new(), line, loose_from: 0, max_row_bytes }
            .run()?;
    Ok(open.expect_none()?)
}

/// The brackets that are open at some place in a text.
#[derive(Debug, Clone, Copy, Default)]
pub struct Brackets {
    pub depth: usize,
    /// The line on which the outermost one opens.
    pub line: usize,
}

impl Brackets {
    /// Fails if any is open, since a list that was cut short must not pass for a whole one.
    pub fn expect_none(self) -> Result<(), ReadError> {
        match self.depth {
            0 => Ok(()),
            _ => Err(ReadError::at(self.line, "a bracket opens here and is never closed")),
        }
    }
}

/// Calls `visit` with each row and each gap of a part of a text, which starts inside these
/// brackets and is cut where [`passage_length`] says. Returns the brackets that are open at its end.
pub fn scan_passage<'a, E: From<ReadError>>(
    text: &'a str,
    lines_before: usize,
    around: Brackets,
    mut visit: impl FnMut(Piece<'a>) -> Result<(), E>,
) -> Result<Brackets, E> {
    let outer = |_| Open { row: Row { line: around.line, ..Row::default() }, has_children: true };
    let open = (0..around.depth).map(outer).collect();
    let (line, max_row_bytes) = ((lines_before, ""), usize::MAX);
    Scanner { text, visit: &mut visit, open, line, loose_from: 0, max_row_bytes }.run()
}

/// The length of the first *passage* of a text that starts inside `depth` brackets, if the text
/// holds all of it. A passage splits no row, so it can be scanned without the text after it. It
/// ends with a line or, in a long line, between two pairs of brackets.
pub fn passage_length(text: &str, mut depth: usize) -> Option<usize> {
    const LONG_LINE: usize = 1 << 16;
    let mut after_closer = None;
    let mut at = 0;
    while let Some(&byte) = text.as_bytes().get(at) {
        match byte {
            b'\n' if depth == 0 || after_closer.is_some() => return Some(at + 1),
            b'[' | b'(' | b'{' if after_closer > Some(LONG_LINE) => return after_closer,
            // The scanner refuses this bracket, so there is no need to look further.
            b'[' | b'(' | b'{' if depth == MAX_DEPTH => return Some(at + 1),
            b'[' | b'(' | b'{' => (depth, after_closer) = (depth + 1, None),
            b']' | b')' | b'}' if depth > 0 => (depth, after_closer) = (depth - 1, Some(at + 1)),
            b'"' | b'\'' | b'n' if depth > 0 => {
                at += opaque_length(&text[..at], &text[at..]).map_or(0, |length| length - 1);
            }
            _ => {}
        }
        at += 1;
    }
    None
}

/// The length of a string or of a numpy scalar at the start of `rest`, in a list. Brackets mean
/// nothing inside those.
fn opaque_length(before: &str, rest: &str) -> Option<usize> {
    const LONGEST_SCALAR: usize = 48;
    if before.ends_with(char::is_alphanumeric) {
        return None;
    }
    if rest.starts_with("np.int") || rest.starts_with("np.uint") || rest.starts_with("np.float") {
        return rest.bytes().take(LONGEST_SCALAR).position(|byte| byte == b')').map(|at| at + 1);
    }
    quoted_string(rest).map(|string| string.len() + 2)
}

/// A bracket that has not been closed yet.
struct Open<'a> {
    /// The row that it becomes unless it holds other brackets. It has no cells so far.
    row: Row<'a>,
    has_children: bool,
}

struct Scanner<'a, 'visit, E> {
    text: &'a str,
    visit: &'visit mut dyn FnMut(Piece<'a>) -> Result<(), E>,
    open: Vec<Open<'a>>,
    /// The number and the text of the line at hand.
    line: (usize, &'a str),
    /// Where the text since the last bracket starts.
    loose_from: usize,
    max_row_bytes: usize,
}

impl<'a, E: From<ReadError>> Scanner<'a, '_, E> {
    /// Scans the whole text, and returns the brackets that are open at its end.
    fn run(mut self) -> Result<Brackets, E> {
        let mut rest = self.text;
        while !rest.is_empty() {
            let (line, after) = split_line(rest).unwrap_or((rest, ""));
            self.line = (self.line.0 + 1, line);
            self.scan_line(self.text.len() - rest.len())?;
            rest = after;
        }
        let Some(outermost) = self.open.first() else { return Ok(Brackets::default()) };
        let open = Brackets { depth: self.open.len(), line: outermost.row.line };
        self.take_loose(self.text.len())?;
        Ok(open)
    }

    /// Scans the line at hand, which starts at this position of the text.
    fn scan_line(&mut self, start: usize) -> Result<(), E> {
        let (number, line) = self.line;
        // The bracket in such a code would otherwise be reported as never closed.
        if line.contains("\u{1b}[") {
            return Err(ReadError::at(
                number,
                "found a terminal's colour codes, expected plain text",
            )
            .into());
        }
        if self.open.is_empty() {
            if line.chars().all(is_separator) || is_fence(line) {
                return (self.visit)(Piece::Gap);
            } else if line.len() > self.max_row_bytes {
                // Such a line may yet be many rows in brackets, which are measured one by one.
            } else if !line.contains(OPENERS) {
                return (self.visit)(Piece::Row(Row::of_line(number, line)));
            } else if let Some(row) =
                Row::of_boxed_cells(number, line).or_else(|| Row::of_marked_cells(number, line))
            {
                return (self.visit)(Piece::Row(row));
            }
            self.loose_from = start;
        }
        let mut at = 0;
        while let Some(symbol) = line[at..].chars().next() {
            if start + at - self.loose_from > self.max_row_bytes {
                return Err(row_too_long(number).into());
            }
            if !self.open.is_empty()
                && let Some(length) = opaque_length(&line[..at], &line[at..])
            {
                at += length;
                continue;
            } else if OPENERS.contains(&symbol) {
                self.open(start + at)?;
            } else if CLOSERS.contains(&symbol) {
                self.close(start + at)?;
            }
            at += symbol.len_utf8();
        }
        if self.open.is_empty() {
            self.take_loose(start + line.len())?;
        }
        Ok(())
    }

    fn open(&mut self, at: usize) -> Result<(), E> {
        let (line, text) = self.line;
        if self.open.len() == MAX_DEPTH {
            let message = format!(
                "found brackets nested deeper than the limit of {MAX_DEPTH}, expected a row"
            );
            return Err(ReadError::at(line, message).into());
        }
        let mut label = self.take_loose(at)?;
        if let Some(parent) = self.open.last_mut() {
            if label.is_empty() {
                label = parent.row.label;
            }
            if !std::mem::replace(&mut parent.has_children, true) {
                (self.visit)(Piece::Gap)?;
            }
        }
        let row = Row { line, text, label, depth: self.open.len() + 1, ..Row::default() };
        self.open.push(Open { row, has_children: false });
        Ok(())
    }

    fn close(&mut self, at: usize) -> Result<(), E> {
        // A closer with no opener is ordinary text, as in `1)`.
        let Some(Open { row, has_children }) = self.open.pop() else { return Ok(()) };
        if has_children {
            self.take_loose(at)?;
            return (self.visit)(Piece::Gap);
        }
        let inside = &self.text[std::mem::replace(&mut self.loose_from, at + 1)..at];
        let Some(table) = inside.strip_prefix('|') else {
            return (self.visit)(Piece::Row(row.with_list(inside)));
        };
        // MiniZinc writes a table as `[| 0, 1 | 1, 0 |]`.
        (self.visit)(Piece::Gap)?;
        for cells in table.trim_end().split_terminator('|') {
            (self.visit)(Piece::Row(row.clone().with_list(cells)))?;
        }
        (self.visit)(Piece::Gap)
    }

    /// Deals with the text between the last bracket and the one `at` hand. Numbers there are a row
    /// of their own. Anything else is returned, as the label of what follows.
    fn take_loose(&mut self, at: usize) -> Result<&'a str, E> {
        let loose = &self.text[std::mem::replace(&mut self.loose_from, at + 1)..at];
        if !loose.contains(char::is_alphanumeric) {
            return Ok("");
        }
        let loose = loose.trim_matches(is_separator);
        let row = Row::of_line(self.line.0, loose);
        let least = if row.label.is_empty() { 1 } else { 2 };
        if row.cells.len() >= least && row.numbers().is_some() {
            (self.visit)(Piece::Row(row))?;
            return Ok("");
        }
        Ok(loose)
    }
}

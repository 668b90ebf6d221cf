//! Reads the log of somebody's own search: each partial board that it entered. It judges none.
//!
//! A solver prints its boards all in one way, but it may print anything else between them. So the
//! start of the text is cut into [passages](passage), and each is tried in every [notation]. The
//! [form] that looks most like a search is then the only one that is read.

mod form;
mod notation;
mod passage;
mod space;

use std::io::Read;

use form::Form;
use notation::{Decoder, Misfit};
use passage::Passage;
use queenside_cover::text::Quoted;
pub(crate) use space::Space;

use super::error::{MAX_FILE_BYTES, ReadError};
use super::note::Note;
use super::solutions::Origin;
use super::text::Text;

/// A log, as far as each board is the one before it or a part of that, with at most one more queen.
#[derive(Debug)]
pub(crate) struct Log {
    pub entries: Vec<Entry>,
    pub end: End,
    /// How any unusual form was read.
    pub notes: Vec<Note>,
}

/// One board of a log. Its other queens are the first ones of the board before it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Entry {
    pub line: u32,
    /// The number of its queens.
    pub depth: u8,
    /// The cell of its last queen, within that queen's level. It is 0 for the empty board.
    pub cell: u8,
}

/// What follows the last entry of a log.
#[derive(Debug)]
pub(crate) enum End {
    /// The text has no further board.
    Whole,
    /// A board has several queens that the board before it lacks.
    Leap { line: u32, cells: Vec<u8> },
    /// A board has a new queen in a level whose earlier queen still stands.
    Crowded(Entry),
    /// The text cannot be read further.
    Broken(ReadError),
    /// This line has no board unless the numbers count from 1, which was not stated.
    CountsFromOne(u64),
}

/// Reads a log. A solver that never ends leaves one that is too long, so its start is kept.
pub(crate) fn read_log(input: &mut dyn Read, space: Space, origin: Option<Origin>) -> Log {
    let mut text = String::new();
    let break_off = match Text::new(input).read_past(MAX_FILE_BYTES as usize, &mut text) {
        Ok(true) => None,
        Ok(false) => Some(ReadError::too_long()),
        Err(error) => Some(error),
    };
    if break_off.is_some() {
        text.truncate(text.rfind('\n').unwrap_or(0));
    }
    let sample = form::sample(&text);
    let choose = |origin| form::choose(&sample, space, origin);
    let mut log = match choose(origin.unwrap_or(Origin::Zero)) {
        Some(form) => {
            let mut log = Reader::new(&form).read(&text);
            let last_line = match log.end {
                End::Broken(ReadError::Syntax { line, .. }) => Some(line),
                End::Leap { line, .. } => Some(line.into()),
                _ => None,
            };
            if let (None, Some(line)) = (origin, last_line)
                && choose(Origin::One)
                    .is_some_and(|other| other.fits_well() && other.is_likelier_than(&form))
            {
                (log.entries, log.end) = (Vec::new(), End::CountsFromOne(line));
                log.notes.clear();
            }
            log
        }
        None => Log { entries: Vec::new(), end: End::Whole, notes: Vec::new() },
    };
    if log.entries.is_empty() && text.contains("[I@") {
        let why = "`[I@` is the address of a Java array; print Arrays.toString of the array";
        log.end = End::Broken(ReadError::Content(why.to_owned()));
    } else if matches!(log.end, End::Whole) {
        let error = break_off.or_else(|| log.entries.is_empty().then(|| no_board(&text, space)));
        log.end = error.map_or(End::Whole, End::Broken);
    }
    log
}

fn no_board(text: &str, space: Space) -> ReadError {
    let example = if space.is_cube { "[(0, 0), (1, 2)]" } else { "[0, 2]" };
    let advice =
        if text.contains("\u{1b}[") { "; the text has a terminal's colour codes" } else { "" };
    ReadError::Content(format!("found no partial board such as `{example}` in the log{advice}"))
}

/// Makes the entries of a log from the passages that are in its form.
struct Reader<'a> {
    form: &'a Form<'a>,
    decoder: Decoder<'a>,
    entries: Vec<Entry>,
    /// The cells of the latest entry's queens.
    path: Vec<u8>,
    /// How many different full boards there have been.
    full_boards: usize,
    /// How many rows of a drawing of the latest full board have followed it.
    drawn_rows: usize,
    /// Whether the latest entry may be the number of solutions, as the last line of many solvers is.
    may_be_total: bool,
}

impl<'a> Reader<'a> {
    fn new(form: &'a Form<'a>) -> Self {
        Self {
            form,
            decoder: form.decoder.clone(),
            entries: Vec::new(),
            path: Vec::new(),
            full_boards: 0,
            drawn_rows: 0,
            may_be_total: false,
        }
    }

    fn read(mut self, text: &str) -> Log {
        let (mut end, mut passed_over) = (End::Whole, None);
        for (line, record) in passage::records(text) {
            let mut outcome = Ok(false);
            passage::scan(line, record, &mut |passage| {
                if self.form.frame.holds(passage) {
                    outcome = self.take(passage);
                }
            });
            match outcome {
                Ok(false) if record.contains(char::is_alphanumeric) => {
                    passed_over.get_or_insert((line, record));
                }
                Ok(_) => {}
                Err(early_end) => {
                    end = early_end;
                    break;
                }
            }
        }
        let mut notes = Vec::from_iter(self.decoder.note());
        notes.extend(passed_over.map(|(line, record)| {
            let record = Quoted(record.trim());
            Note::new(format_args!("line {line}: passed over {record}, and any other text"))
        }));
        if matches!(end, End::Whole) {
            notes.extend(self.drop_total());
        }
        notes.extend(self.drop_printed_solutions());
        Log { entries: self.entries, end, notes }
    }

    /// Returns whether the passage is a board or a part of one, or else the early end of the log.
    fn take(&mut self, passage: &Passage) -> Result<bool, End> {
        let space = self.decoder.space;
        if self.is_row_of_solution(passage) {
            self.drawn_rows += 1;
            return Ok(false);
        }
        let (line, cells) = match self.decoder.decode(passage) {
            Ok(Some(board)) => board,
            Ok(None) => return Ok(true),
            Err(Misfit::OtherOutput) => return Ok(false),
            // A number on its own that is no column is the size, a total or a time.
            Err(Misfit::Unreadable(_)) if passage.lone_number().is_some() => return Ok(false),
            Err(Misfit::Unreadable(why)) => {
                return Err(End::Broken(ReadError::at(passage.line as usize, why)));
            }
            Err(Misfit::Crowded(entry)) => return Err(End::Crowded(entry)),
        };
        // Without brackets the empty board is an empty line, which later on only parts other lines.
        if cells.is_empty() && passage.is_silent() {
            if !self.path.is_empty() {
                return Ok(false);
            }
            self.entries.clear();
        }
        let (&cell, above) = cells.split_last().unwrap_or((&0, &[]));
        if !self.path.starts_with(above) {
            if passage.lone_number() == Some(self.full_boards) && self.full_boards > 0 {
                return Ok(false);
            }
            return Err(End::Leap { line, cells: cells.to_vec() });
        }
        self.may_be_total = match passage.lone_number() {
            Some(number) => number == self.full_boards,
            None => passage.words.is_empty() && self.full_boards == 0,
        };
        self.full_boards += usize::from(cells.len() == space.size && cells != self.path);
        self.entries.push(Entry { line, depth: cells.len() as u8, cell });
        self.path.clear();
        self.path.extend(cells);
        self.drawn_rows = 0;
        Ok(true)
    }

    /// A solution that is drawn in 0 and 1 has rows that look like lists of columns.
    fn is_row_of_solution(&self, passage: &Passage) -> bool {
        let size = self.decoder.space.size;
        let row =
            |queen: u8| (0..size).map(move |at| if at == usize::from(queen) { "1" } else { "0" });
        self.path.len() == size
            && size > 1
            && !self.decoder.is_drawing()
            && (self.path.get(self.drawn_rows))
                .is_some_and(|&queen| row(queen).eq(passage.words.iter().copied()))
    }

    /// Drops a last line that would enter a board again, but is the count or the empty list of the
    /// solutions.
    fn drop_total(&mut self) -> Option<Note> {
        let (last, earlier) = self.entries.split_last().filter(|_| self.may_be_total)?;
        let is_same = |entry: &Entry| (entry.depth, entry.cell) == (last.depth, last.cell);
        if earlier.last()?.depth == 0 || (last.depth > 0 && !earlier.iter().any(is_same)) {
            return None;
        }
        let line = self.entries.pop()?.line;
        Some(Note::new(format_args!("line {line}: took this for the solver's result")))
    }

    /// If every full board comes twice in a row, the second is the solver's output and not its log.
    fn drop_printed_solutions(&mut self) -> Option<Note> {
        let size = self.decoder.space.size;
        let is_echo = |next: &Entry, entry: &Entry| {
            usize::from(entry.depth) == size && (next.depth, next.cell) == (entry.depth, entry.cell)
        };
        let echoes = || self.entries.windows(2).filter(|pair| is_echo(&pair[1], &pair[0]));
        let line = echoes().next().filter(|_| echoes().count() == self.full_boards)?[1].line;
        self.entries.dedup_by(|next, entry| is_echo(next, entry));
        Some(Note::new(format_args!(
            "line {line}: every full board comes twice, so took the second for the solver's result"
        )))
    }
}

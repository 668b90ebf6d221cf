//! What all readers share: the decoding of bytes, the ends of lines, and the error.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The most text that a reader holds at once.
pub const MAX_FILE_BYTES: u64 = 256 << 20;

pub(super) const NOT_TEXT: &str =
    "bytes that are not text (UTF-8, or UTF-16 with a byte-order mark)";

/// Why input could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// Reading failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A line does not fit the format, or passes a limit.
    #[error("line {line}: {message}")]
    Syntax {
        /// Counted from 1.
        line: u64,
        /// What was found, and what was expected.
        message: String,
    },
    /// The input as a whole is wrong, for this reason.
    #[error("{0}")]
    Content(String),
}

impl ReadError {
    pub(super) fn at(line: usize, message: impl ToString) -> Self {
        ReadError::Syntax { line: line as u64, message: message.to_string() }
    }

    /// From a JSON parser's message, which ends in its place.
    pub(super) fn of_json(message: &str, line: usize, column: usize) -> Self {
        let message = message.rsplit_once(" at line ").map_or(message, |(message, _)| message);
        let printable: String = message.chars().take(300).filter(|c| !c.is_control()).collect();
        Self::at(line.max(1), format_args!("JSON, at character {column}: {printable}"))
    }

    pub(super) fn too_long() -> Self {
        ReadError::Content(format!(
            "the text is longer than the limit of {} MiB",
            MAX_FILE_BYTES >> 20
        ))
    }
}

/// UTF-8 without a byte-order mark, from UTF-8 or from UTF-16 with one.
pub(super) fn decode(input: impl Read) -> impl BufRead {
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
    BufReader::with_capacity(1 << 16, decoded)
}

/// Passes over white space. Returns the next byte, if any, and the lines so far.
pub(super) fn first_symbol(input: &mut impl BufRead) -> io::Result<(Option<u8>, Lines)> {
    let mut lines = Lines::default();
    loop {
        match input.fill_buf()?.first() {
            Some(&byte) if byte.is_ascii_whitespace() => lines.pass(byte),
            symbol => return Ok((symbol.copied(), lines)),
        };
        input.consume(1);
    }
}

pub(super) fn read_all(input: impl Read) -> Result<String, ReadError> {
    let mut bytes = Vec::new();
    if decode(input).take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_BYTES {
        return Err(ReadError::too_long());
    }
    into_text(bytes, 1)
}

pub(super) fn into_text(bytes: Vec<u8>, first_line: usize) -> Result<String, ReadError> {
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let valid = valid.split('\0').next().unwrap_or("");
    if valid.len() < bytes.len() {
        let line = first_line + lines(&format!("{valid}.")).count() - 1;
        return Err(ReadError::at(line, format_args!("found {NOT_TEXT}")));
    }
    Ok(String::from_utf8(bytes).expect("it is all valid"))
}

/// The lines with their numbers from 1. They end in LF, CRLF or CR.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r')))
}

/// Counts lines that end in LF, CRLF or CR.
#[derive(Debug, Default)]
pub(super) struct Lines {
    ended: u64,
    after_cr: bool,
}

impl Lines {
    /// Counted from 1.
    pub fn current(&self) -> u64 {
        self.ended + 1
    }

    /// Whether `byte` ends a line.
    pub fn pass(&mut self, byte: u8) -> bool {
        let ends = byte == b'\r' || byte == b'\n' && !self.after_cr;
        self.after_cr = byte == b'\r';
        self.ended += u64::from(ends);
        ends
    }
}

//! Reads a journal's file, and tells a torn end from damage.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Component, Path, Prefix};
use std::time::Duration;

use super::damage::Damage;
use super::format::{Header, MAGIC, Record, VERSION};
use super::{Error, Place, Shard};

/// The most bytes that are read as one line, which is far more than any line of a journal has.
const MAX_LINE: u64 = 4096;

/// One line of a file, without its end.
#[derive(Default)]
struct Line {
    bytes: Vec<u8>,
    /// Whether it had a line end. A crash can leave the last line without one.
    is_whole: bool,
}

/// Reads a journal line by line, and keeps track of how much of it is valid.
pub(super) struct Reader<'a> {
    path: &'a Path,
    input: BufReader<&'a File>,
    /// The number of the line that was read last, counted from 1.
    line: usize,
    bytes_read: u64,
    /// The length of the file up to the end of the last valid line.
    pub valid_bytes: u64,
    /// The largest elapsed time that any record so far states.
    pub elapsed: Duration,
    /// The shards of any further journals that were joined to this one.
    pub joined: Vec<Shard>,
}

impl<'a> Reader<'a> {
    pub fn new(path: &'a Path, file: &'a File) -> Self {
        Self {
            path,
            input: BufReader::new(file),
            line: 0,
            bytes_read: 0,
            valid_bytes: 0,
            elapsed: Duration::ZERO,
            joined: Vec::new(),
        }
    }

    /// Reads the first line. Returns `None` if the file is empty, or ends within that line as a
    /// crash would leave it.
    pub fn header(&mut self) -> Result<Option<Header>, Error> {
        let Line { bytes, is_whole } = self.next_line()?.unwrap_or_default();
        // An editor may have added a byte-order mark.
        let line = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let after_magic = line.strip_prefix(MAGIC.as_bytes());
        if let Some(format) = after_magic.and_then(format_of).filter(|&format| format > VERSION) {
            return Err(Error::Newer { path: self.path.into(), format });
        }
        let starts_as_header = after_magic.is_some() || MAGIC.as_bytes().starts_with(line);
        if starts_as_header && !is_whole && self.is_at_end()? {
            return Ok(None);
        }
        if after_magic.is_none() {
            return Err(Error::NoJournal(self.path.into()));
        }
        self.valid_bytes = self.bytes_read;
        match str::from_utf8(line).ok().and_then(Header::parse) {
            Some(header) => Ok(Some(header)),
            None => Err(self.damaged(Damage::Header)),
        }
    }

    /// Calls `visit` with each record and its line number. A last line that is cut short or garbled
    /// is what a crash leaves, and is dropped. A bad line anywhere else is an error. Journals of one
    /// count may be joined end to end.
    pub fn records(
        &mut self,
        header: &Header,
        mut visit: impl FnMut(Record, usize) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let seed = header.seed();
        let mut damage = None;
        while let Some(Line { bytes, is_whole }) = self.next_line()? {
            // After a power cut, the end of a file may read as zeros.
            if bytes.iter().all(|&byte| byte == 0) && (bytes.is_empty() || !is_whole) {
                continue;
            }
            if let Some(next) = Header::at_end_of(&bytes).filter(|_| is_whole) {
                if let Some(difference) = header.difference(&next) {
                    return Err(self.damaged(difference));
                }
                // A torn end stays in the file, so it must still be followed by this header.
                (damage, self.valid_bytes) = (None, self.bytes_read);
                self.joined.extend(next.shard);
                continue;
            }
            if let Some(damage) = damage {
                return Err(damage);
            }
            match Record::parse(&bytes, header, seed) {
                Ok((record, elapsed)) if is_whole => {
                    self.valid_bytes = self.bytes_read;
                    self.elapsed = self.elapsed.max(elapsed);
                    visit(record, self.line)?;
                }
                other => damage = Some(self.damaged(other.err().unwrap_or(Damage::NoEnd))),
            }
        }
        Ok(())
    }

    /// The error for damage on the line that was read last.
    pub fn damaged(&self, reason: Damage) -> Error {
        Error::Damaged { place: Place { path: self.path.into(), line: self.line }, reason }
    }

    /// The next line, or `None` at the end of the file.
    ///
    /// Unlike users' text, a journal is read as bytes, since a torn end is cut off by its position,
    /// and only LF shows that a line is whole.
    fn next_line(&mut self) -> Result<Option<Line>, Error> {
        let mut bytes = Vec::new();
        let length =
            self.input.by_ref().take(MAX_LINE).read_until(b'\n', &mut bytes).map_err(self.io())?;
        self.bytes_read += length as u64;
        self.line += 1;
        let is_whole = bytes.ends_with(b"\n");
        bytes.truncate(if is_whole { bytes.trim_ascii_end().len() } else { length });
        Ok((length > 0).then_some(Line { bytes, is_whole }))
    }

    fn is_at_end(&mut self) -> Result<bool, Error> {
        let failure = self.io();
        self.input.fill_buf().map(<[u8]>::is_empty).map_err(failure)
    }

    fn io(&self) -> impl FnOnce(io::Error) -> Error + use<'a> {
        io_error(self.path)
    }
}

/// The version of the format, which is the header's word after the magic one.
fn format_of(after_magic: &[u8]) -> Option<u64> {
    let word = after_magic.split(|&byte| byte == b' ').next()?;
    str::from_utf8(word).ok()?.parse().ok()
}

/// Refuses a folder, a pipe or a device, which might block, never end, or swallow the records.
pub(super) fn refuse_special_file(path: &Path) -> Result<(), Error> {
    // Windows has no metadata for devices such as NUL and CON, but their full paths begin with `\\.\`.
    let is_device = |full: &Path| match full.components().next() {
        Some(Component::Prefix(prefix)) => matches!(prefix.kind(), Prefix::DeviceNS(_)),
        _ => false,
    };
    let is_special = path.metadata().is_ok_and(|metadata| !metadata.is_file())
        || std::path::absolute(path).is_ok_and(|full| is_device(&full));
    if is_special { Err(Error::NoJournal(path.into())) } else { Ok(()) }
}

/// A function for `map_err` that adds the path to an I/O error.
pub(super) fn io_error(path: &Path) -> impl FnOnce(io::Error) -> Error {
    |source| Error::Io { path: path.into(), source }
}

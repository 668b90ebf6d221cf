//! Reads a journal's file, and tells a torn end from damage.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::time::Duration;

use super::format::{Header, MAGIC, Record, VERSION};
use super::{Error, Place};

/// Far more than any line of a journal.
const MAX_LINE: u64 = 4096;

pub(super) struct Reader<'a> {
    path: &'a Path,
    input: BufReader<&'a File>,
    line: usize,
    read: u64,
    /// The bytes up to the end of the last sound line.
    pub sound: u64,
    pub elapsed: Duration,
}

impl<'a> Reader<'a> {
    pub fn new(path: &'a Path, file: &'a File) -> Self {
        Self {
            path,
            input: BufReader::new(file),
            line: 0,
            read: 0,
            sound: 0,
            elapsed: Duration::ZERO,
        }
    }

    /// `None` if the file is empty, or ends within its first line as a crash would leave it.
    pub fn header(&mut self) -> Result<Option<Header>, Error> {
        let (bytes, is_whole) = self.next_line()?.unwrap_or_default();
        let line = String::from_utf8_lossy(&bytes);
        let line = line.trim_start_matches('\u{feff}');
        let format =
            line.strip_prefix(MAGIC).map(|rest| rest.split(' ').next().unwrap_or("").parse());
        match format {
            Some(Ok(format)) if format > VERSION => {
                Err(Error::Newer { path: self.path.into(), format })
            }
            _ if !is_whole
                && self.is_at_end()?
                && (format.is_some() || MAGIC.starts_with(line)) =>
            {
                Ok(None)
            }
            None => Err(Error::NoJournal(self.path.into())),
            Some(_) => {
                self.sound = self.read;
                Header::parse(line)
                    .map(Some)
                    .ok_or_else(|| self.damaged("the header does not match its checksum"))
            }
        }
    }

    /// Calls `visit` with each record and its line. A last line that is cut short or garbled is
    /// what a crash leaves, and is dropped.
    pub fn records(
        &mut self,
        header: &Header,
        mut visit: impl FnMut(Record, usize) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (seed, mut damage) = (header.seed(), None);
        while let Some((bytes, is_whole)) = self.next_line()? {
            // After a power cut, the end of a file may read as zeros.
            if bytes.iter().all(|&byte| byte == 0) && (bytes.is_empty() || !is_whole) {
                continue;
            }
            if let Some(damage) = damage {
                return Err(damage);
            }
            match Record::parse(&String::from_utf8_lossy(&bytes), header, seed) {
                Ok((record, elapsed)) if is_whole => {
                    (self.sound, self.elapsed) = (self.read, self.elapsed.max(elapsed));
                    visit(record, self.line)?;
                }
                other => damage = Some(self.damaged(other.err().unwrap_or("it has no end"))),
            }
        }
        Ok(())
    }

    pub fn damaged(&self, reason: &'static str) -> Error {
        Error::Damaged { place: Place { path: self.path.into(), line: self.line }, reason }
    }

    /// A line without its end, and whether it had one.
    fn next_line(&mut self) -> Result<Option<(Vec<u8>, bool)>, Error> {
        let mut bytes = Vec::new();
        let length =
            self.input.by_ref().take(MAX_LINE).read_until(b'\n', &mut bytes).map_err(self.io())?;
        (self.read, self.line) = (self.read + length as u64, self.line + 1);
        let is_whole = bytes.ends_with(b"\n");
        bytes.truncate(if is_whole { bytes.trim_ascii_end().len() } else { length });
        Ok((length > 0).then_some((bytes, is_whole)))
    }

    fn is_at_end(&mut self) -> Result<bool, Error> {
        let failure = self.io();
        self.input.fill_buf().map(<[u8]>::is_empty).map_err(failure)
    }

    fn io(&self) -> impl FnOnce(io::Error) -> Error + use<'a> {
        io_error(self.path)
    }
}

pub(super) fn io_error(path: &Path) -> impl FnOnce(io::Error) -> Error {
    |source| Error::Io { path: path.into(), source }
}

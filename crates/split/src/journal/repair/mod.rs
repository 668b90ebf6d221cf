//! Saves the sound records of damaged journals in a new one.
//!
//! A journal is a header, which says what is counted, and a *record* for each finished block of that count.
//! A record is *sound* if its fields can be read and its checksum matches. That checksum starts from a
//! *seed* that is made from the header, so a record is sound only for its own count. A repair therefore
//! settles on a header first, and then keeps whatever is sound under it, wherever in the files it stands.

mod header;

use std::collections::BTreeMap;
use std::fmt;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use itertools::Itertools;

use super::damage::Damage;
use super::format::{Header, Record};
use super::ledger::check_same_problem;
use super::read::{Reader, io_error, refuse_special_file};
use super::{Error, Place};
use crate::plan::{Numbering, Plan};

/// No record has more bytes than this.
const MAX_RECORD: usize = 256;

/// A line that a [`Repair`] has left out, wholly or in part. It prints as `file:line: reason`.
///
/// If a file goes on with another count, only that count's header is reported, and not each of its records.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct LeftOut {
    /// The file and the number of the line.
    pub place: Place,
    /// What is wrong with it.
    pub reason: Damage,
}

impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.reason)
    }
}

/// The records that can be saved from some journals of one count. Those files are never changed.
///
/// ```
/// use queenside_board::Problem;
/// use queenside_split::{Journal, Merged, Repair, Resources};
///
/// # let folder = tempfile::tempdir()?;
/// # let [damaged, mended] = ["a", "b"].map(|name| folder.path().join(name));
/// Journal::open(&damaged, &Problem::new(12), Default::default())?.resume(&Resources::default())?;
/// let text = std::fs::read_to_string(&damaged)?;
/// std::fs::write(&damaged, text.replace("size=12", "size=1#"))?;
///
/// Repair::read([&damaged], None)?.write(&mended)?;
/// assert_eq!(Merged::read([mended])?.total()?, Some(14_200));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Repair {
    header: Header,
    /// For each block, one record for each subtotal that the files give it. Once all files are read, the
    /// blocks with several are dropped, since nothing tells which subtotal is right.
    records: BTreeMap<usize, Vec<Found>>,
    left_out: Vec<LeftOut>,
}

/// A sound record, with the journal's elapsed time on its line, and where that line stands.
#[derive(Debug)]
struct Found {
    record: Record,
    elapsed: Duration,
    place: Place,
}

/// A file that is being repaired.
struct Source<'a> {
    path: &'a Path,
    bytes: Vec<u8>,
}

impl Repair {
    /// Reads the files. If a header is damaged, that of another file is used, or else one is rebuilt that
    /// fits the checksums. If the files hold counts in several numberings, the records in `numbering` are
    /// kept, and without it those of the first count.
    ///
    /// # Errors
    ///
    /// If a file cannot be read, two are of different problems, one has a newer format, no header
    /// can be found or rebuilt, or no record has the `numbering`.
    pub fn read(
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
        numbering: Option<Numbering>,
    ) -> Result<Self, Error> {
        let paths: Vec<_> = paths.into_iter().collect();
        let files: Vec<Source> = paths.iter().map(|path| read_file(path.as_ref())).try_collect()?;
        let header = header_to_keep(&files, numbering)?;
        let mut repair = Self { header, records: BTreeMap::new(), left_out: Vec::new() };
        files.iter().for_each(|file| repair.add_file(file));
        if let Some(numbering) = numbering.filter(|_| repair.records.is_empty()) {
            return Err(Error::NoRecordsOf(numbering));
        }
        repair.drop_contradictions();
        Ok(repair)
    }

    /// The damaged lines, and then the records that contradict each other.
    pub fn left_out(&self) -> &[LeftOut] {
        &self.left_out
    }

    /// The number of blocks whose records are kept.
    pub fn kept_blocks(&self) -> usize {
        self.records.len()
    }

    /// The number of all blocks in the count.
    pub fn block_count(&self) -> usize {
        self.header.blocks
    }

    /// Writes the sound records as a new journal.
    ///
    /// # Errors
    ///
    /// If the file exists already, or cannot be written. A file that was written in part is removed.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let (path, seed) = (path.as_ref(), self.header.seed());
        let mut out = BufWriter::new(File::create_new(path).map_err(io_error(path))?);
        let records = self.records.values().flatten().sorted_by_cached_key(|found| found.elapsed);
        let lines = records.map(|found| found.record.line(found.elapsed, seed));
        let written = ([self.header.line()].into_iter().chain(lines))
            .try_for_each(|line| out.write_all(line.as_bytes()))
            .and_then(|()| out.into_inner()?.sync_all());
        written.inspect_err(|_| drop(std::fs::remove_file(path))).map_err(io_error(path))
    }

    /// Keeps the sound records of a file, and notes the lines that are left out.
    fn add_file(&mut self, file: &Source) {
        // Journals may have been joined with `cat`, so any line can end in the header of another count.
        // The records below such a header fail their checksums, but are not reported as damaged.
        let (seed, mut is_other_count) = (self.header.seed(), false);
        for (line, text) in (1..).zip(lines(&file.bytes)) {
            let place = Place { path: file.path.into(), line };
            let mut reason = self.add_line(text, seed, &place).filter(|_| !is_other_count);
            if let Some(header) = Header::at_end_of(text) {
                let difference = self.header.difference(&header);
                is_other_count = difference.is_some();
                reason = difference.or(reason);
            }
            self.left_out.extend(reason.map(|reason| LeftOut { place, reason }));
        }
    }

    /// Leaves out all records of each block that has several subtotals.
    fn drop_contradictions(&mut self) {
        for (&block, rivals) in self.records.iter().filter(|(_, rivals)| rivals.len() > 1) {
            self.left_out.extend(rivals.iter().map(|Found { record, place, .. }| LeftOut {
                place: place.clone(),
                reason: Damage::Contradicted { block, subtotal: record.subtotal },
            }));
        }
        self.records.retain(|_, rivals| rivals.len() == 1);
    }

    /// Keeps the sound records of a line, and says what is wrong with the rest of it.
    fn add_line(&mut self, line: &[u8], seed: u32, place: &Place) -> Option<Damage> {
        let parse = |text: &[u8]| Record::parse(text, &self.header, seed);
        let (found, damage) = match parse(line) {
            Ok(record) => (vec![record], None),
            // If a line end was lost, several records share this line, and some may be sound.
            Err(damage) => {
                let found = candidates(line).filter_map(|text| parse(text.as_bytes()).ok());
                (found.collect(), Some(damage))
            }
        };
        let damage = damage.filter(|_| !line.is_empty() && !is_header(line));
        let damage = damage.map(|damage| match found.len() {
            0 if place.line == 1 => Damage::Header,
            0 => damage,
            kept => Damage::InPart { kept },
        });
        for (record, elapsed) in found {
            let rivals = self.records.entry(record.block).or_default();
            if rivals.iter().all(|known| known.record.subtotal != record.subtotal) {
                rivals.push(Found { record, elapsed, place: place.clone() });
            }
        }
        damage
    }
}

/// The header of the count whose records are kept.
fn header_to_keep(files: &[Source], numbering: Option<Numbering>) -> Result<Header, Error> {
    let headers_of = |file: &Source| lines(&file.bytes).filter_map(Header::at_end_of).collect();
    let by_file: Vec<Vec<Header>> = files.iter().map(headers_of).collect();
    let proved = || files.iter().find_map(|file| header::prove(&file.bytes));
    let first = by_file.iter().flatten().next().cloned().or_else(proved);
    let first = first.ok_or_else(|| no_header(files))?;
    // A whole file of another problem was most likely named by mistake.
    for (file, headers) in files.iter().zip(&by_file) {
        headers.first().map_or(Ok(()), |own| check_same_problem(file.path, own, &first))?;
    }
    let kept = match numbering {
        Some(numbering) if !numbering.suits(&first.open) => {
            return Err(Error::NoRecordsOf(numbering));
        }
        // The files may have no readable header with this numbering, so one is made from the problem.
        Some(numbering) if numbering != first.numbering => {
            Header::of(&Plan::new(first.open, numbering))
        }
        _ => first,
    };
    // The new journal is that of a shard only if all headers of this count name the same shard.
    let of_this_count = by_file.iter().flatten().filter(|other| kept.difference(other).is_none());
    let shard = match of_this_count.map(|header| header.shard).unique().at_most_one() {
        Ok(only) => only.unwrap_or(kept.shard),
        Err(_) => None,
    };
    Ok(Header { shard, ..kept })
}

fn read_file(path: &Path) -> Result<Source<'_>, Error> {
    refuse_special_file(path)?;
    Ok(Source { path, bytes: std::fs::read(path).map_err(io_error(path))? })
}

/// Why none of the files has a header that can be used.
fn no_header(files: &[Source]) -> Error {
    let Some(&Source { path, .. }) = files.first() else { return Error::NoFiles };
    match File::open(path).map(|file| Reader::new(path, &file).header()) {
        Ok(Err(newer @ Error::Newer { .. })) => newer,
        _ => Error::NoHeader(path.into()),
    }
}

fn is_header(line: &[u8]) -> bool {
    let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    str::from_utf8(text).ok().and_then(Header::parse).is_some()
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
}

/// The stretches of a line that may be records. A record has seven fields with a space between each two.
/// It starts with a digit of its block's number, and ends in a checksum of eight hexadecimal digits.
fn candidates(line: &[u8]) -> impl Iterator<Item = &str> {
    (0..line.len()).filter(|&start| line[start].is_ascii_digit()).filter_map(|start| {
        let text = &line[start..line.len().min(start + MAX_RECORD)];
        let last_space = memchr::memchr_iter(b' ', text).nth(5)?;
        let checksum = text.get(last_space + 1..last_space + 9)?;
        str::from_utf8(&text[..last_space + 9])
            .ok()
            .filter(|_| checksum.iter().all(u8::is_ascii_hexdigit))
    })
}

//! A journal's file while it is being added to: the lock, the repair of a torn end, and syncing.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use queenside_search::clock::Instant;

use super::Error;
use super::format::Header;
use super::ledger::Ledger;
use super::read::{Reader, io_error, refuse_special_file};

/// How long records may wait to be synced. A power cut loses at most about twice this much work.
pub(super) const SYNC_INTERVAL: Duration = Duration::from_secs(1);

/// An open, locked journal file to which lines are appended.
#[derive(Debug)]
pub(super) struct Log {
    path: PathBuf,
    file: File,
    /// The length in bytes of the whole lines. A line that fails half way is cut back to here.
    length: u64,
    /// When the file was last synced.
    synced: Instant,
    /// Whether anything has been written since then.
    is_dirty: bool,
}

impl Log {
    /// Opens the file, locks it if `locks` says so, and fills `subtotals` from it. The second result
    /// is the elapsed time that its records state. Nothing is written until the whole file has been read and accepted.
    pub fn open(
        path: &Path,
        header: &Header,
        subtotals: &mut [Option<u128>],
        locks: bool,
    ) -> Result<(Self, Duration), Error> {
        refuse_special_file(path)?;
        let file = open_alone(path, locks)?;
        let mut reader = Reader::new(path, &file);
        if let Some(found) = reader.header()? {
            let mut ledger = Ledger::new(header.clone());
            ledger.read(path, &found, &mut reader)?;
            for (subtotal, entry) in subtotals.iter_mut().zip(ledger.entries) {
                *subtotal = entry.map(|entry| entry.subtotal);
            }
        }
        let (length, elapsed) = (reader.valid_bytes, reader.elapsed);
        let mut log =
            Self { path: path.into(), file, length, synced: Instant::now(), is_dirty: false };
        log.cut_torn_end().map_err(|source| log.failure(source))?;
        if length == 0 {
            log.append(&header.line())?;
            log.sync_after(Duration::ZERO)?;
            // A new file's name survives a crash only once its folder is synced. Not every system
            // can do that, so a failure is ignored.
            let folder =
                path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
            let _ = File::open(folder).and_then(|folder| folder.sync_all());
        }
        Ok((log, elapsed))
    }

    pub fn append(&mut self, line: &str) -> Result<(), Error> {
        if let Err(source) = self.file.write_all(line.as_bytes()) {
            // If this fails too, the next reader drops the torn line.
            let _ = self.cut_torn_end();
            return Err(self.failure(source));
        }
        self.length += line.len() as u64;
        self.is_dirty = true;
        self.sync_after(SYNC_INTERVAL)
    }

    /// Syncs any new lines to the disk, if the last sync was at least `interval` ago.
    pub fn sync_after(&mut self, interval: Duration) -> Result<(), Error> {
        if self.is_dirty && self.synced.elapsed() >= interval {
            self.file.sync_data().map_err(|source| self.failure(source))?;
            self.synced = Instant::now();
            self.is_dirty = false;
        }
        Ok(())
    }

    /// Removes whatever follows the last whole line, and moves the write position there.
    fn cut_torn_end(&mut self) -> io::Result<()> {
        if self.file.metadata()?.len() > self.length {
            self.file.set_len(self.length)?;
        }
        self.file.seek(SeekFrom::Start(self.length)).map(drop)
    }

    fn failure(&self, source: io::Error) -> Error {
        Error::Write { path: self.path.clone(), source }
    }
}

fn for_appending() -> std::fs::OpenOptions {
    File::options().read(true).write(true).create(true).truncate(false).clone()
}

#[cfg(not(windows))]
fn open_alone(path: &Path, locks: bool) -> Result<File, Error> {
    use std::fs::TryLockError;

    let is_new = !path.exists();
    let file = for_appending().open(path).map_err(io_error(path))?;
    match if locks { file.try_lock() } else { Ok(()) } {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Error::InUse(path.into())),
        Err(TryLockError::Error(source)) => {
            if is_new {
                let _ = std::fs::remove_file(path);
            }
            Err(Error::NoLock { path: path.into(), source })
        }
    }
}

/// A lock on Windows would keep readers out too, so the file is shared with readers alone instead.
#[cfg(windows)]
fn open_alone(path: &Path, locks: bool) -> Result<File, Error> {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_SHARE_READ: u32 = 1;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    let mut options = for_appending();
    if locks {
        options.share_mode(FILE_SHARE_READ);
    }
    options.open(path).map_err(|error| match error.raw_os_error() {
        Some(ERROR_SHARING_VIOLATION) => Error::InUse(path.into()),
        _ => io_error(path)(error),
    })
}

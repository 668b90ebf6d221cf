//! Standard output for long streams: buffered, yet never more than a moment behind.

use std::io::{self, BufWriter, Stdout, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::failure::Failure;
use crate::progress::{self, Progress};
use crate::watch::watching_output;

/// Runs `produce`, and flushes what it writes whenever it pauses.
pub fn stream(
    progress: &Progress,
    produce: impl FnOnce(Stream) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let buffer = Mutex::new(BufWriter::with_capacity(1 << 16, io::stdout()));
    let stream = || Stream { buffer: &buffer, has_begun: false };
    watching_output(progress, || stream().flush(), || produce(stream()))?;
    Ok(stream().flush()?)
}

pub struct Stream<'a> {
    buffer: &'a Mutex<BufWriter<Stdout>>,
    has_begun: bool,
}

impl Stream<'_> {
    fn lock(&self) -> MutexGuard<'_, BufWriter<Stdout>> {
        self.buffer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for Stream<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Anything but a file may end on the terminal, where a bar would garble it.
        if !std::mem::replace(&mut self.has_begun, true) && !writes_to_file() {
            progress::hide();
        }
        self.lock().write(bytes)
    }

    /// The text is written in one piece, so that a flush never splits a line.
    fn write_fmt(&mut self, text: std::fmt::Arguments) -> io::Result<()> {
        self.write_all(std::fmt::format(text).as_bytes())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.lock().flush()
    }
}

#[cfg(unix)]
fn writes_to_file() -> bool {
    use rustix::fs::{FileType, fstat};

    fstat(io::stdout()).is_ok_and(|stat| FileType::from_raw_mode(stat.st_mode).is_file())
}

#[cfg(windows)]
fn writes_to_file() -> bool {
    winapi_util::file::typ(winapi_util::HandleRef::stdout()).is_ok_and(|kind| kind.is_disk())
}

//! What goes on beside the work: Ctrl-C, progress, and noticing that nobody reads the output.
//!
//! A journal is written as the work goes, so Ctrl-C and a closed pipe simply end the process. That is
//! immediate, even while the main thread waits for input or for a slow reader.

use std::io;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use queenside_search::Threads;

use crate::failure::Failure;
use crate::progress::{self, Progress};

const TICK: Duration = Duration::from_millis(50);

pub fn handle_signals() {
    // A limit on a file's size should be an error with a message, like a full disk.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    // This fails if SIGINT is ignored, as it is for a shell's background job, and so leaves it so.
    let _ = ctrlc::try_set_handler(|| exit(&Failure::Interrupted));
}

/// Runs `work`, and shows its progress meanwhile.
pub fn watching<T>(progress: &Progress, work: impl FnOnce() -> T) -> T {
    watching_output(progress, || Ok(()), work)
}

/// Like [`watching`], and calls `flush` now and then, so that slow output is seen.
pub fn watching_output<T>(
    progress: &Progress,
    flush: impl Fn() -> io::Result<()> + Sync,
    work: impl FnOnce() -> T,
) -> T {
    let (mut work, mut result) = (Some(work), None);
    watch_beside(progress, &flush, &mut || result = work.take().map(|work| work()));
    result.expect("the work has been run")
}

/// This function is not generic, so that the code that starts the thread is compiled only once.
fn watch_beside(
    progress: &Progress,
    flush: &(dyn Fn() -> io::Result<()> + Sync),
    work: &mut dyn FnMut(),
) {
    let (working, done) = channel::<()>();
    let watch = move || {
        while done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            progress.update();
            if let Err(error) = flush().and_then(|()| check_reader()) {
                exit(&error.into());
            }
        }
    };
    std::thread::scope(|scope| {
        // Without the thread there is no progress to see, but the work still gets done.
        let _ = Threads::spawn_in(scope, watch);
        let _working = working;
        work();
    });
    progress::hide();
}

fn exit(failure: &Failure) -> ! {
    progress::hide();
    std::process::exit(failure.report().into())
}

/// Fails if standard output is a pipe that nobody reads, without waiting for the next write.
#[cfg(unix)]
fn check_reader() -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    let stdout = io::stdout();
    let mut polled = [PollFd::new(&stdout, PollFlags::empty())];
    let closed = poll(&mut polled, Some(&Timespec::default())).is_ok()
        && polled[0].revents().contains(PollFlags::ERR);
    if closed { Err(io::ErrorKind::BrokenPipe.into()) } else { Ok(()) }
}

#[cfg(not(unix))]
fn check_reader() -> io::Result<()> {
    Ok(())
}

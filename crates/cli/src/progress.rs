//! The control of a command's work, and its progress on standard error: a bar, or lines in a log.

use std::io::{self, IsTerminal};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use queenside::{Control, Options};
use queenside_search::clock::Instant;

use crate::failure::tell;
use crate::options;

/// Work that ends sooner than this shows nothing, and estimates before it are mostly noise.
const QUIET_START: Duration = Duration::from_millis(700);

/// Lines come ever more slowly, down to this pace, so that a count of days makes a short log.
const LONGEST_PAUSE: Duration = Duration::from_secs(600);

const HOPELESS: &str = "note: at this pace the search would take more than a year. It goes on; \
                        `queens estimate` says about how many solutions there are";

const BAR_STEPS: u64 = 1000;

/// There is one terminal, and the Ctrl-C handler must be able to clear it.
static BAR: LazyLock<ProgressBar> = LazyLock::new(|| {
    let style = ProgressStyle::with_template("{wide_bar} {msg}").expect("the template is valid");
    let bar = ProgressBar::new(BAR_STEPS).with_style(style);
    // A bar that is made after this would clear its line with escape codes, which Wine does not obey.
    #[cfg(windows)]
    keep_cursor_on_full_line();
    bar
});

/// In its older mode, a console moves on to the next line as soon as one is full. The bar fills its
/// line, so each update would stay on the screen.
#[cfg(windows)]
fn keep_cursor_on_full_line() {
    if let Ok(mut console) = winapi_util::console::Console::stderr() {
        let _ = console.set_virtual_terminal_processing(true);
    }
}

/// Removes the bar for good.
pub fn hide() {
    BAR.finish_and_clear();
}

/// The options that make the [`Control`] of a command's work.
#[derive(Debug, Args)]
pub struct WorkOptions {
    #[command(flatten)]
    progress: ProgressOptions,

    /// The most memory to take, such as 4GiB [default: what the machine has to spare]
    #[arg(long, value_name = "SIZE", value_parser = options::bytes)]
    memory: Option<u64>,
}

impl WorkOptions {
    pub fn start(&self) -> Progress {
        let memory = self.memory.or_else(Options::available_memory).unwrap_or(u64::MAX);
        Progress { control: Control::new().with_memory_limit(memory), ..self.progress.start() }
    }
}

/// How progress is shown. Work that needs little memory has these options alone.
#[derive(Debug, Args)]
pub struct ProgressOptions {
    /// Report progress even if standard error is no terminal
    #[arg(long, conflicts_with = "no_progress")]
    progress: bool,

    /// Show no progress bar
    #[arg(long)]
    no_progress: bool,
}

impl ProgressOptions {
    pub fn start(&self) -> Progress {
        let style = if self.no_progress {
            Style::Silent
        } else if io::stderr().is_terminal() {
            Style::Bar
        } else if self.progress {
            Style::Lines { next: Mutex::new(QUIET_START) }
        } else {
            Style::Silent
        };
        Progress {
            control: Control::new(),
            start: Instant::now(),
            style,
            floor: AtomicU64::new(0),
            warns_if_hopeless: false,
            has_warned: AtomicBool::new(false),
        }
    }
}

#[derive(Debug)]
pub struct Progress {
    control: Control,
    start: Instant,
    style: Style,
    /// The least share that is shown as done, as the bits of an `f64`.
    floor: AtomicU64,
    /// Whether to say so, once, if the work would take more than a year.
    pub warns_if_hopeless: bool,
    has_warned: AtomicBool,
}

#[derive(Debug)]
enum Style {
    Silent,
    Bar,
    /// Lines for a log. `next` is the time at which the next one is due.
    Lines {
        next: Mutex<Duration>,
    },
}

impl Progress {
    /// The handle to give to the engine.
    pub fn control(&self) -> Control {
        self.control.clone()
    }

    /// The library's default options, with that handle.
    pub fn options(&self) -> Options {
        Options { control: self.control(), ..Options::default() }
    }

    /// The time that the work has taken, with that of any earlier runs that it resumes.
    pub fn elapsed(&self) -> Duration {
        self.control.earlier_time() + self.start.elapsed()
    }

    /// Shows at least this share as done, for work that will stop before its engine is through.
    pub fn at_least(&self, share: f64) {
        self.floor.store(share.to_bits(), Relaxed);
    }

    pub fn update(&self) {
        let share = self.control.progress().max(f64::from_bits(self.floor.load(Relaxed)));
        let elapsed = self.start.elapsed();
        if self.warns_if_hopeless
            && self.control.is_hopeless(elapsed)
            && !self.has_warned.swap(true, Relaxed)
        {
            BAR.suspend(|| tell(HOPELESS));
        }
        match &self.style {
            Style::Bar if elapsed >= QUIET_START && !BAR.is_finished() => {
                BAR.set_message(status(share, self.elapsed()));
                BAR.set_position((share * BAR_STEPS as f64) as u64);
            }
            Style::Lines { next } => {
                let mut next = next.lock().unwrap_or_else(PoisonError::into_inner);
                if elapsed >= *next {
                    *next = elapsed + (elapsed / 4).clamp(Duration::from_secs(1), LONGEST_PAUSE);
                    tell(status(share, self.elapsed()));
                }
            }
            Style::Bar | Style::Silent => {}
        }
    }
}

/// Engines report shares of the estimated cost, so the time left follows by proportion.
fn status(share: f64, elapsed: Duration) -> String {
    let elapsed = elapsed.as_secs_f64();
    let left = match elapsed * (1.0 - share) / share {
        left if left.is_finite() => format!("about {} left", spell(left)),
        _ => "estimating the time left".to_owned(),
    };
    // Rounding up would promise 100% too soon.
    format!("{:4.1}% in {}, {left}", (share * 1000.0).floor() / 10.0, spell(elapsed))
}

/// A time in its two largest units.
pub fn spell(seconds: f64) -> String {
    const YEAR: f64 = 365.25 * 86_400.0;
    let whole = seconds.round() as u64;
    match whole {
        ..60 => format!("{whole}s"),
        60..3600 => format!("{}m {:02}s", whole / 60, whole % 60),
        3600..86_400 => format!("{}h {:02}m", whole / 3600, whole / 60 % 60),
        _ if seconds < 2.0 * YEAR => format!("{}d {:02}h", whole / 86_400, whole / 3600 % 24),
        _ if seconds < 1e6 * YEAR => format!("{:.0} years", seconds / YEAR),
        _ => format!("{:.0e} years", seconds / YEAR),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_follows_from_the_share_done() {
        let status = |share, seconds| status(share, Duration::from_secs(seconds));
        assert_eq!(status(0.25, 30), "25.0% in 30s, about 1m 30s left");
        assert_eq!(status(0.99999, 7200), "99.9% in 2h 00m, about 0s left");
        assert_eq!(status(0.5, 90_000), "50.0% in 1d 01h, about 1d 01h left");
        assert_eq!(status(1e-8, 10), " 0.0% in 10s, about 32 years left");
        assert_eq!(status(1e-18, 1), " 0.0% in 1s, about 3e10 years left");
        assert_eq!(status(0.0, 1), " 0.0% in 1s, estimating the time left");
    }
}

//! The ways in which a command ends early, with their messages and exit codes.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, is_separator};

use queenside::cover::text::printable;
use queenside::split::Repair;
use queenside::{Error, Problem, Setting};

#[derive(Debug)]
pub enum Failure {
    /// The question was understood, and the answer is no.
    No(String),
    /// Bad usage, bad input or an I/O error.
    Error(String),
    /// A search ended with no answer.
    Unknown(String),
    /// The verdicts have been printed, and this is the exit code of the worst.
    Reported(u8),
    Interrupted,
    /// Whoever read our output has all that they want.
    ClosedPipe,
}

impl Failure {
    pub fn error(message: impl Display) -> Self {
        Failure::Error(message.to_string())
    }

    /// Prints the message and returns the exit code.
    pub fn report(&self) -> u8 {
        match self {
            Failure::No(message) => tell(message),
            Failure::Error(message) => tell(format_args!("error: {message}")),
            Failure::Unknown(message) => tell(format_args!("unknown: {message}")),
            Failure::Interrupted => tell("interrupted"),
            Failure::Reported(_) | Failure::ClosedPipe => {}
        }
        match self {
            Failure::ClosedPipe => 0,
            Failure::Reported(code) => *code,
            Failure::No(_) => 1,
            Failure::Error(_) => 2,
            Failure::Unknown(_) => 3,
            Failure::Interrupted => 130,
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            // Ctrl-C ends the process, so only a time limit cancels.
            Error::Cancelled => {
                Failure::Unknown("the time ran out before the search ended".to_owned())
            }
            Error::GaveUp | Error::TooShort => Failure::Unknown(error.to_string()),
            Error::TooLarge { limit: Problem::MAX_SEARCH_SIZE, .. } => {
                Failure::error(format_args!("{error} (`queens solve` takes far larger ones)"))
            }
            Error::Memory { .. } => Failure::error(format_args!("{error}: see --memory")),
            Error::TooLargeToDraw { .. } => {
                Failure::error(format_args!("{error}: use --format columns"))
            }
            Error::TooManyToDraw { .. } => Failure::error(format_args!("{error}: use --limit")),
            Error::Write(error) => error.into(),
            Error::Journal(error) => error.into(),
            _ => Failure::Error(error.worded(flag)),
        }
    }
}

impl From<queenside::split::JournalError> for Failure {
    fn from(error: queenside::split::JournalError) -> Self {
        use queenside::split::JournalError::{
            Conflict, Count, Damaged, NoJournal, NoLock, NotWhole,
        };

        match error {
            Count(error) => Error::from(error).into(),
            Conflict { .. } => Failure::No(format!("{error}; `queens repair` leaves both out")),
            NotWhole { .. } => Failure::No(error.to_string()),
            NoLock { .. } => Failure::error(format_args!(
                "{error}; if no other count uses the file, go on with --no-lock"
            )),
            Damaged { ref place, .. } => {
                Failure::error(format_args!("{error}{}", damage(&place.path).unwrap_or_default()))
            }
            NoJournal(ref path) => {
                Failure::error(format_args!("{error}{}", damage(path).unwrap_or_default()))
            }
            _ => Failure::error(error),
        }
    }
}

/// Every bad line of a journal, and the command that mends it, if it can be mended.
fn damage(path: &Path) -> Option<String> {
    // Only a small share of a huge file could be a journal.
    path.metadata().ok().filter(|file| file.len() < 1 << 30)?;
    let repair = Repair::read([path], None).ok()?;
    let lines: String = repair.left_out().iter().map(|line| format!("\n{line}")).collect();
    let [old, new] = [path, &path.with_extension("repaired")].map(quoted);
    Some(format!(
        "{lines}\nthis keeps {} blocks: queens repair {old} --output {new}",
        repair.kept_blocks()
    ))
}

/// Quotes a path so that the system's shell takes it as one word.
pub fn quoted(path: &Path) -> String {
    let word = path.display().to_string();
    let is_plain = |symbol: char| {
        symbol.is_ascii_alphanumeric() || "_-.:".contains(symbol) || is_separator(symbol)
    };
    if word.chars().all(is_plain) {
        word
    } else if cfg!(windows) {
        // Both cmd.exe and PowerShell know double quotes, and no name on Windows holds one.
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// This is for errors of standard output alone. Errors of other files name the file themselves.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        // Windows has a code of its own for a named pipe whose reader has hung up.
        const ERROR_PIPE_NOT_CONNECTED: i32 = 233;
        let has_hung_up = cfg!(windows) && error.raw_os_error() == Some(ERROR_PIPE_NOT_CONNECTED);
        if error.kind() == io::ErrorKind::BrokenPipe || has_hung_up {
            Failure::ClosedPipe
        } else {
            Failure::error(format_args!("cannot write to standard output: {error}"))
        }
    }
}

/// Spells a setting as an option of the command.
pub fn flag(setting: Setting, value: Option<&str>) -> String {
    let name = if setting == Setting::Format { "from".to_owned() } else { setting.to_string() };
    match value {
        Some(value) => format!("--{name} {value}"),
        None => format!("--{name}"),
    }
}

/// Writes a message to standard error. Unlike `eprintln!`, it does not panic if that is closed.
/// A message may hold a file's name, so whatever a terminal would obey is escaped.
pub fn tell(message: impl Display) {
    for line in message.to_string().split('\n') {
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
}

//! The ways in which a command ends early, with their messages and exit codes.

use std::fmt::Display;
use std::io::{self, Write};

#[derive(Debug)]
pub enum Failure {
    /// The question was understood, and the answer is no.
    No(String),
    /// Bad usage, bad input or an I/O error.
    Error(String),
    /// A search ended with no answer.
    Unknown(String),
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
            Failure::ClosedPipe => {}
        }
        match self {
            Failure::ClosedPipe => 0,
            Failure::No(_) => 1,
            Failure::Error(_) => 2,
            Failure::Unknown(_) => 3,
            Failure::Interrupted => 130,
        }
    }
}

impl From<queenside::Error> for Failure {
    fn from(error: queenside::Error) -> Self {
        match error {
            // Ctrl-C ends the process, so only a time limit cancels.
            queenside::Error::Cancelled => {
                Failure::Unknown("the time ran out before the search ended".to_owned())
            }
            queenside::Error::GaveUp | queenside::Error::TooShort => {
                Failure::Unknown(error.to_string())
            }
            queenside::Error::TooLarge { limit: queenside::MAX_SEARCH_SIZE, .. } => {
                Failure::error(format_args!("{error} (`queens solve` takes far larger ones)"))
            }
            _ => Failure::error(error),
        }
    }
}

impl From<queenside::cover::Error> for Failure {
    fn from(error: queenside::cover::Error) -> Self {
        queenside::Error::from(error).into()
    }
}

impl From<queenside::journal::Error> for Failure {
    fn from(error: queenside::journal::Error) -> Self {
        use queenside::journal::Error::{Conflict, Count, NotWhole};

        match error {
            Count(error) => error.into(),
            Conflict { .. } | NotWhole { .. } => Failure::No(error.to_string()),
            _ => Failure::error(error),
        }
    }
}

/// For errors of standard output. Errors of other files name the file themselves.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::error(format_args!("cannot write to standard output: {error}")),
        }
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

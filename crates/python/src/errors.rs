//! The library's errors as Python's exceptions.

use std::io;

use pyo3::exceptions::{PyRuntimeError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use queenside::{Error, cover, journal};

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, Error> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| match error {
            // Any other cancellation has an exception of its own already.
            Error::Cancelled => PyTimeoutError::new_err("the time ran out before the search ended"),
            Error::GaveUp | Error::TooShort => PyTimeoutError::new_err(error.to_string()),
            Error::Threads { .. } | Error::FailedCheck { .. } | Error::Rejected(_) => {
                PyRuntimeError::new_err(error.to_string())
            }
            _ => bad_value(error),
        })
    }
}

impl<T> OrRaise<T> for Result<T, cover::Error> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(Error::from).or_raise()
    }
}

impl<T> OrRaise<T> for Result<T, journal::Error> {
    fn or_raise(self) -> PyResult<T> {
        let of_system =
            |kind, error: &journal::Error| Err(io::Error::new(kind, error.to_string()).into());
        self.or_else(|error| match &error {
            journal::Error::Count(inner) => Err(inner.clone()).or_raise(),
            journal::Error::Io { source, .. } | journal::Error::Write { source, .. } => {
                of_system(source.kind(), &error)
            }
            journal::Error::InUse(_) => of_system(io::ErrorKind::WouldBlock, &error),
            _ => Err(bad_value(error)),
        })
    }
}

pub fn bad_value(message: impl ToString) -> PyErr {
    PyValueError::new_err(message.to_string())
}

/// One of a library enum's values, by its name.
pub fn named<T: Copy>(
    chosen: Option<&str>,
    what: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> PyResult<Option<T>> {
    let find = |chosen| {
        all.iter().copied().find(|&value| name(value) == chosen).ok_or_else(|| {
            let names: Vec<_> = all.iter().map(|&value| name(value)).collect();
            bad_value(format_args!(
                "{what} is {chosen:?}, but must be one of {} here",
                names.join(", ")
            ))
        })
    };
    chosen.map(find).transpose()
}

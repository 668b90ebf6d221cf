//! Solutions on their way to Python.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::{Duration, Instant};

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use queenside::cube::Arrangement;
use queenside::{Control, Placement};

use crate::errors::bad_value;
use crate::watch::{died, report, wait};

/// The solutions that a search may run ahead of its reader.
const AHEAD: usize = 256;

/// A larger board stays here, where it is ten times smaller than as a list, or a formula.
const LARGEST_LIST: usize = 1000;

const REPORT_INTERVAL: Duration = Duration::from_millis(100);

#[derive(IntoPyObject)]
pub enum Found {
    /// Columns, or options.
    Numbers(Vec<usize>),
    Huge(Columns),
    Points(Vec<(usize, usize, usize)>),
}

impl From<Placement> for Found {
    fn from(placement: Placement) -> Self {
        if placement.size() > LARGEST_LIST {
            Found::Huge(Columns(placement))
        } else {
            Found::Numbers(placement.to_vec())
        }
    }
}

impl From<Arrangement> for Found {
    fn from(cube: Arrangement) -> Self {
        Found::Points(
            cube.queens().iter().map(|queen| (queen.layer, queen.row, queen.column)).collect(),
        )
    }
}

#[pyclass(frozen, sequence, module = "queenside._native")]
pub struct Columns(pub Placement);

#[pymethods]
impl Columns {
    fn __len__(&self) -> usize {
        self.0.size()
    }

    fn __getitem__(&self, row: usize) -> PyResult<usize> {
        (row < self.0.size())
            .then(|| self.0.column(row))
            .ok_or_else(|| PyIndexError::new_err("no such row"))
    }
}

/// A search on a thread of its own. It stops when this is dropped.
#[pyclass(frozen, module = "queenside._native")]
pub struct Listing {
    /// `None` follows the last solution. The time is that of the last report.
    state: Mutex<(Receiver<Option<Found>>, Instant)>,
    control: Control,
    progress: Option<Py<PyAny>>,
}

impl Listing {
    pub fn start(
        all: impl Iterator<Item = Found> + Send + 'static,
        control: Control,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Self> {
        let (sender, queue) = sync_channel(AHEAD);
        std::thread::Builder::new()
            .spawn(move || all.map(Some).chain([None]).all(|found| sender.send(found).is_ok()))?;
        Ok(Self { state: Mutex::new((queue, Instant::now())), control, progress })
    }
}

#[pymethods]
impl Listing {
    /// Not to be called again once it has returned `None`.
    fn take(&self, py: Python) -> PyResult<Option<Found>> {
        let (queue, reported) = &mut *self
            .state
            .try_lock()
            .map_err(|_| bad_value("the iterator is already running"))?;
        let found = match queue.try_recv() {
            Ok(found) => found,
            Err(_) => wait(py, queue, &self.control, self.progress.as_ref())?.ok_or_else(died)?,
        };
        if self.progress.is_some() && (found.is_none() || reported.elapsed() > REPORT_INTERVAL) {
            *reported = Instant::now();
            report(
                py,
                self.progress.as_ref(),
                if found.is_none() { 1.0 } else { self.control.progress() },
            )?;
        }
        Ok(found)
    }
}

impl Drop for Listing {
    fn drop(&mut self) {
        self.control.cancel();
    }
}

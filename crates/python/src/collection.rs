//! The puzzles of a file, which stay in Rust so that a large collection is answered in one call.

use std::num::NonZeroUsize;
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyTuple;
use queenside::formats::{Printer, ProblemFormat, ProblemReader, ReadError};
use queenside::{Error, Options, Question, Remark, Solution};

use crate::errors::{OrRaise, bad_value, keyword, named};
use crate::found::Found;
use crate::settings::{RuleKeywords, Settings};
use crate::subject::Subject;
use crate::watch::{by_size, watched};

#[pyclass(frozen, module = "queenside._native")]
#[derive(Clone)]
pub struct Subjects(Arc<Vec<Question>>);

impl Subjects {
    /// What `ask` gives for each puzzle, while Ctrl-C is answered.
    fn ask_each<T: Send + 'static>(
        &self,
        py: Python,
        mut settings: Settings,
        ask: impl Fn(&Question, &Options) -> Result<T, Error> + Send + Sync + 'static,
    ) -> PyResult<Vec<T>> {
        let puzzles = self.0.clone();
        watched(py, settings.progress.take(), move |control| {
            let options = Options { seeks_second_solution: true, ..settings.options(control)? };
            let mut answers = Vec::with_capacity(puzzles.len());
            let take = |_: &Question, answer| {
                answers.push(answer);
                Ok::<(), Error>(())
            };
            Question::ask_each(&puzzles, &options, ask, take).or_raise()?;
            Ok(answers)
        })
    }

    fn sheet(&self, py: Python, key: Option<&[Option<Solution>]>) -> PyResult<String> {
        let mut svg = Vec::new();
        py.detach(|| Printer::collection_sheet(&mut svg, &self.0, key)).map_err(bad_value)?;
        String::from_utf8(svg).map_err(bad_value)
    }
}

#[pymethods]
impl Subjects {
    #[new]
    fn new(subjects: Vec<PyRef<Subject>>) -> Self {
        Self(Arc::new(subjects.iter().map(|subject| subject.question().clone()).collect()))
    }

    /// The problems in a file's bytes, with any warnings.
    #[staticmethod]
    fn read(
        py: Python,
        data: PyBackedBytes,
        format: Option<&str>,
        puzzle: Option<NonZeroUsize>,
        prefix: Option<usize>,
        stars: Option<NonZeroUsize>,
        colours: Option<usize>,
    ) -> PyResult<(Self, Vec<String>)> {
        let mut reader = ProblemReader::default();
        reader.format = named(format, "format", ProblemFormat::ALL)?;
        (reader.puzzle, reader.prefix, reader.stars, reader.colours) =
            (puzzle, prefix, stars, colours);
        by_size(py, data.len(), move || {
            let reading =
                reader.read(&data[..]).map_err(|error| bad_value(error.worded(keyword)))?;
            let warnings = reading.warnings.iter().map(|warning| warning.worded(keyword)).collect();
            Ok((Self(Arc::new(reading.questions)), warnings))
        })
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    /// The puzzle with this number from 1 or, without a number, the only one.
    fn pick(&self, number: Option<NonZeroUsize>) -> PyResult<Subject> {
        let puzzles = self.0.len();
        let error = match number.map(NonZeroUsize::get) {
            None if puzzles == 1 => return Ok(self.0[0].clone().into()),
            None => ReadError::Collection { puzzles },
            Some(wanted) if wanted <= puzzles => return Ok(self.0[wanted - 1].clone().into()),
            Some(wanted) => ReadError::NoSuchPuzzle { wanted, puzzles },
        };
        Err(bad_value(error.worded(keyword)))
    }

    /// The same puzzles, each with more rules.
    fn restricted(&self, py: Python, keywords: RuleKeywords) -> PyResult<Self> {
        let stricter = py
            .detach(|| self.0.iter().map(|puzzle| keywords.apply(puzzle)).collect::<PyResult<_>>());
        Ok(Self(Arc::new(stricter?)))
    }

    fn count(&self, py: Python, settings: Settings) -> PyResult<Vec<u128>> {
        self.ask_each(py, settings, |puzzle, options| Ok(puzzle.count(options)?.value))
    }

    fn solve(&self, py: Python, settings: Settings) -> PyResult<Solved> {
        let answers = self.ask_each(py, settings, |puzzle, options| {
            puzzle.solve(options).map(|answer| (answer.value, is_unique(answer.remark)))
        })?;
        let (solutions, unique) = answers.into_iter().unzip();
        Ok(Solved { puzzles: self.clone(), solutions, unique })
    }

    fn difficulty(&self, py: Python, settings: Settings) -> PyResult<Vec<Option<&'static str>>> {
        self.ask_each(py, settings, |puzzle, options| {
            Ok(puzzle.difficulty(options)?.map(Into::into))
        })
    }

    fn svg(&self, py: Python) -> PyResult<String> {
        self.sheet(py, None)
    }
}

/// Whether a solution is the only one, if the search has found that out.
pub fn is_unique(remark: Option<Remark>) -> Option<bool> {
    match remark {
        Some(Remark::Unique) => Some(true),
        Some(Remark::NotUnique) => Some(false),
        _ => None,
    }
}

/// The solution of each puzzle of a collection. Each becomes a Python object only when it is asked for.
#[pyclass(frozen, module = "queenside._native")]
pub struct Solved {
    puzzles: Subjects,
    solutions: Vec<Option<Solution>>,
    #[pyo3(get)]
    unique: Vec<Option<bool>>,
}

#[pymethods]
impl Solved {
    fn get(&self, index: usize) -> Option<Found> {
        self.solutions.get(index)?.clone().map(Found::from)
    }

    /// The solution of a Sudoku as a tuple of rows, which is built much faster here than in Python.
    fn rows<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Option<Bound<'py, PyTuple>>> {
        let Some(Some(Solution::Digits(digits))) = self.solutions.get(index) else {
            return Ok(None);
        };
        let rows = digits.chunks(digits.len().isqrt()).map(|row| PyTuple::new(py, row));
        PyTuple::new(py, rows.collect::<PyResult<Vec<_>>>()?).map(Some)
    }

    fn svg(&self, py: Python) -> PyResult<String> {
        self.puzzles.sheet(py, Some(&self.solutions))
    }
}

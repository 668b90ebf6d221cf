//! `verdict`, `fault` and `verify`, for solutions and logs in memory, in text or in a file.

use std::fs::File;
use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use queenside::Attempt;
use queenside::formats::{Origin, ReadError};
use queenside::marking::{self, Failure, Marker, Misstep, Review, Scheme, Tally};

use crate::claim::Claim;
use crate::errors::{Exception, OrRaise, bad_value, keyword};
use crate::settings::RuleKeywords;
use crate::subject::Subject;
use crate::watch::{by_size, watched};

/// One solution, or a text that holds any number of them. Python gives it as it gives a [`Claim`].
pub enum Input {
    Claim(Claim),
    Text(PyBackedBytes),
    File(PathBuf),
}

impl Input {
    /// How much there is to read, in bytes or in numbers. A file may be a pipe that never ends.
    fn size(&self) -> usize {
        match self {
            Input::Claim(claim) => claim.size(),
            Input::Text(text) => text.len(),
            Input::File(_) => usize::MAX,
        }
    }
}

impl FromPyObject<'_, '_> for Input {
    type Error = PyErr;

    fn extract(pair: Borrowed<PyAny>) -> PyResult<Self> {
        let (shape, value): (String, Bound<PyAny>) = pair.extract()?;
        Ok(match &*shape {
            "text" => Input::Text(value.extract()?),
            "path" => Input::File(value.extract()?),
            _ => Input::Claim(Claim::of(&shape, &value)?),
        })
    }
}

/// The attributes of Python's `Marking`.
#[derive(FromPyObject)]
pub struct Marking {
    subject: Option<Py<Subject>>,
    /// These three count only without a subject. They say whether the solutions are cubes, what
    /// size those have if it is known, and which rules each solution must keep.
    cube: bool,
    size: Option<usize>,
    rules: RuleKeywords,
    origin: Option<u8>,
    all: bool,
    unique: bool,
    /// Whether the tally is wanted, which may take a count.
    tally: bool,
}

impl Marking {
    fn scheme(&self) -> PyResult<Scheme> {
        let mut scheme = Scheme::new(match &self.subject {
            Some(subject) => marking::Subject::Question(subject.get().question().clone()),
            None if self.cube => {
                marking::Subject::Cubes { size: self.size, rules: self.rules.get()? }
            }
            None => marking::Subject::Boards(self.rules.get()?),
        });
        scheme.origin =
            self.origin.map(|origin| if origin == 0 { Origin::Zero } else { Origin::One });
        scheme.wants_all = self.all;
        scheme.unique = self.unique;
        Ok(scheme)
    }
}

/// The attributes of Python's `Verdict`, and how any unusual form in the inputs was read.
#[derive(IntoPyObject, Default)]
pub struct Remarks {
    reason: Option<String>,
    right: Option<u64>,
    expected: Option<u64>,
    wrong: Option<u64>,
    repeated: Option<u64>,
    missing: Option<u64>,
    fault: Option<&'static str>,
    line: Option<u64>,
    cell: Option<Vec<usize>>,
    cause: Option<String>,
    drawing: Option<String>,
    notes: Vec<String>,
}

impl Remarks {
    fn with_tally(self, tally: Tally) -> Self {
        let [right, wrong, repeated] = [tally.right, tally.wrong, tally.repeated].map(Some);
        Self { right, expected: tally.expected, wrong, repeated, missing: tally.missing(), ..self }
    }

    fn with_misstep(self, misstep: Misstep) -> Self {
        let reason = Some(misstep.in_full());
        let Misstep { fault, line, cell, cause, drawing, .. } = misstep;
        Self {
            reason,
            fault: Some(fault),
            line: Some(line),
            cell,
            cause,
            drawing: Some(drawing),
            ..self
        }
    }
}

#[pyfunction]
pub fn mark(py: Python, inputs: Vec<Input>, marking: Marking) -> PyResult<Remarks> {
    let (mut scheme, wants_tally) = (marking.scheme()?, marking.tally);
    // Only the search for a missing solution can take longer than reading the inputs does.
    if scheme.wants_all {
        return watched(py, None, move |control| {
            scheme.control = control;
            mark_by(&scheme, inputs, wants_tally)
        });
    }
    let size = inputs.iter().map(Input::size).fold(0, usize::saturating_add);
    by_size(py, size, move || mark_by(&scheme, inputs, false))
}

#[pyfunction]
pub fn review(py: Python, log: Input, marking: Marking) -> PyResult<Remarks> {
    let scheme = marking.scheme()?;
    let review = by_size(py, log.size(), move || review_by(&scheme, log))?;
    let notes = review.notes.iter().map(|note| note.worded(keyword)).collect();
    let remarks = Remarks { notes, ..Remarks::default() };
    Ok(review.misstep.into_iter().fold(remarks, Remarks::with_misstep))
}

#[pyfunction]
pub fn review_page(
    py: Python,
    log: Input,
    subject: &Subject,
    marking: Marking,
) -> PyResult<String> {
    let (scheme, subject) = (marking.scheme()?, subject.clone());
    by_size(py, usize::MAX, move || {
        queenside_explorer::review_page(subject.question(), &review_by(&scheme, log)?).or_raise()
    })
}

fn review_by(scheme: &Scheme, log: Input) -> PyResult<Review> {
    let review = match log {
        Input::Text(text) => scheme.review(&mut &text[..]),
        Input::File(path) => scheme.review(&mut File::open(path)?),
        Input::Claim(_) => return Err(bad_value("a log is a text or a file")),
    };
    review.map_err(|failure| match failure {
        Failure::Question(error) => error.into_exception(),
        Failure::Unreadable(ReadError::Io(error)) => error.into(),
        _ => bad_value(failure.worded(keyword)),
    })
}

/// Why a list of columns is no solution on the empty board. It raises `TypeError` or `OverflowError`
/// unless all items are plain integers. A brute-force search asks this millions of times, and
/// preparing a [`Marking`] would take longer than the check.
#[pyfunction]
pub fn fault_of_columns(columns: &Bound<PyAny>) -> PyResult<Option<String>> {
    let input = Input::Claim(Claim::of("columns", columns)?);
    Ok(mark_by(&Scheme::new(marking::Subject::any_board()), vec![input], false)?.reason)
}

fn mark_by(scheme: &Scheme, inputs: Vec<Input>, wants_tally: bool) -> PyResult<Remarks> {
    let mut marker = Marker::new(scheme).or_raise()?;
    let (is_single, mut notes) = (inputs.len() == 1, Vec::new());
    let added =
        inputs.into_iter().try_for_each(|input| add(&mut marker, input, scheme, &mut notes));
    let outcome = added.and_then(|()| marker.finish());
    let tally = wants_tally.then(|| marker.tally(&outcome)).flatten();
    let reason = match outcome {
        Ok(_) => None,
        Err(Failure::Question(error)) => return Err(error.into_exception()),
        Err(Failure::Unreadable(ReadError::Io(error))) => return Err(error.into()),
        Err(failure @ Failure::Wrong { number: 1, .. }) if is_single => {
            Some(failure.reason(keyword))
        }
        Err(failure) => Some(failure.worded(keyword)),
    };
    Ok(tally.into_iter().fold(Remarks { reason, notes, ..Remarks::default() }, Remarks::with_tally))
}

fn add(
    marker: &mut Marker,
    input: Input,
    scheme: &Scheme,
    notes: &mut Vec<String>,
) -> Result<(), Failure> {
    let verdict = match input {
        Input::Claim(claim) => {
            let mut attempt = Attempt::from(claim);
            if let (Attempt::Board(board), Some(Origin::One)) = (&mut attempt, scheme.origin) {
                board.count_from_one();
            }
            return marker.add(attempt);
        }
        Input::Text(text) => marker.read(&text[..]),
        Input::File(path) => marker
            .read(File::open(path).map_err(|error| Failure::Unreadable(ReadError::Io(error)))?),
    };
    notes.extend(verdict.notes.iter().map(|note| note.worded(keyword)));
    verdict.outcome.map(drop)
}

//! The searches, for a subject of any kind.

use std::ffi::CStr;

use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use queenside::split::Kernel;
use queenside::{Control, Layout, Method, Options, Question, Remark, Solution};
use queenside_search::clock::Instant;

use crate::collection::is_unique;
use crate::errors::{OrRaise, bad_value};
use crate::found::{Found, Packer};
use crate::listing::Listing;
use crate::settings::Settings;
use crate::subject::Subject;
use crate::watch::{briefly, watched, watched_through};

/// How far a search may run ahead of its reader: in solutions of a small problem, in those of any
/// other, and in batches.
const SMALL_SOLUTIONS_AHEAD: usize = 2048;
const SOLUTIONS_AHEAD: usize = 256;
const BATCHES_AHEAD: usize = 1;

/// A list with more solutions than this gets a thread, however quickly they come.
const SHORT_LIST: usize = 1000;

const HOPELESS: &CStr = c"at this pace the count would take more than a year. It goes on; \
    estimate() says about how many solutions there are";

/// The fields of Python's `Report`.
#[derive(IntoPyObject)]
pub struct Report {
    count: u128,
    method: Option<&'static str>,
    kernel: Option<&'static str>,
    nodes: Option<u64>,
    levels: Option<Vec<u64>>,
}

/// The fields of Python's `Estimate`.
#[derive(IntoPyObject)]
pub struct Estimate {
    count: f64,
    count_error: f64,
    core_seconds: f64,
    core_seconds_error: f64,
    samples: usize,
    exact: Option<u128>,
    nodes: Option<f64>,
    blocks: Option<usize>,
    longest_block_seconds: Option<f64>,
    journal_bytes: Option<u64>,
    memory_bytes_per_thread: Option<u64>,
}

/// The number of solutions alone, which spares a small count the making of a [`Report`].
#[pyfunction]
pub fn count(py: Python, subject: &Subject, settings: Settings) -> PyResult<u128> {
    Ok(counted(py, subject, &settings, false)?.count)
}

#[pyfunction]
pub fn report(py: Python, subject: &Subject, settings: Settings) -> PyResult<Report> {
    counted(py, subject, &settings, true)
}

fn counted(
    py: Python,
    subject: &Subject,
    settings: &Settings,
    seeks_levels: bool,
) -> PyResult<Report> {
    let mut has_warned = false;
    let start = Instant::now();
    let on_tick = |control: &Control| {
        if !has_warned
            && control.is_hopeless(start.elapsed())
            && subject.question().may_be_hopeless(&settings.options(control.clone())?)
        {
            has_warned = true;
            PyErr::warn(py, &py.get_type::<PyUserWarning>(), HOPELESS, 2)?;
        }
        Ok(())
    };
    subject.search_with(py, settings, on_tick, move |question, options| {
        let answer = question.count(&Options { seeks_levels, ..options.clone() }).or_raise()?;
        Ok(Report {
            count: answer.value,
            method: answer.method.map(Method::name),
            kernel: answer.kernel.map(Kernel::name),
            nodes: answer.nodes,
            levels: answer.levels,
        })
    })
}

/// The number of solutions, those with a queen on each cell, and their heat map.
#[pyfunction]
pub fn count_by_cell(
    py: Python,
    subject: &Subject,
    settings: Settings,
) -> PyResult<(u128, Vec<Vec<u128>>, String)> {
    subject.search(py, &settings, |question, options| {
        let counts = question.count_by_cell(options).or_raise()?;
        let mut svg = Vec::new();
        counts.write_heat_map(&mut svg)?;
        Ok((counts.total, counts.rows, String::from_utf8(svg).map_err(bad_value)?))
    })
}

/// Why there is no solution, if a counting argument shows it.
#[pyfunction]
pub fn refutation(py: Python, subject: &Subject) -> PyResult<Option<String>> {
    subject.search(py, &Settings::none(), |question, options| {
        Ok(question.refutation(&options.control))
    })
}

/// The first `limit` solutions, or of a `sample` of them: one by one, or in arrays of `batch`.
#[pyfunction]
pub fn solutions(
    py: Python,
    subject: &Subject,
    settings: Settings,
    limit: usize,
    sample: Option<usize>,
    batch: Option<usize>,
) -> PyResult<Listing> {
    let layout = subject.question().layout();
    // A sample is drawn at once, and so is a short list. Any other is found while it is read.
    if let Some(size) = sample {
        let drawn = subject.search(py, &settings, move |question, options| {
            question.sample(size, options).or_raise()
        })?;
        let ahead = if batch.is_some() { BATCHES_AHEAD } else { SOLUTIONS_AHEAD };
        let items = items(drawn.into_iter().take(limit), layout, batch);
        return match size {
            ..=SHORT_LIST => Ok(Listing::complete(items.collect(), None)),
            _ => Listing::start(items, ahead, Control::new(), None),
        };
    }
    let options = settings.options(Control::new())?;
    let short_list = |options: &Options| {
        let all = subject.question().solutions(options).ok()?;
        let list: Vec<Solution> = all.take(limit.min(SHORT_LIST + 1)).collect();
        (list.len() <= SHORT_LIST).then_some(list)
    };
    if subject.is_small()
        && let Some(list) = briefly(py, &options, short_list).flatten()
    {
        return Ok(Listing::complete(
            items(list.into_iter(), layout, batch).collect(),
            settings.progress,
        ));
    }
    let (own, control) = (subject.clone(), options.control.clone());
    let prepare = move || own.question().solutions(&options).or_raise();
    let all = watched_through(py, &control, None, || Ok(()), prepare)?;
    let ahead = match batch {
        Some(_) => BATCHES_AHEAD,
        None if subject.is_small() => SMALL_SOLUTIONS_AHEAD,
        None => SOLUTIONS_AHEAD,
    };
    Listing::start(items(all.take(limit), layout, batch), ahead, control, settings.progress)
}

/// The solutions one by one, or in arrays of `batch`.
fn items<I: Iterator<Item = Solution>>(
    mut all: I,
    layout: Layout,
    batch: Option<usize>,
) -> impl Iterator<Item = Found> + use<I> {
    let mut packer = Packer::new(layout);
    std::iter::from_fn(move || match batch {
        Some(size) => packer.pack(all.by_ref().take(size)),
        None => all.next().map(Found::from),
    })
}

/// One solution, and what else is known of it: for a Sudoku whether it is the only one, and for
/// the fullest cube whether no more queens can fit.
#[pyfunction]
pub fn solve(
    py: Python,
    subject: &Subject,
    settings: Settings,
) -> PyResult<(Option<Found>, Option<bool>)> {
    subject.search(py, &settings, |question: &Question, options| {
        let seeks_second_solution = matches!(question.layout(), Layout::Sudoku(_));
        let answer =
            question.solve(&Options { seeks_second_solution, ..options.clone() }).or_raise()?;
        let is_certain = match answer.remark {
            Some(Remark::Most { is_proved, .. }) => Some(is_proved),
            remark => is_unique(remark),
        };
        Ok((answer.value.map(Found::from), is_certain))
    })
}

#[pyfunction]
pub fn estimate(py: Python, subject: &Subject, mut settings: Settings) -> PyResult<Estimate> {
    let subject = subject.clone();
    watched(py, settings.progress.take(), move |control| {
        let found = subject.question().estimate(&settings.options(control)?).or_raise()?;
        Ok(Estimate {
            count: found.count,
            count_error: found.count_error,
            core_seconds: found.core_seconds,
            core_seconds_error: found.core_seconds_error,
            samples: found.samples,
            exact: found.exact,
            nodes: found.nodes.map(|nodes| nodes.mean),
            blocks: found.outline.map(|outline| outline.blocks),
            longest_block_seconds: found.outline.map(|outline| outline.longest_block_seconds),
            journal_bytes: found.outline.map(|outline| outline.journal_bytes),
            memory_bytes_per_thread: found.outline.map(|outline| outline.bytes_per_thread),
        })
    })
}

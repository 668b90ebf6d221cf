//! `count`, `solutions`, `solve` and `most`, for a subject of any kind.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use pyo3::prelude::*;
use queenside::cover;
use queenside::cube::Cube;
use queenside::journal::{Journal, Numbering};
use queenside::{Control, Counter, Kernel, Lister, Method, Problem, SolveMethod, Solver};
use queenside_cli::subject::{Cover, CubeQuestion, Subject as Kind};

use crate::errors::{OrRaise, bad_value, named};
use crate::listing::{Found, Listing};
use crate::subject::Subject;
use crate::watch::watched;

/// The keyword arguments of a call, from the attributes of a Python object.
#[derive(FromPyObject)]
pub struct Settings {
    unique: bool,
    method: Option<String>,
    kernel: Option<String>,
    threads: Option<NonZeroUsize>,
    pub seed: Option<u64>,
    seconds: Option<f64>,
    journal: Option<PathBuf>,
    numbering: Option<String>,
    pub progress: Option<Py<PyAny>>,
}

impl Settings {
    pub fn threads(&self) -> NonZeroUsize {
        self.threads.unwrap_or_else(queenside::available_threads)
    }

    pub fn time(&self) -> Option<Duration> {
        self.seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
    }

    pub fn kernel(&self) -> PyResult<Option<Kernel>> {
        named(
            self.kernel.as_deref().filter(|&name| name != "auto"),
            "kernel",
            Kernel::ALL,
            Kernel::name,
        )
    }

    pub fn open_journal(&self, problem: &Problem) -> PyResult<Option<Journal>> {
        let numbering =
            named(self.numbering.as_deref(), "numbering", Numbering::ALL, Numbering::name)?;
        let open = |path| match numbering {
            Some(numbering) => Journal::open_numbered(path, problem, None, numbering),
            None => Journal::open(path, problem, None),
        };
        self.journal.as_ref().map(open).transpose().or_raise()
    }

    fn method<T: Copy>(&self, all: &[T], name: fn(T) -> &'static str) -> PyResult<Option<T>> {
        named(self.method.as_deref(), "method", all, name)
    }

    fn cover_solver(&self, control: Control) -> PyResult<cover::Solver> {
        self.refuse_those_for_boards()?;
        let chosen = self.method.as_deref().filter(|&name| name != "cover");
        let method = named(chosen, "method", cover::Method::ALL, cover::Method::name)?;
        Ok(method
            .into_iter()
            .fold(cover::Solver::new(), cover::Solver::method)
            .threads(self.threads())
            .control(control))
    }

    fn cube(&self, question: &CubeQuestion, control: Control) -> PyResult<Cube> {
        self.refuse_those_for_boards()?;
        if self.method.is_some() {
            return Err(bad_value("method has no meaning for a cube"));
        }
        Ok(self
            .seed
            .into_iter()
            .fold(question.cube(), Cube::seed)
            .threads(self.threads())
            .control(control))
    }

    fn refuse_those_for_boards(&self) -> PyResult<()> {
        let given = [
            ("unique", self.unique),
            ("kernel", self.kernel()?.is_some()),
            ("journal", self.journal.is_some()),
        ];
        let first = given.into_iter().find(|&(_, is_given)| is_given);
        first.map_or(Ok(()), |(name, _)| {
            Err(bad_value(format_args!("{name} has a meaning for boards alone")))
        })
    }
}

#[pyfunction]
pub fn count(py: Python, subject: &Subject, mut settings: Settings) -> PyResult<u128> {
    let kind = subject.0.clone();
    watched(py, settings.progress.take(), move |control| match &*kind {
        Kind::Board(problem) => {
            let counter =
                Counter::new().unique(settings.unique).threads(settings.threads()).control(control);
            let counter = settings.kernel()?.into_iter().fold(counter, Counter::kernel);
            let counter = settings
                .method(Method::ALL, Method::name)?
                .into_iter()
                .fold(counter, Counter::method);
            match settings.open_journal(problem)? {
                Some(mut journal) => {
                    Ok(counter.resume(&mut journal).or_raise()?.expect("it is no shard"))
                }
                None => counter.count(problem).or_raise(),
            }
        }
        Kind::Cover(cover) => settings.cover_solver(control)?.count(cover.exact_cover()).or_raise(),
        Kind::Cube(question) => settings.cube(question, control)?.count().or_raise(),
    })
}

#[pyfunction]
pub fn solutions(py: Python, subject: &Subject, mut settings: Settings) -> PyResult<Listing> {
    let (kind, progress) = (subject.0.clone(), settings.progress.take());
    watched(py, None, move |control| {
        let own = control.clone();
        match &*kind {
            Kind::Board(problem) => {
                let lister = Lister::new().unique(settings.unique).control(own);
                let lister = settings.threads.into_iter().fold(lister, Lister::threads);
                let lister = settings
                    .method(Method::ALL, Method::name)?
                    .into_iter()
                    .fold(lister, Lister::method);
                Listing::start(lister.list(problem).or_raise()?.map(Found::from), control, progress)
            }
            Kind::Cover(cover) => {
                let all = settings.cover_solver(own)?.solutions(cover.exact_cover()).or_raise()?;
                Listing::start(all.map(numbers_of(cover)), control, progress)
            }
            Kind::Cube(question) => Listing::start(
                settings.cube(question, own)?.list().or_raise()?.map(Found::from),
                control,
                progress,
            ),
        }
    })
}

#[pyfunction]
pub fn solve(py: Python, subject: &Subject, mut settings: Settings) -> PyResult<Option<Found>> {
    let kind = subject.0.clone();
    watched(py, settings.progress.take(), move |control| {
        let control = control.with_time_limit(settings.time().unwrap_or(Duration::MAX));
        Ok(match &*kind {
            Kind::Board(problem) => {
                let solver = settings
                    .seed
                    .into_iter()
                    .fold(Solver::new(), Solver::seed)
                    .unique(settings.unique);
                let solver = settings
                    .method(SolveMethod::ALL, SolveMethod::name)?
                    .into_iter()
                    .fold(solver, Solver::method);
                solver.control(control).solve(problem).or_raise()?.map(Found::from)
            }
            Kind::Cover(cover) => {
                let found = cover.solve(&settings.cover_solver(control)?, settings.seed);
                found.or_raise()?.map(numbers_of(cover))
            }
            Kind::Cube(question) => {
                settings.cube(question, control)?.solve().or_raise()?.map(Found::from)
            }
        })
    })
}

/// The fullest cube found, and whether that is proved.
#[pyfunction]
pub fn most(py: Python, size: usize, mut settings: Settings) -> PyResult<(Found, bool)> {
    watched(py, settings.progress.take(), move |control| {
        let most = settings
            .cube(&CubeQuestion { size, queens: None, wants_most: true }, control)?
            .most(settings.time().unwrap_or_default())
            .or_raise()?;
        Ok((most.arrangement.into(), most.is_proved))
    })
}

/// Turns the options of a solution into what Python gets, which for regions is their columns.
fn numbers_of(cover: &Cover) -> impl Fn(Vec<usize>) -> Found + use<> {
    let encoding =
        if let Cover::Regions(_, encoding) = cover { Some(encoding.clone()) } else { None };
    move |options| match &encoding {
        Some(encoding) => Found::Numbers(encoding.columns(&options)),
        None => Found::Numbers(options),
    }
}

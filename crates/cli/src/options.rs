//! Options that several commands share, and parsers for their values.

use std::num::{IntErrorKind, NonZeroUsize};
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use queenside::{Cell, Kernel, MAX_THREADS, cover};

use crate::failure::Failure;
use crate::subject::Cover;

#[derive(Debug, Args)]
pub struct ThreadOptions {
    /// How many threads to use [default: every core that the process may use]
    #[arg(long, value_name = "T", value_parser = threads, allow_negative_numbers = true)]
    threads: Option<NonZeroUsize>,
}

impl ThreadOptions {
    pub fn get(&self) -> NonZeroUsize {
        self.threads.unwrap_or_else(queenside::available_threads)
    }
}

#[derive(Debug, Args)]
pub struct KernelOptions {
    /// The instruction set of the colour split; auto is the fastest that this CPU has
    #[arg(long, value_name = "K", default_value = "auto", value_parser = kernel_names())]
    kernel: String,
}

impl KernelOptions {
    pub fn chosen(&self) -> Option<Kernel> {
        Kernel::from_name(&self.kernel)
    }
}

fn kernel_names() -> PossibleValuesParser {
    PossibleValuesParser::new(["auto"].into_iter().chain(Kernel::ALL.iter().map(|k| k.name())))
}

pub fn size_up_to<const LIMIT: usize>(text: &str) -> Result<usize, String> {
    let too_large = || format!("the board is too large: the limit is {LIMIT}");
    match text.parse::<usize>() {
        Ok(size) if size <= LIMIT => Ok(size),
        Ok(_) => Err(too_large()),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Err(too_large()),
        Err(_) => Err(format!("expected a board size: a whole number from 0 to {LIMIT}")),
    }
}

/// One of a library enum's values, by its name.
pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&value| name(value))).try_map(move |text| {
        all.iter().copied().find(|&value| name(value) == text).ok_or("unknown value")
    })
}

/// The names of a command's methods for boards, and of those for exact covers.
pub fn method_names<T: Copy>(all: &[T], name: fn(T) -> &'static str) -> PossibleValuesParser {
    let for_covers = cover::Method::ALL.iter().map(|method| method.name());
    PossibleValuesParser::new(all.iter().map(|&method| name(method)).chain(for_covers))
}

/// The method that was chosen, which must be one of those for this kind of problem.
pub fn method<T: Copy>(
    chosen: Option<&str>,
    all: &[T],
    name: fn(T) -> &'static str,
    kind: &str,
) -> Result<Option<T>, Failure> {
    let Some(chosen) = chosen else { return Ok(None) };
    all.iter().copied().find(|&method| name(method) == chosen).map(Some).ok_or_else(|| {
        let names: Vec<_> = all.iter().map(|&method| name(method)).collect();
        Failure::error(format_args!(
            "--method {chosen} is not for {kind}: use {}",
            names.join(", ")
        ))
    })
}

/// A solver with the chosen method. `cover` leaves the choice to it.
pub fn cover_solver(problem: &Cover, chosen: Option<&str>) -> Result<cover::Solver, Failure> {
    let (solver, chosen) = (cover::Solver::new(), chosen.filter(|&name| name != "cover"));
    Ok(match method(chosen, cover::Method::ALL, cover::Method::name, problem.kind())? {
        Some(method) => solver.method(method),
        None => solver,
    })
}

/// Refuses the first of these options that was given, since none has a meaning for `kind`.
pub fn refuse_any(options: &[(&str, bool)], kind: &str) -> Result<(), Failure> {
    match options.iter().find(|(_, is_given)| *is_given) {
        Some((name, _)) => Err(Failure::error(format_args!("{name} has no meaning for {kind}"))),
        None => Ok(()),
    }
}

pub fn whole_number<T: std::str::FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| format!("expected a whole number from 0 to {}", u64::MAX))
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0, such as 2.5")
}

fn threads(text: &str) -> Result<NonZeroUsize, String> {
    let threads = text.parse().ok().filter(|threads: &NonZeroUsize| threads.get() <= MAX_THREADS);
    threads.ok_or_else(|| format!("expected a whole number from 1 to {MAX_THREADS}"))
}

pub fn cell(text: &str) -> Result<Cell, &'static str> {
    let parse = || {
        let (row, column) = text.split_once(',')?;
        Some(Cell::new(row.trim().parse().ok()?, column.trim().parse().ok()?))
    };
    parse().ok_or("expected a row and a column, counted from 0, such as 3,5")
}

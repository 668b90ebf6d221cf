//! Times every command on every kind of problem, small and large, through the command, the library and
//! Python. It shows where one kind or one front end lags behind the others.

mod command;
#[path = "../puzzles/generate.rs"]
mod generate;
mod library;
mod python;
mod subjects;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, ValueEnum};
use queenside_search::clock::Instant;
use subjects::Subject;

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// A list, and so the input of `verify`, ends after this many solutions, and a trace after as many steps.
const LIMIT: usize = 100_000;

/// The number of solutions in a sample.
const DRAWS: usize = 20;

/// A run is stopped after this long.
const PATIENCE: Duration = Duration::from_secs(5);

/// A short call is repeated for this long, and its best time is reported.
const REPEATED_FOR: Duration = Duration::from_millis(30);

/// Two builds take this many turns each, so that a slow spell of the machine does not fall on one alone.
const TURNS: usize = 4;

/// A call that takes this many seconds has only one turn.
const LONG_SECONDS: f64 = 1.0;

const OWN_BUILD: &str = env!("CARGO_BIN_EXE_queens");

/// Run it as: cargo bench --bench survey -- [OPTIONS] [TASKS]...
#[derive(Debug, Parser)]
struct Arguments {
    /// The tasks to time [default: all]
    tasks: Vec<Task>,

    /// A Python that has the package installed
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,

    /// Another build of `queens`, to time beside this one
    #[arg(long, value_name = "PATH")]
    release: Option<PathBuf>,

    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, ValueEnum)]
enum Task {
    Count,
    List,
    Sample,
    Solve,
    Verify,
    Export,
    Trace,
    Explore,
    Hint,
    Difficulty,
    Play,
}

impl Task {
    fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    fn suits(self, subject: &Subject) -> bool {
        subject.is_playable || !matches!(self, Task::Hint | Task::Difficulty | Task::Play)
    }
}

/// What became of one task in one front end.
enum Timing {
    /// The answer is a number that all front ends must agree on, such as the length of a list.
    Done {
        seconds: f64,
        answer: u128,
    },
    /// The task is past a limit, as a page is for a large problem.
    Refused,
    Stopped,
}

impl Timing {
    /// The best time of a call, which is repeated while it is quick.
    fn best(mut call: impl FnMut() -> Outcome<Result<u128, Timing>>) -> Outcome<Self> {
        let (began, mut seconds) = (Instant::now(), f64::INFINITY);
        loop {
            let start = Instant::now();
            let answer = match call()? {
                Ok(answer) => answer,
                Err(failure) => return Ok(failure),
            };
            seconds = seconds.min(start.elapsed().as_secs_f64());
            if began.elapsed() >= REPEATED_FOR {
                return Ok(Timing::Done { seconds, answer });
            }
        }
    }

    /// Times a short call again, and keeps the better time.
    fn improve(&mut self, again: impl FnOnce() -> Outcome<Self>) -> Outcome<()> {
        if let Timing::Done { seconds: best @ ..LONG_SECONDS, .. } = self
            && let Timing::Done { seconds, .. } = again()?
        {
            *best = best.min(seconds);
        }
        Ok(())
    }

    fn answer(&self) -> Option<u128> {
        if let Timing::Done { answer, .. } = *self { Some(answer) } else { None }
    }

    fn cell(&self) -> String {
        match self {
            Timing::Done { seconds, .. } => format!("{:.3}", 1000.0 * seconds),
            Timing::Refused => "refused".to_owned(),
            Timing::Stopped => "stopped".to_owned(),
        }
    }
}

fn run(arguments: &Arguments) -> Outcome<()> {
    let folder = tempfile::tempdir()?;
    let subjects = subjects::all(folder.path())?;
    let tasks = if arguments.tasks.is_empty() { Task::value_variants() } else { &arguments.tasks };
    println!("Times are in milliseconds, on one thread where the task has a choice.\n");
    println!(
        "| Task | Problem | Command | Library | Python | Other build |\n|---|---|---|---|---|---|"
    );
    for (&task, subject) in
        tasks.iter().flat_map(|task| subjects.iter().map(move |subject| (task, subject)))
    {
        if !task.suits(subject) {
            continue;
        }
        let mut timings = [
            Some(command::time(OWN_BUILD.as_ref(), task, subject)?),
            Some(library::time(task, subject)?),
            arguments
                .python
                .as_ref()
                .map(|python| python::time(python, task, subject))
                .transpose()?,
            arguments
                .release
                .as_ref()
                .map(|build| command::time(build, task, subject))
                .transpose()?,
        ];
        if let ([Some(own), .., Some(other)], Some(release)) = (&mut timings, &arguments.release) {
            for _ in 1..TURNS {
                own.improve(|| command::time(OWN_BUILD.as_ref(), task, subject))?;
                other.improve(|| command::time(release, task, subject))?;
            }
        }
        // Another build may search in another order, and then takes other steps.
        let compared = if task == Task::Trace { &timings[..3] } else { &timings[..] };
        let answers: Vec<u128> = compared.iter().flatten().filter_map(Timing::answer).collect();
        if answers.iter().any(|&answer| answer != answers[0]) {
            return Err(format!("{} of {} gives {answers:?}", task.name(), subject.name).into());
        }
        let cells = timings.map(|timing| timing.as_ref().map(Timing::cell).unwrap_or_default());
        println!("| {} | {} | {} |", task.name(), subject.name, cells.join(" | "));
    }
    Ok(())
}

fn main() -> ExitCode {
    let outcome = run(&Arguments::parse()).inspect_err(|error| eprintln!("error: {error}"));
    outcome.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

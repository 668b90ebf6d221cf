use std::io::{self, Write};
use std::time::Duration;

use clap::Args;
use queenside::cube::{Cube, Most};
use queenside::formats::{Format, write_solution};
use queenside::verify;
use queenside::{Control, SolveMethod, Solver};

use crate::failure::{Failure, tell};
use crate::options::{
    self, ThreadOptions, cover_solver, method_names, refuse_any, seconds, whole_number,
};
use crate::output::{FormatOptions, Found, Printer};
use crate::problem::ProblemOptions;
use crate::progress::ProgressOptions;
use crate::subject::{Cover, CubeQuestion, Subject};
use crate::watch::watching;

const EXAMPLES: &str = "\
Examples:
  queens solve 8                           one board
  queens solve 1000000000 > huge.txt       a closed form, in constant memory
  queens solve 10000000 --seed 7           a random solution, the same on every machine
  queens solve 100 --place 0,0             complete a board
  queens solve regions.txt --format svg    a coloured-region puzzle; says whether it is unique
  queens solve 8 --cube                    one queen in each layer of the cube
  queens solve 6 --cube --most             as many as it finds room for";

/// How long `--most` searches unless it is told.
const MOST_TIME: Duration = Duration::from_secs(5);

/// Find one solution
///
/// Each solution is checked before it is printed. The exit status is 1 if a complete search finds
/// none, and 3 if the search ends with no answer.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    problem: ProblemOptions,

    /// Choose at random; a seed gives the same solution on every machine
    #[arg(long, value_name = "S", value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// The algorithm; bits, cells and links are for exact covers [default: the best for the problem]
    #[arg(long, value_name = "M", value_parser = method_names(SolveMethod::ALL, SolveMethod::name))]
    method: Option<String>,

    /// Search no longer than this [default: no limit, but 5 for --most]
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true)]
    seconds: Option<Duration>,

    #[command(flatten)]
    threads: ThreadOptions,

    #[command(flatten)]
    format: FormatOptions,

    #[command(flatten)]
    progress: ProgressOptions,
}

impl Solve {
    pub fn run(self) -> Result<(), Failure> {
        let subject = self.problem.subject(verify::MAX_SIZE)?;
        let printer = self.format.printer(&subject, self.problem.unique)?;
        let progress = self.progress.start();
        refuse_any(
            &[("--method", self.method.is_some() && matches!(subject, Subject::Cube(_)))],
            "a cube",
        )?;
        if let Subject::Cube(question) = &subject
            && question.wants_most
        {
            let cube = self.configured(question, progress.control());
            let most =
                watching(&progress, || Ok(()), || cube.most(self.seconds.unwrap_or(MOST_TIME)))?;
            return print_most(&printer, most);
        }
        let control = progress.control().with_time_limit(self.seconds.unwrap_or(Duration::MAX));
        let Some((found, remark)) =
            watching(&progress, || Ok(()), || self.solve(&subject, control))?
        else {
            let reason = subject.contradiction().map(|why| format!(": {why}")).unwrap_or_default();
            return Err(Failure::No(format!("no solution{reason}")));
        };
        printer.one(io::stdout().lock(), found)?;
        remark.into_iter().for_each(tell);
        Ok(())
    }

    /// A solution, and what there is to say about it.
    fn solve(
        &self,
        subject: &Subject,
        control: Control,
    ) -> Result<Option<(Found, Option<&'static str>)>, Failure> {
        Ok(match subject {
            Subject::Board(problem) => {
                let method = options::method(
                    self.method.as_deref(),
                    SolveMethod::ALL,
                    SolveMethod::name,
                    "a board",
                )?;
                let solver = Solver::new().unique(self.problem.unique).control(control);
                let solver = self.seed.into_iter().fold(solver, Solver::seed);
                let found = method.into_iter().fold(solver, Solver::method).solve(problem)?;
                found.map(|placement| (Found::Board(placement), None))
            }
            Subject::Cover(cover) => self.solve_cover(cover, control)?,
            Subject::Cube(question) => {
                self.configured(question, control).solve()?.map(|cube| (Found::Cube(cube), None))
            }
        })
    }

    fn solve_cover(
        &self,
        cover: &Cover,
        control: Control,
    ) -> Result<Option<(Found, Option<&'static str>)>, Failure> {
        let solver = cover_solver(cover, self.method.as_deref())?.control(control);
        let Some(options) = cover.solve(&solver, self.seed)? else { return Ok(None) };
        if let Cover::Plain(_) = cover {
            return Ok(Some((Found::Options(options), None)));
        }
        let mut solutions = solver.solutions(cover.exact_cover())?;
        let remark = match solutions.find(|other| *other != options) {
            Some(_) => "the solution is not unique: `queens count` says how many there are",
            None if solutions.was_cancelled() => {
                "the time ran out while looking for a second solution"
            }
            None => "the solution is unique",
        };
        Ok(Some((Found::Options(options), Some(remark))))
    }

    fn configured(&self, question: &CubeQuestion, control: Control) -> Cube {
        self.seed
            .into_iter()
            .fold(question.cube(), Cube::seed)
            .threads(self.threads.get())
            .control(control)
    }
}

fn print_most(printer: &Printer, Most { arrangement, is_proved, .. }: Most) -> Result<(), Failure> {
    let (mut out, size, queens) =
        (io::stdout().lock(), arrangement.size(), arrangement.queens().len());
    if printer.format == Some(Format::Json) {
        write!(out, r#"{{"size":{size},"queens":{queens},"proved":{is_proved},"layers":"#)?;
        write_solution(&mut out, Format::Json, &arrangement)?;
        writeln!(out, "}}")?;
    } else {
        printer.one(out, Found::Cube(arrangement))?;
    }
    let noun = if queens == 1 { "queen" } else { "queens" };
    tell(match is_proved {
        true => format!("{queens} {noun}: proved to be the most that fit"),
        false => format!("{queens} {noun}: the best found, not proved to be the most"),
    });
    Ok(())
}

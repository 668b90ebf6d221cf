use std::fmt::Display;
use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::Args;
use queenside::Problem;
use queenside::cover::ExactCover;
use queenside::formats::{
    Claim, CubeClaim, ReadError, read_cover_solutions, read_cubes, read_solutions,
};
use queenside::verify::{self, MAX_SIZE};

use crate::failure::Failure;
use crate::options::{size_up_to, whole_number};
use crate::problem::{self, RuleOptions};
use crate::subject::{Cover, Subject};

const EXAMPLES: &str = "\
Examples:
  queens list 8 | queens verify                 ok: 92 solutions of size 8
  echo 0 1 2 3 | queens verify                  names two queens and their diagonal; exit 1
  queens verify mine.txt --size 8 --place 0,0   each must also be 8×8, with that queen
  queens verify mine.txt --problem puzzle.txt   each must solve that puzzle or exact cover
  queens solve 8 --cube | queens verify --cube  no two queens share any of the 13 lines";

/// Check solutions
///
/// They may be boards, columns or JSON; the format is recognised from the content. The exit
/// status is 0 if all hold, 1 if one does not, and 2 if the input is empty or unreadable.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Verify {
    /// The file to check, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,

    /// The problem that each must solve
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "cube"])]
    problem: Option<PathBuf>,

    /// The size that every solution must have
    #[arg(long, value_name = "N", value_parser = size_up_to::<MAX_SIZE>, allow_negative_numbers = true)]
    size: Option<usize>,

    #[command(flatten)]
    rules: RuleOptions,

    /// The solutions are cubes, with any number of queens
    #[arg(long)]
    cube: bool,

    /// With --cube: the number of queens that each must have
    #[arg(long, value_name = "K", requires = "cube", value_parser = whole_number::<usize>, allow_negative_numbers = true)]
    queens: Option<usize>,
}

impl Verify {
    pub fn run(self) -> Result<(), Failure> {
        let subject = match &self.problem {
            Some(problem) if problem.as_os_str() == "-" && self.file.as_os_str() == "-" => {
                return Err(Failure::error(
                    "the problem and its solutions cannot both be standard input",
                ));
            }
            Some(problem) => Some(self.rules.subject(problem, MAX_SIZE)?),
            None if self.cube => self.rules.refuse_all("a cube").map(|()| None)?,
            None => self.rules.refuse_reading("`verify` without --problem").map(|()| None)?,
        };
        let (name, input) = problem::open(&self.file)?;
        let mut tally = Tally { name, ..Tally::default() };
        let go_on = |checked: Result<(), Failure>| {
            checked.map_or_else(ControlFlow::Break, ControlFlow::Continue)
        };
        let flow = match &subject {
            Some(Subject::Cover(Cover::Plain(cover))) => {
                check_cover(input, cover, &mut tally).map(go_on)
            }
            None if self.cube => {
                read_cubes(input, |claim| go_on(self.check_cube(claim, &mut tally)))
            }
            _ => read_solutions(input, |claim| {
                go_on(self.check_board(claim, subject.as_ref(), &mut tally))
            }),
        };
        match flow {
            Err(error) => Err(Failure::error(format_args!("{}: {error}", tally.name))),
            Ok(ControlFlow::Break(failure)) => Err(failure),
            Ok(ControlFlow::Continue(())) => tally.print(),
        }
    }

    fn check_board(
        &self,
        claim: Claim,
        subject: Option<&Subject>,
        tally: &mut Tally,
    ) -> Result<(), Failure> {
        let Claim { candidate, line, .. } = claim;
        tally.begin(line);
        tally.sizes.include(candidate.size());
        if let Some(Subject::Cover(Cover::Regions(regions, _))) = subject {
            return candidate.check_regions(regions).map(drop).map_err(|fault| tally.refuse(fault));
        }
        let placement = candidate.check().map_err(|fault| tally.refuse(fault))?;
        let problem = if let Some(Subject::Board(problem)) = subject {
            problem
        } else {
            let size = self.size.unwrap_or(placement.size());
            let latest = tally.problem.take().filter(|problem| problem.size() == size);
            &*tally
                .problem
                .insert(latest.map_or_else(|| self.rules.applied(Problem::new(size)), Ok)?)
        };
        verify::solves(&placement, problem).map_err(|fault| tally.refuse(fault))
    }

    fn check_cube(&self, claim: CubeClaim, tally: &mut Tally) -> Result<(), Failure> {
        tally.begin(claim.line());
        let cube = claim.check(self.size).map_err(|fault| tally.refuse(fault))?;
        let (size, queens) = (cube.size(), cube.queens().len());
        tally.sizes.include(size);
        tally.queens.include(queens);
        if let Some(wanted) = self.size.filter(|&wanted| wanted != size) {
            Err(tally
                .refuse(format_args!("the cube has size {size}, but should have size {wanted}")))
        } else if let Some(wanted) = self.queens.filter(|&wanted| wanted != queens) {
            Err(tally
                .refuse(format_args!("the number of queens is {queens}, but should be {wanted}")))
        } else {
            Ok(())
        }
    }
}

fn check_cover(
    input: impl Read,
    cover: &ExactCover,
    tally: &mut Tally,
) -> Result<Result<(), Failure>, ReadError> {
    Ok(read_cover_solutions(input, cover)?.into_iter().try_for_each(|claim| {
        tally.begin(None);
        cover
            .check(&claim.map_err(|fault| tally.refuse(fault))?)
            .map_err(|fault| tally.refuse(fault))
    }))
}

/// What has been checked so far.
#[derive(Default)]
struct Tally {
    name: String,
    solutions: u64,
    /// Where the latest solution starts.
    line: Option<u64>,
    sizes: Span,
    queens: Span,
    /// The options' problem at the latest size.
    problem: Option<Problem>,
}

impl Tally {
    fn begin(&mut self, line: Option<u64>) {
        (self.solutions, self.line) = (self.solutions + 1, line);
    }

    fn refuse(&self, fault: impl Display) -> Failure {
        let line = self.line.map(|line| format!(" (line {line})")).unwrap_or_default();
        Failure::No(format!("{}: solution {}{line} is wrong: {fault}", self.name, self.solutions))
    }

    fn print(&self) -> Result<(), Failure> {
        let solutions = match self.solutions {
            0 => {
                return Err(Failure::error(format_args!(
                    "{}: found no solution to check",
                    self.name
                )));
            }
            1 => "1 solution".to_owned(),
            several => format!("{several} solutions"),
        };
        let sizes = match self.sizes.0 {
            None => String::new(),
            Some((least, most)) if least == most => format!(" of size {most}"),
            Some((least, most)) => format!(" of sizes {least} to {most}"),
        };
        let queens = match self.queens.0 {
            None => String::new(),
            Some((1, 1)) => " with 1 queen".to_owned(),
            Some((least, most)) if least == most => format!(" with {most} queens"),
            Some((least, most)) => format!(" with {least} to {most} queens"),
        };
        Ok(writeln!(io::stdout(), "ok: {solutions}{sizes}{queens}")?)
    }
}

/// The least and the greatest of some numbers.
#[derive(Default)]
struct Span(Option<(usize, usize)>);

impl Span {
    fn include(&mut self, number: usize) {
        let (least, most) = self.0.unwrap_or((number, number));
        self.0 = Some((least.min(number), most.max(number)));
    }
}

//! What a command, or a call from Python, is about: a board, an exact cover or a cube.

use std::time::Duration;

use queenside::cover::{ExactCover, Solver, dlx};
use queenside::cube::{Cube, MAX_PROOF_SIZE};
use queenside::formats::Content;
use queenside::verify::Candidate;
use queenside::{Cnf, Contradiction, Encoding, Error, Problem, Regions};

pub enum Subject {
    Board(Problem),
    Cover(Cover),
    Cube(CubeQuestion),
}

pub enum Cover {
    Plain(ExactCover),
    Regions(Box<Regions>, Encoding),
}

pub struct CubeQuestion {
    pub size: usize,
    /// How many stand on any cells. Otherwise each layer has one, unless `wants_most`.
    pub queens: Option<usize>,
    pub wants_most: bool,
}

#[derive(Debug, Clone, Copy, clap::ValueEnum)]
pub enum Target {
    /// An exact cover, within the limits of Knuth's programs; long names are shortened
    Dlx,
    /// A formula for a SAT solver; its first line says what the variables mean
    Dimacs,
}

impl Subject {
    pub fn new(content: Content) -> Result<Self, Error> {
        Ok(match content {
            Content::Board(problem) => Subject::Board(problem),
            Content::Regions(regions) => {
                let encoding = Encoding::of_regions(&regions)?;
                Subject::Cover(Cover::Regions(regions.into(), encoding))
            }
            Content::Cover(cover) => Subject::Cover(Cover::Plain(cover)),
            _ => {
                return Err(Error::Unsuitable("this kind of problem needs a later release".into()));
            }
        })
    }

    /// A plain exact cover has none.
    pub fn size(&self) -> Option<usize> {
        match self {
            Subject::Board(problem) => Some(problem.size()),
            Subject::Cover(Cover::Regions(regions, _)) => Some(regions.size()),
            Subject::Cover(Cover::Plain(_)) => None,
            Subject::Cube(question) => Some(question.size),
        }
    }

    /// Why there is no solution, if that shows without a search.
    pub fn contradiction(&self) -> Option<Contradiction> {
        if let Subject::Board(problem) = self { problem.contradiction() } else { None }
    }

    /// Gives `write` the problem as another solver reads it. `unique` is for boards.
    pub fn export<T>(
        &self,
        target: Target,
        unique: bool,
        write: impl Fn(&dyn std::fmt::Display) -> T,
    ) -> Result<T, Error> {
        let of_cover = |cover: &ExactCover| match target {
            Target::Dlx => Ok(write(&dlx::Text::new(&dlx::abbreviate(cover)?)?)),
            Target::Dimacs => Ok(write(&Cnf::new(cover)?)),
        };
        let of_board = |encoding: &Encoding| match target {
            Target::Dlx => of_cover(encoding.cover()),
            Target::Dimacs => Ok(write(&Cnf::of_board(encoding)?)),
        };
        match self {
            Subject::Board(problem) if unique => of_board(&Encoding::unique(problem)?),
            Subject::Board(problem) => of_board(&Encoding::new(problem)?),
            Subject::Cover(Cover::Regions(_, encoding)) => of_board(encoding),
            Subject::Cover(Cover::Plain(cover)) => of_cover(cover),
            Subject::Cube(question) => of_cover(&question.settled()?.cover()?),
        }
    }
}

impl Cover {
    /// What messages call it.
    pub fn kind(&self) -> &'static str {
        match self {
            Cover::Plain(_) => "an exact cover",
            Cover::Regions(..) => "a puzzle with regions",
        }
    }

    pub fn exact_cover(&self) -> &ExactCover {
        match self {
            Cover::Plain(cover) => cover,
            Cover::Regions(_, encoding) => encoding.cover(),
        }
    }

    /// The options of one solution that has passed its checks: a random one if there is a seed.
    pub fn solve(&self, solver: &Solver, seed: Option<u64>) -> Result<Option<Vec<usize>>, Error> {
        let cover = self.exact_cover();
        let found = seed.map_or_else(|| solver.first(cover), |seed| solver.random(cover, seed))?;
        let Some(options) = found else { return Ok(None) };
        let rejected = |fault: &dyn ToString| Error::Rejected(fault.to_string());
        cover.check(&options).map_err(|fault| rejected(&fault))?;
        if let Cover::Regions(regions, encoding) = self {
            let board = Candidate::from_iter(encoding.columns(&options));
            board.check_regions(regions).map_err(|fault| rejected(&fault))?;
        }
        Ok(Some(options))
    }
}

impl CubeQuestion {
    pub fn cube(&self) -> Cube {
        self.queens.into_iter().fold(Cube::new(self.size), Cube::queens)
    }

    /// The cube with a definite number of queens, for questions about all solutions.
    pub fn settled(&self) -> Result<Cube, Error> {
        match self.wants_most {
            false => Ok(self.cube()),
            true if self.size <= MAX_PROOF_SIZE => {
                let most = self.cube().most(Duration::MAX)?.arrangement.queens().len();
                Ok(self.cube().queens(most))
            }
            true => Err(Error::Limit(format!(
                "the most that fit is proved up to the limit of N = {MAX_PROOF_SIZE}: use --queens, or `solve`"
            ))),
        }
    }
}

//! A problem of any kind: how it is made, checked against, drawn and exported.

use std::sync::Arc;

use pyo3::prelude::*;
use queenside::cover::{Builder, Entry, ExactCover, dlx};
use queenside::cube::{Arrangement, Cube};
use queenside::formats::{self, Content, ProblemFormat, ProblemReader};
use queenside::verify::{self, Candidate};
use queenside::{Cnf, Diagonals, Encoding, Placement, Problem, Regions};

use crate::errors::{OrRaise, bad_value, named};
use crate::listing::Columns;
use crate::watch::watched;

type Pair = (usize, usize);

pub enum Kind {
    Board(Problem),
    Regions(Regions, Encoding),
    Cover(ExactCover),
    /// The size, and the number of queens if they are on any cells.
    Cube(usize, Option<usize>),
}

/// A solution as Python claims it.
#[derive(FromPyObject)]
enum Claim {
    Huge(Py<Columns>),
    Numbers(Vec<i128>),
    Points(Vec<[usize; 3]>),
}

#[pyclass(frozen, module = "queenside._native")]
pub struct Subject(pub Arc<Kind>);

#[pymethods]
impl Subject {
    #[staticmethod]
    fn board(size: usize) -> Self {
        Self(Kind::Board(Problem::new(size)).into())
    }

    #[staticmethod]
    fn cube(size: usize, queens: Option<usize>) -> Self {
        Self(Kind::Cube(size, queens).into())
    }

    #[staticmethod]
    fn regions(py: Python, labels: Vec<String>) -> PyResult<Self> {
        watched(py, None, |_| Self::of_regions(Regions::new(labels).or_raise()?))
    }

    /// An item has a name and, if it is primary, bounds. An entry is an item's and a colour's number.
    #[staticmethod]
    fn cover(
        py: Python,
        items: Vec<(String, Option<(u32, u32)>)>,
        colours: Vec<String>,
        options: Vec<Vec<(usize, Option<usize>)>>,
    ) -> PyResult<Self> {
        watched(py, None, move |_| {
            let mut builder = Builder::new();
            let colours: Vec<_> = colours.iter().map(|name| builder.colour(name)).collect();
            let items = items.into_iter().map(|(name, bounds)| match bounds {
                Some((least, most)) => builder.primary_between(name, least..=most),
                None => builder.secondary(name),
            });
            let items = items.collect::<Result<Vec<_>, _>>().or_raise()?;
            for (number, option) in options.iter().enumerate() {
                let entry = |&(item, colour): &(usize, Option<usize>)| Entry {
                    item: items[item],
                    colour: colour.map(|c| colours[c]),
                };
                builder
                    .option(option.iter().map(entry))
                    .map_err(|error| bad_value(format_args!("option {number}: {error}")))?;
            }
            Ok(Self(Kind::Cover(builder.build()).into()))
        })
    }

    /// The problem in a file's bytes, with any warnings.
    #[staticmethod]
    fn read(
        py: Python,
        data: &[u8],
        format: Option<&str>,
        prefix: Option<usize>,
    ) -> PyResult<(Self, Vec<String>)> {
        let format = named(format, "format", ProblemFormat::ALL, ProblemFormat::name)?;
        let (reader, data) =
            (format.into_iter().fold(ProblemReader::new(), ProblemReader::format), data.to_vec());
        watched(py, None, move |_| {
            let file = prefix
                .into_iter()
                .fold(reader, ProblemReader::prefix)
                .read(&data[..])
                .map_err(bad_value)?;
            let subject = match file.content {
                Content::Board(problem) => Self(Kind::Board(problem).into()),
                Content::Regions(regions) => Self::of_regions(regions)?,
                Content::Cover(cover) => Self(Kind::Cover(cover).into()),
            };
            Ok((subject, file.warnings))
        })
    }

    /// The same problem with more rules.
    fn with_rules(
        &self,
        py: Python,
        place: Vec<Pair>,
        block: Vec<Pair>,
        diagonals: Option<&str>,
    ) -> PyResult<Self> {
        let diagonals = named(diagonals, "diagonals", Diagonals::ALL, Diagonals::name)?;
        self.run(py, move |kind| match kind {
            Kind::Board(problem) => {
                let mut problem = problem.clone();
                place.into_iter().try_for_each(|cell| problem.place(cell).map(drop)).or_raise()?;
                block.into_iter().try_for_each(|cell| problem.block(cell).map(drop)).or_raise()?;
                problem.set_diagonals(diagonals.or(problem.diagonals()));
                Ok(Self(Kind::Board(problem).into()))
            }
            Kind::Regions(regions, _) if diagonals.is_none() => {
                let mut regions = regions.clone();
                place.into_iter().try_for_each(|cell| regions.place(cell).map(drop)).or_raise()?;
                block.into_iter().try_for_each(|cell| regions.block(cell).map(drop)).or_raise()?;
                Self::of_regions(regions)
            }
            Kind::Regions(..) => Err(bad_value("diagonals has no meaning for regions")),
            _ => Err(bad_value(
                "place, block and diagonals have no meaning for a cube or an exact cover",
            )),
        })
    }

    fn kind(&self) -> &'static str {
        match *self.0 {
            Kind::Board(_) => "board",
            Kind::Regions(..) => "regions",
            Kind::Cover(_) => "cover",
            Kind::Cube(..) => "cube",
        }
    }

    /// An exact cover's is its number of options.
    fn size(&self) -> usize {
        match &*self.0 {
            Kind::Board(problem) => problem.size(),
            Kind::Regions(regions, _) => regions.size(),
            Kind::Cover(cover) => cover.option_count(),
            Kind::Cube(size, _) => *size,
        }
    }

    /// An exact cover's options, as the names of their items and colours.
    fn options(&self) -> Vec<Vec<(&str, Option<&str>)>> {
        let Kind::Cover(cover) = &*self.0 else { return Vec::new() };
        let names = |entry: &Entry| {
            (cover.name(entry.item), entry.colour.map(|colour| cover.colour_name(colour)))
        };
        (0..cover.option_count())
            .map(|option| cover.option(option).iter().map(names).collect())
            .collect()
    }

    /// Why this is no solution, if it is none.
    fn fault(&self, py: Python, claim: Claim) -> PyResult<Option<String>> {
        self.run(py, move |kind| Ok(check(kind, &claim).err()))
    }

    fn svg(&self, py: Python, claim: Claim) -> PyResult<String> {
        self.run(py, move |kind| {
            let mut svg = Vec::new();
            match (kind, check(kind, &claim).map_err(bad_value)?) {
                (Kind::Board(problem), Checked::Board(board)) => {
                    formats::write_svg(&mut svg, problem, &[board], false)
                }
                (Kind::Regions(regions, _), Checked::Numbers(columns)) => {
                    formats::write_regions_svg(&mut svg, regions, &[columns])
                }
                (_, Checked::Cube(cube)) => formats::write_cube_svg(&mut svg, cube.size(), &[cube]),
                _ => return Err(bad_value("an exact cover has no picture")),
            }
            .map_err(bad_value)?;
            String::from_utf8(svg).map_err(bad_value)
        })
    }

    fn export(&self, py: Python, to_dimacs: bool, unique: bool) -> PyResult<String> {
        self.run(py, move |kind| {
            let of_cover = |cover: &ExactCover| match to_dimacs {
                true => Ok(Cnf::new(cover).or_raise()?.to_string()),
                false => {
                    Ok(dlx::Text::new(&dlx::abbreviate(cover).or_raise()?).or_raise()?.to_string())
                }
            };
            let of_board = |encoding: &Encoding| match to_dimacs {
                true => Ok(Cnf::of_board(encoding).or_raise()?.to_string()),
                false => of_cover(encoding.cover()),
            };
            match kind {
                Kind::Board(problem) if unique => of_board(&Encoding::unique(problem).or_raise()?),
                _ if unique => Err(bad_value("unique has a meaning for boards alone")),
                Kind::Board(problem) => of_board(&Encoding::new(problem).or_raise()?),
                Kind::Regions(_, encoding) => of_board(encoding),
                Kind::Cover(cover) => of_cover(cover),
                &Kind::Cube(size, queens) => of_cover(&cube(size, queens).cover().or_raise()?),
            }
        })
    }
}

impl Subject {
    fn of_regions(regions: Regions) -> PyResult<Self> {
        let encoding = Encoding::of_regions(&regions).or_raise()?;
        Ok(Self(Kind::Regions(regions, encoding).into()))
    }

    fn run<T: Send + 'static>(
        &self,
        py: Python,
        work: impl FnOnce(&Kind) -> PyResult<T> + Send + 'static,
    ) -> PyResult<T> {
        let kind = self.0.clone();
        watched(py, None, move |_| work(&kind))
    }
}

pub fn cube(size: usize, queens: Option<usize>) -> Cube {
    queens.into_iter().fold(Cube::new(size), Cube::queens)
}

enum Checked {
    Board(Placement),
    Numbers(Vec<usize>),
    Cube(Arrangement),
}

fn check(kind: &Kind, claim: &Claim) -> Result<Checked, String> {
    fn text(fault: impl ToString) -> String {
        fault.to_string()
    }
    let (numbers, points): (&[i128], &[[usize; 3]]) = match claim {
        Claim::Huge(_) => (&[], &[]),
        Claim::Numbers(numbers) => (numbers, &[]),
        Claim::Points(points) => (&[], points),
    };
    let mut candidate = if let Claim::Huge(huge) = claim {
        huge.get().0.columns().collect()
    } else {
        Candidate::default()
    };
    numbers.iter().for_each(|&column| candidate.push_column(column));
    match kind {
        Kind::Board(problem) => {
            let placement = candidate.check().map_err(text)?;
            verify::solves(&placement, problem).map_err(text)?;
            Ok(Checked::Board(placement))
        }
        Kind::Regions(regions, _) => {
            candidate.check_regions(regions).map(Checked::Numbers).map_err(text)
        }
        Kind::Cover(cover) => {
            let options: Vec<usize> = numbers
                .iter()
                .map(|&option| option.try_into())
                .collect::<Result<_, _>>()
                .map_err(text)?;
            cover.check(&options).map(|()| Checked::Numbers(options)).map_err(text)
        }
        &Kind::Cube(size, queens) => {
            let cube = Arrangement::new(size, points.iter().copied()).map_err(text)?;
            match queens {
                Some(wanted) if wanted != points.len() => {
                    Err(format!("it has {} queens, not {wanted}", points.len()))
                }
                None if !cube.queens().iter().map(|queen| queen.layer).eq(0..size) => {
                    Err("it does not have one queen in each layer".to_owned())
                }
                _ => Ok(Checked::Cube(cube)),
            }
        }
    }
}

//! A problem of any kind: how it is made, checked against, drawn and exported.

use std::sync::Arc;

use pyo3::prelude::*;
use queenside::cover::{Builder, Entry};
use queenside::cube::Arrangement;
use queenside::formats::{self, Content, ProblemFormat, ProblemReader};
use queenside::verify::{self, Candidate};
use queenside::{Diagonals, Placement, Problem, Regions};
use queenside_cli::subject::{Cover, CubeQuestion, Subject as Kind, Target};

use crate::errors::{OrRaise, bad_value, named};
use crate::listing::Columns;
use crate::watch::watched;

type Pair = (usize, usize);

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
        Self(Kind::Cube(CubeQuestion { size, queens, wants_most: false }).into())
    }

    #[staticmethod]
    fn regions(py: Python, labels: Vec<String>) -> PyResult<Self> {
        watched(py, None, |_| Self::of(Content::Regions(Regions::new(labels).or_raise()?)))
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
            Self::of(Content::Cover(builder.build()))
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
            Ok((Self::of(file.content)?, file.warnings))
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
            Kind::Cover(Cover::Regions(regions, _)) if diagonals.is_none() => {
                let mut regions = (**regions).clone();
                place.into_iter().try_for_each(|cell| regions.place(cell).map(drop)).or_raise()?;
                block.into_iter().try_for_each(|cell| regions.block(cell).map(drop)).or_raise()?;
                Self::of(Content::Regions(regions))
            }
            Kind::Cover(Cover::Regions(..)) => {
                Err(bad_value("diagonals has no meaning for regions"))
            }
            _ => Err(bad_value(
                "place, block and diagonals have no meaning for a cube or an exact cover",
            )),
        })
    }

    fn kind(&self) -> &'static str {
        match *self.0 {
            Kind::Board(_) => "board",
            Kind::Cover(Cover::Regions(..)) => "regions",
            Kind::Cover(Cover::Plain(_)) => "cover",
            Kind::Cube(..) => "cube",
        }
    }

    /// An exact cover's is its number of options.
    fn size(&self) -> usize {
        match &*self.0 {
            Kind::Cover(Cover::Plain(cover)) => cover.option_count(),
            other => other.size().unwrap_or(0),
        }
    }

    /// An exact cover's options, as the names of their items and colours.
    fn options(&self) -> Vec<Vec<(&str, Option<&str>)>> {
        let Kind::Cover(Cover::Plain(cover)) = &*self.0 else { return Vec::new() };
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
                (Kind::Cover(Cover::Regions(regions, _)), Checked::Numbers(columns)) => {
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
        let target = if to_dimacs { Target::Dimacs } else { Target::Dlx };
        self.run(py, move |kind| match kind {
            Kind::Cover(_) | Kind::Cube(_) if unique => {
                Err(bad_value("unique has a meaning for boards alone"))
            }
            _ => kind.export(target, unique, |text| text.to_string()).or_raise(),
        })
    }
}

impl Subject {
    fn of(content: Content) -> PyResult<Self> {
        Ok(Self(Kind::new(content).or_raise()?.into()))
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
        Kind::Cover(Cover::Regions(regions, _)) => {
            candidate.check_regions(regions).map(Checked::Numbers).map_err(text)
        }
        Kind::Cover(Cover::Plain(cover)) => {
            let options: Vec<usize> = numbers
                .iter()
                .map(|&option| option.try_into())
                .collect::<Result<_, _>>()
                .map_err(text)?;
            cover.check(&options).map(|()| Checked::Numbers(options)).map_err(text)
        }
        &Kind::Cube(CubeQuestion { size, queens, .. }) => {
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

//! A problem of any kind: how it is made, drawn and exported.

use std::sync::Arc;

use pyo3::prelude::*;
use queenside::cover::{Builder, Entry};
use queenside::formats::{Format, Printer};
use queenside::{
    Control, Cube, CubeQueens, Graph, Layout, Options, Question, Regions, Sudoku, Target,
};

use crate::claim::Claim;
use crate::errors::{OrRaise, bad_value, named};
use crate::settings::{RuleKeywords, Settings};
use crate::watch::{briefly, by_size, report, watched_through};

/// The library's [`Question`], under another name than Python's class that wraps it.
#[pyclass(frozen, module = "queenside._native")]
#[derive(Clone)]
pub struct Subject(Arc<Question>);

impl Subject {
    pub fn question(&self) -> &Question {
        &self.0
    }

    /// Whether any search of it gets going at once, so that it is worth trying [`briefly`].
    pub fn is_small(&self) -> bool {
        match self.0.layout() {
            Layout::Cover(cover) => cover.dimensions().entries <= 10_000,
            Layout::Graph(graph) => graph.names().len() <= 100,
            Layout::Cube(cube) => cube.size() <= 6,
            Layout::Sudoku(sudoku) => sudoku.side() <= 12,
            layout => layout.size() <= Some(32),
        }
    }

    /// Runs a search, while Ctrl-C is answered and progress is reported. A search of a small
    /// problem may be begun twice: briefly on the caller's thread, and then on another.
    pub fn search<T: Send + 'static>(
        &self,
        py: Python,
        settings: &Settings,
        search: impl Fn(&Question, &Options) -> PyResult<T> + Send + Sync + 'static,
    ) -> PyResult<T> {
        self.search_with(py, settings, |_| Ok(()), search)
    }

    /// Like [`search`](Self::search), and calls `on_tick` whenever it would report progress.
    pub fn search_with<T: Send + 'static>(
        &self,
        py: Python,
        settings: &Settings,
        mut on_tick: impl FnMut(&Control) -> PyResult<()>,
        search: impl Fn(&Question, &Options) -> PyResult<T> + Send + Sync + 'static,
    ) -> PyResult<T> {
        let (options, progress) = (settings.options(Control::new())?, settings.progress.as_ref());
        if self.is_small()
            && options.journal.is_none()
            && let Some(outcome) = briefly(py, &options, |options| search(&self.0, options))
        {
            return outcome.and_then(|found| report(py, progress, 1.0).map(|()| found));
        }
        let (question, control) = (self.0.clone(), options.control.clone());
        watched_through(
            py,
            &control,
            progress,
            || on_tick(&control),
            move || search(&question, &options),
        )
    }

    /// Runs work that cannot be stopped, and whose time grows with the problem and with `size`.
    pub fn run<T: Send + 'static>(
        &self,
        py: Python,
        size: usize,
        work: impl FnOnce(&Question) -> PyResult<T> + Send + 'static,
    ) -> PyResult<T> {
        let question = self.0.clone();
        by_size(py, if self.is_small() { size } else { usize::MAX }, move || work(&question))
    }
}

impl From<Question> for Subject {
    fn from(question: Question) -> Self {
        Self(Arc::new(question))
    }
}

#[pymethods]
impl Subject {
    #[staticmethod]
    fn board(height: usize, width: usize) -> Self {
        Question::of_shape([height, width]).into()
    }

    #[staticmethod]
    fn cube(size: usize, most: bool) -> Self {
        let queens = if most { CubeQueens::Most } else { CubeQueens::OnePerLayer };
        Question::Cube(Cube::new(size, queens)).into()
    }

    #[staticmethod]
    fn regions(py: Python, labels: Vec<String>) -> PyResult<Self> {
        by_size(py, labels.len(), || Ok(Question::Regions(Regions::new(labels).or_raise()?).into()))
    }

    #[staticmethod]
    fn sudoku(cells: Vec<usize>) -> PyResult<Self> {
        Ok(Question::Sudoku(Sudoku::new(cells).or_raise()?).into())
    }

    #[staticmethod]
    fn graph(names: Vec<String>, edges: Vec<[usize; 2]>, colours: usize) -> PyResult<Self> {
        Ok(Question::Graph(Graph::new(names, edges, colours).or_raise()?).into())
    }

    /// An item has a name and, if it is primary, bounds. An entry is an item's and a colour's
    /// number. `options` has the entries' numbers for all options in one list, which their `lengths`
    /// cut up. A matrix may have rows with no primary item, which only keep their numbers.
    #[staticmethod]
    fn cover(
        py: Python,
        items: Vec<(String, Option<(u32, u32)>)>,
        colours: Vec<String>,
        entries: Vec<(usize, Option<usize>)>,
        options: Vec<usize>,
        lengths: Vec<usize>,
        is_matrix: bool,
    ) -> PyResult<Self> {
        by_size(py, items.len() + options.len(), move || {
            let mut builder = Builder::new();
            let colours: Vec<_> = colours.iter().map(|name| builder.colour(name)).collect();
            let items = items.into_iter().map(|(name, bounds)| match bounds {
                Some((least, most)) => builder.primary_between(name, least..=most),
                None => builder.secondary(name),
            });
            let items = items.collect::<Result<Vec<_>, _>>().or_raise()?;
            let entry = |&(item, colour): &(usize, Option<usize>)| Entry {
                item: items[item],
                colour: colour.map(|colour| colours[colour]),
            };
            let mut all = options.into_iter().map(|number| entry(&entries[number]));
            for (number, length) in lengths.into_iter().enumerate() {
                let entries: Vec<Entry> = all.by_ref().take(length).collect();
                let added =
                    if is_matrix { builder.any_option(&entries) } else { builder.option(entries) };
                added.map_err(|error| bad_value(format_args!("option {number}: {error}")))?;
            }
            Ok(Question::Cover(builder.build()).into())
        })
    }

    /// The same problem with more rules.
    fn restricted(&self, py: Python, keywords: RuleKeywords) -> PyResult<Self> {
        self.run(py, 0, move |question| Ok(keywords.apply(question)?.into()))
    }

    /// The name of its layout, by which Python chooses its class.
    fn layout(&self) -> &'static str {
        self.0.layout().into()
    }

    /// The side of its board, cube or Sudoku, or 0 for an exact cover or a graph.
    fn size(&self) -> usize {
        self.0.layout().size().unwrap_or(0)
    }

    /// The height and the width of a flat board of queens.
    fn shape(&self) -> Option<(usize, usize)> {
        self.0.layout().shape().map(Into::into)
    }

    /// The label of each cell of a puzzle with regions, the number in each region, and any warning.
    fn grid(&self) -> (Vec<Vec<&str>>, usize, Option<String>) {
        let Layout::Regions(regions) = self.0.layout() else {
            return (Vec::new(), 0, None);
        };
        (regions.grid(), regions.stars(), regions.split_warning())
    }

    /// The names of a graph's vertices.
    fn vertices(&self) -> Vec<&str> {
        let Layout::Graph(graph) = self.0.layout() else { return Vec::new() };
        graph.names().iter().map(|name| &**name).collect()
    }

    /// An exact cover's options, as the names of their items and colours.
    fn options(&self) -> Vec<Vec<(&str, Option<&str>)>> {
        let Layout::Cover(cover) = self.0.layout() else { return Vec::new() };
        let names = |entry: &Entry| {
            (cover.name(entry.item), entry.colour.map(|colour| cover.colour_name(colour)))
        };
        (0..cover.option_count())
            .map(|option| cover.option(option).iter().map(names).collect())
            .collect()
    }

    /// Why this is no solution, if it is none.
    fn fault(&self, py: Python, claim: Claim) -> PyResult<Option<String>> {
        self.run(py, claim.size(), |question| {
            Ok(question.check(claim.into()).err().map(|fault| fault.to_string()))
        })
    }

    fn svg(&self, py: Python, claim: Claim) -> PyResult<String> {
        self.run(py, claim.size(), |question| {
            let printer = Printer::new(question.layout(), Some(Format::Svg)).map_err(bad_value)?;
            let solution = question.check(claim.into()).map_err(bad_value)?;
            let mut svg = Vec::new();
            printer.one(&mut svg, &solution).map_err(bad_value)?;
            String::from_utf8(svg).map_err(bad_value)
        })
    }

    /// The text for another solver, with any warnings.
    fn export(&self, py: Python, to: &str, unique: bool) -> PyResult<(String, Vec<String>)> {
        let target = named(Some(to), "to", Target::ALL)?.expect("a name was given");
        let options = Options { unique, ..Options::default() };
        self.run(py, 0, move |question| {
            let export = question.export(target, &options).or_raise()?;
            let mut text = Vec::new();
            export.write(&mut text).map_err(bad_value)?;
            Ok((String::from_utf8(text).map_err(bad_value)?, export.warnings()))
        })
    }
}

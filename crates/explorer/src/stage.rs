//! A problem as the page draws it. `page/search.js` has the types of these objects.

use queenside::cover::Entry;
use queenside::formats::GraphLayout;
use queenside::trace::{Choice, Trace};
use queenside::{Cell, CubeQueens, Layout, Options, Placement, Problem, Question};
use queenside_board::Symmetry;
use serde_json::{Value, json};

use crate::html::length_in_page;
use crate::{Error, MAX_SERIES};

/// Past these limits, the parts of a picture would be too small to follow.
const MAX_BOARD: usize = 64;
const MAX_CUBE: usize = 12;
const MAX_VERTICES: usize = 300;
const MAX_ENTRIES: usize = 60_000;

/// The most that a problem's picture or its matrix may take of a page.
const MAX_BYTES: usize = 1_200_000;

/// A graph may take more, since each of its edges has a curve.
const MAX_GRAPH_BYTES: usize = 2_000_000;

/// A title for the problem, and its stage.
pub fn of(question: &Question, options: &Options) -> Result<(String, Value), Error> {
    let (title, stage) = match question.layout() {
        // Only dancing links search these, and the matrix needs no picture of its own.
        _ if matches!(question, Question::Symmetric(_) | Question::Variant(_)) => {
            (format!("Queens on {}", question.name()), json!({ "kind": "puzzle" }))
        }
        Layout::Board(problem) => {
            let (size, mut stage) = (problem.size(), board("board", problem)?);
            if problem.is_plain() && size <= MAX_SERIES && !options.unique {
                stage["classes"] = json!(classes(problem)?);
            }
            (format!("{size} queen{}", if size == 1 { "" } else { "s" }), stage)
        }
        Layout::Regions(regions) => {
            let (size, mut stage) = (regions.size(), board("regions", regions.cells())?);
            stage["regions"] = cells(size).map(|cell| regions.region(cell)).collect();
            stage["labels"] = json!(regions.labels());
            stage["namedColours"] = json!(regions.named_colours());
            (
                if regions.stars() == 1 { "Coloured regions" } else { "Star Battle" }.to_owned(),
                stage,
            )
        }
        Layout::Cube(cube) => {
            let size = cube.size();
            Error::check("layers", size, MAX_CUBE)?;
            let stage = json!({
                "kind": "cube",
                "size": size,
                "givenPoints": cube.given().map(|at| [at.layer, at.row, at.column]).collect::<Vec<_>>(),
                "blockedPoints": cube.blocked().map(|at| [at.layer, at.row, at.column]).collect::<Vec<_>>(),
                "isOnePerLayer": !matches!(cube.queens(), CubeQueens::Exactly(_)),
            });
            (format!("The {size}×{size}×{size} cube"), stage)
        }
        Layout::Sudoku(sudoku) => {
            let symbol = |&clue: &u8| (clue > 0).then(|| sudoku.symbol(clue.into()));
            let clues: Vec<_> = sudoku.clues().iter().map(symbol).collect();
            let stage = json!({
                "kind": "sudoku",
                "size": sudoku.side(),
                "box": [sudoku.box_height(), sudoku.box_width()],
                "clues": clues,
            });
            ("Sudoku".to_owned(), stage)
        }
        Layout::Graph(graph) => {
            Error::check("vertices", graph.names().len(), MAX_VERTICES)?;
            let radius = (0.22 / (graph.names().len() as f64).sqrt()).min(0.075);
            let layout = GraphLayout::new(graph, radius);
            let thousandths = |point: [f64; 2]| point.map(|at| (1000.0 * at).round() as i32);
            let stage = json!({
                "kind": "graph",
                "names": graph.names().iter().map(|name| &**name).collect::<Vec<_>>(),
                "radius": (1000.0 * radius).round(),
                "centres": layout.centres.into_iter().map(thousandths).collect::<Vec<_>>(),
                "curves": layout.curves.iter().map(|curve| curve.map(thousandths).concat()).collect::<Vec<_>>(),
                "edges": graph.edges().collect::<Vec<_>>(),
                "colours": graph.colours(),
            });
            return Ok(("Graph colouring".to_owned(), within(MAX_GRAPH_BYTES, stage)?));
        }
        Layout::Cover(_) => ("Exact cover".to_owned(), json!({ "kind": "puzzle" })),
        _ => return Err(Error::Kind(question.name())),
    };
    Ok((title, within(MAX_BYTES, stage)?))
}

/// The matrix of a search by dancing links, and null for any other.
pub fn matrix(trace: &Trace) -> Result<Value, Error> {
    let Some(matrix) = trace.matrix() else { return Ok(Value::Null) };
    let (cover, options) = (&matrix.cover, 0..matrix.cover.option_count());
    let entries: usize = options.clone().map(|option| cover.option(option).len()).sum();
    Error::check("items and entries", cover.items().len() + entries, MAX_ENTRIES)?;
    let entry = |entry: &Entry| match entry.colour {
        Some(colour) => json!([entry.item.index(), cover.colour_name(colour)]),
        None => json!([entry.item.index()]),
    };
    within(
        MAX_BYTES,
        json!({
            "items": cover.items().map(|item| cover.name(item)).collect::<Value>(),
            "isPrimary": cover.items().map(|item| cover.bounds(item).is_some()).collect::<Value>(),
            "options": options.map(|at| cover.option(at).iter().map(entry).collect::<Value>()).collect::<Value>(),
            "meanings": matrix.choices.iter().map(meaning).collect::<Value>(),
        }),
    )
}

/// What an option stands for, as short as it can be written, since a matrix has many.
fn meaning(choice: &Choice) -> Value {
    match choice {
        Choice::Queen(cell) => json!([cell.row, cell.column]),
        Choice::Point(point) => json!([point.layer, point.row, point.column]),
        Choice::Digit(cell, digit) => json!([cell.row, cell.column, *digit.name]),
        Choice::Colour(vertex, colour) => json!([vertex.number, colour]),
        _ => Value::Null,
    }
}

/// The value, if it takes at most this many bytes of a page.
fn within(limit: usize, value: Value) -> Result<Value, Error> {
    Error::check("bytes of a problem", length_in_page(&value.to_string()), limit).map(|()| value)
}

fn board(kind: &str, problem: &Problem) -> Result<Value, Error> {
    Error::check("rows", problem.size(), MAX_BOARD)?;
    Ok(json!({
        "kind": kind,
        "size": problem.size(),
        "given": pairs(problem.given()),
        "blocked": pairs(cells(problem.size()).filter(|&cell| problem.is_blocked(cell))),
        "diagonals": problem.diagonals().map(|rule| rule.name()),
    }))
}

/// The cells of a board in reading order.
pub fn cells(size: usize) -> impl Iterator<Item = Cell> {
    (0..size * size).map(move |index| Cell::new(index / size, index % size))
}

fn pairs(cells: impl Iterator<Item = Cell>) -> Value {
    cells.map(|cell| json!([cell.row, cell.column])).collect()
}

/// The solutions of the empty board as columns, by their classes under rotation and reflection.
fn classes(problem: &Problem) -> Result<Vec<Vec<Vec<usize>>>, Error> {
    let members =
        |least: Placement| least.class(&Symmetry::ALL).iter().map(Placement::to_vec).collect();
    Ok(Question::Board(problem.clone())
        .solutions(&Options { unique: true, ..Options::default() })
        .map(|all| all.filter_map(queenside::Solution::into_placement))?
        .map(members)
        .collect())
}

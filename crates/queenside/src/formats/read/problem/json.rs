//! A board or a puzzle with regions as a JSON object, counted from 0. Comments and trailing commas
//! are allowed.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use queenside_cover::text::Quoted;
use serde::de::DeserializeOwned;
use serde_json_lenient::Value;
use serde_json_lenient::value::RawValue;

use super::board::{check_nesting, empty_board, name_cell};
use super::reading::Collector;
use super::regions;
use super::source::Source;
use super::titles::Title;
use crate::formats::read::error::ReadError;
use crate::formats::read::note::Note;
use crate::formats::read::table::Row;
use crate::{Problem, Question, Regions};

/// The names under which people keep a square of regions.
const REGION_KEYS: [&str; 8] =
    ["regions", "colorregions", "colourregions", "colors", "colours", "grid", "board", "puzzle"];

const STAR_KEYS: [&str; 3] = ["stars", "starcount", "k"];

/// The most keys in the object, and the most text in all their values apart from the lists of pairs.
/// The largest regions fit in that with a line for each cell.
const MAX_KEYS: usize = 1000;
const MAX_VALUE_BYTES: usize = 8 << 20;

/// An object's values by their keys in lower case. The pairs stay compact, since they may be many.
#[derive(Default)]
struct Object {
    queens: Vec<Pair>,
    blocks: Vec<Pair>,
    others: BTreeMap<String, Value>,
}

type Pair = (usize, usize);

impl<'de> serde::Deserialize<'de> for Object {
    fn deserialize<D: serde::Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_map(Object::default())
    }
}

impl<'de> serde::de::Visitor<'de> for Object {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(r#"an object such as {"n": 8, "queens": [[0, 0]]}"#)
    }

    fn visit_map<A: serde::de::MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        let (mut seen, mut value_bytes) = (std::collections::HashSet::new(), 0);
        while let Some(key) = map.next_key::<String>()? {
            let key = key.to_ascii_lowercase().replace('_', "");
            if !seen.insert(key.clone()) {
                return Err(serde::de::Error::custom(format_args!(
                    "{} is set twice",
                    Quoted(&key)
                )));
            }
            match key.as_str() {
                "queens" => self.queens = map.next_value()?,
                "blocks" => self.blocks = map.next_value()?,
                _ => {
                    // A parsed value takes many times the memory of its text, so that is measured first.
                    let text = map.next_value::<&RawValue>()?.get();
                    value_bytes += text.len();
                    if value_bytes > MAX_VALUE_BYTES || seen.len() > MAX_KEYS {
                        return Err(serde::de::Error::custom(format_args!(
                            "beside `queens` and `blocks`, the limit is {MAX_KEYS} keys and {} MiB",
                            MAX_VALUE_BYTES >> 20
                        )));
                    }
                    self.others.insert(key, parse(text).map_err(serde::de::Error::custom)?);
                }
            }
        }
        Ok(self)
    }
}

/// Whether the text starts with a brace and a key. A brace alone may be the label of a region.
pub(super) fn fits(text: &str) -> bool {
    let after_brace = text.trim_start().strip_prefix('{').map(str::trim_start);
    after_brace.is_some_and(|rest| {
        rest.trim_end() == "}" || rest.lines().take(9).any(|line| line.contains(':'))
    })
}

pub(super) fn read(source: &Source, collector: &mut Collector) -> Result<(), ReadError> {
    check_nesting(source.text)?;
    let mut object: Object = parse(source.text)?;
    let size = object.others.remove("n").or_else(|| object.others.remove("size"));
    let board = size.map(|size| {
        let whole = size.as_f64().filter(|size| *size >= 0.0 && size.fract() == 0.0);
        empty_board(whole.map(|size| size as u64), &size.to_string()).map_err(ReadError::Content)
    });
    let board = board.transpose()?;
    let square_key =
        REGION_KEYS.into_iter().find(|&key| object.others.get(key).is_some_and(Value::is_array));
    match square_key.and_then(|key| object.others.remove(key)) {
        Some(square) => {
            let regions = read_regions(&square, board, &object)?;
            regions::collect(regions, read_title(object)?, source, collector)
        }
        None => Ok(collector.add(Question::Board(read_board(board, &object)?), Vec::new())?),
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    serde_json_lenient::from_str(text).map_err(|error| {
        let message = error.to_string().replace("usize", "a whole number");
        let message = message.replace("a tuple of size 2", "a pair such as [3, 5]");
        ReadError::of_json(&message, error.line(), error.column())
    })
}

fn read_board(board: Option<Problem>, object: &Object) -> Result<Problem, ReadError> {
    // A board has few keys, so an unknown one is likely a slip that would change the answer.
    if let Some(key) = object.others.keys().next() {
        let expected = "`n`, `queens`, `blocks`, or a square of `regions`";
        return Err(ReadError::Content(format!(
            "unknown field {}, expected {expected}",
            Quoted(key)
        )));
    }
    let mut problem = board
        .ok_or_else(|| ReadError::Content("found no `n`, expected the board's size".to_owned()))?;
    add_cells(&mut problem, object)?;
    Ok(problem)
}

fn read_regions(
    square: &Value,
    board: Option<Problem>,
    object: &Object,
) -> Result<Regions, ReadError> {
    let mut regions = regions_of(square)?;
    if let Some(stated) = board.map(|board| board.size()).filter(|&stated| stated != regions.size())
    {
        let message = format!("the size is {stated}, but the regions have {} rows", regions.size());
        return Err(ReadError::Content(message));
    }
    add_cells(regions.cells_mut(), object)?;
    Ok(regions)
}

/// The number of stars, and a warning about any keys that are left.
fn read_title(mut object: Object) -> Result<Title, ReadError> {
    let count = |stars: Value| {
        let count = stars.as_u64().and_then(|stars| NonZeroUsize::new(stars.try_into().ok()?));
        count.ok_or_else(|| {
            ReadError::Content("`stars` must be a whole number from 1 on".to_owned())
        })
    };
    let stars =
        STAR_KEYS.into_iter().find_map(|key| object.others.remove(key)).map(count).transpose()?;
    let passed_over: Vec<String> =
        object.others.keys().take(8).map(|key| Quoted(key).to_string()).collect();
    let warning = (!passed_over.is_empty())
        .then(|| Note::new(format_args!("passed over {}", passed_over.join(", "))));
    Ok(Title { stars, warnings: warning.into_iter().collect() })
}

fn labels(row: &Value) -> Vec<String> {
    let label = |cell: &Value| cell.as_str().map_or_else(|| cell.to_string(), str::to_owned);
    match row {
        Value::Array(cells) => cells.iter().map(label).collect(),
        other => {
            Row::undecorated(0, &label(other)).symbols().into_iter().map(str::to_owned).collect()
        }
    }
}

fn regions_of(square: &Value) -> Result<Regions, ReadError> {
    let rows: Vec<Vec<String>> = square.as_array().into_iter().flatten().map(labels).collect();
    let height = rows.len();
    let is_flat = square.as_array().is_some_and(|cells| cells.iter().all(Value::is_number));
    if is_flat || rows.iter().all(|row| row.len() == 1) {
        return regions::of_labels(&labels(square).iter().map(String::as_str).collect::<Vec<_>>());
    }
    if let Some(row) = rows.iter().position(|row| row.len() != height) {
        let width = rows[row].len();
        let message = format!(
            "the regions are not square: there are {height} rows, and row {row} has {width} cells"
        );
        return Err(ReadError::Content(message));
    }
    regions::of_labels(&rows.iter().flatten().map(String::as_str).collect::<Vec<_>>())
}

fn add_cells(problem: &mut Problem, object: &Object) -> Result<(), ReadError> {
    for (name, pairs) in [("queens", &object.queens), ("blocks", &object.blocks)] {
        for &(row, column) in pairs {
            name_cell(problem, (row, column).into(), name == "queens")
                .map_err(|error| ReadError::Content(format!("in \"{name}\": {error}")))?;
        }
    }
    Ok(())
}

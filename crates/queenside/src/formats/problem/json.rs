//! A board as JSON, counted from 0. Comments and trailing commas are allowed.

use serde::Deserialize;

use super::{board, check_nesting, name_cell};
use crate::Problem;
use crate::formats::input::ReadError;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Board {
    n: f64,
    #[serde(default)]
    queens: Vec<Pair>,
    #[serde(default)]
    blocks: Vec<Pair>,
}

#[derive(Deserialize)]
#[serde(expecting = "a pair such as [3, 5]")]
struct Pair(usize, usize);

pub(super) fn read(text: &str) -> Result<Problem, ReadError> {
    check_nesting(text, "//")?;
    if text.trim_start().starts_with('[') {
        let message = r#"found a list, expected an object such as {"n": 8, "queens": [[0, 0]]}"#;
        return Err(ReadError::Content(message.to_owned()));
    }
    let Board { n, queens, blocks } = serde_json_lenient::from_str(&text.to_ascii_lowercase())
        .map_err(|error| {
            let message =
                error.to_string().replace("usize", "a whole number").replace("f64", "a number");
            ReadError::of_json(&message, error.line(), error.column())
        })?;
    let size = (n >= 0.0 && n.fract() == 0.0).then_some(n as u64);
    let mut problem = board(size, &n.to_string()).map_err(ReadError::Content)?;
    for (name, pairs) in [("queens", queens), ("blocks", blocks)] {
        for Pair(row, column) in pairs {
            name_cell(&mut problem, (row, column).into(), name == "queens")
                .map_err(|error| ReadError::Content(format!("in \"{name}\": {error}")))?;
        }
    }
    Ok(problem)
}

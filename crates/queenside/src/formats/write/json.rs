//! The values of which the writers put their JSON together.

use std::fmt::Display;

use itertools::Itertools;
use queenside_cover::text::is_unprintable;

use crate::Cell;

/// Strings as JSON. It lets some characters stand as they are that a terminal would obey, so those
/// are escaped too.
pub(super) fn json_text(strings: &(impl serde::Serialize + ?Sized)) -> String {
    let json = serde_json::to_string(strings).expect("strings are always JSON");
    if !json.contains(is_unprintable) {
        return json;
    }
    let mut safe = String::with_capacity(json.len());
    for symbol in json.chars() {
        if is_unprintable(symbol) {
            safe += &format!("\\u{:04x}", u32::from(symbol));
        } else {
            safe.push(symbol);
        }
    }
    safe
}

pub(super) fn pairs(cells: &[Cell]) -> String {
    array(cells.iter().map(|cell| format!("[{cell}]")))
}

pub(super) fn array(values: impl IntoIterator<Item = impl Display>) -> String {
    format!("[{}]", values.into_iter().format(","))
}

pub(super) fn or_null(value: Option<impl Display>) -> String {
    value.map_or("null".to_owned(), |value| value.to_string())
}

//! From solutions, problems and search trees to text and pictures.

mod abreast;
mod events;
mod export;
mod format;
mod printer;
mod puzzle;
mod svg;
mod text;

use queenside_cover::text::is_unprintable;

pub(crate) use abreast::side_by_side;
pub use events::TraceFormat;
pub use format::Format;
pub use printer::Printer;
pub use svg::GraphLayout;

/// Strings as JSON. It lets some characters stand as they are that a terminal would obey, so those
/// are escaped too.
fn json_text(strings: &(impl serde::Serialize + ?Sized)) -> String {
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

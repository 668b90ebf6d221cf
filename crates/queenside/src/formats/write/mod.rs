//! From solutions, problems and search trees to text and pictures.

mod abreast;
mod events;
mod export;
mod format;
mod printer;
mod puzzle;
mod svg;
mod text;

pub(crate) use abreast::side_by_side;
pub use events::TraceFormat;
pub use format::Format;
pub use printer::Printer;
pub use svg::GraphLayout;

fn join(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Strings as JSON. It lets some characters stand as they are that a terminal would obey, so those
/// are escaped too.
fn json_text(strings: &(impl serde::Serialize + ?Sized)) -> String {
    let json = serde_json::to_string(strings).expect("strings are always JSON");
    let mut safe = String::with_capacity(json.len());
    for symbol in json.chars() {
        if queenside_cover::text::is_unprintable(symbol) {
            safe += &format!("\\u{:04x}", u32::from(symbol));
        } else {
            safe.push(symbol);
        }
    }
    safe
}

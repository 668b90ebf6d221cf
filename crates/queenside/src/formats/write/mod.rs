//! From solutions, problems and search trees to text and pictures.

mod abreast;
mod decimal;
mod events;
mod export;
mod format;
mod json;
mod printer;
mod puzzle;
mod svg;
mod text;

pub(crate) use abreast::side_by_side;
pub use events::TraceFormat;
pub use format::Format;
pub use printer::Printer;
pub use svg::GraphLayout;

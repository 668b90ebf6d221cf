//! The engine of the [web page](../../../docs/site.md). The page's worker calls [`ask`] with a
//! request in JSON, and gets a reply in JSON. `site/engine.js` has the types of both.
//!
//! Like the command, this crate only parses, calls `Question`, and presents. Each of the page's four
//! parts has a file here.

mod check;
mod count;
mod failure;
mod play;
mod sketch;
mod statement;
mod watch;

use failure::Failure;
use queenside::formats::{Printer, read_text};
use queenside::{Control, Options};
use serde::Deserialize;
use statement::Statement;
use wasm_bindgen::prelude::*;

/// A phone closes a page that takes much more memory than this, which is enough to count any board.
const MEMORY_LIMIT: u64 = 1536 << 20;

#[wasm_bindgen]
extern "C" {
    /// The worker defines this function, which hears what share of a search is done.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(share: f64);
}

#[derive(Deserialize)]
#[serde(tag = "verb", rename_all = "lowercase")]
enum Request {
    Explore(Statement),
    Solve(Statement),
    Count(Statement),
    Forecast(Statement),
    Generate(play::Order),
    Inspect(Statement),
    Game(Statement),
    Hint(play::Position),
    Sheet(Statement),
    Check(check::Submission),
}

/// Answers one request.
///
/// # Errors
///
/// A message for the user, which names settings as the page's forms do.
#[wasm_bindgen]
pub fn ask(request: &str) -> Result<String, String> {
    reply(request).map(|reply| reply.to_string()).map_err(|failure| failure.to_string())
}

/// The text of a file, in any encoding that the command reads.
///
/// # Errors
///
/// A message for the user, if the file is not text.
#[wasm_bindgen]
pub fn decode(file: &[u8]) -> Result<String, String> {
    read_text(file).map_err(|error| error.to_string())
}

/// The explorer's tour. It is recorded when the site is built, so that the first screen need not wait.
#[wasm_bindgen]
pub fn tour() -> String {
    queenside_explorer::tour()
}

/// The outline of a queen, which the page draws as the library's pictures do.
#[wasm_bindgen]
pub fn queen_path() -> String {
    Printer::QUEEN_PATH.to_owned()
}

fn reply(request: &str) -> Result<serde_json::Value, Failure> {
    match serde_json::from_str(request)? {
        Request::Explore(statement) => watch::explore(&statement),
        Request::Solve(statement) => watch::solve(&statement),
        Request::Count(statement) => count::count(&statement),
        Request::Forecast(statement) => count::forecast(&statement),
        Request::Generate(order) => play::generate(&order),
        Request::Inspect(statement) => play::inspect(&statement),
        Request::Game(statement) => play::game(&statement),
        Request::Hint(position) => play::hint(&position),
        Request::Sheet(statement) => play::sheet(&statement),
        Request::Check(submission) => check::check(&submission),
    }
}

/// The options of every search.
fn options() -> Options {
    Options { control: Control::new().with_memory_limit(MEMORY_LIMIT), ..Options::default() }
}

/// A control whose progress the page shows.
fn watched_control() -> Control {
    Control::with_listener(report_progress).with_memory_limit(MEMORY_LIMIT)
}

/// The text that one of the library's writers makes.
fn written<E>(write: impl FnOnce(&mut Vec<u8>) -> Result<(), E>) -> Result<String, E> {
    let mut bytes = Vec::new();
    write(&mut bytes)?;
    Ok(String::from_utf8(bytes).expect("the library writes UTF-8"))
}

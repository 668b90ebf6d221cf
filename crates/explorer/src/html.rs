//! Joins a page's sources and its records into one file.

use std::iter::once;

use queenside::cover::text::is_unprintable;
use queenside::formats::Printer;

macro_rules! sources {
    ($($name:literal),* $(,)?) => {
        &[$(include_str!(concat!("../page/", $name))),*]
    };
}

/// The explorer's scripts. Each comes after those that it imports.
const MODULES: &[&str] = sources![
    "dom.js",
    "host.js",
    "names.js",
    "search.js",
    "player.js",
    "address.js",
    "words.js",
    "theme.js",
    "stages/squares.js",
    "stages/region-map.js",
    "stages/givens.js",
    "stages/board.js",
    "stages/textbook.js",
    "stages/domains.js",
    "stages/repair.js",
    "stages/regions.js",
    "stages/cube.js",
    "stages/sudoku.js",
    "stages/graph.js",
    "stages/puzzle.js",
    "stages/matrix.js",
    "stages/links.js",
    "stages/log.js",
    "stages/index.js",
    "views/caption.js",
    "views/stage.js",
    "views/tree-layout.js",
    "views/tree.js",
    "views/code.js",
    "views/log.js",
    "views/effort.js",
    "views/images.js",
    "views/gallery.js",
    "keys.js",
    "main.js",
];

/// The explorer's style sheets. Later ones override earlier ones.
const STYLES: &[&str] = sources![
    "style/colours.css",
    "style/page.css",
    "style/controls.css",
    "style/board.css",
    "style/stages.css",
    "style/tree.css",
    "style/memory.css",
    "style/results.css",
    "style/log.css",
    "style/widths.css",
];

const GAME_MODULES: &[&str] = sources![
    "dom.js",
    "host.js",
    "names.js",
    "theme.js",
    "stages/squares.js",
    "stages/region-map.js",
    "game/puzzle.js",
    "game/marks.js",
    "game/solutions.js",
    "game/course.js",
    "game/hints.js",
    "game/picture.js",
    "game/input.js",
    "game/main.js",
];

const GAME_STYLES: &[&str] = sources![
    "style/colours.css",
    "style/page.css",
    "style/controls.css",
    "style/board.css",
    "style/stages.css",
    "style/game.css",
];

/// The explorer with these records, which are JSON.
pub fn page(records: &str) -> String {
    join(include_str!("../page/page.html"), STYLES, MODULES, records)
}

/// The game with these records, which are JSON.
pub fn game(records: &str) -> String {
    join(include_str!("../page/game.html"), GAME_STYLES, GAME_MODULES, records)
}

fn join(markup: &str, styles: &[&str], modules: &[&str], records: &str) -> String {
    let (mut page, mut rest) = (String::new(), markup);
    // The marks are sought only in the markup, so users' text in the records can never pass for one.
    let mut copy_up_to = |page: &mut String, mark| {
        let before;
        (before, rest) = rest.split_once(mark).expect("the markup has each mark, in this order");
        page.push_str(before);
    };
    copy_up_to(&mut page, "/* @STYLE@ */");
    page.extend(styles.iter().copied());
    copy_up_to(&mut page, "@QUEEN@");
    page.push_str(Printer::QUEEN_PATH);
    copy_up_to(&mut page, "@RECORDS@");
    page.push_str(&harmless(records));
    copy_up_to(&mut page, "/* @SCRIPT@ */\n");
    // The scripts are joined into one module, so their imports, each a single line, must go.
    for line in modules.iter().flat_map(|module| module.lines()) {
        if !line.starts_with("import ") {
            page.extend([line, "\n"]);
        }
    }
    page + rest
}

/// The same JSON, with nothing in it that could open a tag, or reorder the text that a page shows.
/// An unprintable character becomes a visible escape such as `\u{202e}`, as it does in a terminal.
fn harmless(json: &str) -> String {
    let (mut safe, mut rest) = (String::with_capacity(json.len()), json);
    // Nearly all of the records is plain ASCII, which is copied in long runs.
    let needs_look = |byte| matches!(byte, b'<' | b'\\' | ..b' ' | 0x7f..);
    loop {
        let plain;
        (plain, rest) = rest.split_at(rest.bytes().position(needs_look).unwrap_or(rest.len()));
        safe.push_str(plain);
        let Some((symbol, length)) = first_character(rest) else { return safe };
        match symbol {
            '<' => safe.push_str("\\u003c"),
            // The backslash of the visible escape is itself escaped for JSON.
            _ if is_unprintable(symbol) => safe.extend(once('\\').chain(symbol.escape_unicode())),
            _ => safe.push_str(&rest[..length]),
        }
        rest = &rest[length..];
    }
}

/// The character with which some JSON begins, and the number of bytes that spell it. An escape that
/// has no number, such as `\"`, is given as a backslash.
fn first_character(json: &str) -> Option<(char, usize)> {
    match json.as_bytes() {
        [b'\\', b'u', ..] => {
            let number = u32::from_str_radix(json.get(2..6)?, 16).ok()?;
            Some((char::from_u32(number).unwrap_or(char::REPLACEMENT_CHARACTER), 6))
        }
        [b'\\', _, ..] => Some(('\\', 2)),
        _ => json.chars().next().map(|symbol| (symbol, symbol.len_utf8())),
    }
}

/// The number of bytes that some JSON takes in a page.
pub fn length_in_page(json: &str) -> usize {
    harmless(json).len()
}

/// Whether a text is a whole page of ours. Every release has written these marks, and must go on
/// writing them, so that users can replace the pages that they have saved.
pub fn is_page(text: &str) -> bool {
    let after_footer = text
        .split_once("<footer>Made by Queenside’s <code>queens ")
        .and_then(|(_, footer)| footer.split_once("</footer>"));
    text.starts_with("<!doctype html>")
        && text.trim_end().ends_with("</html>")
        && after_footer
            .is_some_and(|(_, end)| end.trim_start().starts_with("<script id=\"records\""))
}

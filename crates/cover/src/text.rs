//! Shows users' text safely.
//!
//! The functions that cut text into lines are hidden from these pages. They are public only so that
//! Queenside's other readers number lines as the [DLX reader](crate::dlx) does.

use std::borrow::Cow;
use std::fmt;

/// Splits off the first line, if it has an end: LF, CRLF or CR. The end is in neither part.
///
/// ```
/// use queenside_cover::text::split_line;
///
/// assert_eq!(split_line("a\r\nb\rc"), Some(("a", "b\rc")));
/// assert_eq!(split_line("a"), None);
/// ```
#[doc(hidden)]
#[inline]
pub fn split_line(text: &str) -> Option<(&str, &str)> {
    let (line, rest) = text.split_at(memchr::memchr2(b'\n', b'\r', text.as_bytes())?);
    Some((line, rest.strip_prefix("\r\n").unwrap_or(&rest[1..])))
}

/// The lines of a text, each with its number from 1. The last one needs no end.
///
/// ```
/// assert!(queenside_cover::text::lines("a\r\rb").eq([(1, "a"), (2, ""), (3, "b")]));
/// ```
#[doc(hidden)]
pub fn lines(mut text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let (line, rest) = split_line(text).unwrap_or((text, ""));
        text = rest;
        Some(line)
    }))
}

/// Whether a character could command a terminal, or reorder or break the text around it.
pub fn is_unprintable(symbol: char) -> bool {
    let is_directional = matches!(symbol, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    symbol.is_control()
        || is_directional
        || matches!(symbol, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}')
}

/// Users' text with each [unprintable](is_unprintable) character written as an escape.
///
/// ```
/// assert_eq!(queenside_cover::text::printable("é\u{1b}[2J"), r"é\u{1b}[2J");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    // Most text is plain ASCII, which this test passes many bytes at a time.
    let is_plain = text.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~'));
    if is_plain || !text.contains(is_unprintable) {
        return text.into();
    }
    let mut escaped = String::new();
    for symbol in text.chars() {
        if is_unprintable(symbol) {
            escaped.extend(symbol.escape_unicode());
        } else {
            escaped.push(symbol);
        }
    }
    escaped.into()
}

/// Users' text as a message shows it: in backticks, short, and with control characters escaped.
///
/// ```
/// assert_eq!(queenside_cover::text::Quoted("a\tb").to_string(), r"`a\tb`");
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LONGEST: usize = 60;
        let mut symbols = self.0.chars();
        f.write_str("`")?;
        for symbol in symbols.by_ref().take(LONGEST) {
            match symbol {
                '\\' | '"' | '\'' => write!(f, "{symbol}")?,
                _ => write!(f, "{}", symbol.escape_debug())?,
            }
        }
        f.write_str(if symbols.next().is_some() { "…`" } else { "`" })
    }
}

//! Cuts a log into the pieces of text that may be boards.
//!
//! The [table](crate::formats::read::table) follows brackets through a whole text, and refuses one
//! that is never closed. A log has any other output between its boards, so here each line stands alone
//! unless a list plainly goes on in the next.

use crate::formats::read::table::Row;
use crate::formats::read::table::symbols::{is_blank, is_word};

/// No list is broken over more lines than this.
const MAX_RECORD_LINES: usize = 300;

/// No board is longer than this, and no line has more lists that are worth a look.
const MAX_RECORD_BYTES: usize = 1 << 17;
const MAX_OPENERS: usize = 32;

/// A list in brackets, or the end of a line after any lists and any label.
#[derive(Debug, Clone)]
pub(super) struct Passage<'a> {
    pub line: u32,
    pub frame: Frame,
    /// The numbers or symbols, with those of inner lists in their turn.
    pub words: Vec<&'a str>,
}

/// What surrounds a passage. All passages that one statement of a program prints have the same frame.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Frame {
    /// A hash of the letters around it. It is 0 if there are none.
    letters: u64,
    /// Its opening bracket, or 0.
    opener: u8,
    /// How many lists with that bracket come before it in its line.
    rank: usize,
    /// How deep its brackets are nested.
    depth: usize,
}

impl Frame {
    /// A list with no queen shows no inner lists, so its depth does not count.
    pub fn holds(self, passage: &Passage) -> bool {
        Self { depth: self.depth, ..passage.frame } == self
            && (passage.frame.depth == self.depth || passage.words.iter().all(|word| is_pad(word)))
    }

    /// Whether the passage is no list, and follows a label as the number in `Total: 2` does.
    pub fn is_labelled_text(self) -> bool {
        self.opener == 0 && self.letters != 0
    }

    /// Whether the passage is a single list such as `[0, 2]`, which holds no pairs.
    pub fn is_flat_list(self) -> bool {
        self.opener == b'[' && self.depth == 1
    }
}

impl Passage<'_> {
    /// The value of a passage that is one number with no brackets around it.
    pub fn lone_number(&self) -> Option<usize> {
        let ([word], 0) = (&self.words[..], self.frame.opener) else { return None };
        word.parse().ok()
    }

    /// Whether it is an empty line, or one of punctuation alone.
    pub fn is_silent(&self) -> bool {
        self.frame == Frame::default()
            && !self.words.iter().any(|word| word.contains(char::is_alphanumeric))
    }
}

/// Whether a word stands in a list of columns for a row that has no queen yet.
pub(super) fn is_pad(word: &str) -> bool {
    let is_zero = word.starts_with(|first: char| first.is_ascii_digit());
    !is_zero && (matches!(word, "-1" | "-1." | "-1.0" | "undefined" | "nan") || is_blank(word))
}

/// Each *record* of a text, after the number of its first line. A record is a line, with the
/// indented lines over which JavaScript, numpy and pprint break a long list.
pub(super) fn records(text: &str) -> impl Iterator<Item = (u32, &str)> {
    let (mut rest, mut number) = (text, 1);
    std::iter::from_fn(move || {
        let first = rest.split_inclusive('\n').next()?;
        let (length, lines) = broken_list(rest).unwrap_or((first.len(), 1));
        let (record, after) = rest.split_at(length);
        (rest, number) = (after, number + lines);
        Some((number - lines, record))
    })
}

/// The bytes and the lines that a text's first line takes together with the rest of its list.
fn broken_list(text: &str) -> Option<(usize, u32)> {
    let (mut length, mut open) = (0, 0);
    for (number, line) in (1..).zip(text.split_inclusive('\n').take(MAX_RECORD_LINES)) {
        if number > 1 && !line.starts_with([' ', '\t', '\n', ']', '}']) {
            return None;
        }
        for byte in line.bytes() {
            open += i32::from(matches!(byte, b'[' | b'{')) - i32::from(matches!(byte, b']' | b'}'));
        }
        length += line.len();
        if open <= 0 {
            return Some((length, number));
        }
    }
    None
}

/// Calls `visit` with each passage of a record.
pub(super) fn scan<'a>(line: u32, record: &'a str, visit: &mut dyn FnMut(&Passage<'a>)) {
    if record.len() > MAX_RECORD_BYTES {
        return;
    }
    let (mut lists, mut letters) = (Vec::<Passage>::new(), 0);
    let (mut rest, mut from) = (record, 0);
    for _ in 0..MAX_OPENERS {
        let Some(offset) = rest[from..].bytes().position(is_opener) else { break };
        let start = from + offset;
        let Some(List { words, depth, length }) = List::at_start_of(&rest[start..]) else {
            from = start + 1;
            continue;
        };
        let opener = rest.as_bytes()[start];
        let rank = lists.iter().filter(|list| list.frame.opener == opener).count();
        lists.push(Passage { line, frame: Frame { letters, opener, rank, depth }, words });
        letters = with_letters(letters, &rest[..start]);
        (rest, from) = (&rest[start + length..], 0);
    }
    for list in &mut lists {
        list.frame.letters = with_letters(letters, rest);
        visit(list);
    }
    if lists.is_empty() || !rest.trim().is_empty() {
        visit(&loose_text(line, rest, letters, lists.len()));
    }
    // These are pairs that have no list around them, as in `(0,0) (1,2)`.
    if !lists.is_empty() && lists.iter().all(|list| list.frame.opener == b'(') {
        let words = lists.iter().flat_map(|list| list.words.iter().copied()).collect();
        visit(&Passage { line, frame: Frame { letters, ..Frame::default() }, words });
    }
    if let Some(row) = Row::of_boxed_cells(0, record).filter(|_| lists.len() > 1) {
        visit(&Passage { line, frame: Frame::default(), words: row.cells });
    }
}

/// The passage that ends a line, without its label and any prose before it.
fn loose_text(line: u32, text: &str, letters: u64, rank: usize) -> Passage<'_> {
    let mut body = text.rsplit_once([':', '=']).map_or(text, |(_, body)| body).trim_start();
    while body.starts_with(char::is_alphabetic)
        && let Some(word) = body.split_whitespace().next().filter(|word| is_word(word))
    {
        body = body[word.len()..].trim_start();
    }
    let letters = with_letters(letters, &text[..text.len() - body.len()]);
    let frame = Frame { letters, rank, ..Frame::default() };
    Passage { line, frame, words: Row::of_line(0, body.trim_end()).cells }
}

fn with_letters(hash: u64, text: &str) -> u64 {
    let letters = text.chars().filter(|symbol| symbol.is_alphabetic());
    letters.fold(hash, |hash, letter| hash.wrapping_mul(131).wrapping_add(letter.into()))
}

fn is_opener(byte: u8) -> bool {
    matches!(byte, b'[' | b'(' | b'{')
}

/// Values in brackets, or lists of such.
struct List<'a> {
    words: Vec<&'a str>,
    depth: usize,
    /// The number of its bytes.
    length: usize,
}

impl<'a> List<'a> {
    /// Brackets that hold both values and lists are a call or an object, and so no list themselves.
    fn at_start_of(text: &'a str) -> Option<Self> {
        let ends_word = |byte: u8| byte.is_ascii_whitespace() || b",;:=>|[](){}".contains(&byte);
        let (bytes, mut words) = (text.as_bytes(), Vec::with_capacity(32));
        let (mut at, mut depth, mut deepest, mut has_own_values) = (0, 0, 0, false);
        loop {
            let start = at;
            at += 1;
            let word = match *bytes.get(start)? {
                b'[' | b'(' | b'{' => {
                    depth += 1;
                    deepest = deepest.max(depth);
                    continue;
                }
                b']' | b')' | b'}' if depth > 1 => {
                    depth -= 1;
                    continue;
                }
                b']' | b')' | b'}' => break,
                // JavaScript writes the end of a sparse array as `<6 empty items>`.
                b'<' => {
                    at += text[at..].find('>')?;
                    continue;
                }
                quote @ (b'\'' | b'"') => {
                    at += text[at..].find(char::from(quote))? + 1;
                    &text[start + 1..at - 1]
                }
                byte if ends_word(byte) => continue,
                _ => {
                    at += bytes[at..].iter().position(|&byte| ends_word(byte))?;
                    &text[start..at]
                }
            };
            // These are the names of fields and types, as in `row=1` and `np.int64(1)`.
            let is_name = word.starts_with(char::is_alphabetic)
                && text[at..].starts_with([':', '=', '(', '[']);
            if !is_name {
                has_own_values |= depth == 1 && !is_pad(word);
                words.push(word);
            }
        }
        (deepest == 1 || !has_own_values).then_some(Self { words, depth: deepest, length: at })
    }
}

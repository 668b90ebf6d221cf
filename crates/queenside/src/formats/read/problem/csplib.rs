//! CSPLib's parameter files, for Essence or MiniZinc: `[letting] name = value`, where a value is a
//! number or a list of pairs.
//!
//! `init` and `diags` (problem 079) count from 0, and `blocks` (problem 080) from 1.

use std::collections::HashMap;
use std::iter::Peekable;

use itertools::Itertools;
use queenside_board::Line;
use queenside_cover::text::{Quoted, lines};

use super::board::{check_nesting, empty_board, name_cell};
use super::reading::Collector;
use super::source::Source;
use crate::formats::read::error::ReadError;
use crate::{Cell, Problem, Question};

const NAMES: [&str; 5] = ["n", "numdiags", "init", "blocks", "diags"];

/// This many tokens can set both numbers, and open a list.
const OPENING_TOKENS: usize = 16;

/// A word or a sign, with its line.
type Token<'a> = (usize, &'a str);

/// A pair of numbers, with its line.
type Pair = (usize, [usize; 2]);

/// Drops the comments of Essence, after `$`, and of MiniZinc, after `%` or within `/* */`. The
/// lines keep their numbers.
fn without_comments(mut text: &str) -> String {
    let mut code = String::new();
    while let Some(start) = text.find(['$', '%', '/']) {
        code += &text[..start];
        let rest = &text[start..];
        let length = match rest.strip_prefix("/*") {
            Some(inside) => inside.find("*/").map_or(rest.len(), |end| end + "/**/".len()),
            None if rest.starts_with('/') => {
                code.push('/');
                1
            }
            None => rest.find('\n').unwrap_or(rest.len()),
        };
        code.extend(rest[..length].matches('\n').chain([" "]));
        text = &rest[length..];
    }
    code + text
}

pub(super) fn no_diagonals() -> ReadError {
    let message = "a prefix is for a CSPLib file of excluded diagonals, and this is none";
    ReadError::Content(message.to_owned())
}

fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    const SIGNS: [char; 6] = ['[', ']', ',', ';', '=', '|'];
    let is_header = |line: &str| {
        line.split_whitespace().next().is_some_and(|w| w.eq_ignore_ascii_case("language"))
    };
    lines(text).filter(move |(_, line)| !is_header(line)).flat_map(|(number, line)| {
        let pieces = line.split_whitespace().flat_map(|word| word.split_inclusive(SIGNS));
        let apart = pieces.flat_map(|piece| {
            <[&str; 2]>::from(piece.split_at(piece.trim_end_matches(SIGNS).len()))
        });
        apart.filter(|token| !token.is_empty()).map(move |token| (number, token))
    })
}

/// Whether the text starts by setting a name.
pub(super) fn fits(text: &str) -> bool {
    sets_a_name(&without_comments(text))
}

fn sets_a_name(code: &str) -> bool {
    let first: Vec<String> = tokens(code).take(2).map(|(_, token)| token.to_lowercase()).collect();
    matches!(&first[..], [word, next] if word == "letting" || NAMES.contains(&&**word) && next == "=")
}

/// Whether the text [`fits`] and soon opens a list, as no title of a drawn board does. Such a text need
/// not be tried as a drawing, which takes far longer than to read it.
pub(super) fn opens_a_list(text: &str) -> bool {
    let code = &without_comments(text);
    let mut first = tokens(code).take(OPENING_TOKENS).map(|(_, token)| token).tuple_windows();
    sets_a_name(code)
        && first.any(|(name, is, open)| NAMES[2..].contains(&name) && [is, open] == ["=", "["])
}

pub(super) fn read(source: &Source, collector: &mut Collector) -> Result<(), ReadError> {
    collector.add(Question::Board(board(source.text, source.settings.prefix)?), Vec::new())
}

fn board(text: &str, prefix: Option<usize>) -> Result<Problem, ReadError> {
    let text = &without_comments(text);
    check_nesting(text)?;
    let mut parser = Parser { tokens: tokens(text).peekable(), line: 1 };
    let (mut numbers, mut lists) = (HashMap::new(), HashMap::new());
    while parser.tokens.peek().is_some() {
        parser.skip(&["letting"]);
        let known = |word: &str| NAMES.into_iter().find(|name| word.eq_ignore_ascii_case(name));
        let name = parser.expect("`n`, `init`, `blocks`, `numdiags` or `diags`", known)?;
        if numbers.contains_key(name) || lists.contains_key(name) {
            return Err(ReadError::at(parser.line, format_args!("`{name}` is set twice")));
        }
        if !parser.skip(&["be"]) {
            parser.sign("=")?;
        }
        if NAMES[..2].contains(&name) {
            let value = parser.expect("a number", Some)?;
            numbers.insert(name, (parser.line, value));
        } else {
            lists.insert(name, parser.pairs()?);
        }
        parser.skip(&[",", ";"]);
    }

    let &(line, size) = numbers
        .get("n")
        .ok_or_else(|| ReadError::at(1, "found no `n`, expected the board's size"))?;
    let mut problem =
        empty_board(size.parse().ok(), size).map_err(|message| ReadError::at(line, message))?;
    for (name, first) in [("init", 0), ("blocks", 1)] {
        for (line, pair) in lists.remove(name).unwrap_or_default() {
            if pair.iter().any(|at| !(first..first + problem.size()).contains(at)) {
                let n = problem.size();
                let message = format!(
                    "found {pair:?}, expected a cell of the {n}×{n} board: `{name}` counts from {first}"
                );
                return Err(ReadError::at(line, message));
            }
            name_cell(&mut problem, Cell::new(pair[0] - first, pair[1] - first), name == "init")
                .map_err(|error| ReadError::at(line, error))?;
        }
    }
    let diagonals = lists.remove("diags");
    let listed = diagonals.as_ref().map_or(0, Vec::len);
    if let Some(&(line, stated)) =
        numbers.get("numdiags").filter(|(_, stated)| stated.parse() != Ok(listed))
    {
        let message = format!("found numdiags = {}, but `diags` has {listed}", Quoted(stated));
        return Err(ReadError::at(line, message));
    }
    match (diagonals, prefix) {
        (None, Some(_)) => Err(no_diagonals()),
        (_, Some(prefix)) if prefix > listed => Err(ReadError::Content(format!(
            "the prefix is {prefix}, but the file has only {listed} diagonals"
        ))),
        (diagonals, _) => ban(problem, &diagonals.unwrap_or_default(), prefix.unwrap_or(listed)),
    }
}

/// Blocks the first `prefix` diagonals. `[d, 1]` is row + column = d, and `[d, 0]` is
/// row − column + n − 1 = d.
fn ban(mut problem: Problem, diagonals: &[Pair], prefix: usize) -> Result<Problem, ReadError> {
    let (size, last) = (problem.size(), problem.size().saturating_sub(1));
    for (index, &(line, [number, kind])) in diagonals.iter().enumerate() {
        if size == 0 || number > 2 * last || kind > 1 {
            let message = format!(
                "found [{number}, {kind}], expected a diagonal from 0 to {}, and 0 or 1",
                2 * last
            );
            return Err(ReadError::at(line, message));
        }
        let (row, rest) = (number.min(last), number - number.min(last));
        let (kind, column) =
            if kind == 1 { (Line::AntiDiagonal, rest) } else { (Line::Diagonal, last - rest) };
        if index < prefix {
            problem.block_line(kind, (row, column)).map_err(|error| ReadError::at(line, error))?;
        }
    }
    Ok(problem)
}

struct Parser<I: Iterator> {
    tokens: Peekable<I>,
    line: usize,
}

impl<'a, I: Iterator<Item = Token<'a>>> Parser<I> {
    fn pairs(&mut self) -> Result<Vec<Pair>, ReadError> {
        let mut pairs = Vec::new();
        self.sign("[")?;
        // MiniZinc writes a table as `[| 3, 5 | 4, 1 |]`.
        let is_table = self.skip(&["|"]);
        while !self.skip(&["]"]) {
            if !is_table {
                self.expect("a pair such as `[3, 5]`, or `]`", |token| {
                    (token == "[").then_some(())
                })?;
            } else if pairs.is_empty() && self.skip(&["|"]) {
                continue;
            }
            let mut pair = [0; 2];
            for number in &mut pair {
                *number = self.expect("a whole number, 0 or more", |token| token.parse().ok())?;
                self.skip(&[",", ";"]);
            }
            self.sign(if is_table { "|" } else { "]" })?;
            pairs.push((self.line, pair));
            self.skip(&[",", ";"]);
        }
        Ok(pairs)
    }

    /// Passes over the next token if it is one of these.
    fn skip(&mut self, words: &[&str]) -> bool {
        self.tokens
            .next_if(|(_, token)| words.iter().any(|word| token.eq_ignore_ascii_case(word)))
            .is_some()
    }

    fn sign(&mut self, sign: &str) -> Result<(), ReadError> {
        self.expect(format_args!("`{sign}`"), |token| (token == sign).then_some(()))
    }

    fn expect<T>(
        &mut self,
        expected: impl std::fmt::Display,
        read: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, ReadError> {
        let Some((line, token)) = self.tokens.next() else {
            return Err(ReadError::at(
                self.line,
                format_args!("found the end of the file, expected {expected}"),
            ));
        };
        self.line = line;
        read(token).ok_or_else(|| {
            ReadError::at(line, format_args!("found {}, expected {expected}", Quoted(token)))
        })
    }
}

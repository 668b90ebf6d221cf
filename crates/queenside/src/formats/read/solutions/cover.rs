//! Reads solutions of an exact cover. An item's name may hold any character, so these do not go
//! through the table.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use itertools::Itertools;
use queenside_cover::ExactCover;
use queenside_cover::text::{Quoted, printable};

use super::claim::{Claim, Context, Stop, Visit};
use super::forms::Forms;
use super::input::Input;
use crate::formats::read::error::ReadError;
use crate::formats::read::table::Row;
use crate::formats::read::table::symbols::is_word;
use crate::{Attempt, Fault};

/// Reads JSON, a line for each option, or a line of option numbers for each solution.
pub(super) fn read(
    input: &mut Input,
    cover: &ExactCover,
    context: Context,
    forms: &mut Forms,
    visit: Visit,
) -> Result<(), Stop> {
    let mut reader = Covers::new(cover, context.are_compared, visit);
    let mut lines = Lines::default();
    while input.mark() {
        let line = input.line();
        let is_json = input.peek() == Some(b'[') && {
            let start = input.ahead(1 << 10).split(char::is_whitespace).next().unwrap_or_default();
            !reader.names_item(start)
        };
        if is_json {
            lines.end_paragraph(&mut reader)?;
            reader.read_json(input)?;
            lines.has_json = true;
            continue;
        }
        let text = input.take_line()?.trim();
        let is_title = reader.is_title(text);
        if is_title {
            forms.pass_over(&Row { line, text, ..Row::default() });
        }
        if is_title || text.is_empty() {
            lines.end_paragraph(&mut reader)?;
            lines.gaps += usize::from(!is_title);
        } else {
            lines.take(line, text, &mut reader)?;
        }
    }
    lines.finish(input.line(), &mut reader)
}

/// The fault of a solution that names an option which the problem lacks.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the problem has no option {}", Quoted(.words))]
struct UnknownOption {
    words: String,
}

/// The state of a text that is not JSON.
#[derive(Default)]
struct Lines {
    /// Whether each line is a solution in option numbers, rather than one option. Items may have
    /// numbers for names, and then the two look alike. So the first lines are held until it shows
    /// whether they are a solution as options, which comes first.
    are_numbered: Option<bool>,
    held: Vec<(usize, String)>,
    /// The number of empty lines since the latest option.
    gaps: usize,
    /// Whether an empty line has been seen that parts no two solutions.
    has_spare_gap: bool,
    has_json: bool,
}

impl Lines {
    fn take(&mut self, line: usize, text: &str, reader: &mut Covers) -> Result<(), Stop> {
        let parting_gaps = usize::from(self.are_numbered == Some(false));
        self.has_spare_gap |= std::mem::take(&mut self.gaps) > parting_gaps;
        match self.are_numbered {
            Some(true) => reader.emit_numbers(line, text),
            Some(false) => reader.add_option(line, text.split_whitespace()),
            None => {
                self.held.push((line, text.to_owned()));
                let may_be_options = self.held.len() <= reader.cover.option_count()
                    && reader.options_with(text.split_whitespace()).is_some();
                if may_be_options { Ok(()) } else { self.settle(reader) }
            }
        }
    }

    /// Decides what the held lines are, and reads them.
    fn settle(&mut self, reader: &mut Covers) -> Result<(), Stop> {
        let held = std::mem::take(&mut self.held);
        let is_numeric =
            |text: &str| text.split_whitespace().all(|word| word.parse::<usize>().is_ok());
        let lines = || held.iter().map(|(_, text)| text.as_str());
        self.are_numbered = Some(lines().all(is_numeric) && !reader.is_solution(lines()));
        held.iter().try_for_each(|(line, text)| self.take(*line, text, reader))
    }

    fn end_paragraph(&mut self, reader: &mut Covers) -> Result<(), Stop> {
        if !self.held.is_empty() {
            self.settle(reader)?;
        }
        reader.end_solution()
    }

    /// The empty solution is written as an empty line. People's stray empty lines look the same,
    /// so it is read only where the problem has it, and only once.
    fn finish(mut self, line: usize, reader: &mut Covers) -> Result<(), Stop> {
        self.end_paragraph(reader)?;
        let is_written = (self.has_spare_gap || self.gaps > 0) && !self.has_json;
        if is_written && reader.cover.check(&[]).is_ok() {
            reader.emit(line - 1, Vec::new())
        } else {
            Ok(())
        }
    }
}

/// The other choices among identical options that a solution could stand for.
type Choices = Box<dyn Iterator<Item = Vec<Vec<usize>>>>;

/// Turns options that are named by their items into claims.
struct Covers<'a> {
    cover: &'a ExactCover,
    visit: Visit<'a>,
    /// The numbers of the options by their [`key`]. Identical options share an entry.
    options: HashMap<String, Vec<usize>>,
    /// The solution at hand, and the line on which it starts.
    chosen: Vec<usize>,
    line: usize,
    /// For each set of identical options in that solution, by its first: all of them, and how often
    /// it was named.
    twins: HashMap<usize, (Vec<usize>, usize)>,
    /// This is kept only where solutions are compared. It has each one that has such options.
    other_choices: Option<HashMap<Vec<usize>, Choices>>,
}

impl<'a> Covers<'a> {
    fn new(cover: &'a ExactCover, are_compared: bool, visit: Visit<'a>) -> Self {
        let keys = (0..cover.option_count()).map(|option| (key(cover.words(option)), option));
        Self {
            cover,
            visit,
            options: keys.into_group_map(),
            chosen: Vec::new(),
            line: 0,
            twins: HashMap::new(),
            other_choices: are_compared.then(HashMap::new),
        }
    }

    /// Whether a word is an item of the problem, with or without a colour.
    fn names_item(&self, word: &str) -> bool {
        self.cover.item(word.split(':').next().unwrap_or_default()).is_some()
    }

    /// Whether a line is text such as `Solution 1:` or `Found 2 solutions`. An option with a slip in
    /// it must not be passed over, so a title may name no item, unless that is a number.
    fn is_title(&self, line: &str) -> bool {
        let mut words = line.split_whitespace();
        let is_number = |word: &str| word.trim_end_matches(':').parse::<usize>().is_ok();
        words.next().is_some_and(|first| is_word(first) && !self.names_item(first))
            && (line.starts_with(char::is_uppercase) || line.contains(':'))
            && words.all(|word| is_number(word) || !self.names_item(word))
    }

    /// The numbers of the options that have just these words.
    fn options_with<'w>(&self, words: impl Iterator<Item = &'w str>) -> Option<&Vec<usize>> {
        // No option has more words than there are items, so a longer line need not be sorted.
        self.options.get(&key(words.take(self.cover.items().len() + 1)))
    }

    /// Whether these lines are the options of a solution.
    fn is_solution<'l>(&self, lines: impl Iterator<Item = &'l str>) -> bool {
        let found: Option<Vec<_>> =
            lines.map(|line| self.options_with(line.split_whitespace())).collect();
        found.is_some_and(|found| {
            let uses = found.into_iter().counts().into_iter();
            let chosen = uses.flat_map(|(identical, uses)| identical.iter().cycle().take(uses));
            self.cover.check(&chosen.copied().collect_vec()).is_ok()
        })
    }

    fn add_option<'w>(
        &mut self,
        line: usize,
        words: impl Iterator<Item = &'w str> + Clone,
    ) -> Result<(), Stop> {
        if self.chosen.is_empty() {
            self.line = line;
        }
        let option = match self.options_with(words.clone()).map(Vec::as_slice) {
            Some(&[option]) => option,
            // Identical options are taken in turn, since a solution may have several of them.
            Some(identical) => {
                let identical = identical.to_vec();
                let (identical, uses) = self.twins.entry(identical[0]).or_insert((identical, 0));
                *uses += 1;
                identical[(*uses - 1) % identical.len()]
            }
            None => {
                let fault = Fault::new(UnknownOption { words: words.take(64).join(" ") });
                return (self.visit)(Claim { attempt: Err(fault), line: self.line });
            }
        };
        self.chosen.push(option);
        // More options than the problem has are wrong, whatever follows.
        if self.chosen.len() > self.cover.option_count() { self.end_solution() } else { Ok(()) }
    }

    /// Hands on the solution at hand, if there is one.
    ///
    /// Solutions that differ only in identical options are written alike. So each repeat of one is
    /// given another choice among those, while any is left.
    fn end_solution(&mut self) -> Result<(), Stop> {
        let (mut chosen, twins) =
            (std::mem::take(&mut self.chosen), std::mem::take(&mut self.twins));
        if let Some(other_choices) = self.other_choices.as_mut().filter(|_| !twins.is_empty()) {
            match other_choices.entry(chosen.iter().copied().sorted_unstable().collect()) {
                Entry::Vacant(first) => {
                    let choices = twins
                        .into_values()
                        .map(|(identical, uses)| identical.into_iter().combinations(uses));
                    // The first choice is the solution as it was read.
                    first.insert(Box::new(choices.multi_cartesian_product().skip(1)));
                }
                Entry::Occupied(mut repeat) => {
                    if let Some(choice) = repeat.get_mut().next() {
                        chosen.retain(|option| {
                            !twins.values().any(|(identical, _)| identical.contains(option))
                        });
                        chosen.extend(choice.concat());
                    }
                }
            }
        }
        if chosen.is_empty() { Ok(()) } else { self.emit(self.line, chosen) }
    }

    fn emit_numbers(&mut self, line: usize, text: &str) -> Result<(), Stop> {
        let number = |word: &str| {
            word.parse().map_err(|_| ReadError::unexpected(line, word, "an option's number"))
        };
        let words = text.split_whitespace().take(self.cover.option_count() + 1);
        self.emit(line, words.map(number).collect::<Result<_, _>>()?)
    }

    fn emit(&mut self, line: usize, options: Vec<usize>) -> Result<(), Stop> {
        (self.visit)(Claim { attempt: Ok(Attempt::Options(options)), line })
    }

    /// Reads one array: a solution, whose options are arrays of strings, or a list of solutions.
    fn read_json(&mut self, input: &mut Input) -> Result<(), Stop> {
        let (first_line, mut depth, mut is_empty) = (input.line(), 0, false);
        loop {
            input.skip_white_space();
            input.mark();
            let line = input.line();
            if input.skip(b'[') {
                input.skip_white_space();
                is_empty = input.peek() == Some(b']');
                if input.peek() == Some(b'"') && depth > 0 {
                    self.add_option(
                        line,
                        strings(input, self.cover.items().len())?.iter().map(String::as_str),
                    )?;
                    continue;
                }
                depth += 1;
            } else if input.skip(b']') {
                depth -= 1;
                // `[]` is the empty solution, except that it is an empty list where there is none.
                if std::mem::take(&mut is_empty) && (depth > 0 || self.cover.check(&[]).is_ok()) {
                    self.emit(line, Vec::new())?;
                }
                self.end_solution()?;
            } else if input.peek().is_none() {
                return Err(
                    ReadError::at(first_line, "a bracket opens here and is never closed").into()
                );
            } else if !input.skip(b',') {
                return Err(unexpected(input).into());
            }
            match depth {
                0 => break,
                1 | 2 => {}
                _ => return Err(unexpected(input).into()),
            }
        }
        input.skip_white_space();
        Ok(())
    }
}

/// The strings of an array of JSON, from its first on. No option has more than `most`.
fn strings(input: &mut Input, most: usize) -> Result<Vec<String>, ReadError> {
    fn first_string(text: &str) -> Option<(String, usize)> {
        let mut values = serde_json::Deserializer::from_str(text).into_iter();
        Some((values.next()?.ok()?, values.byte_offset()))
    }
    let mut strings = Vec::new();
    while strings.len() <= most {
        let found =
            first_string(input.ahead(1 << 10)).or_else(|| first_string(input.ahead(1 << 20)));
        let Some((string, length)) = found else { return Err(unexpected(input)) };
        strings.push(string);
        input.advance(length);
        input.skip_white_space();
        if input.skip(b']') {
            break;
        }
        input.skip(b',');
        input.skip_white_space();
    }
    Ok(strings)
}

/// The error for the text at hand, which is not the JSON that was expected.
fn unexpected(input: &mut Input) -> ReadError {
    let (line, expected) = (input.line(), "JSON with each option as an array of its items");
    match input.take_line() {
        Ok(text) => ReadError::unexpected(line, text.trim(), expected),
        Err(error) => error,
    }
}

/// An option's words in a fixed order, whether their control characters were escaped or not.
fn key(words: impl Iterator<Item = impl AsRef<str>>) -> String {
    let words: Vec<_> = words.collect();
    let mut words: Vec<_> = words.iter().map(|word| printable(word.as_ref())).collect();
    words.sort_unstable();
    words.join("\n")
}

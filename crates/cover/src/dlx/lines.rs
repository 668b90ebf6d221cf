//! Cuts text into the lines that count: comments are dropped and continued lines are joined.

/// A word, and the number of its own line from 1.
#[derive(Debug, Clone, Copy)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    pub line: usize,
}

pub(super) struct Lines<'a> {
    rest: &'a str,
    passed: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text.strip_prefix('\u{feff}').unwrap_or(text), passed: 0 }
    }

    /// Fills `words` with the next line that has any, and says whether there was one.
    pub fn read(&mut self, words: &mut Vec<Word<'a>>) -> bool {
        words.clear();
        while !self.rest.is_empty() {
            let text = self.physical_line();
            // In a continued item line, a bar at the start parts the two kinds of items.
            if words.is_empty() && text.trim_start().starts_with('|') {
                continue;
            }
            let text = text.split_once("//").map_or(text, |(before, _)| before);
            let (line, mut own) = (self.passed, text.split_whitespace());
            let goes_on = own.clone().next_back() == Some("\\") && own.next_back().is_some();
            words.extend(own.map(|text| Word { text, line }));
            if !goes_on && !words.is_empty() {
                break;
            }
        }
        !words.is_empty()
    }

    /// Lines end in LF, CRLF or CR.
    fn physical_line(&mut self) -> &'a str {
        let (line, rest) =
            self.rest.split_at(self.rest.find(['\n', '\r']).unwrap_or(self.rest.len()));
        self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or("");
        self.passed += 1;
        line
    }
}

//! The ways in which the words of a passage can stand for a partial board.

use queenside_cover::text::Quoted;

use super::passage::{Passage, is_pad};
use super::{Entry, Space};
use crate::formats::read::note::Note;
use crate::formats::read::solutions::Origin;
use crate::formats::read::table::symbols::{graphemes, is_cross, is_digits, whole_number};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Notation<'a> {
    /// Each queen is this many numbers. If they leave out its level, that is its place in the list.
    Numbers { per_queen: usize, listing: Listing },
    /// Each cell is a symbol.
    Drawing { pen: Pen<'a>, extent: Extent },
}

/// What is unusual about a list of numbers.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Listing {
    Plain,
    /// It is a whole array, in which a queen that was taken back stays until it is overwritten, or
    /// becomes a 0.
    Overwritten,
    /// It starts with a number that is no queen: the depth, or the unused slot 0 of an array.
    AfterOneNumber,
    /// The latest queen comes first, as in a stack or a linked list.
    Reversed,
    /// Its numbers are digits with nothing between them.
    Digits,
}

/// How a solver draws its boards.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Pen<'a> {
    pub queen: &'a str,
    pub blank: &'a str,
    /// Whether each symbol is a word of its own. This tells a row `- - - -` from a rule `----`.
    pub is_spaced: bool,
}

/// Which passages make one drawing.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Extent {
    /// Each passage is a drawing of its own, of all rows or of those so far.
    Passage,
    /// Each passage is a row, and a drawing has all its rows.
    AllRows,
    /// Each passage is a row, and a drawing ends at an empty line.
    RowsSoFar,
}

/// Why a passage is no partial board.
pub(super) enum Misfit {
    /// It does not look like one.
    OtherOutput,
    /// It has this new queen in a level whose earlier queen still stands.
    Crowded(Entry),
    /// It looks like one, but is none for this reason.
    Unreadable(String),
}

/// Turns the passages of a log into boards, one after the other.
#[derive(Debug, Clone)]
pub(super) struct Decoder<'a> {
    pub space: Space,
    origin: Origin,
    notation: Notation<'a>,
    /// Whether the solver goes along the last coordinate, as one does that fills a board by columns.
    is_transposed: bool,
    /// The coordinates of the queens that have been read for the next board. A flat board uses two.
    queens: Vec<[usize; 3]>,
    /// How many rows of the next drawing have been read, and the line on which that starts.
    rows: usize,
    first_line: u32,
    /// The cell of each queen of the latest board, and that board's array as it was written.
    cells: Vec<u8>,
    array: Vec<u8>,
}

impl<'a> Decoder<'a> {
    pub fn new(space: Space, origin: Origin, notation: Notation<'a>, is_transposed: bool) -> Self {
        let (queens, cells, array) = Default::default();
        Self {
            space,
            origin,
            notation,
            is_transposed,
            queens,
            rows: 0,
            first_line: 0,
            cells,
            array,
        }
    }

    pub fn is_drawing(&self) -> bool {
        matches!(self.notation, Notation::Drawing { .. })
    }

    /// What the user must know to find their own board in a message.
    pub fn note(&self) -> Option<Note> {
        Some(Note::new(match self.notation {
            _ if self.is_transposed && self.space.is_cube => {
                "the search goes along the last coordinate, which is taken for the layer"
            }
            _ if self.is_transposed => {
                "the search goes by columns, so it is judged with rows and columns swapped"
            }
            Notation::Numbers { listing: Listing::Overwritten, .. } => {
                "read each board as a whole array, whose slots after the newest queen are out of use"
            }
            Notation::Numbers { listing: Listing::Reversed, .. } => {
                "read each board backwards, since its newest queen comes first"
            }
            _ => return None,
        }))
    }

    /// The line of the board that this passage completes, and the cell of each of its queens.
    pub fn decode(&mut self, passage: &Passage) -> Result<Option<(u32, &[u8])>, Misfit> {
        if self.rows == 0 {
            self.queens.clear();
            self.first_line = passage.line;
        }
        match self.notation {
            Notation::Numbers { per_queen, listing } => {
                self.take_numbers(&passage.words, per_queen, listing)?;
            }
            Notation::Drawing { pen, extent } => {
                let has_rows = self.take_rows(&passage.words, pen, extent);
                let is_whole = match extent {
                    Extent::Passage if has_rows || passage.words.is_empty() => true,
                    _ if has_rows => self.rows == self.space.cells(),
                    Extent::RowsSoFar if self.rows > 0 && passage.is_silent() => true,
                    _ => return Err(Misfit::OtherOutput),
                };
                if !is_whole {
                    return Ok(None);
                }
                self.rows = 0;
            }
        }
        self.arrange()?;
        Ok(Some((self.first_line, &self.cells)))
    }

    fn take_numbers(
        &mut self,
        words: &[&str],
        per_queen: usize,
        listing: Listing,
    ) -> Result<(), Misfit> {
        let has_digit = |word: &&str| word.bytes().any(|byte| byte.is_ascii_digit());
        if !words.iter().any(has_digit) && !words.iter().all(|word| is_pad(word)) {
            return Err(Misfit::OtherOutput);
        }
        let rearranged: Vec<&str>;
        let mut rest = match (listing, words) {
            (Listing::AfterOneNumber, [_, rest @ ..]) => rest,
            (Listing::Digits, [word]) if is_digits(word) => {
                rearranged = graphemes(word);
                &rearranged
            }
            (Listing::Reversed, _) => {
                rearranged = words.rchunks(per_queen).flatten().copied().collect();
                &rearranged
            }
            _ => words,
        };
        // Where columns count from 1, a whole array has 0 for a row without a queen.
        let pads_with_zero = self.origin == Origin::One && rest.len() >= self.space.size;
        let is_unset = |word: &str| is_pad(word) || (pads_with_zero && word == "0");
        for place in 0.. {
            let Some(first) = rest.first() else { break };
            let length = if is_unset(first) { 1 } else { per_queen };
            let Some((numbers, after)) = rest.split_at_checked(length) else {
                return Err(self.unreadable(rest));
            };
            rest = after;
            if !is_unset(numbers[length - 1]) {
                let queen = self.queen(numbers, place)?;
                self.queens.push(queen);
            }
        }
        Ok(())
    }

    /// The coordinates of the queen that has these numbers, and this place in its list.
    fn queen(&self, numbers: &[&str], place: usize) -> Result<[usize; 3], Misfit> {
        let Space { size, is_cube } = self.space;
        let is_cell_number = is_cube && numbers.len() == 1;
        let (origin, limit) =
            (self.origin as i128, if is_cell_number { size * size } else { size });
        let mut queen = [place, 0, 0];
        let first = if is_cell_number { 2 } else { self.space.dimensions() - numbers.len() };
        for (coordinate, word) in queen[first..].iter_mut().zip(numbers) {
            let number = whole_number(word).ok_or_else(|| self.unreadable(&[word]))?;
            if !(origin..origin + limit as i128).contains(&number) {
                return Err(Misfit::Unreadable(format!(
                    "{number} is outside the {} of size {size}, whose cells count from {origin}",
                    self.space.name()
                )));
            }
            *coordinate = (number - origin) as usize;
        }
        if queen[0] >= size {
            return Err(Misfit::Unreadable(format!(
                "found more than {size} queens; if the size is right, a queen that is taken back \
                 stays in the list, so an undo is missing"
            )));
        }
        Ok(if is_cell_number { [place, queen[2] / size, queen[2] % size] } else { queen })
    }

    fn unreadable(&self, words: &[&str]) -> Misfit {
        let expected = if self.space.is_cube { "a queen's cell" } else { "a queen's column" };
        Misfit::Unreadable(format!("found {}, expected {expected}", Quoted(&words.join(" "))))
    }

    /// Takes the queens of some rows of a drawing. Returns false if the words are no such rows.
    fn take_rows(&mut self, words: &[&str], pen: Pen, extent: Extent) -> bool {
        let size = self.space.size;
        let (symbols, is_spaced) = symbols(words, size);
        let is_drawn = |symbol: &&str| [pen.queen, pen.blank].contains(symbol) || is_cross(symbol);
        let most_rows = if extent == Extent::Passage { self.space.cells() } else { 1 };
        let rows = symbols.len().checked_div(size).unwrap_or(0);
        let is_shaped = (1..=most_rows).contains(&rows) && symbols.len() == rows * size;
        if !is_shaped || is_spaced != pen.is_spaced || !symbols.iter().all(is_drawn) {
            return false;
        }
        for (index, _) in symbols.iter().enumerate().filter(|(_, symbol)| **symbol == pen.queen) {
            let (row, column) = (self.rows + index / size, index % size);
            let in_cube = [row / size, row % size, column];
            self.queens.push(if self.space.is_cube { in_cube } else { [row, column, 0] });
        }
        self.rows += rows;
        true
    }

    /// Makes the cells of the board from the queens that have been read.
    fn arrange(&mut self) -> Result<(), Misfit> {
        let Self { space, queens, cells, .. } = self;
        if self.is_transposed {
            queens.iter_mut().for_each(|queen| queen[..space.dimensions()].rotate_right(1));
        }
        if !queens.is_sorted() {
            queens.sort_unstable();
        }
        let cell_of = |&[_, second, third]: &[usize; 3]| {
            (if space.is_cube { second * space.size + third } else { second }) as u8
        };
        let level_name = space.level_name();
        if let Some(place) = (0..queens.len()).find(|&place| queens[place][0] != place) {
            let level = queens[place][0];
            if level > place {
                return Err(Misfit::Unreadable(format!(
                    "{level_name} {level} has a queen before {level_name} {place} has one, but only \
                     a search that fills them in order can be judged"
                )));
            }
            let pair = [&queens[level], &queens[place]].map(cell_of);
            let standing = pair.iter().position(|cell| cells.get(level) == Some(cell));
            let has_same_start =
                queens[..level].iter().map(cell_of).eq(cells.drain(..).take(level));
            return Err(match standing.filter(|_| has_same_start) {
                Some(old) => {
                    let (depth, cell) = (place as u8, pair[1 - old]);
                    Misfit::Crowded(Entry { line: self.first_line, depth, cell })
                }
                None => Misfit::Unreadable(format!("found two queens in {level_name} {level}")),
            });
        }
        let depth_before = cells.len();
        cells.clear();
        cells.extend(queens.iter().map(cell_of));
        match self.notation {
            Notation::Numbers { listing: Listing::Overwritten, .. } => {
                self.drop_old_queens(depth_before)
            }
            _ => Ok(()),
        }
    }

    /// Each call writes one slot of an array, and that holds the newest queen. If no slot has changed,
    /// the next one has been given the value that it had already.
    fn drop_old_queens(&mut self, depth_before: usize) -> Result<(), Misfit> {
        let before = std::mem::replace(&mut self.array, self.cells.clone());
        let slots = 0..before.len().max(self.array.len());
        let changed: Vec<usize> =
            slots.filter(|&slot| before.get(slot) != self.array.get(slot)).collect();
        // A new array is full of zeros, and some solvers put a 0 back when they undo.
        let are_zeros = |from: usize| self.array.iter().skip(from).all(|&cell| cell == 0);
        let depth = match changed[..] {
            [] => depth_before + 1,
            [slot] => slot + 1,
            _ if before.is_empty() && are_zeros(0) => 0,
            [slot, ..] if before.len() == self.array.len() && are_zeros(slot + 1) => slot + 1,
            _ => {
                let why = "several queens have changed since the board before this one";
                return Err(Misfit::Unreadable(why.to_owned()));
            }
        };
        self.cells.truncate(depth);
        Ok(())
    }
}

/// The symbols in the words of a drawing, without the number of a row, and whether each is a word.
pub(super) fn symbols<'a>(words: &[&'a str], size: usize) -> (Vec<&'a str>, bool) {
    let words = match words {
        [number, row @ ..] if is_digits(number) && row.len() == size => row,
        _ => words,
    };
    let letters: Vec<&str> = words.iter().flat_map(|word| graphemes(word)).collect();
    let is_value = |word: &&str| word.is_empty() || is_pad(word) || whole_number(word).is_some();
    let are_rows =
        letters.len() == words.len() * size && (words.len() == 1 || !words.iter().any(is_value));
    if are_rows { (letters, false) } else { (words.to_vec(), true) }
}

//! Writes solutions of any kind as text, one at a time.

use std::io::{self, Write};

use queenside_board::Position;
use queenside_cover::ExactCover;
use queenside_cover::text::printable;
use rustc_hash::FxHashMap;

use super::format::Format;
use super::json::json_text;
use super::{decimal, side_by_side};
use crate::answer::Point;
use crate::{Error, Layout, Solution, Sudoku};

/// A solution goes to the writer in one piece, unless its text is longer than this.
const PIECE: usize = 1 << 16;

/// Up to this height and width, a board with a queen in each row takes the quick way.
const SMALL: usize = 100;

/// Up to this size a cube takes the quick way, since the number of each layer has one digit.
const SMALL_CUBE: usize = 10;

/// Writes solutions in one format, which is not SVG.
pub(super) struct TextWriter<'a> {
    /// The text goes out in large pieces, so a writer of any type costs nothing and is compiled once.
    out: &'a mut dyn Write,
    layout: Layout<'a>,
    format: Format,
    /// The width of the lines in which a cube's layers lie side by side. It is 0 if they do not.
    pub line_width: usize,
    /// The text that has not gone to `out` yet.
    text: Vec<u8>,
    empty_board: EmptyDrawing<[usize; 2]>,
    empty_cube: EmptyDrawing<usize>,
    /// The text of each option so far. A long list has the same options again and again.
    option_texts: FxHashMap<usize, String>,
}

/// The text of the latest small board or cube without its queens. Long lists spend their time on
/// drawing, so it is made once and then copied.
#[derive(Default)]
struct EmptyDrawing<Size> {
    size: Size,
    text: Vec<u8>,
}

impl<'a> TextWriter<'a> {
    pub fn new(out: &'a mut dyn Write, layout: Layout<'a>, format: Format) -> Self {
        let (text, empty_board, empty_cube, option_texts) = Default::default();
        Self { out, layout, format, line_width: 0, text, empty_board, empty_cube, option_texts }
    }

    pub fn one(mut self, solution: &Solution) -> Result<(), Error> {
        self.add(solution)?;
        self.text.extend((self.format == Format::Json).then_some(b'\n'));
        Ok(self.pass_on(0)?)
    }

    /// A list in JSON is closed last, so that one that was cut short cannot pass for a whole one.
    pub fn list(mut self, mut solutions: impl Iterator<Item = Solution>) -> Result<(), Error> {
        let [before, between, after]: [&[u8]; 3] = match self.format {
            Format::Board => [b"", b"\n", b""],
            Format::Json => [b"[", b",\n", b"]\n"],
            _ => [b""; 3],
        };
        self.text.extend_from_slice(before);
        let mut is_first = true;
        while let Some(solution) = &solutions.next() {
            if !std::mem::take(&mut is_first) {
                between.iter().for_each(|&byte| self.text.push(byte));
            }
            self.add(solution)?;
            // A solution goes out at once unless the next is at hand, since that may take hours to find.
            self.pass_on(if solutions.size_hint().0 > 0 { PIECE } else { 0 })?;
        }
        self.text.extend_from_slice(after);
        self.pass_on(0)?;
        Ok(self.out.flush()?)
    }

    fn add(&mut self, solution: &Solution) -> Result<(), Error> {
        match (solution, self.layout) {
            (Solution::Board(board), _) => match board.as_bytes() {
                Some(bytes) => self.add_board(bytes.len(), bytes.iter().map(|&at| at.into())),
                None => self.add_board(board.size(), board.columns()),
            },
            (Solution::Columns(columns), _) => {
                self.add_board(columns.len(), columns.iter().copied())
            }
            (Solution::Position(position), _) => self.add_position(position),
            (Solution::Cube(cube), _) if self.format == Format::Columns => {
                self.add_tuples(cube.queens().iter().map(|queen| queen.coordinates()))
            }
            (Solution::Cube(cube), _)
                if self.format == Format::Board && 2 * cube.size() < self.line_width =>
            {
                self.add_layers_abreast(solution, cube.size())
            }
            (Solution::Cube(cube), _) => self.add_cube(cube.size(), cube.queens()),
            (Solution::Options(options), Layout::Cover(cover)) => self.add_options(cover, options),
            (Solution::Digits(digits), Layout::Sudoku(sudoku)) => self.add_digits(sudoku, digits),
            (Solution::Colours(colours), Layout::Graph(graph)) if self.format == Format::Board => {
                self.add_each(graph.names().iter().zip(colours), |writer, (name, colour)| {
                    writeln!(writer.text, "{}: {colour}", printable(name))
                })
            }
            (Solution::Colours(colours), Layout::Graph(_)) => {
                self.add_numbers(colours.iter().copied())
            }
            (Solution::Options(_) | Solution::Digits(_) | Solution::Colours(_), _) => {
                return Err(Error::OtherKind);
            }
        }
        .map_err(Error::Write)
    }

    /// Adds a board of this width that has one queen in each row.
    #[inline]
    fn add_board(
        &mut self,
        width: usize,
        columns: impl ExactSizeIterator<Item = usize>,
    ) -> io::Result<()> {
        let shape = [columns.len(), width];
        match (self.format, shape) {
            (Format::Columns, [1..=SMALL, 1..=SMALL]) => {
                // Long lists spend their time here. Each number is stored as four bytes whatever
                // its length, and the next one overwrites those that it does not need.
                let mut end = self.text.len();
                // Room in pieces of a fixed size takes no call to make.
                for _ in 0..shape[0].div_ceil(16) {
                    self.text.extend_from_slice(&[0; 4 * 16]);
                }
                let text = &mut self.text[..];
                for column in columns {
                    text[end..end + 4].copy_from_slice(&SPACED_NUMBERS[column]);
                    end += 2 + usize::from(column > 9);
                }
                text[end - 1] = b'\n';
                self.text.truncate(end);
                Ok(())
            }
            (Format::Columns, _) => self.add_numbers(columns),
            _ => self.add_drawing(shape, columns.enumerate().map(Into::into)),
        }
    }

    fn add_position(&mut self, position: &Position) -> io::Result<()> {
        let queens = position.queens().iter();
        match self.format {
            Format::Columns if position.has_one_in_each_row() => {
                self.add_board(position.width(), queens.map(|queen| queen.column))
            }
            Format::Columns => self.add_tuples(queens.map(|queen| [queen.row, queen.column])),
            _ => {
                let shape = [position.size(), position.width()];
                self.add_drawing(shape, queens.map(|queen| [queen.row, queen.column]))
            }
        }
    }

    /// Draws a board of this height and width. Each queen is a row and a column, in reading order.
    #[inline]
    fn add_drawing(
        &mut self,
        shape: [usize; 2],
        queens: impl Iterator<Item = [usize; 2]>,
    ) -> io::Result<()> {
        let [1..=SMALL, width @ 1..=SMALL] = shape else { return self.add_rows(shape, queens) };
        if self.empty_board.size != shape {
            let text = self.drawn_aside(|drawer| drawer.add_rows(shape, std::iter::empty()))?;
            self.empty_board = EmptyDrawing { size: shape, text };
        }
        // In JSON, `["` comes before the first row, and `","` between two.
        let [margin, gap] = if self.format == Format::Json { [2, 3] } else { [0, 1] };
        let first_cell = self.text.len() + margin;
        self.text.extend_from_slice(&self.empty_board.text);
        let cells = &mut self.text[first_cell..];
        for [row, column] in queens {
            cells[row * (width + gap) + column] = b'Q';
        }
        Ok(())
    }

    /// The text of something small, which `draw` adds to a writer of its own.
    #[cold]
    fn drawn_aside(
        &self,
        draw: impl FnOnce(&mut TextWriter) -> io::Result<()>,
    ) -> io::Result<Vec<u8>> {
        let nowhere = &mut io::sink();
        let mut drawer = TextWriter::new(nowhere, self.layout, self.format);
        draw(&mut drawer)?;
        Ok(drawer.text)
    }

    /// Like [`add_drawing`](Self::add_drawing), but it holds only a few rows at a time.
    fn add_rows(
        &mut self,
        [height, width]: [usize; 2],
        queens: impl Iterator<Item = [usize; 2]>,
    ) -> io::Result<()> {
        let (is_json, mut queens) = (self.format == Format::Json, queens.peekable());
        self.add_each(0..height, |Self { text, .. }, row| {
            text.extend(is_json.then_some(b'"'));
            let start = text.len();
            text.resize(start + width, b'.');
            while let Some([_, column]) = queens.next_if(|queen| queen[0] == row) {
                text[start + column] = b'Q';
            }
            text.push(if is_json { b'"' } else { b'\n' });
            Ok(())
        })
    }

    /// Draws a cube of this size. Its queens are in reading order.
    fn add_cube(&mut self, size: usize, queens: &[Point]) -> io::Result<()> {
        if !(1..=SMALL_CUBE).contains(&size) {
            return self.add_layers(size, queens);
        }
        if self.empty_cube.size != size {
            let text = self.drawn_aside(|drawer| drawer.add_layers(size, &[]))?;
            self.empty_cube = EmptyDrawing { size, text };
        }
        // These are the bytes before the first cell, after each row, and then between two layers.
        let [margin, row_gap, layer_gap] = match self.format {
            Format::Json => [r#"[[""#.len(), r#"",""#.len(), "][".len()],
            _ => ["layer 0\n".len(), "\n".len(), "layer 0\n".len()],
        };
        let (first_cell, row_length) = (self.text.len() + margin, size + row_gap);
        self.text.extend_from_slice(&self.empty_cube.text);
        let cells = &mut self.text[first_cell..];
        for Point { layer, row, column } in queens {
            cells[layer * (size * row_length + layer_gap) + row * row_length + column] = b'Q';
        }
        Ok(())
    }

    /// Draws a cube of any size, one layer at a time.
    fn add_layers(&mut self, size: usize, queens: &[Point]) -> io::Result<()> {
        self.add_each(0..size, |writer, layer| {
            if writer.format == Format::Board {
                writeln!(writer.text, "layer {layer}")?;
            }
            let queens = &queens[queens.partition_point(|at| at.layer < layer)..];
            let queens = queens.iter().take_while(|at| at.layer == layer);
            writer.add_drawing([size; 2], queens.map(|at| [at.row, at.column]))
        })
    }

    fn add_layers_abreast(&mut self, cube: &Solution, size: usize) -> io::Result<()> {
        let mut layers = Vec::new();
        TextWriter::new(&mut layers, self.layout, self.format)
            .one(cube)
            .map_err(io::Error::other)?;
        let layers = side_by_side(&String::from_utf8_lossy(&layers), size + 1, self.line_width);
        self.text.extend(layers.bytes());
        Ok(())
    }

    fn add_options(&mut self, cover: &ExactCover, options: &[usize]) -> io::Result<()> {
        if self.format == Format::Columns {
            return self.add_numbers(options.iter().copied());
        }
        self.add_each(options, |Self { text, option_texts, format, .. }, &option| {
            let option_text = option_texts.entry(option).or_insert_with(|| {
                let words: Vec<String> = cover.words(option).collect();
                match format {
                    Format::Json => json_text(&words),
                    _ => format!("{}\n", printable(&words.join(" "))),
                }
            });
            text.write_all(option_text.as_bytes())
        })
    }

    fn add_digits(&mut self, sudoku: &Sudoku, digits: &[usize]) -> io::Result<()> {
        let side = sudoku.side();
        if self.format == Format::Json {
            return self.add_each(digits.chunks(side), |writer, row| {
                writer.add_numbers(row.iter().copied())
            });
        }
        let symbols: Vec<String> = (1..=side).map(|digit| sudoku.symbol(digit)).collect();
        let has_gaps = symbols.iter().any(|symbol| symbol.len() > 1);
        for line in digits.chunks(if self.format == Format::Board { side } else { side * side }) {
            for &digit in line {
                self.text.extend(symbols[digit - 1].bytes().chain(has_gaps.then_some(b' ')));
            }
            self.text.truncate(self.text.len() - usize::from(has_gaps));
            self.text.push(b'\n');
        }
        Ok(())
    }

    fn add_numbers(&mut self, numbers: impl Iterator<Item = usize>) -> io::Result<()> {
        self.add_tuples(numbers.map(|number| [number]))
    }

    /// Adds groups of numbers, with commas inside each.
    fn add_tuples<const N: usize>(
        &mut self,
        tuples: impl Iterator<Item = [usize; N]>,
    ) -> io::Result<()> {
        self.add_each(tuples, |writer, tuple| {
            for (index, number) in tuple.into_iter().enumerate() {
                writer.text.extend((index > 0).then_some(b','));
                decimal::push(&mut writer.text, number);
            }
            Ok(())
        })
    }

    /// Adds the parts of a solution, with what the format puts around and between them.
    fn add_each<T>(
        &mut self,
        parts: impl IntoIterator<Item = T>,
        mut add: impl FnMut(&mut Self, T) -> io::Result<()>,
    ) -> io::Result<()> {
        let [before, between, after] = match self.format {
            Format::Columns => [None, Some(b' '), Some(b'\n')],
            Format::Json => [b'[', b',', b']'].map(Some),
            _ => [None; 3],
        };
        self.text.extend(before);
        for (index, part) in parts.into_iter().enumerate() {
            self.pass_on(PIECE)?;
            self.text.extend(between.filter(|_| index > 0));
            add(self, part)?;
        }
        self.text.extend(after);
        Ok(())
    }

    /// Writes the text so far if it is at least this long.
    #[inline]
    fn pass_on(&mut self, length: usize) -> io::Result<()> {
        if self.text.len() >= length {
            self.out.write_all(&self.text)?;
            self.text.clear();
        }
        Ok(())
    }
}

/// The digits of each small number, and spaces after them.
const SPACED_NUMBERS: [[u8; 4]; SMALL] = {
    let mut all = [[b' '; 4]; SMALL];
    let mut number = 0;
    while number < SMALL {
        let [tens, ones] = [b'0' + (number / 10) as u8, b'0' + (number % 10) as u8];
        all[number] = if number < 10 { [ones, b' ', b' ', b' '] } else { [tens, ones, b' ', b' '] };
        number += 1;
    }
    all
};

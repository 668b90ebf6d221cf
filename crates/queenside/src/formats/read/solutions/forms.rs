//! The unusual forms that an input has, so that its user can be told how each was read.

use std::fmt::Display;

use itertools::Itertools;
use queenside_cover::text::Quoted;
use strum::EnumCount;

use super::claim::Origin;
use crate::Setting;
use crate::formats::read::note::Note;
use crate::formats::read::table::Row;

/// A form that Queenside does not write itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumCount)]
pub(super) enum Form {
    Title,
    SizeLine,
    Axes,
    Symbols,
    RowsOfCells,
    Unparted,
    Pairs,
    Digits,
    OneALine,
    Chess,
    FromOne,
    Repeated,
}

/// The note on each form, from the first place where it was met.
#[derive(Debug, Default)]
pub(super) struct Forms([Option<Note>; Form::COUNT]);

impl Forms {
    pub fn meet(&mut self, form: Form, line: usize, reading: impl Display) {
        self.0[form as usize]
            .get_or_insert_with(|| Note::new(format_args!("line {line}: {reading}")));
    }

    pub fn meet_notation(&mut self, line: usize, name: &str, origin: Origin) {
        self.0[Form::FromOne as usize].get_or_insert_with(|| {
            Note::new(format_args!("line {line}: read as {name}, counted from {}", origin as u8))
                .advising(Setting::Origin, "overrides that")
        });
    }

    pub fn meet_size_line(&mut self, line: usize, numbers: &[i128]) {
        self.meet(
            Form::SizeLine,
            line,
            format_args!("took {} for a size or a count", numbers.iter().format(" ")),
        );
    }

    pub fn pass_over(&mut self, title: &Row) {
        self.meet(
            Form::Title,
            title.line,
            format_args!("passed over {}, and any other text", Quoted(title.text.trim())),
        );
    }

    pub fn notes(&self) -> Vec<Note> {
        self.0.iter().flatten().cloned().collect()
    }
}

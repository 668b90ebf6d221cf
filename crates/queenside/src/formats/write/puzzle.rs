//! Writes a puzzle with regions, and a hint for one.

use std::io::{self, Write};

use itertools::join;
use queenside_cover::text::printable;

use super::json_text;
use crate::deduce::Hint;
use crate::{Cell, Regions};

impl Regions {
    /// Writes the grid of labels as it is read back, without any given queens and blocked cells. More
    /// than one star in each region is stated in a title.
    ///
    /// ```
    /// let regions = queenside::Regions::new("ABAB".chars())?;
    /// let mut text = Vec::new();
    /// regions.write(&mut text)?;
    /// assert_eq!(text, b"AB\nAB\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of the writer.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        if self.stars() > 1 {
            writeln!(out, "{} stars", self.stars())?;
        }
        let are_letters = self.labels().iter().all(|label| label.chars().count() == 1);
        for row in self.grid() {
            let labels = row.into_iter().map(printable);
            writeln!(out, "{}", join(labels, if are_letters { "" } else { "\t" }))?;
        }
        Ok(())
    }
}

impl Hint {
    /// The hint as one line of JSON. It has `rule`, `because`, the rule's `difficulty`, and the lists
    /// `place`, `block` and `focus`, whose cells are each `[row, column]`.
    pub fn to_json(&self) -> String {
        #[derive(serde::Serialize)]
        struct Object<'a> {
            rule: String,
            because: &'a str,
            place: Vec<[usize; 2]>,
            block: Vec<[usize; 2]>,
            focus: Vec<[usize; 2]>,
            difficulty: Option<&'static str>,
        }
        let pairs = |cells: &[Cell]| cells.iter().map(|cell| [cell.row, cell.column]).collect();
        json_text(&Object {
            rule: self.rule.to_string(),
            because: &self.because,
            place: pairs(&self.place),
            block: pairs(&self.block),
            focus: pairs(&self.focus),
            difficulty: self.rule.difficulty().map(Into::into),
        })
    }

    /// The reason of a deduction as JSON, in words that stay true after further right marks. The game page
    /// stores these beside its hints. For a guess or a mistake it is `null`.
    pub fn lasting_reason_json(&self) -> String {
        json_text(&self.lasting)
    }
}

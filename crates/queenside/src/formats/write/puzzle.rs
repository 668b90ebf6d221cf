//! Writes a puzzle with regions, and a hint for one.

use std::io::{self, Write};

use itertools::join;
use queenside_cover::text::printable;

use super::json::{array, json_text, or_null, pairs};
use crate::Regions;
use crate::deduce::{Hint, LastingLink, LastingReason};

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
        format!(
            r#"{{"rule":"{}","because":{},"place":{},"block":{},"focus":{},"difficulty":{}}}"#,
            self.rule,
            json_text(&self.because),
            pairs(&self.place),
            pairs(&self.block),
            pairs(&self.focus),
            json_text(&self.rule.difficulty().map(<&str>::from)),
        )
    }

    /// The reason of a deduction as JSON, in words that stay true after further right marks. The game page
    /// stores these beside its hints. For a guess or a mistake it is `null`.
    pub fn lasting_reason_json(&self) -> String {
        let link_json = |LastingLink { parts, cells, places, end }: &LastingLink| {
            let (parts, cells, end) = (json_text(parts), pairs(cells), json_text(end));
            format!(r#"{{"parts":{parts},"cells":{cells},"places":{places},"end":{end}}}"#)
        };
        or_null(self.lasting.as_ref().map(|LastingReason { parts, links, end }| {
            let (parts, links) = (json_text(parts), array(links.iter().map(link_json)));
            format!(r#"{{"parts":{parts},"links":{links},"end":{}}}"#, json_text(end))
        }))
    }
}

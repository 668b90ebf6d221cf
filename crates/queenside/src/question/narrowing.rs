//! Makes the marks that a player would make on a large Star Battle, before any search begins.
//!
//! A search cannot see that a region's stars no longer fit, so it meets the same dead end in thousands of
//! places. The deductions see that at once, and they finish many published puzzles by themselves.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::Question;
use crate::deduce::Guide;
use crate::error::Error;
use crate::options::Options;

/// A smaller puzzle is searched in less time than the deductions take. We know of no published
/// puzzle that is larger, with which to show that they repay their cost there.
const SIZES: RangeInclusive<usize> = 11..=25;

/// Two neighbouring rows hold at most one star for every two columns, so a solution needs about this
/// many columns for each star. A puzzle with far fewer would only make the deductions slow.
const COLUMNS_PER_STAR: usize = 4;

impl Question {
    /// The same problem with any marks that all of its solutions have, or else the problem as it is.
    ///
    /// A method that is named searches the problem as it was stated, and so does a search with a seed,
    /// whose solution is to stay the same from release to release.
    pub(super) fn narrowed(&self, options: &Options) -> Result<Cow<'_, Self>, Error> {
        match self {
            Question::Regions(regions)
                if SIZES.contains(&regions.size())
                    && (2..=regions.size() / COLUMNS_PER_STAR).contains(&regions.stars())
                    && options.method.is_none()
                    && options.seed.is_none() =>
            {
                let marks = Guide::of_regions(regions).sure_marks(&options.control)?;
                self.clone().restricted(&marks).map(Cow::Owned)
            }
            _ => Ok(Cow::Borrowed(self)),
        }
    }
}

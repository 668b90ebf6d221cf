//! Writes a problem as DLX text.

use std::fmt;

use crate::text::Quoted;
use crate::{Error, ExactCover};

/// Why a problem cannot be written in the DLX format, or not for Knuth's own programs.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unwritable {
    /// The format has no way to write a problem without primary items.
    #[error("it has no primary item")]
    NoPrimaryItem,
    /// This name of an item or a colour would be misread.
    #[error("{} is no name there", Quoted(.0))]
    Name(String),
    /// The item of this name may not be covered at all.
    #[error("{} has the bound 0, {PAST_LIMITS}", Quoted(.0))]
    ZeroBound(String),
    /// An item has more colours than there are characters to name them.
    #[error("{} has more than {limit} colours, {PAST_LIMITS}", Quoted(item))]
    TooManyColours {
        /// The item's name.
        item: String,
        /// The most colours for one item.
        limit: usize,
    },
    /// The problem has more items than this.
    #[error("it has more than {0} items, {PAST_LIMITS}")]
    TooManyItems(usize),
    /// The problem has more entries than this.
    #[error("it has more than {0} entries, {PAST_LIMITS}")]
    TooManyEntries(usize),
}

const PAST_LIMITS: &str = "which is past the limits of Knuth's programs";

/// A problem that prints as [DLX text](super), which [`read`](super::read()) gives back unchanged.
/// For Knuth's own programs, [`abbreviate`](super::abbreviate()) it first.
///
/// ```
/// use queenside_cover::dlx;
///
/// let problem = dlx::read("a b[0:2] | x  // items\nb x:red\na")?.problem;
/// assert_eq!(dlx::Text::new(&problem)?.to_string(), "a 0:2|b | x\nb x:red\na\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Text<'a>(&'a ExactCover);

impl<'a> Text<'a> {
    /// Checks that the format can hold the problem.
    ///
    /// # Errors
    ///
    /// [`Error::Unwritable`] if it has no primary item, or a name that would be misread.
    pub fn new(problem: &'a ExactCover) -> Result<Self, Error> {
        if problem.items().all(|item| problem.bounds(item).is_none()) {
            return Err(Unwritable::NoPrimaryItem.into());
        }
        let bad_item = problem.names.items.iter().find(|name| !is_item_name(name));
        match bad_item.or(problem.names.colours.iter().find(|name| !is_word(name))) {
            Some(name) => Err(Unwritable::Name(name.to_string()).into()),
            None => Ok(Self(problem)),
        }
    }
}

fn is_word(name: &str) -> bool {
    let is_space = |symbol: char| symbol.is_whitespace() || symbol == '\u{feff}';
    !name.is_empty() && !name.contains(is_space) && !name.contains("//")
}

pub(super) fn is_item_name(name: &str) -> bool {
    is_word(name) && name != "\\" && !name.contains([':', '|'])
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let problem = self.0;
        let mut separator = "";
        for (item, bounds) in problem.items().filter_map(|item| Some((item, problem.bounds(item)?)))
        {
            f.write_str(std::mem::replace(&mut separator, " "))?;
            match bounds.into_inner() {
                (1, 1) => {}
                (least, most) if least == most => write!(f, "{most}|")?,
                (least, most) => write!(f, "{least}:{most}|")?,
            }
            f.write_str(problem.name(item))?;
        }
        let mut separator = " | ";
        for item in problem.items().filter(|&item| problem.bounds(item).is_none()) {
            write!(f, "{}{}", std::mem::replace(&mut separator, " "), problem.name(item))?;
        }
        writeln!(f)?;
        let mut line = String::new();
        (0..problem.option_count()).try_for_each(|option| {
            line.clear();
            for entry in problem.option(option) {
                line.push_str(problem.name(entry.item));
                if let Some(colour) = entry.colour {
                    line.extend([":", problem.colour_name(colour)]);
                }
                line.push(' ');
            }
            line.pop();
            line.push('\n');
            f.write_str(&line)
        })
    }
}

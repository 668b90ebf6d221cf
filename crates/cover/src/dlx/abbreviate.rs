//! Fits a problem to the limits of Knuth's programs.

use std::collections::HashMap;

use super::write::{Unwritable, is_item_name};
use crate::text::is_unprintable;
use crate::{Builder, Entry, Error, ExactCover, Item};

const MAX_NAME_BYTES: usize = 8;
const MAX_ENTRIES: usize = 9_999_000;

/// DLX2 and SSXCC hold ten times as many items as DLX3, which reads multiplicities. Both keep a
/// few places for themselves.
const MAX_ITEMS: usize = 99_990;
const MAX_ITEMS_WITH_BOUNDS: usize = 9_990;

const COLOURS: &str = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ\
                       !\"#$%&'()*+,-.;<=>?@[]^_`{}~";

/// The same problem, with the same numbers for its items and options, as Knuth's programs can
/// read it. An item's name of over 8 bytes, or with a control character, becomes `_` and a
/// number. If any colour's name is more than one character, each item's colours are named anew.
///
/// ```
/// use queenside_cover::dlx;
///
/// let problem = dlx::read("a breakfast | drink\na drink:tea\nbreakfast drink:tea")?.problem;
/// let short = dlx::abbreviate(&problem)?;
/// assert_eq!(dlx::Text::new(&short)?.to_string(), "a _1 | drink\na drink:0\n_1 drink:0\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// [`Error::Unwritable`] if it has more items or entries than they hold, more than 90 colours
/// for one item, or an upper bound of 0.
pub fn abbreviate(problem: &ExactCover) -> Result<ExactCover, Error> {
    check_size(problem)?;
    let is_unusable = |&item: &Item| problem.bounds(item).is_some_and(|bounds| *bounds.end() == 0);
    if let Some(item) = problem.items().find(is_unusable) {
        return Err(Unwritable::ZeroBound(problem.name(item).to_owned()).into());
    }
    let keeps_colours =
        problem.names.colours.iter().all(|name| name.len() == 1 && COLOURS.contains(&**name));
    if keeps_colours && problem.items().all(|item| fits(problem.name(item))) {
        return Ok(problem.clone());
    }

    let mut builder = Builder::new();
    let mut unused = (1..).map(|number| format!("_{number}")).filter(|n| problem.item(n).is_none());
    for item in problem.items() {
        let name = problem.name(item);
        let short = if fits(name) { name.to_owned() } else { unused.next().unwrap_or_default() };
        match problem.bounds(item) {
            None => builder.secondary(short)?,
            Some(bounds) => builder.primary_between(short, bounds)?,
        };
    }

    let mut palettes: HashMap<Item, HashMap<_, usize>> = HashMap::new();
    for option in 0..problem.option_count() {
        let mut entries = problem.option(option).to_vec();
        for Entry { item, colour } in &mut entries {
            let Some(colour) = colour else { continue };
            let palette = palettes.entry(*item).or_default();
            let next = palette.len();
            let number = *palette.entry(*colour).or_insert(next);
            let new_name = COLOURS.get(number..=number).ok_or_else(|| {
                let item = problem.name(*item).to_owned();
                Unwritable::TooManyColours { item, limit: COLOURS.len() }
            })?;
            *colour =
                builder.colour(if keeps_colours { problem.colour_name(*colour) } else { new_name });
        }
        builder.any_option(&entries)?;
    }
    Ok(builder.build())
}

fn fits(name: &str) -> bool {
    name.len() <= MAX_NAME_BYTES && is_item_name(name) && !name.contains(is_unprintable)
}

fn check_size(problem: &ExactCover) -> Result<(), Unwritable> {
    let matrix = &problem.matrix;
    let max_items = if matrix.has_multiplicities() { MAX_ITEMS_WITH_BOUNDS } else { MAX_ITEMS };
    if matrix.items.len() > max_items {
        Err(Unwritable::TooManyItems(max_items))
    } else if matrix.size() > MAX_ENTRIES {
        Err(Unwritable::TooManyEntries(MAX_ENTRIES))
    } else {
        Ok(())
    }
}

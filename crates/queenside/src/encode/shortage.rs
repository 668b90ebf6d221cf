//! Words a [`Shortage`] in the terms of the problem that an exact cover stands for.

use itertools::Itertools;
use queenside_cover::{ExactCover, Item, Shortage};
use queenside_search::Control;

use crate::answer::{Refutation, counted, listed};

/// What a sentence calls the options of an exact cover.
pub(crate) struct Terms {
    /// An option that is chosen.
    pub chosen: &'static str,
    /// An option that can be chosen.
    pub open: &'static str,
}

pub(crate) const QUEENS: Terms = Terms { chosen: "queen", open: "open cell" };

/// The letter that tells an encoding's kinds of item apart, and the rest of the item's name.
pub(crate) fn split_name(name: &str) -> (char, &str) {
    let mut letters = name.chars();
    (letters.next().unwrap_or_default(), letters.as_str())
}

/// The noun and the label of the item `rK` or `cK`.
pub(crate) fn row_or_column(name: &str) -> (&'static str, String) {
    let (letter, number) = split_name(name);
    (if letter == 'r' { "row" } else { "column" }, number.to_owned())
}

/// Looks for items that need more than their partners can take. `describe` gives the noun and the label
/// by which the sentence calls the item with a name.
pub(crate) fn refutation(
    cover: &ExactCover,
    terms: &Terms,
    describe: impl Fn(&str) -> (&'static str, String),
    control: &Control,
) -> Option<Refutation> {
    let Shortage { needy, needed, scarce, room, exceptions, .. } = Shortage::of(cover, control)?;
    let group = |items: &[Item]| Group::of(items.iter().map(|&item| describe(cover.name(item))));
    let is_one_for_one = needed == needy.len() as u64 && room == scarce.len() as u64;
    let [need, have, their] =
        if needy.len() == 1 { ["needs", "has", "its"] } else { ["need", "have", "their"] };
    let (needy, scarce) = (group(&needy), group(&scarce));
    let (wanted, open) = (counted(needed, terms.chosen), terms.open);
    Some(Refutation::new(match (needy.noun(), scarce.noun()) {
        _ if scarce.0.is_empty() && exceptions == 0 => {
            format!("{} {have} no {open}", needy.named())
        }
        _ if scarce.0.is_empty() => {
            let only = counted(exceptions, open);
            format!("{} {need} {wanted}, but {have} only {only}", needy.named())
        }
        (Some(noun), Some(other)) if is_one_for_one && exceptions == 0 && other != noun => {
            format!(
                "these {} have only {}: {} and {}",
                counted(needed, noun),
                counted(room, &format!("open {other}")),
                needy.named(),
                scarce.named()
            )
        }
        _ => format!(
            "{} {need} {wanted}, but there is room for only {room} in {}, and {} of {their} {open}s \
             {} one of those",
            needy.named(),
            scarce.named(),
            if exceptions == 0 { "each".to_owned() } else { format!("all but {exceptions}") },
            if exceptions == 0 { "meets" } else { "meet" },
        ),
    }))
}

/// The nouns and labels of some items, in order.
struct Group(Vec<(&'static str, String)>);

impl Group {
    fn of(items: impl Iterator<Item = (&'static str, String)>) -> Self {
        // Shorter labels come first, so that numbers ascend.
        let key = |(noun, label): &(&'static str, String)| (*noun, label.len(), label.clone());
        Self(items.sorted_by_cached_key(key).collect())
    }

    /// The noun, if all have the same.
    fn noun(&self) -> Option<&'static str> {
        self.0.iter().map(|&(noun, _)| noun).all_equal_value().ok()
    }

    /// Such as "rows 0, 3 and column 2".
    fn named(&self) -> String {
        let kind = |items: &[(&str, String)]| {
            let labels = Vec::from_iter(items.iter().map(|(_, label)| label.clone()));
            format!("{}{} {}", items[0].0, if items.len() == 1 { "" } else { "s" }, listed(&labels))
        };
        self.0.chunk_by(|one, next| one.0 == next.0).map(kind).join(" and ")
    }
}

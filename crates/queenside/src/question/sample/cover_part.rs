//! A part of an exact cover's solutions: those that take some options, and leave out others.

use queenside_cover::{Builder, Catalogue, Entry};

use super::{Part, at_places};
use crate::answer::Solution;
use crate::encode::{Encoded, cover_solver};
use crate::error::Error;
use crate::options::Options;

/// The finder does not stall where a list may, but it is slow for many solutions.
const MAX_FOUND: u128 = 64;

/// A catalogue gets as many moves as take about as long as a quick list of the solutions, within these
/// bounds. They are counted and not timed, since a seed must give the same sample everywhere.
const MOVES_PER_SOLUTION: u128 = 2;
const MIN_MOVES: u128 = 1 << 19;
const MAX_MOVES: u128 = 1 << 24;

pub(super) struct CoverPart(pub Encoded);

impl CoverPart {
    /// The solutions at these places among the `total`, if the problem is narrow enough to have a
    /// [`Catalogue`].
    pub fn pick_by_sweep(
        &self,
        places: &[u128],
        total: u128,
        options: &Options,
    ) -> Option<Vec<Solution>> {
        let moves = total.saturating_mul(MOVES_PER_SOLUTION).clamp(MIN_MOVES, MAX_MOVES);
        let catalogue = Catalogue::new(&self.0.cover, moves as usize, &options.control)?;
        let pick = |&place: &u128| {
            options.control.check().ok()?;
            Some((self.0.decode)(catalogue.solution(place)?))
        };
        places.iter().map(pick).collect()
    }

    /// The solutions that take an option, or those that do not. The options keep their numbers.
    fn deciding(&self, decided: usize, is_taken: bool) -> Result<Self, Error> {
        let (cover, mut builder) = (&self.0.cover, Builder::new());
        let mut items = Vec::new();
        for item in cover.items() {
            items.push(match cover.bounds(item) {
                Some(bounds) => builder.primary_between(item.index(), bounds)?,
                None => builder.secondary(item.index())?,
            });
        }
        for option in 0..cover.option_count() {
            let copy = |entry: &Entry| Entry {
                item: items[entry.item.index()],
                colour: entry.colour.map(|colour| builder.colour(colour.index())),
            };
            let mut entries: Vec<Entry> = cover.option(option).iter().map(copy).collect();
            if option == decided && is_taken {
                entries.push(builder.primary("taken")?.into());
            } else if option == decided {
                entries.clear();
            }
            builder.any_option(&entries)?;
        }
        Ok(Self(Encoded { cover: builder.build(), decode: self.0.decode.clone(), meaning: None }))
    }
}

impl Part for CoverPart {
    fn count(&self, options: &Options) -> Result<u128, Error> {
        Ok(cover_solver(options).count(&self.0.cover)?)
    }

    /// The solutions with and without an option in which two of them differ.
    fn halves(&self, options: &Options) -> Result<[Self; 2], Error> {
        let mut finder = cover_solver(options).finder(&self.0.cover, None)?;
        let (one, other) = (finder.find()?.unwrap_or_default(), finder.find()?.unwrap_or_default());
        let only_in = |one: &[usize], other: &[usize]| {
            one.iter().copied().find(|option| other.binary_search(option).is_err())
        };
        let option = only_in(&one, &other).or_else(|| only_in(&other, &one));
        let option =
            option.ok_or_else(|| Error::rejected("a count is higher than its solutions"))?;
        Ok([self.deciding(option, true)?, self.deciding(option, false)?])
    }

    fn pick(
        &self,
        places: &[u128],
        total: u128,
        options: &Options,
    ) -> Result<Vec<Solution>, Error> {
        let Encoded { cover, decode, .. } = &self.0;
        let chosen = if total <= MAX_FOUND {
            let mut finder = cover_solver(options).finder(cover, None)?;
            at_places(std::iter::from_fn(|| finder.find().ok()?), places)?
        } else {
            at_places(cover_solver(options).solutions(cover)?, places)?
        };
        Ok(chosen.into_iter().map(|options| decode(options)).collect())
    }
}

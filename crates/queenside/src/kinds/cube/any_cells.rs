//! Counts the ways to put a number of queens on any cells. The search places them in reading order.

use queenside_search::{Cancelled, Control, with_bit_instructions};

use super::bitboards::{Attacks, Bitboard, Layers, pop};
use super::marks::Marks;
use super::room::Room;
use crate::answer::Point;
use crate::options::Options;

/// Something that a count lets happen between its steps, and that may end it.
pub(super) type Pause<'a> = &'a (dyn Fn() -> Result<(), Cancelled> + Sync);

/// A count pauses after this many nodes, which is a fraction of a millisecond.
const NODES_PER_PAUSE: u32 = 1024;

/// Counts the ways to place this many queens, the given ones included.
pub(super) fn count(
    size: usize,
    queens: usize,
    marks: &Marks,
    options: &Options,
    pause: Pause,
) -> Result<u128, Cancelled> {
    match (size, queens - marks.given.len()) {
        (_, 0) => Ok(1),
        _ if queens > size * size => Ok(0),
        (_, 1) => {
            Ok(cells_in(&Attacks::<u128>::new(size).cells_where(|cell| marks.is_open(cell))).into())
        }
        (..=8, missing) => count_by_orbits::<u64>(size, missing, marks, options, pause),
        (_, missing) => count_by_orbits::<u128>(size, missing, marks, options, pause),
    }
}

/// Counts with the help of the cube's 48 symmetries, which sort its cells into orbits.
///
/// Take the solutions that avoid all earlier orbits and have t queens in this one. A share of t /
/// |orbit| of them has a queen on the orbit's first cell, so only those are searched.
fn count_by_orbits<B: Bitboard>(
    size: usize,
    queens: usize,
    marks: &Marks,
    options: &Options,
    pause: Pause,
) -> Result<u128, Cancelled> {
    let attacks = Attacks::<B>::new(size);
    let orbits = orbits::<B>(size, marks);
    // A start has its first two queens. It is the orbit's index, how many of the two are in that
    // orbit, and the cells that stay open.
    let (mut unused, mut starts) = (attacks.cells_where(|cell| marks.is_open(cell)), Vec::new());
    for (index, orbit) in orbits.iter().enumerate() {
        let (layer, cell) = pop(&mut orbit.clone()).expect("no orbit is empty");
        let mut open = attacks.after(&unused, layer, cell);
        while let Some((layer, cell)) = pop(&mut open) {
            let members = 1 + (orbit[layer] & B::of([cell])).count() as usize;
            starts.push((index, members, attacks.after(&open, layer, cell)));
        }
        unused = std::array::from_fn(|layer| unused[layer] & !orbit[layer]);
    }
    let cost =
        |open: &Layers<B>| (cells_in(open) as f64 + 1.0).powi(queens.min(2 * size) as i32 - 2);
    let whole_cost: f64 = starts.iter().map(|(.., open)| cost(open)).sum();
    let count_start = |&(index, members, open): &(usize, usize, Layers<B>)| {
        let tally = vec![0; queens + 1];
        let mut search = Counting {
            attacks: &attacks,
            orbit: &orbits[index],
            room: Room::new(size),
            tally,
            control: &options.control,
            pause,
            nodes: 0,
            unreported: 0.0,
        };
        search.count(open, queens - 2, members, cost(&open) / whole_cost)?;
        search.report_and_pause()?;
        let weight = u128::from(cells_in(search.orbit));
        Ok(search.tally.into_iter().map(|found| found * weight).collect::<Vec<_>>())
    };
    let tallies = options.threads().map(&starts, count_start)?;
    let with_members = |members: usize| tallies.iter().map(|tally| tally[members]).sum::<u128>();
    Ok((1..=queens).map(|members| with_members(members) / members as u128).sum())
}

#[inline(always)]
fn cells_in<B: Bitboard>(layers: &Layers<B>) -> u64 {
    layers.iter().map(|layer| layer.count()).sum()
}

/// The orbits of the cells, the largest first. Two cells share an orbit if their distances from the
/// nearest face along the three axes are the same, in any order. Marks are taken to break all symmetry,
/// so with those each open cell is an orbit.
fn orbits<B: Bitboard>(size: usize, marks: &Marks) -> Vec<Layers<B>> {
    let mut orbits: Vec<Layers<B>> = vec![[B::EMPTY; _]; size.pow(3)];
    for (layer, cell) in
        (0..size.pow(3)).map(|index| (index / (size * size), index % (size * size)))
    {
        let point = Point::in_layer(layer, cell, size);
        let mut depths = point.coordinates();
        if marks.is_empty() {
            depths = depths.map(|at| at.min(size - 1 - at));
            depths.sort_unstable();
        } else if !marks.is_open(point) {
            continue;
        }
        let orbit = &mut orbits[(depths[0] * size + depths[1]) * size + depths[2]];
        orbit[layer] = orbit[layer] | B::of([cell]);
    }
    orbits.retain(|orbit| cells_in(orbit) > 0);
    orbits.sort_by_cached_key(|orbit| std::cmp::Reverse(cells_in(orbit) as usize));
    orbits
}

/// The search below one start, which sorts its solutions by their queens in one orbit.
struct Counting<'a, B> {
    attacks: &'a Attacks<B>,
    orbit: &'a Layers<B>,
    /// The number of solutions, indexed by how many of their queens are in the orbit.
    tally: Vec<u128>,
    room: Room<B>,
    control: &'a Control,
    pause: Pause<'a>,
    nodes: u32,
    /// The share of the whole count that has been done since the last pause.
    unreported: f64,
}

impl<B: Bitboard> Counting<'_, B> {
    /// Tallies the ways to add `queens` more queens, when `members` of those so far are in the orbit.
    /// `share` is this call's part of the whole count.
    fn count(
        &mut self,
        mut open: Layers<B>,
        queens: usize,
        members: usize,
        mut share: f64,
    ) -> Result<(), Cancelled> {
        with_bit_instructions(
            #[inline(always)]
            || {
                match queens {
                    0 => self.tally[members] += 1,
                    1 => self.count_last(&open, members),
                    _ => self.nodes += 1,
                }
                if self.nodes == NODES_PER_PAUSE {
                    self.report_and_pause()?;
                }
                while queens > 1
                    && (queens == 2 || self.room.may_hold(&open, queens))
                    && let Some((layer, cell)) = pop(&mut open)
                {
                    let members = members + (self.orbit[layer] & B::of([cell])).count() as usize;
                    let rest = self.attacks.after(&open, layer, cell);
                    if queens == 2 {
                        self.count_last(&rest, members);
                        continue;
                    }
                    // Of all ways to choose q among c cells, a share of q / c takes the first cell.
                    let part = share * queens as f64 / (cells_in(&open) + 1) as f64;
                    share -= part;
                    self.count(rest, queens - 1, members, part)?;
                }
                self.unreported += share;
                Ok(())
            },
        )
    }

    fn report_and_pause(&mut self) -> Result<(), Cancelled> {
        self.control.advance(std::mem::take(&mut self.unreported));
        self.nodes = 0;
        self.control.check()?;
        (self.pause)()
    }

    /// Tallies the last queen without a search, since any open cell will do.
    #[inline(always)]
    fn count_last(&mut self, open: &Layers<B>, members: usize) {
        let in_orbit = cells_in(&std::array::from_fn(|layer| open[layer] & self.orbit[layer]));
        self.tally[members] += u128::from(cells_in(open) - in_orbit);
        self.tally[members + 1] += u128::from(in_orbit);
    }
}

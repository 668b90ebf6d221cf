//! The blocks of the numbering `necklaces`, for the empty board of even size.
//!
//! The *orbit* of a set of lines is its images under rotation, reversal and complement. Each half
//! of a set has an orbit among half as many lines, whose least member is the half's *name*. The
//! set's *rank* is the greater of its two names, and is the same all over its orbit.
//!
//! A block is the orbit of a set of rows with as many even rows as odd ones. It has the solutions
//! whose white rows are in that orbit. Transposing swaps rows and columns, so a solution weighs 2
//! if its white columns rank below its rows, 1 if they tie, and 0 otherwise.

use std::cmp::Ordering;
use std::ops::Range;

use super::halves::{Half, Lines, Set};
use super::numbering::SCALE;

#[derive(Debug)]
pub(crate) struct Necklaces {
    size: usize,
    /// The name of each set of a half.
    names: Vec<Set>,
    /// For each block, the even and the odd half of its *leader*: of the members whose odd half
    /// equals their rank, the one with the least even half.
    leaders: Vec<[Set; 2]>,
}

/// One block. The rotations of its leader, a *necklace*, stand for its whole orbit: reversing the
/// rows or taking their complement changes no sum over the columns.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Necklace {
    pub size: usize,
    pub leader: Lines,
    pub rank: Set,
}

impl Necklaces {
    /// The blocks go by the lighter colour's number of queens, then by their leaders' odd halves,
    /// and then by the even ones.
    pub fn new(size: usize) -> Self {
        let [half, _] = Half::both(size);
        let name = |set: Set| images(set.into(), half.width()).min().unwrap_or(0) as Set;
        let names: Vec<Set> = (0..=half.all()).map(name).collect();
        let mut ranks: Vec<Set> = (0..=half.all()).filter(|&set| name(set) == set).collect();
        // Journals rely on this sort being stable, so that the ranks of a stratum stay ascending.
        ranks.sort_by_cached_key(|&rank| stratum(half, rank));
        let leaders = ranks.into_iter().flat_map(|rank| leaders(size, &names, rank)).collect();
        Self { size, names, leaders }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn block_count(&self) -> usize {
        self.leaders.len()
    }

    /// The blocks of each stratum. A stratum here takes in its complement.
    pub fn strata(&self) -> Vec<Range<usize>> {
        let [half, _] = Half::both(self.size);
        let start = |queens| self.leaders.partition_point(|&[_, odd]| stratum(half, odd) < queens);
        (0..=half.width() / 2).map(|queens| start(queens)..start(queens + 1)).collect()
    }

    pub fn necklace(&self, block: usize) -> Necklace {
        let leader = interleave(self.size, self.leaders[block]);
        Necklace { size: self.size, leader, rank: self.rank(block) }
    }

    pub fn rank(&self, block: usize) -> Set {
        self.leaders[block][1]
    }

    pub fn name(&self, set: Set) -> Set {
        self.names[usize::from(set)]
    }

    /// The sets of a half that have this many lines, and a name no greater than `rank`. Columns
    /// have a weight only if both their halves are among these.
    pub fn sets_up_to(&self, rank: Set, lines: u32) -> Vec<Set> {
        let is_counted = |&set: &Set| set.count_ones() == lines && self.name(set) <= rank;
        (0..=Half::both(self.size)[0].all()).filter(is_counted).collect()
    }

    /// The weight of a solution whose rows have this rank, and whose columns have these halves.
    pub fn weight(&self, rank: Set, [even, odd]: [Set; 2]) -> u32 {
        match self.name(even).max(self.name(odd)).cmp(&rank) {
            Ordering::Less => 2,
            Ordering::Equal => 1,
            Ordering::Greater => 0,
        }
    }
}

impl Necklace {
    /// The block's subtotal, from the weight of all solutions whose white rows are a rotation of
    /// the leader. Each of the [`rotations`] counts, even if it equals another.
    pub fn subtotal(&self, weight_of_rotations: u128) -> u128 {
        let members = orbit_size(self.leader, self.size) as u128;
        let rotations = rotations(self.leader, self.size).count() as u128;
        u128::from(SCALE) * weight_of_rotations * members / rotations
    }
}

/// The set, and then each time with its last line moved to the front, once around.
pub(crate) fn rotations(lines: Lines, width: usize) -> impl Iterator<Item = Lines> + Clone {
    let twice = u64::from(lines) << width | u64::from(lines);
    (0..width.max(1)).map(move |steps| (twice >> (width - steps)) as Lines & all_lines(width))
}

pub(crate) fn all_lines(width: usize) -> Lines {
    ((1u64 << width) - 1) as Lines
}

/// The set read backwards.
pub(crate) fn reversed(lines: Lines, width: usize) -> Lines {
    (u64::from(lines.reverse_bits()) >> (32 - width)) as Lines
}

/// The set's image under each rotation, with or without reversal and complement.
fn images(lines: Lines, width: usize) -> impl Iterator<Item = Lines> {
    let (backwards, all) = (reversed(lines, width), all_lines(width));
    let starts = [lines, backwards, lines ^ all, backwards ^ all];
    starts.into_iter().flat_map(move |start| rotations(start, width))
}

/// Each member of an orbit is the image under equally many symmetries.
fn orbit_size(lines: Lines, width: usize) -> usize {
    images(lines, width).count() / images(lines, width).filter(|&image| image == lines).count()
}

/// The lighter colour's number of queens in a half, if one colour has this set there.
fn stratum(half: Half, set: Set) -> usize {
    set.count_ones().min((set ^ half.all()).count_ones()) as usize
}

fn interleave(size: usize, [even, odd]: [Set; 2]) -> Lines {
    let halves = Half::both(size);
    halves[0].on_board(even) | halves[1].on_board(odd)
}

/// The leaders of this rank, in ascending order.
fn leaders(size: usize, names: &[Set], rank: Set) -> impl Iterator<Item = [Set; 2]> {
    const ODD_LINES: Lines = 0xaaaa_aaaa;
    let [half, _] = Half::both(size);
    let is_asymmetric = orbit_size(rank.into(), half.width()) == 4 * half.width();
    let is_leader = move |&even: &Set| match names[usize::from(even)].cmp(&rank) {
        Ordering::Greater => false,
        // No symmetry but the identity gives this odd half again, which saves trying them all.
        Ordering::Less if is_asymmetric => true,
        _ => {
            let rows = interleave(size, [even, rank]);
            images(rows, size).all(|image| (image ^ rows) & ODD_LINES != 0 || image >= rows)
        }
    };
    let evens = (0..=half.all()).filter(move |even| even.count_ones() == rank.count_ones());
    evens.filter(is_leader).map(move |even| [even, rank])
}

//! Counts the cubes with one queen in each layer.
//!
//! A backtracking search fills all layers but three. Of the ways to fill its first two layers, it tries
//! only one from each class under the symmetries of the square. The remaining three layers need no search:
//! [`Search::triples`] counts their placements by inclusion and exclusion.

use queenside_board::{Cell, Symmetry};
use queenside_search::{Cancelled, Control, with_bit_instructions};

use super::bitboards::{Attacks, Bitboard, Layers};
use super::marks::Marks;
use crate::options::Options;

/// The smallest size that this count takes: two layers for the symmetries and three to count at
/// once.
pub(super) const MIN_SIZE: usize = 5;

/// Counts the solutions of a cube whose size is from [`MIN_SIZE`] to 11. Each size is compiled on its own,
/// so that all shifts and masks are constants.
pub(super) fn count(size: usize, marks: &Marks, options: &Options) -> Result<u128, Cancelled> {
    match size {
        5 => count_sized::<u64, 5>(marks, options),
        6 => count_sized::<u64, 6>(marks, options),
        7 => count_sized::<u64, 7>(marks, options),
        8 => count_sized::<u64, 8>(marks, options),
        9 => count_sized::<u128, 9>(marks, options),
        10 => count_sized::<u128, 10>(marks, options),
        11 => count_sized::<u128, 11>(marks, options),
        _ => unreachable!("the size is checked"),
    }
}

fn count_sized<B: Bitboard, const N: usize>(
    marks: &Marks,
    options: &Options,
) -> Result<u128, Cancelled> {
    let search = Search::<B, N> { attacks: Attacks::new(N), control: &options.control };
    let searched: Vec<usize> = (1..N - 1).filter(|&layer| layer != Search::<B, N>::INNER).collect();
    let starts = search.starts(marks, [searched[0], searched[1]]);
    let count_start = |Start { class_size, open }: &Start<B>| {
        Ok(class_size * search.count(open, &searched[2..], 1.0 / starts.len() as f64)?)
    };
    options.threads().map(&starts, count_start).map(|counts| counts.into_iter().sum())
}

/// A placement of the first two queens, which stands for all its images under the symmetries.
struct Start<B> {
    /// The number of different images, its own included.
    class_size: u128,
    /// The cells that the two queens leave open.
    open: Layers<B>,
}

struct Search<'a, B, const N: usize> {
    attacks: Attacks<B>,
    control: &'a Control,
}

impl<B: Bitboard, const N: usize> Search<'_, B, N> {
    /// The layers counted at once are the two outer ones and this one. It is not midway between
    /// them, so three queens in those layers all attack each other only if they lie on one line.
    const INNER: usize = N / 2 - 1;

    /// The ways to put a queen in each of two layers. Of those that a symmetry maps onto each other, only
    /// the smallest is kept.
    fn starts(&self, marks: &Marks, [first_layer, second_layer]: [usize; 2]) -> Vec<Start<B>> {
        let image = |symmetry: Symmetry, cell: usize| {
            let Cell { row, column } = symmetry.apply(Cell::new(cell / N, cell % N), N);
            row * N + column
        };
        // Given queens and blocked cells may break any symmetry.
        let symmetries = if marks.is_empty() { &Symmetry::ALL[..] } else { &[Symmetry::Identity] };
        let is_one_per_layer = true;
        let allowed = self.attacks.cells_where(|cell| marks.allows(cell, is_one_per_layer));
        let (mut firsts, mut starts) = (allowed[first_layer], Vec::new());
        while let Some(first) = firsts.pop() {
            let after_first = self.attacks.after(&allowed, first_layer, first);
            let mut seconds = after_first[second_layer];
            while let Some(second) = seconds.pop() {
                let pair = [first, second];
                let images =
                    symmetries.iter().map(|&symmetry| pair.map(|cell| image(symmetry, cell)));
                if images.clone().all(|image| image >= pair) {
                    let unchanged = images.filter(|&image| image == pair).count();
                    starts.push(Start {
                        class_size: (symmetries.len() / unchanged) as u128,
                        open: self.attacks.after(&after_first, second_layer, second),
                    });
                }
            }
        }
        starts
    }

    /// Counts the ways to fill `layers` and then the three that are left. `share` is the fraction of the
    /// whole count that this call stands for, by which the progress advances.
    fn count(&self, open: &Layers<B>, layers: &[usize], share: f64) -> Result<u128, Cancelled> {
        let Some((&layer, rest)) = layers.split_first() else {
            return Ok(Self::triples(open).into());
        };
        let (mut cells, mut total) = (open[layer], 0);
        if rest.is_empty() {
            with_bit_instructions(
                #[inline(always)]
                || {
                    while let Some(cell) = cells.pop() {
                        total += u128::from(Self::triples(&self.attacks.after(open, layer, cell)));
                    }
                },
            );
            return Ok(total);
        }
        self.control.check()?;
        let each = share / cells.count() as f64;
        while let Some(cell) = cells.pop() {
            total += self.count(&self.attacks.after(open, layer, cell), rest, each)?;
        }
        if rest.len() == 1 {
            self.control.advance(share);
        }
        Ok(total)
    }

    /// Counts the ways to put a queen in each of the three layers that are not searched.
    ///
    /// It starts from all triples of open cells, one in each layer, and uses inclusion and exclusion:
    ///
    /// 1. `pairs` counts each triple once for each two of its queens that attack each other, and is taken
    ///    away.
    /// 2. `forks` counts each triple once for each of its queens that attacks both others, and is added.
    /// 3. `all_round` counts the triples in which all three attack each other, and is taken away.
    #[inline(always)]
    fn triples(open: &Layers<B>) -> u64 {
        // `a`, `b` and `c` are the open cells of the layers, and `ab`, `bc` and `ac` their distances.
        let (a, b, c) = (open[0], open[Self::INNER], open[N - 1]);
        let (ab, bc, ac) = (Self::INNER, N - 1 - Self::INNER, N - 1);
        let (b_from_a, c_from_a) = (Self::seen(b, ab), Self::seen(c, ac));
        let (mut all_round, mut pairs, mut forks) = (0, 0, 0);
        for direction in 0..9 {
            all_round += (a & b_from_a[direction] & c_from_a[direction]).count();
        }
        // Each layer takes its turn as `own`, and the other two follow it in the circle a, b, c. A turn
        // counts the forks whose queen is in `own`, and the attacks between `own` and `next`, which go
        // with any cell of the last layer.
        let views = [
            (a, b_from_a, c_from_a, c),
            (b, Self::seen(c, bc), Self::seen(a, ab), a),
            (c, Self::seen(a, ac), Self::seen(b, bc), b),
        ];
        for (own, next, last, last_cells) in views {
            // Each cell now has the numbers of cells that it attacks in those layers, in binary. A cell of
            // plane `i` is therefore worth 2^i.
            let (next, last) = (add_up(next), add_up(last));
            for (i, &plane) in next.iter().enumerate() {
                pairs += ((own & plane).count() << i) * last_cells.count();
                for (j, &other) in last.iter().enumerate() {
                    forks += (own & plane & other).count() << (i + j);
                }
            }
        }
        a.count() * b.count() * c.count() + forks - pairs - all_round
    }

    /// A queen attacks another layer in nine directions: straight across, or with a step to any of eight
    /// sides for each layer. For each direction, this gives the cells from which a queen attacks one of
    /// `cells`, which lie `distance` layers away.
    #[inline(always)]
    fn seen(cells: B, distance: usize) -> [B; 9] {
        let whole = B::of(0..N * N);
        // Only these columns can move right by `distance` and stay in their row.
        let left = (0..N).fold(B::EMPTY, |left, row| left | B::of(0..N - distance) << (row * N));
        let [a, b, c] = [cells >> distance & left, cells, (cells & left) << distance];
        let (up, down) = (|x: B| x >> (distance * N), |x: B| x << (distance * N) & whole);
        [up(a), up(b), up(c), a, b, c, down(a), down(b), down(c)]
    }
}

/// Counts for each cell how many of the nine sets have it. The result is four *planes*, of which the
/// first holds the lowest bit of every cell's count, and the last the highest.
#[inline(always)]
fn add_up<B: Bitboard>([a, b, c, d, e, f, g, h, i]: [B; 9]) -> [B; 4] {
    // A full adder gives the sum and the carry of three bits, for all cells at once.
    let adder = |x: B, y: B, z: B| (x ^ y ^ z, x & y | z & (x ^ y));
    let (first, second, third) = (adder(a, b, c), adder(d, e, f), adder(g, h, i));
    let (ones, carry) = adder(first.0, second.0, third.0);
    let (twos, fours) = adder(first.1, second.1, third.1);
    [ones, twos ^ carry, fours ^ twos & carry, fours & twos & carry]
}

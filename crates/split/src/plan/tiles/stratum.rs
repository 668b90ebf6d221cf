//! A *stratum*: the sets of lines that white can have with one number of queens.

use queenside_board::OpenCells;

use super::rank::{Rank, Ranking};
use super::weights::{Direction, Weights};
use crate::plan::halves::{Half, Set};

/// Each half's sets are in ascending order of standing and then of rank, except that `odd_rows`
/// follows [`RankedSet::order`].
#[derive(Debug)]
pub(crate) struct Stratum {
    pub(super) even_rows: Vec<RankedSet>,
    pub(super) odd_rows: Vec<RankedSet>,
    pub even_columns: Vec<RankedSet>,
    pub odd_columns: Vec<RankedSet>,
}

/// A set of lines that white can have in one half, with what the [`weights`](super::weights) say
/// of it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct RankedSet {
    pub set: Set,
    pub(super) rank: Rank,
    /// This is `None` if no symmetry makes the set the even rows.
    pub(super) standing: Option<Rank>,
    /// For a set of even lines, its [`Weights::twins`]. For a set of odd lines, 0.
    pub(super) twins: u32,
}

impl Stratum {
    /// Every stratum of the board, in ascending order of white's queens.
    pub(super) fn all(open: &OpenCells, weights: &Weights) -> Vec<Stratum> {
        let [even, odd] = Half::both(open.size());
        let sets = |direction, half| ranked_sets(open, weights, direction, half);
        let mut even_rows = sets(Direction::Rows, even);
        even_rows.retain(|rows| rows.twins > 0);
        let mut odd_rows = sets(Direction::Rows, odd);
        odd_rows.sort_by_cached_key(|rows| rows.order(weights.ranking));
        let even_columns = sets(Direction::Columns, even);
        let odd_columns = sets(Direction::Columns, odd);

        let stratum = |odd_queens| {
            let even_queens = odd_queens + even.width() - odd.width();
            Stratum {
                even_rows: of_size(&even_rows, even_queens),
                odd_rows: of_size(&odd_rows, odd_queens),
                even_columns: of_size(&even_columns, even_queens),
                odd_columns: of_size(&odd_columns, odd_queens),
            }
        };
        (0..=odd.width()).map(stratum).collect()
    }
}

impl RankedSet {
    /// The key that sorts the sets of odd rows. By shape it keeps sets of one shape together. It is
    /// never above the set's standing.
    pub(super) fn order(&self, ranking: Ranking) -> Option<Rank> {
        match ranking {
            Ranking::ByPlace => self.standing,
            Ranking::ByShape => self.standing.and(Some(self.rank)),
        }
    }
}

/// Every set that white can have in one half, in ascending order of standing and then of rank.
fn ranked_sets(
    open: &OpenCells,
    weights: &Weights,
    direction: Direction,
    half: Half,
) -> Vec<RankedSet> {
    let sets = match direction {
        Direction::Rows => half.white_sets(open, |cell| cell.row),
        Direction::Columns => half.white_sets(open, |cell| cell.column),
    };
    let ranked = |set| RankedSet {
        set,
        rank: weights.ranking.rank(half, set),
        standing: weights.standing(direction, half.parity, set),
        twins: if half.parity == 0 { weights.twins(set) } else { 0 },
    };
    let mut sets: Vec<RankedSet> = sets.into_iter().map(ranked).collect();
    sets.sort_by_cached_key(|set| (set.standing, set.rank));
    sets
}

fn of_size(sets: &[RankedSet], size: usize) -> Vec<RankedSet> {
    sets.iter().filter(|ranked| ranked.set.count_ones() as usize == size).copied().collect()
}

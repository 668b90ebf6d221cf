//! The rules of rectangles, of the torus, and of boards with any number of queens.

use fixedbitset::FixedBitSet;
use num_integer::gcd;
use queenside_board::{Attack, Cell, Line};

use super::model::{MAX_VARIANT_SIZE, Variant};
use crate::answer::Solution;
use crate::verify::{BoardFault, Candidate, Fault, check_marks, solves};

/// A rule that only variants have.
#[derive(Debug, thiserror::Error)]
enum VariantFault {
    #[error("the board has a side beyond the limit of {MAX_VARIANT_SIZE}")]
    TooLarge,
    #[error("the number of queens is {found}, but should be {expected}")]
    Queens { found: usize, expected: usize },
    #[error("the queens at {} and {} share a diagonal that wraps around", .0[0], .0[1])]
    Wrapped([Cell; 2]),
}

/// The solution, if the queens solve the variant.
pub(super) fn check(candidate: Candidate, variant: &Variant) -> Result<Solution, Fault> {
    // n queens on n×n cells are checked as a plain board is, since n may be huge.
    if variant.is_full_square() {
        let placement = candidate.check()?;
        solves(&placement, variant.marks())?;
        check_wrapping(|| placement.queens(), variant)?;
        return Ok(Solution::Board(placement));
    }
    variant.check_size().map_err(|_| Fault::new(VariantFault::TooLarge))?;
    let position = candidate.into_position_on([variant.height(), variant.width()])?;
    let queens = position.queens();
    if queens.len() != variant.queens() {
        return Err(Fault::new(VariantFault::Queens {
            found: queens.len(),
            expected: variant.queens(),
        }));
    }
    if let Some(attack) = Attack::among(queens) {
        return Err(BoardFault::Attack(attack).into());
    }
    check_wrapping(|| queens.iter().copied(), variant)?;
    let has_queen = |cell| queens.binary_search(&cell).is_ok();
    check_marks(queens.iter().copied(), has_queen, variant.marks())?;
    Ok(Solution::Position(position))
}

/// Across an edge, the number of a diagonal jumps by the height or by the width.
fn check_wrapping<Q: Iterator<Item = Cell>>(
    queens: impl Fn() -> Q,
    variant: &Variant,
) -> Result<(), Fault> {
    if !variant.is_torus() {
        return Ok(());
    }
    let period = gcd(variant.height(), variant.width());
    for line in [Line::Diagonal, Line::AntiDiagonal] {
        let number = |queen| (line.through(queen) as i64).rem_euclid(period as i64) as usize;
        let mut is_held = FixedBitSet::with_capacity(period);
        if let Some(second) = queens().find(|&queen| is_held.put(number(queen)))
            && let Some(first) = queens().find(|&queen| number(queen) == number(second))
        {
            return Err(Fault::at(&[first, second], VariantFault::Wrapped([first, second])));
        }
    }
    Ok(())
}

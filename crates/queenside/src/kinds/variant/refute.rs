//! What rules out a number of queens on a rectangle or a torus.

use num_integer::gcd;
use queenside_board::Cell;

use super::model::Variant;
use crate::answer::{Refutation, counted};
use crate::kinds::board;

pub(super) fn refutation(variant: &Variant) -> Option<Refutation> {
    board::refute::contradiction(variant.marks())
        .or_else(|| by_wrapped_diagonal(variant))
        .or_else(|| by_number_of_queens(variant))
}

/// Refutes a torus on which two given queens attack each other across an edge.
fn by_wrapped_diagonal(variant: &Variant) -> Option<Refutation> {
    // The last two lines through a cell are its diagonals.
    [2, 3].into_iter().find_map(|direction| {
        let number = |queen: &Cell| variant.lines(*queen)[direction];
        let mut queens: Vec<Cell> = variant.marks().given().collect();
        queens.sort_by_cached_key(number);
        let pair = queens.windows(2).find(|two| number(&two[0]) == number(&two[1]))?;
        Some(Refutation::of_two_queens([pair[0], pair[1]], "share a diagonal that wraps around"))
    })
}

fn by_number_of_queens(variant: &Variant) -> Option<Refutation> {
    let (queens, given) = (variant.queens(), variant.marks().given().len());
    let lines = [
        (variant.height(), "row"),
        (variant.width(), "column"),
        (variant.diagonal_count(), "diagonal"),
    ];
    let side = variant.height();
    let wanted = counted(queens, "queen");
    Some(Refutation::new(if given > queens {
        format!("{} given, but the board is to hold {wanted}", counted(given, "queen"))
    } else if let Some((count, line)) = lines.into_iter().find(|&(count, _)| count < queens) {
        format!("there is only room for {count} of {wanted}, since each needs a {line} of its own")
    } else if variant.is_torus() && variant.is_full_square() && queens > 0 && gcd(queens, 6) > 1 {
        format!(
            "a torus holds n queens only if neither 2 nor 3 divides n (Pólya), and n is {queens}"
        )
    } else if variant.is_torus()
        && side == variant.width()
        && queens + 1 == side
        && (side.is_multiple_of(3) || side.is_multiple_of(4))
    {
        format!(
            "a torus holds n − 1 queens only if neither 3 nor 4 divides n (Monsky), and n is {side}"
        )
    } else {
        return None;
    }))
}

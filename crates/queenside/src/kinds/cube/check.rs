//! Checks queens in the cube. This shares no logic with the searches.

use itertools::Itertools;

use super::model::{Cube, CubeQueens};
use crate::answer::{Arrangement, Point, Refutation};
use crate::verify::{CubeClaim, Fault, Spot};

/// Why some queens do not solve a cube.
#[derive(Debug, thiserror::Error)]
pub(super) enum CubeFault {
    /// Each part of the direction is −1, 0 or 1, for the layer, the row and the column.
    #[error(
        "the queens at {} and {} share {} (direction {},{},{})",
        queens[0], queens[1], line_name(*direction), direction[0], direction[1], direction[2]
    )]
    Attack { queens: [Point; 2], direction: [i8; 3] },
    #[error("two queens stand at {0}")]
    Doubled(Point),
    #[error("the queen at {queen} is outside the cube of size {size} (cells count from 0)")]
    Outside { queen: Point, size: usize },
    #[error("layer {layer} is not {size}×{size}, though the cube has {size} layers")]
    Shape { layer: usize, size: usize },
    #[error("the cube has size {found}, but should have size {expected}")]
    Size { found: usize, expected: usize },
    #[error("the number of queens is {found}, but should be {expected}")]
    Queens { found: usize, expected: usize },
    #[error("it does not have one queen in each layer")]
    Layers,
    #[error("the given queen at {0} is missing")]
    Missing(Point),
    #[error("the queen at {0} is on a blocked cell")]
    Blocked(Point),
}

impl From<CubeFault> for Fault {
    fn from(fault: CubeFault) -> Self {
        let points = match fault {
            CubeFault::Attack { queens, .. } => queens.to_vec(),
            CubeFault::Doubled(at) | CubeFault::Missing(at) | CubeFault::Blocked(at) => vec![at],
            _ => Vec::new(),
        };
        Fault::on(Spot::Points(points), fault)
    }
}

/// The queens, if they solve the cube. Otherwise this gives the first fault in the drawing's shape, or
/// failing that the first rule that is broken.
pub(super) fn check(claim: CubeClaim, cube: &Cube) -> Result<Arrangement, CubeFault> {
    let drawn = claim.layers.len();
    let is_square =
        |rows: &Vec<usize>| rows.len() == drawn && rows.iter().all(|&width| width == drawn);
    if let Some(layer) = claim.layers.iter().position(|rows| !is_square(rows)) {
        return Err(CubeFault::Shape { layer, size: drawn });
    }
    // Triples do not show the size of their cube, so they are taken to be in the problem's.
    let found = in_peace(if drawn > 0 { drawn } else { cube.size }, claim.queens)?;
    if found.size() != cube.size {
        return Err(CubeFault::Size { found: found.size(), expected: cube.size });
    }
    let queens = found.queens();
    if let Some(&queen) = cube.marks.given.iter().find(|given| queens.binary_search(given).is_err())
    {
        return Err(CubeFault::Missing(queen));
    }
    if let Some(&queen) = queens.iter().find(|queen| cube.marks.blocked.contains(queen)) {
        return Err(CubeFault::Blocked(queen));
    }
    match cube.queens {
        CubeQueens::Exactly(expected) if queens.len() != expected => {
            Err(CubeFault::Queens { found: queens.len(), expected })
        }
        CubeQueens::OnePerLayer if !queens.iter().map(|queen| queen.layer).eq(0..cube.size) => {
            Err(CubeFault::Layers)
        }
        _ => Ok(found),
    }
}

/// Why the given queens cannot be among those that the cube is to hold.
pub(super) fn contradiction(cube: &Cube) -> Option<Refutation> {
    let given = &cube.marks.given;
    if let Err(fault) = in_peace(cube.size, given.iter().copied().collect()) {
        return Some(Refutation::new(fault));
    }
    if let Some(&queen) = given.intersection(&cube.marks.blocked).next() {
        return Some(Refutation::new(CubeFault::Blocked(queen)));
    }
    match cube.queens {
        CubeQueens::Exactly(queens) if queens < given.len() => Some(Refutation::new(format_args!(
            "more queens are given than the {queens} that the cube is to hold"
        ))),
        CubeQueens::OnePerLayer => {
            let (one, other) =
                given.iter().tuple_windows().find(|(one, other)| one.layer == other.layer)?;
            Some(Refutation::new(format_args!("the queens at {one} and {other} share a layer")))
        }
        _ => None,
    }
}

fn line_name(direction: [i8; 3]) -> &'static str {
    match direction.iter().filter(|&&part| part != 0).count() {
        1 => "a line along an axis",
        2 => "a face diagonal",
        _ => "a space diagonal",
    }
}

/// The queens, if all are inside the cube and none attacks another.
fn in_peace(size: usize, mut queens: Vec<Point>) -> Result<Arrangement, CubeFault> {
    queens.sort_unstable();
    if let Some(&queen) = queens.iter().find(|q| q.coordinates().iter().any(|&at| at >= size)) {
        return Err(CubeFault::Outside { queen, size });
    }
    if let Some(two) = queens.windows(2).find(|two| two[0] == two[1]) {
        return Err(CubeFault::Doubled(two[0]));
    }
    // Where a bit for each line takes no more room than the queens, that is quicker than a sort.
    let is_dense = size.saturating_mul(size) <= 20 * queens.len();
    let mut lines = Vec::new();
    // In base 3, the directions after 0,0,0 are those whose first step is forward.
    for direction in (14..27).map(|code| [code / 9 - 1, code / 3 % 3 - 1, code % 3 - 1]) {
        if is_dense && !any_share_line(&queens, size, direction) {
            continue;
        }
        // The cross product with the direction is the same all along a line.
        let line = |queen: Point| {
            let at = queen.coordinates();
            let term = |a: usize, b: usize| (at[a] as i64).wrapping_mul(i8::into(direction[b]));
            [(0, 1), (1, 2), (2, 0)].map(|(a, b)| term(a, b).wrapping_sub(term(b, a)))
        };
        lines.clear();
        lines.extend(queens.iter().enumerate().map(|(index, &queen)| (line(queen), index)));
        lines.sort_unstable();
        if let Some(two) = lines.windows(2).find(|two| two[0].0 == two[1].0) {
            return Err(CubeFault::Attack {
                queens: [queens[two[0].1], queens[two[1].1]],
                direction,
            });
        }
    }
    Ok(Arrangement::from_search(size, queens))
}

/// Whether two queens are on one line of this direction. A line is known by where it meets a face's
/// plane.
fn any_share_line(queens: &[Point], size: usize, direction: [i8; 3]) -> bool {
    let axis = direction.iter().position(|&part| part == 1).expect("the first step is forward");
    let mut is_held = fixedbitset::FixedBitSet::with_capacity(9 * size * size);
    queens.iter().any(|queen| {
        let at = queen.coordinates();
        let on_plane = |other: usize| {
            (size + at[other % 3])
                .wrapping_add_signed(-isize::from(direction[other % 3]) * at[axis] as isize)
        };
        is_held.put(3 * size * on_plane(axis + 1) + on_plane(axis + 2))
    })
}

//! Counts colourings.
//!
//! The count is a product, with a factor for each vertex that can be peeled off and for each connected
//! part of the rest. A part is counted by backtracking, beside which the exact-cover solver's shortcuts
//! run. One of those, the sweep, counts narrow graphs such as rings and ladders at once.

use std::num::NonZeroUsize;

use queenside_cover::count_with_shortcuts;

use super::encode::GraphEncoding;
use super::engine::{UpToRenaming, arrangements};
use super::{Graph, clique, solve};
use crate::error::Error;
use crate::options::Options;

/// A clique of this many vertices alone has more colourings than can be counted.
const MAX_CLIQUE: usize = 35;

pub(super) fn colourings(graph: &Graph, options: &Options) -> Result<u128, Error> {
    // A part with no colouring makes the count 0, however many the others have.
    if solve::colouring(graph, &Options { seed: None, ..options.clone() })?.is_none() {
        return Ok(0);
    }
    // If a vertex's neighbours are a clique, they take as many of its colours in every colouring.
    let peeling =
        graph.peel(|it| it.neighbours.len() < MAX_CLIQUE && graph.is_clique(it.neighbours));
    let mut count = 1;
    for peeled in &peeling.peeled {
        count = product(count, (graph.colours() - peeled.neighbours) as u128)?;
    }
    // Each part reports its own progress from 0, so that a hopeless one shows as such.
    let core = graph.subgraph(&peeling.core);
    let mut parts = core.parts();
    parts.sort_by_cached_key(Vec::len);
    for vertices in parts {
        count = product(count, of_part(&core.subgraph(&vertices), options)?)?;
    }
    options.control.set_progress(1.0);
    Ok(count)
}

/// Every way to colour a clique leaves as many colourings of the rest, so only one way is searched.
/// Once the clique has its colours, the pieces that only it holds together are independent.
fn of_part(graph: &Graph, options: &Options) -> Result<u128, Error> {
    let fixed = clique::largest(graph, clique::QUICK);
    let mut count = product(1, arrangements(graph.colours(), fixed.len()))?;
    let rest: Vec<usize> = graph.vertices().filter(|vertex| !fixed.contains(vertex)).collect();
    for piece in graph.subgraph(&rest).parts() {
        let mut vertices: Vec<usize> =
            piece.iter().map(|&at| rest[at]).chain(fixed.clone()).collect();
        vertices.sort_unstable();
        let renumbered = |vertex: &usize| vertices.partition_point(|other| other < vertex);
        let fixed: Vec<usize> = fixed.iter().map(renumbered).collect();
        count = product(count, with_fixed(&graph.subgraph(&vertices), &fixed, options)?)?;
    }
    Ok(count)
}

/// The number of colourings in which the clique `fixed` has the colours 0, 1, 2 and so on.
fn with_fixed(graph: &Graph, fixed: &[usize], options: &Options) -> Result<u128, Error> {
    let control = &options.control;
    let walk = UpToRenaming::walk(graph, fixed, control.clone());
    // A method that is named runs alone.
    let cover = || {
        let encoding =
            options.method.is_none().then(|| GraphEncoding::with_fixed(graph, fixed, control));
        Some(encoding?.ok()?.cover)
    };
    let threads = NonZeroUsize::new(options.threads().get()).unwrap_or(NonZeroUsize::MIN);
    Ok(count_with_shortcuts(walk, cover, threads, control)?.statistics.solutions)
}

/// The product of two counts, either of which may have saturated.
fn product(one: u128, other: u128) -> Result<u128, Error> {
    match one.saturating_mul(other) {
        u128::MAX => Err(queenside_cover::Error::TooManySolutions.into()),
        product => Ok(product),
    }
}

//! Greedy searches for *cliques*: sets of vertices that are all joined to each other, and so need a
//! colour each.

use std::cmp::Reverse;

use queenside_cover::text::Quoted;

use super::Graph;
use crate::answer::{Refutation, counted, listed};

/// The steps of a search that comes before every question, and so may take only some milliseconds.
pub(super) const QUICK: usize = 5_000_000;

/// The steps of a search that is made for a hard graph. They take about a tenth of a second.
pub(super) const THOROUGH: usize = 60_000_000;

/// A clique with more vertices than there are colours, if one is found within so many steps.
pub(super) fn refutation(graph: &Graph, steps: usize) -> Option<Refutation> {
    let mut clique = Grower::new(graph, steps).largest(graph.colours());
    clique.truncate(graph.colours() + 1);
    clique.sort_unstable();
    let name = |&vertex: &usize| Quoted(&graph.names()[vertex]).to_string();
    (!clique.is_empty()).then(|| {
        Refutation::new(format!(
            "no two of the vertices {} can share a colour, so they need more than {}",
            listed(&clique.iter().map(name).collect::<Vec<_>>()),
            counted(graph.colours(), "colour")
        ))
    })
}

/// The largest clique that is found within so many steps.
pub(super) fn largest(graph: &Graph, steps: usize) -> Vec<usize> {
    Grower::new(graph, steps).largest(0)
}

/// Cliques that hold every edge between them, each made when it is asked for. A clique that needs
/// every colour is preferred, since it tells a search the most.
pub(super) fn covering(graph: &Graph) -> impl Iterator<Item = Vec<usize>> {
    let mut grower = Grower::new(graph, THOROUGH);
    // For each vertex, its neighbours along the edges that no clique holds yet.
    let mut left: Vec<Vec<usize>> =
        graph.vertices().map(|it| graph.neighbours(it).into()).collect();
    let mut first = 0;
    std::iter::from_fn(move || {
        first = (first..left.len()).find(|&vertex| !left[vertex].is_empty())?;
        let edge = vec![first, left[first][0]];
        let mut common = graph.neighbours(first).to_vec();
        common.retain(|&vertex| graph.are_joined(edge[1], vertex));
        let may_be_full = grower.steps_left > 0 && common.len() + 2 >= graph.colours();
        let full = may_be_full.then(|| grower.grow(edge.clone(), common.clone()));
        let full = full.filter(|clique| clique.len() >= graph.colours());
        let mut clique = full.unwrap_or_else(|| with_most_new_edges(graph, &left, edge, common));
        clique.sort_unstable();
        for &member in &clique {
            left[member].retain(|other| clique.binary_search(other).is_err());
        }
        Some(clique)
    })
}

/// Grows a clique by whichever of the `candidates` brings the most of the edges that are `left`.
fn with_most_new_edges(
    graph: &Graph,
    left: &[Vec<usize>],
    mut clique: Vec<usize>,
    candidates: Vec<usize>,
) -> Vec<usize> {
    struct Candidate {
        vertex: usize,
        new_edges: usize,
    }
    let is_new = |member: usize, vertex| usize::from(left[member].binary_search(&vertex).is_ok());
    let rated = |vertex| Candidate {
        vertex,
        new_edges: clique.iter().map(|&member| is_new(member, vertex)).sum(),
    };
    let mut candidates: Vec<Candidate> = candidates.into_iter().map(rated).collect();
    while let Some(&Candidate { vertex: best, new_edges: 1.. }) =
        candidates.iter().max_by_key(|candidate| candidate.new_edges)
    {
        clique.push(best);
        candidates.retain(|candidate| graph.are_joined(best, candidate.vertex));
        candidates.iter_mut().for_each(|other| other.new_edges += is_new(best, other.vertex));
    }
    clique
}

/// Grows cliques as large as it can, within a limit on its steps.
struct Grower<'a> {
    graph: &'a Graph,
    /// For each vertex, how many of the current candidates are its neighbours.
    friends: Vec<u32>,
    steps_left: usize,
}

impl<'a> Grower<'a> {
    fn new(graph: &'a Graph, steps: usize) -> Self {
        Self { graph, friends: vec![0; graph.names().len()], steps_left: steps }
    }

    /// The largest clique that grows from any vertex. It is empty unless it has more than `size`
    /// vertices. The search ends early with one that needs more colours than there are.
    fn largest(&mut self, mut size: usize) -> Vec<usize> {
        let (graph, mut largest) = (self.graph, Vec::new());
        let degree = |vertex: usize| graph.neighbours(vertex).len();
        let mut starts: Vec<usize> = graph.vertices().collect();
        starts.sort_by_cached_key(|&vertex| Reverse(degree(vertex)));
        for start in starts {
            if degree(start) < size || size > graph.colours() || self.steps_left == 0 {
                break;
            }
            let candidates = graph.neighbours(start).iter().filter(|&&other| degree(other) >= size);
            let clique = self.grow(vec![start], candidates.copied().collect());
            if clique.len() > size {
                (size, largest) = (clique.len(), clique);
            }
        }
        largest
    }

    /// Keeps adding the candidate that is joined to the most others. Each of the `candidates` is joined
    /// to the whole of the `clique`.
    fn grow(&mut self, mut clique: Vec<usize>, mut candidates: Vec<usize>) -> Vec<usize> {
        let graph = self.graph;
        candidates.iter().for_each(|&vertex| self.tell_neighbours(vertex, 1));
        while let Some(&best) = candidates.iter().max_by_key(|&&vertex| self.friends[vertex]) {
            clique.push(best);
            for dropped in candidates.extract_if(.., |&mut other| !graph.are_joined(best, other)) {
                self.tell_neighbours(dropped, -1);
            }
        }
        clique
    }

    /// Records that a vertex has become a candidate, or is one no longer.
    fn tell_neighbours(&mut self, vertex: usize, change: i32) {
        let neighbours = self.graph.neighbours(vertex);
        self.steps_left = self.steps_left.saturating_sub(neighbours.len());
        for &neighbour in neighbours {
            self.friends[neighbour] = self.friends[neighbour].wrapping_add_signed(change);
        }
    }
}

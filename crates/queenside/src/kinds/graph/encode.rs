//! A colouring as an exact cover.
//!
//! Each vertex is a primary item, with an option for each of its colours. Each edge lies in some clique,
//! and each clique has an item for each colour, which only one of its vertices can take.

use std::cmp::Reverse;

use queenside_cover::{Builder, Dimensions, ExactCover, Item};
use queenside_search::Control;

use super::{Graph, clique};
use crate::error::Error;
use crate::trace::{self, Label};

/// The most pairs of a colour and a vertex or an edge. Each takes some 100 bytes.
const MAX_PAIRS: usize = 5_000_000;

/// Vertex V, counted from 1, is the item `vV`, and edge or clique E in colour C is the item `eE_C`.
#[derive(Debug, Clone)]
pub(super) struct GraphEncoding {
    pub cover: ExactCover,
    /// What each option stands for. The graph without vertices has one option, which stands for nothing.
    choices: Vec<Choice>,
    /// The vertices that have the colours 0, 1, 2 and so on in every solution, and so have no item.
    fixed: Vec<usize>,
}

#[derive(Debug, Clone, Copy)]
struct Choice {
    vertex: u32,
    colour: u32,
}

impl GraphEncoding {
    /// A function that gives the vertex and the colour of an option.
    pub fn meaning(&self, graph: &Graph) -> impl Fn(usize) -> trace::Choice + use<> {
        let (names, choices) = (graph.names().to_vec(), self.choices.clone());
        move |option| {
            let (number, colour) =
                (choices[option].vertex as usize, choices[option].colour as usize);
            trace::Choice::Colour(Label { number, name: names[number].clone() }, colour)
        }
    }

    /// The plain encoding, which has a solution for every colouring. Its cliques are the edges, and
    /// its options go by vertex and then by colour.
    pub fn plain(graph: &Graph, control: &Control) -> Result<Self, Error> {
        check_pairs(graph, graph.edges().count())?;
        let plan = Plan {
            graph,
            fixed: &[],
            order: graph.vertices().collect(),
            cliques: graph.edges().map(Vec::from).collect(),
            is_allowed: vec![true; graph.names().len() * graph.colours()],
            demands_full_cliques: false,
        };
        plan.build(control)
    }

    /// An encoding that is quicker to search, of the colourings in which the clique `fixed` has the
    /// colours 0, 1, 2 and so on. Any colouring is one of those with its colours renamed.
    pub fn with_fixed(graph: &Graph, fixed: &[usize], control: &Control) -> Result<Self, Error> {
        let (mut cliques, mut members) = (Vec::new(), 0);
        check_pairs(graph, 0)?;
        for clique in clique::covering(graph) {
            control.check()?;
            members += clique.len();
            check_pairs(graph, members / 2)?;
            cliques.push(clique);
        }
        let colours = graph.colours();
        let mut is_allowed = vec![true; graph.names().len() * colours];
        for (colour, &vertex) in fixed.iter().enumerate() {
            is_allowed[vertex * colours..][..colours].fill(false);
            for &neighbour in graph.neighbours(vertex) {
                is_allowed[neighbour * colours + colour] = false;
            }
        }
        // A search prefers the items that come first, and Brélaz's rule the vertices of high degree.
        let mut order: Vec<usize> = graph.vertices().filter(|it| !fixed.contains(it)).collect();
        order.sort_by_cached_key(|&vertex| Reverse(graph.neighbours(vertex).len()));
        Plan { graph, fixed, order, cliques, is_allowed, demands_full_cliques: true }.build(control)
    }

    /// Each vertex's colour in a solution of the cover.
    pub fn colours(&self, options: &[usize]) -> Vec<usize> {
        let chosen = options.iter().filter_map(|&option| self.choices.get(option));
        let mut colours = vec![0; self.fixed.len() + chosen.clone().count()];
        self.fixed.iter().enumerate().for_each(|(colour, &vertex)| colours[vertex] = colour);
        chosen.for_each(|choice| colours[choice.vertex as usize] = choice.colour as usize);
        colours
    }
}

fn check_pairs(graph: &Graph, edges: usize) -> Result<(), Error> {
    let pairs = (graph.names().len() + edges).saturating_mul(graph.colours());
    Error::check_number(pairs, "pairs of a colour and a vertex or an edge to encode", MAX_PAIRS)
}

/// What an encoding is to hold.
struct Plan<'a> {
    graph: &'a Graph,
    fixed: &'a [usize],
    /// The other vertices, in the order of their items.
    order: Vec<usize>,
    cliques: Vec<Vec<usize>>,
    /// For each vertex and colour, whether the vertex may have it.
    is_allowed: Vec<bool>,
    /// Whether a clique with as many vertices as there are colours gets primary items, which say that
    /// it has every colour. That rules out no colouring, but a search sees dead ends far sooner.
    demands_full_cliques: bool,
}

impl Plan<'_> {
    fn build(self, control: &Control) -> Result<GraphEncoding, Error> {
        let (vertices, colours) = (self.graph.names().len(), self.graph.colours());
        let members: usize = self.cliques.iter().map(Vec::len).sum();
        let dimensions = Dimensions {
            items: vertices + self.cliques.len() * colours,
            options: vertices * colours,
            entries: (vertices + members) * colours,
        };
        let mut builder = Builder::with_room_for(dimensions, control)?;
        let mut items_of: Vec<Vec<Item>> = vec![Vec::new(); vertices * colours];
        for &vertex in &self.order {
            let item = builder.primary(format_args!("v{}", vertex + 1))?;
            items_of[vertex * colours..][..colours].fill(vec![item]);
        }
        for (number, clique) in self.cliques.iter().enumerate() {
            control.check()?;
            let is_demanded = self.demands_full_cliques && clique.len() == colours;
            let is_open =
                |&colour: &usize| self.fixed.get(colour).is_none_or(|it| !clique.contains(it));
            for colour in (0..colours).filter(is_open) {
                let takers = clique.iter().map(|vertex| vertex * colours + colour);
                let takers = takers.filter(|&choice| self.is_allowed[choice]);
                if is_demanded || takers.clone().nth(1).is_some() {
                    let name = format!("e{number}_{colour}");
                    let item =
                        if is_demanded { builder.primary(name) } else { builder.secondary(name) }?;
                    takers.for_each(|choice| items_of[choice].push(item));
                }
            }
        }
        let mut choices = Vec::new();
        for (choice, items) in items_of.into_iter().enumerate() {
            if self.is_allowed[choice] {
                builder.option(items)?;
                let (vertex, colour) = (choice / colours, choice % colours);
                choices.push(Choice { vertex: vertex as u32, colour: colour as u32 });
            }
        }
        // DLX text cannot have an empty line of items.
        if vertices == 0 {
            let empty = builder.primary("empty")?;
            builder.option([empty])?;
        }
        Ok(GraphEncoding { cover: builder.build(), choices, fixed: self.fixed.to_vec() })
    }
}

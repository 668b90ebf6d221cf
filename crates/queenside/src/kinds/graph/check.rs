//! Checks a colouring of a graph.

use queenside_cover::text::Quoted;

use super::Graph;
use crate::verify::{Fault, Spot};

/// Why some colours do not solve a [`Graph`]. Vertices go by their names.
#[derive(Debug, thiserror::Error)]
enum ColouringFault {
    #[error("it colours {found} vertices, but the graph has {expected}")]
    Vertices { found: usize, expected: usize },
    #[error("vertex {} has colour {colour}, but there are {colours}, counted from 0", Quoted(.vertex))]
    NoColour { vertex: String, colour: i128, colours: usize },
    #[error("the neighbours {} and {} both have colour {colour}", Quoted(&ends[0]), Quoted(&ends[1]))]
    Edge { ends: [String; 2], colour: usize },
}

/// The colours, if they solve the problem.
pub(super) fn check_colouring(numbers: &[i128], problem: &Graph) -> Result<Vec<usize>, Fault> {
    let (names, colours) = (problem.names(), problem.colours());
    if numbers.len() != names.len() {
        return Err(Fault::new(ColouringFault::Vertices {
            found: numbers.len(),
            expected: names.len(),
        }));
    }
    let mut painted = Vec::new();
    for (&colour, name) in numbers.iter().zip(names) {
        let known = usize::try_from(colour).ok().filter(|&colour| colour < colours);
        let fault = || ColouringFault::NoColour { vertex: name.to_string(), colour, colours };
        painted.push(known.ok_or_else(|| Fault::on(Spot::Vertices(vec![painted.len()]), fault()))?);
    }
    match problem.edges().find(|&[one, other]| painted[one] == painted[other]) {
        Some(ends) => Err(Fault::on(
            Spot::Vertices(ends.to_vec()),
            ColouringFault::Edge {
                ends: ends.map(|vertex| names[vertex].to_string()),
                colour: painted[ends[0]],
            },
        )),
        None => Ok(painted),
    }
}

//! Events as a graph for Graphviz: a node for each try, dead end and solution.

use std::io::{self, Write};

use itertools::join;
use queenside_cover::text::printable;

use super::text::{lines, reason_words, solution_words};
use crate::trace::{Choice, Event};

const PLACED: &str = "penwidth=1.5";
const PRUNED: &str = "style=dashed, color=gray45, fontcolor=gray35, fontsize=9";
const SOLVED: &str = r##"peripheries=2, style="rounded,filled", fillcolor="#d5f0dd""##;

pub(super) fn write_start(out: &mut dyn Write, root: &str) -> io::Result<()> {
    writeln!(
        out,
        r#"digraph search {{
  graph [ordering=out, nodesep=0.15];
  node [shape=box, style=rounded, fontname="Helvetica", fontsize=11];
  edge [arrowsize=0.6];
  n0 [label="{}"];"#,
        escape(root)
    )
}

/// The latest node's number, and those of the choices that stand. The root is 0.
#[derive(Debug, Default)]
pub(super) struct Graph {
    node: u64,
    path: Vec<u64>,
}

impl Graph {
    pub fn write(&mut self, out: &mut dyn Write, event: &Event, solutions: u64) -> io::Result<()> {
        let (label, look) = match event {
            Event::Placed(choice @ (Choice::Queen(_) | Choice::Point(_))) => {
                (vec![format!("Q {}", name(choice))], PLACED)
            }
            Event::Placed(choice) => (vec![name(choice)], PLACED),
            // The moves since a restart make a chain.
            Event::Moved { .. } => (lines(event, solutions), PLACED),
            Event::Pruned(choice, reasons) => {
                let first = format!("× {}", name(choice));
                ([first].into_iter().chain(reasons.iter().map(reason_words)).collect(), PRUNED)
            }
            Event::DeadEnd { reason, .. } => (vec![reason.clone()], PRUNED),
            Event::Solved(found) => {
                (vec![format!("solution {solutions}"), solution_words(found)], SOLVED)
            }
            Event::Undone(_) | Event::Restarted => {
                let left =
                    if *event == Event::Restarted { 0 } else { self.path.len().saturating_sub(1) };
                self.path.truncate(left);
                return Ok(());
            }
            _ => return Ok(()),
        };
        let (node, parent) = (self.node + 1, self.path.last().copied().unwrap_or(0));
        self.node = node;
        if look == PLACED {
            self.path.push(node);
        }
        let label = join(label.iter().map(|line| escape(line)), r"\n");
        writeln!(out, r#"  n{node} [label="{label}", {look}]; n{parent} -> n{node};"#)
    }
}

fn name(choice: &Choice) -> String {
    match choice {
        Choice::Queen(cell) => cell.to_string(),
        Choice::Point(point) => point.to_string(),
        Choice::Digit(cell, digit) => format!("{} at {cell}", digit.name),
        Choice::Colour(vertex, colour) => format!("{} in colour {colour}", vertex.name),
        Choice::Option(option) => option.name.to_string(),
        Choice::Enough(item) => format!("no more for {}", item.name),
        Choice::Named(name) => name.clone(),
    }
}

/// Keeps users' text from ending its label, and from being an escape or an entity of Graphviz.
fn escape(text: &str) -> String {
    printable(text).replace('\\', r"\\").replace('"', r#"\""#).replace('&', "&amp;")
}

//! Writes the events of any search as they come. Each format has a file.

mod dot;
mod json;
mod text;

use std::io::{self, Write};

use dot::Graph;
use queenside_cover::text::printable;

use crate::trace::{Event, Trace};

/// A way to write a search tree.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TraceFormat {
    /// One line a step, indented by its depth.
    Text,
    /// One JSON object a line.
    Json,
    /// A Graphviz graph with a node for each try.
    Dot,
}

impl Trace<'_> {
    /// Streams the events that are left to a writer, which should be buffered. `root` is what a graph
    /// calls the state before the first step.
    ///
    /// ```
    /// use queenside::formats::TraceFormat;
    /// use queenside::{Options, Problem, Question};
    ///
    /// let mut trace = Question::Board(Problem::new(4)).trace(&Options::default())?.limit(1);
    /// let mut text = Vec::new();
    /// trace.write(&mut text, TraceFormat::Json, "start")?;
    /// assert_eq!(text, b"{\"event\":\"place\",\"row\":0,\"column\":0}\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// It fails if `out` does.
    pub fn write(
        &mut self,
        out: &mut dyn Write,
        format: TraceFormat,
        root: &str,
    ) -> io::Result<()> {
        if format == TraceFormat::Dot {
            dot::write_start(out, root)?;
        }
        let (mut depth, mut solutions, mut graph) = (0_usize, 0, Graph::default());
        let mut buffer = Vec::new();
        // Each line goes out in one piece, so that a flush from another thread never splits it.
        let mut write_line = |out: &mut dyn Write, depth: usize, line: &str| {
            buffer.clear();
            buffer.resize(2 * depth, b' ');
            buffer.extend_from_slice(line.as_bytes());
            buffer.push(b'\n');
            out.write_all(&buffer)
        };
        for event in self {
            depth = depth.saturating_sub(matches!(event, Event::Undone(_)).into());
            solutions += u64::from(matches!(event, Event::Solved(_)));
            match format {
                TraceFormat::Text => {
                    for line in text::lines(&event, solutions) {
                        write_line(out, depth, &printable(&line))?;
                    }
                }
                TraceFormat::Json => write_line(out, 0, &event.to_json())?,
                TraceFormat::Dot => graph.write(out, &event, solutions)?,
            }
            depth += usize::from(matches!(event, Event::Placed(_)));
        }
        if format == TraceFormat::Dot {
            out.write_all(b"}\n")?;
        }
        out.flush()
    }
}

use std::io::{self, Write};
use std::time::Duration;

use bytesize::ByteSize;
use clap::Args;
use queenside::split::{Kernel, Numbering};
use queenside::{Problem, Question};

use crate::failure::{Failure, tell};
use crate::options::{KernelOptions, ThreadOptions, one_of, seconds, whole_number};
use crate::output::ReportFormat;
use crate::problem::{ProblemOptions, tell_contradiction};
use crate::progress::{WorkOptions, spell};
use crate::watch::watching;

const EXAMPLES: &str = "\
Examples:
  queens estimate 26                               Q(26), and how long it would take here
  queens estimate 30 --seconds 60 --format json    a larger sample, for a program
  queens estimate 40 --block 0,0                   by Knuth's random probes
  queens estimate pentominoes.dlx                  any other problem too";

/// Estimate a count and its time, from a sample of the work
///
/// Each error is one standard error. The time is that of this machine. If the count itself is
/// quick, it is given instead.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Estimate {
    #[command(flatten)]
    problem: ProblemOptions,

    /// How long to sample
    #[arg(long, value_name = "S", default_value = "10", value_parser = seconds, allow_negative_numbers = true)]
    seconds: Duration,

    /// Draw another sample
    #[arg(long, value_name = "S", default_value = "0", value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    seed: u64,

    /// For the empty board: the numbering whose time is estimated [default: the fastest for N]
    #[arg(long, value_name = "NAME", value_parser = one_of(Numbering::ALL))]
    numbering: Option<Numbering>,

    #[command(flatten)]
    kernel: KernelOptions,

    #[command(flatten)]
    threads: ThreadOptions,

    /// How to print the result
    #[arg(long, value_name = "F", default_value = "text")]
    format: ReportFormat,

    #[command(flatten)]
    work: WorkOptions,
}

impl Estimate {
    pub fn run(self) -> Result<(), Failure> {
        let question = self.problem.question(Problem::MAX_SEARCH_SIZE)?;
        let progress = self.work.start();
        let mut options = self.problem.options();
        options.time_limit = Some(self.seconds);
        options.seed = Some(self.seed);
        options.kernel = self.kernel.chosen();
        options.threads = Some(self.threads.get());
        options.numbering = self.numbering;
        options.control = progress.control();
        let estimate = watching(&progress, || question.estimate(&options))?;
        tell_contradiction(&question);
        if estimate.exact.is_none() && 2.0 * estimate.count_error >= estimate.count {
            tell("note: the error is large, and more --seconds may make it smaller");
        }
        let report = match self.format {
            ReportFormat::Text => self.text(&estimate),
            ReportFormat::Json => self.json(&question, &estimate),
        };
        Ok(writeln!(io::stdout(), "{report}")?)
    }

    fn kernel(&self) -> Kernel {
        self.kernel.chosen().unwrap_or_else(Kernel::fastest)
    }

    fn text(&self, estimate: &queenside::Estimate) -> String {
        let queenside::Estimate {
            count,
            count_error,
            core_seconds,
            core_seconds_error,
            samples,
            ..
        } = *estimate;
        let solutions = match estimate.exact {
            Some(exact) => exact.to_string(),
            None if count_error.is_finite() => format!("about {count:.3e} ± {count_error:.1e}"),
            None => "unknown: no probe met one".to_owned(),
        };
        let sampled = match (estimate.exact, estimate.nodes) {
            (Some(count), _) => format!("{samples} unit, the whole count: exactly {count}"),
            (None, Some(nodes)) => format!(
                "{samples} probes of the plain search, which has about {:.2e} ± {:.1e} nodes",
                nodes.mean, nodes.error
            ),
            (None, None) => format!("{samples} units, with the {} kernel", self.kernel()),
        };
        let threads = self.threads.get();
        let outline = describe_outline(estimate).unwrap_or_default();
        format!(
            "solutions     {solutions}\n\
             core-seconds  about {core_seconds:.2e} ± {core_seconds_error:.1e}, or {} with --threads {threads}\n\
             sampled       {sampled}{outline}",
            spell(core_seconds / threads.get() as f64)
        )
    }

    fn json(&self, question: &Question, estimate: &queenside::Estimate) -> String {
        let has_kernel = matches!(question, Question::Board(problem) if problem.is_plain());
        serde_json::json!({
            "count": estimate.count,
            "count_error": estimate.count_error,
            "core_seconds": estimate.core_seconds,
            "core_seconds_error": estimate.core_seconds_error,
            "size": question.layout().size(),
            "samples": estimate.samples,
            "threads": self.threads.get(),
            "kernel": has_kernel.then(|| self.kernel().name()),
            "numbering": estimate.outline.map(|outline| outline.numbering.name()),
            "block_count": estimate.outline.map(|outline| outline.blocks),
            "longest_block_seconds": estimate.outline.map(|outline| outline.longest_block_seconds),
            "journal_bytes": estimate.outline.map(|outline| outline.journal_bytes),
            "memory_bytes_per_thread": estimate.outline.map(|outline| outline.bytes_per_thread),
            "memory_bytes_shared": estimate.outline.map(|outline| outline.shared_bytes),
            "exact": estimate.exact.map(|count| count.to_string()),
            "plain_nodes": estimate.nodes.map(|nodes| nodes.mean),
            "plain_nodes_error": estimate.nodes.map(|nodes| nodes.error),
        })
        .to_string()
    }
}

fn describe_outline(estimate: &queenside::Estimate) -> Option<String> {
    let outline = estimate.outline?;
    let (blocks, numbering) = (outline.blocks, outline.numbering);
    Some(format!(
        "\nblocks        {blocks} in the numbering {numbering}, of which the longest takes about {}\n\
         journal       about {}\n\
         memory        up to {} for each thread, and {} in common",
        spell(outline.longest_block_seconds),
        ByteSize(outline.journal_bytes),
        ByteSize(outline.bytes_per_thread),
        ByteSize(outline.shared_bytes)
    ))
}

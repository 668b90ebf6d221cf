use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use queenside::split::{Kernel, Numbering, Shard, Subtotal};
use queenside::{Answer, CellCounts, Method, Problem, Question, Verb};

use crate::collection;
use crate::failure::{Failure, tell};
use crate::options::{KernelOptions, ThreadOptions, methods, one_of};
use crate::problem::{ProblemOptions, is_standard_input, tell_contradiction, tell_reason};
use crate::progress::{Progress, WorkOptions};
use crate::watch::watching;

const EXAMPLES: &str = "\
Examples:
  queens count 20                             39029188884, on every core
  queens count 8 --unique                     12
  queens count 8 --place 0,0 --block 1,4      3
  queens count 18 --threads 1 --format json   with the time, the method and the kernel
  queens count 13 --diagonals two --unique    5944, by Knuth's exercise 22
  queens count 24 --journal q24.journal       goes on after a crash or Ctrl-C
  queens count 20 --symmetric half            144620 that look the same upside down
  queens count 8 --by-cell                    the solutions with a queen on each cell
  queens count 3x5                            14, on a rectangle
  queens count 13 --torus                     4524, with diagonals that wrap around
  queens count pentominoes.dlx                an exact cover
  queens count 7 --cube                       60754055080";

/// Count the solutions
///
/// The empty board can be up to 32 wide. `queens estimate` gives the time and the memory that it
/// takes. If less memory is to be had, the count uses fewer threads, or works in smaller pieces.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Count {
    #[command(flatten)]
    problem: ProblemOptions,

    /// The search to use [default: the best for the problem]
    ///
    /// Every problem takes cover, bits, cells and links, which search it as an exact cover. A method that
    /// a problem lacks is refused with a list of those that it has.
    #[arg(long, value_name = "M", value_parser = methods(Verb::Count))]
    method: Option<Method>,

    #[command(flatten)]
    kernel: KernelOptions,

    #[command(flatten)]
    threads: ThreadOptions,

    /// For each cell, count the solutions that have a queen there
    #[arg(long, conflicts_with_all = ["journal", "unique"])]
    by_cell: bool,

    /// Record finished work in this file, and resume from it
    #[arg(long, value_name = "FILE")]
    journal: Option<PathBuf>,

    /// Count only part I of K, from 0; `queens merge` adds the parts up
    #[arg(
        long,
        value_name = "I/K",
        requires = "journal",
        conflicts_with = "unique",
        allow_hyphen_values = true
    )]
    shard: Option<Shard>,

    /// How a new journal cuts the work into blocks [default: the fastest for the problem]
    ///
    /// All shards of a count need the same numbering. Give this option for a new shard of a count
    /// that was begun in another numbering, as `queens merge` does in the commands that it prints.
    #[arg(long, value_name = "NAME", requires = "journal", value_parser = one_of(Numbering::ALL))]
    numbering: Option<Numbering>,

    /// Do not lock the journal, on a file system that cannot
    #[arg(long, requires = "journal")]
    no_lock: bool,

    /// How to print the result
    #[arg(long, value_name = "F", default_value = "text")]
    format: CountFormat,

    #[command(flatten)]
    work: WorkOptions,

    /// This is only accepted so that it can be refused with a reason.
    #[arg(long, hide = true)]
    limit: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, ValueEnum)]
enum CountFormat {
    /// Digits alone
    Text,
    /// With the time, the method, the kernel, and the nodes of each level
    Json,
    /// With --by-cell: a heat map
    Svg,
}

impl Count {
    pub fn run(self) -> Result<(), Failure> {
        if self.limit.is_some() {
            return Err(Failure::error("--limit is for `list`: a count is of all solutions"));
        }
        if self.journal.as_deref().is_some_and(is_standard_input) {
            return Err(Failure::error("--journal needs a file, which it reads and adds to"));
        }
        if self.format == CountFormat::Svg && !self.by_cell {
            return Err(Failure::error("--format svg draws the heat map of --by-cell"));
        }
        let questions = if self.by_cell || self.journal.is_some() {
            vec![self.problem.question(Problem::MAX_SEARCH_SIZE)?]
        } else {
            self.problem.questions(Problem::MAX_SEARCH_SIZE)?
        };
        let mut progress = self.work.start();
        let mut options = self.problem.options();
        options.method = self.method;
        options.kernel = self.kernel.chosen();
        options.threads = Some(self.threads.get());
        options.journal = self.journal.clone();
        options.numbering = self.numbering;
        options.control = progress.control();
        options.skips_lock = self.no_lock;
        options.seeks_levels = self.format == CountFormat::Json && !self.by_cell;
        let [question] = &questions[..] else {
            let line =
                |puzzle: &Question, answer: &Answer<u128>| self.report(puzzle, answer, &progress);
            return collection::count(&questions, &options, &progress, line);
        };
        progress.warns_if_hopeless = question.may_be_hopeless(&options);
        if let Some(threads) = question.threads_in_memory(&options) {
            let (wanted, limit) = (self.threads.get(), options.control.memory_limit() >> 20);
            tell(format_args!(
                "note: using {threads} of {wanted} threads, to keep to {limit} MiB of memory"
            ));
        }

        if self.by_cell {
            let counts = watching(&progress, || question.count_by_cell(&options))?;
            tell_contradiction(question);
            return self.print_by_cell(&counts);
        }
        let report = match self.shard {
            Some(shard) => {
                let answer = watching(&progress, || question.count_shard(shard, &options))?;
                tell_contradiction(question);
                self.partial_report(shard, &answer.value, &progress)
            }
            None => {
                let answer = watching(&progress, || question.count(&options))?;
                let report = self.report(question, &answer, &progress);
                if answer.value == 0 {
                    tell_reason(question);
                }
                report
            }
        };
        Ok(writeln!(io::stdout(), "{report}")?)
    }

    fn print_by_cell(&self, counts: &CellCounts) -> Result<(), Failure> {
        let mut out = io::BufWriter::new(io::stdout().lock());
        let digits = |row: &Vec<u128>| row.iter().map(u128::to_string).collect::<Vec<_>>();
        let rows: Vec<Vec<String>> = counts.rows.iter().map(digits).collect();
        match self.format {
            CountFormat::Text => rows.iter().try_for_each(|row| writeln!(out, "{}", row.join(" "))),
            CountFormat::Json => {
                writeln!(
                    out,
                    "{}",
                    serde_json::json!({ "count": counts.total.to_string(), "cells": rows })
                )
            }
            CountFormat::Svg => counts.write_heat_map(&mut out),
        }?;
        Ok(out.flush()?)
    }

    fn report(&self, question: &Question, answer: &Answer<u128>, progress: &Progress) -> String {
        match self.format {
            CountFormat::Text | CountFormat::Svg => answer.value.to_string(),
            CountFormat::Json => serde_json::json!({
                "count": answer.value.to_string(),
                "size": question.layout().size(),
                "unique": self.problem.unique,
                "seconds": progress.elapsed().as_secs_f64(),
                "threads": self.threads.get(),
                "method": answer.method.map(Method::name),
                "kernel": answer.kernel.map(Kernel::name),
                "nodes": answer.nodes,
                "levels": answer.levels,
            })
            .to_string(),
        }
    }

    fn partial_report(&self, shard: Shard, subtotal: &Subtotal, progress: &Progress) -> String {
        let Subtotal { blocks, all_blocks, thirds, .. } = subtotal;
        match self.format {
            CountFormat::Text | CountFormat::Svg => format!(
                "partial: shard {shard} has {blocks} of {all_blocks} blocks, and {thirds}/3 solutions"
            ),
            CountFormat::Json => serde_json::json!({
                "partial": true,
                "shard": shard.to_string(),
                "blocks": blocks,
                "all_blocks": all_blocks,
                "thirds": thirds.to_string(),
                "seconds": progress.elapsed().as_secs_f64(),
            })
            .to_string(),
        }
    }
}

//! The `queens` command: it parses, calls the library and prints.
//!
//! This is a library only so that the Python package can hold the command too. For anything
//! else, use the crate `queenside`.

mod collection;
mod commands;
mod failure;
mod help;
mod options;
mod output;
mod page;
mod problem;
mod progress;
mod stream;
mod watch;
#[cfg(windows)]
mod wildcards;

use std::ffi::OsString;
use std::io::Write;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use commands::{
    audit, count, difficulty, estimate, explore, export, generate, hint, list, manual, merge, play,
    repair, solve, trace, verify,
};

const EXAMPLES: &str = "\
Examples:
  queens count 18                        666090624, in under a second
  queens count 8 --unique                12, up to rotation and reflection
  queens count 24 --journal q24.journal  a long count that survives a crash
  queens list 8 --place 0,0              the solutions with a queen in the corner
  queens list 10 | queens verify         check them all
  queens solve 1000000 --seed 7          a random solution of a huge board
  queens solve puzzle.txt                a grid, regions, a Sudoku, a graph or an exact cover
  queens solve 4 --cube                  four queens in three dimensions
  queens explore                         watch all these searches in a browser
  queens generate 8 | queens play -      play a new puzzle
  queens help count                      more on one command

Exit status:
  0    done
  1    the answer is no: no solution, a wrong one, a mistake, or a failed check
  2    bad usage, bad input or an I/O error
  3    the search ended with no answer
  130  interrupted";

/// Count, list, find and check solutions of the N-Queens problem, and watch the search
///
/// Place n queens on an n×n board so that no two share a row, a column or a diagonal.
/// Rows and columns count from 0.
#[derive(Debug, Parser)]
#[command(name = "queens", bin_name = "queens", version, after_help = EXAMPLES, max_term_width = 100)]
struct Queens {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    Count(count::Count),
    List(list::List),
    Solve(solve::Solve),
    Verify(verify::Verify),
    Export(export::Export),
    Merge(merge::Merge),
    Audit(audit::Audit),
    Repair(repair::Repair),
    Estimate(estimate::Estimate),
    Trace(trace::Trace),
    Explore(explore::Explore),
    Hint(hint::Hint),
    Difficulty(difficulty::Difficulty),
    Generate(generate::Generate),
    Play(play::Play),
    Completions(manual::Completions),
    Man(manual::Man),
}

/// Runs the command and returns its exit status. It takes over the signals, and may exit itself.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    #[cfg(windows)]
    let arguments = match wildcards::expand(arguments) {
        Ok(expanded) => expanded,
        Err(failure) => return failure.report(),
    };
    let command = parse(&Vec::from_iter(arguments));
    watch::handle_signals();
    let outcome = match command {
        Command::Count(count) => count.run(),
        Command::List(list) => list.run(),
        Command::Verify(verify) => verify.run(),
        Command::Solve(solve) => solve.run(),
        Command::Export(export) => export.run(),
        Command::Merge(merge) => merge.run(),
        Command::Audit(audit) => audit.run(),
        Command::Repair(repair) => repair.run(),
        Command::Estimate(estimate) => estimate.run(),
        Command::Trace(trace) => trace.run(),
        Command::Explore(explore) => explore.run(),
        Command::Hint(hint) => hint.run(),
        Command::Difficulty(difficulty) => difficulty.run(),
        Command::Generate(generate) => generate.run(),
        Command::Play(play) => play.run(),
        Command::Completions(completions) => completions.run(),
        Command::Man(man) => man.run(),
    };
    let outcome = outcome.and_then(|()| Ok(std::io::stdout().flush()?));
    match outcome {
        Ok(()) => 0,
        Err(failure) => failure.report(),
    }
}

/// Exits with the help or with a complaint, unless the arguments make a command.
fn parse(arguments: &[OsString]) -> Command {
    // Laying out the help takes longer than a small count, so that waits until it is to be shown.
    let with_help = |_| {
        let matches = help::grouped(Queens::command()).get_matches_from(arguments);
        Queens::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    };
    Queens::try_parse_from(arguments).unwrap_or_else(with_help).command
}

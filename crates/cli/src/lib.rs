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

use clap::{ArgMatches, Command};
use commands::Entry;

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

const ABOUT: &str =
    "Count, list, find and check solutions of the N-Queens problem, and watch the search";

const RULES: &str = "Place n queens on an n×n board so that no two share a row, a column or a \
    diagonal. Rows and columns count from 0.";

/// Runs the command and returns its exit status. It takes over the signals, and may exit itself.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    #[cfg(windows)]
    let arguments = match wildcards::expand(arguments) {
        Ok(expanded) => expanded,
        Err(failure) => return failure.report(),
    };
    let matches = parse(&Vec::from_iter(arguments));
    watch::handle_signals();
    let (name, options) = matches.subcommand().expect("a command is required");
    let command = commands::all().find(|command| command.name == name);
    let outcome = (command.expect("only these commands are parsed").run)(options);
    let outcome = outcome.and_then(|()| Ok(std::io::stdout().flush()?));
    match outcome {
        Ok(()) => 0,
        Err(failure) => failure.report(),
    }
}

/// Exits with the help or with a complaint, unless the arguments make a command.
fn parse(arguments: &[OsString]) -> ArgMatches {
    // Defining every command and laying out the help takes longer than a small count, so that waits
    // until something is to be shown.
    let is_named = |command: &&Entry| arguments.get(1).is_some_and(|word| word == command.name);
    parser_of(commands::all().filter(is_named))
        .try_get_matches_from(arguments)
        .unwrap_or_else(|_| help::grouped(parser_of(commands::all())).get_matches_from(arguments))
}

/// The parser of a command line that names one of these commands.
fn parser_of(commands: impl Iterator<Item = &'static Entry>) -> Command {
    Command::new("queens")
        .bin_name("queens")
        .version(env!("CARGO_PKG_VERSION"))
        .about(ABOUT)
        .long_about(format!("{ABOUT}\n\n{RULES}"))
        .after_help(EXAMPLES)
        .max_term_width(100)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(commands.map(|command| (command.define)(Command::new(command.name))))
}

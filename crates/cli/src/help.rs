//! Groups the commands and their options, and hides the options that a reader does not need, so that
//! each help is quick to scan.

use std::fmt::Write;

use clap::{Arg, Command};
use queenside::formats::ProblemFormat;

use crate::commands;
use crate::options::one_of;

/// The options that several commands share. A command's own ones come first, under "Options".
const OPTION_GROUPS: &[(&str, &[&str])] = &[
    (
        "The problem",
        &["place", "block", "queens", "torus", "diagonals", "symmetric", "unique", "cube", "most"],
    ),
    ("Reading its file", &["puzzle", "from", "stars", "colours", "prefix"]),
    ("Long counts", &["journal", "shard", "numbering", "no_lock"]),
    ("The machine", &["threads", "kernel", "memory", "progress", "no_progress"]),
];

/// Few people need these options, so they are in `--help` but not in `-h`.
const RARE_OPTIONS: &[&str] =
    &["prefix", "numbering", "no_lock", "kernel", "progress", "no_progress"];

/// These commands share their options with the others, but take only regions and flat boards.
const PLAYING_COMMANDS: &[&str] = &["hint", "difficulty", "play"];

/// The formats in which regions and flat boards come.
const PLAYABLE_FORMATS: &[ProblemFormat] =
    &[ProblemFormat::Grid, ProblemFormat::Regions, ProblemFormat::Json, ProblemFormat::Csplib];

/// A command with no more options than this has them in one list.
const MAX_UNGROUPED: usize = 8;

pub fn grouped(queens: Command) -> Command {
    // Clap has no headings for commands, so their list is written here.
    let (heading, name) = (queens.get_styles().get_header(), queens.get_styles().get_literal());
    let mut list = String::new();
    for (group, commands) in commands::GROUPS {
        let _ = writeln!(list, "{heading}{group}:{heading:#}");
        for command in commands.iter().filter_map(|entry| queens.find_subcommand(entry.name)) {
            let about = command.get_about().unwrap_or_default();
            let _ = writeln!(list, "  {name}{:<13}{name:#}{about}", command.get_name());
        }
        list.push('\n');
    }
    let options = format!("{heading}Options:{heading:#}\n{{options}}");
    let template = format!(
        "{{about-with-newline}}\n{{usage-heading}} {{usage}}\n\n{list}{options}{{after-help}}"
    );
    queens.help_template(template).mut_subcommands(|command| {
        let is_for_playing = PLAYING_COMMANDS.contains(&command.get_name());
        group_options(command.mut_args(|option| {
            let is_rare = RARE_OPTIONS.contains(&option.get_id().as_str());
            let option = if is_rare { option.hide_short_help(true) } else { option };
            if is_for_playing { for_playing(option) } else { option }
        }))
    })
}

/// Takes graphs and cubes out of an option's help.
fn for_playing(option: Arg) -> Arg {
    match option.get_id().as_str() {
        "colours" => option.hide(true),
        "place" => option.help("A queen on the board, as row,column from 0 (repeats)"),
        "from" => option.value_parser(one_of(PLAYABLE_FORMATS)),
        _ => option,
    }
}

fn group_options(mut command: Command) -> Command {
    if command.get_arguments().count() <= MAX_UNGROUPED {
        return command;
    }
    // Clap lists the headings in the order of their first options, and changing one moves it to the end.
    for (heading, options) in OPTION_GROUPS {
        for (order, option) in options.iter().enumerate() {
            if command.get_arguments().any(|argument| argument.get_id() == option) {
                command = command.mut_arg(option, |argument: Arg| {
                    argument.help_heading(heading).display_order(order)
                });
            }
        }
    }
    command
}

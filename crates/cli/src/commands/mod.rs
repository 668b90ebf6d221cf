//! The list of the commands. Each has a file with its options, its help and what it does.

mod audit;
mod count;
mod difficulty;
mod estimate;
mod explore;
mod export;
mod generate;
mod hint;
mod list;
mod manual;
mod merge;
mod play;
mod repair;
mod solve;
mod trace;
mod verify;

use clap::{ArgMatches, Args, Command, FromArgMatches};

use crate::failure::Failure;

/// One of the commands.
pub struct Entry {
    pub name: &'static str,
    /// Adds the command's options and its help.
    pub define: fn(Command) -> Command,
    pub run: fn(&ArgMatches) -> Result<(), Failure>,
}

/// The entry of the command that has this name and whose options are of this type.
macro_rules! entry {
    ($name:literal, $options:ty) => {
        Entry {
            name: $name,
            define: <$options>::augment_args,
            run: |matches| <$options>::from_arg_matches(matches).map_err(Failure::error)?.run(),
        }
    };
}

/// The commands, under the headings that the help gives them.
pub const GROUPS: &[(&str, &[Entry])] = &[
    (
        "Ask",
        &[
            entry!("count", count::Count),
            entry!("list", list::List),
            entry!("solve", solve::Solve),
            entry!("verify", verify::Verify),
            entry!("export", export::Export),
        ],
    ),
    ("Watch", &[entry!("explore", explore::Explore), entry!("trace", trace::Trace)]),
    (
        "Play",
        &[
            entry!("hint", hint::Hint),
            entry!("difficulty", difficulty::Difficulty),
            entry!("generate", generate::Generate),
            entry!("play", play::Play),
        ],
    ),
    (
        "Count for long",
        &[
            entry!("estimate", estimate::Estimate),
            entry!("merge", merge::Merge),
            entry!("audit", audit::Audit),
            entry!("repair", repair::Repair),
        ],
    ),
    ("Set up", &[entry!("completions", manual::Completions), entry!("man", manual::Man)]),
];

pub fn all() -> impl Iterator<Item = &'static Entry> {
    GROUPS.iter().flat_map(|&(_, commands)| commands)
}

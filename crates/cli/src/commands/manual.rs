//! The shell completions and the man page. Both come from the options' definitions.

use std::io::{self, Write};

use clap::Args;
use clap_complete::Shell;

use crate::failure::Failure;
use crate::parser_of;

/// Print a completion script for a shell
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  queens completions bash > ~/.local/share/bash-completion/completions/queens
  queens completions fish > ~/.config/fish/completions/queens.fish")]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<(), Failure> {
        // The generator panics if it cannot write, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut parser_of(super::all()), "queens", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}

/// Print the man page
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  queens man | man -l -
  queens man > ~/.local/share/man/man1/queens.1")]
pub struct Man;

impl Man {
    /// Writes one page for all commands, where clap_mangen would write one for each.
    pub fn run(self) -> Result<(), Failure> {
        let mut queens = parser_of(super::all()).disable_help_subcommand(true);
        queens.build();
        let mut page = Vec::new();
        let top = clap_mangen::Man::new(queens.clone());
        top.render_title(&mut page)?;
        top.render_name_section(&mut page)?;
        top.render_synopsis_section(&mut page)?;
        top.render_description_section(&mut page)?;
        write_examples(&queens, &mut page)?;
        for command in queens.get_subcommands() {
            let man = clap_mangen::Man::new(command.clone());
            let mut sections = Vec::new();
            man.render_synopsis_section(&mut sections)?;
            man.render_description_section(&mut sections)?;
            man.render_options_section(&mut sections)?;
            writeln!(page, ".SH \"QUEENS {}\"", command.get_name().to_uppercase())?;
            let sections = String::from_utf8(sections).map_err(Failure::error)?;
            page.extend(sections.replace("\n.SH ", "\n.SS ").bytes());
            write_examples(command, &mut page)?;
        }
        Ok(io::stdout().write_all(&page)?)
    }
}

/// Writes the text that follows a command's help, with its layout kept.
fn write_examples(command: &clap::Command, page: &mut Vec<u8>) -> io::Result<()> {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    writeln!(page, ".PP\n.nf\n{}\n.fi", text.replace('\\', "\\e").replace('-', "\\-"))
}

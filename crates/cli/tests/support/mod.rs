//! Runs the real `queens` binary.
#![allow(dead_code)]

pub mod cases;

use std::env;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

#[derive(Debug)]
pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

/// `queens` with these arguments, split at spaces, and all three streams piped.
///
/// This is the standard library's `Command`, since the tests of signals and pipes need the child.
/// `QUEENSIDE_TEST_COMMAND` may name another program, such as one that starts `queens.exe` in Wine.
pub fn command(arguments: &str) -> Command {
    let built = || assert_cmd::cargo::cargo_bin!("queens").into();
    let mut command = Command::new(env::var_os("QUEENSIDE_TEST_COMMAND").unwrap_or_else(built));
    command.args(arguments.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run_with_input(arguments: &str, input: &str) -> Outcome {
    finish(&mut command(arguments), input)
}

/// Runs a command to its end, which uses it up. The command may stop reading its input early.
pub fn finish(command: &mut Command, input: &str) -> Outcome {
    // `assert_cmd` needs to own the command, but a chain of builder calls yields a reference.
    let command = std::mem::replace(command, Command::new(""));
    let output = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        code: output.status.code().expect("a signal ended the command"),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

/// Runs a shell script in `folder`, with `queens` at hand.
pub fn shell(folder: &Path, script: &str) -> Outcome {
    let script = format!("queens() {{ \"$QUEENS\" \"$@\"; }}; {script}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).env("QUEENS", command("").get_program()).current_dir(folder);
    finish(&mut shell, "")
}

/// Says that a test is skipped. Unlike `eprintln!`, this shows without `--nocapture`.
pub fn skip(reason: &str) {
    let _ = writeln!(std::io::stderr(), "skipped: {reason}");
}

pub fn run(arguments: &str) -> Outcome {
    run_with_input(arguments, "")
}

/// The output of a call that succeeds quietly.
pub fn output(arguments: &str) -> String {
    let outcome = run(arguments);
    assert_eq!((outcome.code, &*outcome.stderr), (0, ""), "queens {arguments}");
    outcome.stdout
}

/// Asserts that a call is refused as bad usage, with a message that has `reason` in it.
pub fn assert_refused(arguments: &str, reason: &str) {
    let outcome = run(arguments);
    assert_eq!((outcome.code, &*outcome.stdout), (2, ""), "queens {arguments}");
    assert!(outcome.stderr.contains(reason), "queens {arguments}: {}", outcome.stderr);
}

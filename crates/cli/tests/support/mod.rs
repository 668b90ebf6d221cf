//! Runs the real `queens` binary.
#![allow(dead_code)]

pub mod cases;

use std::io::Write;
use std::process::{Command, Stdio};

#[derive(Debug)]
pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

/// `queens` with these arguments, split at spaces, and all three streams piped.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
    command.args(arguments.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run_with_input(arguments: &str, input: &str) -> Outcome {
    finish(&mut command(arguments), input)
}

pub fn finish(command: &mut Command, input: &str) -> Outcome {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    // It may rightly stop reading early.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        code: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

/// Unlike `eprintln!`, this shows without `--nocapture`.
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

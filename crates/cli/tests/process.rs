//! Signals, pipes and full disks. Each command here would run for years if the feature failed.
#![cfg(unix)]

mod support;

use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::sync::Once;

use rustix::process::{Pid, Signal, kill_process};
use support::command;

fn first_line(stream: impl Read) -> String {
    BufReader::new(stream).lines().next().unwrap().unwrap()
}

/// Starts a command that an interrupt can stop. It would inherit an ignored SIGINT from tests that
/// run in the background, but a handled one is reset for it.
fn spawn_interruptible(arguments: &str) -> Child {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| ctrlc::set_handler(|| std::process::exit(130)).unwrap());
    command(arguments).spawn().unwrap()
}

fn interrupt(child: &Child) {
    kill_process(Pid::from_child(child), Signal::INT).unwrap();
}

/// Interrupts a command, and checks that it says so and ends while nobody reads its output.
fn assert_interrupt_ends(child: &mut Child) {
    interrupt(child);
    let status = child.wait().unwrap();
    let mut said = Vec::new();
    child.stderr.as_mut().unwrap().read_to_end(&mut said).unwrap();
    assert!(said.ends_with(b"interrupted\n"), "{status}: {}", String::from_utf8_lossy(&said));
    // About once in 80 times, the threads of Wine 8 lock up after the Windows program has exited.
    // Its server then kills them, and the program's status is lost.
    let is_lost_in_wine = std::env::var_os("QUEENSIDE_TEST_COMMAND").is_some()
        && status.signal() == Some(Signal::KILL.as_raw());
    assert!(status.code() == Some(130) || is_lost_in_wine, "{status}");
}

#[test]
fn an_interrupted_count_shows_progress_and_prints_no_number() {
    let mut child = spawn_interruptible("count 27 --progress --threads 1");
    let progress = first_line(child.stderr.as_mut().unwrap());
    assert!(progress.contains("0.0% in") && progress.ends_with("left"), "{progress}");
    assert_interrupt_ends(&mut child);
    assert_eq!(child.wait_with_output().unwrap().stdout, b"");
}

#[test]
fn an_interrupt_ends_a_list_whose_reader_has_stalled() {
    let mut child = spawn_interruptible("list 22 --format json");
    assert!(first_line(child.stdout.as_mut().unwrap()).starts_with("[[\"Q...."));
    assert_interrupt_ends(&mut child);
}

#[test]
fn an_ignored_interrupt_stays_ignored() {
    let mut shell = Command::new("sh");
    shell.args(["-c", "trap '' INT; exec \"$0\" list 13 --format columns"]);
    let mut child = shell.arg(command("").get_program()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    // The list is far longer than a pipe holds, so the command is still at work.
    lines.next().unwrap().unwrap();
    interrupt(&child);
    assert_eq!((1 + lines.count(), child.wait().unwrap().code()), (73_712, Some(0)));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = command("list 25 --format columns").spawn().unwrap();
    assert!(first_line(child.stdout.take().unwrap()).starts_with("0 2 4 1 3 "));
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_closed_pipe_is_noticed_even_with_nothing_to_write() {
    let mut child = command("count 27").spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for arguments in
        ["count 8", "list 4", "list 22", "trace 22", "explore 4 -o -", "man", "completions bash"]
    {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let output = command(arguments).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(output.stderr.starts_with(b"error: cannot write to standard output"));
    }
}

#[test]
fn a_hopeless_count_says_so_and_goes_on() {
    let arguments = ["count 40 --block 0,0 --threads 1", "count 27 --method bitmask --threads 1"];
    for mut child in arguments.map(spawn_interruptible) {
        assert!(first_line(child.stderr.as_mut().unwrap()).contains("more than a year"));
        assert_interrupt_ends(&mut child);
    }
}

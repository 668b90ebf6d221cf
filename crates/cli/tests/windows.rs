//! What differs on Windows: its shell, its paths, its line ends, its locks and its memory.
#![cfg(windows)]

mod support;

use std::fs;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use support::{Outcome, assert_refused, command, finish, output};

/// Runs a line in `folder` as someone would type it into cmd.exe, with `queens` on the PATH.
fn typed(folder: &Path, line: &str) -> Outcome {
    let programs = Path::new(command("").get_program()).parent().unwrap().to_owned();
    let mut path = std::path::absolute(programs).unwrap().into_os_string();
    path.push(";");
    path.push(std::env::var_os("PATH").unwrap());
    let mut shell = Command::new("cmd");
    finish(shell.arg("/c").raw_arg(line).env("PATH", path).current_dir(folder), "")
}

#[test]
fn the_usage_names_the_command_as_it_is_typed() {
    assert!(output("count --help").contains("Usage: queens count "));
}

#[test]
fn the_command_expands_wildcards_itself() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| typed(folder.path(), line);
    fs::create_dir(folder.path().join("my shards [1]")).unwrap();
    run(r#"queens count 10 --shard 0/2 --journal "my shards [1]\q0.journal""#);
    run(r#"queens count 10 --shard 1/2 --journal "my shards [1]\Q1.JOURNAL""#);
    for pattern in [r#""my shards [1]"\*.journal"#, r#""my shards [1]\q?.journal""#, "my*/q*"] {
        let merged = run(&format!("queens merge {pattern}"));
        assert_eq!(merged.stdout, "724\n", "{pattern}: {merged:?}");
    }
    fs::write(folder.path().join("p[1].txt"), "1 3 0 2").unwrap();
    fs::write(folder.path().join("p1.txt"), "0 1 2 3").unwrap();
    assert_eq!(run("queens verify p[1].txt").code, 0);
    let verbatim = folder.path().canonicalize().unwrap().join("p[1].txt");
    assert_eq!(run(&format!(r#"queens verify "{}""#, verbatim.display())).code, 0);
    let none = run("queens merge *.none");
    assert!(none.code == 2 && none.stderr.contains("*.none: no file"), "{none:?}");
}

#[test]
fn the_commands_that_merge_and_count_print_can_be_typed() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| typed(folder.path(), line);
    let shards = folder.path().join("Zoë's & co");
    fs::create_dir(&shards).unwrap();
    let journal = shards.join("q.journal");
    run(&format!(r#"queens count 10 --block 0,0 --shard 0/2 --journal "{}""#, journal.display()));
    let merge = format!(r#"queens merge "{}"\*.journal"#, shards.display());
    let gaps = run(&merge);
    let counted = run(gaps.stderr.lines().nth(1).unwrap());
    assert_eq!(counted.code, 0, "{gaps:?} {counted:?}");
    assert_eq!(run(&merge).stdout, "660\n");

    fs::write(&journal, fs::read_to_string(&journal).unwrap().replacen("size", "sise", 1)).unwrap();
    let refused = run(&merge);
    let repaired = run(refused.stderr.trim_end().rsplit_once(": ").unwrap().1);
    assert!(repaired.stdout.starts_with("kept "), "{refused:?} {repaired:?}");
}

#[test]
fn a_running_count_keeps_a_second_out_and_lets_readers_in() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| typed(folder.path(), line);
    let mut count = command("count 27 --journal q --threads 1");
    let mut child = count.current_dir(&folder).spawn().unwrap();
    while !fs::read_to_string(folder.path().join("q")).is_ok_and(|text| text.contains('\n')) {
        assert_eq!(child.try_wait().unwrap(), None, "the count ended before it was killed");
        std::thread::sleep(Duration::from_millis(10));
    }
    // The shard has no block, so that a count that gets in ends at once.
    let again = "queens count 27 --journal Q --shard 99999999/100000000";
    let second = run(again);
    let merged = run("queens merge q");
    let repaired = run("queens repair q --output copy");
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(second.code == 2 && second.stderr.contains("another process"), "{second:?}");
    assert!(merged.stderr.starts_with("missing: "), "{merged:?}");
    assert_eq!(repaired.code, 0, "{repaired:?}");
    assert_eq!(run(again).code, 0);
}

#[test]
fn a_journal_that_an_editor_saved_and_a_crash_tore_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let (path, run) = (folder.path().join("q"), |line: &str| typed(folder.path(), line));
    run("queens count 10 --journal q");
    let saved = format!("\u{feff}{}", fs::read_to_string(&path).unwrap().replace('\n', "\r\n"));
    fs::write(&path, &saved[..saved.len() - 60]).unwrap();
    assert_eq!(run("queens merge q").code, 1);
    assert_eq!(run("queens count 10 --journal q").stdout, "724\n");
    assert_eq!(run("queens merge q").stdout, "724\n");
}

#[test]
fn pipes_and_files_of_the_shell_are_read() {
    let folder = tempfile::tempdir().unwrap();
    // Windows PowerShell saves a program's output as UTF-16, with CRLF.
    let board = format!("\u{feff}{}", output("solve 4").replace('\n', "\r\n"));
    let wide: Vec<u8> = board.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.path().join("königin ♛.txt"), wide).unwrap();
    for line in [
        "echo 1 3 0 2 | queens verify",
        "queens solve 4 | queens verify",
        "queens solve 4 > saved && queens verify < saved",
        r#"queens verify "königin ♛.txt""#,
    ] {
        let outcome = typed(folder.path(), line);
        assert_eq!(outcome.stdout, "ok: 1 solution of size 4\n", "{line}: {outcome:?}");
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = command("list 25 --format columns").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[test]
fn a_page_replaces_a_page_and_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| typed(folder.path(), line);
    let text = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("notes"), "mine").unwrap();
    assert_eq!((run("queens play 4 -o notes").code, &*text("notes")), (2, "mine"));
    assert_eq!(run(r"queens play 5 -o page && queens play 4 -o .\PAGE").code, 0);
    assert!(text("page") == output("play 4 -o -"));
}

#[test]
fn a_folder_or_a_device_is_refused_as_such() {
    assert_refused("count 8 --journal NUL", "not a journal");
    assert_refused("count 8 --journal src", "not a journal");
}

#[test]
fn memory_has_a_bound_by_default() {
    let spare = queenside::Options::available_memory().unwrap();
    assert!((100 << 20..1 << 44).contains(&spare), "{spare}");
}

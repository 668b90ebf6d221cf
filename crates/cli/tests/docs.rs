//! Runs every `console` block of the README and the manual, and compares what it shows.
#![cfg(unix)]

use std::path::Path;
use std::process::Command;

/// Each `$ command` of the page's console blocks, with the lines under it.
fn commands_and_outputs(page: &str) -> Vec<(&str, &str)> {
    let blocks = page.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    let commands = blocks.flat_map(|block| block.split("\n$ ").skip(1));
    commands.map(|text| text.split_once('\n').unwrap_or((text, ""))).collect()
}

#[test]
fn the_docs_show_real_output() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let manual = std::fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut checked = 0;
    for path in manual
        .filter(|path| path.extension().is_some_and(|end| end == "md"))
        .chain([root.join("README.md")])
    {
        let folder = tempfile::tempdir().unwrap();
        for (command, shown) in commands_and_outputs(&std::fs::read_to_string(&path).unwrap()) {
            let script = format!("queens() {{ \"$QUEENS\" \"$@\"; }}; exec 2>&1; {command}");
            let mut shell = Command::new("sh");
            let output = shell
                .args(["-c", &script])
                .env("QUEENS", env!("CARGO_BIN_EXE_queens"))
                .current_dir(&folder)
                .output()
                .unwrap();
            let printed = String::from_utf8(output.stdout).unwrap();
            assert_eq!(printed.trim_end(), shown.trim_end(), "{}: {command}", path.display());
            checked += 1;
        }
    }
    assert!(checked > 10);
}

//! Runs every `console` block of the README and the manual, and compares what it shows.
#![cfg(unix)]

mod support;

use std::path::Path;

/// Each `$ command` of the page's console blocks, with the lines under it.
fn commands_and_outputs(page: &str) -> Vec<(&str, &str)> {
    let blocks = page.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    let commands = blocks.flat_map(|block| block.split("\n$ ").skip(1));
    commands.map(|text| text.split_once('\n').unwrap_or((text, ""))).collect()
}

/// Each Python block of a page that starts with the name of its file in a comment, after that name.
fn programs(page: &str) -> impl Iterator<Item = (&str, &str)> {
    let blocks = page.split("```python\n# ").skip(1).filter_map(|rest| rest.split("```").next());
    blocks.filter_map(|block| block.split_once('\n')).filter(|(name, _)| name.ends_with(".py"))
}

#[test]
fn the_docs_show_real_output() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let manual = std::fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let has_python = support::shell(&root, "python3 --version").code == 0;
    let mut checked = 0;
    for path in manual
        .filter(|path| path.extension().is_some_and(|end| end == "md"))
        .chain([root.join("README.md")])
    {
        let folder = tempfile::tempdir().unwrap();
        let page = std::fs::read_to_string(&path).unwrap();
        for (name, program) in programs(&page) {
            std::fs::write(folder.path().join(name), program).unwrap();
        }
        for (command, shown) in commands_and_outputs(&page) {
            if command.contains("python3 ") && !has_python {
                support::skip(&format!("`{command}` needs Python"));
                continue;
            }
            let printed = support::shell(folder.path(), &format!("exec 2>&1; {command}")).stdout;
            assert_eq!(printed.trim_end(), shown.trim_end(), "{}: {command}", path.display());
            checked += 1;
        }
    }
    assert!(checked > 10);
}

/// The examples in the table under this heading of `forms.md`, each after its row's first cell.
fn examples(heading: &str) -> Vec<(String, String)> {
    let page = include_str!("../../../docs/forms.md");
    let table = page.split(heading).nth(1).unwrap().split("|---|\n").nth(1).unwrap();
    let mut examples = Vec::new();
    for row in table.lines().take_while(|line| line.starts_with('|')) {
        let cells: Vec<&str> = row.split('|').collect();
        for example in cells[2].split('`').skip(1).step_by(2) {
            examples.push((cells[1].trim_matches([' ', '`']).into(), example.replace('⏎', "\n")));
        }
    }
    assert!(examples.len() > 8);
    examples
}

#[test]
fn each_documented_form_is_read() {
    for (_, solution) in examples("## Solutions") {
        let outcome = support::run_with_input("verify --place 0,1", &solution);
        assert_eq!(outcome.stdout, "ok: 1 solution of size 4\n", "{solution}");
    }
    for (format, problem) in examples("## Problems") {
        let named = support::run_with_input(&format!("count - --from {format}"), &problem);
        let recognised = support::run_with_input("count -", &problem);
        assert_eq!((named.code, named.stdout), (0, recognised.stdout), "{problem}");
    }
}

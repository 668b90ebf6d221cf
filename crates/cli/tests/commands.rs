mod support;

use queenside::split::Kernel;
use serde_json::{Value, json};
use support::{assert_refused, output, run, run_with_input};

#[test]
fn count_prints_digits_alone() {
    for (arguments, count) in [
        ("0", 1),
        ("1", 1),
        ("2", 0),
        ("3", 0),
        ("13", 73_712),
        ("8 --unique", 12),
        ("8 --place 0,0", 4),
        ("8 --place 0,0 --unique", 2),
        ("8 --place 0,0 --block 1,4", 3),
        ("10 --kernel portable --threads 3", 724),
        ("10 --method bitmask --unique", 92),
        ("8 --method sets --kernel auto", 92),
        ("8 --method naive", 92),
    ] {
        assert_eq!(output(&format!("count {arguments}")), format!("{count}\n"), "{arguments}");
    }
}

#[test]
fn count_as_json() {
    let mut report: Value =
        serde_json::from_str(&output("count 12 --threads 2 --format json")).unwrap();
    assert!(report["seconds"].take().as_f64().unwrap() > 0.0);
    let expected = json!({
        "count": "14200", "size": 12, "unique": false, "seconds": null,
        "threads": 2, "method": "split", "kernel": Kernel::fastest().name(), "nodes": null,
        "levels": null,
    });
    assert_eq!(report, expected);
    let report: Value =
        serde_json::from_str(&output("count 4 --method sets --format json")).unwrap();
    assert_eq!((&report["method"], &report["kernel"]), (&json!("sets"), &Value::Null));
}

#[test]
fn given_queens_that_attack_are_named_and_leave_no_solution() {
    for (verb, expected) in [("count", "0\n"), ("list", "")] {
        let outcome = run(&format!("{verb} 32 --place 29,29 --place 31,31"));
        assert_eq!((outcome.code, &*outcome.stdout), (0, expected));
        assert!(outcome.stderr.contains("29,29 and 31,31 share a diagonal"));
    }
}

#[test]
fn list_in_each_format() {
    assert_eq!(output("list 4"), ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n");
    assert_eq!(output("list 4 --format columns"), "1 3 0 2\n2 0 3 1\n");
    assert_eq!(output("list 4 --format columns --unique"), "1 3 0 2\n");
    assert_eq!(output("list 4 --format columns --block 0,1"), "2 0 3 1\n");
    assert_eq!(output("list 12 --format columns --limit 1"), "0 2 4 7 9 11 5 10 1 6 8 3\n");
    let boards: Value = serde_json::from_str(&output("list 4 --format json")).unwrap();
    assert_eq!(boards, json!([[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]));
    assert_eq!(output("list 0 --format json"), "[[]]\n");
    assert_eq!(output("list 3 --format json"), "[]\n");
    assert_eq!(output("list 32 --format json --limit 0"), "[]\n");
    assert_eq!(output("list 3"), "");
}

#[test]
fn verify_accepts_what_list_writes() {
    for format in ["board", "columns", "json"] {
        let outcome =
            run_with_input("verify --size 8", &output(&format!("list 8 --format {format}")));
        assert_eq!((outcome.code, &*outcome.stdout), (0, "ok: 92 solutions of size 8\n"));
    }
    let file = concat!(env!("CARGO_TARGET_TMPDIR"), "/solutions.txt");
    std::fs::write(file, "0\n1 3 0 2\n").unwrap();
    let outcome = support::command("verify").arg(file).output().unwrap();
    assert_eq!(outcome.stdout, b"ok: 2 solutions of sizes 1 to 4\n");
}

#[test]
fn verify_tells_a_wrong_solution_from_bad_input() {
    for (arguments, input, code, message) in [
        (
            "",
            "1 3 0 2\n\n0 1 2 3\n",
            1,
            "solution 2 (line 3) is wrong: the queens at 0,0 and 1,1 share a diagonal",
        ),
        ("-", ".Q..\n...Q\nQ...\n", 1, "the board is 3 high"),
        ("--size 5", "1 3 0 2", 1, "should have size 5"),
        ("--place 0,2", "1 3 0 2", 1, "given queen at 0,2 is missing"),
        ("--block 0,1", "1 3 0 2", 1, "blocked cell"),
        ("", "", 2, "standard input: found no solution"),
        ("", "[]", 2, "found no solution"),
        ("", "1 3 0 2\n1 3 a 2", 2, "standard input: line 2: found `a`, expected a column number"),
        ("no-such-file", "", 2, "no-such-file: "),
        (".", "", 2, "error: .: "),
    ] {
        let outcome = run_with_input(&format!("verify {arguments}"), input);
        assert_eq!((outcome.code, &*outcome.stdout), (code, ""), "{arguments} {input:?}");
        assert!(outcome.stderr.contains(message), "{}", outcome.stderr);
    }
}

#[test]
fn bad_usage_is_refused_with_the_reason() {
    for verb in ["count", "list"] {
        for size in ["-1", "abc", "8.5", "33", "99999999999999999999999"] {
            assert_refused(&format!("{verb} {size}"), "32");
        }
        assert_refused(
            &format!("{verb} 8 --place 8,0"),
            "--place: cell 8,0 is outside the 8×8 board",
        );
        assert_refused(&format!("{verb} 0 --block 0,0"), "--block: cell 0,0 is outside");
        for cell in ["3", "1,2,3,4", "-1,0", "a,b"] {
            assert_refused(&format!("{verb} 8 --place {cell}"), "such as 3,5");
        }
        for threads in ["0", "-2", "5000"] {
            assert_refused(&format!("{verb} 8 --threads {threads}"), "from 1 to 4096");
        }
    }
    assert_refused("", "Usage");
    assert_refused("count 40 --block 0,0 --unique --method split", "limit is 32 (`queens solve`");
    assert_refused("count 8 --format board", "text, json");
    assert_refused("count 8 --limit 3", "--limit is for `list`");
    assert_refused("count 8 --method sets --kernel portable", "no vector kernel");
    assert_refused("list 8 --method bitmask --kernel portable", "no vector kernel");
    assert_refused("list 8 --limit -1", "whole number");
    let missing = Kernel::ALL.iter().find(|kernel| !kernel.is_available()).unwrap();
    assert_refused(&format!("count 8 --kernel {missing}"), "this CPU cannot run");
}

#[test]
fn help_man_page_and_completions_know_the_options() {
    for verb in [
        "", "count", "list", "solve", "verify", "export", "merge", "audit", "repair", "estimate",
        "trace", "explore",
    ] {
        assert!(output(&format!("{verb} --help")).contains("Examples:\n  queens "));
    }
    let page = output("man");
    assert!(page.contains(".SH \"QUEENS COUNT\"") && page.contains(r"\-\-kernel"));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(output(&format!("completions {shell}")).contains("unique"));
    }
}

#[test]
fn help_shows_only_what_a_command_can_use() {
    let help = |arguments: &str| support::run(arguments).stdout;
    for command in ["hint", "difficulty", "play"] {
        let text = help(&format!("{command} --help"));
        assert!(text.contains("--stars"), "{text}");
        assert!(
            ["--colours", "cube", "dlx", "sudoku"].iter().all(|word| !text.contains(word)),
            "{text}"
        );
    }
    for option in ["--numbering <", "--prefix <", "--no-lock"] {
        assert!(
            !help("count -h").contains(option) && help("count --help").contains(option),
            "{option}"
        );
    }
}

#[test]
fn a_refusal_of_the_options_is_all_that_is_said() {
    for call in ["count", "list", "estimate", "export --to dlx"] {
        let refusal = support::run(&format!("{call} 8 --torus --unique"));
        assert_eq!((refusal.code, refusal.stderr.lines().count()), (2, 1), "{refusal:?}");
    }
}

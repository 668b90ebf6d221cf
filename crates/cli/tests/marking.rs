//! `verify` as a teacher uses it: whole lists, many files, lists that count from 1, and logs of searches.

mod support;

use support::{assert_refused, command, finish, output, run_with_input};

fn complaint(arguments: &str, input: &str) -> String {
    let outcome = run_with_input(arguments, input);
    assert_eq!(outcome.code, 1, "{arguments}: {outcome:?}");
    outcome.stderr
}

#[test]
fn all_catches_repeated_and_missing_solutions() {
    let list = output("list 8 --format columns");
    let lines: Vec<&str> = list.lines().rev().collect();
    assert_eq!(run_with_input("verify --all", &lines.join("\n")).code, 0);

    let copies = format!("{}\n", lines[0]).repeat(92);
    assert_eq!(run_with_input("verify", &copies).code, 0);
    assert!(complaint("verify --all", &copies).contains("solution 2 (line 2) repeats solution 1"));
    let missing = complaint("verify --all", &lines[1..].join("\n"));
    assert!(missing.contains(&format!("missing: {}", lines[0])), "{missing}");
}

#[test]
fn unique_wants_any_one_member_of_each_class() {
    for board in ["1 3 0 2", "2 0 3 1"] {
        assert_eq!(run_with_input("verify --all --unique", board).code, 0);
    }
    assert!(complaint("verify --all --unique", &output("list 4")).contains("repeats"));
    assert_eq!(run_with_input("verify --all --unique", &output("list 8 --unique")).code, 0);
    assert!(complaint("verify --all --unique", "0 2 4 1 3").contains("missing"));
}

#[test]
fn no_solution_is_the_whole_list_only_where_there_is_none() {
    assert_eq!(run_with_input("verify --all --size 3", "").code, 0);
    assert!(complaint("verify --all --size 4", "").contains("missing"));
}

#[test]
fn a_list_that_looks_counted_from_1_fails_and_names_the_flag() {
    for text in ["2 4 1 3", "2413", "[[1,2],[2,4],[3,1],[4,3]]", "2\n4\n1\n3"] {
        assert!(complaint("verify", text).contains("--origin 1"), "{text}");
        assert_eq!(run_with_input("verify --origin 1", text).code, 0, "{text}");
    }
    assert!(!complaint("verify", "0 1 2 3").contains("--origin"));
    complaint("verify --origin 1", "1 3 0 2");
    complaint("verify --origin 0", "q = [2, 4, 1, 3];");
}

#[test]
fn an_unusual_form_is_named_and_an_own_one_is_not() {
    assert!(run_with_input("verify", "b4 d3 a2 c1").stderr.contains("read as chess notation"));
    assert_eq!(run_with_input("verify", &output("list 6")).stderr, "");
}

#[test]
fn lines_of_one_triple_make_one_cube() {
    for text in [
        "0,0,0\n1,1,1\n2,2,2\n3,3,3",
        "0 0 0\n\n1 1 1",
        "layer,row,column\n0,0,0\n1,1,1",
        "[[0,0,0],[1,1,1]]",
        r#"[["0","0","0"],["1","1","1"]]"#,
        "Queen 1:\n0 0 0\n---\nQueen 2:\n1 1 1",
        "Layer 0:\n0 0 0\n0 1 2\nLayer 1:\n1 1 1\n1 3 0",
        r#"[{"x": 0, "y": 0, "z": 0}, {"x": 1, "y": 1, "z": 1}]"#,
        "Queen 1: (0,0,0)\nQueen 2: (1,1,1)",
    ] {
        assert!(complaint("verify --cube", text).contains("share"), "{text}");
    }
    let list = output("list 2 --cube --queens 1 --format columns");
    let marked = run_with_input("verify --cube --size 2 --queens 1 --all", &list);
    assert_eq!(marked.stdout, "ok: 8 solutions of size 2 with 1 queen\n");
}

#[test]
fn a_size_line_or_a_title_is_passed_over_for_every_kind() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("graph"), "p edge 4 3\ne 1 2\ne 2 3\ne 3 4").unwrap();
    std::fs::write(folder.path().join("cover"), "ant bee\nant\nbee").unwrap();
    for (arguments, text, code) in [
        ("--size 3x5", "3 5\n0 2 4", 0),
        ("--size 3x5", "3 0 2\n0 2 4", 0),
        ("--cube", "3\n0,0,0 1,1,2", 0),
        ("--cube", "3 3 3\n0,0,0 1,1,2", 0),
        ("--cube --size 3", "3 3 3\n0,0,0\n1,1,2", 0),
        ("--problem graph --colours 2", "4 3\n0 1 0 1", 0),
        ("--problem graph --colours 2", "4 0\n3 1\n2 0\n1 1", 0),
        ("--problem graph --colours 2", "2\n0 1 1 0", 1),
        ("--problem cover", "Results\nant\nbee\nFound 1 solution", 0),
        ("--problem cover", "ant\nbee\nWasp ant", 1),
        ("--problem cover", "ant\nbee\nwasp", 1),
        ("--queens 2 --all", "0,0 1,2", 2),
    ] {
        let outcome =
            finish(command(&format!("verify {arguments}")).current_dir(folder.path()), text);
        assert_eq!(outcome.code, code, "{arguments}: {text}: {outcome:?}");
    }
}

#[test]
fn each_of_many_files_gets_a_verdict() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("right", "1 3 0 2"), ("wrong", "0 1 2 3"), ("prose", "I gave up")] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let run = |files: &str| finish(command(files).current_dir(folder.path()), "");
    assert_eq!(run("verify right right").code, 0);
    assert_eq!(run("verify wrong right").code, 1);

    let all = run("verify absent wrong prose right");
    let starts = ["absent: error: ", "wrong: no: solution 1", "prose: error: ", "right: ok: 1 "];
    assert_eq!((all.code, all.stdout.lines().count()), (2, 4));
    assert!(all.stdout.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{all:?}");

    let json = run("verify wrong right --format json").stdout;
    let verdicts: Vec<serde_json::Value> =
        json.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((&verdicts[0]["ok"], &verdicts[0]["judged"]), (&false.into(), &true.into()));
    assert_eq!(verdicts[1], serde_json::json!({"file": "right", "ok": true, "solutions": 1}));
}

#[test]
fn identical_options_make_as_many_solutions_as_there_are_choices() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("twins"), "a b\na\na\nb").unwrap();
    let mark = |copies| {
        let mut verify = command("verify --problem twins --all");
        finish(verify.current_dir(folder.path()), &"a\nb\n\n".repeat(copies))
    };
    assert!(mark(1).stderr.contains("missing"));
    assert_eq!(mark(2).code, 0);
    assert!(mark(3).stderr.contains("repeats"));
}

fn json_verdict(arguments: &str, input: &str) -> serde_json::Value {
    serde_json::from_str(&run_with_input(&format!("{arguments} --format json"), input).stdout)
        .unwrap()
}

#[test]
fn all_goes_on_to_the_end_and_gives_a_tally() {
    let tally = |arguments: &str, input: &str| {
        let verdict = json_verdict(&format!("verify --all {arguments}"), input);
        ["right", "expected", "wrong", "repeated", "missing"].map(|key| verdict[key].as_u64())
    };
    let list = output("list 8 --format columns");
    let (first, rest) = list.split_once('\n').unwrap();
    let flawed = format!("0 1 2 3 4 5 6 7\n{rest}1 3 0 2\n{}", rest.lines().next().unwrap());
    assert_eq!(tally("--size 8", &flawed), [91, 92, 2, 1, 1].map(Some));
    assert_eq!(tally("", &list), [92, 92, 0, 0, 0].map(Some));
    assert_eq!(tally("--unique", &list), [12, 12, 0, 80, 0].map(Some));
    assert_eq!(tally("--size 8", ""), [0, 92, 0, 0, 92].map(Some));
    assert_eq!(tally("", "0 1 2 3"), [0, 2, 1, 0, 2].map(Some));
    assert_eq!(tally("--cube", "0,0,0 1,1,2 2,2,1\n0,0,0 1,0,2 2,1,0")[1], Some(72));
    assert!(
        complaint("verify --all", rest)
            .ends_with(&format!("{first} (91 of 92 right, 1 missing)\n"))
    );

    // No count of size 40 can be started, and a list that breaks off would get too low a mark.
    assert_eq!(tally("", &output("solve 40 --format columns").repeat(2))[..2], [Some(1), None]);
    let broken = complaint("verify --all", "0 1 2 3\n1 3 0 2\n[2, 0");
    assert!(broken.contains("there is no tally: line 3") && broken.contains("solution 1 (line 1)"));
}

#[test]
fn a_lone_number_is_told_that_it_looks_like_a_count() {
    for (arguments, count) in [("", "92\n"), ("--size 8 --all", "92"), ("", "14200"), ("", "2680")]
    {
        let told = complaint(&format!("verify {arguments}"), count);
        assert!(told.contains("looks like a count") && told.contains("queens count"), "{told}");
    }
    assert!(complaint("verify", "1230").contains("share"));
    assert_eq!(run_with_input("verify", "0").code, 0);
}

#[test]
fn steps_has_its_wrong_step_in_json() {
    for (options, log, fault, line, cell) in [
        ("", "[]\n[0]\n[0, 1]", "attacked", 3, "[1,1]"),
        ("", "[0]\n[0, 3]\n[0, 3, 1]\n[1]", "skipped", 1, "[1,2]"),
        ("--origin 1", "1\n1 3\n1 3", "repeated", 3, "[1,2]"),
        ("", "[]\n[1]\n[1, 3]\n[1, 3, 0]\n[1, 3, 0, 2]\ndone", "unfinished", 5, "null"),
        ("--cube", "[(0, 0)]\n[(0, 0), (1, 1)]", "attacked", 2, "[1,1,1]"),
    ] {
        let arguments = format!("verify --steps --size 4 {options}");
        let verdict = json_verdict(&arguments, log);
        assert_eq!((&verdict["ok"], &verdict["fault"]), (&false.into(), &fault.into()), "{log}");
        assert_eq!((&verdict["line"], verdict["cell"].to_string()), (&line.into(), cell.into()));
        assert!(complaint(&arguments, log).contains(verdict["reason"].as_str().unwrap()));
    }
    assert_eq!(json_verdict("verify --steps --size 2", "[]\n[1]\n[0]\n[]")["ok"], true);
    assert_eq!(json_verdict("verify --steps --size 2", "sorry")["judged"], false);
}

#[test]
fn steps_is_refused_where_it_has_no_meaning() {
    assert_refused("verify --steps", "--size");
    assert_refused("verify --steps --size 8 --all", "--all");
    assert_refused("verify --steps --size 8 --place 0,0", "--steps does not apply");
    assert_refused("verify --steps --size 3x5", "--steps does not apply");
    assert_refused("explore --steps -", "PROBLEM");
    assert_refused("explore 8 --steps - --method sets", "--method");
    assert_refused("explore 8 --steps - --output -", "found no partial board");
}

//! Files of many puzzles, through the command.

mod support;

use support::{assert_refused, output, run_with_input};

/// The second of these has no solution, and the others have one.
const SUDOKUS: &str = "1.....1..3.....4\n11..2..3........\n..34..1221434321\n";
const FIRST: &str = "1243341243212134";

#[test]
fn each_puzzle_gets_its_answer_in_order() {
    let solved = run_with_input("solve - --format columns", SUDOKUS);
    let lines: Vec<&str> = solved.stdout.lines().collect();
    assert_eq!((solved.code, &lines[..2], lines.len()), (1, &[FIRST, "none"][..], 3));
    let counted = run_with_input("count -", SUDOKUS);
    assert_eq!((counted.code, &*counted.stdout), (0, "1\n0\n1\n"));
    assert_eq!(solved.stderr, "3 puzzles: 2 with a unique solution, 1 without a solution\n");
    assert_eq!(counted.stderr, solved.stderr);

    assert!(
        run_with_input("solve -", SUDOKUS).stdout.starts_with("1243\n3412\n4321\n2134\n\nnone\n\n")
    );
    let json = run_with_input("solve - --format json", SUDOKUS).stdout;
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert!(json[0][0] == serde_json::json!([1, 2, 4, 3]) && json[1].is_null());
}

#[test]
fn many_threads_keep_the_order() {
    let lines = SUDOKUS.lines().chain(["1.....1..3......"]);
    let text: String = lines.cycle().take(3001).flat_map(|line| [line, "\n"]).collect();
    let [one, many] =
        [1, 4].map(|threads| run_with_input(&format!("count - --threads {threads}"), &text));
    assert_eq!((&one.stdout, one.stdout.lines().count()), (&many.stdout, 3001));
    assert!(many.stderr.contains("750 with several solutions, 750 without"), "{}", many.stderr);
}

#[test]
fn other_commands_take_one_puzzle_by_its_number() {
    assert_eq!(run_with_input("list - --puzzle 1 --format columns", SUDOKUS).stdout.trim(), FIRST);
    assert_eq!(run_with_input("solve - --puzzle 2", SUDOKUS).stdout, "");
    for call in [
        "list -",
        "trace -",
        "hint -",
        "export - --to dlx",
        "count - --by-cell",
        "count - --puzzle 4",
    ] {
        let outcome = run_with_input(call, SUDOKUS);
        assert!(outcome.code == 2 && outcome.stderr.contains("--puzzle"), "{call}: {outcome:?}");
    }
    assert_refused("count 8 --puzzle 1", "--puzzle does not apply");
}

#[test]
fn a_column_of_solutions_is_passed_over_with_a_note() {
    let below = format!("1.....1..3.....4,{FIRST}\n").replace(',', "\nSolution: ").repeat(2);
    assert_eq!(run_with_input("count -", &below).stdout, "1\n1\n");
    for line in [format!("1.....1..3.....4,{FIRST}"), format!("7;{FIRST};1.....1..3.....4;2.5")] {
        let outcome = run_with_input("count -", &format!("a,b\n{line}\n{line}\n"));
        assert_eq!(outcome.stdout, "1\n1\n");
        assert!(
            outcome.stderr.contains("line 2: the solutions beside the puzzles are passed over")
        );
    }
}

#[test]
fn a_generated_collection_is_different_puzzles_of_one_difficulty() {
    let book = output("generate 6 --count 5 --seed 3 --difficulty easy");
    assert!(book.starts_with(&output("generate 6 --seed 3 --difficulty easy")));
    let different: std::collections::HashSet<_> = book.trim().split("\n\n").collect();
    assert_eq!(different.len(), 5);
    let rated = run_with_input("difficulty -", &book);
    assert_eq!((rated.stdout, &*rated.stderr), ("easy\n".repeat(5), "5 puzzles: 5 easy\n"));

    for (call, queens) in [("export - --to svg", 0), ("solve - --format svg", 30)] {
        let svg = run_with_input(call, &book).stdout;
        let svg = roxmltree::Document::parse(&svg).unwrap();
        let drawn = svg.descendants().filter(|node| node.attribute("href") == Some("#queen"));
        assert_eq!(drawn.count(), queens);
        assert!(svg.descendants().any(|node| node.text() == Some("Puzzle 5")));
    }
    assert_refused("generate 6 --count 10001", "limit");
}

#[test]
fn boards_that_are_each_one_line_are_a_collection() {
    let count = |input: &str| run_with_input("count -", input);
    for (size, boards) in [(4, 2), (5, 10), (6, 4)] {
        let list = output(&format!("list {size} --format json"));
        assert_eq!(count(&list).stdout, "1\n".repeat(boards), "{list}");
    }
    for input in [
        r#"[[".Q..", "....", "....", "...."], ["Q...", "....", "....", "...."]]"#,
        "one = ['.Q..', '....', '....', '....']\ntwo = ['Q...', '....', '....', '....']",
        "Monday\n.Q../..../..../....\nTuesday\nQ.../..../..../....",
    ] {
        assert_eq!(count(input).stdout, "1\n0\n", "{input}");
    }
    for (input, reason) in [
        (".Q../..../..../....\nQ.../..../....\n..../..../..../....", "line 2"),
        (".Q.. .... .... ....\nQ... .... .... ....", "error"),
        (&output("list 5 --format columns"), "columns of solutions"),
    ] {
        let refusal = count(input);
        assert!(refusal.code == 2 && refusal.stderr.contains(reason), "{input}: {refusal:?}");
    }
}

#[test]
fn a_sheet_paints_a_region_in_the_colour_that_it_names() {
    let puzzle = "sky blue,red,C,D\n".repeat(4);
    let svg = run_with_input("export - --to svg", &puzzle).stdout;
    assert!(svg.contains("#87ceeb") && svg.contains("#ff0000"), "{svg}");
}

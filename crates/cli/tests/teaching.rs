//! `trace`, `explore` and SVG. The explorer's page has browser tests of its own.

mod support;

use serde_json::{Value, json};
use support::{assert_refused, output};

#[test]
fn trace_as_text() {
    let expected = "\
Row 0: try col 0 - placed
  Row 1: try col 0 - pruned (column) by the queen at 0,0
  Row 1: try col 1 - pruned (diagonal) by the queen at 0,0
Row 0: undo col 0
Row 0: try col 1 - placed
  Row 1: try col 0 - pruned (anti-diagonal) by the queen at 0,1
  Row 1: try col 1 - pruned (column) by the queen at 0,1
Row 0: undo col 1
";
    assert_eq!(output("trace 2"), expected);
    assert_eq!(output("trace 8").matches(": try ").count(), 15_720);
    assert_eq!(output("trace 6 --method naive"), output("trace 6"));
    let kept = |line: &&str| !line.contains("pruned");
    assert!(output("trace 6 --method bitmask").lines().eq(output("trace 6").lines().filter(kept)));
}

#[test]
fn trace_as_json_lines() {
    let events: Vec<Value> =
        output("trace 4 --format json").lines().map(|line| line.parse().unwrap()).collect();
    let count = |name| events.iter().filter(|event| event["event"] == name).count();
    assert_eq!(["place", "prune", "undo", "solution"].map(count), [16, 44, 16, 2]);
    let attacks =
        json!([{"line": "column", "queen": [1, 2]}, {"line": "diagonal", "queen": [0, 0]}]);
    assert_eq!(events[6], json!({"event": "prune", "row": 2, "column": 2, "attacks": attacks}));
    assert!(events.contains(&json!({"event": "solution", "columns": [1, 3, 0, 2]})));
    assert_eq!(output("trace 0 --format json"), "{\"event\":\"solution\",\"columns\":[]}\n");
}

#[test]
fn trace_as_a_graph() {
    let graph = output("trace 4 --format dot");
    assert!(graph.starts_with("digraph") && graph.ends_with("}\n"));
    assert_eq!((graph.matches(" -> ").count(), graph.matches("n0 -> ").count()), (62, 4));
    assert!(
        graph.contains(r#"n7 [label="× 2,2\ncolumn of 1,2\ndiagonal of 0,0""#)
            && graph.contains("n4 -> n7;")
    );
}

#[test]
fn trace_summary_as_json() {
    let summary: Value = output("trace 4 --summary --format json").parse().unwrap();
    let expected = json!({
        "tries": 60, "placements": 16, "solutions": 2, "checks": 115,
        "size": 4, "method": "sets", "n_to_the_n": "256", "n_factorial": "24",
    });
    assert_eq!(summary, expected);
}

/// A board's queens as `(x, y)` cells, and its captions.
type Board = (Vec<(usize, usize)>, Vec<String>);

fn boards(arguments: &str) -> Vec<Board> {
    let svg = output(&format!("list {arguments} --format svg"));
    let document = roxmltree::Document::parse(&svg).unwrap();
    let cell =
        |node: roxmltree::Node, name| node.attribute(name).unwrap().parse::<usize>().unwrap() / 100;
    let board = |board: roxmltree::Node| {
        let queens = board.descendants().filter(|node| node.attribute("href") == Some("#queen"));
        let captions = board.children().filter_map(|node| node.text()).map(String::from);
        (queens.map(|node| (cell(node, "x"), cell(node, "y"))).collect(), captions.collect())
    };
    document.root_element().children().filter(|node| node.has_tag_name("g")).map(board).collect()
}

#[test]
fn svg_boards_and_sheets() {
    assert_eq!(
        boards("4 --limit 1"),
        [(vec![(1, 0), (3, 1), (0, 2), (2, 3)], vec!["1 3 0 2".into()])]
    );
    assert_eq!([0, 2, 8].map(|n| boards(&n.to_string()).len()), [1, 0, 92]);
    let classes = |arguments| {
        boards(arguments)
            .into_iter()
            .map(|(_, mut captions)| captions.remove(1))
            .collect::<Vec<_>>()
    };
    let mut expected = ["class of 8"; 12];
    expected[9] = "class of 4";
    assert_eq!(classes("8 --unique"), expected);
    assert_eq!(classes("8 --unique --place 0,0"), ["class of 2"; 2]);
}

/// The records of the page that a call prints, which must be small enough to mail.
fn records(arguments: &str, input: &str) -> Value {
    let page = support::run_with_input(arguments, input).stdout;
    assert!(page.len() < 5_000_000 && page.ends_with("</html>\n"), "{arguments}: {}", page.len());
    for outside in ["http:", "https:", "src=", "\nimport "] {
        assert!(!page.contains(outside), "{outside}");
    }
    let json = page.split_once(r#"type="application/json">"#).unwrap().1;
    serde_json::from_str(json.split_once('<').unwrap().0).unwrap()
}

#[test]
fn a_page_stays_under_five_megabytes_and_says_where_it_is_cut() {
    let cuts = |arguments: &str, input: &str| {
        let runs =
            records(arguments, input)["scenes"].as_array().unwrap().last().unwrap()["runs"].clone();
        runs.as_array()
            .unwrap()
            .iter()
            .map(|run| run["isCut"].as_bool().unwrap())
            .collect::<Vec<_>>()
    };
    assert_eq!(cuts("explore 10 -o -", "")[..3], [false; 3]);
    assert_eq!(cuts("explore 8 -o -", ""), [false; 7]);
    assert_eq!(cuts("explore 8 --cube -o -", ""), [true; 2]);
    assert_eq!(cuts("explore 4 --limit 5 -o -", ""), [true; 7]);
    // Each bracket of these names takes six bytes of a page.
    let name = "<".repeat(2000);
    let cover = format!("{name}a {name}b\n") + &format!("{name}a\n{name}b\n").repeat(300);
    assert_eq!(cuts("explore - -o -", &cover), [true]);
}

#[test]
fn the_tour_has_every_kind_and_method() {
    let scenes = records("explore -o -", "")["scenes"].as_array().unwrap().clone();
    for kind in ["board", "regions", "cube", "sudoku", "graph", "puzzle"] {
        assert!(scenes.iter().any(|scene| scene["stage"]["kind"] == kind), "{kind}");
    }
    let runs: Vec<&Value> =
        scenes.iter().flat_map(|scene| scene["runs"].as_array().unwrap()).collect();
    for method in queenside::Method::ALL.iter().filter(|method| method.can(queenside::Verb::Trace))
    {
        assert!(runs.iter().any(|run| run["method"] == method.name()), "{method}");
    }
}

#[test]
fn a_trace_stops_at_its_limit_and_says_so() {
    let outcome = support::run("trace 30 --method arc --limit 3");
    assert_eq!((outcome.code, outcome.stdout.lines().count()), (0, 3));
    assert_eq!(outcome.stderr, "stopped at the limit of 3 steps\n");
    assert!(support::run("trace 8 --cube --limit 3 --format dot").stdout.ends_with("}\n"));
    let summary = support::run("trace 25 --limit 9 --summary --format json").stdout;
    assert_eq!(serde_json::from_str::<Value>(&summary).unwrap()["cut"], true);
}

#[test]
fn limits_and_senseless_options_are_refused() {
    assert_refused("explore 65 --method links", "from 1 to 64 rows");
    assert_refused("explore 0", "from 1 to 64 rows");
    assert_refused("explore --cube", "need a PROBLEM");
    assert_refused("trace 4 --cube --method arc", "use one of backtrack, links");
    assert_refused("trace 4 --seed 1", "takes no seed");
    assert_refused("explore 4 --output no/such/folder.html", "no/such/folder.html: ");
    assert_refused("trace 33", "the limit is 32");
    assert_refused("trace 21 --summary", "limit is N = 20");
    assert_refused("trace 4 --summary --format dot", "no tree to draw");
    assert_refused("trace 4 --method split", "naive, sets, bitmask");
    assert_refused("list 12 --format svg", "limit of 3000");
}

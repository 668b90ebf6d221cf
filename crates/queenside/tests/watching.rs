//! Every trace is a well-formed search that finds just the problem's solutions, and tells the truth
//! on its way.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;

use fastrand::Rng;
use queenside::backtrack::{Puzzle, Search};
use queenside::cover::dlx;
use queenside::formats::TraceFormat;
use queenside::trace::{Choice, Event, Found, ImageVerdict, Named, Reason, Trace};
use queenside::{
    Cell, Control, Cube, CubeQueens, Diagonals, Graph, Method, Options, Problem, Question, Regions,
    Remark, Solution, Sudoku, Verb, backtrack,
};

use crate::support::Case;

fn options(method: Method, unique: bool) -> Options {
    Options { method: Some(method), unique, ..Options::default() }
}

fn board(size: usize, method: Method) -> Trace<'static> {
    Question::Board(Problem::new(size)).trace(&options(method, false)).unwrap()
}

/// The solutions of a trace, in ascending order. Each undo must match its placement, and each
/// pruned try must have a reason.
fn solutions(trace: Trace) -> Vec<Found> {
    let (mut standing, mut found) = (Vec::new(), Vec::new());
    for event in trace {
        assert!(serde_json::from_str::<serde_json::Value>(&event.to_json()).is_ok());
        match event {
            Event::Placed(choice) => standing.push(choice),
            Event::Undone(choice) => assert_eq!(standing.pop(), Some(choice)),
            Event::Pruned(_, reasons) => assert!(!reasons.is_empty()),
            Event::Solved(solution) => found.push(solution),
            _ => {}
        }
    }
    assert_eq!(standing, []);
    found.sort_by_key(Found::numbers);
    found
}

fn assert_each_method_lists(question: &Question, unique: bool, mut expected: Vec<Vec<usize>>) {
    expected.sort();
    for method in question.methods(Verb::Trace) {
        let found = solutions(question.trace(&options(method, unique)).unwrap());
        let found: Vec<_> = found.into_iter().map(|solution| solution.numbers()).collect();
        if method == Method::MinConflicts {
            assert!(
                found.len() <= 1 && found.iter().all(|one| expected.contains(one)),
                "{question:?}"
            );
        } else {
            assert_eq!(found, expected, "{method} on {question:?}");
            // Whatever can be traced can also count and list.
            let count = question.count(&options(method, unique)).unwrap().value;
            let list = question.solutions(&options(method, unique)).unwrap();
            let list: BTreeSet<_> = list.map(|solution| solution.numbers()).collect();
            assert_eq!(
                (count as usize, &Vec::from_iter(list)),
                (expected.len(), &expected),
                "{method}"
            );
        }
    }
}

fn listed(question: &Question, unique: bool) -> Vec<Vec<usize>> {
    let options = Options { unique, ..Options::default() };
    question.solutions(&options).unwrap().map(|solution| solution.numbers()).collect()
}

#[test]
fn each_method_finds_the_solutions_of_a_board() {
    for case in (0..60).map(|seed| Case::random(seed, 7)).chain((0..7).map(Case::empty)) {
        let (question, all) = (Question::Board(case.problem()), case.solutions());
        assert_each_method_lists(&question, true, case.smallest_of_each_class(&all));
        assert_each_method_lists(&question, false, all);
    }
    for (size, &rule) in (5..9).flat_map(|size| Diagonals::ALL.iter().map(move |rule| (size, rule)))
    {
        let question = Question::Board(Problem::new(size).set_diagonals(Some(rule)).clone());
        for unique in [false, true] {
            assert_each_method_lists(&question, unique, listed(&question, unique));
        }
    }
}

#[test]
fn each_method_finds_the_solutions_of_every_other_kind() {
    let rng = &mut Rng::with_seed(1);
    let mut questions = vec![
        Question::Cube(Cube::new(3, CubeQueens::OnePerLayer)),
        Question::Cube(Cube::new(3, CubeQueens::Most)),
        Question::Cube(Cube::new(0, CubeQueens::OnePerLayer)),
        Question::Sudoku(Sudoku::new([0; 16]).unwrap()),
        Question::Sudoku(Sudoku::new([1; 16]).unwrap()),
        Question::Graph(Graph::new(0..5, [[0, 1], [1, 2], [2, 0], [2, 3]], 3).unwrap()),
        Question::Cover(
            dlx::read("1:3|a 2|b c | x\na b x:1\na c\na x:2\nb x:1\nb c\nb\na").unwrap().problem,
        ),
    ];
    for (size, stars) in [(5, 1), (6, 1), (8, 2)].repeat(6) {
        let mut regions = Regions::new((0..size * size).map(|index| index % size)).unwrap();
        for _ in 0..rng.usize(..3) {
            regions.place((rng.usize(..size), rng.usize(..size))).unwrap();
        }
        regions.block((rng.usize(..size), rng.usize(..size))).unwrap();
        questions.push(
            Question::Regions(regions).with_stars(NonZeroUsize::new(stars).unwrap()).unwrap(),
        );
    }
    for question in questions {
        assert_each_method_lists(&question, false, listed(&question, false));
    }
}

fn attacks(one: Cell, other: Cell) -> bool {
    let (rows, columns) = (one.row.abs_diff(other.row), one.column.abs_diff(other.column));
    columns == 0 || rows == columns
}

/// The cells that are left in the rows without a queen, by the definition of each method.
fn remaining(size: usize, queens: &[Cell], keeps_arcs: bool) -> BTreeSet<Cell> {
    let open: Vec<usize> =
        (0..size).filter(|&row| queens.iter().all(|queen| queen.row != row)).collect();
    let all = open.iter().flat_map(|&row| (0..size).map(move |column| Cell::new(row, column)));
    let mut cells: BTreeSet<Cell> =
        all.filter(|&cell| !queens.iter().any(|&queen| attacks(queen, cell))).collect();
    for _ in 0..if keeps_arcs { size * size } else { 0 } {
        let before = cells.clone();
        let supports =
            |row, cell: Cell| before.iter().any(|&other| other.row == row && !attacks(other, cell));
        cells.retain(|&cell| open.iter().all(|&row| row == cell.row || supports(row, cell)));
    }
    cells
}

#[test]
fn the_domains_are_those_of_the_definitions_and_the_smallest_comes_first() {
    for method in [Method::Forward, Method::Arc] {
        let (mut queens, mut picks) = (Vec::new(), 0);
        let mut states = vec![remaining(7, &[], false)];
        for event in board(7, method) {
            let cells = states.last_mut().unwrap();
            match event {
                Event::Placed(Choice::Queen(queen)) => {
                    assert!(cells.contains(&queen));
                    let others =
                        cells.iter().copied().filter(|cell| cell.row != queen.row).collect();
                    states.push(others);
                    queens.push(queen);
                }
                Event::Undone(_) => drop((states.pop(), queens.pop())),
                Event::Narrowed(lost, _) => assert!(lost.iter().all(|cell| cells.remove(cell))),
                Event::Picked { number, .. } => {
                    assert_eq!(*cells, remaining(7, &queens, method == Method::Arc));
                    let left = |row| cells.iter().filter(|cell| cell.row == row).count();
                    assert!(cells.iter().all(|cell| left(cell.row) >= left(number)));
                    picks += 1;
                }
                Event::DeadEnd { number, .. } => {
                    assert!(cells.iter().all(|cell| Some(cell.row) != number))
                }
                _ => {}
            }
        }
        assert!(picks > 100);
    }
    let [plain, forward, arc] = [Method::Sets, Method::Forward, Method::Arc]
        .map(|method| board(8, method).finish().placements);
    assert!(plain > forward && forward > arc);
}

#[test]
fn exercise_22_keeps_one_image_and_names_what_rules_out_each_other() {
    for (size, rule, queens) in
        [(8, Diagonals::Two, 2), (8, Diagonals::One, 1), (9, Diagonals::None, 0)]
    {
        let on_long = |board: &&Vec<usize>| {
            (0..size).filter(|&row| board[row] == row || board[row] + row + 1 == size).count()
                == queens
        };
        let classes = Case::empty(size).solutions().iter().filter(on_long).count() / 8;
        let question = Question::Board(Problem::new(size).set_diagonals(Some(rule)).clone());
        let found = solutions(question.trace(&options(Method::Links, true)).unwrap());
        assert!(classes > 0 && found.len() == classes);
        for solution in found {
            let (numbers, images) = (solution.numbers(), solution.images);
            let kept: Vec<_> =
                images.iter().filter(|image| image.verdict == ImageVerdict::Kept).collect();
            assert_eq!((images.len(), kept.len(), &kept[0].columns), (8, 1, &numbers));
            let is_pairwise = |verdict: &ImageVerdict| matches!(verdict, ImageVerdict::Clash(item, _) if item.name.starts_with('y'));
            assert_eq!(images.iter().filter(|image| is_pairwise(&image.verdict)).count(), 1);
        }
    }
}

#[test]
fn min_conflicts_moves_to_a_best_cell_and_takes_the_steps_that_solve_reports() {
    for seed in 0..20 {
        let (question, mut options) =
            (Question::Board(Problem::new(10)), options(Method::MinConflicts, false));
        options.seed = Some(seed);
        let answer = question.solve(&options).unwrap();
        let Some(Remark::Repaired { steps: all_steps, restarts: all_restarts, gave_up }) =
            answer.remark
        else {
            panic!("no steps are reported")
        };
        let (mut queens, mut steps, mut restarts) = (Vec::<Cell>::new(), 0, 0);
        for event in question.trace(&options).unwrap() {
            match event {
                Event::Moved { from, to, conflicts } => {
                    queens.retain(|queen| queen.row != to.row);
                    let attackers = |column| {
                        queens
                            .iter()
                            .filter(|&&queen| attacks(queen, Cell::new(to.row, column)))
                            .count()
                    };
                    assert_eq!(Some(attackers(to.column)), (0..10).map(attackers).min());
                    assert!(from.is_none_or(|column| attackers(column) > 0));
                    queens.push(to);
                    let pairs = queens
                        .iter()
                        .flat_map(|&one| queens.iter().map(move |&other| (one, other)));
                    assert_eq!(
                        conflicts,
                        pairs.filter(|&(one, other)| one < other && attacks(one, other)).count()
                    );
                    steps += u64::from(from.is_some());
                }
                Event::Restarted => (queens, restarts) = (Vec::new(), restarts + 1),
                Event::Solved(found) => {
                    assert_eq!(Some(found.numbers()), answer.value.as_ref().map(Solution::numbers))
                }
                other => panic!("{other:?}"),
            }
        }
        assert_eq!((steps, restarts, false), (all_steps, all_restarts, gave_up));
    }
    let impossible =
        Question::Board(Problem::new(3)).solve(&options(Method::MinConflicts, false)).unwrap();
    assert!(
        impossible.value.is_none()
            && matches!(impossible.remark, Some(Remark::Repaired { gave_up: true, .. }))
    );
}

/// Ascending numbers that add up to 9.
#[derive(Default)]
struct Sum(Vec<u32>);

impl Puzzle for Sum {
    type Choice = u32;
    type Choices = std::ops::Range<u32>;
    type Solution = ();

    fn is_goal(&self) -> bool {
        self.0.iter().sum::<u32>() == 9
    }
    fn choices(&self) -> Self::Choices {
        self.0.last().map_or(1, |last| last + 1)..10
    }
    fn check(&self, number: u32) -> bool {
        self.0.iter().sum::<u32>() + number <= 9
    }
    fn choose(&mut self, number: u32) {
        self.0.push(number);
    }
    fn undo(&mut self, _: u32) {
        self.0.pop();
    }
    fn solution(&self) {}
}

impl Named for Sum {
    fn name(&self, number: u32) -> String {
        format!("\"{number}\\\u{1b}")
    }
}

#[test]
fn a_named_puzzle_takes_the_steps_of_the_search() {
    let mut trace = Trace::of(Sum::default());
    let name = |number| Choice::Named(Sum::default().name(number));
    let compare = |step, _: &Sum| match (step, trace.next().unwrap()) {
        (backtrack::Step::Chosen(number), Event::Placed(choice))
        | (backtrack::Step::Undone(number), Event::Undone(choice)) => {
            assert_eq!(choice, name(number))
        }
        (backtrack::Step::Pruned(number), Event::Pruned(choice, reasons)) => {
            assert!(choice == name(number) && matches!(reasons[..], [Reason::Rule { .. }]));
        }
        pair => assert!(matches!(pair, (backtrack::Step::Solved, Event::Solved(_)))),
    };
    assert_eq!(Search::new(Sum::default()).observe(compare).count(), Ok(8));
    assert!(trace.next().is_none() && !trace.is_cut());
}

#[test]
fn names_stay_text_in_every_format() {
    for (format, expected) in [
        (TraceFormat::Text, r#"Choice: try "1\\u{1b} - placed"#),
        (TraceFormat::Json, r#"{"event":"place","name":"\"1\\\u001b"}"#),
        (TraceFormat::Dot, r#"n1 [label="\"1\\\\u{1b}", "#),
    ] {
        let mut text = Vec::new();
        Trace::of(Sum::default()).limit(1).write(&mut text, format, "start").unwrap();
        let text = String::from_utf8(text).unwrap();
        assert!(text.contains(expected), "{text}");
    }
}

#[test]
fn a_trace_is_cut_only_if_steps_are_left() {
    let steps = board(4, Method::Sets).finish().steps;
    for (limit, is_cut) in [(0, true), (steps - 1, true), (steps, false)] {
        let mut trace = board(4, Method::Sets).limit(limit);
        assert_eq!((trace.finish().steps, trace.is_cut()), (limit, is_cut));
    }
    let control = Control::new();
    let mut trace = board(30, Method::Links).control(control.clone());
    assert!(trace.nth(1000).is_some());
    control.cancel();
    assert!(trace.finish().steps < 2000 && trace.is_cut());
}

//! Problems on which a plain search stalls, counting arguments, levels and estimates.

use std::num::NonZeroUsize;
use std::time::Duration;

use fastrand::Rng;
use queenside::{
    Control, Cube, CubeQueens, Diagonals, Error, Graph, Options, Problem, Question, Regions,
    Remark, Sudoku,
};

/// A search that stalls fails with these, and does not hang.
fn patient() -> Options {
    Options {
        time_limit: Some(Duration::from_secs(120)),
        seeks_second_solution: true,
        seeks_levels: true,
        ..Options::default()
    }
}

fn by(method: &str) -> Options {
    let mut options = patient();
    options.method = Some(method.parse().unwrap());
    options
}

fn board(n: usize, mut is_open: impl FnMut(usize, usize) -> bool) -> Problem {
    let mut problem = Problem::new(n);
    for cell in (0..n * n).filter(|cell| !is_open(cell / n, cell % n)) {
        problem.block((cell / n, cell % n)).unwrap();
    }
    problem
}

fn reason(question: &Question) -> String {
    question.refutation(&Control::new()).unwrap()
}

/// Regions that grow at random around the queens of a solution.
fn grown_regions(n: usize, rng: &mut Rng) -> Regions {
    let mut columns: Vec<usize> = (0..n).collect();
    while columns.windows(2).any(|two| two[0].abs_diff(two[1]) == 1) {
        rng.shuffle(&mut columns);
    }
    let mut owners = vec![None; n * n];
    for (row, column) in columns.into_iter().enumerate() {
        owners[row * n + column] = Some(row);
    }
    let mut unowned = n * n - n;
    while unowned > 0 {
        let (line, step) = (rng.usize(..n), rng.usize(..n - 1));
        let mut pair = if rng.bool() {
            [line * n + step, line * n + step + 1]
        } else {
            [step * n + line, (step + 1) * n + line]
        };
        rng.shuffle(&mut pair);
        if let [Some(owner), None] = pair.map(|cell| owners[cell]) {
            owners[pair[1]] = Some(owner);
            unowned -= 1;
        }
    }
    Regions::new(owners.into_iter().flatten()).unwrap()
}

#[test]
fn large_regions_are_solved_alike_on_any_number_of_threads() {
    for seed in 0..5 {
        let puzzle = Question::Regions(grown_regions(50, &mut Rng::with_seed(seed)));
        let answers = [1, 2].map(|threads| {
            let mut options = patient();
            options.threads = NonZeroUsize::new(threads);
            puzzle.solve(&options).unwrap()
        });
        assert_eq!(answers[0], answers[1]);
        assert_eq!(answers[0].remark, Some(Remark::NotUnique));
    }
}

#[test]
fn a_board_that_an_argument_refutes_stalls_no_verb() {
    let crowded = |n| board(n, |row, column| row % 2 == 1 || column % 2 == 0 && column > 0);
    let one_colour = |n| board(n, |row, column| (row + column) % 2 == 0);
    for (problem, words) in [
        (crowded(30), "these 16 columns have only 15 open rows: columns 0, 1, 3,"),
        (crowded(80), " have only "),
        (one_colour(31), "n(n² − 1)/3 = 9920, but"),
        (one_colour(33), "they come to at least 23936"),
        (one_colour(34), "diagonals"),
    ] {
        let question = Question::Board(problem);
        assert_eq!(question.solve(&patient()).unwrap().value, None);
        assert_eq!(question.count(&patient()).unwrap().value, 0);
        let mut solutions = question.solutions(&patient()).unwrap();
        assert_eq!((solutions.next(), solutions.was_cancelled()), (None, false));
        assert!(reason(&question).contains(words), "{}", reason(&question));
    }
}

#[test]
fn nothing_that_has_a_solution_is_refuted() {
    let (rng, mut refuted, mut by_moment) = (&mut Rng::with_seed(0), 0, 0);
    for round in 0..1500 {
        let n = rng.usize(1..10);
        let question = match round % 3 {
            0 => {
                let closed = rng.choose_multiple(0..2 * n, n / 2 + 1);
                let is_open = |row: usize, column: usize| {
                    !closed.contains(&(row + column)) && !closed.contains(&(n + row - column))
                };
                let mut problem = board(n, is_open);
                for _ in 0..rng.usize(..2) {
                    problem.place((rng.usize(..n), rng.usize(..n))).unwrap();
                }
                Question::Board(problem)
            }
            1 => {
                let mut problem = board(n, |_, _| rng.u8(..3) > 0);
                problem.set_diagonals(Diagonals::ALL.get(rng.usize(..6)).copied());
                Question::Board(problem)
            }
            _ => {
                let n = rng.usize(8..10);
                let mut regions = grown_regions(n, rng);
                for _ in 0..rng.usize(..4) {
                    regions.place((rng.usize(..n), rng.usize(..n))).unwrap();
                }
                let stars = NonZeroUsize::new(rng.usize(1..3)).unwrap();
                Question::Regions(regions).with_stars(stars).unwrap()
            }
        };
        let Some(reason) = question.refutation(&Control::new()) else { continue };
        let plain = by(if round % 3 == 2 { "links" } else { "sets" });
        assert_eq!(question.count(&plain).unwrap().value, 0, "{reason}: {question:?}");
        refuted += 1;
        by_moment += usize::from(reason.to_string().contains("distances"));
    }
    assert!(refuted > 500 && by_moment > 3, "{refuted}, {by_moment}");
}

#[test]
fn each_kind_says_why_it_has_no_solution() {
    let regions = |text: &str, given: &[(usize, usize)], stars| {
        let mut regions = Regions::new(text.chars()).unwrap();
        for &cell in given {
            regions.place(cell).unwrap();
        }
        Question::Regions(regions).with_stars(NonZeroUsize::new(stars).unwrap()).unwrap()
    };
    let (four, stripes) = ("AABBACCBCCCBDDDD", "ABCDEFGH".repeat(8));
    let triangle = Graph::new(["a", "b", "c"], [[0, 1], [1, 2], [2, 0]], 2).unwrap();
    let sudoku = Sudoku::new([0, 2, 3, 0, 0, 1, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0]).unwrap();
    for (question, words) in [
        (regions(four, &[(0, 0), (0, 3)], 1), "0,0 and 0,3 share row 0"),
        (regions(four, &[(0, 1), (1, 2)], 1), "0,1 and 1,2 touch"),
        (regions(four, &[(0, 2), (2, 3)], 1), "0,2 and 2,3 share a region"),
        (regions(&stripes, &[(0, 0), (0, 2), (0, 4)], 2), "the row of the star at 0,4"),
        (regions("AABBCCCCCCDDDDDD", &[], 1), "2 regions have only 1 open row: regions `A`, `B`"),
        (Question::Graph(triangle), "`a`, `b`, `c` can share a colour"),
        (Question::Sudoku(sudoku), "cell (0,0) has no candidate"),
    ] {
        assert!(reason(&question).contains(words), "{}", reason(&question));
        assert_eq!(question.count(&patient()).unwrap().value, 0);
    }
}

#[test]
fn the_levels_are_those_of_the_search() {
    let levels = |n, method| Question::Board(Problem::new(n)).count(&by(method)).unwrap().levels;
    for method in ["bitmask", "sets", "naive"] {
        // This is the profile in TAOCP 7.2.2.
        assert_eq!(levels(8, method).unwrap(), [1, 8, 42, 140, 344, 568, 550, 312, 92]);
        assert_eq!(levels(2, method).unwrap(), [1, 2, 0]);
    }
    for method in ["propagate", "cover"] {
        let answer = Question::Board(Problem::new(11)).count(&by(method)).unwrap();
        assert_eq!(answer.levels.map(|levels| levels.iter().sum()), answer.nodes);
    }
    assert_eq!(levels(8, "split"), None);
}

#[test]
fn an_estimate_is_exact_if_it_can_be_and_otherwise_honest() {
    let mut options = Options::default();
    let quick = Question::Board(Problem::new(10)).estimate(&options).unwrap();
    assert_eq!((quick.exact, quick.count, quick.count_error), (Some(724), 724.0, 0.0));

    options.time_limit = Some(Duration::from_secs(1));
    let cube = Question::Cube(Cube::new(8, CubeQueens::OnePerLayer));
    // A closed corner takes a fraction of a percent of the 2.2e16 solutions.
    let cornerless = Question::Board(board(26, |row, column| row + column > 0));
    for (question, truth) in [(cube, 2.4228e13), (cornerless, 2.23e16)] {
        let estimate = question.estimate(&options).unwrap();
        let error = 6.0 * estimate.count_error + 0.03 * truth;
        assert!((estimate.count - truth).abs() < error, "{estimate:?}");
    }
}

#[test]
fn a_time_limit_that_has_passed_gives_no_answer() {
    let options = Options { time_limit: Some(Duration::ZERO), ..Options::default() };
    let mut problem = Problem::new(1_000_000);
    problem.set_diagonals(Some(Diagonals::Two));
    let answer = Question::Board(problem).solve(&options);
    assert!(matches!(answer, Err(Error::Cancelled)), "{answer:?}");
}

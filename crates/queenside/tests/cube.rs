use std::time::Duration;

use fastrand::Rng;
use queenside::{Attempt, Cube, CubeQueens, Error, Method, Options, Question, Remark, Solution};

use crate::support::answers::{CUBE, column};
use crate::support::ask::{by, default, on_threads, seeded};

type Point = [usize; 3];

fn by_layer(n: usize) -> Question {
    Question::Cube(Cube::new(n, CubeQueens::OnePerLayer))
}

fn on_any_cells(n: usize, queens: usize) -> Question {
    Question::Cube(Cube::new(n, CubeQueens::Exactly(queens)))
}

fn points(solution: Solution) -> Vec<Point> {
    solution.numbers().as_chunks().0.to_vec()
}

fn count(cube: &Question, options: &Options) -> Result<u128, Error> {
    Ok(cube.count(options)?.value)
}

fn solve(cube: &Question, options: &Options) -> Result<Option<Vec<Point>>, Error> {
    Ok(cube.solve(options)?.value.map(points))
}

fn attack(a: Point, b: Point) -> bool {
    let mut apart = Vec::from_iter((0..3).map(|axis| a[axis].abs_diff(b[axis])));
    apart.retain(|&steps| steps != 0);
    apart.iter().all(|&steps| steps == apart[0])
}

fn is_peaceful(queens: &[Point]) -> bool {
    (0..queens.len()).all(|i| queens[..i].iter().all(|&other| !attack(queens[i], other)))
}

/// Every way to put `k` queens on the cells from `first` on, in lexicographic order.
fn plain(n: usize, k: usize, first: usize, queens: &mut Vec<Point>, found: &mut Vec<Vec<Point>>) {
    if queens.len() == k {
        return found.push(queens.clone());
    }
    for cell in first..n * n * n {
        let point = [cell / n / n, cell / n % n, cell % n];
        if queens.iter().all(|&other| !attack(point, other)) {
            queens.push(point);
            plain(n, k, cell + 1, queens, found);
            queens.pop();
        }
    }
}

#[test]
fn known_counts() {
    for (n, known) in column(CUBE, "one_per_layer").into_iter().take(7) {
        assert_eq!(count(&by_layer(n), &default()), Ok(known), "n = {n}");
    }
    for (n, known) in column(CUBE, "n_on_any_cells") {
        assert_eq!(count(&on_any_cells(n, n), &default()), Ok(known), "n = {n}");
    }
}

#[test]
fn every_search_agrees_with_a_plain_one() {
    let assert_solutions = |cube: &Question, expected: &[Vec<Point>]| {
        assert!(cube.solutions(&default()).unwrap().map(points).eq(expected.to_vec()), "{cube:?}");
        for options in [default(), by(Method::Cover)] {
            assert_eq!(count(cube, &options), Ok(expected.len() as u128), "{cube:?}");
        }
        let one = solve(cube, &seeded(3)).unwrap();
        assert!(one.map_or(expected.is_empty(), |found| expected.contains(&found)), "{cube:?}");
    };
    for (n, k) in (0..=4).flat_map(|n| (0..=8).map(move |k| (n, k))).chain([(5, 3), (8, 2), (9, 2)])
    {
        let mut expected = Vec::new();
        plain(n, k, 0, &mut Vec::new(), &mut expected);
        assert_solutions(&on_any_cells(n, k), &expected);
        if k == n {
            expected.retain(|queens| (0..n).all(|layer| queens[layer][0] == layer));
            assert_solutions(&by_layer(n), &expected);
        }
    }
}

#[test]
fn large_cubes_have_a_queen_in_each_layer() {
    for (n, options) in [(8, default()), (1000, default()), (100, seeded(5))] {
        let found = solve(&by_layer(n), &options).unwrap().unwrap();
        assert!(found.iter().map(|queen| queen[0]).eq(0..n) && is_peaceful(&found));
    }
}

#[test]
fn the_most_queens_are_found_and_proved_only_where_they_are() {
    for (n, known) in column(CUBE, "most").into_iter().chain([(0, 0), (11, 121), (13, 169)]) {
        let is_provable = !(7..=8).contains(&n);
        let time_limit = Some(if is_provable { Duration::MAX } else { Duration::ZERO });
        let fullest = Question::Cube(Cube::new(n, CubeQueens::Most));
        let most = fullest.solve(&Options { time_limit, ..on_threads(1) }).unwrap();
        assert!(
            matches!(most.remark, Some(Remark::Most { is_proved, .. }) if is_proved == is_provable)
        );
        let found = match is_provable {
            true => points(most.value.unwrap()),
            false => solve(&on_any_cells(n, known as usize), &default()).unwrap().unwrap(),
        };
        assert!(found.len() as u128 == known && is_peaceful(&found), "n = {n}");
    }
}

#[test]
fn a_cube_holds_what_a_smaller_one_does() {
    let found = solve(&on_any_cells(14, 169), &default()).unwrap().unwrap();
    assert!(found.len() == 169 && is_peaceful(&found));
}

#[test]
fn an_estimate_of_classes_is_near_the_known_count() {
    let (n, known) = column(CUBE, "one_per_layer")[7];
    let options =
        Options { unique: true, time_limit: Some(Duration::from_millis(500)), ..default() };
    let estimate = by_layer(n).estimate(&options).unwrap();
    assert!(
        (estimate.count - known as f64 / 16.0).abs() <= 5.0 * estimate.count_error,
        "{estimate:?}"
    );
}

#[test]
fn no_flat_solution_in_every_layer_for_four_or_eight() {
    for n in [4, 8] {
        assert_eq!(solve(&on_any_cells(n, n * n), &default()), Ok(None));
    }
}

#[test]
fn the_checker_agrees_with_coordinate_differences() {
    let (mut rng, mut sound) = (Rng::with_seed(5), 0);
    for _ in 0..5000 {
        let queens: Vec<Point> = (0..3).map(|_| [0; 3].map(|_| rng.usize(..5))).collect();
        sound += usize::from(is_peaceful(&queens));
        let checked = on_any_cells(5, 3).check(Attempt::points(queens.clone()));
        assert_eq!(checked.is_ok(), is_peaceful(&queens), "{queens:?}");
    }
    assert!((1000..4000).contains(&sound));
    assert!(on_any_cells(5, 1).check(Attempt::points([[0, 5, 0]])).is_err());
}

#[test]
fn limits_and_cancellation() {
    assert!(matches!(count(&by_layer(12), &default()), Err(Error::CubeTooLarge { .. })));
    assert!(matches!(solve(&by_layer(1001), &default()), Err(Error::CubeTooLarge { .. })));
    let soon = &Options { time_limit: Some(Duration::from_millis(30)), ..default() };
    assert_eq!(count(&by_layer(11), soon), Err(Error::Cancelled));
    assert_eq!(count(&on_any_cells(9, 20), soon), Err(Error::Cancelled));
    assert_eq!(solve(&on_any_cells(7, 33), soon), Err(Error::Cancelled));
}

#[test]
fn layers_lie_side_by_side_as_far_as_a_line_holds_them() {
    use queenside::formats::Printer;

    let question = queenside::Question::Cube(Cube::new(3, CubeQueens::OnePerLayer));
    let solution = question.solve(&queenside::Options::default()).unwrap().value.unwrap();
    let drawn = |width| {
        let (printer, mut text) = (Printer::new(question.layout(), None).unwrap(), Vec::new());
        printer.with_line_width(width).one(&mut text, &solution).unwrap();
        String::from_utf8(text).unwrap()
    };
    let stacked = drawn(0);
    let lines: Vec<&str> = stacked.lines().collect();
    let pairs: String = (0..4).map(|at| format!("{:10}{}\n", lines[at], lines[at + 4])).collect();
    assert_eq!(drawn(26), format!("{pairs}\n{}\n", lines[8..].join("\n")));
    assert_eq!(drawn(27).lines().next(), Some("layer 0   layer 1   layer 2"));
}

use queenside::{Control, Counter, Error, Method, Options, Problem, Verb, total_n_queens};

use crate::support::Case;
use crate::support::answers::{QUEENS, column};
use crate::support::ask::{self, board_methods, by, default, unique, watched};

#[test]
fn known_totals_of_boards_whose_trees_have_inner_nodes() {
    for (n, total) in column(QUEENS, "total").into_iter().filter(|(n, _)| (16..=18).contains(n)) {
        for kernel in queenside::split::Kernel::available() {
            assert_eq!(
                ask::count(&Problem::new(n), &Options { kernel: Some(kernel), ..default() }),
                Ok(total),
                "{kernel}"
            );
        }
    }
}

#[test]
#[ignore = "takes minutes; run it with --release"]
fn known_totals_up_to_21() {
    for (n, classes) in column(QUEENS, "unique").into_iter().filter(|(n, _)| (19..=21).contains(n))
    {
        assert_eq!(ask::count(&Problem::new(n), &unique(default())), Ok(classes));
    }
}

#[test]
fn known_numbers_of_classes() {
    let options = unique(default());
    assert_eq!(ask::count(&Problem::new(0), &options), Ok(1));
    for (n, classes) in column(QUEENS, "unique").into_iter().take_while(|&(n, _)| n <= 17) {
        assert_eq!(ask::count(&Problem::new(n), &options), Ok(classes), "n = {n}");
    }
}

#[test]
fn every_method_agrees_with_a_naive_search() {
    for case in (0..=8).map(Case::empty).chain((0..60).map(|seed| Case::random(seed, 9))) {
        let expected = Ok(case.solutions().len() as u128);
        for method in board_methods(Verb::Count) {
            assert_eq!(ask::count(&case.problem(), &by(method)), expected, "{method}, {case:?}");
        }
    }
}

#[test]
fn the_split_agrees_with_backtracking_on_larger_random_boards() {
    for seed in 0..40 {
        let problem = Case::random(seed, 14).problem();
        let expected = ask::count(&problem, &by(Method::Bitmask));
        for kernel in queenside::split::Kernel::available() {
            assert_eq!(
                ask::count(&problem, &Options { kernel: Some(kernel), ..default() }),
                expected,
                "seed {seed}, {kernel}"
            );
        }
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    for threads in [1, 2, 3, 40] {
        assert_eq!(ask::count(&Problem::new(14), &ask::on_threads(threads)), Ok(365_596));
    }
}

#[test]
fn given_queens() {
    let count = |given: &[(usize, usize)], blocked: &[(usize, usize)]| {
        let problem = Case { n: 8, given: given.to_vec(), blocked: blocked.to_vec() }.problem();
        (
            Counter::new().count(&problem).unwrap(),
            queenside::Question::Board(problem.clone()).quick_refutation(),
        )
    };
    assert_eq!(count(&[(0, 0)], &[]), (4, None));
    assert_eq!(count(&[(0, 0), (0, 0)], &[]), (4, None));
    let none = |reason: &str| (0, Some(reason.to_owned()));
    assert_eq!(count(&[(0, 0), (0, 5)], &[]), none("the queens at 0,0 and 0,5 share row 0"));
    assert_eq!(count(&[(6, 2), (1, 2)], &[]), none("the queens at 1,2 and 6,2 share column 2"));
    assert_eq!(
        count(&[(0, 7), (7, 0)], &[]),
        none("the queens at 0,7 and 7,0 share an anti-diagonal (row + column = 7)")
    );
    assert_eq!(count(&[(3, 3)], &[(3, 3)]), none("the queen at 3,3 is on a blocked cell"));
}

#[test]
fn limits_are_refused() {
    for size in [33, usize::MAX] {
        assert_eq!(
            Counter::new().count(&Problem::new(size)),
            Err(Error::TooLarge { size, limit: 32 })
        );
    }
    let outside = "cell 0,8 is outside the 8×8 board (rows and columns count from 0)";
    assert_eq!(Problem::new(8).place((0, 8)).unwrap_err().to_string(), outside);
    assert_eq!(Problem::new(8).block((0, 8)).unwrap_err().to_string(), outside);
}

#[test]
fn a_count_reports_progress_and_can_be_cancelled() {
    for (method, n) in [(Method::Split, 24), (Method::Bitmask, 17)] {
        let control = Control::new();
        let options = watched(by(method), &control);
        let count =
            queenside_search::Threads::spawn(move || ask::count(&Problem::new(n), &options))
                .unwrap();
        while control.progress() == 0.0 {
            std::thread::yield_now();
        }
        control.cancel();
        assert_eq!(count.join().unwrap(), Err(Error::Cancelled));
        assert!(control.progress() < 0.5);
    }
}

#[test]
fn leetcode_52() {
    assert_eq!([0, 1, 2, 3, 4, 9].map(total_n_queens), [1, 1, 0, 0, 2, 352]);
}

#[test]
#[should_panic(expected = "from 0 to 18")]
fn leetcode_52_refuses_a_total_that_would_wrap() {
    total_n_queens(19);
}

use queenside::backtrack::queens::{Bitmask, Naive, Sets};
use queenside::backtrack::{Puzzle, Search, Step};
use queenside::trace::{self, Choice, Reason};
use queenside::{Control, Error, Method, Placement, Problem, Question};
use queenside_board::{Line, Symmetry};

use crate::support::Case;
use crate::support::answers::column;
use crate::support::ask::{self, by, default, unique};

const SMALL_BOARDS: &str = include_str!("data/small-boards.tsv");

/// Strings of `length` bits without two ones in a row.
struct Sparse {
    bits: Vec<u8>,
    length: usize,
}

fn sparse(length: usize) -> Search<Sparse> {
    Search::new(Sparse { bits: Vec::new(), length })
}

impl Puzzle for Sparse {
    type Choice = u8;
    type Choices = std::ops::Range<u8>;
    type Solution = Vec<u8>;

    fn is_goal(&self) -> bool {
        self.bits.len() == self.length
    }
    fn choices(&self) -> Self::Choices {
        assert!(!self.is_goal());
        0..2
    }
    fn check(&self, bit: u8) -> bool {
        bit == 0 || self.bits.last() != Some(&1)
    }
    fn choose(&mut self, bit: u8) {
        self.bits.push(bit);
    }
    fn undo(&mut self, bit: u8) {
        assert_eq!(self.bits.pop(), Some(bit));
    }
    fn solution(&self) -> Vec<u8> {
        self.bits.clone()
    }
}

#[test]
fn the_observer_sees_each_event_with_the_state_after_it() {
    use Step::*;
    let mut seen = Vec::new();
    let count = sparse(2).observe(|step, state| seen.push((step, state.bits.len()))).count();
    assert_eq!(count, Ok(3));
    #[rustfmt::skip]
    assert_eq!(seen, [
        (Chosen(0), 1),
        (Chosen(0), 2), (Solved, 2), (Undone(0), 1),
        (Chosen(1), 2), (Solved, 2), (Undone(1), 1),
        (Undone(0), 0),
        (Chosen(1), 1),
        (Chosen(0), 2), (Solved, 2), (Undone(0), 1),
        (Pruned(1), 1),
        (Undone(1), 0),
    ]);
}

#[test]
fn the_search_is_lazy_and_stays_ended() {
    let mut events = 0;
    assert_eq!(sparse(200).observe(|_, _| events += 1).first(), Ok(Some(vec![0; 200])));
    assert_eq!(events, 201);
    let mut all = sparse(0).all();
    assert_eq!([all.next(), all.next(), all.next()], [Some(vec![]), None, None]);
}

#[test]
fn a_million_choices_deep_is_no_stack_overflow() {
    assert_eq!(sparse(1_000_000).all().nth(1).unwrap()[999_998..], [0, 1]);
}

#[test]
fn a_cancelled_search_is_never_taken_for_a_finished_one() {
    let control = Control::new();
    let stop_at_a_solution = |step, _: &Sparse| {
        if step == Step::Solved {
            control.cancel();
        }
    };
    assert_eq!(
        sparse(200).observe(stop_at_a_solution).control(control.clone()).count(),
        Err(Error::Cancelled)
    );
    assert_eq!(sparse(200).control(control.clone()).first(), Err(Error::Cancelled));
    let mut all = sparse(200).control(control).all();
    assert!(all.next().is_none() && all.was_cancelled());
}

#[test]
fn progress_grows_to_one() {
    let control = Control::new();
    let shares: Vec<f64> =
        sparse(25).control(control.clone()).all().map(|_| control.progress()).collect();
    assert!(shares.is_sorted() && (0.2..0.5).contains(&shares[shares.len() / 2]));
    assert_eq!(control.progress(), 1.0);
}

#[test]
fn the_three_solvers_list_what_a_naive_search_finds() {
    fn all(puzzle: Result<impl Puzzle<Solution = Placement>, Error>) -> Vec<Vec<usize>> {
        Search::new(puzzle.unwrap()).all().map(|placement| placement.to_vec()).collect()
    }
    for case in (0..=8).map(Case::empty).chain((0..40).map(|seed| Case::random(seed, 8))) {
        let (problem, expected) = (case.problem(), case.solutions());
        assert_eq!(all(Naive::new(&problem)), expected);
        assert_eq!(all(Sets::new(&problem)), expected);
        assert_eq!(all(Bitmask::new(&problem)), expected);
    }
}

#[test]
fn known_tries_and_placements() {
    let known = column(SMALL_BOARDS, "tries").into_iter().zip(column(SMALL_BOARDS, "placements"));
    for ((n, tries), (_, placements)) in known.take_while(|&((n, _), _)| n <= 10) {
        for method in [Method::Naive, Method::Sets, Method::Bitmask] {
            let summary = Question::Board(Problem::new(n)).trace(&by(method)).unwrap().finish();
            let tries = if method == Method::Bitmask { placements } else { tries };
            assert_eq!(
                [summary.tries, summary.placements].map(u128::from),
                [tries, placements],
                "n = {n}"
            );
        }
    }
}

#[test]
fn known_classes_by_size() {
    for size in [2, 4, 8] {
        for (n, classes) in column(SMALL_BOARDS, &format!("classes_of_{size}")) {
            let unique = ask::solutions(&Problem::new(n), &unique(default())).unwrap();
            assert_eq!(
                unique
                    .filter_map(|found| found.into_placement())
                    .filter(|p| p.class(&Symmetry::ALL).len() == size)
                    .count() as u128,
                classes
            );
        }
    }
}

#[test]
fn a_pruned_try_names_every_attacker_and_each_solver_stops_at_its_first() {
    for method in [Method::Naive, Method::Sets] {
        let mut trace = Question::Board(Problem::new(8)).trace(&by(method)).unwrap();
        let (mut queens, mut checks) = (Vec::new(), 0);
        for step in &mut trace {
            match step {
                trace::Event::Placed(Choice::Queen(cell)) => {
                    checks += if method == Method::Naive { cell.row } else { 3 };
                    queens.push(cell.column);
                }
                trace::Event::Undone(_) => drop(queens.pop()),
                trace::Event::Pruned(Choice::Queen(cell), reasons) => {
                    let mut expected = Vec::new();
                    for (line, slope) in
                        [(Line::Column, 0), (Line::Diagonal, -1), (Line::AntiDiagonal, 1)]
                    {
                        for (row, &column) in queens.iter().enumerate() {
                            if column as isize
                                == cell.column as isize + slope * (cell.row - row) as isize
                            {
                                expected.push(Reason::Attack(line, (row, column).into()));
                            }
                        }
                    }
                    assert_eq!(reasons, expected);
                    let is_harmless =
                        |r: &usize| ![0, cell.row - r].contains(&queens[*r].abs_diff(cell.column));
                    checks += match (method, &expected[0]) {
                        (Method::Sets, Reason::Attack(line, _)) => *line as usize,
                        _ => 1 + (0..).take_while(is_harmless).count(),
                    };
                }
                _ => {}
            }
        }
        assert_eq!((trace.summary().solutions, trace.summary().checks), (92, checks as u64));
    }
}

//! Each way that only takes over on hard problems, run alone on small ones.

#[path = "../tests/support/mod.rs"]
mod support;

use fastrand::Rng;
use support::{Shape, brute_force, random_problem};

use crate::learner::Learner;
use crate::portfolio::restarts::Restarts;
use crate::shortcuts::sweep::Sweep;
use crate::shortcuts::{Turn, parts};
use crate::{
    Builder, Catalogue, Control, Entry, ExactCover, Item, Method, Outcome, Shortage, Solver, dlx,
};

/// Problems with their solutions: the small ones' by brute force, the others' by dancing links.
fn problems() -> impl Iterator<Item = (ExactCover, Vec<Vec<usize>>)> {
    let mut rng = Rng::with_seed(18);
    (0..1500).map(move |round| {
        let is_small = round % 5 != 0;
        let shape = Shape {
            primaries: if is_small { rng.usize(1..7) } else { rng.usize(8..16) },
            secondaries: rng.usize(0..5),
            options: if is_small { rng.usize(0..11) } else { rng.usize(16..26) },
            longest: rng.usize(1..4),
            has_bounds: round % 2 == 0,
        };
        let problem = random_problem(&mut rng, &shape);
        let mut solutions = if is_small { brute_force(&problem) } else { by_links(&problem) };
        solutions.sort();
        (problem, solutions)
    })
}

fn by_links(problem: &ExactCover) -> Vec<Vec<usize>> {
    Solver::new().method(Method::Links).solutions(problem).unwrap().collect()
}

fn text(problem: &ExactCover) -> String {
    dlx::Text::new(problem).unwrap().to_string()
}

#[test]
fn the_learner_finds_each_solution_once() {
    for (problem, expected) in problems().filter(|(_, solutions)| solutions.len() < 300) {
        let mut learner = Learner::new(&problem.matrix, &Control::new()).unwrap();
        let mut found = Vec::new();
        loop {
            match learner.advance() {
                Outcome::Found(options) => {
                    learner.exclude(&options);
                    found.push(options);
                }
                Outcome::Exhausted => break,
                Outcome::Paused => {}
            }
        }
        found.sort();
        assert_eq!(found, expected, "{}", text(&problem));
    }
}

#[test]
fn restarts_find_a_solution_or_prove_that_there_is_none() {
    for (problem, expected) in problems().chain(matchings()) {
        let mut restarts = Restarts::new(&problem.matrix, 0, &Control::new());
        let mut outcomes = std::iter::repeat_with(|| restarts.advance().unwrap());
        match outcomes.find(|outcome| *outcome != Outcome::Paused).unwrap() {
            Outcome::Found(options) => assert!(expected.contains(&options)),
            _ => assert!(expected.is_empty(), "{}", text(&problem)),
        }
    }
}

#[test]
fn a_sweep_counts_and_a_catalogue_holds_what_a_search_finds() {
    for (problem, expected) in problems() {
        // Only an item with too few options keeps a sweep of this size from starting.
        let Some(mut sweep) = Sweep::new(&problem.matrix, &Control::new()) else {
            assert!(expected.is_empty(), "{}", text(&problem));
            continue;
        };
        let end = std::iter::repeat_with(|| sweep.advance()).find(|&turn| turn != Turn::Unfinished);
        assert_eq!(end, Some(Turn::Counted(expected.len() as u128)), "{}", text(&problem));

        let catalogue = Catalogue::new(&problem, usize::MAX, &Control::new()).unwrap();
        let mut solutions: Vec<_> = (0..).map_while(|place| catalogue.solution(place)).collect();
        solutions.sort();
        assert_eq!(solutions, expected, "{}", text(&problem));
    }
}

#[test]
fn the_counts_of_the_parts_multiply_to_the_whole() {
    let mut split = 0;
    for (problem, expected) in problems() {
        let Some(parts) = parts::of(&problem) else { continue };
        let product: usize = parts.iter().map(|part| by_links(part).len()).product();
        assert_eq!(product, expected.len(), "{}", text(&problem));
        split += 1;
    }
    assert!(split > 200, "{split}");
}

/// Problems in which each option pairs a left item with a right one.
fn matchings() -> impl Iterator<Item = (ExactCover, Vec<Vec<usize>>)> {
    let mut rng = Rng::with_seed(19);
    (0..1000).map(move |round| {
        let mut builder = Builder::new();
        let (size, most) = (rng.usize(2..6), 1 + round % 2);
        let mut side = |letter: char, slack: u32| -> Vec<Item> {
            let item = |k| {
                let least = rng.u32(1..=most);
                builder.primary_between(format!("{letter}{k}"), least - slack..=least).unwrap()
            };
            (0..size).map(item).collect()
        };
        let (left, right) = (side('l', 0), side('r', round / 2 % 2));
        for _ in 0..rng.usize(size..4 * size) {
            builder.option([left[rng.usize(..size)], right[rng.usize(..size)]]).unwrap();
        }
        let problem = builder.build();
        let solutions = by_links(&problem);
        (problem, solutions)
    })
}

#[test]
fn a_shortage_is_a_proof_that_can_be_checked() {
    let mut between_classes = 0;
    for (problem, solutions) in problems().chain(matchings()) {
        let Some(shortage) = Shortage::of(&problem, &Control::new()) else { continue };
        assert!(solutions.is_empty(), "{shortage:?}\n{}", text(&problem));
        let meets = |option, items: &[Item]| {
            problem.option(option).iter().filter(|entry| items.contains(&entry.item)).count()
        };
        let is_closed = |entry: &Entry| problem.bounds(entry.item) == Some(0..=0);
        let options =
            (0..problem.option_count()).filter(|&at| !problem.option(at).iter().any(is_closed));
        assert!(options.clone().all(|option| meets(option, &shortage.needy) <= 1));
        let exceptions = options
            .filter(|&option| meets(option, &shortage.needy) > meets(option, &shortage.scarce));
        let bounds = |&item: &Item| problem.bounds(item).unwrap_or(0..=1);
        let needed: u32 = shortage.needy.iter().map(|item| *bounds(item).start()).sum();
        let room: u32 = shortage.scarce.iter().map(|item| *bounds(item).end()).sum();
        assert_eq!((shortage.needed, shortage.room), (needed.into(), room.into()));
        assert!(shortage.room + shortage.exceptions < shortage.needed);
        assert_eq!(exceptions.count() as u64, shortage.exceptions);
        between_classes += usize::from(!shortage.scarce.is_empty());
    }
    assert!(between_classes > 100, "{between_classes}");
}

mod support;

use std::num::NonZeroUsize;
use std::time::Duration;

use fastrand::Rng;
use queenside_cover::dance::{Branch, Dance, Step};
use queenside_cover::{
    Builder, Control, Entry, Error, ExactCover, Item, Method, Pairwise, Solver, dlx,
};
use support::{Shape, brute_force, random_problem};

fn solver(method: Method, threads: usize) -> Solver {
    Solver::new().method(method).threads(NonZeroUsize::new(threads).unwrap())
}

fn sorted_solutions(problem: &ExactCover, method: Method) -> Vec<Vec<usize>> {
    let mut solutions: Vec<_> = solver(method, 1).solutions(problem).unwrap().collect();
    solutions.sort();
    solutions
}

#[test]
fn every_method_agrees_with_brute_force() {
    let (mut rng, mut found) = (Rng::with_seed(1), 0);
    for round in 0..1500 {
        let shape = Shape {
            primaries: rng.usize(1..6),
            secondaries: rng.usize(0..4),
            options: rng.usize(0..11),
            longest: rng.usize(1..4),
            has_bounds: round % 2 == 0,
        };
        let problem = random_problem(&mut rng, &shape);
        let expected = brute_force(&problem);
        for &method in Method::ALL {
            let text = dlx::Text::new(&problem).unwrap();
            assert_eq!(sorted_solutions(&problem, method), expected, "{method}\n{text}");
            assert_eq!(solver(method, 1).count(&problem), Ok(expected.len() as u128), "{text}");
        }
        assert_eq!(danced_solutions(&problem), expected);
        found += expected.len();
    }
    assert!(found > 5000, "{found}");
}

/// The solutions of a dance. Each option that it takes must be linked then, and all that it hides
/// must come back.
fn danced_solutions(problem: &ExactCover) -> Vec<Vec<usize>> {
    let (mut hiders, mut picked, mut solutions) =
        (std::collections::HashMap::new(), None, Vec::new());
    let mut picks = Vec::new();
    for step in Dance::new(problem) {
        match step {
            Step::Picked { item, .. } => picked = Some(item),
            Step::Covered { item, hidden, .. } => {
                assert!(
                    hidden.into_iter().all(|option| hiders.insert(option, Some(item)).is_none())
                );
            }
            Step::Uncovered { item, restored } => {
                assert!(restored.iter().all(|option| hiders.remove(option) == Some(Some(item))));
            }
            Step::Banned(option) => assert_eq!(hiders.insert(option, None), None),
            Step::Unbanned(option) => assert_eq!(hiders.remove(&option), Some(None)),
            Step::Entered(branch) => {
                if let Branch::Take(option) = branch {
                    assert!([picked, None].contains(&hiders[&option]));
                }
                picks.push(picked);
            }
            Step::Left(_) => picked = picks.pop().unwrap(),
            Step::Solved(options) => solutions.push(options),
            other => panic!("{other:?}"),
        }
    }
    assert!(hiders.is_empty());
    solutions.sort();
    solutions
}

/// These problems span every width of the bit sets, and are long enough to be shared between threads.
#[test]
fn the_methods_agree_on_larger_problems_with_any_number_of_threads() {
    let (mut rng, mut longest) = (Rng::with_seed(2), 0);
    for (primaries, options, longest_option, has_bounds) in [
        (14, 60, 2, false),
        (16, 120, 4, false),
        (20, 250, 5, false),
        (22, 500, 7, false),
        (28, 1100, 10, false),
        (9, 40, 3, true),
        (14, 150, 7, true),
        (22, 600, 15, true),
    ] {
        let shape =
            Shape { primaries, secondaries: 6, options, longest: longest_option, has_bounds };
        for _ in 0..3 {
            let problem = random_problem(&mut rng, &shape);
            let expected = sorted_solutions(&problem, Method::Links);
            assert!(expected.iter().step_by(50).all(|options| problem.check(options).is_ok()));
            for &method in Method::ALL {
                let mut listed = solver(method, 1).solutions(&problem).unwrap();
                let mut solutions: Vec<_> = listed.by_ref().collect();
                solutions.sort();
                assert!(solutions == expected, "{method} {options}");
                assert_eq!(
                    solver(method, 1).profile(&problem).unwrap().statistics,
                    listed.statistics()
                );
                assert_eq!(solver(method, 5).count(&problem), Ok(expected.len() as u128));
                longest = longest.max(listed.statistics().nodes);
            }
        }
    }
    assert!(longest > 30_000, "{longest}");
}

#[test]
fn a_list_that_passes_over_solutions_comes_to_the_same_ones() {
    let (mut rng, mut most) = (Rng::with_seed(3), 0);
    for (primaries, options, longest, has_bounds) in
        [(14, 110, 2, false), (16, 220, 4, false), (20, 250, 5, false), (9, 40, 3, true)]
    {
        let shape = Shape { primaries, secondaries: 2, options, longest, has_bounds };
        let problem = random_problem(&mut rng, &shape);
        for &method in Method::ALL {
            let list = || solver(method, 1).solutions(&problem).unwrap();
            let (all, mut passing, mut next) = (Vec::from_iter(list().take(100_000)), list(), 0);
            loop {
                let passed = rng.usize(..5000) >> rng.u8(..8);
                let Some(expected) = all.get(next + passed) else { break };
                assert_eq!(passing.nth(passed).as_ref(), Some(expected), "{method} {options}");
                next += passed + 1;
            }
            if all.len() < 100_000 {
                assert_eq!(list().nth(all.len()), None);
            }
            most = most.max(next);
        }
    }
    assert!(most > 20_000, "{most}");
}

/// Each item has `options` options of its own.
fn independent_items(items: usize, options: usize) -> ExactCover {
    let mut builder = Builder::new();
    for name in 0..items {
        let item = builder.primary(name).unwrap();
        for _ in 0..options {
            builder.option([item]).unwrap();
        }
    }
    builder.build()
}

#[test]
fn a_small_problem_with_a_large_tree_is_shared_and_counted() {
    for &method in Method::ALL {
        let statistics = solver(method, 3).profile(&independent_items(20, 2)).unwrap().statistics;
        let counts = (statistics.solutions, statistics.nodes, statistics.dead_ends);
        assert_eq!((counts, statistics.depth), ((1 << 20, (1 << 21) - 1, 0), 20), "{method}");
    }
}

#[test]
fn a_solution_of_a_hundred_thousand_options() {
    let forced = independent_items(100_000, 1);
    for solver in [Solver::new(), solver(Method::Cells, 2), solver(Method::Links, 2)] {
        assert_eq!(solver.first(&forced), Ok(Some((0..100_000).collect())));
        assert_eq!(solver.count(&forced), Ok(1));
    }
    let free = independent_items(100_000, 3);
    assert!(free.check(&Solver::new().first(&free).unwrap().unwrap()).is_ok());
    let refusal = solver(Method::Bits, 1).count(&free);
    assert!(matches!(refusal, Err(Error::TooLargeForBits { .. })));
}

#[test]
fn the_smallest_problems() {
    for &method in Method::ALL {
        let of = |text| sorted_solutions(&dlx::read(text).unwrap().problem, method);
        assert_eq!(sorted_solutions(&Builder::new().build(), method), [[]]);
        assert_eq!(of("a\na"), [[0]]);
        assert_eq!(of("a\na\na"), [[0], [1]]);
        assert!(of("a b\na").is_empty());
        assert_eq!(of(":1|a\na"), [vec![], vec![0]]);
        assert_eq!(of("0|a b\na b\nb"), [[1]]);
        assert_eq!(of("1:4294967295|a\na\na").len(), 3);
        assert!(of("4294967295|a\na\na").is_empty());
        assert_eq!(of("a | x\nx\na"), [[1]]);
        assert_eq!(of("a b | x\na x\nb x\nb x:1\na x:1"), [[2, 3]]);
    }
}

#[test]
fn the_checker_refuses_each_kind_of_wrong_answer() {
    let problem = dlx::read("a 1:2|b | x\na x:1\nb x:1\nb x:2\nb x\nb\na").unwrap().problem;
    assert!(problem.check(&[0, 1]).is_ok() && problem.check(&[5, 3, 4]).is_ok());
    for wrong in [&[0][..], &[0, 2], &[0, 3], &[0, 1, 5], &[5, 4, 4], &[0, 1, 6], &[5, 1, 4, 2]] {
        assert!(problem.check(wrong).is_err(), "{wrong:?}");
    }
}

#[test]
fn progress_grows_and_cancelling_ends_a_list() {
    for &method in Method::ALL {
        let control = Control::new();
        let solver = solver(method, 1).control(control.clone());
        let mut solutions = solver.solutions(&independent_items(18, 2)).unwrap();
        solutions.nth(1 << 17);
        assert!((0.47..=0.5).contains(&control.progress()), "{}", control.progress());
        control.cancel();
        assert!(solutions.next().is_none() && solutions.was_cancelled());
        assert_eq!(solver.first(&independent_items(1, 1)), Err(Error::Cancelled));
    }
}

#[test]
fn cancelling_stops_every_thread_of_a_count() {
    for &method in Method::ALL {
        let control = Control::new();
        let solver = solver(method, 4).control(control.clone());
        let count =
            queenside_search::Threads::spawn(move || solver.count(&independent_items(40, 2)))
                .unwrap();
        while control.progress() == 0.0 && !count.is_finished() {
            std::thread::yield_now();
        }
        control.cancel();
        assert_eq!(count.join().unwrap(), Err(Error::Cancelled));
    }
}

#[test]
fn the_builder_refuses_mistakes_and_stays_usable() {
    let mut builder = Builder::new();
    let (a, x) = (builder.primary("a").unwrap(), builder.secondary("x").unwrap());
    let red = builder.colour("red");
    assert_eq!(builder.secondary("a"), Err(Error::DuplicateItem("a".into())));
    assert_eq!(builder.option([a, x, a]), Err(Error::RepeatedItem("a".into())));
    assert_eq!(builder.option([a.coloured(red)]), Err(Error::ColouredPrimary("a".into())));
    assert_eq!(builder.option([x]), Err(Error::NoPrimaryItem));
    let foreign = independent_items(9, 0).item("8").unwrap();
    assert_eq!(builder.option([a, foreign]), Err(Error::Foreign));
    assert_eq!(builder.option([a, x]), Ok(0));
    assert_eq!(Solver::new().first(&builder.build()), Ok(Some(vec![0])));
}

#[test]
fn pairwise_options_clash_exactly_when_the_first_is_larger() {
    for m in 1..=70usize {
        let mut builder = Builder::new();
        let order = Pairwise::new(&mut builder, "y", m).unwrap();
        assert_eq!(builder.build().items().len(), m - 1);
        let most_items = m.next_power_of_two().ilog2() as usize;
        for j in 0..m {
            assert!(order.lesser(j).count().max(order.greater(j).count()) <= most_items);
            for k in 0..m {
                let clash = order.lesser(j).any(|item| order.greater(k).any(|other| other == item));
                assert_eq!(clash, j > k, "m = {m}, j = {j}, k = {k}");
            }
        }
    }
}

/// The tilings of a square, without two opposite corners if it is mutilated.
fn dominoes(n: usize, is_mutilated: bool) -> ExactCover {
    let mut builder = Builder::new();
    let exists = |&cell: &usize| !is_mutilated || 0 < cell && cell < n * n - 1;
    let cells: Vec<_> = (0..n * n)
        .map(|cell| Some(cell).filter(exists).map(|cell| builder.primary(cell).unwrap()))
        .collect();
    for cell in 0..n * n {
        let right = (cell % n < n - 1).then(|| cell + 1);
        for other in right.into_iter().chain([cell + n]) {
            if let (Some(one), Some(&Some(other))) = (cells[cell], cells.get(other)) {
                builder.option([one, other]).unwrap();
            }
        }
    }
    builder.build()
}

/// A search that stalls fails with this, and does not hang.
fn patient() -> Solver {
    Solver::new().control(Control::new().with_time_limit(Duration::from_secs(120)))
}

#[test]
fn tilings_are_counted_by_the_memo_and_never_wrap() {
    // These are from OEIS A004003.
    assert_eq!(patient().count(&dominoes(12, false)), Ok(53_060_477_521_960_000));
    assert_eq!(
        patient().count(&dominoes(16, false)),
        Ok(2_444_888_770_250_892_795_802_079_170_816)
    );
    assert_eq!(patient().count(&dominoes(18, false)), Err(Error::TooManySolutions));
    assert_eq!(patient().count(&independent_items(127, 2)), Ok(1 << 127));
    assert_eq!(patient().count(&independent_items(128, 2)), Err(Error::TooManySolutions));
}

#[test]
fn a_mutilated_board_is_refuted_by_every_verb() {
    let problem = dominoes(20, true);
    assert_eq!(patient().first(&problem), Ok(None));
    assert_eq!(patient().finder(&problem, Some(1)).unwrap().find(), Ok(None));
    assert_eq!(patient().count(&problem), Ok(0));
    let mut solutions = patient().solutions(&problem).unwrap();
    assert_eq!((solutions.next(), solutions.was_cancelled()), (None, false));
}

#[test]
fn every_method_has_levels_that_add_up_and_probes_that_are_unbiased() {
    let mut rng = Rng::with_seed(4);
    for round in 0..12 {
        let has_bounds = round % 2 == 0;
        let shape = Shape { primaries: 6, secondaries: 3, options: 22, longest: 2, has_bounds };
        let problem = random_problem(&mut rng, &shape);
        for &method in Method::ALL {
            let profile = solver(method, 2).profile(&problem).unwrap();
            let nodes = profile.statistics.nodes;
            assert_eq!((profile.levels[0], profile.levels.iter().sum()), (1, nodes), "{method}");
            // A busy machine makes fewer probes, and their error then says so.
            let guesses =
                solver(method, 1).estimate(&problem, Duration::from_millis(30), 0).unwrap();
            let truths = [profile.statistics.solutions as f64, nodes as f64];
            for (guess, truth) in [guesses.solutions, guesses.nodes].into_iter().zip(truths) {
                let is_near = (guess.mean - truth).abs() <= 6.0 * guess.error + 1e-6;
                assert!(is_near || guesses.probes < 1000, "{method}: {guess:?}, not {truth}");
            }
        }
    }
}

#[test]
fn dancing_links_branch_as_algorithm_x_does() {
    /// The nodes of Algorithm X, which takes the first primary item that has the fewest options.
    fn nodes(problem: &ExactCover, covered: &[Item], live: &[usize]) -> u64 {
        let has = |option: usize, item| problem.option(option).iter().any(|it| it.item == item);
        let open =
            problem.items().filter(|it| problem.bounds(*it).is_some() && !covered.contains(it));
        let options_of = |item| live.iter().copied().filter(move |&option| has(option, item));
        let Some(item) = open.min_by_key(|&item| options_of(item).count()) else { return 1 };
        let below = options_of(item).map(|taken| {
            let entries = problem.option(taken);
            let agree = |one: &Entry, other: &Entry| {
                one.item != other.item || one.colour.is_some() && one.colour == other.colour
            };
            let fits = |&other: &usize| {
                problem.option(other).iter().all(|it| entries.iter().all(|own| agree(own, it)))
            };
            let covered = covered.iter().copied().chain(entries.iter().map(|entry| entry.item));
            nodes(
                problem,
                &Vec::from_iter(covered),
                &Vec::from_iter(live.iter().copied().filter(fits)),
            )
        });
        1 + below.sum::<u64>()
    }

    let mut rng = Rng::with_seed(5);
    for _ in 0..200 {
        let shape =
            Shape { primaries: 12, secondaries: 3, options: 40, longest: 4, has_bounds: false };
        let problem = random_problem(&mut rng, &shape);
        let expected = nodes(&problem, &[], &Vec::from_iter(0..problem.option_count()));
        assert_eq!(solver(Method::Links, 1).profile(&problem).unwrap().statistics.nodes, expected);
    }
}

#[test]
fn a_limit_on_memory_refuses_a_problem_or_only_slows_its_search() {
    let problem = dominoes(6, false);
    let within = |bytes| Control::new().with_memory_limit(bytes);
    let Err(Error::Memory { needed, limit: 1000 }) =
        Builder::with_room_for(problem.dimensions(), &within(1000))
    else {
        panic!("a kilobyte is too little");
    };
    let (short, exact) =
        (Solver::new().control(within(needed - 1)), Solver::new().control(within(needed)));
    let refusal = Error::Memory { needed, limit: needed - 1 };
    assert_eq!(short.count(&problem), Err(refusal.clone()));
    assert_eq!(short.first(&problem), Err(refusal.clone()));
    assert_eq!(short.solutions(&problem).err(), Some(refusal));
    assert_eq!(exact.count(&problem), Ok(6728));
    assert_eq!(exact.first(&dominoes(6, true)), Ok(None));
}

#[test]
fn the_last_of_k_options_is_counted_as_it_is_listed() {
    let (mut rng, mut found) = (Rng::with_seed(6), 0);
    for _ in 0..200 {
        let (mut builder, k) = (Builder::new(), rng.u32(1..5));
        let declare = |name| builder.primary_between(name, rng.u32(0..3)..=rng.u32(2..5)).unwrap();
        let items: Vec<Item> = (0..5).map(declare).collect();
        let counter = builder.primary_between("k", k - rng.u32(0..2)..=k).unwrap();
        for _ in 0..if k < 3 { 90 } else { 14 } {
            builder.option(items.iter().copied().filter(|_| rng.bool()).chain([counter])).unwrap();
        }
        let (problem, bits) = (builder.build(), solver(Method::Bits, 1));
        let mut listed = bits.solutions(&problem).unwrap();
        let count = listed.by_ref().count() as u128;
        assert_eq!(bits.profile(&problem).unwrap().statistics, listed.statistics());
        assert_eq!(solver(Method::Links, 1).count(&problem), Ok(count));
        found += count;
    }
    assert!(found > 5000, "{found}");
}

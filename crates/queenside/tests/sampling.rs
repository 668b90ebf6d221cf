//! Samples are fair, repeat with their seeds, and hold only solutions.

use std::collections::HashMap;
use std::hash::Hash;

use queenside::formats::ProblemReader;
use queenside::{
    Attempt, Cube, CubeQueens, Graph, Options, Problem, Question, Regions, Solution, Variant,
};

fn sample(question: &Question, size: usize, seed: u64) -> Vec<Solution> {
    let options = Options { seed: Some(seed), ..Options::default() };
    let sample = question.sample(size, &options).unwrap();
    assert_eq!(sample.len(), size);
    assert!(sample.iter().all(|solution| question.check(Attempt::from(solution)).is_ok()));
    sample
}

/// Pearson's test of draws against their chances, which allows five standard deviations.
fn is_fair<T: Hash + Eq>(draws: &[T], weights: &HashMap<T, f64>) -> bool {
    let whole: f64 = weights.values().sum();
    let misfit = |(outcome, weight): (&T, &f64)| {
        let expected = draws.len() as f64 * weight / whole;
        (draws.iter().filter(|&draw| draw == outcome).count() as f64 - expected).powi(2) / expected
    };
    let freedom = weights.len() as f64 - 1.0;
    weights.iter().map(misfit).sum::<f64>() <= freedom + 5.0 * (2.0 * freedom).sqrt()
}

fn read(text: &str) -> Question {
    ProblemReader::default().read(text.as_bytes()).unwrap().only().unwrap()
}

#[test]
fn each_solution_of_a_small_problem_has_the_same_chance() {
    let path = Graph::new(["a", "b", "c"], [[0, 1], [1, 2]], 3).unwrap();
    for question in [
        Question::Board(Problem::new(5)),
        Question::Board(Problem::new(8)),
        Question::Variant(Variant::new(3, 5)),
        Question::Cube(Cube::new(3, CubeQueens::OnePerLayer)),
        Question::Regions(Regions::new("ABCDEF".repeat(6).chars()).unwrap()),
        Question::Graph(path),
        read("12..\n....\n....\n...."),
        read("a b c |\na\nb\nc\na b\nb c"),
    ] {
        let all: HashMap<_, _> = question
            .solutions(&Options::default())
            .unwrap()
            .map(|solution| (solution, 1.0))
            .collect();
        assert!(is_fair(&sample(&question, 60 * all.len(), 1), &all), "{question:?}");
    }
}

#[test]
fn the_same_test_rejects_seeded_solving() {
    let (question, mut options) = (Question::Board(Problem::new(8)), Options::default());
    let all = question.solutions(&options).unwrap().map(|solution| (solution, 1.0)).collect();
    let solve = |seed| {
        options.seed = Some(seed);
        question.solve(&options).unwrap().value.unwrap()
    };
    assert!(!is_fair(&(0..60 * 92).map(solve).collect::<Vec<_>>(), &all));
}

/// These have too many solutions to list, so their draws go through the halves.
#[test]
fn draws_from_many_solutions_follow_the_counts_by_cell() {
    let stripes = Regions::new("ABCDEFGHIJK".repeat(11).chars()).unwrap();
    for question in [Question::Variant(Variant::new(5, 30)), Question::Regions(stripes)] {
        let counts = question.count_by_cell(&Options::default()).unwrap();
        let (draws, width) = (sample(&question, 120, 2), counts.rows[0].len());
        assert!(counts.total > 20_000 * 120);
        for (row, counts) in counts.rows.iter().enumerate() {
            let mut weights = HashMap::new();
            for (column, &count) in counts.iter().enumerate() {
                *weights.entry(5 * column / width).or_default() += count as f64;
            }
            let fifths: Vec<usize> =
                draws.iter().map(|draw| 5 * draw.queens()[row].column / width).collect();
            assert!(is_fair(&fifths, &weights), "row {row} of {question:?}");
        }
    }
}

#[test]
fn a_seed_gives_one_sample_on_any_number_of_threads() {
    let mut options = Options { seed: Some(9), ..Options::default() };
    for (question, size) in [
        (Question::Board(Problem::new(14)), 3),
        (Question::Board(Problem::new(16)), 12),
        (Question::Board(Problem::new(11)), 50),
        (Question::Cube(Cube::new(6, CubeQueens::OnePerLayer)), 4),
    ] {
        for threads in [1, 3] {
            options.threads = threads.try_into().ok();
            assert_eq!(question.sample(size, &options).unwrap(), sample(&question, size, 9));
        }
    }
    assert_eq!(Question::Board(Problem::new(3)).sample(5, &options).unwrap(), []);
}

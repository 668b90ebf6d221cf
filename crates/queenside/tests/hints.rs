//! Hints and generated puzzles, against a plain search.

use fastrand::Rng;
use queenside::hints::{Difficulty, Generator, Hint, Rule};
use queenside::{Cell, Method, Options, Question, Regions, Rules};

use crate::support::Case;

/// Every solution of a puzzle with regions, by trying each cell in turn.
fn plain_solutions(regions: &Regions, stars: usize) -> Vec<Vec<Cell>> {
    fn extend(regions: &Regions, stars: usize, queens: &mut Vec<Cell>, found: &mut Vec<Vec<Cell>>) {
        let (size, row) = (regions.size(), queens.len() / stars);
        if row == size {
            return found.push(queens.clone());
        }
        let start = queens.last().filter(|last| last.row == row).map_or(0, |last| last.column + 2);
        for cell in (start..size).map(|column| Cell::new(row, column)) {
            let has_room = |key: &dyn Fn(Cell) -> usize| {
                queens.iter().filter(|&&queen| key(queen) == key(cell)).count() < stars
            };
            let touches =
                |queen: &Cell| queen.row + 1 >= row && queen.column.abs_diff(cell.column) <= 1;
            if !queens.iter().any(touches)
                && has_room(&|at| at.column)
                && has_room(&|at| regions.region(at))
            {
                queens.push(cell);
                extend(regions, stars, queens, found);
                queens.pop();
            }
        }
    }
    let mut found = Vec::new();
    extend(regions, stars, &mut Vec::new(), &mut found);
    found
}

fn question(regions: &Regions, stars: usize) -> Question {
    Question::Regions(regions.clone()).with_stars(stars.try_into().unwrap()).unwrap()
}

fn hints(question: &Question, marks: &Rules) -> Option<Vec<Hint>> {
    question.hints(marks, &Options::default()).unwrap().map(Vec::from_iter)
}

/// A generated puzzle in which some cells have changed sides, so that it may have any number of solutions.
fn disturbed(rng: &mut Rng, size: usize, stars: usize) -> Option<Regions> {
    let puzzle = Generator::new(size)
        .stars(stars)
        .difficulty(Difficulty::Easy)
        .seed(rng.u64(..))
        .generate()
        .unwrap();
    let mut labels = puzzle.grid().concat();
    for _ in 0..rng.usize(..2 * size) {
        let cell = rng.usize(size..size * size);
        labels[cell] = labels[cell - if rng.bool() { 1 } else { size }];
    }
    Regions::new(labels).ok()
}

/// Plays from random marks, and returns the rules that were used.
fn check_hints(question: &Question, mut solutions: Vec<Vec<Cell>>, rng: &mut Rng) -> Vec<Rule> {
    let (size, mut marks) = (question.layout().size().unwrap(), Rules::default());
    if solutions.is_empty() {
        assert_eq!(hints(question, &marks), None);
        return Vec::new();
    }
    for _ in 0..rng.usize(..3) {
        marks.add_mark(&[rng.usize(..size), rng.usize(..size)], rng.u8(..3) == 0);
    }
    let agrees = |solution: &Vec<Cell>, place: &[Cell], block: &[Cell]| {
        place.iter().all(|cell| solution.contains(cell))
            && !block.iter().any(|cell| solution.contains(cell))
    };
    solutions.retain(|solution| agrees(solution, &marks.place, &marks.block));
    let course = question.hints(&marks, &Options::default()).unwrap().unwrap();
    assert_eq!(course.has_several_solutions(), solutions.len() > 1);
    let course: Vec<Hint> = course.collect();
    if solutions.is_empty() {
        let [Hint { rule: Rule::Mistake, focus, .. }] = &course[..] else { panic!("{course:?}") };
        assert!(focus.iter().any(|cell| marks.place.contains(cell) || marks.block.contains(cell)));
        return vec![Rule::Mistake];
    }
    for hint in &course {
        let before = solutions.len();
        solutions.retain(|solution| agrees(solution, &hint.place, &hint.block));
        assert!(solutions.len() == before || hint.rule == Rule::Guess, "{hint} in {question:?}");
        assert!(!solutions.is_empty() && hint.place.len() + hint.block.len() > 0, "{hint}");
        marks.place.extend(&hint.place);
    }
    assert_eq!(solutions.len(), 1);
    assert_eq!(hints(question, &marks), Some(Vec::new()));
    course.iter().map(|hint| hint.rule).collect()
}

#[test]
fn no_deduction_removes_a_solution() {
    let (mut rng, mut rules) = (Rng::with_seed(20), std::collections::BTreeSet::new());
    for round in 0..240 {
        let (size, stars) = if round % 8 == 0 { (9, 2) } else { (rng.usize(5..=8), 1) };
        if let Some(regions) = disturbed(&mut rng, size, stars) {
            rules.extend(check_hints(
                &question(&regions, stars),
                plain_solutions(&regions, stars),
                &mut rng,
            ));
        }
        let case = Case::random(round, 8);
        let cells = |columns: Vec<usize>| columns.into_iter().enumerate().map(Cell::from).collect();
        let solutions = case.solutions().into_iter().map(cells).collect();
        rules.extend(check_hints(&Question::Board(case.problem()), solutions, &mut rng));
    }
    assert_eq!(rules.len(), 8, "{rules:?}");
}

/// By default a Star Battle of this size is narrowed by deductions, and a named method searches it whole.
#[test]
fn deductions_before_a_search_keep_every_solution() {
    let (mut rng, mut counts) = (Rng::with_seed(21), std::collections::BTreeSet::new());
    let (narrowed, whole) =
        (Options::default(), Options { method: Some(Method::Cells), ..Options::default() });
    for _ in 0..40 {
        let Some(regions) = disturbed(&mut rng, 11, 2) else { continue };
        let mut marks = Rules::default();
        for _ in 0..rng.usize(..3) {
            marks.add_mark(&[rng.usize(..11), rng.usize(..11)], rng.u8(..3) == 0);
        }
        let puzzle = question(&regions, 2).restricted(&marks).unwrap();
        let listed = |options| {
            let mut all =
                Vec::from_iter(puzzle.solutions(options).unwrap().map(|one| one.queens()));
            all.sort();
            all
        };
        let expected = listed(&whole);
        assert_eq!(listed(&narrowed), expected);
        assert_eq!(puzzle.count(&narrowed).unwrap().value, expected.len() as u128);
        let mut found = puzzle.sample(3, &narrowed).unwrap();
        found.extend(puzzle.solve(&narrowed).unwrap().value);
        assert_eq!(found.len(), if expected.is_empty() { 0 } else { 4 });
        assert!(found.iter().all(|solution| expected.contains(&solution.queens())));
        counts.insert(expected.len().min(2));
    }
    assert_eq!(counts.len(), 3, "{counts:?}");
}

#[test]
fn a_generated_puzzle_has_one_solution_and_its_difficulty() {
    let sizes = (5..=9).map(|size| (size, 1)).chain([(9, 2)]);
    for (seed, (size, stars)) in (0..).zip(sizes.cycle().take(12)) {
        for &difficulty in Difficulty::FAIR {
            let regions = Generator::new(size)
                .stars(stars)
                .difficulty(difficulty)
                .seed(seed)
                .generate()
                .unwrap();
            assert_eq!(plain_solutions(&regions, stars).len(), 1, "{regions:?}");
            assert_eq!(regions.split_warning(), None);
            let course = hints(&question(&regions, stars), &Rules::default()).unwrap();
            assert_eq!(
                course.iter().filter_map(|hint| hint.rule.difficulty()).max(),
                Some(difficulty)
            );
        }
    }
}

/// These are promised to users, so if one changes, mend the generator or the rules.
#[test]
fn a_seed_keeps_its_puzzle() {
    let rows = |generator: Generator| {
        generator
            .seed(7)
            .generate()
            .unwrap()
            .grid()
            .iter()
            .map(|row| row.concat())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        rows(Generator::new(6).difficulty(Difficulty::Easy)),
        "ABCCDD ABBCDD EBCCDD EECCDD EECFFF EEFFFF"
    );
    assert_eq!(
        rows(Generator::new(8)),
        "ABBCCDDD ABBBBBBD ABBBEEBD ABBBEEBB AAFFEEEE AAFFGGEE HAFFFGEE HAAGGGEE"
    );
    assert_eq!(
        rows(Generator::new(8).difficulty(Difficulty::Hard)),
        "AAAABBBC ADBBBEEC ADDDDECC AFDDDECC AFFFFGGC AAFFFGGG HHFHHHHG HHHHHHHG"
    );
    assert_eq!(
        rows(Generator::new(9).stars(2).difficulty(Difficulty::Hard)),
        "AAAAABBBB CCAADDBBB CCCEDDDBB FCCEDEDDD FEEEEEDDD FFFEGHHHH FFGGGIIHH FFFGGIIHH FFFGIIIII"
    );
}

#[test]
fn what_cannot_be_generated_is_refused() {
    for (size, stars) in [(4, 1), (16, 1), (8, 2), (16, 2), (12, 0), (14, 3)] {
        assert!(Generator::new(size).stars(stars).generate().is_err(), "{size} {stars}");
    }
    assert!(Generator::new(8).difficulty(Difficulty::Guesswork).generate().is_err());
}

#[test]
fn marks_that_come_with_regions_are_the_players() {
    let mut regions = Regions::new("AABBACCBCCCBDDDD".chars()).unwrap();
    regions.block((1, 3)).unwrap();
    let course = hints(&question(&regions, 1), &Rules::default()).unwrap();
    assert_eq!(course[0].to_string(), "The cross on 1,3 is a mistake: no solution has it.");
}

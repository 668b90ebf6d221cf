//! The judge of learners' logs, against a plain judge and against solvers with real bugs.

use std::collections::HashSet;

use queenside::formats::Origin;
use queenside::marking::{Review, Scheme, Subject};
use queenside::trace::Event;
use queenside::{Question, Rules};

/// The row and the column of each layer's queen. On a flat board every row is 0.
type Board = Vec<[i32; 2]>;

#[derive(Debug, Clone, Copy)]
struct Game {
    size: i32,
    is_cube: bool,
}

const fn flat(size: i32) -> Game {
    Game { size, is_cube: false }
}

const fn cube(size: i32) -> Game {
    Game { size, is_cube: true }
}

fn is_safe(board: &[[i32; 2]], cell: [i32; 2]) -> bool {
    board.iter().rev().zip(1..).all(|(queen, distance)| {
        (0..2).any(|axis| ![0, distance].contains(&(queen[axis] - cell[axis]).abs()))
    })
}

fn with(board: &[[i32; 2]], cell: [i32; 2]) -> Board {
    [board, &[cell]].concat()
}

impl Game {
    fn cells(self, board: &Board) -> Vec<[i32; 2]> {
        let rows = if self.is_cube { self.size } else { 1 };
        let count = if board.len() < self.size as usize { rows * self.size } else { 0 };
        (0..count).map(|at| [at / self.size, at % self.size]).collect()
    }

    fn safe_cells(self, board: &Board) -> Vec<[i32; 2]> {
        self.cells(board).into_iter().filter(|&cell| is_safe(board, cell)).collect()
    }

    /// The log of a search that enters these cells on each board.
    fn search(self, tries: &mut dyn FnMut(&Board) -> Vec<[i32; 2]>) -> Vec<Board> {
        let (mut log, mut waiting) = (Vec::new(), vec![Board::new()]);
        while let Some(board) = waiting.pop() {
            waiting.extend(tries(&board).into_iter().rev().map(|cell| with(&board, cell)));
            log.push(board);
        }
        log
    }

    fn right_log(self) -> Vec<Board> {
        self.search(&mut |board| self.safe_cells(board))
    }

    fn read(self, text: &str, origin: Option<Origin>) -> Result<Review, String> {
        let size = self.size as usize;
        let mut scheme = Scheme::new(match self.is_cube {
            true => Subject::Cubes { size: Some(size), rules: Rules::default() },
            false => Subject::Question(Question::of_shape([size; 2])),
        });
        scheme.origin = origin;
        scheme.review(&mut text.as_bytes()).map_err(|failure| failure.to_string())
    }

    fn review(self, log: &[Board]) -> Review {
        let line = |board: &Board| match self.is_cube {
            true => format!("{board:?}\n"),
            false => format!("{:?}\n", columns(board)),
        };
        self.read(&log.iter().map(line).collect::<String>(), None).unwrap()
    }

    fn cause(self, log: &[Board]) -> String {
        self.review(log).misstep.unwrap().cause.unwrap_or_default()
    }

    fn last_cell(self, board: &Board) -> Option<Vec<usize>> {
        let (level, [row, column]) =
            (board.len().checked_sub(1)?, board.last()?.map(|at| at as usize));
        Some(if self.is_cube { vec![level, row, column] } else { vec![level, column] })
    }
}

fn columns(board: &Board) -> Vec<i32> {
    board.iter().map(|queen| queen[1]).collect()
}

type Step = (&'static str, u64, Option<Vec<usize>>);

/// The first wrong step by the definitions, and whether it shows only at the end of the log.
fn plain_judge(game: Game, log: &[Board]) -> Option<(Step, bool)> {
    let (mut seen, mut open) = (HashSet::new(), vec![(Board::new(), 0)]);
    let skipped = |(board, line): &(Board, u64), seen: &HashSet<Board>| {
        let mut children = game.safe_cells(board).into_iter().map(|cell| with(board, cell));
        Some(("skipped", *line, game.last_cell(&children.find(|child| !seen.contains(child))?)))
    };
    for (board, line) in log.iter().zip(1..) {
        while let Some(left) = open.pop_if(|(open, _)| !board.starts_with(open)) {
            if let Some(step) = skipped(&left, &seen) {
                return Some((step, false));
            }
        }
        if !seen.insert(board.clone()) {
            return Some((("repeated", line, game.last_cell(board)), false));
        }
        match board.split_last() {
            Some((&queen, above)) if !is_safe(above, queen) => {
                return Some((("attacked", line, game.last_cell(board)), false));
            }
            Some(_) => open.push((board.clone(), line)),
            None => open[0].1 = line,
        }
    }
    open.iter().rev().find_map(|left| skipped(left, &seen)).map(|step| (step, true))
}

/// Breaks a log in one random way.
fn damage(game: Game, log: &mut Vec<Board>, random: &mut fastrand::Rng) {
    let at = random.usize(1..log.len());
    let board = log[at].clone();
    let end = at + 1 + log[at + 1..].iter().take_while(|other| other.starts_with(&board)).count();
    match random.u8(..5) {
        0 => drop(log.drain(at..end)),
        1 => drop(log.splice(end..end, log[at..end].to_vec())),
        2 => log.insert(at, board),
        3 => log.truncate(at + 1),
        _ => {
            let above = board[..board.len() - 1].to_vec();
            let attacked = game.cells(&above).into_iter().filter(|&cell| !is_safe(&above, cell));
            let cell = random.choice(attacked.collect::<Vec<_>>());
            drop(log.splice(at..at, cell.map(|cell| with(&above, cell))));
        }
    }
}

#[test]
fn a_damaged_search_gets_the_step_that_a_plain_judge_names() {
    let (mut random, mut faults) = (fastrand::Rng::with_seed(29), HashSet::new());
    for round in 0..600 {
        let game = [flat(5), flat(6), flat(7), cube(3)][round % 4];
        let is_shuffled = random.bool();
        let mut log = game.search(&mut |board| {
            let mut cells = game.safe_cells(board);
            if is_shuffled {
                random.shuffle(&mut cells);
            }
            cells
        });
        for _ in 0..random.u8(..3) {
            if log.len() > 2 {
                damage(game, &mut log, &mut random);
            }
        }
        log.drain(..usize::from(random.bool() && log.len() > 1));
        let review = game.review(&log);
        let found = review.misstep.map(|step| (step.fault, step.line, step.cell));
        let notes: String = review.notes.iter().map(ToString::to_string).collect();
        match plain_judge(game, &log) {
            // The damage has made a search for the mirror, or one that prints each solution.
            Some(_) if notes.contains("only half") || notes.contains("comes twice") => {}
            // A log that was cut short looks like one whose search has left its last boards.
            Some((skipped, true)) => {
                let unfinished = ("unfinished", log.len() as u64, None);
                assert!([Some(skipped), Some(unfinished)].contains(&found), "{found:?} {log:?}");
            }
            expected => assert_eq!(found, expected.map(|(step, _)| step), "{log:?}"),
        }
        faults.insert(found.map(|step| step.0));
    }
    assert_eq!(faults.len(), 5);
}

#[test]
fn the_end_of_a_log_is_unfinished_unless_the_search_has_passed_a_cell() {
    let (game, log) = (flat(6), flat(6).right_log());
    for length in 1..log.len() {
        let misstep = game.review(&log[..length]).misstep;
        // A solver that never frees a column ends by itself after seven boards.
        if log[..length] == with_sets(6, |r, c| vec![('c', c), ('a', r + c), ('d', r - c)], 1) {
            assert!(misstep.unwrap().cause.unwrap().starts_with("an undo is missing"));
            continue;
        }
        // The next board shows whether only the empty board has cells left.
        let expected = match columns(&log[length])[..] {
            [3] => None,
            [first] if first > 0 => Some("skipped"),
            _ => Some("unfinished"),
        };
        assert_eq!(misstep.map(|misstep| misstep.fault), expected, "{length}");
    }
    let without = |start: &[i32]| {
        let mut log = log[1..].to_vec();
        log.retain(|board| !columns(board).starts_with(start));
        game.review(&log).misstep.map(|step| (step.fault, step.line > 0, step.cell.unwrap()))
    };
    assert_eq!(without(&[2]), Some(("skipped", false, vec![0, 2])));
    assert_eq!(without(&[5, 1]), Some(("skipped", true, vec![1, 1])));
}

#[test]
fn half_of_the_first_row_is_right_if_it_has_the_middle() {
    let halved = |game: Game, first_row: std::ops::Range<i32>| {
        let mut log = game.right_log();
        log.retain(|board| board.first().is_none_or(|queen| first_row.contains(&queen[1])));
        game.review(&log)
    };
    for (game, first_row) in [(flat(6), 0..3), (flat(6), 3..6), (flat(7), 0..4), (cube(3), 0..2)] {
        let review = halved(game, first_row);
        assert!(review.misstep.is_none() && review.notes[0].text.contains("mirror"), "{game:?}");
    }
    assert!(halved(flat(7), 0..3).misstep.unwrap().cause.unwrap().contains("middle column"));
    assert_eq!(halved(flat(6), 0..4).misstep.unwrap().cell, Some(vec![0, 4]));
}

/// The usual solver with sets. `lines` gives a cell's keys, and the first `kept` are never freed.
fn with_sets(size: i32, lines: fn(i32, i32) -> Vec<(char, i32)>, kept: usize) -> Vec<Board> {
    type Lines = dyn Fn(i32, i32) -> Vec<(char, i32)>;
    fn go(
        board: Board,
        used: &mut HashSet<(char, i32)>,
        solver: (i32, &Lines, usize),
    ) -> Vec<Board> {
        let ((size, lines, kept), mut log) = (solver, vec![board.clone()]);
        for cell in flat(size).cells(&board) {
            let keys = lines(board.len() as i32, cell[1]);
            if !keys.iter().any(|key| used.contains(key)) {
                used.extend(&keys);
                log.extend(go(with(&board, cell), used, solver));
                used.retain(|key| !keys[kept..].contains(key));
            }
        }
        log
    }
    go(Board::new(), &mut HashSet::new(), (size, &lines, kept))
}

#[test]
fn each_usual_bug_is_named() {
    type Lines = fn(i32, i32) -> Vec<(char, i32)>;
    let right: Lines = |r, c| vec![('a', r + c), ('d', r - c), ('c', c)];
    let bugs: [(Lines, usize, &str); 8] = [
        (
            |r, c| vec![('c', c), ('d', r - c)],
            0,
            "the anti-diagonals (row + column) are never checked",
        ),
        (|r, c| vec![('c', c), ('a', r + c)], 0, "the diagonals (row - column) are never checked"),
        (right, 3, "an undo is missing: "),
        (right, 1, "an undo is missing for the anti-diagonals"),
        (
            |r, c| vec![('c', c), ('a', r + c), ('d', (r - c).abs())],
            0,
            "diagonals are named by |row",
        ),
        (
            |r, c| vec![('c', c), ('a', r + c), ('d', (r - c + 6) % 6)],
            0,
            "the index of the diagonals",
        ),
        (|r, c| vec![('c', c), ('d', r + c), ('d', r - c)], 0, "the numbers of the diagonals and"),
        (|r, c| vec![('c', c), ('d', (r - c).abs())], 0, "diagonals are named by |row"),
    ];
    assert_eq!(flat(6).review(&with_sets(6, right, 0)).misstep, None);
    for (lines, kept, expected) in bugs {
        let cause = flat(6).cause(&with_sets(6, lines, kept));
        assert!(cause.starts_with(expected), "{cause}");
    }

    type Test = fn(&Board, [i32; 2]) -> bool;
    let tests: [(Game, Test, &str); 7] = [
        (flat(6), |board, cell| is_safe(&board[board.len().min(1)..], cell), "queen of row 0"),
        (flat(6), |board, cell| is_safe(board, cell) && cell[1] < 5, "no column after 4"),
        (flat(6), |board, cell| is_safe(board, cell) && board.len() < 5, "all 6 queens"),
        (flat(6), |board, cell| (0..=cell[1]).all(|x| is_safe(board, [0, x])), "first attacked"),
        (
            flat(4),
            |board, _| board.split_last().is_none_or(|(&q, rest)| is_safe(rest, q)),
            "printed before",
        ),
        (
            cube(3),
            |board, cell| board.iter().all(|queen| *queen != cell),
            "the face diagonals and the space diagonals are never",
        ),
        (
            cube(3),
            |board, cell| {
                let is_missed = |(q, d): (&[i32; 2], i32)| cell == [q[0] + d, q[1] - d];
                let is_harmless = |at: usize| {
                    let (queen, distance) = (&board[at], (board.len() - at) as i32);
                    let gaps = [0, 1].map(|axis| (queen[axis] - cell[axis]).abs());
                    is_missed((queen, distance))
                        || gaps.iter().any(|&gap| gap != 0 && gap != distance)
                };
                (0..board.len()).all(is_harmless)
            },
            "the space diagonals (direction 1,1,-1) are never checked",
        ),
    ];
    for (game, test, expected) in tests {
        let tries = |board: &Board| {
            game.cells(board).into_iter().filter(|&cell| test(board, cell)).collect()
        };
        let cause = game.cause(&game.search(&mut { tries }));
        assert!(cause.contains(expected), "{cause}");
    }
}

#[test]
fn no_cause_is_claimed_for_one_stray_step() {
    let (game, log) = (flat(6), flat(6).right_log());
    for at in 1..log.len() {
        let mut shorter = log.clone();
        shorter.retain(|board| !board.starts_with(&log[at]));
        assert_eq!(game.cause(&shorter), "", "without {:?}", log[at]);
        if let [above @ .., queen] = &log[at][..]
            && !above.is_empty()
        {
            let mut longer = log.clone();
            longer.insert(at, with(above, [0, above[queen[1] as usize % above.len()][1]]));
            assert_eq!(game.cause(&longer), "", "before {:?}", log[at]);
        }
    }
}

fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

fn padded(columns: &[i32], pad: &str) -> Vec<String> {
    (0..6).map(|row| columns.get(row).map_or(pad.to_owned(), i32::to_string)).collect()
}

fn drawn(has_queen: impl Fn(usize, i32) -> bool, [queen, blank, gap]: [&str; 3]) -> Vec<String> {
    let row = |row| joined((0..6).map(|at| if has_queen(row, at) { queen } else { blank }), gap);
    (0..6).map(row).collect()
}

fn rows(columns: &[i32], symbols: [&str; 3]) -> Vec<String> {
    drawn(|row, column| columns.get(row) == Some(&column), symbols)
}

#[test]
fn every_way_to_print_a_board_gives_the_same_verdict() {
    let styles: [fn(&[i32]) -> String; 20] = [
        |q| joined(q, " "),
        |q| joined(q, ""),
        |q| format!("row {}: {}", q.len(), joined(q, ",")),
        |q| format!("{} {}", q.len(), joined(q, " ")),
        |q| format!("{}solve(row={}, queens={q:?})", "  ".repeat(q.len()), q.len()),
        |q| {
            format!(
                "12:00:{:02} [DEBUG] {q:?}\ntry ({}, 0) :(\ntry {:?}",
                q.len(),
                q.len(),
                [q, &[0]].concat()
            )
        },
        |q| format!("[{}]", joined(padded(q, "-1"), " ")),
        |q| format!("[{}]", joined(padded(q, "None"), ", ")),
        |q| format!("[{}]", joined(padded(q, "0"), ", ")),
        |q| format!("[\n  {}, <2 empty items>\n]", joined(q, ",\n  ")),
        |q| format!("[{}]", joined(q.iter().map(|at| format!("np.int64({at})")), ", ")),
        |q| format!("[{}]", joined(q.iter().rev(), ", ")),
        |q| format!("{:?}", q.iter().enumerate().collect::<Vec<_>>()),
        |q| format!("{{{}}}", joined(q.iter().enumerate().map(|(r, c)| format!("{r}={c}")), ", ")),
        |q| format!("{:?}", &rows(q, ["Q", ".", ""])[..q.len()]),
        |q| joined(rows(q, ["Q", ".", ""]), "\n") + "\n",
        |q| joined(rows(q, ["*", "-", " "]), "\n") + "\n------",
        |q| format!("[[{}]]", joined(rows(q, ["1", "0", " "]), "]\n [")),
        |q| format!("+--+\n| {} |", joined(rows(q, ["Q", " ", " | "]), " |\n+--+\n| ")),
        |q| {
            joined(
                drawn(|row, at| q.get(at as usize) == Some(&(row as i32)), ["1", "0", " "]),
                "\n",
            )
        },
    ];
    let right: Vec<Vec<i32>> = flat(6).right_log().iter().map(columns).collect();
    let mut wrong = right.clone();
    wrong.retain(|board| !board.starts_with(&[2, 4]));
    for style in styles {
        let verdict = |log: &[Vec<i32>]| {
            let text = joined(log.iter().map(|board| style(board)), "\r\n");
            let review = flat(6).read(&format!("Solving\n{text}\nTotal: 4\n4\n"), None);
            let review = review.unwrap_or_else(|why| panic!("{why}: {}", style(&[0, 2])));
            (review.solutions, review.misstep.map(|step| (step.fault, step.cell.unwrap())))
        };
        assert_eq!(verdict(&right), (4, None), "{}", style(&[0, 2]));
        assert_eq!(verdict(&wrong), (2, Some(("skipped", vec![1, 4]))), "{}", style(&[0, 2]));
    }
}

#[test]
fn an_array_that_is_never_reset_and_numbers_from_1_are_read() {
    let (mut array, mut stale, mut from_one) = ([-1; 6], String::new(), String::new());
    for board in flat(6).right_log().iter().map(columns) {
        array[..board.len()].copy_from_slice(&board);
        stale += &format!("{array:?}\n");
        let shifted: Vec<i32> = board.iter().map(|column| column + 1).collect();
        from_one += &(joined(padded(&shifted, "0"), " ") + "\n");
    }
    assert_eq!(flat(6).read(&stale, None).unwrap().to_string(), "153 boards with 4 solutions");
    assert_eq!(flat(6).read(&from_one, Some(Origin::One)).unwrap().misstep, None);
    assert!(flat(6).read(&from_one, None).unwrap_err().contains("origin 1"));
}

#[test]
fn a_queen_that_stays_on_the_board_or_in_the_list_is_a_missing_undo() {
    let drawings = "Q...\n....\n....\n....\n\nQ...\n..Q.\n....\n....\n\nQ...\n..QQ\n....\n....\n";
    for (log, line, cell) in [(drawings, 11, [1, 3]), ("[0]\n[0, 2]\n[0, 2, 3]", 3, [2, 3])] {
        let misstep = flat(4).read(log, None).unwrap().misstep.unwrap();
        assert_eq!(
            (misstep.fault, misstep.line, misstep.cell),
            ("attacked", line, Some(cell.into()))
        );
        assert!(misstep.cause.unwrap().starts_with("an undo is missing"));
    }
}

#[test]
fn a_log_that_cannot_be_followed_says_why() {
    for (log, reason) in [
        ("", "found no partial board"),
        ("I gave up\nTotal: 2", "found no partial board"),
        ("[I@1b6d3586\n[I@1b6d3586", "Arrays.toString"),
        ("[1, 3, 0, 2]\n[2, 0, 3, 1]", "line 1: this board has several new queens"),
        ("[]\n[0]\n[0, 2]\n[0, 4]", "line 4: 4 is outside the board"),
        ("[]\n[0]\n[0, x]", "line 3: found `x`"),
        (
            "[0, -1, -1, -1]\n[0, 2, -1, -1]\n[0, 2, -1, 1]",
            "line 3: row 3 has a queen before row 2",
        ),
        ("[]\n[0]\n\0", "line 3: found bytes that are not text"),
    ] {
        let why = flat(4).read(log, None).unwrap_err();
        assert!(why.contains(reason), "{log}: {why}");
    }
    assert!(flat(129).read("[]", None).unwrap_err().contains("limit is 128"));
    assert!(cube(12).read("[]", None).unwrap_err().contains("limit is 11"));
}

#[test]
fn no_text_makes_the_judge_panic() {
    let pieces = [
        "[", "]", "(", ")", "0", "1", "2", "-1", ", ", " ", "\n", "\n", "Q", ".", "'", "é", ":",
        "<",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..1500 {
        let text: String =
            (0..random.usize(..40)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let game = [flat(0), flat(1), flat(2), flat(3), cube(0), cube(1), cube(2)][round % 7];
        if let Ok(review) = game.read(&text, [None, Some(Origin::One)][round % 2]) {
            let last = review.trace(5).last();
            let is_wrong = matches!(last, Some(Event::Pruned(..) | Event::DeadEnd { .. }));
            assert_eq!(is_wrong, review.misstep.is_some(), "{text}");
        }
    }
}

#[test]
fn a_long_log_is_played_from_near_its_wrong_step() {
    let mut log = flat(6).right_log();
    log.retain(|board| !columns(board).starts_with(&[4, 0]));
    let review = flat(6).review(&log);
    let [whole, short] = [usize::MAX, 3].map(|boards| review.trace(boards).collect::<Vec<_>>());
    assert!(short.len() < 20 && whole.len() > 200);
    assert_eq!(short[short.len() - 4..], whole[whole.len() - 4..]);
    assert!(short.last().unwrap().to_json().starts_with(r#"{"event":"prune","row":1,"column":0"#));
}

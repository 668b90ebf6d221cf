mod support;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use queenside::journal::{Audit, BlockCounter, Error, Journal, Merged, Shard};
use queenside::{Control, Counter, Estimator, Kernel, Problem};
use support::answers::{QUEENS, column};
use support::{Case, Square, image};
use tempfile::TempDir;

const HALF_OF_13: &str = include_str!("data/format1-13.journal");
const BLOCKED_12: &str = include_str!("data/format1-12-blocked.journal");

fn file(text: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("q.journal");
    std::fs::write(&path, text).unwrap();
    (folder, path)
}

fn resume(path: &Path, problem: &Problem, shard: Option<Shard>) -> Result<Option<u128>, Error> {
    Counter::new().resume(&mut Journal::open(path, problem, shard)?)
}

/// The fixture with the subtotal of its line 3 raised, under a valid checksum.
fn forged(raise: u128) -> String {
    let mut lines: Vec<String> = HALF_OF_13.lines().map(str::to_owned).collect();
    let mut fields: Vec<String> = lines[2].split(' ').take(6).map(str::to_owned).collect();
    fields[1] = (fields[1].parse::<u128>().unwrap() + raise).to_string();
    let (pinned, record) = (lines[0].split(" shard=").next().unwrap(), fields.join(" "));
    lines[2] = format!("{record} {:08x}", crc32fast::hash(format!("{pinned}{record}").as_bytes()));
    lines.join("\n") + "\n"
}

/// Every block's subtotal, from the solutions and the definition in docs/records.md alone.
fn subtotals_by_definition(case: &Case) -> Vec<u128> {
    let (n, open, group) = (case.n, case.open(), case.symmetries());
    let width = |parity: usize| (n + 1 - parity) / 2;
    let rank = |parity: usize, set: u32| {
        let major = [set, set ^ ((1 << width(parity)) - 1)]
            .into_iter()
            .max_by_key(|s| (s.count_ones(), *s))
            .unwrap();
        let lines =
            (0..width(parity)).filter(|bit| major >> bit & 1 == 1).map(|bit| 2 * bit + parity);
        (
            Reverse(lines.map(|line| (2 * line + 1).abs_diff(n).pow(2)).sum::<usize>()),
            major,
            set == major,
        )
    };
    // White's lines of one parity, among these squares.
    let whites = |squares: &[Square], parity: usize, line: fn(&Square) -> usize| -> u32 {
        squares
            .iter()
            .filter(|s| (s.0 + s.1) % 2 == 0 && line(s) % 2 == parity)
            .map(|s| 1 << (line(s) / 2))
            .sum()
    };
    let [row, column]: [fn(&Square) -> usize; 2] = [|s| s.0, |s| s.1];
    let moved =
        |which, squares: &[Square]| squares.iter().map(|&s| image(which, n, s)).collect::<Vec<_>>();
    let possible = |parity: usize, is_row: bool, members: usize| -> Vec<u32> {
        let has = |line: usize, colour| {
            (0..n).any(|other| {
                (line + other) % 2 == colour
                    && if is_row { open[line][other] } else { open[other][line] }
            })
        };
        let fits = |set: &u32| {
            (0..width(parity)).all(|bit| has(2 * bit + parity, usize::from(set >> bit & 1 == 0)))
        };
        (0..1 << width(parity))
            .filter(|set: &u32| set.count_ones() as usize == members)
            .filter(fits)
            .collect()
    };
    let standing = |parity: usize, set: u32| {
        let squares: Vec<Square> = (0..width(parity))
            .map(|bit| (2 * bit + parity, (parity + 1 + (set >> bit & 1) as usize) % 2))
            .collect();
        let keeps_rows =
            |&&which: &&usize| image(which, n, (parity, 0)).0 == image(which, n, (parity, 1)).0;
        let images = group.iter().filter(keeps_rows).map(|&which| moved(which, &squares));
        images
            .filter(|squares| squares[0].0 % 2 == 0)
            .map(|squares| rank(0, whites(&squares, 0, row)))
            .max()
    };

    let (mut block_of, mut blocks) = (HashMap::new(), 0);
    for k in (0..=n / 2)
        .filter(|&k| !possible(0, false, k + n % 2).is_empty() && !possible(1, false, k).is_empty())
    {
        let (mut even, mut odd) = (possible(0, true, k + n % 2), possible(1, true, k));
        even.retain(|&set| standing(0, set) == Some(rank(0, set)));
        even.sort_by_key(|&set| rank(0, set));
        odd.sort_by_key(|&set| (standing(1, set), rank(1, set)));
        for band in even.chunks(8) {
            let reached: Vec<u32> = odd
                .iter()
                .copied()
                .filter(|&set| standing(1, set) <= Some(rank(0, band[band.len() - 1])))
                .collect();
            for tile in reached.chunks(8) {
                block_of.extend(
                    band.iter()
                        .flat_map(|&even| tile.iter().map(move |&odd| ((even, odd), blocks))),
                );
                blocks += 1;
            }
        }
    }
    let key = |squares: &[Square]| {
        (rank(0, whites(squares, 0, row)), whites(squares, 0, column) * (n as u32 % 2))
    };
    let mut subtotals = vec![0; blocks];
    for queens in case.solutions() {
        let squares: Vec<Square> = queens.into_iter().enumerate().collect();
        let keys: Vec<_> = group.iter().map(|&which| key(&moved(which, &squares))).collect();
        if keys.iter().all(|other| *other <= keys[0]) {
            let ties = keys.iter().filter(|&other| *other == keys[0]).count();
            subtotals[block_of[&(whites(&squares, 0, row), whites(&squares, 1, row))]] +=
                (3 * group.len() / ties) as u128;
        }
    }
    subtotals
}

#[test]
fn subtotals_are_what_the_manual_defines() {
    let random = (0..80)
        .map(|seed| Case::random(seed, 11))
        .filter(|case| case.n > 1 && !case.solutions().is_empty());
    for case in (2..=12).map(Case::empty).chain(random) {
        let expected = subtotals_by_definition(&case);
        assert_eq!(
            Journal::in_memory(&case.problem(), None).unwrap().block_count(),
            expected.len(),
            "{case:?}"
        );
        for kernel in Kernel::available() {
            let mut counter = BlockCounter::new(&case.problem(), kernel).unwrap();
            let found = (0..expected.len())
                .map(|block| counter.count(block, &Control::new()).unwrap().subtotal);
            assert_eq!(found.collect::<Vec<_>>(), expected, "{case:?}");
        }
    }
}

#[test]
fn journals_of_format_1_resume_merge_and_pass_an_audit() {
    let ((_kept, half), (_other, rest)) = (file(HALF_OF_13), file(""));
    assert_eq!(resume(&rest, &Problem::new(13), Shard::new(1, 2)).unwrap(), None);
    assert_eq!(Merged::read([&half, &rest, &half]).unwrap().total().unwrap(), Some(73_712));
    assert_eq!(resume(&half, &Problem::new(13), None).unwrap(), Some(73_712));
    assert!(std::fs::read_to_string(&half).unwrap().starts_with(HALF_OF_13));

    let (case, (_kept, blocked)) =
        (Case { n: 12, given: vec![], blocked: vec![(0, 1), (1, 0)] }, file(BLOCKED_12));
    assert_eq!(
        resume(&blocked, &case.problem(), None).unwrap(),
        Some(case.solutions().len() as u128)
    );
    assert_eq!(std::fs::read_to_string(&blocked).unwrap(), BLOCKED_12);
    for path in [half, blocked] {
        let merged = Merged::read([path]).unwrap();
        let findings = Audit::new().sample(usize::MAX).check(&merged).unwrap();
        assert!(
            findings.len() == merged.block_count()
                && findings.iter().all(|finding| finding.agrees())
        );
    }
}

#[test]
fn any_board_has_a_journal() {
    for case in (0..4).map(Case::empty).chain((0..30).map(|seed| Case::random(seed, 10))) {
        let ((_kept, path), expected) = (file(""), Some(case.solutions().len() as u128));
        assert_eq!(resume(&path, &case.problem(), None).unwrap(), expected);
        let merged = Merged::read([&path]).unwrap();
        assert_eq!(resume(&path, &merged.problem(), None).unwrap(), expected);
        assert!(
            Audit::new().sample(99).check(&merged).unwrap().iter().all(|finding| finding.agrees())
        );
    }
}

#[test]
fn a_journal_that_is_cut_anywhere_resumes_to_the_same_total() {
    let cuts = (0..HALF_OF_13.len()).step_by(7).map(|length| HALF_OF_13[..length].to_owned());
    let ends = ["\0".repeat(9000), "3 12".to_owned() + &"\0".repeat(9000), "garbage\n".to_owned()];
    for text in cuts
        .chain(ends.map(|end| HALF_OF_13.to_owned() + &end))
        .chain([HALF_OF_13.replace('\n', "\r\n")])
    {
        let (_kept, path) = file(&text);
        assert_eq!(resume(&path, &Problem::new(13), None).unwrap(), Some(73_712), "{text:?}");
        assert_eq!(Merged::read([&path]).unwrap().total().unwrap(), Some(73_712));
    }
}

#[test]
fn what_is_refused_is_left_untouched() {
    let last_but_one = HALF_OF_13.trim_end().rfind('\n').unwrap();
    let flipped = ("queenside-journal 1 ".len()..last_but_one).step_by(3).map(|at| {
        let mut bytes = HALF_OF_13.as_bytes().to_vec();
        bytes[at] ^= 1;
        (bytes, "damaged at line")
    });
    let foreign_record =
        HALF_OF_13.replacen('\n', &format!("\n{}\n", BLOCKED_12.lines().nth(1).unwrap()), 1);
    let others = [
        (BLOCKED_12.to_owned(), "another problem"),
        (foreign_record, "damaged at line 2"),
        (HALF_OF_13.replace("journal 1", "journal 2"), "newer format 2"),
        ("my notes".to_owned(), "not a journal"),
        ("\n".to_owned(), "not a journal"),
        (HALF_OF_13.to_owned() + forged(3).lines().nth(2).unwrap() + "\n", "two subtotals"),
    ];
    for (bytes, cause) in flipped.chain(others.map(|(text, cause)| (text.into_bytes(), cause))) {
        let (_kept, path) = file(&bytes);
        let error = resume(&path, &Problem::new(13), None).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(std::fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn a_wrong_subtotal_with_a_valid_checksum_is_caught() {
    let (_kept, honest) = file(HALF_OF_13);
    for raise in [1, 3] {
        let (_kept, path) = file(forged(raise));
        let findings = Audit::new().sample(99).check(&Merged::read([&path]).unwrap()).unwrap();
        let wrong: Vec<_> = findings.iter().filter(|finding| !finding.agrees()).collect();
        assert_eq!(
            (wrong.len(), wrong[0].place.line, wrong[0].recorded - wrong[0].recounted),
            (1, 3, raise)
        );
        let conflict = Merged::read([&honest, &path]).unwrap_err().to_string();
        assert!(
            [&honest, &path].iter().all(|path| conflict.contains(&format!("{}:3", path.display())))
        );
        match resume(&path, &Problem::new(13), None) {
            Ok(total) => {
                assert!(Counter::new().classes(&Problem::new(13), total.unwrap()).is_err())
            }
            Err(error) => assert!(raise == 1 && matches!(error, Error::NotWhole { .. })),
        }
    }
}

#[test]
fn one_process_at_a_time() {
    let (_kept, path) = file("");
    let first = Journal::open(&path, &Problem::new(8), None).unwrap();
    assert!(matches!(Journal::open(&path, &Problem::new(8), None), Err(Error::InUse(_))));
    drop(first);
    assert_eq!(resume(&path, &Problem::new(8), None).unwrap(), Some(92));
}

#[test]
fn the_journal_of_size_30_stays_under_100_mb() {
    let longest =
        "999999 123456789012345678901 123456.1234 123456789.1234 portable 10.10.10 01234567\n";
    assert!(
        Journal::in_memory(&Problem::new(30), None).unwrap().block_count() * longest.len()
            < 100_000_000
    );
}

#[test]
fn estimates_are_near_the_known_counts() {
    for (n, total) in
        column(QUEENS, "total").into_iter().filter(|(n, _)| [3, 10, 17, 23].contains(n))
    {
        // A slow machine takes longer over a sample of this size.
        let timed = |doublings: u32| {
            Estimator::new().time(Duration::from_millis(100u64 << doublings)).estimate(n).ok()
        };
        let estimate = (0u32..).filter_map(timed).find(|estimate| estimate.samples > 1000).unwrap();
        assert!(
            (estimate.count - total as f64).abs() <= 6.0 * estimate.count_error,
            "{n}: {estimate:?}"
        );
        assert!(estimate.count_error <= 0.1 * total as f64);
    }
}

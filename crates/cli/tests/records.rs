//! Journals, shards and crashes, through real processes.
#![cfg(unix)]

mod support;

use std::time::Duration;

use support::{assert_refused, command, output, shell};

#[test]
fn a_count_that_is_killed_twice_goes_on_to_the_same_total() {
    let folder = tempfile::tempdir().unwrap();
    let text = || std::fs::read_to_string(folder.path().join("q")).unwrap_or_default();
    for lines in [4, 12] {
        let mut count = command("count 18 --journal q --threads 1 --kernel portable");
        let mut child = count.current_dir(&folder).spawn().unwrap();
        while text().lines().count() < lines {
            assert_eq!(child.try_wait().unwrap(), None, "the count ended before it was killed");
            std::thread::sleep(Duration::from_millis(1));
        }
        let second = shell(folder.path(), "queens count 18 --journal q");
        child.kill().unwrap();
        assert!(child.wait_with_output().unwrap().stdout.is_empty());
        assert!(second.code == 2 && second.stderr.contains("another process"), "{second:?}");
    }
    let before = text();
    assert_eq!(shell(folder.path(), "queens count 18 --journal q").stdout, "666090624\n");
    let after = text();
    assert!(after.starts_with(&before[..before.rfind('\n').unwrap()]));
    assert!(after.contains(&format!(" blocks={} ", after.lines().count() - 1)));
    let elapsed: Vec<f64> = after
        .lines()
        .skip(1)
        .map(|line| line.split(' ').nth(3).unwrap().parse().unwrap())
        .collect();
    assert!(elapsed.is_sorted());
    let report = shell(folder.path(), "queens count 18 --journal q --unique --format json").stdout;
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    assert!(
        report["count"] == "83263591"
            && report["seconds"].as_f64().unwrap() >= elapsed[elapsed.len() - 1]
    );
}

#[test]
fn a_full_disk_keeps_what_was_recorded() {
    let folder = tempfile::tempdir().unwrap();
    let full = shell(folder.path(), "ulimit -f 1; queens count 16 --journal q");
    assert_eq!((full.code, &*full.stdout), (2, ""));
    assert!(full.stderr.contains("cannot add to the journal"), "{full:?}");
    let kept = std::fs::read_to_string(folder.path().join("q")).unwrap();
    assert!(kept.lines().count() > 5 && kept.ends_with('\n'));
    assert_eq!(shell(folder.path(), "queens count 16 --journal q").stdout, "14772512\n");
}

#[test]
fn merge_prints_the_commands_that_fill_its_gaps() {
    check_gaps("15 --place 7,3 --block 0,0", "");
    check_gaps("16", "--numbering tiles8");
    check_gaps("16", "");
    check_gaps("16", "--numbering necklaces");
}

#[test]
fn a_new_journal_gets_the_fastest_numbering_in_silence() {
    let folder = tempfile::tempdir().unwrap();
    let problems =
        [("20", "shapes"), ("23", "shapes"), ("24", "necklaces"), ("24 --block 0,1", "tiles8")];
    for (problem, numbering) in problems {
        // The shard has no block, so that no time goes into counting.
        let script =
            format!("queens count {problem} --shard 999999/1000000 --journal q && cat q && rm q");
        let run = shell(folder.path(), &script);
        assert!(run.stdout.contains(&format!(" numbering={numbering} ")), "{run:?}");
        assert_eq!(run.stderr, "");
    }
}

fn check_gaps(problem: &str, options: &str) {
    let folder = tempfile::tempdir().unwrap();
    let shards = format!(
        "queens count {problem} {options} --shard 0/3 --journal a.journal
        queens count {problem} {options} --shard 2/3 --journal b; head -3 b > \"it's.journal\""
    );
    assert!(
        shell(folder.path(), &shards).stdout.lines().map(|line| &line[..8]).eq(["partial:"; 2])
    );
    let gaps = shell(folder.path(), "queens merge *.journal");
    assert_eq!((gaps.code, &*gaps.stdout, gaps.stderr.lines().count()), (1, "", 3));
    assert_eq!(shell(folder.path(), gaps.stderr.split_once('\n').unwrap().1).code, 0);
    assert_eq!(
        shell(folder.path(), "queens merge *.journal b").stdout,
        output(&format!("count {problem}"))
    );
    assert!(
        shell(folder.path(), "queens audit *.journal --sample 2")
            .stdout
            .starts_with("ok: recounted 2 of")
    );
}

#[test]
fn the_slurm_script_counts_its_shard() {
    let folder = tempfile::tempdir().unwrap();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/slurm-count.sh");
    let task = |id, count, max, arguments| {
        let slurm = format!(
            "SLURM_ARRAY_TASK_ID={id} SLURM_ARRAY_TASK_COUNT={count} SLURM_ARRAY_TASK_MAX={max}"
        );
        shell(
            folder.path(),
            &format!(
                "{slurm} SLURM_CPUS_PER_TASK=2 NUMBERING=tiles8 '{script}' 14 out {arguments}"
            ),
        )
        .code
    };
    assert_eq!(
        [task(0, 3, 2, ""), task(1, 3, 2, ""), task(2, 1, 2, ""), task(2, 1, 2, "3")],
        [0, 0, 2, 0]
    );
    // A shard that is rerun without the numbering takes that of its sisters.
    let rerun = format!("rm out/q14-1-*; SLURM_ARRAY_TASK_ID=1 '{script}' 14 out 3");
    assert_eq!(shell(folder.path(), &rerun).code, 0);
    assert_eq!(shell(folder.path(), "cat out/* | grep -c numbering=tiles8").stdout, "3\n");
    let merged = shell(folder.path(), "queens merge out/*.journal --check");
    assert_eq!(
        (&*merged.stdout, &*merged.stderr),
        (
            "365596\n",
            "the total passes its check modulo 8: 45752 classes\na second count gives the same total\n"
        )
    );
}

#[test]
fn the_slurm_script_requeues_its_task_at_the_time_limit_if_it_gets_on() {
    let folder = tempfile::tempdir().unwrap();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/slurm-count.sh");
    let signalled = |size, lines| {
        let task = format!(
            "printf '#!/bin/sh\\necho scontrol \"$@\"' > scontrol; chmod +x scontrol
            PATH=$PWD:$PATH SLURM_ARRAY_JOB_ID=77 SLURM_ARRAY_TASK_ID=1 SLURM_CPUS_PER_TASK=1 \\
                '{script}' {size} . 2 &
            until [ $(cat q{size}-1-of-2.journal | wc -l) -ge {lines} ]; do sleep 0.01; done
            kill -USR1 $!; wait $!"
        );
        shell(folder.path(), &task)
    };
    let requeued = signalled(23, 2);
    assert_eq!((requeued.code, &*requeued.stdout), (0, "scontrol requeue 77_1\n"), "{requeued:?}");
    let stuck = signalled(29, 1);
    assert!(stuck.code == 1 && stuck.stderr.contains("a longer --time"), "{stuck:?}");
}

#[test]
fn estimate_has_its_four_numbers() {
    let report: serde_json::Value =
        serde_json::from_str(&output("estimate 12 --numbering shapes --seconds 0.5 --format json"))
            .unwrap();
    for name in ["count", "count_error", "core_seconds", "core_seconds_error"] {
        assert!(report[name].as_f64().unwrap() > 0.0, "{name}");
    }
    assert_eq!(support::run("estimate 32 --seconds 0.0001").code, 3);
}

#[test]
fn senseless_calls_are_refused() {
    for (call, reason) in [
        ("count 8 --shard 0/2", "--journal"),
        ("count 8 --numbering shapes", "--journal"),
        ("count 8 --journal no/q --numbering shapes --block 0,0", "for an empty board"),
        ("count 9 --journal no/q --numbering necklaces", "of even size"),
        ("count 8 --journal no/q --numbering necklaces --place 0,0", "for an empty board"),
        ("estimate 9 --numbering necklaces", "of even size"),
        ("count 8 --journal no/such/folder", "no/such/folder: "),
        ("count 8 --journal no/q --shard 2/2", "such as 0/8"),
        ("count 8 --journal no/q --shard 0/2 --unique", "--unique"),
        ("count 8 --journal no/q --method sets", "--method split"),
        ("count 8 --journal no/q --cube", "counts boards"),
        ("count 8 --journal no/q --diagonals two", "one board"),
        ("count 33 --journal no/q", "limit is 32"),
        ("merge Cargo.toml", "not a journal"),
        ("audit Cargo.toml --sample 0", "1 or more"),
        ("estimate 33", "limit is 32"),
    ] {
        assert_refused(call, reason);
    }
}

#[test]
fn a_device_is_no_journal() {
    assert_refused("count 8 --journal /dev/null", "not a journal");
}

#[test]
fn damage_is_named_line_by_line_with_its_remedy() {
    let folder = tempfile::tempdir().unwrap();
    let run = |script: &str| shell(folder.path(), script);
    run("queens count 14 --journal a; sed '3s/ / 1/; 6s/ / 1/' a > q; cp q before");
    let refused = run("queens count 14 --journal q");
    assert!(
        refused.code == 2 && refused.stderr.contains("q:3: ") && refused.stderr.contains("q:6: ")
    );
    let repaired = run(refused.stderr.rsplit_once(": ").unwrap().1);
    assert_eq!((repaired.code, repaired.stderr.lines().count()), (0, 2), "{repaired:?}");
    assert_eq!(run("cmp q before && queens count 14 --journal q.repaired").stdout, "365596\n");
    assert_eq!(run("queens repair q --output q").code, 2);
    assert_eq!(run("cmp q before").code, 0);
}

#[test]
fn repair_saves_either_count_of_joined_journals() {
    let folder = tempfile::tempdir().unwrap();
    let run = |script: &str| shell(folder.path(), script);
    run("queens count 12 --journal a --numbering tiles8; queens count 12 --journal b
        queens count 8 --journal c; cat a b c > q");
    let refused = run("queens merge q");
    assert!(
        refused.code == 2
            && refused.stderr.contains("line 12: a journal with the numbering shapes")
    );
    let first = run(refused.stderr.rsplit_once(": ").unwrap().1);
    assert_eq!((&*first.stdout, first.stderr.lines().count()), ("kept 10 of 10 blocks\n", 2));
    assert_eq!(run("queens repair q --numbering shapes --output second").code, 0);
    assert_eq!(
        run("sort a > x; sort q.repaired | cmp x && sort b > x && sort second | cmp x").code,
        0
    );
    let absent = run("queens repair q --numbering necklaces --output third");
    assert!(absent.code == 2 && absent.stderr.contains("no record with the numbering necklaces"));
    assert!(run("queens repair a c --output third").stderr.contains("another problem"));
}

#[test]
fn merge_takes_joined_and_empty_files_and_sums_its_gaps_up() {
    let folder = tempfile::tempdir().unwrap();
    let run = |script: &str| shell(folder.path(), script);
    run("for i in 0 1; do queens count 14 --shard $i/2 --journal $i; done
        { cat 0; printf '7 12'; cat 1; } > all; : > empty
        mkdir out; queens count 16 --numbering tiles8 --shard 0/1000 --journal out/q");
    let merged = run("queens merge empty all");
    assert_eq!(
        (&*merged.stdout, &*merged.stderr),
        ("365596\n", "warning: empty: the journal is empty\n")
    );
    assert_eq!(run("queens count 14 --journal all && queens merge all").stdout, "365596\n365596\n");
    let gaps = run("queens merge out/q").stderr.replace('\\', "/");
    assert!(gaps.contains(" --journal out/q16-1-of-1000.journal "), "{gaps}");
    assert!(gaps.ends_with("48 more shards: 21-68\n"), "{gaps}");
}

/// The journal with the subtotal of every third record set to 0, and with checksums that fit.
fn forged(journal: &str) -> String {
    let (header, records) = journal.split_once('\n').unwrap();
    let shared = header.split_once(" shard=").unwrap().0;
    let forge = |(index, line): (usize, &str)| {
        let mut fields: Vec<&str> = line.split(' ').take(6).collect();
        if index % 3 == 0 && fields[1].parse::<u64>().unwrap() % 24 == 0 {
            fields[1] = "0";
        }
        let text = fields.join(" ");
        format!("{text} {:08x}\n", crc32fast::hash(format!("{shared}{text}").as_bytes()))
    };
    format!("{header}\n{}", records.lines().enumerate().map(forge).collect::<String>())
}

#[test]
fn a_total_that_is_right_modulo_8_can_still_fail_its_check() {
    let folder = tempfile::tempdir().unwrap();
    let (path, run) = (folder.path().join("q"), |script: &str| shell(folder.path(), script));
    run("queens count 16 --journal q --numbering tiles8");
    assert_eq!(run("queens audit q --sample 9 --method vector").code, 0);
    std::fs::write(&path, forged(&std::fs::read_to_string(&path).unwrap())).unwrap();
    let merged = run("queens merge q --check --seconds 600");
    assert!(
        merged.code == 1 && merged.stderr.contains("second count gives 14772512"),
        "{merged:?}"
    );
    assert_eq!(run("queens audit q --sample 69 --method vector").code, 1);
}

#[test]
fn a_count_keeps_to_its_memory_or_refuses_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let fewer = shell(folder.path(), "queens count 14 --threads 4 --memory 60MiB");
    assert_eq!(
        (&*fewer.stdout, &*fewer.stderr),
        ("365596\n", "note: using 2 of 4 threads, to keep to 60 MiB of memory\n")
    );
    assert_eq!(shell(folder.path(), "queens count 30 --memory 0.1GiB --journal q; ls").stdout, "");
    assert_refused("count 30 --memory 100MB", "needs 456 MiB");
    assert_refused("count 8 --memory 4", "such as 4GiB");
}

#[cfg(target_os = "linux")]
#[test]
fn a_limit_on_address_space_bounds_the_memory() {
    let folder = tempfile::tempdir().unwrap();
    let capped = shell(folder.path(), "ulimit -v 300000; queens solve 100000000 --seed 1");
    assert!(capped.code == 2 && capped.stderr.contains("MiB of memory"), "{capped:?}");
}

#[test]
fn the_sums_of_other_programs_are_audited() {
    let folder = tempfile::tempdir().unwrap();
    let audit = |text: &str, options: &str| {
        std::fs::write(folder.path().join("sums"), text).unwrap();
        shell(folder.path(), &format!("queens audit sums {options}"))
    };
    assert!(audit("341 1 7 ok\n", "").stderr.contains("give --size"));
    let wrong = audit("341 1 7 ok\n342 5", "--size 13");
    assert!(wrong.code == 1 && wrong.stderr.contains("sums:1: chunk 341 is recorded as 1, but"));
    assert!(wrong.stderr.contains("sums:2: the line is cut short"));
    assert_eq!(audit("341 1 7 ok\n", "--size 13 --chunk 5").code, 2);

    let four = "n,rowset_hex,weight,count\n4,0,2,0\n4,3,2,0\n4,6,2,1\n";
    let right = audit(four, "");
    assert!(right.code == 0 && right.stderr.contains("add up to 2: a second count"), "{right:?}");
    assert_eq!(audit(&four.replace("6,2,1", "6,100,1"), "").code, 1);
}

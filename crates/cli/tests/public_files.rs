//! Every public problem file gets its published answer.

mod support;

use support::cases::cases;
use support::{command, finish};

fn check(folder: &str) {
    let Some(cases) = cases(folder) else {
        return support::skip(&format!("../shared/cases/{folder} is absent"));
    };
    assert!(cases.len() > 10);
    for case in cases {
        let run = |verb: &str, input: &str| finish(command(verb).args(case.arguments()), input);
        assert_eq!(run("count", "").stdout, format!("{}\n", case.count), "{case:?}");
        let solved = run("solve", "");
        assert_eq!(solved.code, i32::from(case.count == 0), "{case:?}");
        if !solved.stdout.is_empty() {
            assert_eq!(run("verify --problem", &solved.stdout).code, 0, "{case:?}");
        }
        if folder == "regions" {
            assert_eq!(solved.stderr.contains("is unique"), case.count == 1, "{case:?}");
        }
    }
}

#[test]
fn csplib() {
    check("csplib");
}

#[test]
fn regions() {
    check("regions");
}

#[test]
fn exact_covers() {
    check("dlx");
}

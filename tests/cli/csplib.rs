//! The published verdicts of CSPLib's problems 79 and 80.
//!
//! The instances are not part of the project. Set `NQUEENS_REFERENCE` to the folder that has
//! `data/csplib`, and run `cargo test --release --test cli reference_ -- --ignored`.

use std::fs;
use std::path::Path;

use crate::support::{Run, nqueens};

/// Runs each instance in the set's `verdicts.tsv`: a file, N, perhaps a number of diagonals, a verdict.
fn assert_verdicts(set: &str) {
    let reference = std::env::var_os("NQUEENS_REFERENCE").expect("NQUEENS_REFERENCE names the data's folder");
    let folder = Path::new(&reference).join("data/csplib").join(set);
    let verdicts = fs::read_to_string(folder.join("verdicts.tsv")).expect("the set has verdicts");
    assert!(verdicts.lines().count() > 1, "{set} has no instances");
    for line in verdicts.lines().skip(1) {
        let (file, flags, verdict) = match line.split('\t').collect::<Vec<_>>()[..] {
            [file, _, verdict] => (file, String::new(), verdict),
            [file, _, diagonals, verdict] => (file, format!("--diagonals {diagonals}"), verdict),
            _ => panic!("cannot read {line:?}"),
        };
        let run = |command: &str, input: &str| {
            nqueens(&format!("{command} {flags} --board")).arg(folder.join(file)).run_on(input)
        };
        let found = run("find", "");
        match (verdict, found.code) {
            ("solvable", Some(0)) => drop(run("check", &found.stdout).exits(0)),
            ("unsolvable", Some(1)) => assert_eq!(found.stdout, ""),
            _ => panic!("{line}: {found:#?}"),
        }
    }
}

#[test]
#[ignore = "needs NQUEENS_REFERENCE"]
fn reference_blocked_queens() {
    assert_verdicts("blocked");
}

#[test]
#[ignore = "needs NQUEENS_REFERENCE"]
fn reference_excluded_diagonals() {
    assert_verdicts("diagonals");
}

#[test]
#[ignore = "needs NQUEENS_REFERENCE"]
fn reference_completion() {
    assert_verdicts("completion");
}

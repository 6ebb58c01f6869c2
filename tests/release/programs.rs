//! Programs in `judge` and `compare`, with the samples in `tests/programs`. They need their compilers.

use crate::case::Case;
use crate::frozen::Frozen::{Csv, Exit, Rows};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");
const VERDICT: &[&str] = &["message"];
const RACE: &[&str] =
    &["seconds", "spread", "ratio", "ratio_spread", "runs", "fault", "memory_bytes", "version"];

/// Shell scripts that stand for whole programs, with a verdict of each kind.
const SCRIPTS: &[&str] = &[
    "case $1 in 4) echo 2 ;; 5) echo 'Enter N: 10 solutions' ;; esac",
    "case $1 in 4) echo 1 3 0 2 ;; 5) echo 0 2 4 1 3 ;; esac",
    "case $1 in 4) echo 1 ;; 5) echo 2 ;; esac",
    "echo 0",
    "echo nothing to see",
    "exit 7",
];

pub fn cases() -> Vec<Case> {
    let files = [
        "list/solution.py",
        "count/solution.js",
        "list/Solution.java",
        "count/solution.cpp",
        "list/solution.rs",
        "whole.c",
    ];
    let files = files.map(|file| format!("'{SAMPLES}/{file}'"));
    let python = &files[0];
    let mut cases = vec![
        Case::new(Rows { free: VERDICT }, format!("judge {} --sizes 1-5,7 -j 2 -f json", files.join(" "))),
        Case::new(Csv { free: VERDICT }, format!("judge {python} --task count --timeout 5m -o out.csv")),
        Case::new(Exit, format!("judge {python} --format markdown --stats --progress --seed 1")),
        Case::new(Exit, format!("judge {python} --sizes 17")),
        Case::new(Exit, format!("judge {} --task solve", files[1])),
        Case::new(Exit, "judge"),
        Case::new(Exit, "judge missing.py"),
        Case::new(Rows { free: VERDICT }, "judge --run 'sleep 60' --timeout 0.1 -f json"),
        // The release had no nodes or dead ends for a program. To fill in a blank breaks no promise.
        Case::new(
            Rows {
                free: &[
                    "nodes",
                    "dead_ends",
                    "seconds",
                    "spread",
                    "ratio",
                    "ratio_spread",
                    "runs",
                    "memory_bytes",
                    "version",
                ],
            },
            format!("compare 6 --program {python} -s scan --budget 1ms --timeout 5m -f json"),
        ),
    ];
    for script in SCRIPTS {
        let program = "--run 'sh input {n}' --timeout 5m -f json";
        cases.push(Case::new(Rows { free: VERDICT }, format!("judge --sizes 4-5 {program}")).on(*script));
        let race = format!("compare 4-5 -s scan --budget 1ms {program}");
        cases.push(Case::new(Rows { free: RACE }, race).on(*script));
    }
    cases
}

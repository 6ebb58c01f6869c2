//! What the command spares its users: an abort, a silence, and offers that are of no use.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use nqueens_core::Strategy;
use tempfile::tempdir;

use crate::support::{Run, nqueens, stdout};

#[cfg(target_os = "linux")]
#[test]
fn lack_of_memory_is_a_refusal() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("out"), "kept").unwrap();
    let run = |line: &str| {
        let script = format!("ulimit -v 200000 && exec \"$NQUEENS\" {line} -o out");
        crate::support::sh(&script).current_dir(&folder).run_on("1 3 0 2")
    };
    for line in [
        "find 100000000",
        "find 250000000",
        "find 250000000 --queen 0,0",
        "check --size 250000000",
        "find 20000000 -s min-conflicts",
        "find 20000000 --queen 0,0",
        "trace 20000000",
        "compare 20000000 --task find",
    ] {
        run(line).exits(2).says("MiB of memory");
    }
    for line in ["solve 250000000", "count 250000000 --queen 0,0", "estimate 250000000"] {
        run(line).exits(2).says("a board this large");
    }
    assert_eq!(fs::read_to_string(folder.path().join("out")).unwrap(), "kept");
    run("trace 250000000 --queen 0,0 --queen 7,7").exits(2).says("has no solutions");
    run("strategies").exits(0);
    run("find 100000 -s min-conflicts").exits(0);
}

#[test]
fn a_slow_first_solution_points_to_find_before_the_end() {
    let mut solve = nqueens("solve 64 --limit 1 -s scan").stderr(Stdio::piped()).spawn().unwrap();
    let hint = BufReader::new(solve.stderr.take().unwrap()).lines().next();
    solve.kill().unwrap();
    solve.wait().unwrap();
    assert!(hint.unwrap().unwrap().contains("`nqueens find` answers at once"));
    nqueens("solve 64 --limit 1 --timeout 0.05").run().exits(3).says("`nqueens find` answers at once");
    // Here solutions are coming, so `find` would be no help.
    let listing = nqueens("solve 16 -s scan -f columns --timeout 1.5 -j 1").run().exits(3);
    assert_eq!(listing.stdout.is_empty(), listing.stderr.contains("find"));
}

#[test]
fn a_strategy_is_suggested_by_the_names_that_people_know() {
    for (typed, meant) in [
        ("dlx", "'dancing-links'"),
        ("Algorithm_X", "'dancing-links'"),
        ("AC-3", "'arc-consistency'"),
        ("simulated-annealing", "'annealing'"),
        ("local-search", "min-conflicts, hill-climbing, annealing, iterative-repair, genetic."),
        ("backtracking", "backtracking: scan, hash-set, bitmask."),
        ("forward-checking", "Did you mean 'forward-check'?"),
        ("hash", "Did you mean 'hash-set'?"),
        ("smid", "Did you mean 'simd'?"),
        ("simplex", "Choose from scan, hash-set, bitmask"),
    ] {
        nqueens(&format!("find 8 -s {typed}")).run().exits(2).says(meant);
    }
}

#[test]
fn given_queens_that_clash_prove_that_there_is_no_solution() {
    for strategy in Strategy::all() {
        for board in ["--queen 0,0 --queen 1,1", "--queen b4 --block b4"] {
            let ran = nqueens(&format!("find 8 -s {strategy} -f json {board}")).run().exits(1);
            assert!(ran.stdout == "[]\n" && !ran.stderr.contains("proves nothing"), "{ran:#?}");
        }
    }
    let trace = nqueens("trace 8 -s min-conflicts --queen 0,0 --queen 1,1").run().says("has no solutions");
    assert!(!trace.stderr.contains("proves nothing"), "{trace:#?}");
}

#[test]
fn help_hides_the_flags_that_do_nothing() {
    for (command, flag) in
        [("find", "--threads"), ("trace", "--threads"), ("check", "--seed"), ("merge", "--seed")]
    {
        let help = stdout(&format!("{command} --help"));
        assert!(help.contains("--timeout") && !help.contains(flag), "{help}");
        assert!(stdout("solve --help").contains(flag));
    }
}

#[test]
fn completions_offer_file_names_only_for_files() {
    let offers_files = |shell: &str, flag: &str, lines: usize, sign: &str| {
        let script = stdout(&format!("completions {shell}"));
        let (_, entry) = script.split_once(flag).unwrap();
        entry.lines().take(lines).any(|line| line.contains(sign))
    };
    for (flag, is_file) in [("limit", false), ("threads", false), ("timeout", false), ("board", true)] {
        assert_eq!(offers_files("bash", &format!("--{flag})"), 2, "compgen -f"), is_file, "{flag}");
        assert_eq!(offers_files("zsh", &format!("--{flag}=["), 1, ":_"), is_file, "{flag}");
        assert_eq!(!offers_files("fish", &format!("-l {flag} "), 1, "-r -f"), is_file, "{flag}");
    }
    for (shell, rule) in [("bash", "COMP_WORDS[1]} in "), ("fish", "-n '__fish_seen_subcommand_from ")] {
        assert!(offers_files(shell, rule, 1, "solve") && !offers_files(shell, rule, 1, "check"), "{shell}");
    }
    assert!(!offers_files("zsh", ":size -- ", 1, ":_"));
}

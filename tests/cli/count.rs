//! `count` and `estimate`.

use serde_json::Value;

use crate::support::{Run, nqueens, stdout};

fn json(line: &str) -> Value {
    serde_json::from_str(&stdout(line)).unwrap()
}

#[test]
fn one_size_prints_the_bare_number_and_several_a_table() {
    assert_eq!(stdout("count 8"), "92\n");
    assert_eq!(stdout("count 8-8"), "8\t92\n");
    assert_eq!(stdout("count 6 0..2"), "6\t4\n0\t1\n1\t1\n2\t0\n");
    assert_eq!(stdout("count 8 14 --unique"), "8\t12\n14\t45752\n");
}

#[test]
fn json_has_the_count_as_a_string_and_the_strategy_that_ran() {
    let count = json("count 15 -f json");
    assert_eq!((&count["n"], &count["solutions"]), (&15.into(), &"2279184".into()));
    assert_eq!(count["strategy"], "checkerboard");
    assert!(count["seconds"].as_f64().unwrap() > 0.0);
}

#[test]
fn stats_and_progress_go_to_stderr() {
    let ran = nqueens("count 8 -s HashSet -j 3 --stats")
        .run()
        .exits(0)
        .says("strategy: hash-set, threads: 3, vectors: ");
    assert_eq!(ran.stdout, "92\n");
    nqueens("count 24 --progress --timeout 0.5").run().exits(3).says("N = 24: 0.0%");
    assert_eq!(nqueens("count 14").run().stderr, "");
}

#[test]
fn threads_default_to_slurms_allocation() {
    nqueens("count 8 --stats").env("SLURM_CPUS_PER_TASK", "1").run().says("threads: 1,");
}

#[test]
fn a_timeout_prints_the_finished_counts_and_no_partial_one() {
    for strategy in ["bitmask", "simd", "checkerboard"] {
        let ran =
            nqueens(&format!("count 4 28 -s {strategy} --timeout 0.5")).run().exits(3).says("timed out");
        assert_eq!(ran.stdout, "4\t2\n");
    }
}

#[test]
fn an_estimate_brackets_its_guesses() {
    for strategy in ["checkerboard", "bitmask"] {
        let estimate = json(&format!("estimate 17 -s {strategy} -j 1 -f json --budget 2"));
        let count = |key: &str| estimate[key].as_str().unwrap().parse::<u64>().unwrap();
        assert!(count("solutions").abs_diff(95_815_104) < 5_000_000, "{estimate}");
        assert!(["solutions_low", "solutions", "solutions_high"].map(count).is_sorted());
        // A busy machine may finish too few samples, and then all three are null.
        assert!(["seconds_low", "seconds", "seconds_high"].map(|key| estimate[key].as_f64()).is_sorted());
        assert!(estimate["memory_bytes"].as_u64().unwrap() > 0);
    }
}

#[test]
fn an_estimate_gives_the_nodes_of_a_backtracker() {
    let nodes = |strategy| {
        let estimate = json(&format!("estimate 8 -s {strategy} -f json"));
        ["nodes_low", "nodes", "nodes_high"].map(|key| estimate.get(key).unwrap().clone())
    };
    assert_eq!(nodes("scan"), ["2057"; 3]);
    assert!(nodes("backjump").iter().all(Value::is_null));
    assert!(stdout("estimate 8 -s scan").contains("\nnodes      2057\n"));
}

#[test]
fn an_estimate_is_of_the_scheme_that_is_named() {
    let memory =
        |flag| json(&format!("estimate 24 --budget 0.01 -j 1 -f json {flag}"))["memory_bytes"].clone();
    assert_eq!(memory(""), memory("--scheme colour-shapes"));
    assert_ne!(memory(""), memory("--scheme colour-bundles"));
    nqueens("estimate 24 --scheme branches").run().exits(2).says("colour-shapes or colour-bundles");
}

#[test]
fn an_estimate_without_samples_says_what_is_known() {
    let text = stdout("estimate 30 --budget 0.2 -j 1");
    assert!(text.contains("time       unknown") && text.contains("--budget"), "{text}");
    let estimate = json("estimate 30 --budget 0.2 -j 1 -f json");
    assert_eq!(estimate["seconds"], Value::Null);
    // Some microseconds at least, for one of tens of millions of units.
    assert!(estimate["seconds_floor"].as_f64().unwrap() > 1.0, "{estimate}");
}

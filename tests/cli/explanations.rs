//! What `nqueens compare` tells beyond the time: the cost of a node, growth, depth and speed-up.

use serde_json::{Value, json};

use crate::compare::{QUICK, pick, rows};
use crate::support::{nqueens, stdout};

fn assert_quotient(quotient: &Value, dividend: &Value, divisor: &Value) {
    let [quotient, dividend, divisor] = [quotient, dividend, divisor].map(|value| value.as_f64().unwrap());
    assert!((quotient * divisor / dividend - 1.0).abs() < 1e-6, "{quotient} is not {dividend} / {divisor}");
}

/// The profile for N = 8 is from Knuth's The Art of Computer Programming, section 7.2.2. The others were computed
/// by a separate program.
#[test]
fn the_nodes_by_depth_are_the_known_profile() {
    for (size, profile) in [
        (1, json!([1, 1])),
        (3, json!([1, 3, 2, 0])),
        (6, json!([1, 6, 20, 36, 46, 40, 4])),
        (8, json!([1, 8, 42, 140, 344, 568, 550, 312, 92])),
    ] {
        let rows = rows(&format!("{size} -s scan,hash-set,bitmask {QUICK}"));
        assert_eq!(pick(&rows, ["nodes_by_depth"]), json!([[profile], [profile], [profile]]));
    }
}

#[test]
fn growth_needs_the_size_below() {
    let rows = rows(&format!("5 6 8 -s scan {QUICK}"));
    assert!(rows[0]["growth"].is_null() && rows[2]["growth"].is_null());
    assert_quotient(&rows[1]["growth"], &rows[1]["seconds"], &rows[0]["seconds"]);
    assert_quotient(&rows[2]["seconds_per_node"], &rows[2]["seconds"], &json!(2057));
}

#[test]
fn each_number_of_threads_has_a_row_with_its_speedup() {
    let rows = rows(&format!("8 -s scan,bitmask -j 4,2 {QUICK}"));
    let expected = json!([["scan", 2, 2057], ["scan", 4, 2057], ["bitmask", 2, 2057], ["bitmask", 4, 2057]]);
    assert_eq!(pick(&rows, ["strategy", "threads", "nodes"]), expected);
    for pair in rows.chunks(2) {
        assert_eq!(pick(&pair[..1], ["speedup", "efficiency"]), json!([[1.0, 1.0]]));
        assert_quotient(&pair[1]["speedup"], &pair[0]["seconds"], &pair[1]["seconds"]);
        assert_quotient(&pair[1]["efficiency"], &pair[1]["speedup"], &json!(2));
    }
}

#[test]
fn a_program_is_told_its_threads() {
    // The command is right only if it is told the same in both ways, and then only on two threads.
    let command = "sh -c 'echo $((46 * {threads} * ($OMP_NUM_THREADS == {threads})))'";
    let mut compare = nqueens(&format!("compare 8 -s bitmask -j 1,2 -f json {QUICK}"));
    let output = compare.args(["--run", command]).output().unwrap();
    let rows: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
    let rows: Vec<_> = rows.into_iter().filter(|row| row["strategy"] != "bitmask").collect();
    assert_eq!(pick(&rows, ["threads", "status"]), json!([[1, "mismatch"], [2, "ok"]]));
}

#[test]
fn tables_name_the_board_and_say_when_threads_outnumber_cores() {
    for format in ["table", "markdown"] {
        let table =
            stdout(&format!("compare 8 -s bitmask --queen b4 --block a8 -j 1,1000 -f {format} {QUICK}"));
        for part in ["speed-up", "efficiency", "b4", "a8", "1000 threads are more than the"] {
            assert!(table.contains(part), "{part} is not in {table}");
        }
        assert!(!stdout(&format!("compare 8 -s bitmask -f {format} {QUICK}")).contains("more than"));
    }
}

#[test]
fn a_baseline_needs_the_same_board_and_threads() {
    let folder = tempfile::tempdir().unwrap();
    let race = |flags: &str| {
        let output = nqueens(&format!("compare 6 -s scan {flags} -f json {QUICK}"))
            .current_dir(&folder)
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
        output.stdout
    };
    race("--queen b6 -j 1,2 -o old.json");
    let matched = |flags: &str| -> Vec<_> {
        let rows: Vec<Value> =
            serde_json::from_slice(&race(&format!("{flags} --baseline old.json"))).unwrap();
        rows.iter().map(|row| row["baseline_ratio"].is_f64()).collect()
    };
    assert_eq!(matched("--queen 0,1 -j 2,4"), [true, false]);
    for flags in ["--queen b6 -j 4", "--queen c6", "--block b6", ""] {
        assert_eq!(matched(flags), [false], "{flags}");
    }
}

#[test]
fn few_successes_make_a_ratio_uncertain() {
    // With s successes of n, the standard error of s is s × √(1/s − 1/n).
    let rows = rows(&format!("8 -s hill-climbing,bitmask --trials 30 {QUICK}"));
    let solved = rows[0]["solved"].as_f64().unwrap();
    let row = rows.iter().find(|row| row["ratio_spread"].is_f64()).unwrap();
    let share = row["ratio_spread"].as_f64().unwrap() / row["ratio"].as_f64().unwrap();
    assert!(solved < 15.0 && share >= (1.0 / solved - 1.0 / 30.0).sqrt(), "{rows:?}");
}

#[test]
fn a_list_of_threads_is_refused_where_it_shows_nothing() {
    for (line, cause) in [
        ("compare 8 -j 1,2 --trials 5", "give one number"),
        ("compare 8 -j 1,2 --task find", "finds on one thread"),
    ] {
        let output = nqueens(line).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{line}");
    }
}

//! `nqueens compare`

use std::fs;

use nqueens_core::{Job, Strategy};
use serde_json::{Value, json};

use crate::support::{Run, nqueens, stdout};

/// Few repeats, and no timeout on a busy machine.
pub const QUICK: &str = "--budget 1ms --timeout 5m";

pub fn rows(flags: &str) -> Vec<Value> {
    serde_json::from_str(&stdout(&format!("compare {flags} -f json"))).unwrap()
}

/// The values of `fields` in each row.
pub fn pick<const N: usize>(rows: &[Value], fields: [&str; N]) -> Value {
    rows.iter()
        .map(|row| Value::from_iter(fields.map(|field| row.get(field).expect(field).clone())))
        .collect()
}

#[test]
fn every_strategy_that_can_do_the_task_takes_part_and_agrees() {
    for (task, job, solutions) in
        [("count", Job::Count, "92"), ("solve", Job::List, "92"), ("find", Job::Find, "1")]
    {
        let able = Strategy::all().filter(|&s| s != Strategy::Auto && s.solver().info().does(job));
        let expected: Value = able.map(|strategy| json!([8, strategy.to_string(), task])).collect();
        let rows = rows(&format!("8 --task {task} {QUICK}"));
        assert_eq!(pick(&rows, ["n", "strategy", "task"]), expected);
        // So small a budget may hold too few trials for a strategy that often gives up.
        for row in rows.iter().filter(|row| row["status"] != "gave-up" || row["solved"] != 0) {
            assert!(row["status"] == "ok" && row["solutions"] == solutions, "{row}");
            let strategy: Strategy = row["strategy"].as_str().unwrap().parse().unwrap();
            assert_eq!(row["squares_tried"].is_u64(), strategy.solver().info().does(Job::Trace), "{row}");
            assert!(row["seconds"].as_f64() > Some(0.0) && row["runs"].as_u64() > Some(0), "{row}");
            assert!(row["ratio"].as_f64() >= Some(1.0), "{row}");
        }
    }
}

/// The nodes are from the OEIS (A319283, A319284; CC BY-SA 4.0), as are the squares tried (A140450).
/// The dead ends and the effort up to the first solution were computed by a separate program.
#[test]
fn the_effort_is_that_of_row_by_row_backtracking() {
    let work =
        [(4, [17, 60, 4], [9, 26]), (6, [153, 894, 46], [32, 171]), (8, [2057, 15_720, 644], [114, 876])];
    for (size, whole, to_first) in work {
        let flags = format!("{size} -s scan,hash-set,arrays {QUICK}");
        assert_eq!(
            pick(&rows(&flags), ["nodes", "squares_tried", "dead_ends"]),
            json!([whole, whole, whole])
        );
        let finding = rows(&format!("{flags} --task find"));
        assert_eq!(pick(&finding, ["nodes", "squares_tried"]), json!([to_first, to_first, to_first]));
    }
    let threaded = rows(&format!("8 -s bitmask -j 2 {QUICK}"));
    assert_eq!(
        pick(&threaded, ["nodes", "squares_tried", "dead_ends", "threads"]),
        json!([[2057, 2056, 644, 2]])
    );
}

#[test]
fn the_smallest_boards_and_those_without_a_solution_are_no_mismatch() {
    for task in ["count", "solve", "find"] {
        for row in rows(&format!("0-3 --task {task} {QUICK}")) {
            let solutions = if row["n"].as_u64() < Some(2) { "1" } else { "0" };
            let gave_up = task == "find" && solutions == "0" && row["status"] == "gave-up";
            assert!(gave_up || row["status"] == "ok" && row["solutions"] == solutions, "{row}");
        }
    }
}

#[test]
fn a_constrained_board_is_raced_by_those_that_take_one() {
    // Nauck's puzzle of 1850 has two solutions.
    for (task, solutions) in [("count", "2"), ("solve", "2"), ("find", "1")] {
        let rows = rows(&format!("8 --queen b4 --queen d5 --task {task} {QUICK}"));
        assert!(rows.iter().any(|row| row["strategy"] == "scan"));
        assert!(rows.iter().all(|row| row["strategy"] != "mirror"));
        for row in rows.chunks(1) {
            assert_eq!(pick(row, ["status", "solutions", "constrained"]), json!([["ok", solutions, true]]));
        }
    }
}

#[test]
fn a_repair_has_effort_but_no_nodes() {
    let row = &rows(&format!("1000 -s min-conflicts --task find {QUICK}"))[0];
    assert!(row["nodes"].is_null() && row["dead_ends"].is_null(), "{row}");
    assert!(row["squares_tried"].as_u64() >= Some(1000), "{row}");
}

#[test]
fn auto_has_the_effort_of_its_choice() {
    let auto = rows(&format!("10 -s auto {QUICK}"));
    let choice = rows(&format!("10 -s {} {QUICK}", auto[0]["delegate"].as_str().unwrap()));
    assert_eq!(pick(&auto, ["solutions", "nodes"]), pick(&choice, ["solutions", "nodes"]));
}

#[test]
fn a_timeout_is_a_status_and_skips_larger_sizes() {
    let rows = rows("31 30 30 -s scan,Scan --timeout 10ms");
    assert_eq!(
        pick(&rows, ["n", "status", "solutions", "seconds", "nodes", "runs"]),
        json!([[30, "timeout", null, null, null, 0], [31, "skipped", null, null, null, 0]])
    );
}

#[test]
fn the_default_list_follows_the_size() {
    let rows = rows("32-33 --timeout 1ms");
    let takes_part =
        |size: u64, name: &str| rows.iter().any(|row| row["n"] == size && row["strategy"] == name);
    assert!(takes_part(32, "simd") && !takes_part(33, "simd") && takes_part(33, "scan"));
}

#[test]
fn a_refused_run_leaves_the_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("kept.csv");
    fs::write(&file, "kept").unwrap();
    for (flags, words) in [
        ("32-33 -s scan,simd", "simd takes N up to 32, not 33. These can: scan"),
        ("8 -s scan,bitmusk", "Did you mean 'bitmask'"),
        ("8 -s mirror --queen 0,0", "mirror needs an open board"),
        ("100000", "no strategy can count"),
        ("8 --budget 0", "above zero"),
        ("", "N is missing"),
    ] {
        nqueens(&format!("compare {flags} -o")).arg(&file).run().exits(2).says(words);
        assert_eq!(fs::read_to_string(&file).unwrap(), "kept");
    }
}

#[test]
fn the_extension_picks_the_format() {
    let folder = tempfile::tempdir().unwrap();
    let starts =
        [("md", "| N |"), ("csv", "n,strategy,"), ("JSON", "["), ("svg", "<svg"), ("log", "N = 6: 4 sol")];
    for (extension, start) in starts {
        let file = folder.path().join("results").with_extension(extension);
        let ran = nqueens(&format!("compare 6 -s scan {QUICK} -o")).arg(&file).run().exits(0);
        assert_eq!((&*ran.stdout, &*ran.stderr), ("", ""));
        assert!(fs::read_to_string(file).unwrap().starts_with(start), "{extension}");
    }
}

#[cfg(unix)]
#[test]
fn a_signal_ends_it_and_is_no_timeout() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    for (signal, code) in [("-INT", 130), ("-TERM", 143)] {
        let mut command = nqueens("compare 30 -s scan -f json --timeout 1h --progress");
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
        assert!(lines.next().unwrap().unwrap().starts_with("N = 30, scan: "));
        Command::new("kill").args([signal, &child.id().to_string()]).run().exits(0);
        let ended = child.wait_with_output().unwrap();
        assert_eq!(ended.status.code(), Some(code));
        assert_eq!(ended.stdout, b"");
    }
}

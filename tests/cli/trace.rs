//! `trace`: that its events are the search, and that its explanations are true.
//! tests/browser plays the page.

use std::fs;

use nqueens_core::{Info, Job, Strategy};
use serde_json::{Value, json};

use crate::support::{Run, nqueens, stdout};

pub type Square = (i64, i64);

pub const GIVEN: [Square; 2] = [(4, 1), (3, 3)];
pub const BLOCKED: [Square; 2] = [(0, 0), (6, 6)];
pub const PUZZLE: &str = "8 --queen 4,1 --queen 3,3 --block 0,0 --block 6,6";

pub fn tracers() -> impl Iterator<Item = Info> {
    let all = Strategy::all().filter(|&strategy| strategy != Strategy::Auto);
    all.map(|strategy| strategy.solver().info()).filter(|info| info.does(Job::Trace))
}

pub fn parse(jsonl: &str) -> Vec<Value> {
    jsonl.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn events(flags: &str) -> Vec<Value> {
    parse(&stdout(&format!("trace {flags} -f jsonl")))
}

fn of_kind<'a>(events: &'a [Value], kind: &'a str) -> impl Iterator<Item = &'a Value> {
    events.iter().filter(move |event| event["event"] == kind)
}

pub fn square(object: &Value) -> Square {
    (object["row"].as_i64().unwrap(), object["col"].as_i64().unwrap())
}

pub fn shared_line(a: Square, b: Square) -> Option<&'static str> {
    match (a.0 - b.0, a.1 - b.1) {
        (0, _) => Some("row"),
        (_, 0) => Some("column"),
        (down, right) if down == right => Some("falling"),
        (down, right) if down == -right => Some("rising"),
        _ => None,
    }
}

/// Plays a backtracker's whole trace on a plain list of queens, checking each event.
/// Returns its solutions as `solve -f columns` would print them.
fn replay(events: &[Value], given: &[Square], blocked: &[Square]) -> String {
    let (mut queens, mut solutions) = (Vec::new(), Vec::new());
    for event in events {
        match event["event"].as_str().unwrap() {
            "place" => {
                assert!(!blocked.contains(&square(event)), "{event}");
                let attacks = |&queen| match shared_line(queen, square(event)) {
                    Some("rising" | "falling") => event["strategy"] != "brute-force",
                    line => line.is_some(),
                };
                assert!(!queens.iter().any(attacks), "{event}");
                queens.push(square(event));
            }
            "remove" => assert_eq!(queens.pop(), Some(square(event))),
            "reject" if event["reason"] == "blocked" => assert!(blocked.contains(&square(event)), "{event}"),
            "reject" => {
                let by = square(&event["by"]);
                assert!(by != square(event) && (queens.contains(&by) || given.contains(&by)), "{event}");
                assert_eq!(json!(shared_line(by, square(event))), event["line"], "{event}");
            }
            "solution" => {
                let columns: Vec<i64> = serde_json::from_value(event["columns"].clone()).unwrap();
                let last = i64::try_from(columns.len()).unwrap() - 1;
                let mut stands = (0..).zip(columns.iter().copied());
                let mirrored = stands.clone().all(|(row, col)| queens.contains(&(row, last - col)));
                assert!(mirrored || stands.all(|queen| queens.contains(&queen)), "{event}");
                solutions.push(columns);
            }
            _ => {}
        }
    }
    assert_eq!(queens, []);
    solutions.sort();
    let line = |columns: &Vec<i64>| columns.iter().map(i64::to_string).collect::<Vec<_>>().join(" ") + "\n";
    solutions.iter().map(line).collect()
}

#[test]
fn the_textbook_search_tries_876_squares_for_its_first_solution() {
    let events = events("8 -s scan");
    assert_eq!(["place", "reject"].map(|kind| of_kind(&events, kind).count()), [113, 763]);
    assert_eq!(events[events.len() - 2]["columns"], json!([0, 4, 7, 5, 2, 6, 1, 3]));
    assert_eq!(events[events.len() - 1]["reason"], "solution");
}

#[test]
fn a_whole_trace_replays_to_what_solve_lists_and_compare_counts() {
    for board in ["0", "1", "3", "7", "8", PUZZLE] {
        let (given, blocked) = if board == PUZZLE { (&GIVEN[..], &BLOCKED[..]) } else { (&[][..], &[][..]) };
        let able: Vec<_> =
            tracers().filter(|info| info.does(Job::List) && (info.constraints || board != PUZZLE)).collect();
        let names = able.iter().map(|info| info.name).collect::<Vec<_>>().join(",");
        let listed = stdout(&format!("solve {board} -f columns"));
        let rows: Vec<Value> =
            serde_json::from_str(&stdout(&format!("compare {board} -s {names} -f json"))).unwrap();
        for Info { name, .. } in able {
            let events = events(&format!("{board} --all -s {name} --steps 300000"));
            assert_eq!(replay(&events, given, blocked), listed, "{name} on {board}");

            let row = rows.iter().find(|row| row["strategy"] == name).unwrap();
            let [places, rejects, dead_ends] =
                ["place", "reject", "dead-end"].map(|kind| of_kind(&events, kind).count());
            let counted = json!([places + 1, places + rejects, dead_ends]);
            assert_eq!(
                counted,
                json!([row["nodes"], row["squares_tried"], row["dead_ends"]]),
                "{name} on {board}"
            );
            let end = events.last().unwrap();
            assert_eq!(end["reason"], "exhausted");
            for field in ["solutions", "nodes", "squares_tried", "dead_ends", "checks"] {
                assert_eq!(end[field], row[field], "{field} of {name} on {board}");
            }
        }
    }
}

#[test]
fn every_event_has_its_line_of_pseudocode() {
    for info in tracers() {
        // A search that depends on luck may give up, which is no success but leaves a whole trace.
        let events = parse(&nqueens(&format!("trace 6 --all -f jsonl -s {}", info.name)).run().stdout);
        assert!(events.len() > 2, "{}", info.name);
        for event in events {
            // The moves before a generation belong to that generation's line.
            let is_its_line =
                |kind| event["event"] == kind || kind == "generation" && event["event"] == "move";
            let explained = info.pseudocode.iter().any(|&(kind, _)| is_its_line(kind));
            assert!(explained || event["event"] == "end", "{event}");
        }
    }
}

#[test]
fn the_log_reads_as_before() {
    insta::assert_snapshot!("open", stdout("trace 4 -s scan,most-constrained"));
    insta::assert_snapshot!("constrained", stdout("trace 4 -s scan --queen 2,3 --block 0,1 --all"));
    insta::assert_snapshot!("mirror", stdout("trace 4 -s mirror --all"));
    insta::assert_snapshot!("repairs", stdout("trace 3 -s min-conflicts --steps 11"));
}

#[test]
fn auto_is_named_as_the_strategy_that_ran_and_runs_once() {
    assert_eq!(events("5"), events("5 -s bitmask"));
    assert_eq!(events("5 -s auto,bitmask"), events("5 -s bitmask"));
}

#[test]
fn steps_cut_each_strategy_but_not_a_search_of_just_that_length() {
    let cut =
        parse(&nqueens("trace 8 -s scan,bitmask --steps 5 -f jsonl").run().exits(0).says("--steps 5").stdout);
    assert_eq!((cut.len(), &cut[5]["reason"], &cut[11]["reason"]), (12, &json!("steps"), &json!("steps")));
    let whole = events("4 --all");
    assert_eq!(events(&format!("4 --all --steps {}", whole.len() - 1)), whole);
}

#[test]
fn a_timeout_still_ends_every_strategy() {
    let flags = "trace 40 -s scan,bitmask --steps 99999999999 --timeout 0.1 -f jsonl";
    let events = parse(&nqueens(flags).run().exits(3).says("timed out").stdout);
    assert_eq!(of_kind(&events, "end").map(|end| &end["reason"]).collect::<Vec<_>>(), ["timeout"; 2]);
}

#[test]
fn repairs_follow_the_seed_and_never_claim_a_complete_search() {
    let repairs = |seed| events(&format!("200 -s min-conflicts --all --seed {seed}"));
    assert_eq!(repairs(1), repairs(1));
    assert_ne!(repairs(1), repairs(2));
    assert_eq!(repairs(1).last().unwrap()["reason"], "solution");
}

#[test]
fn given_queens_that_clash_end_in_a_proof_or_in_giving_up() {
    let clash = "4 --queen 1,1 --queen 2,2";
    assert_eq!(events(&format!("{clash} -s scan")).last().unwrap()["reason"], "exhausted");
    let ran = nqueens(&format!("trace {clash} -s min-conflicts -f jsonl")).run().exits(3).says("gave up");
    assert_eq!(parse(&ran.stdout).last().unwrap()["reason"], "gave-up");
}

#[test]
fn a_refusal_leaves_the_file_and_its_extension_picks_the_format() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.html");
    fs::write(&page, "kept").unwrap();
    for (flags, words) in [
        ("8 -s scan,simd", "simd cannot trace"),
        ("101 -s min-conflicts", "N up to 100"),
        ("8 --steps 1000001", "1000000 steps"),
        ("8 --steps 0", "from 1 up"),
    ] {
        nqueens(&format!("trace {flags} -o")).arg(&page).run().exits(2).says(words);
        assert_eq!(fs::read_to_string(&page).unwrap(), "kept");
    }
    nqueens("trace 8 --all -s scan,bitmask,most-constrained -o").arg(&page).run().exits(0);
    let html = fs::read_to_string(&page).unwrap();
    assert!(html.starts_with("<!DOCTYPE html>") && html.len() < 2_000_000);
}

#[test]
fn the_page_holds_the_state_of_every_step() {
    for name in ["scan", "hash-set", "bitmask"] {
        let flags = format!("6 --all -s {name}");
        let page = stdout(&format!("trace {flags} -f html"));
        let (_, data) = page.split_once(r#"type="application/json">"#).unwrap();
        let data: Value = serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap();
        let search = &data["searches"][0];
        let entry = |table: &str, number: &Value| &search["memory"][table][number.as_u64().unwrap() as usize];
        let events = events(&format!("{flags} --state"));
        let steps = search["steps"].as_array().unwrap().chunks(7);
        assert_eq!(steps.len(), events.len());
        let mut expected = &Value::Null;
        // The ending is no step, and has no state.
        for (step, event) in steps.zip(&events).take(events.len() - 1) {
            expected = event.get("state").unwrap_or(expected);
            let values = entry("states", &step[1]).as_array().unwrap().iter().map(|at| entry("values", at));
            let named =
                values.map(|value| (entry("fields", &value[0])[0].as_str().unwrap(), value[1].clone()));
            assert_eq!(&named.collect::<Value>(), expected, "{event}");
        }
    }
}

#[test]
fn the_classics_page_is_small_and_a_large_board_bounded() {
    assert!(stdout("trace 8 --all -s scan,hash-set,bitmask -f html").len() < 3_000_000);
    assert!(stdout("trace 64 -s dancing-links -f html").len() < 8_000_000);
}

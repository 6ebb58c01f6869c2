//! Whom `trace` blames: the queen that a strategy's own test found.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{Run, nqueens, stdout};
use crate::trace::{BLOCKED, GIVEN, PUZZLE, Square, parse, shared_line, square, tracers};

/// The queen at which the test of `strategy` stops, as its source and the manual describe that test. `queens` are
/// in order of their rows.
fn found_by(strategy: &str, queens: &[Square], tested: Square) -> Square {
    let along = |line| queens.iter().copied().find(|&queen| shared_line(queen, tested) == Some(line));
    let mut attackers = queens.iter().copied().filter(|&queen| shared_line(queen, tested).is_some());
    let found = match strategy {
        "scan" => along("column").or(attackers.next_back()),
        "hash-set" | "arrays" => along("column").or(along("falling")).or(along("rising")),
        "backjump" => attackers.next(),
        _ => panic!("{strategy} rejects squares: say here which queen its test finds"),
    };
    found.unwrap()
}

/// The JSON that a page plays.
fn page(flags: &str) -> Value {
    let page = nqueens(&format!("trace {flags} -f html")).run().stdout;
    let (_, data) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap()
}

/// The action of each step of a page's first search.
fn actions(page: &Value) -> impl Iterator<Item = &Value> {
    let steps = page["searches"][0]["steps"].as_array().unwrap().chunks(7);
    steps.map(|step| &page["actions"][step[0].as_u64().unwrap() as usize])
}

fn is_rejection(event: &Value) -> bool {
    event["event"] == "reject"
}

#[test]
fn every_format_names_the_queen_that_the_test_found() {
    let mut rejecters = BTreeSet::new();
    for (board, given, blocked) in [("7", &[][..], &[][..]), (PUZZLE, &GIVEN[..], &BLOCKED[..])] {
        for info in tracers().filter(|info| info.constraints || given.is_empty()) {
            let flags = format!("{board} --all --steps 4000 -s {}", info.name);
            // A search that depends on luck may give up, which still leaves a whole trace.
            let printed = |more| nqueens(&format!("trace {flags} {more}")).run().stdout;
            let events = parse(&printed("-f jsonl"));
            if !events.iter().any(is_rejection) {
                continue;
            }
            rejecters.insert(info.name);
            let (with_state, log, page) = (parse(&printed("-f jsonl --state")), printed(""), page(&flags));
            let mut logged = log.lines().map(str::trim).filter(|line| line.starts_with("Reject"));
            let mut queens = Vec::new();
            for ((event, with_state), action) in events.iter().zip(&with_state).zip(actions(&page)) {
                match event["event"].as_str().unwrap() {
                    "place" => queens.push(square(event)),
                    "remove" => drop(queens.pop()),
                    "reject" => {
                        let (tested, sentence) = (square(event), logged.next().unwrap());
                        assert_eq!(action["sentence"], sentence);
                        if blocked.contains(&tested) {
                            continue;
                        }
                        // A square that a given queen rules out never reaches the strategy's test.
                        let attacks = |queen: &&Square| shared_line(**queen, tested).is_some();
                        let mut expected: Vec<_> = given.iter().filter(attacks).copied().collect();
                        if expected.is_empty() {
                            expected.push(found_by(info.name, &queens, tested));
                        }
                        let by = square(&event["by"]);
                        assert!(expected.contains(&by), "{event} should name {expected:?}");
                        assert!(
                            sentence.contains(&format!("queen on {},{} attacks", by.0, by.1)),
                            "{sentence}"
                        );
                        for other in [event, with_state, action] {
                            assert_eq!(square(&other["by"]), by, "{other}");
                            assert_eq!(other["line"], json!(shared_line(by, tested)), "{other}");
                        }
                    }
                    _ => {}
                }
            }
        }
    }
    assert!(rejecters.len() >= 4, "{rejecters:?}");
}

//! Whom `trace` blames: the queen that a strategy's own test found, and the row that a jump goes back to.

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

/// Prosser's conflict-directed backjumping, on sets of rows. It adds each queen that it takes back to `removals`,
/// with the rows to blame if it then jumps. Returns the rows to blame for the end of this branch.
fn backjump(
    size: i64,
    queens: &[Square],
    removals: &mut Vec<(Square, Option<BTreeSet<i64>>)>,
) -> BTreeSet<i64> {
    let row = i64::try_from(queens.len()).unwrap();
    if row == size {
        return (0..size).collect();
    }
    let mut blamed = BTreeSet::new();
    for tried in (0..size).map(|col| (row, col)) {
        if let Some(attacker) = queens.iter().find(|&&queen| shared_line(queen, tried).is_some()) {
            blamed.insert(attacker.0);
            continue;
        }
        let mut below = backjump(size, &[queens, &[tried]].concat(), removals);
        if !below.remove(&row) {
            removals.push((tried, Some(below.clone())));
            return below;
        }
        removals.push((tried, None));
        blamed.extend(below);
    }
    blamed
}

#[test]
fn a_jump_is_announced_once_in_every_naming() {
    let mut removals = Vec::new();
    backjump(7, &[], &mut removals);
    assert!(removals.iter().any(|(_, blamed)| blamed.is_some()));
    for naming in ["from-0", "from-1", "chess"] {
        let rank = |row| if naming == "chess" { 7 - row } else { row + i64::from(naming == "from-1") };
        let sentence = |((row, col), blamed): &(Square, Option<BTreeSet<i64>>)| {
            let square = match naming {
                "chess" => format!("{}{}", char::from(b'a' + u8::try_from(*col).unwrap()), rank(*row)),
                _ => format!("{},{}", rank(*row), rank(*col)),
            };
            let jump = blamed.as_ref().map(|blamed| {
                let (latest, own) = (rank(*blamed.last().unwrap()), rank(*row));
                format!(
                    ", and jump back to row {latest}: row {own} is not to blame, so its other squares cannot help"
                )
            });
            format!("Remove the queen from {square}{}.", jump.unwrap_or_default())
        };
        let expected: Vec<_> = removals.iter().map(sentence).collect();
        let flags = format!("7 --all -s backjump --squares {naming}");
        for state in ["", "--state"] {
            let log = stdout(&format!("trace {flags} {state}"));
            let logged: Vec<_> =
                log.lines().map(str::trim).filter(|line| line.starts_with("Remove")).collect();
            assert_eq!(logged, expected);
            assert!(!log.contains("| jump"));
        }
        let page = page(&flags);
        let (removes, others): (Vec<_>, Vec<_>) =
            actions(&page).partition(|action| action["event"] == "remove");
        assert_eq!(
            removes.iter().map(|action| action["sentence"].as_str().unwrap()).collect::<Vec<_>>(),
            expected
        );
        for (action, (_, blamed)) in removes.iter().zip(&removals) {
            assert_eq!(action.get("jump"), blamed.is_some().then_some(&json!(true)), "{action}");
        }
        assert!(others.iter().all(|action| action.get("jump").is_none()));
        assert!(!page["searches"][0]["memory"].to_string().contains("jump"));
    }
    let events = parse(&stdout("trace 7 --all -s backjump --state -f jsonl"));
    let notes = events.iter().filter(|event| event["event"] == "remove");
    assert!(
        notes.map(|event| event["state"]["jump"].is_string()).eq(removals.iter().map(|at| at.1.is_some()))
    );
}

#[test]
fn a_restart_blames_no_queen() {
    let log = nqueens("trace 8 -s hill-climbing:restarts=100").run().exits(0).stdout;
    let removals: Vec<_> = log.lines().filter(|line| line.starts_with("Remove")).collect();
    let is_plain = |line: &&str| line.ends_with("The search starts afresh.") && !line.contains("attacks");
    assert!(!removals.is_empty() && removals.iter().all(is_plain), "{log}");
}

#[test]
fn a_jump_may_end_the_search_and_skips_nothing_in_a_given_row() {
    // The given queen leaves row 2 only 2,1 and 2,3, and both are blocked.
    let page = page("4 --queen 0,0 --block 2,1 --block 2,3 -s backjump");
    let removes = actions(&page).filter(|action| action["event"] == "remove");
    let removes: Value = removes.map(|action| json!([action["sentence"], action["jump"]])).collect();
    let jump =
        "Remove the queen from 1,2, and jump to the end: no row is to blame, so no other square can help.";
    assert_eq!(removes, json!([[jump, true], ["Back up past the given queen on 0,0.", null]]));
}

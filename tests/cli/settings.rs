//! Settings, and the strategies that have them, as the command shows them.

use serde_json::{Value, json};

use crate::support::{Run, nqueens, stdout};

fn events(line: &str) -> Vec<Value> {
    let ran = nqueens(line).run();
    ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn settings_work_in_every_command() {
    let strategy = "backtrack:inference=forward-check:variable=random";
    assert_eq!(stdout(&format!("solve 8 -j 2 -s {strategy}")), stdout("solve 8 -s scan"));
    assert_eq!(stdout(&format!("count 8 --queen b4,d5 -s {strategy}")), "2\n");
    nqueens("check").run_on(stdout(&format!("find 20 -s {strategy}"))).exits(0);
    for command in [
        "estimate 9 --budget 0.1 -f json",
        "compare 6 --budget 0.01 -f csv",
        "trace 4 -f jsonl",
        "trace 4 -f dot",
    ] {
        let printed = stdout(&format!("{command} -s {strategy}"));
        assert!(printed.contains("backtrack:variable=random:inference=forward-check"), "{printed}");
    }
}

#[test]
fn two_spellings_of_one_strategy_are_traced_once() {
    let all = events("trace 4 -f jsonl -s backtrack,backtrack:value=first,backtrack:value=lcv");
    let ends = all.iter().filter(|event| event["event"] == "end");
    assert!(ends.map(|end| &end["strategy"]).eq(["backtrack", "backtrack:value=lcv"]));
}

#[test]
fn a_wrong_setting_is_exit_2_and_giving_up_is_exit_3() {
    nqueens("count 8 -s backtrack:variable=mrv,value=lcv").run().exits(2);
    nqueens("compare 8 -s backtrack:variable=mrv,value=lcv").run().exits(2).says("after a colon");
    nqueens("find 8 -s genetic:population=1000000000000").run().exits(2).says("from 1 to 100000");
    nqueens("find 8 -s annealing:start=0-1").run().exits(2).says("N = 2, not 8");
    nqueens("find 8 --queen b4 -s annealing:steps=5").run().exits(2).says("These can: scan");
    nqueens("count 8 -s genetic").run().exits(2).says("cannot count");
    nqueens("trace 8 -s genetic -f svg").run().exits(2).says("walks no search tree");
    for name in ["las-vegas", "hill-climbing", "annealing", "iterative-repair", "genetic"] {
        nqueens(&format!("find 3 -s {name}")).run().exits(3).says("proves nothing").says("scan");
    }
    let ran = nqueens("find 4 -s annealing:steps=0:start=0-1-2-3").run().exits(3);
    ran.says("the board 0-1-2-3, with 6 attacking pairs").says("steps=");
}

#[test]
fn the_places_and_moves_of_a_local_search_lead_to_its_solution() {
    for name in ["hill-climbing:restarts=99", "annealing:steps=90000", "iterative-repair", "genetic:elite=10"]
    {
        let all = events(&format!("trace 7 --all -f jsonl -s {name}"));
        let mut columns = vec![Value::Null; 7];
        assert!(all[..7].iter().all(|event| event["event"] == "place"), "{name}");
        for event in all.iter().filter(|event| event["event"] == "place" || event["event"] == "move") {
            let before = std::mem::replace(
                &mut columns[event["row"].as_u64().unwrap() as usize],
                event["col"].clone(),
            );
            assert!(
                event["event"] == "place" || event["from"] == before && event["cost"].is_u64(),
                "{event}"
            );
        }
        let [.., solution, end] = &all[..] else { unreachable!() };
        assert_eq!((&solution["columns"], &end["reason"]), (&json!(columns), &json!("solution")), "{name}");
    }
}

#[test]
fn las_vegas_never_claims_a_complete_search() {
    let all = events("trace 8 --all -f jsonl -s las-vegas:random=1");
    assert_eq!(all.last().unwrap()["reason"], "solution");
}

#[test]
fn backtrack_gives_a_reason_for_each_queen_and_for_nothing_else() {
    for state in ["", "--state"] {
        for event in events(&format!("trace 6 --all -f jsonl -s backtrack:variable=middle:value=lcv {state}"))
        {
            let reason = event["why"].as_str().map(|why| why.starts_with(&format!("Row {} ", event["row"])));
            assert_eq!(reason, (event["event"] == "place").then_some(true), "{event}");
            assert!(event["state"].is_null() || !state.is_empty());
        }
    }
}

#[test]
fn the_catalogue_describes_the_settings() {
    insta::assert_snapshot!(stdout("strategies hill_climbing"));
    let [entry]: [Value; 1] = serde_json::from_str(&stdout("strategies las-vegas -f json")).unwrap();
    let fields =
        |field| entry["settings"].as_array().unwrap().iter().map(|setting| setting[field].clone()).collect();
    assert_eq!(
        ["name", "default"].map(fields).map(Value::Array),
        [json!(["random", "restarts"]), json!(["all", "0"])]
    );
    nqueens("strategies anealing").run().exits(2).says("Did you mean 'annealing'?");
}

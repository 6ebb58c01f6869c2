//! `nqueens compare --trials`, and the trials that a find gets unasked.

use serde_json::{Value, json};

use crate::compare::{pick, rows};
use crate::support::{Run, nqueens, stdout};

/// No timeout on a busy machine.
const PATIENT: &str = "--timeout 5m";
const LONG_NAME: &str = "backtrack:variable=mrv:value=lcv:inference=arc-consistency";
const FIELDS: [&str; 7] =
    ["trials", "solved", "success_low", "success_high", "steps_solved", "steps_failed", "steps_per_solution"];

#[test]
fn a_row_sums_up_its_single_trials() {
    for strategy in ["hill-climbing", "las-vegas", "min-conflicts", "backtrack:value=random"] {
        let flags = format!("8 -s {strategy} --trials 101 --seed 7 {PATIENT}");
        let (row, each) = (&rows(&flags)[0], rows(&format!("{flags} --each")));
        assert_eq!(pick(&each, ["seed"]), (7..108).map(|seed| json!([seed])).collect::<Value>());
        let steps = |status: &str| -> Vec<_> {
            let alike = each.iter().filter(|trial| trial["status"] == status);
            alike.map(|trial| trial["steps"].as_f64().unwrap()).collect()
        };
        let (solved, failed) = (steps("ok"), steps("gave-up"));
        assert_eq!(json!([row["trials"], row["solved"]]), json!([101, solved.len()]));
        let all = [&solved[..], &failed].concat();
        for (field, steps, count) in [
            ("steps_solved", &solved, solved.len()),
            ("steps_failed", &failed, failed.len()),
            ("steps_per_solution", &all, solved.len()),
        ] {
            let mean = (count > 0).then(|| steps.iter().sum::<f64>() / count as f64);
            let short = |mean: Option<f64>| mean.map(|mean| format!("{mean:.9}"));
            assert_eq!(short(row[field].as_f64()), short(mean), "{field} of {strategy}");
        }
        let mut checks: Vec<_> = each.iter().map(|trial| trial["checks"].as_u64().unwrap()).collect();
        checks.sort_unstable();
        assert_eq!(row["checks"], checks[50], "{strategy}");
    }
}

#[test]
fn threads_and_the_budget_change_nothing_but_the_times() {
    let results = |flags: &str| {
        let rows = rows(&format!("6 8 -s hill-climbing,las-vegas,scan --trials 3000 {PATIENT} {flags}"));
        [pick(&rows, FIELDS), pick(&rows, ["n", "strategy", "status", "nodes", "checks", "runs"])]
    };
    assert_eq!(results("-j 3 --budget 1ms"), results("--budget 1h"));
}

#[test]
fn find_repeats_a_trial_even_where_the_seeds_start_again() {
    let each = rows(&format!("8 -s hill-climbing --trials 30 --seed {} --each {PATIENT}", u64::MAX - 1));
    assert_eq!(pick(&each[..3], ["seed"]), json!([[u64::MAX - 1], [u64::MAX], [0]]));
    let codes: Vec<_> = each.iter().map(|trial| if trial["status"] == "ok" { 0 } else { 3 }).collect();
    assert!(codes.contains(&0) && codes.contains(&3));
    for (trial, code) in each.iter().zip(codes) {
        nqueens(&format!("find 8 -s hill-climbing --seed {}", trial["seed"])).run().exits(code);
    }
}

#[test]
fn a_find_gives_100_trials_to_the_strategies_that_use_the_seed() {
    let rows = rows(&format!("8 --task find -s min-conflicts,backtrack:value=random --budget 1h {PATIENT}"));
    assert_eq!(pick(&rows, ["trials", "solved"]), json!([[100, 100], [100, 100]]));
    let rows = self::rows(&format!("8 --task find -s backtrack --budget 1ms {PATIENT}"));
    assert_eq!(pick(&rows, FIELDS), json!([FIELDS.map(|_| ())]));
}

#[test]
fn trials_without_a_solution_are_still_counted() {
    let rows = rows(&format!("3 -s hill-climbing,construct --trials 20 {PATIENT}"));
    assert_eq!(
        pick(&rows, ["status", "solutions", "trials", "solved", "steps_per_solution"]),
        json!([["gave-up", null, 20, 0, null], ["ok", "0", 20, 0, null]])
    );
    assert!(rows[0]["steps_failed"].is_f64() && rows[1]["steps_failed"].is_null());
    let rows = self::rows("40-43 -s brute-force --trials 2 --timeout 10ms");
    let timeout = json!(["timeout", 2, 0]);
    assert_eq!(
        pick(&rows, ["status", "trials", "solved"]),
        json!([timeout, timeout, timeout, ["skipped", null, null]])
    );
}

#[test]
fn every_format_shows_the_trials_under_long_names() {
    let text = |format: &str| {
        stdout(&format!("compare 3 8 -s {LONG_NAME},hill-climbing --trials 20 {PATIENT} -f {format}"))
    };
    let table = text("table");
    assert!(table.lines().all(|line| line.chars().count() <= 100), "{table}");
    // Wilson's interval for 20 of 20 starts at 0.8389.
    for text in [table, text("markdown"), text("svg")] {
        assert!(text.contains(LONG_NAME) && text.contains("83.9–100%"), "{text}");
    }
    assert!(text("csv").lines().next().unwrap().contains(&FIELDS.join(",")));
}

#[test]
fn a_long_csv_has_one_heading() {
    let sheet = stdout(&format!("compare 4 -s hill-climbing --trials 2500 --each -f csv {PATIENT}"));
    let seeds: Vec<_> = sheet.lines().map(|line| line.split(',').nth(2).unwrap().parse().ok()).collect();
    assert_eq!(seeds, [None].into_iter().chain((0..2500).map(Some)).collect::<Vec<_>>());
}

#[test]
fn flags_that_do_not_go_together_are_refused() {
    for (flags, words) in [
        ("--trials 0", "from 1 up"),
        ("--trials -3", "from 1 up"),
        ("--trials 99999999999999999999999", "19 digits"),
        ("--trials 18446744073709551615", "ask for fewer"),
        ("--trials 5 --task count", "only with --task find"),
        ("--trials 5 --run true", "takes no programs"),
        ("--trials 5 --each", "add -f json or -f csv"),
        ("--each -f json", "say how many with --trials"),
        ("-s hill-climbing", "race it with --trials 100, or with --task find"),
    ] {
        assert_eq!(nqueens(&format!("compare 8 {flags}")).run().exits(2).says(words).stdout, "");
    }
}

#[test]
fn single_trials_are_no_baseline() {
    let each = stdout(&format!("compare 4 -s scan --trials 3 --each -f json {PATIENT}"));
    nqueens("compare 4 -s scan --trials 3 --baseline -").run_on(each).exits(2).says("without --each");
}

#[test]
fn a_find_with_trials_names_its_seed() {
    let table =
        |strategy| stdout(&format!("compare 8 --task find -s {strategy} --seed 7 --budget 1ms {PATIENT}"));
    assert!(table("min-conflicts").contains("trials from seed 7") && !table("scan").contains("seed"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_trials_so_far_as_an_unfinished_result() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let flags = format!("8 -s genetic,annealing {PATIENT}");
    let mut command = nqueens(&format!("compare {flags} --trials 2000000 -j 2 -f json --progress"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().ends_with(" left")));
    Command::new("kill").args(["-INT", &child.id().to_string()]).run().exits(0);
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(130));

    let unclosed = String::from_utf8(ended.stdout).unwrap();
    let kept: Vec<Value> = serde_json::from_str(&format!("{unclosed}]")).unwrap();
    let again = rows(&format!("8 -s genetic {PATIENT} --trials {}", kept[0]["trials"]));
    assert_eq!(pick(&kept[..1], FIELDS), pick(&again, FIELDS));
}

#[cfg(unix)]
#[test]
fn ctrl_c_names_the_strategies_without_a_finished_trial() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let mut command = nqueens(&format!("compare 40 -s brute-force --trials 1 {PATIENT} --progress"));
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    lines.next();
    Command::new("kill").args(["-INT", &child.id().to_string()]).run().exits(0);
    assert!(lines.any(|line| line.contains("no trial had ended for brute-force")));
    child.wait().unwrap();
}

#[test]
fn the_first_sentence_gives_the_rates_of_success_if_some_trials_fail() {
    let flags = format!("--trials 10 -s hill-climbing,scan {PATIENT}");
    let solved = rows(&format!("5 {flags}"))[0]["solved"].as_u64().unwrap();
    let sentence = format!(
        "At N = 5, the share of trials that found a solution is 100% for scan and {solved}0.0% for hill-climbing."
    );
    assert!(stdout(&format!("compare 5 {flags} -f md")).contains(&format!("\n\n- {sentence}\n")));
    // No trial can succeed at N = 3, and none of scan's fails.
    for line in [format!("compare 3 {flags}"), format!("compare 5 --trials 10 -s scan {PATIENT}")] {
        assert!(!stdout(&line).contains("share of trials"), "{line}");
    }
}

#[test]
fn the_rates_of_success_are_of_the_largest_size_even_if_a_strategy_has_no_time_there() {
    let text = stdout(&format!("compare 1 30 --trials 3 -s hill-climbing,construct {PATIENT} -f md"));
    assert!(
        text.contains(
            "At N = 30, the share of trials that found a solution is 100% for construct and 0% for"
        ),
        "{text}"
    );
}

#[test]
fn no_sentence_takes_the_time_to_give_up_for_the_growth() {
    let text = stdout(&format!("compare 5-6 --trials 2000 -s hill-climbing {PATIENT} -f md"));
    assert!(!text.contains("times as long at"), "{text}");
}

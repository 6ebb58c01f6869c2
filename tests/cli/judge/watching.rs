//! A program's own search in `trace` and `compare`: watched in Python, or from the lines that it prints.

use serde_json::{Value, json};

use super::support::{Homework, pick, sample};
use crate::support::{Ran, Run, stdout};

fn parse(jsonl: &str) -> Vec<Value> {
    jsonl.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn trace(homework: &Homework, flags: &str) -> Ran {
    let ran = homework.command(&format!("trace {flags}")).run();
    homework.assert_no_build_is_left();
    ran
}

fn events(homework: &Homework, flags: &str) -> Vec<Value> {
    parse(&trace(homework, &format!("{flags} -f jsonl")).exits(0).stdout)
}

/// The tree of a trace: its events without the rejections, and without what only some searchers have.
fn tree(events: &[Value]) -> Vec<[Value; 5]> {
    let kept = events.iter().filter(|event| event["event"] != "reject");
    kept.map(|event| ["event", "row", "col", "columns", "nodes"].map(|field| event[field].clone())).collect()
}

fn tree_of(strategy: &str) -> Vec<[Value; 5]> {
    tree(&parse(&stdout(&format!("trace 6 -f jsonl -s {strategy}"))))
}

fn styles() -> Homework {
    Homework::new([("styles.py", sample("watch/styles.py", &[]))])
}

#[test]
#[ignore = "needs python3"]
fn compilers_recover_the_tree_of_every_style() {
    let homework = styles();
    let of =
        |function: &str| events(&homework, &format!("6 --all --program styles.py --function {function}"));
    let plain = "shifting_masks masks_below_a_loop named_sets comprehension generator from_one no_last_call last_row_at_once counts_attacks on_one_line on_a_thread last_row_by_side_effect tests_after_the_call call_is_a_queen two_functions";
    let others = [("first_only", "scan"), ("tightest_row", "mrv --all")];
    for (function, strategy) in plain.split(' ').map(|function| (function, "scan --all")).chain(others) {
        assert_eq!(tree(&of(function)), tree_of(strategy), "{function}");
    }
    // Half of the 152 queens, and the 1957 orders of up to six columns.
    for (function, nodes, solutions) in
        [("swaps", 153, "4"), ("mirrored", 77, "2"), ("tests_full_boards", 1957, "4")]
    {
        assert_eq!(
            pick(of(function).last_chunk::<1>().unwrap(), &["nodes", "solutions"]),
            json!([[nodes, solutions]]),
            "{function}"
        );
    }
    let squares = |events: Vec<Value>, [a, b]: [&str; 2]| -> Vec<_> {
        events
            .iter()
            .filter(|event| event["event"] == "place")
            .map(|event| [event[a].clone(), event[b].clone()])
            .collect()
    };
    assert_eq!(squares(of("by_columns"), ["col", "row"]), squares(of("generator"), ["row", "col"]));
    assert_eq!(
        squares(of("from_the_bottom"), ["row", "col"])[..2],
        [[5, 0], [4, 2]].map(|square| square.map(Value::from))
    );
    // A call that refuses its queen at once is a rejection.
    assert_eq!(of("tests_after_the_call").last().unwrap()["squares_tried"], 894);
}

#[test]
#[ignore = "needs python3"]
fn compilers_give_each_step_its_line_and_variables() {
    for style in ["sets.py", "flags.py", "masks.py"] {
        let homework = Homework::new([(style, sample(&format!("watch/{style}"), &[]))]);
        assert_eq!(
            tree(&events(&homework, &format!("6 --all --program {style}"))),
            tree_of("scan --all"),
            "{style}"
        );
    }
    let homework = Homework::new([("sets.py", sample("watch/sets.py", &[]))]);
    let all = events(&homework, "6 --state --program sets.py -s hash-set");
    let (ours, theirs) = all.split_at(all.len() / 2);
    for (ours, theirs) in ours.iter().zip(theirs).filter(|(ours, _)| ours["event"] != "end") {
        let line = [("reject", 12), ("place", 18), ("remove", 19), ("dead-end", 11), ("solution", 9)];
        assert!(
            line.iter().any(|&(event, line)| ours["event"] == event
                && theirs["event"] == event
                && theirs["source_line"] == line),
            "{theirs}"
        );
        if ours["event"] == "place" {
            let sets = |event: &Value, names: [&str; 3]| names.map(|name| event["state"][name].clone());
            assert_eq!(
                sets(ours, ["columns", "sums", "differences"]),
                sets(theirs, ["columns", "rising", "falling"])
            );
        }
    }
    assert_eq!(pick(all.last_chunk::<1>().unwrap(), &["strategy", "checks"]), json!([["sets.py", null]]));
    let dot = trace(&homework, "4 --all --program sets.py -f dot").exits(0).stdout;
    assert_eq!(dot.matches("->").count(), 16);
    trace(&homework, "4 --program sets.py -o sets.py").exits(2);
}

#[test]
#[ignore = "needs python3"]
fn compilers_refuse_a_search_that_they_cannot_read() {
    trace(&styles(), "6 --program styles.py --function without_recursion")
        .exits(2)
        .says("no recursive call")
        .says(r#"print("place", row, col"#);
    trace(&styles(), "6 --program styles.py --function two_rows_at_once").exits(2).says("unclear");
    trace(&styles(), "6 --program styles.py").exits(2).says("--function");
    trace(&styles(), "6 --program styles.py --queen a1").exits(2).says("told only N");
    let homework = Homework::new([
        ("cached.py", sample("count/solution.py", &[])),
        ("four.py", sample("watch/flags.py", &[("int(input())", "4")])),
        ("eight.py", sample("watch/flags.py", &[("int(input())", "8")])),
    ]);
    trace(&homework, "6 --program cached.py").exits(2).says("remembers");
    trace(&homework, "6 --program four.py").exits(2).says("N = 4");
    trace(&homework, "6 --program eight.py").exits(2).says("N = 8");
    assert_eq!(events(&homework, "8 --all --program eight.py").last().unwrap()["nodes"], 2057);
}

/// The first queen stands already when the search is called, and a mistake makes the rules no guide to that.
#[test]
#[ignore = "needs python3"]
fn compilers_take_no_board_with_a_queen_for_the_empty_one() {
    for (function, edit, first_row) in
        [("masks_below_a_loop", ("1 << col >> 1", "1 << col << 1"), 6), ("mirrored", ("abs(", "("), 3)]
    {
        let homework = Homework::new([("a.py", sample("watch/styles.py", &[edit]))]);
        let events = events(&homework, &format!("6 --all --program a.py --function {function}"));
        let firsts = events.iter().filter(|event| event["event"] == "place" && event["row"] == 0);
        assert!(firsts.map(|event| &event["col"]).eq(&(0..first_row).collect::<Vec<_>>()), "{function}");
    }
}

#[test]
#[ignore = "needs python3"]
fn compilers_take_no_index_for_the_column_if_a_swap_is_not_undone() {
    let edit =
        ("            order[row], order[other] = order[other], order[row]\n        return", "        return");
    let homework = Homework::new([("a.py", sample("watch/styles.py", &[edit]))]);
    trace(&homework, "6 --all --program a.py --function swaps").exits(2).says("unclear");
}

#[test]
#[ignore = "needs python3"]
fn compilers_place_the_last_queens_of_a_search_that_ends_a_row_early() {
    let edit = (
        "len(queens) == n - 1:\n                    found",
        "len(queens) == n - 2:\n                    found",
    );
    let homework = Homework::new([("a.py", sample("watch/styles.py", &[edit]))]);
    // The 153 nodes of the whole tree, without the four solutions.
    assert_eq!(
        events(&homework, "6 --all --program a.py --function no_last_call").last().unwrap()["nodes"],
        149
    );
}

#[test]
#[ignore = "needs python3"]
fn compilers_show_only_the_frames_of_a_program_that_crashes() {
    let homework = Homework::new([(
        "a.py",
        sample("watch/flags.py", &[("columns[j] = True", "columns[j] = 3 // (3 - i) > 0")]),
    )]);
    let ran = trace(&homework, "6 --program a.py").exits(1).says("ZeroDivisionError");
    assert!(!ran.stderr.contains("nqueens_watch") && !ran.stderr.contains("runpy"), "{}", ran.stderr);
}

#[test]
#[ignore = "needs python3"]
fn compilers_bound_a_search_that_misbehaves() {
    let edited = |old, new| sample("watch/sets.py", &[(old, new)]);
    let homework = Homework::new([
        (
            "endless.py",
            edited("        extend(0)\n", "        extend(0)\n        while True:\n            pass\n"),
        ),
        ("crashing.py", edited("columns.add(col)", "columns.add(col // (2 - row))")),
        (
            "huge.py",
            edited(
                "extend(row + 1)",
                "extend(row + 1); boards[:0] = [board] * 99; self.text = '<b>' * 10**5",
            ),
        ),
        ("sets.py", sample("watch/sets.py", &[])),
    ]);
    // Its first run is cut short before any solution, so a second one follows within the same timeout.
    let ran = trace(&homework, "40 --program sets.py --steps 1000000 --timeout 15 -f jsonl").exits(3);
    assert!(ran.stdout.lines().last().unwrap().contains(r#""reason":"timeout""#));
    let ran = trace(&homework, "4 --all --program endless.py --timeout 3 -f jsonl").exits(3);
    assert_eq!(
        pick(parse(&ran.stdout).last_chunk::<1>().unwrap(), &["reason", "nodes"]),
        json!([["timeout", 17]])
    );
    let ran = trace(&homework, "6 --program crashing.py -f jsonl").exits(1).says("ZeroDivisionError");
    assert_eq!(
        pick(parse(&ran.stdout).last_chunk::<1>().unwrap(), &["reason", "nodes"]),
        json!([["crashed", 3]])
    );
    assert!(
        trace(&homework, "5 --program huge.py --all --state")
            .exits(0)
            .stdout
            .lines()
            .all(|line| line.len() < 200)
    );
    let ran = trace(&homework, "30 --program sets.py --steps 50 -f jsonl").exits(0).says("--steps 50");
    assert_eq!(tree(&parse(&ran.stdout)), tree(&parse(&stdout("trace 30 -s scan --steps 50 -f jsonl"))));
}

#[test]
#[ignore = "needs python3"]
fn compilers_count_the_effort_of_a_program_in_a_race() {
    let homework = Homework::new([
        ("sets.py", sample("watch/sets.py", &[])),
        ("cached.py", sample("count/solution.py", &[])),
    ]);
    let ran = homework
        .command("compare 6 --program sets.py --program cached.py -s scan --task count --budget 0.01 -f json")
        .run();
    let rows: Vec<Value> = serde_json::from_str(&ran.exits(0).stdout).unwrap();
    assert_eq!(pick(&rows, &["nodes", "dead_ends"]), json!([[153, 46], [153, 46], [null, null]]));
}

/// The line that a wrong program's report offers is the one that is added here.
#[test]
#[ignore = "needs every compiler"]
fn compilers_take_the_line_that_the_report_offers() {
    let go = "func totalNQueens(n int) int { return fill(n, nil) }\nfunc fill(n int, queens []int) (total int) {\n\
              row := len(queens)\nif row == n { return 1 }\nnext: for col := 0; col < n; col++ {\n\
              for r, c := range queens { if c == col || r+c == row+col || r-c == row-col { continue next } }\n\
              // The step.\ntotal += fill(n, append(queens, col)) }\nreturn total }\n";
    let python = "import sys\ndef totalNQueens(n):\n    total, stack = 0, [[]]\n    while stack:\n        queens = stack.pop()\n\
                  \x20       if queens:\n            row, col = len(queens) - 1, queens[-1]\n            // The step.\n\
                  \x20       total += len(queens) == n\n        stack += [queens + [c] for c in reversed(range(n)) if all(\
                  abs(c - q) not in (0, len(queens) - r) for r, q in enumerate(queens))]\n    return total\n";
    let before = |name, place: &str| sample(name, &[(place, &format!("// The step.\n{place}"))]);
    for (name, text, right, wrong) in [
        ("scan.cpp", sample("watch/scan.cpp", &[]), "int col = 0", "int col = 1"),
        ("Solution.java", sample("watch/Solution.java", &[]), "int col = 0", "int col = 1"),
        ("a.c", before("count/solution.c", "total += place"), "int col = 0", "int col = 1"),
        ("a.ts", before("count/solution.ts", "total += this"), "let col = 0", "let col = 1"),
        (
            "a.js",
            sample(
                "count/solution.js",
                &[("place([...queens, col]);", "{\n// The step.\nplace([...queens, col]); }")],
            ),
            "let col = 0",
            "let col = 1",
        ),
        ("a.rs", before("count/solution.rs", "total += Self"), "in 0..n", "in 1..n"),
        ("a.go", go.to_owned(), "col := 0", "col := 1"),
        ("a.py", python.to_owned(), "range(n)", "range(1, n)"),
    ] {
        let faulty = text.replace(right, wrong);
        let report = Homework::new([(name, faulty.replace("// The step.", ""))])
            .command(&format!("judge {name} --sizes 4"))
            .run();
        let report = report.exits(1).stdout;
        let line = report.split_once("where it places a queen: ").expect(&report).1.trim_end();
        assert!(include_str!("../../../docs/own-search.md").contains(line), "{line}");

        let homework = Homework::new([(name, text.replace("// The step.", line))]);
        assert_eq!(
            tree(&events(&homework, &format!("6 --all --program {name}"))),
            tree_of("hash-set --all"),
            "{name}"
        );
        let step = &Homework::new([(name, faulty.replace("// The step.", line))]).judge("--sizes 4", 1)[0]["first_wrong_step"];
        assert_eq!(
            [&step["queens"], &step["square"], &step["kind"]],
            [&json!([[0, 1], [1, 3]]), &json!([2, 0]), &json!("missed")],
            "{name}"
        );
    }
}

/// What `trace 4 --all` makes of a command that prints `steps` on stderr, with `;` between them.
#[cfg(unix)]
fn replay(steps: &str) -> Ran {
    let homework = Homework::new([("steps.txt", steps.replace(';', "\r\n") + "\n")]);
    homework.command("trace 4 --all -f jsonl --run").arg("sh -c 'cat steps.txt >&2'").run()
}

#[test]
#[cfg(unix)]
fn printed_steps_need_no_removals_and_may_stand_among_other_lines() {
    let scan = parse(&stdout("trace 4 --all -s scan -f jsonl"));
    let lines = |kinds: &[&str], [a, b]: [&str; 2]| {
        let steps = scan.iter().filter(|event| kinds.iter().any(|kind| event["event"] == *kind));
        steps
            .map(|event| format!("{} {} {}", event["event"].as_str().unwrap(), event[a], event[b]))
            .collect::<Vec<_>>()
            .join(";placed it;")
    };
    for kinds in [&["place"][..], &["place", "remove"]] {
        assert_eq!(tree(&parse(&replay(&lines(kinds, ["row", "col"])).exits(0).stdout)), tree(&scan));
        let by_columns = parse(&replay(&lines(kinds, ["col", "row"])).exits(0).stdout);
        assert_eq!(
            pick(
                by_columns.last_chunk::<1>().unwrap(),
                &["nodes", "dead_ends", "solutions", "squares_tried"]
            ),
            json!([[17, 4, "2", null]])
        );
    }
}

#[test]
#[cfg(unix)]
fn printed_steps_that_make_no_search_are_refused() {
    for (steps, why) in [
        ("nothing", "place ROW COL"),
        ("place 1 2;place 2 4;place 3 1;place 4 3", "count from 0"),
        ("place 0 0;place 1 7", "another N"),
        ("place 0 0;remove 1 1", "no queen there"),
        ("place 1 1;place 3 2;place 0 3", "must print the `remove` lines"),
    ] {
        assert_eq!(replay(steps).exits(2).says(why).stdout, "");
    }
}

#[test]
#[cfg(unix)]
fn a_program_that_prints_steps_for_ever_is_ended() {
    let ran = Homework::empty()
        .command("trace 4 --steps 9 -f jsonl --run")
        .arg("sh -c \"yes 'place 0 1' >&2\"")
        .run();
    assert_eq!(parse(&ran.exits(0).stdout).last().unwrap()["reason"], "steps");
}

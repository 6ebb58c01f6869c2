//! Mistakes of beginners, each planted in three programs, and what `judge` makes of them.

use serde_json::{Value, json};

use super::support::{Homework, sample};
use crate::support::Run;

const STYLES: [&str; 3] = ["watch/sets.py", "watch/flags.py", "watch/masks.py"];

/// What a report must point at.
#[derive(Clone, Copy, Debug)]
enum Fault {
    /// One of these variables, and no other, is not restored.
    Stale(&'static [&'static str]),
    /// A queen is placed under attack along one of these lines: `|`, `/` or `\`.
    Attacked(&'static str),
    Missed,
    Recording,
}

type Edits = &'static [(&'static str, &'static str)];

use Fault::{Attacked, Missed, Recording, Stale};

/// Each mistake, with its edits of the three programs.
#[rustfmt::skip]
const MISTAKES: [(&str, Fault, [Edits; 3]); 22] = [
    ("keeps the column", Stale(&["columns"]),
        [&[("columns.discard(col)", "")], &[("columns[j] = False", "")], &[("self.columns &= ~(1 << col)", "")]]),
    ("keeps the rising diagonal", Stale(&["rising"]),
        [&[("rising.discard(row + col)", "")], &[("rising[i + j] = False", "")], &[("self.rising &= ~(1 << up)", "")]]),
    ("keeps the falling diagonal", Stale(&["falling"]),
        [&[("falling.discard(row - col)", "")], &[("falling[i - j + n] = False", "")], &[("self.falling &= ~(1 << down)", "")]]),
    ("undoes nothing", Stale(&["columns", "rising", "falling"]),
        [&[(".discard(", ".add(")], &[("] = False", "] = True")], &[("&= ~", "|= ")]]),
    ("undoes the wrong key", Stale(&["rising"]),
        [&[("rising.discard(row + col)", "rising.discard(row - col)")], &[("rising[i + j] = False", "rising[i - j] = False")],
         &[("~(1 << up)", "~(1 << down)")]]),
    ("marks again in place of undoing", Stale(&["columns"]),
        [&[("columns.discard", "columns.add")], &[("columns[j] = False", "columns[j] = True")], &[("&= ~(1 << col)", "&= 1 << col | self.columns")]]),
    ("undoes after the loop", Stale(&["falling"]),
        [&[("    falling.discard", "falling.discard")], &[("    falling[i - j + n] = False", "falling[i - j + n] = False")],
         &[("    self.falling &=", "self.falling &=")]]),
    ("leaves the queen on the board", Stale(&["board"]),
        [&[("board[row][col] = \".\"", "")], &[("board.pop()", "")], &[("self.board.pop()", "")]]),
    ("does not test the column", Attacked("|"),
        [&[("col in columns or ", "")], &[("columns[j] or ", "")], &[("self.columns >> col & 1 or ", "")]]),
    ("does not test the rising diagonal", Attacked("/"),
        [&[("row + col in rising or ", "")], &[("rising[i + j] or ", "")], &[("self.rising >> up & 1 or ", "")]]),
    ("does not mark the falling diagonal", Attacked("\\"),
        [&[("falling.add(row - col)", "")], &[("falling[i - j + n] = True", "")], &[("self.falling |= 1 << down", "")]]),
    ("joins two tests by and", Attacked("/\\"),
        [&[("rising or", "rising and")], &[("rising[i + j] or", "rising[i + j] and")], &[("up & 1 or", "up & 1 and")]]),
    ("has one formula for both diagonals", Attacked("\\"),
        [&[("row - col", "row + col")], &[("i - j + n", "i + j")], &[("row - col + n", "row + col")]]),
    ("takes the absolute difference", Missed,
        [&[("row - col", "abs(row - col)")], &[("i - j + n", "abs(i - j)")], &[("row - col + n", "abs(row - col)")]]),
    ("skips the first column", Missed,
        [&[("col in range(n)", "col in range(1, n)")], &[("range(1, n + 1)", "range(2, n + 1)")], &[("col = -1", "col = 0")]]),
    ("skips the last column", Missed,
        [&[("col in range(n)", "col in range(n - 1)")], &[("range(1, n + 1)", "range(1, n)")], &[("col < n - 1", "col < n - 2")]]),
    ("breaks at an attacked square", Missed, [&[("continue", "break")]; 3]),
    ("returns within the loop", Missed,
        [&[("falling.discard(row - col)", "falling.discard(row - col)\n                return")],
         &[("falling[i - j + n] = False", "falling[i - j + n] = False\n        return")], &[("~(1 << down)", "~(1 << down)\n            return")]]),
    ("turns its test round", Missed,
        [&[("col in columns", "col not in columns")], &[("if is_taken", "if not is_taken")], &[("if self.columns", "if not self.columns")]]),
    ("stops a row early", Missed,
        [&[("row == n:", "row == n - 1:")], &[("i == n + 1:", "i == n:")], &[("row == n:", "row == n - 1:")]]),
    ("stores the board without a copy", Recording,
        [&[("[line[:] for line in board]", "board[:]")], &[("board[:]", "board")], &[("list(self.board)", "self.board")]]),
    ("stores only the last board", Recording,
        [&[("boards.append([line[:] for line in board])", "boards[:] = [[line[:] for line in board]]")],
         &[("boards.append(board[:])", "boards[:] = [board[:]] * 2")], &[("self.boards.append(list(self.board))", "self.boards = [list(self.board)]")]]),
];

/// The kinds of line along which one of the step's queens attacks its square.
fn attacks(step: &Value) -> String {
    let place = |square: &Value| [0, 1].map(|at| square[at].as_i64().unwrap());
    let [row, col] = place(&step["square"]);
    let queens = step["queens"].as_array().unwrap().iter().map(place);
    let lines = queens.flat_map(|[r, c]| {
        [(r == row, '-'), (c == col, '|'), (r + c == row + col, '/'), (r - c == row - col, '\\')]
    });
    lines.filter(|&(attacks, _)| attacks).map(|(_, line)| line).collect()
}

fn points_at(fault: Fault, report: &Value) -> bool {
    let (step, message) = (&report["first_wrong_step"], report["message"].as_str().unwrap());
    let is_true = step.is_null() || (step["kind"] == "missed") == attacks(step).is_empty();
    let blamed: Vec<_> = message
        .rsplit("likely cause")
        .next()
        .unwrap()
        .split('`')
        .skip(1)
        .step_by(2)
        .map(|name| name.trim_start_matches("self."))
        .collect();
    let blames_undoing = report["cause"] == "does-not-undo";
    is_true
        && match fault {
            Stale(names) => {
                blames_undoing && !blamed.is_empty() && blamed.iter().all(|name| names.contains(name))
            }
            Attacked(lines) => {
                !blames_undoing
                    && step["kind"] == "attacked"
                    && attacks(step).chars().all(|line| lines.contains(line))
            }
            Missed => !blames_undoing && step["kind"] == "missed",
            Recording => !blames_undoing && step.is_null() && message.contains("its search is right"),
        }
}

#[test]
#[ignore = "needs python3"]
fn compilers_point_at_each_planted_mistake() {
    let planted = MISTAKES.iter().flat_map(|&(name, fault, edits)| {
        STYLES
            .into_iter()
            .zip(edits)
            .map(move |(style, edits)| (format!("{name} in {style}"), fault, sample(style, edits)))
    });
    let planted: Vec<_> = planted.collect();
    let homework =
        Homework::new(planted.iter().enumerate().map(|(at, (.., text))| (format!("{at}.py"), text)));
    let reports = homework.judge("--task solve --sizes 1-5", 1);
    let misses = planted.iter().zip(&reports).filter(|((_, fault, _), report)| !points_at(*fault, report));
    let misses: Vec<_> =
        misses.map(|((name, ..), report)| format!("{name}: {}", report["message"])).collect();
    assert!(reports.len() == 66 && misses.is_empty(), "{misses:#?}");
}

#[test]
#[ignore = "needs python3"]
fn compilers_show_the_step_the_line_and_the_variables() {
    let homework = Homework::new([("mine.py", sample(STYLES[0], &[("columns.discard(col)", "pass")]))]);
    let report = &homework.judge("", 1)[0];
    let step = &report["first_wrong_step"];
    assert_eq!(
        ["n", "queens", "square", "kind", "source_line"].map(|field| &step[field]),
        [&json!(4), &json!([]), &json!([0, 1]), &json!("missed"), &json!(12)]
    );
    assert_eq!((&step["state"]["columns"], &step["state"]["rising"]), (&json!([0, 1, 2, 3]), &json!([])));
    insta::assert_snapshot!(homework.command("judge mine.py --sizes 1-5").run().exits(1).stdout);
    assert!(!homework.command("judge mine.py -f csv").run().exits(1).stdout.contains("first_wrong_step"));
}

/// Each of these searches is right, and leaves out safe squares or places attacked queens for a reason.
#[test]
#[ignore = "needs python3"]
fn compilers_blame_no_step_of_a_right_search() {
    let wrapper = |function| format!("def wrong(n):\n    return {function}(n) + 1\n");
    let counters = [
        "mirrored",
        "looks_ahead",
        "tightest_row",
        "tests_full_boards",
        "tests_after_the_call",
        "call_is_a_queen",
        "no_last_call",
        "swaps",
        "by_columns",
    ];
    let homework = Homework::new(
        counters
            .map(|function| (format!("{function}.py"), sample("watch/styles.py", &[]) + &wrapper(function))),
    );
    for sizes in ["1-4", "5", "6"] {
        for report in homework.judge(&format!("--function wrong --sizes {sizes}"), 1) {
            let says_right = report["message"].as_str().unwrap().contains("its search is right");
            assert!(report["first_wrong_step"].is_null() && report["cause"] != "does-not-undo", "{report}");
            assert!(says_right || report["program"] == "tests_full_boards.py", "{report}");
        }
    }
    let homework = Homework::new([("styles.py", sample("watch/styles.py", &[]))]);
    let report = &homework.judge("--function first_only --task solve", 1)[0];
    assert!(
        report["first_wrong_step"].is_null()
            && report["message"].as_str().unwrap().contains("but ends there"),
        "{report}"
    );

    let right =
        Homework::new(STYLES.iter().enumerate().map(|(at, style)| (format!("{at}.py"), sample(style, &[]))));
    assert!(
        right
            .judge("--sizes 1-6", 0)
            .iter()
            .all(|report| report.get("first_wrong_step") == Some(&Value::Null))
    );
}

/// The program places one queen and returns. Its root call must not be taken for another queen.
#[test]
#[ignore = "needs python3"]
fn compilers_invent_no_queen_in_a_tiny_search() {
    let edits =
        [("    continue", "    return"), ("for col in range(n)", "for col in range(n if row else 1)")];
    let step =
        &Homework::new([("0.py", sample(STYLES[0], &edits))]).judge("--sizes 4", 1)[0]["first_wrong_step"];
    assert_eq!([&step["queens"], &step["square"]], [&json!([]), &json!([0, 1])]);
}

/// A call with the wrong row makes the depth of a call no guide to its row.
#[test]
#[ignore = "needs python3"]
fn compilers_say_nothing_of_a_search_that_is_unclear() {
    let edits = ["extend(row)", "extend(col + 1)"].map(|call| {
        sample(
            STYLES[0],
            &[
                ("extend(row + 1)", call),
                ("row == n:", "len(columns) == n:"),
                ("board[row][col]", "board[row % n][col]"),
            ],
        )
    });
    for report in Homework::new([("0.py", &edits[0]), ("1.py", &edits[1])]).judge("--sizes 4-5", 1) {
        assert!(report["first_wrong_step"].is_null(), "{report}");
    }
}

/// The report on a function of `styles.py` with some edits.
fn report_on(function: &str, edits: Edits, sizes: &str) -> Value {
    let homework = Homework::new([("0.py", sample("watch/styles.py", edits))]);
    homework.judge(&format!("--function {function} --task count --sizes {sizes}"), 1).remove(0)
}

#[test]
#[ignore = "needs python3"]
fn compilers_restore_a_local_number_and_a_set_in_a_dictionary() {
    let rebinds: Edits =
        &[("free ^= bit", "free ^= bit; columns |= bit"), ("count(columns | bit,", "count(columns,")];
    for (function, edits, name) in [
        ("shifting_masks", rebinds, "`columns`"),
        ("named_sets", &[("used[\"columns\"].discard(col)", "pass")], "`used['columns']`"),
    ] {
        let report = report_on(function, edits, "1-6");
        assert!(
            report["cause"] == "does-not-undo" && report["message"].as_str().unwrap().contains(name),
            "{report}"
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn compilers_tell_symmetry_from_a_short_loop_and_from_an_early_end() {
    const WEIGHT: &str = " * (1 if 2 * first + 1 == n else 2)";
    let short = report_on("mirrored", &[("range((n + 1) // 2)", "range(n - 1)"), (WEIGHT, "")], "1-6");
    assert_eq!(short["first_wrong_step"]["square"], json!([0, 4]), "{short}");
    let doubles: Edits = &[(WEIGHT, " * 4")];
    for (edits, sizes) in [(doubles, "4"), (doubles, "4-6"), (&[(WEIGHT, "")], "4-6")] {
        let report = report_on("mirrored", edits, sizes);
        assert!(report["message"].as_str().unwrap().contains("right but for mirror images"), "{report}");
    }
    // At N = 9, the recording ends before the search comes to the mirror images of what it has skipped.
    let skips = [("if col in columns", "if row == 0 and col < n // 2 or col in columns")];
    let report = &Homework::new([("0.py", sample(STYLES[0], &skips))]).judge("--sizes 9", 1)[0];
    assert!(report["first_wrong_step"].is_null(), "{report}");
}

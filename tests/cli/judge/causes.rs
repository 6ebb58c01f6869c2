//! Each cause, for programs with that mistake in two styles or more.

use serde_json::{Value, json};

use super::support::{Homework, ourselves, pick, sample};
use crate::support::{Run, nqueens};

const SETS: &str = "list/solution.py";
const MASKS: &str = "count/solution.py";
const SCAN: &str = "list/solution.js";
const COUNT: &str = "count/solution.js";

const PYTHON_CLASSES: &str = "turn = lambda b: [''.join(line) for line in zip(*b[::-1])]
        turns = lambda b: [b, turn(b), turn(turn(b)), turn(turn(turn(b)))]
        return [b for b in found if b == min(turns(b) + turns(b[::-1]))]";
const SCRIPT_CLASSES: &str =
    "const turn = (b) => b.map((_, c) => b.map((line) => line[c]).reverse().join(''));
  const turns = (b) => [b, turn(b), turn(turn(b)), turn(turn(turn(b)))];
  const key = (b) => [...turns(b), ...turns([...b].reverse())].map(String).sort()[0];
  return [...new Map(found.map((b) => [key(b), b])).values()];";

/// The cause, the smallest size that fails, the sample, and the edits that make the mistake.
type Mistake = (Option<&'static str>, u64, &'static str, &'static [(&'static str, &'static str)]);

const MISTAKES: &[Mistake] = &[
    (
        Some("keeps-state"),
        1,
        SETS,
        &[("found = []", "found = self.all"), ("Solution:", "Solution:\n    all = []")],
    ),
    (Some("keeps-state"), 1, COUNT, &[("let total = 0;", ""), ("var total", "let total = 0; var total")]),
    (Some("keeps-state"), 1, "count/Solution.java", &[("private int total", "static int total")]),
    (Some("keeps-state"), 2, SCAN, &[("return found", "return (globalThis.cached ??= found)")]),
    // Right as long as N grows. LeetCode asks for 4, and then for 1.
    (
        Some("keeps-state"),
        1,
        SCAN,
        &[("const rows = Array(n).fill(\".\".repeat(n));", ""), ("var solve", "const rows = []; var solve")],
    ),
    (Some("finds-nothing"), 1, SETS, &[("row == n:", "row > n:")]),
    (Some("finds-nothing"), 4, COUNT, &[("!== row - r", "< row - r")]),
    (Some("boards-not-copied"), 1, SETS, &[("[\"\".join(line) for line in board]", "board")]),
    (Some("boards-not-copied"), 1, SCAN, &[("[...rows]", "rows")]),
    (Some("ignores-rising"), 2, SETS, &[(" or row + col in rising", "")]),
    (Some("ignores-rising"), 2, SCAN, &[(" col + row - r,", "")]),
    (Some("ignores-falling"), 2, SETS, &[(" or row - col in falling", "")]),
    (Some("ignores-falling"), 2, SCAN, &[(", col - row + r", "")]),
    (Some("ignores-diagonals"), 2, SETS, &[(" or row + col in rising or row - col in falling", "")]),
    (Some("ignores-diagonals"), 2, SCAN, &[(", col + row - r, col - row + r", "")]),
    (Some("ignores-diagonals"), 2, MASKS, &[("columns | rising | falling", "columns")]),
    (Some("ignores-columns"), 2, SETS, &[("col in columns or ", "")]),
    (Some("ignores-columns"), 2, SCAN, &[("[col, ", "[")]),
    (Some("ignores-columns"), 2, COUNT, &[("c !== col && ", "")]),
    (Some("ignores-one-diagonal"), 2, MASKS, &[("columns | rising | falling", "columns | rising")]),
    (Some("ignores-one-diagonal"), 2, COUNT, &[("Math.abs(c - col)", "col - c")]),
    (Some("stops-at-first"), 4, SETS, &[("if col in columns", "if found or col in columns")]),
    (Some("stops-at-first"), 4, SCAN, &[("col < n;", "col < n && !found.length;")]),
    (Some("stops-at-first"), 4, MASKS, &[("sum(", "+any(")]),
    (Some("classes-not-solutions"), 4, SETS, &[("return found", PYTHON_CLASSES)]),
    (Some("classes-not-solutions"), 4, SCAN, &[("return found;", SCRIPT_CLASSES)]),
    (
        Some("repeats"),
        1,
        SETS,
        &[("return found", "return found + [[line[::-1] for line in b] for b in found]")],
    ),
    (Some("repeats"), 4, SCAN, &[("place(0);", "place(0); if (n > 1) place(0);")]),
    // Mistakes of other kinds.
    (None, 1, SETS, &[("for col in range(n)", "for col in range(1, n) if row == 0 else range(n)")]),
    (None, 1, SETS, &[("\"\".join(line)", "list(line)")]),
    (None, 1, SETS, &[("= \"Q\"", "= \"q\"")]),
    (None, 1, SETS, &[("= \"Q\"", "= \"Ｑ\"")]),
    (Some("does-not-undo"), 4, SETS, &[("board[row][col] = \".\"", "pass")]),
    (None, 1, MASKS, &[("return count(0, 0, 0, 0)", "return count(0, 0, 0, 0) + 1")]),
    (None, 9, MASKS, &[("(falling | bit) << 1", "(falling | bit) << 1 & 255")]),
    (None, 5, COUNT, &[("total++", "total += queens[0] * 2 + 1 === n && n > 1 ? 2 : 1")]),
    (None, 7, SCAN, &[("return found", "return found.slice(0, 10)")]),
];

#[test]
#[ignore = "needs compilers"]
fn compilers_each_mistake_gets_its_cause_and_other_mistakes_get_none() {
    let file = |(index, &(.., file, edits)): (usize, &Mistake)| {
        (format!("{index}-{}", file.replace('/', "-")), sample(file, edits))
    };
    let rows = Homework::new(MISTAKES.iter().enumerate().map(file)).judge("--timeout 1m", 1);
    assert_eq!(rows.len(), MISTAKES.len());
    let misjudged = rows.iter().zip(MISTAKES).filter(|(row, (cause, size, ..))| {
        json!([row["verdict"], row["cause"], row["n"]]) != json!(["wrong", cause, size])
    });
    assert_eq!(misjudged.map(|(row, _)| row).collect::<Vec<_>>(), [&Value::Null; 0]);
}

#[test]
fn a_rust_function_that_keeps_state_or_skips_a_test_is_told_so() {
    let counter = "static CALLS: std::sync::atomic::AtomicI32 = std::sync::atomic::AtomicI32::new(0);
        CALLS.fetch_add(1, std::sync::atomic::Ordering::Relaxed) + Self::place(n, 0,";
    let homework = Homework::new([
        ("a.rs", sample("count/solution.rs", &[("Self::place(n, 0,", counter)])),
        ("b.rs", sample("list/solution.rs", &[("c.abs_diff(col) != row - r", "c + row != col + r")])),
    ]);
    let ran = homework.command("judge a.rs b.rs --timeout 1m").run().exits(1);
    insta::assert_snapshot!("report", ran.stdout);
}

#[test]
fn state_is_found_with_few_sizes_and_after_a_larger_one() {
    let with = |body: &str| {
        let kept = "static KEPT: std::sync::Mutex<i32> = std::sync::Mutex::new(0);";
        format!("{kept}\nfn total_n_queens(n: i32) -> i32 {{ let mut kept = KEPT.lock().unwrap(); {body} }}")
    };
    let homework = Homework::new([
        ("sum.rs", with("*kept += [0, 2][n as usize - 3]; *kept")),
        ("largest.rs", with("*kept = n.max(*kept); [0, 2][*kept as usize - 3]")),
    ]);
    let rows = homework.judge("--sizes 3-4 --timeout 1m", 1);
    assert_eq!(pick(&rows, &["cause", "n"]), json!([["keeps-state", 4], ["keeps-state", 3]]));
}

#[test]
fn a_command_s_cause_draws_on_all_its_sizes() {
    let runs =
        ["solve {n} --limit 1", "solve {n} --unique -f fen", "solve {n} --limit 0", "solve {n} --limit 3"];
    let mut command = nqueens("judge --task solve -f json --timeout 1m");
    let ran = command.args(runs.map(|run| format!("--run={}", ourselves(run)))).run().exits(1);
    let rows: Vec<Value> = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!(
        pick(&rows, &["cause", "n"]),
        json!([["stops-at-first", 4], ["classes-not-solutions", 4], ["finds-nothing", 1], [null, 5]])
    );
}

//! Squares as in chess, in lists, solutions and messages, and the other namings of `--squares`.

use crate::support::{Run, nqueens, stdout};

#[test]
fn solutions_are_written_from_the_top_row_down() {
    assert_eq!(stdout("solve 4 -f algebraic"), "b4 d3 a2 c1\nc4 a3 d2 b1\n");
    assert_eq!(stdout("find 4 -s scan -f algebraic"), "b4 d3 a2 c1\n");
    assert!(stdout("find 1000 --queen 0,702 --queen 1,443 -f algebraic").starts_with("aaa1000 qb999 "));
}

#[test]
fn check_reads_it_back() {
    for size in 1..=8 {
        let answer = stdout(&format!("solve {size} -f algebraic"));
        nqueens(&format!("check --all --size {size}")).run_on(answer).exits(0);
    }
    // Files start with q from N = 17, and again from N = 443.
    for board in ["1", "17", "17 --queen q17", "27", "443", "500 --queen qb500", "702", "703", "20000"] {
        let report = nqueens("check").run_on(stdout(&format!("find {board} -f algebraic"))).exits(0).stdout;
        let size = board.split(' ').next().unwrap();
        assert!(report.contains(&format!("1 board for N = {size}, as algebraic")), "{report}");
    }
}

#[test]
fn a_list_is_its_squares() {
    for list in ["b4,d5", "Qb4,QD5", "(4,1),(3,3)", "[4,1],d5", "b4,(3,3)"] {
        let nauck = "4 0 7 3 1 6 2 5\n4 6 0 3 1 7 5 2\n";
        assert_eq!(stdout(&format!("solve 8 -f columns --queen {list}")), nauck, "{list}");
    }
    assert_eq!(stdout("count 4 --block b4,c4"), "0\n");
    nqueens("solve 8 --block b4,i1").run().exits(2).says("--block i1 is off");
}

#[test]
fn a_doubtful_list_is_refused() {
    for list in ["4,1,3,3", "b4,3,3", "4,1,d5", "b4,", ",b4", "b4,,d5", "b4,5", "(4,1),(3"] {
        nqueens(&format!("solve 8 --queen {list}")).run().exits(2).says("b4,d5 or '(4,1),(3,3)'");
    }
}

#[test]
fn a_square_is_called_what_it_was_typed_as() {
    nqueens("count 8 --queen b4 --queen 4,5").run().exits(0).says("queens at b4 (4,1) and 4,5 attack");
    let report = nqueens("check --block d3").run_on("1 3 0 2").exits(1).stdout;
    assert!(report.contains("the queen at d3 (1,3) stands on a blocked square"), "{report}");
    assert!(stdout("trace 4 -s scan --queen b4").contains("Place the given queen on b4 (0,1)."));
}

#[track_caller]
fn logs(line: &str, sentences: &[&str]) {
    let log = nqueens(line).run().stdout;
    for sentence in sentences {
        assert!(log.contains(sentence), "{line} lacks {sentence:?}: {log}");
    }
}

#[test]
fn a_log_names_squares_lines_and_solutions_as_asked() {
    logs(
        "trace 4 -s scan --squares from-1",
        &[
            "A square is row,column, counted from 1.",
            "Reject 2,1: the queen on 1,1 attacks it along column 1.",
            "Reject 3,2: the queen on 2,3 attacks it along the diagonal row + column = 5.",
            "Dead end: row 3 has no free square.",
            "Solution 1: 2 4 1 3.",
        ],
    );
    logs(
        "trace 4 -s scan --squares chess",
        &[
            "Reject a3: the queen on a4 attacks it along column a.",
            "Reject b2: the queen on c3 attacks it along the diagonal a1-d4.",
            "Dead end: row 2 has no free square.",
            "Solution 1: b4 d3 a2 c1.",
        ],
    );
    logs("trace 4 -s scan --queen b4 --squares from-0", &["Place the given queen on 0,1."]);
}

#[test]
fn reasons_and_notes_follow_the_naming_and_data_does_not() {
    logs(
        "trace 4 -s backtrack:variable=mrv --squares from-1",
        &["on 1,1. Row 1 has the fewest squares left: 4."],
    );
    logs(
        "trace 4 -s mrv --state --squares chess",
        &["row 4 has the fewest squares left: 4", "row 3: c d; row 2: b d"],
    );
    logs("trace 4 -s brute-force --state --squares from-1", &["rows 1 and 2 share a diagonal"]);
    logs("trace 4 -s scan --state --squares from-1", &["they count from 0", "queens  [1, 3, 0, 2]"]);
    let events = "trace 4 -s backtrack:variable=mrv --state -f jsonl";
    assert_eq!(stdout(&format!("{events} --squares chess")), stdout(events));
}

#[test]
#[ignore = "needs python3"]
fn compilers_rename_a_wrong_step_but_not_the_text_of_a_program() {
    let program = include_str!("../programs/watch/sets.py")
        .replace("columns.discard(col)", "pass")
        .replace("boards = []", "boards, note = [], ['']")
        .replace("falling.add(row - col)", "falling.add(row - col); note[0] = f'in row {row} now'");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.py");
    std::fs::write(&path, program).unwrap();
    let log = nqueens("trace 4 --state --squares from-1 --program").arg(&path).run().stdout;
    assert!(log.contains("it passes over 1,2, which is safe") && log.contains("in row 0 now"), "{log}");
}

#[test]
fn a_naming_that_would_do_nothing_is_refused() {
    for line in ["solve 4 -f json", "find 4", "count 4", "check", "compare 4 -f csv"] {
        nqueens(&format!("{line} --squares chess")).run().exits(2).says("use -f svg");
    }
    nqueens("trace 4 --squares from-2").run().exits(2).says("from-0, from-1, chess");
}

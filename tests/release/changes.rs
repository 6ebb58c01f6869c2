//! What differs from the release on purpose. Each change has a heading in docs/changelog.md.

mod reader;

use crate::binary::Binary;
use crate::case::Case;
use crate::frozen::Frozen::{Bytes, Exit, Lines, Order, Rows};

/// The table. An entry replaces an equal case elsewhere.
pub fn all() -> Vec<Change> {
    let change = |heading, case, old, new| Change { heading, case, old, new };
    let mut changes = vec![change(
        "`-o` replaces a file only with a finished result",
        Case::new(Bytes, "count 30 -s bitmask --timeout 0.1 -o out.txt").over("92\n"),
        "exit 3\n",
        "exit 3\n92\n",
    )];
    for line in ["trace 4 -o out.png", "count 4 -o out.py"] {
        let heading = "`-o` refuses source code, and formats that no command writes";
        changes.push(change(heading, Case::new(Exit, line), "exit 0", "exit 2"));
    }
    changes.push(change(
        "The catalogue is in the order of the tour",
        Case::new(Order, "strategies -f json"),
        "arrays mirror forward-check most-constrained dancing-links simd checkerboard min-conflicts construct \
         propagate auto brute-force backjump mrv arc-consistency",
        "brute-force arrays mirror backjump forward-check arc-consistency mrv most-constrained dancing-links \
         simd checkerboard min-conflicts construct propagate auto",
    ));
    for board in ["5 --queen 0,0 --queen 2,2", "4 --queen b4 --block b4"] {
        for (strategy, old) in [
            ("min-conflicts", "exit 3"),
            ("mirror", "exit 2"),
            ("construct", "exit 2"),
            ("checkerboard", "exit 2"),
        ] {
            let case = Case::new(Bytes, format!("find {board} -s {strategy}"));
            changes.push(change("`find` exits 1 if the given queens clash", case, old, "exit 1"));
        }
    }
    let script = |line: &str, script: &str| {
        Case::new(Exit, format!("{line} --timeout 5m --run 'sh input {{n}}'")).on(script)
    };
    let table = "case $1 in 1) echo 1 ;; 4) echo 2 ;; 5) echo 10 ;; 6) echo 4 ;; 7) echo 40 ;; 8) echo 92 ;; 9) echo 352 ;; *) echo 0 ;; esac";
    changes.push(change(
        "`judge` has a verdict `partial`, and tries N = 10",
        script("judge", table),
        "exit 0",
        "exit 1",
    ));
    let race = script(
        "compare 4 -s scan --budget 1ms --run 'sh input {n} first'",
        "case $1 in 4) echo 1 3 0 2 ;; *) echo 0 2 4 1 3; [ $2 ] || echo 1 3 0 2 4 ;; esac",
    );
    changes.push(change("`compare` refuses programs that do different tasks", race, "exit 0", "exit 2"));
    let free = &["seconds", "spread", "ratio", "ratio_spread", "runs", "squares_tried", "version"];
    let find = |flags| Case::new(Rows { free }, format!("compare {flags} --task find -f json"));
    changes.push(change(
        "A `find` in `compare` tries many seeds",
        find("20 -s min-conflicts --budget 2 --timeout 1m"),
        r#""checks":4318"#,
        r#""checks":1409"#,
    ));
    changes.push(change(
        "One timeout in a `find` no longer skips the larger sizes",
        find("40-41 -s brute-force --timeout 10ms"),
        "skipped",
        "timeout",
    ));
    let without_mark: Vec<_> = "1 3 0 2".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let case = Case::new(Exit, "check").on(without_mark);
    changes.push(change("UTF-16 needs its byte-order mark", case, "exit 0", "exit 2"));
    changes.extend(other_attackers());
    changes.extend(reader::reader_changes());
    changes
}

/// Each trace ends at the strategy's first rejection that names another queen.
fn other_attackers() -> [Change; 3] {
    let rising = r#""row":3,"col":3,"reason":"attacked","by":{"row":2,"col":4},"line":"rising""#;
    let falling = r#""row":3,"col":3,"reason":"attacked","by":{"row":0,"col":0},"line":"falling""#;
    let nearest = r#""by":{"row":1,"col":2},"line":"column""#;
    let topmost = r#""by":{"row":0,"col":0},"line":"falling""#;
    [("hash-set", 30, rising, falling), ("arrays", 30, rising, falling), ("backjump", 7, nearest, topmost)]
        .map(|(strategy, steps, old, new)| Change {
            heading: "A rejection names the queen that the strategy found",
            case: Case::new(Lines { free: &[] }, format!("trace 7 -s {strategy} --steps {steps} -f jsonl")),
            old,
            new,
        })
}

/// In the outcome of `case`, such as `"exit 0\n92\n"`, the text `old` has become `new`. The rest stays.
pub struct Change {
    /// The change's heading in the changelog.
    heading: &'static str,
    pub case: Case,
    old: &'static str,
    new: &'static str,
}

impl Change {
    pub fn hold(&self) -> Result<(), String> {
        let verdict = self.compare(&self.case.run(Binary::Old), &self.case.run(Binary::New));
        verdict.map_err(|fault| format!("{}\n  listed as a change: {}\n{fault}", self.case, self.heading))
    }

    fn compare(&self, old: &str, new: &str) -> Result<(), String> {
        if self.case.frozen.compare(old, new).is_ok() {
            return Err("  but it does not differ from the release".to_owned());
        }
        self.case.frozen.compare(&old.replacen(self.old, self.new, 1), new)
    }
}

#[test]
fn a_change_allows_what_is_listed_and_nothing_else() {
    let change = Change { heading: "", case: Case::new(Exit, "check"), old: "exit 0", new: "exit 2" };
    assert_eq!(change.compare("exit 0\n", "exit 2\n"), Ok(()));
    for (old, new) in [(0, 0), (2, 2), (0, 1), (1, 2)] {
        assert!(change.compare(&format!("exit {old}\n"), &format!("exit {new}\n")).is_err());
    }
}

#[test]
fn the_changelog_explains_every_change() {
    let changelog = include_str!("../../docs/changelog.md");
    for Change { heading, .. } in all() {
        assert!(changelog.lines().any(|line| line.trim_start_matches("### ") == heading), "{heading}");
    }
}

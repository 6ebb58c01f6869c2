//! Every released command, flag, format and strategy.

use crate::case::Case;
use crate::frozen::Frozen::{self, Bytes, Csv, Exit, Lines, Rows};

/// The released strategies. Each gets every job, since a refusal is a result too.
const STRATEGIES: &str = "scan hash-set bitmask arrays mirror forward-check most-constrained dancing-links \
                          simd checkerboard min-conflicts construct propagate \
                          brute-force backjump mrv arc-consistency";

/// Those that find on any board without the seed. The effort of the others is a median over trials, for which
/// changes.rs has a case.
const UNSEEDED_FINDERS: &str = "scan,hash-set,bitmask,arrays,forward-check,most-constrained,dancing-links,\
                                simd,brute-force,backjump,mrv,arc-consistency";

/// Open boards, then solvable constrained ones, then hopeless ones.
const BOARDS: &[&str] = &[
    "0",
    "1",
    "3",
    "4",
    "7",
    "8 --queen b4 --queen d5",
    "6 --block 0,1 --block Qc3 --block 5,5",
    "5 --queen 0,0 --queen 2,2",
    "4 --queen b4 --block b4",
];

const EVENTS: Frozen = Lines { free: &[] };
/// The strategies whose rejections may name another of the attacking queens. changes.rs has a case for each.
const OTHER_ATTACKERS: [&str; 3] = ["hash-set", "arrays", "backjump"];
const COUNTS: Frozen = Lines { free: &["seconds"] };
const AUTO_COUNTS: Frozen = Lines { free: &["seconds", "strategy"] };
const ESTIMATE: Frozen =
    Lines { free: &["seconds", "seconds_low", "seconds_high", "seconds_floor", "samples", "memory_bytes"] };
const CATALOGUE: Frozen = Rows { free: &["summary"] };
const RACE: &[&str] = &["seconds", "spread", "ratio", "ratio_spread", "runs", "delegate", "version"];

/// Keeps a race short, and its statuses independent of the machine's load.
const BRIEFLY: &str = "--budget 1ms --timeout 1m";

const EXACT: &[&str] = &[
    "solve 10 -f columns -j 3",
    "solve 8 --unique",
    "solve 9 --unique --limit 5 -f fen",
    "solve 8 --limit 0 -f json",
    "solve 20 --limit 3 -f columns",
    "solve 6 -s HASH_SET",
    "solve 6 --strategy DancingLinks --format fen --output -",
    "solve 6 -o out.json",
    "solve 6 -o out.jsonl",
    "solve 6 -o out.fen",
    "solve 6 -o out.columns",
    "solve 6 -o out.unknown",
    "solve 6 -f columns --output out.json",
    "solve 8 --queen b4,d5 --block '(0,0),(7,7)' -f algebraic",
    "count 0-14",
    "count 14 --scheme colour-shapes",
    "count 14 --scheme colour-bundles",
    "count 10 --queen 0,1 --scheme prefixes-2",
    "count 10 --queen 0,1 --scheme branches --checkpoint saved",
    "count 0..12 --unique",
    "count 4..=6 9 8",
    "count 5-5",
    "count 6-8 --queen 0,1",
    "count 9 --format text --strategy mirror --output out.txt",
    "count 9 --checkpoint saved --checkpoint-every 1s --unique",
    "count 9 --checkpoint saved --shard 2/3",
    "count 8 --timeout 1.5e2",
    "count 8 --timeout 90000ms",
    "count 8 --timeout 90s",
    "count 8 --timeout 2h",
    "count 8 --timeout 3d",
    "count 30 -s bitmask --timeout 0.01",
    "find 100",
    "find 101",
    "find 1001 --format fen",
    "find 8 --output out.json",
    "find 200 --strategy min-conflicts --seed 7",
    "find 30 -s min-conflicts --queen aa3 --block Qb4 --seed 1",
];

/// Output for people, and the solutions that `auto` is free to choose.
const ACCEPTED: &[&str] = &[
    "--help",
    "-h",
    "--version",
    "-V",
    "help count",
    "solve 6 -f svg",
    "find 6 -f svg",
    "find 1000 --queen 0,0 --queen 500,3",
    "compare 5 --format table --strategy scan --budget 1ms",
    "compare 5 -f markdown --budget 1ms --output out.md",
    "compare 4-5 -f svg --budget 1ms",
    "trace 5 --format text --output out.txt",
    "trace 5 --strategy scan,min-conflicts -f html",
    "trace 4 --all -s scan,mrv -o out.svg",
    "trace 4 -s scan --state -o out.gv",
    "serve --help",
    "estimate 14 --scheme colour-shapes --budget 0.1",
    "estimate 8 --format text --strategy simd --output out.txt",
    "strategies --format text --output out.txt",
    "completions bash -o out.sh",
    "completions elvish --output out.elv",
    "completions fish",
    "completions powershell",
    "completions zsh",
];

const BAD_USAGE: &[&str] = &[
    "",
    "frobnicate",
    "solve",
    "solve eight",
    "solve -1",
    "solve 8 --frobnicate",
    "solve 8 -s frobnicate",
    "solve 8 -f frobnicate",
    "solve 8 --queen 8,0",
    "solve 8 --block z9",
    "solve 8 --queen b4 --unique",
    "solve 8 --diagonals 1",
    "solve 8 -o missing/out.txt",
    "solve 65 -s bitmask",
    "solve --board missing",
    "count",
    "count 8-4",
    "count 8 --scheme frobnicate",
    "trace 4 -s min-conflicts -f dot",
    "serve --port 65536",
    "count 33 -s simd",
    "count 8 -j 0",
    "count 8 -j 4097",
    "count 8 --timeout soon",
    "count 8 --seed x",
    "count 8 --shard 1/2",
    "count 8 --shard 0/2 --checkpoint saved",
    "count 8 --shard 3/2 --checkpoint saved",
    "count 4-8 --checkpoint saved",
    "find 250000001",
    "compare 8 --task frobnicate",
    "compare 8 -s construct",
    "trace 65 -s scan",
    "trace 101 -s min-conflicts -f html",
    "check input -o input",
    "estimate",
    "estimate 8 --queen b4",
    "merge",
    "merge missing",
    "merge .",
    "completions",
    "completions frobnicate",
];

pub fn cases() -> Vec<Case> {
    let plain = |frozen, lines: &[&str]| lines.iter().map(|&line| Case::new(frozen, line)).collect();
    let (exact, accepted, refused) = (plain(Bytes, EXACT), plain(Exit, ACCEPTED), plain(Bytes, BAD_USAGE));
    [exact, accepted, refused, strategies(), auto(), fields(), shared_flags()].concat()
}

fn strategies() -> Vec<Case> {
    let mut cases = Vec::new();
    for strategy in STRATEGIES.split(' ') {
        let events =
            if OTHER_ATTACKERS.contains(&strategy) { Lines { free: &["by", "line"] } } else { EVENTS };
        for board in BOARDS {
            let job = format!("{board} -s {strategy}");
            cases.extend([
                Case::new(Bytes, format!("solve {job} -f columns")),
                Case::new(Bytes, format!("find {job}")),
                Case::new(COUNTS, format!("count {job} -f json")),
                Case::new(events, format!("trace {job} -f jsonl --steps 500 --state")),
                Case::new(events, format!("trace {job} -f jsonl --steps 6000 --all --seed 1")),
            ]);
        }
    }
    cases
}

fn auto() -> Vec<Case> {
    let mut cases = Vec::new();
    for board in BOARDS {
        let found = if board.contains("--") { Exit } else { Bytes };
        for format in ["board", "json", "columns", "algebraic", "fen"] {
            cases.push(Case::new(Bytes, format!("solve {board} -f {format}")));
            cases.push(Case::new(found, format!("find {board} -f {format}")));
        }
        cases.push(Case::new(Bytes, format!("count {board} -s auto")));
        cases.push(Case::new(Exit, format!("trace {board}")));
    }
    cases
}

fn fields() -> Vec<Case> {
    let mut cases = vec![
        Case::new(AUTO_COUNTS, "count 4-9 -f json"),
        Case::new(AUTO_COUNTS, "count 8 --unique -o out.json"),
        Case::new(EVENTS, "trace 5 -s scan,bitmask,min-conflicts -o out.jsonl"),
        Case::new(ESTIMATE, "estimate 8 -s bitmask -j 1 -f json"),
        Case::new(ESTIMATE, "estimate 12 -s simd -j 2 --budget 0.1 --seed 3 -o out.json"),
        Case::new(CATALOGUE, "strategies -f json"),
        Case::new(CATALOGUE, "strategies -o out.json"),
        Case::new(Csv { free: RACE }, format!("compare 6 -s auto,scan -j 2 --seed 5 -o out.csv {BRIEFLY}")),
    ];
    let baseline = r#"[{"n":6,"strategy":"scan","task":"count","seconds":1000,"spread":1}]"#;
    let changed = Rows {
        free: &["seconds", "spread", "ratio_spread", "runs", "version", "baseline_ratio", "baseline_moved"],
    };
    cases.push(
        Case::new(changed, format!("compare 6 -s scan --baseline input -f json {BRIEFLY}")).on(baseline),
    );
    cases.push(Case::new(Bytes, "count 4 -o out.txt").over("92\n"));
    for task in ["solve", "count", "find"] {
        for board in ["5-6", "8", "8 --queen b4 --block 0,0"] {
            let open_only = if board.contains("--queen") { "" } else { ",mirror,construct" };
            let who =
                if task == "find" { format!("-s {UNSEEDED_FINDERS}{open_only}") } else { String::new() };
            let line = format!("compare {board} --task {task} {who} {BRIEFLY}");
            cases.push(Case::new(Rows { free: RACE }, format!("{line} -f json")));
            cases.push(Case::new(Csv { free: RACE }, format!("{line} -f csv")));
        }
    }
    cases
}

/// Each flag is accepted wherever it was, even where it does nothing. `merge` has its turn in checkpoints.rs.
fn shared_flags() -> Vec<Case> {
    let mut cases = Vec::new();
    for command in
        ["solve 4", "count 4", "find 4", "compare 4 --budget 1ms", "trace 4", "check --size 3", "estimate 4"]
    {
        for flags in [
            "-h",
            "--help",
            "-j 2 -o out.txt",
            "--threads 2 --output out.txt --seed 1 --timeout 5m --stats --progress",
            "--queen 0,1 --block 0,0",
        ] {
            cases.push(Case::new(Exit, format!("{command} {flags}")));
        }
    }
    for command in ["compare --budget 1ms", "trace", "check /dev/null"] {
        let line = format!("{command} --board input --diagonals 1");
        cases.push(Case::new(Exit, line).on("n = 4\ndiags = [[1,1], [2,1]]\n"));
    }
    cases
}

//! `main_with` in a real process, with solvers whose names, summaries and pseudocode look like markup.
//!
//! This program is both sides: it runs the tests, and they start it again as the command.

use std::collections::HashSet;
use std::env;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Command, ExitCode, Output, Stdio};

use libtest_mimic::{Arguments, Trial};
use nqueens_core::{Context, Effort, Info, Part, Sink, Solver, Stop, Strategy, Watcher};
use serde_json::Value;

/// If this variable is set, the program is the command. It holds its solvers' names, as JSON.
const SOLVERS: &str = "NQUEENS_TEST_SOLVERS";
const NAMES: [&str; 10] = [
    "My_Own",
    "a<b&c",
    "it's \"x\"",
    "a|b*c*",
    "$(x)",
    "`x`;y",
    "=1+1",
    "</script><!--",
    "/* trace */",
    "a name that is far too long for its column",
];
const TEXT: &str =
    "if a < b & \"c\": </script><script>alert(1)</script>\nand a second line, which is long enough to wrap";

/// A solver of this name panics when it is traced.
const BROKEN: &str = "broken";

/// `scan` under a label that is made at run time.
struct Renamed(String);

impl Solver for Renamed {
    fn info(&self) -> Info {
        Info::new("renamed", TEXT).explained(&[("place", TEXT)])
    }

    fn label(&self) -> &str {
        &self.0
    }

    fn solve(&self, part: Part, context: Context, sink: &mut Sink) -> Result<(), Stop> {
        Strategy::Scan.solver().solve(part, context, sink)
    }

    fn trace(&self, part: Part, context: Context, watcher: &mut Watcher) -> Result<Effort, Stop> {
        assert_ne!(self.0, BROKEN);
        Strategy::Scan.solver().trace(part, context, watcher)
    }
}

fn main() -> ExitCode {
    if let Ok(names) = env::var(SOLVERS) {
        let names: Vec<String> = serde_json::from_str(&names).unwrap();
        let solvers: Vec<_> = names.into_iter().map(Renamed).collect();
        return nqueens_cli::main_with(&solvers.iter().map(|solver| solver as _).collect::<Vec<_>>());
    }
    macro_rules! trials {
        ($($test:ident,)+) => { vec![$(Trial::test(stringify!($test), || { $test(); Ok(()) })),+] };
    }
    let trials = trials![
        every_command_takes_them,
        a_name_that_cannot_select_its_solver_is_refused,
        their_shards_resume_and_merge,
        the_catalogue_and_the_help_show_them,
        tables_keep_their_names_as_text,
        charts_give_each_a_marker_and_keep_its_name_as_text,
        the_page_keeps_their_words_as_text,
        completions_leave_out_what_a_shell_would_interpret,
        the_workbench_offers_them_and_outlives_a_panic,
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// Runs the command with solvers of these `names`. `line` is split at spaces, and `more` is not.
fn run(names: &[&str], line: &str, more: &[&str]) -> Output {
    let mut command = Command::new(env::current_exe().unwrap());
    command.env(SOLVERS, serde_json::to_string(names).unwrap());
    command.args(line.split_whitespace()).args(more).output().unwrap()
}

#[track_caller]
fn stdout(line: &str, more: &[&str]) -> String {
    let ended = run(&NAMES, line, more);
    assert!(ended.status.success(), "{line} {more:?}: {}", String::from_utf8_lossy(&ended.stderr));
    String::from_utf8(ended.stdout).unwrap()
}

fn compare(sizes: &str, format: &str) -> String {
    stdout(&format!("compare {sizes} --budget 1ms --timeout 5m -f {format}"), &[])
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn every_command_takes_them() {
    for name in NAMES {
        assert_eq!(stdout("solve 4 -f columns -j 2 -s", &[name]), "1 3 0 2\n2 0 3 1\n");
        assert_eq!(stdout("find 4 -f columns -s", &[name]), "1 3 0 2\n");
        assert_eq!(json(&stdout("count 6 -f json -s", &[name]))["strategy"], name);
        assert!(stdout("trace 4 -f jsonl -s", &[name]).lines().all(|line| json(line)["strategy"] == name));
    }
    assert_eq!(json(&stdout("estimate 6 --budget 0.1 -f json -s my-own", &[]))["strategy"], "My_Own");
    let misspelt = run(&NAMES, "solve 4 -s my_onw", &[]);
    assert!(String::from_utf8_lossy(&misspelt.stderr).contains("Did you mean 'My_Own'?"));
}

fn a_name_that_cannot_select_its_solver_is_refused() {
    for (names, words) in [
        (&["scan"][..], "has \"scan\" already"),
        (&[" Hash_Set"], "has \"hash-set\" already"),
        (&["AUTO"], "has \"auto\" already"),
        (&["my-own", "MyOwn"], "has \"my-own\" already"),
        (&[""], "empty"),
        (&[" - "], "empty"),
        (&["a,b"], "comma"),
        (&["a\x1b[2Jb"], "control character"),
    ] {
        let ended = run(names, "count 4", &[]);
        let stderr = String::from_utf8(ended.stderr).unwrap();
        assert_eq!((ended.status.code(), ended.stdout.len()), (Some(2), 0), "{names:?}");
        assert!(stderr.contains(words) && !stderr.contains('\x1b'), "{stderr}");
    }
}

fn their_shards_resume_and_merge() {
    for name in NAMES {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path().to_str().unwrap();
        for shard in ["1/2", "1/2", "2/2"] {
            stdout("count 8 --shard", &[shard, "-s", name, "--checkpoint", folder]);
        }
        assert_eq!(stdout("merge", &[folder]), "92\n");
        let another = run(&["another"], "count 8 --shard 1/2 -s another --checkpoint", &[folder]);
        assert_eq!(another.status.code(), Some(2), "{name}");
    }
}

fn the_catalogue_and_the_help_show_them() {
    let table = stdout("strategies", &[]);
    assert!(table.lines().all(|line| line.chars().count() <= 100), "{table}");
    let (_, own) = table.split_once("\nYour own\n").unwrap();
    let help = stdout("solve --help", &[]).split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(help.contains("My_Own, a<b&c"), "{help}");
    let catalogue = json(&stdout("strategies -f json", &[]));
    for (index, name) in (Strategy::all().count()..).zip(NAMES) {
        assert!(own.contains(name), "{table}");
        assert_eq!([&catalogue[index]["name"], &catalogue[index]["summary"]], [name, TEXT]);
        assert_eq!(catalogue[index]["max_open_size"], 64);
    }
}

fn tables_keep_their_names_as_text() {
    let rows = json(&compare("5", "json"));
    let table = compare("5", "table");
    let sheet = compare("5", "csv");
    let mut sheet = csv::Reader::from_reader(sheet.as_bytes());
    let cells: Vec<_> = sheet.records().map(|record| record.unwrap()[1].to_owned()).collect();
    for name in NAMES {
        assert!(rows.as_array().unwrap().iter().any(|row| row["strategy"] == name && row["status"] == "ok"));
        assert!(table.contains(name), "{table}");
        assert!(cells.contains(&name.replace("=1+1", "'=1+1")), "{cells:?}");
    }
    let markdown = compare("5", "markdown");
    for cell in [r"| a\<b\&c |", r"| a\|b\*c\* |", r"| \$(x) |", r"| \`x\`;y |", r"| \</script\>\<!-- |"] {
        assert!(markdown.contains(cell), "{markdown}");
    }
}

fn charts_give_each_a_marker_and_keep_its_name_as_text() {
    for sizes in ["5", "5-6"] {
        let chart = compare(sizes, "svg");
        let chart = roxmltree::Document::parse(&chart).unwrap();
        let all = |tag: &'static str| chart.descendants().filter(move |node| node.has_tag_name(tag));
        // A long name takes several lines.
        let words = all("text").filter_map(|node| node.text()).collect::<Vec<_>>().join(" ");
        let mut looks = HashSet::new();
        for name in NAMES.into_iter().chain(["scan", "hash-set", "bitmask"]) {
            assert!(words.contains(name), "{name}");
            let marker = all("title").find(|node| node.text() == Some(name)).unwrap().parent().unwrap();
            let shape = marker.attribute("d").unwrap().split_once('m').unwrap().1;
            assert!(
                looks.insert((shape, marker.attribute("class"), marker.attribute("stroke-width"))),
                "{name}"
            );
        }
    }
}

fn the_page_keeps_their_words_as_text() {
    let page = stdout("trace 4 -f html -s", &[&NAMES.join(",")]);
    let (_, data) = page.split_once(r#"type="application/json">"#).unwrap();
    let (data, _) = data.split_once("</script>").unwrap();
    assert!(!data.contains('<'));
    let data = json(data);
    for (index, name) in NAMES.into_iter().enumerate() {
        let strategy = &data["searches"][index]["strategy"];
        assert_eq!(
            [&strategy["name"], &strategy["summary"], &strategy["pseudocode"][0][1]],
            [name, TEXT, TEXT]
        );
    }
}

fn completions_leave_out_what_a_shell_would_interpret() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let script = |names| String::from_utf8(run(names, "completions", &[shell]).stdout).unwrap();
        let full = script(&NAMES);
        assert_eq!(full, script(&NAMES[..1]), "{shell}");
        assert!(full.contains("own_solvers"), "{shell} completes this program");
        // The scripts for elvish and PowerShell complete no values at all.
        assert_eq!(full.contains("My_Own"), full.contains("dancing-links"), "{shell}");
    }
    // Cargo gives this program a name with a hyphen. Bash must set and test the same word for `solve`.
    let bash = stdout("completions bash", &[]);
    let word = bash.lines().find_map(|line| line.trim().strip_prefix("cmd=\"")?.strip_suffix("solve\""));
    assert!(bash.contains(&format!(" {}solve)", word.unwrap())), "{bash}");
}

fn the_workbench_offers_them_and_outlives_a_panic() {
    let mut command = Command::new(env::current_exe().unwrap());
    command.env(SOLVERS, serde_json::to_string(&[&NAMES[..], &[BROKEN]].concat()).unwrap());
    let mut server =
        command.args(["serve", "--port", "0"]).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let address = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let host = address.trim_start_matches("http://").trim_end_matches('/');
    let ask = |request: &str| {
        let mut stream = TcpStream::connect(host)?;
        write!(stream, "{request} HTTP/1.0\r\nHost: {host}\r\n\r\n")?;
        let mut reply = String::new();
        stream.read_to_string(&mut reply)?;
        std::io::Result::Ok(reply.split_once("\r\n\r\n").unwrap_or_default().1.to_owned())
    };
    let trace = |names: &str| {
        let names: String = form_urlencoded::byte_serialize(names.as_bytes()).collect();
        ask(&format!("POST /trace?n=4&steps=99&seed=0&s={names}"))
    };
    // More panics than jobs may run at a time.
    let panics: Vec<_> = (0..9).map(|_| trace(BROKEN)).collect();
    let replies = [ask("GET /about"), trace(&NAMES.join(","))];
    server.kill().unwrap();
    server.wait().unwrap();

    assert!(panics.into_iter().all(|reply| reply.unwrap().contains("a strategy panicked")));
    let [about, trace] = replies.map(|reply| json(&reply.unwrap()));
    assert!(about["program"].as_str().unwrap().starts_with("own_solvers"));
    for (index, name) in NAMES.into_iter().enumerate() {
        let offered = &about["strategies"][Strategy::all().count() + index];
        assert_eq!([&offered["name"], &offered["summary"], &offered["family"]], [name, TEXT, "Your own"]);
        assert_eq!(trace["searches"][index]["strategy"]["name"], name);
    }
}

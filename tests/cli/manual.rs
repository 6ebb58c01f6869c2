//! The manual stays true: each `console` block shows what its commands print, and each link leads somewhere.
//!
//! A page's blocks run in order, in one empty folder. `$ ` starts a command and `> ` continues it. The other lines
//! are its stdout and stderr, where a line of `…` stands for any lines. A comment above a block may say:
//!
//! | comment | meaning |
//! |---|---|
//! | `<!-- file: mine.py -->` | the block is saved under this name, for the commands that follow |
//! | `<!-- times vary -->` | times, ratios and the space between words are not compared |
//! | `<!-- needs compilers -->` | the block runs only in the test `compilers_…`, which `cargo test` leaves out |

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::tempdir;

use crate::support::{Run, sh};

const UNITS: [&str; 8] = ["ns", "µs", "ms", "s", "min", "kB", "MB", "GB"];

/// Each page's path and text.
fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = docs.filter(|path| path.extension() == Some("md".as_ref())).chain([root.join("README.md")]);
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// Runs the blocks of `page` that need compilers, or those that do not. Returns a report on each command.
fn run_blocks(page: &str, with_compilers: bool) -> Vec<Result<(), String>> {
    let folder = tempdir().unwrap();
    let mut reports = Vec::new();
    for [prose, block] in page.split("```").collect::<Vec<_>>().as_chunks().0 {
        let comments: Vec<_> =
            prose.lines().rev().map_while(|line| line.strip_prefix("<!-- ")?.strip_suffix(" -->")).collect();
        let (language, content) = block.split_once('\n').unwrap();
        if let Some(name) = comments.iter().find_map(|comment| comment.strip_prefix("file: ")) {
            fs::write(folder.path().join(name), content).unwrap();
        }
        if language == "console" && comments.contains(&"needs compilers") == with_compilers {
            let lines: Vec<_> = content.lines().collect();
            let commands = lines.chunk_by(|_, next| !next.starts_with("$ "));
            reports.extend(commands.map(|lines| run(lines, folder.path(), comments.contains(&"times vary"))));
        }
    }
    reports
}

/// `lines` are a command, and then what it should print.
fn run(lines: &[&str], folder: &Path, times_vary: bool) -> Result<(), String> {
    let (command, shown) =
        lines.split_at(1 + lines[1..].iter().take_while(|line| line.starts_with("> ")).count());
    let command = command.iter().map(|line| &line[2..]).collect::<Vec<_>>().join("\n");
    let script = format!("exec 2>&1; PATH=$(dirname \"$NQUEENS\"):$PATH\n{command}");
    let printed = sh(&script).current_dir(folder).run().stdout;
    let is_same =
        if times_vary { is_same_but_for_times } else { |a: &str, b: &str| a.trim_end() == b.trim_end() };
    if fits(shown, &printed.lines().collect::<Vec<_>>(), is_same) {
        return Ok(());
    }
    Err(format!("$ {command}\nthe manual shows:\n{}\nbut it prints:\n{printed:.3000}", shown.join("\n")))
}

fn fits(shown: &[&str], printed: &[&str], is_same: fn(&str, &str) -> bool) -> bool {
    match (shown, printed) {
        (["…", rest @ ..], _) => {
            (0..=printed.len()).any(|skipped| fits(rest, &printed[skipped..], is_same))
        }
        ([line, shown @ ..], [own, printed @ ..]) => is_same(line, own) && fits(shown, printed, is_same),
        _ => shown.is_empty() && printed.is_empty(),
    }
}

/// Whether `printed` has the words of `shown` in their order, apart from measured ones: `5.44`, `740 ms`, `83 ± 11`.
fn is_same_but_for_times(shown: &str, printed: &str) -> bool {
    let words: Vec<_> = shown.split_whitespace().map(|word| word.trim_end_matches([',', ')'])).collect();
    let is_measured = |at: usize| {
        let is_decimal = words[at].contains('.') && words[at].trim_start_matches('×').parse::<f64>().is_ok();
        let is_by_a_spread = words[at.saturating_sub(1)..words.len().min(at + 2)].contains(&"±");
        let has_unit = words[at..].iter().take(2).any(|word| UNITS.contains(word));
        let is_a_ratio = words.get(at + 1) == Some(&"times");
        is_decimal || is_by_a_spread || has_unit || is_a_ratio || words[at].starts_with(['±', '█'])
    };
    let mut printed = printed.split_whitespace().map(|word| word.trim_end_matches([',', ')']));
    (0..words.len()).filter(|&at| !is_measured(at)).all(|at| printed.any(|word| word == words[at]))
}

fn assert_outputs(with_compilers: bool) {
    let reports: Vec<_> = pages().iter().flat_map(|(_, page)| run_blocks(page, with_compilers)).collect();
    assert!(!reports.is_empty());
    let faults: Vec<_> = reports.into_iter().filter_map(Result::err).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn the_shown_outputs_are_real() {
    assert_outputs(false);
}

#[test]
#[ignore = "needs compilers"]
fn compilers_give_the_shown_outputs() {
    assert_outputs(true);
}

#[test]
fn a_wrong_output_is_noticed() {
    for (comment, shown, is_right) in [
        ("", "scan 12 µs 2057\nend", true),
        ("", "…\nend", true),
        ("", "scan 12 µs 2057", false),
        ("", "scan 9.50 ms 2057\nend", false),
        ("times vary", "scan   9.50 ms  40 ± 3  2057\nend", true),
        ("times vary", "scan   9.50 ms  40 ± 3  2058\nend", false),
    ] {
        let page =
            format!("<!-- {comment} -->\n```console\n$ echo scan 12 µs 2057\n> echo end\n{shown}\n```");
        assert_eq!(run_blocks(&page, false)[0].is_ok(), is_right, "{shown}");
    }
}

/// The anchors that GitHub makes of a page's headings: `## The rule` is `the-rule`.
fn anchors(page: &str) -> Vec<String> {
    let prose = page.split("```").step_by(2).flat_map(str::lines);
    let headings = prose.filter(|line| line.starts_with('#')).map(|line| line.trim_start_matches('#').trim());
    let is_dropped = |char: char| !char.is_alphanumeric() && !" -_".contains(char);
    headings.map(|heading| heading.to_lowercase().replace(is_dropped, "").replace(' ', "-")).collect()
}

#[test]
fn every_link_leads_somewhere() {
    let mut broken = Vec::new();
    for (path, page) in pages() {
        let links = page.split("```").step_by(2).flat_map(|prose| prose.split("](").skip(1));
        for link in links.filter_map(|rest| rest.split(')').next()) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_anchor =
                || anchors(&fs::read_to_string(&target).unwrap()).iter().any(|own| own == anchor);
            if !(target.exists() && (anchor.is_empty() || has_anchor())) {
                broken.push(format!("{}: {link}", path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

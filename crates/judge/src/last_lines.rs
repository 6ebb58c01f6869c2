//! The part of a program's or a compiler's output that a learner needs.

use anstream::adapter::strip_str;
use nqueens_report::escape::{printable, shorten};

use crate::{language, sanitizer, search};

/// A long text keeps its `FIRST` and its `LAST` lines. Both ends matter: a compiler and Java put the error
/// first, and Python puts it last.
const FIRST: usize = 6;
const LAST: usize = 10;
const WIDTH: usize = 200;
/// Only this many bytes at the end of the output are looked at.
const BYTES: usize = 1 << 17;

/// Shortens `output` to a few lines that are safe to print.
///
/// `renamed` pairs the names of our copies with the names that the user knows, so that an error in
/// `nqueens_solution.py` is reported in `mine.py`.
pub fn last_lines(output: &[u8], renamed: &[(String, String)]) -> Vec<String> {
    let text = String::from_utf8_lossy(&output[output.len().saturating_sub(BYTES)..]);
    // Strip colour codes line by line, since a code that is cut short would swallow the rest of the text.
    let text: String = text.split(['\n', '\r']).map(|line| strip_str(line).to_string() + "\n").collect();
    let text = sanitizer::short_report(&text).unwrap_or(text);
    let text = renamed.iter().fold(text, |text, (ours, theirs)| text.replace(ours, theirs));
    // Drop the noise of every language, since a `--run` command may be written in any of them.
    let noise = || language::ALL.iter().flat_map(|language| language.noise);
    // The lines that report the steps of a search are meant for us, and would bury the error.
    let is_own = |line: &&str| {
        !line.trim().is_empty() && !search::is_step(line) && !noise().any(|noise| line.contains(noise))
    };
    let mut lines: Vec<_> = text.lines().filter(is_own).collect();
    lines.dedup();
    if lines.len() > FIRST + LAST + 1 {
        lines.splice(FIRST..lines.len() - LAST, ["…"]);
    }
    lines.iter().map(|line| shorten(&printable(&line.trim_end().replace('\t', "    ")), WIDTH)).collect()
}

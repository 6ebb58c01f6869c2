//! Reads the report of the watcher in `drivers/watch`, which runs a Python program and recovers its search.
//!
//! The watcher gets an [`Order`] in `$NQUEENS_WATCH`, and writes a [`Report`]. The report comes from a process
//! that has run the user's code, so nothing in it is trusted.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use nqueens_core::{Problem, Square, Value};
use nqueens_report::escape::{printable, shorten};
use nqueens_report::trace::Ending;
use serde::{Deserialize, Serialize};

use super::steps::{Builder, Memory, Search, Variable};

const REPORT_BYTES: u64 = 256 << 20;
const MOST_VARIABLES: usize = 12;
const LONGEST_NAME: usize = 40;

#[derive(Serialize)]
pub struct Order<'a> {
    pub size: usize,
    /// Whether the program takes N from us. If not, its N may be another.
    pub is_told_size: bool,
    pub with_state: bool,
    /// The variables that the watcher puts back after each queen, as if the program had undone its changes.
    pub restore: &'a [String],
    /// The watcher ends the program after so many squares, or so many seconds, and reports the steps so far.
    pub steps: u64,
    pub seconds: f64,
    pub report: &'a Path,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Report {
    Search(Found),
    /// Why there is no search to report. It reads on from the program's name.
    Unsure(String),
}

#[derive(Deserialize)]
struct Found {
    steps: Vec<Reported>,
    variables: Vec<Named>,
    states: Vec<Vec<Option<usize>>>,
    not_restored: Vec<String>,
    cut: Option<Cut>,
}

/// An event, its row and column, its line, the number of its state, and for a queen the line at which the search
/// of its board ends. A line of 0 is unknown.
#[derive(Deserialize)]
struct Reported(Kind, usize, usize, u32, Option<usize>, u32);

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Place,
    Remove,
    Reject,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Cut {
    Steps,
    Timeout,
}

#[derive(Deserialize)]
struct Named {
    name: String,
    direction: String,
    values: Vec<Shown>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Shown {
    Number(i64),
    List(Vec<i64>),
    Set(Vec<i64>),
    Mask(Vec<bool>),
    Squares(Vec<(usize, usize)>),
    Note(String),
}

/// The search in the report at `path`, or `None` if there is no readable report.
pub fn read(path: &Path, board: &Problem) -> Option<Result<Search, String>> {
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(REPORT_BYTES).read_to_end(&mut bytes).ok()?;
    match serde_json::from_slice(&bytes).ok()? {
        Report::Search(found) => found.search(board).map(Ok),
        Report::Unsure(why) => Some(Err(shorten(&printable(&why), 200))),
    }
}

impl Found {
    fn search(self, board: &Problem) -> Option<Search> {
        let size = board.size();
        let known = |line| Some(line).filter(|&line| line > 0);
        let mut builder = Builder::new(board.clone());
        for Reported(kind, row, col, line, state, last_line) in self.steps {
            match kind {
                Kind::Place if row.max(col) <= size && builder.queens().len() < size => {
                    builder.place(Square::new(row, col), known(line), state, known(last_line));
                }
                Kind::Reject if row.max(col) < size => {
                    builder.reject(Square::new(row, col), known(line), state);
                }
                Kind::Remove => builder.remove(known(line), state),
                _ => return None,
            }
        }
        let variable = |Named { name, direction, values }| Variable {
            name: interned(&shorten(&printable(&name), LONGEST_NAME)),
            direction,
            values: values.into_iter().map(|shown: Shown| shown.value(size)).collect(),
        };
        let variables = self.variables.into_iter().take(MOST_VARIABLES).map(variable).collect();
        let cut = self.cut.map(|cut| if matches!(cut, Cut::Steps) { Ending::Steps } else { Ending::Timeout });
        Some(Search {
            memory: Memory { variables, states: self.states },
            not_restored: self.not_restored,
            ..builder.finish(cut)
        })
    }
}

impl Shown {
    fn value(self, size: usize) -> Value {
        match self {
            Self::Number(number) => Value::Number(number),
            Self::List(items) => Value::List(items),
            Self::Set(members) => Value::Set(members),
            Self::Mask(bits) => Value::Mask(bits),
            Self::Squares(pairs) => {
                let squares = pairs.into_iter().filter(|&(row, col)| row.max(col) < size);
                Value::Squares(
                    squares
                        .map(|(row, col)| Square::new(row, col))
                        .collect::<BTreeSet<_>>()
                        .into_iter()
                        .collect(),
                )
            }
            Self::Note(text) => Value::Note(text),
        }
    }
}

/// A `State` takes only names that live for ever, since a strategy's are constants. Each name is kept once.
fn interned(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = names.get(name).copied().unwrap_or_else(|| name.to_owned().leak());
    names.insert(kept);
    kept
}

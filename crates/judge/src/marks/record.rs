//! A judgement for scripts to read: one object of the JSON, or one line of the CSV.

use nqueens_report::comparison::Task;
use nqueens_report::escape::spreadsheet;
use serde::Serialize;
use serde_json::{Value, json};

use super::words;
use crate::judgement::{Judgement, Mark};
use crate::verdict::Cause;

/// Scripts rely on the order of the CSV's columns, so a new field goes last.
#[derive(Serialize)]
pub struct Record {
    program: String,
    verdict: &'static str,
    n: Option<usize>,
    cause: Option<Cause>,
    message: String,
    task: Option<&'static str>,
    sizes_right: usize,
    sizes_tried: usize,
    /// `None` in the CSV, where a cell holds no list.
    #[serde(skip_serializing_if = "Option::is_none")]
    sizes: Option<Vec<AtSize>>,
    /// `None` in the CSV too.
    #[serde(skip_serializing_if = "Option::is_none")]
    first_wrong_step: Option<Value>,
}

#[derive(Serialize)]
struct AtSize {
    n: usize,
    verdict: &'static str,
    expected: Option<u128>,
    got: Option<u128>,
}

impl Record {
    pub fn new(judgement: &Judgement) -> Self {
        let found = &judgement.found;
        let own_lines = found.failure.iter().flat_map(|failure| &failure.own_lines);
        // Drop lines such as `^^^`, which point into the line above and mean nothing once the lines are
        // joined.
        let own_lines = own_lines.filter(|line| line.contains(char::is_alphanumeric));
        let parts = [words::headline(judgement)].into_iter().chain(words::explanation(judgement));
        let at_size = |mark: &Mark| AtSize {
            n: mark.size,
            verdict: mark.outcome().name(),
            expected: mark.expected,
            got: mark.got,
        };
        Self {
            program: judgement.program.clone(),
            verdict: found.outcome().name(),
            n: found.size,
            cause: found.cause,
            message: parts
                .chain(own_lines.map(|line| line.trim().to_owned()))
                .collect::<Vec<_>>()
                .join(" | "),
            task: found.task.map(Task::name),
            sizes_right: found.right_sizes().len(),
            sizes_tried: found.marks.len(),
            sizes: Some(found.marks.iter().map(at_size).collect()),
            first_wrong_step: Some(json!(
                found.diagnosis.as_ref().and_then(|diagnosis| diagnosis.step.as_ref())
            )),
        }
    }

    /// The record with the program's name escaped, so that a spreadsheet does not run it as a formula. The
    /// message needs no escaping, since it starts with words of ours.
    pub fn for_spreadsheet(judgement: &Judgement) -> Self {
        Self {
            program: spreadsheet(&judgement.program),
            sizes: None,
            first_wrong_step: None,
            ..Self::new(judgement)
        }
    }
}

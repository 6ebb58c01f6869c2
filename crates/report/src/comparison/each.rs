//! A single trial for scripts to read: one object of the JSON, or one line of the CSV.

use nqueens_core::Status;
use serde::Serialize;

use super::results::Comparison;

/// Scripts rely on the order of the CSV's columns, so a new field goes last.
#[derive(Serialize)]
pub struct TrialRecord {
    n: usize,
    strategy: String,
    seed: u64,
    status: String,
    steps: Option<u64>,
    solutions: Option<&'static str>,
    seconds: f64,
    nodes: Option<u64>,
    squares_tried: Option<u64>,
    dead_ends: Option<u64>,
    checks: Option<u64>,
    task: &'static str,
}

/// A record for each trial of each row. `escape` makes the name of a strategy safe for the format.
pub fn records(comparison: &Comparison, escape: fn(&str) -> String) -> impl Iterator<Item = TrialRecord> {
    comparison.trials().flat_map(move |(row, trials)| {
        let strategy = escape(&row.strategy);
        trials.each().map(move |(seed, trial)| TrialRecord {
            n: row.size,
            strategy: strategy.clone(),
            seed,
            status: trial.status().to_string(),
            steps: trial.steps(),
            solutions: (trial.status() == Status::Ok).then_some(if trial.is_solved() { "1" } else { "0" }),
            // A clock counts nanoseconds, so further digits would be noise.
            seconds: (trial.seconds() * 1e9).round() / 1e9,
            nodes: trial.nodes(),
            squares_tried: trial.squares_tried(),
            dead_ends: trial.dead_ends(),
            checks: trial.checks(),
            task: comparison.task.name(),
        })
    })
}

//! A row for scripts to read: one object of the JSON, or one line of the CSV.

use nqueens_core::{Measurement, Trials};
use serde::Serialize;
use serde_json::{Value, json};

use super::results::Comparison;
use crate::escape::spreadsheet;

/// Scripts rely on the order of the CSV's columns, so a new field goes last.
#[derive(Serialize)]
pub struct Record<'a> {
    n: usize,
    strategy: String,
    status: String,
    solutions: Option<String>,
    seconds: Option<f64>,
    spread: Option<f64>,
    ratio: Option<f64>,
    ratio_spread: Option<f64>,
    runs: u64,
    nodes: Option<u64>,
    squares_tried: Option<u64>,
    dead_ends: Option<u64>,
    checks: Option<u64>,
    fault: Option<String>,
    delegate: Option<String>,
    task: &'a str,
    constrained: bool,
    threads: usize,
    seed: u64,
    timeout: f64,
    cpu: &'a str,
    vector_level: &'a str,
    version: &'a str,
    memory_bytes: Option<u64>,
    timed: Option<&'a str>,
    baseline_ratio: Option<f64>,
    baseline_moved: Option<bool>,
    trials: Option<u64>,
    solved: Option<u64>,
    success_low: Option<f64>,
    success_high: Option<f64>,
    steps_solved: Option<f64>,
    steps_failed: Option<f64>,
    steps_per_solution: Option<f64>,
    speedup: Option<f64>,
    efficiency: Option<f64>,
    seconds_per_node: Option<f64>,
    growth: Option<f64>,
    board_checksum: Option<u32>,
    /// `None` in the CSV, where a cell holds no list.
    #[serde(skip_serializing_if = "Option::is_none")]
    nodes_by_depth: Option<Value>,
}

impl<'a> Record<'a> {
    pub fn new(comparison: &'a Comparison, row: &Measurement) -> Self {
        let change = comparison.change(row);
        let trials = row.trials.as_ref();
        Self {
            n: row.size,
            strategy: row.strategy.clone(),
            status: row.status.to_string(),
            solutions: row.solutions.map(|solutions| solutions.to_string()),
            seconds: row.seconds,
            spread: row.spread,
            ratio: row.ratio,
            ratio_spread: row.ratio_spread,
            runs: row.runs,
            nodes: row.nodes,
            squares_tried: row.squares_tried,
            dead_ends: row.dead_ends,
            checks: row.checks,
            fault: row.fault.clone(),
            delegate: row.delegate.clone(),
            task: comparison.task.name(),
            constrained: comparison.board.is_some(),
            threads: row.threads,
            seed: comparison.seed,
            timeout: comparison.timeout.as_secs_f64(),
            cpu: &comparison.cpu,
            vector_level: comparison.vectors,
            version: comparison.version,
            memory_bytes: row.memory,
            timed: comparison.program(&row.strategy).map(|program| program.timed.name()),
            baseline_ratio: change.map(|change| change.ratio),
            baseline_moved: change.and_then(|change| change.has_moved),
            trials: trials.map(Trials::count),
            solved: trials.map(Trials::solved),
            success_low: trials.map(|trials| trials.success().low),
            success_high: trials.map(|trials| trials.success().high),
            steps_solved: trials.and_then(Trials::steps_solved),
            steps_failed: trials.and_then(Trials::steps_failed),
            steps_per_solution: trials.and_then(Trials::steps_per_solution),
            speedup: row.speedup,
            efficiency: row.efficiency,
            seconds_per_node: row.seconds_per_node(),
            growth: comparison.growth(row),
            board_checksum: row.board_checksum,
            nodes_by_depth: Some(json!(row.nodes_by_depth)),
        }
    }

    pub fn for_spreadsheet(mut self) -> Self {
        for text in [&mut self.strategy].into_iter().chain(&mut self.delegate).chain(&mut self.fault) {
            *text = spreadsheet(text);
        }
        Self { nodes_by_depth: None, ..self }
    }
}

//! What an earlier `compare -f json` wrote, and how each time has changed since.

use anyhow::{Result, anyhow, ensure};
use nqueens_core::Measurement;
use serde::Deserialize;

pub const LIMIT_MIB: u64 = 64;

/// A row of the earlier comparison.
#[derive(Deserialize)]
pub struct Earlier {
    n: usize,
    strategy: String,
    task: Option<String>,
    #[serde(default)]
    constrained: bool,
    board_checksum: Option<u32>,
    pub threads: Option<usize>,
    pub seconds: Option<f64>,
    pub spread: Option<f64>,
    pub cpu: Option<String>,
    /// A single trial of `--each` has a seed like any row, but no runs.
    seed: Option<u64>,
    runs: Option<u64>,
}

impl Earlier {
    /// Whether this row measured the same work, by the same strategy or program.
    pub fn is_of(&self, row: &Measurement, task: &str) -> bool {
        (self.n, self.constrained) == (row.size, row.board_checksum.is_some())
            && self.board_checksum.is_none_or(|own| Some(own) == row.board_checksum)
            && self.task.as_deref().is_none_or(|own| own == task)
            && self.strategy == row.strategy
    }
}

/// Reads the rows of an earlier comparison from `json`. `name` is what error messages call the file.
pub fn read(name: &str, json: &str) -> Result<Vec<Earlier>> {
    let rows: Vec<Earlier> = serde_json::from_str(json.trim_start_matches('\u{feff}')).map_err(|error| {
        let why = if error.is_eof() { "it is empty or cut short".to_owned() } else { error.to_string() };
        anyhow!("{name} is no baseline: {why}. Make one with `nqueens compare … -o FILE.json`")
    })?;
    for Earlier { n, strategy, seconds, spread, seed, runs, .. } in &rows {
        ensure!(
            seed.is_none() || runs.is_some(),
            "{name} is no baseline: it has single trials, and no medians. Make one without --each"
        );
        ensure!(
            seconds.is_none_or(|seconds| seconds >= 1e-15) && spread.is_none_or(|spread| spread >= 0.0),
            "{name} is no baseline: the time of {strategy:?} at N = {n} is not above 0, or its spread is negative"
        );
    }
    Ok(rows)
}

/// How a row's time differs from the baseline's.
#[derive(Clone, Copy)]
pub struct Change {
    /// The new time divided by the old, so below 1 is faster.
    pub ratio: f64,
    /// Whether the two times differ by more than the sum of their spreads. `None` if either time is a single
    /// sample, which has no spread.
    pub has_moved: Option<bool>,
}

impl Change {
    /// The change from `earlier` to `row`. `None` unless both have a time.
    pub fn new(earlier: &Earlier, row: &Measurement) -> Option<Self> {
        let (old, new) = (earlier.seconds?, row.seconds?);
        let has_moved = earlier.spread.zip(row.spread).map(|(before, now)| (new - old).abs() > before + now);
        Some(Self { ratio: new / old, has_moved })
    }
}

impl std::fmt::Display for Change {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let word = match self.has_moved {
            Some(true) if self.ratio < 1.0 => "faster",
            Some(true) => "slower",
            Some(false) => "same",
            None => "unsure",
        };
        let ratio = if self.ratio < 0.01 {
            format!("{:.1e}", self.ratio)
        } else {
            crate::human::three_digits(self.ratio)
        };
        write!(f, "×{ratio} {word:6}")
    }
}

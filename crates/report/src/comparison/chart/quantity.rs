//! The figures that a row has one of, which a chart plots as dots or against N.

use nqueens_core::{Interval, Measurement, Trials};

use super::scale::{Axis, power_of_ten};
use crate::comparison::cells::short_count;
use crate::comparison::results::Comparison;
use crate::comparison::trial_cells::{interval, percent};
use crate::human;

#[derive(Clone, Copy)]
pub struct Quantity {
    pub heading: &'static str,
    pub of: fn(&Comparison, &Measurement) -> Option<f64>,
    /// The text for a row's value.
    pub label: fn(&Comparison, &Measurement) -> Option<String>,
    pub axis: Axis,
    /// How far a row's value can be trusted, if the plot shows that.
    pub interval: fn(&Measurement) -> Option<Interval>,
    /// Whether the value changes with the number of threads. If not, only the fewest threads are shown.
    pub follows_threads: bool,
}

impl Quantity {
    /// Whether a plot of this quantity includes `row`.
    pub fn shows(&self, comparison: &Comparison, row: &Measurement) -> bool {
        self.follows_threads || comparison.threads.first() == Some(&row.threads)
    }
}

pub const TIME: Quantity = Quantity {
    heading: "Median time (log scale)",
    of: |_, row| row.seconds,
    label: |_, row| row.seconds.map(human::seconds),
    axis: Axis::Log(|power| power_of_ten(power + 9, &[" ns", " µs", " ms", " s"])),
    interval: |_| None,
    follows_threads: true,
};

pub const CHANGE: Quantity = Quantity {
    heading: "Time over the baseline's (log scale)",
    of: |comparison, row| comparison.change(row).map(|change| change.ratio),
    label: |comparison, row| comparison.change(row).map(|change| change.to_string().trim_end().to_owned()),
    axis: Axis::Log(|power| format!("×{}", 10_f64.powi(power))),
    interval: |_| None,
    follows_threads: true,
};

pub const MEMORY: Quantity = Quantity {
    heading: "Peak memory (log scale)",
    of: |_, row| row.memory.filter(|&bytes| bytes > 0).map(|bytes| bytes as f64),
    label: |_, row| row.memory.map(human::bytes),
    axis: Axis::Log(|power| power_of_ten(power, &[" B", " kB", " MB", " GB"])),
    interval: |_| None,
    follows_threads: true,
};

pub const NODES: Quantity = Quantity {
    heading: "Nodes (log scale)",
    of: |_, row| row.nodes.map(|nodes| nodes as f64),
    label: |_, row| row.nodes.map(short_count),
    axis: Axis::Log(|power| power_of_ten(power, &["", " k", " M", " G", " T"])),
    interval: |_| None,
    follows_threads: false,
};

pub const CHECKS: Quantity = Quantity {
    heading: "Checks (log scale)",
    // A log scale has no place for 0.
    of: |_, row| row.checks.filter(|&checks| checks > 0).map(|checks| checks as f64),
    label: |_, row| row.checks.map(short_count),
    ..NODES
};

pub const SUCCESS: Quantity = Quantity {
    heading: "Trials solved, with 95% intervals",
    of: |_, row| Some(success(row)?.value),
    label: |_, row| success(row).map(|success| format!("{} ({})", percent(success.value), interval(success))),
    axis: Axis::Share,
    interval: success,
    follows_threads: false,
};

fn success(row: &Measurement) -> Option<Interval> {
    row.trials.as_ref().map(Trials::success)
}

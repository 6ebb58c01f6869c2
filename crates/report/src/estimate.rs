//! The result of `estimate`.

use std::io::{self, Write};
use std::time::Duration;

use nqueens_core::{Estimate, Interval};
use serde::Serialize;

use crate::human;
use crate::records::write_json_line;

/// An estimate, with the count that it is for.
pub struct Forecast<'a> {
    pub size: usize,
    pub strategy: &'a str,
    pub threads: usize,
    /// The time that was allowed for sampling.
    pub budget: Duration,
    pub estimate: Estimate,
}

#[derive(Serialize)]
struct Json<'a> {
    n: usize,
    strategy: &'a str,
    threads: usize,
    solutions: Option<String>,
    solutions_low: Option<String>,
    solutions_high: Option<String>,
    nodes: Option<String>,
    nodes_low: Option<String>,
    nodes_high: Option<String>,
    seconds: Option<f64>,
    seconds_low: Option<f64>,
    seconds_high: Option<f64>,
    seconds_floor: Option<f64>,
    memory_bytes: u64,
    samples: usize,
}

impl Forecast<'_> {
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let estimate = &self.estimate;
        let count =
            |end: fn(Interval) -> f64| estimate.solutions.map(|interval| format!("{:.0}", end(interval)));
        let nodes = |end: fn(Interval) -> f64| estimate.nodes.map(|interval| format!("{:.0}", end(interval)));
        let json = Json {
            n: self.size,
            strategy: self.strategy,
            threads: self.threads,
            solutions: count(|interval| interval.value),
            solutions_low: count(|interval| interval.low),
            solutions_high: count(|interval| interval.high),
            nodes: nodes(|interval| interval.value),
            nodes_low: nodes(|interval| interval.low),
            nodes_high: nodes(|interval| interval.high),
            seconds: estimate.seconds.map(|interval| interval.value),
            seconds_low: estimate.seconds.map(|interval| interval.low),
            seconds_high: estimate.seconds.map(|interval| interval.high),
            seconds_floor: estimate.seconds_floor,
            memory_bytes: estimate.memory,
            samples: estimate.samples,
        };
        write_json_line(out, &json)
    }

    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { size, strategy, threads, estimate, .. } = self;
        let line = |Interval { value, low, high, .. }, show: fn(f64) -> String| {
            if low < high {
                format!("about {} (95%: {} to {})", show(value), show(low), show(high))
            } else {
                show(value)
            }
        };
        let count = |count: f64| if count < 1e6 { format!("{count:.0}") } else { format!("{count:.3e}") };
        let solutions = estimate.solutions.map_or_else(
            || "unknown: too few random probes reach a solution. A larger --budget sends more".to_owned(),
            |interval| line(interval, count),
        );
        let unknown = || unknown_time(estimate.samples, estimate.seconds_floor, self.budget.as_secs_f64());
        let time = estimate.seconds.map_or_else(unknown, |time| line(time, human::seconds));
        writeln!(out, "count {size} -s {strategy} -j {threads}")?;
        writeln!(out, "solutions  {solutions}")?;
        if let Some(nodes) = estimate.nodes {
            writeln!(out, "nodes      {}", line(nodes, count))?;
        }
        writeln!(out, "time       {time}")?;
        writeln!(out, "memory     up to about {} MiB", estimate.memory >> 20)
    }
}

/// The text for an estimate that has no time, because too few samples finished within the budget.
fn unknown_time(samples: usize, floor: Option<f64>, budget: f64) -> String {
    // Advise a budget only if the samples were units of the count, which is when there is a floor. Units are
    // alike enough to set a pace. Random probes are not, since most of them end at once.
    let outlook = if samples > 0 && floor.is_some() {
        format!(
            "At that pace, --budget {:.0}s would finish 10 samples",
            (10.0 * budget / samples as f64).ceil()
        )
    } else {
        "That does not tell what --budget would be enough. A smaller N shows the trend".to_owned()
    };
    let floor = floor.map(|floor| format!(", but likely over {}", human::seconds(floor)));
    format!(
        "unknown{}: {} of the work finished in {}.\n           {outlook}",
        floor.unwrap_or_default(),
        human::several(samples, "sample"),
        human::seconds(budget),
    )
}

#[cfg(test)]
mod tests {
    use super::unknown_time;

    #[test]
    fn a_budget_is_advised_only_from_a_measured_pace() {
        assert!(unknown_time(2, Some(600.0), 4.0).ends_with("--budget 20s would finish 10 samples"));
        for (samples, floor) in [(0, Some(600.0)), (0, None), (50, None)] {
            assert!(unknown_time(samples, floor, 1.0).contains("does not tell what --budget"));
        }
    }
}

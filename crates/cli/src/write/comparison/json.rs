//! A JSON array, with an object on each line.

use std::io::{self, Write};

use nqueens_core::Measurement;
use serde_json::{Map, Value};

use super::Comparison;

pub fn write(comparison: &Comparison, out: &mut impl Write) -> io::Result<()> {
    for (index, row) in comparison.rows.iter().enumerate() {
        let object: Map<_, _> =
            fields(comparison, row).into_iter().map(|(name, value)| (name.to_owned(), value)).collect();
        write!(out, "{}\n{}", if index == 0 { "[" } else { "," }, Value::Object(object))?;
    }
    // An array cut short stays unclosed, so that no script takes it for the whole.
    writeln!(out, "{}", if comparison.complete { "\n]" } else { "" })
}

/// All that is known about a row. These are the columns of the CSV too.
pub fn fields(comparison: &Comparison, row: &Measurement) -> Vec<(&'static str, Value)> {
    vec![
        ("n", row.size.into()),
        ("strategy", row.strategy.into()),
        ("status", row.status.to_string().into()),
        ("solutions", row.solutions.map(|solutions| solutions.to_string()).into()),
        ("seconds", row.seconds.into()),
        ("spread", row.spread.into()),
        ("ratio", row.ratio.into()),
        ("ratio_spread", row.ratio_spread.into()),
        ("runs", row.runs.into()),
        ("nodes", row.nodes.into()),
        ("squares_tried", row.squares_tried.into()),
        ("dead_ends", row.dead_ends.into()),
        ("checks", row.checks.into()),
        ("fault", row.fault.as_deref().into()),
        ("delegate", row.delegate.into()),
        ("task", comparison.task.name().into()),
        ("constrained", comparison.constrained.into()),
        ("threads", comparison.threads.into()),
        ("seed", comparison.seed.into()),
        ("timeout", comparison.timeout.as_secs_f64().into()),
        ("cpu", comparison.cpu.as_str().into()),
        ("vector_level", comparison.vectors.into()),
        ("version", comparison.version.into()),
    ]
}

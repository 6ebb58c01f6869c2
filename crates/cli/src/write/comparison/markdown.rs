//! One Markdown table, with exact counts.

use std::io::{self, Write};

use nqueens_core::Status;

use super::{Comparison, cells};

pub fn write(comparison: &Comparison, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "| N | strategy | solutions | {} |", cells::HEADINGS.join(" | "))?;
    writeln!(out, "|--:|:--|--:|{}", "--:|".repeat(cells::HEADINGS.len()))?;
    for row in &comparison.rows {
        let solutions = match (row.status, row.solutions) {
            (Status::Ok, Some(solutions)) => solutions.to_string(),
            (status, Some(solutions)) => format!("**{status}**: {solutions}"),
            (Status::Mismatch, None) => format!("**{}**", row.status),
            (status, None) => status.to_string(),
        };
        let figures = cells::figures(row, |count| count.to_string()).join(" | ");
        writeln!(out, "| {} | {} | {solutions} | {figures} |", row.size, cells::name(row))?;
    }
    writeln!(out, "\n{}; {}", comparison.method(), comparison.machine())
}

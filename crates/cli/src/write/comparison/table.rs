//! A table for each size, within 100 columns. The answer is in its headline, since it may be long.

use std::io::{self, Write};

use super::{Comparison, cells};

pub fn write(comparison: &Comparison, out: &mut impl Write) -> io::Result<()> {
    let figures = |row| cells::figures(row, cells::short_count);
    let names = comparison.rows.iter().map(|row| row.strategy.len()).fold("strategy".len(), usize::max);
    let mut widths = cells::HEADINGS.map(str::len);
    for row in &comparison.rows {
        for (width, cell) in widths.iter_mut().zip(figures(row)) {
            *width = cell.chars().count().max(*width);
        }
    }
    let aligned = |cells: [String; 7]| {
        let padded = cells.iter().zip(widths).map(|(cell, width)| format!("{cell:>width$}"));
        padded.collect::<Vec<_>>().join("  ")
    };

    for board in comparison.boards() {
        writeln!(out, "{}", cells::headline(comparison.task, board))?;
        writeln!(out, "{:names$}  {}", "strategy", aligned(cells::HEADINGS.map(String::from)))?;
        for row in board {
            let rest = cells::excuse(comparison, row).unwrap_or_else(|| aligned(figures(row)));
            writeln!(out, "{:names$}  {rest}", row.strategy)?;
            if let Some(delegate) = row.delegate {
                writeln!(out, "  = {delegate}")?;
            }
        }
        writeln!(out)?;
    }
    writeln!(out, "{}\n{}", comparison.method(), comparison.machine())
}

//! Tables for people: columns that line up in a terminal, or the same cells in Markdown.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

const GAP: &str = "  ";

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// A column's heading, and the side that its cells keep to.
pub type Column = (&'static str, Align);

/// The layout of a table in plain text. It formats one line at a time, so that the caller can put other lines
/// between the rows.
pub struct Table {
    columns: Vec<Column>,
    widths: Vec<usize>,
}

impl Table {
    /// Makes each column as wide as its widest cell in `rows`.
    ///
    /// A row may have fewer cells than there are columns, as when a remark stands in place of the figures.
    /// Its last cell then runs on over the remaining columns, and does not affect their widths.
    pub fn new<C: AsRef<str>>(columns: &[Column], rows: impl IntoIterator<Item = impl AsRef<[C]>>) -> Self {
        let mut widths: Vec<_> = columns.iter().map(|(heading, _)| heading.width()).collect();
        for row in rows {
            let (cells, _) = split(row.as_ref(), columns.len());
            for (width, cell) in widths.iter_mut().zip(cells) {
                *width = cell.as_ref().width().max(*width);
            }
        }
        Self { columns: columns.to_vec(), widths }
    }

    /// The width of a line whose cells are all full.
    pub fn width(&self) -> usize {
        self.widths.iter().map(|width| width + GAP.len()).sum::<usize>().saturating_sub(GAP.len())
    }

    pub fn heading(&self) -> String {
        self.line(&self.columns.iter().map(|&(heading, _)| heading).collect::<Vec<_>>())
    }

    pub fn line(&self, row: &[impl AsRef<str>]) -> String {
        let (cells, running_on) = split(row, self.columns.len());
        let padded = cells.iter().zip(&self.columns).zip(&self.widths).map(|((cell, (_, align)), width)| {
            let cell = cell.as_ref();
            let padding = " ".repeat(width.saturating_sub(cell.width()));
            match align {
                Align::Left => format!("{cell}{padding}"),
                Align::Right => format!("{padding}{cell}"),
            }
        });
        let all: Vec<_> = padded.chain(running_on.iter().map(|cell| cell.as_ref().to_owned())).collect();
        all.join(GAP).trim_end().to_owned()
    }

    /// How far from the start of a line the last column begins.
    pub fn last_column_start(&self) -> usize {
        self.widths.iter().rev().skip(1).map(|width| width + GAP.len()).sum()
    }
}

/// Splits a row into the cells that keep to their columns and, if the row is short, the last cell, which runs
/// on.
fn split<C>(row: &[C], columns: usize) -> (&[C], &[C]) {
    row.split_at(if row.len() < columns { row.len().saturating_sub(1) } else { columns })
}

/// Writes a Markdown table. A cell may hold markup, so [escape](crate::escape::markdown) users' text first.
pub fn write_markdown(
    out: &mut dyn Write,
    columns: &[Column],
    rows: impl IntoIterator<Item = impl AsRef<[String]>>,
) -> io::Result<()> {
    let headings: Vec<_> = columns.iter().map(|&(heading, _)| heading).collect();
    let rules = columns.iter().map(|(_, align)| if matches!(align, Align::Left) { ":--|" } else { "--:|" });
    writeln!(out, "| {} |\n|{}", headings.join(" | "), rules.collect::<String>())?;
    for row in rows {
        let cells: Vec<_> = row.as_ref().iter().map(|cell| cell.trim_end()).collect();
        writeln!(out, "| {} |", cells.join(" | "))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_characters_line_up_and_a_short_row_runs_on() {
        let rows = [&["皇后皇后", "8", "92"][..], &["b", "a remark that is long"], &["c", "10", "724"]];
        let table = Table::new(&[("name", Align::Left), ("N", Align::Right), ("Q(N)", Align::Right)], rows);
        assert_eq!(table.heading(), "name       N  Q(N)");
        assert_eq!(
            rows.map(|row| table.line(row)),
            ["皇后皇后   8    92", "b         a remark that is long", "c         10   724"]
        );
    }
}

//! A comparison as tables for people: in a terminal, and in Markdown.

use std::io::{self, Write};

use nqueens_core::{Measurement, Status};
use unicode_width::UnicodeWidthStr;

use super::cells::{columns, failure, headline, short_count, strategy_name};
use super::results::Comparison;
use super::trial_cells;
use crate::escape::{markdown, printable, shorten};
use crate::table::Align::{Left, Right};
use crate::table::{self, Column, Table};

/// The width that the text keeps to, unless programs took part.
const WIDTH: usize = 100;

/// Writes a table of time and effort for each size, and one of its trials if it has any. The number of solutions
/// stands in the headline rather than in a column, since it may be long.
pub fn write_text(comparison: &Comparison, out: &mut dyn Write) -> io::Result<()> {
    let costs = |row: &Measurement| {
        let figures = || columns(comparison, row, short_count).into_iter().map(|(_, cell)| cell).collect();
        Some(failure(comparison, row).map_or_else(figures, |why| vec![why]))
    };
    let trials = |row: &Measurement| row.trials.is_some().then(|| trial_cells::figures(row).to_vec());
    let mut sections = [
        Section::new(comparison, &headings(comparison), &costs),
        Section::new(comparison, &trial_cells::HEADINGS, &trials),
    ];
    if comparison.trials.is_some() {
        sections.reverse();
    }
    for board in comparison.boards() {
        writeln!(out, "{}", headline(comparison.task, board))?;
        sections.iter().try_for_each(|section| section.write(board, out))?;
    }
    notes(comparison).iter().try_for_each(|note| writeln!(out, "{note}"))?;
    writeln!(out, "{}\n{}", comparison.method(), comparison.machine())
}

/// A row's cells after its name, or `None` if the row has no place in the table.
type Cells<'a> = dyn Fn(&Measurement) -> Option<Vec<String>> + 'a;

/// A table that comes again for each size, with the same widths.
struct Section<'a> {
    table: Table,
    cells: &'a Cells<'a>,
    /// The widest name that leaves room for its figures. A wider one gets a line of its own.
    room: usize,
}

impl<'a> Section<'a> {
    fn new(comparison: &Comparison, headings: &[&'static str], cells: &'a Cells<'a>) -> Self {
        let columns = after(&[("strategy", Left)], headings);
        let layout = |room| {
            let rows = comparison.rows.iter().filter_map(|row| Some(named(row, room, cells(row)?)));
            Table::new(&columns, rows)
        };
        let figures = layout(0).heading().width() - columns[0].0.len();
        let room = if comparison.programs.is_empty() { WIDTH.saturating_sub(figures) } else { usize::MAX };
        Self { table: layout(room), cells, room }
    }

    fn write(&self, board: &[Measurement], out: &mut dyn Write) -> io::Result<()> {
        let rows: Vec<_> = board.iter().filter_map(|row| Some((row, (self.cells)(row)?))).collect();
        if rows.is_empty() {
            return Ok(());
        }
        writeln!(out, "{}", self.table.heading())?;
        for (row, cells) in rows {
            let cells = named(row, self.room, cells);
            if cells[0].is_empty() {
                writeln!(out, "{}", shorten(&printable(&row.strategy), WIDTH))?;
            }
            writeln!(out, "{}", self.table.line(&cells))?;
            if let Some(delegate) = &row.delegate {
                writeln!(out, "  = {delegate}")?;
            }
        }
        writeln!(out)
    }
}

/// The row's name, or an empty cell if that is wider than `room`, and then its other `cells`.
fn named(row: &Measurement, room: usize, cells: Vec<String>) -> Vec<String> {
    let name = Some(printable(&row.strategy)).filter(|name| name.width() <= room);
    [name.unwrap_or_default()].into_iter().chain(cells).collect()
}

/// Writes one table for all sizes, with exact counts.
pub fn write_markdown(comparison: &Comparison, out: &mut dyn Write) -> io::Result<()> {
    let of_trials = if comparison.trials().next().is_some() { trial_cells::HEADINGS.len() } else { 0 };
    let cells = |row: &Measurement| -> Vec<_> {
        let solutions = match (row.status, row.solutions) {
            (Status::Ok, Some(solutions)) => solutions.to_string(),
            (status, Some(solutions)) => format!("**{status}**: {solutions}"),
            (Status::Mismatch | Status::Failed, None) => format!("**{}**", row.status),
            (status, None) => status.to_string(),
        };
        let figures = columns(comparison, row, |count| count.to_string()).into_iter().map(|(_, cell)| cell);
        let figures = trial_cells::figures(row).into_iter().take(of_trials).chain(figures);
        [row.size.to_string(), markdown(&strategy_name(row)), solutions].into_iter().chain(figures).collect()
    };
    let headings = [&trial_cells::HEADINGS[..of_trials], &headings(comparison)].concat();
    let columns = after(&[("N", Right), ("strategy", Left), ("solutions", Right)], &headings);
    table::write_markdown(out, &columns, comparison.rows.iter().map(cells))?;
    writeln!(out, "\n{}; {}", comparison.method(), comparison.machine())?;
    let notes = notes(comparison);
    if notes.is_empty() { Ok(()) } else { writeln!(out, "\n- {}", notes.join("\n- ")) }
}

fn notes(comparison: &Comparison) -> Vec<String> {
    comparison
        .notes_on_trials()
        .into_iter()
        .chain(comparison.notes().into_iter().map(str::to_owned))
        .collect()
}

/// The headings of time and effort.
fn headings(comparison: &Comparison) -> Vec<&'static str> {
    columns(comparison, &Measurement::default(), short_count)
        .into_iter()
        .map(|(heading, _)| heading)
        .collect()
}

/// The `first` columns, and then those of the figures with these `headings`.
fn after(first: &[Column], headings: &[&'static str]) -> Vec<Column> {
    first.iter().copied().chain(headings.iter().map(|&heading| (heading, Right))).collect()
}

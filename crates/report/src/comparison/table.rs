//! A comparison as tables for people: in a terminal, and in Markdown.

use std::io::{self, Write};

use nqueens_core::{Measurement, Status};
use unicode_width::UnicodeWidthStr;

use super::cells::{
    Columns, effort_columns, failure, headline, short_count, speedup_columns, strategy_name, time_columns,
};
use super::findings::findings;
use super::results::Comparison;
use super::trial_cells;
use crate::escape::{markdown, printable, shorten};
use crate::table::Align::{Left, Right};
use crate::table::{self, Column, Table};

/// The width that the text keeps to.
const WIDTH: usize = 100;
const BAR_HEADING: &str = "log scale";
/// The blocks of the longest bar.
const BAR: f64 = 12.0;

/// Writes a few small tables for each size, and then what they show. The number of solutions stands in the
/// headline rather than in a column, since it may be long.
pub fn write_text(comparison: &Comparison, out: &mut dyn Write) -> io::Result<()> {
    let slowest = comparison.rows.iter().filter_map(|row| row.ratio).fold(1.0, f64::max);
    let time = |row: &Measurement| {
        let mut columns = time_columns(comparison, row);
        // With a baseline, the change needs the room of the bars.
        if slowest > 1.0 && comparison.baseline.is_none() {
            columns.push((BAR_HEADING, row.ratio.map(|ratio| bar(ratio, slowest)).unwrap_or_default()));
        }
        if let Some(why) = failure(comparison, row) {
            columns.retain(|&(heading, _)| heading == "threads");
            columns.push(("", why));
        }
        columns
    };
    let speedup = |row: &Measurement| {
        [vec![("threads", row.threads.to_string())], speedup_columns(comparison, row)].concat()
    };
    let effort = |row: &Measurement| effort_columns(row, short_count);
    let has_effort = |row: &Measurement| {
        row.squares_tried.or(row.nodes).or(row.checks).is_some() && comparison.is_first_of_entrant(row)
    };
    let gains = |row: &Measurement| !comparison.is_first_of_entrant(row);
    let mut sections = [
        Section::new(comparison, &|_| true, &time),
        Section::new(comparison, &gains, &speedup),
        Section::new(comparison, &has_effort, &effort),
        Section::new(comparison, &|row| row.trials.is_some(), &trial_cells::columns),
    ];
    if comparison.trials.is_some() {
        sections.rotate_right(1);
    }
    for board in comparison.boards() {
        writeln!(out, "{}", headline(comparison.task, board))?;
        sections.iter().try_for_each(|section| section.write(board, out))?;
    }
    let (findings, notes) = (findings(comparison), notes(comparison));
    let gap = (!findings.is_empty()).then(String::new);
    for paragraph in findings.into_iter().chain(gap).chain(notes) {
        let layout = textwrap::Options::new(WIDTH)
            .subsequent_indent("  ")
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        writeln!(out, "{}", textwrap::fill(&paragraph, layout))?;
    }
    writeln!(out, "{}\n{}", comparison.method(), comparison.machine())
}

/// One block for the fastest, and one more for each doubling of the time. If the `slowest` would not fit, a block
/// stands for a larger factor.
fn bar(ratio: f64, slowest: f64) -> String {
    let blocks = 1.0 + ratio.log2() * ((BAR - 1.0) / slowest.log2()).min(1.0);
    #[expect(clippy::cast_sign_loss, reason = "a ratio to the fastest is 1 at least")]
    let halves = (2.0 * blocks).round() as usize;
    "█".repeat(halves / 2) + &"▌".repeat(halves % 2)
}

/// A table that comes again for each size, with the same widths.
struct Section<'a> {
    table: Table,
    includes: &'a dyn Fn(&Measurement) -> bool,
    /// What follows a row's name.
    columns: &'a dyn Fn(&Measurement) -> Columns,
    /// The widest name that leaves room for its figures. A wider one gets a line of its own.
    room: usize,
}

impl<'a> Section<'a> {
    fn new(
        comparison: &Comparison,
        includes: &'a dyn Fn(&Measurement) -> bool,
        columns: &'a dyn Fn(&Measurement) -> Columns,
    ) -> Self {
        let headings = after(&[("strategy", Left)], columns(&Measurement::default()));
        let layout = |room| {
            let rows = comparison.rows.iter().filter(|row| includes(row));
            Table::new(&headings, rows.map(|row| named(row, room, columns(row))))
        };
        let room = WIDTH.saturating_sub(layout(0).width() - headings[0].0.len());
        Self { table: layout(room), includes, columns, room }
    }

    fn write(&self, board: &[Measurement], out: &mut dyn Write) -> io::Result<()> {
        let rows: Vec<_> = board.iter().filter(|row| (self.includes)(row)).collect();
        if rows.is_empty() {
            return Ok(());
        }
        writeln!(out, "{}", self.table.heading())?;
        for row in rows {
            let cells = named(row, self.room, (self.columns)(row));
            if cells[0].is_empty() {
                writeln!(out, "{}", shorten(&printable(&row.strategy), WIDTH))?;
            }
            let line = self.table.line(&cells);
            match cells.split_last() {
                // Only the reason for a failure can run on beyond the table.
                Some((why, first)) if line.width() > WIDTH => writeln!(out, "{}\n  {why}", first.join("  "))?,
                _ => writeln!(out, "{line}")?,
            }
            if let Some(delegate) = &row.delegate {
                writeln!(out, "  = {delegate}")?;
            }
        }
        writeln!(out)
    }
}

/// The row's name, or an empty cell if that is wider than `room`, and then the cells of its `columns`.
fn named(row: &Measurement, room: usize, columns: Columns) -> Vec<String> {
    let name = Some(printable(&row.strategy)).filter(|name| name.width() <= room);
    [name.unwrap_or_default()].into_iter().chain(columns.into_iter().map(|(_, cell)| cell)).collect()
}

/// Writes one table for all sizes, with exact counts.
pub fn write_markdown(comparison: &Comparison, out: &mut dyn Write) -> io::Result<()> {
    let has_trials = comparison.trials().next().is_some();
    let figures = |row: &Measurement| -> Columns {
        [
            if has_trials { trial_cells::columns(row) } else { Vec::new() },
            time_columns(comparison, row),
            speedup_columns(comparison, row),
            effort_columns(row, |count| count.to_string()),
        ]
        .concat()
    };
    let cells = |row: &Measurement| -> Vec<_> {
        let solutions = match (row.status, row.solutions) {
            (Status::Ok, Some(solutions)) => solutions.to_string(),
            (status, Some(solutions)) => format!("**{status}**: {solutions}"),
            (Status::Mismatch | Status::Failed, None) => format!("**{}**", row.status),
            (status, None) => status.to_string(),
        };
        let figures = figures(row).into_iter().map(|(_, cell)| cell);
        [row.size.to_string(), markdown(&strategy_name(row)), solutions].into_iter().chain(figures).collect()
    };
    let columns =
        after(&[("N", Right), ("strategy", Left), ("solutions", Right)], figures(&Measurement::default()));
    table::write_markdown(out, &columns, comparison.rows.iter().map(cells))?;
    writeln!(out, "\n{}; {}", comparison.method(), comparison.machine())?;
    let notes: Vec<_> =
        findings(comparison).iter().chain(&notes(comparison)).map(|note| markdown(note)).collect();
    if notes.is_empty() { Ok(()) } else { writeln!(out, "\n- {}", notes.join("\n- ")) }
}

fn notes(comparison: &Comparison) -> Vec<String> {
    let board = comparison.board.iter().map(|board| format!("board: {board}"));
    let of_columns = comparison.notes().into_iter().map(str::to_owned);
    board.chain(comparison.crowding()).chain(comparison.notes_on_trials()).chain(of_columns).collect()
}

/// The `first` columns, and then the headings of these `figures`.
fn after(first: &[Column], figures: Columns) -> Vec<Column> {
    let align = |heading| if heading == BAR_HEADING { Left } else { Right };
    first.iter().copied().chain(figures.into_iter().map(|(heading, _)| (heading, align(heading)))).collect()
}

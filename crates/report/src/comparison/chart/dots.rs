//! Quantities at a single size: a row for each strategy, and a column of dots for each quantity.

use nqueens_core::Measurement;

use super::layout::{self, Area, Panel};
use super::marker::Marker;
use super::quantity::Quantity;
use super::scale::{Axis, Ends, Scale};
use super::text::{self, Text};
use crate::comparison::cells::{failure, strategy_name};
use crate::comparison::results::Comparison;
use crate::svg::canvas::Canvas;

/// The room above the rows for the headings, and below them for the ticks.
const ABOVE: f64 = 30.0;
const BELOW: f64 = 26.0;
/// The least length of an axis.
const AXIS: f64 = 150.0;
/// The room between a label and the dot or the axis that it belongs to.
const SPACE: f64 = 14.0;
const NOT_COUNTED: &str = "not counted";

pub struct Dots<'a> {
    comparison: &'a Comparison,
    quantities: Vec<Quantity>,
    rows: Vec<Row<'a>>,
}

struct Row<'a> {
    measurement: &'a Measurement,
    name: Text,
    /// Why the row has no dots, if it has none.
    failure: Option<String>,
}

impl<'a> Dots<'a> {
    pub fn new(comparison: &'a Comparison, quantities: Vec<Quantity>) -> Self {
        // Only the rows with trials have a share, and they have one even if every trial failed.
        let are_shares = quantities.iter().all(|quantity| matches!(quantity.axis, Axis::Share));
        let follows_threads = quantities.iter().any(|quantity| quantity.follows_threads);
        let is_shown = |row: &&Measurement| {
            (!are_shares || row.trials.is_some())
                && quantities.iter().any(|quantity| quantity.shows(comparison, row))
        };
        let row = |row| {
            let name = Text::name(comparison, row, &strategy_name(row));
            let name = if follows_threads { name.with_threads(comparison, row) } else { name };
            Row { measurement: row, name, failure: failure(comparison, row).filter(|_| !are_shares) }
        };
        let rows = comparison.rows.iter().filter(is_shown).map(row).collect();
        Self { comparison, quantities, rows }
    }

    fn names_width(&self) -> f64 {
        SPACE + self.rows.iter().map(|row| row.name.width()).fold(2.0 * SPACE, f64::max)
    }

    /// The room after an axis for the label of its farthest dot.
    fn label_width(&self, quantity: &Quantity) -> f64 {
        let labels = self.rows.iter().filter_map(|row| (quantity.label)(self.comparison, row.measurement));
        SPACE + labels.map(|label| text::width(&label, "")).fold(3.0 * SPACE, f64::max)
    }

    fn column_widths(&self) -> impl Iterator<Item = f64> {
        let width =
            |quantity| (AXIS + self.label_width(quantity)).max(text::width(quantity.heading, "heading"));
        self.quantities.iter().map(width)
    }

    /// Draws the dots of `quantity`, whose rows have their middles at `heights`.
    fn draw_column(
        &self,
        canvas: &mut Canvas,
        quantity: &Quantity,
        across: Ends,
        down: Ends,
        heights: &[f64],
    ) {
        let rows = || self.rows.iter().map(|row| row.measurement);
        let scale = Scale::over(quantity.axis, rows().filter_map(|row| (quantity.of)(self.comparison, row)));
        for (tick, x) in scale.ticks(across, scale.tick_width() + 10.0) {
            canvas.rule((x, down.0), (x, down.1));
            canvas.text(x, down.1 + 14.0, "middle", "dim", tick);
        }
        for (row, &y) in rows().zip(heights) {
            let label = (quantity.label)(self.comparison, row);
            if let Some((value, label)) = (quantity.of)(self.comparison, row).zip(label.as_ref()) {
                // A dot rather than a bar, since a log scale has no zero for a bar to start from.
                let x = scale.position(value, across);
                canvas.rule((across.0, y), (x, y));
                let marker = Marker::of(&self.comparison.rows, &row.strategy);
                let end = (quantity.interval)(row).map_or(x, |interval| {
                    let end = scale.position(interval.high, across);
                    marker.bar(canvas, (scale.position(interval.low, across), y), (end, y));
                    end
                });
                marker.point(canvas, (x, y), &row.strategy);
                canvas.text(end + 11.0, y, "start", "", label);
            } else if row.seconds.is_some() {
                canvas.text(across.0 + 8.0, y, "start", "dim", label.as_deref().unwrap_or(NOT_COUNTED));
            }
        }
    }
}

impl Row<'_> {
    fn height(&self) -> f64 {
        self.name.height() + 6.0
    }
}

impl Panel for Dots<'_> {
    fn least_size(&self) -> (f64, f64) {
        let failures =
            self.rows.iter().flat_map(|row| &row.failure).map(|failure| SPACE + text::width(failure, "dim"));
        let width = self.names_width() + failures.fold(layout::length(self.column_widths()), f64::max);
        (width, ABOVE + self.rows.iter().map(Row::height).sum::<f64>() + BELOW)
    }

    fn draw(&self, canvas: &mut Canvas, area: Area) {
        let left = area.left + self.names_width();
        let down = (area.top + ABOVE, area.top + area.height - BELOW);
        let spare = (area.height - self.least_size().1) / self.rows.len() as f64;
        let mut bottom = down.0;
        let middle = |row: &Row| {
            let top = bottom;
            bottom += row.height() + spare;
            top.midpoint(bottom)
        };
        let heights: Vec<_> = self.rows.iter().map(middle).collect();
        let columns = layout::stretch(self.column_widths(), left, area.left + area.width - left);
        for (quantity, (left, width)) in self.quantities.iter().zip(columns) {
            canvas.text(left, area.top + 14.0, "start", "heading", quantity.heading);
            self.draw_column(
                canvas,
                quantity,
                (left, left + width - self.label_width(quantity)),
                down,
                &heights,
            );
        }
        for (row, y) in self.rows.iter().zip(heights) {
            row.name.draw(canvas, left - SPACE, y - row.name.height() / 2.0, "end");
            if let Some(failure) = &row.failure {
                canvas.text(left + 8.0, y, "start", "dim", failure);
            }
        }
    }
}

//! The chart for a single size: a row for each strategy, and a column of dots for each quantity.

use super::marker::Marker;
use super::quantity::Quantity;
use super::scale::{Axis, Scale};
use super::{WIDTH, label, room_for_names};
use crate::comparison::cells::{failure, strategy_name};
use crate::comparison::results::Comparison;
use crate::svg::canvas::{Canvas, MARGIN};

const ROW: f64 = 28.0;
const NAMES: f64 = 190.0;
/// The room after a plot for the label of its farthest dot.
const LABEL: f64 = 84.0;
const CHANGE_LABEL: f64 = 120.0;
const SHARE_LABEL: f64 = 200.0;
const NARROWEST_COLUMN: f64 = 340.0;

/// Draws the plots from `top` down, and returns their width and the height at which they end.
pub fn draw(canvas: &mut Canvas, comparison: &Comparison, quantities: &[Quantity], top: f64) -> (f64, f64) {
    // Only the rows with trials have a share, and they have one even if every trial failed.
    let are_shares = quantities.iter().all(|quantity| matches!(quantity.axis, Axis::Share));
    let rows: Vec<_> = comparison.rows.iter().filter(|row| !are_shares || row.trials.is_some()).collect();
    let names = NAMES + room_for_names(comparison);
    let top = top + 40.0;
    let heights = || (0..rows.len()).map(|index| top + ROW * (index as f64 + 0.5));
    let bottom = top + ROW * rows.len() as f64;
    let room = match comparison.baseline {
        _ if are_shares => SHARE_LABEL,
        Some(_) => CHANGE_LABEL,
        None => LABEL,
    };
    let columns = quantities.len() as f64;
    let width = ((WIDTH - MARGIN - NAMES) / columns).max(NARROWEST_COLUMN);

    for (column, quantity) in quantities.iter().enumerate() {
        let left = MARGIN + names + width * column as f64;
        let ends = (left, left + width - room);
        let values = rows.iter().filter_map(|row| (quantity.of)(comparison, row));
        let Some(scale) = Scale::over(quantity.axis, values, ends) else { continue };
        canvas.text(left, top - 20.0, "start", "heading", quantity.heading);
        for (tick, x) in scale.ticks(50.0) {
            canvas.rule((x, top), (x, bottom));
            canvas.text(x, bottom + 14.0, "middle", "dim", &tick);
        }
        for (row, y) in rows.iter().zip(heights()) {
            if let Some((value, label)) =
                (quantity.of)(comparison, row).zip((quantity.label)(comparison, row))
            {
                // A dot rather than a bar, since a log scale has no zero for a bar to start from.
                let x = scale.position(value);
                canvas.rule((left, y), (x, y));
                let marker = Marker::of(&comparison.rows, &row.strategy);
                let end = (quantity.interval)(row).map_or(x, |interval| {
                    let end = scale.position(interval.high);
                    marker.bar(canvas, (scale.position(interval.low), y), (end, y));
                    end
                });
                marker.point(canvas, (x, y), &row.strategy);
                canvas.text(end + 11.0, y, "start", "", &label);
            } else if row.seconds.is_some() {
                let label = (quantity.label)(comparison, row);
                canvas.text(left + 8.0, y, "start", "dim", label.as_deref().unwrap_or("not counted"));
            }
        }
    }
    for (row, y) in rows.iter().zip(heights()) {
        let name = label(comparison, &strategy_name(row));
        canvas.text(MARGIN + names - 14.0, y, "end", "", &name);
        if let Some(failure) = failure(comparison, row).filter(|_| !are_shares) {
            canvas.text(MARGIN + names + 8.0, y, "start", "dim", &failure);
        }
    }
    (MARGIN + names + width * columns, bottom + 32.0)
}

//! The chart for several sizes: a line for each strategy, and a legend in the same order as the lines.

use nqueens_core::{Measurement, Status};

use super::legend::{self, Entry};
use super::marker::Marker;
use super::quantity::Quantity;
use super::scale::{Scale, spaced};
use crate::comparison::results::Comparison;
use crate::svg::canvas::{Canvas, MARGIN};

pub const LEFT: f64 = 76.0;
pub const RIGHT: f64 = 590.0;
/// The least height of a plot. A plot grows if its legend needs more room.
pub const HEIGHT: f64 = 330.0;
/// The room between the plot's sides and its first and last size.
const INSET: f64 = 14.0;

/// One line of a plot.
struct Series<'a> {
    /// The strategies that share this line, because their values are equal and separate lines would hide each
    /// other. The points are those of the first strategy, which has the most.
    names: Vec<&'a str>,
    points: Vec<(&'a Measurement, f64)>,
}

impl Series<'_> {
    fn values(&self) -> impl Iterator<Item = (usize, f64)> {
        self.points.iter().map(|&(row, value)| (row.size, value))
    }

    fn hides(&self, other: &Self, quantity: &Quantity) -> bool {
        // A line that passes through a single point only crosses it, and does not hide it.
        let runs_along = other.points.len() > 1 || (self.points.len(), other.points.len()) == (1, 1);
        let shown = |&(row, value): &(&Measurement, f64)| (row.size, value, (quantity.interval)(row));
        runs_along
            && self.points.iter().take(other.points.len()).map(shown).eq(other.points.iter().map(shown))
    }

    /// How high the line ends: its last value, divided by the value of `reference` at the nearest size. A
    /// strategy that never finished counts as the highest.
    fn height_over(&self, reference: &[(usize, f64)]) -> f64 {
        self.values().last().map_or(f64::INFINITY, |(size, value)| {
            let nearest = reference.iter().min_by_key(|(other, _)| other.abs_diff(size));
            // A share of trials may be 0, and cannot be divided by.
            value / nearest.map(|&(_, other)| other).filter(|&other| other > 0.0).unwrap_or(1.0)
        })
    }
}

/// Draws a plot from `top` down, and returns where it ends.
pub fn draw(canvas: &mut Canvas, comparison: &Comparison, quantity: &Quantity, top: f64) -> f64 {
    canvas.text(MARGIN, top + 18.0, "start", "heading", quantity.heading);
    let all = series(comparison, quantity);
    let entry = |&name| {
        let failure = worst_failure(comparison, name).filter(|_| quantity.explains_gaps);
        Entry { name, remark: failure.map(|row| format!("{} at {}", row.status, row.size)) }
    };
    let entries: Vec<_> = all.iter().map(|series| series.names.iter().map(entry).collect()).collect();
    let top = top + 44.0;
    let bottom = legend::draw(canvas, comparison, &entries, top).max(top + HEIGHT);

    let sizes: Vec<_> = comparison.boards().map(|board| board[0].size).collect();
    let across = size_axis(canvas, &sizes, top, bottom);
    let values = comparison.rows.iter().filter_map(|row| (quantity.of)(comparison, row));
    if let Some(scale) = Scale::over(quantity.axis, values, (bottom, top)) {
        for (tick, y) in scale.ticks(20.0) {
            canvas.rule((LEFT, y), (RIGHT, y));
            canvas.text(LEFT - 8.0, y, "end", "dim", &tick);
        }
        for series in &all {
            let marker = Marker::of(&comparison.rows, series.names[0]);
            let place = |(size, value)| (across(size), scale.position(value));
            marker.line(canvas, &series.values().map(place).collect::<Vec<_>>());
            let points = series.points.iter().rev().map(|point| (point, across(point.0.size)));
            for (&(row, value), x) in spaced(points, 16.0) {
                let label = (quantity.label)(comparison, row).unwrap_or_default();
                let tooltip = format!("{}, N = {}: {label}", row.strategy, row.size);
                if let Some(interval) = (quantity.interval)(row) {
                    marker.bar(canvas, (x, scale.position(interval.low)), (x, scale.position(interval.high)));
                }
                marker.point(canvas, (x, scale.position(value)), &tooltip);
            }
        }
    }
    bottom + 44.0
}

/// The lines of a plot, from the highest to the lowest. In the plot of times, a strategy that never finished
/// is included without points, so that the legend can say why.
fn series<'a>(comparison: &'a Comparison, quantity: &Quantity) -> Vec<Series<'a>> {
    let mut all: Vec<Series> = Vec::new();
    for row in &comparison.rows {
        let point = (quantity.of)(comparison, row).map(|value| (row, value));
        match all.iter_mut().find(|series| series.names[0] == row.strategy) {
            Some(series) => series.points.extend(point),
            None => all.push(Series { names: vec![&row.strategy], points: Vec::from_iter(point) }),
        }
    }
    all.retain(|series| quantity.explains_gaps || !series.points.is_empty());
    all.sort_by_key(|series| std::cmp::Reverse(series.points.len()));
    let mut visible: Vec<Series> = Vec::new();
    for series in all {
        match visible.iter_mut().find(|longer| longer.hides(&series, quantity)) {
            Some(longer) => longer.names.extend(series.names),
            None => visible.push(series),
        }
    }
    // Lines end at different sizes, so their last values cannot be compared directly. Each is measured
    // against the longest line instead.
    let longest: Vec<_> = visible.iter().take(1).flat_map(Series::values).collect();
    visible.sort_by(|a, b| b.height_over(&longest).total_cmp(&a.height_over(&longest)));
    visible
}

/// Draws the axis of N, and returns its scale: a log scale if most sizes would crowd at the left.
fn size_axis(canvas: &mut Canvas, sizes: &[usize], top: f64, bottom: f64) -> impl Fn(usize) -> f64 + use<> {
    let (first, middle, last) = (sizes[0], sizes[(sizes.len() - 1) / 2], sizes[sizes.len() - 1]);
    let is_log = first > 0 && middle > first && 5 * (middle - first) < last - first;
    let transform = move |size: usize| if is_log { (size as f64).ln() } else { size as f64 };
    let across = move |size| {
        LEFT + INSET
            + (RIGHT - LEFT - 2.0 * INSET) * (transform(size) - transform(first))
                / (transform(last) - transform(first))
    };
    let gap = 10.0 + 7.5 * last.to_string().len() as f64;
    for (size, x) in spaced(sizes.iter().map(|&size| (size, across(size))), gap) {
        canvas.rule((x, top), (x, bottom));
        canvas.text(x, bottom + 14.0, "middle", "dim", &size.to_string());
    }
    let name = if is_log { "N (log scale)" } else { "N" };
    canvas.text(LEFT.midpoint(RIGHT), bottom + 33.0, "middle", "", name);
    across
}

/// The failure that the legend reports for a strategy: its first mismatch, or else its first failure, its
/// timeout, or the first size at which it gave up.
fn worst_failure<'a>(comparison: &'a Comparison, name: &str) -> Option<&'a Measurement> {
    let first = |status| comparison.rows.iter().find(|row| row.strategy == name && row.status == status);
    [Status::Mismatch, Status::Failed, Status::Timeout, Status::GaveUp].into_iter().find_map(first)
}

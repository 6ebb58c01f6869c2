//! A plot of lines, with each one's label at its right end.

use std::cmp::Ordering;

use super::labels;
use super::layout::{Area, Panel};
use super::line::{Line, Point};
use super::marker::polyline;
use super::scale::{Axis, Ends, Scale};
use super::text::{self, LINE};
use crate::svg::canvas::Canvas;

/// The least width and height between the axes.
const FIELD: (f64, f64) = (230.0, 190.0);
/// The least height of the field for each line. Many lines are told apart only in a tall plot.
const PER_LINE: f64 = 24.0;
/// The room above the field for the heading, and below it for the axis.
const ABOVE: f64 = 40.0;
const BELOW: f64 = 46.0;
/// The room between the ticks of the upright axis and the field.
const INSET: f64 = 14.0;
/// The room after the field for the leaders, and then for the marker of a label.
const LEADER: f64 = 34.0;
const MARKER: f64 = 12.0;

pub struct Lines {
    heading: String,
    across_name: &'static str,
    across: Scale,
    up: Scale,
    /// The longest comes first.
    series: Vec<Line>,
    /// The two ends of a straight line that shows the best that can be hoped for.
    ideal: Option<[(f64, f64); 2]>,
    /// The field is shaded to the right of this value.
    shaded_from: Option<f64>,
}

impl Lines {
    /// `across` is the name and the scale of the level axis.
    pub fn new(heading: String, across: (&'static str, Scale), up: Axis, lines: Vec<Line>) -> Self {
        let up = Scale::over(up, lines.iter().flat_map(Line::points).map(|point| point.y));
        let (across_name, across) = across;
        Self { heading, across_name, across, up, series: Line::merge(lines), ideal: None, shaded_from: None }
    }

    /// Adds an ideal line, which may stretch the upright axis, and a shade.
    pub fn with_ideal(self, ends: [(f64, f64); 2], shaded_from: Option<f64>) -> Self {
        let values = self.series.iter().flat_map(Line::points).map(|point| point.y);
        let up = Scale::over(Axis::Factor, values.chain([ends[1].1]));
        Self { up, ideal: Some(ends), shaded_from, ..self }
    }

    /// The room to the left of the field, and to its right.
    fn sides(&self) -> (f64, f64) {
        let labels = self.series.iter().map(|line| line.label.width()).fold(0.0, f64::max);
        ((self.up.tick_width() + INSET).max(self.across.tick_width() / 2.0), LEADER + MARKER + labels)
    }

    fn draw_axes(&self, canvas: &mut Canvas, (left, right): Ends, (bottom, top): Ends) {
        if let Some(value) = self.shaded_from {
            let x = self.across.position(value, (left, right)).max(left);
            canvas
                .add(format!(r#"<path class="shade" d="M{x:.1} {top:.1}H{right:.1}V{bottom:.1}H{x:.1}z"/>"#));
        }
        for (tick, x) in self.across.ticks((left, right), self.across.tick_width() + 10.0) {
            canvas.rule((x, top), (x, bottom));
            canvas.text(x, bottom + 18.0, "middle", "dim", tick);
        }
        for (tick, y) in self.up.ticks((bottom, top), 1.5 * LINE) {
            canvas.rule((left, y), (right, y));
            canvas.text(left - INSET + 4.0, y, "end", "dim", tick);
        }
        canvas.text(left.midpoint(right), bottom + 37.0, "middle", "", self.across_name);
    }

    /// The height at which `line` would reach the right edge. A cost that stops short is taken to go on beside the
    /// longest one, and a line without points stands where the worst results do.
    fn end_height(&self, line: &Line, height: impl Fn(&Point) -> f64, (bottom, top): Ends) -> f64 {
        // Only costs have a log scale, and they grow in much the same way for all lines.
        let is_cost = self.up.is_log;
        let Some(last) = line.points().next_back() else {
            return if is_cost { top - 1e4 } else { bottom };
        };
        let mut rest = self.series[0].points().filter(|point| is_cost && point.x >= last.x).map(&height);
        height(last) + rest.next().zip(rest.last()).map_or(0.0, |(here, end)| end - here)
    }

    fn draw_labels(&self, canvas: &mut Canvas, across: Ends, up: Ends) {
        let height = |point: &Point| self.up.position(point.y, up);
        let mut ends: Vec<_> =
            self.series.iter().map(|line| (line, self.end_height(line, height, up))).collect();
        // Lines that end in the same point keep the order in which they came to it.
        let approach = |line: &Line| line.points().rev().map(height).collect::<Vec<_>>();
        ends.sort_by(|a, b| {
            (a.1, approach(a.0)).partial_cmp(&(b.1, approach(b.0))).unwrap_or(Ordering::Equal)
        });
        // A wish far outside the field would drag the labels next to it away from their lines.
        let wish = |(line, y): &(&Line, f64)| (y.clamp(up.1, up.0) - LINE / 2.0, line.label.height());
        let tops =
            labels::place(&ends.iter().map(wish).collect::<Vec<_>>(), up.1 - LINE / 2.0, up.0 + LINE / 2.0);
        for ((line, y), top) in ends.into_iter().zip(tops) {
            let marker = (across.1 + LEADER, top + LINE / 2.0);
            // A leader from a line that stops short would look like more of that line.
            let is_at_edge = |last: &Point| self.across.position(last.x, across) > across.1 - 1.0;
            if line.points().next_back().is_some_and(|last| line.is_stairs || is_at_edge(last)) {
                line.marker.leader(canvas, (across.1, y), marker);
            }
            line.marker.point(canvas, marker, &line.strategy);
            line.label.draw(canvas, marker.0 + MARKER, top, "start");
        }
    }
}

impl Panel for Lines {
    fn least_size(&self) -> (f64, f64) {
        let (left, right) = self.sides();
        let labels: f64 = self.series.iter().map(|line| line.label.height()).sum();
        let width = text::width(&self.heading, "heading").max(left + FIELD.0 + right);
        let height = FIELD.1.max(labels - LINE).max(PER_LINE * self.series.len() as f64);
        (width, ABOVE + height + BELOW)
    }

    fn draw(&self, canvas: &mut Canvas, area: Area) {
        let (left, right) = self.sides();
        let across = (area.left + left, area.left + area.width - right);
        let up = (area.top + area.height - BELOW, area.top + ABOVE);
        let place = |x, y| (self.across.position(x, across), self.up.position(y, up));
        canvas.text(area.left, area.top + 14.0, "start", "heading", &self.heading);
        self.draw_axes(canvas, across, up);
        if let Some(ends) = self.ideal {
            let [from, to] = ends.map(|(x, y)| place(x, y));
            polyline(canvas, &[from, to], "#59636e", r#"stroke-width="1.6" stroke-dasharray="2 4""#);
            canvas.text(from.0.midpoint(to.0) - 8.0, from.1.midpoint(to.1) - 12.0, "end", "dim", "ideal");
        }
        self.draw_labels(canvas, across, up);
        // The classics are drawn last, so that no other line covers them.
        let (classics, others): (Vec<_>, Vec<_>) =
            self.series.iter().partition(|line| line.marker.is_classic);
        others.into_iter().chain(classics).for_each(|line| line.draw(canvas, place, across.1));
    }
}

//! One line of a plot.

use nqueens_core::{Interval, Measurement};

use super::marker::Marker;
use super::scale::spaced;
use super::text::Text;
use crate::comparison::results::Comparison;
use crate::svg::canvas::Canvas;

pub struct Point {
    pub x: f64,
    pub y: f64,
    pub interval: Option<Interval>,
    pub tooltip: String,
}

impl Point {
    pub fn new(x: f64, y: f64, tooltip: String) -> Self {
        Self { x, y, interval: None, tooltip }
    }
}

pub struct Line {
    pub strategy: String,
    pub marker: Marker,
    pub label: Text,
    /// From left to right, with `None` for a gap.
    pub course: Vec<Option<Point>>,
    /// Whether the line rises from 0 in stairs, and stays level after its last point.
    pub is_stairs: bool,
}

impl Line {
    /// A line of the strategy that `row` belongs to.
    pub fn new(comparison: &Comparison, row: &Measurement, label: Text, course: Vec<Option<Point>>) -> Self {
        let marker = Marker::of(&comparison.rows, &row.strategy);
        Self { strategy: row.strategy.clone(), marker, label, course, is_stairs: false }
    }

    pub fn points(&self) -> impl DoubleEndedIterator<Item = &Point> {
        self.course.iter().flatten()
    }

    /// Joins the lines that would hide each other. The longest comes first, and a shared line has all their labels.
    pub fn merge(mut lines: Vec<Self>) -> Vec<Self> {
        lines.sort_by_key(|line| (std::cmp::Reverse(line.values().len()), !line.marker.is_classic));
        let mut visible: Vec<Self> = Vec::new();
        for line in lines {
            match visible.iter_mut().find(|longer| longer.hides(&line)) {
                Some(longer) => {
                    longer.marker.is_classic |= line.marker.is_classic;
                    longer.label.append_equal(line.label);
                }
                None => visible.push(line),
            }
        }
        visible
    }

    /// What is drawn of the course, up to its last point.
    fn values(&self) -> Vec<Option<(f64, f64, Option<Interval>)>> {
        let length = self.course.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        let value = |point: &Point| (point.x, point.y, point.interval);
        self.course[..length].iter().map(|point| point.as_ref().map(value)).collect()
    }

    fn hides(&self, other: &Self) -> bool {
        match other.points().count() {
            0 => false,
            // A line that passes through a single point only crosses it, and stairs part where the shorter ones end.
            count if count == 1 || self.is_stairs => self.values() == other.values(),
            _ => self.values().starts_with(&other.values()),
        }
    }

    /// Draws the line. `place` gives the position of an x and a y, and stairs go on as far as `right`.
    pub fn draw(&self, canvas: &mut Canvas, place: impl Fn(f64, f64) -> (f64, f64), right: f64) {
        for stretch in self.course.split(Option::is_none).filter(|stretch| !stretch.is_empty()) {
            // One point is enough for each column of pixels.
            let places = stretch.iter().flatten().rev().map(|point| place(point.x, point.y));
            let mut places: Vec<_> =
                spaced(places.map(|(x, y)| (y, x)), 1.0).into_iter().rev().map(|(y, x)| (x, y)).collect();
            if self.is_stairs {
                places = stairs(&places, place(1.0, 0.0).1, right);
            }
            self.marker.line(canvas, &places);
        }
        // A point between two gaps has no line, so it keeps its marker however crowded the plot is.
        for stretch in self.course.split(Option::is_none) {
            let points = stretch.iter().flatten().rev().map(|point| (point, place(point.x, point.y).0));
            for (point, _) in spaced(points, if self.is_stairs { 48.0 } else { 16.0 }) {
                if let Some(Interval { low, high, .. }) = point.interval {
                    self.marker.bar(canvas, place(point.x, low), place(point.x, high));
                }
                self.marker.point(canvas, place(point.x, point.y), &point.tooltip);
            }
        }
    }
}

/// The way from the height `floor` over the `corners` to `right`, in level and upright strokes.
fn stairs(corners: &[(f64, f64)], floor: f64, right: f64) -> Vec<(f64, f64)> {
    let (mut way, mut height) = (Vec::new(), floor);
    for &(x, y) in corners {
        way.extend([(x, height), (x, y)]);
        height = y;
    }
    way.push((right, height));
    way
}

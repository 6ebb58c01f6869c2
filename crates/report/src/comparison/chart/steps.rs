//! The share of trials that were solved within so many steps: a curve for each strategy, at one size.

use nqueens_core::{Measurement, Trials};

use super::legend::{self, Entry};
use super::lines::{HEIGHT, LEFT, RIGHT};
use super::marker::Marker;
use super::quantity::{NODES, SUCCESS};
use super::scale::{Scale, spaced};
use crate::comparison::results::Comparison;
use crate::comparison::trial_cells::percent;
use crate::svg::canvas::{Canvas, MARGIN};

/// A strategy's curve: at each number of steps that some solved trial took, the share of all trials that were
/// solved by then.
struct Curve<'a> {
    row: &'a Measurement,
    corners: Vec<(f64, f64)>,
}

impl<'a> Curve<'a> {
    /// `None` unless the row has a solved trial whose steps are known.
    fn of(row: &'a Measurement) -> Option<Self> {
        let trials = row.trials.as_ref()?;
        let mut steps: Vec<_> = solved_steps(trials).collect();
        steps.sort_unstable();
        let mut solved = 0;
        let corner = |alike: &[u64]| {
            solved += alike.len();
            (alike[0] as f64, solved as f64 / trials.count() as f64)
        };
        let corners: Vec<_> = steps.chunk_by(|a, b| a == b).map(corner).collect();
        (!corners.is_empty()).then_some(Self { row, corners })
    }

    fn last(&self) -> (f64, f64) {
        self.corners[self.corners.len() - 1]
    }

    /// The curve as a staircase of points, with at most one stair in each column of pixels.
    fn stairs(&self, across: &Scale, up: &Scale) -> Vec<(f64, f64)> {
        let from_the_right = self.corners.iter().rev().map(|&(steps, share)| (share, across.position(steps)));
        let mut height = up.position(0.0);
        let mut points = Vec::new();
        for (share, x) in spaced(from_the_right, 1.0).into_iter().rev() {
            points.push((x, height));
            height = up.position(share);
            points.push((x, height));
        }
        points.push((RIGHT, height));
        points
    }
}

/// A log scale has no place for 0, so a trial that needed no step counts as solved within one.
fn solved_steps(trials: &Trials) -> impl Iterator<Item = u64> {
    trials.each().filter(|(_, trial)| trial.is_solved()).filter_map(|(_, trial)| Some(trial.steps()?.max(1)))
}

/// The rows of the size to plot: the largest of those at which the most strategies have a curve.
pub fn board(comparison: &Comparison) -> Option<&[Measurement]> {
    let has_curve = |trials: &&Trials| solved_steps(trials).next().is_some();
    let curves = |board: &&[Measurement]| board.iter().flat_map(|row| &row.trials).filter(has_curve).count();
    comparison.boards().max_by_key(curves).filter(|board| curves(board) > 0)
}

/// Draws the plot from `top` down, and returns where it ends.
pub fn draw(canvas: &mut Canvas, comparison: &Comparison, top: f64) -> f64 {
    let Some(board) = board(comparison) else { return top };
    let heading = format!("Trials solved within so many steps, for N = {}", board[0].size);
    canvas.text(MARGIN, top + 18.0, "start", "heading", &heading);
    let mut curves: Vec<_> = board.iter().filter_map(Curve::of).collect();
    curves.sort_by(|a, b| b.last().1.total_cmp(&a.last().1).then(a.last().0.total_cmp(&b.last().0)));

    let unsolved = board.iter().filter(|row| row.trials.as_ref().is_some_and(|trials| trials.solved() == 0));
    let shares = curves.iter().map(|curve| (curve.row, curve.last().1)).chain(unsolved.map(|row| (row, 0.0)));
    let entries: Vec<_> = shares
        .map(|(row, share)| vec![Entry { name: &row.strategy, remark: Some(percent(share)) }])
        .collect();
    let top = top + 44.0;
    let bottom = legend::draw(canvas, comparison, &entries, top).max(top + HEIGHT);

    let extremes = curves.iter().flat_map(|curve| [curve.corners[0].0, curve.last().0]);
    let across = Scale::over(NODES.axis, extremes, (LEFT, RIGHT));
    let up = Scale::over(SUCCESS.axis, [1.0].into_iter(), (bottom, top));
    let Some((across, up)) = across.zip(up) else { return bottom };
    for (tick, x) in across.ticks(50.0) {
        canvas.rule((x, top), (x, bottom));
        canvas.text(x, bottom + 14.0, "middle", "dim", &tick);
    }
    for (tick, y) in up.ticks(20.0) {
        canvas.rule((LEFT, y), (RIGHT, y));
        canvas.text(LEFT - 8.0, y, "end", "dim", &tick);
    }
    canvas.text(LEFT.midpoint(RIGHT), bottom + 33.0, "middle", "", "steps (log scale)");
    for curve in &curves {
        let marker = Marker::of(&comparison.rows, &curve.row.strategy);
        marker.line(canvas, &curve.stairs(&across, &up));
        let corners = curve.corners.iter().rev().map(|&corner| (corner, across.position(corner.0)));
        for ((steps, share), x) in spaced(corners, 48.0) {
            let tooltip = format!("{}: {} within {steps} steps", curve.row.strategy, percent(share));
            marker.point(canvas, (x, up.position(share)), &tooltip);
        }
    }
    bottom + 44.0
}

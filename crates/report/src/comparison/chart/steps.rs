//! The share of trials that were solved within so many steps: a staircase for each strategy, at one size.

use nqueens_core::{Measurement, Trials};

use super::line::{Line, Point};
use super::lines::Lines;
use super::quantity::NODES;
use super::scale::{Axis, Scale};
use super::text::Text;
use crate::comparison::results::Comparison;
use crate::comparison::trial_cells::percent;

/// `None` unless some solved trial has steps.
pub fn plot(comparison: &Comparison) -> Option<Lines> {
    let board = board(comparison)?;
    let lines: Vec<_> = board.iter().filter_map(|row| staircase(comparison, row)).collect();
    let across = Scale::over(NODES.axis, lines.iter().flat_map(Line::points).map(|point| point.x));
    let heading = format!("Trials solved within so many steps, for N = {}", board[0].size);
    Some(Lines::new(heading, ("steps (log scale)", across), Axis::Share, lines))
}

/// At each number of steps that some solved trial took, the share of all trials that were solved by then. `None`
/// if the row has no trials, or if the steps of its solved trials are unknown.
fn staircase(comparison: &Comparison, row: &Measurement) -> Option<Line> {
    let trials = row.trials.as_ref()?;
    let mut steps: Vec<_> = solved_steps(trials).collect();
    if steps.is_empty() && trials.solved() > 0 {
        return None;
    }
    steps.sort_unstable();
    let mut solved = 0;
    let corner = |alike: &[u64]| {
        solved += alike.len();
        let share = solved as f64 / trials.count() as f64;
        let tooltip = format!("{}: {} within {} steps", row.strategy, percent(share), alike[0]);
        Some(Point::new(alike[0] as f64, share, tooltip))
    };
    let remark = steps.is_empty().then(|| "solved none".to_owned());
    let label = Text::name(comparison, row, &row.strategy).with_remarks(remark);
    let line = Line::new(comparison, row, label, steps.chunk_by(|a, b| a == b).map(corner).collect());
    Some(Line { is_stairs: true, ..line })
}

/// A log scale has no place for 0, so a trial that needed no step counts as solved within one.
fn solved_steps(trials: &Trials) -> impl Iterator<Item = u64> {
    trials.each().filter(|(_, trial)| trial.is_solved()).filter_map(|(_, trial)| Some(trial.steps()?.max(1)))
}

/// The rows of the size to plot: the largest of those at which the most strategies have a curve.
fn board(comparison: &Comparison) -> Option<&[Measurement]> {
    let has_curve = |trials: &&Trials| solved_steps(trials).next().is_some();
    let curves = |board: &&[Measurement]| board.iter().flat_map(|row| &row.trials).filter(has_curve).count();
    comparison.boards().max_by_key(curves).filter(|board| curves(board) > 0)
}

//! The nodes at each depth of the search tree: a line for each strategy, at one size.

use nqueens_core::{Measurement, Status};

use super::line::{Line, Point};
use super::lines::Lines;
use super::quantity::NODES;
use super::scale::{Axis, Scale};
use super::text::Text;
use crate::comparison::results::Comparison;

/// The plot for the largest size that has nodes by depth, if there is one.
pub fn plot(comparison: &Comparison) -> Option<Lines> {
    let board = comparison.boards().rfind(|board| board.iter().any(|row| row.nodes_by_depth.is_some()))?;
    let rows = board.iter().filter(|row| NODES.shows(comparison, row));
    let lines = rows.filter_map(|row| line(comparison, row)).collect();
    let depths = board.iter().flat_map(|row| &row.nodes_by_depth).map(Vec::len).max()?;
    let across = Scale::over(Axis::Listed { is_log: false }, (0..depths).map(|depth| depth as f64));
    let heading = format!("Nodes at each depth, for N = {} (log scale)", board[0].size);
    Some(Lines::new(heading, ("depth", across), NODES.axis, lines))
}

/// `None` for a strategy that finished without counting its nodes.
fn line(comparison: &Comparison, row: &Measurement) -> Option<Line> {
    let failure = (row.status != Status::Ok).then(|| row.status.to_string());
    let nodes = row.nodes_by_depth.as_deref().or(failure.is_some().then_some(&[]))?;
    let point = |(depth, &nodes): (usize, &u64)| {
        // A log scale has no place for 0.
        (nodes > 0).then(|| {
            Point::new(depth as f64, nodes as f64, format!("{}, depth {depth}: {nodes}", row.strategy))
        })
    };
    let label = Text::name(comparison, row, &row.strategy).with_remarks(failure);
    Some(Line::new(comparison, row, label, nodes.iter().enumerate().map(point).collect()))
}

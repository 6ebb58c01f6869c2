//! Speed-up against threads: a line for each strategy and program, at one size, and the ideal line.

use nqueens_core::{Measurement, Status};

use super::line::{Line, Point};
use super::lines::Lines;
use super::scale::{Axis, Scale};
use super::text::Text;
use crate::comparison::results::Comparison;
use crate::human;

/// The plot for the largest size that has a speed-up, if there is one. That size is the one on which the start of
/// the threads weighs least.
pub fn plot(comparison: &Comparison) -> Option<Lines> {
    let (&fewest, &most) = comparison.threads.first().zip(comparison.threads.last())?;
    let has_speedup = |row: &Measurement| row.threads > fewest && row.speedup.is_some();
    let board = comparison.boards().rfind(|board| board.iter().any(has_speedup))?;
    let lines = board.chunk_by(|a, b| a.strategy == b.strategy).map(|rows| line(comparison, rows)).collect();
    let threads = comparison.threads.iter().map(|&threads| threads as f64);
    let across = Scale::over(Axis::Listed { is_log: false }, threads);
    let heading = format!("Speed-up over {}, for N = {}", human::several(fewest, "thread"), board[0].size);
    let ideal = [(fewest as f64, 1.0), (most as f64, most as f64 / fewest as f64)];
    let shaded_from = comparison.crowding().map(|_| comparison.cores as f64);
    Some(Lines::new(heading, ("threads", across), Axis::Factor, lines).with_ideal(ideal, shaded_from))
}

/// The line through the `rows` of one strategy.
fn line(comparison: &Comparison, rows: &[Measurement]) -> Line {
    let threads = |row: &Measurement| human::several(row.threads, "thread");
    let point = |row: &Measurement| {
        let tooltip = format!("{}, {}: ×{}", row.strategy, threads(row), human::three_digits(row.speedup?));
        Some(Point::new(row.threads as f64, row.speedup?, tooltip))
    };
    let failure = rows.iter().find(|row| row.status != Status::Ok);
    let remark = failure.map(|row| format!("{} on {}", row.status, threads(row)));
    let label = Text::name(comparison, &rows[0], &rows[0].strategy).with_remarks(remark);
    Line::new(comparison, &rows[0], label, rows.iter().map(point).collect())
}

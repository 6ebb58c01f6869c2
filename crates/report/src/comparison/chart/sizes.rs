//! A quantity against N: a line for each strategy, and for each count of threads if that matters.

use nqueens_core::{Measurement, Status};

use super::line::{Line, Point};
use super::lines::Lines;
use super::quantity::Quantity;
use super::scale::{Axis, Scale};
use super::text::Text;
use crate::comparison::results::Comparison;
use crate::escape::shorten;
use crate::human;

/// If the plot `explains_gaps`, its labels say where each strategy failed, even for one that has no line.
pub fn plot(comparison: &Comparison, quantity: &Quantity, explains_gaps: bool) -> Lines {
    let is_same = |a: &Measurement, b: &Measurement| (&a.strategy, a.threads) == (&b.strategy, b.threads);
    let mut firsts: Vec<&Measurement> = Vec::new();
    for row in comparison.rows.iter().filter(|row| quantity.shows(comparison, row)) {
        if !firsts.iter().any(|first| is_same(first, row)) {
            firsts.push(row);
        }
    }
    let line = |first: &Measurement| {
        let rows: Vec<_> =
            comparison.boards().map(|board| board.iter().find(|row| is_same(row, first))).collect();
        let course: Vec<_> = rows.iter().map(|&row| point(comparison, quantity, row?)).collect();
        let remarks = if explains_gaps {
            failures(&rows.into_iter().flatten().collect::<Vec<_>>())
        } else {
            Vec::new()
        };
        let has_news = !remarks.is_empty() || course.iter().any(Option::is_some);
        let name = Text::name(comparison, first, &first.strategy);
        let name = if quantity.follows_threads { name.with_threads(comparison, first) } else { name };
        let mut line = Line::new(comparison, first, name.with_remarks(remarks), course);
        let fewer_threads = comparison.threads.partition_point(|&threads| threads < first.threads);
        line.marker.opacity -= fewer_threads as f64 / (comparison.threads.len() as f64 + 0.5);
        has_news.then_some(line)
    };
    let lines = firsts.into_iter().filter_map(line).collect();
    Lines::new(quantity.heading.to_owned(), axis(comparison), quantity.axis, lines)
}

fn point(comparison: &Comparison, quantity: &Quantity, row: &Measurement) -> Option<Point> {
    let (y, label) = (quantity.of)(comparison, row).zip((quantity.label)(comparison, row))?;
    let tooltip = format!("{}, N = {}: {label}", row.strategy, row.size);
    Some(Point { x: row.size as f64, y, interval: (quantity.interval)(row), tooltip })
}

/// The axis of N, with its name. It has a log scale if most sizes would crowd at the left.
fn axis(comparison: &Comparison) -> (&'static str, Scale) {
    let sizes: Vec<_> = comparison.boards().map(|board| board[0].size).collect();
    let (first, middle, last) = (sizes[0], sizes[(sizes.len() - 1) / 2], sizes[sizes.len() - 1]);
    let is_log = first > 0 && middle > first && 5 * (middle - first) < last - first;
    let scale = Scale::over(Axis::Listed { is_log }, sizes.iter().map(|&size| size as f64));
    (if is_log { "N (log scale)" } else { "N" }, scale)
}

/// A remark for each way in which the `rows` of one line failed, with all its sizes. It starts with `gap` if the
/// line goes on after them.
fn failures(rows: &[&Measurement]) -> Vec<String> {
    let last_success = rows.iter().rfind(|row| row.status == Status::Ok).map(|row| row.size);
    let remark = |status: Status| {
        let sizes: Vec<_> = rows.iter().filter(|row| row.status == status).map(|row| row.size).collect();
        let gap = if Some(*sizes.last()?) < last_success { "gap: " } else { "" };
        let verb = status.to_string().replace('-', " ");
        Some(format!("{gap}{verb} at {}", shorten(&human::ranges(&sizes, "–", ", "), 36)))
    };
    [Status::Mismatch, Status::Failed, Status::Timeout, Status::GaveUp]
        .into_iter()
        .filter_map(remark)
        .collect()
}

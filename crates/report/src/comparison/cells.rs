//! A measurement's figures, as people read them.

use nqueens_core::{Measurement, Status, Trials};

use super::programs::Timed;
use super::results::Comparison;
use super::task::Task;
use crate::escape::{printable, shorten};
use crate::human;

/// Stands for a figure that does not apply.
pub const BLANK: &str = "-";
pub const HEADINGS: [&str; 7] = ["median", "spread", "ratio", "nodes", "squares", "dead ends", "checks"];

/// The cells under [`HEADINGS`]. `count` formats the nodes and the other counters.
pub fn figures(row: &Measurement, count: impl Fn(u64) -> String) -> [String; 7] {
    let efforts = [row.nodes, row.squares_tried, row.dead_ends, row.checks];
    let [nodes, squares, dead_ends, checks] = efforts.map(|effort| effort.map(&count));
    [row.seconds.map(human::seconds), spread(row), ratio(row), nodes, squares, dead_ends, checks]
        .map(|cell| cell.unwrap_or_else(|| BLANK.to_owned()))
}

/// The headings and a row's cells: the [`figures`], with the columns for programs and for a baseline.
pub fn columns(
    comparison: &Comparison,
    row: &Measurement,
    count: impl Fn(u64) -> String,
) -> Vec<(&'static str, String)> {
    let or_blank = |cell: Option<String>| cell.unwrap_or_else(|| BLANK.to_owned());
    let mut columns: Vec<_> = HEADINGS.into_iter().zip(figures(row, count)).collect();
    if comparison.baseline.is_some() {
        columns.insert(3, ("change", or_blank(comparison.change(row).map(|change| change.to_string()))));
    }
    if !comparison.programs.is_empty() {
        let timed = comparison.program(&row.strategy).map_or(Timed::Call, |program| program.timed);
        columns.insert(2, ("memory", or_blank(row.memory.map(human::bytes))));
        columns.insert(0, ("timed", timed.name().to_owned()));
    }
    columns
}

fn spread(row: &Measurement) -> Option<String> {
    let percent = 100.0 * row.spread? / row.seconds?;
    Some(format!("±{percent:.*}%", usize::from(percent < 9.95)))
}

/// The ratio with its uncertainty, both to the same number of decimals: `2.00 ± 0.12`.
fn ratio(row: &Measurement) -> Option<String> {
    let ratio = human::three_digits(row.ratio?);
    Some(match row.ratio_spread {
        None => ratio,
        Some(spread) if ratio.contains('e') || spread >= 1e6 => format!("{ratio} ± {spread:.0e}"),
        Some(spread) => {
            let decimals = ratio.split_once('.').map_or(0, |(_, decimals)| decimals.len());
            format!("{ratio} ± {spread:.decimals$}")
        }
    })
}

/// At most nine characters: `999999999`, then `1.00e9`.
pub fn short_count(count: u64) -> String {
    if count < 1_000_000_000 { count.to_string() } else { human::three_digits(count as f64) }
}

/// The strategy's name, with its choice if it made one: `auto (simd)`.
pub fn strategy_name(row: &Measurement) -> String {
    row.delegate.as_ref().map_or(row.strategy.clone(), |delegate| format!("{} ({delegate})", row.strategy))
}

/// A count in words: `92 solutions`.
pub fn answer(task: Task, solutions: u128) -> String {
    match (task, solutions) {
        (_, 0) => "no solution".to_owned(),
        (Task::Find, _) => "a solution found".to_owned(),
        (_, 1) => "1 solution".to_owned(),
        _ => format!("{solutions} solutions"),
    }
}

/// `N = 8: 92 solutions`, from the first row of this size that finished and is right.
pub fn headline(task: Task, board: &[Measurement]) -> String {
    let right = board.iter().find(|row| row.status == Status::Ok).and_then(|row| row.solutions);
    format!("N = {}: {}", board[0].size, right.map_or("no result".to_owned(), |count| answer(task, count)))
}

/// Why a row has no figures, if it has none.
pub fn failure(comparison: &Comparison, row: &Measurement) -> Option<String> {
    let trials = row.trials.as_ref().map_or(0, Trials::count);
    let reason = match row.status {
        Status::Ok => return None,
        _ if row.fault.is_some() && comparison.program(&row.strategy).is_some() => {
            printable(&shorten(row.fault.as_deref()?, 80))
        }
        Status::Timeout => format!("over {}", human::seconds(comparison.timeout.as_secs_f64())),
        Status::Skipped => "too slow at a smaller size".to_owned(),
        Status::GaveUp if trials > 1 => format!("in all {trials} trials, so nothing is proved"),
        Status::Mismatch => match row.solutions {
            Some(solutions) => format!("claims {}", answer(comparison.task, solutions)),
            None => "its board is no solution".to_owned(),
        },
        _ => "nothing is proved".to_owned(),
    };
    Some(format!("{}: {reason}", row.status))
}

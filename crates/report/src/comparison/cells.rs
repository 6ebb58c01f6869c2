//! A measurement's figures, as people read them.

use nqueens_core::{Measurement, Status, Trials};

use super::programs::Timed;
use super::results::Comparison;
use super::task::Task;
use crate::escape::{printable, shorten};
use crate::human;

/// Stands for a figure that does not apply.
const BLANK: &str = "-";

/// Headings, each with a row's cell under it.
pub type Columns = Vec<(&'static str, String)>;

/// Keeps the columns that apply to the comparison, and fills their gaps.
pub(super) fn applicable<const K: usize>(columns: [(bool, &'static str, Option<String>); K]) -> Columns {
    let columns = columns.into_iter().filter(|&(applies, ..)| applies);
    columns.map(|(_, heading, cell)| (heading, cell.unwrap_or_else(|| BLANK.to_owned()))).collect()
}

pub fn time_columns(comparison: &Comparison, row: &Measurement) -> Columns {
    let has_programs = !comparison.programs.is_empty();
    let timed = comparison.program(&row.strategy).map_or(Timed::Call, |program| program.timed);
    let has_neighbours = comparison.rows.windows(2).any(|pair| pair[0].size + 1 == pair[1].size);
    applicable([
        (comparison.threads.len() > 1, "threads", Some(row.threads.to_string())),
        (has_programs, "timed", Some(timed.name().to_owned())),
        (true, "median", row.seconds.map(human::seconds)),
        (true, "spread", spread(row)),
        (has_programs, "memory", row.memory.map(human::bytes)),
        (true, "ratio", ratio(row)),
        (comparison.baseline.is_some(), "change", comparison.change(row).map(|change| change.to_string())),
        (
            has_neighbours,
            "growth",
            comparison.growth(row).map(|growth| format!("×{}", human::three_digits(growth))),
        ),
    ])
}

/// `count` formats the nodes and the other counters.
pub fn effort_columns(row: &Measurement, count: fn(u64) -> String) -> Columns {
    applicable([
        (true, "nodes", row.nodes.map(count)),
        (true, "per node", row.seconds_per_node().map(human::seconds)),
        (true, "squares", row.squares_tried.map(count)),
        (true, "dead ends", row.dead_ends.map(count)),
        (true, "checks", row.checks.map(count)),
    ])
}

pub fn speedup_columns(comparison: &Comparison, row: &Measurement) -> Columns {
    let applies = comparison.threads.len() > 1;
    applicable([
        (applies, "speed-up", row.speedup.map(human::three_digits)),
        (applies, "efficiency", efficiency(row)),
    ])
}

pub fn efficiency(row: &Measurement) -> Option<String> {
    Some(format!("{:.0}%", 100.0 * row.efficiency?))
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

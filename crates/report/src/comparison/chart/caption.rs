//! The words above and below the plots.

use nqueens_core::{Measurement, Status};

use super::plot::{Plot, has_one_size};
use crate::comparison::cells::headline;
use crate::comparison::results::Comparison;
use crate::comparison::task::Task;

pub fn title(comparison: &Comparison) -> String {
    let job = match comparison.task {
        Task::Solve => "Listing every solution",
        Task::Count => "Counting the solutions",
        Task::Find => "Finding one solution",
    };
    let sizes = if has_one_size(comparison) {
        headline(comparison.task, &comparison.rows)
    } else {
        "each N".to_owned()
    };
    format!("{job} for {sizes}")
}

/// The lines under the title: the constraints of the board, and what was run.
pub fn subtitle(comparison: &Comparison, shown: &[Plot]) -> Vec<String> {
    let better = match shown.iter().filter(|plot| plot.is_cost()).count() {
        0 => "Higher is better.",
        costs if costs == shown.len() => "Lower is better.",
        _ if shown.contains(&Plot::Speedup) => "A higher speed-up is better, and so is a lower cost.",
        _ => "More trials solved is better, and so is a lower cost.",
    };
    comparison.board.iter().cloned().chain([format!("{}. {better}", comparison.method())]).collect()
}

/// What the reader must know of the plots that are `shown`, a line each.
pub fn notes(comparison: &Comparison, shown: &[Plot]) -> Vec<String> {
    let is_drawn = |plot: Plot| shown.contains(&plot) && plot.has_values(comparison);
    let notes = [
        (
            comparison.plot.is_some_and(|plot| !is_drawn(plot)),
            "Nothing in this race has a value for this plot.",
        ),
        (
            shown.iter().any(|plot| plot.is_cost())
                && comparison.rows.iter().any(Measurement::is_partly_answered),
            "Time and effort are medians over all trials, solved or not: a strategy may be quick because it gives up.",
        ),
        (
            is_drawn(Plot::Steps),
            "A step is a node of a tree, or a step of a local search: not all cost the same.",
        ),
        (
            is_drawn(Plot::Checks),
            "A check is a strategy's own elementary conflict test: not all cost the same.",
        ),
    ];
    let mut notes: Vec<_> =
        notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note.to_owned()).collect();
    // Counts are the same on every machine, unless a timeout cut them off.
    if shown.iter().any(|plot| plot.is_measured())
        || comparison.rows.iter().any(|row| row.status == Status::Timeout)
    {
        let shaded = if is_drawn(Plot::Speedup) { "Shaded: " } else { "" };
        notes.extend(comparison.crowding().map(|crowding| format!("{shaded}{crowding}.")));
        notes.extend(comparison.notes().into_iter().map(String::from));
        notes.push(comparison.machine());
    }
    notes
}

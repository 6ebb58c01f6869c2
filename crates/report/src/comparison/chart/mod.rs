//! A chart of time, effort and success: lines against N, or dots if there is one size.
//!
//! To plot something new, add a [`Plot`], and its [`Quantity`](quantity::Quantity) if it has one value for each
//! row. The chart is light or dark, as the reader prefers.

mod dots;
mod legend;
mod lines;
mod marker;
mod plot;
mod quantity;
mod scale;
mod steps;

use std::io::{self, Write};

pub use self::plot::Plot;
use super::cells::headline;
use super::results::Comparison;
use super::task::Task;
use super::trial_cells::is_partly_answered;
use crate::escape::shorten;
use crate::svg::canvas::{Canvas, MARGIN, text_width};

/// The least width. A chart grows to fit long names, and a chart of dots also to fit its
/// columns.
const WIDTH: f64 = 900.0;
/// The room for the title above the plots, and for the machine below them.
const HEADER: f64 = 72.0;
const FOOTER: f64 = 36.0;
/// The room for a name in a chart of the least width.
const NAME: f64 = 130.0;

/// Text has an outline in the background's colour, so that grid lines do not run through it.
const STYLE: &str = "\
text{stroke:#fff;stroke-width:4;stroke-linejoin:round;paint-order:stroke}\
@media(prefers-color-scheme:dark){text{fill:#e6edf3;stroke:#0d1117}\
.dim{fill:#9ea7b3}.paper{fill:#0d1117}.rule{stroke:#30363d}}";

pub fn write(comparison: &Comparison, out: &mut dyn Write) -> io::Result<()> {
    let job = match comparison.task {
        Task::Solve => "Listing every solution",
        Task::Count => "Counting the solutions",
        Task::Find => "Finding one solution",
    };
    let has_one_size = comparison.boards().count() == 1;
    let sizes = if has_one_size { headline(comparison.task, &comparison.rows) } else { "each N".to_owned() };
    let title = format!("{job} for {sizes}");

    let groups = Plot::groups(comparison);
    let mut plots = Canvas::default();
    let (mut width, mut bottom) = (WIDTH + room_for_names(comparison), HEADER);
    for group in &groups {
        let quantities: Vec<_> = group.iter().filter_map(|plot| plot.quantity()).collect();
        if quantities.is_empty() {
            bottom = steps::draw(&mut plots, comparison, bottom);
        } else if has_one_size {
            let (right, end) = dots::draw(&mut plots, comparison, &quantities, bottom);
            (width, bottom) = (width.max(right), end);
        } else {
            let draw = |top, quantity| lines::draw(&mut plots, comparison, quantity, top);
            bottom = quantities.iter().fold(bottom, draw);
        }
    }
    let shown = groups.concat();
    for note in notes(comparison, &shown) {
        bottom += 18.0;
        plots.text(MARGIN, bottom, "start", "dim", note);
    }
    let height = bottom + FOOTER;
    let better = match shown.iter().filter(|plot| plot.is_cost()).count() {
        0 => "Higher is better.",
        costs if costs == shown.len() => "Lower is better.",
        _ => "More trials solved is better, and so is a lower cost.",
    };
    plots.text(MARGIN, 32.0, "start", "title", &title);
    plots.text(MARGIN, 54.0, "start", "dim", &format!("{}. {better}", comparison.method()));
    plots.text(MARGIN, height - 18.0, "start", "dim", &comparison.machine());
    plots.write(out, &title, STYLE, (width, height))
}

/// What the reader must know of the plots that are `shown`, a line each.
fn notes(comparison: &Comparison, shown: &[Plot]) -> Vec<&'static str> {
    let is_drawn = |plot: Plot| shown.contains(&plot) && plot.has_values(comparison);
    let notes = [
        (
            comparison.plot.is_some_and(|plot| !is_drawn(plot)),
            "Nothing in this race has a value for this plot.",
        ),
        (
            shown.iter().any(|plot| plot.is_cost()) && comparison.rows.iter().any(is_partly_answered),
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
    notes
        .into_iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, note)| note)
        .chain(comparison.notes())
        .collect()
}

/// What the chart calls a strategy or a program. A program's label says how it was timed, as in `mine.py (call)`,
/// because a chart has no column for that.
fn label(comparison: &Comparison, name: &str) -> String {
    match comparison.program(name) {
        Some(program) => format!("{} ({})", shorten(name, 48), program.timed.name()),
        None => shorten(name, 100),
    }
}

/// How much wider the chart must be for the longest label, beyond [`NAME`].
fn room_for_names(comparison: &Comparison) -> f64 {
    let labels = comparison.rows.iter().map(|row| label(comparison, &row.strategy));
    labels.map(|label| text_width(&label, 14.0) - NAME).fold(0.0, f64::max)
}

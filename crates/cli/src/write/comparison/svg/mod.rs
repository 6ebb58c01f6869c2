//! A chart of time and of nodes on log scales: lines against N, or dots if there is one size.
//!
//! It paints its own background, light or dark as the reader prefers, so it is legible on any page.

mod dots;
mod lines;
mod marker;
mod scale;

use std::io::{self, Write};

use nqueens_core::Measurement;

use super::{Comparison, Task, cells};
use crate::write::human;

const WIDTH: f64 = 900.0;
const MARGIN: f64 = 24.0;
/// The room for the title above the plots, and for the machine below them.
const HEADER: f64 = 72.0;
const FOOTER: f64 = 36.0;

/// Text has a halo in the colour of the paper, so that no rule runs through it.
const STYLE: &str = "\
text{fill:#1f2328;stroke:#fff;stroke-width:4;stroke-linejoin:round;paint-order:stroke}\
.dim{fill:#59636e;font-size:12px}.title{font-size:20px;font-weight:600}\
.heading{font-size:15px;font-weight:600}.paper{fill:#fff}.rule{stroke:#d9dee3}\
@media(prefers-color-scheme:dark){text{fill:#e6edf3;stroke:#0d1117}\
.dim{fill:#9ea7b3}.paper{fill:#0d1117}.rule{stroke:#30363d}}";

/// Something to plot.
struct Quantity {
    heading: &'static str,
    of: fn(&Measurement) -> Option<f64>,
    /// Writes a row's value.
    label: fn(&Measurement) -> Option<String>,
    /// Writes a power of ten.
    tick: fn(i32) -> String,
    /// Whether its legend says why a line has gaps or ends early.
    explains_gaps: bool,
}

const TIME: Quantity = Quantity {
    heading: "Median time",
    of: |row| row.seconds,
    label: |row| row.seconds.map(human::seconds),
    tick: |power| scale::power_of_ten(power + 9, &[" ns", " µs", " ms", " s"]),
    explains_gaps: true,
};

const NODES: Quantity = Quantity {
    heading: "Nodes",
    of: |row| row.nodes.map(|nodes| nodes as f64),
    label: |row| row.nodes.map(cells::short_count),
    tick: |power| scale::power_of_ten(power, &["", " k", " M", " G", " T"]),
    explains_gaps: false,
};

pub fn write(comparison: &Comparison, out: &mut impl Write) -> io::Result<()> {
    let job = match comparison.task {
        Task::Solve => "Listing every solution",
        Task::Count => "Counting the solutions",
        Task::Find => "Finding one solution",
    };
    let has_nodes = comparison.rows.iter().any(|row| row.nodes.is_some());
    let quantities: &[_] = if has_nodes { &[TIME, NODES] } else { &[TIME] };

    let mut plots = Canvas::default();
    let (title, bottom) = if comparison.boards().count() == 1 {
        let headline = cells::headline(comparison.task, &comparison.rows);
        (format!("{job} for {headline}"), dots::draw(&mut plots, comparison, quantities))
    } else {
        let draw = |top, quantity| lines::draw(&mut plots, comparison, quantity, top);
        (format!("{job} for each N"), quantities.iter().fold(HEADER, draw))
    };
    let height = bottom + FOOTER;
    plots.text(MARGIN, 32.0, "start", "title", &title);
    plots.text(MARGIN, 54.0, "start", "dim", &format!("{}. Lower is better.", comparison.method()));
    plots.text(MARGIN, height - 18.0, "start", "dim", &comparison.machine());
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" height="{height}" role="img" font-family="system-ui,sans-serif" font-size="14">
<title>{title}</title>
<style>{STYLE}</style>
<rect class="paper" width="{WIDTH}" height="{height}" rx="8"/>
{}
</svg>"#,
        plots.0.join("\n")
    )
}

/// SVG elements, from the bottom layer up.
#[derive(Default)]
struct Canvas(Vec<String>);

impl Canvas {
    fn add(&mut self, element: String) {
        self.0.push(element);
    }

    /// Writes `text` with its middle at the height `y`.
    fn text(&mut self, x: f64, y: f64, anchor: &str, class: &str, text: &str) {
        let (y, text) = (y + 4.5, text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"));
        self.add(format!(
            r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}" class="{class}">{text}</text>"#
        ));
    }

    fn rule(&mut self, from: (f64, f64), to: (f64, f64)) {
        self.add(format!(r#"<path class="rule" d="M{:.1} {:.1}L{:.1} {:.1}"/>"#, from.0, from.1, to.0, to.1));
    }
}

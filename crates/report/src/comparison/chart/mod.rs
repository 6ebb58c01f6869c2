//! A chart of time, effort, success and speed-up, on a white page in the shape of a slide.
//!
//! To plot something new, add a [`Plot`]. Give it a [`Quantity`](quantity::Quantity) if it has one value for each
//! row, and otherwise a file that makes its [`Lines`](lines::Lines), as `depth.rs` does.

mod caption;
mod depth;
mod dots;
mod labels;
mod layout;
mod line;
mod lines;
mod marker;
mod plot;
mod quantity;
mod scale;
mod sizes;
mod speedup;
mod steps;
#[cfg(test)]
mod tests;
mod text;

use std::io::{self, Write};

use self::layout::{Area, Layout};
pub use self::plot::Plot;
use self::text::Text;
use super::results::Comparison;
use crate::svg::canvas::{Canvas, MARGIN};

/// The room for the title, and that above and below each caption.
const TITLE: f64 = 46.0;
const SPACE: f64 = 10.0;
/// The most characters in a line of a caption.
const CAPTION: usize = 120;

pub fn write(comparison: &Comparison, out: &mut dyn Write) -> io::Result<()> {
    let shown = Plot::shown(comparison);
    let title = caption::title(comparison);
    let [subtitle, notes] = [caption::subtitle, caption::notes].map(|lines| {
        let mut text = Text::default();
        for line in lines(comparison, &shown) {
            text.append(Text::wrapped(&line, "dim", CAPTION));
        }
        text
    });
    let (above, below) = (TITLE + subtitle.height() + SPACE, notes.height() + 2.0 * SPACE);
    let border = (2.0 * MARGIN, above + below);
    let words = text::width(&title, "title").max(subtitle.width()).max(notes.width());

    let panels = Plot::panels(&shown, comparison);
    let layout = Layout::best(&panels, border);
    let (width, height) = layout.page(border, words + border.0);
    let mut canvas = Canvas::default();
    canvas.text(MARGIN, 30.0, "start", "title", &title);
    subtitle.draw(&mut canvas, MARGIN, TITLE, "start");
    layout.draw(
        &mut canvas,
        Area { left: MARGIN, top: above, width: width - border.0, height: height - border.1 },
    );
    notes.draw(&mut canvas, MARGIN, height - below + SPACE, "start");
    canvas.write(out, &title, text::STYLE, (width, height))
}

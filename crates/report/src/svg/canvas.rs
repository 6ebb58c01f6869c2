//! The area that a picture is drawn on, in pixels.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::escape::printable;

pub const MARGIN: f64 = 24.0;

/// The classes that every picture has.
const STYLE: &str = "\
text{fill:#1f2328}.dim{fill:#59636e;font-size:12px}.title{font-size:20px;font-weight:600}\
.heading{font-size:15px;font-weight:600}.paper{fill:#fff}.rule{stroke:#d9dee3}";

/// SVG elements, from the bottom layer up.
#[derive(Default)]
pub struct Canvas(Vec<String>);

impl Canvas {
    pub fn add(&mut self, element: String) {
        self.0.push(element);
    }

    /// Writes `text` with its middle at the height `y`.
    pub fn text(&mut self, x: f64, y: f64, anchor: &str, class: &str, text: &str) {
        let y = y + 4.5;
        let text = escape(text);
        self.add(format!(
            r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}" class="{class}">{text}</text>"#
        ));
    }

    /// Draws a faint line of the grid.
    pub fn rule(&mut self, from: (f64, f64), to: (f64, f64)) {
        self.add(format!(r#"<path class="rule" d="M{:.1} {:.1}L{:.1} {:.1}"/>"#, from.0, from.1, to.0, to.1));
    }

    /// Writes the whole file. It paints its own background, so that it is legible on any page.
    pub fn write(&self, out: &mut dyn Write, title: &str, style: &str, size: (f64, f64)) -> io::Result<()> {
        let (title, width, height) = (escape(title), size.0.ceil(), size.1.ceil());
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" role="img" font-family="system-ui,sans-serif" font-size="14">
<title>{title}</title>
<style>{STYLE}{style}</style>
<rect class="paper" width="{width}" height="{height}" rx="8"/>"#
        )?;
        self.0.iter().try_for_each(|element| writeln!(out, "{element}"))?;
        writeln!(out, "</svg>")
    }
}

/// The room to leave for `text`. The viewer picks the font, so this allows for a wide one.
pub fn text_width(text: &str, font_size: f64) -> f64 {
    0.6 * font_size * printable(text).width() as f64
}

/// Makes `text` safe between two tags. U+FFFE and U+FFFF are replaced, since XML has no way to write them.
pub fn escape(text: &str) -> String {
    let text = printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

//! The legend to the right of a plot of lines.

use super::lines::RIGHT;
use super::marker::Marker;
use super::{WIDTH, label, room_for_names};
use crate::comparison::results::Comparison;
use crate::svg::canvas::{Canvas, MARGIN};

const ROW: f64 = 23.0;

pub struct Entry<'a> {
    pub name: &'a str,
    /// What stands at the right edge, such as why the line ends.
    pub remark: Option<String>,
}

/// Draws the legend from `top` down, and returns where it ends. Each of `lines` holds the strategies that share
/// a line.
pub fn draw(canvas: &mut Canvas, comparison: &Comparison, lines: &[Vec<Entry>], top: f64) -> f64 {
    let left = RIGHT + 20.0;
    let right = WIDTH + room_for_names(comparison) - MARGIN;
    let mut y = top + 6.0;
    for entries in lines {
        let marker = Marker::of(&comparison.rows, entries[0].name);
        marker.line(canvas, &[(left, y), (left + 32.0, y)]);
        marker.point(canvas, (left + 16.0, y), entries[0].name);
        for (index, Entry { name, remark }) in entries.iter().enumerate() {
            let same = if index > 0 { "= " } else { "" };
            canvas.text(left + 40.0, y, "start", "", &format!("{same}{}", label(comparison, name)));
            if let Some(remark) = remark {
                canvas.text(right, y, "end", "dim", remark);
            }
            y += ROW;
        }
    }
    y - 6.0
}

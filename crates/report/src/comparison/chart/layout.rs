//! Arranges the plots of a chart on a landscape page.

use crate::svg::canvas::Canvas;

/// The smallest page. Every page has this shape, which is that of a slide.
const PAGE: (f64, f64) = (960.0, 540.0);
/// The room between two plots.
const GAP: f64 = 16.0;

#[derive(Clone, Copy)]
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

/// A part of the page that stretches to fill its area.
pub trait Panel {
    /// The least width and height in which no labels overlap.
    fn least_size(&self) -> (f64, f64);
    fn draw(&self, canvas: &mut Canvas, area: Area);
}

type Row<'a> = &'a [Box<dyn Panel + 'a>];

/// Panels in rows, in the order of reading.
pub struct Layout<'a>(Vec<Row<'a>>);

impl<'a> Layout<'a> {
    /// Of all ways to break `panels` into rows, the one with the smallest page, and so with the largest text on a
    /// slide. `border` is the width and height that the page needs around the panels.
    pub fn best(panels: Row<'a>, border: (f64, f64)) -> Self {
        let with_breaks = |mut breaks: u32| {
            let ends_row = |_: &_| {
                let ends = breaks & 1 == 1;
                breaks >>= 1;
                ends
            };
            Self(panels.split_inclusive(ends_row).collect())
        };
        let all = (0..1 << panels.len().saturating_sub(1)).map(with_breaks);
        all.min_by(|a, b| a.zoom(border).total_cmp(&b.zoom(border))).unwrap_or(Self(Vec::new()))
    }

    /// How many times larger than [`PAGE`] the page must be.
    fn zoom(&self, border: (f64, f64)) -> f64 {
        let width = self.0.iter().map(|row| length(widths(row))).fold(0.0, f64::max);
        let height = length(self.0.iter().map(|row| height(row)));
        f64::max((width + border.0) / PAGE.0, (height + border.1) / PAGE.1)
    }

    /// The width and height of a page that holds the panels, and is at least `least_width` wide.
    pub fn page(&self, border: (f64, f64), least_width: f64) -> (f64, f64) {
        let zoom = self.zoom(border).max(least_width / PAGE.0).max(1.0);
        (zoom * PAGE.0, zoom * PAGE.1)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Area) {
        let heights = stretch(self.0.iter().map(|row| height(row)), area.top, area.height);
        for (row, (top, height)) in self.0.iter().zip(heights) {
            for (panel, (left, width)) in row.iter().zip(stretch(widths(row), area.left, area.width)) {
                panel.draw(canvas, Area { left, top, width, height });
            }
        }
    }
}

fn widths(row: Row<'_>) -> impl Iterator<Item = f64> {
    row.iter().map(|panel| panel.least_size().0)
}

fn height(row: Row) -> f64 {
    row.iter().map(|panel| panel.least_size().1).fold(0.0, f64::max)
}

/// The length of some parts in a line, with the gaps between them.
pub fn length(parts: impl Iterator<Item = f64>) -> f64 {
    parts.map(|part| part + GAP).sum::<f64>() - GAP
}

/// The start and the length of each part, once they have shared what is spare of `room` equally.
pub fn stretch(parts: impl Iterator<Item = f64>, mut start: f64, room: f64) -> Vec<(f64, f64)> {
    let parts: Vec<_> = parts.collect();
    let spare = (room - length(parts.iter().copied())) / parts.len() as f64;
    let place = |part| {
        let place = (start, part + spare);
        start += part + spare + GAP;
        place
    };
    parts.into_iter().map(place).collect()
}

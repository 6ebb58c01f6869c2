//! Lays several pictures out in the grid that shows them largest on a landscape page.

/// A width and a height, in pixels.
pub type Size = (f64, f64);

/// The page that figures are laid out for: a slide.
pub const PAGE: Size = (1280.0, 720.0);

/// Tiles in rows, from left to right. A column is as wide as its widest tile, and a row as high as its highest.
pub struct Tiling {
    widths: Vec<f64>,
    heights: Vec<f64>,
    /// The room that the figure needs around its tiles.
    frame: Size,
}

impl Tiling {
    /// The best grid for these tiles. Of equally good ones, it is the one with the fewest columns.
    pub fn best(tiles: &[Size], frame: Size) -> Self {
        let grid = |across: usize| {
            let width = |col| tiles.iter().skip(col).step_by(across).map(|tile| tile.0).fold(0.0, f64::max);
            let height = |row: &[Size]| row.iter().map(|tile| tile.1).fold(0.0, f64::max);
            Self {
                widths: (0..across).map(width).collect(),
                heights: tiles.chunks(across).map(height).collect(),
                frame,
            }
        };
        (2..=tiles.len())
            .map(grid)
            .fold(grid(1), |best, next| if next.scale() > best.scale() { next } else { best })
    }

    /// The room that the tiles take, without the frame.
    pub fn size(&self) -> Size {
        (self.widths.iter().sum(), self.heights.iter().sum())
    }

    /// By how much the figure grows when it is fitted to the page. Below 1, it shrinks.
    pub fn scale(&self) -> f64 {
        let (width, height) = self.size();
        (PAGE.0 / (width + self.frame.0)).min(PAGE.1 / (height + self.frame.1))
    }

    /// The width of the whole figure: `least` or more, and enough to be landscape even around a tall tile.
    pub fn figure_width(&self, least: f64) -> f64 {
        let (width, height) = self.size();
        (width + self.frame.0).max(least).max(4.0 / 3.0 * (height + self.frame.1))
    }

    /// A tile's top left corner, in a figure of this `width` that has the tiles in its middle, from `top` down.
    pub fn corner(&self, index: usize, width: f64, top: f64) -> (f64, f64) {
        let (row, col) = (index / self.widths.len(), index % self.widths.len());
        let left = (width - self.size().0) / 2.0;
        (left + self.widths[..col].iter().sum::<f64>(), top + self.heights[..row].iter().sum::<f64>())
    }
}

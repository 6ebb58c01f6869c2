//! Each strategy's look. Shape, fill and outline tell them apart without the colour.

use nqueens_core::Strategy;

use super::Canvas;

/// Middle tones, which stand out from white and from black.
const COLOURS: [&str; 14] = [
    "#d6403a", "#d9730d", "#2f7ed8", "#a88a00", "#12999e", "#9a5fd6", "#2e9a47", "#d04fa0", "#7d8794",
    "#6f74ee", "#a9714b", "#6f9a12", "#3a9bc9", "#e0607a",
];

/// Paths around the origin: a circle, a square, a triangle, a diamond, a wedge, a cross and a star.
const SHAPES: [&str; 7] = [
    "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0z",
    "m-3.6-3.6h7.2v7.2h-7.2z",
    "m0-5l4.8 8.4h-9.6z",
    "m0-5.2l5 5.2l-5 5.2l-5-5.2z",
    "m0 5l4.8-8.4h-9.6z",
    "m-1.6-5h3.2v3.4h3.4v3.2h-3.4v3.4h-3.2v-3.4h-3.4v-3.2h3.4z",
    "m0-5.6l1.5 3.7l3.9.2l-3 2.6l1 3.8l-3.4-2.1l-3.4 2.1l1-3.8l-3-2.6l3.9-.2z",
];

/// A place in the catalogue, so that a strategy looks the same in every chart.
#[derive(Clone, Copy)]
pub struct Marker(usize);

impl Marker {
    pub fn of(name: &str) -> Self {
        Self(Strategy::all().position(|strategy| strategy.solver().info().name == name).unwrap_or(0))
    }

    fn colour(self) -> &'static str {
        COLOURS[self.0 % COLOURS.len()]
    }

    /// Every other strategy is hollow and dashed. The shapes are odd in number, so each comes both ways.
    fn is_hollow(self) -> bool {
        self.0 % 2 == 1
    }

    /// Once every shape has come both ways, they come again with a bolder outline.
    fn round(self) -> usize {
        self.0 / (2 * SHAPES.len())
    }

    pub fn line(self, canvas: &mut Canvas, points: &[(f64, f64)]) {
        let points: Vec<_> = points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        let dashes = if self.is_hollow() { "6 3" } else { "none" };
        canvas.add(format!(
            r#"<polyline points="{}" fill="none" stroke="{}" stroke-width="1.8" stroke-dasharray="{dashes}"/>"#,
            points.join(" "),
            self.colour()
        ));
    }

    /// A browser shows `tooltip` under the pointer.
    pub fn point(self, canvas: &mut Canvas, (x, y): (f64, f64), tooltip: &str) {
        let (shape, colour) = (SHAPES[self.0 % SHAPES.len()], self.colour());
        let fill =
            if self.is_hollow() { r#"class="paper""#.to_owned() } else { format!(r#"fill="{colour}""#) };
        canvas.add(format!(
            r#"<path d="M{x:.1} {y:.1}{shape}" {fill} stroke="{colour}" stroke-width="{}.5"><title>{tooltip}</title></path>"#,
            1 + 2 * self.round()
        ));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_two_strategies_differ_by_colour_alone() {
        let markers = Strategy::all().map(|strategy| Marker::of(&strategy.to_string()));
        let looks: HashSet<_> =
            markers.map(|marker| (marker.0 % SHAPES.len(), marker.is_hollow(), marker.round())).collect();
        assert_eq!(looks.len(), Strategy::all().count());
    }
}

//! How each strategy is drawn in a chart. Shape, fill and outline differ too, so that the strategies can be
//! told apart without seeing colour.

use std::collections::HashSet;

use nqueens_core::{Measurement, Strategy};

use crate::svg::canvas::{Canvas, escape};

/// Colours of medium brightness, which stand out on white.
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

/// Whether `name` is one of the three classics, with which the catalogue starts.
pub fn is_classic(name: &str) -> bool {
    Strategy::all().take(3).any(|strategy| strategy.solver().label() == name)
}

/// A strategy's look.
#[derive(Clone, Copy)]
pub struct Marker {
    /// The shape, colour, fill and outline follow from this.
    number: usize,
    /// The line of a classic is thick and solid, so that it is found in any crowd.
    pub is_classic: bool,
    /// Below 1 for the further lines of one strategy, which have more threads.
    pub opacity: f64,
}

impl Marker {
    /// The marker of the strategy `name`. Each built-in strategy has a number of its own, so that it looks the
    /// same in every chart. All others, such as those with settings, get the numbers that this chart leaves
    /// free, in the order of `rows`.
    pub fn of(rows: &[Measurement], name: &str) -> Self {
        let own_number = |name: &str| Strategy::all().position(|strategy| strategy.solver().label() == name);
        let number = own_number(name).unwrap_or_else(|| {
            let names = || rows.iter().map(|row| row.strategy.as_str());
            let taken: HashSet<_> = names().filter_map(own_number).collect();
            let earlier =
                names().take_while(|&other| other != name).filter(|other| own_number(other).is_none());
            let mut free = (0..usize::MAX).filter(|number| !taken.contains(number));
            free.nth(earlier.collect::<HashSet<_>>().len()).unwrap_or_default()
        });
        Self { number, is_classic: is_classic(name), opacity: 1.0 }
    }

    /// Each [round](Self::round) starts at a different colour, so that a shape that comes again has a new
    /// colour.
    fn colour(self) -> &'static str {
        COLOURS[(self.number + 5 * self.round()) % COLOURS.len()]
    }

    /// Every second marker is hollow, with a dashed line. There is an odd number of shapes, so each shape
    /// comes once filled and once hollow before any repeats.
    fn is_hollow(self) -> bool {
        self.number % 2 == 1
    }

    /// 0 for the first 14 markers, 1 for the next 14, and so on. Each round has a bolder outline.
    fn round(self) -> usize {
        self.number / (2 * SHAPES.len())
    }

    pub fn line(self, canvas: &mut Canvas, points: &[(f64, f64)]) {
        let style = match (self.is_classic, self.is_hollow()) {
            (true, _) => r#"stroke-width="3.5""#,
            (false, true) => r#"stroke-width="1.6" stroke-dasharray="6 3""#,
            (false, false) => r#"stroke-width="1.6""#,
        };
        polyline(canvas, points, self.colour(), &format!(r#"{style} opacity="{:.2}""#, self.opacity));
    }

    /// Draws the hairline that leads from the end of a line to its label.
    pub fn leader(self, canvas: &mut Canvas, from: (f64, f64), to: (f64, f64)) {
        polyline(canvas, &[from, to], self.colour(), r#"stroke-width=".8" opacity=".6""#);
    }

    /// Draws an interval as a bar from one end to the other.
    pub fn bar(self, canvas: &mut Canvas, from: (f64, f64), to: (f64, f64)) {
        canvas.add(format!(
            r#"<path d="M{:.1} {:.1}L{:.1} {:.1}" stroke="{}" stroke-width="6" opacity=".35"/>"#,
            from.0,
            from.1,
            to.0,
            to.1,
            self.colour()
        ));
    }

    /// Draws the marker at a point. A browser shows `tooltip` when the pointer is over it.
    pub fn point(self, canvas: &mut Canvas, (x, y): (f64, f64), tooltip: &str) {
        let shape = SHAPES[self.number % SHAPES.len()];
        let colour = self.colour();
        let tooltip = escape(tooltip);
        let fill =
            if self.is_hollow() { r#"class="paper""#.to_owned() } else { format!(r#"fill="{colour}""#) };
        canvas.add(format!(
            r#"<path d="M{x:.1} {y:.1}{shape}" {fill} stroke="{colour}" stroke-width="{}.5" opacity="{:.2}"><title>{tooltip}</title></path>"#,
            1 + 2 * self.round(),
            self.opacity
        ));
    }
}

/// Draws a line through `points`, with the attributes in `style`.
pub fn polyline(canvas: &mut Canvas, points: &[(f64, f64)], colour: &str, style: &str) {
    let points: Vec<_> = points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
    canvas.add(format!(r#"<polyline points="{}" fill="none" stroke="{colour}" {style}/>"#, points.join(" ")));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_strategies_differ_by_colour_alone() {
        let all = || Strategy::all().map(|strategy| strategy.solver().label());
        let few = vec!["mine", "scan", "scan:set=1", "bitmask", "scan:set=2"];
        for names in [all().chain(["mine", "yours"]).collect(), few] {
            let rows: Vec<_> = names.repeat(2).into_iter().map(|name| Measurement::new(8, name)).collect();
            let markers = names.iter().map(|name| Marker::of(&rows, name));
            let looks: HashSet<_> = markers
                .map(|marker| (marker.number % SHAPES.len(), marker.is_hollow(), marker.round()))
                .collect();
            assert_eq!(looks.len(), names.len());
        }
    }
}

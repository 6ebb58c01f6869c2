//! Maps values to positions in a chart.

use super::text;

/// How the values of a quantity are spread along an axis.
#[derive(Clone, Copy)]
pub enum Axis {
    /// From one power of ten to another. The function gives the text for a tick from its exponent.
    Log(fn(i32) -> String),
    /// Evenly, from none to all.
    Share,
    /// Evenly, from 0 to a whole factor.
    Factor,
    /// Whole numbers in ascending order, with a tick at each.
    Listed { is_log: bool },
}

/// The positions of an axis's low end and of its high end.
pub type Ends = (f64, f64);

/// An axis with its range.
pub struct Scale {
    pub is_log: bool,
    /// The ends of the range. On a log scale these and the ticks are exponents.
    low: f64,
    high: f64,
    ticks: Vec<(String, f64)>,
}

impl Scale {
    /// The shortest scale that holds all `values`. It has no ticks if there are none.
    pub fn over(axis: Axis, values: impl Iterator<Item = f64>) -> Self {
        let is_log = matches!(axis, Axis::Log(_) | Axis::Listed { is_log: true });
        let values: Vec<_> =
            values.map(|value| (value, if is_log { value.log10() } else { value })).collect();
        let places = || values.iter().map(|&(_, place)| place);
        let Some((least, most)) = places().reduce(f64::min).zip(places().reduce(f64::max)) else {
            return Self { is_log, low: 0.0, high: 1.0, ticks: Vec::new() };
        };
        let ticks: Vec<_> = match axis {
            Axis::Log(text) => {
                let low = least.floor() as i32;
                (low..=(most.ceil() as i32).max(low + 1)).map(|power| (text(power), power.into())).collect()
            }
            Axis::Share => (0..=4).map(|tick| (format!("{}%", 25 * tick), f64::from(tick) / 4.0)).collect(),
            Axis::Factor => (0..=most.ceil() as i32).map(|tick| (format!("×{tick}"), tick.into())).collect(),
            Axis::Listed { .. } => values.iter().map(|&(value, place)| (value.to_string(), place)).collect(),
        };
        let (low, high) = (ticks[0].1, ticks[ticks.len() - 1].1);
        // A single value stands in the middle.
        let slack = if high > low { 0.0 } else { 1.0 };
        Self { is_log, low: low - slack, high: high + slack, ticks }
    }

    pub fn position(&self, value: f64, ends: Ends) -> f64 {
        self.place(if self.is_log { value.log10() } else { value }, ends)
    }

    fn place(&self, tick: f64, ends: Ends) -> f64 {
        ends.0 + (ends.1 - ends.0) * (tick - self.low) / (self.high - self.low)
    }

    /// The width of the widest tick's text.
    pub fn tick_width(&self) -> f64 {
        self.ticks.iter().map(|(tick, _)| text::width(tick, "dim")).fold(0.0, f64::max)
    }

    /// The texts of the ticks, with their positions, at least `gap` apart.
    pub fn ticks(&self, ends: Ends, gap: f64) -> Vec<(&str, f64)> {
        spaced(self.ticks.iter().map(|(text, tick)| (text.as_str(), self.place(*tick, ends))), gap)
    }
}

/// Thins out items with their positions, so that neighbours are at least `gap` apart.
pub fn spaced<T>(items: impl Iterator<Item = (T, f64)>, gap: f64) -> Vec<(T, f64)> {
    let mut items: Vec<_> = items.collect();
    items.dedup_by(|next, kept| (next.1 - kept.1).abs() < gap);
    items
}

/// Writes 10^`power` in the largest of `units` that fits, where each unit is a thousand times the one before.
/// The power 4 with the units `["", " k"]` gives `10 k`.
pub fn power_of_ten(power: i32, units: &[&str]) -> String {
    let unit = usize::try_from(power / 3).unwrap_or(0).min(units.len() - 1);
    format!("{}{}", 10_f64.powi(power) / 1000_f64.powf(unit as f64), units[unit])
}

//! Maps values to positions in a chart.

/// How the values of a quantity are spread along an axis.
#[derive(Clone, Copy)]
pub enum Axis {
    /// From one power of ten to another. The function gives the text for a tick from its exponent.
    Log(fn(i32) -> String),
    /// Evenly, from none to all.
    Share,
}

/// An axis with its range and its place.
pub struct Scale {
    axis: Axis,
    /// The first and the last tick: exponents on a log scale, and otherwise quarters.
    low: i32,
    high: i32,
    /// The positions of `low` and `high`.
    ends: (f64, f64),
}

impl Scale {
    /// The shortest scale that holds all `values`, or `None` if there are none.
    pub fn over(axis: Axis, values: impl Iterator<Item = f64> + Clone, ends: (f64, f64)) -> Option<Self> {
        let (least, most) = (values.clone().reduce(f64::min)?, values.reduce(f64::max)?);
        let (low, high) = match axis {
            Axis::Log(_) => (least.log10().floor() as i32, most.log10().ceil() as i32),
            Axis::Share => (0, 4),
        };
        Some(Self { axis, low, high: high.max(low + 1), ends })
    }

    pub fn position(&self, value: f64) -> f64 {
        self.place(match self.axis {
            Axis::Log(_) => value.log10(),
            Axis::Share => 4.0 * value,
        })
    }

    fn place(&self, tick: f64) -> f64 {
        let share = (tick - f64::from(self.low)) / f64::from(self.high - self.low);
        self.ends.0 + share * (self.ends.1 - self.ends.0)
    }

    /// The texts of the ticks, with their positions, at least `gap` apart.
    pub fn ticks(&self, gap: f64) -> Vec<(String, f64)> {
        let text = |tick| match self.axis {
            Axis::Log(text) => text(tick),
            Axis::Share => format!("{}%", 25 * tick),
        };
        spaced((self.low..=self.high).map(|tick| (text(tick), self.place(tick.into()))), gap)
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

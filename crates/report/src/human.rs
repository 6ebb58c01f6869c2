//! Quantities as people read them.

/// A time to three digits, in the unit that suits it.
pub fn seconds(seconds: f64) -> String {
    const DAY: f64 = 86_400.0;
    let units = [
        (730.0 * DAY, 365.25 * DAY, "years"),
        (2.0 * DAY, DAY, "days"),
        (7200.0, 3600.0, "h"),
        (120.0, 60.0, "min"),
        (0.9995, 1.0, "s"),
        (0.9995e-3, 1e-3, "ms"),
        (0.9995e-6, 1e-6, "µs"),
    ];
    let (_, length, unit) =
        units.into_iter().find(|(from, ..)| seconds >= *from).unwrap_or((0.0, 1e-9, "ns"));
    format!("{} {unit}", three_digits(seconds / length))
}

/// An amount of memory to three digits.
pub fn bytes(bytes: u64) -> String {
    let units = [(999_500_000, 1e9, "GB"), (999_500, 1e6, "MB")];
    let (_, size, unit) = units.into_iter().find(|(from, ..)| bytes >= *from).unwrap_or((0, 1e3, "kB"));
    format!("{} {unit}", three_digits(bytes as f64 / size))
}

/// A number to three significant digits, in scientific notation from a million up.
pub fn three_digits(number: f64) -> String {
    match number.abs() {
        0.0..9.995 => format!("{number:.2}"),
        9.995..99.95 => format!("{number:.1}"),
        99.95..1e6 => format!("{number:.0}"),
        _ => format!("{number:.2e}"),
    }
}

/// A count with its noun: `1 row`, `2 rows`.
pub fn several(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Joins items as in a sentence: `1, 2 and 4`.
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// Writes ascending numbers as ranges, with `to` inside a range and `between` between two: 1, 2, 3, 4 and 8
/// become `1-4,8` or `1 to 4, 8`.
pub fn ranges(numbers: &[usize], to: &str, between: &str) -> String {
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}{to}{last}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(between)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_time_gets_three_digits_and_a_fitting_unit() {
        let cases = [
            (2.5e-7, "250 ns"),
            (0.012_34, "12.3 ms"),
            (0.9999, "1.00 s"),
            (150.0, "2.50 min"),
            (864e3, "10.0 days"),
        ];
        for (seconds, text) in cases {
            assert_eq!(super::seconds(seconds), text);
        }
    }
}

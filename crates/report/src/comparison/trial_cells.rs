//! The figures of a row's trials, as people read them.

use nqueens_core::{Interval, Measurement, Trials};

use super::cells::{Columns, applicable};
use crate::human;

pub fn columns(row: &Measurement) -> Columns {
    let trials = row.trials.as_ref();
    let mean = |of: fn(&Trials) -> Option<f64>| trials.and_then(of).map(human::three_digits);
    applicable([
        (true, "solved", trials.map(tally)),
        (true, "success", trials.map(|trials| percent(trials.success().value))),
        (true, "95% interval", trials.map(|trials| interval(trials.success()))),
        (true, "steps if solved", mean(Trials::steps_solved)),
        (true, "if not", mean(Trials::steps_failed)),
        (true, "per solution", mean(Trials::steps_per_solution)),
    ])
}

/// How many of the trials found a solution: `14/100`.
pub fn tally(trials: &Trials) -> String {
    format!("{}/{}", trials.solved(), trials.count())
}

/// The ends of an interval of shares: `8.5–22.1%`.
pub fn interval(Interval { low, high, .. }: Interval) -> String {
    format!("{}–{}", percent(low).trim_end_matches('%'), percent(high))
}

/// A share to one decimal, or to as many more as it takes to tell it from none and from all.
pub fn percent(share: f64) -> String {
    let gap = 100.0 * share.min(1.0 - share);
    let decimals =
        if gap > 0.0 { (1..9).find(|&places| gap >= 0.1_f64.powi(places)).unwrap_or(9) } else { 0 };
    format!("{:.*}%", decimals.unsigned_abs() as usize, 100.0 * share)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_none_reads_as_0_and_only_all_as_100() {
        let shares = [0.0, 0.000_02, 0.1414, 0.999_97, 1.0];
        assert_eq!(shares.map(super::percent), ["0%", "0.002%", "14.1%", "99.997%", "100%"]);
    }
}

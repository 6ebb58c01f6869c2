//! The figures of a row's trials, as people read them.

use nqueens_core::{Interval, Measurement, Trials};

use super::cells::BLANK;
use crate::human;

pub const HEADINGS: [&str; 6] =
    ["solved", "success", "95% interval", "steps if solved", "if not", "per solution"];

/// The cells under [`HEADINGS`].
pub fn figures(row: &Measurement) -> [String; 6] {
    let Some(trials) = &row.trials else { return HEADINGS.map(|_| BLANK.to_owned()) };
    let success = trials.success();
    let means = [trials.steps_solved(), trials.steps_failed(), trials.steps_per_solution()];
    let [solved, failed, per_solution] = means.map(|mean| mean.map_or(BLANK.to_owned(), human::three_digits));
    [tally(trials), percent(success.value), interval(success), solved, failed, per_solution]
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

/// Whether a row has a time, though some of its trials ended without an answer.
pub fn is_partly_answered(row: &Measurement) -> bool {
    row.seconds.is_some() && row.trials.as_ref().is_some_and(|trials| trials.answered() < trials.count())
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_none_reads_as_0_and_only_all_as_100() {
        let shares = [0.0, 0.000_02, 0.1414, 0.999_97, 1.0];
        assert_eq!(shares.map(super::percent), ["0%", "0.002%", "14.1%", "99.997%", "100%"]);
    }
}

//! The result of a race, and its statistics.

use super::trials::Trials;
use crate::estimate::Interval;

/// How an entrant fared on a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    /// It answered in time, and nothing speaks against its answer.
    #[default]
    Ok,
    /// A run took longer than the timeout. Nothing is proved.
    Timeout,
    /// It ran out of tries. Nothing is proved.
    GaveUp,
    /// It did not run, since it had timed out on smaller boards.
    Skipped,
    /// Its answer is wrong, or is one side of a disagreement that nothing could settle.
    Mismatch,
    /// It gave no answer at all: a program crashed, did not build, or printed nothing readable.
    Failed,
}

/// One entrant on one board, as a [`Race`](crate::Race) measured it. What does not apply is `None`,
/// and only a row whose status is [`Ok`](Status::Ok) has a time or an effort. With [`trials`](Self::trials), those are
/// medians over all of them, solved or not.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Measurement {
    /// The board's N.
    pub size: usize,
    /// A checksum of the given queens, blocked squares and banned lines, which tells two constrained boards of one
    /// size apart. An open board has none.
    pub board_checksum: Option<u32>,
    /// The solver's [label](crate::Solver::label), or the name of another kind of entrant.
    pub strategy: String,
    /// The solver that did the job in its place, as for `auto`.
    pub delegate: Option<String>,
    /// The threads of each timed run, or how many trials ran at once.
    pub threads: usize,
    /// How it fared.
    pub status: Status,
    /// For a mismatch or a failure, what is wrong. The text follows the entrant's name: `counts 12, but …`.
    pub fault: Option<String>,
    /// Lines that show the fault, such as a faulty board or a compiler's message.
    pub details: Vec<String>,
    /// How many solutions it claims. A find claims 1 or 0.
    pub solutions: Option<u128>,
    /// The timed runs, without the warm-up.
    pub runs: u64,
    /// The median time of a run.
    pub seconds: Option<f64>,
    /// Half the interquartile range of the samples, in seconds. A single sample has none.
    pub spread: Option<f64>,
    /// The time of all trials divided by their answers, with its 95% interval. If any row with a time on this board
    /// has failed trials, every row with several trials has this, and is ranked by it in place of `seconds`.
    /// Otherwise, giving up quickly would make a solver the fastest.
    pub seconds_per_answer: Option<Interval>,
    /// The time over that of the fastest solver on this board.
    pub ratio: Option<f64>,
    /// The two [uncertainties](Self::ranking_spread), carried over to `ratio`. The fastest has none.
    pub ratio_spread: Option<f64>,
    /// The entrant's time on the fewest threads over this time, in a race with [several](crate::Race::thread_counts).
    pub speedup: Option<f64>,
    /// `speedup` over the ratio of the threads. It is 1 if every further thread does as much as the first.
    pub efficiency: Option<f64>,
    /// See [`Effort::nodes`](crate::Effort::nodes).
    pub nodes: Option<u64>,
    /// The nodes with each number of queens, from 0 to N. A row with trials has none.
    pub nodes_by_depth: Option<Vec<u64>>,
    /// See [`Effort::squares_tried`](crate::Effort::squares_tried).
    pub squares_tried: Option<u64>,
    /// See [`Effort::dead_ends`](crate::Effort::dead_ends).
    pub dead_ends: Option<u64>,
    /// See [`Effort::checks`](crate::Effort::checks).
    pub checks: Option<u64>,
    /// The peak of memory in bytes, for an entrant that runs in a process of its own.
    pub memory: Option<u64>,
    /// The [trials](crate::Race::trials) that a solver made in a find, whatever the row's status.
    pub trials: Option<Trials>,
}

impl Measurement {
    /// The row of `strategy` on a board of this size, with nothing measured yet.
    pub fn new(size: usize, strategy: impl Into<String>) -> Self {
        Self { size, strategy: strategy.into(), threads: 1, ..Self::default() }
    }

    /// The time that one node costs.
    pub fn seconds_per_node(&self) -> Option<f64> {
        Some(self.seconds? / self.nodes? as f64)
    }

    /// Completes the rows of one entrant, which are in order of their threads: each gets its speed-up, and the
    /// effort that was counted for the first.
    pub(super) fn relate(rows: &mut [Self]) {
        let [first, _, ..] = &*rows else { return };
        let first = first.clone();
        for row in rows.iter_mut().filter(|row| row.status == Status::Ok) {
            row.speedup = first.seconds.zip(row.seconds).map(|(fewest, own)| fewest / own);
            row.efficiency = row.speedup.map(|speedup| speedup * first.threads as f64 / row.threads as f64);
            (row.nodes, row.squares_tried, row.dead_ends, row.checks) =
                (first.nodes, first.squares_tried, first.dead_ends, first.checks);
            row.nodes_by_depth.clone_from(&first.nodes_by_depth);
        }
    }

    /// Fills in the time from one sample or more, which stand for so many `runs` together.
    pub(super) fn summarise(&mut self, samples: &mut [f64], runs: u64) {
        self.runs = runs;
        self.seconds = Some(quartile(samples, 2));
        self.spread = (samples.len() > 1).then(|| (quartile(samples, 3) - quartile(samples, 1)) / 2.0);
    }

    /// Whether the row has a time, though some of its trials ended without an answer.
    pub fn is_partly_answered(&self) -> bool {
        self.seconds.is_some()
            && self.trials.as_ref().is_some_and(|trials| trials.answered() < trials.count())
    }

    /// The spread as a share of the time.
    pub fn relative_spread(&self) -> Option<f64> {
        Some(self.spread? / self.seconds?)
    }

    /// How far the time behind the [`ratio`](Self::ratio) may be off, as a share of it.
    pub fn ranking_spread(&self) -> Option<f64> {
        self.seconds_per_answer.map(|time| time.high / time.value - 1.0).or(self.relative_spread())
    }

    fn ranking_seconds(&self) -> Option<f64> {
        self.seconds_per_answer.map(|time| time.value).or(self.seconds)
    }

    /// Fills in each ratio to the fastest. The relative errors of a quotient add up in squares.
    pub(super) fn rank(rows: &mut [Self]) {
        // All rows need the same measure: the median of a search with a long tail is far below its mean.
        if rows.iter().any(Self::is_partly_answered) {
            for row in rows.iter_mut().filter(|row| row.seconds.is_some()) {
                row.seconds_per_answer = row.trials.as_ref().and_then(Trials::seconds_per_answer);
            }
        }
        let times = rows.iter().enumerate().filter_map(|(index, row)| Some((index, row.ranking_seconds()?)));
        let Some((fastest, best)) = times.min_by(|a, b| a.1.total_cmp(&b.1)) else {
            return;
        };
        let best_spread = rows[fastest].ranking_spread();
        for row in rows.iter_mut() {
            row.ratio = row.ranking_seconds().map(|seconds| seconds / best);
            let spread = row.ranking_spread().zip(best_spread).map(|(own, best)| own.hypot(best));
            row.ratio_spread = row.ratio.zip(spread).map(|(ratio, spread)| ratio * spread);
        }
        rows[fastest].ratio_spread = None;
    }
}

/// Interpolates between the two nearest samples. It selects them and does not sort, since there may be millions.
fn quartile(samples: &mut [f64], which: usize) -> f64 {
    let quarters = (samples.len() - 1) * which;
    let (_, &mut below, higher) = samples.select_nth_unstable_by(quarters / 4, f64::total_cmp);
    let above = higher.iter().copied().reduce(f64::min).unwrap_or(below);
    below + (above - below) * (quarters % 4) as f64 / 4.0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn timed(samples: &[f64]) -> Measurement {
        let mut row = Measurement::default();
        row.summarise(&mut samples.to_vec(), 40);
        row
    }

    #[test]
    fn an_outlier_moves_neither_the_median_nor_the_spread() {
        let row = timed(&[4.0, 900.0, 2.0, 1.0, 3.0]);
        assert_eq!((row.seconds, row.spread, row.runs), (Some(3.0), Some(1.0), 40));
    }

    #[test]
    fn few_samples_are_interpolated_and_one_has_no_spread() {
        let two = timed(&[1.0, 3.0]);
        let one = timed(&[5.0]);
        assert_eq!((two.seconds, two.spread), (Some(2.0), Some(0.5)));
        assert_eq!((one.seconds, one.spread), (Some(5.0), None));
    }

    #[test]
    fn a_ratio_carries_both_spreads() {
        // Spreads of 4 and 3 in 32 make 5 in 32.
        let slow = timed(&[48.0, 64.0, 80.0]);
        let fast = timed(&[26.0, 32.0, 38.0]);
        let mut rows = [slow, fast, timed(&[96.0]), Measurement::default()];
        Measurement::rank(&mut rows);
        assert_eq!(
            rows.map(|row| (row.ratio, row.ratio_spread)),
            [(Some(2.0), Some(10.0 / 32.0)), (Some(1.0), None), (Some(3.0), None), (None, None)]
        );
    }
}

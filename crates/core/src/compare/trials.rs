//! A solver's trials on one board, and their statistics.

use std::fmt;
use std::hint::black_box;

use super::measurement::Status;
use super::trial::Trial;
use crate::board::Error;
use crate::estimate::Interval;

/// The 97.5% point of the normal distribution.
const Z: f64 = 1.959_963_984_540_054;
/// The memory that a trial takes: its own, and a word in each of two lists that medians are taken from.
const BYTES_EACH: usize = size_of::<Trial>() + 2 * size_of::<u64>();

/// The finds that a solver made on one board, with one seed after another. [`Race::trials`](crate::Race::trials)
/// has an example.
///
/// A mean of steps is `None` if a trial that belongs to it has no [steps](Trial::steps). Leaving out the trials
/// that timed out would flatter the solver.
#[derive(Clone, PartialEq)]
pub struct Trials {
    first_seed: u64,
    /// The trials in the order of their seeds, in the pieces in which the threads delivered them.
    stretches: Vec<Vec<Trial>>,
    solved: Group,
    failed: Group,
    /// How many of the failed trials said that there is no solution, and how many timed out.
    pub(super) denials: u64,
    pub(super) timeouts: u64,
}

/// Some trials, and the sum of their steps.
#[derive(Clone, Copy, PartialEq)]
struct Group {
    count: u64,
    steps: Option<u128>,
}

impl Trials {
    /// How many trials ran.
    pub fn count(&self) -> u64 {
        self.solved.count + self.failed.count
    }

    /// How many trials found a solution.
    pub fn solved(&self) -> u64 {
        self.solved.count
    }

    /// How many trials found a solution, or proved that there is none.
    pub fn answered(&self) -> u64 {
        self.solved.count + self.denials
    }

    /// How many trials ran out of time.
    pub fn timeouts(&self) -> u64 {
        self.timeouts
    }

    /// The share of the trials that found a solution, with Wilson's 95% interval.
    pub fn success(&self) -> Interval {
        wilson(self.solved(), self.count())
    }

    /// The mean steps of the trials that found a solution.
    pub fn steps_solved(&self) -> Option<f64> {
        mean(self.solved.steps?, self.solved.count)
    }

    /// The mean steps of the trials that found none.
    pub fn steps_failed(&self) -> Option<f64> {
        mean(self.failed.steps?, self.failed.count)
    }

    /// All steps over the number of solutions: the cost of starting afresh until it works.
    pub fn steps_per_solution(&self) -> Option<f64> {
        mean(self.solved.steps? + self.failed.steps?, self.solved.count)
    }

    /// Each trial with its seed, in order. [`Runner::find`](crate::Runner::find) with that seed repeats it.
    pub fn each(&self) -> impl Iterator<Item = (u64, &Trial)> {
        let trials = self.stretches.iter().flatten().enumerate();
        trials.map(|(number, trial)| (self.first_seed.wrapping_add(number as u64), trial))
    }

    /// Fails unless the system has the memory for `count` trials in each of so many `rows`. A race checks that
    /// for each board, so call this only to learn it beforehand for the rows of all boards together.
    pub fn require_memory(count: u64, rows: usize) -> Result<(), Error> {
        let bytes = u128::from(count).saturating_mul(rows as u128).saturating_mul(BYTES_EACH as u128);
        let mut memory = Vec::<u8>::new();
        let is_granted = usize::try_from(bytes).is_ok_and(|bytes| memory.try_reserve_exact(bytes).is_ok());
        // The compiler may leave out an allocation that nobody uses.
        black_box(memory);
        if is_granted {
            return Ok(());
        }
        Err(Error::Refused(format!(
            "{count} trials need {} MiB of memory, which the system refuses: ask for fewer",
            bytes >> 20
        )))
    }

    pub(super) fn new(first_seed: u64) -> Self {
        let none = Group { count: 0, steps: Some(0) };
        Self { first_seed, stretches: Vec::new(), solved: none, failed: none, denials: 0, timeouts: 0 }
    }

    /// Adds the trials of the next seeds.
    pub(super) fn extend(&mut self, stretch: Vec<Trial>) {
        for trial in &stretch {
            let group = if trial.is_solved() { &mut self.solved } else { &mut self.failed };
            group.count += 1;
            group.steps = group.steps.zip(trial.steps()).map(|(sum, steps)| sum + u128::from(steps));
            self.denials += u64::from(trial.status() == Status::Ok && !trial.is_solved());
            self.timeouts += u64::from(trial.status() == Status::Timeout);
        }
        self.stretches.push(stretch);
    }

    /// The time of all trials over their answers, with its 95% interval. A single trial has no interval.
    pub(super) fn seconds_per_answer(&self) -> Option<Interval> {
        let trials = self.stretches.iter().flatten();
        let costs = trials.map(|trial| (trial.seconds(), trial.status() == Status::Ok));
        (self.count() > 1 && self.answered() > 0).then(|| cost_per_success(costs))
    }

    /// The value that `of` gives for each trial that has one.
    pub(super) fn values<T>(&self, of: impl Fn(&Trial) -> Option<T>) -> Vec<T> {
        let mut values = Vec::with_capacity(self.count() as usize);
        self.stretches.iter().flatten().filter_map(of).for_each(|value| values.push(value));
        values
    }

    /// The median of a counter, rounded down. A trial that lacks the counter counts as the highest, since it ran
    /// out of time.
    pub(super) fn median(&self, counter: impl Fn(&Trial) -> Option<u64>) -> Option<u64> {
        let (mut values, count) = (self.values(counter), self.count() as usize);
        if count / 2 >= values.len() {
            return None;
        }
        let (below, &mut middle, _) = values.select_nth_unstable(count / 2);
        Some(if count % 2 == 1 { middle } else { middle.midpoint(*below.iter().max()?) })
    }
}

impl fmt::Debug for Trials {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut trials = f.debug_struct("Trials");
        trials.field("count", &self.count()).field("solved", &self.solved()).finish_non_exhaustive()
    }
}

fn mean(sum: u128, count: u64) -> Option<f64> {
    (count > 0).then(|| sum as f64 / count as f64)
}

/// The cost of all `attempts` over the number that succeeded. The interval is the normal approximation for
/// a ratio of two means. It widens both for few successes and for a few dear attempts.
fn cost_per_success(attempts: impl Iterator<Item = (f64, bool)> + Clone) -> Interval {
    let count = attempts.clone().count() as f64;
    let successes = attempts.clone().filter(|&(_, is_success)| is_success).count() as f64;
    let value = attempts.clone().map(|(cost, _)| cost).sum::<f64>() / successes;
    let squares: f64 =
        attempts.map(|(cost, is_success)| (cost - value * f64::from(is_success)).powi(2)).sum();
    let reach = Z * (squares * count / (count - 1.0)).sqrt() / successes;
    Interval { value, low: (value - reach).max(0.0), high: value + reach }
}

/// Wilson's interval stays between 0 and 1, and is still of use if all trials succeed or none does.
fn wilson(successes: u64, trials: u64) -> Interval {
    let count = trials as f64;
    // The upper end is the lower end of the failures. Taken that way, the ends are exactly 0 and 1 at the extremes.
    let lower_end = |hits: u64| {
        let hits = hits as f64;
        let reach = Z * (hits * (count - hits) / count + Z * Z / 4.0).sqrt();
        hits * hits / (count * (hits + Z * Z / 2.0 + reach))
    };
    let value = successes as f64 / count;
    Interval { value, low: lower_end(successes), high: 1.0 - lower_end(trials - successes) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_of_the_cost_per_success_holds_the_true_one_95_times_in_100() {
        // An attempt costs 1 to 9, and succeeds one time in four, so a success costs 20.
        let mut lot = crate::local::Lot::new(0);
        let holds = |_: &u32| {
            let attempts: Vec<_> = (0..400).map(|_| (1.0 + lot.below(9) as f64, lot.below(4) == 0)).collect();
            let Interval { low, high, .. } = cost_per_success(attempts.into_iter());
            (low..high).contains(&20.0)
        };
        let held = (0..1000).filter(holds).count();
        assert!((930..=970).contains(&held), "{held}");
    }

    #[test]
    fn one_dear_attempt_widens_the_interval_enough_to_hold_the_cost_without_it() {
        let attempts = (0..1000).map(|number| (if number == 0 { 5000.0 } else { 1.0 }, true));
        assert!(cost_per_success(attempts).low < 1.0);
    }

    /// The examples of Newcombe, "Two-sided confidence intervals for the single proportion" (1998).
    #[test]
    fn the_intervals_are_the_published_ones() {
        let examples = [
            (81, 263, 0.2553, 0.3662),
            (15, 148, 0.0624, 0.1605),
            (0, 20, 0.0, 0.1611),
            (1, 29, 0.0061, 0.1718),
        ];
        for (successes, trials, published_low, published_high) in examples {
            let Interval { low, high, .. } = wilson(successes, trials);
            assert!((low - published_low).abs().max((high - published_high).abs()) < 5e-5, "{low} to {high}");
        }
        assert_eq!((wilson(0, 7).low, wilson(7, 7).high), (0.0, 1.0));
    }
}

//! Says how long a count will take, and about what it will find, from random samples.
//!
//! The count comes from Knuth's probes: walk down the search tree at random, and multiply what is
//! found at the bottom by the number of choices at each step. The mean of that is exact. The time
//! comes from running the real strategy on a sample: of its own units, or at the ends of probes.

use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random};

use crate::grid::ones;
use crate::part::Whole;
use crate::strategy::Attacks;
use crate::units::{Deal, Sealed, Units};
use crate::{Context, Error, Grid, Job, Problem, Runner, Solver, Square, Stop};

/// Probes for each second of the budget. Their number is fixed, so that a seed repeats its estimate.
const PROBES_PER_SECOND: f64 = 60_000.0;
/// The rows at the end of a probe that are searched in full, which costs little and steadies the mean.
const TAIL: usize = 8;
/// With fewer samples above zero than these, an interval would not be honest.
const FEWEST_HITS: usize = 50;
const FEWEST_TIMINGS: usize = 8;
/// No sample shows how a machine's speed drifts, so a time's interval is this much wider each way.
const DRIFT: f64 = 1.3;
/// What the process itself takes.
const BASE_MEMORY: u64 = 4 << 20;

/// A best guess, and its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Interval {
    /// The best guess.
    pub value: f64,
    /// The lower end.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

/// What [`Runner::count`] will find and take.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Estimate {
    /// The count, unless too few probes reached a solution.
    pub solutions: Option<Interval>,
    /// The time with the runner's threads, unless too few samples finished.
    pub seconds: Option<Interval>,
    /// The samples that were timed.
    pub samples: usize,
    /// About the most memory that the count takes, in bytes.
    pub memory: u64,
}

impl Runner<'_> {
    /// Estimates the count of an open board, taking about `budget` at most.
    pub fn estimate(&self, problem: &Problem, budget: Duration) -> Result<Estimate, Error> {
        let (started, whole) = (Instant::now(), Whole::new(problem));
        let solver = self.solver_for(Job::Count, problem)?;
        let grid = whole.part(&[]).grid().ok().filter(|_| problem.is_open());
        let grid = grid.ok_or_else(|| {
            Error::Refused(format!("an estimate needs an open board with N up to {}", Grid::MAX_SIZE))
        })?;
        let probes = (budget.as_secs_f64() * PROBES_PER_SECOND).clamp(1e3, 4e6);
        #[expect(clippy::cast_sign_loss, reason = "it is clamped")]
        let solutions = estimate_solutions(&grid, probes as usize, self.context)?;

        let own_units = solver.units(problem, Sealed);
        let memory = BASE_MEMORY + own_units.as_ref().map_or(0, |units| units.memory()) * self.threads as u64;
        let left = || budget.saturating_sub(started.elapsed());
        let (seconds, samples) = if let Some(value) = self.time_whole(problem, budget / 20)? {
            (Some(Interval { value, low: value, high: value }), 1)
        } else {
            let timings = match own_units {
                Some(units) => self.time_units(&*units, left())?,
                None => self.time_probes(solver, &whole, &grid, left())?,
            };
            (interval(&timings, FEWEST_TIMINGS), timings.len())
        };
        let widen = |time: Interval| Interval { low: time.low / DRIFT, high: time.high * DRIFT, ..time };
        Ok(Estimate { solutions, seconds: seconds.map(widen), samples, memory })
    }

    /// The time of the count itself, if it is that quick.
    fn time_whole(&self, problem: &Problem, budget: Duration) -> Result<Option<f64>, Error> {
        let count = |context: Context, _| {
            let started = Instant::now();
            Runner { context, progress: None, ..*self }.count(problem).map_err(|_| Stop::Cancelled)?;
            Ok(started.elapsed().as_secs_f64())
        };
        Ok(self.threads(1).sample(budget, 1, count)?.pop())
    }

    /// Each sample of the count's time, from units spread evenly over all.
    fn time_units(&self, units: &dyn Units, budget: Duration) -> Result<Vec<f64>, Error> {
        let start: f64 = Random::seed_from_u64(self.context.seed).random();
        let samples = self.sample(budget, units.len(), |context, number| {
            #[expect(clippy::cast_sign_loss, reason = "a fraction is not negative")]
            let unit = ((start + number as f64 * 0.618_033_988_75).fract() * units.len() as f64) as u64;
            let mut worker = units.worker(context);
            let mut time = || {
                let started = Instant::now();
                worker(unit).map(|_| started.elapsed().as_secs_f64())
            };
            // A sample pays for preparation that the count shares over a run. Repeating some tells how much.
            Ok((time()?, (number % 3 == 0).then(time).transpose()?))
        })?;
        let repeated = samples.iter().filter_map(|&(first, again)| Some((first, again?)));
        let (first, again) = repeated.fold((0.0, 0.0), |sums, times| (sums.0 + times.0, sums.1 + times.1));
        let work = (again / first).min(1.0);
        // A run starts anew, and on average once more where the preparation changes.
        let preparation = (1.0 - work) * (2.0 / Deal::new(units, 1).run as f64).min(1.0);
        let scale = (work + preparation) * units.len() as f64 / self.threads as f64;
        Ok(samples.iter().map(|(time, _)| time * scale).collect())
    }

    /// Each sample of the count's time, from the parts at the ends of probes.
    fn time_probes(
        &self,
        solver: &dyn Solver,
        whole: &Whole,
        grid: &Grid,
        budget: Duration,
    ) -> Result<Vec<f64>, Error> {
        let time = |context: Context, number: u64, depth| {
            let mut random = Random::seed_from_u64(context.seed.rotate_left(32) ^ number);
            let mut prefix = Vec::new();
            let (weight, _) = probe(grid, depth, &mut random, |queen| prefix.push(queen));
            let started = Instant::now();
            if weight > 0.0 {
                solver.count(whole.part(&prefix), context)?;
            }
            Ok((weight, started.elapsed().as_secs_f64()))
        };
        // Parts must be large enough to dwarf what lies above them and what it takes to start one.
        let (started, mut depth) = (Instant::now(), grid.size().saturating_sub(TAIL));
        while depth > 1 {
            let pilot =
                self.threads(1).sample(budget / 20, 16, |context, number| time(context, number, depth))?;
            if pilot.len() < 16
                || pilot.iter().map(|(_, seconds)| seconds).sum::<f64>() > budget.as_secs_f64() / 400.0
            {
                break;
            }
            depth -= 1;
        }
        let budget = budget.saturating_sub(started.elapsed());
        let samples = self.sample(budget, 100_000, |context, number| time(context, number, depth))?;
        let shared_by = self.threads << u32::from(solver.info().mirrors);
        Ok(samples.iter().map(|(weight, seconds)| weight * seconds / shared_by as f64).collect())
    }
}

/// Places queens at random in the first `depth` rows. Returns how many boards the one reached stands
/// for, which is 0 after a dead end, and its attacks.
fn probe(grid: &Grid, depth: usize, random: &mut Random, mut place: impl FnMut(Square)) -> (f64, Attacks) {
    let (mut weight, mut attacks) = (1.0, Attacks::default());
    for row in 0..depth {
        let free = grid.row(row) & !attacks.all();
        let Some(col) = ones(free).nth(random.random_range(0..free.count_ones().max(1)) as usize) else {
            return (0.0, attacks);
        };
        place(Square::new(row, col));
        (weight, attacks) = (weight * f64::from(free.count_ones()), attacks.below(1 << col));
    }
    (weight, attacks)
}

fn completions(grid: &Grid, row: usize, attacks: Attacks) -> u32 {
    if row == grid.size() {
        return 1;
    }
    ones(grid.row(row) & !attacks.all()).map(|col| completions(grid, row + 1, attacks.below(1 << col))).sum()
}

fn estimate_solutions(grid: &Grid, probes: usize, context: Context) -> Result<Option<Interval>, Stop> {
    let depth = grid.size().saturating_sub(TAIL);
    if depth == 0 {
        let value = completions(grid, 0, Attacks::default()).into();
        return Ok(Some(Interval { value, low: value, high: value }));
    }
    let mut random = Random::seed_from_u64(context.seed);
    let samples = (0..probes).map(|_| {
        context.poll()?;
        let (weight, attacks) = probe(grid, depth, &mut random, |_| ());
        Ok(if weight > 0.0 { weight * f64::from(completions(grid, depth, attacks)) } else { 0.0 })
    });
    Ok(interval(&samples.collect::<Result<Vec<_>, Stop>>()?, FEWEST_HITS))
}

/// The mean of `samples`, if `fewest` of them are above zero. They are skewed to the right, so the
/// interval is Student's, taken on a log scale.
fn interval(samples: &[f64], fewest: usize) -> Option<Interval> {
    if samples.iter().filter(|&&sample| sample > 0.0).count() < fewest {
        return None;
    }
    let (count, freedom) = (samples.len() as f64, samples.len() as f64 - 1.0);
    let value = samples.iter().sum::<f64>() / count;
    let variance = samples.iter().map(|sample| (sample / value - 1.0).powi(2)).sum::<f64>() / freedom;
    let student = 1.96 + 2.37 / freedom + 3.2 / freedom.powi(2);
    let factor = (student * (variance / count).sqrt()).exp();
    Some(Interval { value, low: value / factor, high: value * factor })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_holds_the_published_count_95_times_in_100() {
        // OEIS A000170.
        for (size, published) in [(12, 14_200.0), (20, 39_029_188_884.0)] {
            let grid = Whole::new(&Problem::new(size).unwrap()).part(&[]).grid().unwrap();
            let holds = |&seed: &u64| {
                let estimate =
                    estimate_solutions(&grid, 2000, Context { seed, ..Context::IDLE }).unwrap().unwrap();
                (estimate.low..=estimate.high).contains(&published)
            };
            let held = (0..400).filter(holds).count();
            assert!((368..=392).contains(&held), "N = {size}: {held} of 400");
        }
    }

    #[test]
    fn few_samples_get_students_wider_interval() {
        // The mean is 2, its standard error 1/3, and t(0.975, 9) = 2.262.
        let estimate = interval(&[1.0, 3.0].repeat(5), 8).unwrap();
        assert!(((estimate.high / 2.0).ln() * 6.0 - 2.262).abs() < 0.01);
        assert_eq!(interval(&[1.0, 0.0].repeat(5), 8), None);
    }
}

//! Estimates the nodes that a full trace of a backtracker would count.
//!
//! Probes are right only if what the search does below a node depends on nothing but the path to it. A
//! strategy does not declare that, so the probes are first put to the test on small boards.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random};

use super::descent::{Choose, Descent};
use super::interval::Interval;
use crate::board::{Error, Problem, Stop, Whole};
use crate::run::Workers;
use crate::solver::{Context, Job, Logbook, Solver};

/// Up to this size, the whole tree is traced.
const LARGEST_TRACED: usize = 8;
/// The sizes on which probes must be exactly right on average. One is even and one odd, since a search that
/// uses symmetry treats them differently.
const TEST_SIZES: [usize; 2] = [6, 7];
/// How many traces the probes may take for each second of the budget. The number does not depend on the
/// machine's speed, so that the same seed gives the same estimate.
const TRACES_PER_SECOND: f64 = 10_000.0;
/// However small the budget is, the probes get this long, so that a busy machine still finishes them.
const LEAST_TIME: Duration = Duration::from_secs(1);
/// The fewest probes that must carry the estimate. When a few huge ones outweigh the rest, larger ones still
/// were probably missed, and the interval could not be trusted.
const FEWEST_EFFECTIVE: f64 = 50.0;

/// About how many nodes `solver` visits on the open board `whole`, or `None` if that cannot be told.
pub fn nodes(
    workers: Workers,
    solver: &dyn Solver,
    whole: &Whole,
    budget: Duration,
) -> Result<Option<Interval>, Error> {
    let (info, size) = (solver.info(), whole.problem.size());
    if !info.does(Job::Trace) || !info.walks_tree() || solver.refusal(Job::Trace, whole.problem).is_some() {
        return Ok(None);
    }
    let (started, allowed) = (Instant::now(), LEAST_TIME.max(budget / 4));
    let left = || allowed.saturating_sub(started.elapsed());
    let Some(descent) = once(workers, left(), |context| valid_descent(solver, context))? else {
        return Ok(None);
    };
    if size <= LARGEST_TRACED {
        return Ok(once(workers, left(), |context| traced(solver, whole, context))?.map(Interval::exactly));
    }
    #[expect(clippy::cast_sign_loss, reason = "it is clamped")]
    let probes =
        (budget.as_secs_f64() * TRACES_PER_SECOND / descent.traces(size) as f64).clamp(1e3, 1e6) as u64;
    let samples = workers.sample(left(), probes, |context, number| {
        let mut random = Random::seed_from_u64(context.seed.rotate_left(32) ^ number);
        unless_failed(descent.probe(solver, whole, context, &mut |branches| random.random_range(0..branches)))
    })?;
    let samples: Option<Vec<f64>> = samples.into_iter().collect();
    let trusted = samples.filter(|samples| effective_number(samples) >= FEWEST_EFFECTIVE);
    Ok(trusted.and_then(|samples| Interval::of_mean(&samples, 2)))
}

/// The first kind of descent that passes the test on every test size.
fn valid_descent(solver: &dyn Solver, context: Context) -> Result<Descent, Stop> {
    'descents: for descent in [Descent::Prefix, Descent::Replay] {
        for size in TEST_SIZES {
            if unless_failed(is_unbiased(descent, solver, size, context))? != Some(true) {
                continue 'descents;
            }
        }
        return Ok(descent);
    }
    Err(Stop::Unsupported)
}

/// Whether the mean of all possible probes is the number of nodes in a full trace. A search that draws random
/// numbers fails, because it would draw other ones in a probe.
fn is_unbiased(descent: Descent, solver: &dyn Solver, size: usize, context: Context) -> Result<bool, Stop> {
    let problem = Problem::new(size).map_err(|_| Stop::Unsupported)?;
    if size > solver.info().max_size || solver.refusal(Job::Trace, &problem).is_some() {
        return Ok(false);
    }
    let (whole, logbook) = (Whole::new(&problem), Logbook::default());
    let nodes = traced(solver, &whole, Context { logbook: Some(&logbook), ..context })?;
    if logbook.used_seed.load(Ordering::Relaxed) {
        return Ok(false);
    }
    let mean = expected_value(|choose| descent.probe(solver, &whole, context, choose))?;
    Ok((mean - nodes).abs() < 1e-3)
}

/// Runs `probe` with every sequence of choices, and weighs each result by its chance.
fn expected_value(mut probe: impl FnMut(&mut Choose) -> Result<f64, Stop>) -> Result<f64, Stop> {
    let (mut mean, mut untried) = (0.0, vec![Vec::new()]);
    while let Some(mut choices) = untried.pop() {
        let (mut step, mut chance) = (0, 1.0);
        let value = probe(&mut |branches| {
            if step == choices.len() {
                untried.extend((1..branches).map(|other| [&choices[..], &[other]].concat()));
                choices.push(0);
            }
            (step, chance) = (step + 1, chance / branches as f64);
            // A search that does not repeat itself may offer fewer branches than it did before.
            choices[step - 1].min(branches - 1)
        })?;
        mean += chance * value;
    }
    Ok(mean)
}

fn traced(solver: &dyn Solver, whole: &Whole, context: Context) -> Result<f64, Stop> {
    Ok(solver.trace(whole.part(&[]), context, &mut |_, _| Ok(()))?.nodes as f64)
}

/// Kish's effective sample size: all of the samples if they are equal, and 1 if one outweighs the rest.
fn effective_number(samples: &[f64]) -> f64 {
    samples.iter().sum::<f64>().powi(2) / samples.iter().map(|sample| sample * sample).sum::<f64>().max(1.0)
}

/// The result of `work`, unless it fails or takes longer than `allowed`.
fn once<T: Send>(
    workers: Workers,
    allowed: Duration,
    work: impl Fn(Context) -> Result<T, Stop> + Sync,
) -> Result<Option<T>, Error> {
    Ok(workers.single().sample(allowed, 1, |context, _| unless_failed(work(context)))?.pop().flatten())
}

/// A trace that fails costs only this figure, whereas cancelling ends the whole estimate.
fn unless_failed<T>(result: Result<T, Stop>) -> Result<Option<T>, Stop> {
    match result {
        Err(Stop::Cancelled) => Err(Stop::Cancelled),
        result => Ok(result.ok()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::Runner;
    use crate::{Catalogue, Strategy};

    /// The budget buys the fewest probes that are ever made, which is 1,000.
    fn estimate(solver: &dyn Solver, size: usize, seed: u64) -> Option<Interval> {
        let workers = Workers { threads: 1, context: Context { seed, ..Context::IDLE } };
        let problem = Problem::new(size).unwrap();
        nodes(workers, solver, &Whole::new(&problem), Duration::from_millis(100)).unwrap()
    }

    fn full_trace(solver: &dyn Solver, size: usize) -> f64 {
        Runner::new(solver).trace(&Problem::new(size).unwrap(), |_, _| Ok(())).unwrap().1.nodes as f64
    }

    #[test]
    fn the_interval_holds_the_nodes_95_times_in_100() {
        for strategy in [Strategy::Scan, Strategy::ForwardCheck, Strategy::Mrv] {
            let solver = strategy.solver();
            let nodes = full_trace(solver, 12);
            let holds = |&seed: &u64| {
                let estimate = estimate(solver, 12, seed).unwrap();
                (estimate.low..=estimate.high).contains(&nodes)
            };
            let held = (0..100).filter(holds).count();
            assert!((90..=99).contains(&held), "{}: {held} of 100", solver.label());
        }
    }

    #[test]
    fn each_kind_of_search_is_estimated_closely() {
        let catalogue = Catalogue::new(&[]).unwrap();
        let names = "hash-set bitmask mirror brute-force arc-consistency most-constrained dancing-links \
                     backtrack:variable=middle:value=lcv backtrack:inference=arc-consistency";
        for name in names.split(' ') {
            let solver = catalogue.find(name).unwrap();
            let ratio = estimate(&solver, 9, 0).expect(name).value / full_trace(&solver, 9);
            assert!((ratio - 1.0).abs() < 0.1, "{name}: {ratio}");
        }
    }

    #[test]
    fn a_small_board_is_exact() {
        // Knuth, The Art of Computer Programming, 7.2.2.
        assert_eq!(estimate(Strategy::Scan.solver(), 8, 0), Some(Interval::exactly(2057.0)));
    }

    #[test]
    fn there_is_no_figure_where_probes_would_mislead() {
        let catalogue = Catalogue::new(&[]).unwrap();
        for name in ["backjump", "backtrack:variable=random", "simd", "min-conflicts"] {
            assert_eq!(estimate(&catalogue.find(name).unwrap(), 12, 0), None, "{name}");
        }
    }
}

//! Adds up units on many threads.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::crew::{TICK, lock};
use crate::units::{Deal, Shard, Tally, Units};
use crate::{Context, Error, Problem, Progress, Runner};

/// The cost of some dozens of units. Fewer may all have been trivial ones.
const ENOUGH_TO_GO_BY: f64 = 50.0;

impl Runner<'_> {
    /// The count that all of `units` add up to.
    pub(super) fn total(&self, problem: &Problem, units: &dyn Units) -> Result<u128, Error> {
        let (deal, mut tally) = (Deal::new(units, 1), Tally::default());
        self.advance(problem, units, deal, Shard::WHOLE, &mut tally, |_| Ok(()))?;
        Ok(units.count_from(tally.sum))
    }

    /// Does what `tally` lacks of `shard`, and shows `tick` the state many times a second.
    /// However it ends, `tally` has every unit that was finished.
    pub(crate) fn advance(
        &self,
        problem: &Problem,
        units: &dyn Units,
        deal: Deal,
        shard: Shard,
        tally: &mut Tally,
        mut tick: impl FnMut(&Tally) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (started, gaps) = (Instant::now(), tally.gaps(&deal.positions(shard)));
        let cost = |position| deal.unit(position).map_or(0.0, |unit| units.cost(unit));
        // Only progress needs these.
        let costs = self.progress.map(|report| (report, sum_over(&tally.done, cost), sum_over(&gaps, cost)));
        let queue = Mutex::new(VecDeque::from(gaps));
        let state = Mutex::new((tally, 0.0));

        let claim = || claim(&mut lock(&queue), deal, self.threads);
        let work = |context: Context| {
            let mut worker = units.worker(context);
            for position in std::iter::from_fn(claim).flatten() {
                context.poll()?;
                let value = deal.unit(position).map_or(Ok(0), &mut worker)?;
                let (tally, spent) = &mut *lock(&state);
                tally.add(position, value);
                *spent += cost(position);
            }
            Ok(())
        };
        self.with_crew(work, |crew| {
            while crew.is_working(2 * TICK)? {
                self.context.poll()?;
                let snapshot = |(tally, spent): &(&mut Tally, f64)| (Tally::clone(tally), *spent);
                let (now, spent) = snapshot(&lock(&state));
                tick(&now)?;
                if let Some((report, done_before, to_do)) = costs {
                    let (spent, elapsed) = (spent.min(to_do), started.elapsed());
                    let left = Duration::try_from_secs_f64(elapsed.as_secs_f64() * (to_do - spent) / spent);
                    let fraction = (done_before + spent) / (done_before + to_do).max(f64::MIN_POSITIVE);
                    report(Progress {
                        size: problem.size(),
                        strategy: self.solver.info().name,
                        fraction,
                        left: left
                            .ok()
                            .filter(|_| elapsed >= Duration::from_secs(1) && spent >= ENOUGH_TO_GO_BY),
                    });
                }
            }
            Ok(())
        })?
    }
}

/// The sum of `cost` over the positions in `ranges`, from a sample if they are many.
fn sum_over(ranges: &[Range<u64>], cost: impl Fn(u64) -> f64) -> f64 {
    let sum = |range: &Range<u64>| {
        let (len, samples) = (range.end - range.start, (range.end - range.start).min(1 << 15));
        let costs = (0..samples).map(|sample| cost(range.start + sample * len / samples));
        costs.sum::<f64>() * len as f64 / samples as f64
    };
    ranges.iter().map(sum).fold(0.0, |all, sum| all + sum)
}

/// Takes the rest of a run off the queue; near the end less, so that the threads finish together.
fn claim(queue: &mut VecDeque<Range<u64>>, deal: Deal, threads: usize) -> Option<Range<u64>> {
    let last = queue.back()?.end;
    let Range { start, end } = queue.pop_front()?;
    let share = if threads == 1 { last - start } else { (last - start).div_ceil(2 * threads as u64) };
    let cut = end.min(deal.end_of_run(start)).min(start + share);
    if cut < end {
        queue.push_front(cut..end);
    }
    Some(start..cut)
}

//! Adds up units on many threads.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::crew::{TICK, lock};
use crate::units::{Deal, Shard, Tally, Units};
use crate::{Context, Error, Progress, Runner};

impl Runner<'_> {
    /// The count that all of `units` add up to.
    pub(super) fn total(&self, units: &dyn Units) -> Result<u128, Error> {
        let (deal, mut tally) = (Deal::new(units, 1), Tally::default());
        self.advance(units, deal, Shard::WHOLE, &mut tally, |_| Ok(()))?;
        Ok(tally.sum / units.multiple())
    }

    /// Does what `tally` lacks of `shard`, and shows `tick` the state many times a second.
    /// However it ends, `tally` has every unit that was finished.
    pub(crate) fn advance(
        &self,
        units: &dyn Units,
        deal: Deal,
        shard: Shard,
        tally: &mut Tally,
        mut tick: impl FnMut(&Tally) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let positions = deal.positions(shard);
        let (started, head_start) = (Instant::now(), tally.fraction(&positions));
        let queue = Mutex::new(VecDeque::from(tally.gaps(&positions)));
        let tally = Mutex::new(tally);

        let claim = || claim(&mut lock(&queue), deal, self.threads);
        let work = |context: Context| {
            let mut worker = units.worker(context);
            for position in std::iter::from_fn(claim).flatten() {
                context.poll()?;
                let value = deal.unit(position).map_or(Ok(0), |unit| worker.value(unit))?;
                lock(&tally).add(position, value);
            }
            Ok(())
        };
        self.with_crew(work, |crew| {
            while crew.is_working(2 * TICK)? {
                self.context.poll()?;
                let now = lock(&tally).clone();
                tick(&now)?;
                if let Some(report) = self.progress {
                    let fraction = now.fraction(&positions);
                    let left = started.elapsed().as_secs_f64() * (1.0 - fraction) / (fraction - head_start);
                    report(Progress { fraction, left: Duration::try_from_secs_f64(left).ok() });
                }
            }
            Ok(())
        })?
    }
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

//! As many samples as a time budget allows.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use super::crew::{TICK, lock};
use crate::{Context, Error, Runner, Stop};

impl Runner<'_> {
    /// Takes up to `most` numbered samples on all threads, so that they slow each other as in a count.
    /// It keeps those before the first that `budget` cut short: keeping later ones would favour the quick.
    pub(super) fn sample<T: Send>(
        &self,
        budget: Duration,
        most: u64,
        take: impl Fn(Context, u64) -> Result<T, Stop> + Sync,
    ) -> Result<Vec<T>, Error> {
        let (started, next, taken) = (Instant::now(), AtomicU64::new(0), Mutex::new(Vec::new()));
        let work = |context: Context| {
            for number in
                std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&n| n < most)
            {
                context.poll()?;
                let sample = take(context, number)?;
                lock(&taken).push((number, sample));
            }
            Ok(())
        };
        self.with_crew(work, |crew| {
            while started.elapsed() < budget && crew.is_working(TICK)? {
                self.context.poll()?;
            }
            Ok::<_, Stop>(())
        })??;
        let mut taken = std::mem::take(&mut *lock(&taken));
        taken.sort_by_key(|&(number, _)| number);
        let unbroken = (0..).zip(taken).take_while(|(place, (number, _))| place == number);
        Ok(unbroken.map(|(_, (_, sample))| sample).collect())
    }
}

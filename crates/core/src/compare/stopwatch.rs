//! Times runs, and stops those that take too long.
//!
//! One thread keeps watch over a whole board's runs, so that a run pays nothing for its timeout.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::board::Error;
use crate::run::{TICK, lock};

pub struct Stopwatch<'a> {
    /// The cancel flag of the whole race.
    pub cancel: Option<&'a AtomicBool>,
    /// The cancel flag of the current run. It changes only while `deadline` is locked.
    alarm: AtomicBool,
    deadline: Mutex<Option<Instant>>,
}

impl<'a> Stopwatch<'a> {
    pub fn with<T>(
        cancel: Option<&'a AtomicBool>,
        work: impl FnOnce(&Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let watch = &Self { cancel, alarm: AtomicBool::new(false), deadline: Mutex::new(None) };
        thread::scope(|scope| {
            // The watchdog ends when `_working` is dropped, by a panic too.
            let (_working, ended) = mpsc::channel::<()>();
            let watchdog = move || {
                while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    let deadline = lock(&watch.deadline);
                    if watch.is_cancelled() || deadline.is_some_and(|deadline| deadline <= Instant::now()) {
                        watch.alarm.store(true, Ordering::Relaxed);
                    }
                }
            };
            thread::Builder::new().spawn_scoped(scope, watchdog).map_err(Error::Thread)?;
            work(watch)
        })
    }

    /// Runs `work` with a flag that is raised after `limit`. Gives its result and its time, or `None`
    /// if it took too long: whatever a search returns after the alarm cannot be trusted.
    pub fn time<T>(
        &self,
        limit: Duration,
        work: impl FnOnce(&AtomicBool) -> T,
    ) -> Result<Option<(T, Duration)>, Error> {
        let mut deadline = lock(&self.deadline);
        self.alarm.store(false, Ordering::Relaxed);
        let started = Instant::now();
        *deadline = started.checked_add(limit);
        drop(deadline);

        let result = work(&self.alarm);
        let took = started.elapsed();
        if self.is_cancelled() {
            return Err(Error::Cancelled);
        }
        Ok((took <= limit && !self.alarm.load(Ordering::Relaxed)).then_some((result, took)))
    }

    fn is_cancelled(&self) -> bool {
        self.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed))
    }
}

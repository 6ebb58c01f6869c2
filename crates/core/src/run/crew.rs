//! Worker threads that stop when their supervisor does.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use crate::{Context, Error, Runner, Stop};

/// How long a waiting thread goes without looking at the cancel flag.
pub const TICK: Duration = Duration::from_millis(10);

/// The supervisor's view of its workers.
pub struct Crew(Receiver<Result<(), Stop>>);

impl Crew {
    /// Waits up to `patience`, and tells whether any worker is left. Fails if one has failed.
    pub fn is_working(&self, patience: Duration) -> Result<bool, Stop> {
        match self.0.recv_timeout(patience) {
            Ok(end) => end.map(|()| true),
            Err(RecvTimeoutError::Timeout) => Ok(true),
            Err(RecvTimeoutError::Disconnected) => Ok(false),
        }
    }
}

impl Runner<'_> {
    /// Runs `work` on each thread and `supervise` on this one. The workers have a cancel flag of
    /// their own, which is raised as soon as `supervise` returns or anybody panics.
    pub(super) fn with_crew<T>(
        &self,
        work: impl Fn(Context) -> Result<(), Stop> + Sync,
        supervise: impl FnOnce(&Crew) -> T,
    ) -> Result<T, Error> {
        let dismissed = AtomicBool::new(false);
        let context = Context { cancel: &dismissed, ..self.context };
        let (report, reports) = mpsc::channel();
        thread::scope(|scope| {
            let _dismissal = OnDrop(|| dismissed.store(true, Ordering::Relaxed));
            for _ in 0..self.threads {
                let (work, report) = (&work, report.clone());
                let worker = move || {
                    // The scope passes the panic on; the supervisor only has to stop waiting.
                    let _alarm = OnDrop(|| {
                        if thread::panicking() {
                            report.send(Err(Stop::Cancelled)).ok();
                        }
                    });
                    report.send(work(context)).ok();
                };
                thread::Builder::new().spawn_scoped(scope, worker).map_err(Error::Thread)?;
            }
            drop(report);
            Ok(supervise(&Crew(reports)))
        })
    }
}

struct OnDrop<F: FnMut()>(F);

impl<F: FnMut()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        self.0();
    }
}

/// A poisoned lock means that a panic is already on its way to the caller.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

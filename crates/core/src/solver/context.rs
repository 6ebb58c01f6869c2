//! What a run passes to its solver, and what the solver may leave there for the run.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use super::event::Effort;
use super::recorder::Recorder;
use super::settings::Settings;
use super::state::State;
use crate::board::Stop;

/// What a solver knows of the run that it is in.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    pub(crate) cancel: &'a AtomicBool,
    pub(crate) seed: u64,
    pub(crate) settings: &'a Settings,
    /// Collects the strategy's state. It is present only in a trace that asked for the state or the look-ups.
    pub(crate) recorder: Option<&'a Recorder>,
    /// Present only in a trial.
    pub(crate) logbook: Option<&'a Logbook>,
    /// Receives the reason for giving up, if the caller wants one.
    pub(crate) explanation: Option<&'a OnceLock<String>>,
    /// Present only in a probe, which raises it to keep the search from going below the queen placed last.
    pub(crate) skips_subtree: Option<&'a AtomicBool>,
}

/// What a trial learns about a find, besides its result.
#[derive(Debug, Default)]
pub struct Logbook {
    pub used_seed: AtomicBool,
    /// The effort of a solver that counts it in any case, with that solver's name.
    pub effort: OnceLock<(&'static str, Effort)>,
}

impl<'a> Context<'a> {
    /// Seed 0, default settings, and never cancelled.
    pub(crate) const IDLE: Context<'static> = {
        static NEVER: AtomicBool = AtomicBool::new(false);
        let settings = Settings::DEFAULT;
        Context {
            cancel: &NEVER,
            seed: 0,
            settings,
            recorder: None,
            logbook: None,
            explanation: None,
            skips_subtree: None,
        }
    };

    /// Fails once the run is cancelled. Call this at least every few milliseconds; it costs only one atomic
    /// load.
    #[inline]
    pub fn poll(&self) -> Result<(), Stop> {
        if self.cancel.load(Ordering::Relaxed) {
            return Err(Stop::Cancelled);
        }
        Ok(())
    }

    /// The seed of all random choices. A race at finding tries many seeds on a solver that asks for it, so
    /// ask only if you will use it.
    pub fn seed(&self) -> u64 {
        if let Some(logbook) = self.logbook {
            logbook.used_seed.store(true, Ordering::Relaxed);
        }
        self.seed
    }

    /// The values of the solver's [settings](crate::Info::with_settings).
    pub fn settings(&self) -> &'a Settings {
        self.settings
    }

    /// Returns [`Stop::GaveUp`], for the solver to pass up. If somebody will read it, `explain` is asked for
    /// a sentence or two that say where the search ended, and what would help.
    pub fn give_up(&self, explain: impl FnOnce() -> String) -> Stop {
        if let Some(explanation) = self.explanation {
            explanation.get_or_init(explain);
        }
        Stop::GaveUp
    }

    /// Describes the solver's own data during a [`Solver::trace`](crate::Solver::trace). It works like
    /// [`Observer::state`](crate::Observer::state), for a solver that has no observer.
    #[inline]
    pub fn state(&self, describe: impl FnOnce(State) -> State) {
        if let Some(recorder) = self.recorder {
            recorder.describe(describe);
        }
    }

    /// Leaves the effort of a find by the solver `name`, which spares a trial a second run to count it.
    pub(crate) fn log_effort(&self, name: &'static str, effort: Effort) {
        if let Some(logbook) = self.logbook {
            logbook.effort.get_or_init(|| (name, effort));
        }
    }
}

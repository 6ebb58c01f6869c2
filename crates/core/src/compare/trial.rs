//! One trial: a find with one seed, which is timed, checked and counted.

use std::sync::OnceLock;
use std::time::Duration;

use super::answer::{Answer, Claim};
use super::effort;
use super::entrant::{Dropout, Heat};
use super::measurement::Status;
use crate::board::Error;
use crate::run::Runner;
use crate::solver::{Effort, Solver};

/// Stands for a counter that a trial lacks. An `Option` would take twice the memory, and there may be
/// millions of trials.
const UNKNOWN: u64 = u64::MAX;

/// One of a solver's [`Trials`](crate::Trials).
///
/// A trial has no steps and no effort if it timed out, or if its solver cannot trace.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trial {
    seconds: f32,
    status: Status,
    is_solved: bool,
    steps: u64,
    squares_tried: u64,
    dead_ends: u64,
    checks: u64,
}

impl Trial {
    /// How the trial ended. It is [`Ok`](Status::Ok) if it found a solution, or proved that there is none.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether the trial found a board that [`verify()`](crate::verify) has passed.
    pub fn is_solved(&self) -> bool {
        self.is_solved
    }

    /// The time that the trial took. For one that timed out, this is the timeout.
    pub fn seconds(&self) -> f64 {
        self.seconds.into()
    }

    /// The nodes of a solver that [walks a tree](crate::Info::walks_tree), and otherwise its
    /// [`Effort::steps`].
    pub fn steps(&self) -> Option<u64> {
        known(self.steps)
    }

    /// See [`Effort::nodes`].
    pub fn nodes(&self) -> Option<u64> {
        self.dead_ends().and(self.steps())
    }

    /// See [`Effort::squares_tried`].
    pub fn squares_tried(&self) -> Option<u64> {
        known(self.squares_tried)
    }

    /// See [`Effort::dead_ends`].
    pub fn dead_ends(&self) -> Option<u64> {
        known(self.dead_ends)
    }

    /// See [`Effort::checks`].
    pub fn checks(&self) -> Option<u64> {
        known(self.checks)
    }

    /// What the trial answered, or why it has no answer.
    pub(super) fn answer(&self) -> Result<Answer, Dropout> {
        match self.status {
            Status::Ok => Ok(if self.is_solved { Answer::Found } else { Answer::None }),
            Status::Timeout => Err(Dropout::Timeout),
            _ => Err(Dropout::GaveUp),
        }
    }

    fn new(status: Status, took: Duration) -> Self {
        Self {
            // A coarse clock may read no time at all, and no ratio can be taken to that.
            seconds: took.as_secs_f32().max(1e-9),
            status,
            is_solved: false,
            steps: UNKNOWN,
            squares_tried: UNKNOWN,
            dead_ends: UNKNOWN,
            checks: UNKNOWN,
        }
    }

    fn with_effort(self, effort: &Effort, walks_tree: bool) -> Self {
        let (steps, dead_ends) = if walks_tree {
            (effort.nodes, effort.dead_ends)
        } else {
            (effort.steps.unwrap_or(UNKNOWN), UNKNOWN)
        };
        Self { steps, dead_ends, squares_tried: effort.squares_tried, checks: effort.checks, ..self }
    }
}

fn known(counter: u64) -> Option<u64> {
    (counter != UNKNOWN).then_some(counter)
}

/// A trial that has just run, and what is known of it only for the moment.
pub struct Tried {
    pub trial: Trial,
    pub used_seed: bool,
    /// What is wrong, if the trial is a mismatch.
    pub fault: Option<String>,
    effort: Option<Effort>,
}

impl Tried {
    /// Times a find with the seed of `heat`, and checks its board.
    pub fn run(solver: &dyn Solver, heat: &Heat) -> Result<Self, Error> {
        let mut used_seed = false;
        let timed = heat.stopwatch.time(heat.timeout, |alarm| {
            let attempt = Runner::new(solver).seed(heat.seed).cancel_on(alarm).attempt(heat.problem);
            used_seed = attempt.used_seed;
            attempt
        })?;
        let Some((attempt, took)) = timed else {
            let trial = Trial::new(Status::Timeout, heat.timeout);
            return Ok(Self { trial, used_seed, fault: None, effort: None });
        };
        let mut tried =
            Self { trial: Trial::new(Status::Ok, took), used_seed, fault: None, effort: attempt.effort };
        match attempt.found {
            Ok(None) => {}
            Ok(Some(columns)) => match Claim::Solution(columns).check(heat.problem) {
                Ok(_) => tried.trial.is_solved = true,
                Err(fault) => tried.blame(fault, heat.seed),
            },
            Err(Error::GaveUp) => tried.trial.status = Status::GaveUp,
            Err(error) => return Err(error),
        }
        Ok(tried)
    }

    /// Gives the trial its effort. Unless the find has counted that by itself, it takes a trace with the same
    /// seed. Trials that ignore the seed are all alike, so they share one trace, which is kept in `unseeded`.
    pub fn count(
        &mut self,
        solver: &dyn Solver,
        heat: &Heat,
        unseeded: &OnceLock<Option<Effort>>,
    ) -> Result<(), Error> {
        if self.effort.is_none() && matches!(self.trial.status, Status::Ok | Status::GaveUp) {
            let shared = unseeded.get().filter(|_| !self.used_seed);
            match shared.map_or_else(|| effort::count(solver, heat, &mut []), |&effort| Ok(effort)) {
                Ok(effort) if self.used_seed => self.effort = effort,
                Ok(effort) => self.effort = *unseeded.get_or_init(|| effort),
                Err(effort::Failure::Wrong(fault)) => self.blame(fault, heat.seed),
                Err(effort::Failure::Aborted(error)) => return Err(error),
            }
        }
        if let Some(effort) = &self.effort {
            self.trial = self.trial.with_effort(effort, solver.info().walks_tree());
        }
        Ok(())
    }

    fn blame(&mut self, fault: String, seed: u64) {
        (self.trial.status, self.trial.is_solved) = (Status::Mismatch, false);
        self.fault = Some(if self.used_seed { format!("{fault} (seed {seed})") } else { fault });
    }
}

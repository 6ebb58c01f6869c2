//! One find, with what a trial needs to know about it.

use super::runner::Runner;
use crate::board::{Error, Problem};
use crate::solver::{Effort, Logbook};

pub struct Attempt {
    /// What [`Runner::find`] returned.
    pub found: Result<Option<Vec<u32>>, Error>,
    /// Whether the solver read its seed. If not, every seed gives the same search.
    pub used_seed: bool,
    /// The effort, if the solver counts it during a plain find. Otherwise only a trace can tell it.
    pub effort: Option<Effort>,
}

impl Runner<'_> {
    pub(crate) fn attempt(&self, problem: &Problem) -> Attempt {
        let logbook = Logbook::default();
        let mut runner = *self;
        runner.workers.context.logbook = Some(&logbook);
        let found = runner.find(problem);
        // A solver that calls on another one has done more than that one's effort.
        let effort = logbook.effort.into_inner().filter(|(name, _)| *name == self.solver.info().name);
        Attempt { found, used_seed: logbook.used_seed.into_inner(), effort: effort.map(|(_, effort)| effort) }
    }
}

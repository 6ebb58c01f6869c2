//! A solver together with values for its settings.

use std::fmt;

use super::context::Context;
use super::event::{Effort, Watcher};
use super::info::{Info, Job};
use super::settings::Settings;
use super::solver::{Sink, Solver};
use super::units::{Scheme, Sealed};
use crate::board::{Error, Part, Problem, Stop};

/// A solver with values for its [`Setting`](crate::Setting)s. It is a [`Solver`] itself, and its label has
/// the settings that are not the default, in the order of their declaration.
///
/// ```
/// use nqueens_core::{Configured, Problem, Runner, Solver, Strategy};
///
/// let climber = Configured::new(Strategy::HillClimbing.solver(), "restarts=1000:sideways=0")?;
/// assert_eq!(climber.label(), "hill-climbing:restarts=1000");
/// assert!(Runner::new(&climber).find(&Problem::new(8)?)?.is_some());
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Configured<'a> {
    solver: &'a dyn Solver,
    settings: Settings,
    label: String,
}

impl<'a> Configured<'a> {
    /// Gives `solver` the `settings`, which are written as in `variable=mrv:value=lcv`. A wrong key or value
    /// is an [`Error::Refused`] that names the right ones.
    pub fn new(solver: &'a dyn Solver, settings: &str) -> Result<Self, Error> {
        let settings = Settings::parse(solver.info().settings, settings)
            .map_err(|fault| Error::Refused(format!("{} {fault}", solver.label())))?;
        Ok(Self { solver, label: format!("{}{settings}", solver.label()), settings })
    }

    fn in_context<'c>(&'c self, context: Context<'c>) -> Context<'c> {
        Context { settings: &self.settings, ..context }
    }
}

/// The solver with all its settings at their defaults.
impl<'a> From<&'a dyn Solver> for Configured<'a> {
    fn from(solver: &'a dyn Solver) -> Self {
        Self { solver, settings: Settings::default(), label: solver.label().to_owned() }
    }
}

impl fmt::Debug for Configured<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Configured").field(&self.label).finish()
    }
}

impl Solver for Configured<'_> {
    fn info(&self) -> Info {
        self.solver.info()
    }

    fn label(&self) -> &str {
        &self.label
    }

    fn solve(&self, part: Part, context: Context, sink: &mut Sink) -> Result<(), Stop> {
        self.solver.solve(part, self.in_context(context), sink)
    }

    fn count(&self, part: Part, context: Context) -> Result<u128, Stop> {
        self.solver.count(part, self.in_context(context))
    }

    fn find(&self, part: Part, context: Context) -> Result<Option<Vec<u32>>, Stop> {
        self.solver.find(part, self.in_context(context))
    }

    fn trace(&self, part: Part, context: Context, watcher: &mut Watcher) -> Result<Effort, Stop> {
        self.solver.trace(part, self.in_context(context), watcher)
    }

    fn refusal(&self, job: Job, problem: &Problem) -> Option<String> {
        let size = problem.size();
        match self.settings.start().map(<[u32]>::len) {
            Some(rows) if rows != size => Some(format!(
                "starts from a board with N = {rows}, not {size}: give start a column for each row"
            )),
            _ => self.solver.refusal(job, problem),
        }
    }

    fn delegate(&self, job: Job, problem: &Problem) -> Option<&dyn Solver> {
        self.solver.delegate(job, problem)
    }

    fn schemes(&self, problem: &Problem, sealed: Sealed) -> &'static [Scheme] {
        self.solver.schemes(problem, sealed)
    }

    fn takes_any_prefix(&self, sealed: Sealed) -> bool {
        self.solver.takes_any_prefix(sealed)
    }
}

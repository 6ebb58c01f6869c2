//! Says how long a count will take, and about what it will find, from random samples.

mod descent;
mod interval;
mod nodes;
mod probes;
mod time;

use std::time::{Duration, Instant};

pub use interval::Interval;

use crate::board::{Error, Grid, Problem, Whole};
use crate::run::Runner;
use crate::solver::{Job, Scheme, Sealed};

/// How many probes are made for each second of the budget. The number does not depend on the machine's speed,
/// so that the same seed gives the same estimate.
const PROBES_PER_SECOND: f64 = 60_000.0;
/// A machine's speed drifts during a long count, which no short sample shows. So the interval of a time is
/// widened by this factor each way.
const DRIFT: f64 = 1.4;
/// The memory of the process itself, in bytes.
const BASE_MEMORY: u64 = 8 << 20;

/// What [`Runner::count`] will find and take.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Estimate {
    /// The count, unless too few probes reached a solution.
    pub solutions: Option<Interval>,
    /// The [nodes](crate::Effort::nodes) of a full trace. `None` if the strategy traces no tree, if probes
    /// cannot follow its search, or if they vary too much.
    pub nodes: Option<Interval>,
    /// The time with the runner's threads, unless too few samples finished.
    pub seconds: Option<Interval>,
    /// If too few samples finished for `seconds`: a time that the count is likely to exceed, going by how
    /// long the unfinished samples ran.
    pub seconds_floor: Option<f64>,
    /// How many samples were timed.
    pub samples: usize,
    /// About the most memory that the count takes, in bytes.
    pub memory: u64,
}

impl Runner<'_> {
    /// Estimates the count of an open board, taking about `budget` at most.
    pub fn estimate(&self, problem: &Problem, budget: Duration) -> Result<Estimate, Error> {
        let started = Instant::now();
        let whole = Whole::new(problem);
        let solver = self.solver_for(Job::Count, problem)?;
        let grid = whole.part(&[]).grid().ok().filter(|_| problem.is_open());
        let grid = grid.ok_or_else(|| {
            Error::Refused(format!("an estimate needs an open board with N up to {}", Grid::MAX_SIZE))
        })?;
        let probes = (budget.as_secs_f64() * PROBES_PER_SECOND).clamp(1e3, 4e6);
        #[expect(clippy::cast_sign_loss, reason = "it is clamped")]
        let solutions = probes::solutions(&grid, probes as usize, self.workers.context)?;
        let nodes = nodes::nodes(self.workers, solver, &whole, budget)?;

        let is_chosen = |own: &&Scheme| self.scheme.is_none_or(|name| name == own.name);
        let own_units =
            solver.schemes(problem, Sealed).iter().find(is_chosen).map(|own| (own.units)(problem.size()));
        let left = || budget.saturating_sub(started.elapsed());
        let timing = match (time::whole_count(self, problem, budget / 20)?, &own_units) {
            (Some(timing), _) => timing,
            (None, Some(units)) => time::units(self.workers, &**units, left())?,
            (None, None) => time::probes(self.workers, solver, &whole, &grid, left())?,
        };
        Ok(Estimate {
            solutions,
            nodes,
            seconds: timing.seconds.map(|seconds| seconds.widened(DRIFT)),
            seconds_floor: timing.floor,
            samples: timing.samples,
            memory: BASE_MEMORY + own_units.map_or(0, |units| units.memory()) * self.workers.threads as u64,
        })
    }
}

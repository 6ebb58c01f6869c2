//! A solver in a race: how its runs are timed, checked and counted.

use std::hint::black_box;
use std::time::{Duration, Instant};

use super::answer::{Answer, Claim};
use super::effort::{self, UNTIMED_ALLOWANCE};
use super::entrant::{Dropout, Entrant, Heat, Sample};
use super::measurement::Measurement;
use crate::board::Error;
use crate::run::Runner;
use crate::solver::Solver;

/// Quicker runs are timed in batches this long, in which reading the clock does not show.
const SHORTEST_SAMPLE: Duration = Duration::from_millis(1);
/// A run this long warms itself up, and costs too much to throw away.
pub const WARM: Duration = Duration::from_millis(100);

#[derive(Clone)]
pub struct SolverEntrant<'a> {
    named: &'a dyn Solver,
    /// The solver that runs on this board. For `auto` that is its choice, since time and effort must be those of
    /// one search.
    solver: &'a dyn Solver,
    /// The answer of the first run on this board, which every later run must repeat.
    first_answer: Option<Answer>,
    /// How many runs make a sample.
    batch: u32,
}

impl<'a> SolverEntrant<'a> {
    pub fn new(named: &'a dyn Solver) -> Self {
        Self { named, solver: named, first_answer: None, batch: 1 }
    }

    /// What `solver` answers in one run that is not timed, or `None` if it cannot, or not in time.
    pub fn ask(solver: &'a dyn Solver, heat: &Heat) -> Result<Option<Answer>, Error> {
        let heat = &Heat { timeout: heat.timeout.saturating_mul(UNTIMED_ALLOWANCE), ..*heat };
        let mut entrant = Self::new(solver);
        match entrant.enter(heat).map(|_| entrant.time_batch(heat)) {
            Some(Ok(sample)) => Ok(Some(sample.answer)),
            Some(Err(Dropout::Aborted(error))) => Err(error),
            _ => Ok(None),
        }
    }

    /// Times one batch, and checks each of its answers.
    fn time_batch(&mut self, heat: &Heat) -> Result<Sample, Dropout> {
        let Heat { problem, job, threads, seed, timeout, stopwatch, .. } = *heat;
        let started = Instant::now();
        // The timeout is for one run. A batch gets a little more for each further run.
        let limit = timeout.saturating_add((timeout.min(SHORTEST_SAMPLE) * (self.batch - 1)).min(WARM));
        let mut claims = Vec::with_capacity(1);
        let timed = stopwatch.time(limit, |alarm| {
            let runner = Runner::new(self.solver).threads(threads).seed(seed).cancel_on(alarm);
            for _ in 0..self.batch {
                let claim = Claim::of(&runner, job, black_box(problem))?;
                // Keeping every copy would time the allocator.
                if claims.last() != Some(&claim) {
                    claims.push(claim);
                }
            }
            Ok::<_, Error>(())
        })?;
        let (end, took) = timed.ok_or(Dropout::Timeout)?;
        end?;
        for claim in claims {
            let answer = claim.check(problem).map_err(|fault| self.wrong(fault))?;
            let first = *self.first_answer.get_or_insert(answer);
            if answer != first {
                return Err(self.wrong(answer.against("its first run", first)));
            }
        }
        Ok(Sample {
            seconds: took.as_secs_f64() / f64::from(self.batch),
            runs: self.batch.into(),
            answer: self.first_answer.expect("a batch has a run"),
            cost: started.elapsed(),
        })
    }

    fn wrong(&self, fault: String) -> Dropout {
        Dropout::Wrong { fault, details: Vec::new(), solutions: self.first_answer.map(Answer::solutions) }
    }
}

impl Entrant for SolverEntrant<'_> {
    fn enter(&mut self, heat: &Heat) -> Option<Measurement> {
        let solver = Runner::new(self.named).solver_for(heat.job, heat.problem).ok()?;
        *self = Self { solver, ..Self::new(self.named) };
        let delegate = (solver.label() != self.named.label()).then(|| solver.label().to_owned());
        Some(Measurement { delegate, ..Measurement::new(heat.problem.size(), self.named.label()) })
    }

    /// The first turn on a board starts with runs that are not counted, until the caches are warm and a batch is
    /// long enough.
    fn take_turn(&mut self, heat: &Heat, _: Duration) -> Result<Sample, Dropout> {
        if self.first_answer.is_none() {
            let cold = self.time_batch(heat)?;
            if cold.seconds >= WARM.as_secs_f64() {
                return Ok(cold);
            }
            while self.time_batch(heat)?.seconds * f64::from(self.batch) < SHORTEST_SAMPLE.as_secs_f64() {
                self.batch *= 2;
            }
        }
        self.time_batch(heat)
    }

    fn finish(&mut self, heat: &Heat, row: &mut Measurement) -> Result<(), Dropout> {
        if !heat.counts_effort {
            return Ok(());
        }
        let walks_tree = self.solver.info().walks_tree();
        let mut by_depth = vec![0; if walks_tree { heat.problem.size() + 1 } else { 0 }];
        let effort = match effort::count(self.solver, heat, &mut by_depth) {
            Ok(Some(effort)) => effort,
            Ok(None) => return Ok(()),
            Err(effort::Failure::Wrong(fault)) => return Err(self.wrong(fault)),
            Err(effort::Failure::Aborted(error)) => return Err(error.into()),
        };
        (row.squares_tried, row.checks) = (Some(effort.squares_tried), Some(effort.checks));
        if walks_tree {
            by_depth[0] = 1;
            (row.nodes, row.dead_ends, row.nodes_by_depth) =
                (Some(effort.nodes), Some(effort.dead_ends), Some(by_depth));
        }
        Ok(())
    }

    fn solver(&self) -> Option<&dyn Solver> {
        Some(self.solver)
    }
}

//! The test suite for any solver.

mod boards;
mod jobs;
mod replay;
mod stopping;

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::board::Problem;
use crate::run::Runner;
use crate::solver::{Job, Solver};
use jobs::Trial;

const JOBS: [Job; 4] = [Job::List, Job::Count, Job::Find, Job::Trace];
/// A local search is slow to give up on a board without a solution. After this many such boards it is spared
/// the rest of them.
const MAX_GIVE_UPS: usize = 4;

/// What a solver did wrong, and on which board. `Debug` prints the same plain text as `Display`, so that
/// `unwrap` in a test gives a readable message.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Violation(String);

impl fmt::Debug for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Tests a solver as the built-in ones are tested, in every job that its [`Info`](crate::Info) offers.
///
/// The boards are the open ones up to N = 9, and 200 constrained ones, smallest first. The right answers
/// come from a naive search that shares no code with any strategy. The solver must
///
/// - list, count and find the right solutions, on one thread and on several;
/// - keep to the prefix of its [`Part`](crate::Part), which for a [`Search`](crate::Search) is in its grid;
/// - find solutions in order, if it says so;
/// - give a trace that replays on a board, with every queen of a backtracker taken back;
/// - end at once when it is handed a [`Stop`](crate::Stop), pass that on, and notice cancelling.
///
/// Only a solver that cannot list may give up. On an open board that has a solution, one of 1,000 seeds must
/// lead it to that. A later release may catch more mistakes.
///
/// ```
/// nqueens_core::conformance(nqueens_core::Strategy::Bitmask.solver()).unwrap();
/// ```
pub fn conformance(solver: &dyn Solver) -> Result<(), Violation> {
    let info = solver.info();
    let violation = |fault: String| Violation(format!("{} {fault}", solver.label()));
    replay::check_tags(&info).map_err(violation)?;

    let mut untried: Vec<_> = JOBS.into_iter().filter(|&job| info.does(job)).collect();
    if untried.is_empty() {
        return Err(violation("offers no job".to_owned()));
    }
    let mut give_ups = 0;
    for (problem, expected) in boards::all() {
        if expected.is_empty() && give_ups >= MAX_GIVE_UPS {
            continue;
        }
        let mut seed = 0;
        for job in JOBS {
            let Ok(solver) = Runner::new(solver).solver_for(job, &problem) else {
                continue;
            };
            untried.retain(|&other| other != job);
            let mut trial = Trial { solver, problem: &problem, expected: &expected, gave_up: false, seed };
            on_board(&problem, || trial.run(job)).map_err(violation)?;
            seed = trial.seed;
            give_ups += usize::from(trial.gave_up && expected.is_empty());
        }
    }
    if let Some(job) = untried.first() {
        return Err(violation(format!("offers to {job}, but refuses every board of this suite")));
    }
    for job in JOBS {
        for problem in boards::growing() {
            let Ok(solver) = Runner::new(solver).solver_for(job, &problem) else {
                break;
            };
            if on_board(&problem, || stopping::notices_cancelling(solver, job, &problem))
                .map_err(violation)?
            {
                break;
            }
        }
    }
    Ok(())
}

/// Runs a check, and adds the board to its complaint. A panic is a complaint too.
fn on_board<T>(problem: &Problem, check: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    let result = catch_unwind(AssertUnwindSafe(check)).unwrap_or_else(|_| Err("panics".to_owned()));
    result.map_err(|fault| format!("{fault}\n  on {}", boards::describe(problem)))
}

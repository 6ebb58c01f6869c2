//! Counts a solver's effort in a run of its own, since watching would slow a timed run down.

use super::entrant::Heat;
use crate::board::{Error, Stop};
use crate::run::Runner;
use crate::solver::{Effort, Event, Job, Solver};

/// A run that is not timed may take this many timeouts.
pub const UNTIMED_ALLOWANCE: u32 = 4;

pub enum Failure {
    /// The trace shows a fault of the solver. The text follows the solver's name.
    Wrong(String),
    /// The solver is not to blame, and the whole race ends.
    Aborted(Error),
}

/// Traces the search whole, on one thread, and for a find up to the first solution or until it gives up. Gives
/// `None` if the solver cannot trace, or not in time. Each queen that is placed adds one to its depth in
/// `by_depth`, if that is so long.
pub fn count(solver: &dyn Solver, heat: &Heat, by_depth: &mut [u64]) -> Result<Option<Effort>, Failure> {
    let Heat { problem, job, seed, timeout, stopwatch, .. } = *heat;
    if !solver.info().does(Job::Trace) {
        return Ok(None);
    }
    let (mut queens, mut so_far) = (0_usize, None);
    let traced = stopwatch.time(timeout.saturating_mul(UNTIMED_ALLOWANCE), |alarm| {
        Runner::new(solver).seed(seed).cancel_on(alarm).trace(problem, |event, effort| {
            so_far = Some(*effort);
            match event {
                Event::Place(_) => {
                    queens += 1;
                    if let Some(nodes) = by_depth.get_mut(queens) {
                        *nodes += 1;
                    }
                }
                Event::Remove(_) => queens = queens.saturating_sub(1),
                Event::Solution(_) if job == Job::Find => return Err(Stop::Enough),
                _ => {}
            }
            if queens > problem.size() { Err(Stop::Enough) } else { Ok(()) }
        })
    });
    match traced.map_err(Failure::Aborted)? {
        _ if queens > problem.size() => {
            Err(Failure::Wrong("places more queens than fit: tell the observer each `remove`".to_owned()))
        }
        Some((Ok((_, effort)), _)) => Ok(Some(effort)),
        Some((Err(Error::GaveUp), _)) if job == Job::Find => Ok(so_far),
        None | Some((Err(Error::Refused(_) | Error::GaveUp), _)) => Ok(None),
        Some((Err(error), _)) => Err(Failure::Aborted(error)),
    }
}

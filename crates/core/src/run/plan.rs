//! Everything that is decided before a job runs: which solver does it, on which board, and what is tried
//! first.

use std::borrow::Cow;

use super::runner::Runner;
use crate::board::{Error, Problem, Whole};
use crate::scheme::schemes;
use crate::solver::{Job, Solver};
use crate::strategy::auto;

/// The longest chain of [delegates](Solver::delegate) that is followed. A longer one is taken to be a cycle.
const MAX_DELEGATES: usize = 100;

pub struct Plan<'a, 'p> {
    /// The solver that does the work: for `auto`, its choice.
    pub solver: &'a dyn Solver,
    /// The board to search. It may be simplified, but has the same solutions as the board that was asked
    /// about.
    pub board: Cow<'p, Problem>,
    /// Whether the work is divided: among threads, or into units for the sake of progress or a scheme.
    pub is_split: bool,
    pub shortcut: Shortcut,
}

/// What is tried on one thread before the real work starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shortcut {
    None,
    /// List the first solutions by a method that gets to each of them sooner.
    FirstSolutions,
    /// Count in one piece for a moment, in case that is quicker than cutting the board into units.
    ShortCount,
    /// Try briefly to prove that there is no solution. A solver that picks its own rows may see that at once
    /// on the whole board, but would have to prove it again in every part once the work is divided.
    Refutation,
}

impl<'a> Runner<'a> {
    /// Plans a listing, a count or a find. Returns `None` if simplifying the board already shows that it has
    /// no solution.
    pub(super) fn plan<'p>(&self, job: Job, problem: &'p Problem) -> Result<Option<Plan<'a, 'p>>, Error> {
        let solver = self.solver_for(job, problem)?;
        let as_written = Cow::Borrowed(problem);
        // A scheme numbers the units of the board as it was written, so the board must not be simplified, and
        // no shortcut may skip the units.
        if job == Job::Count && self.scheme.is_some() {
            return Ok(Some(Plan { solver, board: as_written, is_split: true, shortcut: Shortcut::None }));
        }
        // Only `auto` gets its board simplified, so that a comparison shows what each other strategy does by
        // itself.
        let is_auto = self.solver.info().is_auto;
        let board = if is_auto { auto::simplify(problem, self.workers.context)? } else { Some(as_written) };
        let Some(board) = board else { return Ok(None) };

        let is_split = self.workers.threads > 1 || job == Job::Count && self.progress.is_some();
        let may_refute = || !solver.info().ordered && refusal(solver, Job::Find, &board).is_none();
        let shortcut = match job {
            Job::List if is_auto && auto::needs_survey(&board) => Shortcut::FirstSolutions,
            _ if !is_split || board.is_open() => Shortcut::None,
            Job::Count if is_auto => Shortcut::ShortCount,
            Job::List | Job::Count if may_refute() => Shortcut::Refutation,
            _ => Shortcut::None,
        };
        Ok(Some(Plan { solver, board, is_split, shortcut }))
    }

    /// The solver that will do `job`: this runner's own or, for `auto`, its choice.
    /// Fails with [`Error::Refused`] exactly if the job itself would.
    pub fn solver_for(&self, job: Job, problem: &Problem) -> Result<&'a dyn Solver, Error> {
        let refused = |solver: &dyn Solver, reason| Error::Refused(format!("{} {reason}", solver.label()));
        let mut solver = self.solver;
        let mut delegates = 0;
        while let Some(delegate) = solver.delegate(job, problem) {
            (solver, delegates) = (delegate, delegates + 1);
            if delegates == MAX_DELEGATES {
                return Err(refused(solver, "delegates in a circle".to_owned()));
            }
        }
        let fitting = match (refusal(solver, job, problem), self.scheme) {
            (Some(reason), _) => Err(reason),
            (None, Some(scheme)) if job == Job::Count => self.counter_in(scheme, solver, problem),
            (None, _) => Ok(solver),
        };
        fitting.map_err(|reason| refused(solver, reason))
    }

    /// The solver that counts this board in `scheme`: `solver` itself or, for `auto`, the one that it keeps
    /// for the `prefixes` schemes. The error is a reason that reads on from the solver's label.
    fn counter_in(
        &self,
        scheme: &str,
        solver: &'a dyn Solver,
        problem: &Problem,
    ) -> Result<&'a dyn Solver, String> {
        let whole = Whole::new(problem);
        let mut offers: Vec<_> = schemes(solver, &whole).into_iter().map(|name| (name, solver)).collect();
        if let Some(counter) = auto::counter_of_prefixes(problem).filter(|_| self.solver.info().is_auto) {
            let is_prefixes = |name: &String| name.starts_with("prefixes");
            offers.retain(|(name, _)| !is_prefixes(name));
            offers
                .extend(schemes(counter, &whole).into_iter().filter(is_prefixes).map(|name| (name, counter)));
        }
        offers.iter().find(|(name, _)| name == scheme).map(|&(_, counter)| counter).ok_or_else(|| {
            let names: Vec<_> = offers.iter().map(|(name, _)| name.as_str()).collect();
            format!("counts this board in the scheme {}, not {scheme:?}", names.join(" or "))
        })
    }
}

/// Why `solver` itself cannot do `job` on this board, or `None` if it can. The reason reads on from the
/// solver's label, as "cannot count" does.
fn refusal(solver: &dyn Solver, job: Job, problem: &Problem) -> Option<String> {
    let info = solver.info();
    if !info.does(job) {
        Some(format!("cannot {job}"))
    } else if !info.constraints && !problem.is_open() {
        Some("needs an open board, without given queens or blocked squares".to_owned())
    } else if problem.size() > info.max_size {
        Some(format!("takes N up to {}, not {}", info.max_size, problem.size()))
    } else {
        solver.refusal(job, problem)
    }
}

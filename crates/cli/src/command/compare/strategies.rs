//! Which strategies take part in a race.

use anyhow::{Result, ensure};
use nqueens_core::{Catalogue, Job, Problem, Runner, Solver, Strategy};

use crate::process::memory;

/// The strategies to race. If some were `named`, each of them must take every board. Otherwise these are all
/// that take at least one of the boards, except `auto`, which would only repeat one of the others.
pub fn choose<'a>(
    catalogue: &Catalogue<'a>,
    named: Vec<&'a dyn Solver>,
    job: Job,
    problems: &[Problem],
) -> Result<Vec<&'a dyn Solver>> {
    for &strategy in &named {
        ensure!(
            strategy.info().does(job) || !strategy.info().does(Job::Find),
            "{} cannot {job}, but it can find one solution: race it with --trials 100, or with --task find",
            strategy.label()
        );
        for problem in problems {
            catalogue.require(strategy, job, problem)?;
        }
    }
    if !named.is_empty() {
        return Ok(named);
    }
    let auto = Strategy::Auto.solver();
    let all = catalogue.solvers().filter(|solver| solver.label() != auto.label());
    for problem in problems {
        if !all.clone().any(|solver| can(solver, job, problem)) {
            // No strategy takes this board. Fail with the refusal of `auto`, which says why.
            catalogue.require(auto, job, problem)?;
        }
    }
    Ok(all.filter(|&solver| problems.iter().any(|problem| can(solver, job, problem))).collect())
}

/// Checks that there is enough memory for so many finds `at_once`. The strategies take turns, so each is checked on
/// its own, on the largest board that it takes.
pub fn require_memory(strategies: &[&dyn Solver], problems: &[Problem], at_once: usize) -> Result<()> {
    for &solver in strategies {
        if let Some(problem) = problems.iter().rfind(|problem| can(solver, Job::Find, problem)) {
            (0..at_once).map(|_| memory::reserve_to_find(solver, problem)).collect::<Result<Vec<_>>>()?;
        }
    }
    Ok(())
}

fn can(solver: &dyn Solver, job: Job, problem: &Problem) -> bool {
    Runner::new(solver).solver_for(job, problem).is_ok()
}

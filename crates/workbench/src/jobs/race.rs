//! A race, as `compare` runs it. The job sends a line of JSON whenever it has made some progress, and one with all
//! results so far when a size ends.

use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result};
use nqueens_core::{Progress, Race, vector_level};
use nqueens_report::comparison::Comparison;
use nqueens_report::human;
use serde_json::json;

use super::call::{Call, in_time};
use super::results::results;
use crate::limits::{RACE_TIME, RUN_BUDGET, RUN_TIMEOUT};

/// Progress is sent only when it has passed another of this many parts of a size.
const PARTS: f64 = 100.0;

pub fn run(call: &Call) -> Result<()> {
    let problems = call.query.problems()?;
    let task = call.query.task()?;
    let solvers = call.named()?;
    for solver in &solvers {
        for problem in &problems {
            call.workbench.catalogue.require(solver, task.job(), problem)?;
        }
    }
    let trials = call.query.trials()?;
    let sent = AtomicUsize::new(0);
    let report = |Progress { size, fraction, .. }| {
        #[expect(clippy::cast_sign_loss, reason = "progress is never negative")]
        let part = ((size as f64 + fraction) * PARTS) as usize;
        if sent.fetch_max(part, Ordering::Relaxed) < part {
            call.send(&json!({ "running": size, "fraction": fraction }));
        }
    };
    let race = Race::new(solvers.iter().map(|solver| solver as _))
        .job(task.job())
        .timeout(RUN_TIMEOUT)
        .budget(RUN_BUDGET)
        .cancel_on(call.cancel)
        .on_progress(&report);
    let mut race = trials.into_iter().fold(race, Race::trials);
    let mut comparison = Comparison {
        rows: Vec::new(),
        complete: false,
        task,
        board: call.query.names(&problems[0])?.constraints(&problems[0]),
        threads: vec![1],
        cores: 1,
        seed: 0,
        trials,
        timeout: RUN_TIMEOUT,
        cpu: call.workbench.cpu.clone(),
        vectors: vector_level(),
        version: env!("CARGO_PKG_VERSION"),
        programs: Vec::new(),
        baseline: None,
        each: false,
        plot: None,
    };
    for problem in &problems {
        call.send(&json!({ "running": problem.size(), "fraction": 0 }));
        comparison.rows.extend(in_time(race.run(problem))?.with_context(|| {
            let limit = human::seconds(RACE_TIME.as_secs_f64());
            format!("a race may take {limit} here: its command line has no such limit")
        })?);
        comparison.complete = comparison.boards().count() == problems.len();
        call.send(&json!({ "results": results(&mut comparison)? }));
    }
    Ok(())
}

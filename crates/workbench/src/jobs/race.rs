//! A race, as `compare` runs it. The job sends one line of JSON when a size starts, and another with all
//! results so far when that size ends.

use anyhow::{Context, Result};
use nqueens_core::{Measurement, Race, vector_level};
use nqueens_report::comparison::{Comparison, Format, cells, trial_cells};
use nqueens_report::human;
use serde_json::{Value, json};

use super::call::{Call, in_time};
use crate::limits::{RACE_TIME, RUN_BUDGET, RUN_TIMEOUT};
use crate::query::names;

/// The page has room only for the first figure of the trials, which says how many were solved.
const TRIAL_COLUMNS: usize = 1;

pub fn run(call: &Call) -> Result<()> {
    let problems = call.query.problems()?;
    let task = call.query.task()?;
    let solvers = call.named()?;
    for solver in &solvers {
        for problem in &problems {
            call.workbench.catalogue.require(solver, task.job(), problem)?;
        }
    }
    let mut race = Race::new(solvers.iter().map(|solver| solver as _))
        .job(task.job())
        .timeout(RUN_TIMEOUT)
        .budget(RUN_BUDGET)
        .cancel_on(call.cancel);
    let mut comparison = Comparison {
        rows: Vec::new(),
        complete: false,
        task,
        board: names(&problems[0]).constraints(&problems[0]),
        threads: vec![1],
        cores: 1,
        seed: 0,
        trials: None,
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
        call.send(&json!({ "running": problem.size() }));
        comparison.rows.extend(in_time(race.run(problem))?.with_context(|| {
            let limit = human::seconds(RACE_TIME.as_secs_f64());
            format!("a race may take {limit} here: its command line has no such limit")
        })?);
        comparison.complete = comparison.boards().count() == problems.len();
        call.send(&json!({ "results": results(&comparison)? }));
    }
    Ok(())
}

/// The cells of the table, and the files that the page can save. `web/views/results.js` has their type.
fn results(comparison: &Comparison) -> Result<Value> {
    let file = |format: Format| {
        let mut bytes = Vec::new();
        format.write(comparison, &mut bytes)?;
        anyhow::Ok(String::from_utf8(bytes)?)
    };
    let of_trials = if comparison.trials().next().is_some() { TRIAL_COLUMNS } else { 0 };
    let headings = [&trial_cells::HEADINGS[..of_trials], &cells::HEADINGS].concat();
    let method = [comparison.method(), comparison.machine()];
    let method = [method.to_vec(), comparison.notes_on_trials()].concat();
    let row = |row: &Measurement| {
        let figures =
            [&trial_cells::figures(row)[..of_trials], &cells::figures(row, cells::short_count)].concat();
        json!({
            "strategy": cells::strategy_name(row),
            "figures": figures,
            "failure": cells::failure(comparison, row),
            "fault": row.fault,
        })
    };
    let board = |rows: &[Measurement]| json!({ "headline": cells::headline(comparison.task, rows), "rows": rows.iter().map(row).collect::<Vec<_>>() });
    Ok(json!({
        "headings": headings,
        "boards": comparison.boards().map(board).collect::<Vec<_>>(),
        "method": method.join("; "),
        "files": { "svg": file(Format::Svg)?, "csv": file(Format::Csv)?, "md": file(Format::Markdown)? },
    }))
}

//! What becomes of each strategy in a task on the query's boards. It covers the whole catalogue, and the query's own
//! strategies with their settings. `web/setup/picker.js` has the type of the answer.

use anyhow::Result;
use nqueens_core::{Error, Job, Runner, Solver};
use serde_json::json;

use super::call::Call;

pub fn run(call: &Call) -> Result<()> {
    let catalogue = call.workbench.catalogue;
    let problems = call.query.problems()?;
    let job = if call.query.text("task") == "trace" { Job::Trace } else { call.query.task()?.job() };
    let ability = |word: &str| {
        let solver = catalogue.find(word)?;
        let mut runs = solver.label();
        for problem in &problems {
            runs = Runner::new(&solver).solver_for(job, problem)?.label();
        }
        // A race gives `auto` a row of its own, whereas a trace is that of the strategy that it picks.
        let runs = if job == Job::Trace { runs } else { solver.label() };
        Ok::<_, Error>(json!({ "label": solver.label(), "runs": runs }))
    };
    let words = catalogue.solvers().map(Solver::label).chain(call.query.text("s").split_terminator(','));
    let abilities =
        words.map(|word| (word, ability(word).unwrap_or_else(|why| json!({ "refusal": why.to_string() }))));
    call.send(&json!(abilities.collect::<Vec<_>>()));
    Ok(())
}

//! The strategies that cannot do a task on the query's boards, each with its reason. It covers the whole
//! catalogue, and those of the query's own strategies that have settings.

use anyhow::Result;
use nqueens_core::{Job, Runner, Solver};
use serde_json::json;

use super::call::Call;

pub fn run(call: &Call) -> Result<()> {
    let catalogue = call.workbench.catalogue;
    let problems = call.query.problems()?;
    let job = if call.query.text("task") == "trace" { Job::Trace } else { call.query.task()?.job() };
    let refusal = |name: &str| {
        let why = match catalogue.find(name) {
            Ok(solver) => {
                problems.iter().find_map(|problem| Runner::new(&solver).solver_for(job, problem).err())?
            }
            Err(why) => why,
        };
        Some((name.to_owned(), why.to_string()))
    };
    let with_settings = call.query.text("s").split(',').filter(|name| name.contains(':'));
    let names = catalogue.solvers().map(Solver::label).chain(with_settings);
    call.send(&json!(names.filter_map(refusal).collect::<Vec<_>>()));
    Ok(())
}

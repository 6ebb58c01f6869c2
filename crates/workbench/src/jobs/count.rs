//! The number of solutions, as `count` gives it.

use anyhow::Result;
use nqueens_core::Job;
use serde_json::json;

use super::call::{Call, in_time};

pub fn run(call: &Call) -> Result<()> {
    let problem = call.query.problem()?;
    let names = call.query.names(&problem)?;
    let solutions = in_time(call.auto(Job::Count, &problem)?.count(&problem))?;
    call.send(&json!({
        "solutions": solutions.map(|solutions| solutions.to_string()),
        "conflict": problem.conflict().map(|fault| names.in_sentence(fault)),
    }));
    Ok(())
}

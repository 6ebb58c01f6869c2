//! What a job has to work with.

use std::sync::atomic::AtomicBool;

use anyhow::Result;
use nqueens_core::{Catalogue, Configured, Job, Problem, Runner, Strategy};

use crate::query::Query;

/// What the server knows of the program that it is part of.
pub struct Workbench<'a> {
    pub catalogue: &'a Catalogue<'a>,
    /// The first word of the command lines that the page shows.
    pub program: String,
    pub cpu: String,
}

/// One request for a job.
pub struct Call<'a> {
    pub workbench: &'a Workbench<'a>,
    pub query: &'a Query,
    /// The flag that cancels the job. It is raised when the time is up, or the page has closed the
    /// connection.
    pub cancel: &'a AtomicBool,
    /// Sends a part of the answer.
    pub output: &'a (dyn Fn(Vec<u8>) + Sync),
}

impl<'a> Call<'a> {
    /// Sends a line of JSON.
    pub fn send(&self, value: &serde_json::Value) {
        (self.output)(format!("{value}\n").into_bytes());
    }

    /// The strategies that the query names.
    pub fn named(&self) -> Result<Vec<Configured<'a>>> {
        Ok(self.workbench.catalogue.find_all(&self.query.strategies()?)?)
    }

    /// A runner for the strategy that `auto` picks for `job`, which stops when this call is cancelled.
    pub fn auto(&self, job: Job, problem: &Problem) -> Result<Runner<'a>> {
        let solver = self.workbench.catalogue.require(Strategy::Auto.solver(), job, problem)?;
        Ok(Runner::new(solver).cancel_on(self.cancel))
    }
}

/// Turns a cancelled search into `None` instead of an error, so that the job can still answer. If the page is
/// still waiting, the cause was the time limit, and the page can say so.
pub fn in_time<T>(result: Result<T, nqueens_core::Error>) -> Result<Option<T>> {
    match result {
        Err(nqueens_core::Error::Cancelled) => Ok(None),
        other => Ok(Some(other?)),
    }
}

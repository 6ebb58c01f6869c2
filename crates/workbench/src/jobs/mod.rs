//! The work that the page can ask for. Each job calls what its command calls, and knows nothing of files.

mod abilities;
mod call;
mod count;
mod race;
mod results;
mod solutions;
mod trace;

use std::time::Duration;

use anyhow::Result;

pub use self::call::{Call, Workbench};
use super::limits::{JOB_TIME, RACE_TIME};
use super::reply::{HTML, JSON};

#[derive(Clone, Copy)]
pub struct Job {
    pub run: fn(&Call) -> Result<()>,
    /// The media type of the job's answer.
    pub kind: &'static str,
    /// How long the job may run before it is cancelled.
    pub time: Duration,
}

impl Job {
    pub fn at(path: &str) -> Option<Self> {
        let new = |run, kind, time| Some(Self { run, kind, time });
        match path {
            "/abilities" => new(abilities::run, JSON, JOB_TIME),
            "/count" => new(count::run, JSON, JOB_TIME),
            "/solutions" => new(solutions::run, JSON, JOB_TIME),
            "/trace" => new(trace::data, JSON, JOB_TIME),
            "/page" => new(trace::page, HTML, JOB_TIME),
            "/tree" => new(trace::tree, "image/svg+xml", JOB_TIME),
            "/race" => new(race::run, "application/x-ndjson", RACE_TIME),
            _ => None,
        }
    }
}

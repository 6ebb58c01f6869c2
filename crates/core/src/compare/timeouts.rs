//! When an entrant is too slow to be tried on larger boards.

use std::collections::BTreeSet;

use super::measurement::{Measurement, Status};
use crate::board::Problem;
use crate::solver::Job;

/// In a find, an entrant is skipped after timeouts at this many sizes in a row. The time of a find swings by
/// orders of magnitude from one size to the next, so one timeout says little.
const PATIENCE_TO_FIND: usize = 3;

/// The sizes at which an entrant has timed out, above the largest at which it has not.
#[derive(Default)]
pub struct Timeouts(BTreeSet<usize>);

impl Timeouts {
    pub fn skip(&self, job: Job, size: usize) -> bool {
        self.0.range(..size).count() >= if job == Job::Find { PATIENCE_TO_FIND } else { 1 }
    }

    pub fn note(&mut self, row: &Measurement) {
        match row.status {
            Status::Timeout => drop(self.0.insert(row.size)),
            Status::Skipped => {}
            _ => self.0.retain(|&size| size > row.size),
        }
    }
}

/// Whether the `rows` of a board tell how fast their entrants are. A find on a board without a solution does
/// not, since a search that cannot prove that may go on for ever.
pub fn are_telling(job: Job, problem: &Problem, rows: &[Measurement]) -> bool {
    let is_unsolvable = matches!(problem.size(), 2 | 3)
        || rows.iter().any(|row| row.status == Status::Ok && row.solutions == Some(0))
        || problem.conflict().is_some();
    job != Job::Find || !is_unsolvable
}

//! The fastest strategy that fits the job.

use crate::{Info, Job, Problem, Solver, Strategy};

/// The choice rests on the job and the board alone, never on the CPU, so that the shards of a count
/// agree on it wherever they run.
fn choose(job: Job, problem: &Problem) -> Strategy {
    let size = problem.size();
    match job {
        // It visits the same boards as `scan`, in the fewest steps.
        Job::Trace => Strategy::Bitmask,
        Job::Find if problem.is_open() => Strategy::Construct,
        Job::Find if size > 64 => Strategy::MinConflicts,
        // Setting up the vectors takes longer than searching so small a board.
        Job::List | Job::Count if size < 9 => Strategy::Bitmask,
        Job::List | Job::Count if size <= 32 => Strategy::Simd,
        // A vector lane has 32 bits, and looking ahead pays more and more as boards grow.
        Job::List | Job::Count | Job::Find => Strategy::MostConstrained,
    }
}

pub struct Auto;

impl Solver for Auto {
    fn info(&self) -> Info {
        Info::new("auto", "the fastest that fits the job").up_to(Problem::MAX_SIZE)
    }

    fn delegate(&self, job: Job, problem: &Problem) -> Option<&dyn Solver> {
        Some(choose(job, problem).solver())
    }
}

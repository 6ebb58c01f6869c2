//! The fastest strategy that fits the job.

use super::min_conflicts::MinConflicts;
use super::propagate::{MAX_OPEN_ROWS, Propagate};
use crate::openings::{Openings, is_roomy, open_rows};
use crate::part::Whole;
use crate::{Context, Effort, Grid, Info, Job, Line, Part, Problem, Sink, Solver, Stop, Strategy, Watcher};

/// The choice rests on the job and the board alone, never on the CPU, so that the shards of a count
/// agree on it wherever they run.
fn choose(job: Job, problem: &Problem) -> &'static dyn Solver {
    let size = problem.size();
    let strategy = match job {
        // It visits the same boards as `scan`, in the fewest steps.
        Job::Trace if size <= Grid::MAX_SIZE => Strategy::Bitmask,
        // No other traces a larger board.
        Job::Trace => Strategy::MinConflicts,

        // Setting up the vectors takes longer than searching so small a board.
        Job::List | Job::Count if size < 9 => Strategy::Bitmask,
        // It takes far less than a step a solution, which repays building its indexes from here on.
        Job::Count if problem.is_open() && (13..=32).contains(&size) => Strategy::Checkerboard,
        // A vector lane has 32 bits. Where squares are plenty, looking ahead saves less than it costs.
        Job::List | Job::Count if size <= 32 && (problem.is_open() || !is_sparse(problem)) => Strategy::Simd,
        Job::List | Job::Count => Strategy::Propagate,

        Job::Find if problem.is_open() => Strategy::Construct,
        // It is quick on so few rows, and proves it if there is none.
        Job::Find if open_rows(problem) <= 64 || problem.conflict().is_some() => Strategy::Propagate,
        // So few constraints leave solutions everywhere.
        Job::Find if is_roomy(problem) => Strategy::MinConflicts,
        Job::Find => return &RepairThenSearch,
    };
    strategy.solver()
}

/// Whether under 60% of the squares in the open rows and columns are free. Around there `simd` and
/// `propagate` are level, whether queens are given, squares blocked or diagonals banned. Or whether one
/// of those lines has a square at most, which a search row by row may take ages to reach.
fn is_sparse(problem: &Problem) -> bool {
    let whole = Whole::new(problem);
    let Openings { rows, cols, .. } = whole.openings();
    let free: Vec<_> = rows.iter().flat_map(|&row| whole.open_squares(row)).collect();
    let lines = rows.iter().map(|&row| Line::Row(row)).chain(cols.iter().map(|&col| Line::Column(col)));
    let mut squares = lines.map(|line| free.iter().filter(|square| square.lines().contains(&line)).count());
    5 * free.len() < 3 * rows.len().pow(2) || squares.any(|squares| squares < 2)
}

pub struct Auto;

impl Solver for Auto {
    fn info(&self) -> Info {
        Info::new("auto", "the fastest that fits the job").up_to(Problem::MAX_SIZE)
    }

    fn delegate(&self, job: Job, problem: &Problem) -> Option<&dyn Solver> {
        Some(choose(job, problem))
    }

    // The runner goes straight to the delegate. These serve a solver that calls this one itself.

    fn solve(&self, part: Part, context: Context, sink: &mut Sink) -> Result<(), Stop> {
        choose(Job::List, part.problem()).solve(part, context, sink)
    }

    fn count(&self, part: Part, context: Context) -> Result<u128, Stop> {
        choose(Job::Count, part.problem()).count(part, context)
    }

    fn find(&self, part: Part, context: Context) -> Result<Option<Vec<u32>>, Stop> {
        choose(Job::Find, part.problem()).find(part, context)
    }

    fn trace(&self, part: Part, context: Context, watcher: &mut Watcher) -> Result<Effort, Stop> {
        choose(Job::Trace, part.problem()).trace(part, context, watcher)
    }
}

/// For a large board with many constraints, which may have solutions in plenty, or few, or none.
struct RepairThenSearch;

impl Solver for RepairThenSearch {
    fn info(&self) -> Info {
        Info::new("min-conflicts+propagate", "repair, and search if that gives up")
            .only(&[Job::Find])
            .up_to(Problem::MAX_SIZE)
    }

    fn find(&self, part: Part, context: Context) -> Result<Option<Vec<u32>>, Stop> {
        if part.whole.openings().has_empty_line(part.problem(), context)? {
            return Ok(None);
        }
        match MinConflicts.find(part, context) {
            Err(Stop::GaveUp) if open_rows(part.problem()) <= MAX_OPEN_ROWS => Propagate.find(part, context),
            end => end,
        }
    }
}

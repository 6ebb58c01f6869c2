//! Runs a program so that it shows its search.

use std::time::Duration;

use anyhow::{Context, Result};
use nqueens_core::{Effort, Grid, Problem};
use nqueens_report::comparison::Task;
use nqueens_report::trace::Ending;

use super::steps::{Act, Search};
use super::{printed, watched};
use crate::child::Tap;
use crate::failure::{Failure, Outcome, catch};
use crate::language::pattern;
use crate::program::{Program, Reply, Watch};

/// The most steps that are taken of one run.
pub const MOST_STEPS: u64 = 1_000_000;
/// The largest N whose search is read.
pub const MAX_SIZE: usize = Grid::MAX_SIZE;
/// The room on stderr for each step, and for whatever else the program prints there.
const BYTES_A_STEP: usize = 14;
const OTHER_BYTES: usize = 1 << 20;
/// The share of the timeout in which a watcher records. It needs the rest to work out its report.
const RECORDING_SHARE: f64 = 0.5;
/// About how many times as long a program runs when it is watched.
const SLOWDOWN: u32 = 60;
/// The run that counts a race's effort may take this many timeouts, as a strategy's may.
const UNTIMED_ALLOWANCE: u32 = 4;

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub size: usize,
    /// The run is ended soon after this many steps.
    pub steps: u64,
    pub with_state: bool,
    /// See [`watched::Order::restore`].
    pub restore: &'a [String],
}

pub struct Run {
    /// The program's steps, or why there are none. That reason reads on from the program's name.
    pub search: Result<Search, String>,
    /// Whether the program has printed any steps.
    pub prints_steps: bool,
    /// What the program answered. If the run was cut short, this means nothing.
    pub reply: Result<Reply, Failure>,
}

/// Whether a run could show any steps. A file cannot print them unless one of its strings starts with `place`.
pub fn may_show_search(program: &Program) -> bool {
    program.has_watcher()
        || program.source().is_none_or(|source| pattern(r#"["'`](\\n)?place"#).is_match(&source.text))
}

pub fn watch(program: &Program, request: Request) -> Result<Run> {
    let Request { size, steps, with_state, restore } = request;
    let steps = steps.min(MOST_STEPS);
    let folder = tempfile::Builder::new()
        .prefix("nqueens-")
        .tempdir()
        .context("cannot make a temporary folder: set TMPDIR")?;
    let report = &std::path::absolute(folder.path().join("search.json"))?;
    let is_told_size = program.function.is_some() || program.may_read_more();
    let seconds = RECORDING_SHARE * program.limits.timeout.as_secs_f64();
    let order = watched::Order { size, is_told_size, with_state, restore, steps, seconds, report };
    let tap = Tap::new(BYTES_A_STEP * steps as usize + OTHER_BYTES);
    let mut watched = program.clone();
    watched.watch = Some(Watch { tap: tap.clone(), order: serde_json::to_string(&order)? });
    let reply = catch(watched.run(size).map(|(reply, _)| reply))?;

    let board = Problem::new(size)?;
    let of_watcher = watched::read(report, &board);
    let cut = match (&reply, &of_watcher) {
        _ if tap.is_full() => Some(Ending::Steps),
        (_, Some(Ok(Search { cut: Some(cut), .. }))) => Some(*cut),
        (Err(failure), _) if failure.outcome == Outcome::Timeout => Some(Ending::Timeout),
        (Err(failure), _) if failure.outcome == Outcome::Crashed => Some(Ending::Crashed),
        _ => None,
    };
    // A program that prints its steps is taken at its word.
    let of_lines = printed::read(&String::from_utf8_lossy(&tap.take()), &board, cut);
    let prints_steps = of_lines.is_some();
    let mut search = of_lines.or(of_watcher).unwrap_or_else(|| {
        Err(if program.has_watcher() { "ended before its search could be read" } else { "prints no steps" }
            .to_owned())
    });
    if let Ok(search) = &mut search {
        search.cut = cut;
        if cut == Some(Ending::Crashed) {
            forget_unwinding(search);
        }
    }
    Ok(Run { search, prints_steps, reply })
}

/// An exception ends every call on its way out, which looks like a last rejection and then backing up.
fn forget_unwinding(search: &mut Search) {
    while search.steps.pop_if(|step| matches!(step.act, Act::Remove(_) | Act::DeadEnd)).is_some() {}
    search.steps.pop_if(|step| matches!(step.act, Act::Reject(_)));
}

/// The effort of the program's search and its nodes at each depth, for a find up to its first solution. `None` if
/// the program shows no search, or not all of it. A plain run has `took` so long.
pub fn effort(
    program: &Program,
    size: usize,
    task: Task,
    took: Duration,
) -> Result<Option<(Effort, Vec<u64>)>> {
    let mut program = program.clone();
    program.limits.timeout = program.limits.timeout.saturating_mul(UNTIMED_ALLOWANCE);
    // The steps of several threads would be mixed up.
    program.threads = Some(1);
    let is_too_slow = program.has_watcher() && took.saturating_mul(SLOWDOWN) > program.limits.timeout;
    if is_too_slow || !may_show_search(&program) || !(1..=MAX_SIZE).contains(&size) {
        return Ok(None);
    }
    let request = Request { size, steps: MOST_STEPS, with_state: false, restore: &[] };
    let Ok(search) = watch(&program, request)?.search else { return Ok(None) };
    // The program's answer was right, so steps that reach no solution are not its whole search.
    if search.lacks_solutions() {
        return Ok(None);
    }
    let first =
        search.steps.iter().position(|step| task == Task::Find && matches!(step.act, Act::Solution(_)));
    let Some(last) = first.or(search.steps.len().checked_sub(1).filter(|_| search.cut.is_none())) else {
        return Ok(None);
    };
    let mut by_depth = vec![0; size + 1];
    by_depth[0] = 1;
    for (_, queens) in
        search.with_queens().take(last + 1).filter(|(step, _)| matches!(step.act, Act::Place(_)))
    {
        by_depth[queens.len()] += 1;
    }
    Ok(search.with_effort().nth(last).map(|(_, effort)| (effort, by_depth)))
}

//! Compares one solver's answers on one board with the right ones.
//!
//! An `Err` holds the rest of a sentence that starts with the solver's name, such as "counts 3, not 4".

use super::replay::Replay;
use super::stopping;
use crate::board::{Error, Problem, Square, Stop, Whole};
use crate::run::Runner;
use crate::solver::{Context, Job, Sink, Solver};

const THREADS: usize = 3;
/// Up to this N, the solver is also given every part with one queen or two.
const LARGEST_SPLIT: usize = 6;
/// The trace of a local search can be very long, so it is checked only up to this many events.
const LONGEST_REPAIR: usize = 20_000;
/// A search that depends on luck gets this many seeds to solve an open board.
const SEEDS: u64 = 1000;

pub struct Trial<'a> {
    pub solver: &'a dyn Solver,
    pub problem: &'a Problem,
    /// The board's true solutions, in lexicographic order.
    pub expected: &'a [Vec<u32>],
    /// Whether the solver gave up, in a case where that is allowed.
    pub gave_up: bool,
    /// The seed with which the solver has found a solution of this board, or else the last that it was given.
    pub seed: u64,
}

impl Trial<'_> {
    pub fn run(&mut self, job: Job) -> Result<(), String> {
        match job {
            Job::List => self.list(),
            Job::Count => self.count(),
            Job::Find => self.find(),
            Job::Trace => self.trace(),
        }
    }

    fn list(&self) -> Result<(), String> {
        let whole = Whole::new(self.problem);
        for prefix in prefixes(&whole) {
            let mut listed =
                collect(|sink| Ok(self.solver.solve(whole.part(&prefix), Context::IDLE, sink)?))?;
            let disorder = listed.array_windows().find(|[first, second]| first > second).cloned();
            listed.sort_unstable();
            compare("lists", &listed, &self.expected_with(&prefix))
                .map_err(|fault| self.explain(&fault, &prefix))?;
            if let Some([first, second]) = disorder.filter(|_| self.solver.info().ordered) {
                return Err(format!("says that it is `in_order`, but lists {first:?} before {second:?}"));
            }
        }
        stopping::by_the_sink(self.solver, self.problem, self.expected.len())?;
        for threads in [1, THREADS] {
            let runner = Runner::new(self.solver).threads(threads);
            let listed = collect(|sink| runner.solve(self.problem, sink).map(drop))?;
            if listed != self.expected {
                return Err(format!("lists other solutions, or in another order, with `threads({threads})`"));
            }
        }
        Ok(())
    }

    fn count(&self) -> Result<(), String> {
        let whole = Whole::new(self.problem);
        for prefix in prefixes(&whole) {
            let count = self
                .solver
                .count(whole.part(&prefix), Context::IDLE)
                .map_err(|stop| failure(&stop.into()))?;
            let expected = self.expected_with(&prefix).len();
            if count != expected as u128 {
                return Err(self.explain(&format!("counts {count}, not {expected}"), &prefix));
            }
        }
        let count =
            Runner::new(self.solver).threads(THREADS).count(self.problem).map_err(|error| failure(&error))?;
        if count != self.expected.len() as u128 {
            return Err(format!("counts {count} on {THREADS} threads, not {}", self.expected.len()));
        }
        Ok(())
    }

    fn find(&mut self) -> Result<(), String> {
        let mut found = Runner::new(self.solver).find(self.problem);
        while self.is_easy() && matches!(found, Err(Error::GaveUp)) && self.seed + 1 < SEEDS {
            let attempt = Runner::new(self.solver).seed(self.seed + 1).attempt(self.problem);
            if !attempt.used_seed || self.solver.info().does(Job::List) {
                break;
            }
            (found, self.seed) = (attempt.found, self.seed + 1);
        }
        match (found, self.expected.first()) {
            (Ok(Some(columns)), _) if !self.expected.contains(&columns) => {
                Err(self.explain(&format!("finds {columns:?}, which is no solution"), &[]))
            }
            (Ok(None), Some(solution)) => Err(format!("finds no solution, but {solution:?} is one")),
            (Ok(_), _) => Ok(()),
            (Err(error), _) => self.allow_giving_up(&error),
        }
    }

    fn trace(&mut self) -> Result<(), String> {
        let backtracks = self.solver.info().does(Job::List);
        let mut replay = Replay::new(self.problem, backtracks);
        let mut replayed = Ok(());
        let mut events = 0;
        let end = Runner::new(self.solver).seed(self.seed).trace(self.problem, |event, _| {
            events += 1;
            if replayed.is_ok() {
                replayed = replay.play(event);
            }
            if replayed.is_err() || !backtracks && events >= LONGEST_REPAIR {
                Err(Stop::Enough)
            } else {
                Ok(())
            }
        });
        replayed?;
        if let Err(error) = end {
            self.allow_giving_up(&error)?;
        }
        let traced = replay.finish()?;
        if backtracks {
            compare("traces", &traced, self.expected)?;
        } else if let Some(columns) = traced.iter().find(|columns| !self.expected.contains(columns)) {
            return Err(format!("traces {columns:?}, which is no solution"));
        }
        stopping::by_the_watcher(self.solver, self.problem, events)
    }

    /// Accepts `error` only if it is a permitted giving up: by a solver that cannot list, and not on an open
    /// board that has a solution.
    fn allow_giving_up(&mut self, error: &Error) -> Result<(), String> {
        self.gave_up =
            matches!(error, Error::GaveUp) && !self.solver.info().does(Job::List) && !self.is_easy();
        if self.gave_up { Ok(()) } else { Err(failure(error)) }
    }

    fn is_easy(&self) -> bool {
        self.problem.is_open() && !self.expected.is_empty()
    }

    fn expected_with(&self, prefix: &[Square]) -> Vec<Vec<u32>> {
        let holds = |columns: &&Vec<u32>| prefix.iter().all(|queen| columns[queen.row] as usize == queen.col);
        self.expected.iter().filter(holds).cloned().collect()
    }

    /// Adds a hint to `fault` if the board has a prefix or constraints. Those are tested after the plain open
    /// board, so the likely cause is that the solver ignores its grid.
    fn explain(&self, fault: &str, prefix: &[Square]) -> String {
        const HINT: &str = "A search must keep to the squares that its grid allows";
        if !prefix.is_empty() {
            let queens: Vec<_> = prefix.iter().map(Square::to_string).collect();
            format!("{fault}, when its part fixes queens on {}. {HINT}", queens.join(" and "))
        } else if self.problem.is_open() {
            fault.to_owned()
        } else {
            format!("{fault}. {HINT}")
        }
    }
}

/// The prefixes to test, like those that threads get: the empty one and, on a small board, every prefix of
/// one queen or two.
fn prefixes(whole: &Whole) -> Vec<Vec<Square>> {
    let depth = if whole.problem.size() <= LARGEST_SPLIT { whole.free_lines().rows.len().min(2) } else { 0 };
    let mut all = vec![Vec::new()];
    let mut next = 0;
    while let Some(prefix) = all.get(next).filter(|prefix| prefix.len() < depth).cloned() {
        all.extend(whole.successors(&prefix).into_iter().map(|queen| [&prefix[..], &[queen]].concat()));
        next += 1;
    }
    all
}

fn collect(list: impl FnOnce(&mut Sink) -> Result<(), Error>) -> Result<Vec<Vec<u32>>, String> {
    let mut all = Vec::new();
    let listed = list(&mut |columns| {
        all.push(columns.to_vec());
        Ok(())
    });
    listed.map(|()| all).map_err(|error| failure(&error))
}

/// Names the first difference between two sorted lists of solutions.
fn compare(verb: &str, found: &[Vec<u32>], expected: &[Vec<u32>]) -> Result<(), String> {
    if let Some(columns) = found.iter().find(|columns| expected.binary_search(columns).is_err()) {
        Err(format!("{verb} {columns:?}, which is no solution"))
    } else if let Some([columns, _]) = found.array_windows().find(|[first, second]| first == second) {
        Err(format!("{verb} {columns:?} twice"))
    } else if let Some(columns) = expected.iter().find(|columns| found.binary_search(columns).is_err()) {
        Err(format!("{verb} {} of {} solutions, and misses {columns:?}", found.len(), expected.len()))
    } else {
        Ok(())
    }
}

fn failure(error: &Error) -> String {
    format!("has no answer ({error})")
}

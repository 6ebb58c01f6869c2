//! The entry to every job. It carries out a [`Plan`] with the threads, the seed and the progress that were set.

use std::fmt;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::classes::Symmetric;
use super::count::Count;
use super::delayed::Delayed;
use super::first_solutions::first_solutions;
use super::list::list;
use super::parts::Parts;
use super::plan::{Plan, Shortcut};
use super::progress::Progress;
use super::workers::Workers;
use crate::board::{Error, Grid, Problem, Stop, Whole, is_least};
use crate::scheme::{Schedule, schemes, units_of};
use crate::solver::{Context, Effort, Event, Job, Recorder, Solver, State, Units};

/// How long [`Shortcut::ShortCount`] may take.
const SHORT_COUNT: Duration = Duration::from_millis(20);

/// How a listing or a trace ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The search ran to its end.
    Exhausted,
    /// The receiver of the solutions or events asked the search to stop, with [`Stop::Enough`].
    Stopped,
}

impl Outcome {
    fn of(end: Result<(), Stop>) -> Result<Self, Error> {
        match end {
            Ok(()) => Ok(Self::Exhausted),
            Err(Stop::Enough) => Ok(Self::Stopped),
            Err(stop) => Err(stop.into()),
        }
    }
}

/// Runs a [`Solver`]. No result depends on the number of threads.
#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub(crate) solver: &'a dyn Solver,
    pub(crate) workers: Workers<'a>,
    pub(crate) progress: Option<&'a (dyn Fn(Progress) + Sync)>,
    pub(crate) scheme: Option<&'a str>,
}

impl fmt::Debug for Runner<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut runner = f.debug_struct("Runner");
        runner
            .field("solver", &self.solver.label())
            .field("threads", &self.workers.threads)
            .finish_non_exhaustive()
    }
}

impl<'a> Runner<'a> {
    /// The most threads that a runner takes.
    pub const MAX_THREADS: usize = 4096;

    /// A runner with one thread and seed 0.
    pub fn new(solver: &'a dyn Solver) -> Self {
        Self { solver, workers: Workers { threads: 1, context: Context::IDLE }, progress: None, scheme: None }
    }

    /// Lists and counts on this many threads, clamped between 1 and [`MAX_THREADS`](Self::MAX_THREADS).
    /// Finding and tracing always use one thread.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.workers.threads = threads.clamp(1, Self::MAX_THREADS);
        self
    }

    /// Seeds all random choices.
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.workers.context.seed = seed;
        self
    }

    /// Ends any job with [`Error::Cancelled`] soon after `flag` is set.
    #[must_use]
    pub fn cancel_on(mut self, flag: &'a AtomicBool) -> Self {
        self.workers.context.cancel = flag;
        self
    }

    /// If a solver [gives up](Context::give_up) and says why, puts its words into `explanation`.
    #[must_use]
    pub fn explain_giving_up(mut self, explanation: &'a OnceLock<String>) -> Self {
        self.workers.context.explanation = Some(explanation);
        self
    }

    /// Calls `report` many times a second while a count runs.
    #[must_use]
    pub fn on_progress(mut self, report: &'a (dyn Fn(Progress) + Sync)) -> Self {
        self.progress = Some(report);
        self
    }

    /// Counts in the scheme called `name`, such as `branches` or `prefixes-2`. A scheme is a way to cut a
    /// count into numbered units, and a checkpoint records the name of its scheme. A count is refused if the
    /// scheme does not fit its board, its solver or its checkpoint.
    #[must_use]
    pub fn scheme(mut self, name: &'a str) -> Self {
        self.scheme = Some(name);
        self
    }

    /// Gives every solution to `sink`, in lexicographic order, on the calling thread. Memory does
    /// not grow with their number. To stop early, `sink` returns [`Stop::Enough`].
    pub fn solve(
        &self,
        problem: &Problem,
        mut sink: impl FnMut(&[u32]) -> Result<(), Stop>,
    ) -> Result<Outcome, Error> {
        let Some(Plan { solver, board, shortcut, .. }) = self.plan(Job::List, problem)? else {
            return Ok(Outcome::Exhausted);
        };
        let whole = Whole::new(&board);
        let mut parts = Parts::new(&whole);
        if shortcut == Shortcut::FirstSolutions
            && let end @ Err(_) = first_solutions(&mut parts, self.workers.context, &mut sink)
        {
            return Outcome::of(end);
        }
        if shortcut == Shortcut::Refutation && self.is_soon_refuted(solver, &whole)? {
            return Ok(Outcome::Exhausted);
        }
        Outcome::of(list(self.workers, solver, parts, &mut sink)?)
    }

    /// Like [`solve`](Self::solve), but keeps only the lexicographically least solution of each class under
    /// rotation and reflection. The board must be open, that is, without constraints.
    pub fn solve_unique(
        &self,
        problem: &Problem,
        mut sink: impl FnMut(&[u32]) -> Result<(), Stop>,
    ) -> Result<Outcome, Error> {
        require_symmetry(problem)?;
        let mut scratch = Vec::new();
        self.solve(problem, |columns| if is_least(columns, &mut scratch) { sink(columns) } else { Ok(()) })
    }

    /// Counts the solutions.
    pub fn count(&self, problem: &Problem) -> Result<u128, Error> {
        let Some(Plan { solver, board, shortcut, is_split }) = self.plan(Job::Count, problem)? else {
            return Ok(0);
        };
        let whole = Whole::new(&board);
        let in_one_piece = |context: Context, _| solver.count(whole.part(&[]), context);
        if !is_split {
            return Ok(in_one_piece(self.workers.context, 0)?);
        }
        if shortcut == Shortcut::ShortCount
            && let [count] = self.workers.single().sample(SHORT_COUNT, 1, in_one_piece)?[..]
        {
            return Ok(count);
        }
        if shortcut == Shortcut::Refutation && self.is_soon_refuted(solver, &whole)? {
            return Ok(0);
        }
        let scheme = self.scheme.map_or_else(|| schemes(solver, &whole).swap_remove(0), str::to_owned);
        // Every unit has a small overhead, so ask for no more than are useful: enough to keep the threads
        // evenly busy, or more if progress should move smoothly.
        let most = (128 * self.workers.threads).max(self.progress.map_or(0, |_| 4096));
        let units = units_of(solver, &whole, &scheme, Some(most), self.workers.context)?;
        Self { solver, ..*self }.total(&board, &*units)
    }

    fn total(&self, problem: &Problem, units: &dyn Units) -> Result<u128, Error> {
        self.count_of(problem, units, Schedule::new(units, 1)).total()
    }

    /// A count of `units` with this runner's threads and progress.
    pub(crate) fn count_of(&self, problem: &Problem, units: &'a dyn Units, schedule: Schedule) -> Count<'a> {
        let start = Progress {
            size: problem.size(),
            strategy: self.solver.label().to_owned(),
            fraction: 0.0,
            left: None,
        };
        Count { workers: self.workers, units, schedule, progress: self.progress, start }
    }

    /// Whether `solver` proves, within two seconds, that the board has no solution.
    fn is_soon_refuted(&self, solver: &dyn Solver, whole: &Whole) -> Result<bool, Error> {
        let refute = |context: Context, _| Ok(solver.find(whole.part(&[]), context) == Ok(None));
        Ok(self.workers.single().sample(Duration::from_secs(2), 1, refute)? == [true])
    }

    /// Turns `solutions`, the count of an open board, into the number of classes under rotation and
    /// reflection.
    ///
    /// This searches only for the symmetric solutions, which takes a small fraction of the count's time. A
    /// value of `solutions` that gives no whole number of classes is refused, but not every wrong value is
    /// noticed.
    pub fn classes(&self, problem: &Problem, solutions: u128) -> Result<u128, Error> {
        require_symmetry(problem)?;
        let size = problem.size();
        if size < 2 {
            return Ok(solutions);
        }
        let quiet = Self { progress: None, ..*self };
        match solutions.checked_add(quiet.total(problem, &Symmetric { size })?) {
            Some(sum) if sum % 8 == 0 => Ok(sum / 8),
            _ => Err(Error::Refused(format!(
                "{solutions} cannot be the count for N = {size}: it does not divide into classes"
            ))),
        }
    }

    /// Gives any one solution. `None` proves that there is none; [`Error::GaveUp`] proves nothing.
    pub fn find(&self, problem: &Problem) -> Result<Option<Vec<u32>>, Error> {
        let Some(Plan { solver, board, .. }) = self.plan(Job::Find, problem)? else { return Ok(None) };
        Ok(solver.find(Whole::new(&board).part(&[]), self.workers.context)?)
    }

    /// Tells `watcher` every step of the search, with the effort so far, in the strategy's own order.
    /// To stop early, `watcher` returns [`Stop::Enough`]. Returns the effort up to the end.
    pub fn trace(
        &self,
        problem: &Problem,
        mut watcher: impl FnMut(Event, &Effort) -> Result<(), Stop>,
    ) -> Result<(Outcome, Effort), Error> {
        let solver = self.solver_for(Job::Trace, problem)?;
        let mut so_far = Effort::default();
        let end = solver.trace(Whole::new(problem).part(&[]), self.workers.context, &mut |event, effort| {
            so_far = *effort;
            watcher(event, effort)
        });
        Ok((Outcome::of(end.map(drop))?, end.unwrap_or(so_far)))
    }

    /// Like [`trace`](Self::trace), with the strategy's own data as each event left it. The first call has
    /// no event, and shows the start.
    ///
    /// ```
    /// use nqueens_core::{Event, Problem, Runner, Strategy, Value};
    ///
    /// let mut arrays = Vec::new();
    /// Runner::new(Strategy::Scan.solver()).trace_with_state(&Problem::new(4)?, |event, _, state| {
    ///     if let (Some(Event::Place(_)), [("queens", Value::List(queens))]) = (event, state.values()) {
    ///         arrays.push(queens.clone());
    ///     }
    ///     Ok(())
    /// })?;
    /// assert_eq!(arrays[..3], [vec![0], vec![0, 2], vec![0, 3]]);
    /// # Ok::<(), nqueens_core::Error>(())
    /// ```
    pub fn trace_with_state(
        &self,
        problem: &Problem,
        watcher: impl FnMut(Option<Event>, &Effort, &State) -> Result<(), Stop>,
    ) -> Result<(Outcome, Effort), Error> {
        self.trace_into(&Recorder::new(problem.size()), problem, watcher)
    }

    /// Like [`trace_with_state`](Self::trace_with_state), but each state holds only what was
    /// [looked up](State::looked_up). That spares the strategy the work of describing its data.
    pub fn trace_with_look_ups(
        &self,
        problem: &Problem,
        watcher: impl FnMut(Option<Event>, &Effort, &State) -> Result<(), Stop>,
    ) -> Result<(Outcome, Effort), Error> {
        self.trace_into(&Recorder::of_look_ups(problem.size()), problem, watcher)
    }

    fn trace_into(
        &self,
        recorder: &Recorder,
        problem: &Problem,
        watcher: impl FnMut(Option<Event>, &Effort, &State) -> Result<(), Stop>,
    ) -> Result<(Outcome, Effort), Error> {
        let solver = self.solver_for(Job::Trace, problem)?;
        let context = Context { recorder: Some(recorder), ..self.workers.context };
        let mut delayed = Delayed::new(recorder, watcher);
        let mut received = Ok(());
        let end = solver.trace(Whole::new(problem).part(&[]), context, &mut |event, effort| {
            received = received.and_then(|()| delayed.push(event, effort));
            received
        });
        // However the search ended, its last event is still held back, and must be passed on.
        let end = received.and_then(|()| delayed.flush()).and(end);
        Ok((Outcome::of(end.map(drop))?, end.unwrap_or(delayed.effort)))
    }
}

fn require_symmetry(problem: &Problem) -> Result<(), Error> {
    if problem.is_open() && problem.size() <= Grid::MAX_SIZE {
        return Ok(());
    }
    Err(Error::Refused(format!("classes under symmetry need an open board with N up to {}", Grid::MAX_SIZE)))
}

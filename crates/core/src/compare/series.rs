//! Runs a solver's trials, a turn at a time, on one thread or several.
//!
//! A thread claims a stretch of seeds at a time, and has a stopwatch of its own, so that the threads share
//! nothing from one trial to the next.

use std::panic::resume_unwind;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::answer::Answer;
use super::entrant::{Dropout, Heat};
use super::measurement::{Measurement, Status};
use super::stopwatch::Stopwatch;
use super::trial::{Trial, Tried};
use super::trials::Trials;
use crate::board::Error;
use crate::run::Runner;
use crate::solver::{Effort, Solver};

/// The most trials of a solver that uses the seed, in a race that asks for no number.
const DEFAULT_TRIALS: u64 = 100;
/// A stretch of seeds grows until it takes about this long.
const STRETCH: Duration = Duration::from_millis(1);
/// The length of a turn if the race asks for a number of trials. Otherwise a turn is as short as a stretch.
const LONG_TURN: Duration = Duration::from_millis(100);
/// At the end of a turn all threads wait for the slowest. So that this costs little, a turn has at least this
/// many trials for each further thread.
const TRIALS_PER_WAIT: u64 = 32;
/// A turn waits no longer than this for those trials, so that slow ones do not keep the other solvers waiting.
const LONGEST_OVERTIME: Duration = Duration::from_secs(3);

/// A solver that ignores the seed gets no more than this many trials, if they time out.
const HOPELESS_TRIALS: u64 = 10;

pub struct Series {
    pub trials: Trials,
    pub wanted: u64,
    /// See [`Tried::count`].
    unseeded_effort: OnceLock<Option<Effort>>,
}

/// Trials with consecutive seeds, which one thread ran.
struct Stretch {
    /// How many trials of the series come before these.
    start: u64,
    trials: Vec<Trial>,
    /// Why the series cannot go on after these trials, if it cannot.
    end: Result<(), Dropout>,
}

/// What the threads of one turn share.
struct Turn<'a> {
    series: &'a Series,
    solver: &'a dyn Solver,
    /// How many trials of the series have been claimed.
    claimed: AtomicU64,
    threads: u64,
    /// The turn ends once this time has come, and this many trials of the series have been claimed.
    deadline: Instant,
    least: u64,
}

impl Series {
    pub fn new(heat: &Heat) -> Self {
        let wanted = heat.trials.unwrap_or(DEFAULT_TRIALS);
        Self { trials: Trials::new(heat.seed), wanted, unseeded_effort: OnceLock::new() }
    }

    /// Makes `first`, which has run already, the first trial of the series.
    pub fn begin(&mut self, mut first: Tried, solver: &dyn Solver, heat: &Heat) -> Result<(), Dropout> {
        first.count(solver, heat, &self.unseeded_effort)?;
        self.trials.extend(vec![first.trial]);
        first.fault.map_or(Ok(()), |fault| Err(Dropout::wrong(fault)))
    }

    /// Runs the next trials, and now and then tells `report` about how many of the series are done.
    ///
    /// If the turn is cut short, only the trials before the first unfinished one are kept. A later trial that
    /// did finish is likely to be a quick one, so keeping it would bias the result.
    pub fn take_turn(
        &mut self,
        solver: &dyn Solver,
        heat: &Heat,
        report: &dyn Fn(u64),
    ) -> Result<(), Dropout> {
        let done = self.trials.count();
        let (threads, length) = if heat.trials.is_some() { (heat.threads, LONG_TURN) } else { (1, STRETCH) };
        let threads = (threads.clamp(1, Runner::MAX_THREADS) as u64).min(self.wanted - done);
        let turn = Turn {
            series: self,
            solver,
            claimed: AtomicU64::new(done),
            threads,
            deadline: Instant::now() + length,
            // The first turn is short, so that every solver soon has something to show.
            least: done + 1 + TRIALS_PER_WAIT.min(done) * (threads - 1),
        };
        let mut stretches = turn.run(heat, report)?;
        stretches.sort_unstable_by_key(|stretch| stretch.start);
        // A stretch is unfinished only if it ends with an error, so no gap gets past this loop.
        for Stretch { trials, end, .. } in stretches {
            self.trials.extend(trials);
            end?;
        }
        Ok(())
    }

    /// What the trials answer together, or why they have no answer.
    pub fn answer(&self) -> Result<Answer, Dropout> {
        let Self { trials, .. } = self;
        let seed_of = |answer| {
            let mut alike = trials.each().filter(|(_, trial)| trial.answer().is_ok_and(|own| own == answer));
            alike.next().map_or(0, |(seed, _)| seed)
        };
        match (trials.solved(), trials.denials) {
            (0, 0) => Err(if trials.timeouts > 0 { Dropout::Timeout } else { Dropout::GaveUp }),
            (_, 0) => Ok(Answer::Found),
            (0, _) => Ok(Answer::None),
            _ => {
                let (denial, proof) = (seed_of(Answer::None), seed_of(Answer::Found));
                let fault = format!("{} with the seed {denial}, but finds one with {proof}", Answer::None);
                Err(Dropout::Wrong { fault, details: Vec::new(), solutions: Some(0) })
            }
        }
    }

    /// Fills in the medians of time and effort. After very many quick trials that is work enough to share
    /// with a second thread, if the race has one.
    pub fn summarise(&self, heat: &Heat, row: &mut Measurement) {
        let Self { trials, .. } = self;
        let medians = || {
            [
                trials.median(Trial::nodes),
                trials.median(Trial::squares_tried),
                trials.median(Trial::dead_ends),
                trials.median(Trial::checks),
            ]
        };
        thread::scope(|scope| {
            let spawn = || thread::Builder::new().spawn_scoped(scope, medians).ok();
            let helper = (heat.threads > 1).then(spawn).flatten();
            row.summarise(&mut trials.values(|trial| Some(trial.seconds())), trials.count());
            [row.nodes, row.squares_tried, row.dead_ends, row.checks] = helper.map_or_else(medians, join);
        });
    }
}

impl Turn<'_> {
    /// Works on the calling thread and on the further ones, and returns all their stretches.
    fn run(&self, heat: &Heat, report: &dyn Fn(u64)) -> Result<Vec<Stretch>, Error> {
        let help = || {
            Stopwatch::with(heat.stopwatch.cancel, |stopwatch| {
                Ok(self.work(&Heat { stopwatch, ..*heat }, &|_| {}))
            })
        };
        thread::scope(|scope| {
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, help).map_err(Error::Thread);
            let helpers = (1..self.threads).map(spawn).collect::<Result<Vec<_>, _>>()?;
            let mut stretches = self.work(heat, report);
            for helper in helpers {
                stretches.extend(join(helper)?);
            }
            Ok(stretches)
        })
    }

    /// Claims and runs stretches until the turn is over.
    fn work(&self, heat: &Heat, report: &dyn Fn(u64)) -> Vec<Stretch> {
        let (mut stretches, mut length) = (Vec::new(), 1);
        let mut next_report = self.deadline;
        while let Some((start, count)) = self.claim(length) {
            let started = Instant::now();
            if started > next_report {
                report(start);
                next_report = started + LONG_TURN;
            }
            let mut trials = Vec::with_capacity(count as usize);
            let end = (start..start + count).try_for_each(|number| self.add_trial(number, heat, &mut trials));
            if end.is_err() {
                self.claimed.store(self.series.wanted, Ordering::Relaxed);
            }
            stretches.push(Stretch { start, trials, end });
            length = if started.elapsed() < STRETCH / 2 { 2 * count } else { count.div_ceil(2) };
        }
        stretches
    }

    /// Claims up to `length` trials, and returns how many come before them and how many they are. Near the end
    /// of the series it claims fewer, so that the threads finish together.
    fn claim(&self, length: u64) -> Option<(u64, u64)> {
        let end = match Instant::now().checked_duration_since(self.deadline) {
            None => self.series.wanted,
            Some(late) if late < LONGEST_OVERTIME => self.least.min(self.series.wanted),
            Some(_) => self.series.trials.count() + 1,
        };
        let count = |start: u64| length.min((end - start).div_ceil(2 * self.threads));
        let advance = |start: u64| (start < end).then(|| start + count(start));
        let start = self.claimed.fetch_update(Ordering::Relaxed, Ordering::Relaxed, advance).ok()?;
        Some((start, count(start)))
    }

    /// Runs the trial with this `number`, from 0. A wrong trial is added too, and then ends the series.
    fn add_trial(&self, number: u64, heat: &Heat, trials: &mut Vec<Trial>) -> Result<(), Dropout> {
        let heat = &Heat { seed: heat.seed.wrapping_add(number), ..*heat };
        let mut tried = Tried::run(self.solver, heat)?;
        tried.count(self.solver, heat, &self.series.unseeded_effort)?;
        trials.push(tried.trial);
        // Without the seed, every later trial would be the same search, and would only time out again.
        let is_hopeless =
            !tried.used_seed && tried.trial.status() == Status::Timeout && self.series.trials.answered() == 0;
        if number + 1 == HOPELESS_TRIALS && is_hopeless {
            return Err(Dropout::Timeout);
        }
        tried.fault.map_or(Ok(()), |fault| Err(Dropout::wrong(fault)))
    }
}

/// Waits for a thread, and passes its panic on.
fn join<T>(thread: thread::ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| resume_unwind(panic))
}

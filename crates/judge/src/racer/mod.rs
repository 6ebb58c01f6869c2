//! A program in a race: each of its turns is timed, and each of its answers is judged.

mod cache;

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use nqueens_core::{Answer, Dropout, Entrant, Error, Heat, Measurement, Sample};
use nqueens_report::comparison::{ProgramFacts, Task, Timed};

use crate::failure::{Failure, Outcome, catch};
use crate::limits::Limits;
use crate::program::build::Purpose;
use crate::program::submission::{Submission, judged_as};
use crate::program::{Program, Reply};
use crate::reply::printed::TELLING_SIZE;
use crate::reply::{self, Attempt};
use crate::search;

/// A function's share of the race's time is cut into this many turns. They are few because each turn starts a
/// new process, which needs its own warm-up.
const TURNS: u32 = 3;
/// The shortest warm-up. During it a function is called but not timed, so that a JIT compiler can do its
/// work.
const WARM_UP: Duration = Duration::from_millis(300);
/// The most calls of a warm-up, and the most timed calls of a turn.
const MOST_CALLS: usize = 10_000;

#[derive(Clone)]
pub struct Racer<'a> {
    submission: &'a Submission,
    program: Result<Program<'a>, Failure>,
    /// The task that the program does by itself, or `None` if its output does not tell.
    own_task: Option<Task>,
    /// The task that its answers are held to.
    task: Task,
    /// Whether the function remembers its answers, so that only a first call does the work.
    remembers: bool,
    /// Whether the program may show its search in time. It is no use asking again once it has not.
    may_show_search: bool,
    at_this_size: AtThisSize,
}

/// What is known of the program at the size that is being raced.
#[derive(Clone, Default)]
struct AtThisSize {
    /// The peak of memory of a process that answers once. It is `None` before the first turn.
    memory: Option<u64>,
    /// The last reply that was right. An equal reply need not be judged again.
    passed: Option<Arc<str>>,
    /// How many solutions the last reply claimed.
    solutions: Option<u128>,
    /// The time of one run.
    took: Duration,
}

impl<'a> Racer<'a> {
    /// Builds the program, and finds out which task it does by itself.
    pub fn new(submission: &'a Submission, limits: Limits<'a>) -> Result<Self> {
        let function = submission.functions().first();
        let program = catch(Program::build(submission, function, Purpose::Timing, limits))?;
        let mut own_task = function.and_then(|function| function.task);
        let mut remembers = false;
        if let Ok(program) = &program {
            if own_task.is_none() {
                let reply = program.run(TELLING_SIZE);
                own_task =
                    catch(reply.and_then(|(reply, _)| reply::task(program, &reply.text, TELLING_SIZE)))?.ok();
            }
            remembers = cache::remembers(program)?;
        }
        let task = own_task.unwrap_or(Task::Count);
        Ok(Self {
            submission,
            program,
            own_task,
            task,
            remembers,
            may_show_search: true,
            at_this_size: AtThisSize::default(),
        })
    }

    /// Sets the race's task. Fails if the program cannot do that, or cannot be checked at the `largest` size.
    pub fn assign(&mut self, task: Task, largest: usize) -> Result<()> {
        let own = self.own_task.unwrap_or(task);
        self.task = judged_as(own, Some(task));
        self.submission.require_able(own, task)?;
        self.submission.require_size(self.task, largest)
    }

    pub fn facts(&self) -> ProgramFacts {
        let timed = if self.submission.functions().is_empty() { Timed::Process } else { Timed::Call };
        ProgramFacts {
            name: self.submission.name.clone(),
            timed,
            own_task: self.own_task,
            remembers: self.remembers,
        }
    }

    fn sample(&mut self, size: usize, share: Duration) -> Result<Sample> {
        let program = self.program.as_ref().map_err(Failure::clone)?;
        let known = &mut self.at_this_size;
        if known.memory.is_none() {
            // Measure memory in a process that answers only once, since over many calls a garbage collector
            // lets the heap grow. For a whole program, this run is also the warm-up.
            let (reply, memory) = program.run(size)?;
            known.check(program, reply, size, self.task, "")?;
            known.memory = Some(memory);
        }
        // A function's process ends with its turn, so that it cannot slow down the other entrants.
        let calls = if self.remembers { None } else { program.calls(&vec![size; 2 * MOST_CALLS])? };
        let (mut times, least_cost) = if let Some(mut calls) = calls {
            let call =
                || known.check(program, calls.next()?, size, self.task, "on a later call in one process, ");
            (time_calls(call, share / TURNS)?, share / TURNS)
        } else {
            let started = Instant::now();
            let reply = program.run(size)?.0;
            let cost = started.elapsed();
            (vec![known.check(program, reply, size, self.task, "on a later run, ")?], cost)
        };
        times.sort_unstable();
        let median = times[times.len() / 2];
        known.took = median;
        Ok(Sample {
            seconds: median.as_secs_f64(),
            runs: times.len() as u64,
            answer: Answer::Judged(known.solutions.unwrap_or_default()),
            cost: median.max(least_cost),
        })
    }

    fn dropout(&self, failure: &Failure) -> Dropout {
        let details = failure.details().collect();
        let what = match failure.outcome {
            Outcome::Timeout => return Dropout::Timeout,
            Outcome::Wrong => {
                let (fault, solutions) =
                    (format!("gives a wrong answer: {failure}"), self.at_this_size.solutions);
                return Dropout::Wrong { fault, details, solutions };
            }
            Outcome::Crashed => "crashed",
            Outcome::NoBuild => "does not build",
            Outcome::Unreadable | Outcome::Partial | Outcome::Right => "gives no readable answer",
        };
        Dropout::Failed { fault: format!("{what}: {failure}"), details }
    }
}

impl Entrant for Racer<'_> {
    fn enter(&mut self, heat: &Heat) -> Option<Measurement> {
        self.at_this_size = AtThisSize::default();
        if let Ok(program) = &mut self.program {
            program.threads = Some(heat.threads);
        }
        Some(Measurement::new(heat.problem.size(), &self.submission.name))
    }

    fn take_turn(&mut self, heat: &Heat, share: Duration) -> Result<Sample, Dropout> {
        match catch(self.sample(heat.problem.size(), share)) {
            Ok(sample) => sample.map_err(|failure| self.dropout(&failure)),
            Err(ours) => Err(abort(ours)),
        }
    }

    fn finish(&mut self, heat: &Heat, row: &mut Measurement) -> Result<(), Dropout> {
        row.memory = self.at_this_size.memory;
        if let (Ok(program), true) = (&self.program, self.may_show_search && heat.counts_effort) {
            let size = heat.problem.size();
            let effort = search::effort(program, size, self.task, self.at_this_size.took).map_err(abort)?;
            (row.nodes, row.dead_ends) =
                effort.as_ref().map(|(effort, _)| (effort.nodes, effort.dead_ends)).unzip();
            row.nodes_by_depth = effort.map(|(_, by_depth)| by_depth);
            // A smaller board may need no search at all.
            self.may_show_search = row.nodes.is_some() || size < 4;
        }
        Ok(())
    }
}

/// Ends the race with an error that is not the program's fault.
fn abort(ours: anyhow::Error) -> Dropout {
    Dropout::Aborted(ours.downcast().unwrap_or_else(|other| Error::Entrant(other.into())))
}

impl AtThisSize {
    /// Judges the reply, and returns how long it took. If the reply is not right, the failure's summary
    /// starts with `when`, such as "on a later run, ".
    fn check(
        &mut self,
        program: &Program,
        reply: Reply,
        size: usize,
        task: Task,
        when: &str,
    ) -> Result<Duration> {
        program.limits.poll()?;
        if self.passed.as_ref() != Some(&reply.text) {
            let Attempt { evidence, failure, .. } = Attempt::new(program, Ok(&reply), size, task)?;
            let most = if task == Task::Find { 1 } else { u128::MAX };
            self.solutions = evidence.map(|evidence| evidence.given.min(most));
            if let Some(failure) = failure {
                return Err(Failure { summary: format!("{when}{failure}"), ..failure }.into());
            }
        }
        self.passed = Some(reply.text);
        Ok(reply.took)
    }
}

/// Warms a function up, then calls it for about `length` and returns the time of each call. At least one call
/// is timed.
fn time_calls(mut call: impl FnMut() -> Result<Duration>, length: Duration) -> Result<Vec<Duration>> {
    // The warm-up's clock starts after the first call, so that the time to start the process is not part of
    // it.
    let warm_up = WARM_UP.max(length).saturating_sub(call()?);
    let started = Instant::now();
    for _ in (1..MOST_CALLS).take_while(|_| started.elapsed() < warm_up) {
        call()?;
    }
    let started = Instant::now();
    let mut times = vec![call()?];
    while times.len() < MOST_CALLS && started.elapsed() + times[times.len() - 1] <= length {
        times.push(call()?);
    }
    Ok(times)
}

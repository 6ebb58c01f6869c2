//! Turns a stream of events into the steps of a trace, and hands those to a format.

use std::sync::OnceLock;

use anyhow::{Result, anyhow};
use nqueens_core::{Effort, Error, Event, Job, Outcome, Problem, Runner, State, Stop};

use super::directions::Directions;
use super::memory::Memory;
use super::replay::Replay;
use super::step::{Action, Ending, Obstacle, Origin, Step};
use super::writer::{Searcher, StepWriter};

#[derive(Clone, Copy)]
pub struct Options {
    /// Whether to go on past the first solution.
    pub all: bool,
    /// The most events that are recorded of one search, not counting its `end`.
    pub steps: u64,
    /// Whether steps come with the strategy's own data.
    pub state: bool,
}

/// Traces the search of a runner's solver. If the runner is cancelled, `why_cancelled` gives the ending. A
/// solver that gives up may say why, and its words are returned too.
pub fn record(
    runner: Runner,
    problem: &Problem,
    options: Options,
    writer: &mut dyn StepWriter,
    why_cancelled: impl FnOnce() -> Ending,
) -> Result<(Ending, Option<String>)> {
    let solver = runner.solver_for(Job::Trace, problem)?;
    let mut recorder = Recorder::begin(Searcher::of(solver), problem, options, writer)?;
    let explanation = OnceLock::new();
    let runner = runner.explain_giving_up(&explanation);
    let mut watcher = |event: Option<Event>, effort: &Effort, state: &State| match event {
        None => recorder.start_from(state),
        Some(event) => recorder.add(event, effort, Some(state)),
    };
    let info = solver.info();
    // A strategy's reasons are a part of its state. Its look-ups tell which queen it has found, if they have
    // a direction.
    let outcome = if options.state || info.gives_reasons {
        runner.trace_with_state(problem, &mut watcher)
    } else if Directions::of(info.captions).is_empty() {
        runner.trace(problem, |event, effort| recorder.add(event, effort, None))
    } else {
        runner.trace_with_look_ups(problem, &mut watcher)
    };
    let ending = recorder.conclude(outcome, explanation.get().map(String::as_str), why_cancelled)?;
    Ok((ending, explanation.into_inner()))
}

/// Records one search, wherever its events come from. Give it events until it answers [`Stop::Enough`] or there
/// are no more, and then call [`end`](Self::end).
pub struct Recorder<'a> {
    writer: &'a mut dyn StepWriter,
    options: Options,
    backtracks: bool,
    is_complete: bool,
    program_shows_rejections: Option<bool>,
    replay: Replay<'a>,
    steps: u64,
    effort: Effort,
    /// The search's own data, as the last event left it.
    state: State,
    /// Why the recorder asked for no more events: an ending, or an error.
    stopped: Result<Ending>,
}

impl<'a> Recorder<'a> {
    pub fn begin(
        searcher: Searcher,
        problem: &'a Problem,
        options: Options,
        writer: &'a mut dyn StepWriter,
    ) -> Result<Self> {
        writer.begin(searcher)?;
        Ok(Self {
            writer,
            options,
            backtracks: searcher.backtracks,
            is_complete: searcher.is_complete,
            program_shows_rejections: searcher.program.map(|program| program.shows_rejections),
            replay: Replay::new(problem, Directions::of(searcher.captions)),
            steps: 0,
            effort: Effort::default(),
            state: State::default(),
            stopped: Ok(Ending::Steps),
        })
    }

    /// Takes the search's own data as it is before the first event.
    pub fn start_from(&mut self, state: &State) -> Result<(), Stop> {
        if !self.options.state {
            return Ok(());
        }
        self.state.clone_from(state);
        self.writer.initial_state(state).or_else(|error| self.stop(Err(error.into())))
    }

    /// Takes an event, with the effort so far and the data that the event left.
    pub fn add(&mut self, event: Event, effort: &Effort, state: Option<&State>) -> Result<(), Stop> {
        self.add_from(Origin::default(), event, effort, state)
    }

    /// Like [`add`](Self::add), for an event of somebody's program.
    pub fn add_from(
        &mut self,
        origin: Origin,
        event: Event,
        effort: &Effort,
        state: Option<&State>,
    ) -> Result<(), Stop> {
        // Stop only when an event beyond the limit arrives, so that a search of exactly `options.steps`
        // events counts as complete.
        if self.steps == self.options.steps {
            return Err(Stop::Enough);
        }
        self.steps += 1;
        self.effort = *effort;
        let depth_before = self.replay.depth();
        let Some(action) = self.replay.play(event, state) else {
            return self.stop(Err(anyhow!("a trace cannot show the event {event:?}")));
        };
        let why = state.and_then(State::reason);
        let action = match action {
            // A local search that starts afresh removes every queen, attacked or not.
            Action::Remove { square, given, jump, .. } if !self.backtracks && why.is_some() => {
                Action::Remove { square, given, jump, obstacle: None }
            }
            Action::DeadEnd { .. } if !self.backtracks => Action::Stuck,
            Action::Reject { square, obstacle: Obstacle::Unexplained }
                if self.program_shows_rejections.is_some() =>
            {
                Action::Reject { square, obstacle: Obstacle::Refused }
            }
            other => other,
        };
        let depth = depth_before.min(self.replay.depth());
        let memory = state.filter(|_| self.options.state).map(|after| Memory { before: &self.state, after });
        if let Err(error) = self.writer.step(&Step {
            action,
            depth,
            effort: *effort,
            backtracks: self.backtracks,
            program_shows_rejections: self.program_shows_rejections,
            origin,
            memory,
            why,
        }) {
            return self.stop(Err(error.into()));
        }
        if let Some(state) = state.filter(|_| self.options.state) {
            self.state.clone_from(state);
        }
        // An incomplete search ends after one solution, even if all were asked for. Stop it here, or its end would
        // be reported as a complete search, as if there were no other solutions.
        if matches!(event, Event::Solution(_)) && !(self.options.all && self.is_complete) {
            return self.stop(Ok(Ending::Solution));
        }
        Ok(())
    }

    fn stop(&mut self, reason: Result<Ending>) -> Result<(), Stop> {
        self.stopped = reason;
        Err(Stop::Enough)
    }

    /// Writes the last step of a solver's search, from what its runner has returned.
    fn conclude(
        mut self,
        outcome: Result<(Outcome, Effort), Error>,
        why: Option<&str>,
        why_cancelled: impl FnOnce() -> Ending,
    ) -> Result<Ending> {
        let ending = match outcome {
            Ok((Outcome::Exhausted, total)) => {
                self.effort = total;
                Some(Ending::Exhausted)
            }
            Ok(_) => None,
            Err(Error::GaveUp) => Some(Ending::GaveUp),
            Err(Error::Cancelled) => Some(why_cancelled()),
            Err(error) => return Err(error.into()),
        };
        self.end(ending, why)
    }

    /// Writes the last step, which says how the search ended, and `why` if that is known. There is no `ending`
    /// if it was the recorder that asked for no more events.
    pub fn end(self, ending: Option<Ending>, why: Option<&str>) -> Result<Ending> {
        let (stopped, effort) = (self.stopped?, self.effort);
        let ending = ending.unwrap_or(stopped);
        let action = Action::End { ending, solutions: self.replay.solutions() };
        self.writer.step(&Step {
            action,
            depth: 0,
            effort,
            backtracks: self.backtracks,
            program_shows_rejections: self.program_shows_rejections,
            origin: Origin::default(),
            memory: None,
            why,
        })?;
        Ok(ending)
    }
}

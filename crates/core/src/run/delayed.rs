//! Pairs each event of a trace with the state that the event led to.
//!
//! A strategy first reports an event, such as placing a queen, and only then describes its updated data. So
//! each event is held back until the next one arrives, by which time its state is complete.

use crate::board::Stop;
use crate::solver::{Effort, Event, Recorder, State};

pub struct Delayed<'a, W> {
    recorder: &'a Recorder,
    watcher: W,
    /// The event that is being held back, or `None` before the first. A board in an event is only borrowed, so
    /// it is copied into `columns`.
    event: Option<Event<'static>>,
    columns: Vec<u32>,
    pub effort: Effort,
}

impl<'a, W: FnMut(Option<Event>, &Effort, &State) -> Result<(), Stop>> Delayed<'a, W> {
    pub fn new(recorder: &'a Recorder, watcher: W) -> Self {
        Self { recorder, watcher, event: None, columns: Vec::new(), effort: Effort::default() }
    }

    /// Passes on the event that was held back, and holds back `event` in its place.
    pub fn push(&mut self, event: Event, effort: &Effort) -> Result<(), Stop> {
        self.flush()?;
        self.effort = *effort;
        self.event = Some(match event {
            Event::Place(square) => Event::Place(square),
            Event::Remove(square) => Event::Remove(square),
            Event::Reject(square) => Event::Reject(square),
            Event::Move(step) => Event::Move(step),
            Event::Refuse(step) => Event::Refuse(step),
            Event::Generation { best, cost } => {
                best.clone_into(&mut self.columns);
                Event::Generation { best: &[], cost }
            }
            Event::DeadEnd => Event::DeadEnd,
            Event::Solution(columns) => {
                columns.clone_into(&mut self.columns);
                Event::Solution(&[])
            }
        });
        Ok(())
    }

    pub fn flush(&mut self) -> Result<(), Stop> {
        let event = match self.event {
            Some(Event::Solution(_)) => Some(Event::Solution(&self.columns)),
            Some(Event::Generation { cost, .. }) => Some(Event::Generation { best: &self.columns, cost }),
            other => other,
        };
        self.recorder.end_step(|state| (self.watcher)(event, &self.effort, state))
    }
}

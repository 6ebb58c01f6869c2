//! Collects what a strategy reports about its own data between two events.

use std::mem::{swap, take};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::state::State;

/// The state of a trace's current step. It is behind a lock because a [`Context`](super::context::Context)
/// may be shared among threads.
#[derive(Debug)]
pub struct Recorder {
    recording: Mutex<Recording>,
    /// Whether the strategy is asked for its values. If not, only its look-ups are kept.
    keeps_values: bool,
}

#[derive(Debug)]
struct Recording {
    size: usize,
    state: State,
    /// Whether `state` was described in an earlier step. An old state is still shown, until the strategy's
    /// next description replaces it.
    is_old: bool,
    /// The look-ups since the last event. They are kept apart because they explain the next event, whereas
    /// `state` describes the result of the last one.
    next_look_ups: Vec<(&'static str, i64)>,
}

impl Recorder {
    pub fn new(size: usize) -> Self {
        let recording = Recording { size, state: State::new(size), is_old: false, next_look_ups: Vec::new() };
        Self { recording: Mutex::new(recording), keeps_values: true }
    }

    pub fn of_look_ups(size: usize) -> Self {
        Self { keeps_values: false, ..Self::new(size) }
    }

    pub fn describe(&self, describe: impl FnOnce(State) -> State) {
        if !self.keeps_values {
            return;
        }
        let recording = &mut *self.lock();
        let mut so_far = take(&mut recording.state);
        let looked_up = take(&mut so_far.looked_up);
        recording.state =
            describe(if take(&mut recording.is_old) { State::new(recording.size) } else { so_far });
        recording.state.looked_up = looked_up;
    }

    pub fn look_up(&self, name: &'static str, key: i64) {
        self.lock().next_look_ups.push((name, key));
    }

    /// Shows the state of the step that is now over, and begins the next step.
    pub fn end_step<T>(&self, show: impl FnOnce(&State) -> T) -> T {
        let recording = &mut *self.lock();
        let shown = show(&recording.state);
        swap(&mut recording.state.looked_up, &mut recording.next_look_ups);
        recording.next_look_ups.clear();
        recording.state.forget_reason();
        recording.is_old = true;
        shown
    }

    fn lock(&self) -> MutexGuard<'_, Recording> {
        self.recording.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

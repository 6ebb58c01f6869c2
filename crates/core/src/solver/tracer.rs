//! The observer behind a trace.

use std::sync::atomic::Ordering;

use super::context::Context;
use super::event::{Effort, Event, Watcher};
use super::observer::Observer;
use super::state::{State, number};
use crate::board::{Square, Stop, reflected};

/// Turns what a search tells its observer into events and effort.
pub struct Tracer<'a, 'b> {
    context: Context<'a>,
    watcher: &'a mut Watcher<'b>,
    columns: Vec<u32>,
    effort: Effort,
    /// Whether the current node has had no child and no solution so far. If that is still so when the search
    /// leaves the node, the node was a dead end.
    may_be_dead_end: bool,
}

impl<'a, 'b> Tracer<'a, 'b> {
    pub fn new(size: usize, context: Context<'a>, watcher: &'a mut Watcher<'b>) -> Self {
        Self {
            context,
            watcher,
            columns: vec![0; size],
            effort: Effort { nodes: 1, ..Effort::default() },
            may_be_dead_end: true,
        }
    }

    pub fn finish(mut self) -> Result<Effort, Stop> {
        self.leave_node()?;
        Ok(self.effort)
    }

    fn leave_node(&mut self) -> Result<(), Stop> {
        if std::mem::take(&mut self.may_be_dead_end) {
            self.effort.dead_ends += 1;
            (self.watcher)(Event::DeadEnd, &self.effort)?;
        }
        Ok(())
    }
}

impl Observer for Tracer<'_, '_> {
    fn context(&self) -> Context<'_> {
        self.context
    }

    fn place(&mut self, row: usize, col: usize) -> Result<(), Stop> {
        self.context.poll()?;
        self.columns[row] = col as u32;
        self.effort.nodes += 1;
        self.effort.squares_tried += 1;
        self.may_be_dead_end = true;
        (self.watcher)(Event::Place(Square::new(row, col)), &self.effort)
    }

    fn descends(&self) -> bool {
        !self.context.skips_subtree.is_some_and(|skips| skips.load(Ordering::Relaxed))
    }

    fn remove(&mut self, row: usize, col: usize) -> Result<(), Stop> {
        self.leave_node()?;
        (self.watcher)(Event::Remove(Square::new(row, col)), &self.effort)
    }

    fn reject(&mut self, row: usize, col: usize) -> Result<(), Stop> {
        self.effort.squares_tried += 1;
        (self.watcher)(Event::Reject(Square::new(row, col)), &self.effort)
    }

    fn check(&mut self) {
        self.effort.checks += 1;
    }

    fn look_up(&mut self, name: &'static str, key: impl TryInto<i64>) {
        self.check();
        if let Some(recorder) = self.context.recorder {
            recorder.look_up(name, number(key));
        }
    }

    fn state(&mut self, describe: impl FnOnce(State) -> State) {
        self.context.state(describe);
    }

    fn solution(&mut self) -> Result<(), Stop> {
        self.may_be_dead_end = false;
        (self.watcher)(Event::Solution(&self.columns), &self.effort)
    }

    fn reflection(&mut self) -> Result<(), Stop> {
        self.may_be_dead_end = false;
        (self.watcher)(Event::Solution(&reflected(&self.columns)), &self.effort)
    }
}

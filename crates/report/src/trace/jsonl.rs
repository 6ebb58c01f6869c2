//! The `jsonl` format of a trace: one JSON object for each event, on a line of its own.

use std::io::{self, Write};

use serde::Serialize;

use super::event_json::EventJson;
use super::memory::{LookUp, Memory, StateJson};
use super::step::{Action, Counters, Origin, Step};
use super::writer::{Searcher, StepWriter};
use crate::records::write_json_line;

#[derive(Serialize)]
struct Line<'a> {
    strategy: &'a str,
    #[serde(flatten)]
    event: EventJson<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<&'a str>,
    #[serde(flatten)]
    origin: Origin<'a>,
    /// The search's total effort. Only the `end` event has it.
    #[serde(flatten)]
    counters: Option<Counters>,
    #[serde(skip_serializing_if = "Option::is_none")]
    state: Option<StateJson<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    looked_up: Vec<LookUp>,
}

pub struct Jsonl<'a> {
    out: &'a mut dyn Write,
    strategy: String,
}

impl<'a> Jsonl<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self { out, strategy: String::new() }
    }
}

impl StepWriter for Jsonl<'_> {
    fn begin(&mut self, searcher: Searcher) -> io::Result<()> {
        searcher.name.clone_into(&mut self.strategy);
        Ok(())
    }

    fn step(&mut self, step: &Step) -> io::Result<()> {
        let counters = matches!(step.action, Action::End { .. }).then(|| step.counters());
        let line = Line {
            strategy: &self.strategy,
            event: step.action.into(),
            why: step.why,
            origin: step.origin,
            counters,
            state: step.state_to_show().map(StateJson),
            looked_up: step.memory.map(Memory::look_ups).unwrap_or_default(),
        };
        write_json_line(self.out, &line)
    }
}

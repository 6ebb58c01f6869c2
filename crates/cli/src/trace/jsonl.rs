//! An object for each event, a line each.

use std::io::{self, Write};

use nqueens_core::Info;
use serde_json::Map;

use super::Report;
use super::step::{Action, Step};

pub struct Jsonl<W> {
    out: W,
    strategy: &'static str,
}

impl<W> Jsonl<W> {
    pub fn new(out: W) -> Self {
        Self { out, strategy: "" }
    }
}

impl<W: Write> Report for Jsonl<W> {
    fn begin(&mut self, strategy: Info) -> io::Result<()> {
        self.strategy = strategy.name;
        Ok(())
    }

    fn step(&mut self, step: &Step) -> io::Result<()> {
        let mut object = Map::from_iter([("strategy".to_owned(), self.strategy.into())]);
        object.extend(step.action.fields());
        if let Action::End { .. } = step.action {
            object.extend(step.counters().map(|(name, count)| (name.to_owned(), count.into())));
        }
        let mut line = serde_json::to_vec(&object)?;
        line.push(b'\n');
        self.out.write_all(&line)
    }
}

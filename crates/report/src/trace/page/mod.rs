//! The `html` format of a trace: one web page, made of the files in `player/` and the trace as JSON.
//!
//! A search does the same few things again and again. So each distinct action and state is written once, in a
//! table, and a step is just seven small numbers. Three are indexes, of its action, its state and its
//! look-ups. The other four are what the step adds to each counter. `player/replay.js` has the types of the
//! data.

pub mod document;
mod pieces;
mod states;

use std::collections::HashMap;
use std::io::{self, Write};
use std::mem::{replace, take};

use nqueens_core::{Line, Problem, Square, State};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use self::pieces::Pieces;
use self::states::States;
use super::event_json::{EventJson, SquareJson};
use super::step::{Action, Step, WrongStep};
use super::writer::{Searcher, StepWriter};
use crate::square_names::SquareNames;

pub const MAX_SIZE: usize = 100;
pub const MAX_STEPS: u64 = 1_000_000;
const NUMBERS_OF_A_STEP: usize = 7;

#[derive(Serialize)]
struct TraceJson {
    size: usize,
    given: Vec<SquareJson>,
    blocked: Vec<SquareJson>,
    conflict: Option<String>,
    /// Set unless rows and columns count from 0.
    names: Option<NamesJson>,
    /// The searches that have ended, already as JSON text, which takes a quarter of the memory of their
    /// numbers.
    searches: Vec<Box<RawValue>>,
    actions: Pieces,
}

#[derive(Serialize)]
struct NamesJson {
    key: &'static str,
    rows: Vec<String>,
    columns: Vec<String>,
}

#[derive(Default, Serialize)]
struct SearchJson {
    strategy: Box<RawValue>,
    steps: Vec<i64>,
    memory: States,
    /// Why the search gave up, if it has said.
    explanation: Option<String>,
    /// The number of a program's first wrong step, and that step.
    wrong: Option<(usize, Box<RawValue>)>,
}

/// An event, with what else the page shows of it.
#[derive(Serialize)]
struct ActionJson<'a> {
    #[serde(flatten)]
    event: EventJson<'a>,
    sentence: String,
    /// Only a `remove` that is part of a jump has this field.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    jump: bool,
    #[serde(rename = "starved", skip_serializing_if = "Option::is_none")]
    empty_line: Option<LineJson>,
    #[serde(rename = "sourceLine", skip_serializing_if = "Option::is_none")]
    source_line: Option<u32>,
}

/// `{"row":2}` or `{"col":2}`.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum LineJson {
    Row(usize),
    Col(usize),
}

impl<'a> ActionJson<'a> {
    fn new(action: Action<'a>, source_line: Option<u32>, names: &SquareNames) -> Self {
        let empty_line = match action {
            Action::DeadEnd { empty_line: Some(Line::Row(row)) } => Some(LineJson::Row(row)),
            Action::DeadEnd { empty_line: Some(Line::Column(col)) } => Some(LineJson::Col(col)),
            _ => None,
        };
        let jump = matches!(action, Action::Remove { jump: Some(_), .. });
        Self { event: action.into(), sentence: action.sentence(names), jump, empty_line, source_line }
    }
}

pub struct Page<'a> {
    out: &'a mut dyn Write,
    /// Whether the player is written too, or only the JSON.
    has_player: bool,
    names: SquareNames,
    names_in_notes: SquareNames,
    trace: TraceJson,
    /// A cache of each action's index in `trace.actions`. Without it, half of the time would go to writing an
    /// action's JSON just to look it up.
    known_actions: HashMap<(Action<'static>, Option<u32>), usize>,
    /// The search that is running, and its counters at its last step.
    search: SearchJson,
    counted: [u64; 4],
}

impl<'a> Page<'a> {
    pub fn new(out: &'a mut dyn Write, problem: &Problem, names: SquareNames) -> Self {
        let (size, names) = (problem.size(), names.for_prose());
        let squares = (0..size).flat_map(|row| (0..size).map(move |col| Square::new(row, col)));
        let trace = TraceJson {
            size,
            given: problem.given().map(Into::into).collect(),
            blocked: squares.filter(|&square| problem.forbids(square)).map(Into::into).collect(),
            conflict: problem.conflict().map(|fault| names.in_sentence(fault)),
            names: (!names.counts_from_0()).then(|| NamesJson {
                key: names.key(),
                rows: (0..size).map(|row| names.row(row)).collect(),
                columns: (0..size).map(|col| names.column(col)).collect(),
            }),
            searches: Vec::new(),
            actions: Pieces::default(),
        };
        let (names_in_notes, known_actions, search) = Default::default();
        Self { out, has_player: true, names, names_in_notes, trace, known_actions, search, counted: [0; 4] }
    }

    /// Writes only the JSON, for a document that has the player already.
    pub fn data_alone(out: &'a mut dyn Write, problem: &Problem, names: SquareNames) -> Self {
        Self { has_player: false, ..Self::new(out, problem, names) }
    }

    fn number_of(&mut self, action: Action, source_line: Option<u32>) -> io::Result<usize> {
        let key = action.repeatable().map(|action| (action, source_line));
        if let Some(&number) = key.and_then(|key| self.known_actions.get(&key)) {
            return Ok(number);
        }
        let number = self.trace.actions.number(&ActionJson::new(action, source_line, &self.names))?;
        self.known_actions.extend(key.map(|key| (key, number)));
        Ok(number)
    }
}

impl StepWriter for Page<'_> {
    fn begin(&mut self, searcher: Searcher) -> io::Result<()> {
        self.counted = [0; 4];
        self.names_in_notes = searcher.names_in_notes(&self.names);
        self.search.strategy = to_raw_value(&searcher)?;
        Ok(())
    }

    /// The initial state is added first, and so gets the index 0, where the player expects it.
    fn initial_state(&mut self, state: &State) -> io::Result<()> {
        self.search.memory.add(state, true, &self.names_in_notes).map(drop)
    }

    fn step(&mut self, step: &Step) -> io::Result<()> {
        if step.is_detail() {
            return Ok(());
        }
        let action = self.number_of(step.action, step.origin.source_line)? as u64;
        let memory = step
            .memory
            .map(|memory| self.search.memory.add(memory.after, memory.has_changed(), &self.names_in_notes));
        let memory = memory
            .transpose()?
            .flatten()
            .map_or([-1; 2], |numbers| numbers.map(|at| (at as u64).cast_signed()));
        let counted = step.counters().named().map(|(_, count)| count.unwrap_or(0));
        let before = replace(&mut self.counted, counted);
        let added =
            counted.into_iter().zip(before).map(|(now, before)| now.wrapping_sub(before).cast_signed());
        self.search.steps.extend([action.cast_signed()].into_iter().chain(memory).chain(added));
        if let Some(wrong) = step.origin.first_wrong_step {
            let wrong = WrongStep { why: &self.names.reworded(wrong.why), ..wrong };
            self.search.wrong = Some((self.search.steps.len() / NUMBERS_OF_A_STEP, to_raw_value(&wrong)?));
        }
        if matches!(step.action, Action::End { .. }) {
            self.search.explanation = step.why.map(|why| self.names_in_notes.reworded(why));
            self.trace.searches.push(to_raw_value(&take(&mut self.search))?);
        }
        Ok(())
    }

    fn finish(&mut self) -> io::Result<()> {
        let text =
            if self.has_player { document::page(&self.trace)? } else { serde_json::to_string(&self.trace)? };
        // Write in pieces, since a buffered writer would make a copy of the whole page if given it at once.
        text.as_bytes().chunks(1 << 16).try_for_each(|piece| self.out.write_all(piece))
    }
}

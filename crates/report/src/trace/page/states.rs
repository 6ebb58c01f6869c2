//! One strategy's own data at every step, with each distinct piece stored once.

use std::collections::HashMap;
use std::io;

use nqueens_core::{Square, State, Value};
use serde::Serialize;
use serde_json::json;

use super::pieces::Pieces;
use crate::square_names::SquareNames;
use crate::trace::memory::values_to_show;

/// The most bytes of state in a page, for each strategy. On a large board a state seldom repeats, so the
/// lists would grow with every step. Once they are full, later steps are recorded without their state.
const MAX_BYTES: usize = 4_000_000;

/// The four lists that a page's states are stored in. A state refers to its values by their indexes, and a
/// value refers to its field in the same way.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct States {
    /// The name and the kind of each field, such as `["sums","set"]`.
    fields: Pieces,
    /// A field's number and its content, such as `[2,[1,4]]`.
    values: Pieces,
    /// Each distinct state, as the indexes of its values.
    #[serde(rename = "states")]
    snapshots: Pieces,
    /// The look-ups that led to a step, such as `[["columns",[2]],["sums",[4]]]`.
    look_ups: Pieces,
    /// A cache of the indexes in `look_ups`, so that most steps need not write JSON to find theirs.
    #[serde(skip)]
    known_look_ups: HashMap<Vec<(&'static str, i64)>, usize>,
    /// The number of the state that was added last.
    #[serde(skip)]
    latest: usize,
}

impl States {
    /// Adds `state` and its look-ups, and returns their two indexes. `None` if the lists are full.
    pub fn add(
        &mut self,
        state: &State,
        has_changed: bool,
        names_in_notes: &SquareNames,
    ) -> io::Result<Option<[usize; 2]>> {
        let lists = [&self.fields, &self.values, &self.snapshots, &self.look_ups];
        if lists.map(Pieces::bytes).iter().sum::<usize>() > MAX_BYTES {
            return Ok(None);
        }
        if has_changed || self.snapshots.bytes() == 0 {
            let mut numbers = Vec::new();
            for (name, value) in values_to_show(state) {
                let (kind, content) = kind_and_content(value, names_in_notes);
                let field = self.fields.number(&(name, kind))?;
                numbers.push(self.values.number(&(field, content))?);
            }
            self.latest = self.snapshots.number(&numbers)?;
        }
        Ok(Some([self.latest, self.number_of(state.looked_up())?]))
    }

    fn number_of(&mut self, look_ups: &[(&'static str, i64)]) -> io::Result<usize> {
        if let Some(&number) = self.known_look_ups.get(look_ups) {
            return Ok(number);
        }
        let runs = look_ups.chunk_by(|a, b| a.0 == b.0);
        let runs: Vec<(_, Vec<_>)> =
            runs.map(|run| (run[0].0, run.iter().map(|at| at.1).collect())).collect();
        let number = self.look_ups.number(&runs)?;
        self.known_look_ups.insert(look_ups.to_vec(), number);
        Ok(number)
    }
}

fn kind_and_content(value: &Value, names_in_notes: &SquareNames) -> (&'static str, serde_json::Value) {
    match value {
        Value::List(numbers) => ("list", json!(numbers)),
        Value::Set(numbers) => ("set", json!(numbers)),
        Value::Mask(bits) => {
            ("mask", json!(bits.iter().map(|&bit| if bit { '1' } else { '0' }).collect::<String>()))
        }
        Value::Squares(squares) => ("squares", json!(rows_in_hex(squares))),
        Value::Numbers(numbers) => {
            let flat = numbers.iter().flat_map(|&(at, number)| [json!(at.row), json!(at.col), json!(number)]);
            ("numbers", flat.collect())
        }
        Value::Number(number) => ("note", json!(number.to_string())),
        Value::Note(text) => ("note", json!(names_in_notes.reworded(text))),
        other => ("note", json!(format!("{other:?}"))),
    }
}

/// Writes squares as a mask in hex for each row, with column 0 as the lowest bit. The squares 1,0 and 1,4
/// give `0 11`: row 0 is empty, and row 1 has the bits 0 and 4.
fn rows_in_hex(squares: &[Square]) -> String {
    let mut rows = vec![0_u64; squares.last().map_or(0, |last| last.row + 1)];
    for square in squares {
        rows[square.row] |= 1 << square.col;
    }
    rows.iter().map(|mask| format!("{mask:x}")).collect::<Vec<_>>().join(" ")
}

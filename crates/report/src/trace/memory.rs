//! A strategy's own data around one step, and its form in JSON.

use nqueens_core::{State, Value};
use serde::{Serialize, Serializer};

#[derive(Clone, Copy)]
pub struct Memory<'a> {
    pub before: &'a State,
    pub after: &'a State,
}

/// Such as `{"name":"sums","key":4,"found":true}`.
#[derive(Serialize)]
pub struct LookUp {
    pub name: &'static str,
    pub key: i64,
    pub found: Found,
}

#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub enum Found {
    /// Whether the set held the key.
    InSet(bool),
    /// What the list held at that index.
    InList(i64),
    /// The state has no such set, list or index.
    Unknown,
}

impl Memory<'_> {
    pub fn has_changed(self) -> bool {
        self.before.values() != self.after.values()
    }

    /// What the strategy looked up on its way to this step, and what it saw there.
    pub fn look_ups(self) -> Vec<LookUp> {
        let look_up = |&(name, key): &(&'static str, i64)| {
            let found = match self.before.values().iter().find(|(other, _)| *other == name) {
                Some((_, Value::Set(keys))) => Found::InSet(keys.contains(&key)),
                Some((_, Value::List(items))) => {
                    let item = usize::try_from(key).ok().and_then(|index| items.get(index));
                    item.map_or(Found::Unknown, |&item| Found::InList(item))
                }
                _ => Found::Unknown,
            };
            LookUp { name, key, found }
        };
        self.after.looked_up().iter().map(look_up).collect()
    }
}

/// The values that the log and the page show. They leave out the note on a jump, which the step's sentence tells.
pub fn values_to_show(state: &State) -> impl Iterator<Item = &(&'static str, Value)> {
    state.values().iter().filter(|(name, _)| state.jump().is_none() || *name != State::JUMP)
}

/// An object with a field for each value, such as `{"queens":[1,3],"free":"100001"}`.
pub struct StateJson<'a>(pub &'a State);

impl Serialize for StateJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.values().iter().map(|(name, value)| (name, ValueJson::from(value))))
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum ValueJson<'a> {
    Numbers(&'a [i64]),
    Number(i64),
    Text(String),
    /// Each as `[row, col]`.
    Squares(Vec<[usize; 2]>),
    /// Each as `[row, col, number]`.
    OnSquares(Vec<(usize, usize, i64)>),
    Unknown,
}

impl<'a> From<&'a Value> for ValueJson<'a> {
    fn from(value: &'a Value) -> Self {
        match value {
            Value::List(numbers) | Value::Set(numbers) => Self::Numbers(numbers),
            Value::Mask(bits) => Self::Text(bits.iter().map(|&bit| if bit { '1' } else { '0' }).collect()),
            Value::Squares(squares) => Self::Squares(squares.iter().map(|at| [at.row, at.col]).collect()),
            Value::Numbers(numbers) => {
                Self::OnSquares(numbers.iter().map(|&(at, number)| (at.row, at.col, number)).collect())
            }
            Value::Number(number) => Self::Number(*number),
            Value::Note(text) => Self::Text(text.clone()),
            _ => Self::Unknown,
        }
    }
}

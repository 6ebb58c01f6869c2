//! A strategy's own data, in a few kinds that a log, JSON and a page can all show.

use crate::board::{Grid, Square, ones};

/// One piece of a strategy's data.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// Numbers by index, from 0.
    List(Vec<i64>),
    /// Numbers in ascending order.
    Set(Vec<i64>),
    /// A bit for each column of the board, column 0 first.
    Mask(Vec<bool>),
    /// Squares of the board, row by row.
    Squares(Vec<Square>),
    /// A few words, such as the reason for a choice.
    Note(String),
    /// One number.
    Number(i64),
    /// A number on each of some squares, row by row.
    Numbers(Vec<(Square, i64)>),
}

/// A search leaves a row at once, without trying its other squares, since none of them can help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Jump {
    /// The latest row that is to blame for the dead end, where the search will go on. `None` if no row is.
    pub back_to: Option<usize>,
}

/// What a strategy remembers after a step, as named [`Value`]s.
///
/// The strategy builds a state in [`Observer::state`](crate::Observer::state), and
/// [`Runner::trace_with_state`](crate::Runner::trace_with_state) shows it. A name that is given twice keeps
/// its last value.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    size: usize,
    values: Vec<(&'static str, Value)>,
    jump: Option<Jump>,
    pub(super) looked_up: Vec<(&'static str, i64)>,
}

impl State {
    /// The name of the note that [`why`](Self::why) adds.
    pub const WHY: &'static str = "why";
    /// The name of the note that [`jumps`](Self::jumps) adds.
    pub const JUMP: &'static str = "jump";

    pub(super) fn new(size: usize) -> Self {
        Self { size, ..Self::default() }
    }

    /// Adds an array of numbers, or of flags.
    #[must_use]
    pub fn list<'a, T: Copy + TryInto<i64> + 'a>(
        self,
        name: &'static str,
        items: impl IntoIterator<Item = &'a T>,
    ) -> Self {
        self.with(name, Value::List(items.into_iter().copied().map(number).collect()))
    }

    /// Adds a set of numbers, in any order.
    #[must_use]
    pub fn set<'a, T: Copy + TryInto<i64> + 'a>(
        self,
        name: &'static str,
        items: impl IntoIterator<Item = &'a T>,
    ) -> Self {
        let mut numbers: Vec<_> = items.into_iter().copied().map(number).collect();
        numbers.sort_unstable();
        self.with(name, Value::Set(numbers))
    }

    /// Adds a mask with bit `col` for column `col`. Bits beyond the board are left out.
    #[must_use]
    pub fn mask(self, name: &'static str, mask: u64) -> Self {
        let bits = (0..self.size).map(|col| mask.unbounded_shr(col as u32) & 1 == 1).collect();
        self.with(name, Value::Mask(bits))
    }

    /// Adds a set of squares. `mask_of(row)` gives the squares of that row, with bit `col` for column `col`.
    #[must_use]
    pub fn squares(self, name: &'static str, mask_of: impl Fn(usize) -> u64) -> Self {
        let squares = (0..self.size).flat_map(|row| ones(mask_of(row)).map(move |col| Square::new(row, col)));
        let squares = squares.filter(|square| square.col < self.size).collect();
        self.with(name, Value::Squares(squares))
    }

    /// Adds a number on each square for which `number_on(row, col)` gives one. Above
    /// [`Grid::MAX_SIZE`] there would be too many to read, and nothing is added.
    #[must_use]
    pub fn numbers<T: TryInto<i64>>(
        self,
        name: &'static str,
        number_on: impl Fn(usize, usize) -> Option<T>,
    ) -> Self {
        let size = self.size;
        if size > Grid::MAX_SIZE {
            return self;
        }
        let squares = (0..size).flat_map(|row| (0..size).map(move |col| Square::new(row, col)));
        let numbers = squares.filter_map(|at| Some((at, number(number_on(at.row, at.col)?))));
        self.with(name, Value::Numbers(numbers.collect()))
    }

    /// Adds the reason for the last event, in whole sentences, as the note [`WHY`](Self::WHY). Declare it with
    /// [`Info::with_reasons`](crate::Info::with_reasons).
    #[must_use]
    pub fn why(self, sentences: impl Into<String>) -> Self {
        self.note(Self::WHY, sentences)
    }

    /// Says that the last event, which took back the queen of `row`, is part of a [`Jump`]. A trace tells that in
    /// the step's sentence, and its JSON has the note [`JUMP`](Self::JUMP). Declare it with
    /// [`Info::with_reasons`](crate::Info::with_reasons).
    #[must_use]
    pub fn jumps(self, row: usize, back_to: Option<usize>) -> Self {
        let note = match back_to {
            Some(latest) => {
                format!("row {row} is not to blame: skip its other squares, back to row {latest}")
            }
            None => "no row is to blame, so no move can help".to_owned(),
        };
        Self { jump: Some(Jump { back_to }), ..self.note(Self::JUMP, note) }
    }

    /// Adds one number.
    #[must_use]
    pub fn number(self, name: &'static str, value: impl TryInto<i64>) -> Self {
        self.with(name, Value::Number(number(value)))
    }

    /// Adds a few words.
    #[must_use]
    pub fn note(self, name: &'static str, text: impl Into<String>) -> Self {
        self.with(name, Value::Note(text.into()))
    }

    /// Adds a value of any kind.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: Value) -> Self {
        match self.values.iter_mut().find(|(other, _)| *other == name) {
            Some((_, old)) => *old = value,
            None => self.values.push((name, value)),
        }
        self
    }

    /// The names and values, in the order in which they were added.
    pub fn values(&self) -> &[(&'static str, Value)] {
        &self.values
    }

    /// The reason for this step, if the strategy has [given one](Self::why).
    pub fn reason(&self) -> Option<&str> {
        self.values.iter().find_map(|(name, value)| match value {
            Value::Note(text) if *name == Self::WHY => Some(text.as_str()),
            _ => None,
        })
    }

    /// The jump that this step is part of, if the strategy has [said so](Self::jumps).
    pub fn jump(&self) -> Option<Jump> {
        self.jump
    }

    /// Drops the reason and the jump, which hold for one step alone, although the other values stay until they are
    /// replaced.
    pub(super) fn forget_reason(&mut self) {
        let has_jumped = self.jump.take().is_some();
        self.values.retain(|(name, _)| !(*name == Self::WHY || has_jumped && *name == Self::JUMP));
    }

    /// The names and keys that were [looked up](crate::Observer::look_up) for this step, in order.
    pub fn looked_up(&self) -> &[(&'static str, i64)] {
        &self.looked_up
    }
}

/// Converts a number for a [`Value`]. No board needs more than 63 bits, so a number that does not fit is
/// shown as `i64::MAX` rather than being an error.
pub(super) fn number(item: impl TryInto<i64>) -> i64 {
    item.try_into().unwrap_or(i64::MAX)
}

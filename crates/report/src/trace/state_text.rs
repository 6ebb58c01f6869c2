//! A strategy's own data as lines of the log.

use nqueens_core::{Square, State, Value};

use super::memory::{Found, LookUp, values_to_show};
use crate::escape::printable;
use crate::square_names::SquareNames;

/// A line for each value of a board without queens, with rows and columns from 0.
pub fn values(state: &State, size: usize) -> Vec<String> {
    named_values(state, &[], size, &SquareNames::default(), &SquareNames::default())
}

/// A line for each value, after its name. Masks stand under the rows of `queens`, column for column:
///
/// ```text
/// row 0    . Q . . . .
/// columns  0 1 0 0 0 0
/// left     1 0 0 0 0 0
/// ```
pub fn named_values(
    state: &State,
    queens: &[Square],
    size: usize,
    names: &SquareNames,
    names_in_notes: &SquareNames,
) -> Vec<String> {
    let mut lines = Vec::new();
    if state.values().iter().any(|(_, value)| matches!(value, Value::Mask(_))) {
        for queen in queens {
            let squares = (0..size).map(|col| if col == queen.col { "Q" } else { "." });
            lines.push((format!("row {}", names.row(queen.row)), joined(squares, " ")));
        }
    }
    // The reason for a step is told with the step's own sentence.
    for (name, value) in values_to_show(state).filter(|(name, _)| *name != State::WHY) {
        match value {
            Value::Numbers(numbers) => lines.extend(rows_of(&printable(name), numbers, queens, size, names)),
            Value::Note(text) => lines.push((printable(name), printable(&names_in_notes.reworded(text)))),
            value => lines.push((printable(name), text_of(value, names))),
        }
    }
    let width = lines.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    lines.into_iter().map(|(name, text)| format!("{name:width$}  {text}")).collect()
}

/// A line for each row that has a number on it. A square without one shows its queen, or a dot.
fn rows_of(
    name: &str,
    numbers: &[(Square, i64)],
    queens: &[Square],
    size: usize,
    names: &SquareNames,
) -> Vec<(String, String)> {
    let width = numbers.iter().map(|(_, number)| number.to_string().len()).max().unwrap_or(0);
    let line = |numbers: &[(Square, i64)]| {
        let row = numbers[0].0.row;
        let cells = (0..size).map(|col| match numbers.iter().find(|(at, _)| at.col == col) {
            Some((_, number)) => format!("{number:width$}"),
            None => format!("{:>width$}", if queens.contains(&Square::new(row, col)) { "Q" } else { "." }),
        });
        (format!("{name}, row {}", names.row(row)), joined(cells, " "))
    };
    numbers.chunk_by(|a, b| a.0.row == b.0.row).map(line).collect()
}

fn text_of(value: &Value, names: &SquareNames) -> String {
    match value {
        Value::List(numbers) => format!("[{}]", joined(numbers, ", ")),
        Value::Set(numbers) => format!("{{{}}}", joined(numbers, ", ")),
        Value::Mask(bits) => joined(bits.iter().map(|&bit| u8::from(bit)), " "),
        Value::Squares(squares) if squares.is_empty() => "none".to_owned(),
        Value::Squares(squares) => {
            let row = |row: &[Square]| {
                format!(
                    "row {}: {}",
                    names.row(row[0].row),
                    joined(row.iter().map(|at| names.column(at.col)), " ")
                )
            };
            joined(squares.chunk_by(|a, b| a.row == b.row).map(row), "; ")
        }
        Value::Number(number) => number.to_string(),
        other => format!("{other:?}"),
    }
}

/// Such as `looked up: 2 not in columns, -1 in differences`, or `looked up: queens[1] = 3`.
pub fn look_ups(look_ups: &[LookUp]) -> Option<String> {
    let words = look_ups.iter().map(|&LookUp { name, key, found }| {
        let name = printable(name);
        match found {
            Found::InSet(true) => format!("{key} in {name}"),
            Found::InSet(false) => format!("{key} not in {name}"),
            Found::InList(item) => format!("{name}[{key}] = {item}"),
            Found::Unknown => format!("{name}[{key}]"),
        }
    });
    (!look_ups.is_empty()).then(|| format!("looked up: {}", joined(words, ", ")))
}

fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

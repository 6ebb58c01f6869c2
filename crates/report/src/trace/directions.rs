//! Tells from a strategy's captions on which line of the board each of its look-ups searched for a queen.

use nqueens_core::{Line, Square};

/// The values of a strategy's state whose keys stand for lines of the board.
pub struct Directions(Vec<(String, Direction)>);

#[derive(Clone, Copy)]
enum Direction {
    Row,
    Column,
    Rising,
    Falling,
}

impl Directions {
    pub fn of(captions: &[(&str, &str, &str)]) -> Self {
        let directed = |&(name, direction, _): &(&str, &str, &str)| {
            let direction = match direction {
                "row" => Direction::Row,
                "column" => Direction::Column,
                "rising" => Direction::Rising,
                "falling" => Direction::Falling,
                _ => return None,
            };
            Some((name.to_owned(), direction))
        };
        Self(captions.iter().filter_map(directed).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The line that a test of `square` searched when it looked up `key` in `name`. A diagonal is taken to be the
    /// square's own, whatever the key, since an array must shift the diagonals' numbers to keep them positive.
    pub fn line(&self, square: Square, (name, key): (&str, i64)) -> Option<Line> {
        let [_, _, rising, falling] = square.lines();
        Some(match self.0.iter().find(|(other, _)| other == name)?.1 {
            Direction::Row => Line::Row(key.try_into().ok()?),
            Direction::Column => Line::Column(key.try_into().ok()?),
            Direction::Rising => rising,
            Direction::Falling => falling,
        })
    }
}

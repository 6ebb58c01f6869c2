//! Replays a trace on a plain list of queens, to check that its events make sense.
//!
//! An `Err` holds the rest of a sentence that starts with the solver's name.

use crate::board::{Problem, Square};
use crate::solver::{Event, Info, Move};

const TAGS: [&str; 9] =
    ["", "place", "remove", "reject", "dead-end", "solution", "move", "refuse", "generation"];
const DIRECTIONS: [&str; 7] = ["", "row", "column", "rising", "falling", "bars", "curve"];
const HINT: &str = "Tell the observer `remove` for each queen that is taken back";

/// Checks the names that `info` uses for the player. A line of pseudocode with an unknown tag would never
/// light up, and a value with an unknown direction would never be drawn.
pub fn check_tags(info: &Info) -> Result<(), String> {
    if let Some((name, direction, _)) = info.captions.iter().find(|caption| !DIRECTIONS.contains(&caption.1))
    {
        return Err(format!("gives {name} the direction {direction:?}: use one of {DIRECTIONS:?}"));
    }
    match info.pseudocode.iter().find(|(tag, _)| !TAGS.contains(tag)) {
        Some((tag, _)) => Err(format!("tags a line of its pseudocode {tag:?}: use one of {TAGS:?}")),
        None => Ok(()),
    }
}

pub struct Replay {
    size: usize,
    /// Whether the solver is a backtracker, which must take back all its queens, in reverse order. A local
    /// search need not.
    backtracks: bool,
    /// The queens on the board, in the order in which they were placed.
    queens: Vec<Square>,
    solutions: Vec<Vec<u32>>,
}

impl Replay {
    pub fn new(problem: &Problem, backtracks: bool) -> Self {
        Self { size: problem.size(), backtracks, queens: Vec::new(), solutions: Vec::new() }
    }

    pub fn play(&mut self, event: Event) -> Result<(), String> {
        match event {
            Event::Place(square) | Event::Reject(square) if square.row.max(square.col) >= self.size => {
                return Err(format!("tries {square}, which is off the board"));
            }
            Event::Place(square) => {
                if let Some(other) = self.queens.iter().find(|other| other.row == square.row) {
                    return Err(format!("places a queen on {square} while one stands on {other}. {HINT}"));
                }
                self.queens.push(square);
            }
            Event::Remove(square) => match self.queens.iter().position(|&queen| queen == square) {
                None => return Err(format!("removes a queen from {square}, where there is none")),
                Some(at) if self.backtracks && at + 1 < self.queens.len() => {
                    return Err(format!("removes the queen on {square} before a later one. {HINT}"));
                }
                Some(at) => drop(self.queens.remove(at)),
            },
            Event::Solution(columns) => {
                if !self.shows(columns) {
                    return Err(format!("traces {columns:?} as a solution, but has placed other queens"));
                }
                self.solutions.push(columns.to_vec());
            }
            Event::Move(Move { row, from, col, .. }) | Event::Refuse(Move { row, from, col, .. }) => {
                let (from, to) = (Square::new(row, from), Square::new(row, col));
                let Some(queen) = self.queens.iter_mut().find(|queen| **queen == from && col < self.size)
                else {
                    return Err(format!(
                        "weighs a move from {from} to {to}, without that queen or that square"
                    ));
                };
                if matches!(event, Event::Move(_)) {
                    *queen = to;
                }
            }
            Event::Reject(_) | Event::DeadEnd | Event::Generation { .. } => {}
        }
        Ok(())
    }

    /// Whether the queens stand on these columns, or on their mirror image.
    fn shows(&self, columns: &[u32]) -> bool {
        let all_stand = |image: &dyn Fn(usize) -> usize| {
            self.queens.iter().all(|queen| columns[queen.row] as usize == image(queen.col))
        };
        [columns.len(), self.queens.len()] == [self.size; 2]
            && (all_stand(&|col| col) || all_stand(&|col| self.size - 1 - col))
    }

    /// Checks that a backtracker has left the board empty, and returns the traced solutions, sorted.
    pub fn finish(mut self) -> Result<Vec<Vec<u32>>, String> {
        if let Some(queen) = self.queens.last().filter(|_| self.backtracks) {
            return Err(format!("ends with a queen still on {queen}. {HINT}"));
        }
        self.solutions.sort_unstable();
        Ok(self.solutions)
    }
}

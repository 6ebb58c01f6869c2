//! An event with its explanation, as a sentence and as JSON.

use std::fmt;

use nqueens_core::{Effort, Line, Square};
use serde_json::{Map, Value, json};

use crate::exit::Exit;

pub struct Step<'a> {
    pub action: Action<'a>,
    /// The queens on the board, without the one that comes or goes.
    pub depth: usize,
    /// The effort up to and including this step.
    pub effort: Effort,
    /// Whether the strategy has a search tree.
    pub backtracks: bool,
}

impl Step<'_> {
    /// The effort, under the names that `compare` gives it. Nodes and dead ends need a tree.
    pub fn counters(&self) -> [(&'static str, Option<u64>); 4] {
        [
            ("nodes", self.backtracks.then_some(self.effort.nodes)),
            ("squares_tried", Some(self.effort.squares_tried)),
            ("dead_ends", self.backtracks.then_some(self.effort.dead_ends)),
            ("checks", Some(self.effort.checks)),
        ]
    }
}

#[derive(Clone, Copy)]
pub enum Action<'a> {
    /// Only a strategy that repairs puts a queen where there is an obstacle.
    Place {
        square: Square,
        given: bool,
        obstacle: Option<Obstacle>,
    },
    Remove {
        square: Square,
        given: bool,
        obstacle: Option<Obstacle>,
    },
    Reject {
        square: Square,
        obstacle: Obstacle,
    },
    /// `starved` is a row or column with no square left.
    DeadEnd {
        starved: Option<Line>,
    },
    Solution {
        columns: &'a [u32],
        number: u64,
        reflection: bool,
    },
    End {
        ending: Ending,
        solutions: u64,
    },
}

#[derive(Clone, Copy)]
pub struct Attack {
    pub queen: Square,
    pub given: bool,
    pub line: Line,
}

/// Why a square is no place for a queen.
#[derive(Clone, Copy)]
pub enum Obstacle {
    Attacked(Attack),
    Blocked,
    /// The given queens leave no solution, so every square is ruled out.
    Contradiction,
}

/// Why a strategy's trace ends.
#[derive(Clone, Copy)]
pub enum Ending {
    Solution,
    Exhausted,
    Steps,
    GaveUp,
    /// By the timeout or a signal, as the exit code tells.
    Cancelled(Exit),
}

impl Ending {
    /// Its name in JSON, and its words for people.
    fn wording(self) -> (&'static str, &'static str) {
        match self {
            Self::Solution => ("solution", "Stopped at the first solution"),
            Self::Exhausted => ("exhausted", "The search is complete"),
            Self::Steps => ("steps", "Cut short by --steps"),
            Self::GaveUp => ("gave-up", "Gave up, which proves nothing"),
            Self::Cancelled(Exit::Unproved) => ("timeout", "Cut short by --timeout"),
            Self::Cancelled(_) => ("interrupted", "Interrupted"),
        }
    }
}

impl Action<'_> {
    /// `event` and its fields, as `-f jsonl` has them.
    pub fn fields(&self) -> Map<String, Value> {
        let event = |name| json!({ "event": name });
        let objects = match *self {
            Self::Place { square, .. } => vec![event("place"), square_json(square)],
            Self::Remove { square, .. } => vec![event("remove"), square_json(square)],
            Self::Reject { square, obstacle } => vec![event("reject"), square_json(square), obstacle.json()],
            Self::DeadEnd { .. } => vec![event("dead-end")],
            Self::Solution { columns, .. } => vec![json!({ "event": "solution", "columns": columns })],
            Self::End { ending, solutions } => {
                vec![
                    json!({ "event": "end", "reason": ending.wording().0, "solutions": solutions.to_string() }),
                ]
            }
        };
        let fields = |object| if let Value::Object(fields) = object { fields } else { Map::new() };
        objects.into_iter().flat_map(fields).collect()
    }
}

pub fn square_json(square: Square) -> Value {
    json!({ "row": square.row, "col": square.col })
}

impl Obstacle {
    fn json(self) -> Value {
        match self {
            Self::Attacked(Attack { queen, line, .. }) => json!({
                "reason": "attacked",
                "by": square_json(queen),
                "line": match line {
                    Line::Row(_) => "row",
                    Line::Column(_) => "column",
                    Line::Rising(_) => "rising",
                    Line::Falling(_) => "falling",
                },
            }),
            Self::Blocked => json!({ "reason": "blocked" }),
            Self::Contradiction => json!({ "reason": "contradiction" }),
        }
    }
}

impl fmt::Display for Action<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Place { square, given: true, .. } => write!(f, "Place the given queen on {square}."),
            Self::Place { square, obstacle: None, .. } => write!(f, "Place a queen on {square}."),
            Self::Place { square, obstacle: Some(obstacle), .. } => {
                write!(f, "Place a queen on {square}, although {obstacle}.")
            }
            Self::Remove { square, given: true, .. } => {
                write!(f, "Back up past the given queen on {square}.")
            }
            Self::Remove { square, obstacle: None, .. } => write!(f, "Remove the queen from {square}."),
            Self::Remove { square, obstacle: Some(obstacle), .. } => {
                write!(f, "Remove the queen from {square}: {obstacle}.")
            }
            Self::Reject { square, obstacle } => write!(f, "Reject {square}: {obstacle}."),
            Self::DeadEnd { starved: Some(line) } => write!(f, "Dead end: {line} has no free square."),
            Self::DeadEnd { starved: None } => write!(f, "Dead end: this board leads nowhere."),
            Self::Solution { columns, number, reflection } => {
                write!(f, "Solution {number}{}:", if reflection { ", its mirror image" } else { "" })?;
                if columns.is_empty() {
                    f.write_str(" the empty board")?;
                }
                columns.iter().try_for_each(|col| write!(f, " {col}"))?;
                f.write_str(".")
            }
            Self::End { ending, solutions } => match (ending.wording().1, ending, solutions) {
                (words, Ending::Solution | Ending::GaveUp, _) => write!(f, "{words}."),
                (words, Ending::Exhausted, 0) => write!(f, "{words}: there is no solution."),
                (words, _, 0) => write!(f, "{words}, before any solution."),
                (words, _, 1) => write!(f, "{words}, with 1 solution."),
                (words, ..) => write!(f, "{words}, with {solutions} solutions."),
            },
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Attacked(Attack { queen, given, line }) => {
                let given = if *given { "given " } else { "" };
                write!(f, "the {given}queen on {queen} attacks it along {line}")
            }
            Self::Blocked => f.write_str("the square is blocked"),
            Self::Contradiction => f.write_str("the given queens allow no solution"),
        }
    }
}

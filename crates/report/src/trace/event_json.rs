//! An event as JSON, for `jsonl` and for the page.

use nqueens_core::{Line, Move, Square};
use serde::Serialize;

use super::step::{Action, Attack, Ending, Obstacle};

/// Such as `{"event":"place","row":0,"col":1}`.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum EventJson<'a> {
    Place(SquareJson),
    Remove(SquareJson),
    Reject {
        #[serde(flatten)]
        square: SquareJson,
        #[serde(flatten)]
        obstacle: ObstacleJson,
    },
    Move(MoveJson),
    Refuse(MoveJson),
    Generation {
        number: u64,
        columns: &'a [u32],
        cost: u64,
    },
    DeadEnd,
    Solution {
        columns: &'a [u32],
    },
    End {
        reason: Ending,
        solutions: String,
    },
}

#[derive(Serialize)]
pub struct SquareJson {
    row: usize,
    col: usize,
}

#[derive(Serialize)]
pub struct MoveJson {
    row: usize,
    from: usize,
    col: usize,
    cost: u64,
}

#[derive(Serialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub enum ObstacleJson {
    Attacked { by: SquareJson, line: &'static str },
    Blocked,
    Contradiction,
    Refused,
}

impl<'a> From<Action<'a>> for EventJson<'a> {
    fn from(action: Action<'a>) -> Self {
        match action {
            Action::Place { square, .. } => Self::Place(square.into()),
            Action::Remove { square, .. } => Self::Remove(square.into()),
            Action::Reject { square, obstacle } => {
                Self::Reject { square: square.into(), obstacle: obstacle.into() }
            }
            Action::Move { proposal: Move { row, from, col, cost, .. }, is_made, .. } => {
                let proposal = MoveJson { row, from, col, cost };
                if is_made { Self::Move(proposal) } else { Self::Refuse(proposal) }
            }
            Action::Generation { number, best, cost } => Self::Generation { number, columns: best, cost },
            Action::DeadEnd { .. } | Action::Stuck => Self::DeadEnd,
            Action::Solution { columns, .. } => Self::Solution { columns },
            Action::End { ending, solutions } => {
                Self::End { reason: ending, solutions: solutions.to_string() }
            }
        }
    }
}

impl From<Square> for SquareJson {
    fn from(square: Square) -> Self {
        Self { row: square.row, col: square.col }
    }
}

impl From<Obstacle> for ObstacleJson {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::Attacked(Attack { queen, line, .. }) => Self::Attacked {
                by: queen.into(),
                line: match line {
                    Line::Row(_) => "row",
                    Line::Column(_) => "column",
                    Line::Rising(_) => "rising",
                    Line::Falling(_) => "falling",
                },
            },
            Obstacle::Refused => Self::Refused,
            Obstacle::Blocked => Self::Blocked,
            Obstacle::Contradiction | Obstacle::Unexplained => Self::Contradiction,
        }
    }
}

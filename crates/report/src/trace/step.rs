//! An event with its explanation, and the sentence that tells both.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::fmt;

use nqueens_core::{Effort, Jump, Line, Move, Square, State};
use serde::Serialize;

use super::memory::Memory;
use crate::square_names::SquareNames;

pub struct Step<'a> {
    pub action: Action<'a>,
    /// How many queens are on the board, not counting the one that this step places or removes.
    pub depth: usize,
    /// The effort up to and including this step.
    pub effort: Effort,
    /// Whether the strategy has a search tree.
    pub backtracks: bool,
    /// For somebody's program, whether its steps include the squares that it rejects.
    pub program_shows_rejections: Option<bool>,
    pub origin: Origin<'a>,
    /// The strategy's own data, if that was asked for. An `End` has none.
    pub memory: Option<Memory<'a>>,
    /// The strategy's own reason for this step, or for giving up, in whole sentences.
    pub why: Option<&'a str>,
}

/// What a step of somebody's program has besides its event. A strategy's step has none of it.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Origin<'a> {
    /// The line of the program's file, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source_line: Option<u32>,
    /// Set if this is the first step at which the search goes wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_wrong_step: Option<WrongStep<'a>>,
}

#[derive(Clone, Copy, Serialize)]
pub struct WrongStep<'a> {
    /// The row and column of the square that is missed, or is taken under attack.
    pub square: [usize; 2],
    /// What is wrong, in whole sentences.
    pub why: &'a str,
}

impl<'a> Step<'a> {
    /// The state after this step, if it places a queen or changes anything.
    pub fn state_to_show(&self) -> Option<&'a State> {
        let is_place = matches!(self.action, Action::Place { .. });
        self.memory.filter(|memory| is_place || memory.has_changed()).map(|memory| memory.after)
    }

    /// Whether this step is only a move towards the best board of a generation. The formats for people leave
    /// it out, and show that board in one go.
    pub fn is_detail(&self) -> bool {
        matches!(self.action, Action::Move { proposal, .. } if !proposal.is_step)
    }

    pub fn counters(&self) -> Counters {
        Counters {
            nodes: self.backtracks.then_some(self.effort.nodes),
            squares_tried: self.program_shows_rejections.unwrap_or(true).then_some(self.effort.squares_tried),
            dead_ends: self.backtracks.then_some(self.effort.dead_ends),
            checks: self.program_shows_rejections.is_none().then_some(self.effort.checks),
            steps: self.effort.steps,
        }
    }
}

/// The effort, under the names that `compare` gives it. Only a search tree has nodes and dead ends, and
/// only a local search has steps.
#[derive(Serialize)]
pub struct Counters {
    nodes: Option<u64>,
    squares_tried: Option<u64>,
    dead_ends: Option<u64>,
    checks: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<u64>,
}

impl Counters {
    /// Each counter, with its name for people.
    pub fn named(&self) -> [(&'static str, Option<u64>); 4] {
        [
            if self.steps.is_some() { ("steps", self.steps) } else { ("nodes", self.nodes) },
            ("squares tried", self.squares_tried),
            ("dead ends", self.dead_ends),
            ("checks", self.checks),
        ]
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Action<'a> {
    /// A queen is placed. `obstacle` is set if the square is attacked or blocked, which happens only in a
    /// local search, or in a strategy that tests only full boards.
    Place {
        square: Square,
        given: bool,
        obstacle: Option<Obstacle>,
    },
    /// A queen is taken back. `jump` is set if the search then skips the other squares of its row.
    Remove {
        square: Square,
        given: bool,
        obstacle: Option<Obstacle>,
        jump: Option<Jump>,
    },
    Reject {
        square: Square,
        obstacle: Obstacle,
    },
    /// A local search has weighed a move, and made it or not. The board cost `before` until then.
    Move {
        proposal: Move,
        before: u64,
        is_made: bool,
    },
    Generation {
        number: u64,
        best: &'a [u32],
        cost: u64,
    },
    /// The dead end of a local search.
    Stuck,
    /// `empty_line` is a row or column with no square left.
    DeadEnd {
        empty_line: Option<Line>,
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

impl Action<'_> {
    /// The same action without a borrow, so that it can be a key in a cache. `None` for a generation, a
    /// solution or an ending, which a search never repeats.
    pub fn repeatable(self) -> Option<Action<'static>> {
        match self {
            Self::Place { square, given, obstacle } => Some(Action::Place { square, given, obstacle }),
            Self::Remove { square, given, obstacle, jump } => {
                Some(Action::Remove { square, given, obstacle, jump })
            }
            Self::Reject { square, obstacle } => Some(Action::Reject { square, obstacle }),
            Self::DeadEnd { empty_line } => Some(Action::DeadEnd { empty_line }),
            Self::Move { proposal, before, is_made } => Some(Action::Move { proposal, before, is_made }),
            Self::Stuck => Some(Action::Stuck),
            Self::Generation { .. } | Self::Solution { .. } | Self::End { .. } => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Attack {
    pub queen: Square,
    pub given: bool,
    pub line: Line,
}

/// Why a square is no place for a queen.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Obstacle {
    Attacked(Attack),
    Blocked,
    /// The given queens leave no solution, so every square is ruled out.
    Contradiction,
    /// The board shows no reason. A strategy may know more than the board, or be wrong.
    Unexplained,
    /// The same, for somebody's program.
    Refused,
}

/// Why a strategy's trace ends.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Solution,
    Exhausted,
    /// Somebody's program has run to its end. That proves nothing about the board, since it may be wrong.
    #[serde(rename = "exhausted")]
    Returned,
    Crashed,
    Steps,
    GaveUp,
    Timeout,
    Interrupted,
}

impl Ending {
    fn words(self) -> &'static str {
        match self {
            Self::Solution => "Stopped at the first solution",
            Self::Exhausted => "The search is complete",
            Self::Returned => "The program's search has ended",
            Self::Crashed => "The program has failed",
            Self::Steps => "Cut short by --steps",
            Self::GaveUp => "Gave up, which proves nothing",
            Self::Timeout => "Cut short by --timeout",
            Self::Interrupted => "Interrupted",
        }
    }
}

impl Action<'_> {
    pub fn sentence(self, names: &SquareNames) -> String {
        names.in_sentence(fmt::from_fn(|f| self.write(f, names)))
    }

    /// Writes the sentence with its squares and lines from 0. Only a whole board has its `names` already, since
    /// nothing in a list of numbers would show later that they are columns.
    fn write(self, f: &mut fmt::Formatter<'_>, names: &SquareNames) -> fmt::Result {
        match self {
            Self::Place { square, given: true, .. } => write!(f, "Place the given queen on {square}."),
            Self::Place { square, obstacle: None, .. } => write!(f, "Place a queen on {square}."),
            Self::Place { square, obstacle: Some(obstacle), .. } => {
                write!(f, "Place a queen on {square}, although {obstacle}.")
            }
            Self::Remove { square, given: true, .. } => {
                write!(f, "Back up past the given queen on {square}.")
            }
            Self::Remove { square, jump: Some(Jump { back_to: Some(row), .. }), .. } => write!(
                f,
                "Remove the queen from {square}, and jump back to row {row}: row {} is not to blame, so its other \
                 squares cannot help.",
                square.row
            ),
            Self::Remove { square, jump: Some(_), .. } => write!(
                f,
                "Remove the queen from {square}, and jump to the end: no row is to blame, so no other square can help."
            ),
            Self::Remove { square, obstacle: None, .. } => write!(f, "Remove the queen from {square}."),
            Self::Remove { square, obstacle: Some(obstacle), .. } => {
                write!(f, "Remove the queen from {square}: {obstacle}.")
            }
            Self::Reject { square, obstacle } => write!(f, "Reject {square}: {obstacle}."),
            Self::Move { proposal: Move { row, from, col, cost, .. }, before, is_made } => {
                let (from, to) = (Square::new(row, from), Square::new(row, col));
                match (is_made, cost.cmp(&before)) {
                    _ if from == to => write!(f, "The queen on {from} stays, and the cost is still {cost}."),
                    (false, _) => write!(
                        f,
                        "Refuse the move from {from} to {to}, which would take the cost from {before} to {cost}."
                    ),
                    (true, Less) => write!(
                        f,
                        "Move the queen from {from} to {to}: the cost falls from {before} to {cost}."
                    ),
                    (true, Equal) => {
                        write!(f, "Move the queen from {from} to {to}: the cost stays at {cost}.")
                    }
                    (true, Greater) => write!(
                        f,
                        "Move the queen from {from} to {to}: the cost rises from {before} to {cost}."
                    ),
                }
            }
            Self::Generation { number, best, cost } => {
                write!(f, "Generation {number}: the best board costs {cost}, and is {}.", names.board(best))
            }
            Self::Stuck => f.write_str("Stuck."),
            Self::DeadEnd { empty_line: Some(line) } => write!(f, "Dead end: {line} has no free square."),
            Self::DeadEnd { empty_line: None } => write!(f, "Dead end: this board leads nowhere."),
            Self::Solution { columns, number, reflection } => {
                let board =
                    if columns.is_empty() { "the empty board".to_owned() } else { names.board(columns) };
                write!(f, "Solution {number}{}: {board}.", if reflection { ", its mirror image" } else { "" })
            }
            Self::End { ending, solutions } => match (ending.words(), ending, solutions) {
                (words, Ending::Solution | Ending::GaveUp, _) => write!(f, "{words}."),
                (words, Ending::Exhausted, 0) => write!(f, "{words}: there is no solution."),
                (words, Ending::Returned, 0) => write!(f, "{words}, without a solution."),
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
            Self::Refused => f.write_str("the program rules it out, although no queen attacks it"),
            Self::Unexplained => f.write_str("the strategy rules it out, although no queen attacks it"),
        }
    }
}

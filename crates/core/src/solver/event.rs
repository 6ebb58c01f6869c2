//! The steps of a search, and what they add up to.

use crate::board::{Square, Stop};

/// A step of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A queen is put on this square.
    Place(Square),
    /// The queen on this square is taken off.
    Remove(Square),
    /// A square was tried, and is under attack or blocked.
    Reject(Square),
    /// The current board is not a solution, and the search can get no further from it.
    DeadEnd,
    /// A solution, as the column of each row: the board as it stands, or its mirror image.
    Solution(&'a [u32]),
    /// A local search moves a queen along its row, or decides that it stays.
    Move(Move),
    /// A local search weighed this move, and did not make it.
    Refuse(Move),
    /// A search that keeps many boards has bred a new generation. The moves just before this event have led
    /// to its best board.
    Generation {
        /// That board, as the column of each row.
        best: &'a [u32],
        /// The pairs of queens that attack each other on that board.
        cost: u64,
    },
}

/// A queen's move along its row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// The queen's row.
    pub row: usize,
    /// The column that it leaves.
    pub from: usize,
    /// The column that it goes to.
    pub col: usize,
    /// The pairs of queens that attack each other after the move.
    pub cost: u64,
    /// Whether the search chose this move. If not, it only leads to the best board of a
    /// [generation](Event::Generation).
    pub is_step: bool,
}

/// How much work a search did, in terms that do not depend on the machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// Boards reached, the empty one included. Only `brute-force` reaches any with an attack.
    pub nodes: u64,
    /// Squares considered for a queen, placed or not.
    pub squares_tried: u64,
    /// Nodes that are no solution and have no child.
    pub dead_ends: u64,
    /// Elementary tests for a conflict. Each strategy decides what one such test is.
    pub checks: u64,
    /// The steps of a search that walks no tree. Each such strategy decides what a step is: a move, a swap or
    /// a generation.
    pub steps: Option<u64>,
}

/// Receives each event of a search with the effort so far. It may stop the search.
pub type Watcher<'a> = dyn FnMut(Event, &Effort) -> Result<(), Stop> + 'a;

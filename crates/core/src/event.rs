//! The steps of a search, and what they add up to.

use crate::symmetry::reflected;
use crate::{Context, Observer, Square, Stop, Watcher};

/// A step of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A queen comes.
    Place(Square),
    /// A queen goes.
    Remove(Square),
    /// A square was tried, and is under attack or blocked.
    Reject(Square),
    /// The board is no solution and has no child.
    DeadEnd,
    /// A solution, as the column of each row: the board as it stands, or its mirror image.
    Solution(&'a [u32]),
}

/// How much work a search did, in terms that do not depend on the machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// Boards reached with no attack, the empty one included.
    pub nodes: u64,
    /// Squares considered for a queen, placed or not.
    pub squares_tried: u64,
    /// Nodes that are no solution and have no child.
    pub dead_ends: u64,
    /// The strategy's own elementary conflict tests.
    pub checks: u64,
}

/// Turns what a search tells its observer into events and effort.
pub(crate) struct Tracer<'a, 'b> {
    context: Context<'a>,
    watcher: &'a mut Watcher<'b>,
    columns: Vec<u32>,
    effort: Effort,
    /// Whether the current node has led to nothing so far. Leaving such a node is a dead end.
    barren: bool,
}

impl<'a, 'b> Tracer<'a, 'b> {
    pub fn new(size: usize, context: Context<'a>, watcher: &'a mut Watcher<'b>) -> Self {
        Self {
            context,
            watcher,
            columns: vec![0; size],
            effort: Effort { nodes: 1, ..Effort::default() },
            barren: true,
        }
    }

    pub fn finish(mut self) -> Result<Effort, Stop> {
        self.leave_node()?;
        Ok(self.effort)
    }

    fn leave_node(&mut self) -> Result<(), Stop> {
        if std::mem::take(&mut self.barren) {
            self.effort.dead_ends += 1;
            (self.watcher)(Event::DeadEnd, &self.effort)?;
        }
        Ok(())
    }
}

impl Observer for Tracer<'_, '_> {
    fn place(&mut self, row: usize, col: usize) -> Result<(), Stop> {
        self.context.poll()?;
        self.columns[row] = col as u32;
        self.effort.nodes += 1;
        self.effort.squares_tried += 1;
        self.barren = true;
        (self.watcher)(Event::Place(Square::new(row, col)), &self.effort)
    }

    fn remove(&mut self, row: usize, col: usize) -> Result<(), Stop> {
        self.leave_node()?;
        (self.watcher)(Event::Remove(Square::new(row, col)), &self.effort)
    }

    fn reject(&mut self, row: usize, col: usize) -> Result<(), Stop> {
        self.effort.squares_tried += 1;
        (self.watcher)(Event::Reject(Square::new(row, col)), &self.effort)
    }

    fn check(&mut self) {
        self.effort.checks += 1;
    }

    fn solution(&mut self) -> Result<(), Stop> {
        self.barren = false;
        (self.watcher)(Event::Solution(&self.columns), &self.effort)
    }

    fn reflection(&mut self) -> Result<(), Stop> {
        self.barren = false;
        (self.watcher)(Event::Solution(&reflected(&self.columns)), &self.effort)
    }
}

//! The trait for backtracking searches. One implementation serves for listing, counting, timing and tracing.

use super::context::Context;
use super::event::{Effort, Watcher};
use super::info::Info;
use super::observer::Observer;
use super::solver::{Sink, Solver};
use super::tracer::Tracer;
use super::units::Sealed;
use crate::board::{Grid, Part, Stop, reflected};

/// A backtracking search that tells an [`Observer`] what it does. Every `Search` is a [`Solver`].
pub trait Search: Sync {
    /// The search's name and abilities.
    const INFO: Info;

    /// A search that is made at run time returns its [`Solver::label`] here.
    fn own_label(&self) -> &str {
        Self::INFO.name
    }

    /// Visits every solution that `grid` allows, once.
    fn search(&self, grid: &Grid, observer: &mut impl Observer) -> Result<(), Stop>;
}

impl<S: Search> Solver for S {
    fn info(&self) -> Info {
        S::INFO.up_to(S::INFO.max_size.min(Grid::MAX_SIZE))
    }

    fn label(&self) -> &str {
        self.own_label()
    }

    fn solve(&self, part: Part, context: Context, sink: &mut Sink) -> Result<(), Stop> {
        let grid = part.grid()?;
        let columns = vec![0; grid.size()];
        self.search(&grid, &mut Collector { context, columns, sink })
    }

    fn count(&self, part: Part, context: Context) -> Result<u128, Stop> {
        let mut counter = Counter { context, count: 0 };
        self.search(&part.grid()?, &mut counter)?;
        Ok(counter.count.into())
    }

    fn trace(&self, part: Part, context: Context, watcher: &mut Watcher) -> Result<Effort, Stop> {
        let grid = part.grid()?;
        let mut tracer = Tracer::new(grid.size(), context, watcher);
        self.search(&grid, &mut tracer)?;
        tracer.finish()
    }

    fn takes_any_prefix(&self, _: Sealed) -> bool {
        true
    }
}

/// The observer behind a count.
struct Counter<'a> {
    context: Context<'a>,
    /// 64 bits are enough: the count grows by one at a time, so it would take centuries to overflow.
    count: u64,
}

impl Observer for Counter<'_> {
    fn context(&self) -> Context<'_> {
        self.context
    }

    #[inline]
    fn place(&mut self, _: usize, _: usize) -> Result<(), Stop> {
        self.context.poll()
    }

    #[inline]
    fn solution(&mut self) -> Result<(), Stop> {
        self.count += 1;
        Ok(())
    }

    #[inline]
    fn reflection(&mut self) -> Result<(), Stop> {
        self.solution()
    }
}

/// The observer behind a listing. It keeps the board, to pass each solution on.
struct Collector<'a, 'b> {
    context: Context<'a>,
    columns: Vec<u32>,
    sink: &'a mut Sink<'b>,
}

impl Observer for Collector<'_, '_> {
    fn context(&self) -> Context<'_> {
        self.context
    }

    #[inline]
    fn place(&mut self, row: usize, col: usize) -> Result<(), Stop> {
        self.columns[row] = col as u32;
        self.context.poll()
    }

    fn solution(&mut self) -> Result<(), Stop> {
        (self.sink)(&self.columns)
    }

    fn reflection(&mut self) -> Result<(), Stop> {
        (self.sink)(&reflected(&self.columns))
    }
}

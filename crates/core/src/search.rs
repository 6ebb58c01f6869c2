//! What a backtracker writes, once, to be listed, counted, timed and traced.

use crate::event::Tracer;
use crate::{Context, Effort, Grid, Info, Part, Sink, Solver, Stop, Watcher};

/// A backtracking search that tells an [`Observer`] what it does. Every `Search` is a [`Solver`].
pub trait Search: Sync {
    /// Its name and abilities.
    const INFO: Info;

    /// Visits every solution that `grid` allows, once.
    fn search(&self, grid: &Grid, observer: &mut impl Observer) -> Result<(), Stop>;
}

/// Follows a [`Search`]. What an observer ignores is compiled away, so a count pays nothing for
/// the calls that a trace needs. Pass every error up with `?`: that is how a search is stopped.
pub trait Observer {
    /// A queen is put on a square that no other attacks.
    fn place(&mut self, row: usize, col: usize) -> Result<(), Stop>;

    /// The queen placed last is taken back.
    #[inline]
    fn remove(&mut self, row: usize, col: usize) -> Result<(), Stop> {
        let _ = (row, col);
        Ok(())
    }

    /// A square was tried, and is under attack or not allowed.
    #[inline]
    fn reject(&mut self, row: usize, col: usize) -> Result<(), Stop> {
        let _ = (row, col);
        Ok(())
    }

    /// The search made one elementary test for a conflict.
    #[inline]
    fn check(&mut self) {}

    /// The queens on the board are a solution.
    fn solution(&mut self) -> Result<(), Stop>;

    /// The board's left-to-right mirror image is a solution that the search will not visit.
    /// That holds only if the grid [is open](Grid::is_open).
    fn reflection(&mut self) -> Result<(), Stop>;
}

impl<S: Search> Solver for S {
    fn info(&self) -> Info {
        S::INFO.up_to(S::INFO.max_size.min(Grid::MAX_SIZE))
    }

    fn solve(&self, part: Part, context: Context, sink: &mut Sink) -> Result<(), Stop> {
        let grid = part.grid()?;
        let columns = vec![0; grid.size()];
        self.search(&grid, &mut Lister { context, columns, sink })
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
}

struct Counter<'a> {
    context: Context<'a>,
    /// It grows by one at a time, so it would take centuries to overflow.
    count: u64,
}

impl Observer for Counter<'_> {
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

struct Lister<'a, 'b> {
    context: Context<'a>,
    columns: Vec<u32>,
    sink: &'a mut Sink<'b>,
}

impl Observer for Lister<'_, '_> {
    #[inline]
    fn place(&mut self, row: usize, col: usize) -> Result<(), Stop> {
        self.columns[row] = col as u32;
        self.context.poll()
    }

    fn solution(&mut self) -> Result<(), Stop> {
        (self.sink)(&self.columns)
    }

    fn reflection(&mut self) -> Result<(), Stop> {
        (self.sink)(&crate::symmetry::reflected(&self.columns))
    }
}

//! One of Knuth's probes down a strategy's own search tree. If the nodes on its way have 4, 2 and 1 children,
//! it estimates a tree of 1 + 4 + 4 × 2 + 4 × 2 × 1 nodes.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::board::{Attacks, Square, Stop, Whole, full_row, ones};
use crate::solver::{Context, Effort, Event, Solver};

/// Picks one of so many branches, of which there is at least one.
pub type Choose<'a> = dyn FnMut(usize) -> usize + 'a;

/// A way to steer a search down one path. Neither suits every strategy.
#[derive(Clone, Copy)]
pub enum Descent {
    /// Draws safe queens row by row, and sees how many of them the search places when it has no others. This
    /// needs no help from the search, but suits only one that fills the rows from the top.
    Prefix,
    /// Runs the search once for each step, to list the children of the node reached so far. The search may
    /// branch as it likes, but must ask [`Observer::descends`](crate::Observer::descends).
    Replay,
}

impl Descent {
    /// One estimate of the nodes. Fails with [`Stop::Unsupported`] if the search is seen to leave the path.
    pub fn probe(
        self,
        solver: &dyn Solver,
        whole: &Whole,
        context: Context,
        choose: &mut Choose,
    ) -> Result<f64, Stop> {
        let branches = match self {
            Self::Prefix => by_prefix(solver, whole, context, choose)?,
            Self::Replay => by_replay(solver, whole, context, choose)?,
        };
        Ok(branches.iter().rev().fold(1.0, |below, &children| 1.0 + children as f64 * below))
    }

    /// About how many traces one probe takes.
    pub fn traces(self, size: usize) -> usize {
        match self {
            Self::Prefix => 1,
            Self::Replay => size,
        }
    }
}

/// The number of branches at each step that the search takes along a path of safe queens.
fn by_prefix(
    solver: &dyn Solver,
    whole: &Whole,
    context: Context,
    choose: &mut Choose,
) -> Result<Vec<usize>, Stop> {
    let size = whole.problem.size();
    let (mut path, mut branches, mut attacks) = (Vec::new(), Vec::new(), Attacks::default());
    for row in 0..size {
        let width = if row == 0 && solver.info().mirrors { size.div_ceil(2) } else { size };
        let free: Vec<_> = ones(full_row(width) & !attacks.all()).collect();
        if free.is_empty() {
            break;
        }
        let col = free[choose(free.len())];
        path.push(Square::new(row, col));
        branches.push(free.len());
        attacks = attacks.below(1 << col);
    }
    let mut followed = 0;
    let end = solver.trace(whole.part(&path), context, &mut |event, _| match event {
        Event::Place(queen) if path.get(followed) == Some(&queen) => {
            followed += 1;
            Ok(())
        }
        Event::Place(_) => Err(Stop::Unsupported),
        Event::Remove(_) => Err(Stop::Enough),
        _ => Ok(()),
    });
    ended(end)?;
    branches.truncate(followed);
    Ok(branches)
}

/// The number of children of each node on a path from the root to a leaf.
fn by_replay(
    solver: &dyn Solver,
    whole: &Whole,
    context: Context,
    choose: &mut Choose,
) -> Result<Vec<usize>, Stop> {
    let (mut path, mut branches) = (Vec::new(), Vec::new());
    loop {
        let children = children(solver, whole, context, &path)?;
        if children.is_empty() {
            return Ok(branches);
        }
        path.push(children[choose(children.len())]);
        branches.push(children.len());
    }
}

/// The queens that the search places right after those of `path`.
fn children(
    solver: &dyn Solver,
    whole: &Whole,
    context: Context,
    path: &[Square],
) -> Result<Vec<Square>, Stop> {
    let is_off_path = AtomicBool::new(false);
    let context = Context { skips_subtree: Some(&is_off_path), ..context };
    let (mut followed, mut children) = (0, Vec::new());
    let end = solver.trace(whole.part(&[]), context, &mut |event, _| {
        match (event, is_off_path.load(Ordering::Relaxed)) {
            (Event::Place(_), true) => return Err(Stop::Unsupported),
            (Event::Place(queen), false) if path.get(followed) == Some(&queen) => followed += 1,
            (Event::Place(queen), false) => {
                children.extend((followed == path.len()).then_some(queen));
                is_off_path.store(true, Ordering::Relaxed);
            }
            (Event::Remove(_), true) => is_off_path.store(false, Ordering::Relaxed),
            (Event::Remove(_), false) => return Err(Stop::Enough),
            _ => {}
        }
        Ok(())
    });
    ended(end)?;
    if followed == path.len() { Ok(children) } else { Err(Stop::Unsupported) }
}

/// A trace that was stopped because it had shown enough has not failed.
fn ended(end: Result<Effort, Stop>) -> Result<(), Stop> {
    match end {
        Ok(_) | Err(Stop::Enough) => Ok(()),
        Err(stop) => Err(stop),
    }
}

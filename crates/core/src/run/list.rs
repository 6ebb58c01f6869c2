//! Lists in lexicographic order, in bounded memory, whatever the strategy and the threads.

use std::time::{Duration, Instant};

use super::post::Post;
use crate::part::Whole;
use crate::{Context, Error, Runner, Sink, Solver, Square, Stop};

/// The columns that a sorting buffer holds: a megabyte.
const BUFFER: usize = 1 << 18;
/// A part that still finds solutions this long after its first is split, so that the first can go out.
const PATIENCE: Duration = Duration::from_millis(250);

impl Runner<'_> {
    /// The outer error is the runner's; the inner one is how the search ended.
    pub(super) fn list(
        &self,
        solver: &dyn Solver,
        whole: &Whole,
        sink: &mut Sink,
    ) -> Result<Result<(), Stop>, Error> {
        let lister = Lister { solver, whole };
        let (ordered, open_rows) = (solver.info().ordered, whole.openings().rows.len());
        if open_rows == 0 || self.threads == 1 && ordered {
            return Ok(solver.solve(whole.part(&[]), self.context, sink));
        }
        // So deep that a part's solutions fit its buffer. But a strategy that picks its own rows
        // needs that freedom on a constrained or large board, so its parts are split on demand.
        let size = whole.problem.size();
        let fitting = open_rows.saturating_sub(9 + size / 4).min(12);
        let fitting = if ordered || whole.problem.is_open() && size <= 24 { fitting } else { 0 };
        let depth = if self.threads == 1 { fitting } else { fitting.max(2).min(open_rows) };
        let mut parts = Parts { whole, depth, stack: vec![Vec::new()] };
        if self.threads == 1 {
            return Ok(parts.try_for_each(|prefix| lister.in_order(&prefix, self.context, sink)));
        }

        if self.is_soon_refuted(solver, whole)? {
            return Ok(Ok(()));
        }
        let post = Post::new(parts, self.threads);
        let work =
            |context: Context| post.work(context, |prefix, sink| lister.in_order(&prefix, context, sink));
        self.with_crew(work, |crew| post.deliver(crew, size, self.context, sink))
    }
}

struct Lister<'a> {
    solver: &'a dyn Solver,
    whole: &'a Whole<'a>,
}

impl Lister<'_> {
    /// Lists one part in order, sorting if the solver does not. A part that proves too large or too
    /// slow for that is split.
    fn in_order(&self, prefix: &[Square], context: Context, sink: &mut Sink) -> Result<(), Stop> {
        let part = self.whole.part(prefix);
        if self.solver.info().ordered || prefix.len() == self.whole.openings().rows.len() {
            return self.solver.solve(part, context, sink);
        }
        let (mut found, mut first_at) = (Vec::new(), None);
        let end = self.solver.solve(part, context, &mut |columns| {
            found.extend_from_slice(columns);
            let waited = first_at.get_or_insert_with(Instant::now).elapsed();
            if found.len() > BUFFER || waited > PATIENCE { Err(Stop::Enough) } else { Ok(()) }
        });
        if end == Err(Stop::Enough) {
            drop(found);
            let mut successors = self.whole.successors(prefix).into_iter();
            return successors
                .try_for_each(|queen| self.in_order(&[prefix, &[queen]].concat(), context, sink));
        }
        end?;
        let mut solutions: Vec<_> = found.chunks(self.whole.problem.size()).collect();
        solutions.sort_unstable();
        solutions.into_iter().try_for_each(sink)
    }
}

/// The prefixes of one depth, in lexicographic order. A dead end above that depth is a part too,
/// so that finding the next part never takes long.
struct Parts<'a> {
    whole: &'a Whole<'a>,
    depth: usize,
    stack: Vec<Vec<Square>>,
}

impl Iterator for Parts<'_> {
    type Item = Vec<Square>;

    fn next(&mut self) -> Option<Vec<Square>> {
        let mut prefix = self.stack.pop()?;
        while prefix.len() < self.depth {
            let successors = self.whole.successors(&prefix);
            let Some((first, later)) = successors.split_first() else {
                break;
            };
            self.stack.extend(later.iter().rev().map(|&queen| [&prefix[..], &[queen]].concat()));
            prefix.push(*first);
        }
        Some(prefix)
    }
}

//! Lists in lexicographic order, in bounded memory, whatever the strategy and the threads.
//!
//! Workers take the parts in order, and each fills its part's mailbox. The calling thread empties
//! the mailboxes in that order. A worker waits when its mailbox is full or it is too far ahead.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::crew::{Crew, TICK, lock};
use crate::part::Whole;
use crate::{Context, Error, Runner, Sink, Solver, Square, Stop};

/// The columns that a sorting buffer holds, and a mailbox at most: a megabyte.
const BUFFER: usize = 1 << 18;
/// The columns that all mailboxes hold together, however many threads there are.
const ALL_MAIL: usize = 1 << 22;
/// Parts that may be unread, for each thread.
const LEAD: usize = 3;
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
        let room = (ALL_MAIL / (LEAD * self.threads)).clamp(1, BUFFER);
        let office = Shared::new(Office { parts, unread: VecDeque::new() });
        let work = |context: Context| {
            while let Some((prefix, mailbox)) = take_part(&office, LEAD * self.threads, context)? {
                lister.in_order(&prefix, context, &mut |columns| post(&mailbox, room, columns, context))?;
                mailbox.update(|mail| mail.complete = true);
            }
            Ok(())
        };
        self.with_crew(work, |crew| deliver(&office, crew, size, self.context, sink))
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

/// A value that threads change and wait for.
struct Shared<T> {
    value: Mutex<T>,
    changed: Condvar,
}

impl<T> Shared<T> {
    fn new(value: T) -> Self {
        Self { value: Mutex::new(value), changed: Condvar::new() }
    }

    fn update<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        let result = change(&mut lock(&self.value));
        self.changed.notify_all();
        result
    }

    /// Waits until `ready`, but a tick at most.
    fn wait_a_tick(&self, ready: impl Fn(&T) -> bool) -> MutexGuard<'_, T> {
        let waited = self.changed.wait_timeout_while(lock(&self.value), TICK, |value| !ready(value));
        waited.unwrap_or_else(PoisonError::into_inner).0
    }

    fn wait(&self, context: Context, ready: impl Fn(&T) -> bool) -> Result<MutexGuard<'_, T>, Stop> {
        let mut value = lock(&self.value);
        while !ready(&value) {
            drop(value);
            context.poll()?;
            value = self.wait_a_tick(&ready);
        }
        Ok(value)
    }
}

#[derive(Default)]
struct Mail {
    columns: Vec<u32>,
    full: bool,
    complete: bool,
}

type Mailbox = Arc<Shared<Mail>>;

struct Office<'a> {
    parts: Parts<'a>,
    unread: VecDeque<Mailbox>,
}

fn take_part(
    office: &Shared<Office>,
    lead: usize,
    context: Context,
) -> Result<Option<(Vec<Square>, Mailbox)>, Stop> {
    context.poll()?;
    let mut state = office.wait(context, |office| office.unread.len() < lead)?;
    let Some(prefix) = state.parts.next() else {
        return Ok(None);
    };
    let mailbox = Arc::new(Shared::new(Mail::default()));
    state.unread.push_back(Arc::clone(&mailbox));
    office.changed.notify_all();
    Ok(Some((prefix, mailbox)))
}

fn post(mailbox: &Mailbox, room: usize, columns: &[u32], context: Context) -> Result<(), Stop> {
    let mut mail = mailbox.wait(context, |mail| !mail.full)?;
    mail.columns.extend_from_slice(columns);
    mail.full = mail.columns.len() >= room;
    if mail.full {
        mailbox.changed.notify_all();
    }
    Ok(())
}

fn deliver(
    office: &Shared<Office>,
    crew: &Crew,
    size: usize,
    context: Context,
    sink: &mut Sink,
) -> Result<(), Stop> {
    loop {
        context.poll()?;
        crew.is_working(Duration::ZERO)?;
        let state = office.wait_a_tick(|office| !office.unread.is_empty() || office.parts.stack.is_empty());
        let mailbox = match state.unread.front() {
            Some(mailbox) => Arc::clone(mailbox),
            None if state.parts.stack.is_empty() => return Ok(()),
            None => continue,
        };
        drop(state);

        drop(mailbox.wait_a_tick(|mail| mail.complete || mail.full));
        let mail = mailbox.update(std::mem::take);
        if mail.complete {
            office.update(|office| office.unread.pop_front());
        }
        mail.columns.chunks(size).try_for_each(&mut *sink)?;
    }
}

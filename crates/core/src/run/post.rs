//! Carries solutions from many threads to one, in order and in bounded memory.
//!
//! Workers take the parts in order, and each fills its part's mailbox. The calling thread empties
//! the mailboxes in that order. A worker waits when its mailbox is full or it is too far ahead.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::crew::{Crew, TICK, lock};
use crate::{Context, Sink, Stop};

/// The columns that a mailbox holds at most: a megabyte.
const MAILBOX: usize = 1 << 18;
/// The columns that all mailboxes hold together, however many threads there are.
const ALL_MAIL: usize = 1 << 22;
/// Parts that may be unread, for each thread.
const LEAD: usize = 3;

pub struct Post<P> {
    office: Shared<Office<P>>,
    most_unread: usize,
}

struct Office<P> {
    parts: P,
    all_taken: bool,
    unread: VecDeque<Mailbox>,
}

type Mailbox = Arc<Shared<Mail>>;

#[derive(Default)]
struct Mail {
    columns: Vec<u32>,
    full: bool,
    complete: bool,
}

impl<P: Iterator> Post<P> {
    pub fn new(parts: P, threads: usize) -> Self {
        let office = Office { parts, all_taken: false, unread: VecDeque::new() };
        Self { office: Shared::new(office), most_unread: LEAD * threads }
    }

    /// A worker's job: takes parts until none is left, and posts what `list` finds in each.
    pub fn work(
        &self,
        context: Context,
        list: impl Fn(P::Item, &mut Sink) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let room = (ALL_MAIL / self.most_unread).clamp(1, MAILBOX);
        while let Some((part, mailbox)) = self.take_part(context)? {
            list(part, &mut |columns| {
                let mut mail = mailbox.wait(context, |mail| !mail.full)?;
                mail.columns.extend_from_slice(columns);
                mail.full = mail.columns.len() >= room;
                if mail.full {
                    mailbox.changed.notify_all();
                }
                Ok(())
            })?;
            mailbox.update(|mail| mail.complete = true);
        }
        Ok(())
    }

    fn take_part(&self, context: Context) -> Result<Option<(P::Item, Mailbox)>, Stop> {
        context.poll()?;
        let mut office = self.office.wait(context, |office| office.unread.len() < self.most_unread)?;
        let taken = office.parts.next().map(|part| (part, Arc::new(Shared::new(Mail::default()))));
        match &taken {
            Some((_, mailbox)) => office.unread.push_back(Arc::clone(mailbox)),
            None => office.all_taken = true,
        }
        self.office.changed.notify_all();
        Ok(taken)
    }

    /// The calling thread's job: gives `sink` every solution, each of `size` columns.
    pub fn deliver(&self, crew: &Crew, size: usize, context: Context, sink: &mut Sink) -> Result<(), Stop> {
        loop {
            context.poll()?;
            crew.is_working(Duration::ZERO)?;
            let office = self.office.wait_a_tick(|office| !office.unread.is_empty() || office.all_taken);
            let mailbox = match office.unread.front() {
                Some(mailbox) => Arc::clone(mailbox),
                None if office.all_taken => return Ok(()),
                None => continue,
            };
            drop(office);

            drop(mailbox.wait_a_tick(|mail| mail.complete || mail.full));
            let mail = mailbox.update(std::mem::take);
            if mail.complete {
                self.office.update(|office| office.unread.pop_front());
            }
            mail.columns.chunks(size).try_for_each(&mut *sink)?;
        }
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

//! Judges answers, and builds, runs, judges and times other people's programs.
//!
//! ```text
//! Submission ──language──► Program ──child──► Reply ──► Attempt ─┬─► inquiry ──► Judgement ──► marks
//!                                                          ▲     └─► Racer, in a race
//! an answer, for `check` ──────────────────────────────► verdict
//! ```
//!
//! A source file is one of two kinds. A *function* is written as for LeetCode: a small *driver* from
//! `drivers/` calls it with N and records what it returns. A *whole program* reads N itself and prints its
//! answer.
//!
//! A program can also show its *search*, the queens that it places and takes back. `search/` gets those steps,
//! for a trace, for a race's effort, and to find the first step at which a wrong program goes wrong.
//!
//! A fault of the judged program travels as an error that holds a [`Failure`], until `failure::catch` takes
//! it out to be reported as a verdict. Any other error is the judge's own, or comes from a signal, and ends
//! the command.
//!
//! This crate is internal to nqueens: anything in it may change in any release.

#![allow(missing_docs, reason = "the crate is internal, so only what needs explaining has a comment")]

mod child;
mod failure;
mod inquiry;
mod judgement;
pub mod language;
mod last_lines;
mod limits;
pub mod marks;
mod program;
mod racer;
mod reply;
mod sanitizer;
mod search;
mod terms;
pub mod verdict;

pub use self::failure::{Failure, Outcome};
pub use self::inquiry::{EXTRA_SIZE, judge};
pub use self::judgement::Judgement;
pub use self::limits::Limits;
pub use self::program::submission::{Given, Submission};
pub use self::racer::Racer;
pub use self::search::Traced;
pub use self::terms::Terms;

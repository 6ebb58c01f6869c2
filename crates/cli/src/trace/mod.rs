//! Follows searches, explains each step, and hands it to a format.

mod board;
mod jsonl;
mod page;
mod step;
mod text;

use std::io::{self, Write};

use anyhow::Result;
use nqueens_core::{Effort, Error, Event, Info, Job, Outcome, Problem, Runner, Stop};

use crate::exit::Exit;
use crate::interrupt;
use board::Board;
pub use step::Ending;
use step::{Action, Step};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// An indented log for people
    #[value(alias = "txt")]
    Text,
    /// An object for each event, a line each
    #[value(aliases = ["ndjson", "json"])]
    Jsonl,
    /// One web page that plays the searches side by side, and needs no network
    #[value(alias = "htm")]
    Html,
}

impl Format {
    /// Refuses a trace that is too large for this format.
    pub fn require_fit(self, size: usize, steps: u64) -> Result<()> {
        if self == Self::Html { page::require_fit(size, steps) } else { Ok(()) }
    }

    pub fn start<'a>(self, out: impl Write + 'a, problem: &Problem) -> io::Result<Box<dyn Report + 'a>> {
        Ok(match self {
            Self::Text => Box::new(text::Text::new(out, problem)),
            Self::Jsonl => Box::new(jsonl::Jsonl::new(out)),
            Self::Html => Box::new(page::Page::new(out, problem)?),
        })
    }
}

/// A format. It writes as the steps come, so that little is left to do after a timeout.
pub trait Report {
    /// Another strategy starts. Its last step will be an [`Action::End`].
    fn begin(&mut self, strategy: Info) -> io::Result<()>;

    fn step(&mut self, step: &Step) -> io::Result<()>;

    /// The last strategy has ended.
    fn finish(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Whether a strategy walks a search tree. One that cannot list repairs a single board instead.
fn backtracks(strategy: Info) -> bool {
    strategy.does(Job::List)
}

#[derive(Clone, Copy)]
pub struct Limits {
    /// Whether to go on past the first solution.
    pub all: bool,
    /// The most events of one strategy, its `end` aside.
    pub steps: u64,
}

/// Traces one strategy after another on the same problem.
pub struct Tracer<'a> {
    problem: &'a Problem,
    limits: Limits,
    report: &'a mut dyn Report,
    /// Why the run was cancelled, once it has been.
    cancelled: Option<Exit>,
}

impl<'a> Tracer<'a> {
    pub fn new(problem: &'a Problem, limits: Limits, report: &'a mut dyn Report) -> Self {
        Self { problem, limits, report, cancelled: None }
    }

    pub fn follow(&mut self, runner: Runner) -> Result<Ending> {
        let strategy = runner.solver_for(Job::Trace, self.problem)?.info();
        self.report.begin(strategy)?;
        let mut board = Board::new(self.problem);
        let (mut steps, mut effort, mut written) = (0, Effort::default(), Ok(()));
        let backtracks = backtracks(strategy);
        // One that repairs knows of one solution only, so its end proves nothing about others.
        let all = self.limits.all && backtracks;
        let mut stopped = Ending::Steps;

        let outcome = runner.trace(self.problem, |event, so_far| {
            // Stopping at the event after the last lets a search of just that length end by itself.
            if steps == self.limits.steps {
                return Err(Stop::Enough);
            }
            (steps, effort) = (steps + 1, *so_far);
            let depth = board.depth();
            if let Some(action) = board.play(event) {
                written =
                    self.report.step(&Step { action, depth: depth.min(board.depth()), effort, backtracks });
            }
            if matches!(event, Event::Solution(_)) && !all {
                stopped = Ending::Solution;
                return Err(Stop::Enough);
            }
            if written.is_ok() { Ok(()) } else { Err(Stop::Enough) }
        });
        written?;

        let ending = match outcome {
            Ok((Outcome::Exhausted, total)) => {
                effort = total;
                Ending::Exhausted
            }
            Ok(_) => stopped,
            Err(Error::GaveUp) => Ending::GaveUp,
            Err(Error::Cancelled) => {
                Ending::Cancelled(*self.cancelled.get_or_insert_with(interrupt::explain))
            }
            Err(error) => return Err(error.into()),
        };
        let action = Action::End { ending, solutions: board.solutions() };
        self.report.step(&Step { action, depth: 0, effort, backtracks })?;
        Ok(ending)
    }
}

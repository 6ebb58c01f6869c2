//! Every exit code, and the message that goes with it.

use std::io;
use std::process::ExitCode;

use nqueens_core::Error;

use crate::interrupt;
use crate::output::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Done = 0,
    /// A negative verdict: no solution, a fault, a disagreement, missing shards.
    Negative = 1,
    /// Bad usage, bad input, or a failed read or write.
    Failed = 2,
    /// Timed out or gave up: nothing is proved.
    Unproved = 3,
    Interrupted = 130,
    Terminated = 143,
}

impl Exit {
    /// This verdict, unless writing it out failed. A closed pipe must not turn a negative one into success.
    pub fn after(self, written: Result<(), impl Into<anyhow::Error>>) -> anyhow::Result<Self> {
        match written.map_err(Into::into) {
            Err(error) if !is_closed_pipe(&error) => Err(error),
            _ => Ok(self),
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

pub fn conclude(result: anyhow::Result<Exit>) -> ExitCode {
    ExitCode::from(result.unwrap_or_else(|error| explain(&error)) as u8)
}

fn explain(error: &anyhow::Error) -> Exit {
    if is_closed_pipe(error) {
        return Exit::Done;
    }
    match error.downcast_ref() {
        Some(Error::Cancelled) => interrupt::explain(),
        Some(Error::GaveUp) => {
            say(format_args!("{error:#}"));
            Exit::Unproved
        }
        _ => {
            say(format_args!("error: {error:#}"));
            Exit::Failed
        }
    }
}

//! The command line of nqueens. Its interface is the `nqueens` command; the library is `nqueens-core`.

mod args;
mod command;
mod exit;
mod interrupt;
mod output;
mod progress;
mod read;
mod trace;
mod write;

use std::process::ExitCode;

use clap::Parser;

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    exit::conclude(command::Cli::parse().run())
}

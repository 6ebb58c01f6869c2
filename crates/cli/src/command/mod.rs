//! The commands: a file for each, with its flags beside its code.

mod check;
mod compare;
mod completions;
mod count;
mod estimate;
mod find;
mod merge;
mod solve;
mod strategies;
mod trace;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::exit::Exit;

/// Solve the N-Queens problem with interchangeable strategies
#[derive(Parser)]
#[command(
    name = "nqueens",
    version,
    after_help = "Try `nqueens solve 6`, `nqueens count 16` or `nqueens compare 8`."
)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List every solution
    Solve(solve::Args),
    /// Count the solutions
    Count(count::Args),
    /// Give one solution, at any size
    Find(find::Args),
    /// Run strategies on the same work, verify that they agree, show time and effort
    Compare(compare::Args),
    /// Judge somebody's answer, in whatever notation
    Check(check::Args),
    /// Show the search step by step, several strategies side by side
    Trace(trace::Args),
    /// Say how long a count will take, and about what it will be
    Estimate(estimate::Args),
    /// Add up the shards of a count
    Merge(merge::Args),
    /// Show the catalogue of strategies
    Strategies(strategies::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
}

impl Cli {
    pub fn run(self) -> Result<Exit> {
        match self.command {
            Command::Solve(args) => args.run(),
            Command::Count(args) => args.run(),
            Command::Find(args) => args.run(),
            Command::Compare(args) => args.run(),
            Command::Check(args) => args.run(),
            Command::Trace(args) => args.run(),
            Command::Estimate(args) => args.run(),
            Command::Merge(args) => args.run(),
            Command::Strategies(args) => args.run(),
            Command::Completions(args) => args.run(),
        }
    }
}

const UNIQUE_NEEDS_SYMMETRY: &str =
    "--unique needs the symmetry of an open board: drop it, or drop the given queens and blocked squares";

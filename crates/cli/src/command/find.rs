//! `nqueens find`

use std::time::Instant;

use anyhow::Result;
use nqueens_core::Job;

use crate::args::{self, BoardArgs, RunArgs, strategy};
use crate::exit::{Exit, say};
use crate::output::OutputArgs;
use crate::write::solutions::{Format, Writer};

/// A larger board does not fit on a screen.
const LARGEST_PICTURE: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    /// The board's size
    #[arg(value_name = "N", value_parser = args::size, allow_negative_numbers = true)]
    size: Option<usize>,

    /// How to print the solution [default: board, or columns above N = 100]
    #[arg(short, long, ignore_case = true)]
    format: Option<Format>,

    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    board: BoardArgs,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let runner = self.run.start()?;
        let problem = self.board.problem(self.size)?;
        let solver = strategy::require(self.run.strategy, Job::Find, &problem)?;
        let usual = if problem.size() > LARGEST_PICTURE { Format::Columns } else { Format::Board };
        let format = self.output.format(self.format).unwrap_or(usual);
        format.require_fit(problem.size())?;
        let mut writer = Writer::new(self.output.open()?, format)?;

        let started = Instant::now();
        let solution = runner.find(&problem)?;
        match &solution {
            Some(columns) => drop(writer.write(columns)?),
            None => say("there is no solution"),
        }
        writer.finish()?;
        self.run.report(solver.info().name, 1, started);
        Ok(if solution.is_some() { Exit::Done } else { Exit::Negative })
    }
}

//! `nqueens solve`

use std::time::Instant;

use anyhow::{Result, ensure};
use nqueens_core::{Job, Stop, Strategy};

use crate::args::{self, BoardArgs, RunArgs, strategy};
use crate::exit::Exit;
use crate::output::OutputArgs;
use crate::write::solutions::{Format, Writer};

#[derive(clap::Args)]
pub struct Args {
    /// The board's size
    #[arg(value_name = "N", value_parser = args::size, allow_negative_numbers = true)]
    size: Option<usize>,

    /// The algorithm; `nqueens strategies` describes them
    #[arg(short, long, value_name = "NAME", default_value = "auto", value_parser = strategy::Name(Some(Job::List)))]
    strategy: Strategy,

    /// How to print solutions [default: board]
    #[arg(short, long, ignore_case = true)]
    format: Option<Format>,

    /// Stop after K solutions
    #[arg(long, value_name = "K", value_parser = args::whole_number, allow_negative_numbers = true)]
    limit: Option<u64>,

    /// Keep the least of each class under rotation and reflection
    #[arg(long)]
    unique: bool,

    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    board: BoardArgs,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let runner = self.run.runner(self.strategy, self.run.start()?);
        let problem = self.board.problem(self.size)?;
        ensure!(!self.unique || problem.is_open(), super::UNIQUE_NEEDS_SYMMETRY);
        let solver = strategy::require(self.strategy, Job::List, &problem)?;
        let format = self.output.format(self.format).unwrap_or(Format::Board);
        format.require_fit(problem.size())?;
        let mut writer = Writer::new(self.output.open(&self.board.file)?, format)?;

        let started = Instant::now();
        let (mut wanted, mut written) = (self.limit.unwrap_or(u64::MAX), Ok(true));
        if wanted > 0 {
            let sink = |columns: &[u32]| {
                wanted -= 1;
                written = writer.write(columns);
                if wanted > 0 && matches!(written, Ok(true)) { Ok(()) } else { Err(Stop::Enough) }
            };
            if self.unique { runner.solve_unique(&problem, sink) } else { runner.solve(&problem, sink) }?;
        }
        written?;
        writer.finish()?;
        self.run.report(solver.info().name, self.run.threads(), started);
        Ok(Exit::Done)
    }
}

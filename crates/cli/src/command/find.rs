//! `nqueens find`

use std::sync::OnceLock;
use std::time::Instant;

use anyhow::Result;
use nqueens_core::{Catalogue, Error, Job, Solver};
use nqueens_report::sheet::{Sheet, Sought};
use nqueens_report::solutions::{Format, SolutionWriter};

use super::flags::{BoardArgs, OutputArgs, RunArgs, choice, require_fit, size};
use crate::process::exit::Exit;
use crate::process::memory;
use crate::process::stderr::say;

/// The largest N that is drawn by default. A larger board does not fit on a screen, and is printed as
/// columns.
const LARGEST_PICTURE: usize = 100;

#[derive(clap::Args)]
#[command(mut_arg("threads", |arg| arg.hide(true)))]
pub struct Args {
    /// The board's size
    #[arg(value_name = "N", value_parser = size, allow_negative_numbers = true)]
    size: Option<usize>,

    /// The algorithm, and any settings as NAME:KEY=VALUE; `nqueens strategies` describes them
    #[arg(short, long, value_name = "NAME", default_value = "auto")]
    strategy: String,

    /// How to print the solution [default: board, or columns above N = 100]
    #[arg(short, long, ignore_case = true, value_parser = choice::<Format>())]
    format: Option<Format>,

    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    board: BoardArgs,
}

impl Args {
    pub fn run(self, catalogue: &Catalogue) -> Result<Exit> {
        let strategy: &dyn Solver = &catalogue.find(&self.strategy)?;
        let explanation = OnceLock::new();
        let runner = self.run.runner(strategy, self.run.start()?).explain_giving_up(&explanation);
        let problem = self.board.problem(self.size)?;
        // Given queens that clash prove that there is no solution, whatever the strategy could do.
        let is_hopeless = problem.conflict().is_some();
        let solver = if is_hopeless { strategy } else { catalogue.require(strategy, Job::Find, &problem)? };
        let usual = if problem.size() > LARGEST_PICTURE { Format::Columns } else { Format::Board };
        let format = self.output.format(self.format).unwrap_or(usual);
        require_fit(format, problem.size())?;
        self.board.require_picture_for_squares(format == Format::Svg)?;
        let reservation = (!is_hopeless).then(|| memory::reserve_to_find(solver, &problem)).transpose()?;
        let sheet = Sheet::new(&problem, self.board.names(problem.size()), Sought::One);
        let mut output = self.output.open(&self.board.file)?;
        let mut writer = SolutionWriter::new(&mut output, format, sheet)?;
        drop(reservation);

        let started = Instant::now();
        let solution = if is_hopeless { Ok(None) } else { runner.find(&problem) };
        if let (Err(Error::GaveUp), Some(explanation)) = (&solution, explanation.get()) {
            say(format_args!("{} gave up: that proves nothing\n{explanation}", solver.label()));
            return Ok(Exit::Unproved);
        }
        let solution = solution?;
        let written = solution
            .iter()
            .try_for_each(|columns| writer.write(columns).map(drop))
            .and_then(|()| writer.finish(false))
            .and_then(|_| output.finish());
        if solution.is_none() && !is_hopeless {
            say("there is no solution");
        }
        self.run.print_stats(solver.label(), 1, started);
        if solution.is_some() { Exit::Done } else { Exit::Negative }.after(written)
    }
}

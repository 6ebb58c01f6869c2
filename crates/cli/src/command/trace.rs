//! `nqueens trace`

use std::io::Write;
use std::time::Instant;

use anyhow::Result;
use nqueens_core::{Job, Problem, Runner, Solver, Strategy};

use crate::args::{self, BoardArgs, RunArgs, strategy};
use crate::exit::Exit;
use crate::output::{OutputArgs, say};
use crate::trace::{Ending, Format, Limits, Tracer};

#[derive(clap::Args)]
#[command(mut_arg("threads", |arg| arg.help("Accepted as elsewhere, but a trace follows one thread")))]
pub struct Args {
    /// The board's size
    #[arg(value_name = "N", value_parser = args::size, allow_negative_numbers = true)]
    size: Option<usize>,

    /// The algorithms, with commas between, as in scan,bitmask,most-constrained
    #[arg(short, long = "strategy", value_name = "NAMES", value_delimiter = ',', value_parser = strategy::Name(Some(Job::Trace)))]
    #[arg(default_value = "auto")]
    strategies: Vec<Strategy>,

    /// How to show the search [default: text]
    #[arg(short, long, ignore_case = true)]
    format: Option<Format>,

    /// Go on past the first solution, to the end of the search
    #[arg(long)]
    all: bool,

    /// Stop each strategy after K events
    #[arg(long, value_name = "K", default_value_t = 100_000, value_parser = steps, allow_negative_numbers = true)]
    steps: u64,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    board: BoardArgs,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let cancel = self.run.start()?;
        let problem = self.board.problem(self.size)?;
        let format = self.output.format(self.format).unwrap_or(Format::Text);
        let solvers = self.solvers(&problem)?;
        format.require_fit(problem.size(), self.steps)?;
        let mut output = self.output.open(&self.board.file)?;

        let mut report = format.start(&mut output, &problem)?;
        let mut tracer = Tracer::new(&problem, Limits { all: self.all, steps: self.steps }, &mut *report);
        let mut exit = Exit::Done;
        for solver in solvers {
            let (name, started) = (solver.info().name, Instant::now());
            match tracer.follow(Runner::new(solver).seed(self.run.seed).cancel_on(cancel))? {
                Ending::Solution | Ending::Exhausted => {}
                Ending::Steps => {
                    say(format_args!("{name} stopped at --steps {}: raise it to see more", self.steps));
                }
                Ending::GaveUp => {
                    say(format_args!("{name} gave up: that proves nothing"));
                    exit = Exit::Unproved;
                }
                Ending::Cancelled(cause) => exit = cause,
            }
            self.run.report(name, 1, started);
        }
        report.finish()?;
        drop(report);
        output.flush()?;
        Ok(exit)
    }

    /// The solvers that will run, each once: `auto` may stand for one that is named as well.
    fn solvers(&self, problem: &Problem) -> Result<Vec<&'static dyn Solver>> {
        let mut solvers: Vec<&dyn Solver> = Vec::new();
        for &strategy in &self.strategies {
            let solver = strategy::require(strategy, Job::Trace, problem)?;
            if solvers.iter().all(|other| other.info().name != solver.info().name) {
                solvers.push(solver);
            }
        }
        Ok(solvers)
    }
}

fn steps(text: &str) -> Result<u64, &'static str> {
    let steps = args::whole_number(text).ok().filter(|&steps| steps > 0);
    steps.ok_or("expected a whole number of events from 1 up, such as 500")
}

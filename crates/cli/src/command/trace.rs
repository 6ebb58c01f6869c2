//! `nqueens trace`

use std::io::Write;
use std::time::Instant;

use anyhow::{Result, ensure};
use nqueens_core::{Catalogue, Job, Runner, Solver};
use nqueens_report::trace::{Ending, Format, Options, page, record, tree};

use super::flags::{BoardArgs, OutputArgs, RunArgs, choice, size, whole_number};
use crate::process::exit::Exit;
use crate::process::stderr::say;
use crate::process::{interrupt, memory};

#[derive(clap::Args)]
#[command(mut_arg("threads", |arg| arg.hide(true)))]
pub struct Args {
    /// The board's size
    #[arg(value_name = "N", value_parser = size, allow_negative_numbers = true)]
    size: Option<usize>,

    /// The algorithms, with commas between, as in scan,bitmask,backtrack:variable=mrv
    #[arg(short, long, value_name = "NAMES", value_delimiter = ',')]
    #[arg(default_value = "auto")]
    strategy: Vec<String>,

    /// How to show the search [default: text]
    #[arg(short, long, ignore_case = true, value_parser = choice::<Format>())]
    format: Option<Format>,

    /// Go on past the first solution, to the end of the search
    #[arg(long)]
    all: bool,

    /// Show each strategy's own data too: its array, sets or masks. The page always has it
    #[arg(long)]
    state: bool,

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
    pub fn run(self, catalogue: &Catalogue) -> Result<Exit> {
        let strategies = catalogue.find_all(&self.strategy)?;
        let cancel = self.run.start()?;
        let problem = self.board.problem(self.size)?;
        let format = self.output.format(self.format).unwrap_or(Format::Text);
        let solvers = catalogue.require_all(&strategies, Job::Trace, &problem)?;
        if format == Format::Html {
            require_fit_on_page(problem.size(), self.steps)?;
        }
        if matches!(format, Format::Svg | Format::Dot) {
            require_trees(&solvers, self.steps)?;
        }
        let reservations = solvers.iter().map(|&solver| memory::reserve_to_find(solver, &problem));
        let reservations = reservations.collect::<Result<Vec<_>>>()?;
        let mut output = self.output.open(&self.board.file)?;
        drop(reservations);

        let names = self.board.names(problem.size());
        let mut writer = format.start(&mut output, &problem, &names)?;
        let state = self.state || format == Format::Html;
        let options = Options { all: self.all, steps: self.steps, state };
        let why_cancelled = || if interrupt::is_timeout() { Ending::Timeout } else { Ending::Interrupted };
        let mut exit = Exit::Done;
        let mut cancelled = None;
        for solver in solvers {
            let name = solver.label();
            let started = Instant::now();
            let runner = Runner::new(solver).seed(self.run.seed).cancel_on(cancel);
            let (ending, explanation) = record(runner, &problem, options, &mut *writer, why_cancelled)?;
            match ending {
                Ending::Solution | Ending::Exhausted => {}
                Ending::Steps => {
                    say(format_args!("{name} stopped at --steps {}: raise it to see more", self.steps));
                }
                Ending::GaveUp => {
                    // Where the given queens clash, we have said already that there is no solution.
                    let doubt = if problem.conflict().is_some() { "" } else { ": that proves nothing" };
                    say(format_args!("{name} gave up{doubt}"));
                    // The log has the explanation in its last step, and would show it twice on a terminal.
                    explanation.filter(|_| format != Format::Text).into_iter().for_each(say);
                    exit = Exit::Unproved;
                }
                // Every later strategy ends the same way, but we say so only once.
                Ending::Timeout | Ending::Interrupted => {
                    exit = *cancelled.get_or_insert_with(interrupt::explain_cancellation);
                }
            }
            self.run.print_stats(name, 1, started);
        }
        writer.finish()?;
        drop(writer);
        // A trace that gave up is still a finished result. A cancelled one is not, so it must not replace an
        // existing file.
        if cancelled.is_none() { output.finish() } else { output.flush() }?;
        Ok(exit)
    }
}

fn require_fit_on_page(size: usize, steps: u64) -> Result<()> {
    ensure!(
        size <= page::MAX_SIZE,
        "a page draws every square, so it takes N up to {}. Use -f text or -f jsonl",
        page::MAX_SIZE
    );
    ensure!(
        steps <= page::MAX_STEPS,
        "a page holds up to {} steps of each strategy. Lower --steps, or use -f text or -f jsonl",
        page::MAX_STEPS
    );
    Ok(())
}

fn require_trees(solvers: &[&dyn Solver], steps: u64) -> Result<()> {
    for solver in solvers {
        ensure!(
            solver.info().walks_tree(),
            "{} walks no search tree, so there is none to draw. Use -f html, text or jsonl",
            solver.label()
        );
    }
    ensure!(
        steps <= tree::MAX_STEPS,
        "a tree holds up to {} steps of each strategy. Lower --steps, or use -f text or -f jsonl",
        tree::MAX_STEPS
    );
    Ok(())
}

fn steps(text: &str) -> Result<u64, &'static str> {
    let steps = whole_number(text).ok().filter(|&steps| steps > 0);
    steps.ok_or("expected a whole number of events from 1 up, such as 500")
}

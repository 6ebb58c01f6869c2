//! `nqueens trace`

use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use nqueens_core::{Catalogue, Job, Runner, Solver, Strategy};
use nqueens_judge::{Limits, Traced};
use nqueens_report::escape::printable;
use nqueens_report::trace::{Ending, Format, Options, page, record, tree};

use super::flags::{
    BoardArgs, NO_SANDBOX, OutputArgs, ProgramArgs, RunArgs, TermsArgs, choice, size, whole_number,
};
use crate::process::exit::Exit;
use crate::process::stderr::say;
use crate::process::{interrupt, memory};

/// The limit of each run of a program, unless `--timeout` gives one.
const PROGRAM_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
#[command(after_help = NO_SANDBOX)]
#[command(mut_arg("last", |arg| arg.hide(true)))]
#[command(mut_arg("threads", |arg| arg.hide(true)))]
pub struct Args {
    /// The board's size
    #[arg(value_name = "N", value_parser = size, allow_negative_numbers = true)]
    size: Option<usize>,

    /// The algorithms, with commas between, as in scan,bitmask,backtrack:variable=mrv [default: auto, or none beside a program]
    #[arg(short, long, value_name = "NAMES", value_delimiter = ',')]
    strategy: Vec<String>,

    #[command(flatten)]
    programs: ProgramArgs,
    #[command(flatten)]
    terms: TermsArgs,

    /// How to show the search [default: text]
    #[arg(short, long, ignore_case = true, value_parser = choice::<Format>())]
    format: Option<Format>,

    /// Go on past the first solution, to the end of the search
    #[arg(long)]
    all: bool,

    /// Show each strategy's own data too: its array, sets or masks. The page always has it
    #[arg(long)]
    state: bool,

    /// Draw each rejected square as a crossed leaf of the tree, with -f svg or -f dot
    #[arg(long)]
    rejected: bool,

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
        let has_programs = !self.programs.0.is_empty();
        let default = (self.strategy.is_empty() && !has_programs).then(|| Strategy::Auto.to_string());
        let strategies = catalogue.find_all(&[&self.strategy, default.as_slice()].concat())?;
        let cancel = if has_programs { self.run.start_over_programs() } else { self.run.start() }?;
        let problem = self.board.problem(self.size)?;
        ensure!(
            problem.is_open() || !has_programs,
            "a program is told only N, so it cannot be traced on a constrained board"
        );
        let submissions = self.programs.distinct_submissions(None, &self.terms, catalogue)?;
        let format = self.output.format(self.format).unwrap_or(Format::Text);
        let solvers = catalogue.require_all(&strategies, Job::Trace, &problem)?;
        if format == Format::Html {
            require_fit_on_page(problem.size(), self.steps)?;
        }
        if matches!(format, Format::Svg | Format::Dot) {
            require_trees(&solvers, self.steps)?;
        } else {
            ensure!(
                !self.rejected,
                "--rejected adds leaves to a drawn tree: use -f svg or -f dot, or drop it. \
                 The other formats always have the rejected squares"
            );
        }
        let reservations = solvers.iter().map(|&solver| memory::reserve_to_find(solver, &problem));
        let reservations = reservations.collect::<Result<Vec<_>>>()?;
        let mut output = self.output.open(self.programs.files().iter().chain(&self.board.file))?;
        drop(reservations);

        let state = self.state || format == Format::Html;
        let options = Options { all: self.all, steps: self.steps, state };
        // The programs run first, so that nothing is written if one of them shows no search.
        let limits = Limits { timeout: self.run.timeout.unwrap_or(PROGRAM_TIMEOUT), cancel };
        let run = |submission| Traced::new(submission, problem.size(), options, limits);
        let programs = submissions.iter().map(run).collect::<Result<Vec<_>>>()?;

        let names = self.board.names(problem.size());
        let mut writer = format.start(&mut output, &problem, &names, self.rejected)?;
        let why_cancelled = || if interrupt::is_timeout() { Ending::Timeout } else { Ending::Interrupted };
        let mut exit = Exit::Done;
        let mut cancelled = None;
        for solver in solvers {
            let name = solver.label();
            let started = Instant::now();
            let runner = Runner::new(solver).seed(self.run.seed).cancel_on(cancel);
            let (ending, explanation) = record(runner, &problem, options, &mut *writer, why_cancelled)?;
            match ending {
                Ending::Solution | Ending::Exhausted | Ending::Returned | Ending::Crashed => {}
                Ending::Steps => self.mention_steps(name),
                Ending::GaveUp => {
                    // Where the given queens clash, we have said already that there is no solution.
                    let doubt = if problem.conflict().is_some() { "" } else { ": that proves nothing" };
                    say(format_args!("{name} gave up{doubt}"));
                    // The log has the explanation in its last step, and would show it twice on a terminal.
                    if let Some(explanation) = explanation.filter(|_| format != Format::Text) {
                        say(names.reworded(&explanation));
                    }
                    exit = Exit::Unproved;
                }
                // Every later strategy ends the same way, but we say so only once.
                Ending::Timeout | Ending::Interrupted => {
                    exit = *cancelled.get_or_insert_with(interrupt::explain_cancellation);
                }
            }
            self.run.print_stats(name, 1, started);
        }
        let mut is_cut_short = cancelled.is_some();
        for program in programs {
            let name = printable(program.name());
            let (ending, remark) = program.record(&problem, options, &mut *writer)?;
            if let Some(remark) = remark {
                say(format_args!("{name} {remark}"));
            }
            match ending {
                Ending::Steps => self.mention_steps(&name),
                Ending::Crashed if exit == Exit::Done => exit = Exit::Negative,
                Ending::Timeout => {
                    say(format_args!("{name} ran out of time: --timeout allows more"));
                    (exit, is_cut_short) = (cancelled.unwrap_or(Exit::Unproved), true);
                }
                _ => {}
            }
        }
        writer.finish()?;
        drop(writer);
        // A trace that gave up is still a finished result. A cancelled one is not, so it must not replace an
        // existing file.
        if is_cut_short { output.flush() } else { output.finish() }?;
        Ok(exit)
    }

    fn mention_steps(&self, name: &str) {
        say(format_args!("{name} stopped at --steps {}: raise it to see more", self.steps));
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

//! `nqueens solve`

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use nqueens_core::{Catalogue, Error, Job, Problem, Solver, Stop};
use nqueens_report::sheet::{Sheet, Sought};
use nqueens_report::solutions::{Format, SolutionWriter};

use super::flags::{
    BoardArgs, OutputArgs, RunArgs, UNIQUE_NEEDS_SYMMETRY, choice, require_fit, size, whole_number,
};
use crate::process::background;
use crate::process::exit::Exit;
use crate::process::stderr::say;

/// A listing that has no solution after this long gets the [`Hint`].
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Args {
    /// The board's size
    #[arg(value_name = "N", value_parser = size, allow_negative_numbers = true)]
    size: Option<usize>,

    /// The algorithm, and any settings as NAME:KEY=VALUE; `nqueens strategies` describes them
    #[arg(short, long, value_name = "NAME", default_value = "auto")]
    strategy: String,

    /// How to print solutions [default: board]
    #[arg(short, long, ignore_case = true, value_parser = choice::<Format>())]
    format: Option<Format>,

    /// Stop after K solutions
    #[arg(long, value_name = "K", value_parser = whole_number, allow_negative_numbers = true)]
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
    pub fn run(self, catalogue: &Catalogue) -> Result<Exit> {
        let strategy: &dyn Solver = &catalogue.find(&self.strategy)?;
        let runner = self.run.runner(strategy, self.run.start()?);
        let problem = self.board.problem(self.size)?;
        ensure!(!self.unique || problem.is_open(), UNIQUE_NEEDS_SYMMETRY);
        let solver = catalogue.require(strategy, Job::List, &problem)?;
        let format = self.output.format(self.format).unwrap_or(Format::Board);
        require_fit(format, problem.size())?;
        self.board.require_picture_for_squares(format == Format::Svg)?;
        let sought = if self.unique { Sought::Classes } else { Sought::All };
        let sheet = Sheet::new(&problem, self.board.names(problem.size()), sought);
        let mut output = self.output.open(&self.board.file)?;
        let mut writer = SolutionWriter::new(&mut output, format, sheet)?;

        let started = Instant::now();
        let limit = self.limit.unwrap_or(u64::MAX);
        let mut listed = 0;
        let mut written = Ok(true);
        if limit > 0 {
            let hint = Hint::schedule(&problem)?;
            let sink = |columns: &[u32]| {
                if listed == 0 {
                    hint.withdraw();
                }
                listed += 1;
                written = writer.write(columns);
                if listed < limit && matches!(written, Ok(true)) { Ok(()) } else { Err(Stop::Enough) }
            };
            let end =
                if self.unique { runner.solve_unique(&problem, sink) } else { runner.solve(&problem, sink) };
            // A short --timeout may strike before the hint is due. Give it now, since `find` may serve the
            // user better than more time would.
            if matches!(end, Err(Error::Cancelled)) {
                hint.give();
            } else {
                hint.withdraw();
            }
            end?;
        }
        written?;
        let note = writer.finish(listed == limit)?;
        output.finish()?;
        note.into_iter().for_each(say);
        // To a script, empty output is the answer, but a person at a terminal would wonder. If the given
        // queens clash, the user has already been told.
        if listed == 0 && limit > 0 && io::stderr().is_terminal() && problem.conflict().is_none() {
            say("there is no solution");
        }
        self.run.print_stats(solver.label(), self.run.threads(), started);
        Ok(Exit::Done)
    }
}

/// A hint that suggests `find` when the first solution is slow to come. It is given once at most.
#[derive(Clone)]
struct Hint {
    is_due: Arc<AtomicBool>,
    words: &'static str,
}

impl Hint {
    /// Gives the hint after [`PATIENCE`], unless it is withdrawn by then.
    fn schedule(problem: &Problem) -> Result<Self> {
        let words = if problem.is_open() { "answers at once" } else { "is usually far quicker" };
        let hint = Self { is_due: Arc::new(AtomicBool::new(true)), words };
        let later = hint.clone();
        background::spawn(move || {
            thread::sleep(PATIENCE);
            later.give();
        })?;
        Ok(hint)
    }

    fn give(&self) {
        if self.is_due.swap(false, Ordering::Relaxed) {
            say(format_args!(
                "hint: solve lists the solutions in order, and the first in that order can take very long to reach. \
                 If any solution will do, `nqueens find` {}",
                self.words
            ));
        }
    }

    fn withdraw(&self) {
        self.is_due.store(false, Ordering::Relaxed);
    }
}

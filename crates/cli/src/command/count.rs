//! `nqueens count`

use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use nqueens_core::{Catalogue, Checkpoint, Job, Problem, Progress, Runner, Solver};
use nqueens_report::count::Count;

use super::flags::{
    BoardArgs, OutputArgs, RunArgs, Sizes, TextOrJson, UNIQUE_NEEDS_SYMMETRY, choice, duration, sizes,
};
use crate::process::exit::Exit;
use crate::process::interrupt;
use crate::process::output::Output;
use crate::process::progress::Meter;
use crate::process::stderr::say;

#[derive(clap::Args)]
#[command(mut_arg("squares", |arg| arg.hide(true)))]
pub struct Args {
    /// Sizes or inclusive ranges: 8, 4 6 8, 4-12, 4..12
    #[arg(value_name = "N", value_parser = sizes, allow_negative_numbers = true)]
    sizes: Vec<Sizes>,

    /// The algorithm, and any settings as NAME:KEY=VALUE; `nqueens strategies` describes them
    #[arg(short, long, value_name = "NAME", default_value = "auto")]
    strategy: String,

    /// How to print counts [default: text]
    #[arg(short, long, ignore_case = true, value_parser = choice::<TextOrJson>())]
    format: Option<TextOrJson>,

    /// Count classes under rotation and reflection
    #[arg(long)]
    unique: bool,

    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    run: RunArgs,

    /// Save progress in DIR, and go on from what is there
    #[arg(long, value_name = "DIR", help_heading = "Long counts")]
    checkpoint: Option<PathBuf>,

    /// How often to save
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = duration, allow_negative_numbers = true)]
    #[arg(requires = "checkpoint", help_heading = "Long counts")]
    checkpoint_every: Duration,

    /// Do part I of K, from 1; `nqueens merge` adds the parts up
    #[arg(long, value_name = "I/K", value_parser = shard, requires = "checkpoint", help_heading = "Long counts")]
    shard: Option<(u32, u32)>,

    /// The scheme of units, by the name that checkpoints store [default: the folder's, or the best]
    #[arg(long, value_name = "NAME", help_heading = "Long counts")]
    scheme: Option<String>,

    #[command(flatten)]
    board: BoardArgs,
}

fn shard(text: &str) -> Result<(u32, u32), &'static str> {
    let numbers =
        text.split_once('/').and_then(|(i, k)| Some((i.trim().parse().ok()?, k.trim().parse().ok()?)));
    numbers.ok_or("expected I/K, such as 3/16")
}

/// Warns that a checkpoint could not be saved. The warning is printed by a thread of its own, since a stalled
/// stderr must not delay the next save.
fn warn(error: &nqueens_core::Error) {
    let message = format!("warning: {error}. The count goes on, and saves again at the next interval");
    std::thread::Builder::new().spawn(|| say(message)).ok();
}

impl Args {
    pub fn run(self, catalogue: &Catalogue) -> Result<Exit> {
        self.board.require_picture_for_squares(false)?;
        let strategy: &dyn Solver = &catalogue.find(&self.strategy)?;
        let runner = self.run.runner(strategy, interrupt::watch(self.run.timeout)?);
        let runner = self.scheme.as_ref().map_or(runner, |name| runner.scheme(name));
        let problems = self.board.problems(&Sizes::flatten(&self.sizes))?;
        for problem in &problems {
            ensure!(!self.unique || problem.is_open(), UNIQUE_NEEDS_SYMMETRY);
            catalogue.require(strategy, Job::Count, problem)?;
            // Check now that the scheme fits. With a checkpoint this is left to resuming it, since the scheme
            // must then fit the strategy that the folder names.
            if self.checkpoint.is_none() {
                runner.solver_for(Job::Count, problem)?;
            }
        }
        let checkpoint = self.checkpoint(problems.len())?;
        let format = self.output.format(self.format);
        let mut output = None;
        for problem in &problems {
            self.count(runner, problem, checkpoint.as_ref(), format, &mut output)?;
        }
        output.map(Output::finish).transpose()?;
        Ok(Exit::Done)
    }

    fn checkpoint(&self, sizes: usize) -> Result<Option<Checkpoint>> {
        let Some(folder) = &self.checkpoint else {
            return Ok(None);
        };
        ensure!(sizes == 1, "a checkpoint holds one count: run each size with a folder of its own");
        ensure!(
            !(self.unique && self.shard.is_some()),
            "a shard has no classes of its own: give --unique to `nqueens merge` instead"
        );
        let (index, count) = self.shard.unwrap_or((1, 1));
        Ok(Some(Checkpoint::new(folder).every(self.checkpoint_every).shard(index, count)?))
    }

    /// Counts one size and prints the result. `output` is opened here, once the checkpoint has been accepted,
    /// so that a refused checkpoint creates no file.
    fn count(
        &self,
        runner: Runner,
        problem: &Problem,
        checkpoint: Option<&Checkpoint>,
        format: Option<TextOrJson>,
        output: &mut Option<Output>,
    ) -> Result<()> {
        let size = problem.size();
        let started = Instant::now();
        let meter = Meter::new(self.run.progress)?;
        let shard = self.shard.map(|(index, count)| format!("shard {index}/{count}"));
        let label = shard.as_ref().map_or(format!("N = {size}"), |shard| format!("N = {size}, {shard}"));
        let show = |progress: Progress| meter.show(label.clone(), progress.fraction, progress.left);
        let watched = if meter.is_visible() { runner.on_progress(&show) } else { runner };

        let saved = checkpoint.map(|checkpoint| watched.resume(problem, checkpoint)).transpose()?;
        // A single shard has no count to print, so it opens no output.
        if output.is_none() && shard.is_none() {
            *output = Some(self.output.open(&self.board.file)?);
        }
        let (solver, solutions) = match saved {
            Some(saved) => (saved.solver(), interrupt::while_saving(|| saved.on_failed_save(&warn).run())?),
            None => (runner.solver_for(Job::Count, problem)?, Some(watched.count(problem)?)),
        };
        let solver = &solver.label().to_owned();
        let solutions = match solutions {
            Some(solutions) if self.unique => Some(runner.classes(problem, solutions)?),
            other => other,
        };
        drop(meter);

        if let Some((solutions, output)) = solutions.zip(output.as_mut()) {
            let count = Count {
                size,
                strategy: solver,
                seconds: started.elapsed().as_secs_f64(),
                solutions: solutions.to_string(),
                unique: self.unique,
            };
            let has_several_sizes = self.sizes.len() > 1 || self.sizes.iter().any(|sizes| sizes.is_range);
            match format {
                Some(TextOrJson::Json) => count.write_json(output)?,
                _ => count.write_text(output, has_several_sizes)?,
            }
            output.flush()?;
        } else {
            say(format_args!("{label}: finished"));
        }
        self.run.print_stats(solver, self.run.threads(), started);
        Ok(())
    }
}

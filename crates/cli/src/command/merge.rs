//! `nqueens merge`

use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use nqueens_core::Strategy;

use crate::args::RunArgs;
use crate::exit::Exit;
use crate::output::{OutputArgs, plain_help, say};
use crate::write::human;

#[derive(clap::Args)]
#[command(mut_arg("output", plain_help))]
pub struct Args {
    /// The folders that hold the shards' checkpoints, at any depth
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,

    /// Count classes under rotation and reflection
    #[arg(long)]
    unique: bool,

    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    run: RunArgs,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let (runner, started) = (self.run.runner(Strategy::Auto, self.run.start()?), Instant::now());
        let merged = nqueens_core::merge(&self.folders)?;
        ensure!(!self.unique || merged.problem.is_open(), super::UNIQUE_NEEDS_SYMMETRY);
        let mut output = self.output.open(None)?;

        // A folder may be left over from another count, so a total never comes without its job.
        let board = if merged.problem.is_open() { "" } else { " on a constrained board" };
        let job = format!("N = {}{board}, by {}", merged.problem.size(), merged.strategy);
        let Some(mut total) = merged.total else {
            let mut left = [&merged.missing[..], &merged.unfinished].concat();
            left.sort_unstable();
            say(format_args!(
                "{job}: {} of {} shards are finished, and {:.1}% of the units",
                merged.shards as usize - left.len(),
                merged.shards,
                (1000.0 * merged.fraction).floor() / 10.0
            ));
            for (what, shards) in [("missing", &merged.missing), ("unfinished", &merged.unfinished)] {
                if !shards.is_empty() {
                    say(format_args!("{what}: {}", ranges(shards)));
                }
            }
            return Exit::Negative.after(writeln!(output, "{}", ranges(&left)).and_then(|()| output.flush()));
        };
        say(format_args!("{job}: {} finished", human::several(merged.shards as usize, "shard")));
        if self.unique {
            total = runner.classes(&merged.problem, total)?;
        }
        writeln!(output, "{total}")?;
        output.flush()?;
        self.run.report(&merged.strategy, if self.unique { self.run.threads() } else { 1 }, started);
        Ok(Exit::Done)
    }
}

/// Numbers in order, as `sbatch --array` takes them: `3,17-19`.
fn ranges(numbers: &[u32]) -> String {
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(",")
}

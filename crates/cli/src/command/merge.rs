//! `nqueens merge`

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use nqueens_core::{Runner, Strategy};

use crate::args;
use crate::exit::{Exit, say};
use crate::interrupt;
use crate::output::OutputArgs;

#[derive(clap::Args)]
pub struct Args {
    /// The folders that hold the shards' checkpoints
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,

    /// Count classes under rotation and reflection
    #[arg(long)]
    unique: bool,

    /// Threads for --unique [default: the cores available to the process]
    #[arg(short = 'j', long, value_name = "T", value_parser = args::threads)]
    threads: Option<usize>,

    /// Stop after this long, with exit 3: 1.5, 30s, 5m, 2h
    #[arg(long, value_name = "TIME", value_parser = args::duration)]
    timeout: Option<Duration>,

    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let cancel = interrupt::watch(self.timeout)?;
        let merged = nqueens_core::merge(&self.folders)?;
        ensure!(!self.unique || merged.problem.is_open(), super::UNIQUE_NEEDS_SYMMETRY);
        let mut output = self.output.open()?;

        let Some(mut total) = merged.total else {
            let mut left = [&merged.missing[..], &merged.unfinished].concat();
            left.sort_unstable();
            say(format_args!(
                "N = {}: {} of {} shards are finished, and {:.1}% of the work",
                merged.problem.size(),
                merged.shards as usize - left.len(),
                merged.shards,
                (1000.0 * merged.fraction).floor() / 10.0
            ));
            for (what, shards) in [("missing", &merged.missing), ("unfinished", &merged.unfinished)] {
                if !shards.is_empty() {
                    say(format_args!("{what}: {}", ranges(shards)));
                }
            }
            writeln!(output, "{}", ranges(&left))?;
            output.flush()?;
            return Ok(Exit::Negative);
        };
        if self.unique {
            let threads = self.threads.unwrap_or_else(args::available_threads);
            let runner = Runner::new(Strategy::Auto.solver()).threads(threads).cancel_on(cancel);
            total = runner.classes(&merged.problem, total)?;
        }
        writeln!(output, "{total}")?;
        output.flush()?;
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

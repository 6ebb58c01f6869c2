//! The flags of a command that runs one strategy.

use std::num::NonZero;
use std::time::{Duration, Instant};

use anyhow::Result;
use nqueens_core::{Runner, Strategy, vector_level};

use super::strategy;
use crate::exit::say;
use crate::interrupt;
use crate::write::human;

const MAX_THREADS: usize = 4096;

#[derive(clap::Args)]
pub struct RunArgs {
    /// The algorithm; `nqueens strategies` describes them
    #[arg(short, long, value_name = "NAME", default_value = "auto", value_parser = strategy::Name)]
    pub strategy: Strategy,

    /// Threads to use [default: the cores available to the process]
    #[arg(short = 'j', long, value_name = "T", value_parser = threads, allow_negative_numbers = true)]
    threads: Option<usize>,

    /// The seed of all random choices
    #[arg(long, value_name = "S", default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,

    /// Stop after this long, with exit 3: 1.5, 30s, 5m, 2h
    #[arg(long, value_name = "TIME", value_parser = super::duration, allow_negative_numbers = true)]
    pub timeout: Option<Duration>,

    /// Report the strategy, threads, vector level and time on stderr
    #[arg(long)]
    stats: bool,
}

impl RunArgs {
    /// Starts the clock of `--timeout`, and returns a runner that obeys it and signals.
    pub fn start(&self) -> Result<Runner<'static>> {
        let runner = Runner::new(self.strategy.solver()).threads(self.threads()).seed(self.seed);
        Ok(runner.cancel_on(interrupt::watch(self.timeout)?))
    }

    pub fn threads(&self) -> usize {
        self.threads.unwrap_or_else(available_threads)
    }

    /// Prints `--stats`, if they were asked for.
    pub fn report(&self, strategy: &str, threads: usize, started: Instant) {
        if self.stats {
            say(format_args!(
                "strategy: {strategy}, threads: {threads}, vectors: {}, time: {}",
                vector_level(),
                human::seconds(started.elapsed().as_secs_f64())
            ));
        }
    }
}

pub fn threads(text: &str) -> Result<usize, String> {
    let threads = text.trim().parse().ok().filter(|threads| (1..=MAX_THREADS).contains(threads));
    threads.ok_or_else(|| format!("expected a number of threads from 1 to {MAX_THREADS}"))
}

/// The cores that this process may use.
pub fn available_threads() -> usize {
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    // That covers affinity and cgroups, but a Slurm without them only says what it allotted.
    let allotted = ["SLURM_CPUS_PER_TASK", "SLURM_CPUS_ON_NODE"]
        .into_iter()
        .find_map(|name| threads(&std::env::var(name).ok()?).ok());
    cores.min(allotted.unwrap_or(MAX_THREADS))
}

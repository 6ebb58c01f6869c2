//! The flags of every command that does work.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::Result;
use nqueens_core::{Runner, Solver, vector_level};
use nqueens_report::human;

use super::duration::duration;
use crate::process::machine::available_threads;
use crate::process::stderr::say;
use crate::process::{interrupt, progress};

const MAX_THREADS: usize = Runner::MAX_THREADS;

/// The value of `-j`. It has one number, except in `compare`.
#[derive(Clone)]
pub struct Threads(Vec<usize>);

#[derive(clap::Args)]
pub struct RunArgs {
    /// Threads to use [default: the cores available to the process]
    #[arg(short = 'j', long, value_name = "T", value_parser = threads, allow_negative_numbers = true)]
    threads: Option<Threads>,

    /// The seed of all random choices
    #[arg(long, value_name = "S", default_value = "0", value_parser = whole_number, allow_negative_numbers = true)]
    pub seed: u64,

    /// Stop after this long, with exit 3: 1.5, 30s, 5m, 2h
    #[arg(long, value_name = "TIME", value_parser = duration, allow_negative_numbers = true)]
    pub timeout: Option<Duration>,

    /// Report the strategy, threads, vector level and time on stderr
    #[arg(long)]
    stats: bool,

    /// Print progress as plain lines on stderr, for a log
    #[arg(long)]
    pub progress: bool,
}

impl RunArgs {
    /// Starts the clock of `--timeout`, and returns the flag that the timeout and signals raise. This is for
    /// a command that cannot tell how far it has got, so `--progress` reports only the time that has passed.
    pub fn start(&self) -> Result<&'static AtomicBool> {
        self.print_time()?;
        interrupt::watch(self.timeout)
    }

    /// Like [`start`](Self::start), for a command that runs other programs.
    pub fn start_over_programs(&self) -> Result<&'static AtomicBool> {
        self.print_time()?;
        interrupt::watch_over_programs(self.timeout)
    }

    fn print_time(&self) -> Result<()> {
        if self.progress { progress::print_time() } else { Ok(()) }
    }

    pub fn runner<'a>(&self, solver: &'a dyn Solver, cancel: &'a AtomicBool) -> Runner<'a> {
        Runner::new(solver).threads(self.threads()).seed(self.seed).cancel_on(cancel)
    }

    pub fn threads(&self) -> usize {
        self.threads.as_ref().map_or_else(available_threads, |Threads(counts)| counts[counts.len() - 1])
    }

    /// Each number of threads that was given, in ascending order.
    pub fn thread_counts(&self) -> Vec<usize> {
        self.threads.clone().map_or_else(|| vec![available_threads()], |Threads(counts)| counts)
    }

    /// Prints `--stats`, if they were asked for.
    pub fn print_stats(&self, strategy: &str, threads: usize, started: Instant) {
        if self.stats {
            let vectors = vector_level();
            let time = human::seconds(started.elapsed().as_secs_f64());
            say(format_args!("strategy: {strategy}, threads: {threads}, vectors: {vectors}, time: {time}"));
        }
    }
}

pub fn whole_number(text: &str) -> Result<u64, &'static str> {
    text.trim()
        .replace('_', "")
        .parse()
        .map_err(|_| "expected a whole number from 0 up, of 19 digits at most")
}

fn threads(text: &str) -> Result<Threads, String> {
    let threads = text.trim().parse().ok().filter(|threads| (1..=MAX_THREADS).contains(threads));
    let hint = if text.contains(',') { ". Only `compare` takes several" } else { "" };
    threads
        .map(|count| Threads(vec![count]))
        .ok_or_else(|| format!("expected a number of threads from 1 to {MAX_THREADS}{hint}"))
}

/// Parses numbers of threads with commas between.
pub fn thread_list(text: &str) -> Result<Threads, String> {
    let mut counts = BTreeSet::new();
    for count in text.split(',') {
        counts.extend(threads(count).map_err(|why| format!("{why}, or several, as in 1,2,4"))?.0);
    }
    Ok(Threads(counts.into_iter().collect()))
}

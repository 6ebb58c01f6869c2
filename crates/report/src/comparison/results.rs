//! What `compare` measured, and under which conditions.

use std::time::Duration;

use nqueens_core::{Measurement, Trials};

use super::baseline::{Change, Earlier};
use super::chart::Plot;
use super::programs::{self, ProgramFacts};
use super::task::Task;
use crate::human;

/// The measurements, and what a reader needs to repeat them.
pub struct Comparison {
    /// In order of size.
    pub rows: Vec<Measurement>,
    /// False if the comparison was cut short, or is still running.
    pub complete: bool,
    pub task: Task,
    /// The given queens and blocked squares in words, or `None` for open boards.
    pub board: Option<String>,
    /// The numbers of threads, in ascending order.
    pub threads: Vec<usize>,
    /// The cores that the process may use.
    pub cores: usize,
    pub seed: u64,
    /// The number of trials that was asked for, if any.
    pub trials: Option<u64>,
    pub timeout: Duration,
    pub cpu: String,
    pub vectors: &'static str,
    pub version: &'static str,
    pub programs: Vec<ProgramFacts>,
    pub baseline: Option<Vec<Earlier>>,
    /// Whether JSON and CSV have a record for each trial.
    pub each: bool,
    /// The plot that the chart shows alone, if any.
    pub plot: Option<Plot>,
}

impl Comparison {
    /// The rows of each size.
    pub fn boards(&self) -> impl DoubleEndedIterator<Item = &[Measurement]> {
        self.rows.chunk_by(|a, b| a.size == b.size)
    }

    /// The rows that have trials, with them.
    pub fn trials(&self) -> impl Iterator<Item = (&Measurement, &Trials)> {
        self.rows.iter().filter_map(|row| Some((row, row.trials.as_ref()?)))
    }

    /// The facts about the program called `name`. `None` if that is the name of a strategy.
    pub fn program(&self, name: &str) -> Option<&ProgramFacts> {
        self.programs.iter().find(|program| program.name == name)
    }

    pub fn change(&self, row: &Measurement) -> Option<Change> {
        let same: Vec<_> =
            self.baseline.iter().flatten().filter(|old| old.is_of(row, self.task.name())).collect();
        let old = match same[..] {
            // If each race has one number of threads, that number may be the very change that is measured.
            [only] if self.threads.len() == 1 => only,
            _ => same.into_iter().find(|old| old.threads.is_none_or(|threads| threads == row.threads))?,
        };
        Change::new(old, row)
    }

    /// The row of the same entrant, on as many threads, for the size below.
    pub fn predecessor(&self, row: &Measurement) -> Option<&Measurement> {
        let smaller = &self.rows[..self.rows.partition_point(|other| other.size < row.size)];
        let mut board = smaller.iter().rev().take_while(|other| other.size + 1 == row.size);
        board.find(|other| (&other.strategy, other.threads) == (&row.strategy, row.threads))
    }

    /// Whether this is the entrant's row on the fewest threads.
    pub fn is_first_of_entrant(&self, row: &Measurement) -> bool {
        let larger = &self.rows[self.rows.partition_point(|other| other.size < row.size)..];
        let mut board = larger.iter().take_while(|other| other.size == row.size);
        !board.any(|other| other.strategy == row.strategy && other.threads < row.threads)
    }

    /// The row's time over that for the size below, if both were measured.
    pub fn growth(&self, row: &Measurement) -> Option<f64> {
        Some(row.seconds? / self.predecessor(row)?.seconds?)
    }

    /// A warning if some row has more threads than there are cores.
    pub fn crowding(&self) -> Option<String> {
        let most = self.rows.iter().map(|row| row.threads).max().filter(|&most| most > self.cores)?;
        let cores = human::several(self.cores, "core");
        Some(format!("{most} threads are more than the {cores} that this run may use, so they take turns"))
    }

    /// What the columns of programs and of the baseline mean, a line each.
    pub fn notes(&self) -> Vec<&'static str> {
        let change =
            "change: the time over the baseline's; same if within their two spreads, unsure if one has none";
        let mut notes = programs::notes(&self.programs, self.task);
        notes.extend(self.baseline.is_some().then_some(change));
        notes
    }

    /// What the figures of trials mean in a table, a line each.
    pub fn notes_on_trials(&self) -> Vec<String> {
        let has_trials = self.trials().next().is_some();
        let notes = [
            (has_trials, "with trials, time and effort are medians over all of them, and steps are means"),
            (
                self.rows.iter().any(Measurement::is_partly_answered),
                "ratio: at a size where some trials failed, it compares the time of all trials per solution",
            ),
        ];
        let timeouts: u64 = self.trials().map(|(_, trials)| trials.timeouts()).sum();
        let timed_out = format!(
            "{} timed out, which counts as not solved: --timeout allows more",
            human::several(timeouts as usize, "trial")
        );
        let notes = notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note.to_owned());
        notes.chain((timeouts > 0).then_some(timed_out)).collect()
    }

    /// What was run, such as `count, 1 thread, timeout 2.00 s`.
    pub fn method(&self) -> String {
        let board = if self.board.is_some() { " on a constrained board" } else { "" };
        let threads = match self.threads[..] {
            [threads] => human::several(threads, "thread"),
            _ => format!("{} threads", human::listed(&self.threads)),
        };
        let timeout = human::seconds(self.timeout.as_secs_f64());
        let trials = match self.trials {
            Some(1) => format!(", 1 trial with seed {}", self.seed),
            Some(count) => format!(", {count} trials from seed {}", self.seed),
            None if self.trials().next().is_some() => format!(", trials from seed {}", self.seed),
            None => String::new(),
        };
        let cut = if self.complete { "" } else { ", unfinished" };
        format!("{}{board}{trials}, {threads}, timeout {timeout}{cut}", self.task.name())
    }

    /// The machine and the version that the comparison ran on, as a line for people.
    pub fn machine(&self) -> String {
        format!("{}, {}, nqueens {}", self.cpu, self.vectors, self.version)
    }
}

//! The results of `compare`: a file for each format.

mod cells;
mod csv;
mod json;
mod markdown;
mod svg;
mod table;
#[cfg(test)]
mod tests;

use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use nqueens_core::{Job, Measurement};
use sysinfo::{CpuRefreshKind, RefreshKind, System};

use super::human;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[value(alias = "txt")]
    Table,
    #[value(alias = "md")]
    Markdown,
    Csv,
    Json,
    Svg,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Task {
    Solve,
    Count,
    Find,
}

impl Task {
    pub fn job(self) -> Job {
        match self {
            Self::Solve => Job::List,
            Self::Count => Job::Count,
            Self::Find => Job::Find,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Solve => "solve",
            Self::Count => "count",
            Self::Find => "find",
        }
    }
}

/// The measurements, and what a reader needs to repeat them.
pub struct Comparison {
    /// In order of size.
    pub rows: Vec<Measurement>,
    /// False if a signal cut it short.
    pub complete: bool,
    pub task: Task,
    pub constrained: bool,
    pub threads: usize,
    pub seed: u64,
    pub timeout: Duration,
    pub cpu: String,
    pub vectors: &'static str,
    pub version: &'static str,
}

impl Comparison {
    pub fn write(&self, format: Format, out: &mut impl Write) -> Result<()> {
        if self.rows.is_empty() {
            return Ok(());
        }
        match format {
            Format::Table => table::write(self, out)?,
            Format::Markdown => markdown::write(self, out)?,
            Format::Csv => csv::write(self, out)?,
            Format::Json => json::write(self, out)?,
            Format::Svg => svg::write(self, out)?,
        }
        Ok(())
    }

    /// The rows of each size.
    fn boards(&self) -> impl Iterator<Item = &[Measurement]> {
        self.rows.chunk_by(|a, b| a.size == b.size)
    }

    /// What was run, for people.
    fn method(&self) -> String {
        let board = if self.constrained { " on a constrained board" } else { "" };
        let threads = human::several(self.threads, "thread");
        let timeout = human::seconds(self.timeout.as_secs_f64());
        format!("{}{board}, {threads}, timeout {timeout}", self.task.name())
    }

    /// Where it ran, for people.
    fn machine(&self) -> String {
        format!("{}, {}, nqueens {}", self.cpu, self.vectors, self.version)
    }
}

/// The CPU's model, or its architecture where the system names none.
pub fn cpu() -> String {
    let system = System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
    let model = system.cpus().first().map(|cpu| cpu.brand().trim()).filter(|model| !model.is_empty());
    model.unwrap_or(std::env::consts::ARCH).to_owned()
}

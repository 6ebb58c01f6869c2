//! Calls of a function, one after another in one process.
//!
//! The function is called by a driver, from `drivers/`. The driver and the judge talk through two files in
//! the folder `$NQUEENS_CALLS` rather than through stdout, so nothing that the function prints can pass for
//! its answer.
//!
//! The driver reads `sizes.txt`, and calls the function for each size, on a new `Solution` each time. After
//! each call it adds a line to `answers.txt`: the call's time in nanoseconds, and then the result as JSON, or
//! `same` if the result equals the previous one. For the sizes `4 4 5`, a function that counts gives:
//!
//! ```text
//! 5210 2
//! 1730 same
//! 6940 10
//! ```
//!
//! If the function needs a library that LeetCode has and this machine lacks, the driver instead writes `needs`,
//! the library and how to get it. That is an error, and no verdict on the function.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use nqueens_report::escape::printable;
use tempfile::TempDir;

use super::Program;
use super::build::Build;
use crate::child::{Ended, Running};
use crate::failure::{self, Failure, Outcome};
use crate::last_lines::last_lines;
use crate::limits::{ANSWER_BYTES, Limits};

/// What a function returned, or a process printed.
#[derive(Clone)]
pub struct Reply {
    pub text: Arc<str>,
    pub took: Duration,
}

pub struct Calls<'a> {
    running: Running,
    ended: Option<Ended>,
    answers: BufReader<File>,
    previous: Arc<str>,
    build: &'a Build,
    limits: Limits<'a>,
    /// The folder with the two files. Each process has its own, since another process of the same program may
    /// be running. This field is last so that the folder is removed after the process has been killed.
    _folder: TempDir,
}

impl<'a> Calls<'a> {
    /// Starts a process that calls the function for each of `sizes`. The driver does not wait for
    /// [`next`](Self::next): it runs ahead until it has made every call, or until this value is dropped.
    pub fn start(program: &Program<'a>, build: &'a Build, sizes: &[usize]) -> Result<Self> {
        let (limits, watch) = (program.limits, program.watch.as_ref());
        let start = || {
            let folder = tempfile::tempdir_in(build.path(""))?;
            let words: Vec<_> = sizes.iter().map(usize::to_string).collect();
            fs::write(folder.path().join("sizes.txt"), words.join(" "))?;
            let answers = folder.path().join("answers.txt");
            fs::write(&answers, "")?;
            anyhow::Ok((BufReader::new(File::open(answers)?), folder))
        };
        let (answers, folder) = start().context("cannot write to a temporary folder")?;
        let mut command = build.command(sizes[0], watch);
        program.give_threads(&mut command);
        command.env("NQUEENS_CALLS", folder.path());
        let running = Running::start(command, &sizes[0].to_string(), false, watch.map(|watch| &watch.tap))?;
        Ok(Self { running, ended: None, answers, previous: "".into(), build, limits, _folder: folder })
    }

    /// Waits for the next call to return, and gives its reply. Do not call this again after an error.
    pub fn next(&mut self) -> Result<Reply> {
        let since = Instant::now();
        let mut line = Vec::new();
        loop {
            let room = ANSWER_BYTES + 1 - line.len();
            self.answers.by_ref().take(room as u64).read_until(b'\n', &mut line)?;
            ensure!(line.len() <= ANSWER_BYTES, failure::too_much_output());
            if line.ends_with(b"\n") {
                return self.reply(&String::from_utf8_lossy(&line));
            }
            if let Some(ended) = &self.ended {
                bail!(failure::crash(ended.status, last_lines(&ended.stderr, &self.build.renamed)));
            }
            self.ended = self.running.poll(since, self.limits)?;
        }
    }

    fn reply(&mut self, line: &str) -> Result<Reply> {
        if line.starts_with("needs ") {
            bail!("{} {}", self.build.name, printable(line.trim_end()));
        }
        let parts = line.trim_end().split_once(' ').and_then(|(took, text)| Some((took.parse().ok()?, text)));
        let Some((nanoseconds, text)) = parts else {
            bail!(Failure::new(Outcome::Unreadable, "it wrote into the file that its driver reports in"));
        };
        // A time is at least 1 ns, since 0 can be neither drawn on a log scale nor divided by.
        let took = Duration::from_nanos(u64::max(nanoseconds, 1));
        ensure!(took <= self.limits.timeout, failure::timeout(self.limits.timeout));
        if text != "same" {
            self.previous = text.into();
        }
        Ok(Reply { text: Arc::clone(&self.previous), took })
    }

    /// Waits for the process to end after its last call, and returns its peak of memory.
    pub fn memory(self) -> Result<u64> {
        Ok(self.ended.map_or_else(|| self.running.finish(self.limits), Ok)?.memory)
    }
}

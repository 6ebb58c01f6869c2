//! A child process from its start to its end, within limits of time and output.

mod capture;
mod group;
#[cfg(target_os = "linux")]
mod orphans;

use std::io::{self, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use wait4::{ResUse, Wait4};

pub use self::capture::Tap;
use self::capture::{Capture, Keep};
use self::group::Group;
use crate::failure::{self, Failure, Outcome};
use crate::limits::{ANSWER_BYTES, Limits};

const TICK: Duration = Duration::from_millis(5);

/// A child process that has been started. Dropping this kills the process, and every process that it started.
pub struct Running {
    /// `None` once the process has ended.
    group: Option<Group>,
    started: Instant,
    /// Receives the process's exit status and use of resources, and the time at which it ended. A thread of
    /// its own waits for the process, so that this time does not depend on how often we poll.
    end: Receiver<(io::Result<ResUse>, Instant)>,
    stdout: Option<Capture>,
    stderr: Capture,
    tap: Option<Tap>,
}

pub struct Ended {
    pub status: ExitStatus,
    pub took: Duration,
    /// The process's peak of memory, in bytes.
    pub memory: u64,
    pub stdout: Vec<u8>,
    /// The last part of what the process wrote to stderr.
    pub stderr: Vec<u8>,
}

impl Running {
    /// Starts `command`. Its stdin holds the line `input` and then ends, so that a program which asks for
    /// more input does not wait for ever. The process is ended once its `tap` is full.
    pub fn start(mut command: Command, input: &str, keeps_stdout: bool, tap: Option<&Tap>) -> Result<Self> {
        let (stdin, mut typed) = io::pipe()?;
        writeln!(typed, "{input}")?;
        drop(typed);
        let (stderr, writer) = Capture::start(Keep::End, tap.cloned())?;
        command.stdin(stdin).stdout(Stdio::null()).stderr(writer);
        let stdout =
            keeps_stdout.then(|| Capture::start(Keep::All, None)).transpose()?.map(|(stdout, writer)| {
                command.stdout(writer);
                stdout
            });

        let started = Instant::now();
        let (group, mut child) = Group::spawn(command)
            .map_err(|error| Failure::new(Outcome::Crashed, format!("it cannot be started: {error}")))?;
        let (sender, end) = mpsc::channel();
        let running = Self { group: Some(group), started, end, stdout, stderr, tap: tap.cloned() };
        let wait = move || drop(sender.send((child.wait4(), Instant::now())));
        thread::Builder::new().spawn(wait).context("cannot start a thread")?;
        Ok(running)
    }

    /// Waits a moment for the process to end, and returns `None` if it is still running. Fails if the process
    /// has printed too much, or if more than the timeout has passed since `since`.
    pub fn poll(&mut self, since: Instant, limits: Limits) -> Result<Option<Ended>> {
        limits.poll()?;
        let Ok((usage, at)) = self.end.recv_timeout(TICK) else {
            ensure!(!self.stdout.as_ref().is_some_and(Capture::has_overflowed), failure::too_much_output());
            ensure!(!self.tap.as_ref().is_some_and(Tap::is_full), failure::too_much_output());
            ensure!(since.elapsed() <= limits.timeout, failure::timeout(limits.timeout));
            return Ok(None);
        };
        self.group = None;
        let ResUse { status, rusage } = usage.context("cannot wait for a program")?;
        let stdout = self.stdout.as_ref().map(Capture::take).unwrap_or_default();
        if stdout.len() > ANSWER_BYTES {
            bail!(failure::too_much_output());
        }
        let stderr = self.stderr.take();
        Ok(Some(Ended { status, took: at - self.started, memory: rusage.maxrss, stdout, stderr }))
    }

    pub fn finish(mut self, limits: Limits) -> Result<Ended> {
        let since = Instant::now();
        loop {
            if let Some(ended) = self.poll(since, limits)? {
                return Ok(ended);
            }
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(group) = &self.group
            && self.end.try_recv().is_err()
        {
            group.kill();
            // Do not wait for ever: a process that runs as another user survives the kill.
            self.end.recv_timeout(Duration::from_secs(2)).ok();
        }
    }
}

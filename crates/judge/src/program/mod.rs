//! A program, from the file or command that was given to something that is ready to run.

pub mod build;
mod calls;
pub mod source;
pub mod submission;
pub mod toolchain;

use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use nqueens_read::text::{Text, decode};

use self::build::{Build, Purpose};
pub use self::calls::{Calls, Reply};
use self::source::{Function, Source};
use self::submission::{Content, SourceFile, Submission};
use crate::child::{Ended, Running, Tap};
use crate::failure::{self, Failure, Outcome};
use crate::last_lines::last_lines;
use crate::limits::Limits;
use crate::reply::printed;
use crate::terms::Terms;

/// A program that is ready to run. Its clones share one build.
#[derive(Clone)]
pub struct Program<'a> {
    kind: Kind<'a>,
    /// The function that is called. `None` for a whole program or a command.
    pub function: Option<&'a Function>,
    pub terms: Terms,
    pub limits: Limits<'a>,
    /// The threads that a race gives the program.
    pub threads: Option<usize>,
    /// Set for a run that is to show its search.
    pub watch: Option<Watch>,
}

/// How a run shows its search: by lines on stderr, or to its language's watcher.
#[derive(Clone)]
pub struct Watch {
    pub tap: Tap,
    /// What the watcher is to do, as JSON.
    pub order: String,
}

#[derive(Clone)]
enum Kind<'a> {
    Built(Arc<Build>, &'a SourceFile),
    Command(&'a [String]),
}

impl<'a> Program<'a> {
    pub fn build(
        submission: &'a Submission,
        function: Option<&'a Function>,
        purpose: Purpose,
        limits: Limits<'a>,
    ) -> Result<Self> {
        let kind = match submission.content.as_ref().map_err(Failure::clone)? {
            Content::File(file) => Kind::Built(Arc::new(Build::new(file, function, purpose, limits)?), file),
            Content::Command(words) => Kind::Command(words),
        };
        Ok(Self { kind, function, terms: submission.terms.clone(), limits, threads: None, watch: None })
    }

    /// The same program, with a timeout of at most `timeout`.
    pub fn within(&self, timeout: Duration) -> Self {
        Self { limits: Limits { timeout: timeout.min(self.limits.timeout), ..self.limits }, ..self.clone() }
    }

    /// The program's source, unless it is a command.
    pub fn source(&self) -> Option<&'a Source> {
        if let Kind::Built(_, file) = self.kind { Some(&file.source) } else { None }
    }

    /// Whether the program's language has a watcher, which needs no printed lines.
    pub fn has_watcher(&self) -> bool {
        matches!(&self.kind, Kind::Built(build, _) if build.watcher.is_some())
    }

    /// Whether the program may want more on stdin than N. Of a command that is not known.
    pub fn may_read_more(&self) -> bool {
        match self.kind {
            Kind::Built(_, file) => file.source.has(file.source.language.reads_input),
            Kind::Command(words) => !words.iter().any(|word| word.contains("{n}")),
        }
    }

    /// Starts to call the function for each of `sizes`, in one process. `None` for a whole program or a
    /// command, which answers only once in each process.
    pub fn calls(&self, sizes: &[usize]) -> Result<Option<Calls<'_>>> {
        match &self.kind {
            Kind::Built(build, _) if self.function.is_some() => Calls::start(self, build, sizes).map(Some),
            _ => Ok(None),
        }
    }

    fn give_threads(&self, command: &mut Command) {
        command.envs(self.threads.map(|threads| ("OMP_NUM_THREADS", threads.to_string())));
    }

    /// Gets one answer from a fresh process, and that process's peak of memory.
    pub fn run(&self, size: usize) -> Result<(Reply, u64)> {
        if let Some(mut calls) = self.calls(&[size])? {
            return Ok((calls.next()?, calls.memory()?));
        }
        let (mut command, renamed, has_exit_code) = match &self.kind {
            Kind::Built(build, _) => {
                (build.command(size, self.watch.as_ref()), &build.renamed[..], build.has_exit_code)
            }
            Kind::Command(words) => {
                let (size, threads) = (size.to_string(), self.threads.unwrap_or(1).to_string());
                let words: Vec<_> = words
                    .iter()
                    .map(|word| word.replace("{n}", &size).replace("{threads}", &threads))
                    .collect();
                let mut command = Command::new(&words[0]);
                command.args(&words[1..]);
                (command, &[][..], true)
            }
        };
        self.give_threads(&mut command);
        let Ended { status, took, memory, stdout, stderr } = Running::start(
            command,
            &self.terms.stdin(size),
            true,
            self.watch.as_ref().map(|watch| &watch.tap),
        )?
        .finish(self.limits)?;
        let plain = |bytes| decode(bytes).map(|text| Text::new("", text).content);
        let text = if status.success() || (!has_exit_code && status.code().is_some()) {
            let text =
                plain(stdout).map_err(|_| Failure::new(Outcome::Unreadable, "what it prints is not text"))?;
            printed::without_prompt(text, size)
        } else {
            let said = last_lines(if stderr.trim_ascii().is_empty() { &stdout } else { &stderr }, renamed);
            // Like grep, many programs exit with 1 when they find nothing. That is accepted if the program
            // says, in a single line, that there is no solution. A crash may exit with 1 too, but its
            // traceback has several lines.
            let text = format!("{}\n{}", plain(stdout).unwrap_or_default(), said.concat());
            let is_short = said.len() == 1 && text.len() < 1 << 16;
            if status.code() != Some(1) || !is_short || !printed::says_none(&text, size) {
                bail!(failure::crash(status, said));
            }
            text
        };
        Ok((Reply { text: text.into(), took }, memory))
    }
}

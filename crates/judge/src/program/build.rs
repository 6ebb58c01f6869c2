//! Builds a source file in a folder of its own, with a driver if it is a function.
//!
//! Whatever is added to the user's text goes on its first line or after its last, so that errors keep
//! their line numbers.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Error, Result, bail};
use nqueens_report::escape::printable;
use tempfile::TempDir;

use super::Watch;
use super::source::Function;
use super::submission::SourceFile;
use crate::child::Running;
use crate::failure::{Failure, Outcome, catch};
use crate::language::pattern;
use crate::last_lines::last_lines;
use crate::limits::Limits;

const TIMEOUT: Duration = Duration::from_mins(2);
/// The name of the file that a compiler is to write.
pub const EXECUTABLE: &str = if cfg!(windows) { "nqueens_program.exe" } else { "nqueens_program" };

/// The name and the text of a file in `drivers/`.
macro_rules! driver {
    ($folder:literal / $name:literal) => {
        ($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/drivers/", $folder, "/", $name)))
    };
    ($name:literal) => {
        ($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/drivers/", $name)))
    };
}
pub(crate) use driver;

/// What a program is built for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// The build should catch as many faults as it can, even if that slows the program down.
    Judging,
    Timing,
}

/// A program that is ready to run. Dropping it removes its folder.
pub struct Build {
    /// The user's file, as an error names it.
    pub name: String,
    folder: TempDir,
    /// The words of the command that runs the program, without N.
    words: Vec<OsString>,
    /// The same for a run whose search is watched, in a language that has a watcher.
    pub watcher: Option<Vec<OsString>>,
    /// The environment variables of the build and of the program.
    pub variables: Vec<(&'static str, OsString)>,
    /// The names of our copies, each with the name that the user knows.
    pub renamed: Vec<(String, String)>,
    /// Whether the exit code means anything. After a `void main` in C it does not.
    pub has_exit_code: bool,
}

impl Build {
    pub fn new(
        file: &SourceFile,
        function: Option<&Function>,
        purpose: Purpose,
        limits: Limits,
    ) -> Result<Self> {
        let folder =
            tempfile::Builder::new().prefix("nqueens-").tempdir_in(std::path::absolute(env::temp_dir())?);
        let folder = folder.context("cannot make a temporary folder to build in: set TMPDIR")?;
        let renamed = vec![(folder.path().join("").display().to_string(), String::new())];
        let mut variables = vec![("NQUEENS_ORIGINAL", file.path.clone().into())];
        if let Some(Function { name, task, .. }) = function {
            variables.push(("NQUEENS_FUNCTION", name.into()));
            // LeetCode's functions must return lists. Another function may also return a set or a generator.
            variables.push(("NQUEENS_COLLECTIONS", if task.is_some() { "lists" } else { "any" }.into()));
        }
        let name = printable(&file.path.display().to_string());
        let build =
            Self { name, folder, words: Vec::new(), watcher: None, variables, renamed, has_exit_code: true };
        let mut builder =
            Builder { build, file, function, purpose, limits: Limits { timeout: TIMEOUT, ..limits } };
        builder.build.words = (file.source.language.build)(&mut builder)?;
        Ok(builder.build)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The command that runs the program for `size`. It runs in the temporary folder, so that any file it
    /// writes does not land beside the user's source.
    pub fn command(&self, size: usize, watch: Option<&Watch>) -> Command {
        let watched = self.watcher.as_ref().zip(watch);
        let words = watched.map_or(&self.words, |(words, _)| words);
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).arg(size.to_string());
        command.envs(watched.map(|(_, watch)| ("NQUEENS_WATCH", &watch.order)));
        command.envs(self.variables.clone()).current_dir(&self.folder);
        command
    }
}

/// A build in progress, with the steps that each [language](crate::language)'s `build` function is made of.
pub struct Builder<'a> {
    pub build: Build,
    pub file: &'a SourceFile,
    /// The function that the driver is to call. `None` for a whole program.
    pub function: Option<&'a Function>,
    pub purpose: Purpose,
    limits: Limits<'a>,
}

impl Builder<'_> {
    /// The command that runs [`EXECUTABLE`].
    pub fn executable(&self) -> Vec<OsString> {
        words(self.build.path(EXECUTABLE), &[])
    }

    /// The command that runs the language's first tool with `arguments`.
    pub fn interpreted(&self, arguments: &[&str]) -> Vec<OsString> {
        words(&self.file.tools.paths[0], arguments)
    }

    pub fn users_folder(&self) -> &Path {
        self.file.path.parent().unwrap_or(&self.file.path)
    }

    /// Saves the user's text under a `name` that we chose, since a tool could mistake the user's own file
    /// name for a flag. Messages still show the user's name.
    pub fn copy<'n>(&mut self, name: &'n str, text: &str) -> Result<&'n str> {
        let theirs = self.file.path.file_name().unwrap_or_default().to_string_lossy();
        self.build.renamed.push((name.to_owned(), theirs.into_owned()));
        self.add((name, text))
    }

    /// Saves a file of ours in the folder, and returns its name.
    pub fn add<'n>(&self, (name, text): (&'n str, &str)) -> Result<&'n str> {
        let path = self.build.path(name);
        fs::write(&path, text).with_context(|| format!("cannot write to {}", path.display()))?;
        Ok(name)
    }

    /// Runs the language's first tool, its compiler. If the tool fails, the program gets the verdict
    /// `no-build`.
    pub fn compile(&self, arguments: &[&str]) -> Result<()> {
        self.try_compile(arguments)?.map(drop).map_err(|said| self.refusal(&said))
    }

    /// Runs the compiler with each of `attempts` until one succeeds, and returns its index. If none does, the
    /// verdict has the complaint with the greatest `fit`, or the first of those.
    pub fn compile_any<'w, Fit: Ord>(
        &self,
        attempts: impl Iterator<Item = Vec<&'w str>>,
        fit: impl Fn(&str) -> Fit,
    ) -> Result<usize> {
        let mut complaints = Vec::new();
        for arguments in attempts {
            match self.try_compile(&arguments)? {
                Ok(_) => return Ok(complaints.len()),
                Err(said) => complaints.push(said),
            }
        }
        Err(self.refusal(&complaints.into_iter().rev().max_by_key(|said| fit(said)).unwrap_or_default()))
    }

    /// Runs the compiler. Returns its stdout if it succeeds, and otherwise its stderr.
    pub fn try_compile(&self, arguments: &[&str]) -> Result<Result<String, String>> {
        self.try_run(&self.file.tools.paths[0], arguments)
    }

    /// Like [`Self::try_compile`], but runs the program at `path`.
    pub fn try_run(&self, path: &Path, arguments: &[&str]) -> Result<Result<String, String>> {
        let tool = self.file.source.language.needs.commands[0];
        let folder = self.build.folder.path();
        let mut command = Command::new(path);
        command.args(arguments).current_dir(folder).envs(self.build.variables.clone()).env("TMPDIR", folder);
        let ended = Running::start(command, "", true, None).and_then(|running| running.finish(self.limits));
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        match &catch(ended)? {
            Ok(ended) if ended.status.success() => Ok(Ok(text(&ended.stdout))),
            Ok(ended) => Ok(Err(text(&ended.stderr))),
            Err(Failure { outcome: Outcome::Timeout, .. }) => {
                bail!(Failure::new(Outcome::NoBuild, format!("{tool} took over {} s", TIMEOUT.as_secs())))
            }
            Err(failure) => bail!("{tool}: {failure}"),
        }
    }

    /// The verdict `no-build` with what the compiler `said`, or an ordinary error if the compiler is too old.
    pub fn refusal(&self, said: &str) -> Error {
        let own_lines = last_lines(said.as_bytes(), &self.build.renamed);
        match self.file.tools.refusal(said, &self.build.name) {
            Ok(summary) => Failure { own_lines, ..Failure::new(Outcome::NoBuild, summary) }.into(),
            Err(too_old) => too_old,
        }
    }
}

/// The line and the column that a compiler reached in the user's code, going by what it `said`. Of compilers that
/// stop at the first error, the one that gets furthest suits the code best.
pub fn furthest_error(said: &str) -> [usize; 2] {
    let place = pattern(r"(?m)nqueens_solution\.\w+:(\d+)(?:$|:(\d+))");
    let number = |digits: Option<regex_lite::Match>| digits.and_then(|it| it.as_str().parse().ok());
    let places = place.captures_iter(said).map(|at| [1, 2].map(|group| number(at.get(group)).unwrap_or(0)));
    // An error without a place, such as the linker's, came after all the code was read.
    places.max().unwrap_or([usize::MAX; 2])
}

pub fn words(program: impl Into<OsString>, arguments: &[&str]) -> Vec<OsString> {
    [program.into()].into_iter().chain(arguments.iter().map(OsString::from)).collect()
}

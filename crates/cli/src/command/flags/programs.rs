//! The programs that `judge`, `compare` and `trace` run.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Arg, ArgAction, ArgMatches, Command, FromArgMatches, value_parser};
use nqueens_core::Catalogue;
use nqueens_judge::{Given, Submission, Terms, language};
use nqueens_report::comparison::Task;

/// The id of the `--program` argument. `judge` looks it up to make the argument positional.
pub const FILES: &str = "program";
const COMMANDS: &str = "run";
pub const NO_SANDBOX: &str =
    "This is no sandbox: a program runs with your rights, and can read, change and send whatever you can.";

/// The files and commands, in the order of the command line. The parser is written by hand, since a derived
/// one would put them in two lists and lose that order.
pub struct ProgramArgs(pub Vec<Given>);

impl ProgramArgs {
    /// The files that `-o` must not write over.
    pub fn files(&self) -> Vec<PathBuf> {
        self.0.iter().flat_map(Given::paths).collect()
    }

    pub fn submissions(&self, task: Option<Task>, how: &TermsArgs) -> Result<Vec<Submission>> {
        ensure!(
            how.function.is_none() || self.0.iter().any(|given| matches!(given, Given::File(_))),
            "--function names a function in a source file, but no file is given"
        );
        ensure!(
            !self.0.is_empty() || (how.input.is_none() && !how.last),
            "--input and --last are for programs, but none is given"
        );
        ensure!(
            !how.last || matches!(task, None | Some(Task::Find)),
            "--last judges one board, so it goes only with --task find"
        );
        let TermsArgs { function, input, last } = how.clone();
        let terms = Terms { task: task.or(last.then_some(Task::Find)), function, input, last };
        self.0.iter().map(|given| Submission::new(given, &terms)).collect()
    }

    /// The programs that are to stand beside strategies. Results tell them apart by their names, so one that was
    /// given twice comes once, and none may be called like a strategy.
    pub fn distinct_submissions(
        &self,
        task: Option<Task>,
        how: &TermsArgs,
        catalogue: &Catalogue,
    ) -> Result<Vec<Submission>> {
        let mut distinct: Vec<Submission> = Vec::new();
        for submission in self.submissions(task, how)? {
            let name = &submission.name;
            ensure!(
                catalogue.solvers().all(|solver| solver.label() != name),
                "{name} is also the name of a strategy: give the program with its folder"
            );
            if distinct.iter().all(|other| other.name != *name) {
                distinct.push(submission);
            }
        }
        Ok(distinct)
    }
}

/// The flags for programs that were not written for this judge.
#[derive(Clone, clap::Args)]
pub struct TermsArgs {
    /// Call this function with N. It returns a number, a board or a list of boards
    #[arg(long, value_name = "NAME", value_parser = function_name)]
    function: Option<String>,

    #[arg(long, value_name = "TEXT", value_parser = input, allow_hyphen_values = true)]
    #[arg(help = "A whole program's stdin, with {n\x1b[0m} for N and \\n for a new line [default: N alone]")]
    input: Option<String>,

    /// Judge only the last board that a program prints
    #[arg(long)]
    pub last: bool,
}

/// The name is written into a driver's source code, so it must be a plain name.
fn function_name(name: &str) -> Result<String> {
    let is_plain = name.chars().all(|char| char.is_ascii_alphanumeric() || char == '_');
    ensure!(is_plain && !name.is_empty(), "give the name alone, as in --function count_queens");
    Ok(name.to_owned())
}

/// The input is written to a pipe before the program starts, so it must fit the smallest pipe.
fn input(text: &str) -> Result<String> {
    const MOST_BYTES: usize = 1000;
    ensure!(text.len() <= MOST_BYTES, "the limit is {MOST_BYTES} bytes; for more, use --run with a script");
    Ok(text.to_owned())
}

impl clap::Args for ProgramArgs {
    fn augment_args(command: Command) -> Command {
        let files = Arg::new(FILES).long(FILES).value_name("FILE").value_parser(value_parser!(PathBuf)).help(format!(
            "A {} file with LeetCode's solveNQueens or totalNQueens, or a whole program, which gets N as its \
             argument and on stdin; repeatable",
            language::extensions()
        ));
        // clap turns `{n}` in a help text into a line break. An invisible style code inside the braces hides
        // the placeholder from clap, so that users see it as it is.
        let commands = Arg::new(COMMANDS).long(COMMANDS).value_name("COMMAND").help(
            "A command, which gets N in place of {n\x1b[0m} and on stdin. No shell sees it; repeatable",
        );
        command.args([files, commands].map(|arg| arg.action(ArgAction::Append)))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for ProgramArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let places = |id| matches.indices_of(id).into_iter().flatten();
        let files = matches.get_many(FILES).into_iter().flatten().cloned().map(Given::File);
        let commands = matches.get_many(COMMANDS).into_iter().flatten().cloned().map(Given::Command);
        let mut all: Vec<_> = places(FILES).zip(files).chain(places(COMMANDS).zip(commands)).collect();
        all.sort_by_key(|(place, _)| *place);
        Ok(Self(all.into_iter().map(|(_, given)| given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}

//! `nqueens check`

mod census;
mod drawing;
mod verdict;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use nqueens_core::{Problem, Strategy};

use self::verdict::Verdict;
use crate::args::{self, BoardArgs, RunArgs};
use crate::exit::Exit;
use crate::output::{OutputArgs, plain_help, say};
use crate::read::answer;
use crate::read::text::{Text, is_stdin};

/// How many items of each list in the report are named: faulty boards, faults, missing solutions.
const NAMED: usize = 10;

const HELP: &str = "\
Notations: pictures (.Q.., 0 1 0 0, ruled grids), lists of columns from 0 or 1 ([1, 3, 0, 2]),
pairs ((0, 1), row 0 col 1), squares (b4) and FEN. Titles and statistics are skipped.

Exit codes: 0 the answer is right, 1 it has a fault, 2 it cannot be read, 3 timed out.";

#[derive(clap::Args)]
#[command(after_help = HELP, mut_arg("output", plain_help))]
pub struct Args {
    /// The answer, as some program printed it; - is stdin
    #[arg(value_name = "FILE", default_value = "-")]
    answer: PathBuf,

    /// Also demand every solution exactly once, in any order (N up to 16)
    #[arg(long)]
    all: bool,

    /// The size that every board must have [default: the first board's]
    #[arg(long, value_name = "N", value_parser = args::size, allow_negative_numbers = true)]
    size: Option<usize>,

    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    board: BoardArgs,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let (runner, started) = (self.run.runner(Strategy::Auto, self.run.start()?), Instant::now());
        ensure!(
            !(is_stdin(&self.answer) && self.board.file.as_deref().is_some_and(is_stdin)),
            "the answer and --board cannot both come from stdin: put one of them in a file"
        );
        let start = |size| Verdict::new(self.board.problem(size)?, self.all);
        let is_sized = self.size.is_some() || self.board.file.is_some();
        let mut verdict = is_sized.then(|| start(self.size)).transpose()?;

        if is_stdin(&self.answer) && io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            say(format_args!("waiting for an answer: paste it, then press {end} on a new line"));
        }
        let size = verdict.as_ref().map(Verdict::problem).map(Problem::size);
        let skipped = answer::read(&Text::load(&self.answer, answer::LIMIT_MIB)?, size, &mut |board| {
            match &mut verdict {
                Some(verdict) => verdict,
                None => verdict.insert(start(Some(board.size))?),
            }
            .judge(&board);
            Ok(())
        })?;
        let verdict = verdict.context("the answer is empty: give its size with --size N")?;

        let mut output = self.output.open(self.board.file.iter().chain([&self.answer]))?;
        let (report, is_right) = verdict.conclude(&runner, &skipped)?;
        self.run.report(if self.all { "auto" } else { "none" }, self.run.threads(), started);
        let written = output.write_all(report.as_bytes()).and_then(|()| output.flush());
        if is_right { Exit::Done } else { Exit::Negative }.after(written)
    }
}

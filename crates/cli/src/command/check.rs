//! `nqueens check`

use std::collections::BTreeSet;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, anyhow, ensure};
use nqueens_core::{Problem, Runner, Strategy};
use nqueens_judge::verdict::{
    Ambiguous, Examiner, MAX_COUNTED_SIZE, MAX_LISTED_SIZE, Report, Verdict, last_board,
};
use nqueens_read::answer::{self, Board, Family, Size, Skipped};
use nqueens_read::count;
use nqueens_read::text::Text;

use super::flags::{BoardArgs, OutputArgs, RunArgs, TextOrJson, choice, size};
use crate::process::exit::Exit;
use crate::process::input::{self, is_stdin};
use crate::process::memory;
use crate::process::output::Output;
use crate::process::stderr::say;

const HELP: &str = "\
Notations: pictures (.Q.., 0 1 0 0, ruled grids), lists of columns from 0 or 1 ([1, 3, 0, 2]),
pairs ((0, 1), row 0 col 1), squares (b4) and FEN. Titles and statistics are skipped.

Exit codes: 0 the answer is right, 1 it has a fault, 2 it cannot be read, 3 timed out.";

const COUNT_HINT: &str =
    "hint: to judge a number of solutions, use --count, with --size N unless the answer names N";

#[derive(clap::Args)]
#[command(after_help = HELP, mut_arg("seed", |arg| arg.hide(true)))]
#[command(mut_arg("squares", |arg| arg.hide(true)))]
pub struct Args {
    /// The answer, as some program printed it; - is stdin
    #[arg(value_name = "FILE", default_value = "-")]
    answer: PathBuf,

    /// Also demand every solution exactly once, in any order (N up to 16)
    #[arg(long)]
    all: bool,

    /// Judge only the last board, for an answer that shows its steps
    #[arg(long, conflicts_with_all = ["all", "count"])]
    last: bool,

    /// The size that every board must have, or `any` to let each have its own [default: the first board's]
    #[arg(long, value_name = "N", value_parser = size_or_any, allow_negative_numbers = true)]
    size: Option<Size>,

    /// Read this notation, and guess no other
    #[arg(long, value_parser = choice::<Family>())]
    notation: Option<Family>,

    /// The answer is a count for --size N, or a table of sizes and counts (N up to 18)
    #[arg(long, conflicts_with_all = ["all", "notation"])]
    count: bool,

    /// How to print the verdict [default: text]
    #[arg(short, long, value_parser = choice::<TextOrJson>())]
    format: Option<TextOrJson>,

    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    board: BoardArgs,
}

fn size_or_any(text: &str) -> Result<Size, String> {
    if text.eq_ignore_ascii_case("any") {
        return Ok(Size::Any);
    }
    size(text).map(Size::Fixed).map_err(|error| format!("{error}. Use `any` for boards of several sizes"))
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        self.board.require_picture_for_squares(false)?;
        let runner = self.run.runner(Strategy::Auto.solver(), self.run.start()?);
        let started = Instant::now();
        let fixed = self.fixed_problem()?;
        let (report, mut output) = if self.count {
            self.judge_counts(fixed.as_ref(), &runner)?
        } else {
            self.judge_boards(fixed.as_ref(), &runner)?
        };
        let strategy = if self.all || self.count { "auto" } else { "none" };
        self.run.print_stats(strategy, self.run.threads(), started);
        let written = match self.output.format(self.format) {
            Some(TextOrJson::Json) => report.write_json(&mut output),
            Some(TextOrJson::Text) | None => report.write_text(&mut output),
        };
        if report.is_right() { Exit::Done } else { Exit::Negative }
            .after(written.and_then(|()| output.finish()))
    }

    /// The problem, if the flags fix its size.
    fn fixed_problem(&self) -> Result<Option<Problem>> {
        let file = self.board.file.as_deref();
        ensure!(
            !(is_stdin(&self.answer) && file.is_some_and(is_stdin)),
            "the answer and --board cannot both come from stdin: put one of them in a file"
        );
        ensure!(
            self.size != Some(Size::Any) || file.is_none(),
            "--board has one size, so it cannot go with --size any: drop one of them"
        );
        let size = if let Some(Size::Fixed(size)) = self.size { Some(size) } else { None };
        (size.is_some() || file.is_some()).then(|| self.problem(size)).transpose()
    }

    fn problem(&self, size: Option<usize>) -> Result<Problem> {
        let problem = self.board.problem(size)?;
        let size = problem.size();
        ensure!(
            !self.all || size <= MAX_LISTED_SIZE,
            "--all lists every solution itself, so it takes N up to {MAX_LISTED_SIZE}: leave it out to check each board"
        );
        ensure!(
            !self.count || size <= MAX_COUNTED_SIZE,
            "--count counts the solutions itself, so it takes N up to {MAX_COUNTED_SIZE}: for N = {size}, compare with `nqueens count {size}`"
        );
        // Checking a board takes one bit for each line, and there are about 6 N rows, columns and diagonals.
        memory::reserve(size, 6)?;
        Ok(problem)
    }

    /// The problem of this size. The `fixed` one is reused if it fits, since a board from stdin can be read
    /// only once.
    fn problem_of_size(&self, size: usize, fixed: Option<&Problem>) -> Result<Problem> {
        fixed.filter(|fixed| fixed.size() == size).cloned().map_or_else(|| self.problem(Some(size)), Ok)
    }

    fn judge_boards(&self, fixed: Option<&Problem>, runner: &Runner) -> Result<(Report, Output)> {
        let size = fixed.map_or(self.size.unwrap_or_default(), |fixed| Size::Fixed(fixed.size()));
        let setting = |size| Ok((self.problem_of_size(size, fixed)?, self.board.names(size)));
        let mut examiner = Examiner::new(size, self.all, &setting)?;

        let text = self.load(answer::LIMIT_MIB)?;
        let options = answer::Options { size, notation: self.notation, ..answer::Options::default() };
        let mut sizes = BTreeSet::new();
        let mut add = |board: Board| {
            sizes.insert(board.size);
            examiner.add(&board)
        };
        let skipped = if self.last {
            last_board(&text, options).and_then(|last| last.map_or(Ok(()), add)).map(|()| Skipped::new())
        } else {
            answer::read(&text, options, &mut add)
        };
        let skipped = skipped.map_err(|error| with_way_out(&text, error))?;
        if size == Size::Any {
            for size in count::sizes_without_solution(&text.content, &skipped) {
                examiner.add_size(size)?;
            }
        }
        let mut totals = if self.last { Vec::new() } else { count::totals(&text.content, &skipped) };
        let is_lone_number = count::is_lone_number(&text.content);
        // A large answer should not stay in memory while its solutions are sorted.
        drop(text);
        let notations = examiner.notations().to_vec();
        ensure!(fixed.is_some() || !notations.is_empty(), "the answer is empty: give its size with --size N");

        let output = self.open()?;
        let mut verdicts = examiner.conclude(runner)?;
        // In an answer for several sizes, a total that names none may be that of any, or of all.
        totals.retain(|total| total.size.is_some() || verdicts.len() == 1);
        for verdict in verdicts.iter_mut().filter(|_| !totals.is_empty()) {
            verdict.judge_totals(&totals, &self.problem_of_size(verdict.size(), fixed)?, runner)?;
        }
        let report = Report { verdicts, demands_all: self.all, notations, skipped };
        if is_lone_number && !report.is_right() {
            say(format_args!("{COUNT_HINT}"));
        }
        if size == Size::First && sizes.len() > 1 {
            say(format_args!("hint: if the boards are meant to differ in size, use --size any"));
        }
        Ok((report, output))
    }

    fn judge_counts(&self, fixed: Option<&Problem>, runner: &Runner) -> Result<(Report, Output)> {
        let counts = count::read(&self.load(count::LIMIT_MIB)?, fixed.map(Problem::size))?;
        let problems = counts.keys().map(|&size| self.problem_of_size(size, fixed));
        let problems = problems.collect::<Result<Vec<_>>>()?;

        let output = self.open()?;
        let judge = |problem: &Problem| Verdict::of_count(problem, counts[&problem.size()], runner);
        let verdicts = problems.iter().map(judge).collect::<Result<_>>()?;
        Ok((Report { verdicts, ..Report::default() }, output))
    }

    fn load(&self, limit_mib: u64) -> Result<Text> {
        if is_stdin(&self.answer) && io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            say(format_args!("waiting for an answer: paste it, then press {end} on a new line"));
        }
        input::load(&self.answer, limit_mib)
    }

    fn open(&self) -> Result<Output> {
        self.output.open(self.board.file.iter().chain([&self.answer]))
    }
}

/// Whether the text is short and would read as counts, with or without a size given.
fn has_count(text: &Text) -> bool {
    text.content.len() <= 10_000 && [None, Some(0)].iter().any(|&size| count::read(text, size).is_ok())
}

/// Adds a hint to the error for an unreadable answer, if a flag such as `--notation` or `--count` may help.
fn with_way_out(text: &Text, error: anyhow::Error) -> anyhow::Error {
    if error.is::<Ambiguous>() {
        anyhow!("{}, {error}: name one with --notation", text.name)
    } else if count::is_lone_number(&text.content) || error.is::<answer::NoBoard>() && has_count(text) {
        anyhow!("{error:#}\n{COUNT_HINT}")
    } else {
        error
    }
}

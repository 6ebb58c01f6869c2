//! `nqueens judge`

use std::io::Write;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use nqueens_judge::marks::Format;
use nqueens_judge::{EXTRA_SIZE, Judgement, Limits, Submission};
use nqueens_report::comparison::Task;

use super::flags::{FILES, OutputArgs, ProgramArgs, RunArgs, Sizes, TermsArgs, choice, sizes};
use crate::process::exit::Exit;
use crate::process::interrupt;
use crate::process::progress::Meter;

const TIMEOUT: Duration = Duration::from_secs(10);

const HELP: &str = "\
This is no sandbox: a program runs with your rights, and can read, change and send whatever you can.

Exit codes: 0 every program is right, 1 one is not, 2 the call is wrong or a compiler is missing.";

#[derive(clap::Args)]
#[command(after_help = HELP)]
#[command(mut_arg(FILES, |arg| arg.long(None).num_args(1..)))]
#[command(mut_arg("threads", |arg| arg.help("Programs to judge at once [default: the cores available]")))]
#[command(mut_arg("timeout", |arg| arg.help("The limit of each run: 1.5, 30s, 5m [default: 10s]")))]
#[command(mut_arg("seed", |arg| arg.hide(true)))]
pub struct Args {
    #[command(flatten)]
    programs: ProgramArgs,

    /// Sizes or inclusive ranges, with commas between: 8, 4-12, 1-6,10 [default: 1-10]
    #[arg(long, value_name = "N", value_parser = sizes)]
    #[arg(value_delimiter = ',', allow_negative_numbers = true)]
    sizes: Vec<Sizes>,

    /// What the programs must do [default: by the function's name, or by the output for N = 5]
    #[arg(long, ignore_case = true, value_parser = choice::<Task>())]
    task: Option<Task>,

    #[command(flatten)]
    terms: TermsArgs,

    /// How to print the verdicts [default: table]
    #[arg(short, long, ignore_case = true, value_parser = choice::<Format>())]
    format: Option<Format>,

    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    run: RunArgs,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        ensure!(
            !self.programs.0.is_empty(),
            "there is nothing to judge: give a file, as in `nqueens judge mine.py`, or --run 'COMMAND {{n}}'"
        );
        let cancel = interrupt::watch_over_programs(None)?;
        let started = Instant::now();
        let sizes = Sizes::ascending(&self.sizes);
        let submissions = self.programs.submissions(self.task, &self.terms)?;
        for submission in &submissions {
            submission.require_judgeable(sizes.last().copied().unwrap_or(EXTRA_SIZE))?;
        }
        let format = self.output.format(self.format).unwrap_or(Format::Table);
        let mut output = self.output.open(&self.programs.files())?;

        let limits = Limits { timeout: self.run.timeout.unwrap_or(TIMEOUT), cancel };
        let results = self.judge_all(&submissions, (!sizes.is_empty()).then_some(&sizes), limits)?;
        let (judgements, errors): (Vec<_>, Vec<_>) = results.into_iter().partition(Result::is_ok);
        let judgements: Vec<_> = judgements.into_iter().flatten().collect();
        let is_complete = errors.is_empty();
        let written = format.write(&judgements, is_complete, &mut output);
        let written = written.and_then(|()| if is_complete { output.finish() } else { output.flush() });
        errors.into_iter().try_for_each(|error| error.map(drop))?;
        self.run.print_stats("auto", self.run.threads(), started);
        let are_right = judgements.iter().all(|judgement| judgement.found.failure.is_none());
        if are_right { Exit::Done } else { Exit::Negative }.after(written)
    }

    /// Judges the programs on several threads, and returns the results in the order of `submissions`. After a
    /// signal, each program that was not finished has an error as its result.
    fn judge_all(
        &self,
        submissions: &[Submission],
        sizes: Option<&[usize]>,
        limits: Limits,
    ) -> Result<Vec<Result<Judgement>>> {
        let meter = Meter::new(self.run.progress)?;
        let results: Vec<_> = submissions.iter().map(|_| OnceLock::new()).collect();
        let next = AtomicUsize::new(0);
        let work = || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for index in indices.take_while(|&index| index < submissions.len()) {
                let done = results.iter().filter(|result| result.get().is_some()).count();
                meter.show("judging".to_owned(), done as f64 / results.len() as f64, None);
                results[index].set(nqueens_judge::judge(&submissions[index], sizes, limits)).ok();
            }
        };
        thread::scope(|scope| {
            let workers = self.run.threads().min(submissions.len());
            (0..workers).try_for_each(|_| thread::Builder::new().spawn_scoped(scope, work).map(drop))
        })
        .context("cannot start a thread")?;
        Ok(results.into_iter().filter_map(OnceLock::into_inner).collect())
    }
}

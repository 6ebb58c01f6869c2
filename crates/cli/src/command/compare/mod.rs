//! `nqueens compare`

mod measure;
mod strategies;
mod trials;

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use nqueens_core::{Catalogue, Measurement, Race, Solver, Trials, vector_level};
use nqueens_judge::{Limits, Racer};
use nqueens_report::comparison::{Comparison, Format, Plot, Task, baseline};
use nqueens_report::escape::printable;
use nqueens_report::human;

use self::measure::measure;
use self::trials::TrialArgs;
use super::flags::{
    BoardArgs, NO_SANDBOX, OutputArgs, ProgramArgs, RunArgs, Sizes, TermsArgs, choice, duration, sizes,
    thread_list,
};
use crate::process::exit::Exit;
use crate::process::input::{self, is_stdin};
use crate::process::output::Output;
use crate::process::stderr::say;
use crate::process::{interrupt, machine};

const TIMEOUT: Duration = Duration::from_secs(2);
/// The default budget is shared among the sizes, but each gets at least [`LEAST_BUDGET`].
const BUDGET: Duration = Duration::from_secs(2);
const LEAST_BUDGET: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
#[command(after_help = NO_SANDBOX)]
#[command(mut_arg("threads", |arg| {
    arg.default_value("1").value_parser(thread_list).help("Threads for each timed run, or trials at once. With 1,2,4, a row for each")
}))]
#[command(mut_arg("timeout", |arg| arg.help("The limit of each timed run: 1.5, 30s, 5m, 2h [default: 2s]")))]
pub struct Args {
    /// Sizes or inclusive ranges: 8, 4 6 8, 4-12, 4..12
    #[arg(value_name = "N", value_parser = sizes, allow_negative_numbers = true)]
    sizes: Vec<Sizes>,

    /// The strategies, with commas between [default: all that can do the job, auto aside]
    #[arg(short, long, value_name = "NAMES", value_delimiter = ',')]
    strategy: Vec<String>,

    #[command(flatten)]
    programs: ProgramArgs,
    #[command(flatten)]
    terms: TermsArgs,

    /// The job that they all do [default: the programs' own, or else count]
    #[arg(long, ignore_case = true, value_parser = choice::<Task>())]
    task: Option<Task>,

    #[command(flatten)]
    trials: TrialArgs,

    /// An earlier -f json: show how the time of each row has changed
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,

    /// How to print the results [default: table]
    #[arg(short, long, ignore_case = true, value_parser = choice::<Format>())]
    format: Option<Format>,

    /// The one plot that the chart shows [default: those that suit the race]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = choice::<Plot>())]
    plot: Option<Plot>,

    #[command(flatten)]
    output: OutputArgs,

    /// The time for repeating runs, at each size [default: 2s shared among the sizes, 0.5s at least]
    #[arg(long, value_name = "TIME", value_parser = duration, allow_negative_numbers = true)]
    budget: Option<Duration>,

    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    board: BoardArgs,
}

impl Args {
    pub fn run(self, catalogue: &Catalogue) -> Result<Exit> {
        let configured = catalogue.find_all(&self.strategy)?;
        let named = configured.iter().map(|solver| solver as &dyn Solver).collect();
        let has_programs = !self.programs.0.is_empty();
        let format = self.output.format(self.format).unwrap_or(Format::Table);
        self.trials.check(self.task, has_programs, format)?;
        let trials = self.trials.count;
        self.board.require_picture_for_squares(format == Format::Svg)?;
        let cancel =
            if has_programs { interrupt::watch_over_programs(None) } else { interrupt::watch(None) }?;
        let started = Instant::now();
        let from_stdin = |file: &Option<PathBuf>| file.as_deref().is_some_and(is_stdin);
        ensure!(
            !(from_stdin(&self.baseline) && from_stdin(&self.board.file)),
            "--baseline and --board cannot both come from stdin: put one of them in a file"
        );
        let problems = self.board.problems(&Sizes::ascending(&self.sizes))?;
        let constrained = problems.iter().any(|problem| !problem.is_open());
        ensure!(
            !(constrained && has_programs),
            "a program is told only N, so it cannot race on a constrained board"
        );
        ensure!(
            !(self.trials.each && self.baseline.is_some()),
            "--baseline compares medians, which --each does not show: leave one of them out"
        );
        let load = |path| baseline::read(&input::name(path), &input::read(path, baseline::LIMIT_MIB)?);
        let baseline = self.baseline.as_deref().map(load).transpose()?;

        let timeout = self.run.timeout.unwrap_or(TIMEOUT);
        let submissions = self.programs.distinct_submissions(self.task, &self.terms, catalogue)?;
        let enter = |submission| Racer::new(submission, Limits { timeout, cancel });
        let mut programs = submissions.iter().map(enter).collect::<Result<Vec<_>>>()?;
        let implied = (self.terms.last || trials.is_some()).then_some(Task::Find);
        let task = self.task.or(implied).map_or_else(|| common_task(&programs), Ok)?;
        self.plot.map_or(Ok(()), |plot| require_plot(plot, format, task, &self))?;
        let largest = problems[problems.len() - 1].size();
        programs.iter_mut().try_for_each(|program| program.assign(task, largest))?;
        let strategies = strategies::choose(catalogue, named, task.job(), &problems)?;
        let counts = self.thread_counts(task, has_programs)?;
        let threads = counts[counts.len() - 1];
        if task == Task::Find {
            let at_once = trials.unwrap_or(1).min(threads as u64) as usize;
            strategies::require_memory(&strategies, &problems, at_once)?;
            Trials::require_memory(trials.unwrap_or(0), strategies.len() * problems.len())?;
        }
        let output =
            self.output.open(self.programs.files().iter().chain(&self.board.file).chain(&self.baseline))?;

        let budget = self.budget.unwrap_or((BUDGET / problems.len() as u32).max(LEAST_BUDGET));
        let race = Race::new(strategies.iter().copied())
            .job(task.job())
            .thread_counts(&counts)
            .seed(self.run.seed)
            .timeout(timeout)
            .budget(budget)
            .cancel_on(cancel);
        let race = trials.into_iter().fold(race, Race::trials);
        let mut comparison = Comparison {
            rows: Vec::new(),
            complete: false,
            task,
            board: self.board.names(largest).constraints(&problems[problems.len() - 1]),
            threads: counts,
            cores: machine::available_threads(),
            seed: self.run.seed,
            trials,
            timeout,
            cpu: machine::cpu(),
            vectors: vector_level(),
            version: env!("CARGO_PKG_VERSION"),
            programs: programs.iter().map(Racer::facts).collect(),
            baseline,
            each: self.trials.each,
            plot: self.plot,
        };
        let race = programs.into_iter().fold(race, Race::with);
        // After a signal, summing up and writing very many trials takes longer than a command has to end.
        let end =
            patiently(trials.is_some(), || measure(race, &problems, self.run.progress, &mut comparison.rows));
        comparison.complete = end.is_ok();

        let are_trials_cut = trials.is_some() && end.is_err();
        let written = patiently(are_trials_cut, || write(format, &comparison, output));
        let exit = verdict(&comparison.rows, say);
        if are_trials_cut {
            name_the_missing(&strategies, &comparison.rows);
        }
        end?;
        // The tables and the chart have this among their own notes.
        if let Some(crowding) = comparison.crowding().filter(|_| matches!(format, Format::Json | Format::Csv))
        {
            say(format_args!("note: {crowding}"));
        }
        if let Some(path) = &self.baseline {
            doubt_baseline(path, &comparison);
        }
        self.run.print_stats(
            &strategies.into_iter().map(Solver::label).collect::<Vec<_>>().join(","),
            threads,
            started,
        );
        exit.after(written)
    }

    /// The numbers of threads that the race runs on.
    fn thread_counts(&self, task: Task, has_programs: bool) -> Result<Vec<usize>> {
        let counts = self.run.thread_counts();
        let is_serial = task == Task::Find && self.trials.count.is_none() && !has_programs;
        ensure!(
            counts.len() == 1 || self.trials.count.is_none(),
            "with --trials, -j says how many run at once: give one number"
        );
        ensure!(
            counts.len() == 1 || !is_serial,
            "a strategy finds on one thread, so there is no speed-up to show: use --task count or solve"
        );
        Ok(if is_serial { vec![1] } else { counts })
    }
}

/// Does `work`, with extra time after a signal if that `is_needed`.
fn patiently<T>(is_needed: bool, work: impl FnOnce() -> T) -> T {
    if is_needed { interrupt::while_keeping(work) } else { work() }
}

fn write(format: Format, comparison: &Comparison, mut output: Output) -> io::Result<()> {
    format.write(comparison, &mut output)?;
    if comparison.complete { output.finish() } else { output.flush() }
}

/// Refuses a `--plot` that this race cannot have, before the race takes its time.
fn require_plot(plot: Plot, format: Format, task: Task, args: &Args) -> Result<()> {
    ensure!(format == Format::Svg, "--plot picks what the chart shows: add -o FILE.svg, or -f svg");
    match plot {
        Plot::Success | Plot::Steps => ensure!(task == Task::Find, "that plot is of trials: add --trials K"),
        Plot::Memory => ensure!(
            !args.programs.0.is_empty(),
            "only a program's memory is measured: add --program or --run"
        ),
        Plot::Speedup => ensure!(
            args.run.thread_counts().len() > 1,
            "that plot needs several counts of threads: add -j 1,2,4"
        ),
        Plot::Depth => {
            ensure!(args.trials.count.is_none(), "each trial has a tree of its own: leave out --trials");
        }
        _ => {}
    }
    Ok(())
}

/// The task that all programs do by themselves, or counting if there is none. A race between programs that do
/// different work would be unfair, so it is refused.
fn common_task(programs: &[Racer]) -> Result<Task> {
    let facts = programs.iter().map(Racer::facts);
    let mut tasks = facts.filter_map(|facts| Some((printable(&facts.name), facts.own_task?)));
    let Some((first, task)) = tasks.next() else { return Ok(Task::Count) };
    if let Some((other, own)) = tasks.find(|(_, own)| *own != task) {
        bail!(
            "the task of {first} is {}, but that of {other} is {}: pick one with --task, or race them apart",
            task.name(),
            own.name()
        );
    }
    Ok(task)
}

/// Names the strategies that have no row, since the race was cut short before their first trial ended.
fn name_the_missing(strategies: &[&dyn Solver], rows: &[Measurement]) {
    let labels = strategies.iter().map(|solver| solver.label());
    let missing: Vec<_> = labels.filter(|&label| rows.iter().all(|row| row.strategy != label)).collect();
    if !missing.is_empty() {
        say(format_args!("note: no trial had ended for {}", human::listed(missing)));
    }
}

/// Warns if the baseline has none of these rows, or was measured on another CPU.
fn doubt_baseline(path: &Path, comparison: &Comparison) {
    let name = path.display();
    let mut cpus = comparison.baseline.iter().flatten().filter_map(|row| row.cpu.as_deref());
    if comparison.rows.iter().all(|row| comparison.change(row).is_none()) {
        say(format_args!(
            "note: {name} has no time for any of these rows: the board, name, task and threads must be the same"
        ));
    } else if let Some(cpu) = cpus.find(|&cpu| cpu != comparison.cpu) {
        say(format_args!("note: {name} was measured on another CPU, {}", printable(cpu)));
    }
}

/// The exit code of the race. Passes the first fault of each strategy and program to `complain`; later faults
/// are only in the table.
fn verdict(rows: &[Measurement], complain: impl FnMut(String)) -> Exit {
    let mut named = HashSet::new();
    let complaints = rows.iter().filter_map(|row| {
        let fault = row.fault.as_ref().filter(|_| named.insert(&row.strategy))?;
        let headline = printable(&format!("{} at N = {}: {} {fault}", row.status, row.size, row.strategy));
        Some(row.details.iter().fold(headline, |text, line| text + "\n  " + line))
    });
    if complaints.map(complain).count() == 0 { Exit::Done } else { Exit::Negative }
}

#[cfg(test)]
mod tests {
    use nqueens_core::{Context, Info, Job, Part, Problem, Stop, Strategy};

    use super::*;

    struct AlwaysTwo;

    impl Solver for AlwaysTwo {
        fn info(&self) -> Info {
            Info::new("always-two", "right for N = 4").only(&[Job::Count])
        }

        fn count(&self, _: Part, _: Context) -> Result<u128, Stop> {
            Ok(2)
        }
    }

    #[test]
    fn a_disagreement_is_named_and_exits_1() {
        let mut race = Race::new([&AlwaysTwo, Strategy::Scan.solver()]).budget(Duration::ZERO);
        let mut complaints = Vec::new();
        for (size, exit) in [(4, Exit::Done), (5, Exit::Negative)] {
            let rows = race.run(&Problem::new(size).unwrap()).unwrap();
            assert_eq!(verdict(&rows, |complaint| complaints.push(complaint)), exit);
        }
        assert_eq!(complaints, ["mismatch at N = 5: always-two counts 2, but bitmask counts 10"]);
    }
}

//! `nqueens compare`

use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use nqueens_core::{
    Catalogue, Job, Measurement, Problem, Progress, Race, Runner, Solver, Strategy, vector_level,
};
use nqueens_judge::{Limits, Racer, Submission};
use nqueens_report::comparison::{Comparison, Format, Task, baseline};
use nqueens_report::escape::printable;

use super::flags::{BoardArgs, OutputArgs, ProgramArgs, RunArgs, Sizes, TermsArgs, choice, duration, sizes};
use crate::process::exit::Exit;
use crate::process::input::{self, is_stdin};
use crate::process::progress::Meter;
use crate::process::stderr::say;
use crate::process::{interrupt, machine, memory};

const TIMEOUT: Duration = Duration::from_secs(2);
/// The default budget is shared among the sizes, but each gets at least [`LEAST_BUDGET`].
const BUDGET: Duration = Duration::from_secs(2);
const LEAST_BUDGET: Duration = Duration::from_millis(500);

const HELP: &str =
    "This is no sandbox: a program runs with your rights, and can read, change and send whatever you can.";

#[derive(clap::Args)]
#[command(after_help = HELP)]
#[command(mut_arg("threads", |arg| arg.default_value("1").help("Threads for each timed run")))]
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

    /// An earlier -f json: show how the time of each row has changed
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,

    /// How to print the results [default: table]
    #[arg(short, long, ignore_case = true, value_parser = choice::<Format>())]
    format: Option<Format>,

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
        let cancel = if has_programs { interrupt::watch_over_programs() } else { interrupt::watch(None) }?;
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
        let load = |path| baseline::read(&input::name(path), &input::read(path, baseline::LIMIT_MIB)?);
        let baseline = self.baseline.as_deref().map(load).transpose()?;

        let timeout = self.run.timeout.unwrap_or(TIMEOUT);
        let submissions = self.submissions(catalogue)?;
        let enter = |submission| Racer::new(submission, Limits { timeout, cancel });
        let mut programs = submissions.iter().map(enter).collect::<Result<Vec<_>>>()?;
        let task =
            self.task.or(self.terms.last.then_some(Task::Find)).map_or_else(|| common_task(&programs), Ok)?;
        let largest = problems[problems.len() - 1].size();
        programs.iter_mut().try_for_each(|program| program.assign(task, largest))?;
        let strategies = strategies(catalogue, named, task.job(), &problems)?;
        if task == Task::Find {
            require_memory(&strategies, &problems)?;
        }
        let format = self.output.format(self.format).unwrap_or(Format::Table);
        let mut output =
            self.output.open(self.programs.files().iter().chain(&self.board.file).chain(&self.baseline))?;

        let threads = if task == Task::Find { 1 } else { self.run.threads() };
        let budget = self.budget.unwrap_or((BUDGET / problems.len() as u32).max(LEAST_BUDGET));
        let race = Race::new(strategies.iter().copied())
            .job(task.job())
            .threads(threads)
            .seed(self.run.seed)
            .timeout(timeout)
            .budget(budget)
            .cancel_on(cancel);
        let mut comparison = Comparison {
            rows: Vec::new(),
            complete: false,
            task,
            constrained,
            threads,
            seed: self.run.seed,
            timeout,
            cpu: machine::cpu(),
            vectors: vector_level(),
            version: env!("CARGO_PKG_VERSION"),
            programs: programs.iter().map(Racer::facts).collect(),
            baseline,
        };
        let end = self.measure(programs.into_iter().fold(race, Race::with), &problems, &mut comparison.rows);
        comparison.complete = end.is_ok();

        let written = format.write(&comparison, &mut output);
        let written =
            written.and_then(|()| if comparison.complete { output.finish() } else { output.flush() });
        let exit = verdict(&comparison.rows, say);
        end?;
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

    /// The programs to race. One that was given twice is entered once, since rows are told apart by their
    /// names.
    fn submissions(&self, catalogue: &Catalogue) -> Result<Vec<Submission>> {
        let mut distinct: Vec<Submission> = Vec::new();
        for submission in self.programs.submissions(self.task, &self.terms)? {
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

    /// Runs the race on each problem, and adds the results to `rows`. Even if the race is cut short, `rows`
    /// has every size that was finished.
    fn measure(&self, race: Race, problems: &[Problem], rows: &mut Vec<Measurement>) -> Result<()> {
        let meter = Meter::new(self.run.progress)?;
        let show = |Progress { size, strategy, fraction, .. }| {
            let done = problems.partition_point(|problem| problem.size() < size);
            let fraction = (done as f64 + fraction) / problems.len() as f64;
            meter.show(format!("N = {size}, {}", printable(&strategy)), fraction, None);
        };
        let mut race = if meter.is_visible() { race.on_progress(&show) } else { race };
        for problem in problems {
            rows.extend(race.run(problem)?);
        }
        Ok(())
    }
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

/// Warns if the baseline has none of these rows, or was measured on another CPU.
fn doubt_baseline(path: &Path, comparison: &Comparison) {
    let name = path.display();
    let mut cpus = comparison.baseline.iter().flatten().filter_map(|row| row.cpu.as_deref());
    if comparison.rows.iter().all(|row| comparison.change(row).is_none()) {
        say(format_args!(
            "note: {name} has no time for any of these rows: the size, name and task must be the same"
        ));
    } else if let Some(cpu) = cpus.find(|&cpu| cpu != comparison.cpu) {
        say(format_args!("note: {name} was measured on another CPU, {}", printable(cpu)));
    }
}

/// The strategies to race. If some were `named`, each of them must take every board. Otherwise these are all
/// that take at least one of the boards, except `auto`, which would only repeat one of the others.
fn strategies<'a>(
    catalogue: &Catalogue<'a>,
    named: Vec<&'a dyn Solver>,
    job: Job,
    problems: &[Problem],
) -> Result<Vec<&'a dyn Solver>> {
    for &strategy in &named {
        for problem in problems {
            catalogue.require(strategy, job, problem)?;
        }
    }
    if !named.is_empty() {
        return Ok(named);
    }
    let auto = Strategy::Auto.solver();
    let all = catalogue.solvers().filter(|solver| solver.label() != auto.label());
    for problem in problems {
        if !all.clone().any(|solver| can(solver, job, problem)) {
            // No strategy takes this board. Fail with the refusal of `auto`, which says why.
            catalogue.require(auto, job, problem)?;
        }
    }
    Ok(all.filter(|&solver| problems.iter().any(|problem| can(solver, job, problem))).collect())
}

/// Checks that there is enough memory to find a solution. The strategies take turns, so each is checked on
/// its own, on the largest board that it takes.
fn require_memory(strategies: &[&dyn Solver], problems: &[Problem]) -> Result<()> {
    for &solver in strategies {
        if let Some(problem) = problems.iter().rfind(|problem| can(solver, Job::Find, problem)) {
            memory::reserve_to_find(solver, problem)?;
        }
    }
    Ok(())
}

fn can(solver: &dyn Solver, job: Job, problem: &Problem) -> bool {
    Runner::new(solver).solver_for(job, problem).is_ok()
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
    use nqueens_core::{Context, Info, Part, Stop};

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

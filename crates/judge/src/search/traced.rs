//! A program's search as a trace, in any of the formats that a strategy's has.

use std::time::Instant;

use anyhow::{Result, bail, ensure};
use nqueens_core::{Problem, Stop};
use nqueens_report::comparison::Task;
use nqueens_report::escape::printable;
use nqueens_report::trace::{self, Ending, Options, Origin, ProgramFacts, Recorder, Searcher, StepWriter};

use super::diagnosis::{examine_run, how_to_print_steps};
use super::steps::{Act, Search};
use super::undo::stale_variables;
use super::watch::{MAX_SIZE, MOST_STEPS, Request, Run, watch};
use super::wrong_step::{self, Finding, WrongStep};
use crate::failure::{Failure, Outcome, catch};
use crate::limits::Limits;
use crate::program::Program;
use crate::program::build::Purpose;
use crate::program::submission::Submission;
use crate::reply::{self, Attempt};

/// At least this many steps are recorded, however few are shown, since it takes some to read a search. That is
/// the whole of a plain one at N = 8.
const LEAST_STEPS: u64 = 17_000;

/// The search of a program that has run already.
pub struct Traced {
    name: String,
    /// The text of the program's file, if its steps have lines.
    source: Option<String>,
    search: Search,
    /// The first wrong step, and what to say of it.
    wrong: Option<(WrongStep, String)>,
    /// Why the program has failed, if it has.
    failure: Option<String>,
}

impl Traced {
    /// Builds and runs the program. If that shows no search, the error says how it could.
    pub fn new(submission: &Submission, size: usize, options: Options, limits: Limits) -> Result<Self> {
        let name = printable(&submission.name);
        ensure!((1..=MAX_SIZE).contains(&size), "a program is traced for N from 1 to {MAX_SIZE}, not {size}");
        ensure!(
            options.steps <= MOST_STEPS,
            "a program is traced for up to {MOST_STEPS} steps: lower --steps"
        );
        let function = submission.functions().first();
        let program = match catch(Program::build(submission, function, Purpose::Judging, limits))? {
            Ok(program) => program,
            Err(failure) => bail!("{name} does not build: {}", described(&failure)),
        };
        // The first solution mostly comes soon, and watching the steps after it would only cost time.
        let most = options.steps.max(LEAST_STEPS);
        let mut request = Request {
            size,
            steps: if options.all { most } else { LEAST_STEPS },
            with_state: true,
            restore: &[],
        };
        let started = Instant::now();
        let mut run = watch(&program, request)?;
        let is_too_short =
            |search: &Search| search.cut == Some(Ending::Steps) && search.solutions().next().is_none();
        if request.steps < most && run.search.as_ref().is_ok_and(is_too_short) {
            request.steps = most;
            // The timeout ends the whole command too. This run must end well before that, or all steps would be lost.
            let left = limits.timeout.saturating_sub(started.elapsed());
            let longer = watch(&program.within(left / 4 * 3), request)?;
            let is_timeout = |failure: &Failure| failure.outcome == Outcome::Timeout;
            match &mut run.search {
                Ok(search) if longer.reply.as_ref().is_err_and(is_timeout) && longer.search.is_err() => {
                    search.cut = Some(Ending::Timeout);
                }
                _ => run = longer,
            }
        }
        let task = task_of(&program, &run, size)?;
        let wrong = task.map_or(Ok(None), |task| first_wrong_step(&program, request, &run, task))?;
        if let Some(task) = task.filter(|_| run.search.as_ref().is_ok_and(Search::lacks_solutions))
            && Attempt::new(&program, run.reply.as_ref(), size, task)?.is_right()
        {
            run.search =
                Err("has the right answer, but the steps that could be seen reach no solution".to_owned());
        }
        let mut search = match run.search {
            Ok(search) => search,
            Err(why) if run.prints_steps => bail!("{name} {why}"),
            Err(why) => bail!(without_steps(&program, submission, &why, run.reply.as_ref().err())),
        };
        let mut failure = run
            .reply
            .err()
            .filter(|_| search.cut == Some(Ending::Crashed))
            .map(|failure| described(&failure));
        // No format can show a queen beside the board, so the trace ends before it.
        let is_off_board =
            |act: &Act| matches!(act, Act::Place(square) if square.row.max(square.col) >= size);
        if let Some(at) = search.steps.iter().position(|step| is_off_board(&step.act)) {
            search.steps.truncate(at);
            (search.cut, failure) =
                (Some(Ending::Crashed), Some("it puts its next queen off the board".to_owned()));
        }
        let has_lines = search.steps.iter().any(|step| step.line.is_some());
        let source = program.source().filter(|_| has_lines).map(|source| source.text.clone());
        Ok(Self { name: submission.name.clone(), source, search, wrong, failure })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Hands the steps to `writer`. Returns how they ended, and what else the user should be told.
    pub fn record(
        &self,
        problem: &Problem,
        options: Options,
        writer: &mut dyn StepWriter,
    ) -> Result<(Ending, Option<String>)> {
        let Search { memory, steps, cut, .. } = &self.search;
        let captions: Vec<_> = memory
            .variables
            .iter()
            .map(|variable| (variable.name, variable.direction.as_str(), ""))
            .collect();
        let shows_rejections = steps.iter().any(|step| matches!(step.act, Act::Reject(_)));
        let searcher = Searcher {
            name: &self.name,
            summary: if self.source.is_some() {
                "your program, as it was watched"
            } else {
                "your program, by the steps that it prints"
            },
            backtracks: true,
            is_complete: !self.search.stops_at_first(),
            program: Some(ProgramFacts { source: self.source.as_deref(), shows_rejections }),
            pseudocode: &[],
            captions: &captions,
        };
        let mut recorder = Recorder::begin(searcher, problem, options, writer)?;
        let mut shown = 0;
        let end = recorder.start_from(&memory.state(0)).and_then(|()| {
            self.search.with_effort().try_for_each(|(step, effort)| {
                let wrong = self.wrong.as_ref().filter(|(wrong, _)| wrong.at == shown);
                let first_wrong_step = wrong.map(|(WrongStep { square, .. }, why)| trace::WrongStep {
                    square: [square.row, square.col],
                    why,
                });
                let state =
                    options.state.then(|| step.state.map(|state| memory.state(state)).unwrap_or_default());
                recorder.add_from(
                    Origin { source_line: step.line, first_wrong_step },
                    step.act.event(),
                    &effort,
                    state.as_ref(),
                )?;
                shown += 1;
                Ok::<_, Stop>(())
            })
        });
        let headline =
            self.failure.as_ref().and_then(|failure| failure.lines().next()).filter(|_| end.is_ok());
        let why = headline.map(|headline| format!("The reason: {headline}."));
        let ending = recorder.end(end.is_ok().then(|| cut.unwrap_or(Ending::Returned)), why.as_deref())?;
        let remark = match &self.wrong {
            _ if ending == Ending::Crashed => {
                self.failure.as_ref().map(|failure| format!("has failed: {failure}"))
            }
            Some((wrong, _)) if wrong.at >= shown && ending == Ending::Solution => {
                Some("makes a wrong step after its first solution: give --all to see it".to_owned())
            }
            _ => None,
        };
        Ok((ending, remark))
    }
}

/// The task by which the answer of this run is judged. `None` unless the run has an answer and a whole search, at a
/// size that can be examined.
fn task_of(program: &Program, run: &Run, size: usize) -> Result<Option<Task>> {
    let is_whole = run.search.as_ref().is_ok_and(|search| search.cut.is_none());
    let Some(reply) = run.reply.as_ref().ok().filter(|_| is_whole && size <= wrong_step::MAX_SIZE) else {
        return Ok(None);
    };
    Ok(Some(match program.function.and_then(|function| function.task) {
        Some(task) => task,
        // A program that finds nothing may print nothing that tells its task, but it has failed at each of them.
        None => catch(reply::task(program, &reply.text, size))?.unwrap_or(Task::Find),
    }))
}

/// The first wrong step of this run and its sentences, if the run has a wrong answer.
fn first_wrong_step(
    program: &Program,
    request: Request,
    run: &Run,
    task: Task,
) -> Result<Option<(WrongStep, String)>> {
    let Some((search, finding)) = examine_run(program, run, task)? else { return Ok(None) };
    let stale = if matches!(finding, Finding::Wrong(_)) {
        stale_variables(program, request, task, search, &finding)?
    } else {
        None
    };
    let Finding::Wrong(step) = finding else { return Ok(None) };
    let cause = stale.map(|stale| format!(" The likely cause: {stale}.")).unwrap_or_default();
    let why = format!("This is the first wrong step: {}.{cause}", step.sentence(search));
    Ok(Some((step, why)))
}

/// The message for a program that shows no search. `why` reads on from its name.
fn without_steps(program: &Program, submission: &Submission, why: &str, failure: Option<&Failure>) -> String {
    let name = printable(&submission.name);
    let failed = failure.filter(|failure| matches!(failure.outcome, Outcome::Crashed | Outcome::Timeout));
    let lines = [
        Some(format!("{name} {why}")),
        failed.map(|failure| format!("It has also failed: {}", described(failure))),
        submission
            .uncalled_functions()
            .filter(|_| program.function.is_none())
            .map(|advice| format!("If its search never ran: {advice}")),
        Some(format!("To report its steps by hand, {}", how_to_print_steps(program))),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// A failure's summary, and then the program's own last lines.
fn described(failure: &Failure) -> String {
    failure.details().fold(printable(&failure.summary), |text, line| format!("{text}\n  {line}"))
}

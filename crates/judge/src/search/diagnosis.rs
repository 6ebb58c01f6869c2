//! What `judge` says about the search of a wrong program.

use std::time::Duration;

use anyhow::Result;
use nqueens_core::Square;
use nqueens_report::comparison::Task;
use nqueens_report::escape::{printable, shorten};
use nqueens_report::trace::{StateJson, state_lines};
use serde::Serialize;

use super::steps::Search;
use super::undo::stale_variables;
use super::watch::{Request, Run, may_show_search, watch};
use super::wrong_step::{self, Finding, Kind, WrongStep, examine};
use crate::failure::Outcome;
use crate::judgement::Findings;
use crate::program::Program;
use crate::reply::Attempt;
use crate::verdict::{Cause, draw_queens};

/// A search that tries more squares than this is cut short. A plain one tries 15,720 at N = 8.
const STEPS: u64 = 17_000;
const TIMEOUT: Duration = Duration::from_secs(3);
/// Below this size, a search can be right by chance.
const TELLING_SIZE: usize = 4;
const WIDTH: usize = 120;

#[derive(Default)]
pub struct Diagnosis {
    /// The first wrong step, or that there is none, in a line that starts with its N.
    pub finding: Option<String>,
    /// The likely cause in other words than its usual ones, such as with the variables that are not restored.
    pub cause: Option<String>,
    /// The board at the wrong step, the line of the source, and the variables there. They are safe to print.
    pub scene: Vec<String>,
    pub step: Option<StepJson>,
}

#[derive(Serialize)]
pub struct StepJson {
    n: usize,
    queens: Vec<[usize; 2]>,
    square: [usize; 2],
    kind: &'static str,
    source_line: Option<u32>,
    state: Option<serde_json::Value>,
}

/// Watches a wrong program at the smallest sizes that fail, and adds what its search shows. The verdict stays as
/// it is, whatever those runs do.
pub fn diagnose(program: &Program, found: &mut Findings) -> Result<()> {
    let Some(task) =
        found.task.filter(|_| found.outcome() == Outcome::Wrong && found.cause != Some(Cause::KeepsState))
    else {
        return Ok(());
    };
    let failing = found.marks.iter().filter(|mark| mark.outcome() == Outcome::Wrong).map(|mark| mark.size);
    let mut sizes: Vec<_> = found
        .size
        .into_iter()
        .chain(failing)
        .filter(|size| (1..=wrong_step::MAX_SIZE).contains(size))
        .collect();
    sizes.dedup();
    sizes.truncate(sizes.partition_point(|&size| size < TELLING_SIZE) + 2);
    let program = &program.within(TIMEOUT);
    let mut has_steps = false;
    for &size in sizes.iter().filter(|_| may_show_search(program)) {
        let request = Request { size, steps: STEPS, with_state: true, restore: &[] };
        let run = watch(program, request)?;
        has_steps |= run.search.is_ok();
        let (search, finding) = match examine_run(program, &run, task)? {
            Some(examined @ (_, Finding::Wrong(_))) => examined,
            _ if size < TELLING_SIZE => continue,
            // The two solutions for N = 4 mirror each other, so losing one, using symmetry and stopping at the
            // first all look alike.
            Some((_, Finding::RightByMirror | Finding::EndsEarly))
                if size == TELLING_SIZE && sizes.last() != Some(&size) =>
            {
                continue;
            }
            Some(examined) => examined,
            None => break,
        };
        let stale = stale_variables(program, request, task, search, &finding)?;
        // If restoring a variable mends the answer, it was not symmetry that left out the mirror images.
        let finding = match finding {
            Finding::RightByMirror if stale.is_some() => Finding::Unsure,
            other => other,
        };
        let is_right = matches!(finding, Finding::Right);
        found.cause = if stale.is_some() {
            Some(Cause::DoesNotUndo)
        } else {
            found.cause.filter(|cause| !(is_right && cause.blames_a_test()))
        };
        let cause = stale
            .or_else(|| found.cause.filter(|_| is_right).and_then(despite_right_search).map(str::to_owned));
        found.diagnosis = Some(Diagnosis { cause, ..describe(program, search, &finding) });
        break;
    }
    if !has_steps && !sizes.is_empty() {
        found.offer = Some(format!("to see its first wrong step, {}", how_to_print_steps(program)));
    }
    Ok(())
}

/// The words for a cause whose usual ones suspect the search too.
fn despite_right_search(cause: Cause) -> Option<&'static str> {
    match cause {
        Cause::FindsNothing => {
            Some("nothing is found, so a full board may never be recorded, or its result be dropped")
        }
        Cause::StopsAtFirst => {
            Some("there is one solution where more are reached, so each may replace the one before")
        }
        Cause::Repeats => Some("the boards are right but some come twice, so they may be recorded twice"),
        _ => None,
    }
}

/// What the search of this run shows. `None` if it has no steps, or if its own answer was not wrong, as may happen
/// with a random search.
pub fn examine_run<'a>(program: &Program, run: &'a Run, task: Task) -> Result<Option<(&'a Search, Finding)>> {
    let Ok(search) = &run.search else { return Ok(None) };
    let mut given = None;
    if search.cut.is_none() {
        let attempt = Attempt::new(program, run.reply.as_ref(), search.size, task)?;
        if attempt.outcome() != Outcome::Wrong {
            return Ok(None);
        }
        given = attempt.evidence.map(|evidence| evidence.given);
    }
    Ok(Some((search, examine(search, task, given)?)))
}

/// The end of a sentence that tells the user which line to add.
pub fn how_to_print_steps(program: &Program) -> String {
    match program.source() {
        Some(source) => format!("add this line where it places a queen: {}", source.language.step_line),
        None => {
            "have it print `place ROW COL` on stderr for each queen that it places, counted from 0".to_owned()
        }
    }
}

fn describe(program: &Program, search: &Search, finding: &Finding) -> Diagnosis {
    let size = search.size;
    let words = match finding {
        Finding::Wrong(step) => step.sentence(search),
        Finding::Right => "its search is right, so the bug is in how boards are recorded, counted or returned".to_owned(),
        Finding::RightByMirror => "its search is right but for mirror images, so the bug is in how boards are mirrored, recorded or counted".to_owned(),
        Finding::EndsEarly => "its search is right up to its first solution, but ends there".to_owned(),
        Finding::Unsure => return Diagnosis::default(),
    };
    let finding_alone = Diagnosis { finding: Some(format!("N = {size}: {words}")), ..Diagnosis::default() };
    let Finding::Wrong(step) = finding else { return finding_alone };
    Diagnosis { scene: scene(program, search, step), step: json(search, step), ..finding_alone }
}

fn scene(program: &Program, search: &Search, step: &WrongStep) -> Vec<String> {
    let mut lines = draw_queens(search.size, step.queens.iter().copied(), step.fault().as_slice());
    let source = program.source().zip(step.line);
    let text =
        source.and_then(|(source, line)| Some((line, source.text.lines().nth(line as usize - 1)?.trim())));
    lines.extend(text.map(|(line, text)| format!("line {line}: {}", text.replace('\t', " "))));
    let state = step.state.map(|state| search.memory.state(state)).unwrap_or_default();
    lines.extend(state_lines(&state, search.size).into_iter().map(|line| format!("| {line}")));
    lines.iter().map(|line| shorten(&printable(line), WIDTH)).collect()
}

fn json(search: &Search, step: &WrongStep) -> Option<StepJson> {
    let kind = match step.kind {
        Kind::Missed => "missed",
        Kind::Attacked(..) => "attacked",
        Kind::OffBoard => return None,
    };
    let pair = |square: &Square| [square.row, square.col];
    let state =
        step.state.filter(|_| !search.memory.states.is_empty()).map(|state| search.memory.state(state));
    Some(StepJson {
        n: search.size,
        queens: step.queens.iter().map(pair).collect(),
        square: pair(&step.square),
        kind,
        source_line: step.line,
        state: state.map(|state| serde_json::json!(StateJson(&state))),
    })
}

//! A judgement, as people read it.

use nqueens_report::comparison::Task;
use nqueens_report::escape::printable;
use nqueens_report::human::{ranges, several};
use nqueens_report::table::Align::{Left, Right};
use nqueens_report::table::Column;

use crate::failure::{Failure, Outcome};
use crate::judgement::{Basis, Findings, Judgement, Mark};
use crate::reply::printed::TELLING_SIZE;
use crate::verdict::Cause;

pub const COLUMNS: [Column; 6] = [
    ("program", Left),
    ("task", Left),
    ("verdict", Left),
    ("N", Right),
    ("sizes right", Right),
    ("cause", Left),
];

/// The cells under [`COLUMNS`].
pub fn cells(judgement: &Judgement) -> [String; 6] {
    let marks = &judgement.found.marks;
    let inferred = if matches!(judgement.basis, Basis::Output) { " (inferred)" } else { "" };
    [
        Some(printable(&judgement.program)),
        judgement.found.task.map(|task| format!("{}{inferred}", task.name())),
        Some(judgement.found.outcome().name().to_owned()),
        judgement.found.size.map(|size| size.to_string()),
        (!marks.is_empty()).then(|| format!("{} of {}", judgement.found.right_sizes().len(), marks.len())),
        judgement.found.cause.map(Cause::name),
    ]
    .map(|cell| cell.unwrap_or_else(|| "-".to_owned()))
}

/// `right for N = 1 to 10`, or `wrong at N = 4: 1 solution missing`.
pub fn headline(judgement: &Judgement) -> String {
    let Some(failure) = &judgement.found.failure else {
        let right = format!("right for N = {}", ranges(&judgement.found.right_sizes(), " to ", ", "));
        let slow = judgement.sizes.get(judgement.found.marks.len());
        return slow.map_or(right.clone(), |size| format!("{right}; too slow for {size}, which is no fault"));
    };
    let at = judgement.found.size.map(|size| format!(" at N = {size}")).unwrap_or_default();
    let when = if judgement.found.cause == Some(Cause::KeepsState) { ", after an earlier call" } else { "" };
    printable(&format!("{}{at}{when}: {failure}", failure.outcome.name()))
}

/// What the search shows, the likely cause, and then the advice.
pub fn explanation(judgement: &Judgement) -> impl Iterator<Item = String> {
    let Findings { diagnosis, cause, advice, .. } = &judgement.found;
    let own_words = diagnosis.as_ref().and_then(|diagnosis| diagnosis.cause.clone());
    let cause =
        own_words.or(cause.map(|cause| cause.to_string())).map(|cause| format!("likely cause: {cause}"));
    let finding = diagnosis.as_ref().and_then(|diagnosis| diagnosis.finding.clone());
    [finding, cause, advice.clone()].into_iter().flatten().map(|line| printable(&line))
}

/// The lines below the headline.
pub fn details(judgement: &Judgement) -> impl Iterator<Item = String> {
    let failure = judgement.found.failure.iter().flat_map(Failure::details);
    let scene = judgement.found.diagnosis.iter().flat_map(|diagnosis| diagnosis.scene.clone());
    let lines = explanation(judgement).chain(scene).chain(failure).chain(task(judgement));
    lines.chain(marks(&judgement.found.marks)).chain(judgement.found.offer.clone())
}

/// What was expected and what came, with a column for each size:
///
/// ```text
/// N             3      4        5
/// expected      0      2       10
/// got           0      1        -
/// verdict   right  wrong  crashed
/// ```
fn marks(marks: &[Mark]) -> Vec<String> {
    const SIZES_IN_A_LINE: usize = 10;
    let number = |number: Option<u128>| number.map_or("-".to_owned(), |number| number.to_string());
    let mut lines = Vec::new();
    for marks in marks.chunks(SIZES_IN_A_LINE) {
        let columns = marks.iter().map(|mark| {
            [mark.size.to_string(), number(mark.expected), number(mark.got), mark.outcome().name().to_owned()]
        });
        let mut block = ["N", "expected", "got", "verdict"].map(|heading| format!("{heading:8}"));
        for column in columns {
            let width = column.iter().map(String::len).max().unwrap_or_default();
            block.iter_mut().zip(column).for_each(|(line, cell)| *line = format!("{line}  {cell:>width$}"));
        }
        lines.extend(block);
    }
    lines
}

/// The line of the report that says which task the program was held to, and why.
pub fn task(judgement: &Judgement) -> Option<String> {
    if judgement.found.outcome() == Outcome::NoBuild {
        return None;
    }
    let Some(task) = judgement.found.task else {
        let is_unasked = |size: &usize| !judgement.sizes.contains(size);
        let size = judgement.found.size.filter(is_unasked)?;
        return Some(format!("N = {size} was run to learn its task; --task solve or find spares that"));
    };
    let (job, output) = match task {
        Task::Solve => ("list every solution", "what it prints"),
        Task::Count => ("count the solutions", "the number that it prints"),
        Task::Find => ("find one solution", "the one board that it prints"),
    };
    Some(match &judgement.basis {
        Basis::Function(name) => format!("task: {job}, by a call of {name}"),
        Basis::Flag => format!("task: {job}"),
        Basis::Output => {
            format!("task: {job}, going by {output} for N = {TELLING_SIZE}; --task sets another")
        }
    })
}

/// The closing line, such as `2 of 3 programs right`.
pub fn tally(judgements: &[Judgement]) -> String {
    let right = judgements.iter().filter(|judgement| judgement.found.failure.is_none()).count();
    format!("{right} of {} right", several(judgements.len(), "program"))
}

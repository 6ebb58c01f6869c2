//! Finds the variables that a program forgets to restore when it takes a queen back.
//!
//! Many variables are never restored, and do no harm. So this is an experiment: the program runs again, and the
//! watcher restores them in its place. A variable is blamed only if the answer is then right, and is not right
//! without that variable.

use anyhow::Result;
use nqueens_core::Value;
use nqueens_report::comparison::Task;

use super::steps::{Act, Search};
use super::watch::{Request, watch};
use super::wrong_step::Finding;
use crate::program::Program;
use crate::reply::Attempt;

/// The most variables that get an experiment of their own.
const MOST_SUSPECTS: usize = 5;
/// The most leftovers that are listed of one variable.
const MOST_LISTED: usize = 8;

/// A sentence that names the variables to blame, if there are any. `search` came from `request`.
pub fn stale_variables(
    program: &Program,
    request: Request,
    task: Task,
    search: &Search,
    finding: &Finding,
) -> Result<Option<String>> {
    let mended_by = |restore: &[String]| -> Result<Option<Search>> {
        let run = watch(program, Request { restore, ..request })?;
        let is_right = Attempt::new(program, run.reply.as_ref(), request.size, task)?.is_right();
        Ok(run.search.ok().filter(|search| is_right && search.cut.is_none()))
    };
    let mut restored = search.not_restored.clone();
    if restored.is_empty() {
        return Ok(None);
    }
    let Some(mended) = mended_by(&restored)? else { return Ok(None) };
    let mut blamed = Vec::new();
    for (name, leftovers) in suspects(search, &mended, finding).into_iter().take(MOST_SUSPECTS) {
        let others: Vec<_> = restored.iter().filter(|other| *other != name).cloned().collect();
        if others.is_empty() || mended_by(&others)?.is_none() {
            blamed.push(format!("`{name}` {leftovers}"));
        } else {
            restored = others;
        }
    }
    Ok((!blamed.is_empty()).then(|| format!("{}, from queens that were taken back", blamed.join("; "))))
}

/// The variables that hold more than they do on the same board of the `mended` search, each with what is left in
/// it. That board is the one of the wrong step, or else the first solution that has any leftovers.
fn suspects<'a>(search: &'a Search, mended: &Search, finding: &Finding) -> Vec<(&'a String, String)> {
    let boards: Vec<_> = match finding {
        Finding::Wrong(step) => vec![(step.queens.clone(), step.state)],
        _ => search
            .with_queens()
            .filter(|(step, _)| matches!(step.act, Act::Solution(_)))
            .map(|(step, queens)| (queens, step.state))
            .collect(),
    };
    let on_board = |(queens, state): (Vec<_>, Option<usize>)| {
        let reached = mended.with_queens().find(|(_, own)| *own == queens).and_then(|(step, _)| step.state);
        let proper = if queens.is_empty() { 0 } else { reached? };
        let suspect = |name: &'a String| {
            Some((name, leftovers(search.memory.value(state?, name)?, mended.memory.value(proper, name))?))
        };
        Some(search.not_restored.iter().filter_map(suspect).collect::<Vec<_>>())
            .filter(|suspects| !suspects.is_empty())
    };
    boards.into_iter().find_map(on_board).unwrap_or_default()
}

/// What `actual` has beyond its `proper` value, such as `still holds 0 and 2`.
fn leftovers(actual: &Value, proper: Option<&Value>) -> Option<String> {
    fn beyond<T: PartialEq + ToString>(actual: &[T], proper: &[T]) -> Vec<String> {
        actual.iter().filter(|item| !proper.contains(item)).map(T::to_string).collect()
    }
    fn places<T: PartialEq>(actual: &[T], proper: &[T]) -> Vec<String> {
        (0..)
            .zip(actual.iter().zip(proper))
            .filter(|(_, (a, b))| a != b)
            .map(|(at, _)| format!("{at}"))
            .collect()
    }
    // An item that should be 0 or -1 is a mark that was not cleared. Any other is a value that has changed.
    fn has_leftover_marks(actual: &[i64], proper: &[i64]) -> bool {
        actual.len() == proper.len() && actual.iter().zip(proper).all(|(a, b)| a == b || *b <= 0)
    }
    let (verb, items) = match (actual, proper?) {
        (Value::Set(actual), Value::Set(proper)) => ("still holds", beyond(actual, proper)),
        (Value::Squares(actual), Value::Squares(proper)) => ("still holds", beyond(actual, proper)),
        (Value::List(actual), Value::List(proper)) if has_leftover_marks(actual, proper) => {
            ("is still set at", places(actual, proper))
        }
        (Value::Mask(actual), Value::Mask(proper)) => ("is still set at bit", places(actual, proper)),
        (Value::List(actual), Value::List(proper)) if actual.len() >= proper.len() => {
            return Some(format!("is still {actual:?} where it should be {proper:?}"));
        }
        (Value::Number(actual), Value::Number(proper)) if actual != proper => {
            return Some(format!("is still {actual} where it should be {proper}"));
        }
        (actual, proper) => return (actual != proper).then(|| "still holds something".to_owned()),
    };
    let listed = match &items[..] {
        [] => return None,
        // A square has a comma of its own.
        _ if matches!(actual, Value::Squares(_)) => {
            format!("the squares {}", items[..items.len().min(MOST_LISTED)].join(" "))
        }
        [only] => only.clone(),
        [first @ .., last] if items.len() <= MOST_LISTED => format!("{} and {last}", first.join(", ")),
        _ => format!("{} and more", items[..MOST_LISTED].join(", ")),
    };
    Some(format!("{verb} {listed}"))
}

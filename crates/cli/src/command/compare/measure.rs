//! Runs a race on each board, and shows how far it has got.

use std::sync::Once;
use std::time::{Duration, Instant};

use anyhow::Result;
use nqueens_core::{Measurement, Problem, Progress, Race};
use nqueens_report::escape::{printable, shorten};
use nqueens_report::human;

use crate::process::progress::Meter;
use crate::process::stderr::say;

/// A forecast from less work than this is too rough to warn of.
const SETTLED: Duration = Duration::from_secs(2);
/// A wait this long is announced even where no progress is shown.
const LONG_WAIT: Duration = Duration::from_mins(5);

/// Runs the race on each problem, and adds the results to `rows`. Even if the race is cut short, `rows` has
/// every size that was finished, and the trials so far if the race asks for trials.
pub fn measure(
    race: Race,
    problems: &[Problem],
    plain_lines: bool,
    rows: &mut Vec<Measurement>,
) -> Result<()> {
    let meter = Meter::new(plain_lines)?;
    let (started, warning) = (Instant::now(), Once::new());
    let show = |Progress { size, strategy, fraction, left, .. }| {
        if meter.is_visible() {
            let done = problems.partition_point(|problem| problem.size() < size);
            let fraction = (done as f64 + fraction) / problems.len() as f64;
            // A race forecasts only its current board.
            let left = left.filter(|_| done + 1 == problems.len());
            meter.show(format!("N = {size}, {}", printable(&shorten(&strategy, 32))), fraction, left);
        } else if let Some(left) = left.filter(|&left| left > LONG_WAIT && started.elapsed() > SETTLED) {
            warning.call_once(|| warn(size, left));
        }
    };
    let mut race = race.on_progress(&show);
    for problem in problems {
        race.run_into(problem, rows)?;
    }
    Ok(())
}

fn warn(size: usize, left: Duration) {
    say(format_args!(
        "note: the trials for N = {size} will take about {} more. --progress shows how far they are, and Ctrl-C \
         keeps those so far",
        human::seconds(left.as_secs_f64())
    ));
}

//! Shows how far a long job has got: a bar on a terminal, or plain lines for a log.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};

use crate::exit::say;
use crate::write::human;

/// A job shorter than this shows nothing.
const QUIET: Duration = Duration::from_secs(1);
const STEPS: u64 = 10_000;

/// When the line after one at `elapsed` is due. Lines thin out, so that days of work leave a log that can be read.
fn next_line_after(elapsed: Duration) -> Duration {
    elapsed + (elapsed / 10).clamp(QUIET, Duration::from_mins(10))
}

/// Prints the time so far, now and then, until the process ends.
pub fn report_time() -> anyhow::Result<()> {
    let started = Instant::now();
    let report = move || loop {
        let elapsed = started.elapsed();
        std::thread::sleep(next_line_after(elapsed).saturating_sub(elapsed));
        say(format_args!("working for {}", human::seconds(started.elapsed().as_secs_f64())));
    };
    std::thread::Builder::new().spawn::<_, ()>(report).context("cannot start a thread")?;
    Ok(())
}

pub struct Meter {
    /// It hides itself unless stderr is a terminal.
    bar: Option<ProgressBar>,
    started: Instant,
    next_line: Mutex<Duration>,
}

impl Meter {
    /// A meter for a job that starts now. It vanishes when dropped.
    pub fn new(plain_lines: bool) -> Self {
        let bar = (!plain_lines).then(|| {
            let style = ProgressStyle::with_template("{prefix} [{bar:24}] {msg}");
            let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
            ProgressBar::new(STEPS).with_style(style)
        });
        Self { bar, started: Instant::now(), next_line: Mutex::new(Duration::ZERO) }
    }

    /// Whether anybody would see it.
    pub fn is_visible(&self) -> bool {
        self.bar.as_ref().is_none_or(|bar| !bar.is_hidden())
    }

    pub fn show(&self, label: &str, fraction: f64, left: Option<Duration>) {
        let elapsed = self.started.elapsed();
        let status = || {
            let left = left.map(|left| format!(", about {} left", human::seconds(left.as_secs_f64())));
            format!("{:.1}%{}", 100.0 * fraction, left.unwrap_or_default())
        };
        match &self.bar {
            Some(_) if elapsed < QUIET => {}
            Some(bar) => {
                bar.set_prefix(label.to_owned());
                bar.set_message(status());
                #[expect(clippy::cast_sign_loss, reason = "a fraction is not negative")]
                bar.set_position((fraction * STEPS as f64) as u64);
            }
            None => {
                let mut next_line = self.next_line.lock().unwrap_or_else(PoisonError::into_inner);
                if elapsed >= *next_line {
                    say(format_args!("{label}: {}", status()));
                    *next_line = next_line_after(elapsed);
                }
            }
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}

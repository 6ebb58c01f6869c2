//! Shows how far a long job has got: a bar on a terminal, or plain lines for a log.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::exit::say;
use crate::write::human;

/// A job shorter than this shows nothing.
const QUIET: Duration = Duration::from_secs(1);
const STEPS: u64 = 10_000;

#[derive(clap::Args)]
pub struct ProgressArgs {
    /// Print progress as plain lines on stderr, for a log
    #[arg(long)]
    progress: bool,
}

impl ProgressArgs {
    /// A meter for a job that starts now. It vanishes when dropped.
    pub fn meter(&self) -> Meter {
        let bar = (!self.progress).then(|| {
            let style = ProgressStyle::with_template("{prefix} [{wide_bar}] {msg}");
            let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
            ProgressBar::new(STEPS).with_style(style)
        });
        Meter { bar, started: Instant::now(), next_line: Mutex::new(Duration::ZERO) }
    }
}

pub struct Meter {
    /// It hides itself unless stderr is a terminal.
    bar: Option<ProgressBar>,
    started: Instant,
    next_line: Mutex<Duration>,
}

impl Meter {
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
                    // Lines thin out, so that a count of days leaves a log that can be read.
                    *next_line = elapsed + (elapsed / 10).clamp(QUIET, Duration::from_mins(10));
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

//! Shows how far a long job has got: a bar on a terminal, or plain lines for a log.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};

use crate::output::{STALLED, say};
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

/// A thread of its own does the writing, so that a stalled terminal or pipe never holds up a save.
pub struct Meter {
    /// To that thread, and from it when it has ended. `None` if nobody would see anything.
    painter: Option<(SyncSender<Reading>, Mutex<Receiver<()>>)>,
}

struct Reading {
    label: String,
    fraction: f64,
    left: Option<Duration>,
}

impl Meter {
    /// A meter for a job that starts now. It vanishes when dropped.
    pub fn new(plain_lines: bool) -> anyhow::Result<Self> {
        // It hides itself unless stderr is a terminal.
        let bar = (!plain_lines).then(|| ProgressBar::new(STEPS));
        if bar.as_ref().is_some_and(ProgressBar::is_hidden) {
            return Ok(Self { painter: None });
        }
        let ((to_painter, readings), (alive, ended)) = (sync_channel(16), sync_channel(0));
        let paint = move || {
            match bar {
                Some(bar) => draw_bar(&bar, readings),
                None => write_lines(readings),
            }
            drop(alive);
        };
        std::thread::Builder::new().spawn(paint).context("cannot start a thread")?;
        Ok(Self { painter: Some((to_painter, Mutex::new(ended))) })
    }

    pub fn is_visible(&self) -> bool {
        self.painter.is_some()
    }

    pub fn show(&self, label: String, fraction: f64, left: Option<Duration>) {
        if let Some((to_painter, _)) = &self.painter {
            to_painter.try_send(Reading { label, fraction, left }).ok();
        }
    }
}

impl Drop for Meter {
    /// The bar must be gone before a result is printed.
    fn drop(&mut self) {
        if let Some((to_painter, ended)) = self.painter.take() {
            drop(to_painter);
            ended.into_inner().map(|ended| ended.recv_timeout(STALLED)).ok();
        }
    }
}

impl Reading {
    fn status(&self) -> String {
        let left = self.left.map(|left| format!(", about {} left", human::seconds(left.as_secs_f64())));
        format!("{:.1}%{}", 100.0 * self.fraction, left.unwrap_or_default())
    }
}

fn write_lines(readings: Receiver<Reading>) {
    let (started, mut next_line) = (Instant::now(), Duration::ZERO);
    for reading in readings {
        if started.elapsed() >= next_line {
            say(format_args!("{}: {}", reading.label, reading.status()));
            next_line = next_line_after(started.elapsed());
        }
    }
}

fn draw_bar(bar: &ProgressBar, readings: Receiver<Reading>) {
    let (started, style) = (Instant::now(), ProgressStyle::with_template("{prefix} [{bar:24}] {msg}"));
    bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> "));
    for reading in readings.into_iter().filter(|_| started.elapsed() >= QUIET) {
        bar.set_message(reading.status());
        bar.set_prefix(reading.label);
        #[expect(clippy::cast_sign_loss, reason = "a fraction is not negative")]
        bar.set_position((reading.fraction * STEPS as f64) as u64);
    }
    bar.finish_and_clear();
}

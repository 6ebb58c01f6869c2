//! Timeouts and signals. Both raise one flag, which every search polls.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
#[cfg(unix)]
use signal_hook::consts::{SIGHUP, SIGQUIT, SIGUSR1};
use signal_hook::consts::{SIGINT, SIGTERM};

use super::exit::Exit;
#[cfg(unix)]
use super::signals;
use super::stderr::{STALLED, clear_bar, say};
use super::{background, replacement};

static CANCEL: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static SAVING: AtomicBool = AtomicBool::new(false);
static HAS_CHECKPOINT: AtomicBool = AtomicBool::new(false);

const TICK: Duration = Duration::from_millis(20);
/// How long the command may take to end after the flag is raised. If it takes longer, it is stuck in a read
/// or a write, and the watchdog thread ends the process.
const GRACE: Duration = Duration::from_millis(500);
/// The extra time to keep the work so far, as in a checkpoint's last save. That is worth waiting for, but the Slurm scheduler sends
/// SIGKILL 30 seconds after its SIGTERM.
const GRACE_TO_SAVE: Duration = Duration::from_secs(20);

/// Starts watching for signals and the timeout, and returns the flag that they raise. Call it once,
/// before reading any input.
pub fn watch(timeout: Option<Duration>) -> Result<&'static AtomicBool> {
    [SIGINT, SIGTERM].into_iter().try_for_each(cancel_on)?;
    #[cfg(unix)]
    [SIGHUP, SIGUSR1].into_iter().try_for_each(cancel_on)?;
    let started = Instant::now();
    let watchdog = move || {
        while !CANCEL.load(Ordering::SeqCst) && timeout.is_none_or(|timeout| started.elapsed() < timeout) {
            thread::sleep(TICK);
        }
        CANCEL.store(true, Ordering::SeqCst);
        let cancelled = Instant::now();
        while SAVING.load(Ordering::SeqCst) && cancelled.elapsed() < GRACE_TO_SAVE {
            thread::sleep(TICK);
        }
        thread::sleep(GRACE);
        // The command is stuck, perhaps in writing to stderr. So the message is left to another thread, and
        // this one exits whether or not the message gets through.
        let kept = replacement::abandon();
        let explain = || {
            kept.into_iter().for_each(say);
            explain_cancellation()
        };
        thread::Builder::new().spawn(explain).ok();
        thread::sleep(STALLED);
        #[cfg(unix)]
        signals::die_after_ctrl_c();
        std::process::exit(cause().0 as i32);
    };
    background::spawn(watchdog)?;
    Ok(&CANCEL)
}

/// Like [`watch`], for a command that runs other programs, and also catches SIGQUIT, which `Ctrl-\` sends.
/// The programs have process groups of their own, so the terminal's signal does not reach them, and this
/// process must survive it to kill them.
pub fn watch_over_programs(timeout: Option<Duration>) -> Result<&'static AtomicBool> {
    #[cfg(unix)]
    cancel_on(SIGQUIT)?;
    watch(timeout)
}

fn cancel_on(signal: i32) -> Result<()> {
    #[cfg(unix)]
    if signals::is_ignored(signal) {
        return Ok(());
    } else if signal == SIGINT {
        signals::record_interrupts()?;
    }
    signal_hook::flag::register_usize(signal, Arc::clone(&SIGNAL), signal.unsigned_abs() as usize)?;
    signal_hook::flag::register(signal, Arc::clone(&CANCEL))?;
    Ok(())
}

/// Runs a count that saves a checkpoint when it is cancelled, and gives it time for that.
pub fn while_saving<T>(count: impl FnOnce() -> T) -> T {
    HAS_CHECKPOINT.store(true, Ordering::SeqCst);
    while_keeping(count)
}

/// Runs work that keeps its results so far when it is cancelled, and gives it time for that.
pub fn while_keeping<T>(work: impl FnOnce() -> T) -> T {
    SAVING.store(true, Ordering::SeqCst);
    let end = work();
    SAVING.store(false, Ordering::SeqCst);
    end
}

fn cause() -> (Exit, &'static str) {
    match i32::try_from(SIGNAL.load(Ordering::SeqCst)) {
        Ok(SIGINT) => (Exit::Interrupted, "interrupted"),
        Ok(SIGTERM) => (Exit::Terminated, "terminated"),
        #[cfg(unix)]
        Ok(SIGHUP) => (Exit::HungUp, "hung up"),
        #[cfg(unix)]
        Ok(SIGQUIT) => (Exit::Quit, "quit"),
        #[cfg(unix)]
        Ok(SIGUSR1) => (Exit::Warned, "stopped by SIGUSR1"),
        _ => (Exit::Unproved, "timed out"),
    }
}

/// Whether it was the timeout that raised the flag, and not a signal.
pub fn is_timeout() -> bool {
    cause().0 == Exit::Unproved
}

/// Says why the flag was raised, and returns the exit code for that.
pub fn explain_cancellation() -> Exit {
    clear_bar();
    let (exit, what) = cause();
    if HAS_CHECKPOINT.load(Ordering::SeqCst) {
        say(format_args!("{what}: the same command goes on from the checkpoint"));
    } else if exit == Exit::Unproved {
        say("timed out before the end: allow more time with --timeout");
    }
    exit
}

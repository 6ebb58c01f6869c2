//! Every limit of the server. docs/serve.md states them.

use std::time::Duration;

/// The most bytes of the request line and the headers. A board with every square blocked takes 7 kB.
pub const HEAD_BYTES: usize = 64 * 1024;
pub const HEAD_TIME: Duration = Duration::from_secs(10);
pub const CONNECTIONS: usize = 64;
/// The longest that a connection may last. This outlasts the longest job, so it only cuts off a client that
/// does not read its answer.
pub const CONNECTION_TIME: Duration = RACE_TIME.saturating_add(Duration::from_secs(30));
/// How long a connection beyond [`CONNECTIONS`] is kept open, to receive its refusal.
pub const REFUSAL_TIME: Duration = Duration::from_secs(2);

/// The most jobs that run at once.
pub const JOBS: usize = 8;
/// How long a job may wait for a free place. After an edit of the board, the job that it replaces may still
/// be stopping.
pub const WAIT: Duration = Duration::from_millis(500);
/// The time limit of every job except a race.
pub const JOB_TIME: Duration = Duration::from_secs(10);
pub const RACE_TIME: Duration = Duration::from_mins(10);

/// The largest N. The squares of a larger board would be too small to click.
pub const SIZE: usize = 32;
/// The most steps of one strategy's trace. The whole search of `scan` for N = 8 fits.
pub const STEPS: u64 = 20_000;
/// The most steps of all strategies in a trace together.
pub const TOTAL_STEPS: u64 = 3 * STEPS;
/// The solutions on one page.
pub const SOLUTIONS: u64 = 12;
/// The most trials of each strategy at each size of a race.
pub const TRIALS: u64 = 10_000;
/// A race's `--timeout` and `--budget`.
pub const RUN_TIMEOUT: Duration = Duration::from_secs(2);
pub const RUN_BUDGET: Duration = Duration::from_millis(500);

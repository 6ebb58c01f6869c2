//! Starts a count from its checkpoint, and saves it as it runs.

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::folder::{self, ShardFile};
use super::record::{Identity, Record};
use crate::board::{Error, Problem, Whole};
use crate::run::{Runner, Tally};
use crate::scheme::{Schedule, Shard, schemes, units_of};
use crate::solver::{Configured, Job, Solver};
use crate::strategy::Strategy;

/// Where a count saves its progress, how often, and which shard it does.
///
/// ```
/// use nqueens_core::{Checkpoint, Problem, Runner, Strategy, merge};
///
/// # let folder = tempfile::tempdir().unwrap();
/// let (runner, board) = (Runner::new(Strategy::Auto.solver()), Problem::new(8)?);
/// for index in 1..=3 {
///     runner.resume(&board, &Checkpoint::new(&folder).shard(index, 3)?)?.run()?;
/// }
/// assert_eq!(merge(&[&folder])?.total, Some(92));
/// # Ok::<(), nqueens_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Checkpoint {
    folder: PathBuf,
    interval: Duration,
    shard: Shard,
}

impl Checkpoint {
    /// Saves the whole count in `folder`, which is created if need be, every ten seconds.
    pub fn new(folder: impl AsRef<Path>) -> Self {
        Self { folder: folder.as_ref().to_owned(), interval: Duration::from_secs(10), shard: Shard::WHOLE }
    }

    /// Saves this often.
    #[must_use]
    pub fn every(self, interval: Duration) -> Self {
        Self { interval, ..self }
    }

    /// Does part `index` of `count`, from 1. There may be up to a million.
    pub fn shard(self, index: u32, count: u32) -> Result<Self, Error> {
        let shard = Shard::new(index, count).ok_or_else(|| {
            Error::Checkpoint(format!(
                "there is no shard {index}/{count}: in I/K, I runs from 1 to K, and K up to {}",
                Shard::MAX_COUNT
            ))
        })?;
        Ok(Self { shard, ..self })
    }
}

/// A count whose checkpoint has been read, checked and locked. [`Runner::resume`] makes one.
pub struct SavedCount<'a> {
    runner: Runner<'a>,
    problem: &'a Problem,
    interval: Duration,
    record: Record,
    /// A finished count needs no lock, so it answers from a read-only folder too.
    file: Option<ShardFile>,
    on_failed_save: Option<&'a (dyn Fn(&Error) + Sync)>,
}

impl fmt::Debug for SavedCount<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SavedCount").field("record", &self.record).finish_non_exhaustive()
    }
}

impl<'a> Runner<'a> {
    /// Prepares a count that goes on from what `checkpoint` holds, if anything. A file that is
    /// damaged, in use or from another job is refused, and left as it is.
    pub fn resume(&self, problem: &'a Problem, checkpoint: &Checkpoint) -> Result<SavedCount<'a>, Error> {
        let Checkpoint { folder, interval, shard } = checkpoint;
        let path = folder::path_of(folder, *shard);
        // This shard's file, or else any other in the folder, tells which job the folder is for.
        let existing = match folder::read_own(folder, *shard)? {
            Some(own) => Some((path.clone(), own)),
            None => folder::any_record(folder)?,
        };
        let begun = existing.as_ref().map(|(_, record)| &record.identity);
        // `auto` goes on with the strategy that began the count, even if it would now choose another.
        let chosen = begun
            .filter(|_| self.solver.delegate(Job::Count, problem).is_some())
            .and_then(|begun| built_in(&begun.strategy))
            .filter(|&chosen| Runner::new(chosen).solver_for(Job::Count, problem).is_ok());
        let solver =
            Self { solver: chosen.unwrap_or(self.solver), ..*self }.solver_for(Job::Count, problem)?;
        let runner = Self { solver, ..*self };
        let identity = runner.identify(problem, begun, shard.count)?;
        let require_same_job = |path: &Path, record: &Record| match record.identity.difference(&identity) {
            None => Ok(()),
            Some(difference) => Err(Error::Checkpoint(format!(
                "{} belongs to another job: {difference}. Repeat that job's command, or use another folder",
                path.display()
            ))),
        };
        let saved = |record, file| SavedCount {
            runner,
            problem,
            interval: *interval,
            record,
            file,
            on_failed_save: None,
        };
        if let Some((path, record)) = existing {
            require_same_job(&path, &record)?;
            if record.shard == *shard && record.is_finished() {
                return Ok(saved(record, None));
            }
        }

        // Another process may have saved more before it let go of the lock.
        let file = ShardFile::lock(folder, *shard)?;
        let record = match folder::read_own(folder, *shard)? {
            Some(record) => require_same_job(&path, &record).map(|()| record)?,
            None => Record { identity, shard: *shard, tally: Tally::default() },
        };
        // Failed saves only warn from here on, so a folder that takes none must show now, not days later.
        file.save(&record).map_err(with_the_way_out)?;
        Ok(saved(record, Some(file)))
    }

    /// This runner's job. A count that has `begun` keeps its scheme and its order of work, even if a new one
    /// would get others.
    fn identify(&self, problem: &Problem, begun: Option<&Identity>, shards: u32) -> Result<Identity, Error> {
        let whole = Whole::new(problem);
        let names = schemes(self.solver, &whole);
        let kept = begun.map(|begun| &begun.scheme).filter(|name| names.contains(name));
        let scheme = self.scheme.unwrap_or(kept.unwrap_or(&names[0]));
        let units = units_of(self.solver, &whole, scheme, None, self.workers.context)?;
        let schedule = begun.map(|begun| begun.schedule).filter(|schedule| schedule.units == units.len());
        Ok(Identity {
            problem: problem.clone(),
            // The file needs one word: `my search` is stored as `my_search`, and an empty name as `_`.
            strategy: format!("{:_<1}", self.solver.label().replace(|c: char| !c.is_ascii_graphic(), "_")),
            scheme: units.scheme(),
            multiple: units.multiple(),
            schedule: schedule.unwrap_or_else(|| Schedule::new(&*units, shards)),
            shards,
        })
    }
}

impl<'a> SavedCount<'a> {
    /// The solver that counts: for `auto`, the one that began this count.
    pub fn solver(&self) -> &'a dyn Solver {
        self.runner.solver
    }

    /// Calls `report` for each save that fails while the count goes on.
    #[must_use]
    pub fn on_failed_save(self, report: &'a (dyn Fn(&Error) + Sync)) -> Self {
        Self { on_failed_save: Some(report), ..self }
    }

    /// Finishes the shard. Returns the count if the shard is the whole of it; otherwise [`merge`](crate::merge()) has it.
    ///
    /// It saves at every interval, at the end, and when cancelled. A save that fails at an interval is tried
    /// again at the next. Only the failure of the last is an error.
    pub fn run(mut self) -> Result<Option<u128>, Error> {
        if let Some(file) = &self.file {
            let whole = Whole::new(self.problem);
            let Runner { solver, workers, .. } = self.runner;
            let units = units_of(solver, &whole, &self.record.identity.scheme, None, workers.context)?;
            let mut last = self.record.clone();
            let mut save = |tally: &Tally| {
                if *tally == last.tally {
                    return Ok(());
                }
                let next = Record { tally: tally.clone(), ..last.clone() };
                file.save(&next).map(|()| last = next)
            };
            let Record { identity, shard, tally } = &mut self.record;
            let count = self.runner.count_of(self.problem, &*units, identity.schedule);
            let mut saved_at = Instant::now();
            let end = count.advance(*shard, tally, |tally| {
                if saved_at.elapsed() >= self.interval {
                    if let (Err(error), Some(report)) = (save(tally), self.on_failed_save) {
                        report(&error);
                    }
                    saved_at = Instant::now();
                }
            });
            save(tally).map_err(with_the_way_out).and(end)?;
        }
        let Record { identity, shard, tally } = self.record;
        (shard == Shard::WHOLE).then(|| identity.count_from(tally.sum)).transpose()
    }
}

/// The built-in strategy that has this label, with the label's settings.
fn built_in(label: &str) -> Option<&'static dyn Solver> {
    let solver = |name: &str| name.parse().ok().map(Strategy::solver);
    let Some((name, settings)) = label.split_once(':') else { return solver(label) };
    // `SavedCount::solver` lends the solver for longer than the count lives, so nobody can own these few bytes.
    Some(Box::leak(Box::new(Configured::new(solver(name)?, settings).ok()?)))
}

/// For a failed save that ends the count.
#[expect(clippy::needless_pass_by_value, reason = "it is for `map_err`")]
fn with_the_way_out(error: Error) -> Error {
    Error::Checkpoint(format!("{error}. Any earlier save is intact: mend the cause and run the same command"))
}

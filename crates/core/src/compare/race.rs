//! A race: who takes part, whose turn it is, and who is right.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::answer::Answer;
use super::entrant::{Dropout, Entrant, Heat};
use super::lane::{Lane, Standing};
use super::measurement::{Measurement, Status};
use super::solver_entrant::SolverEntrant;
use super::stopwatch::Stopwatch;
use super::timeouts::{self, Timeouts};
use super::trials::Trials;
use crate::board::{Error, Line, Problem};
use crate::run::{Progress, Runner};
use crate::solver::{Job, Solver};
use crate::strategy::Strategy;

/// Up to this N the reference takes milliseconds, so it is asked even if all agree. A lone solver always
/// agrees with itself.
const ALWAYS_CHECKED: usize = 12;

/// Compares solvers, yours among them if you like. It checks the answer of every run that it times.
///
/// ```
/// use std::time::Duration;
/// use nqueens_core::{Problem, Race, Status, Strategy};
///
/// let solvers = [Strategy::Scan, Strategy::Bitmask].map(Strategy::solver);
/// let mut race = Race::new(solvers).budget(Duration::from_millis(50));
/// for row in race.run(&Problem::new(8)?)? {
///     assert_eq!((row.status, row.solutions, row.nodes), (Status::Ok, Some(92), Some(2057)));
/// }
/// # Ok::<(), nqueens_core::Error>(())
/// ```
pub struct Race<'a> {
    entrants: Vec<Box<dyn Original + 'a>>,
    /// A copy of each entrant for each number of threads, from the first run on.
    starters: Vec<(Box<dyn Entrant + 'a>, usize, Timeouts)>,
    job: Job,
    /// In ascending order, and never empty.
    threads: Vec<usize>,
    seed: u64,
    trials: Option<u64>,
    timeout: Duration,
    budget: Duration,
    cancel: Option<&'a AtomicBool>,
    progress: Option<&'a (dyn Fn(Progress) + Sync)>,
}

impl fmt::Debug for Race<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Race")
            .field("entrants", &self.entrants.len())
            .field("job", &self.job)
            .finish_non_exhaustive()
    }
}

/// An entrant that can be copied from behind a pointer. A closure that made the copies would do as well, but a
/// `Race` would then no longer accept references that live shorter than its solvers.
trait Original: Entrant {
    fn copy<'a>(&self) -> Box<dyn Entrant + 'a>
    where
        Self: 'a;
}

impl<E: Entrant + Clone> Original for E {
    fn copy<'a>(&self) -> Box<dyn Entrant + 'a>
    where
        Self: 'a,
    {
        Box::new(self.clone())
    }
}

/// Receives the label of the entrant at work, and how far this board's work has got.
type OnProgress<'a> = dyn Fn(&str, Standing) + 'a;

impl<'a> Race<'a> {
    /// A race at counting, with one thread, seed 0, and a timeout and a budget of two seconds.
    pub fn new(solvers: impl IntoIterator<Item = &'a dyn Solver>) -> Self {
        let race = Self {
            entrants: Vec::new(),
            job: Job::Count,
            starters: Vec::new(),
            threads: vec![1],
            seed: 0,
            trials: None,
            timeout: Duration::from_secs(2),
            budget: Duration::from_secs(2),
            cancel: None,
            progress: None,
        };
        solvers.into_iter().map(SolverEntrant::new).fold(race, Self::with)
    }

    /// Adds an entrant that is no solver. It takes its turns among the others, with a clone for each number of
    /// threads.
    #[must_use]
    pub fn with(mut self, entrant: impl Entrant + Clone + 'a) -> Self {
        self.entrants.push(Box::new(entrant));
        self.starters.clear();
        self
    }

    /// What the solvers do: list, count or find. In a find, a solver that uses the seed gets 100
    /// [trials](Self::trials), or the first so many that fit its share of the budget.
    #[must_use]
    pub fn job(mut self, job: Job) -> Self {
        self.job = job;
        self
    }

    /// Makes this a race at finding, in which every solver gets `count` trials, whatever the budget. Their seeds
    /// count up from the race's [seed](Self::seed), and go on from 0 after the largest. Every board that is
    /// found is checked. Unless a trial times out, nothing but the times depends on the threads.
    ///
    /// ```
    /// use nqueens_core::{Problem, Race, Runner, Strategy};
    ///
    /// let (solver, board) = (Strategy::HillClimbing.solver(), Problem::new(8)?);
    /// let rows = Race::new([solver]).trials(2000).threads(2).run(&board)?;
    /// let trials = rows[0].trials.as_ref().unwrap();
    /// assert!((0.1..0.2).contains(&trials.success().value));
    /// assert!(trials.steps_per_solution() > trials.steps_solved());
    ///
    /// // A seed repeats its trial.
    /// let (seed, _) = trials.each().find(|(_, trial)| trial.is_solved()).unwrap();
    /// assert!(Runner::new(solver).seed(seed).find(&board)?.is_some());
    /// # Ok::<(), nqueens_core::Error>(())
    /// ```
    #[must_use]
    pub fn trials(mut self, count: u64) -> Self {
        (self.job, self.trials) = (Job::Find, Some(count));
        self
    }

    /// The threads of each timed run, as in [`Runner::threads`](crate::Runner::threads). In a race with
    /// [trials](Self::trials), so many trials run at once.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        self.thread_counts(&[threads])
    }

    /// Gives each entrant a row for each of these numbers of threads, with its [speed-up](Measurement::speedup).
    /// All of them take turns in one race. In a find a solver still has one row, and trials take only one number.
    #[must_use]
    pub fn thread_counts(mut self, counts: &[usize]) -> Self {
        let counts: BTreeSet<_> = counts.iter().map(|&count| count.clamp(1, Runner::MAX_THREADS)).collect();
        self.threads = if counts.is_empty() { vec![1] } else { counts.into_iter().collect() };
        self.starters.clear();
        self
    }

    /// Seeds every run alike, or the first of the trials.
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// The limit of each timed run. The runs that count effort or settle a disagreement get four times
    /// as long. A solver can be stopped only where it [polls](crate::Context::poll).
    #[must_use]
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = timeout;
        self
    }

    /// The time to spend on each board, in equal shares. Whatever its share, a solver runs once, and
    /// three times if that fits the whole budget.
    #[must_use]
    pub fn budget(mut self, budget: Duration) -> Self {
        self.budget = budget;
        self
    }

    /// Ends the race with [`Error::Cancelled`] soon after `flag` is set.
    #[must_use]
    pub fn cancel_on(mut self, flag: &'a AtomicBool) -> Self {
        self.cancel = Some(flag);
        self
    }

    /// Calls `report` between runs, with the solver that is next. It can tell the time left on a board only
    /// in a race with [trials](Self::trials).
    #[must_use]
    pub fn on_progress(mut self, report: &'a (dyn Fn(Progress) + Sync)) -> Self {
        self.progress = Some(report);
        self
    }

    /// Measures, in their order, the solvers that [can do the job](crate::Runner::solver_for) on this board,
    /// and fails if none can.
    ///
    /// One that has timed out on a smaller board is skipped. In a find that takes timeouts at three sizes in a
    /// row, and a board that is known to have no solution does not count.
    pub fn run(&mut self, problem: &Problem) -> Result<Vec<Measurement>, Error> {
        let mut rows = Vec::new();
        self.run_into(problem, &mut rows).map(|()| rows)
    }

    /// Like [`run`](Self::run), but adds to `rows`. If a race with [trials](Self::trials) is cancelled, this
    /// still adds a row for each solver that has made some. It holds those before the first unfinished one.
    pub fn run_into(&mut self, problem: &Problem, rows: &mut Vec<Measurement>) -> Result<(), Error> {
        let Self { job, seed, trials, timeout, budget, progress, .. } = *self;
        let size = problem.size();
        self.require_sense()?;
        if self.starters.is_empty() {
            let starters = self.entrants.iter().flat_map(|entrant| {
                self.threads.iter().map(|&threads| (entrant.copy(), threads, Timeouts::default()))
            });
            self.starters = starters.collect();
        }
        let (fewest, most) = (self.threads[0], self.threads[self.threads.len() - 1]);
        let report = &|label: &str, Standing { used, left }| {
            if let Some(report) = progress {
                let left = Duration::try_from_secs_f64(left).ok().filter(|left| !left.is_zero());
                report(Progress { size, strategy: label.to_owned(), fraction: used, left });
            }
        };
        Stopwatch::with(self.cancel, |stopwatch| {
            let heat =
                &Heat { problem, job, threads: most, seed, timeout, counts_effort: true, trials, stopwatch };
            let (mut lanes, mut records) = (Vec::new(), Vec::new());
            for &mut (ref mut entrant, threads, ref mut timeouts) in &mut self.starters {
                let heat = &Heat { threads, counts_effort: threads == fewest, ..*heat };
                let Some(mut lane) = Lane::new(&mut **entrant, heat) else { continue };
                if timeouts.skip(job, size) {
                    lane.row.status = Status::Skipped;
                }
                lanes.push(lane);
                records.push(timeouts);
            }
            if lanes.is_empty() {
                return Err(Error::Refused(format!("none of these solvers can {job} this board")));
            }
            Trials::require_memory(trials.unwrap_or(0), lanes.len())?;
            let end = take_turns(&mut lanes, heat, budget, report);
            lanes.iter_mut().try_for_each(Lane::close_series)?;
            let end = end.and_then(|()| compare_answers(&mut lanes, heat));
            if trials.is_some() && matches!(end, Err(Error::Cancelled)) {
                lanes.retain(Lane::has_trials);
                rows.extend(finish(lanes, heat, &|_, _| {})?);
                return end;
            }
            end?;
            let board = finish(lanes, heat, report)?;
            if timeouts::are_telling(job, problem, &board) {
                records.into_iter().zip(&board).for_each(|(timeouts, row)| timeouts.note(row));
            }
            rows.extend(board);
            Ok(())
        })
    }

    fn require_sense(&self) -> Result<(), Error> {
        let reason = match (self.job, self.trials) {
            (Job::Trace, _) => "a race is at listing, counting or finding",
            (_, Some(0)) => "a race with trials needs one at least",
            (Job::List | Job::Count, Some(_)) => "a race with trials is at finding",
            (_, Some(_)) if self.threads.len() > 1 => "a race with trials takes one number of threads",
            _ => return Ok(()),
        };
        Err(Error::Refused(reason.to_owned()))
    }
}

/// The part of a board's progress that the turns stand for. Counting the effort is the rest, but trials count
/// theirs as they go.
fn part_of_turns(heat: &Heat) -> f64 {
    if heat.trials.is_some() { 1.0 } else { 2.0 / 3.0 }
}

/// Whoever has had the least time goes next. Every entrant's turns are then spread over the whole budget, however
/// long they are, so that a slow spell of the machine hits all alike.
fn take_turns(lanes: &mut [Lane], heat: &Heat, budget: Duration, report: &OnProgress) -> Result<(), Error> {
    loop {
        let running = lanes.iter().filter(|lane| lane.is_running()).count();
        let share = budget / running.max(1) as u32;
        let waiting = (0..lanes.len()).filter(|&index| lanes[index].needs_turn(share, budget));
        let Some(next) = waiting.min_by_key(|&index| lanes[index].spent) else { return Ok(()) };

        let mut others: Vec<_> = lanes.iter().map(|lane| lane.standing(share)).collect();
        let (own, label) = (others.swap_remove(next), lanes[next].row.strategy.clone());
        let report = |own| {
            let all = || others.iter().copied().chain([own]);
            let used = part_of_turns(heat) * all().map(|lane| lane.used).sum::<f64>() / all().count() as f64;
            report(&label, Standing { used, left: all().map(|lane| lane.left).sum() });
        };
        report(own);
        lanes[next].take_turn(heat, share, &report)?;
    }
}

/// Marks the entrants whose answer is wrong, or all who disagree if nothing can settle it.
fn compare_answers(lanes: &mut [Lane], heat: &Heat) -> Result<(), Error> {
    let answers: Vec<_> = lanes
        .iter()
        .filter_map(|lane| Some((lane.row.strategy.clone(), lane.answer_to_compare()?)))
        .collect();
    let agree = answers.iter().all(|(_, answer)| *answer == answers[0].1);
    if answers.is_empty() || agree && heat.problem.size() > ALWAYS_CHECKED {
        return Ok(());
    }
    // A solution that the checker has passed needs no second opinion. Otherwise `bitmask` decides, if it can in
    // time. It runs anew, since any solver in the race may carry that name.
    let references = if let Some(proof) = answers.iter().find(|(_, answer)| *answer == Answer::Found) {
        vec![proof.clone()]
    } else {
        let bitmask = Strategy::Bitmask.solver();
        SolverEntrant::ask(bitmask, heat)?
            .map_or(answers, |answer| vec![(bitmask.label().to_owned(), answer)])
    };
    for lane in lanes {
        if let Some(answer) = lane.answer_to_compare()
            && let Some((name, other)) = references.iter().find(|(_, other)| *other != answer)
        {
            let (fault, solutions) = (answer.against(name, *other), Some(answer.solutions()));
            lane.drop_out(Dropout::Wrong { fault, details: Vec::new(), solutions })?;
        }
    }
    Ok(())
}

/// Completes each row, and works out the ratios between them.
fn finish(lanes: Vec<Lane>, heat: &Heat, report: &OnProgress) -> Result<Vec<Measurement>, Error> {
    let (count, turns) = (lanes.len() as f64, part_of_turns(heat));
    let (mut rows, board_checksum) = (Vec::new(), checksum(heat.problem));
    for lane in lanes {
        let used = turns + (1.0 - turns) * rows.len() as f64 / count;
        report(&lane.row.strategy, Standing { used, left: 0.0 });
        rows.push(Measurement { board_checksum, ..lane.finish(heat)? });
    }
    rows.chunk_by_mut(|a, b| a.strategy == b.strategy && a.threads < b.threads).for_each(Measurement::relate);
    Measurement::rank(&mut rows);
    Ok(rows)
}

/// See [`Measurement::board_checksum`]. Baselines store it, so it rests on numbers and not on any wording: each
/// constraint is its kind and two coordinates, of 64 bits each in little-endian order.
fn checksum(problem: &Problem) -> Option<u32> {
    let given = problem.given().map(|square| [0, square.row as u64, square.col as u64]);
    let blocked = problem.blocked().map(|square| [1, square.row as u64, square.col as u64]);
    let banned = problem.banned().map(|line| match line {
        Line::Row(row) => [2, row as u64, 0],
        Line::Column(col) => [3, col as u64, 0],
        Line::Rising(sum) => [4, sum as u64, 0],
        Line::Falling(difference) => [5, (difference as i64).cast_unsigned(), 0],
    });
    let mut hasher = crc32fast::Hasher::new();
    given.chain(blocked).chain(banned).flatten().for_each(|number| hasher.update(&number.to_le_bytes()));
    (!problem.is_open()).then(|| hasher.finalize())
}

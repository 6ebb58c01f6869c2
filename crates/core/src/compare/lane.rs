//! One entrant's turns on one board, and the row that they add up to.

use std::time::{Duration, Instant};

use super::answer::Answer;
use super::entrant::{Dropout, Entrant, Heat, Sample};
use super::measurement::{Measurement, Status};
use super::series::Series;
use super::solver_entrant::WARM;
use super::trial::Tried;
use crate::board::Error;
use crate::solver::Job;

/// The fewest samples whose median ignores an outlier.
const ENOUGH_SAMPLES: u32 = 3;
/// Every turn costs at least this much, so that each share runs out.
const LEAST_COST: Duration = Duration::from_micros(100);

pub struct Lane<'a> {
    entrant: &'a mut dyn Entrant,
    pub row: Measurement,
    /// Whether this lane has the fewest threads of its entrant's.
    is_first: bool,
    answer: Option<Answer>,
    /// The time of one run in each sample, in seconds.
    samples: Vec<f64>,
    runs: u64,
    /// The trials of a solver in a find, which take the place of the samples.
    series: Option<Series>,
    /// Whether the series runs to its end, whatever the budget.
    is_unbudgeted: bool,
    /// What the last turn cost, and what all turns have cost together.
    last_turn: Duration,
    pub spent: Duration,
}

/// How far a lane has got.
#[derive(Clone, Copy)]
pub struct Standing {
    /// The share of its work that is done, from 0 to 1.
    pub used: f64,
    /// The time that the rest of its trials should take, in seconds. Other work is not forecast.
    pub left: f64,
}

impl<'a> Lane<'a> {
    /// `None` if the entrant sits this board out.
    pub fn new(entrant: &'a mut dyn Entrant, heat: &Heat) -> Option<Self> {
        let mut row = entrant.enter(heat)?;
        // A solver finds on one thread, however many it is offered.
        let is_serial = heat.job == Job::Find && heat.trials.is_none() && entrant.solver().is_some();
        if is_serial && !heat.counts_effort {
            return None;
        }
        row.threads = if is_serial { 1 } else { heat.threads };
        let series = (heat.job == Job::Find && entrant.solver().is_some()).then(|| Series::new(heat));
        Some(Self {
            entrant,
            row,
            is_first: heat.counts_effort,
            answer: None,
            samples: Vec::new(),
            runs: 0,
            is_unbudgeted: series.is_some() && heat.trials.is_some(),
            series,
            last_turn: Duration::ZERO,
            spent: Duration::ZERO,
        })
    }

    /// The heat as this lane runs it.
    fn own<'h>(&self, heat: &Heat<'h>) -> Heat<'h> {
        Heat { threads: self.row.threads, counts_effort: self.is_first, ..*heat }
    }

    pub fn is_running(&self) -> bool {
        self.row.status == Status::Ok
    }

    pub fn has_trials(&self) -> bool {
        self.series.as_ref().is_some_and(|series| series.trials.count() > 0)
    }

    /// The entrant's answer, if it is still in the race and nobody else has judged that answer.
    pub fn answer_to_compare(&self) -> Option<Answer> {
        self.answer.filter(|answer| self.is_running() && !matches!(answer, Answer::Judged(_)))
    }

    /// Whether the entrant has time for another turn within its `share`. Whatever its share, it gets one turn,
    /// and enough for a median if those fit the whole `budget`.
    pub fn needs_turn(&self, share: Duration, budget: Duration) -> bool {
        let (taken, most) = match &self.series {
            Some(series) => (series.trials.count(), series.wanted),
            None => (self.samples.len() as u64, u64::MAX),
        };
        let least = if self.last_turn.saturating_mul(ENOUGH_SAMPLES) <= budget { ENOUGH_SAMPLES } else { 1 };
        let has_time = self.is_unbudgeted || taken < least.into() || self.spent + self.last_turn <= share;
        self.is_running() && taken < most && has_time
    }

    pub fn standing(&self, share: Duration) -> Standing {
        let of_share = self.spent.div_duration_f64(share.max(LEAST_COST)).min(1.0);
        let of_series = |series: &Series| Standing::of(series.trials.count(), series.wanted, self.spent);
        match self.series.as_ref().map(of_series) {
            _ if !self.is_running() => Standing { used: 1.0, left: 0.0 },
            Some(standing) if self.is_unbudgeted => standing,
            of_series => {
                Standing { used: of_series.map_or(of_share, |own| own.used.max(of_share)), left: 0.0 }
            }
        }
    }

    /// Takes a sample, or runs some trials. A long turn of trials tells `report` how far it has got.
    pub fn take_turn(
        &mut self,
        heat: &Heat,
        share: Duration,
        report: &dyn Fn(Standing),
    ) -> Result<(), Error> {
        let heat = &self.own(heat);
        let end = if self.series.is_some() {
            self.run_trials(heat, report)
        } else {
            self.entrant.take_turn(heat, share).map(|sample| self.add(sample))
        };
        end.or_else(|dropout| self.drop_out(dropout))
    }

    fn run_trials(&mut self, heat: &Heat, report: &dyn Fn(Standing)) -> Result<(), Dropout> {
        let (Some(series), Some(solver)) = (&mut self.series, self.entrant.solver()) else { return Ok(()) };
        let (started, spent, wanted) = (Instant::now(), self.spent, series.wanted);
        if self.is_unbudgeted || series.trials.count() > 0 {
            let report = |done| report(Standing::of(done, wanted, spent + started.elapsed()));
            series.take_turn(solver, heat, &report)?;
        } else {
            // Only a run can tell whether a solver uses the seed, since that may depend on its settings and on
            // the board.
            let first = Tried::run(solver, heat)?;
            if !first.used_seed {
                return self.turn_to_samples(first, started.elapsed());
            }
            series.begin(first, solver, heat)?;
        }
        self.charge(started.elapsed());
        Ok(())
    }

    /// Drops the series of a solver whose `first` run ignored the seed. That run is a warm-up, unless it costs
    /// too much to throw away.
    fn turn_to_samples(&mut self, first: Tried, cost: Duration) -> Result<(), Dropout> {
        self.series = None;
        let answer = first.fault.map_or(first.trial.answer(), |fault| Err(Dropout::wrong(fault)))?;
        if cost >= WARM {
            self.add(Sample { seconds: first.trial.seconds(), runs: 1, answer, cost });
        }
        Ok(())
    }

    fn add(&mut self, sample: Sample) {
        self.answer = Some(sample.answer);
        self.samples.push(sample.seconds);
        self.runs += sample.runs;
        self.charge(sample.cost);
    }

    fn charge(&mut self, cost: Duration) {
        self.last_turn = cost.max(LEAST_COST);
        self.spent += self.last_turn;
    }

    /// Settles what the trials answer, once the last of them has run.
    pub fn close_series(&mut self) -> Result<(), Error> {
        match self.series.as_ref().filter(|_| self.is_running()).map(Series::answer).transpose() {
            Ok(answer) => self.answer = answer.or(self.answer),
            Err(dropout) => self.drop_out(dropout)?,
        }
        Ok(())
    }

    /// Marks the row with the reason. It fails only if the whole race must end.
    pub fn drop_out(&mut self, dropout: Dropout) -> Result<(), Error> {
        let row = &mut self.row;
        (row.status, row.fault, row.details, row.solutions) = match dropout {
            Dropout::Timeout => (Status::Timeout, None, Vec::new(), None),
            Dropout::GaveUp => (Status::GaveUp, None, Vec::new(), None),
            Dropout::Wrong { fault, details, solutions } => {
                (Status::Mismatch, Some(fault), details, solutions)
            }
            Dropout::Failed { fault, details } => (Status::Failed, Some(fault), details, None),
            Dropout::Aborted(error) => return Err(error),
        };
        Ok(())
    }

    /// Only an entrant that is in the race to its end gets a time. Trials are kept however they ended.
    pub fn finish(mut self, heat: &Heat) -> Result<Measurement, Error> {
        let heat = &self.own(heat);
        if self.is_running() && self.series.is_none() {
            self.entrant.finish(heat, &mut self.row).or_else(|dropout| self.drop_out(dropout))?;
        }
        if self.is_running() {
            self.row.solutions = self.answer.map(Answer::solutions);
            match &self.series {
                Some(series) => series.summarise(heat, &mut self.row),
                None => self.row.summarise(&mut self.samples, self.runs),
            }
        }
        self.row.trials = self.series.map(|series| series.trials).filter(|trials| trials.count() > 0);
        Ok(self.row)
    }
}

impl Standing {
    /// The standing of a series that has `done` so many of its `wanted` trials in the time `spent`.
    fn of(done: u64, wanted: u64, spent: Duration) -> Self {
        let left = spent.as_secs_f64() * (wanted - done) as f64 / done.max(1) as f64;
        Self { used: done as f64 / wanted as f64, left }
    }
}

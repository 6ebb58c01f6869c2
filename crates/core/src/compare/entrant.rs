//! What a race asks of whatever takes part in it: a solver, or somebody's program.

use std::fmt;
use std::time::Duration;

use super::answer::Answer;
use super::measurement::Measurement;
use super::stopwatch::Stopwatch;
use crate::board::{Error, Problem};
use crate::solver::{Job, Solver};

/// Anything that a [`Race`](crate::Race) can time. Solvers enter by [`Race::new`](crate::Race::new), so
/// implement this only for what is no [`Solver`], such as a program in another language.
///
/// On each board the race calls `enter`, then `take_turn` once or more, and `finish` if the entrant is still in.
pub trait Entrant: Send + Sync {
    /// Gets ready for a board, and returns the entrant's [empty row](Measurement::new). With `None` the entrant
    /// sits this board out.
    fn enter(&mut self, heat: &Heat) -> Option<Measurement>;

    /// Takes one sample, after whatever warm-up it needs. `share` is the time that the entrant has for all
    /// its turns on this board. Nothing of the entrant may run between two turns.
    fn take_turn(&mut self, heat: &Heat, share: Duration) -> Result<Sample, Dropout>;

    /// Adds to the row what is not timed, such as the effort or the memory.
    fn finish(&mut self, heat: &Heat, row: &mut Measurement) -> Result<(), Dropout>;

    /// The solver that runs on this board, if the entrant is one. In a find, the race may then run
    /// [trials](crate::Race::trials) of that solver in place of `take_turn` and `finish`.
    fn solver(&self) -> Option<&dyn Solver> {
        None
    }
}

/// The part of a race that is run on one board: the work, which is the same for all entrants.
#[derive(Clone, Copy)]
pub struct Heat<'a> {
    /// The board.
    pub problem: &'a Problem,
    /// Listing, counting or finding.
    pub job: Job,
    /// The threads of each timed run.
    pub threads: usize,
    /// The seed of all random choices.
    pub seed: u64,
    /// The limit of each timed run.
    pub timeout: Duration,
    /// Whether [`Entrant::finish`] is to count the effort. That does not depend on the threads, so it is asked
    /// only with the fewest.
    pub counts_effort: bool,
    /// The number of trials that the race asks for, if any.
    pub(super) trials: Option<u64>,
    pub(super) stopwatch: &'a Stopwatch<'a>,
}

impl fmt::Debug for Heat<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Heat").field("problem", self.problem).field("job", &self.job).finish_non_exhaustive()
    }
}

/// What one turn measured.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    /// The time of one run.
    pub seconds: f64,
    /// How many timed runs that time stands for.
    pub runs: u64,
    /// What every one of those runs answered.
    pub answer: Answer,
    /// How much of the entrant's share the turn has used up.
    pub cost: Duration,
}

/// Why an entrant gets no time on a board.
#[derive(Debug)]
#[non_exhaustive]
pub enum Dropout {
    /// A run took longer than the timeout.
    Timeout,
    /// An incomplete method ran out of tries.
    GaveUp,
    /// An answer was wrong.
    Wrong {
        /// See [`Measurement::fault`].
        fault: String,
        /// See [`Measurement::details`].
        details: Vec<String>,
        /// How many solutions the entrant claimed, if it got that far.
        solutions: Option<u128>,
    },
    /// The entrant gave no answer at all, as when a program crashes.
    Failed {
        /// See [`Measurement::fault`].
        fault: String,
        /// See [`Measurement::details`].
        details: Vec<String>,
    },
    /// The entrant is not to blame, and the whole race ends with this error.
    Aborted(Error),
}

impl Dropout {
    /// A wrong answer that claims no number of solutions.
    pub(super) fn wrong(fault: String) -> Self {
        Self::Wrong { fault, details: Vec::new(), solutions: None }
    }
}

impl From<Error> for Dropout {
    fn from(error: Error) -> Self {
        if matches!(error, Error::GaveUp) { Self::GaveUp } else { Self::Aborted(error) }
    }
}

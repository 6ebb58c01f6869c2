//! What `judge` found out about a program.

use nqueens_report::comparison::Task;

use crate::failure::{Failure, Outcome};
use crate::search::Diagnosis;
use crate::verdict::Cause;

/// How the judge knows a program's task.
pub enum Basis {
    /// From the name of this function, or from what it returns.
    Function(String),
    /// From `--task`.
    Flag,
    /// From what a whole program prints.
    Output,
}

pub struct Judgement {
    /// The file or the command, as given.
    pub program: String,
    /// The sizes that were asked for, in ascending order.
    pub sizes: Vec<usize>,
    pub basis: Basis,
    pub found: Findings,
}

/// What came of trying a program at some sizes.
#[derive(Default)]
pub struct Findings {
    /// The task that the program was held to. `None` if the program failed before its task was known.
    pub task: Option<Task>,
    /// The result at each size that was tried, in ascending order.
    pub marks: Vec<Mark>,
    /// The size that `failure` is about, which is the smallest that fails. `None` if the program is right, or
    /// did not build.
    pub size: Option<usize>,
    pub failure: Option<Failure>,
    pub cause: Option<Cause>,
    /// What the user can do about the verdict, such as a flag to give.
    pub advice: Option<String>,
    /// What the search of a wrong program shows of its mistake.
    pub diagnosis: Option<Diagnosis>,
    /// The line that a wrong program could print to get a diagnosis.
    pub offer: Option<String>,
}

/// The result at one size.
pub struct Mark {
    pub size: usize,
    pub failure: Option<Failure>,
    /// How many solutions a right answer has, or states. `None` if the task is not known.
    pub expected: Option<u128>,
    /// The number that the program stated, or the number of its boards. `None` if it gave no answer.
    pub got: Option<u128>,
}

impl Findings {
    pub fn outcome(&self) -> Outcome {
        Outcome::of(self.failure.as_ref())
    }

    /// The sizes at which the answer was right.
    pub fn right_sizes(&self) -> Vec<usize> {
        self.marks.iter().filter(|mark| mark.failure.is_none()).map(|mark| mark.size).collect()
    }

    /// Adds the result at one more size. The first failure is the one that is reported.
    pub(crate) fn add(&mut self, mark: Mark) {
        if self.failure.is_none() && mark.failure.is_some() {
            (self.size, self.failure) = (Some(mark.size), mark.failure.clone());
        }
        self.marks.retain(|earlier| earlier.size != mark.size);
        self.marks.insert(self.marks.partition_point(|earlier| earlier.size < mark.size), mark);
    }
}

impl Mark {
    pub fn outcome(&self) -> Outcome {
        Outcome::of(self.failure.as_ref())
    }
}

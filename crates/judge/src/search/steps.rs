//! The steps of a program's search, however they were learnt.

use nqueens_core::{Effort, Event, Problem, Square, State, Value, verify};
use nqueens_report::trace::Ending;

use crate::reply::is_unsolvable;

pub struct Search {
    pub size: usize,
    pub steps: Vec<Step>,
    pub memory: Memory,
    /// Why the steps end before the search does, if they do.
    pub cut: Option<Ending>,
    /// The variables that change as a queen is placed, and are not the same again once it is taken back. That
    /// is often harmless, as in an array whose items are overwritten.
    pub not_restored: Vec<String>,
}

pub struct Step {
    pub act: Act,
    /// The line of the program's file, from 1.
    pub line: Option<u32>,
    /// The number of the state that the step left.
    pub state: Option<usize>,
}

/// An [`Event`] that owns its board. A faulty program may place a queen off the board.
#[derive(PartialEq)]
pub enum Act {
    Place(Square),
    Remove(Square),
    Reject(Square),
    DeadEnd,
    Solution(Vec<u32>),
}

/// A program's variables at every step. Each distinct value is kept once, and the first state is the start.
#[derive(Default)]
pub struct Memory {
    pub variables: Vec<Variable>,
    /// For each state, the number of each variable's value, if it has one then.
    pub states: Vec<Vec<Option<usize>>>,
}

pub struct Variable {
    pub name: &'static str,
    /// Which lines of the board it stands for, as in a strategy's captions.
    pub direction: String,
    pub values: Vec<Value>,
}

impl Memory {
    pub fn value(&self, state: usize, name: &str) -> Option<&Value> {
        let at = self.variables.iter().position(|variable| variable.name == name)?;
        self.variables[at].values.get((*self.states.get(state)?.get(at)?)?)
    }

    pub fn state(&self, number: usize) -> State {
        let values = self
            .variables
            .iter()
            .filter_map(|&Variable { name, .. }| Some((name, self.value(number, name)?)));
        values.fold(State::default(), |state, (name, value)| state.with(name, value.clone()))
    }
}

impl Act {
    pub fn event(&self) -> Event<'_> {
        match *self {
            Self::Place(square) => Event::Place(square),
            Self::Remove(square) => Event::Remove(square),
            Self::Reject(square) => Event::Reject(square),
            Self::DeadEnd => Event::DeadEnd,
            Self::Solution(ref columns) => Event::Solution(columns),
        }
    }
}

impl Search {
    /// Each step, with the effort up to and including it.
    pub fn with_effort(&self) -> impl Iterator<Item = (&Step, Effort)> {
        let mut effort = Effort::default();
        effort.nodes = 1;
        self.steps.iter().map(move |step| {
            effort.nodes += u64::from(matches!(step.act, Act::Place(_)));
            effort.squares_tried += u64::from(matches!(step.act, Act::Place(_) | Act::Reject(_)));
            effort.dead_ends += u64::from(step.act == Act::DeadEnd);
            (step, effort)
        })
    }

    /// Each step, with the queens that it leaves on the board, in the order in which they were placed.
    pub fn with_queens(&self) -> impl Iterator<Item = (&Step, Vec<Square>)> {
        let mut queens = Vec::new();
        self.steps.iter().map(move |step| {
            match step.act {
                Act::Place(square) => queens.push(square),
                Act::Remove(_) => drop(queens.pop()),
                _ => {}
            }
            (step, queens.clone())
        })
    }

    pub fn solutions(&self) -> impl Iterator<Item = &Vec<u32>> {
        self.steps
            .iter()
            .filter_map(|step| if let Act::Solution(columns) = &step.act { Some(columns) } else { None })
    }

    /// Whether the search has ended without a solution, although its board has some.
    pub fn lacks_solutions(&self) -> bool {
        self.cut.is_none() && !is_unsolvable(self.size) && self.solutions().next().is_none()
    }

    /// Whether the search tries no further square once it has a solution.
    pub fn stops_at_first(&self) -> bool {
        let mut from_first = self.steps.iter().skip_while(|step| !matches!(step.act, Act::Solution(_)));
        self.cut.is_none()
            && from_first.next().is_some()
            && from_first.all(|step| matches!(step.act, Act::Remove(_)))
    }
}

/// Makes steps from a program's queens, and adds the solutions and dead ends, which no program reports.
pub struct Builder {
    board: Problem,
    steps: Vec<Step>,
    /// The queens on the board, each with the line at which the search of its board ends.
    queens: Vec<(Square, Option<u32>)>,
    /// Whether the current board has had no child so far, and is no solution.
    is_barren: bool,
}

impl Builder {
    pub fn new(board: Problem) -> Self {
        Self { board, steps: Vec::new(), queens: Vec::new(), is_barren: false }
    }

    pub fn queens(&self) -> impl DoubleEndedIterator<Item = Square> + ExactSizeIterator {
        self.queens.iter().map(|&(square, _)| square)
    }

    pub fn place(&mut self, square: Square, line: Option<u32>, state: Option<usize>, last_line: Option<u32>) {
        self.steps.push(Step { act: Act::Place(square), line, state });
        self.queens.push((square, last_line));
        let solution = self.solution();
        self.is_barren = solution.is_none();
        self.steps.extend(solution.map(|columns| Step {
            act: Act::Solution(columns),
            line: last_line,
            state,
        }));
    }

    pub fn reject(&mut self, square: Square, line: Option<u32>, state: Option<usize>) {
        self.steps.push(Step { act: Act::Reject(square), line, state });
    }

    /// Takes back the queen that was placed last.
    pub fn remove(&mut self, line: Option<u32>, state: Option<usize>) {
        let Some((square, last_line)) = self.queens.pop() else { return };
        if std::mem::take(&mut self.is_barren) {
            let state = self.steps.last().and_then(|step| step.state);
            self.steps.push(Step { act: Act::DeadEnd, line: last_line, state });
        }
        self.steps.push(Step { act: Act::Remove(square), line, state });
    }

    /// Takes queens back until only so many are left.
    pub fn back_up_to(&mut self, queens: usize) {
        while self.queens.len() > queens {
            self.remove(None, None);
        }
    }

    pub fn finish(self, cut: Option<Ending>) -> Search {
        Search {
            size: self.board.size(),
            steps: self.steps,
            memory: Memory::default(),
            cut,
            not_restored: Vec::new(),
        }
    }

    fn solution(&self) -> Option<Vec<u32>> {
        let mut queens: Vec<_> = (self.queens.len() == self.board.size()).then(|| self.queens().collect())?;
        queens.sort_unstable();
        let columns =
            (0..).zip(queens).map(|(row, queen)| u32::try_from(queen.col).ok().filter(|_| queen.row == row));
        columns.collect::<Option<Vec<_>>>().filter(|columns| verify(&self.board, columns).is_ok())
    }
}

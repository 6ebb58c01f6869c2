//! What a problem's given queens leave open, in a form that is quick to ask.

use crate::{Line, Problem, Square};

/// The rows and columns without a given queen. It takes time and memory linear in N.
#[derive(Debug)]
pub(crate) struct Openings {
    /// The rows without a given queen, in order.
    pub rows: Vec<usize>,
    /// The columns without a given queen, in order.
    pub cols: Vec<usize>,
    /// Whether the given queens contradict each other. Then no square is open.
    pub hopeless: bool,
    size: usize,
    /// For each line, whether it holds a given queen.
    taken: Vec<bool>,
}

impl Openings {
    pub fn new(problem: &Problem) -> Self {
        let size = problem.size();
        let mut taken = vec![false; 6 * size];
        for line in problem.given().flat_map(Square::lines) {
            taken[slot(size, line)] = true;
        }
        let open = |line: fn(usize) -> Line| -> Vec<usize> {
            (0..size).filter(|&i| !taken[slot(size, line(i))]).collect()
        };
        Self {
            rows: open(Line::Row),
            cols: open(Line::Column),
            hopeless: problem.conflict().is_some(),
            size,
            taken,
        }
    }

    /// The squares of `row` that no given queen attacks, from left to right.
    pub fn unattacked(&self, row: usize) -> impl Iterator<Item = Square> {
        let taken = |line| self.taken[slot(self.size, line)];
        let squares = self.cols.iter().map(move |&col| Square::new(row, col));
        squares.filter(move |square| !self.hopeless && !square.lines().into_iter().any(taken))
    }
}

fn slot(size: usize, line: Line) -> usize {
    match line {
        Line::Row(row) => row,
        Line::Column(col) => size + col,
        Line::Rising(sum) => 2 * size + sum,
        Line::Falling(difference) => (5 * size).wrapping_add_signed(difference),
    }
}

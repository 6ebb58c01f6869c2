//! What a problem's given queens leave open, in a form that is quick to ask.

use crate::{Context, Line, Problem, Square, Stop};

/// The rows and columns without a given queen. It takes time and memory linear in N.
#[derive(Debug)]
pub(crate) struct Openings {
    /// The rows without a given queen, in order.
    pub rows: Vec<usize>,
    /// The columns without a given queen, in order.
    pub cols: Vec<usize>,
    /// Whether the given queens contradict each other. Then no row or column is open.
    pub hopeless: bool,
    size: usize,
    /// For each line, whether it holds a given queen.
    taken: Vec<bool>,
}

impl Openings {
    pub fn new(problem: &Problem) -> Self {
        let size = problem.size();
        if problem.conflict().is_some() {
            return Self { rows: Vec::new(), cols: Vec::new(), hopeless: true, size, taken: Vec::new() };
        }
        let mut taken = vec![false; 6 * size];
        for line in problem.given().flat_map(Square::lines) {
            taken[line.slot(size)] = true;
        }
        let open = |line: fn(usize) -> Line| -> Vec<usize> {
            (0..size).filter(|&i| !taken[line(i).slot(size)]).collect()
        };
        Self { rows: open(Line::Row), cols: open(Line::Column), hopeless: false, size, taken }
    }

    /// Whether a queen may be added on `square`.
    pub fn is_free(&self, problem: &Problem, square: Square) -> bool {
        !self.is_attacked(square) && !problem.forbids(square)
    }

    /// The squares of `row` that no given queen attacks, from left to right.
    pub fn unattacked(&self, row: usize) -> impl Iterator<Item = Square> {
        let squares = self.cols.iter().map(move |&col| Square::new(row, col));
        squares.filter(|&square| !self.is_attacked(square))
    }

    fn is_attacked(&self, square: Square) -> bool {
        square.lines().into_iter().any(|line| self.taken[line.slot(self.size)])
    }

    /// Whether an open row or column has no free square. To stay linear in the size of the problem, it
    /// may stop short and say no on a huge board where many lines have next to none.
    pub fn has_empty_line(&self, problem: &Problem, context: Context) -> Result<bool, Stop> {
        /// Above any N, so that its multiples visit a whole line, and in leaps: attacks come in runs.
        const PRIME: u64 = 2_654_435_761;
        let open = self.rows.len();
        let mut budget = (1 << 26) + 64 * open as u64 + 2 * problem.blocked().len() as u64;
        for (line, across) in (0..open).flat_map(|line| [(line, false), (line, true)]) {
            let mut is_empty = true;
            for step in line..line + open {
                context.poll()?;
                let at = (step as u64 * PRIME % open as u64) as usize;
                let (row, col) = if across { (at, line) } else { (line, at) };
                budget = budget.saturating_sub(1);
                if budget == 0 || self.is_free(problem, Square::new(self.rows[row], self.cols[col])) {
                    is_empty = false;
                    break;
                }
            }
            if is_empty {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// The number of rows without a given queen, unless the given queens contradict each other.
pub(crate) fn open_rows(problem: &Problem) -> usize {
    problem.size().saturating_sub(problem.given().len())
}

/// Whether the constraints are so few that each open row and column keeps most of its squares.
pub(crate) fn is_roomy(problem: &Problem) -> bool {
    // A queen attacks three squares of another line at most.
    let most_lost = 3 * problem.given().len() + problem.blocked().len() + problem.banned().len();
    2 * most_lost <= problem.size()
        && !problem.banned().any(|line| matches!(line, Line::Row(_) | Line::Column(_)))
}

//! The fast complete search for constrained boards.
//!
//! It knows only the free squares of the rows without a given queen, so a huge board that is nearly
//! full costs no more than a small one. Its steps:
//!
//! 1. [`matching`] refutes a board on which some rows have too few lines to share, which a search
//!    would take for ever to see.
//! 2. [`wide`] branches on the tightest row or column, until few enough squares are left for
//! 3. [`packed`] to hold them in a few words, where a forced move takes a few vector instructions, and
//! 4. [`lookahead`] tries the squares of the tightest lines before it branches on one.

mod lookahead;
mod matching;
mod packed;
mod wide;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::openings::{is_roomy, open_rows};
use crate::part::is_safe;
use crate::{Context, Grid, Info, Job, Part, Problem, Sink, Solver, Square, Stop};

/// The most rows without a given queen. Their squares take up to 200 MB.
pub const MAX_OPEN_ROWS: usize = 4096;
/// The guesses of the first attempt at a solution. Each next attempt gets twice as many.
/// The tests' boards are easy, and must start afresh too.
const FIRST_ALLOWANCE: u64 = if cfg!(test) { 1 } else { 2000 };
/// With no more free squares than this, a search is short and starting afresh only wastes work.
const SMALL: usize = 512;

pub struct Propagate;

impl Solver for Propagate {
    fn info(&self) -> Info {
        Info::new("propagate", "make forced moves and look ahead before each guess")
            .only(&[Job::List, Job::Count, Job::Find])
            .up_to(Problem::MAX_SIZE)
    }

    fn refusal(&self, job: Job, problem: &Problem) -> Option<String> {
        // A large board with few constraints has more solutions than anyone can wait for.
        let endless = job != Job::Find && is_roomy(problem);
        let (open, most) = (open_rows(problem), if endless { Grid::MAX_SIZE } else { MAX_OPEN_ROWS });
        (open > most && problem.conflict().is_none())
            .then(|| format!("takes up to {most} rows without a given queen on such a board, not {open}"))
    }

    /// One bad guess near the top of a large board can cost years. So until it has a solution, while
    /// nothing can be given twice, it starts afresh now and then.
    fn solve(&self, part: Part, context: Context, sink: &mut Sink) -> Result<(), Stop> {
        let Some(mut cells) = free_cells(part, context)? else {
            return Ok(());
        };
        let mut columns = Vec::new();
        let mut report = |picks: &[u16]| sink(complete(part, picks, &mut columns));
        let mut run = Run::new(part, context, &mut report);
        let mut allowance = FIRST_ALLOWANCE;
        loop {
            run.allowance = (cells.len() > SMALL).then_some(allowance);
            let end = wide::search(&mut cells, rows_to_fill(part), &mut run);
            if end != Err(Stop::GaveUp) || run.allowance.is_none() {
                return end;
            }
            allowance *= 2;
        }
    }

    fn count(&self, part: Part, context: Context) -> Result<u128, Stop> {
        let mut count = 0;
        if let Some(mut cells) = free_cells(part, context)? {
            let mut report = |_: &[u16]| {
                count += 1;
                Ok(())
            };
            wide::search(&mut cells, rows_to_fill(part), &mut Run::new(part, context, &mut report))?;
        }
        Ok(count)
    }
}

/// A free square, as its four lines. Rows and columns are numbered among the open ones.
#[derive(Clone, Copy)]
struct Cell {
    row: u16,
    col: u16,
    rising: u32,
    falling: u32,
}

impl Cell {
    fn lines(self) -> [u32; 4] {
        [self.row.into(), self.col.into(), self.rising, self.falling]
    }

    fn meets(self, other: Self) -> bool {
        self.lines().into_iter().zip(other.lines()).any(|(own, others)| own == others)
    }
}

/// Receives each solution as its [`Run::picks`].
type Report<'a> = dyn FnMut(&[u16]) -> Result<(), Stop> + 'a;

/// What all the steps of one search share.
struct Run<'a> {
    /// For each open row, the open column that was last picked for it.
    picks: Vec<u16>,
    /// The guesses left before the search is to start afresh, if it ever is.
    allowance: Option<u64>,
    random: Xoshiro256PlusPlus,
    context: Context<'a>,
    report: &'a mut Report<'a>,
}

impl<'a> Run<'a> {
    fn new(part: Part, context: Context<'a>, report: &'a mut Report<'a>) -> Self {
        let picks = vec![0; part.whole.openings().rows.len()];
        let random = Xoshiro256PlusPlus::seed_from_u64(context.seed());
        Self { picks, allowance: None, random, context, report }
    }

    /// Reports the picks as a solution. From then on the search must not start afresh.
    #[inline]
    fn solution(&mut self) -> Result<(), Stop> {
        self.allowance = None;
        (self.report)(&self.picks)
    }

    /// Accounts for one guess.
    #[inline]
    fn guess(&mut self) -> Result<(), Stop> {
        if let Some(left) = &mut self.allowance {
            *left = left.checked_sub(1).ok_or(Stop::GaveUp)?;
        }
        self.context.poll()
    }
}

fn rows_to_fill(part: Part) -> usize {
    part.whole.openings().rows.len() - part.prefix().len()
}

/// The squares on which `part` allows another queen, row by row, or `None` if it plainly has no solution.
fn free_cells(part: Part, context: Context) -> Result<Option<Vec<Cell>>, Stop> {
    let (problem, openings) = (part.problem(), part.whole.openings());
    if openings.hopeless {
        return Ok(None);
    }
    if openings.rows.len() > MAX_OPEN_ROWS {
        return Err(Stop::Unsupported);
    }
    let mut cells = Vec::new();
    for (row_index, &row) in openings.rows.iter().enumerate().skip(part.prefix().len()) {
        context.poll()?;
        for (col_index, &col) in openings.cols.iter().enumerate() {
            let square = Square::new(row, col);
            if is_safe(part.prefix(), square) && openings.is_free(problem, square) {
                let (rising, falling) = ((row + col) as u32, (problem.size() + row - col) as u32);
                cells.push(Cell { row: row_index as u16, col: col_index as u16, rising, falling });
            }
        }
    }
    Ok(matching::rows_can_be_matched(&cells, rows_to_fill(part), context)?.then_some(cells))
}

/// The whole solution for `picks`. The fixed queens go into `columns` only when it is first needed.
fn complete<'a>(part: Part, picks: &[u16], columns: &'a mut Vec<u32>) -> &'a [u32] {
    if columns.is_empty() {
        columns.resize(part.problem().size(), 0);
        for queen in part.problem().given().chain(part.prefix().iter().copied()) {
            columns[queen.row] = queen.col as u32;
        }
    }
    let openings = part.whole.openings();
    for (&row, &pick) in openings.rows.iter().zip(picks).skip(part.prefix().len()) {
        columns[row] = openings.cols[usize::from(pick)] as u32;
    }
    columns
}

#[cfg(test)]
mod tests;

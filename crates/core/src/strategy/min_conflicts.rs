//! Fill the board at random, then repair it, after Sosič and Gu.
//!
//! Every row and column has one queen throughout, so only diagonals can clash. Filling tries a few
//! columns for each row, which leaves just a handful of queens under attack, however large the
//! board. A repair swaps the columns of such a queen and any other, unless that makes more conflicts.
//! A check is one count of the attacks on a square, and a step is a swap that is made.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::board::{Line, Part, Problem, Square, Stop};
use crate::solver::{Context, Effort, Event, Info, Job, Solver, Watcher};

/// While filling, a row tries this many columns for a safe square before it accepts a conflict.
const FILL_TRIES: usize = 64;
/// The search starts afresh after this many tried swaps per movable queen without progress.
const IDLE_SWAPS: usize = 16;
/// The search gives up after `BUDGET` tried squares, plus `BUDGET_EACH` for each movable queen and each
/// blocked square.
const BUDGET: u64 = 4_000_000;
const BUDGET_EACH: u64 = 200;

pub struct MinConflicts;

impl Solver for MinConflicts {
    fn info(&self) -> Info {
        Info::new("min-conflicts", "repair a random board")
            .only(&[Job::Find, Job::Trace])
            .with_tree(false)
            .up_to(Problem::MAX_SIZE)
            .explained(&[
                ("", "give each open row a random unused column, safe if possible"),
                ("", "while a queen is under attack:"),
                ("", "  pick another, not a given one; if a swap adds no conflicts:"),
                ("remove", "    lift both (or all, when stuck, to start afresh)"),
                ("place", "    put a queen down: at the start, or in its new column"),
                ("solution", "report the board"),
            ])
            .remembers(&[(
                "conflicts",
                "",
                "the attacks on each row's queen, and one more on a blocked square",
            )])
    }

    fn find(&self, part: Part, context: Context) -> Result<Option<Vec<u32>>, Stop> {
        let mut board = RepairBoard::new(whole(part)?, context, |_, _| Ok(()));
        let end = board.solve();
        context.log_effort(self.info().name, board.effort);
        end.map(|()| Some(board.columns))
    }

    fn trace(&self, part: Part, context: Context, watcher: &mut Watcher) -> Result<Effort, Stop> {
        let mut board = RepairBoard::new(whole(part)?, context, watcher);
        board.solve().map(|()| board.effort)
    }
}

/// The checks that a step made, and the solution if it reached one.
type StepOutcome = (u64, Option<Vec<u32>>);

/// The same search as [`Solver::find`], as a function that makes one short step at each call. That lets it
/// take turns with another search.
pub fn steps<'a>(
    problem: &'a Problem,
    context: Context<'a>,
) -> Result<impl FnMut() -> Result<StepOutcome, Stop>, Stop> {
    let mut board = RepairBoard::new(problem, context, |_, _| Ok(()));
    board.set_up()?;
    Ok(move || {
        let solution = board.advance()?.then(|| board.columns.clone());
        Ok((std::mem::take(&mut board.effort.checks), solution))
    })
}

/// The problem of `part`, which must have no prefix: a repair may move any queen that is not given, so it
/// could not keep a prefix in place.
fn whole(part: Part<'_>) -> Result<&Problem, Stop> {
    if part.prefix().is_empty() { Ok(part.problem()) } else { Err(Stop::Unsupported) }
}

/// A board under repair, with the counts that make a swap quick to judge.
struct RepairBoard<'a, W> {
    problem: &'a Problem,
    /// The column of each row. Rows that have no queen yet share the unused columns.
    columns: Vec<u32>,
    /// The rows without a given queen.
    movable: Vec<u32>,
    /// The number of queens on each diagonal, where a ban counts as one queen. The counts are bytes so that
    /// more of them fit in the cache.
    diagonals: Vec<u8>,
    /// The rows whose queen was under attack when it was placed. Every conflict involves one of them, so a
    /// repair need not scan the board.
    suspects: Vec<usize>,
    is_suspect: Vec<bool>,
    /// Whether each row has a queen. Only [`show`](Self::show) needs that, so this is empty unless the state
    /// is being recorded.
    is_placed: Vec<bool>,
    /// How many swaps were tried since the conflicts last fell, or `None` while the board is empty.
    idle: Option<usize>,
    random: Xoshiro256PlusPlus,
    effort: Effort,
    context: Context<'a>,
    watcher: W,
}

impl<'a, W: FnMut(Event, &Effort) -> Result<(), Stop>> RepairBoard<'a, W> {
    fn new(problem: &'a Problem, context: Context<'a>, watcher: W) -> Self {
        Self {
            problem,
            columns: vec![0; problem.size()],
            movable: Vec::new(),
            diagonals: vec![0; 4 * problem.size()],
            suspects: Vec::new(),
            is_suspect: vec![false; problem.size()],
            is_placed: vec![false; context.recorder.map_or(0, |_| problem.size())],
            idle: None,
            random: Xoshiro256PlusPlus::seed_from_u64(context.seed()),
            effort: Effort { steps: Some(0), ..Effort::default() },
            context,
            watcher,
        }
    }

    fn solve(&mut self) -> Result<(), Stop> {
        self.show(0, false);
        self.set_up()?;
        while !self.advance()? {}
        (self.watcher)(Event::Solution(&self.columns), &self.effort)
    }

    /// Fills an empty board, repairs a full one, or empties one that is stuck. Tells whether it is solved.
    fn advance(&mut self) -> Result<bool, Stop> {
        self.idle = match self.idle {
            None => self.fill().map(|()| Some(0))?,
            Some(idle) if idle < IDLE_SWAPS * self.movable.len() => Some(self.repair(idle)?),
            Some(_) => self.empty().map(|()| None)?,
        };
        Ok(self.idle.is_some() && self.suspects.is_empty())
    }

    fn empty(&mut self) -> Result<(), Stop> {
        self.suspects.clear();
        self.is_suspect.fill(false);
        (0..self.movable.len()).try_for_each(|index| self.remove(self.queen(self.movable[index] as usize)))
    }

    /// Marks the bans, places the given queens, and hands the other columns to the other rows.
    fn set_up(&mut self) -> Result<(), Stop> {
        let size = self.problem.size();
        for line in self.problem.banned() {
            // A banned row or column is hopeless, since every row and column keeps a queen throughout.
            let diagonal = self.diagonal(line).ok_or(Stop::GaveUp)?;
            self.diagonals[diagonal] = 1;
        }
        let (mut has_row, mut has_col) = (vec![false; size], vec![false; size]);
        for queen in self.problem.given() {
            if has_row[queen.row] || has_col[queen.col] || self.attacks(queen) > 0 {
                return Err(Stop::GaveUp);
            }
            (has_row[queen.row], has_col[queen.col]) = (true, true);
            self.place(queen)?;
        }
        self.movable.reserve_exact(size - self.problem.given().len());
        for (row, col) in (0..size).filter(|&row| !has_row[row]).zip((0..size).filter(|&col| !has_col[col])) {
            self.context.poll()?;
            self.movable.push(row as u32);
            self.columns[row] = col as u32;
        }
        Ok(())
    }

    fn fill(&mut self) -> Result<(), Stop> {
        let rows = self.movable.len();
        for index in 0..rows {
            self.context.poll()?;
            let other = self.random.random_range(index..rows);
            self.columns.swap(self.movable[index] as usize, self.movable[other] as usize);
        }
        // Each row tries the unused columns in turn. They are shuffled, so that is as good as drawing them at
        // random, and it reads memory in order.
        let mut turn = 0;
        for index in 0..rows {
            let row = self.movable[index] as usize;
            for _ in 0..FILL_TRIES.min(rows - index) {
                self.spend_a_try()?;
                turn = if (index..rows).contains(&(turn + 1)) { turn + 1 } else { index };
                self.columns.swap(row, self.movable[turn] as usize);
                if self.attacks(self.queen(row)) == 0 {
                    break;
                }
            }
            self.place(self.queen(row))?;
        }
        Ok(())
    }

    /// Tries to swap the column of one attacked queen with that of a random other queen. Returns the new
    /// value of `idle`, which is 0 if the conflicts fell.
    fn repair(&mut self, idle: usize) -> Result<usize, Stop> {
        let pick = self.random.random_range(0..self.suspects.len());
        let queen = self.queen(self.suspects[pick]);
        // A queen counts itself once on each of its diagonals.
        if self.attacks(queen) == 2 {
            self.is_suspect[self.suspects.swap_remove(pick)] = false;
            return Ok(idle);
        }
        self.spend_a_try()?;
        let other = self.movable[self.random.random_range(0..self.movable.len())] as usize;
        if other == queen.row {
            return Ok(idle + 1);
        }
        let old = [queen, self.queen(other)];
        let new = [Square::new(queen.row, old[1].col), Square::new(other, queen.col)];
        let (before, after) = self.conflicts(old, new);
        // A swap that leaves the conflicts equal is made too, since such swaps lead off a plateau.
        if after <= before {
            self.effort.steps = self.effort.steps.map(|swaps| swaps + 1);
            old.into_iter().try_for_each(|square| self.remove(square))?;
            new.into_iter().try_for_each(|square| self.place(square))?;
        }
        Ok(if after < before { 0 } else { idle + 1 })
    }

    /// The conflicts that two queens have where they stand, and would have on the `new` squares.
    fn conflicts(&mut self, old: [Square; 2], new: [Square; 2]) -> (u32, u32) {
        let mutual = |[a, b]: [Square; 2]| u32::from(a.row.abs_diff(b.row) == a.col.abs_diff(b.col));
        // The old queens are still on the board. Each counts itself twice, hence the 4, and an attack between
        // them is counted from both ends. They add nothing to the new squares: an old square shares a row or
        // a column with each new one, and so never a diagonal.
        let before = self.attacks(old[0]) + self.attacks(old[1]) - 4 - mutual(old);
        (before, self.attacks(new[0]) + self.attacks(new[1]) + mutual(new))
    }

    fn spend_a_try(&mut self) -> Result<(), Stop> {
        self.context.poll()?;
        self.effort.squares_tried += 1;
        let bulk = self.movable.len() + self.problem.blocked().len();
        if self.effort.squares_tried > BUDGET + BUDGET_EACH * bulk as u64 {
            return Err(Stop::GaveUp);
        }
        Ok(())
    }

    fn place(&mut self, square: Square) -> Result<(), Stop> {
        self.context.poll()?;
        if self.attacks(square) > 0 && !self.is_suspect[square.row] {
            self.is_suspect[square.row] = true;
            self.suspects.push(square.row);
        }
        self.columns[square.row] = square.col as u32;
        for diagonal in self.diagonals_of(square) {
            self.diagonals[diagonal] = self.diagonals[diagonal].checked_add(1).ok_or(Stop::GaveUp)?;
        }
        (self.watcher)(Event::Place(square), &self.effort)?;
        self.show(square.row, true);
        Ok(())
    }

    fn remove(&mut self, square: Square) -> Result<(), Stop> {
        self.context.poll()?;
        for diagonal in self.diagonals_of(square) {
            self.diagonals[diagonal] -= 1;
        }
        (self.watcher)(Event::Remove(square), &self.effort)?;
        self.show(square.row, false);
        Ok(())
    }

    /// Records the conflicts of each row, if the state is being recorded, after `row` has gained or lost its
    /// queen.
    #[inline]
    fn show(&mut self, row: usize, has_queen: bool) {
        let Some(is_placed) = self.is_placed.get_mut(row) else { return };
        *is_placed = has_queen;
        // A queen counts itself once on each of its diagonals.
        let conflicts = |row| if self.is_placed[row] { self.queens_in_line(self.queen(row)) - 2 } else { 0 };
        let conflicts: Vec<_> = (0..self.columns.len()).map(conflicts).collect();
        self.context.state(|state| state.list("conflicts", &conflicts));
    }

    /// The [`queens_in_line`](Self::queens_in_line) of `square`, counted as a check.
    #[inline]
    fn attacks(&mut self, square: Square) -> u32 {
        self.effort.checks += 1;
        self.queens_in_line(square)
    }

    /// The queens on the diagonals of `square`, and one more if it is blocked.
    #[inline]
    fn queens_in_line(&self, square: Square) -> u32 {
        let [rising, falling] = self.diagonals_of(square).map(|diagonal| self.diagonals[diagonal]);
        u32::from(rising) + u32::from(falling) + u32::from(self.problem.blocks(square))
    }

    fn queen(&self, row: usize) -> Square {
        Square::new(row, self.columns[row] as usize)
    }

    fn diagonals_of(&self, Square { row, col }: Square) -> [usize; 2] {
        [row + col, 3 * self.problem.size() + row - col]
    }

    fn diagonal(&self, line: Line) -> Option<usize> {
        match line {
            Line::Rising(sum) => Some(sum),
            Line::Falling(difference) => (3 * self.problem.size()).checked_add_signed(difference),
            Line::Row(_) | Line::Column(_) => None,
        }
    }
}

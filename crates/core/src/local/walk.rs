//! One run of a local search: its board, its random choices, and the account of its steps.

use std::fmt;

use super::conflicts::Conflicts;
use super::lot::Lot;
use crate::board::{Square, Stop};
use crate::solver::{Context, Effort, Event, Move, Settings, State, Watcher, hyphenated};

/// The largest N at which the message of a search that gave up spells out its last board.
const LARGEST_SPELT_OUT: usize = 32;

/// What a [`LocalSearch`](crate::LocalSearch) works with. The walk keeps the board, counts the effort, and
/// tells a trace of every step.
///
/// A *step* is a call of [`move_queen`](Self::move_queen), [`refuse`](Self::refuse) or
/// [`next_generation`](Self::next_generation). A *check* is one count of the attackers of a square.
pub struct Walk<'a> {
    board: Conflicts,
    /// Whether the board has its queens yet.
    has_started: bool,
    /// The board on which [`cost_of`](Self::cost_of) counts. It is made on first use.
    scratch: Option<Conflicts>,
    lot: Lot,
    steps: u64,
    squares_tried: u64,
    checks: u64,
    pub(super) context: Context<'a>,
    watcher: Option<&'a mut Watcher<'a>>,
}

impl fmt::Debug for Walk<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walk").field("board", &self.board).field("steps", &self.steps).finish_non_exhaustive()
    }
}

impl<'a> Walk<'a> {
    pub(super) fn new(size: usize, context: Context<'a>, watcher: Option<&'a mut Watcher<'a>>) -> Self {
        let (board, lot) = (Conflicts::empty(size), Lot::new(context.seed()));
        let walk = Self {
            board,
            has_started: false,
            scratch: None,
            lot,
            steps: 0,
            squares_tried: 0,
            checks: 0,
            context,
            watcher,
        };
        walk.show_cost();
        walk
    }

    /// N: the number of rows, of columns and of queens.
    #[inline]
    pub fn size(&self) -> usize {
        self.board.columns().len()
    }

    /// The board as it stands. Looking at it directly counts as no effort.
    #[inline]
    pub fn board(&self) -> &Conflicts {
        &self.board
    }

    /// The column of the queen in `row`.
    #[inline]
    pub fn column(&self, row: usize) -> usize {
        self.board.columns()[row] as usize
    }

    /// Whether every row has its queen, and no two attack each other.
    #[inline]
    pub fn is_solved(&self) -> bool {
        self.has_started && self.board.cost() == 0
    }

    /// The steps so far, over all starts.
    #[inline]
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The values of the search's [settings](crate::Info::with_settings).
    pub fn settings(&self) -> &'a Settings {
        self.context.settings()
    }

    /// The random choices, which follow from the run's seed.
    #[inline]
    pub fn lot(&mut self) -> &mut Lot {
        &mut self.lot
    }

    /// [`Conflicts::attackers`], counted as a check.
    #[inline]
    pub fn attackers(&mut self, row: usize, col: usize) -> u64 {
        self.checks += 1;
        self.board.attackers(row, col)
    }

    /// [`Conflicts::cost_after`], counted as a check and as a square that was tried.
    #[inline]
    pub fn cost_after(&mut self, row: usize, col: usize) -> u64 {
        self.checks += 1;
        self.squares_tried += 1;
        self.board.cost_after(row, col)
    }

    /// The cost of another board of the same size, counted as a check and a tried square for each queen.
    pub fn cost_of(&mut self, columns: &[u32]) -> Result<u64, Stop> {
        self.context.poll()?;
        let size = self.size();
        self.checks += size as u64;
        self.squares_tried += size as u64;
        let scratch = self.scratch.get_or_insert_with(|| Conflicts::empty(size));
        scratch.clear();
        for (row, &col) in columns.iter().enumerate() {
            scratch.place(row, col as usize);
        }
        Ok(scratch.cost())
    }

    /// Starts, or starts afresh, with each row's queen in a random column. The first start takes the board of
    /// [`Setting::START`](crate::Setting::START) instead, if the user gave one.
    pub fn start(&mut self) -> Result<(), Stop> {
        if let Some(columns) = self.settings().start().filter(|_| !self.has_started) {
            return self.start_from(columns);
        }
        let size = self.size();
        let columns = self.lot.board(size);
        self.start_from(&columns)
    }

    /// Starts, or starts afresh, with the queens in these columns.
    ///
    /// # Panics
    /// If the columns are not those of a board of this size.
    pub fn start_from(&mut self, columns: &[u32]) -> Result<(), Stop> {
        self.require_board(columns);
        if self.has_started {
            for row in (0..self.size()).rev() {
                self.board.remove(row);
                self.tell(Event::Remove(Square::new(row, self.column(row))))?;
                self.state(|state| state.why("The search starts afresh."));
            }
        }
        self.has_started = true;
        for (row, &col) in columns.iter().enumerate() {
            self.board.place(row, col as usize);
            self.squares_tried += 1;
            self.tell(Event::Place(Square::new(row, col as usize)))?;
        }
        Ok(())
    }

    /// Moves the queen of `row` to `col`, which may be where it stands already.
    ///
    /// # Panics
    /// If the walk has not started, or the square is off the board.
    #[inline]
    pub fn move_queen(&mut self, row: usize, col: usize) -> Result<(), Stop> {
        self.steps += 1;
        self.shift(row, col, true)
    }

    /// Reports a move that the search has weighed and will not make.
    #[inline]
    pub fn refuse(&mut self, row: usize, col: usize) -> Result<(), Stop> {
        self.steps += 1;
        self.tell(Event::Refuse(Move {
            row,
            from: self.column(row),
            col,
            cost: self.board.cost_after(row, col),
            is_step: true,
        }))
    }

    /// Reports a new generation of a search that keeps many boards, and moves the queens to its `best` one.
    ///
    /// # Panics
    /// If the walk has not started, or `best` is not a board of this size.
    pub fn next_generation(&mut self, best: &[u32]) -> Result<(), Stop> {
        self.require_board(best);
        for (row, &col) in best.iter().enumerate() {
            if col as usize != self.column(row) {
                self.shift(row, col as usize, false)?;
            }
        }
        self.steps += 1;
        self.tell(Event::Generation { best, cost: self.board.cost() })
    }

    /// Reports that the search can get no further from this board.
    pub fn dead_end(&mut self) -> Result<(), Stop> {
        self.tell(Event::DeadEnd)
    }

    /// Describes the search's own data after a step, like [`Observer::state`](crate::Observer::state).
    /// `describe` runs only if a trace wants the state.
    #[inline]
    pub fn state(&self, describe: impl FnOnce(State) -> State) {
        self.context.state(describe);
    }

    fn require_board(&self, columns: &[u32]) {
        let size = self.size();
        assert!(
            columns.len() == size && columns.iter().all(|&col| (col as usize) < size),
            "a board needs a column below {size} for each of its {size} rows"
        );
    }

    #[inline]
    fn shift(&mut self, row: usize, col: usize, is_step: bool) -> Result<(), Stop> {
        assert!(
            self.has_started && col < self.size(),
            "a move needs a started walk, and a square on its board"
        );
        let from = self.column(row);
        self.board.remove(row);
        self.board.place(row, col);
        self.tell(Event::Move(Move { row, from, col, cost: self.board.cost(), is_step }))
    }

    #[inline]
    fn tell(&mut self, event: Event) -> Result<(), Stop> {
        self.context.poll()?;
        if self.watcher.is_some() { self.tell_watcher(event) } else { Ok(()) }
    }

    #[cold]
    fn tell_watcher(&mut self, event: Event) -> Result<(), Stop> {
        let effort = self.effort();
        self.watcher.as_mut().map_or(Ok(()), |watcher| watcher(event, &effort))?;
        if !matches!(event, Event::Move(Move { is_step: false, .. })) {
            self.show_cost();
        }
        Ok(())
    }

    /// Every step's state starts with the cost, so that nothing is left over from the step before.
    fn show_cost(&self) {
        self.state(|state| state.number("cost", self.board.cost()));
    }

    pub(super) fn effort(&self) -> Effort {
        let Self { squares_tried, checks, steps, .. } = *self;
        Effort { squares_tried, checks, steps: Some(steps), ..Effort::default() }
    }

    /// Reports the board as the solution, or else gives up and says where, with the `advice`.
    pub(super) fn finish(mut self, advice: impl FnOnce(&Self) -> String) -> Result<(Vec<u32>, Effort), Stop> {
        if !self.is_solved() {
            return Err(self.context.give_up(|| format!("{} {}", self.where_it_ended(), advice(&self))));
        }
        let columns = self.board.columns().to_vec();
        self.tell(Event::Solution(&columns))?;
        Ok((columns, self.effort()))
    }

    fn where_it_ended(&self) -> String {
        if !self.has_started {
            return "It placed no queen.".to_owned();
        }
        let steps = if self.steps == 1 { "1 step".to_owned() } else { format!("{} steps", self.steps) };
        let board = match self.size() {
            ..=LARGEST_SPELT_OUT => format!(" on the board {}", hyphenated(self.board.columns())),
            _ => String::new(),
        };
        let cost = self.board.cost();
        format!(
            "It ended after {steps}{board}, with {cost} attacking pair{}.",
            if cost == 1 { "" } else { "s" }
        )
    }
}

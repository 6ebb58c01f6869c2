//! A Las Vegas algorithm, after Brassard and Bratley: draw the first queens by lot, and backtrack over the
//! rest.
//!
//! A queen that was drawn stays for good, so a run may fail, but it fails quickly. At N = 8, drawing two rows
//! and starting afresh on failure takes a quarter of the nodes of plain backtracking. A check is one look at
//! a row's free squares.

use crate::board::{Attacks, Grid, Stop, ones};
use crate::local::Lot;
use crate::solver::{Info, Job, Observer, Search, Setting};

const RANDOM: Setting = Setting::limit("random", Grid::MAX_SIZE as u64, "how many rows are drawn by lot");
const RESTARTS: Setting =
    Setting::whole("restarts", 0, 0..=1_000_000_000, "how often to draw afresh after a failure");

pub struct LasVegas;

impl Search for LasVegas {
    const INFO: Info = Info::new("las-vegas", "draw the first queens by lot, and backtrack over the rest")
        .only(&[Job::Find, Job::Trace])
        .without_constraints()
        .with_tree(true)
        .with_settings(&[RANDOM, RESTARTS])
        .with_reasons()
        .explained(&[
            ("solution", "if every row has a queen: report it"),
            ("", "draw one free square of the next row, or,"),
            ("", "  below the drawn rows, take each in turn:"),
            ("place", "  put a queen there, search on"),
            ("remove", "  take the queen back"),
            ("dead-end", "no square was free: back up"),
        ])
        .remembers(&[("free", "", "the squares of the next row that no queen attacks")]);

    fn search(&self, grid: &Grid, observer: &mut impl Observer) -> Result<(), Stop> {
        let context = observer.context();
        let [random, restarts] = [RANDOM, RESTARTS].map(|setting| context.settings().whole(setting));
        let drawn_rows = random.min(grid.size() as u64) as usize;
        let mut run = Run { grid, drawn_rows, lot: Lot::new(context.seed()), deepest: 0 };
        for _ in 0..=restarts {
            if run.extend(0, Attacks::default(), observer)? {
                return Ok(());
            }
        }
        Err(observer.context().give_up(|| run.explanation(restarts)))
    }
}

struct Run<'a> {
    grid: &'a Grid,
    drawn_rows: usize,
    lot: Lot,
    /// The most queens that have stood on the board at once.
    deepest: usize,
}

impl Run<'_> {
    /// Tells whether it found a solution.
    fn extend(&mut self, row: usize, attacks: Attacks, observer: &mut impl Observer) -> Result<bool, Stop> {
        self.deepest = self.deepest.max(row);
        let free = self.grid.row(row) & !attacks.all();
        observer.state(|state| state.mask("free", free));
        if row == self.grid.size() {
            return observer.solution().map(|()| true);
        }
        observer.check();
        let choices = free.count_ones() as usize;
        let is_drawn = row < self.drawn_rows && choices > 0;
        let (first, count) = if is_drawn { (self.lot.below(choices), 1) } else { (0, choices) };
        for col in ones(free).skip(first).take(count) {
            observer.place(row, col)?;
            observer.state(|state| state.why(why(is_drawn, choices)));
            if self.extend(row + 1, attacks.below(1 << col), observer)? {
                return Ok(true);
            }
            observer.remove(row, col)?;
            observer.state(|state| state.mask("free", free));
        }
        Ok(false)
    }

    fn explanation(&self, restarts: u64) -> String {
        let reached = format!("It placed at most {} of the {} queens.", self.deepest, self.grid.size());
        if self.grid.size() < 4 {
            return format!("{reached} A backtracker, such as scan, can tell whether there is any solution.");
        }
        let (restarts, fewer) = ((10 * restarts).max(100), self.drawn_rows / 2);
        format!(
            "{reached} The setting restarts={restarts} would draw again, and random={fewer} would leave less to chance."
        )
    }
}

fn why(is_drawn: bool, choices: usize) -> String {
    match (is_drawn, choices) {
        (_, 1) => "It is the row's only free square.".to_owned(),
        (true, _) => {
            format!("It was drawn from the row's {choices} free squares, and no other will be tried.")
        }
        (false, _) => "It is the row's next free square: this row backtracks.".to_owned(),
    }
}

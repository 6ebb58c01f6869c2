//! Minimum remaining values: forward checking that fills the row with the fewest squares left first.
//!
//! This is the form in Russell and Norvig, where a row is a variable and its squares are its values. A row
//! with no square left is picked at once, and ends the branch. A check is one update of an open row.

use crate::board::{Grid, Stop, attacked, full_row, ones};
use crate::solver::{Info, Observer, Search};

pub struct Mrv;

impl Search for Mrv {
    const INFO: Info = Info::new("mrv", "forward checking on the row with the fewest squares")
        .explained(&[
            ("solution", "if every row has a queen: report it"),
            ("", "pick the open row with fewest squares"),
            ("dead-end", "if it has none: back up"),
            ("", "for each of its squares:"),
            ("place", "  put a queen there, strike out, search on"),
            ("remove", "  take the queen back"),
        ])
        .remembers(&[
            ("remaining", "", "the squares that each open row has left"),
            ("struck", "", "those that this queen struck out"),
        ]);

    fn search(&self, grid: &Grid, observer: &mut impl Observer) -> Result<(), Stop> {
        extend(full_row(grid.size()), &std::array::from_fn(|row| grid.row(row)), observer)
    }
}

/// `open` has a bit for each row without a queen, and `remaining` a mask of squares for each such row.
fn extend(open: u64, remaining: &[u64; Grid::MAX_SIZE], observer: &mut impl Observer) -> Result<(), Stop> {
    observer.state(|state| state.squares("remaining", |row| remaining[row]));
    // A tie goes to the topmost row.
    let Some(row) = ones(open).min_by_key(|&row| remaining[row].count_ones()) else {
        return observer.solution();
    };
    let choice = || format!("row {row} has the fewest squares left: {}", remaining[row].count_ones());
    observer.state(|state| state.note("choice", choice()));
    let others = open & !(1 << row);
    for col in ones(remaining[row]) {
        observer.place(row, col)?;
        let mut after = [0; _];
        for other in ones(others) {
            observer.check();
            after[other] = remaining[other] & !attacked(col, other.abs_diff(row));
        }
        observer
            .state(|state| state.squares("struck", |r| if r == row { 0 } else { remaining[r] & !after[r] }));
        if observer.descends() {
            extend(others, &after, observer)?;
        }
        observer.remove(row, col)?;
        observer.state(|state| state.squares("remaining", |row| remaining[row]).note("choice", choice()));
    }
    Ok(())
}

//! No pruning: try every order of the columns, and test a board only when it is full.
//!
//! Giving each row a column of its own leaves N! boards, and only their diagonals to test. Unlike a pruning
//! search, this one also visits boards with attacks. A check is one test of a pair of queens.

use crate::board::{Grid, Stop};
use crate::solver::{Info, Observer, Search};

pub struct BruteForce;

impl Search for BruteForce {
    const INFO: Info = Info::new("brute-force", "every order of the columns, tested only when full")
        .in_order()
        .explained(&[
            ("", "if every row has a queen: test all pairs"),
            ("solution", "  if none shares a diagonal: report it"),
            ("", "for each unused column that is allowed:"),
            ("place", "  put the next row's queen there, search on"),
            ("remove", "  take the queen back"),
            ("dead-end", "the test failed, or no column was left: back up"),
        ])
        .remembers(&[("queens", "", "the column of each row's queen")]);

    fn search(&self, grid: &Grid, observer: &mut impl Observer) -> Result<(), Stop> {
        extend(grid, &mut Vec::with_capacity(grid.size()), observer)
    }
}

fn extend(grid: &Grid, queens: &mut Vec<usize>, observer: &mut impl Observer) -> Result<(), Stop> {
    observer.state(|state| state.list("queens", &*queens));
    let row = queens.len();
    if row == grid.size() {
        let Some((upper, lower)) = first_clash(queens, observer) else {
            return observer.solution();
        };
        observer.state(|state| state.note("clash", format!("rows {upper} and {lower} share a diagonal")));
        return Ok(());
    }
    for col in 0..grid.size() {
        if grid.allows(row, col) && !queens.contains(&col) {
            queens.push(col);
            observer.place(row, col)?;
            if observer.descends() {
                extend(grid, queens, observer)?;
            }
            queens.pop();
            observer.remove(row, col)?;
            observer.state(|state| state.list("queens", &*queens));
        }
    }
    Ok(())
}

/// Two rows whose queens share a diagonal.
fn first_clash(queens: &[usize], observer: &mut impl Observer) -> Option<(usize, usize)> {
    for lower in 0..queens.len() {
        for upper in 0..lower {
            observer.check();
            if queens[upper].abs_diff(queens[lower]) == lower - upper {
                return Some((upper, lower));
            }
        }
    }
    None
}

//! The textbook search: one array, and a look back over the earlier rows.
//!
//! Testing a square takes up to two comparisons for each earlier row. A check is one comparison.

use crate::board::{Grid, Stop};
use crate::solver::{Info, Observer, Search};

pub struct Scan;

impl Search for Scan {
    const INFO: Info = Info::new("scan", "test a square against the earlier rows")
        .in_order()
        .explained(&[
            ("solution", "if every row has a queen: report it"),
            ("", "for each square of the next row:"),
            ("reject", "  if an earlier row attacks it: skip"),
            ("place", "  put a queen there, search on"),
            ("remove", "  take the queen back"),
            ("dead-end", "no square was safe: back up"),
        ])
        .remembers(&[("queens", "row", "the column of each row's queen; a test looks back over them")]);

    fn search(&self, grid: &Grid, observer: &mut impl Observer) -> Result<(), Stop> {
        extend(grid, &mut Vec::with_capacity(grid.size()), observer)
    }
}

/// `queens[row]` is the column of that row's queen, as in `[1, 3, 0, 2]`.
fn extend(grid: &Grid, queens: &mut Vec<usize>, observer: &mut impl Observer) -> Result<(), Stop> {
    observer.state(|state| state.list("queens", &*queens));
    let row = queens.len();
    if row == grid.size() {
        return observer.solution();
    }
    for col in 0..grid.size() {
        if !grid.allows(row, col) || is_attacked(queens, col, observer) {
            observer.reject(row, col)?;
            continue;
        }
        queens.push(col);
        observer.place(row, col)?;
        extend(grid, queens, observer)?;
        queens.pop();
        observer.remove(row, col)?;
        observer.state(|state| state.list("queens", &*queens));
    }
    Ok(())
}

/// Looks back from the next row, nearest first: one pass for the column, one for the diagonals.
fn is_attacked(queens: &[usize], col: usize, observer: &mut impl Observer) -> bool {
    let row = queens.len();
    for above in (0..row).rev() {
        observer.look_up("queens", above);
        if queens[above] == col {
            return true;
        }
    }
    for above in (0..row).rev() {
        observer.look_up("queens", above);
        if queens[above].abs_diff(col) == row - above {
            return true;
        }
    }
    false
}

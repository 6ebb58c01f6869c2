//! On a dead end, jump back to the latest row that is to blame: Prosser's conflict-directed backjumping.
//!
//! Each rejected square blames the first row that attacks it. If row 5 fails and blames rows 0, 1 and 3, then
//! moving the queen of row 4 cannot help. So the search returns straight to row 3, and adds rows 0 and 1 to
//! the rows that row 3 blames. A check is one test against an earlier queen.

use crate::board::{Grid, Stop, full_row, ones};
use crate::solver::{Info, Observer, Search, State};

pub struct Backjump;

impl Search for Backjump {
    const INFO: Info = Info::new("backjump", "on a dead end, jump back to the latest row that is to blame")
        .in_order()
        .with_reasons()
        .explained(&[
            ("solution", "if every row has a queen: report it"),
            ("", "for each square of the next row:"),
            ("reject", "  if attacked: blame the first such row"),
            ("place", "  put a queen there, search on"),
            ("remove", "  take it back; if not to blame: jump on up"),
            ("dead-end", "no square was safe: pass the blame up"),
        ])
        .remembers(&[
            ("queens", "row", "the column of each row's queen"),
            ("blamed", "row", "the earlier rows that ruled out a square tried here"),
        ]);

    fn search(&self, grid: &Grid, observer: &mut impl Observer) -> Result<(), Stop> {
        extend(grid, &mut Vec::with_capacity(grid.size()), observer).map(drop)
    }
}

/// Returns the earlier rows that are to blame for the end of this branch, as a mask.
fn extend(grid: &Grid, queens: &mut Vec<usize>, observer: &mut impl Observer) -> Result<u64, Stop> {
    let row = queens.len();
    let mut blamed = 0;
    observer.state(|state| show(state, queens, blamed));
    if row == grid.size() {
        observer.solution()?;
        // Moving any queen may lead to another solution, so no row may be skipped.
        return Ok(full_row(row));
    }
    for col in ones(grid.row(row)) {
        if let Some(attacker) = first_attacker(queens, col, observer) {
            blamed |= 1 << attacker;
            observer.reject(row, col)?;
        } else {
            queens.push(col);
            observer.place(row, col)?;
            let below = extend(grid, queens, observer)?;
            queens.pop();
            observer.remove(row, col)?;
            if below & 1 << row == 0 {
                observer.state(|state| show(state, queens, below).jumps(row, ones(below).last()));
                return Ok(below);
            }
            blamed |= below & !(1 << row);
        }
        observer.state(|state| show(state, queens, blamed));
    }
    Ok(blamed)
}

/// The first row whose queen attacks `col` of the next row.
fn first_attacker(queens: &[usize], col: usize, observer: &mut impl Observer) -> Option<usize> {
    (0..queens.len()).find(|&row| {
        observer.look_up("queens", row);
        queens[row] == col || queens[row].abs_diff(col) == queens.len() - row
    })
}

fn show(state: State, queens: &[usize], blamed: u64) -> State {
    state.list("queens", queens).set("blamed", &ones(blamed).collect::<Vec<_>>())
}

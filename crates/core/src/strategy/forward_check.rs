//! Look ahead: back up as soon as any later row has no square left.
//!
//! `bitmask` notices an empty row only when it gets there. Keeping the free squares of every later
//! row finds it at once, for more work at each node. A check is one update of a later row.

use crate::board::{Grid, Stop, attacked, ones};
use crate::solver::{Info, Observer, Search, State};

pub struct ForwardCheck;

impl Search for ForwardCheck {
    const INFO: Info = Info::new("forward-check", "back up as soon as any later row has no square left")
        .in_order()
        .explained(&[
            ("solution", "if every row has a queen: report it"),
            ("dead-end", "if any later row is empty: go no further"),
            ("", "for each free square of the next row:"),
            ("place", "  put a queen there, strike out its attacks"),
            ("", "  search on"),
            ("remove", "  take the queen back"),
        ])
        .remembers(&[
            ("remaining", "", "the squares that each later row has left"),
            ("struck", "", "those that this queen struck out"),
        ]);

    fn search(&self, grid: &Grid, observer: &mut impl Observer) -> Result<(), Stop> {
        let size = grid.size();
        let free: Vec<u64> = (0..size).map(|row| grid.row(row)).collect();
        observer.state(|state| show(state, 0, &free));
        if free.contains(&0) {
            return Ok(());
        }
        extend(0, &free, &mut vec![0; size * size], observer)
    }
}

/// `free` has the free squares of `row` and of each row below. `spare` is room for the deeper nodes.
fn extend(row: usize, free: &[u64], spare: &mut [u64], observer: &mut impl Observer) -> Result<(), Stop> {
    let Some((&here, later)) = free.split_first() else {
        return observer.solution();
    };
    let (left_over, spare) = spare.split_at_mut(later.len());
    for col in ones(here) {
        observer.place(row, col)?;
        let all_keep_one = strike_out(col, later, left_over, observer);
        observer.state(|state| show_strike(state, row + 1, later, left_over));
        if all_keep_one {
            extend(row + 1, left_over, spare, observer)?;
        }
        observer.remove(row, col)?;
        observer.state(|state| show(state, row, free));
    }
    Ok(())
}

/// Copies `later` to `left_over` without the squares that a queen in `col` attacks. Returns `false` as soon
/// as a row has no square left.
fn strike_out(col: usize, later: &[u64], left_over: &mut [u64], observer: &mut impl Observer) -> bool {
    (1..).zip(later).zip(left_over).all(|((rows_down, before), after)| {
        observer.check();
        *after = before & !attacked(col, rows_down);
        *after != 0
    })
}

/// `free` starts at the row `first`.
fn show(state: State, first: usize, free: &[u64]) -> State {
    state.squares("remaining", |row| row.checked_sub(first).map_or(0, |at| free[at]))
}

fn show_strike(state: State, first: usize, before: &[u64], after: &[u64]) -> State {
    let updated = after.iter().position(|&free| free == 0).map_or(after.len(), |empty| empty + 1);
    let after = [&after[..updated], &before[updated..]].concat();
    show(state, first, &after)
        .squares("struck", |row| row.checked_sub(first).map_or(0, |at| before[at] & !after[at]))
}

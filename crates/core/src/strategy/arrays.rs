//! `hash-set` without the hashing: a line's number is small, so it can index an array.
//!
//! The search and its checks are the same. A check is one look at a flag.

use crate::board::{Grid, Stop};
use crate::solver::{Info, Observer, Search, State};

pub struct Arrays;

impl Search for Arrays {
    const INFO: Info = Info::new("arrays", "three flag arrays in place of the hash sets")
        .in_order()
        .explained(&[
            ("solution", "if every row has a queen: report it"),
            ("", "for each square of the next row:"),
            ("reject", "  if one of its lines is flagged: skip"),
            ("place", "  set its three flags, search on"),
            ("remove", "  clear its three flags"),
            ("dead-end", "no square was safe: back up"),
        ])
        .remembers(&[
            ("columns", "column", "a flag for each column"),
            ("falling", "falling", r"a flag for each \ diagonal, at N + row − column"),
            ("rising", "rising", "a flag for each / diagonal, at row + column"),
        ]);

    fn search(&self, grid: &Grid, observer: &mut impl Observer) -> Result<(), Stop> {
        let mut taken = Taken { columns: [false; _], falling: [false; _], rising: [false; _] };
        taken.extend(grid, 0, observer)
    }
}

struct Taken {
    columns: [bool; Grid::MAX_SIZE],
    falling: [bool; 2 * Grid::MAX_SIZE],
    rising: [bool; 2 * Grid::MAX_SIZE],
}

impl Taken {
    fn extend(&mut self, grid: &Grid, row: usize, observer: &mut impl Observer) -> Result<(), Stop> {
        observer.state(|state| self.show(state, grid.size()));
        if row == grid.size() {
            return observer.solution();
        }
        for col in 0..grid.size() {
            // Adding N keeps row − column from going negative.
            let (falling, rising) = (grid.size() + row - col, row + col);
            let mut is_set = |flags: &[bool], name, index: usize| {
                observer.look_up(name, index);
                flags[index]
            };
            if !grid.allows(row, col)
                || is_set(&self.columns, "columns", col)
                || is_set(&self.falling, "falling", falling)
                || is_set(&self.rising, "rising", rising)
            {
                observer.reject(row, col)?;
                continue;
            }
            (self.columns[col], self.falling[falling], self.rising[rising]) = (true, true, true);
            observer.place(row, col)?;
            self.extend(grid, row + 1, observer)?;
            (self.columns[col], self.falling[falling], self.rising[rising]) = (false, false, false);
            observer.remove(row, col)?;
            observer.state(|state| self.show(state, grid.size()));
        }
        Ok(())
    }

    fn show(&self, state: State, size: usize) -> State {
        state
            .list("columns", &self.columns[..size])
            .list("falling", &self.falling[..2 * size])
            .list("rising", &self.rising[..2 * size])
    }
}

//! Search half of the board, and get the other half from the mirror.
//!
//! A solution whose first queen stands left of the middle has a twin whose first queen stands right
//! of it. An odd board's middle column is its own mirror image: doubling its solutions as well is
//! the classic mistake. A check is one test of a whole row, as in `bitmask`.

use super::bitmask::{self, COLUMNS, LEFT, RIGHT};
use crate::board::{Grid, Stop, full_row, ones};
use crate::solver::{Info, Observer, Search, State};

pub struct Mirror;

impl Search for Mirror {
    const INFO: Info = Info {
        mirrors: true,
        ..Info::new("mirror", "bitmask on half the board, reflected")
            .without_constraints()
            .explained(&[
                ("", "in row 0, go only up to the middle"),
                ("solution", "if the board is full: report it, and its twin"),
                ("", "  unless row 0's queen is in the middle"),
                ("dead-end", "if the next row has no free square: back up"),
                ("", "for each free square:"),
                ("place", "  put a queen there, search on"),
                ("remove", "  take the queen back"),
            ])
            .remembers(&[
                COLUMNS,
                LEFT,
                RIGHT,
                ("free", "", "in none of the three, and not tried yet; in row 0, only up to the middle"),
            ])
    };

    fn search(&self, grid: &Grid, observer: &mut impl Observer) -> Result<(), Stop> {
        let size = grid.size();
        if size == 0 || !grid.is_open() {
            // A thread's part of the board is not its own mirror image.
            return bitmask::extend(grid, 0, 0, 0, 0, observer);
        }
        observer.check();
        let mut free = full_row(size.div_ceil(2));
        observer.state(|state| bitmask::show(state, grid, 0, [0, 0, 0, free]));
        for col in ones(free) {
            let queen = 1 << col;
            free ^= queen;
            observer.place(0, col)?;
            if col == size - 1 - col {
                bitmask::extend(grid, 1, queen, queen >> 1, queen << 1, observer)?;
            } else {
                bitmask::extend(grid, 1, queen, queen >> 1, queen << 1, &mut Reflecting(observer))?;
            }
            observer.remove(0, col)?;
            observer.state(|state| bitmask::show(state, grid, 0, [0, 0, 0, free]));
        }
        Ok(())
    }
}

/// An observer that reports each solution together with its mirror image, and passes all other calls on.
struct Reflecting<'a, O>(&'a mut O);

impl<O: Observer> Observer for Reflecting<'_, O> {
    fn solution(&mut self) -> Result<(), Stop> {
        self.0.solution()?;
        self.0.reflection()
    }

    fn reflection(&mut self) -> Result<(), Stop> {
        self.solution()
    }

    fn place(&mut self, row: usize, col: usize) -> Result<(), Stop> {
        self.0.place(row, col)
    }

    fn remove(&mut self, row: usize, col: usize) -> Result<(), Stop> {
        self.0.remove(row, col)
    }

    fn check(&mut self) {
        self.0.check();
    }

    fn state(&mut self, describe: impl FnOnce(State) -> State) {
        self.0.state(describe);
    }
}

//! Keep the attacks on the next row in three masks, and visit its free squares only.
//!
//! Bit `col` of a mask is column `col`. One row down, a diagonal attack moves one column sideways,
//! which is a shift. The masks are passed by value, so backing up has nothing to undo.
//! A check is one test of a whole row.

use crate::{Grid, Info, Observer, Search, Stop};

pub struct Bitmask;

impl Search for Bitmask {
    const INFO: Info =
        Info::new("bitmask", "three masks; only free squares are visited").in_order().explained(&[
            ("solution", "if every row has a queen: report it"),
            ("", "free = not (columns | left | right)"),
            ("dead-end", "if free is 0: back up"),
            ("", "for each bit of free:"),
            ("place", "  add it, shift left and right, search on"),
            ("remove", "  go on with the old masks"),
        ]);

    fn search(&self, grid: &Grid, observer: &mut impl Observer) -> Result<(), Stop> {
        extend(grid, 0, Attacks::default(), observer)
    }
}

/// The squares of one row that the queens above it attack.
#[derive(Clone, Copy, Default)]
pub struct Attacks {
    pub columns: u64,
    /// Along diagonals that run down to the left.
    pub left: u64,
    /// Along diagonals that run down to the right.
    pub right: u64,
}

impl Attacks {
    #[inline]
    pub fn all(self) -> u64 {
        self.columns | self.left | self.right
    }

    /// The attacks on the next row, once this one has a queen on the bit `queen`.
    #[inline]
    pub fn below(self, queen: u64) -> Self {
        Self {
            columns: self.columns | queen,
            left: (self.left | queen) >> 1,
            right: (self.right | queen) << 1,
        }
    }
}

/// The search: puts a queen on each free square of `row` in turn, and goes on with `next`.
#[inline(always)]
fn fill_row<O: Observer>(
    grid: &Grid,
    row: usize,
    attacks: Attacks,
    observer: &mut O,
    next: impl Fn(&Grid, usize, Attacks, &mut O) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let mut free = grid.row(row) & !attacks.all();
    if free == 0 && row == grid.size() {
        return observer.solution();
    }
    observer.check();
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        let col = queen.trailing_zeros() as usize;
        observer.place(row, col)?;
        next(grid, row + 1, attacks.below(queen), observer)?;
        observer.remove(row, col)?;
    }
    Ok(())
}

/// The recursion. A row takes so few instructions that a call for each would show, so one call does four.
pub fn extend<O: Observer>(grid: &Grid, row: usize, attacks: Attacks, observer: &mut O) -> Result<(), Stop> {
    let fourth = |grid: &Grid, row, attacks, observer: &mut O| fill_row(grid, row, attacks, observer, extend);
    let third = |grid: &Grid, row, attacks, observer: &mut O| fill_row(grid, row, attacks, observer, fourth);
    let second = |grid: &Grid, row, attacks, observer: &mut O| fill_row(grid, row, attacks, observer, third);
    fill_row(grid, row, attacks, observer, second)
}

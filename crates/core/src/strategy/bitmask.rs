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

#[inline(always)]
pub fn extend(grid: &Grid, row: usize, attacks: Attacks, observer: &mut impl Observer) -> Result<(), Stop> {
    if row == grid.size() {
        return observer.solution();
    }
    observer.check();
    match grid.row(row) & !attacks.all() {
        0 => Ok(()),
        free => try_each(grid, row, attacks, free, observer),
    }
}

/// Apart from [`extend`], which is inlined, so that a dead end costs no call.
fn try_each(
    grid: &Grid,
    row: usize,
    attacks: Attacks,
    mut free: u64,
    observer: &mut impl Observer,
) -> Result<(), Stop> {
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        let col = queen.trailing_zeros() as usize;
        observer.place(row, col)?;
        extend(grid, row + 1, attacks.below(queen), observer)?;
        observer.remove(row, col)?;
    }
    Ok(())
}

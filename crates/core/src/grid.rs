//! The one form in which every backtracker meets constraints and threads.

use crate::Square;
use crate::part::Whole;

/// The squares on which a search may put a queen.
///
/// Blocked squares and those that a given queen attacks are left out, and a row with a given queen
/// allows that square alone. A search that keeps to the grid needs no other knowledge of either.
#[derive(Clone, Debug)]
pub struct Grid {
    size: usize,
    rows: [u64; Self::MAX_SIZE],
}

impl Grid {
    /// The largest size: a row is one 64-bit mask.
    pub const MAX_SIZE: usize = 64;

    pub(crate) fn new(whole: &Whole) -> Option<Self> {
        let size = whole.problem.size();
        let mut rows = [0; Self::MAX_SIZE];
        let used = rows.get_mut(..size)?;
        if whole.problem.is_open() {
            used.fill(full_row(size));
        } else if !whole.openings().hopeless {
            let open = whole.openings().rows.iter();
            let open = open.flat_map(|&row| whole.open_squares(row));
            for square in open.chain(whole.problem.given()) {
                used[square.row] |= 1 << square.col;
            }
        }
        Some(Self { size, rows })
    }

    /// This grid with each of the queens' rows narrowed to its square.
    pub(crate) fn narrowed(&self, queens: &[Square]) -> Self {
        let mut grid = self.clone();
        for queen in queens {
            grid.rows[queen.row] &= 1 << queen.col;
        }
        grid
    }

    /// N: the number of rows and of columns.
    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// Whether a queen may stand at `row` and `col`.
    #[inline]
    pub fn allows(&self, row: usize, col: usize) -> bool {
        col < self.size && self.row(row) >> col & 1 == 1
    }

    /// The allowed squares of `row`, as a mask with bit `col` for column `col`. Below the board it is 0.
    #[inline]
    pub fn row(&self, row: usize) -> u64 {
        self.rows.get(row).copied().unwrap_or(0)
    }

    /// Whether every square is allowed. A thread's part of an open board is not open.
    pub fn is_open(&self) -> bool {
        (0..self.size).all(|row| self.rows[row] == full_row(self.size))
    }
}

/// A mask of `size` ones.
pub(crate) fn full_row(size: usize) -> u64 {
    u64::MAX.unbounded_shr((Grid::MAX_SIZE - size) as u32)
}

/// The positions of the ones in `mask`, lowest first.
#[inline]
pub(crate) fn ones(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (mask != 0).then(|| {
            let lowest = mask.trailing_zeros() as usize;
            mask &= mask - 1;
            lowest
        })
    })
}

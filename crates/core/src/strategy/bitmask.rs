//! Keep the attacks on the next row in three masks, and visit its free squares only.
//!
//! Bit `col` of a mask is column `col`. One row down, a diagonal attack moves one column sideways,
//! which is a shift. The masks are passed by value, so backing up has nothing to undo.
//! A check is one test of a whole row.

use crate::board::{Grid, Stop};
use crate::solver::{Info, Observer, Search, State};

type Caption = (&'static str, &'static str, &'static str);
pub const COLUMNS: Caption = ("columns", "column", "attacked from straight above: these bits stay put");
pub const LEFT: Caption = ("left", "rising", "attacked along a /: each row down, the bits shift one left");
pub const RIGHT: Caption =
    ("right", "falling", r"attacked along a \: each row down, the bits shift one right");

pub struct Bitmask;

impl Search for Bitmask {
    const INFO: Info = Info::new("bitmask", "three masks; only free squares are visited")
        .in_order()
        .explained(&[
            ("solution", "if every row has a queen: report it"),
            ("", "free = allowed & not (columns | left | right)"),
            ("dead-end", "if free is 0: back up"),
            ("", "for each bit of free:"),
            ("place", "  add it, shift left and right, search on"),
            ("remove", "  go on with the old masks"),
        ])
        .remembers(&[
            COLUMNS,
            LEFT,
            RIGHT,
            ("allowed", "", "what the given queens and blocked squares leave of this row"),
            ("free", "", "allowed, in none of the three, and not tried yet"),
        ]);

    fn search(&self, grid: &Grid, observer: &mut impl Observer) -> Result<(), Stop> {
        extend(grid, 0, 0, 0, 0, observer)
    }
}

/// `columns`, `left` and `right` are the squares of `row` that the queens above attack: straight down,
/// down to the left, and down to the right. Column 0 is the lowest bit, so `>>` moves an attack left.
pub fn extend(
    grid: &Grid,
    row: usize,
    columns: u64,
    left: u64,
    right: u64,
    observer: &mut impl Observer,
) -> Result<(), Stop> {
    let mut free = grid.row(row) & !(columns | left | right);
    observer.state(|state| show(state, grid, row, [columns, left, right, free]));
    if row == grid.size() {
        return observer.solution();
    }
    observer.check();
    while free != 0 {
        let queen = free & free.wrapping_neg(); // the lowest bit that is set
        free ^= queen;
        let col = queen.trailing_zeros() as usize;
        observer.place(row, col)?;
        extend(grid, row + 1, columns | queen, (left | queen) >> 1, (right | queen) << 1, observer)?;
        observer.remove(row, col)?;
        observer.state(|state| show(state, grid, row, [columns, left, right, free]));
    }
    Ok(())
}

/// An open board allows every square, so only a constrained one shows that mask.
pub fn show(state: State, grid: &Grid, row: usize, [columns, left, right, free]: [u64; 4]) -> State {
    let state = state.mask("columns", columns).mask("left", left).mask("right", right);
    if grid.is_open() { state } else { state.mask("allowed", grid.row(row)) }.mask("free", free)
}

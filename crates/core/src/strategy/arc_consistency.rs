//! Look further ahead: also strike out each square that would leave another row empty.
//!
//! If row 5 has only columns 2 and 3 left, a queen on 4,2 would attack both, so 4,2 can go before it is
//! ever tried. That may doom further squares, so the test is repeated until nothing changes (Mackworth's
//! AC-1). A check is one test of a square against a whole row.

use crate::board::{Grid, Stop, attacked, ones};
use crate::solver::{Info, Observer, Search};

pub struct ArcConsistency;

impl Search for ArcConsistency {
    const INFO: Info =
        Info::new("arc-consistency", "also strike out each square that would empty another row")
            .in_order()
            .explained(&[
                ("solution", "if every row has a queen: report it"),
                ("", "strike out squares that would empty a row"),
                ("dead-end", "if a row is empty: back up"),
                ("", "for each square left in the next row:"),
                ("place", "  put a queen there, strike out, search on"),
                ("remove", "  take the queen back"),
            ])
            .remembers(&[
                ("remaining", "", "the squares that each later row has left"),
                ("struck", "", "those that this queen attacks"),
                ("unsupported", "", "those that would have left another row empty"),
            ]);

    fn search(&self, grid: &Grid, observer: &mut impl Observer) -> Result<(), Stop> {
        extend(0, grid.size(), &std::array::from_fn(|row| grid.row(row)), observer)
    }
}

/// A mask of squares for each row. A row that has a queen has none.
type Rows = [u64; Grid::MAX_SIZE];

fn extend(row: usize, size: usize, unattacked: &Rows, observer: &mut impl Observer) -> Result<(), Stop> {
    let mut remaining = *unattacked;
    let is_consistent = make_consistent(&mut remaining[row..size], observer);
    observer.state(|state| {
        state.squares("remaining", |r| remaining[r]).squares("unsupported", |r| unattacked[r] & !remaining[r])
    });
    if row == size {
        return observer.solution();
    }
    if !is_consistent {
        return Ok(());
    }
    for col in ones(remaining[row]) {
        observer.place(row, col)?;
        let mut after = [0; _];
        for later in row + 1..size {
            after[later] = remaining[later] & !attacked(col, later - row);
        }
        observer
            .state(|state| state.squares("struck", |r| if r > row { remaining[r] & !after[r] } else { 0 }));
        if observer.descends() {
            extend(row + 1, size, &after, observer)?;
        }
        observer.remove(row, col)?;
        observer.state(|state| state.squares("remaining", |r| remaining[r]));
    }
    Ok(())
}

/// Strikes out each square whose queen would attack all that another row has left, until no such square
/// remains. Returns `false` if a row runs out of squares.
fn make_consistent(rows: &mut [u64], observer: &mut impl Observer) -> bool {
    let mut changed = true;
    while changed && !rows.contains(&0) {
        changed = false;
        for row in 0..rows.len() {
            for col in ones(rows[row]) {
                let empties = |other: usize| {
                    observer.check();
                    rows[other] & !attacked(col, other.abs_diff(row)) == 0
                };
                if (0..rows.len()).filter(|&other| other != row).any(empties) {
                    rows[row] &= !(1 << col);
                    changed = true;
                }
            }
            if rows[row] == 0 {
                return false;
            }
        }
    }
    !rows.contains(&0)
}

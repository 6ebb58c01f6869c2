//! Remember the lines that are taken, instead of looking back.
//!
//! Row − column is the same all along a `\` diagonal, and row + column along a `/`. So testing a
//! square takes at most three look-ups, whatever the row. A check is one look-up.

use std::collections::HashSet;
use std::hash::Hash;

use crate::board::{Grid, Stop};
use crate::solver::{Info, Observer, Search, State};

pub struct HashSets;

impl Search for HashSets {
    const INFO: Info = Info::new("hash-set", "three hash sets: columns, row - column, row + column")
        .in_order()
        .explained(&[
            ("solution", "if every row has a queen: report it"),
            ("", "for each square of the next row:"),
            ("reject", "  if a set holds one of its lines: skip"),
            ("place", "  add its lines to the sets, search on"),
            ("remove", "  take its lines out again"),
            ("dead-end", "no square was safe: back up"),
        ])
        .remembers(&[
            ("columns", "column", "the column of each placed queen"),
            ("differences", "falling", r"row − column, the same all along a \ diagonal"),
            ("sums", "rising", "row + column, the same all along a / diagonal"),
        ]);

    fn search(&self, grid: &Grid, observer: &mut impl Observer) -> Result<(), Stop> {
        Taken::default().extend(grid, 0, observer)
    }
}

#[derive(Default)]
struct Taken {
    columns: HashSet<usize>,
    differences: HashSet<isize>,
    sums: HashSet<usize>,
}

impl Taken {
    fn extend(&mut self, grid: &Grid, row: usize, observer: &mut impl Observer) -> Result<(), Stop> {
        observer.state(|state| self.show(state));
        if row == grid.size() {
            return observer.solution();
        }
        for col in 0..grid.size() {
            let (difference, sum) = (row.cast_signed() - col.cast_signed(), row + col);
            if !grid.allows(row, col)
                || holds(&self.columns, "columns", col, observer)
                || holds(&self.differences, "differences", difference, observer)
                || holds(&self.sums, "sums", sum, observer)
            {
                observer.reject(row, col)?;
                continue;
            }
            self.columns.insert(col);
            self.differences.insert(difference);
            self.sums.insert(sum);
            observer.place(row, col)?;

            self.extend(grid, row + 1, observer)?;

            self.columns.remove(&col);
            self.differences.remove(&difference);
            self.sums.remove(&sum);
            observer.remove(row, col)?;
            observer.state(|state| self.show(state));
        }
        Ok(())
    }

    fn show(&self, state: State) -> State {
        state.set("columns", &self.columns).set("differences", &self.differences).set("sums", &self.sums)
    }
}

fn holds<T: Copy + Eq + Hash + TryInto<i64>>(
    set: &HashSet<T>,
    name: &'static str,
    key: T,
    observer: &mut impl Observer,
) -> bool {
    observer.look_up(name, key);
    set.contains(&key)
}

//! Races a strategy of your own against the built-in ones: `cargo run --release --example race`.
//!
//! Break the search on purpose, say by dropping the test of the diagonals, and the race names it.

use std::process::ExitCode;
use std::time::Duration;

use nqueens_core::{Error, Grid, Info, Observer, Problem, Race, Search, Solver, Status, Stop, Strategy};

/// Keeps the columns as a permutation, so that only the diagonals are left to test.
struct Permutations;

impl Search for Permutations {
    const INFO: Info = Info::new("permutations", "swap each unused column into the next row");

    fn search(&self, grid: &Grid, observer: &mut impl Observer) -> Result<(), Stop> {
        extend(grid, 0, &mut (0..grid.size()).collect::<Vec<_>>(), observer)
    }
}

/// `columns[..row]` hold queens, and the others are unused.
fn extend(grid: &Grid, row: usize, columns: &mut [usize], observer: &mut impl Observer) -> Result<(), Stop> {
    if row == grid.size() {
        return observer.solution();
    }
    for unused in row..grid.size() {
        let col = columns[unused];
        let attacks = |above: usize| {
            observer.check();
            columns[above].abs_diff(col) == row - above
        };
        if !grid.allows(row, col) || (0..row).rev().any(attacks) {
            observer.reject(row, col)?;
            continue;
        }
        columns.swap(row, unused);
        observer.place(row, col)?;
        extend(grid, row + 1, columns, observer)?;
        columns.swap(row, unused);
        observer.remove(row, col)?;
    }
    Ok(())
}

fn main() -> Result<ExitCode, Error> {
    let ours = [Strategy::Scan, Strategy::Arrays, Strategy::Bitmask].map(Strategy::solver);
    let solvers = [&Permutations as &dyn Solver].into_iter().chain(ours);
    let mut race = Race::new(solvers).budget(Duration::from_millis(500));

    let mut exit = ExitCode::SUCCESS;
    for size in 8..=10 {
        println!("N = {size}");
        for row in race.run(&Problem::new(size)?)? {
            print!("  {:<14}", row.strategy);
            match (row.solutions, row.seconds, row.ratio, row.squares_tried) {
                (Some(solutions), Some(seconds), Some(ratio), Some(squares)) => {
                    let millis = 1e3 * seconds;
                    println!("{solutions} solutions {millis:8.3} ms {ratio:6.1}× {squares:8} squares tried");
                }
                _ => println!("{} {}", row.status, row.fault.unwrap_or_default()),
            }
            if row.status == Status::Mismatch {
                exit = ExitCode::FAILURE;
            }
        }
    }
    Ok(exit)
}

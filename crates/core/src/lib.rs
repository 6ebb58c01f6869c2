//! The N-Queens problem, with interchangeable strategies behind one [`Solver`] trait.
//!
//! ```
//! use nqueens_core::{Problem, Runner, Strategy, solve_n_queens};
//!
//! // LeetCode 51's signature.
//! assert_eq!(solve_n_queens(4)[0], [".Q..", "...Q", "Q...", "..Q."]);
//!
//! // Any strategy, on any number of threads, gives the same answer.
//! let board = Problem::new(8)?;
//! for strategy in [Strategy::Scan, Strategy::HashSet, Strategy::Bitmask] {
//!     assert_eq!(Runner::new(strategy.solver()).threads(2).count(&board)?, 92);
//! }
//! # Ok::<(), nqueens_core::Error>(())
//! ```
//!
//! | to | see |
//! |---|---|
//! | say what is asked | [`Problem`] |
//! | pick an algorithm | [`Strategy`], or by name from the [`Catalogue`] |
//! | list, count, find, trace or estimate | [`Runner`] |
//! | judge a board | [`verify()`], [`faults`] |
//! | check and time strategies against each other | [`Race`] |
//! | survive a crash, or spread a count over machines | [`Checkpoint`], [`merge`] |
//! | write a strategy | [`Search`] for a backtracker, [`LocalSearch`] for a local search, [`Solver`] for anything else |
//! | leave a choice to a strategy's user | [`Setting`], [`Configured`] |
//! | test a strategy | [`conformance()`] |
//!
//! A solution is the column of each row's queen, from the top row down: `[1, 3, 0, 2]`.
//!
//! # A strategy of your own
//!
//! Write the search once, and tell the observer what it does. Threads, order, constraints, limits,
//! checkpoints and traces come from the [`Runner`].
//!
//! ```
//! use nqueens_core::{Grid, Info, Observer, Problem, Runner, Search, Stop};
//!
//! struct RightToLeft;
//!
//! impl Search for RightToLeft {
//!     const INFO: Info = Info::new("right-to-left", "try each row's last column first");
//!
//!     fn search(&self, grid: &Grid, observer: &mut impl Observer) -> Result<(), Stop> {
//!         extend(grid, &mut Vec::new(), observer)
//!     }
//! }
//!
//! fn extend(grid: &Grid, queens: &mut Vec<usize>, observer: &mut impl Observer) -> Result<(), Stop> {
//!     let row = queens.len();
//!     if row == grid.size() {
//!         return observer.solution();
//!     }
//!     for col in (0..grid.size()).rev() {
//!         let attacks = |(r, &c): (usize, &usize)| c == col || c.abs_diff(col) == row - r;
//!         if !grid.allows(row, col) || queens.iter().enumerate().any(attacks) {
//!             observer.reject(row, col)?;
//!             continue;
//!         }
//!         queens.push(col);
//!         observer.place(row, col)?;
//!         extend(grid, queens, observer)?;
//!         queens.pop();
//!         observer.remove(row, col)?;
//!     }
//!     Ok(())
//! }
//!
//! let mut solutions = Vec::new();
//! Runner::new(&RightToLeft).threads(2).solve(&Problem::new(4)?, |columns| {
//!     solutions.push(columns.to_vec());
//!     Ok(())
//! })?;
//! assert_eq!(solutions, [[1, 3, 0, 2], [2, 0, 3, 1]]);
//! nqueens_core::conformance(&RightToLeft).unwrap();
//! # Ok::<(), nqueens_core::Error>(())
//! ```

// The layers, each of which uses only those before it: board, solver, local, scheme, strategy, run, then the rest.
mod board;
mod catalogue;
mod checkpoint;
mod compare;
mod conformance;
mod estimate;
mod leetcode;
mod local;
mod run;
mod scheme;
mod solver;
mod strategy;

pub use board::{Error, Fault, Grid, Line, Part, Problem, Square, Stop, faults, verify};
pub use catalogue::{Catalogue, CatalogueEntry};
pub use checkpoint::{Checkpoint, Merged, SavedCount, merge};
pub use compare::{Answer, Dropout, Entrant, Heat, Measurement, Race, Sample, Status, Trial, Trials};
pub use conformance::{Violation, conformance};
pub use estimate::{Estimate, Interval};
pub use leetcode::solve_n_queens;
pub use local::{Conflicts, Local, LocalSearch, Lot, Walk};
pub use run::{Outcome, Progress, Runner};
pub use solver::{
    Configured, Context, Effort, Event, Info, Job, Jump, Move, Observer, Search, Setting, SettingKind,
    Settings, Sink, Solver, State, Value, Watcher,
};
pub use strategy::{Strategy, UnknownStrategy, vector_level};

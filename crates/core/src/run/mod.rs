//! Everything around a search: threads, order, counting by units, and progress.

mod attempt;
mod classes;
mod count;
mod delayed;
mod first_solutions;
mod list;
mod ordered_queue;
mod parts;
mod plan;
mod progress;
mod runner;
mod tally;
mod workers;

pub use progress::Progress;
pub use runner::{Outcome, Runner};
pub use tally::Tally;
pub use workers::{TICK, Workers, lock};

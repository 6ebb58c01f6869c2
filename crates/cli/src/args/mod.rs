//! The flags and values that several commands share.

mod board;
mod duration;
mod run;
mod size;
pub mod strategy;

pub use board::BoardArgs;
pub use duration::duration;
pub use run::{RunArgs, whole_number};
pub use size::{Sizes, size, sizes};

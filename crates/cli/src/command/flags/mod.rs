//! The flags and values that several commands share.

mod board;
mod duration;
mod format;
mod output;
mod programs;
mod run;
mod size;
mod strategy;

pub use self::board::{BoardArgs, UNIQUE_NEEDS_SYMMETRY};
pub use self::duration::duration;
pub use self::format::{TextOrJson, choice, require_fit};
pub use self::output::{OutputArgs, plain_help};
pub use self::programs::{FILES, NO_SANDBOX, ProgramArgs, TermsArgs};
pub use self::run::{RunArgs, thread_list, whole_number};
pub use self::size::{Sizes, size, sizes};
pub use self::strategy::StrategyNames;

//! Judges an answer, and says what is wrong with it and why.
//!
//! ```text
//! boards ──► Examiner ──► a Verdict for each size ──► Cause, Report
//! a count ──► Verdict::of_count ──┘
//! ```

mod cause;
mod coverage;
mod drawing;
mod evidence;
mod examiner;
mod last;
mod looser;
mod one_size;
mod outcome;
#[cfg(test)]
mod tests;
mod totals;
mod wording;

pub use self::cause::Cause;
pub use self::coverage::MAX_SIZE as MAX_LISTED_SIZE;
pub(crate) use self::drawing::draw_queens;
pub use self::evidence::Evidence;
pub use self::examiner::{Ambiguous, Examiner};
pub use self::last::last_board;
pub use self::outcome::{MAX_COUNTED_SIZE, Verdict};
pub use self::wording::Report;

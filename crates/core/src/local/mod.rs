//! What local searches share: their trait, and a full board on which they move one queen at a time.

mod conflicts;
mod lot;
mod search;
mod walk;

pub use conflicts::Conflicts;
pub use lot::Lot;
pub use search::{Local, LocalSearch};
pub use walk::Walk;

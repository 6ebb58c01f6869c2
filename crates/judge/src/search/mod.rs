//! A program's own search: how its steps are learnt, and what they show.
//!
//! ```text
//! Python, watched ──► watched ─┐                  ┌─► traced ──► log, page, tree
//!                              ├─► steps::Search ─┼─► wrong_step ──► undo ──► diagnosis
//! lines on stderr ──► printed ─┘                  └─► the effort in a race
//! ```

mod diagnosis;
mod printed;
mod steps;
mod traced;
mod undo;
mod watch;
mod watched;
mod wrong_step;

pub use self::diagnosis::{Diagnosis, diagnose};
pub use self::printed::is_step;
pub use self::traced::Traced;
pub use self::watch::effort;

//! Runs entrants on the same work, checks their answers, and measures time and effort.

mod answer;
mod effort;
mod entrant;
mod lane;
mod measurement;
mod race;
mod series;
mod solver_entrant;
mod stopwatch;
#[cfg(test)]
mod tests;
mod timeouts;
mod trial;
#[cfg(test)]
mod trial_tests;
mod trials;

pub use answer::Answer;
pub use entrant::{Dropout, Entrant, Heat, Sample};
pub use measurement::{Measurement, Status};
pub use race::Race;
pub use trial::Trial;
pub use trials::Trials;

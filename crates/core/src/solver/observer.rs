//! How a backtracking search reports its steps.

use super::context::Context;
use super::state::State;
use crate::board::Stop;

/// Receives the steps of a [`Search`](crate::Search).
///
/// The search is compiled once for each kind of observer, and the calls that an observer ignores are compiled
/// away. So a count pays nothing for the calls that a trace needs. A search must pass every error up with
/// `?`, since that is how it is stopped.
pub trait Observer {
    /// The run that the search is in, for its settings and its seed.
    fn context(&self) -> Context<'_> {
        Context::IDLE
    }

    /// A queen is put on a square.
    fn place(&mut self, row: usize, col: usize) -> Result<(), Stop>;

    /// Whether to search on below the queen placed last. If not, the search takes that queen back at once.
    ///
    /// Asking is optional, and only the probes of [`Runner::estimate`](crate::Runner::estimate) ever say no.
    /// They need it to estimate the nodes of a search that does not simply fill the rows from the top.
    #[inline]
    fn descends(&self) -> bool {
        true
    }

    /// The queen placed last is taken back.
    #[inline]
    fn remove(&mut self, row: usize, col: usize) -> Result<(), Stop> {
        let _ = (row, col);
        Ok(())
    }

    /// A square was tried, and is under attack or not allowed.
    #[inline]
    fn reject(&mut self, row: usize, col: usize) -> Result<(), Stop> {
        let _ = (row, col);
        Ok(())
    }

    /// The search made one elementary test for a conflict.
    #[inline]
    fn check(&mut self) {}

    /// Reports a [`check`](Self::check) that read one entry of the [`state`](Self::state): the index `key` of
    /// the list `name`, or the member `key` of the set `name`. A trace highlights that entry at its next
    /// event.
    ///
    /// If that event is a rejection, and the [caption](crate::Info::captions) of `name` has a direction, the
    /// trace names the queen that the look-up has found. That is the queen in the row or column `key`, or the
    /// one on the rejected square's diagonal. The last look-up that leads to an attacking queen counts.
    #[inline]
    fn look_up(&mut self, name: &'static str, key: impl TryInto<i64>)
    where
        Self: Sized,
    {
        let _ = (name, key);
        self.check();
    }

    /// Describes the search's own data, as the last event left it. Call this at the start, and after each
    /// event that changes anything. `describe` runs only if a trace wants the state, and does not count as a
    /// step.
    ///
    /// Several calls between two events add to the same state. The first call after an event starts from an
    /// empty state.
    ///
    /// ```
    /// # fn show(observer: &mut impl nqueens_core::Observer, queens: &[usize], free: u64) {
    /// observer.state(|state| state.list("queens", queens).mask("free", free));
    /// # }
    /// ```
    #[inline]
    fn state(&mut self, describe: impl FnOnce(State) -> State)
    where
        Self: Sized,
    {
        let _ = describe;
    }

    /// The queens on the board are a solution.
    fn solution(&mut self) -> Result<(), Stop>;

    /// Reports the board's left-to-right mirror image as a solution, which the search will then not visit
    /// itself. Use this only if the grid [is open](crate::Grid::is_open), since constraints break the
    /// symmetry.
    fn reflection(&mut self) -> Result<(), Stop>;
}

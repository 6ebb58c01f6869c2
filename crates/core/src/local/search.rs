//! The trait for local searches. One implementation serves for finding, trials and tracing.

use super::walk::Walk;
use crate::board::{Part, Stop};
use crate::solver::{Context, Effort, Event, Info, Job, Solver, Watcher};

/// A search that improves a full board, one move at a time. Wrap it in [`Local`] to get a [`Solver`].
///
/// ```
/// use nqueens_core::{Info, Local, LocalSearch, Setting, Stop, Walk};
///
/// const STEPS: Setting = Setting::whole("steps", 5000, 0..=1_000_000, "how many moves to try");
///
/// struct Drift;
///
/// impl LocalSearch for Drift {
///     const INFO: Info = Info::new("drift", "make any move that is no worse").with_settings(&[STEPS]);
///
///     fn search(&self, walk: &mut Walk) -> Result<(), Stop> {
///         let size = walk.size();
///         walk.start()?;
///         while !walk.is_solved() && walk.steps() < walk.settings().whole(STEPS) {
///             let (row, col) = (walk.lot().below(size), walk.lot().below(size));
///             if walk.cost_after(row, col) <= walk.board().cost() {
///                 walk.move_queen(row, col)?;
///             } else {
///                 walk.refuse(row, col)?;
///             }
///         }
///         Ok(())
///     }
/// }
///
/// nqueens_core::conformance(&Local(Drift)).unwrap();
/// ```
pub trait LocalSearch: Sync {
    /// The search's name, settings and largest N. Whatever else this says, a local search only finds and
    /// traces, and only on an open board.
    const INFO: Info;

    /// Moves queens until the board is solved, or it is time to give up. The board that is left at the end
    /// tells which of the two it was. Pass every error up with `?`.
    fn search(&self, walk: &mut Walk) -> Result<(), Stop>;

    /// What a user could try after the search has given up on `walk`, as a sentence.
    fn advice(&self, walk: &Walk) -> String {
        let _ = walk;
        "Another seed may do better.".to_owned()
    }
}

/// The [`Solver`] that runs a [`LocalSearch`].
#[derive(Clone, Copy, Debug)]
pub struct Local<S>(pub S);

/// Every board of this size or more has a solution. A smaller one may have none, so no setting is advised there.
const ALWAYS_SOLVABLE: usize = 4;

impl<S: LocalSearch> Local<S> {
    fn run(&self, part: Part, mut walk: Walk) -> Result<(Vec<u32>, Effort), Stop> {
        // A walk may move any queen, so it could not keep a prefix or a given queen in place.
        if !part.prefix().is_empty() || !part.problem().is_open() {
            return Err(Stop::Unsupported);
        }
        let end = self.0.search(&mut walk);
        walk.context.log_effort(S::INFO.name, walk.effort());
        end?;
        walk.finish(|walk| match walk.size() {
            ALWAYS_SOLVABLE.. => self.0.advice(walk),
            _ => "A backtracker, such as scan, can tell whether there is any solution.".to_owned(),
        })
    }
}

impl<S: LocalSearch> Solver for Local<S> {
    fn info(&self) -> Info {
        S::INFO.only(&[Job::Find, Job::Trace]).without_constraints().with_tree(false)
    }

    fn find(&self, part: Part, context: Context) -> Result<Option<Vec<u32>>, Stop> {
        self.run(part, Walk::new(part.problem().size(), context, None)).map(|(columns, _)| Some(columns))
    }

    fn trace(&self, part: Part, context: Context, watcher: &mut Watcher) -> Result<Effort, Stop> {
        let watcher = &mut |event: Event, effort: &Effort| watcher(event, effort);
        self.run(part, Walk::new(part.problem().size(), context, Some(watcher))).map(|(_, effort)| effort)
    }
}

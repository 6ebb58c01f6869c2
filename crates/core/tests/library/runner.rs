//! Order, cancelling and failure, on boards too large for one buffer or one lifetime.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use nqueens_core::{
    Context, Error, Info, Job, Line, Part, Problem, Runner, Sink, Solver, Square, Stop, Strategy, verify,
};

use crate::published::SOLUTIONS;
use crate::support::{listed, open};

#[test]
fn a_vector_listing_that_overflows_the_buffers_is_whole_and_in_order() {
    let board = open(13);
    let expected = listed(Runner::new(Strategy::Simd.solver()), &board);
    assert_eq!(expected.len() as u128, SOLUTIONS[13]);
    assert!(
        expected.is_sorted_by(|a, b| a < b) && expected.iter().all(|columns| verify(&board, columns).is_ok())
    );
    assert!(listed(Runner::new(Strategy::Simd.solver()).threads(3), &board) == expected);

    // A constrained board is not split in advance, so it has to be split on demand.
    let mut cornered = open(13);
    cornered.block(Square::new(0, 0)).unwrap();
    let rest = &expected[expected.partition_point(|columns| columns[0] == 0)..];
    assert!(listed(Runner::new(Strategy::MostConstrained.solver()), &cornered) == rest);
}

#[test]
fn the_cancel_flag_ends_every_endless_job() {
    for strategy in Strategy::all() {
        for (job, threads) in [(Job::List, 1), (Job::List, 2), (Job::Count, 1), (Job::Count, 2)] {
            let (cancel, board) = (AtomicBool::new(false), open(28));
            let runner = Runner::new(strategy.solver()).threads(threads).cancel_on(&cancel);
            if runner.solver_for(job, &board).is_err() {
                continue;
            }
            let end = std::thread::scope(|scope| {
                scope.spawn(|| {
                    std::thread::sleep(Duration::from_millis(20));
                    cancel.store(true, Ordering::Relaxed);
                });
                if job == Job::List {
                    runner.solve(&board, |_| Ok(())).map(drop)
                } else {
                    runner.count(&board).map(drop)
                }
            });
            assert!(matches!(end, Err(Error::Cancelled)), "{strategy} {job}: {end:?}");
        }
    }
}

/// Fails in the parts whose first queen is in column 3.
struct Failing(fn() -> Result<(), Stop>);

impl Solver for Failing {
    fn info(&self) -> Info {
        Info::new("failing", "fails in one part").in_order()
    }

    fn solve(&self, part: Part, context: Context, sink: &mut Sink) -> Result<(), Stop> {
        if part.prefix()[0].col == 3 {
            self.0()
        } else {
            Strategy::Bitmask.solver().solve(part, context, sink)
        }
    }
}

#[test]
fn one_failed_part_fails_the_whole_job() {
    let runner = Runner::new(&Failing(|| Err(Stop::GaveUp))).threads(2);
    assert!(matches!(runner.count(&open(8)), Err(Error::GaveUp)));
    assert!(matches!(runner.solve(&open(8), |_| Ok(())), Err(Error::GaveUp)));
}

#[test]
#[should_panic = "a scoped thread panicked"]
fn a_solvers_panic_reaches_the_caller_instead_of_hanging() {
    Runner::new(&Failing(|| panic!("a user's mistake"))).threads(2).solve(&open(8), |_| Ok(())).ok();
}

#[test]
fn a_plainly_impossible_board_is_not_searched_part_by_part() {
    for size in [24, 300] {
        let mut board = open(size);
        board.ban(Line::Row(size - 1)).unwrap();
        let runner = Runner::new(Strategy::Auto.solver()).threads(2);
        assert_eq!((runner.count(&board).unwrap(), listed(runner, &board).len()), (0, 0));
    }
}

/// Hands its counting to another by calls, parts and all.
struct Wrapper(Strategy);

impl Solver for Wrapper {
    fn info(&self) -> Info {
        self.0.solver().info()
    }

    fn count(&self, part: Part, context: Context) -> Result<u128, Stop> {
        self.0.solver().count(part, context)
    }
}

#[test]
fn a_wrapped_solver_counts_on_threads() {
    for strategy in Strategy::all().filter(|strategy| strategy.solver().info().does(Job::Count)) {
        let size = if strategy == Strategy::Auto { 13 } else { 9 };
        let count = Runner::new(&Wrapper(strategy)).threads(2).count(&open(size));
        assert_eq!(count.unwrap(), SOLUTIONS[size], "{strategy}");
    }
}

/// Counts the parts in which another finds a solution. Its own `find` is not on offer, and is wrong.
struct Prober(Strategy);

impl Solver for Prober {
    fn info(&self) -> Info {
        Info::new("prober", "asks another about each part").only(&[Job::Count])
    }

    fn count(&self, part: Part, context: Context) -> Result<u128, Stop> {
        let found = self.0.solver().find(part, context)?;
        let keeps = |columns: &Vec<u32>| {
            verify(part.problem(), columns).is_ok()
                && part.prefix().iter().all(|queen| columns[queen.row] as usize == queen.col)
        };
        assert!(found.iter().all(keeps), "{}", self.0);
        Ok(found.is_some().into())
    }

    fn find(&self, _: Part, _: Context) -> Result<Option<Vec<u32>>, Stop> {
        Ok(None)
    }
}

#[test]
fn a_solver_that_is_given_a_part_is_right_or_refused() {
    let mut board = open(6);
    board.give(Square::new(0, 1)).unwrap();
    for (problem, solutions) in [(open(6), SOLUTIONS[6]), (board, 1)] {
        for strategy in Strategy::all() {
            // No two solutions for N = 6 start alike.
            match Runner::new(&Prober(strategy)).threads(2).count(&problem) {
                Ok(count) => assert_eq!(count, solutions, "{strategy}"),
                Err(Error::Refused { .. }) => {
                    let constructs = strategy == Strategy::Auto && problem.is_open();
                    assert!(constructs || !strategy.solver().info().does(Job::List));
                }
                Err(Error::GaveUp) => assert_eq!(strategy, Strategy::LasVegas),
                Err(error) => panic!("{strategy}: {error}"),
            }
        }
    }
}

/// Delegates to a strategy, or else to itself.
struct Via(Option<Strategy>);

impl Solver for Via {
    fn info(&self) -> Info {
        Info::new("via", "asks another")
    }

    fn delegate(&self, _: Job, _: &Problem) -> Option<&dyn Solver> {
        Some(self.0.map_or(self, |strategy| strategy.solver()))
    }
}

#[test]
fn delegates_are_followed_but_not_in_a_circle() {
    assert_eq!(Runner::new(&Via(Some(Strategy::Auto))).threads(2).count(&open(13)).unwrap(), SOLUTIONS[13]);
    assert!(Runner::new(&Via(None)).count(&open(4)).unwrap_err().to_string().contains("circle"));
}

#[test]
fn no_number_of_threads_is_too_large() {
    assert!(format!("{:?}", Runner::new(&Via(None)).threads(usize::MAX)).contains("threads: 4096"));
}

#[test]
fn an_estimate_repeats_its_count_whatever_the_threads() {
    let estimate = |threads, seed| {
        let runner = Runner::new(Strategy::Bitmask.solver()).threads(threads).seed(seed);
        runner.estimate(&open(18), Duration::from_millis(100)).unwrap().solutions.unwrap()
    };
    assert_eq!(estimate(1, 0), estimate(2, 0));
    assert_ne!(estimate(1, 0), estimate(1, 1));
}

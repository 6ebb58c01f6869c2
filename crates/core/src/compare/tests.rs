//! Races against solvers that are wrong, slow or unsteady on purpose.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use super::{Answer, Dropout, Entrant, Heat, Measurement, Race, Sample, Status};
use crate::board::{Error, Grid, Line, Part, Problem, Square, Stop};
use crate::solver::{Context, Info, Job, Observer, Search, Sink, Solver};
use crate::strategy::Strategy;

const SOLUTION: [u32; 4] = [1, 3, 0, 2];
const MIRRORED: [u32; 4] = [2, 0, 3, 1];

/// Lists whatever its function gives to the sink.
struct Scripted<F>(&'static str, F);

impl<F: Fn(Part, Context, &mut Sink) -> Result<(), Stop> + Sync> Solver for Scripted<F> {
    fn info(&self) -> Info {
        Info::new(self.0, "").only(&[Job::List, Job::Count, Job::Find]).up_to(100).in_order()
    }

    fn solve(&self, part: Part, context: Context, sink: &mut Sink) -> Result<(), Stop> {
        self.1(part, context, sink)
    }
}

fn scripted(
    name: &'static str,
    script: impl Fn(Part, Context, &mut Sink) -> Result<(), Stop> + Sync,
) -> impl Solver {
    Scripted(name, script)
}

fn listing(name: &'static str, boards: &'static [[u32; 4]]) -> impl Solver {
    scripted(name, |_, _, sink| boards.iter().try_for_each(|board| sink(board)))
}

fn stall(context: Context) -> Result<(), Stop> {
    loop {
        context.poll()?;
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// Mirrors the left half of the board, and an odd board's middle column with it.
fn doubled_middle() -> impl Solver {
    scripted("doubled-middle", |part, context, sink| {
        let size = part.problem().size() as u32;
        Strategy::Scan.solver().solve(part, context, &mut |columns| {
            if columns[0] < size.div_ceil(2) {
                sink(columns)?;
                sink(&crate::board::reflected(columns))?;
            }
            Ok(())
        })
    })
}

fn race<'a>(solvers: &[&'a dyn Solver]) -> Race<'a> {
    Race::new(solvers.iter().copied()).budget(Duration::ZERO).timeout(Duration::MAX)
}

fn run(race: &mut Race, size: usize) -> Vec<Measurement> {
    race.run(&Problem::new(size).unwrap()).unwrap()
}

/// Each row's fault, or else its status.
fn verdicts(race: &mut Race, size: usize) -> Vec<String> {
    let verdict = |row: Measurement| {
        assert_eq!(row.fault.is_some(), row.status == Status::Mismatch);
        assert_eq!(row.seconds.is_some(), row.status == Status::Ok);
        row.fault.unwrap_or(row.status.to_string())
    };
    run(race, size).into_iter().map(verdict).collect()
}

#[test]
fn a_solver_that_doubles_the_middle_column_is_named() {
    let wrong = doubled_middle();
    let mut race = race(&[&wrong, Strategy::Bitmask.solver()]);
    assert_eq!(verdicts(&mut race, 6), ["ok", "ok"]);
    assert_eq!(verdicts(&mut race, 5), ["counts 12, but bitmask counts 10", "ok"]);
    let rows = run(&mut race, 5);
    assert_eq!((&*rows[0].strategy, rows[0].solutions, rows[0].ratio), ("doubled-middle", Some(12), None));
    assert_eq!(rows[1].ratio, Some(1.0));
}

#[test]
fn the_real_bitmask_outvotes_a_majority_and_a_namesake() {
    let (one, namesake) = (listing("one", &[SOLUTION]), listing("bitmask", &[SOLUTION]));
    let wrong = "counts 1, but bitmask counts 2";
    assert_eq!(verdicts(&mut race(&[&one, &namesake, Strategy::Scan.solver()]), 4), [wrong, wrong, "ok"]);
}

#[test]
fn without_a_reference_all_who_disagree_are_marked() {
    let (one, two) = (listing("one", &[SOLUTION]), listing("two", &[SOLUTION, MIRRORED]));
    // Bitmask cannot finish the first size, and does not take the second.
    for size in [40, 70] {
        let mut race = race(&[&one, &two]).timeout(Duration::from_millis(300));
        assert_eq!(verdicts(&mut race, size), ["counts 1, but two counts 2", "counts 2, but one counts 1"]);
    }
}

#[test]
fn wrong_solutions_do_not_hide_behind_the_right_count() {
    let (right, twice) = (listing("right", &[SOLUTION, MIRRORED]), listing("twice", &[SOLUTION, SOLUTION]));
    let illegal = listing("illegal", &[SOLUTION, [2, 0, 1, 3]]);
    let solvers: [&dyn Solver; 3] = [&right, &twice, &illegal];
    assert_eq!(verdicts(&mut race(&solvers), 4), ["ok"; 3]);
    let wrong = "lists 2 as bitmask does, but not the same ones in the same order";
    assert_eq!(verdicts(&mut race(&solvers).job(Job::List), 4), ["ok", wrong, wrong]);
}

#[test]
fn any_solution_is_a_find_but_a_wrong_board_or_a_wrong_none_is_not() {
    let (first, second) = (listing("first", &[SOLUTION]), listing("second", &[MIRRORED]));
    let (illegal, none) = (listing("illegal", &[[0, 1, 2, 3]]), listing("none", &[]));
    let found = verdicts(&mut race(&[&none, &first, &second, &illegal]).job(Job::Find), 4);
    assert_eq!(found[..3], ["says that there is no solution, but first finds a solution", "ok", "ok"]);
    assert!(found[3].starts_with("finds a board that is no solution: "), "{found:?}");
    // A wrong board is no witness, and needs no rival to be caught.
    let found = verdicts(&mut race(&[&none, &illegal]).job(Job::Find), 3);
    assert!(found[0] == "ok" && found[1].starts_with("finds a board"), "{found:?}");
}

#[test]
fn the_answer_of_every_run_is_checked() {
    let calls = AtomicU64::new(0);
    let unsteady = scripted("unsteady", |_, _, sink| {
        sink(&SOLUTION)?;
        if calls.fetch_add(1, Ordering::Relaxed) == 5000 { Ok(()) } else { sink(&MIRRORED) }
    });
    // The budget is never spent, since a fault ends the runs.
    let mut race = race(&[&unsteady]).budget(Duration::from_mins(1));
    assert_eq!(verdicts(&mut race, 4), ["counts 1, but its first run counts 2"]);
}

#[test]
fn a_timeout_never_reads_as_zero_and_skips_larger_sizes_only() {
    let slow = scripted("slow", |_, context, _| stall(context));
    let swallows = scripted("swallows-the-stop", |_, context, _| stall(context).or(Ok(())));
    for job in [Job::List, Job::Count] {
        let mut race = race(&[&slow, &swallows]).job(job).timeout(Duration::from_millis(5));
        for (size, status) in [(6, Status::Timeout), (7, Status::Skipped), (5, Status::Timeout)] {
            let blank = |strategy| Measurement { status, ..Measurement::new(size, strategy) };
            assert_eq!(run(&mut race, size), [blank("slow"), blank("swallows-the-stop")]);
        }
    }
}

#[test]
fn giving_up_proves_nothing_and_skips_nothing() {
    let quitter = scripted("quitter", |_, _, _| Err(Stop::GaveUp));
    let mut race = race(&[&quitter, Strategy::Scan.solver()]).job(Job::Find);
    assert_eq!(verdicts(&mut race, 4), ["gave-up", "ok"]);
    let row = &run(&mut race, 5)[0];
    assert_eq!((row.status, row.solutions), (Status::GaveUp, None));
}

#[test]
fn an_effort_run_that_times_out_leaves_the_time_and_no_effort() {
    struct SlowToWatch;
    impl Solver for SlowToWatch {
        fn info(&self) -> Info {
            Info::new("slow-to-watch", "")
        }
        fn count(&self, _: Part, _: Context) -> Result<u128, Stop> {
            Ok(2)
        }
        fn trace(&self, _: Part, context: Context, _: &mut crate::Watcher) -> Result<crate::Effort, Stop> {
            stall(context).map(|()| crate::Effort::default())
        }
    }
    let row = &run(&mut race(&[&SlowToWatch]).timeout(Duration::from_millis(300)), 4)[0];
    assert_eq!((row.status, row.solutions, row.nodes, row.checks), (Status::Ok, Some(2), None, None));
}

#[test]
fn a_solver_that_only_finds_has_nodes_if_it_declares_a_tree() {
    const FINDER: Info = Info::new("finder", "").only(&[Job::Find, Job::Trace]);
    struct Finder<const HAS_TREE: bool>;
    impl<const HAS_TREE: bool> Search for Finder<HAS_TREE> {
        const INFO: Info = if HAS_TREE { FINDER.with_tree(true) } else { FINDER };
        fn search(&self, _: &Grid, observer: &mut impl Observer) -> Result<(), Stop> {
            SOLUTION.iter().enumerate().try_for_each(|(row, &col)| observer.place(row, col as usize))?;
            observer.solution()
        }
    }
    let rows = run(&mut race(&[&Finder::<false>, &Finder::<true>]).job(Job::Find), 4);
    let effort: Vec<_> = rows.iter().map(|row| (row.nodes, row.dead_ends, row.squares_tried)).collect();
    assert_eq!(effort, [(None, None, Some(4)), (Some(5), Some(0), Some(4))]);
}

/// An entrant that runs nothing, but notes each of its turns, and claims that it took so many seconds.
#[derive(Clone)]
struct Pretender<'a>(char, u64, Answer, &'a Mutex<String>);

impl Entrant for Pretender<'_> {
    fn enter(&mut self, heat: &Heat) -> Option<Measurement> {
        Some(Measurement::new(heat.problem.size(), self.0))
    }

    fn take_turn(&mut self, _: &Heat, _: Duration) -> Result<Sample, Dropout> {
        self.3.lock().unwrap().push(self.0);
        Ok(Sample { seconds: self.1 as f64, runs: 2, answer: self.2, cost: Duration::from_secs(self.1) })
    }

    fn finish(&mut self, _: &Heat, _: &mut Measurement) -> Result<(), Dropout> {
        Ok(())
    }
}

#[test]
fn long_and_short_turns_are_spread_over_the_whole_budget() {
    let turns = Mutex::new(String::new());
    let [long, short] =
        [('L', 3), ('s', 1)].map(|(name, cost)| Pretender(name, cost, Answer::Counted(2), &turns));
    let rows = run(&mut race(&[]).with(long).with(short).budget(Duration::from_secs(18)), 4);
    assert_eq!(*turns.lock().unwrap(), "LsssLsssLsss");
    assert_eq!([0, 1].map(|at| (rows[at].runs, rows[at].ratio)), [(6, Some(3.0)), (18, Some(1.0))]);
}

#[test]
fn any_entrant_s_answer_is_checked_unless_it_was_judged_already() {
    let turns = Mutex::new(String::new());
    let [counted, judged] =
        [Answer::Counted(3), Answer::Judged(2)].map(|answer| Pretender('x', 1, answer, &turns));
    let mut race = race(&[Strategy::Scan.solver()]).with(counted).with(judged);
    assert_eq!(verdicts(&mut race, 4), ["ok", "counts 3, but bitmask counts 2", "ok"]);
}

#[test]
fn the_cancel_flag_ends_the_race_and_is_no_timeout() {
    let cancel = AtomicBool::new(false);
    let slow = scripted("slow", |_, context, _| {
        cancel.store(true, Ordering::Relaxed);
        stall(context)
    });
    let end = race(&[&slow]).cancel_on(&cancel).run(&Problem::new(4).unwrap());
    assert!(matches!(end, Err(Error::Cancelled)), "{end:?}");
}

#[test]
fn solvers_that_cannot_do_the_job_are_left_out() {
    let one = listing("one", &[SOLUTION]);
    let rows = run(&mut race(&[Strategy::Simd.solver(), &one]), 40);
    assert_eq!(rows.iter().map(|row| &row.strategy).collect::<Vec<_>>(), ["one"]);
    let board = Problem::new(40).unwrap();
    assert!(matches!(race(&[Strategy::Simd.solver()]).run(&board), Err(Error::Refused(_))));
    assert!(matches!(race(&[Strategy::Scan.solver()]).job(Job::Trace).run(&board), Err(Error::Refused(_))));
}

/// The expected value is Python's `zlib.crc32(struct.pack("<18q", 0,4,1, 1,0,2, 2,7,0, 3,6,0, 4,3,0, 5,-2,0))`.
#[test]
fn the_checksum_of_a_board_stays_as_baselines_store_it() {
    let mut board = Problem::new(8).unwrap();
    board.give(Square::new(4, 1)).unwrap().block(Square::new(0, 2)).unwrap();
    for line in [Line::Falling(-2), Line::Rising(3), Line::Column(6), Line::Row(7)] {
        board.ban(line).unwrap();
    }
    let rows = Race::new([Strategy::Bitmask.solver()]).budget(Duration::from_millis(1)).run(&board).unwrap();
    assert_eq!(rows[0].board_checksum, Some(2_679_843_517));
}

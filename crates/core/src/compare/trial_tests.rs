//! Trials of solvers whose outcome and effort follow from the seed by a plain rule.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::{Measurement, Race, Status, Trial, Trials};
use crate::board::{Error, Part, Problem, Stop};
use crate::solver::{Context, Effort, Event, Info, Job, Solver, Watcher};
use crate::strategy::Strategy;

type Found = Result<Option<Vec<u32>>, Stop>;

/// Finds whatever its function returns. Its tree has the square of the seed as its nodes.
struct Lottery<F>(F);

impl<F: Fn(usize, Context) -> Found + Sync> Solver for Lottery<F> {
    fn info(&self) -> Info {
        Info::new("lottery", "").only(&[Job::Find, Job::Trace]).with_tree(true)
    }

    fn find(&self, part: Part, context: Context) -> Found {
        self.0(part.problem().size(), context)
    }

    fn trace(&self, part: Part, context: Context, watcher: &mut Watcher) -> Result<Effort, Stop> {
        let effort = Effort { nodes: context.seed().wrapping_pow(2), ..Effort::default() };
        watcher(Event::DeadEnd, &effort)?;
        self.find(part, context).map(|_| effort)
    }
}

fn lottery(draw: impl Fn(usize, Context) -> Found + Sync) -> impl Solver {
    Lottery(draw)
}

/// Solves N = 4 with every seed that `every` divides, and gives up with the others.
fn win(every: u64, context: Context) -> Found {
    if context.seed().is_multiple_of(every) { Ok(Some(vec![1, 3, 0, 2])) } else { Err(Stop::GaveUp) }
}

fn stall(context: Context) -> Found {
    loop {
        context.poll()?;
        std::thread::sleep(Duration::from_millis(1));
    }
}

fn race(solver: &dyn Solver) -> Race<'_> {
    Race::new([solver]).job(Job::Find).timeout(Duration::MAX)
}

fn run(race: &mut Race, size: usize) -> Measurement {
    race.run(&Problem::new(size).unwrap()).unwrap().remove(0)
}

fn means(trials: &Trials) -> [Option<f64>; 3] {
    [trials.steps_solved(), trials.steps_failed(), trials.steps_per_solution()]
}

#[test]
fn the_figures_are_those_of_the_rule() {
    let solver = lottery(|_, context| win(3, context));
    let row = run(&mut race(&solver).seed(1).trials(6).budget(Duration::ZERO), 4);
    let trials = row.trials.unwrap();
    assert_eq!(
        (row.status, row.solutions, row.runs, trials.count(), trials.solved()),
        (Status::Ok, Some(1), 6, 6, 2)
    );
    // The solved trials have 9 and 36 nodes, and the others 1, 4, 16 and 25.
    assert_eq!(means(&trials), [Some(22.5), Some(11.5), Some(45.5)]);
    assert_eq!(row.nodes, Some(12));
}

#[test]
fn any_number_of_threads_gives_each_seed_once_and_in_order() {
    let solver = lottery(|_, context| win(7, context));
    for threads in [1, 2, 5] {
        let trials = run(&mut race(&solver).seed(10).trials(30_000).threads(threads), 4).trials.unwrap();
        let each = trials.each().map(|(seed, trial)| (seed, trial.is_solved(), trial.steps()));
        assert!(each.eq((10..30_010).map(|seed| (seed, seed % 7 == 0, Some(seed * seed)))), "{threads}");
    }
}

#[test]
fn a_row_that_always_gives_up_has_trials_and_steps_but_no_time() {
    let solver = lottery(|_, context| win(100, context));
    let row = run(&mut race(&solver).seed(1).trials(2), 4);
    assert_eq!((row.status, row.seconds, row.ratio), (Status::GaveUp, None, None));
    assert_eq!(means(&row.trials.unwrap()), [None, Some(2.5), None]);
}

#[test]
fn a_trial_that_times_out_is_not_solved_and_has_no_steps() {
    let solver = lottery(|_, context| if context.seed() == 1 { stall(context) } else { win(1, context) });
    let row = run(&mut race(&solver).trials(3).timeout(Duration::from_millis(500)), 4);
    let trials = row.trials.unwrap();
    let statuses: Vec<_> = trials.each().map(|(_, trial)| trial.status()).collect();
    assert_eq!(statuses, [Status::Ok, Status::Timeout, Status::Ok]);
    assert_eq!((row.status, trials.solved(), means(&trials)), (Status::Ok, 2, [Some(2.0), None, None]));
    assert_eq!(row.nodes, Some(4));
}

#[test]
fn the_first_wrong_board_ends_the_trials_and_is_named_by_its_seed() {
    let solver = lottery(
        |_, context| if context.seed() % 1000 == 777 { Ok(Some(vec![0; 4])) } else { win(2, context) },
    );
    for threads in [1, 4] {
        let row = run(&mut race(&solver).trials(5000).threads(threads), 4);
        assert_eq!((row.status, row.trials.unwrap().count()), (Status::Mismatch, 778));
        assert!(row.fault.unwrap().ends_with("(seed 777)"));
    }
}

#[test]
fn a_trial_that_denies_a_solution_is_a_mismatch() {
    let sometimes = lottery(|_, context| if context.seed() == 5 { Ok(None) } else { win(3, context) });
    let fault = run(&mut race(&sometimes).seed(1).trials(9), 4).fault.unwrap();
    assert_eq!(fault, "says that there is no solution with the seed 5, but finds one with 3");
    let always = lottery(|_, _| Ok(None));
    assert_eq!(run(&mut race(&always).trials(9), 4).status, Status::Mismatch);
    let row = run(&mut race(&always).trials(9), 3);
    assert_eq!((row.status, row.solutions, row.trials.unwrap().solved()), (Status::Ok, Some(0), 0));
}

#[test]
fn a_cancelled_race_keeps_the_trials_before_the_first_unfinished_one() {
    let cancel = AtomicBool::new(false);
    // One thread is held up by the seed 20, while the other goes on to the seed 30.
    let solver = lottery(|_, context| match context.seed() {
        20 => stall(context),
        seed => {
            cancel.fetch_or(seed == 30, Ordering::Relaxed);
            // Trials this slow are claimed one by one.
            std::thread::sleep(Duration::from_millis(1));
            win(2, context)
        }
    });
    let mut rows = Vec::new();
    let end = race(&solver)
        .trials(1000)
        .threads(2)
        .cancel_on(&cancel)
        .run_into(&Problem::new(4).unwrap(), &mut rows);
    assert!(matches!(end, Err(Error::Cancelled)), "{end:?}");
    let trials = rows[0].trials.as_ref().unwrap();
    assert_eq!((rows[0].status, trials.count(), trials.solved()), (Status::Ok, 20, 10));
}

#[test]
fn only_a_solver_that_reads_the_seed_gets_trials_unasked() {
    let seeded = lottery(|_, context| win(4, context));
    let row = run(&mut race(&seeded).budget(Duration::from_mins(10)), 4);
    assert_eq!(row.trials.map(|trials| (trials.count(), trials.solved())), Some((100, 25)));
    let row = run(&mut race(&seeded).budget(Duration::ZERO), 4);
    assert_eq!(row.trials.map(|trials| trials.count()), Some(1));

    let scan = Strategy::Scan.solver();
    assert_eq!(run(&mut race(scan).budget(Duration::ZERO), 8).trials, None);
    // Asked for, its trials each have the 114 nodes up to the first solution.
    assert_eq!(means(&run(&mut race(scan).trials(3), 8).trials.unwrap()), [Some(114.0), None, Some(114.0)]);
}

#[test]
fn a_find_is_skipped_after_timeouts_at_three_solvable_sizes_in_a_row() {
    use Status::{GaveUp, Skipped, Timeout};
    let solver = lottery(|size, context| if size == 5 { Err(Stop::GaveUp) } else { stall(context) });
    let mut race = race(&solver).timeout(Duration::from_millis(200));
    let statuses: Vec<_> = (1..=10).map(|size| run(&mut race, size).status).collect();
    assert_eq!(
        statuses,
        [Timeout, Timeout, Timeout, Timeout, GaveUp, Timeout, Timeout, Timeout, Skipped, Skipped]
    );
}

#[test]
fn progress_rises_and_forecasts_the_rest() {
    let solver = lottery(|_, context| win(1, context).and_then(|_| stall(context)));
    let seen = Mutex::new(Vec::new());
    let report = |progress: crate::Progress| seen.lock().unwrap().push((progress.fraction, progress.left));
    run(&mut race(&solver).trials(4).timeout(Duration::from_millis(100)).on_progress(&report), 4);
    let seen = seen.into_inner().unwrap();
    let fractions: Vec<_> = seen.iter().map(|&(fraction, _)| fraction).collect();
    assert_eq!(fractions, [0.0, 0.25, 0.5, 0.75, 1.0]);
    assert!(seen[1].1 >= Some(Duration::from_millis(300)), "{seen:?}");
}

#[test]
fn senseless_trials_are_refused() {
    let scan = Strategy::Scan.solver();
    for mut race in [race(scan).trials(0), race(scan).trials(u64::MAX), race(scan).trials(1).job(Job::Count)]
    {
        assert!(matches!(race.run(&Problem::new(4).unwrap()), Err(Error::Refused(_))));
    }
}

#[test]
fn a_trial_takes_five_words() {
    assert_eq!(size_of::<Trial>(), 5 * size_of::<u64>());
}

#[test]
fn a_solver_that_ignores_the_seed_times_out_only_ten_times() {
    let solver = lottery(|_, context| stall(context));
    for threads in [1, 2] {
        let row = run(&mut race(&solver).timeout(Duration::from_millis(20)).trials(1000).threads(threads), 4);
        assert_eq!((row.status, row.trials.unwrap().timeouts()), (Status::Timeout, 10));
    }
}

#[test]
fn if_some_trials_failed_all_rows_are_ranked_by_their_time_per_solution() {
    let [steady, lucky] = [Strategy::Scan, Strategy::HillClimbing].map(Strategy::solver);
    let rows = Race::new([steady, lucky]).job(Job::Find).trials(200).run(&Problem::new(8).unwrap()).unwrap();
    let per_solution = |row: &Measurement| {
        let trials = row.trials.as_ref().unwrap();
        trials.each().map(|(_, trial)| trial.seconds()).sum::<f64>() / trials.solved() as f64
    };
    let ratio = rows[1].ratio.unwrap() / rows[0].ratio.unwrap();
    assert!((ratio * per_solution(&rows[0]) / per_solution(&rows[1]) - 1.0).abs() < 1e-9);
    assert_eq!(run(&mut race(steady).trials(200), 8).seconds_per_answer, None);
}

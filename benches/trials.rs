//! What trials and settings cost. Each ratio is the median over rounds in which its two sides take turns. A
//! race checks every board and count, and this fails if one is wrong.

use std::time::{Duration, Instant};

use nqueens_core::{Catalogue, Job, Measurement, Problem, Race, Solver, Status};

const LOCAL: [&str; 4] = ["hill-climbing", "annealing", "iterative-repair", "genetic"];
/// Each fixed strategy, and the settings with which `backtrack` walks the same tree.
const TWINS: [[&str; 2]; 4] = [
    ["scan", "backtrack"],
    ["forward-check", "backtrack:inference=forward-check"],
    ["mrv", "backtrack:variable=mrv"],
    ["arc-consistency", "backtrack:inference=arc-consistency"],
];

fn race(names: &[&str], size: usize, set_up: impl FnOnce(Race) -> Race) -> Vec<Measurement> {
    let catalogue = Catalogue::new(&[]).expect("there are no strategies of our own");
    let solvers: Vec<_> = names.iter().map(|name| catalogue.find(name).expect("the name is right")).collect();
    let mut race = set_up(Race::new(solvers.iter().map(|solver| solver as &dyn Solver)));
    let rows = race.run(&Problem::new(size).expect("the size is small")).expect("the race runs");
    assert!(rows.iter().all(|row| matches!(row.status, Status::Ok | Status::GaveUp)), "{rows:?}");
    rows
}

/// The seconds that `count` trials take from start to end, and their steps.
fn trials(name: &str, size: usize, count: u64, threads: usize) -> (f64, u64) {
    let started = Instant::now();
    let rows = race(&[name], size, |race| race.job(Job::Find).trials(count).threads(threads));
    let seconds = started.elapsed().as_secs_f64();
    let trials = rows[0].trials.as_ref().expect("trials were asked for");
    (seconds, trials.each().filter_map(|(_, trial)| trial.steps()).sum())
}

fn median(rounds: usize, mut measure: impl FnMut() -> f64) -> f64 {
    let mut values: Vec<_> = (0..rounds).map(|_| measure()).collect();
    values.sort_unstable_by(f64::total_cmp);
    values[rounds / 2]
}

/// The process's peak of memory in bytes, on Linux.
fn peak_memory() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"))?;
    Some(1024.0 * kilobytes.parse::<f64>().ok()?)
}

fn main() {
    // `--test` only shows that the benchmark works.
    let (rounds, scale) = if std::env::args().any(|flag| flag == "--test") { (1, 1) } else { (9, 1000) };

    let before = peak_memory();
    trials("hill-climbing", 8, 2000 * scale, 1);
    if let Some((before, after)) = before.zip(peak_memory()) {
        println!("memory: {:.0} bytes a trial", (after - before) / (2000 * scale) as f64);
    }
    for (name, count) in LOCAL.into_iter().zip([100 * scale, 5 * scale, 10 * scale, 1 + scale / 10]) {
        let seconds = median(rounds, || trials(name, 8, count, 1).0);
        let speedup = median(rounds, || trials(name, 8, 4 * count, 1).0 / trials(name, 8, 4 * count, 2).0);
        let each = Duration::from_secs_f64(seconds / count as f64);
        println!("{name}: {count} trials in {seconds:.3} s, {each:.2?} each; {speedup:.2}× on two threads");
    }
    let step = |size, count| {
        let (seconds, steps) = trials("annealing", size, count, 1);
        seconds / steps as f64
    };
    let ratio = median(rounds, || step(1000, scale) / step(8, 10 * scale));
    println!("annealing: a step at N = 1000 takes {ratio:.2}× as long as at N = 8");

    for twins @ [fixed, composed] in TWINS {
        let rows = race(&twins, 10, |race| race.budget(Duration::from_millis(2 * scale)));
        assert_eq!(rows[0].nodes, rows[1].nodes, "{composed}");
        let [of_fixed, of_composed] = [0, 1].map(|at| rows[at].seconds.expect("the count ends in time"));
        println!("{composed}: {:.2}× the time of {fixed}, for a count at N = 10", of_composed / of_fixed);
    }
}

//! One suite for the whole catalogue. What a solver says that it can do decides which cases apply.

use nqueens_core::{
    Error, Event, Grid, Info, Job, Observer, Problem, Runner, Search, Solver, Stop, Strategy,
};

use crate::oracle::{self, constrained, listed, open};
use crate::published::{CLASSES, EFFORT, FIRST, SOLUTIONS};

/// The first job on which `solver` differs from the oracle.
fn fault(solver: &dyn Solver, problem: &Problem, expected: &[Vec<u32>]) -> Option<Job> {
    let runner = Runner::new(solver);
    let is_right = |job| match job {
        Job::List => [1, 3].iter().all(|&threads| listed(runner.threads(threads), problem) == expected),
        Job::Count => [1, 3]
            .iter()
            .all(|&threads| runner.threads(threads).count(problem).unwrap() == expected.len() as u128),
        Job::Find => match runner.find(problem) {
            Ok(Some(columns)) => expected.contains(&columns),
            Ok(None) => expected.is_empty(),
            // Only a method that cannot list may give up, and not on an open board that has a solution.
            Err(Error::GaveUp) => {
                !solver.info().does(Job::List) && (expected.is_empty() || !problem.is_open())
            }
            Err(error) => panic!("{error}"),
        },
        _ => !solver.info().does(Job::List) || traced(runner, problem) == expected,
    };
    let jobs = [Job::List, Job::Count, Job::Find, Job::Trace];
    jobs.into_iter().find(|&job| runner.solver_for(job, problem).is_ok() && !is_right(job))
}

fn traced(runner: Runner, problem: &Problem) -> Vec<Vec<u32>> {
    let mut all = Vec::new();
    let watcher = |event: Event, _: &_| {
        if let Event::Solution(columns) = event {
            all.push(columns.to_vec());
        }
        Ok(())
    };
    runner.trace(problem, watcher).unwrap();
    all.sort();
    all
}

fn cases() -> impl Iterator<Item = (Problem, Vec<Vec<u32>>)> {
    (0..=9).map(open).chain((0..200).map(constrained)).map(|problem| {
        let expected = oracle::solutions(&problem);
        (problem, expected)
    })
}

fn doing(job: Job) -> impl Iterator<Item = Strategy> {
    Strategy::all().filter(move |strategy| strategy.solver().info().does(job))
}

#[test]
fn every_strategy_matches_the_oracle() {
    let mut solvable = 0;
    for (problem, expected) in cases() {
        solvable += usize::from(!expected.is_empty());
        // It takes long to give up, so it gets only the smallest of the hopeless boards.
        let is_spared = |&strategy: &Strategy| {
            strategy == Strategy::MinConflicts && expected.is_empty() && problem.size() > 3
        };
        for strategy in Strategy::all().filter(|strategy| !is_spared(strategy)) {
            assert_eq!(fault(strategy.solver(), &problem, &expected), None, "{strategy} on {problem:?}");
        }
    }
    assert!((60..150).contains(&solvable), "the cases must have both verdicts: {solvable}");
}

#[test]
fn pseudocode_is_tagged_with_events() {
    for strategy in doing(Job::Trace) {
        let tags: Vec<_> = strategy.solver().info().pseudocode.iter().map(|&(tag, _)| tag).collect();
        let is_known = |tag| ["", "place", "remove", "reject", "dead-end", "solution"].contains(tag);
        assert!(tags.iter().all(is_known), "{strategy}");
    }
}

#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
enum Flaw {
    None,
    ForgetsADiagonal,
    IgnoresTheGrid,
    ClaimsAnOrderItLacks,
}

struct Flawed<const FLAW: u8>;

impl<const FLAW: u8> Search for Flawed<FLAW> {
    const INFO: Info = Info::new("flawed", "a search with one mistake, or none").in_order();

    fn search(&self, grid: &Grid, observer: &mut impl Observer) -> Result<(), Stop> {
        Self::extend(grid, &[], observer)
    }
}

impl<const FLAW: u8> Flawed<FLAW> {
    fn extend(grid: &Grid, queens: &[usize], observer: &mut impl Observer) -> Result<(), Stop> {
        let (row, has) = (queens.len(), |flaw| FLAW == flaw as u8);
        if row == grid.size() {
            return observer.solution();
        }
        for col in (0..grid.size())
            .map(|col| if has(Flaw::ClaimsAnOrderItLacks) { grid.size() - 1 - col } else { col })
        {
            let attacks = |(r, &c): (usize, &usize)| {
                c == col || r + c == row + col || r + col == row + c && !has(Flaw::ForgetsADiagonal)
            };
            if (grid.allows(row, col) || has(Flaw::IgnoresTheGrid)) && !queens.iter().enumerate().any(attacks)
            {
                observer.place(row, col)?;
                Self::extend(grid, &[queens, &[col]].concat(), observer)?;
                observer.remove(row, col)?;
            }
        }
        Ok(())
    }
}

#[test]
fn a_wrong_solver_fails_the_suite() {
    let passes = |solver| cases().all(|(problem, expected)| fault(solver, &problem, &expected).is_none());
    assert!(passes(&Flawed::<{ Flaw::None as u8 }>));
    assert!(!passes(&Flawed::<{ Flaw::ForgetsADiagonal as u8 }>));
    assert!(!passes(&Flawed::<{ Flaw::IgnoresTheGrid as u8 }>));
    assert!(!passes(&Flawed::<{ Flaw::ClaimsAnOrderItLacks as u8 }>));
}

#[test]
fn counts_match_the_published_ones() {
    for strategy in doing(Job::Count) {
        let largest = match strategy {
            Strategy::Checkerboard | Strategy::Auto => 17,
            Strategy::Simd => 14,
            _ => 11,
        };
        for (size, &published) in SOLUTIONS[..=largest].iter().enumerate() {
            let runner = Runner::new(strategy.solver()).threads(1 + size % 2);
            assert_eq!(runner.count(&open(size)).unwrap(), published, "{strategy} at N = {size}");
        }
    }
}

#[test]
fn classes_match_the_published_ones() {
    let runner = Runner::new(Strategy::Auto.solver()).threads(2);
    for size in 0..=21 {
        assert_eq!(runner.classes(&open(size), SOLUTIONS[size]).unwrap(), CLASSES[size], "N = {size}");
    }
    for (size, &published) in CLASSES[..=12].iter().enumerate() {
        let mut classes = 0;
        let sink = |_: &[u32]| {
            classes += 1;
            Ok(())
        };
        runner.solve_unique(&open(size), sink).unwrap();
        assert_eq!(classes, published, "N = {size}");
    }
    assert!(runner.classes(&open(8), 93).is_err());
}

#[test]
fn first_solutions_match_the_published_ones() {
    for strategy in doing(Job::List) {
        for published in FIRST {
            let mut first = Vec::new();
            let sink = |columns: &[u32]| {
                first = columns.to_vec();
                Err(Stop::Enough)
            };
            Runner::new(strategy.solver())
                .threads(1 + published.len() % 2)
                .solve(&open(published.len()), sink)
                .unwrap();
            assert_eq!(first, published, "{strategy}");
        }
    }
}

#[test]
fn effort_matches_the_published_figures() {
    for (size, [nodes, squares_tried, dead_ends]) in (1..).zip(EFFORT) {
        for strategy in [Strategy::Scan, Strategy::HashSet, Strategy::Arrays, Strategy::Bitmask] {
            let (_, effort) = Runner::new(strategy.solver()).trace(&open(size), |_, _| Ok(())).unwrap();
            // It tries free squares only, and each of those makes a node.
            let squares_tried = if strategy == Strategy::Bitmask { nodes - 1 } else { squares_tried };
            let measured = [effort.nodes, effort.squares_tried, effort.dead_ends];
            assert_eq!(measured, [nodes, squares_tried, dead_ends], "{strategy} at N = {size}");
        }
    }
}

/// Masks fill their whole word at the largest size, where a shift is most easily wrong.
#[test]
fn the_last_rows_of_the_largest_board_are_searched_right() {
    for strategy in doing(Job::List).filter(|strategy| strategy.solver().info().constraints) {
        let size = strategy.solver().info().max_size.min(Grid::MAX_SIZE);
        let known = Runner::new(Strategy::MinConflicts.solver()).find(&open(size)).unwrap().unwrap();
        for open_rows in [0..12, size - 12..size] {
            let mut problem = open(size);
            for row in (0..size).filter(|row| !open_rows.contains(row)) {
                problem.give(nqueens_core::Square::new(row, known[row] as usize)).unwrap();
            }
            let all = listed(Runner::new(strategy.solver()).threads(2), &problem);
            assert!(all.contains(&known), "{strategy}");
            assert_eq!(all, listed(Runner::new(Strategy::Scan.solver()), &problem), "{strategy}");
            assert_eq!(
                Runner::new(strategy.solver()).count(&problem).unwrap(),
                all.len() as u128,
                "{strategy}"
            );
        }
    }
}

#[test]
fn the_catalogue_starts_with_the_classics_and_every_name_parses() {
    let names: Vec<_> = Strategy::all().map(|strategy| strategy.solver().info().name).collect();
    assert_eq!(names[..3], ["scan", "hash-set", "bitmask"]);
    for (strategy, name) in Strategy::all().zip(names) {
        assert_eq!(strategy.to_string(), name);
        assert_eq!(name.to_uppercase().replace('-', "_").parse(), Ok(strategy));
    }
}

/// CI names the level that its emulator should give, so that those runs cannot quietly test another.
#[test]
fn the_vector_level_is_a_known_one() {
    let known =
        std::env::var("NQUEENS_VECTORS").unwrap_or_else(|_| "avx512 avx2 sse4.2 sse2 neon".to_owned());
    let is_mainstream = cfg!(any(target_arch = "x86_64", target_arch = "aarch64"));
    assert!(!is_mainstream || known.split(' ').any(|level| level == nqueens_core::vector_level()));
}

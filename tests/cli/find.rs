//! `nqueens find`, and the strategies behind it.

use std::collections::HashSet;

use nqueens_core::{Error, Problem, Runner, Square, Strategy};

use crate::support::{Run, nqueens, stdout};

#[track_caller]
fn assert_solves(problem: &Problem, columns: &[u32]) {
    let queens = || columns.iter().enumerate().map(|(row, &col)| Square::new(row, col as usize));
    assert_eq!(columns.len(), problem.size());
    assert!(queens().all(|queen| queen.col < problem.size() && !problem.forbids(queen)));
    assert!(problem.given().all(|queen| columns[queen.row] as usize == queen.col));
    assert_eq!(queens().flat_map(Square::lines).collect::<HashSet<_>>().len(), 4 * problem.size());
}

fn find(strategy: Strategy, problem: &Problem, seed: u64) -> Result<Option<Vec<u32>>, Error> {
    Runner::new(strategy.solver()).seed(seed).find(problem)
}

#[track_caller]
fn assert_finds(strategy: Strategy, problem: &Problem, seed: u64) {
    match find(strategy, problem, seed) {
        Ok(Some(columns)) => assert_solves(problem, &columns),
        other => panic!("{strategy}, N = {}, seed {seed}: {other:?}", problem.size()),
    }
}

#[test]
fn every_open_board_up_to_2000_is_right() {
    for size in 0..=2000 {
        let problem = Problem::new(size).unwrap();
        if matches!(size, 2 | 3) {
            assert_eq!(find(Strategy::Auto, &problem, 0).unwrap(), None);
        } else {
            assert_finds(Strategy::Auto, &problem, 0);
        }
    }
}

#[test]
fn min_conflicts_solves_small_boards_from_any_seed() {
    for size in (0..=60).filter(|size| !matches!(size, 2 | 3)) {
        for seed in 0..50 {
            assert_finds(Strategy::MinConflicts, &Problem::new(size).unwrap(), seed);
        }
    }
}

#[test]
fn a_seed_repeats_itself_and_another_differs() {
    let with = |seed| stdout(&format!("find 200 -s min-conflicts --seed {seed}"));
    assert_eq!(with(1), with(1));
    assert_ne!(with(1), with(2));
    assert_eq!(with(0), stdout("find 200 -s min-conflicts"));
}

#[test]
fn none_is_exit_1_and_giving_up_is_exit_3() {
    assert_eq!(nqueens("find 3").run().exits(1).says("no solution").stdout, "");
    assert_eq!(nqueens("find 3 -s min-conflicts").run().exits(3).says("gave up").stdout, "");
}

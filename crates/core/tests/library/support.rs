//! What several tests share.

use nqueens_core::{Catalogue, Configured, Problem, Runner, Square};

pub fn open(size: usize) -> Problem {
    Problem::new(size).unwrap()
}

/// A built-in strategy with its settings, as `-s` takes it.
pub fn named(text: &str) -> Configured<'static> {
    Catalogue::new(&[]).unwrap().find(text).unwrap()
}

/// The board on which only the squares that `keeps` picks are free.
pub fn sieved(size: usize, mut keeps: impl FnMut(usize, usize) -> bool) -> Problem {
    let mut problem = open(size);
    for square in (0..size * size).map(|at| Square::new(at / size, at % size)) {
        if !keeps(square.row, square.col) {
            problem.block(square).unwrap();
        }
    }
    problem
}

/// What `runner` lists.
pub fn listed(runner: Runner, problem: &Problem) -> Vec<Vec<u32>> {
    let mut all = Vec::new();
    let sink = |columns: &[u32]| {
        all.push(columns.to_vec());
        Ok(())
    };
    runner.solve(problem, sink).unwrap();
    all
}

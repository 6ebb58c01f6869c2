//! Answers that are too naive to be wrong, and boards to ask about.

use nqueens_core::{Line, Problem, Runner, Square};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Every solution, in lexicographic order: all peaceful boards, then those that meet the constraints.
pub fn solutions(problem: &Problem) -> Vec<Vec<u32>> {
    let size = problem.size();
    let mut boards: Vec<Vec<usize>> = vec![Vec::new()];
    for row in 0..size {
        let peaceful = |board: &[usize], col: usize| {
            board.iter().enumerate().all(|(r, &c)| c != col && r + c != row + col && r + col != row + c)
        };
        let extensions = |board: &Vec<usize>| -> Vec<_> {
            (0..size).filter(|&col| peaceful(board, col)).map(|col| [&board[..], &[col]].concat()).collect()
        };
        boards = boards.iter().flat_map(extensions).collect();
    }
    boards.retain(|board| {
        let holds = |square: Square| board[square.row] == square.col;
        let lines: Vec<_> = (0..size).flat_map(|row| Square::new(row, board[row]).lines()).collect();
        problem.given().all(holds)
            && !problem.blocked().any(holds)
            && !problem.banned().any(|line| lines.contains(&line))
    });
    boards.iter().map(|board| board.iter().map(|&col| col as u32).collect()).collect()
}

pub fn open(size: usize) -> Problem {
    Problem::new(size).unwrap()
}

/// A small board with some given queens, which may clash, blocked squares and banned diagonals.
pub fn constrained(seed: u64) -> Problem {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let size = random.random_range(1..=9_usize).max(random.random_range(1..=9));
    let [given, blocked, banned] = [2, size, 1].map(|most| random.random_range(0..=most));
    let mut square = || Square::new(random.random_range(0..size), random.random_range(0..size));
    let mut problem = open(size);
    for _ in 0..given {
        problem.give(square()).unwrap();
    }
    for _ in 0..blocked {
        problem.block(square()).unwrap();
    }
    for _ in 0..banned {
        let line: Line =
            square().lines()[if seed.is_multiple_of(10) { seed / 10 % 2 } else { 2 + seed % 2 } as usize];
        problem.ban(line).unwrap();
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

//! A small faulty board, with its faults marked in plain text.

use nqueens_core::{Fault, Line, Square};
use nqueens_read::answer::Board;

/// The largest N that is drawn. At three characters to a square, such a board still fits in 80 columns.
pub const MAX_SIZE: usize = 24;

/// The queens at fault stand in brackets, and a stroke joins two that attack each other.
pub fn draw(board: &Board, faults: &[Fault]) -> Vec<String> {
    draw_queens(board.size, board.queens(), faults)
}

/// Like [`draw`], for any queens. The square of a [`Fault::MissingGiven`] is an empty pair of brackets.
pub fn draw_queens(size: usize, queens: impl Iterator<Item = Square>, faults: &[Fault]) -> Vec<String> {
    let mut rows = vec![vec![" . "; size]; size];
    for fault in faults {
        if let Fault::Attack(first, second, line) = *fault {
            let between = first.min(second)..first.max(second);
            let squares = (0..size * size).map(|at| Square::new(at / size, at % size));
            for square in squares.filter(|square| between.contains(square) && square.lines().contains(&line))
            {
                rows[square.row][square.col] = stroke(line);
            }
        }
    }
    for queen in queens.filter(|queen| queen.row.max(queen.col) < size) {
        rows[queen.row][queen.col] = " Q ";
    }
    for fault in faults {
        match *fault {
            Fault::Attack(first, second, _) => {
                rows[first.row][first.col] = "[Q]";
                rows[second.row][second.col] = "[Q]";
            }
            Fault::Blocked(queen) | Fault::Banned(queen, _) => rows[queen.row][queen.col] = "[Q]",
            Fault::MissingGiven(square) => rows[square.row][square.col] = "[ ]",
            _ => {}
        }
    }

    let heading: Vec<_> = (0..size).map(|col| format!("{col:>2}")).collect();
    let drawn = rows.iter().enumerate().map(|(row, squares)| {
        let note = if faults.contains(&Fault::EmptyRow(row)) { " <- no queen" } else { "" };
        format!("{row:>2} {}{note}", squares.concat()).trim_end().to_owned()
    });
    [format!("   {}", heading.join(" "))].into_iter().chain(drawn).collect()
}

fn stroke(line: Line) -> &'static str {
    match line {
        Line::Row(_) => " - ",
        Line::Column(_) => " | ",
        Line::Rising(_) => " / ",
        Line::Falling(_) => " \\ ",
    }
}

//! Choose where to branch: the row or column with the fewest squares left.
//!
//! Every column needs a queen, just as every row does. A line with no square left ends the branch,
//! and a line with one costs no guess. Solutions come in no particular order.
//! A check is one count of a line's free squares.

use crate::board::{Grid, Stop, attacked, full_row, ones};
use crate::solver::{Info, Observer, Search, State};

pub struct MostConstrained;

impl Search for MostConstrained {
    const INFO: Info =
        Info::new("most-constrained", "branch on the row or column with the fewest squares left")
            .explained(&[
                ("solution", "if every row has a queen: report it"),
                ("", "pick the row or column with fewest squares"),
                ("dead-end", "if it has none: back up"),
                ("", "for each of its free squares:"),
                ("place", "  put a queen there, strike out, search on"),
                ("remove", "  take the queen back"),
            ])
            .remembers(&[
                ("remaining", "", "the squares that the open rows and columns have left"),
                ("struck", "", "those that this queen struck out"),
            ]);

    fn search(&self, grid: &Grid, observer: &mut impl Observer) -> Result<(), Stop> {
        let size = grid.size();
        let empty = Lines { open: full_row(size), free: [0; _] };
        let mut boards = vec![[empty; 2]; size + 1];
        for row in 0..size {
            for col in ones(grid.row(row)) {
                boards[0][ROWS].free[row] |= 1 << col;
                boards[0][COLUMNS].free[col] |= 1 << row;
            }
        }
        extend(&mut boards, observer)
    }
}

/// The board seen by rows, and seen by columns.
type RowsAndColumns = [Lines; 2];
const ROWS: usize = 0;
const COLUMNS: usize = 1;

#[derive(Clone, Copy)]
struct Lines {
    /// The lines that still need a queen.
    open: u64,
    /// The free squares of each open line.
    free: [u64; Grid::MAX_SIZE],
}

impl Lines {
    /// Sets these lines to what is left of `before` once `line` has a queen on its square number `place`.
    fn follow(&mut self, before: &Self, line: usize, place: usize) {
        self.open = before.open & !(1 << line);
        for other in ones(self.open) {
            self.free[other] = before.free[other] & !attacked(place, other.abs_diff(line));
        }
    }

    /// The free squares of any line: none if it has a queen.
    fn remaining(&self, line: usize) -> u64 {
        if self.open >> line & 1 == 1 { self.free[line] } else { 0 }
    }
}

/// `boards[0]` is the board at this node. The others are room for the deeper nodes.
fn extend(boards: &mut [RowsAndColumns], observer: &mut impl Observer) -> Result<(), Stop> {
    let (board, deeper) = boards.split_at_mut(1);
    let board = &board[0];
    let choice = tightest_line(board, observer);
    observer.state(|state| show(state, board, choice));
    let Some((side, line)) = choice else {
        return observer.solution();
    };
    for place in ones(board[side].free[line]) {
        let (row, col) = if side == ROWS { (line, place) } else { (place, line) };
        deeper[0][ROWS].follow(&board[ROWS], row, col);
        deeper[0][COLUMNS].follow(&board[COLUMNS], col, row);
        observer.place(row, col)?;
        let struck = |r| if r == row { 0 } else { board[ROWS].remaining(r) & !deeper[0][ROWS].remaining(r) };
        observer.state(|state| state.squares("struck", struck));
        if observer.descends() {
            extend(deeper, observer)?;
        }
        observer.remove(row, col)?;
        observer.state(|state| show(state, board, choice));
    }
    Ok(())
}

/// The first open line with the fewest free squares, rows before columns.
fn tightest_line(board: &RowsAndColumns, observer: &mut impl Observer) -> Option<(usize, usize)> {
    let mut tightest = None;
    let mut fewest = u32::MAX;
    for (side, lines) in board.iter().enumerate() {
        for line in ones(lines.open) {
            observer.check();
            let squares = lines.free[line].count_ones();
            if squares < fewest {
                (tightest, fewest) = (Some((side, line)), squares);
            }
            if fewest == 0 {
                return tightest;
            }
        }
    }
    tightest
}

fn show(state: State, board: &RowsAndColumns, choice: Option<(usize, usize)>) -> State {
    let state = state.squares("remaining", |row| board[ROWS].remaining(row));
    let Some((side, line)) = choice else { return state };
    let squares = board[side].free[line].count_ones();
    state.note("choice", format!("{} {line} has the fewest squares left: {squares}", ["row", "column"][side]))
}

//! N-Queens as exact cover, searched with Knuth's dancing links.
//!
//! Each line of the board is an *item*, and each square an *option* that covers its four lines. Rows
//! and columns must be covered exactly once, diagonals at most once. An item keeps its options in a
//! doubly linked ring. A node taken out of a ring keeps its own links, so it can be put back.
//!
//! The search branches on the item with the fewest options, like `most-constrained`. Ties go to the
//! line nearest the middle, where a queen rules out the most. A check is one node taken out of a ring.

use crate::board::{Grid, Square, Stop, ones};
use crate::solver::{Info, Observer, Search, State};

pub struct DancingLinks;

impl Search for DancingLinks {
    const INFO: Info = Info::new("dancing-links", "exact cover with Knuth's links")
        .explained(&[
            ("solution", "if no row or column is uncovered: report it"),
            ("", "cover the one with the fewest options"),
            ("dead-end", "if it has none: back up"),
            ("", "for each of its options:"),
            ("place", "  cover the option's other lines, search on"),
            ("remove", "  uncover them in reverse order"),
        ])
        .remembers(&[
            ("rows", "", "the options of each row"),
            ("columns", "", "the options of each column"),
            ("rising", "", "the options of each / diagonal, at row + column"),
            ("falling", "", r"the options of each \ diagonal, at N + row − column"),
            ("covered", "row", "the rows whose queen is placed; a covered line keeps its last count"),
        ]);

    fn search(&self, grid: &Grid, observer: &mut impl Observer) -> Result<(), Stop> {
        Matrix::new(grid).extend(observer)
    }
}

/// Doubly linked rings over numbered nodes.
struct Rings {
    previous: Vec<usize>,
    next: Vec<usize>,
}

impl Rings {
    /// Each node starts as a ring of its own.
    fn new(nodes: usize) -> Self {
        Self { previous: (0..nodes).collect(), next: (0..nodes).collect() }
    }

    fn append(&mut self, head: usize, node: usize) {
        (self.previous[node], self.next[node]) = (self.previous[head], head);
        self.relink(node);
    }

    fn unlink(&mut self, node: usize) {
        let (previous, next) = (self.previous[node], self.next[node]);
        (self.next[previous], self.previous[next]) = (next, previous);
    }

    fn relink(&mut self, node: usize) {
        let (previous, next) = (self.previous[node], self.next[node]);
        (self.next[previous], self.previous[next]) = (node, node);
    }
}

/// The exact-cover matrix. Each square has four nodes, one in the ring of each of its lines: nodes `4 * i` to
/// `4 * i + 3` belong to `squares[i]`. After those comes a head node for each item.
struct Matrix {
    size: usize,
    squares: Vec<Square>,
    item_of: Vec<usize>,
    /// A ring for each item: its options.
    options: Rings,
    lengths: Vec<usize>,
    /// The rows and columns that still need a queen, in one ring whose head is `root`.
    uncovered: Rings,
    root: usize,
}

impl Matrix {
    fn new(grid: &Grid) -> Self {
        let size = grid.size();
        let squares: Vec<_> =
            (0..size).flat_map(|row| ones(grid.row(row)).map(move |col| Square::new(row, col))).collect();
        let [rows, cols, rising, falling, root] = [0, 1, 2, 4, 6].map(|k| 4 * squares.len() + k * size);
        let items = |&Square { row, col }: &Square| {
            [rows + row, cols + col, rising + row + col, falling + size + row - col]
        };
        let item_of: Vec<_> = squares.iter().flat_map(items).collect();

        let mut options = Rings::new(root);
        let mut lengths = vec![0; root];
        for (node, &item) in item_of.iter().enumerate() {
            options.append(item, node);
            lengths[item] += 1;
        }
        let mut lines: Vec<_> = (0..size).collect();
        lines.sort_by_key(|line| (2 * line + 1).abs_diff(size));
        let mut uncovered = Rings::new(root + 1);
        for line in lines {
            uncovered.append(root, rows + line);
            uncovered.append(root, cols + line);
        }
        Self { size, squares, item_of, options, lengths, uncovered, root }
    }

    fn uncovered_items(&self) -> impl Iterator<Item = usize> {
        let next = |&item: &usize| Some(self.uncovered.next[item]);
        std::iter::successors(next(&self.root), next).take_while(|&item| item != self.root)
    }

    fn extend(&mut self, observer: &mut impl Observer) -> Result<(), Stop> {
        let choice = self.uncovered_items().min_by_key(|&item| self.lengths[item]);
        observer.state(|state| self.show(state, choice));
        let Some(item) = choice else {
            return observer.solution();
        };
        self.cover(item, observer);
        let mut node = self.options.next[item];
        while node != item {
            let Square { row, col } = self.squares[node / 4];
            for other in siblings(node) {
                self.cover(self.item_of[other], observer);
            }
            observer.place(row, col)?;
            if observer.descends() {
                self.extend(observer)?;
            }
            for other in siblings(node).into_iter().rev() {
                self.uncover(self.item_of[other]);
            }
            observer.remove(row, col)?;
            observer.state(|state| self.show(state, choice));
            node = self.options.next[node];
        }
        self.uncover(item);
        Ok(())
    }

    /// Marks `item` as done, and withdraws its options from all other items.
    fn cover(&mut self, item: usize, observer: &mut impl Observer) {
        self.uncovered.unlink(item);
        let mut node = self.options.next[item];
        while node != item {
            for other in siblings(node) {
                observer.check();
                self.options.unlink(other);
                self.lengths[self.item_of[other]] -= 1;
            }
            node = self.options.next[node];
        }
    }

    /// Undoes [`cover`](Self::cover), last step first.
    fn uncover(&mut self, item: usize) {
        let mut node = self.options.previous[item];
        while node != item {
            for other in siblings(node) {
                self.options.relink(other);
                self.lengths[self.item_of[other]] += 1;
            }
            node = self.options.previous[node];
        }
        self.uncovered.relink(item);
    }

    fn show(&self, state: State, choice: Option<usize>) -> State {
        let first_item = 4 * self.squares.len();
        let (rows, rest) = self.lengths[first_item..].split_at(self.size);
        let (columns, diagonals) = rest.split_at(self.size);
        let (rising, falling) = diagonals.split_at(2 * self.size);
        let open: Vec<_> = self.uncovered_items().chain(choice).map(|item| item - first_item).collect();
        let covered: Vec<_> = (0..self.size).filter(|row| !open.contains(row)).collect();
        let state = state
            .list("rows", rows)
            .list("columns", columns)
            .list("rising", rising)
            .list("falling", falling)
            .set("covered", &covered);
        let Some(item) = choice else { return state };
        let (side, line) = ((item - first_item) / self.size, (item - first_item) % self.size);
        state.note(
            "choice",
            format!("{} {line} has the fewest options: {}", ["row", "column"][side], self.lengths[item]),
        )
    }
}

/// The other three nodes of the same square.
fn siblings(node: usize) -> [usize; 3] {
    [node ^ 1, node ^ 2, node ^ 3]
}

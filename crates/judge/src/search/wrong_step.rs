//! Finds the first step at which the search of a wrong program goes wrong.
//!
//! Many a right search leaves out safe squares, by symmetry or by looking ahead, and some place attacked queens
//! and test them later. So a step is blamed only if the search as a whole fails in that way: it loses a solution,
//! or the answer has the faulty boards that it reaches.

use std::collections::{BTreeSet, HashSet};

use anyhow::Result;
use nqueens_core::{Fault, Line, Problem, Runner, Square, Strategy};
use nqueens_report::comparison::Task;

use super::steps::{Act, Search};

/// The largest N whose search is examined, since that takes all its solutions.
pub const MAX_SIZE: usize = 10;

pub enum Finding {
    Wrong(WrongStep),
    /// The search reaches what it should, and no other full board.
    Right,
    /// The same, but of some solutions it reaches only the mirror image.
    RightByMirror,
    /// The search is right up to its first solution, and ends there although more were asked for.
    EndsEarly,
    Unsure,
}

pub struct WrongStep {
    /// The index of the step at which the mistake shows.
    pub at: usize,
    /// The queens on the board before it.
    pub queens: Vec<Square>,
    pub square: Square,
    pub kind: Kind,
    /// Whether the search has been deeper, and has come back to this board.
    pub is_back: bool,
    pub line: Option<u32>,
    /// The number of the state just before the mistake.
    pub state: Option<usize>,
}

#[derive(Clone, Copy)]
pub enum Kind {
    /// The search never places a queen on this safe square.
    Missed,
    /// It places one there, although this queen attacks along this line.
    Attacked(Square, Line),
    OffBoard,
}

/// Examines the search of a program whose answer to `task` is wrong, and holds `given` solutions if that is known.
pub fn examine(search: &Search, task: Task, given: Option<u128>) -> Result<Finding> {
    let size = search.size;
    if size > MAX_SIZE {
        return Ok(Finding::Unsure);
    }
    let reached: HashSet<_> = search.solutions().cloned().collect();
    let (mut lost, mut mirrored) = (Vec::new(), Vec::new());
    Runner::new(Strategy::Bitmask.solver()).solve(&Problem::new(size)?, |columns| {
        let mirror: Vec<_> = columns.iter().map(|col| size as u32 - 1 - col).collect();
        let flipped: Vec<_> = columns.iter().rev().copied().collect();
        match (reached.contains(columns), reached.contains(&mirror) || reached.contains(&flipped)) {
            (true, _) => {}
            (false, true) => mirrored.push(columns.to_vec()),
            (false, false) => lost.push(columns.to_vec()),
        }
        Ok(())
    })?;
    if task == Task::Find && !reached.is_empty() {
        (lost, mirrored) = (Vec::new(), Vec::new());
    }
    // A program does not use symmetry if it reaches well over half of the solutions, and adds no images to them.
    if reached.len() > 2 * mirrored.len() && given.is_some_and(|given| given <= reached.len() as u128) {
        lost.append(&mut mirrored);
    }
    let gives_one = given.is_none_or(|given| given <= 1);

    let full = search
        .with_queens()
        .filter(|(step, queens)| matches!(step.act, Act::Place(_)) && queens.len() == size)
        .count();
    let faulty = full - search.solutions().count();
    // A search of half the board gives up to twice the boards that it reaches.
    let accepts_all = given.is_some_and(|given| (full as u128..=2 * full as u128).contains(&given));
    let walk = Walk::new(search, &lost);
    let tests_as_it_goes = if search.cut.is_some() { walk.prunes_diagonals() } else { accepts_all };
    Ok(match walk.first_wrong_step(faulty > 0 && tests_as_it_goes) {
        Some(step) => Finding::Wrong(step),
        None if search.cut.is_some() || faulty > 0 || reached.len() < full => Finding::Unsure,
        None if search.stops_at_first() && gives_one && lost.len() + mirrored.len() > 0 => Finding::EndsEarly,
        None if !lost.is_empty() => Finding::Unsure,
        None if !mirrored.is_empty() => Finding::RightByMirror,
        None => Finding::Right,
    })
}

/// A board of the search, with the squares that it has tried there.
#[derive(Default)]
struct Node {
    queens: Vec<Square>,
    /// Each square with the index of its step.
    placed: Vec<(Square, usize)>,
    rejected: Vec<(Square, usize)>,
    /// The index of the last step on this board, once the search has left it for good.
    end: Option<usize>,
}

struct Walk<'a> {
    search: &'a Search,
    /// The solutions that the search reaches neither themselves nor mirrored.
    lost: &'a [Vec<u32>],
    nodes: Vec<Node>,
    by_columns: bool,
}

impl<'a> Walk<'a> {
    fn new(search: &'a Search, lost: &'a [Vec<u32>]) -> Self {
        let (mut nodes, mut path) = (vec![Node::default()], vec![0]);
        // A search that stops at its first solution leaves its last boards only because it is done.
        let stop = search
            .steps
            .iter()
            .position(|step| matches!(step.act, Act::Solution(_)))
            .filter(|_| search.stops_at_first());
        for (at, step) in search.steps.iter().enumerate().take(stop.unwrap_or(usize::MAX)) {
            let node = &mut nodes[path[path.len() - 1]];
            match step.act {
                Act::Reject(square) => node.rejected.push((square, at)),
                Act::Place(square) => {
                    node.placed.push((square, at));
                    let queens = [&node.queens[..], &[square]].concat();
                    path.push(nodes.len());
                    nodes.push(Node { queens, ..Node::default() });
                }
                Act::Remove(_) => {
                    node.end = Some(at - 1);
                    path.pop();
                }
                _ => {}
            }
        }
        nodes[0].end = search.steps.len().checked_sub(1).filter(|_| stop.is_none() && search.cut.is_none());
        // The squares that are tried at one depth lie on few rows if the search fills rows.
        let lines = |line: fn(&Square) -> usize| {
            let tried = nodes
                .iter()
                .flat_map(|node| node.tried().map(move |square| (node.queens.len(), line(&square))));
            tried.collect::<BTreeSet<_>>().len()
        };
        let by_columns = lines(|square| square.col) < lines(|square| square.row);
        Self { search, lost, nodes, by_columns }
    }

    fn first_wrong_step(&self, blames_attacks: bool) -> Option<WrongStep> {
        let never_looks_ahead = self.nodes.iter().any(|node| {
            node.is_sound()
                && self.next_line(node).is_some_and(|line| self.safe_squares(node, line).next().is_none())
        });
        let sound = || self.nodes.iter().filter(|node| node.is_sound());
        // A search that was cut short might yet have reached the mirror images of what it skips on its first lines.
        let is_answerable = |node: &&Node| self.search.cut.is_none() || node.queens.len() > 1;
        let missed = sound()
            .filter(|node| !self.lost.is_empty() && is_answerable(node))
            .filter_map(|node| self.missed(node, never_looks_ahead));
        let attacked = sound().filter(|_| blames_attacks).filter_map(|node| self.attacked(node));
        missed.chain(attacked).min_by_key(|step| step.at)
    }

    fn attacked(&self, node: &Node) -> Option<WrongStep> {
        node.placed.iter().find_map(|&(square, at)| {
            let kind = if square.row.max(square.col) < self.search.size {
                node.attack_on(square).map(|(queen, line)| Kind::Attacked(queen, line))?
            } else {
                Kind::OffBoard
            };
            Some(self.wrong_step(node, square, kind, at))
        })
    }

    /// A safe square that the search leaves out on this board, although it should not. That holds of one that
    /// leads to a lost solution. It holds of any other too, if the search cannot have seen that it leads nowhere.
    fn missed(&self, node: &Node, never_looks_ahead: bool) -> Option<WrongStep> {
        let is_hopeless = self.open_lines(node).any(|line| self.safe_squares(node, line).next().is_none());
        let holds = |columns: &[u32], square: &Square| columns[square.row] as usize == square.col;
        let lost: Vec<_> = self
            .lost
            .iter()
            .filter(|columns| node.queens.iter().all(|queen| holds(columns, queen)))
            .collect();
        let left_out = self
            .safe_squares(node, self.next_line(node)?)
            .filter(|square| node.placed.iter().all(|(own, _)| own != square));
        let blamed = left_out.filter_map(|square| {
            let loses = lost.iter().any(|columns| holds(columns, &square));
            let rejection = node.rejected.iter().find(|(own, _)| *own == square).map(|&(_, at)| at);
            // On the first two lines, symmetry may be the reason.
            let is_plain =
                never_looks_ahead && !is_hopeless && (node.queens.len() > 1 || rejection.is_some());
            (loses || is_plain).then_some((rejection.or(node.end)?, !loses, square))
        });
        blamed.min().map(|(at, _, square)| self.wrong_step(node, square, Kind::Missed, at))
    }

    fn wrong_step(&self, node: &Node, square: Square, kind: Kind, at: usize) -> WrongStep {
        let steps = &self.search.steps;
        let is_placed = !matches!(kind, Kind::Missed);
        let state = if is_placed {
            at.checked_sub(1).map_or(Some(0), |before| steps[before].state)
        } else {
            steps[at].state
        };
        // A square that the search never comes to is the fault of its loop, and not of whichever step was last.
        let is_its_own = is_placed || steps[at].act == Act::Reject(square) || steps[at].act == Act::DeadEnd;
        let dead_end = || steps.iter().find(|step| step.act == Act::DeadEnd).and_then(|step| step.line);
        let line = if is_its_own { steps[at].line } else { dead_end().or(steps[at].line) };
        let is_back = node.placed.first().is_some_and(|&(_, first)| first < at);
        WrongStep { at, queens: node.queens.clone(), square, kind, is_back, line, state }
    }

    /// Whether the search has left out a square that is attacked only along a diagonal. If so, it tests diagonals
    /// as it goes, and not just on full boards.
    fn prunes_diagonals(&self) -> bool {
        self.nodes.iter().filter(|node| node.end.is_some()).any(|node| {
            let squares = self.next_line(node).into_iter().flat_map(|line| self.squares(line));
            let mut left_out = squares.filter(|square| node.placed.iter().all(|(own, _)| own != square));
            left_out
                .any(|square| matches!(node.attack_on(square), Some((_, Line::Rising(_) | Line::Falling(_)))))
        })
    }

    /// The number of the row that holds `square`, or of the column if the search fills columns.
    fn line_of(&self, square: Square) -> usize {
        if self.by_columns { square.col } else { square.row }
    }

    fn open_lines(&self, node: &Node) -> impl Iterator<Item = usize> {
        (0..self.search.size).filter(|&line| node.queens.iter().all(|&queen| self.line_of(queen) != line))
    }

    /// The line that the search fills on this board: where it has tried squares, or else the next one.
    fn next_line(&self, node: &Node) -> Option<usize> {
        let last = node.queens.last().map_or(0, |&queen| self.line_of(queen));
        let tried =
            node.tried().next().map(|square| self.line_of(square)).filter(|&line| line < self.search.size);
        tried.or_else(|| self.open_lines(node).min_by_key(|line| line.abs_diff(last)))
    }

    fn squares(&self, line: usize) -> impl Iterator<Item = Square> {
        (0..self.search.size)
            .map(move |at| if self.by_columns { Square::new(at, line) } else { Square::new(line, at) })
    }

    fn safe_squares(&self, node: &Node, line: usize) -> impl Iterator<Item = Square> {
        self.squares(line).filter(|&square| node.attack_on(square).is_none())
    }
}

impl Node {
    fn tried(&self) -> impl Iterator<Item = Square> {
        self.placed.iter().chain(&self.rejected).map(|&(square, _)| square)
    }

    /// A queen that attacks `square`, and the line. A row or a column comes before a diagonal.
    fn attack_on(&self, square: Square) -> Option<(Square, Line)> {
        attack(&self.queens, square)
    }

    /// Whether no two of the queens attack each other.
    fn is_sound(&self) -> bool {
        (0..self.queens.len()).all(|at| attack(&self.queens[..at], self.queens[at]).is_none())
    }
}

fn attack(queens: &[Square], square: Square) -> Option<(Square, Line)> {
    square
        .lines()
        .into_iter()
        .find_map(|line| Some((*queens.iter().rfind(|queen| queen.lines().contains(&line))?, line)))
}

impl WrongStep {
    /// Such as `back on the empty board, it never tries 0,1, which is safe`.
    pub fn sentence(&self, search: &Search) -> String {
        let queens: Vec<_> = self.queens.iter().map(Square::to_string).collect();
        let board = match (self.is_back, &queens[..]) {
            (true, []) => "back on the empty board".to_owned(),
            (false, []) => "on the empty board".to_owned(),
            (true, _) => format!("back at the queens on {}", queens.join(" ")),
            (false, _) => format!("with queens on {}", queens.join(" ")),
        };
        let board = if queens.len() == 1 {
            board.replace("the queens", "the queen").replace("with queens", "with a queen")
        } else {
            board
        };
        let square = self.square;
        let mistake = match self.kind {
            Kind::Missed if search.steps[self.at].act == Act::Reject(square) => {
                format!("it passes over {square}, which is safe")
            }
            Kind::Missed => format!("it never tries {square}, which is safe"),
            Kind::Attacked(queen, line) => {
                format!("it puts a queen on {square}, which {queen} attacks along {line}")
            }
            Kind::OffBoard => format!("it puts a queen on {square}, which is off the board"),
        };
        let line = self.line.map(|line| format!(" (line {line})")).unwrap_or_default();
        format!("{board}, {mistake}{line}")
    }

    /// The mistake as a fault of a board, which is how a drawing marks it.
    pub fn fault(&self) -> Option<Fault> {
        match self.kind {
            Kind::Missed => Some(Fault::MissingGiven(self.square)),
            Kind::Attacked(queen, line) => Some(Fault::Attack(queen, self.square, line)),
            Kind::OffBoard => None,
        }
    }
}

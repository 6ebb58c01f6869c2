//! Replays events on a board to explain them. A strategy says only "reject 1,1"; the replay adds that
//! the queen on 0,0 attacks it.

use std::collections::HashMap;

use nqueens_core::{Event, Line, Move, Problem, Square, State};

use super::directions::Directions;
use super::step::{Action, Attack, Obstacle};

pub struct Replay<'a> {
    problem: &'a Problem,
    directions: Directions,
    /// The queens on each line. The given ones are there from the start, and never leave.
    queens: HashMap<Line, Vec<Queen>>,
    /// How many queens the search has placed, including the given ones that it has reached.
    depth: usize,
    solutions: u64,
    generations: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Queen {
    square: Square,
    given: bool,
}

impl<'a> Replay<'a> {
    pub fn new(problem: &'a Problem, directions: Directions) -> Self {
        let mut board =
            Self { problem, directions, queens: HashMap::new(), depth: 0, solutions: 0, generations: 0 };
        for square in problem.given() {
            board.add(Queen { square, given: true });
        }
        board
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn solutions(&self) -> u64 {
        self.solutions
    }

    /// Applies `event` to the board, and returns it with its explanation. `None` for a kind of event that the
    /// formats do not know. `state` is what the event left, if that was recorded.
    pub fn play<'e>(&mut self, event: Event<'e>, state: Option<&State>) -> Option<Action<'e>> {
        Some(match event {
            Event::Place(square) => {
                let given = self.holds(Queen { square, given: true });
                if !given {
                    self.add(Queen { square, given });
                }
                self.depth += 1;
                Action::Place { square, given, obstacle: self.obstacle(square) }
            }
            Event::Remove(square) => {
                self.remove(square);
                self.depth = self.depth.saturating_sub(1);
                let given = self.holds(Queen { square, given: true });
                // The row of a given queen has no other square that a jump could skip.
                let jump = state.and_then(State::jump).filter(|_| !given);
                Action::Remove { square, given, obstacle: self.obstacle(square), jump }
            }
            Event::Reject(square) => Action::Reject {
                square,
                obstacle: self.why_rejected(square, state.map_or(&[], State::looked_up)),
            },
            Event::Move(proposal) | Event::Refuse(proposal) => {
                let Move { row, from, col, cost, .. } = proposal;
                let (from, to) = (Square::new(row, from), Square::new(row, col));
                let before = (cost + self.attackers(from)).saturating_sub(self.attackers(to));
                let is_made = matches!(event, Event::Move(_));
                if is_made {
                    self.remove(from);
                    self.add(Queen { square: to, given: false });
                }
                Action::Move { proposal, before, is_made }
            }
            Event::Generation { best, cost } => {
                self.generations += 1;
                Action::Generation { number: self.generations, best, cost }
            }
            Event::DeadEnd => Action::DeadEnd { empty_line: self.line_without_square() },
            Event::Solution(columns) => {
                self.solutions += 1;
                let stands = |(row, &col): (usize, &u32)| {
                    self.on(Line::Row(row)).iter().any(|queen| queen.square.col == col as usize)
                };
                let reflection = !columns.iter().enumerate().all(stands);
                Action::Solution { columns, number: self.solutions, reflection }
            }
            _ => return None,
        })
    }

    fn add(&mut self, queen: Queen) {
        for line in queen.square.lines() {
            self.queens.entry(line).or_default().push(queen);
        }
    }

    fn remove(&mut self, square: Square) {
        for line in square.lines() {
            self.queens.entry(line).or_default().retain(|queen| queen.given || queen.square != square);
        }
    }

    /// How many queens of other rows share a line with `square`.
    fn attackers(&self, square: Square) -> u64 {
        let queens = square.lines().into_iter().flat_map(|line| self.on(line));
        queens.filter(|queen| queen.square.row != square.row).count() as u64
    }

    fn on(&self, line: Line) -> &[Queen] {
        self.queens.get(&line).map_or(&[], Vec::as_slice)
    }

    fn holds(&self, queen: Queen) -> bool {
        self.on(Line::Row(queen.square.row)).contains(&queen)
    }

    /// An attack on `square` by one of the queens that `is_suspect` picks. Of several, this takes the one that
    /// the textbook search meets first: a given queen's before any other, then one along the row or column, then
    /// the nearest.
    fn attack_on(&self, square: Square, is_suspect: impl Fn(Square) -> bool) -> Option<Attack> {
        let attacks = square.lines().into_iter().flat_map(|line| {
            let others = self.on(line).iter().filter(move |queen| queen.square != square);
            others.map(move |queen| Attack { queen: queen.square, given: queen.given, line })
        });
        attacks.filter(|attack| is_suspect(attack.queen)).min_by_key(|attack| {
            let diagonal = matches!(attack.line, Line::Rising(_) | Line::Falling(_));
            (!attack.given, diagonal, attack.queen.row.abs_diff(square.row))
        })
    }

    fn obstacle(&self, square: Square) -> Option<Obstacle> {
        if self.problem.forbids(square) {
            return Some(Obstacle::Blocked);
        }
        self.attack_on(square, |_| true).map(Obstacle::Attacked)
    }

    /// The attack that the strategy's `look_ups` have found on `square`. A test ends when it finds a queen, so the
    /// last look-up comes first. An earlier one may have passed over an attacker, as `scan`'s test of the column
    /// passes over those on a diagonal.
    fn attack_found(&self, square: Square, look_ups: &[(&str, i64)]) -> Option<Attack> {
        let mut lines = look_ups.iter().rev().filter_map(|&look_up| self.directions.line(square, look_up));
        lines.find_map(|line| self.attack_on(square, |queen| queen.lines().contains(&line)))
    }

    fn why_rejected(&self, square: Square, look_ups: &[(&str, i64)]) -> Obstacle {
        match self.obstacle(square) {
            Some(Obstacle::Attacked(any)) => {
                Obstacle::Attacked(self.attack_found(square, look_ups).unwrap_or(any))
            }
            Some(obstacle) => obstacle,
            None if self.problem.conflict().is_some() => Obstacle::Contradiction,
            None => Obstacle::Unexplained,
        }
    }

    /// The first row, or else column, that needs a queen and has no square left for one.
    fn line_without_square(&self) -> Option<Line> {
        let open = |line: fn(usize) -> Line| -> Vec<usize> {
            (0..self.problem.size()).filter(|&index| self.on(line(index)).is_empty()).collect()
        };
        let (rows, cols) = (open(Line::Row), open(Line::Column));
        let is_ruled_out = |row, col| self.obstacle(Square::new(row, col)).is_some();
        let row = rows.iter().find(|&&row| cols.iter().all(|&col| is_ruled_out(row, col)));
        let col = || cols.iter().find(|&&col| rows.iter().all(|&row| is_ruled_out(row, col)));
        row.copied().map(Line::Row).or_else(|| col().copied().map(Line::Column))
    }
}

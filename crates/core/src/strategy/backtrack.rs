//! The one backtracking function of Russell and Norvig, with its three choices: which row next, which square
//! first, and how much to infer.
//!
//! In their words a row is a *variable*, and the squares that it has left are its *values*. Ties go to the
//! top row and to the left column. A check is one update of an open row, or one test of a row against
//! another.

use std::cmp::Reverse;

use strum::{EnumString, VariantNames};

use crate::board::{Grid, Stop, attacked, ones};
use crate::local::Lot;
use crate::solver::{Info, Observer, Search, Setting, State};

#[derive(Clone, Copy, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum Variable {
    First,
    Middle,
    Mrv,
    Random,
}

#[derive(Clone, Copy, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum Value {
    First,
    Middle,
    Lcv,
    Random,
}

#[derive(Clone, Copy, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum Inference {
    None,
    ForwardCheck,
    ArcConsistency,
}

const VARIABLE: Setting = Setting::choice(
    "variable",
    Variable::VARIANTS,
    "which row is next: the top one, the nearest to the middle, the one with the fewest squares left, or any",
);
const VALUE: Setting = Setting::choice(
    "value",
    Value::VARIANTS,
    "which square is first: the left one, the nearest to the middle, the one that strikes out the fewest, or any",
);
const INFERENCE: Setting = Setting::choice(
    "inference",
    Inference::VARIANTS,
    "how far to look ahead: not at all, for an empty row, or also for squares that would empty a row",
);

pub struct Backtrack;

impl Search for Backtrack {
    const INFO: Info = Info::new("backtrack", "choose the order of rows, that of squares, and the inference")
        .with_settings(&[VARIABLE, VALUE, INFERENCE])
        .with_reasons()
        .explained(&[
            ("solution", "if every row has a queen: report it"),
            ("", "infer which squares can go (inference)"),
            ("", "pick an open row (variable)"),
            ("dead-end", "if that or the inference fails: back up"),
            ("", "for each of its squares, in order (value):"),
            ("place", "  put a queen there, strike out, search on"),
            ("remove", "  take the queen back"),
        ])
        .remembers(&[
            ("remaining", "", "the squares that each open row has left"),
            ("struck", "", "those that this queen attacks"),
            ("unsupported", "", "those that would have left another row empty"),
        ]);

    fn search(&self, grid: &Grid, observer: &mut impl Observer) -> Result<(), Stop> {
        let (size, context) = (grid.size(), observer.context());
        let word = |setting| context.settings().choice(setting);
        let (Ok(variable), Ok(value), Ok(inference)) =
            (word(VARIABLE).parse(), word(VALUE).parse(), word(INFERENCE).parse())
        else {
            unreachable!("the words of each setting are the names of its enum")
        };
        let is_random = variable == Variable::Random || value == Value::Random;
        let lot = Lot::new(if is_random { context.seed() } else { 0 });
        let mut open: Vec<_> = (0..size).map(|row| Row { row, squares: grid.row(row) }).collect();
        let mut spare = vec![Row::default(); size * size / 2];
        Run { size, variable, value, inference, lot }.extend(&mut open, &mut spare, observer)
    }
}

/// A row without a queen, and the squares that it has left.
#[derive(Clone, Copy, Default)]
struct Row {
    row: usize,
    squares: u64,
}

impl Row {
    /// This row without the squares that a queen on `row` and `col` attacks.
    fn after(self, row: usize, col: usize) -> Self {
        Self { squares: self.squares & !attacked(col, self.row.abs_diff(row)), ..self }
    }
}

struct Run {
    size: usize,
    variable: Variable,
    value: Value,
    inference: Inference,
    lot: Lot,
}

impl Run {
    /// `open` has the open rows from the top down. `spare` is room for those of the deeper nodes.
    fn extend(
        &mut self,
        open: &mut [Row],
        spare: &mut [Row],
        observer: &mut impl Observer,
    ) -> Result<(), Stop> {
        let may_succeed = self.infer(open, observer);
        observer.state(|state| show(state, "remaining", open));
        if open.is_empty() {
            return observer.solution();
        }
        if !may_succeed {
            return Ok(());
        }
        let at = self.next_row(open);
        let Row { row, squares: mut untried } = open[at];
        let (others, spare) = spare.split_at_mut(open.len() - 1);
        while untried != 0 {
            let col = self.next_square(row, untried, open, observer);
            untried &= !(1 << col);
            observer.place(row, col)?;
            for (index, other) in others.iter_mut().enumerate() {
                observer.check();
                *other = open[index + usize::from(index >= at)].after(row, col);
            }
            observer.state(|state| show_strike(state, open, row, col).why(self.why(open, at, col, untried)));
            if observer.descends() {
                self.extend(others, spare, observer)?;
            }
            observer.remove(row, col)?;
            observer.state(|state| show(state, "remaining", open));
        }
        Ok(())
    }

    /// Returns `false` if the inference shows that the open rows cannot all be filled.
    fn infer(&self, open: &mut [Row], observer: &mut impl Observer) -> bool {
        match self.inference {
            Inference::None => true,
            Inference::ForwardCheck => open.iter().all(|row| row.squares != 0),
            Inference::ArcConsistency => {
                let mut before = Vec::new();
                observer.state(|state| {
                    before = open.to_vec();
                    state
                });
                let is_consistent = make_consistent(open, observer);
                observer.state(|state| {
                    before.iter_mut().zip(&*open).for_each(|(before, now)| before.squares &= !now.squares);
                    show(state, "unsupported", &before)
                });
                is_consistent
            }
        }
    }

    /// The index in `open` of the row to fill next.
    fn next_row(&mut self, open: &[Row]) -> usize {
        let rows = 0..open.len();
        let best = match self.variable {
            Variable::First => None,
            Variable::Middle => rows.min_by_key(|&at| self.distance_from_middle(open[at].row)),
            Variable::Mrv => rows.min_by_key(|&at| open[at].squares.count_ones()),
            Variable::Random => Some(self.lot.below(open.len())),
        };
        best.unwrap_or(0)
    }

    /// The column to try next in `row`, of those that are `untried`.
    fn next_square(&mut self, row: usize, untried: u64, open: &[Row], observer: &mut impl Observer) -> usize {
        let best = match self.value {
            Value::First => None,
            Value::Middle => ones(untried).min_by_key(|&col| self.distance_from_middle(col)),
            Value::Lcv => ones(untried).min_by_key(|&col| {
                (1..open.len()).for_each(|_| observer.check());
                Reverse(squares_left(open, row, col))
            }),
            Value::Random => ones(untried).nth(self.lot.below(untried.count_ones() as usize)),
        };
        best.unwrap_or(untried.trailing_zeros() as usize)
    }

    /// In half squares, since the middle of an even board lies between two of them.
    fn distance_from_middle(&self, index: usize) -> usize {
        (2 * index + 1).abs_diff(self.size)
    }

    /// Why the row at `at` was picked, and why `col` in it, with the squares in `untried` still to come.
    fn why(&self, open: &[Row], at: usize, col: usize, untried: u64) -> String {
        let Row { row, squares } = open[at];
        let of_row = match self.variable {
            _ if open.len() == 1 => "is the last open one".to_owned(),
            Variable::First => "is the top open one".to_owned(),
            Variable::Middle => "is the open one nearest to the middle".to_owned(),
            Variable::Mrv => format!("has the fewest squares left: {}", squares.count_ones()),
            Variable::Random => format!("was drawn from the {} open ones", open.len()),
        };
        let choices = untried.count_ones() + 1;
        let of_square = match self.value {
            _ if squares.is_power_of_two() => return format!("Row {row} {of_row}. This is its only square."),
            _ if untried == 0 => return format!("Row {row} {of_row}. This is its last untried square."),
            Value::First => "is furthest left".to_owned(),
            Value::Middle => "is nearest to the middle".to_owned(),
            Value::Lcv => format!("leaves the other rows the most squares: {}", squares_left(open, row, col)),
            Value::Random => "was drawn".to_owned(),
        };
        format!("Row {row} {of_row}. Of its {choices} untried squares, this one {of_square}.")
    }
}

/// How many squares a queen on `row` and `col` would leave to the other open rows.
fn squares_left(open: &[Row], row: usize, col: usize) -> u32 {
    open.iter().filter(|other| other.row != row).map(|other| other.after(row, col).squares.count_ones()).sum()
}

/// Strikes out each square that attacks all that another row has left, until no such square remains. Returns
/// `false` if a row runs out of squares.
fn make_consistent(open: &mut [Row], observer: &mut impl Observer) -> bool {
    let mut changed = true;
    while changed && open.iter().all(|row| row.squares != 0) {
        changed = false;
        for at in 0..open.len() {
            let other = open[at];
            // A queen attacks three squares of another row at most, so a row with more is safe from it.
            if other.squares.count_ones() > 3 {
                continue;
            }
            for row in open.iter_mut().filter(|row| row.row != other.row) {
                observer.check();
                let distance = row.row.abs_diff(other.row);
                let doomed = ones(other.squares).fold(row.squares, |all, col| all & attacked(col, distance));
                row.squares &= !doomed;
                changed |= doomed != 0;
                if row.squares == 0 {
                    return false;
                }
            }
        }
    }
    !changed
}

fn show(state: State, name: &'static str, rows: &[Row]) -> State {
    state.squares(name, |row| rows.iter().find(|open| open.row == row).map_or(0, |open| open.squares))
}

/// Shows what a queen on `row` and `col` strikes out of the other open rows.
fn show_strike(state: State, open: &[Row], row: usize, col: usize) -> State {
    let others = open.iter().filter(|other| other.row != row);
    let struck =
        others.map(|&other| Row { squares: other.squares & !other.after(row, col).squares, ..other });
    show(state, "struck", &struck.collect::<Vec<_>>())
}

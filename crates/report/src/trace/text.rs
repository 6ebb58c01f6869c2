//! A log for people, indented by one level for each queen on the board.

use std::io::{self, Write};

use nqueens_core::{Problem, Square, State};

use super::state_text;
use super::step::{Action, Step};
use super::writer::{Searcher, StepWriter};
use crate::escape::printable;
use crate::square_names::SquareNames;

/// A larger solution is not drawn, since it would bury the log.
const LARGEST_PICTURE: usize = 16;

pub struct Text<'a> {
    out: &'a mut dyn Write,
    size: usize,
    names: SquareNames,
    names_in_notes: SquareNames,
    /// What separates the next strategy from the one before.
    gap: &'static str,
    /// The queens that the strategy has placed. They are drawn above its masks.
    queens: Vec<Square>,
}

impl<'a> Text<'a> {
    pub fn new(out: &'a mut dyn Write, problem: &Problem, names: SquareNames) -> Self {
        let (names, names_in_notes) = (names.for_prose(), SquareNames::default());
        Self { out, size: problem.size(), names, names_in_notes, gap: "", queens: Vec::new() }
    }

    fn lines_of(&self, state: &State) -> Vec<String> {
        state_text::named_values(state, &self.queens, self.size, &self.names, &self.names_in_notes)
    }
}

impl StepWriter for Text<'_> {
    fn begin(&mut self, searcher: Searcher) -> io::Result<()> {
        self.queens.clear();
        self.names_in_notes = searcher.names_in_notes(&self.names);
        let gap = std::mem::replace(&mut self.gap, "\n");
        writeln!(self.out, "{gap}{}, N = {}: {}", printable(searcher.name), self.size, searcher.summary)?;
        let cost =
            if searcher.counts_cost() { " A board's cost is its number of attacking pairs." } else { "" };
        writeln!(self.out, "A square is {}.{cost}\n", self.names.key())
    }

    fn initial_state(&mut self, state: &State) -> io::Result<()> {
        if !self.names.counts_from_0() {
            writeln!(self.out, "Lists and sets are shown as the search holds them, so they count from 0.")?;
        }
        self.lines_of(state).iter().try_for_each(|line| writeln!(self.out, "| {line}"))
    }

    fn step(&mut self, step: &Step) -> io::Result<()> {
        if step.memory.is_some() {
            match step.action {
                Action::Place { square, .. } => self.queens.push(square),
                Action::Remove { square, .. } => self.queens.retain(|&queen| queen != square),
                Action::Move { proposal, is_made: true, .. } => {
                    self.queens
                        .iter_mut()
                        .filter(|queen| queen.row == proposal.row)
                        .for_each(|queen| queen.col = proposal.col);
                }
                _ => {}
            }
        }
        if step.is_detail() {
            return Ok(());
        }
        let margin = if step.backtracks { "  ".repeat(step.depth) } else { String::new() };
        let why = step
            .why
            .map(|why| format!(" {}", printable(&self.names_in_notes.reworded(why))))
            .unwrap_or_default();
        let line = step.origin.source_line.map(|line| format!(" (line {line})")).unwrap_or_default();
        writeln!(self.out, "{margin}{}{why}{line}", step.action.sentence(&self.names))?;
        if let Some(wrong) = step.origin.first_wrong_step {
            writeln!(self.out, "{margin}! {}", printable(&self.names.reworded(wrong.why)))?;
        }
        if let Some(memory) = step.memory {
            let values = step.state_to_show().map(|state| self.lines_of(state));
            for line in
                state_text::look_ups(&memory.look_ups()).into_iter().chain(values.into_iter().flatten())
            {
                writeln!(self.out, "{margin}| {line}")?;
            }
        }
        match step.action {
            Action::Solution { columns, .. } if self.size <= LARGEST_PICTURE => {
                for &col in columns {
                    let row = (0..self.size).map(|at| if at == col as usize { " Q" } else { " ." });
                    writeln!(self.out, "{margin} {}", row.collect::<String>())?;
                }
            }
            Action::End { .. } => {
                let counted = |(name, count): (&str, Option<u64>)| Some(format!("{name} {}", count?));
                let counters: Vec<_> = step.counters().named().into_iter().filter_map(counted).collect();
                writeln!(self.out, "Effort: {}.", counters.join(", "))?;
            }
            _ => {}
        }
        Ok(())
    }
}

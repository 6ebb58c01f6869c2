//! What a format of the trace must do, and what it is told of each search.

use std::io;

use nqueens_core::{Job, Solver, State};
use serde::Serialize;

use super::step::Step;
use crate::square_names::SquareNames;

/// The description of whoever makes a search. For a strategy it comes from its [`Info`](nqueens_core::Info),
/// which explains the fields.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Searcher<'a> {
    pub name: &'a str,
    pub summary: &'a str,
    /// Whether the search walks a tree. If not, it repairs one board.
    pub backtracks: bool,
    /// Whether the search can go on after a solution, until it has found them all.
    #[serde(skip)]
    pub is_complete: bool,
    /// `None` for a strategy.
    pub program: Option<ProgramFacts<'a>>,
    pub pseudocode: &'a [(&'a str, &'a str)],
    pub captions: &'a [(&'a str, &'a str, &'a str)],
}

/// What is known of somebody's program, as a searcher. Nobody knows its checks.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ProgramFacts<'a> {
    /// The text of its file, if its steps have lines. That is the user's text.
    pub source: Option<&'a str>,
    /// Whether its steps include the squares that it rejects.
    pub shows_rejections: bool,
}

impl<'a> Searcher<'a> {
    pub fn of(solver: &'a dyn Solver) -> Self {
        let info = solver.info();
        let (summary, pseudocode, captions) = (info.summary, info.pseudocode, info.captions);
        let backtracks = info.walks_tree();
        let is_complete = backtracks && (info.does(Job::List) || info.does(Job::Count));
        Self { name: solver.label(), summary, backtracks, is_complete, program: None, pseudocode, captions }
    }

    /// The names for this searcher's own notes and reasons. Those of a program are its data, which is never reworded.
    pub fn names_in_notes(&self, names: &SquareNames) -> SquareNames {
        if self.program.is_some() { SquareNames::default() } else { names.clone() }
    }

    /// Whether the search moves queens, so that its sentences speak of a board's cost.
    pub fn counts_cost(&self) -> bool {
        self.pseudocode.iter().any(|&(event, _)| event == "move" || event == "generation")
    }
}

/// A format of the trace. It should do its work as the steps come, so that little is left to do after a
/// timeout.
pub trait StepWriter {
    /// Another search starts. Its last step will be an `Action::End`.
    fn begin(&mut self, searcher: Searcher) -> io::Result<()>;

    /// The strategy's own data before its first step, if that was asked for.
    fn initial_state(&mut self, _: &State) -> io::Result<()> {
        Ok(())
    }

    fn step(&mut self, step: &Step) -> io::Result<()>;

    /// The last search has ended.
    fn finish(&mut self) -> io::Result<()> {
        Ok(())
    }
}

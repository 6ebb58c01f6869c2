//! A search step by step: each event is explained, and written in one of the formats.

mod directions;
mod event_json;
mod jsonl;
mod memory;
pub mod page;
mod recorder;
mod replay;
mod state_text;
mod step;
#[cfg(test)]
mod tests;
mod text;
pub mod tree;
mod writer;

use std::io::{self, Write};

use nqueens_core::Problem;

pub use self::memory::StateJson;
pub use self::recorder::{Options, Recorder, record};
pub use self::state_text::values as state_lines;
pub use self::step::{Ending, Origin, WrongStep};
pub use self::writer::{ProgramFacts, Searcher, StepWriter};
use super::square_names::SquareNames;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Jsonl,
    Html,
    Svg,
    Dot,
}

impl Format {
    /// `draws_rejected` gives a tree a leaf for each rejected square. The other formats always have those squares.
    pub fn start<'a>(
        self,
        out: &'a mut dyn Write,
        problem: &'a Problem,
        names: &'a SquareNames,
        draws_rejected: bool,
    ) -> io::Result<Box<dyn StepWriter + 'a>> {
        Ok(match self {
            Self::Text => Box::new(text::Text::new(out, problem, names.clone())),
            Self::Jsonl => Box::new(jsonl::Jsonl::new(out)),
            Self::Html => Box::new(page::Page::new(out, problem, names.clone())),
            Self::Svg => Box::new(tree::svg::Svg::new(out, problem, names, draws_rejected)),
            Self::Dot => Box::new(tree::dot::Dot::new(out, problem, names, draws_rejected)?),
        })
    }
}

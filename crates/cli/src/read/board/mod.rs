//! The files of `--board`.

mod csplib;
mod picture;

use std::path::Path;

use anyhow::Result;
use nqueens_core::{Line, Problem};

use super::Flaw;
use super::text::Text;

const LIMIT_MIB: u64 = 64;

#[derive(Debug, PartialEq, Eq)]
pub struct BoardFile {
    /// The size, the given queens and the blocked squares.
    pub problem: Problem,
    /// The line of the file that fixes the size.
    pub size_line: usize,
    /// The diagonals of an excluded-diagonals file, in its order.
    pub diagonals: Option<Vec<Line>>,
}

impl BoardFile {
    /// Reads the file, whose size must be each of `sizes`.
    pub fn load(path: &Path, sizes: &[usize]) -> Result<Self> {
        let text = Text::load(path, LIMIT_MIB)?;
        let file = Self::parse(&text.content).map_err(|flaw| text.blame(&flaw))?;
        let size = file.problem.size();
        if let Some(other) = sizes.iter().find(|&&other| other != size) {
            let cause = format!("the board is {size}×{size}, but N is {other}: leave N out");
            return Err(text.blame(&Flaw::new(file.size_line, cause)));
        }
        Ok(file)
    }

    pub(super) fn parse(text: &str) -> Result<Self, Flaw> {
        if csplib::is_instance(text) { csplib::read(text) } else { picture::read(text) }
    }
}

//! Reads an answer as some program printed it. The text passes through these steps:
//!
//! | step | makes |
//! |---|---|
//! | [`line`](mod@line) | lines without their comments and rulings |
//! | [`scan`] | fields: what stands between brackets, quotes and labels |
//! | [`entries`] | lists written with their indexes |
//! | [`field`], [`word`] | rows of cells, squares, and prose |
//! | [`gather`] | boards, with the help of [`picture`], [`fen`], [`squares`] and [`lone`] |
//! | [`label`], [`empty`] | a last look at the lines that held no board |

mod cell;
mod empty;
mod entries;
mod fen;
mod field;
mod gather;
mod label;
mod line;
mod lone;
mod picture;
mod scan;
mod squares;
mod word;

use std::fmt;
use std::ops::RangeInclusive;

use anyhow::{Result, bail, ensure};
use nqueens_core::Square;

use super::Flaw;
use super::text::Text;

/// Room for the columns of a hundred million queens.
pub const LIMIT_MIB: u64 = 1024;
/// The most cells in a list, or in pictures that nothing separates.
const MAX_CELLS: usize = 250_000_000;
/// The most words on a line, rows without a break, or squares on a board. Each takes tens of bytes.
const MAX_ITEMS: usize = 10_000_000;
const MAX_NESTING: usize = 32;
/// Below this N only N = 0 and 1 have solutions, so shorter runs of numbers or marks may well be prose.
const SHORTEST: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Picture { queen: char },
    List { base: u32 },
    Pairs { base: u32 },
    Algebraic,
    Fen,
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Picture { queen } => write!(f, "pictures with `{queen}` for a queen"),
            Self::List { base } => write!(f, "lists of columns, counted from {base}"),
            Self::Pairs { base } => write!(f, "(row, column) pairs, counted from {base}"),
            Self::Algebraic => write!(f, "algebraic squares"),
            Self::Fen => write!(f, "FEN"),
        }
    }
}

/// A board as it was written, right or wrong.
#[derive(Debug)]
pub struct Board {
    /// Where it starts, from 1.
    pub line: usize,
    pub size: usize,
    pub notation: Notation,
    queens: Queens,
}

#[derive(Debug)]
enum Queens {
    /// A quarter of the memory of squares. A row may hold [`NO_QUEEN`].
    Columns(Vec<u32>),
    Squares(Vec<Square>),
}

const NO_QUEEN: u32 = u32::MAX;

impl Board {
    pub fn queens(&self) -> impl Iterator<Item = Square> + Clone {
        let (columns, squares): (&[u32], &[Square]) = match &self.queens {
            Queens::Columns(columns) => (columns, &[]),
            Queens::Squares(squares) => (&[], squares),
        };
        let placed = columns.iter().enumerate().filter(|&(_, &col)| col != NO_QUEEN);
        placed.map(|(row, &col)| Square::new(row, col as usize)).chain(squares.iter().copied())
    }
}

fn require_few_squares(line: usize, squares: usize) -> Result<()> {
    ensure!(squares <= MAX_ITEMS, Flaw::new(line, format!("the limit is {MAX_ITEMS} squares to a board")));
    Ok(())
}

/// The lines that were taken for titles, comments and other prose.
pub type Skipped = Vec<RangeInclusive<usize>>;

/// Hands each board to `sink`. It may hand over none only if the answer is empty or says that there is none.
pub fn read(text: &Text, size: Option<usize>, sink: &mut dyn FnMut(Board) -> Result<()>) -> Result<Skipped> {
    let mut gatherer = gather::Gatherer::new(size, sink);
    let outcome = scan::scan(&text.content, &mut gatherer).and_then(|()| gatherer.finish());
    let (boards, mut skipped) = outcome.map_err(|error| match error.downcast_ref::<Flaw>() {
        Some(flaw) => text.blame(flaw),
        None => error,
    })?;
    if boards > 0 {
        return Ok(skipped);
    }

    let content = &text.content;
    let is_blank = content.trim().is_empty();
    if empty::is_board_of_none(content) || (is_blank && !content.is_empty() && size == Some(0)) {
        let notation = Notation::List { base: 0 };
        sink(Board { line: 1, size: 0, notation, queens: Queens::Columns(Vec::new()) })?;
    } else if let Some(line) = empty::denial(content) {
        skipped.retain(|lines| *lines != (line..=line));
    } else if !is_blank {
        bail!(
            "{} holds no board: expected a picture such as .Q.., a list such as 1 3 0 2, \
             pairs such as (0, 1), squares such as b4, or FEN",
            text.name
        );
    }
    Ok(skipped)
}

//! The search tree of the textbooks, as a picture or for Graphviz.

pub mod dot;
mod layout;
mod nodes;
pub mod svg;
#[cfg(test)]
mod tests;

use nqueens_core::Problem;

use crate::square_names::SquareNames;
use crate::svg::board;

/// The most steps for a tree. The limit bounds memory: a tree is held until its search ends, and each step
/// may add a node.
pub const MAX_STEPS: u64 = 1_000_000;

/// What a reader of a tree must be told beside its legend.
fn remarks(problem: &Problem, names: &SquareNames) -> Vec<String> {
    let naming = format!("An edge puts a queen on a square, which is {}.", names.key());
    board::remarks(problem, names).chain([naming]).collect()
}

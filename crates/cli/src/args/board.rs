//! The flags that constrain a board.

use anyhow::{Context, Result};
use nqueens_core::Problem;

#[derive(clap::Args)]
#[command(next_help_heading = "Constraints")]
pub struct BoardArgs {}

impl BoardArgs {
    /// The board of this size, or of the size that its file gives.
    pub fn problem(&self, size: Option<usize>) -> Result<Problem> {
        Ok(Problem::new(size.context("N is missing: give the board's size, as in `8`")?)?)
    }

    /// A board for each size, or the one board of the file.
    pub fn problems(&self, sizes: &[usize]) -> Result<Vec<Problem>> {
        if sizes.is_empty() {
            return Ok(vec![self.problem(None)?]);
        }
        sizes.iter().map(|&size| self.problem(Some(size))).collect()
    }
}

//! The flags that constrain a board, and that name its squares.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use nqueens_core::{Problem, Square};
use nqueens_read::board::{self, BoardFile};
use nqueens_read::square::{SquareList, SquareName};
use nqueens_report::square_names::{Naming, SquareNames};

use super::format::choice;
use crate::process::input;
use crate::process::stderr::say;

pub const UNIQUE_NEEDS_SYMMETRY: &str =
    "--unique needs the symmetry of an open board: drop it, or drop the given queens and blocked squares";

#[derive(clap::Args)]
#[command(next_help_heading = "Constraints")]
pub struct BoardArgs {
    /// A queen that must stand there: ROW,COL from 0, or as in chess (b4, or several: b4,d5); repeatable
    #[arg(long, value_name = "SQUARE", value_parser = SquareName::parse_list, allow_hyphen_values = true)]
    queen: Vec<SquareList>,

    /// A square that must stay empty, or several as for --queen; repeatable
    #[arg(long, value_name = "SQUARE", value_parser = SquareName::parse_list, allow_hyphen_values = true)]
    block: Vec<SquareList>,

    /// A picture (Q queen, x # * blocked, . _ free), FEN, ASP facts or a CSPLib instance; - is stdin; N may be left out
    #[arg(long = "board", value_name = "FILE")]
    pub file: Option<PathBuf>,

    /// With a CSPLib excluded-diagonals file: ban its first D diagonals, not all
    #[arg(long, value_name = "D", requires = "file", allow_negative_numbers = true)]
    diagonals: Option<usize>,

    /// How logs, figures and pages name squares; JSON and --queen count from 0 [default: from-0, or as typed]
    #[arg(long, value_name = "NAMING", ignore_case = true, value_parser = choice::<Naming>(), help_heading = None)]
    squares: Option<Naming>,
}

impl BoardArgs {
    /// The board of this size, or of the size that its file gives. Each call reads the file.
    pub fn problem(&self, size: Option<usize>) -> Result<Problem> {
        Ok(self.problems(size.as_slice())?.swap_remove(0))
    }

    /// A board for each size, or the one board of the file.
    pub fn problems(&self, sizes: &[usize]) -> Result<Vec<Problem>> {
        if let Some(path) = &self.file {
            let problem = self.add_squares(
                self.ban_diagonals(board::read(&input::load(path, board::LIMIT_MIB)?, sizes)?)?,
            )?;
            return Ok(vec![problem; sizes.len().max(1)]);
        }
        ensure!(!sizes.is_empty(), "N is missing: give the board's size, as in `8`, or --board FILE");
        sizes.iter().map(|&size| self.add_squares(Problem::new(size)?)).collect()
    }

    /// What to call the squares of the board of this size.
    pub fn names(&self, size: usize) -> SquareNames {
        if let Some(naming) = self.squares {
            return SquareNames::chosen(size, naming);
        }
        let all = self.queen.iter().chain(&self.block).flatten();
        let typed = all.filter(|name| matches!(name, SquareName::Algebraic { .. }));
        SquareNames::new(size, typed.filter_map(|name| name.on(size)))
    }

    /// Refuses `--squares` unless a picture is drawn, since no other output of this command would heed it.
    pub fn require_picture_for_squares(&self, is_picture: bool) -> Result<()> {
        ensure!(
            is_picture || self.squares.is_none(),
            "--squares names the squares of a trace or a picture, and this output is neither. Drop it, or use -f svg \
             with solve, find or compare. solve and find also list squares as in chess with -f algebraic"
        );
        Ok(())
    }

    fn ban_diagonals(&self, BoardFile { mut problem, diagonals, .. }: BoardFile) -> Result<Problem> {
        ensure!(
            self.diagonals.is_none() || diagonals.is_some(),
            "--diagonals needs a CSPLib excluded-diagonals file, and this board has no `diags`"
        );
        let listed = diagonals.unwrap_or_default();
        let wanted = self.diagonals.unwrap_or(listed.len());
        ensure!(wanted <= listed.len(), "--diagonals {wanted} is too many: the file lists {}", listed.len());
        for &line in &listed[..wanted] {
            problem.ban(line)?;
        }
        Ok(problem)
    }

    fn add_squares(&self, mut problem: Problem) -> Result<Problem> {
        let size = problem.size();
        for name in self.queen.iter().flatten() {
            problem.give(locate("--queen", name, size)?)?;
        }
        for name in self.block.iter().flatten() {
            problem.block(locate("--block", name, size)?)?;
        }
        if let Some(conflict) = problem.conflict() {
            let conflict = self.names(size).in_sentence(conflict);
            say(format_args!("{conflict}, so the {size}×{size} board has no solutions"));
        }
        Ok(problem)
    }
}

fn locate(flag: &str, name: &SquareName, size: usize) -> Result<Square> {
    let hint = match name {
        SquareName::RowCol(_) => "rows and columns count from 0",
        SquareName::Algebraic { .. } => "a1 is the bottom left square",
    };
    name.on(size).with_context(|| format!("{flag} {name} is off the {size}×{size} board: {hint}"))
}

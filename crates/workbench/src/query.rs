//! The parameters of a job, as in `n=8&given=b4,d5&s=scan,bitmask`.

use std::collections::HashMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail, ensure};
use nqueens_core::{Problem, Square};
use nqueens_read::square::SquareName;
use nqueens_report::comparison::Task;
use nqueens_report::square_names::{Naming, SquareNames};

use super::limits;

pub struct Query(HashMap<String, String>);

impl Query {
    pub fn parse(text: &str) -> Self {
        Self(form_urlencoded::parse(text.as_bytes()).into_owned().collect())
    }

    /// The value of a parameter, or an empty string if it is missing.
    pub fn text(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }

    pub fn number<T: FromStr + PartialOrd + Display>(
        &self,
        name: &str,
        range: RangeInclusive<T>,
    ) -> Result<T> {
        let number = self.text(name).parse().ok().filter(|number| range.contains(number));
        number.with_context(|| {
            format!("{name} must be a whole number from {} to {}", range.start(), range.end())
        })
    }

    /// The names of the strategies, from the parameter `s`.
    pub fn strategies(&self) -> Result<Vec<String>> {
        ensure!(!self.text("s").is_empty(), "s must name a strategy or several, as in scan,bitmask");
        Ok(self.text("s").split(',').map(str::to_owned).collect())
    }

    pub fn task(&self) -> Result<Task> {
        let mut tasks = [Task::Solve, Task::Count, Task::Find].into_iter();
        tasks.find(|task| task.name() == self.text("task")).context("task must be solve, count or find")
    }

    /// The number of trials, if they are asked for.
    pub fn trials(&self) -> Result<Option<u64>> {
        if self.text("trials").is_empty() {
            return Ok(None);
        }
        ensure!(self.task()? == Task::Find, "a trial finds one solution, so trials go only with task=find");
        self.number("trials", 1..=limits::TRIALS).map(Some)
    }

    /// What the answer calls the squares of `problem`. The query itself always names them as in chess.
    pub fn names(&self, problem: &Problem) -> Result<SquareNames> {
        let naming = match self.text("squares") {
            "" | "chess" => Naming::Chess,
            "from-0" => Naming::From0,
            "from-1" => Naming::From1,
            _ => bail!("squares must be chess, from-0 or from-1"),
        };
        Ok(SquareNames::chosen(problem.size(), naming))
    }

    /// The board of size `n`.
    pub fn problem(&self) -> Result<Problem> {
        self.board(self.number("n", 1..=limits::SIZE)?)
    }

    /// The boards of the sizes from `n` to `to`, or that of `n` alone.
    pub fn problems(&self) -> Result<Vec<Problem>> {
        let first = self.number("n", 1..=limits::SIZE)?;
        let last = if self.text("to").is_empty() { first } else { self.number("to", first..=limits::SIZE)? };
        (first..=last).map(|size| self.board(size)).collect()
    }

    fn board(&self, size: usize) -> Result<Problem> {
        let mut problem = Problem::new(size)?;
        for square in self.squares("given", size)? {
            problem.give(square)?;
        }
        for square in self.squares("blocked", size)? {
            problem.block(square)?;
        }
        Ok(problem)
    }

    fn squares(&self, name: &str, size: usize) -> Result<Vec<Square>> {
        let square = |text| {
            let square = SquareName::parse(text).ok().and_then(|square| square.on(size));
            square.ok_or_else(|| anyhow!("{name} must list squares of the {size}×{size} board, such as a1"))
        };
        self.text(name).split_terminator(',').map(square).collect()
    }
}

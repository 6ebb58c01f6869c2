//! The flags that ask for trials, and what they rule out.

use anyhow::{Result, ensure};
use nqueens_report::comparison::{Format, Task};

use crate::command::flags::whole_number;

#[derive(clap::Args)]
pub struct TrialArgs {
    /// Find a solution K times, with the seeds from --seed up, and show how often that works
    #[arg(long = "trials", value_name = "K", value_parser = count, allow_negative_numbers = true)]
    pub count: Option<u64>,

    /// With --trials, in JSON and CSV: a row for each trial
    #[arg(long)]
    pub each: bool,
}

impl TrialArgs {
    /// Refuses the flags that do not go with these. `task` is that of `--task`.
    pub fn check(&self, task: Option<Task>, has_programs: bool, format: Format) -> Result<()> {
        if self.count.is_none() {
            ensure!(!self.each, "--each gives a row for each trial: say how many with --trials");
            return Ok(());
        }
        ensure!(
            !has_programs,
            "--trials takes no programs, since a program is told no seed: race it with --task find instead"
        );
        ensure!(
            task.is_none_or(|task| task == Task::Find),
            "a trial finds one solution, so --trials goes only with --task find: leave one of them out"
        );
        ensure!(
            !self.each || matches!(format, Format::Json | Format::Csv),
            "--each writes only JSON and CSV: add -f json or -f csv"
        );
        Ok(())
    }
}

fn count(text: &str) -> Result<u64, &'static str> {
    let count = whole_number(text).ok().filter(|&count| count > 0);
    count.ok_or("expected a whole number of trials from 1 up, of 19 digits at most")
}

//! `nqueens estimate`

use std::time::{Duration, Instant};

use anyhow::Result;
use nqueens_core::{Catalogue, Job, Problem, Solver};
use nqueens_report::estimate::Forecast;

use super::flags::{OutputArgs, RunArgs, TextOrJson, choice, duration, size};
use crate::process::exit::Exit;

const BUDGET: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Args {
    /// The board's size
    #[arg(value_name = "N", value_parser = size, allow_negative_numbers = true)]
    size: usize,

    /// The algorithm, and any settings as NAME:KEY=VALUE; `nqueens strategies` describes them
    #[arg(short, long, value_name = "NAME", default_value = "auto")]
    strategy: String,

    /// How to print the estimate [default: text]
    #[arg(short, long, ignore_case = true, value_parser = choice::<TextOrJson>())]
    format: Option<TextOrJson>,

    /// How long to sample: more time gives narrower intervals [default: 5s]
    #[arg(long, value_name = "TIME", value_parser = duration, allow_negative_numbers = true)]
    budget: Option<Duration>,

    /// The scheme of units, as for `count` [default: the best]
    #[arg(long, value_name = "NAME")]
    scheme: Option<String>,

    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    run: RunArgs,
}

impl Args {
    pub fn run(self, catalogue: &Catalogue) -> Result<Exit> {
        let strategy: &dyn Solver = &catalogue.find(&self.strategy)?;
        let runner = self.run.runner(strategy, self.run.start()?);
        let runner = self.scheme.as_ref().map_or(runner, |name| runner.scheme(name));
        let problem = Problem::new(self.size)?;
        let name = catalogue.require(strategy, Job::Count, &problem)?.label();
        let mut output = self.output.open(None)?;

        let started = Instant::now();
        let budget = self.budget();
        let estimate = runner.estimate(&problem, budget)?;
        let forecast =
            Forecast { size: self.size, strategy: name, threads: self.run.threads(), budget, estimate };
        match self.output.format(self.format) {
            Some(TextOrJson::Json) => forecast.write_json(&mut output)?,
            _ => forecast.write_text(&mut output)?,
        }
        output.finish()?;
        self.run.print_stats(name, self.run.threads(), started);
        Ok(Exit::Done)
    }

    /// How long to sample. The default budget shrinks under a short `--timeout`, to leave time for the
    /// answer.
    fn budget(&self) -> Duration {
        self.budget.unwrap_or_else(|| self.run.timeout.map_or(BUDGET, |timeout| BUDGET.min(timeout / 4 * 3)))
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use crate::command::{Cli, Command};

    #[test]
    fn only_the_default_budget_yields_to_the_timeout() {
        for (flags, seconds) in
            [("", 5), ("--timeout 1h", 5), ("--timeout 4", 3), ("--timeout 4 --budget 9", 9)]
        {
            let cli = Cli::parse_from(format!("nqueens estimate 20 {flags}").split_whitespace());
            assert!(
                matches!(cli.command, Command::Estimate(args) if args.budget().as_secs() == seconds),
                "{flags}"
            );
        }
    }
}

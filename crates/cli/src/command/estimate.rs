//! `nqueens estimate`

use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::Result;
use nqueens_core::{Estimate, Interval, Job, Problem, Strategy};
use serde_json::{Value, json};

use crate::args::{self, RunArgs, strategy};
use crate::exit::Exit;
use crate::output::OutputArgs;
use crate::write::{TextOrJson, human};

const BUDGET: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Args {
    /// The board's size
    #[arg(value_name = "N", value_parser = args::size, allow_negative_numbers = true)]
    size: usize,

    /// The algorithm; `nqueens strategies` describes them
    #[arg(short, long, value_name = "NAME", default_value = "auto", value_parser = strategy::Name(Some(Job::Count)))]
    strategy: Strategy,

    /// How to print the estimate [default: text]
    #[arg(short, long, ignore_case = true)]
    format: Option<TextOrJson>,

    /// How long to sample: more time gives narrower intervals [default: 5s]
    #[arg(long, value_name = "TIME", value_parser = args::duration, allow_negative_numbers = true)]
    budget: Option<Duration>,

    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    run: RunArgs,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let (runner, problem) = (self.run.runner(self.strategy, self.run.start()?), Problem::new(self.size)?);
        let name = strategy::require(self.strategy, Job::Count, &problem)?.info().name;
        let mut output = self.output.open(None)?;

        let started = Instant::now();
        let estimate = runner.estimate(&problem, self.budget())?;
        match self.output.format(self.format) {
            Some(TextOrJson::Json) => writeln!(output, "{}", self.json(name, &estimate))?,
            _ => write!(output, "{}", self.text(name, &estimate))?,
        }
        output.flush()?;
        self.run.report(name, self.run.threads(), started);
        Ok(Exit::Done)
    }

    /// The default leaves time to answer before a short `--timeout`.
    fn budget(&self) -> Duration {
        self.budget.unwrap_or_else(|| self.run.timeout.map_or(BUDGET, |timeout| BUDGET.min(timeout / 4 * 3)))
    }

    fn json(&self, name: &str, estimate: &Estimate) -> Value {
        let count =
            |end: fn(Interval) -> f64| estimate.solutions.map(|interval| format!("{:.0}", end(interval)));
        json!({
            "n": self.size,
            "strategy": name,
            "threads": self.run.threads(),
            "solutions": count(|interval| interval.value),
            "solutions_low": count(|interval| interval.low),
            "solutions_high": count(|interval| interval.high),
            "seconds": estimate.seconds.map(|interval| interval.value),
            "seconds_low": estimate.seconds.map(|interval| interval.low),
            "seconds_high": estimate.seconds.map(|interval| interval.high),
            "seconds_floor": estimate.seconds_floor,
            "memory_bytes": estimate.memory,
            "samples": estimate.samples,
        })
    }

    fn text(&self, name: &str, estimate: &Estimate) -> String {
        let line = |Interval { value, low, high, .. }, show: fn(f64) -> String| {
            if low < high {
                format!("about {} (95%: {} to {})", show(value), show(low), show(high))
            } else {
                show(value)
            }
        };
        let count = |count: f64| if count < 1e6 { format!("{count:.0}") } else { format!("{count:.3e}") };
        let solutions = estimate.solutions.map_or_else(
            || "unknown: too few random probes reach a solution. A larger --budget sends more".to_owned(),
            |interval| line(interval, count),
        );
        let time = estimate.seconds.map_or_else(|| self.untimed(estimate), |time| line(time, human::seconds));
        format!(
            "count {} -s {name} -j {}\nsolutions  {solutions}\ntime       {time}\nmemory     up to about {} MiB\n",
            self.size,
            self.run.threads(),
            estimate.memory >> 20
        )
    }

    /// What is known when samples are too long for the budget.
    fn untimed(&self, estimate: &Estimate) -> String {
        let (budget, samples) = (self.budget().as_secs_f64(), estimate.samples);
        let floor =
            estimate.seconds_floor.map(|floor| format!(", but likely over {}", human::seconds(floor)));
        format!(
            "unknown{}: {} of the work finished in {}.\n           \
             --budget {:.0}s{} would time about 10, enough for a factor of two",
            floor.unwrap_or_default(),
            human::several(samples, "sample"),
            human::seconds(budget),
            (10.0 * budget / samples.max(1) as f64).ceil(),
            if samples == 0 { " or more" } else { "" }
        )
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

//! Naming a strategy, and being told when it is the wrong one.

use std::ffi::OsStr;

use anyhow::{Result, anyhow};
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use nqueens_core::{Grid, Job, Problem, Runner, Solver, Strategy};

/// Parses a strategy's name in any spelling, and offers those that do the job to `--help` and completions.
#[derive(Clone)]
pub struct Name(pub Option<Job>);

impl TypedValueParser for Name {
    type Value = Strategy;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Strategy, clap::Error> {
        let parse = |name: String| name.parse().map_err(|_| suggestion(&name));
        StringValueParser::new().try_map(parse).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let able = Strategy::all().map(|strategy| strategy.solver().info());
        let able = able.filter(|info| self.0.is_none_or(|job| info.does(job)));
        Some(Box::new(able.map(|info| PossibleValue::new(info.name))))
    }
}

fn suggestion(name: &str) -> String {
    let likeness = |strategy: &Strategy| strsim::jaro_winkler(&name.to_lowercase(), &strategy.to_string());
    match Strategy::all().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(&nearest) > 0.7 => {
            format!(
                "there is no such strategy. Did you mean '{nearest}'? `nqueens strategies` lists them all"
            )
        }
        _ => format!("there is no such strategy. Choose from {}", names(Strategy::all())),
    }
}

fn names(strategies: impl Iterator<Item = Strategy>) -> String {
    strategies.map(|strategy| strategy.to_string()).collect::<Vec<_>>().join(", ")
}

/// Whether `strategy` does `job` on this board.
pub fn can(strategy: Strategy, job: Job, problem: &Problem) -> bool {
    Runner::new(strategy.solver()).solver_for(job, problem).is_ok()
}

/// The solver that will do `job` for `strategy`, or a refusal that names those that can.
pub fn require(strategy: Strategy, job: Job, problem: &Problem) -> Result<&'static dyn Solver> {
    Runner::new(strategy.solver()).solver_for(job, problem).map_err(|refusal| {
        let able = names(Strategy::all().filter(|&other| can(other, job, problem)));
        if !able.is_empty() {
            return anyhow!("{refusal}. These can: {able}");
        }
        let way_out = if job == Job::Find { "" } else { ". `nqueens find` gives one solution at any size" };
        let limit =
            if problem.is_open() { format!("N goes up to {}", Grid::MAX_SIZE) } else { refusal.to_string() };
        anyhow!("no strategy can {job} the solutions of a board this large ({limit}){way_out}")
    })
}

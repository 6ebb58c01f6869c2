//! `nqueens strategies`

use std::io::Write;

use anyhow::Result;
use nqueens_core::{Grid, Info, Job, Strategy};
use serde_json::{Value, json};

use crate::exit::Exit;
use crate::output::OutputArgs;
use crate::write::TextOrJson;

#[derive(clap::Args)]
pub struct Args {
    /// How to print the catalogue [default: text]
    #[arg(short, long, ignore_case = true)]
    format: Option<TextOrJson>,

    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let mut output = self.output.open(None)?;
        let catalogue = Strategy::all().map(|strategy| strategy.solver().info());
        if self.output.format(self.format) == Some(TextOrJson::Json) {
            writeln!(output, "{:#}", catalogue.map(|info| object(&info)).collect::<Value>())?;
        } else {
            writeln!(output, "{:<17}{:<6}{:>9}  idea", "name", "does", "largest N")?;
            for info in catalogue {
                writeln!(
                    output,
                    "{:<17}{:<6}{:>9}  {}",
                    info.name,
                    letters(&info),
                    info.max_size,
                    info.summary
                )?;
            }
            writeln!(output, "\nL lists, C counts, F finds, T traces, B takes constrained boards")?;
            writeln!(
                output,
                "Above N = {}, solve and count need a heavily constrained board",
                Grid::MAX_SIZE
            )?;
        }
        output.flush()?;
        Ok(Exit::Done)
    }
}

fn letters(info: &Info) -> String {
    let jobs = [Job::List, Job::Count, Job::Find, Job::Trace].map(|job| info.does(job));
    let abilities = jobs.into_iter().chain([info.constraints]);
    abilities.zip("LCFTB".chars()).map(|(able, letter)| if able { letter } else { '-' }).collect()
}

fn object(info: &Info) -> Value {
    json!({
        "name": info.name,
        "summary": info.summary,
        "lists": info.does(Job::List),
        "counts": info.does(Job::Count),
        "finds": info.does(Job::Find),
        "traces": info.does(Job::Trace),
        "constraints": info.constraints,
        "max_size": info.max_size,
    })
}

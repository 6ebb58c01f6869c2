//! `nqueens strategies`

use anyhow::Result;
use nqueens_core::Catalogue;
use nqueens_report::strategies;

use super::flags::{OutputArgs, TextOrJson, choice};
use crate::process::exit::Exit;

#[derive(clap::Args)]
pub struct Args {
    /// Describe only this strategy, with its pseudocode and its settings
    #[arg(value_name = "NAME")]
    strategy: Option<String>,

    /// How to print the catalogue [default: text]
    #[arg(short, long, ignore_case = true, value_parser = choice::<TextOrJson>())]
    format: Option<TextOrJson>,

    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(self, catalogue: &Catalogue) -> Result<Exit> {
        let entry = self.strategy.as_deref().map(|name| catalogue.entry(name)).transpose()?;
        let mut output = self.output.open(None)?;
        match (self.output.format(self.format), entry) {
            (Some(TextOrJson::Json), Some(entry)) => strategies::write_json(&[entry], &mut output)?,
            (Some(TextOrJson::Json), None) => strategies::write_json(catalogue.entries(), &mut output)?,
            (_, Some(entry)) => strategies::write_one(&entry, &mut output)?,
            (_, None) => strategies::write_table(catalogue, &mut output)?,
        }
        output.finish()?;
        Ok(Exit::Done)
    }
}

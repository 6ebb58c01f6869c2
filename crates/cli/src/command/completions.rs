//! `nqueens completions`

use std::io::Write;

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::exit::Exit;
use crate::output::{OutputArgs, plain_help};

#[derive(clap::Args)]
#[command(mut_arg("output", plain_help))]
pub struct Args {
    /// The shell that will read the script
    #[arg(ignore_case = true)]
    shell: Shell,

    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let mut output = self.output.open(None)?;
        // clap_complete panics on a failed write, so it writes to memory.
        output.append(|script| {
            clap_complete::generate(self.shell, &mut super::Cli::command(), "nqueens", script);
        })?;
        output.flush()?;
        Ok(Exit::Done)
    }
}

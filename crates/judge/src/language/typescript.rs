//! TypeScript, which Node.js runs by removing its types. They are not checked.

use std::ffi::OsString;

use anyhow::{Result, bail};

use super::{CAMEL_CASE, Language, javascript, takes_n};
use crate::program::build::{Builder, driver};
use crate::program::toolchain::Needs;

pub static TYPESCRIPT: Language = Language {
    extensions: &["ts", "mts", "cts"],
    needs: Needs { commands: &["node"], oldest: [22, 13], ..Needs::ANY_VERSION },
    comments_and_strings: javascript::COMMENTS_AND_STRINGS,
    reads_input: javascript::READS_INPUT,
    needs_main: false,
    functions: CAMEL_CASE,
    syntax: javascript::SYNTAX,
    is_callable: takes_n,
    build,
    step_line: "console.error(`place ${row} ${col}`);",
    noise: &[],
};

/// The flag with which Node.js also runs enums, namespaces and parameter properties. Version 26 dropped it.
const TRANSFORM: &str = "--experimental-transform-types";

fn build(builder: &mut Builder) -> Result<Vec<OsString>> {
    let file = builder.file;
    let flags = if file.tools.ask(&[TRANSFORM, "--version"]).is_some() { &[TRANSFORM][..] } else { &[] };
    let copy = builder.copy("nqueens_solution.ts", &file.source.text)?;
    let strip = builder.add(driver!("nqueens_strip.cjs"))?;
    let script = match builder.try_compile(&[flags, &["--no-warnings", strip, copy]].concat())? {
        Ok(script) => script,
        Err(said) if flags.is_empty() && said.contains("strip-only mode") => bail!(
            "{} has an enum, a namespace or a parameter property, which this node cannot run: install a node \
             from 22.13 to 25, and put it first on the PATH",
            builder.build.name
        ),
        Err(said) => return Err(builder.refusal(&said)),
    };
    javascript::build(builder, &script, "ts", flags)
}

//! Rust, built by `rustc` alone.

use std::cmp::Reverse;
use std::ffi::OsString;

use anyhow::Result;

use super::definition::Syntax;
use super::{LIKE_C, Language, takes_n};
use crate::program::build::{Builder, EXECUTABLE, driver};
use crate::program::toolchain::{Needs, Version};

pub static RUST: Language = Language {
    extensions: &["rs"],
    needs: Needs {
        commands: &["rustc"],
        repair: "install a toolchain, as with `rustup default stable`",
        oldest: [1, 66],
        current: EDITION_2024,
        too_new: Some("E0658"),
        ..Needs::ANY_VERSION
    },
    comments_and_strings: LIKE_C,
    reads_input: r"\b(argv|stdin|readline|input\s*\(|args\s*(\(|\[\s*\w))",
    needs_main: true,
    functions: ["solve_n_queens", "total_n_queens"],
    syntax: Syntax { head: r"\bfn\s+(\w+)\s*\(", no_answer: None, tail: r"\s*->" },
    is_callable: |definition| takes_n(definition) && !definition.parameters[0].contains('&'),
    build,
    step_line: r#"eprintln!("place {row} {col}");"#,
    noise: &["RUST_BACKTRACE"],
};

/// The first version that has the 2024 edition.
const EDITION_2024: Version = [1, 85];

fn build(builder: &mut Builder) -> Result<Vec<OsString>> {
    let file = builder.file;
    let mut text = file.source.text.clone();
    let mut root = "solution.rs";
    if let Some(function) = builder.function {
        let (_, call) = driver!("nqueens_call.rs");
        let callee = file.source.callee(function, |class| format!("{class}::"));
        text = format!("{text}\n{}", call.replace("NQUEENS_FUNCTION", &callee));
        root = builder.add(driver!("nqueens_driver.rs"))?;
    }
    builder.copy("solution.rs", &text)?;
    builder.build.variables.push(("RUST_BACKTRACE", "0".into()));
    let editions = if file.tools.version >= EDITION_2024 { &["2024", "2021"][..] } else { &["2021"] };
    let arguments = |&edition| vec!["-O", "--edition", edition, "--cap-lints=allow", root, "-o", EXECUTABLE];
    // The edition that the code was written for finds the fewest errors. `gen` is a likely name for a search,
    // and as a keyword of 2024 it hides all other errors behind its own.
    let fit = |said: &str| Reverse((said.contains("keyword `gen`"), said.matches("\nerror").count()));
    builder.compile_any(editions.iter().map(arguments), fit)?;
    Ok(builder.executable())
}

//! JavaScript, run by Node.js.

use std::ffi::OsString;

use anyhow::Result;

use super::definition::Syntax;
use super::{CAMEL_CASE, Language, takes_n};
use crate::program::build::{Builder, driver, furthest_error};
use crate::program::toolchain::Needs;

pub static JAVASCRIPT: Language = Language {
    extensions: &["js", "mjs", "cjs"],
    needs: Needs { commands: &["node"], oldest: [16, 0], current: [20, 0], ..Needs::ANY_VERSION },
    comments_and_strings: COMMENTS_AND_STRINGS,
    reads_input: READS_INPUT,
    needs_main: false,
    functions: CAMEL_CASE,
    syntax: SYNTAX,
    is_callable: takes_n,
    build: |builder| build(builder, &builder.file.source.text, "js", &[]),
    step_line: "console.error(`place ${row} ${col}`);",
    noise: &["nqueens_driver.mjs", "nqueens_neighbours", "nqueensCall", "node:internal", "Node.js v"],
};

pub const COMMENTS_AND_STRINGS: &str = r#"//.*|/\*(?s:.*?)\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"#;
pub const READS_INPUT: &str = r"\b(argv|stdin|readline|readFileSync|input\s*\(|args\s*(\(|\[\s*\w))";
/// A function, a method, or a variable that holds a function or an arrow function. Each may have TypeScript's
/// types.
pub const SYNTAX: Syntax = Syntax {
    head: r"\b(\w+)\s*(?::[\w .]+|:\s*\([\w :]*\)\s*=>[\w \[\]]+)?=\s*(?:async\b\s*)?(?:function\b[\s*]*\w*\s*\(|\(|\w+\s*=>)|\b(\w+)\s*\(",
    no_answer: None,
    tail: r"\s*(:[^{;=]*)?(\{|=>)",
};

/// Builds a file that ends in `extension`, which is `js` or `ts`. `script` is its text without any types, and
/// `flags` are for Node.js.
pub fn build(builder: &mut Builder, script: &str, extension: &str, flags: &[&str]) -> Result<Vec<OsString>> {
    let file = builder.file;
    // Like a recent Node.js, take the file for an ES module only if it is no valid CommonJS.
    let is_module = file.path.extension().is_some_and(|own| *own == *format!("m{extension}"));
    let kinds = if is_module { &["m"][..] } else { &["c", "m"] };
    let names: Vec<_> = kinds.iter().map(|kind| format!("nqueens_solution.{kind}js")).collect();
    for name in &names {
        builder.copy(name, script)?;
    }
    let kind = kinds[builder.compile_any(names.iter().map(|name| vec!["--check", name]), furthest_error)?];

    let copy = format!("nqueens_solution.{kind}{extension}");
    let mut text = file.source.text.clone();
    let mut root = copy.as_str();
    if let Some(function) = builder.function {
        let name = &function.name;
        let receiver = |class: &str| format!("({class}.{name} ? {class} : new {class}()).");
        let callee = file.source.callee(function, receiver);
        text = format!("{text}\n;globalThis.nqueensCall = (n) => {callee}(n);\n");
        root = builder.add(driver!("nqueens_driver.mjs"))?;
    }
    builder.copy(&copy, &text)?;
    builder.build.variables.push(("NQUEENS_COPY", builder.build.path(&copy).into()));
    let neighbours = format!("--require=./{}", builder.add(driver!("nqueens_neighbours.cjs"))?);
    Ok(builder.interpreted(&[flags, &["--no-warnings", &neighbours, root]].concat()))
}

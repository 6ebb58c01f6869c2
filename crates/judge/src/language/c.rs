//! C, built by GCC.

use std::ffi::OsString;

use anyhow::Result;

use super::definition::{Definition, TYPE_FIRST};
use super::{CAMEL_CASE, LIKE_C, Language, gcc};
use crate::program::build::{Builder, driver};
use crate::program::toolchain::Needs;

pub static C: Language = Language {
    extensions: &["c"],
    needs: Needs { commands: &["gcc"], version_query: &["-dumpversion"], ..Needs::ANY_VERSION },
    comments_and_strings: LIKE_C,
    reads_input: r"\b(argv|stdin|scanf|readline)",
    needs_main: true,
    functions: CAMEL_CASE,
    syntax: TYPE_FIRST,
    is_callable: |definition| definition.takes_n() || lists_as_on_leetcode(definition),
    build,
    step_line: r#"fprintf(stderr, "place %d %d\n", row, col);"#,
    noise: &["included from nqueens_call", "-Wfatal-errors"],
};

/// Homework is often in the C of old textbooks, which GCC 14 and Clang 16 refuse unless they are told otherwise.
const OLD_STYLE: &[&str] = &[
    "-w",
    "-fpermissive",
    "-fgnu89-inline",
    "-Wno-implicit-int",
    "-Wno-implicit-function-declaration",
    "-Wno-int-conversion",
    "-Wno-return-type",
];

/// Whether the function is like `char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes)`. Older
/// solutions lack the last parameter.
fn lists_as_on_leetcode(definition: &Definition) -> bool {
    definition.head.matches('*').count() == 3 && matches!(definition.parameters.len(), 2 | 3)
}

fn build(builder: &mut Builder) -> Result<Vec<OsString>> {
    let source = &builder.file.source;
    let copy = builder.copy("nqueens_solution.c", &source.text)?;
    let common = [OLD_STYLE, &["-std=gnu17", "-lm"]].concat();
    let Some(function) = builder.function else {
        return gcc::build(builder, copy, &common, &[&[]]);
    };
    let name = format!("-DNQUEENS_FUNCTION={}", function.name);
    let parameters = source.definition(&function.name).map_or(1, |found| found.parameters.len());
    let parameters = format!("-DNQUEENS_PARAMETERS={parameters}");
    let call = builder.add(driver!("nqueens_call.c"))?;
    // LeetCode's headers are left out if they clash with a name of the solution, such as `y1`.
    gcc::build(builder, call, &[&common[..], &[&name, &parameters]].concat(), &[gcc::LEETCODE, &[]])
}

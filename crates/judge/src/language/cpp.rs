//! C++, built by GCC.

use std::ffi::OsString;

use anyhow::Result;

use super::definition::TYPE_FIRST;
use super::{CAMEL_CASE, LIKE_C, Language, gcc, takes_n};
use crate::program::build::{Builder, driver};
use crate::program::toolchain::Needs;

pub static CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx"],
    needs: Needs {
        commands: &["g++"],
        version_query: &["-dumpversion"],
        oldest: [10, 0],
        current: [14, 0],
        // GCC quotes the line that it refuses, so the first parts match the code itself.
        too_new: Some(concat!(
            r"\(\s*this\s+(const\s+)?auto\b|<(format|print|generator)>|\bstd::(format|print|println|generator)\b",
            r"|\branges::(to|contains|fold_left|iota)\b|\bviews::(enumerate|zip|repeat|pairwise|chunk|slide)\b",
            r"|\W(format|println)\W+ was not declared",
        )),
        ..Needs::ANY_VERSION
    },
    comments_and_strings: LIKE_C,
    reads_input: r"\b(argv|stdin|cin|scanf|readline|input\s*\(|args\s*(\(|\[\s*\w))",
    needs_main: true,
    functions: CAMEL_CASE,
    syntax: TYPE_FIRST,
    is_callable: takes_n,
    build,
    step_line: r#"std::cerr << "place " << row << " " << col << "\n";"#,
    noise: &[],
};

/// The arguments that test for C++26 and for C++23. Each starts with the flag of its standard.
const STANDARDS: [&[&str]; 2] =
    [&["-std=gnu++2c", "-fsyntax-only", "-xc++", "-"], &["-std=gnu++2b", "-fsyntax-only", "-xc++", "-"]];

fn build(builder: &mut Builder) -> Result<Vec<OsString>> {
    let file = builder.file;
    let newest = STANDARDS.into_iter().find(|test| file.tools.ask(test).is_some());
    let mut common = vec![newest.map_or("-std=gnu++2a", |test| test[0]), "-Werror=return-type"];
    let mended = gcc::with_int_main(builder).filter(|_| builder.function.is_none());
    // A `void main` may have a `return` without a value.
    common.extend(mended.as_ref().map(|_| "-fpermissive"));
    let copy = builder.copy("nqueens_solution.cpp", mended.as_ref().unwrap_or(&file.source.text))?;
    let Some(function) = builder.function else {
        // Older homework may have a global `size` or `data`, which clashes with the library of C++17.
        return gcc::build(builder, copy, &common, &[&[], &["-std=gnu++14"]]);
    };
    let callee = file.source.callee(function, |class| format!("{class}()."));
    let callee = format!("-DNQUEENS_FUNCTION={callee}");
    common.push(&callee);
    let call = builder.add(driver!("nqueens_call.cpp"))?;
    // A file that builds alone is built alone, since the names of LeetCode's headers may clash with its own.
    gcc::build(builder, call, &common, &[&[], gcc::LEETCODE])
}

//! Python. There is nothing to compile, so building only checks the syntax.

use std::env;
use std::ffi::OsString;

use anyhow::Result;

use super::definition::Syntax;
use super::{CAMEL_CASE, Language, pattern, takes_n};
use crate::program::build::{Builder, driver};
use crate::program::toolchain::Needs;

pub static PYTHON: Language = Language {
    extensions: &["py"],
    needs: Needs {
        commands: &[if cfg!(windows) { "python" } else { "python3" }],
        version_query: &["-X", "utf8", "-ISc", "import sys; print(sys.version); print(sys.executable)"],
        version_file: Some(".python-version"),
        repair: "if a .python-version is beside the file, install its version, as with `pyenv install`, or remove it",
        current: [3, 11],
        ..Needs::ANY_VERSION
    },
    comments_and_strings: r#"#.*|"""(?s:.*?)"""|'''(?s:.*?)'''|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"#,
    reads_input: r"\b(argv|argparse|stdin|readline|input\s*\(|args\s*(\(|\[\s*\w))",
    needs_main: false,
    functions: CAMEL_CASE,
    syntax: Syntax { head: r"\bdef\s+(\w+)\s*\(", no_answer: Some(r"\s__\w+__"), tail: "" },
    is_callable: takes_n,
    build,
    step_line: r#"print("place", row, col, file=sys.stderr)"#,
    noise: &[],
};

/// The files that run a program and report its search, with the one to start first.
const WATCHER: [(&str, &str); 7] = [
    driver!("watch" / "nqueens_watch.py"),
    driver!("watch" / "nqueens_loops.py"),
    driver!("watch" / "nqueens_calls.py"),
    driver!("watch" / "nqueens_variables.py"),
    driver!("watch" / "nqueens_reading.py"),
    driver!("watch" / "nqueens_steps.py"),
    driver!("watch" / "nqueens_views.py"),
];

fn build(builder: &mut Builder) -> Result<Vec<OsString>> {
    let file = builder.file;
    // Our copy is saved in UTF-8, so disable a declaration such as `# coding: latin-1` in its first two
    // lines.
    let text = pattern(r"\A((.*\n)?[ \t]*#.*?coding)[:=]").replace(&file.source.text, "$1 ");
    let copy = builder.copy("nqueens_solution.py", &text)?;
    builder.compile(&["-X", "utf8", "-S", builder.add(driver!("nqueens_check.py"))?])?;
    WATCHER.into_iter().try_for_each(|part| builder.add(part).map(drop))?;
    builder.build.watcher = Some(builder.interpreted(&["-X", "utf8", "-B", WATCHER[0].0]));
    if builder.function.is_some() {
        file.tools.require([3, 9], &builder.build.name)?;
        return Ok(builder.interpreted(&["-X", "utf8", "-B", builder.add(driver!("nqueens_driver.py"))?]));
    }
    let inherited = env::var_os("PYTHONPATH").unwrap_or_default();
    let folders = [builder.users_folder().to_owned()].into_iter().chain(env::split_paths(&inherited));
    builder.build.variables.extend(env::join_paths(folders).map(|paths| ("PYTHONPATH", paths)));
    Ok(builder.interpreted(&["-X", "utf8", "-B", copy]))
}

//! Go, built from its standard library alone.

use std::ffi::OsString;

use anyhow::Result;

use super::definition::Syntax;
use super::{CAMEL_CASE, Language, pattern, takes_n};
use crate::program::build::{Builder, EXECUTABLE, driver};
use crate::program::source::Source;
use crate::program::toolchain::Needs;

pub static GO: Language = Language {
    extensions: &["go"],
    needs: Needs {
        commands: &["go"],
        version_query: &["version"],
        oldest: [1, 18],
        current: [1, 23],
        too_new: Some(concat!(
            r"requires go1\.|cannot range over .*\bint\b|undefined: (min|max|clear|slices\.\w+)\b",
            r"|package (slices|maps|cmp|iter) is not in",
        )),
        ..Needs::ANY_VERSION
    },
    comments_and_strings: r#"//.*|/\*(?s:.*?)\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'|`[^`]*`"#,
    reads_input: r"\bos\.(Args|Stdin)|\bfmt\.Scan|\bflag\.",
    needs_main: true,
    functions: CAMEL_CASE,
    syntax: Syntax { head: r"\bfunc\s+(\w+)\s*\(", no_answer: None, tail: r"\s*(\(|\[|\*|u?int|string|map)" },
    is_callable: takes_n,
    build,
    step_line: r#"println("place", row, col)"#,
    noise: &["# command-line-arguments", "nqueensRun", "nqueens_driver.go"],
};

const COPY: &str = "nqueens_solution.go";
/// The packages that a function may use without an import, as on LeetCode.
const PACKAGES: &str = "bytes cmp container/heap container/list errors fmt iter maps math math/big math/bits \
                        math/rand os reflect regexp runtime slices sort strconv strings sync sync/atomic time unicode";
/// The settings that keep a build off the network, and free of the user's own modules.
const SETTINGS: [(&str, &str); 6] = [
    ("GO111MODULE", "on"),
    ("GOFLAGS", "-buildvcs=false"),
    ("GOWORK", "off"),
    ("GOPROXY", "off"),
    ("GOTOOLCHAIN", "local"),
    ("CGO_ENABLED", "0"),
];

fn build(builder: &mut Builder) -> Result<Vec<OsString>> {
    let file = builder.file;
    builder.build.variables.extend(SETTINGS.map(|(name, value)| (name, value.into())));
    // Go's own cache keeps the compiled standard library. A user without a home folder has none.
    if file.tools.ask(&["env", "GOCACHE"]).is_some_and(|cache| cache.trim() == "off") {
        builder.build.variables.push(("GOCACHE", builder.build.path("cache").into()));
    }
    builder.build.renamed.push((format!("./{COPY}"), COPY.to_owned()));
    let mut arguments = vec!["build", "-o", EXECUTABLE, COPY];
    let Some(function) = builder.function else {
        builder.copy(COPY, &format!("package main;{}", body(&file.source, false)))?;
        builder.compile(&arguments)?;
        return Ok(builder.executable());
    };
    let body = format!("{}\nfunc main() {{ nqueensRun({}) }}\n", body(&file.source, true), function.name);
    builder.copy(COPY, &format!("package main;{body}"))?;
    arguments.push(builder.add(driver!("nqueens_driver.go"))?);
    // `-e` makes the compiler list every error, and so every missing import.
    if let Err(said) = builder.try_compile(&[&["build", "-gcflags=-e"], &arguments[1..]].concat())? {
        builder.add((COPY, &format!("package main;{}", mend_imports(body, &said))))?;
        builder.compile(&arguments)?;
    }
    Ok(builder.executable())
}

/// The text without its `package` clause. With `hides_main`, its `main` gets the blank name.
fn body(source: &Source, hides_main: bool) -> String {
    let mut text = source.text.clone();
    if let Some(main) = pattern(r"\bfunc\s+main\s*\(").find(&source.code).filter(|_| hides_main) {
        text.replace_range(main.range(), "func _(");
    }
    if let Some(clause) = pattern(r"\bpackage[ \t]+\w+[ \t]*;?").find(&source.code) {
        text.replace_range(clause.range(), "");
    }
    text
}

/// Adds the imports that the compiler `said` are missing, and makes the unused ones harmless.
fn mend_imports(mut body: String, said: &str) -> String {
    for path in PACKAGES.split_whitespace() {
        let name = path.rsplit('/').next().unwrap_or(path);
        if said.contains(&format!("undefined: {name}\n")) {
            body.insert_str(0, &format!("import \"{path}\";"));
        } else if said.contains(&format!("\"{path}\" imported and not used")) {
            body = body.replacen(&format!("\"{path}\""), &format!("_ \"{path}\""), 1);
        }
    }
    body
}

//! Java.

use std::ffi::OsString;

use anyhow::Result;

use super::definition::TYPE_FIRST;
use super::{CAMEL_CASE, LIKE_C, Language, pattern, takes_n};
use crate::program::build::{Builder, driver, words};
use crate::program::source::{Source, blank};
use crate::program::submission::SourceFile;
use crate::program::toolchain::Needs;

pub static JAVA: Language = Language {
    extensions: &["java"],
    needs: Needs {
        commands: &["javac", "java"],
        version_query: &["-J-XX:-UsePerfData", "-version"],
        repair: "install a JDK",
        current: [21, 0],
        too_new: Some(concat!(
            r"preview feature|not supported in -source",
            r"|method ((get|add|remove)(First|Last)|reversed)\(.*\s+location: .* (Array)?List\b",
        )),
        ..Needs::ANY_VERSION
    },
    comments_and_strings: LIKE_C,
    reads_input: r"\b(argv|stdin|System\.in|input\s*\(|args\s*(\(|\[\s*\w))",
    needs_main: true,
    functions: CAMEL_CASE,
    syntax: TYPE_FIRST,
    is_callable: takes_n,
    build,
    step_line: r#"System.err.println("place " + row + " " + col);"#,
    noise: &["at NQueensDriver.", "jdk.internal.reflect", "java.lang.reflect"],
};

/// What LeetCode imports for every solution.
const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
                            import java.util.concurrent.atomic.*; import java.math.*; import javafx.util.*; ";

fn build(builder: &mut Builder) -> Result<Vec<OsString>> {
    let SourceFile { source, tools, .. } = builder.file;
    let mut text = source.text.clone();
    if let Some(package) = pattern(r"\bpackage\s+[^;]*;").find(&source.code) {
        text.replace_range(package.range(), &blank(package.as_str()));
    }
    let (public, with_main) = java_classes(source);
    let name = format!("{}.java", public.unwrap_or("Solution"));
    let mut arguments = vec!["-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-encoding", "UTF-8"];
    arguments.extend(["-proc:none", "-nowarn", "-Xmaxerrs", "3", "-cp", ".", "-d", ".", &name]);
    // Point the source path at nothing. Otherwise javac would look in our Pair.java for a class `Pair`
    // without a package.
    arguments.extend(["-sourcepath", "nowhere"]);
    let main = if builder.function.is_some() {
        text.insert_str(0, JAVA_IMPORTS);
        arguments.extend([builder.add(driver!("NQueensDriver.java"))?, builder.add(driver!("Pair.java"))?]);
        "NQueensDriver"
    } else {
        with_main.or(public).unwrap_or("Solution")
    };
    builder.copy(&name, &text)?;
    builder.build.renamed.push((JAVA_IMPORTS.to_owned(), String::new()));
    builder.compile(&arguments)?;
    let utf8 = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"];
    Ok(words(&tools.paths[1], &[&utf8[..], &["-XX:-UsePerfData", "-cp", ".", main]].concat()))
}

/// The names of two top-level classes: the public one, after which Java requires the file to be named, and
/// the one that has `main`.
fn java_classes(source: &Source) -> (Option<&str>, Option<&str>) {
    let parts = pattern(
        r"[{}]|\bvoid\s+main\s*\(|(\bpublic\s+)?(?:\w+\s+)?\b(?:class|interface|enum|record)\s+([^\s<({]+)",
    );
    let (mut public, mut with_main) = (None, None);
    let mut current = None;
    let mut depth = 0;
    for part in parts.captures_iter(&source.code) {
        match (&part[0], part.get(2)) {
            ("{", _) => depth += 1,
            ("}", _) => depth -= 1,
            (_, Some(name)) if depth == 0 => {
                current = Some(name.as_str()).filter(|name| name.chars().all(is_in_java_name));
                public = public.or(part.get(1).and(current));
            }
            (_, None) if depth == 1 => with_main = with_main.or(current),
            _ => {}
        }
    }
    (public, with_main)
}

fn is_in_java_name(char: char) -> bool {
    char.is_alphanumeric() || "_$".contains(char)
}

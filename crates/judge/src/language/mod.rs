//! The languages of the programs that can be judged.
//!
//! To add one, write a file like `rust.rs` and enter it in `ALL`. If LeetCode's functions are to be called,
//! also write a driver in `drivers/`; `program/calls.rs` says what a driver must do.

mod c;
mod cpp;
mod definition;
mod gcc;
mod go;
mod java;
mod javascript;
mod python;
mod rust;
mod typescript;

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;
use regex_lite::Regex;

pub(crate) use self::definition::Definition;
use self::definition::Syntax;
use crate::program::build::Builder;
use crate::program::toolchain::Needs;

pub(crate) static ALL: &[&Language] = &[
    &python::PYTHON,
    &javascript::JAVASCRIPT,
    &typescript::TYPESCRIPT,
    &java::JAVA,
    &cpp::CPP,
    &c::C,
    &go::GO,
    &rust::RUST,
];

/// All that the judge knows of one language. The patterns are regular expressions.
pub(crate) struct Language {
    /// The extensions of the language's files, with the usual one first.
    pub extensions: &'static [&'static str],
    pub needs: Needs,
    /// Matches a comment or a string, so that the other patterns see only code.
    pub comments_and_strings: &'static str,
    /// Matches code that reads the arguments or stdin, as a whole program does to learn N.
    pub reads_input: &'static str,
    /// Whether a whole program must have a function called `main`.
    pub needs_main: bool,
    /// LeetCode's names for the function that lists, and for the one that counts.
    pub functions: [&'static str; 2],
    pub syntax: Syntax,
    /// Whether the driver can call this function with N.
    pub is_callable: fn(&Definition) -> bool,
    /// Builds the file, and returns the words of the command that runs the result.
    pub build: fn(&mut Builder) -> Result<Vec<OsString>>,
    /// The statement that reports a queen on `row` and `col`, for a trace of the program's search.
    pub step_line: &'static str,
    /// Lines of an error message that contain one of these texts are dropped. They are about our driver or
    /// the runtime, and would only confuse the learner.
    pub noise: &'static [&'static str],
}

/// LeetCode's names for its two functions, in most languages.
const CAMEL_CASE: [&str; 2] = ["solveNQueens", "totalNQueens"];
/// Matches the comments, strings and character literals of C, and of the languages that share its syntax.
const LIKE_C: &str = r#"//.*|/\*(?s:.*?)\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'"#;

impl Language {
    pub fn of(file: &Path) -> Option<&'static Self> {
        let extension = file.extension()?.to_str()?.to_lowercase();
        ALL.iter().copied().find(|language| language.extensions.contains(&extension.as_str()))
    }
}

/// Whether `file` is named like a program that can be judged.
pub fn is_source(file: &Path) -> bool {
    Language::of(file).is_some()
}

/// The usual extension of each language, as in `.py, .js or .rs`.
pub fn extensions() -> String {
    let all: Vec<_> = ALL.iter().map(|language| format!(".{}", language.extensions[0])).collect();
    format!("{} or {}", all[..all.len() - 1].join(", "), all[all.len() - 1])
}

pub(crate) fn pattern(regex: &str) -> Regex {
    Regex::new(regex).expect("the patterns are ours")
}

fn takes_n(definition: &Definition) -> bool {
    definition.takes_n()
}

//! The values of `-f`, `--task`, `--plot`, `--squares` and `--notation`. An alias is also a file extension that `-o` knows.

use anyhow::{Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use nqueens_judge::marks;
use nqueens_read::answer::Family;
use nqueens_report::square_names::Naming;
use nqueens_report::{comparison, solutions, trace};

/// An enum whose variants are the values of a flag.
///
/// This stands in for clap's `ValueEnum`. The enums belong to other crates, which know nothing of flags, and
/// Rust's orphan rule forbids implementing clap's trait for them here.
pub trait Choice: Copy + Send + Sync + 'static {
    fn all() -> Vec<(Self, PossibleValue)>;

    /// The variant that has this name or alias, in any case.
    fn named(name: &str) -> Option<Self> {
        Self::all().into_iter().find(|(_, value)| value.matches(name, true)).map(|(choice, _)| choice)
    }
}

/// The parser of a flag that takes a [`Choice`].
pub fn choice<C: Choice>() -> impl TypedValueParser<Value = C> {
    let names = PossibleValuesParser::new(C::all().into_iter().map(|(_, value)| value));
    names.map(|name| C::named(&name).expect("clap lets only these names through"))
}

macro_rules! choices {
    ($enum:ty: $($variant:ident => $value:expr,)+) => {
        impl Choice for $enum {
            fn all() -> Vec<(Self, PossibleValue)> {
                vec![$((Self::$variant, $value)),+]
            }
        }
    };
}

fn named(name: &'static str) -> PossibleValue {
    PossibleValue::new(name)
}

/// The formats of the commands that print a few plain facts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TextOrJson {
    Text,
    Json,
}

choices! { TextOrJson:
    Text => named("text"),
    Json => named("json").alias("jsonl"),
}

choices! { solutions::Format:
    Board => named("board").help("Rows of Q and ., with a blank line between boards"),
    Json => named("json").help("LeetCode 51's answer, on one line"),
    Columns => named("columns").help("The column of each row's queen, a solution to a line"),
    Algebraic => named("algebraic").help("The queens' squares as in chess (b4 d3 a2 c1), a solution to a line"),
    Fen => named("fen").help("A chess position (1Q2/3Q/Q3/2Q1), a solution to a line"),
    Svg => named("svg").help("One sheet of drawn boards: the first 100"),
}

choices! { trace::Format:
    Text => named("text").alias("txt").help("An indented log for people"),
    Jsonl => named("jsonl").aliases(["ndjson", "json"]).help("An object for each event, a line each"),
    Html => named("html")
        .alias("htm")
        .help("One web page that plays the searches side by side, and needs no network"),
    Svg => named("svg").help("A picture of each strategy's search tree"),
    Dot => named("dot").alias("gv").help("The search trees, for Graphviz"),
}

choices! { comparison::Format:
    Table => named("table").alias("txt"),
    Markdown => named("markdown").alias("md"),
    Csv => named("csv"),
    Json => named("json"),
    Svg => named("svg"),
}

choices! { marks::Format:
    Table => named("table").alias("txt"),
    Markdown => named("markdown").alias("md"),
    Csv => named("csv"),
    Json => named("json"),
}

choices! { comparison::Task:
    Solve => named("solve"),
    Count => named("count"),
    Find => named("find"),
}

choices! { comparison::Plot:
    Time => named("time"),
    Nodes => named("nodes"),
    Checks => named("checks"),
    Depth => named("depth"),
    Success => named("success"),
    Steps => named("steps"),
    Speedup => named("speedup"),
    Memory => named("memory"),
}

choices! { Naming:
    From0 => named("from-0").help("row,column, with 0,0 at the top left"),
    From1 => named("from-1").help("row,column, with 1,1 at the top left, as in most textbooks"),
    Chess => named("chess").help("b4, with a1 at the bottom left"),
}

choices! { Family:
    Picture => named("picture").help("Rows of marks: .Q.."),
    Columns => named("columns").help("The column of each row's queen: 1 3 0 2"),
    Pairs => named("pairs").help("Rows and columns: (0, 1)"),
    Algebraic => named("algebraic").help("Squares as in chess: b4"),
    Fen => named("fen").help("A chess position: 1Q2/3Q/Q3/2Q1"),
}

/// Refuses a board that is too large for this format.
pub fn require_fit(format: solutions::Format, size: usize) -> Result<()> {
    if let Some(limit) = format.max_size().filter(|&limit| size > limit) {
        bail!("this format draws every square, so it takes N up to {limit}. Use -f columns");
    }
    Ok(())
}

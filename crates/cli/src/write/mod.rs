//! Turns results into text and pictures: a file for each kind.

pub mod comparison;
pub mod human;
mod sheet;
pub mod solutions;

/// The formats of the commands that print a few plain facts.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum TextOrJson {
    Text,
    #[value(alias = "jsonl")]
    Json,
}

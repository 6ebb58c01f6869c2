//! Reads what people bring: board files, and answers to check.

pub mod answer;
pub mod board;
pub mod square;
#[cfg(test)]
mod tests;
pub mod text;
mod token;

/// What is wrong with a text. [`text::Text::blame`] adds the file's name.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Flaw {
    /// From 1.
    line: usize,
    cause: String,
}

impl Flaw {
    pub fn new(line: usize, cause: impl std::fmt::Display) -> Self {
        Self { line, cause: cause.to_string() }
    }
}

/// The marks that mean a queen wherever they stand.
fn is_queen(mark: char) -> bool {
    matches!(mark, 'Q' | 'q' | '♛' | '♕' | '👑' | '👸')
}

/// The start of `text`, quoted for a message.
fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut chars = text.trim().chars().map(|char| if char.is_control() { ' ' } else { char });
    let start: String = chars.by_ref().take(LONGEST).collect();
    format!("`{start}{}`", if chars.next().is_some() { " …" } else { "" })
}

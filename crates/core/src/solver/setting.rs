//! A choice that a strategy leaves to its user, and the values that it may take.

use std::fmt;
use std::ops::RangeInclusive;

use super::info::plain_name;

/// A choice that a strategy leaves to its user, as in `-s hill-climbing:sideways=100`.
///
/// Declare each setting as a constant, list it in [`Info::with_settings`](crate::Info::with_settings), and
/// read its value from the run's [`Settings`](crate::Settings). Parsing, messages and `nqueens strategies`
/// follow from the declaration. [`Configured`](crate::Configured) has an example.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Setting {
    /// The name, in lower case with hyphens.
    pub name: &'static str,
    /// What the setting does, in a line.
    pub meaning: &'static str,
    /// The values that it takes.
    pub kind: SettingKind,
    /// The whole number that this one must stay below, if any.
    pub(super) below: Option<&'static Setting>,
}

/// The values that a [`Setting`] takes, with its default.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names of the fields say it all")]
pub enum SettingKind {
    /// One of these words. The first is the default.
    Choice(&'static [&'static str]),
    /// A whole number. Without a default, the setting also takes the word `all`, and starts as that.
    Whole { default: Option<u64>, min: u64, max: u64 },
    /// Any number.
    Real { default: f64, min: f64, max: f64 },
    /// A column for each row, as in `1-3-0-2`. By default there is no board.
    Board,
}

/// The value of one setting.
#[derive(Clone, Debug, PartialEq)]
pub enum Chosen {
    Word(&'static str),
    Whole(u64),
    Real(f64),
    Board(Vec<u32>),
    /// The default of a setting that has no value until it is given one.
    Unset,
}

const ALL: &str = "all";

impl Setting {
    /// The first board of a local search. [`Walk::start`](crate::Walk::start) reads it.
    pub const START: Self =
        Self::new("start", SettingKind::Board, "the first board, in place of a random one");

    const fn new(name: &'static str, kind: SettingKind, meaning: &'static str) -> Self {
        Self { name, meaning, kind, below: None }
    }

    /// One of `words`, of which the first is the default.
    ///
    /// # Panics
    /// If there are no words. In a constant, that is an error at compile time.
    pub const fn choice(name: &'static str, words: &'static [&'static str], meaning: &'static str) -> Self {
        assert!(!words.is_empty(), "a choice needs a word");
        Self::new(name, SettingKind::Choice(words), meaning)
    }

    /// A whole number within `range`.
    ///
    /// # Panics
    /// If the default is outside the range. In a constant, that is an error at compile time.
    pub const fn whole(
        name: &'static str,
        default: u64,
        range: RangeInclusive<u64>,
        meaning: &'static str,
    ) -> Self {
        let (min, max) = (*range.start(), *range.end());
        assert!(min <= default && default <= max, "the default is outside the range");
        Self::new(name, SettingKind::Whole { default: Some(default), min, max }, meaning)
    }

    /// A whole number up to `max`, or the word `all`, which is the default and reads as `u64::MAX`.
    pub const fn limit(name: &'static str, max: u64, meaning: &'static str) -> Self {
        Self::new(name, SettingKind::Whole { default: None, min: 0, max }, meaning)
    }

    /// Any number within `range`.
    ///
    /// # Panics
    /// If the default is outside the range. In a constant, that is an error at compile time.
    pub const fn real(
        name: &'static str,
        default: f64,
        range: RangeInclusive<f64>,
        meaning: &'static str,
    ) -> Self {
        let (min, max) = (*range.start(), *range.end());
        assert!(min <= default && default <= max, "the default is outside the range");
        Self::new(name, SettingKind::Real { default, min, max }, meaning)
    }

    /// Declares that this whole number must be less than the value of `other`.
    #[must_use]
    pub const fn below(self, other: &'static Self) -> Self {
        Self { below: Some(other), ..self }
    }

    /// The default as a user would type it, or `None` if it cannot be typed.
    pub fn default_text(&self) -> Option<String> {
        (self.kind != SettingKind::Board).then(|| self.default().to_string())
    }

    /// The values in words, such as `best or random`, or `a number from 0 to 1`.
    pub fn values(&self) -> String {
        let bound = self.below.map(|other| format!(", and less than {}", other.name)).unwrap_or_default();
        match self.kind {
            SettingKind::Choice([others @ .., last]) if !others.is_empty() => {
                format!("{} or {last}", others.join(", "))
            }
            SettingKind::Choice(only) => only.concat(),
            SettingKind::Whole { default, min, max } => {
                let all = if default.is_none() { "all, or " } else { "" };
                format!("{all}a whole number from {min} to {max}{bound}")
            }
            SettingKind::Real { min, max, .. } => format!("a number from {min} to {max}"),
            SettingKind::Board => {
                "a column from 0 to N - 1 for each of the N rows, with hyphens between, as in 1-3-0-2"
                    .to_owned()
            }
        }
    }

    pub(super) fn default(&self) -> Chosen {
        match self.kind {
            SettingKind::Choice(words) => Chosen::Word(words[0]),
            SettingKind::Whole { default, .. } => default.map_or(Chosen::Unset, Chosen::Whole),
            SettingKind::Real { default, .. } => Chosen::Real(default),
            SettingKind::Board => Chosen::Unset,
        }
    }

    /// The value that `text` stands for, or `None` if this setting does not take it.
    pub(super) fn parse(&self, text: &str) -> Option<Chosen> {
        let digits = text.trim().replace('_', "");
        // Adding zero turns -0 into 0, so that the two give the same label.
        let real = digits.parse::<f64>().ok().map(|number| number + 0.0);
        match self.kind {
            SettingKind::Choice(words) => {
                words.iter().copied().find(|word| plain_name(word) == plain_name(text)).map(Chosen::Word)
            }
            SettingKind::Whole { default: None, .. } if plain_name(text) == ALL => Some(Chosen::Unset),
            SettingKind::Whole { min, max, .. } => {
                // A whole number may also be written as `1e6`.
                let whole = digits.parse().ok().or_else(|| real?.to_string().parse().ok());
                whole.filter(|whole| (min..=max).contains(whole)).map(Chosen::Whole)
            }
            SettingKind::Real { min, max, .. } => {
                real.filter(|real| (min..=max).contains(real)).map(Chosen::Real)
            }
            SettingKind::Board => {
                let columns: Vec<u32> =
                    text.split('-').map(|col| col.trim().parse().ok()).collect::<Option<_>>()?;
                columns.iter().all(|&col| (col as usize) < columns.len()).then_some(Chosen::Board(columns))
            }
        }
    }
}

impl fmt::Display for Chosen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(word) => f.write_str(word),
            Self::Whole(number) => number.fmt(f),
            Self::Real(number) => number.fmt(f),
            Self::Board(columns) => f.write_str(&hyphenated(columns)),
            Self::Unset => f.write_str(ALL),
        }
    }
}

/// A board as the setting `start` takes it: `1-3-0-2`.
pub fn hyphenated(columns: &[u32]) -> String {
    columns.iter().map(u32::to_string).collect::<Vec<_>>().join("-")
}

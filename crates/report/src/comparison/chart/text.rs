//! The words of a chart, and the room that they take.

use nqueens_core::Measurement;

use super::marker::is_classic;
use crate::comparison::results::Comparison;
use crate::escape::shorten;
use crate::human;
use crate::svg::canvas::{Canvas, text_width};

/// No text is smaller than the labels, since the back row has to read all of it.
pub const STYLE: &str = ".dim{font-size:14px}.classic{font-weight:700}.shade{fill:#eff1f3}";
/// The height of a line of text.
pub const LINE: f64 = 18.0;
/// The most characters in a line of a label, unless a single word has more.
const LABEL: usize = 30;

/// Lines of text, each with its class.
#[derive(Default)]
pub struct Text(Vec<(String, &'static str)>);

impl Text {
    /// `text` in lines of up to `limit` characters. A line may end after a word, a setting or a folder.
    pub fn wrapped(text: &str, class: &'static str, limit: usize) -> Self {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_inclusive([' ', ':', '/']) {
            match lines.last_mut() {
                Some(line) if line.chars().chain(word.trim_end().chars()).count() <= limit => *line += word,
                _ => lines.push(word.to_owned()),
            }
        }
        Self(lines.iter().map(|line| (line.trim_end().to_owned(), class)).collect())
    }

    /// What the chart calls a row: `name`, and how it was timed if it is a program, as in `mine.py (call)`.
    pub fn name(comparison: &Comparison, row: &Measurement, name: &str) -> Self {
        let name = match comparison.program(&row.strategy) {
            Some(program) => format!("{} ({})", shorten(name, 48), program.timed.name()),
            None => shorten(name, 100),
        };
        Self::wrapped(&name, if is_classic(&row.strategy) { "classic" } else { "" }, LABEL)
    }

    /// Adds the row's threads to its name, if the race had several counts of them.
    pub fn with_threads(mut self, comparison: &Comparison, row: &Measurement) -> Self {
        if let Some((last, _)) = self.0.last_mut().filter(|_| comparison.threads.len() > 1) {
            *last = format!("{last}, {}", human::several(row.threads, "thread"));
        }
        self
    }

    /// Adds dim lines below.
    pub fn with_remarks(mut self, remarks: impl IntoIterator<Item = String>) -> Self {
        for remark in remarks {
            self.append(Self::wrapped(&remark, "dim", LABEL));
        }
        self
    }

    /// Adds the name of another strategy that has the same values.
    pub fn append_equal(&mut self, mut other: Self) {
        if let Some((first, _)) = other.0.first_mut() {
            first.insert_str(0, "= ");
        }
        self.append(other);
    }

    pub fn append(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub fn width(&self) -> f64 {
        self.0.iter().map(|(line, class)| width(line, class)).fold(0.0, f64::max)
    }

    pub fn height(&self) -> f64 {
        LINE * self.0.len() as f64
    }

    pub fn draw(&self, canvas: &mut Canvas, x: f64, top: f64, anchor: &str) {
        for (index, (line, class)) in self.0.iter().enumerate() {
            canvas.text(x, top + LINE * (index as f64 + 0.5), anchor, class, line);
        }
    }
}

/// The room to leave for a line of this class. Bold letters are as wide as plain ones of a larger size.
pub fn width(line: &str, class: &str) -> f64 {
    let size = match class {
        "title" => 23.0,
        "heading" => 16.5,
        "classic" => 16.0,
        _ => 14.0,
    };
    text_width(line, size)
}

//! What output calls squares, rows, columns and diagonals: `4,1` by default, or else `5,2` or `b4`.

use std::collections::BTreeMap;
use std::fmt::Display;

use nqueens_core::{Line, Problem, Square};

use crate::human::several;

/// The most characters that a list of constraints may take. A longer one is only counted.
const LONGEST_LIST: usize = 64;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Naming {
    #[default]
    From0,
    From1,
    Chess,
}

#[derive(Clone, Default)]
pub struct SquareNames {
    size: usize,
    naming: Naming,
    /// For each square that was typed as in chess, a map from its `row,col` name to its chess name. It is empty
    /// if the user chose a naming.
    typed: BTreeMap<String, String>,
}

impl SquareNames {
    /// The names for a user who chose no naming. `typed` holds the squares that were typed as in chess. If there
    /// are any, pictures name all squares that way.
    pub fn new(size: usize, typed: impl IntoIterator<Item = Square>) -> Self {
        let both = |square: Square| (square.to_string(), algebraic(square, size));
        let typed: BTreeMap<_, _> = typed.into_iter().map(both).collect();
        Self { size, naming: if typed.is_empty() { Naming::From0 } else { Naming::Chess }, typed }
    }

    pub fn chosen(size: usize, naming: Naming) -> Self {
        Self { size, naming, typed: BTreeMap::new() }
    }

    /// The names for a log or a page. Unlike a picture, these leave rows and columns from 0 only on request.
    #[must_use]
    pub fn for_prose(self) -> Self {
        if self.typed.is_empty() { self } else { Self { naming: Naming::From0, ..self } }
    }

    /// Whether rows and columns have the numbers that they have in a strategy's own data.
    pub fn counts_from_0(&self) -> bool {
        self.naming == Naming::From0
    }

    /// How to read a square's name. The words go on from "A square is".
    pub fn key(&self) -> &'static str {
        match self.naming {
            Naming::From0 => "row,column, counted from 0",
            Naming::From1 => "row,column, counted from 1",
            Naming::Chess => "named as in chess, with a1 at the bottom left",
        }
    }

    pub fn square(&self, square: Square) -> String {
        match self.naming {
            Naming::Chess if square.row.max(square.col) < self.size => algebraic(square, self.size),
            Naming::From1 => format!("{},{}", self.row(square.row), self.column(square.col)),
            // Chess has no name for a square off the board, which a faulty search may try.
            Naming::From0 | Naming::Chess => square.to_string(),
        }
    }

    pub fn row(&self, row: usize) -> String {
        match self.naming {
            Naming::From0 => row.to_string(),
            Naming::From1 => (row as u128 + 1).to_string(),
            Naming::Chess => (self.size as i128 - row as i128).to_string(),
        }
    }

    pub fn column(&self, col: usize) -> String {
        if self.naming == Naming::Chess { file(col) } else { self.row(col) }
    }

    /// A board with a queen in each row: the queens' columns, or in chess their squares.
    pub fn board(&self, columns: &[u32]) -> String {
        let queen = |(row, &col): (usize, &u32)| match self.naming {
            Naming::Chess => self.square(Square::new(row, col as usize)),
            Naming::From0 | Naming::From1 => self.column(col as usize),
        };
        columns.iter().enumerate().map(queen).collect::<Vec<_>>().join(" ")
    }

    fn line(&self, line: Line) -> String {
        let last = self.size.saturating_sub(1);
        let between = |left, right| format!("the diagonal {}-{}", self.square(left), self.square(right));
        match (line, self.naming) {
            (Line::Row(row), _) => format!("row {}", self.row(row)),
            (Line::Column(col), _) => format!("column {}", self.column(col)),
            (Line::Rising(sum), Naming::From1) => Line::Rising(sum.saturating_add(2)).to_string(),
            (Line::Rising(sum), Naming::Chess) => {
                let (low, high) = (sum.saturating_sub(last), sum.min(last));
                between(Square::new(high, low), Square::new(low, high))
            }
            (Line::Falling(difference), Naming::Chess) => {
                let (row, col) = (difference.max(0).unsigned_abs(), difference.min(0).unsigned_abs());
                between(
                    Square::new(row, col),
                    Square::new(last.saturating_sub(col), last.saturating_sub(row)),
                )
            }
            _ => line.to_string(),
        }
    }

    /// The given queens, blocked squares and banned lines of a board in words, or `None` if it is open.
    pub fn constraints(&self, problem: &Problem) -> Option<String> {
        let parts = [
            listed("given queen", problem.given().map(|square| self.square(square)), " "),
            listed("blocked square", problem.blocked().map(|square| self.square(square)), " "),
            listed(
                "banned line",
                problem.banned().map(|line| self.line(line).replace("the diagonal ", "")),
                ", ",
            ),
        ];
        (!problem.is_open()).then(|| parts.into_iter().flatten().collect::<Vec<_>>().join("; "))
    }

    /// Like [`reworded`](Self::reworded), but without a chosen naming `4,1` becomes `b4 (4,1)` if the user typed it
    /// as `b4`. The numbers stay then, since the sentence may name rows, columns and diagonals by number.
    pub fn in_sentence(&self, sentence: impl Display) -> String {
        let rename = |word: &str| {
            let (square, mark) = without_mark(word);
            self.typed.get(square).map_or_else(|| word.to_owned(), |name| format!("{name} ({square}){mark}"))
        };
        let sentence = sentence.to_string();
        if self.typed.is_empty() {
            self.reworded(&sentence)
        } else {
            sentence.split(' ').map(rename).collect::<Vec<_>>().join(" ")
        }
    }

    /// Puts prose that counts from 0 into the chosen naming. Strategies and the library know nothing of namings, so this
    /// goes by their words: it knows a [`Square`] and a [`Line`] as they print themselves, `rows 0 and 2`, and
    /// `on the board 1-3-0-2`. Text in double quotes is somebody's data, and stays as it is.
    pub fn reworded(&self, prose: &str) -> String {
        if self.counts_from_0() || !self.typed.is_empty() {
            return prose.to_owned();
        }
        let words: Vec<_> = prose.split(' ').collect();
        let (mut rest, mut renamed, mut is_quoted) = (words.as_slice(), Vec::new(), false);
        while let [word, ..] = rest {
            let phrase = if is_quoted { None } else { self.phrase(rest) };
            is_quoted ^= word.replace("\\\"", "").matches('"').count() % 2 == 1;
            let (text, length) = phrase.unwrap_or_else(|| (without_mark(word).0.to_owned(), 1));
            renamed.push(text + without_mark(rest[length - 1]).1);
            rest = &rest[length..];
        }
        renamed.join(" ")
    }

    /// If `words` start with a square or a line, returns its name here and the number of words that this replaces.
    fn phrase(&self, words: &[&str]) -> Option<(String, usize)> {
        let index = |word: &str| without_mark(word).0.parse::<usize>().ok();
        Some(match *words {
            ["the", "diagonal", "row", "+", "column", "=", sum, ..] => {
                (self.line(Line::Rising(index(sum)?)), 7)
            }
            ["the", "diagonal", "row", "-", "column", "=", difference, ..] => {
                (self.line(Line::Falling(without_mark(difference).0.parse().ok()?)), 7)
            }
            [noun @ ("row" | "Row"), row, ..] => (format!("{noun} {}", self.row(index(row)?)), 2),
            [noun @ ("column" | "Column"), col, ..] => (format!("{noun} {}", self.column(index(col)?)), 2),
            ["rows", upper, "and", lower, ..] => {
                (format!("rows {} and {}", self.row(index(upper)?), self.row(index(lower)?)), 4)
            }
            ["on", "the", "board", columns, ..] => {
                let columns: Option<Vec<_>> =
                    without_mark(columns).0.split('-').map(|col| col.parse().ok()).collect();
                (format!("on the board {}", self.board(&columns.filter(|all| all.len() == self.size)?)), 4)
            }
            _ => {
                let word = without_mark(words.first()?).0;
                let (row, col) = word.split_once(',')?;
                let square = Square::new(index(row)?, index(col)?);
                // Numbers such as 1,000 and 2,057 are no squares, and neither is 1,200 unless the board has one.
                let is_square = square.to_string() == word && square.col < self.size.max(100);
                (is_square.then(|| self.square(square))?, 1)
            }
        })
    }
}

/// Splits the punctuation off the end of a word.
fn without_mark(word: &str) -> (&str, &str) {
    word.split_at(word.trim_end_matches(['.', ',', ':', ';']).len())
}

/// Such as `given queens b4 d5`, or `40 given queens` if their names are too many to read.
fn listed(noun: &str, names: impl ExactSizeIterator<Item = String>, separator: &str) -> Option<String> {
    let count = names.len();
    let list = names.take(LONGEST_LIST).collect::<Vec<_>>().join(separator);
    (count > 0)
        .then(|| if list.len() <= LONGEST_LIST { format!("{noun}s {list}") } else { several(count, noun) })
}

fn algebraic(square: Square, size: usize) -> String {
    format!("{}{}", file(square.col), size - square.row)
}

fn file(col: usize) -> String {
    let mut letters = Vec::new();
    push_file(&mut letters, col);
    letters.into_iter().map(char::from).collect()
}

/// Appends a column's chess letters: `a` to `z`, then `aa`. They are lower case, since an upper-case `Q`
/// would be read as the queen, as in `Qb4`.
pub fn push_file(text: &mut Vec<u8>, col: usize) {
    if col >= 26 {
        push_file(text, col / 26 - 1);
    }
    text.push(b'a' + (col % 26) as u8);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_go_on_as_in_a_spreadsheet() {
        assert_eq!([0, 25, 26, 51, 701, 702, 16_383].map(file), ["a", "z", "aa", "az", "zz", "aaa", "xfd"]);
    }

    #[test]
    fn only_the_typed_square_is_renamed() {
        let names = SquareNames::new(20, [Square::new(4, 1)]);
        assert_eq!(names.in_sentence("14,1 4,11 4,1, 4,1."), "14,1 4,11 b16 (4,1), b16 (4,1).");
    }

    #[test]
    fn prose_is_reworded_in_the_chosen_naming() {
        let [from_1, chess] = [Naming::From1, Naming::Chess].map(|naming| SquareNames::chosen(8, naming));
        for (prose, expected) in [
            ("Row 0 has 3; column 7.", ["Row 1 has 3; column 8.", "Row 8 has 3; column h."]),
            ("rows 1 and 4, at 4,1:", ["rows 2 and 5, at 5,2:", "rows 7 and 4, at b4:"]),
            ("the diagonal row + column = 2.", ["the diagonal row + column = 4.", "the diagonal a6-c8."]),
            ("the diagonal row + column = 12", ["the diagonal row + column = 14", "the diagonal f1-h3"]),
            ("the diagonal row - column = 5", ["the diagonal row - column = 5", "the diagonal a3-c1"]),
            ("the diagonal row - column = -6", ["the diagonal row - column = -6", "the diagonal g8-h7"]),
            (r#"" row 1 \" 2,2 " 0,0"#, [r#"" row 1 \" 2,2 " 1,1"#, r#"" row 1 \" 2,2 " a8"#]),
        ] {
            assert_eq!([from_1.reworded(prose), chess.reworded(prose)], expected);
        }
        assert_eq!(from_1.reworded("on the board 0-4-7-5-2-6-1-3, or"), "on the board 1 5 8 6 3 7 2 4, or");
        let plain = "In 1,000 or 1,200 steps, each row has 2 of 0, 1 and  3 (line 4). The row";
        assert_eq!(from_1.reworded(plain), plain);
    }

    #[test]
    fn constraints_are_named_while_they_are_few() {
        let (names, mut problem) = (SquareNames::chosen(8, Naming::Chess), Problem::new(8).unwrap());
        assert_eq!(names.constraints(&problem), None);
        problem
            .give(Square::new(4, 1))
            .unwrap()
            .give(Square::new(3, 3))
            .unwrap()
            .ban(Line::Rising(7))
            .unwrap();
        for at in 0..24 {
            problem.block(Square::new(at / 8, at % 8)).unwrap();
        }
        assert_eq!(
            names.constraints(&problem).unwrap(),
            "given queens d5 b4; 24 blocked squares; banned lines a1-h8"
        );
    }
}

//! Solutions drawn on one SVG sheet.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use nqueens_core::{Problem, Square};

use super::square_names::SquareNames;
use super::svg::canvas::{Canvas, MARGIN, text_width};
use super::svg::tiling::Tiling;
use super::svg::{board, legend};
use crate::human::several;

pub const MAX_SIZE: usize = 10_000;
const MAX_BOARDS: usize = 100;
/// The sizes of a square, in pixels. If even the least does not fit on the page, the sheet grows beyond it.
const SQUARES: RangeInclusive<u8> = 16..=60;
/// The most pixels for a board, which is what fits on the page below the heading.
const LARGEST_BOARD: f64 = 520.0;
/// The height of a remark, and the room between two boards.
const LINE: f64 = 20.0;
const GAP: f64 = 20.0;
/// The room for a board's number above it, and for its coordinates and a gap below.
const ABOVE: f64 = 22.0;
const BELOW: f64 = 32.0;

/// Which of a board's solutions were looked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sought {
    All,
    Classes,
    One,
}

pub struct Sheet<'a> {
    problem: &'a Problem,
    names: SquareNames,
    sought: Sought,
    boards: Vec<Vec<u32>>,
    overflowed: bool,
}

impl<'a> Sheet<'a> {
    pub fn new(problem: &'a Problem, names: SquareNames, sought: Sought) -> Self {
        Self { problem, names, sought, boards: Vec::new(), overflowed: false }
    }

    /// Adds a board, and returns whether there was room for it.
    pub fn add(&mut self, columns: &[u32]) -> bool {
        self.overflowed = self.boards.len() == MAX_BOARDS;
        if !self.overflowed {
            self.boards.push(columns.to_vec());
        }
        !self.overflowed
    }

    /// A note for the user, if the sheet had no room for some solutions.
    pub fn note(&self) -> Option<String> {
        self.overflowed.then(|| format!("the sheet shows the first {MAX_BOARDS} solutions; there are more"))
    }

    /// Writes the sheet. `is_limited` says that the search was stopped after a set number of solutions, so
    /// there may be more.
    pub fn draw(&self, out: &mut dyn Write, is_limited: bool) -> io::Result<()> {
        let (count, size) = (self.boards.len(), self.problem.size());
        let (title, remarks) = (format!("N = {size}: {}", self.contents(is_limited)), self.remarks());
        let mut canvas = Canvas::default();
        board::define(&mut canvas, self.problem);
        canvas.text(MARGIN, 32.0, "start", "title", &title);
        for (line, remark) in remarks.iter().enumerate() {
            canvas.text(MARGIN, 56.0 + LINE * line as f64, "start", "dim", remark);
        }

        let keys = board::keys(self.problem);
        let top = 54.0 + LINE * remarks.len() as f64;
        let frame = (2.0 * MARGIN - GAP, top + if keys.is_empty() { 12.0 } else { 40.0 });
        // If there is no solution, draw one board anyway, to show the constraints that were given.
        let places = count.max(1);
        let gutter = 8.0 + text_width(&size.to_string(), 12.0);
        let arrange = |square: u8| {
            let pixels = (f64::from(square) * size as f64).min(LARGEST_BOARD);
            (Tiling::best(&vec![(gutter + pixels + GAP, ABOVE + pixels + BELOW); places], frame), pixels)
        };
        let fitting = SQUARES.rev().map(arrange).find(|(tiling, _)| tiling.scale() >= 1.0);
        let (tiling, pixels) = fitting.unwrap_or_else(|| arrange(*SQUARES.start()));
        let lines = remarks.iter().map(|remark| text_width(remark, 12.0));
        let width = tiling.figure_width(2.0 * MARGIN + lines.fold(text_width(&title, 22.0), f64::max));
        for index in 0..places {
            let (left, top) = tiling.corner(index, width, top);
            let (x, y) = (left + GAP / 2.0 + gutter, top + ABOVE);
            let columns = self.boards.get(index).into_iter().flatten();
            let queens = columns.enumerate().map(|(row, &col)| Square::new(row, col as usize));
            board::draw(&mut canvas, self.problem, (x, y, pixels), queens, None);
            self.coordinates(&mut canvas, x, y, pixels);
            if index < count && self.sought != Sought::One {
                canvas.text(x, y - 13.0, "start", "heading", &format!("No. {}", index + 1));
            }
        }
        let bottom = legend::draw(&mut canvas, &keys, top + tiling.size().1, width);
        canvas.write(out, &title, "", (width, bottom + 12.0))
    }

    fn contents(&self, is_limited: bool) -> String {
        match self.boards.len() {
            0 if is_limited => "no solution was asked for".to_owned(),
            0 => "there is no solution".to_owned(),
            _ if self.sought == Sought::One => "a solution".to_owned(),
            count if self.overflowed => format!("the first {count} solutions; there are more"),
            1 if is_limited => "the first solution".to_owned(),
            count if is_limited => format!("the first {count} solutions"),
            count => several(count, "solution"),
        }
    }

    fn remarks(&self) -> Vec<String> {
        match self.sought {
            _ if self.problem.size() == 0 => vec!["The board is empty.".to_owned()],
            Sought::Classes => vec!["One of each class under rotation and reflection.".to_owned()],
            Sought::All | Sought::One => board::remarks(self.problem, &self.names).collect(),
        }
    }

    /// Labels the rows on the left and the columns below. If not all labels fit, it labels every 2nd, 5th,
    /// 10th and so on.
    fn coordinates(&self, canvas: &mut Canvas, x: f64, y: f64, pixels: f64) {
        let size = self.problem.size();
        let square = pixels / size.max(1) as f64;
        let room = 4.0 + text_width(&self.names.column(size.saturating_sub(1)), 12.0);
        let mut steps = [1, 10, 100, 1000].into_iter().flat_map(|power| [power, 2 * power, 5 * power]);
        let step = steps.find(|&step| step as f64 * square >= room).unwrap_or(MAX_SIZE);
        for index in (0..size).step_by(step) {
            let middle = (index as f64 + 0.5) * square;
            canvas.text(x - 5.0, y + middle, "end", "dim", &self.names.row(index));
            canvas.text(x + middle, y + pixels + 10.0, "middle", "dim", &self.names.column(index));
        }
    }
}

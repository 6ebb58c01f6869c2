//! A board with its queens and constraints. Inside it, one unit is one square.

use nqueens_core::{Line, Problem, Square};

use super::canvas::Canvas;
use super::legend::Key;
use crate::square_names::SquareNames;

/// The largest board that is drawn with its squares. On a larger one they would be too small to see, so they
/// are left out, and each queen is a dot.
const LARGEST_CHEQUERED: usize = 100;
/// The most blocked squares that are marked. More would make a file that no viewer opens.
const MOST_BLOCKED: usize = 100_000;

pub const LIGHT: &str = "#f3e3c7";
pub const DARK: &str = "#cfab82";
pub const GIVEN: &str = "#0b57b8";
pub const BLOCKED: &str = "#8a1c1c";
pub const NEWEST: &str = "#ffd43b";
const INK: &str = "#1b1b1b";

/// A crown that fills most of a unit square. Unlike the character ♛, a path does not depend on the viewer's
/// fonts.
const CROWN: &str = "M.22 .84H.78V.74H.22ZM.24 .69H.76L.88 .27L.66 .48L.5 .15L.34 .48L.12 .27Z";

/// Defines what all boards of a picture share. Call it once, before [`draw`].
pub fn define(canvas: &mut Canvas, problem: &Problem) {
    let size = problem.size();
    let blocked = problem.blocked().take(if marks_blocked(problem) { MOST_BLOCKED } else { 0 });
    let layers = [
        format!(r#"<rect width="{size}" height="{size}" fill="{LIGHT}"/>"#),
        dark_squares(size),
        banned_lines(problem.banned(), size),
        given_queens(problem.given(), size),
        blocked_squares(blocked, size),
    ];
    canvas
        .add(format!(r#"<defs><path id="queen" d="{CROWN}"/><g id="board">{}</g></defs>"#, layers.concat()));
}

/// Draws the board this many `pixels` wide, with its given queens and `queens`. The square `newest` is tinted.
pub fn draw(
    canvas: &mut Canvas,
    problem: &Problem,
    (x, y, pixels): (f64, f64, f64),
    queens: impl Iterator<Item = Square>,
    newest: Option<Square>,
) {
    let size = problem.size();
    let given: Vec<_> = problem.given().collect();
    // A faulty solver may name a square off the board.
    let is_placed = |queen: &Square| queen.row.max(queen.col) < size && given.binary_search(queen).is_err();
    let tint = newest.filter(is_placed).map_or_else(String::new, tinted_square);
    let queens = placed_queens(queens.filter(is_placed), size);
    let scale = pixels / size.max(1) as f64;
    canvas.add(format!(
        r##"<g class="board" transform="translate({x:.1} {y:.1}) scale({scale:.6})"><use href="#board"/>{tint}{queens}</g>
<rect x="{x:.1}" y="{y:.1}" width="{pixels:.1}" height="{pixels:.1}" fill="none" stroke="#6b4f35"/>"##
    ));
}

/// The legend's entries for the kinds of constraint that this board has.
pub fn keys(problem: &Problem) -> Vec<Key> {
    // A large board is drawn with different marks, so its legend must show those marks too.
    let (size, scale) = if problem.size() > LARGEST_CHEQUERED { (200, 6) } else { (1, 18) };
    let corner = || [Square::new(0, 0)].into_iter();
    let blocked = if marks_blocked(problem) {
        key(&blocked_squares(corner(), size), scale, "blocked square")
    } else {
        key("", scale, "the blocked squares are too many to mark")
    };
    let keys = [
        (problem.given().len(), key(&given_queens(corner(), size), scale, "given queen")),
        (problem.blocked().len(), blocked),
        (problem.banned().len(), key(&banned_lines([Line::Rising(0)].into_iter(), 1), 18, "banned line")),
    ];
    keys.into_iter().filter(|&(count, _)| count > 0).map(|(_, key)| key).collect()
}

/// Sentences that name this board's constraints, and say why they leave no solution if that is plain.
pub fn remarks(problem: &Problem, names: &SquareNames) -> impl Iterator<Item = String> {
    let constraints = names.constraints(problem).map(|constraints| format!("Constraints: {constraints}."));
    let conflict = problem.conflict().map(|conflict| format!("Here {}.", names.in_sentence(conflict)));
    constraints.into_iter().chain(conflict)
}

/// The legend's entry for the tinted square of [`draw`].
pub fn newest_key() -> Key {
    let corner = Square::new(0, 0);
    key(&(tinted_square(corner) + &placed_queens([corner].into_iter(), 1)), 18, "newest queen")
}

fn key(square: &str, scale: u32, meaning: &'static str) -> Key {
    let paper = format!(r#"<rect x="-9" y="-9" width="18" height="18" fill="{LIGHT}"/>"#);
    Key { mark: format!(r#"{paper}<g transform="scale({scale}) translate(-.5 -.5)">{square}</g>"#), meaning }
}

fn marks_blocked(problem: &Problem) -> bool {
    problem.blocked().len() <= MOST_BLOCKED
}

/// Draws the dark squares as stripes over every other row and every other column. With the even-odd fill rule
/// the stripes cancel where they cross, which leaves a chequerboard.
fn dark_squares(size: usize) -> String {
    if size > LARGEST_CHEQUERED {
        return String::new();
    }
    let stripes = (1..size).step_by(2).map(|at| format!("M0 {at}h{size}v1H0zM{at} 0v{size}h1V0z"));
    path(stripes, &format!(r#"fill="{DARK}" fill-rule="evenodd""#))
}

fn tinted_square(Square { row, col }: Square) -> String {
    format!(r#"<rect x="{col}" y="{row}" width="1" height="1" fill="{NEWEST}"/>"#)
}

fn placed_queens(queens: impl Iterator<Item = Square>, size: usize) -> String {
    if size > LARGEST_CHEQUERED {
        dots(queens, size as f64 / 200.0, INK, "round")
    } else {
        crowns(queens, INK)
    }
}

/// Draws the given queens. They differ from the other queens in shape as well as in colour: a white crown on
/// a filled square or, on a large board, a larger and square dot.
fn given_queens(queens: impl Iterator<Item = Square> + Clone, size: usize) -> String {
    if size > LARGEST_CHEQUERED {
        return dots(queens, size as f64 / 100.0, GIVEN, "square");
    }
    let squares = queens.clone().map(|Square { row, col }| format!("M{col} {row}h1v1h-1z"));
    path(squares, &format!(r#"fill="{GIVEN}""#)) + &crowns(queens, "#fff")
}

fn blocked_squares(squares: impl Iterator<Item = Square>, size: usize) -> String {
    let width = (size as f64 / 200.0).max(1.0);
    let arm = 0.3 * if size > LARGEST_CHEQUERED { 2.0 * width } else { 1.0 };
    let (across, stroke) = (2.0 * arm, arm / 2.5);
    let cross = format!("m-{arm:.1}-{arm:.1}l{across:.1} {across:.1}m0-{across:.1}l-{across:.1} {across:.1}");
    let crosses = squares.map(|Square { row, col }| format!("M{col}.5 {row}.5{cross}"));
    path(crosses, &format!(r#"stroke="{BLOCKED}" stroke-width="{stroke:.2}" stroke-linecap="round""#))
}

/// Draws each banned line through its squares, from one edge of the board to another.
fn banned_lines(lines: impl Iterator<Item = Line>, size: usize) -> String {
    let strokes = lines.map(|line| match line {
        Line::Row(row) => format!("M0 {row}.5h{size}"),
        Line::Column(col) => format!("M{col}.5 0v{size}"),
        Line::Rising(sum) => {
            let (low, high) = ((sum + 1).saturating_sub(size), size.min(sum + 1));
            format!("M{low} {high}L{high} {low}")
        }
        Line::Falling(difference) => {
            let length = size - difference.unsigned_abs();
            format!("M{} {}l{length} {length}", (-difference).max(0), difference.max(0))
        }
    });
    let width = (size as f64 / 1000.0).max(0.08);
    path(strokes, &format!(r#"stroke="{BLOCKED}" stroke-width="{width:.2}""#))
}

fn crowns(queens: impl Iterator<Item = Square>, colour: &str) -> String {
    let crown =
        |Square { row, col }| format!(r##"<use href="#queen" x="{col}" y="{row}" fill="{colour}"/>"##);
    queens.map(crown).collect()
}

/// Draws each dot as a very short line of one path, which keeps the file small even with a million dots. The
/// line needs some length, since some viewers skip a line that has none.
fn dots(squares: impl Iterator<Item = Square>, width: f64, colour: &str, cap: &str) -> String {
    let points = squares.map(|Square { row, col }| format!("M{col}.5 {row}.5h.1"));
    path(points, &format!(r#"stroke="{colour}" stroke-width="{:.2}" stroke-linecap="{cap}""#, width.max(1.0)))
}

fn path(parts: impl Iterator<Item = String>, attributes: &str) -> String {
    let data: String = parts.collect();
    if data.is_empty() { data } else { format!(r#"<path d="{data}" {attributes}/>"#) }
}

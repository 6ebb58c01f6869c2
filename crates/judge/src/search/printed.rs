//! Reads the steps that a program prints on stderr: `place ROW COL`, and perhaps `remove ROW COL`.

use nqueens_core::{Problem, Square};
use nqueens_report::trace::Ending;

use super::steps::{Builder, Search};

#[derive(Clone, Copy)]
enum Printed {
    Place(Square),
    Remove(Square),
}

pub fn is_step(line: &str) -> bool {
    parse(line).is_some()
}

fn parse(line: &str) -> Option<Printed> {
    let mut words = line.split([' ', '\t', ',', '\r']).filter(|word| !word.is_empty());
    let kind = match words.next()? {
        "place" => Printed::Place,
        "remove" => Printed::Remove,
        _ => return None,
    };
    let square = Square::new(words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    words.next().is_none().then_some(kind(square))
}

/// The search that `stderr` reports, or `None` if it has no step. An error says why the steps make no search,
/// and reads on from the program's name.
pub fn read(stderr: &str, board: &Problem, cut: Option<Ending>) -> Option<Result<Search, String>> {
    // The last line of a run that was cut short may lack a digit.
    let text = if cut.is_some() { stderr.rsplit_once('\n')?.0 } else { stderr };
    let printed: Vec<_> = text.lines().filter_map(parse).collect();
    (!printed.is_empty()).then(|| build(&printed, board, cut))
}

fn build(printed: &[Printed], board: &Problem, cut: Option<Ending>) -> Result<Search, String> {
    let size = board.size();
    let placed: Vec<_> = printed
        .iter()
        .filter_map(|step| if let Printed::Place(square) = *step { Some(square) } else { None })
        .collect();
    require_board(&placed, size)?;
    let line_of = filling_order(&placed, size);
    if line_of.is_none() && printed.len() == placed.len() {
        return Err(
            "fills neither its rows nor its columns in order, so it must print the `remove` lines too"
                .to_owned(),
        );
    }
    let mut builder = Builder::new(board.clone());
    for &step in printed {
        let (Printed::Place(square) | Printed::Remove(square)) = step;
        // A queen in a row that is filled already means that the search has backed up to that row.
        let kept = match step {
            Printed::Place(_) => {
                line_of.map(|line_of| line_of(square, size)).or(Some(builder.queens().len()))
            }
            Printed::Remove(_) => builder.queens().rposition(|queen| queen == square),
        };
        let kept = kept.ok_or_else(|| {
            format!("prints `remove {} {}`, but has no queen there", square.row, square.col)
        })?;
        if kept >= size {
            return Err(format!(
                "places over {size} queens at once: print a `remove` line for each that it takes back"
            ));
        }
        builder.back_up_to(kept);
        if let Printed::Place(_) = step {
            builder.place(square, None, None, None);
        }
    }
    if cut.is_none() {
        builder.back_up_to(0);
    }
    Ok(builder.finish(cut))
}

/// Refuses queens that are not those of a board of this size. One column too many passes, since that is a mistake
/// of the search.
fn require_board(placed: &[Square], size: usize) -> Result<(), String> {
    let highest = placed.iter().map(|square| square.row.max(square.col)).max().unwrap_or(0);
    if !placed.is_empty() && placed.iter().all(|square| square.row > 0) && highest >= size {
        Err("seems to count from 1, but the rows and columns of its steps must count from 0".to_owned())
    } else if placed.iter().any(|square| square.row.min(square.col) >= size) || highest > size {
        Err(format!(
            "places queens as far as row or column {highest}, so it seems to search another N than {size}"
        ))
    } else {
        Ok(())
    }
}

/// How many queens the search has before it places one on a square, if it fills its rows or its columns in order.
fn filling_order(placed: &[Square], size: usize) -> Option<fn(Square, usize) -> usize> {
    let orders: [fn(Square, usize) -> usize; 4] = [
        |square, _| square.row,
        |square, _| square.col,
        |square, size| (size - 1).wrapping_sub(square.row),
        |square, size| (size - 1).wrapping_sub(square.col),
    ];
    orders.into_iter().find(|depth_of| {
        let mut queens = 0;
        placed.iter().all(|&square| {
            let depth = depth_of(square, size);
            depth <= std::mem::replace(&mut queens, depth.saturating_add(1))
        })
    })
}

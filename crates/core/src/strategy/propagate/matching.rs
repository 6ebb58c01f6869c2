//! The pigeonhole test: every row needs a column of its own, and a diagonal of its own each way.

use std::collections::{HashMap, VecDeque};

use super::Cell;
use crate::{Context, Stop};

/// Whether `cells`, which are in order of rows, lie in `rows` rows that pass the test.
pub fn rows_can_be_matched(cells: &[Cell], rows: usize, context: Context) -> Result<bool, Stop> {
    let mut by_row: Vec<_> = cells.chunk_by(|a, b| a.row == b.row).collect();
    if by_row.len() < rows {
        return Ok(false);
    }
    // A row with a square for every row finds a line whatever the others take.
    by_row.retain(|cells| cells.len() < rows);
    for direction in 1..4 {
        let mut owners = HashMap::with_capacity(by_row.len());
        for newcomer in 0..by_row.len() {
            if !seat(newcomer, &by_row, direction, &mut owners, context)? {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// Finds the row `newcomer` a line, if need be by a chain of earlier rows that each move to another.
fn seat(
    newcomer: usize,
    rows: &[&[Cell]],
    direction: usize,
    owners: &mut HashMap<u32, usize>,
    context: Context,
) -> Result<bool, Stop> {
    // For a row that is asked to move: who asks, and for which line.
    let mut asked = vec![None; newcomer + 1];
    let mut queue = VecDeque::from([newcomer]);
    while let Some(row) = queue.pop_front() {
        context.poll()?;
        for line in rows[row].iter().map(|cell| cell.lines()[direction]) {
            let Some(&owner) = owners.get(&line) else {
                let chain = std::iter::successors(Some((line, row)), |&(_, row)| asked[row]);
                owners.extend(chain);
                return Ok(true);
            };
            if asked[owner].is_none() {
                asked[owner] = Some((line, row));
                queue.push_back(owner);
            }
        }
    }
    Ok(false)
}

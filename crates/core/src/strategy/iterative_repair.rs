//! The textbook's min-conflicts, after Minton, Johnston, Philips and Laird: pick an attacked queen, and move
//! it to the square of its row that has the fewest attackers.
//!
//! A step picks a queen, which may then stay where it is. The strategy `min-conflicts` is a faster relative,
//! which swaps columns.

use crate::board::Stop;
use crate::local::{LocalSearch, Walk};
use crate::solver::{Info, Setting};

const STEPS: Setting =
    Setting::whole("steps", 1000, 0..=1_000_000_000_000, "how many attacked queens to pick");

pub struct IterativeRepair;

impl LocalSearch for IterativeRepair {
    const INFO: Info =
        Info::new("iterative-repair", "move an attacked queen to its row's least attacked square")
            .up_to(100_000)
            .with_settings(&[STEPS, Setting::START])
            .with_reasons()
            .explained(&[
                ("place", "put a queen in each row, at random"),
                ("", "while two queens attack each other:"),
                ("", "  pick an attacked queen at random"),
                ("", "  count the attackers of each square in its row"),
                ("move", "  move it to a square with the fewest"),
                ("solution", "report the board"),
            ])
            .remembers(&[(
                "attackers",
                "",
                "how many queens attack each square, in the row that was picked",
            )]);

    fn search(&self, walk: &mut Walk) -> Result<(), Stop> {
        let (size, steps) = (walk.size(), walk.settings().whole(STEPS));
        let (mut attacked, mut costs, mut best) = (Vec::new(), Vec::new(), Vec::new());
        walk.start()?;
        while !walk.is_solved() && walk.steps() < steps {
            refill(&mut attacked, (0..size).filter(|&row| walk.attackers(row, walk.column(row)) > 0));
            let row = walk.lot().pick(&attacked);
            // The cost after a move differs from the attackers of its square only by a constant.
            refill(&mut costs, (0..size).map(|col| walk.cost_after(row, col)));
            let least = costs.iter().copied().min();
            refill(&mut best, (0..size).filter(|&col| Some(costs[col]) == least));
            let col = walk.lot().pick(&best);
            walk.move_queen(row, col)?;
            walk.state(|state| {
                let attackers = |at, col| (at == row).then(|| walk.board().attackers(row, col));
                state.numbers("attackers", attackers).why(why(best.len(), walk.board().attackers(row, col)))
            });
        }
        Ok(())
    }

    fn advice(&self, walk: &Walk) -> String {
        let steps = (10 * walk.steps()).max(10 * walk.size() as u64);
        format!(
            "The setting steps={steps} would go on for longer. On a small board it may be trapped, and need another seed."
        )
    }
}

/// Replaces the items of `list`. That is `collect`, without asking for new memory at every step.
fn refill<T>(list: &mut Vec<T>, items: impl Iterator<Item = T>) {
    list.clear();
    list.extend(items);
}

fn why(equals: usize, attackers: u64) -> String {
    match equals {
        1 => format!("That square has the fewest attackers in its row: {attackers}."),
        _ => format!(
            "That square was drawn from the {equals} with the fewest attackers in its row: {attackers}."
        ),
    }
}

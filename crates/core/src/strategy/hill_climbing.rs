//! Hill climbing: always make the move that lowers the cost most.
//!
//! It is quick, but mostly ends in a local minimum, a board that is no solution and that no single move
//! improves. Sideways moves cross a plateau, and a restart tries another hill. A step is a move.

use crate::board::Stop;
use crate::local::{LocalSearch, Walk};
use crate::solver::{Info, Setting};

const PICK: Setting =
    Setting::choice("pick", &["best", "random"], "which move is made: the best, or any that lowers the cost");
const SIDEWAYS: Setting =
    Setting::whole("sideways", 0, 0..=1_000_000_000, "how many moves in a row may leave the cost as it is");
const RESTARTS: Setting = Setting::whole(
    "restarts",
    0,
    0..=1_000_000_000,
    "how often to start afresh from a random board when stuck",
);

pub struct HillClimbing;

impl LocalSearch for HillClimbing {
    const INFO: Info = Info::new("hill-climbing", "make the move that lowers the cost most, until none does")
        .up_to(2000)
        .with_settings(&[PICK, SIDEWAYS, RESTARTS, Setting::START])
        .with_reasons()
        .explained(&[
            ("place", "put a queen in each row, at random"),
            ("", "while two queens attack each other:"),
            ("", "  work out the cost after every move"),
            ("dead-end", "  if no move is good enough: stuck"),
            ("move", "  make one of the best moves"),
            ("remove", "when stuck: start afresh, or give up"),
            ("solution", "report the board"),
        ])
        .remembers(&[("costs", "", "the cost if that row's queen moved to the square")]);

    fn search(&self, walk: &mut Walk) -> Result<(), Stop> {
        for _ in 0..=walk.settings().whole(RESTARTS) {
            walk.start()?;
            climb(walk)?;
            if walk.is_solved() {
                break;
            }
        }
        Ok(())
    }

    fn advice(&self, walk: &Walk) -> String {
        let [sideways, restarts] = [SIDEWAYS, RESTARTS].map(|setting| walk.settings().whole(setting));
        let restarts = format!("restarts={} would try other hills", (10 * restarts).max(100));
        let sideways =
            if sideways == 0 { "sideways=100 would let it walk across plateaus, and " } else { "" };
        format!("No move from there lowers the cost. The setting {sideways}{restarts}.")
    }
}

fn climb(walk: &mut Walk) -> Result<(), Stop> {
    let (takes_any, sideways) = (walk.settings().choice(PICK) == "random", walk.settings().whole(SIDEWAYS));
    let mut moves = Vec::new();
    let mut level_moves = 0;
    while !walk.is_solved() {
        show_costs(walk);
        let cost = walk.board().cost();
        let least = best_moves(walk, takes_any, &mut moves);
        level_moves = if least == cost { level_moves + 1 } else { 0 };
        if least > cost || level_moves > sideways {
            walk.dead_end()?;
            show_costs(walk);
            walk.state(|state| state.why(why_stuck(cost, least, sideways)));
            break;
        }
        let (row, col) = walk.lot().pick(&moves);
        walk.move_queen(row, col)?;
        walk.state(|state| state.why(why_moved(moves.len(), takes_any, level_moves, sideways)));
    }
    Ok(())
}

/// Fills `moves` with those to pick from, and returns the least cost after any move. With `takes_any`, all
/// moves that lower the cost count as equally good.
fn best_moves(walk: &mut Walk, takes_any: bool, moves: &mut Vec<(usize, usize)>) -> u64 {
    let good_enough = if takes_any { walk.board().cost() - 1 } else { 0 };
    let mut least = u64::MAX;
    for row in 0..walk.size() {
        let here = walk.column(row);
        for col in (0..walk.size()).filter(|&col| col != here) {
            let cost = walk.cost_after(row, col).max(good_enough);
            if cost < least {
                least = cost;
                moves.clear();
            }
            if cost == least {
                moves.push((row, col));
            }
        }
    }
    least
}

fn show_costs(walk: &Walk) {
    let cost_after = |row, col| (col != walk.column(row)).then(|| walk.board().cost_after(row, col));
    walk.state(|state| state.numbers("costs", cost_after));
}

fn why_moved(equals: usize, takes_any: bool, level_moves: u64, sideways: u64) -> String {
    match (level_moves, equals) {
        (1.., _) => format!("No move lowers the cost, so this is sideways move {level_moves} of {sideways}."),
        (0, 1) if takes_any => "No other move lowers the cost.".to_owned(),
        (0, _) if takes_any => format!("It was drawn from the {equals} moves that lower the cost."),
        (0, 1) => "No other move is as good.".to_owned(),
        (0, _) => format!("It was drawn from the {equals} best moves."),
    }
}

fn why_stuck(cost: u64, least: u64, sideways: u64) -> String {
    match (least > cost, sideways) {
        (true, _) => format!("This is a local minimum: the cost is {cost}, and every move raises it."),
        (false, 0) => format!("This is a plateau: the best moves only keep the cost at {cost}."),
        (false, _) => format!("The cost is still {cost}, and the sideways moves are used up."),
    }
}

//! Simulated annealing, after Kirkpatrick, Gelatt and Vecchi: try a random move, and make it even if it is
//! worse, with a chance that falls as the search cools.
//!
//! The worse moves lead out of the local minima in which hill climbing ends. A step is a move that is
//! proposed, whether or not it is made.

use crate::board::Stop;
use crate::local::{LocalSearch, Walk};
use crate::solver::{Info, Setting};

const TEMPERATURE: Setting = Setting::real(
    "temperature",
    1.0,
    0.0..=1e9,
    "the first temperature: the higher, the likelier a worse move",
);
const COOLING: Setting =
    Setting::real("cooling", 0.999, 0.0..=1.0, "what the temperature is multiplied by after each step");
const STEPS: Setting = Setting::whole("steps", 10_000, 0..=1_000_000_000_000, "how many moves to propose");

/// No worse move has any chance at this temperature. Cooling ends here, because a CPU is slow to multiply
/// numbers that are very close to zero.
const FROZEN: f64 = 1e-9;

pub struct Annealing;

impl LocalSearch for Annealing {
    const INFO: Info = Info::new("annealing", "try random moves, and take worse ones less and less often")
        .up_to(100_000)
        .with_settings(&[TEMPERATURE, COOLING, STEPS, Setting::START])
        .with_reasons()
        .explained(&[
            ("place", "put a queen in each row, at random"),
            ("", "while two queens attack each other:"),
            ("", "  propose a random move, worse by d"),
            ("move", "  make it if d ≤ 0, or with chance e^(−d/T)"),
            ("refuse", "  otherwise refuse it"),
            ("", "  lower the temperature T"),
            ("solution", "report the board"),
        ])
        .remembers(&[("temperature", "curve", "T")]);

    fn search(&self, walk: &mut Walk) -> Result<(), Stop> {
        let (size, settings) = (walk.size(), walk.settings());
        let (cooling, steps) = (settings.real(COOLING), settings.whole(STEPS));
        let mut temperature = settings.real(TEMPERATURE);
        walk.start()?;
        walk.state(|state| state.note("temperature", format!("{temperature:.3}")));
        while !walk.is_solved() && walk.steps() < steps {
            let row = walk.lot().below(size);
            let other = walk.lot().below(size - 1);
            let col = other + usize::from(other >= walk.column(row));
            let worse = walk.cost_after(row, col).saturating_sub(walk.board().cost());
            let chance = || (-(worse as f64) / temperature).exp();
            if worse == 0 || walk.lot().fraction() < chance() {
                walk.move_queen(row, col)?;
            } else {
                walk.refuse(row, col)?;
            }
            walk.state(|state| state.note("temperature", format!("{temperature:.3}")));
            if worse > 0 {
                walk.state(|state| state.why(odds(worse, temperature, chance())));
            }
            temperature = (temperature * cooling).max(FROZEN);
        }
        Ok(())
    }

    fn advice(&self, walk: &Walk) -> String {
        let settings = walk.settings();
        let (first, cooling) = (settings.real(TEMPERATURE), settings.real(COOLING));
        // It takes about N² proposals to try every move once, and a search needs many such rounds.
        let steps = (10 * walk.steps()).max(100 * (walk.size() as u64).pow(2));
        // With this many nines, the temperature falls from 1 to 0.05 or less within those steps.
        let digits = (steps / 3).ilog10() as usize;
        let last = first * cooling.powf(walk.steps() as f64);
        format!(
            "The temperature was then {last:.3}. The settings {}cooling=0.{}:steps={steps} would cool it at a pace that suits this board.",
            if (0.2..=1.0).contains(&first) { "" } else { "temperature=1:" },
            "9".repeat(digits),
        )
    }
}

fn odds(worse: u64, temperature: f64, chance: f64) -> String {
    let percent = if chance < 0.001 { "under 0.1%".to_owned() } else { format!("{:.1}%", 100.0 * chance) };
    format!("It is worse by {worse}, and at the temperature {temperature:.3} its chance was {percent}.")
}

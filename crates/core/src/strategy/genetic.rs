//! A genetic algorithm, as in Russell and Norvig: breed a population of boards, and let the fitter ones have
//! more children.
//!
//! A board's fitness is 1 + its pairs of queens that are at peace. A child has the top rows of one parent and
//! the bottom rows of another. A step is a generation, and a trace shows the best board of each.

use crate::board::Stop;
use crate::local::{LocalSearch, Lot, Walk};
use crate::solver::{Info, Setting};

const POPULATION: Setting = Setting::whole("population", 50, 1..=100_000, "how many boards a generation has");
const MUTATION: Setting = Setting::real(
    "mutation",
    0.8,
    0.0..=1.0,
    "the chance that one queen of a child jumps to a random column",
);
const ELITE: Setting =
    Setting::whole("elite", 0, 0..=100_000, "how many of the best boards live on unchanged")
        .below(&POPULATION);
const STEPS: Setting = Setting::whole("steps", 1000, 0..=1_000_000_000_000, "how many generations to breed");

pub struct Genetic;

impl LocalSearch for Genetic {
    const INFO: Info = Info::new("genetic", "breed many boards, and let the fitter ones have more children")
        .up_to(1000)
        .with_settings(&[POPULATION, MUTATION, ELITE, STEPS])
        .explained(&[
            ("place", "draw a population of random boards"),
            ("", "while none of them is a solution:"),
            ("", "  pick parents, the fitter the likelier"),
            ("", "  cross each pair, and mutate the children"),
            ("generation", "  they are the next generation: show its best"),
            ("solution", "report the board"),
        ])
        .remembers(&[("fitness", "bars", "of each board, best first: 1 + its pairs of queens at peace")]);

    fn search(&self, walk: &mut Walk) -> Result<(), Stop> {
        let (size, settings) = (walk.size(), walk.settings());
        let [population, elite] = [POPULATION, ELITE].map(|setting| settings.whole(setting) as usize);
        let (mutation, steps) = (settings.real(MUTATION), settings.whole(STEPS));

        let boards = (0..population).map(|_| walk.lot().board(size)).collect();
        let (mut parents, mut fitness) = rank(boards, walk)?;
        walk.start_from(&parents[0])?;
        walk.state(|state| state.list("fitness", &fitness));
        while !walk.is_solved() && walk.steps() < steps {
            let wheel = Wheel::new(&fitness);
            let mut boards = parents[..elite].to_vec();
            boards.resize_with(population, || {
                let (mother, father) = (&parents[wheel.spin(walk.lot())], &parents[wheel.spin(walk.lot())]);
                breed(mother, father, mutation, walk.lot())
            });
            (parents, fitness) = rank(boards, walk)?;
            walk.next_generation(&parents[0])?;
            walk.state(|state| state.list("fitness", &fitness));
        }
        Ok(())
    }

    fn advice(&self, walk: &Walk) -> String {
        let steps = format!("steps={} would breed for longer", (10 * walk.steps()).max(1000));
        match [ELITE, POPULATION].map(|setting| walk.settings().whole(setting)) {
            [0, population] if population >= 5 => {
                format!("The setting elite={} would keep the best boards, and {steps}.", population / 5)
            }
            _ => format!("The setting {steps}."),
        }
    }
}

/// The boards with the fittest first, and the fitness of each. Ties are broken by lot, or else the old elite
/// would never make room for a child that is as good.
fn rank(boards: Vec<Vec<u32>>, walk: &mut Walk) -> Result<(Vec<Vec<u32>>, Vec<u64>), Stop> {
    let pairs = (walk.size() * walk.size().saturating_sub(1) / 2) as u64;
    let mut ranked = Vec::with_capacity(boards.len());
    for board in boards {
        ranked.push((walk.cost_of(&board)?, walk.lot().fraction().to_bits(), board));
    }
    ranked.sort_unstable_by_key(|&(cost, lot, _)| (cost, lot));
    Ok(ranked.into_iter().map(|(cost, _, board)| (board, 1 + pairs - cost)).unzip())
}

fn breed(mother: &[u32], father: &[u32], mutation: f64, lot: &mut Lot) -> Vec<u32> {
    let size = mother.len();
    let cut = 1 + lot.below(size - 1);
    let mut child = [&mother[..cut], &father[cut..]].concat();
    if lot.fraction() < mutation {
        child[lot.below(size)] = lot.below(size) as u32;
    }
    child
}

/// A roulette wheel, on which each board's slice is as wide as its fitness. It holds where each slice ends.
struct Wheel(Vec<f64>);

impl Wheel {
    fn new(fitness: &[u64]) -> Self {
        let mut end = 0;
        let ends = fitness.iter().map(|width| {
            end += width;
            end as f64
        });
        Self(ends.collect())
    }

    fn spin(&self, lot: &mut Lot) -> usize {
        let ball = lot.fraction() * self.0[self.0.len() - 1];
        self.0.partition_point(|&end| end < ball)
    }
}

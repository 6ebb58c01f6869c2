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

        let mut parents = Vec::with_capacity(population);
        for _ in 0..population {
            let board = walk.lot().board(size);
            parents.push(Member { fitness: fitness(&board, walk)?, lot: walk.lot().fraction(), board });
        }
        let mut children = parents.clone();
        walk.start_from(select(&mut parents, elite))?;
        show(&parents, walk);
        while !walk.is_solved() && walk.steps() < steps {
            let wheel = Wheel::new(&parents);
            children[..elite].clone_from_slice(&parents[..elite]);
            for child in &mut children[elite..] {
                let (mother, father) = (&parents[wheel.spin(walk.lot())], &parents[wheel.spin(walk.lot())]);
                breed(&mother.board, &father.board, &mut child.board, mutation, walk.lot());
                child.fitness = fitness(&child.board, walk)?;
            }
            for child in &mut children {
                child.lot = walk.lot().fraction();
            }
            std::mem::swap(&mut parents, &mut children);
            walk.next_generation(select(&mut parents, elite))?;
            show(&parents, walk);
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

#[derive(Clone)]
struct Member {
    board: Vec<u32>,
    fitness: u64,
    /// Breaks ties, or else the old elite would never make room for a child that is as good.
    lot: f64,
}

fn fitness(board: &[u32], walk: &mut Walk) -> Result<u64, Stop> {
    let pairs = board.len() * board.len().saturating_sub(1) / 2;
    Ok(1 + pairs as u64 - walk.cost_of(board)?)
}

/// Moves the `elite` fittest members to the front, and returns the best board of all.
fn select(members: &mut [Member], elite: usize) -> &[u32] {
    let fitter_first = |a: &Member, b: &Member| b.fitness.cmp(&a.fitness).then(a.lot.total_cmp(&b.lot));
    let last = elite.saturating_sub(1);
    members.select_nth_unstable_by(last, fitter_first);
    &members[..=last].select_nth_unstable_by(0, fitter_first).1.board
}

fn breed(mother: &[u32], father: &[u32], child: &mut [u32], mutation: f64, lot: &mut Lot) {
    let size = child.len();
    let cut = 1 + lot.below(size - 1);
    for row in 0..size {
        child[row] = if row < cut { mother[row] } else { father[row] };
    }
    if lot.fraction() < mutation {
        child[lot.below(size)] = lot.below(size) as u32;
    }
}

fn show(members: &[Member], walk: &Walk) {
    walk.state(|state| {
        let mut fitness: Vec<_> = members.iter().map(|member| member.fitness).collect();
        fitness.sort_unstable();
        state.list("fitness", fitness.iter().rev())
    });
}

/// A roulette wheel, on which each board's slice is as wide as its fitness. It holds where each slice ends.
struct Wheel(Vec<f64>);

impl Wheel {
    fn new(members: &[Member]) -> Self {
        let mut end = 0;
        let ends = members.iter().map(|member| {
            end += member.fitness;
            end as f64
        });
        Self(ends.collect())
    }

    fn spin(&self, lot: &mut Lot) -> usize {
        let ball = lot.fraction() * self.0[self.0.len() - 1];
        self.0.partition_point(|&end| end < ball)
    }
}

//! The units of `colour-shapes`.

use super::model::{is_too_crowded, share_peaceful};
use crate::solver::{Context, Evaluator, Units};
use crate::strategy::checkerboard::kernel::block::Walker;
use crate::strategy::checkerboard::kernel::colour::Workspace;
use crate::strategy::checkerboard::kernel::table::Table;
use crate::strategy::checkerboard::scheme::shapes::{Block, Bracelet, Shapes, most_inner_sets};

pub const NAME: &str = "colour-shapes";

fn sets(bracelets: &[Bracelet]) -> f64 {
    bracelets.iter().map(|bracelet| bracelet.sets.len()).sum::<usize>() as f64
}

fn choose(all: usize, some: usize) -> f64 {
    (0..some).map(|taken| (all - taken) as f64 / (taken + 1) as f64).product()
}

impl Units for Shapes {
    fn scheme(&self) -> String {
        NAME.to_owned()
    }

    fn len(&self) -> u64 {
        self.len
    }

    fn multiple(&self) -> u128 {
        3
    }

    fn longest_run(&self, in_a_shard: bool) -> u64 {
        if in_a_shard { 96 } else { 512 }
    }

    /// The cost of a pair (Y, X) follows the block's share of all (P, Z), and hardly depends on the size of
    /// Y.
    fn cost(&self, unit: u64) -> f64 {
        let Block { size, y, ps, zs, .. } = self.locate(unit).block;
        let queens = y.sets[0].count_ones() as usize;
        if is_too_crowded(size, queens) {
            return 1e-3;
        }
        let all = choose(size.div_ceil(2), queens + size % 2) * choose(size / 2, queens);
        y.sets.len() as f64 * sets(ps) * sets(zs) / all
    }

    /// A model of the largest block's indexes, lists and cells.
    fn memory(&self) -> u64 {
        let size = self.size;
        let bytes = |Block { y, ps, zs, .. }: Block| {
            let queens = y.sets[0].count_ones() as usize;
            if is_too_crowded(size, queens) {
                return 0.0;
            }
            let placements = |queens, columns| {
                let sets = (y.sets.len() as f64 * sets(columns)).min(2.0 * most_inner_sets(queens) as f64);
                sets * (1..=queens as u64).product::<u64>() as f64 * share_peaceful(size, queens)
            };
            let [light, dark] = [placements(queens, zs), placements(size / 2 - queens, ps)];
            // The terms are: bytes per placement in the indexes, more per placement while the larger index is
            // being built, and bytes per pair (P, Z).
            11.0 * (light + dark) + 6.0 * light.max(dark) + 100.0 * sets(ps) * sets(zs)
        };
        let blocks = (0..self.len).step_by(self.len as usize / 4096 + 1).map(|unit| self.locate(unit).block);
        #[expect(clippy::cast_sign_loss, reason = "a size is not negative")]
        return blocks.map(bytes).fold(2e5, f64::max) as u64;
    }

    fn evaluator<'a>(&'a self, context: Context<'a>) -> Evaluator<'a> {
        // The last walker stays, with its indexes and counts, because the next unit usually has the same
        // block.
        let mut kept: Option<Walker> = None;
        let (mut table, mut space) = (Table::default(), Workspace::new());
        Box::new(move |unit| {
            // A unit that the bound by moments rules out reaches no other poll, and a large board starts with
            // seconds of such units.
            context.poll()?;
            let unit = self.locate(unit);
            kept.take_if(|walker| walker.block.number != unit.block.number);
            kept.get_or_insert_with(|| Walker::new(unit.block)).value(&unit, &mut table, &mut space, context)
        })
    }
}

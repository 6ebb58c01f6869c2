//! The units of `colour-bundles`.

use super::model::{is_too_crowded, share_peaceful};
use crate::solver::{Context, Evaluator, Units};
use crate::strategy::checkerboard::kernel::band::Band;
use crate::strategy::checkerboard::kernel::colour::{INNER_PIECE, OUTER_PIECE, Workspace};
use crate::strategy::checkerboard::kernel::table::BATCH;
use crate::strategy::checkerboard::scheme::bundles::{Bundles, band_size, orders};
use crate::strategy::checkerboard::scheme::symmetry::Symmetry;
use crate::strategy::checkerboard::set::subsets;

pub const NAME: &str = "colour-bundles";

/// Roughly, the share of the pairs (P, Z) that a Y keeps.
fn share_kept(symmetry: Symmetry) -> f64 {
    let below_top = (f64::from(symmetry.top()) + 1.0) / f64::from(1 << (symmetry.size / 2));
    if symmetry.size % 2 == 1 {
        below_top * (1.0 - below_top / 2.0)
    } else if 4 * symmetry.y.count_ones() as usize == symmetry.size {
        (2.0 * below_top).powi(2)
    } else {
        below_top.powi(2)
    }
}

impl Units for Bundles {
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
        if in_a_shard { 24 } else { 512 }
    }

    /// The cost of a pair (Y, X) follows the share of all (P, Z) that Y keeps, and hardly depends on the size
    /// of Y. The middle Y of the band stands for the others.
    fn cost(&self, bundle: u64) -> f64 {
        let ys = self.locate(bundle).0;
        if is_too_crowded(self.size, ys[0].count_ones() as usize) {
            return 1e-3;
        }
        ys.len() as f64 * share_kept(Symmetry { size: self.size, y: ys[ys.len() / 2] })
    }

    /// A model of the largest band's indexes, tables and lists.
    fn memory(&self) -> u64 {
        let size = self.size;
        let odds = self.size / 2;
        let bytes = |queens: usize| {
            let band = band_size(size, queens);
            let crowded = queens.max(odds - queens);
            let placements = |queens, orders: u64| orders as f64 * share_peaceful(size, queens);
            let inner = |queens| placements(queens, (band * orders(size, queens)).min(INNER_PIECE));
            let one_batch = BATCH as u64 * (1..=crowded as u64).product::<u64>();
            let outer = placements(crowded, orders(size, crowded).min(OUTER_PIECE.max(one_batch)));
            let sets = subsets(size.div_ceil(2), queens).count() as f64;
            // The first three terms are bytes per placement: in the fuller colour's index, in the other
            // index, and in the outer lists. The last term is the tables.
            (24.0 + 20.0 / band as f64) * inner(crowded)
                + 11.0 * inner(odds - crowded)
                + 48.0 * outer
                + 10.0 * band as f64 * sets * sets
        };
        let possible = (0..=odds).filter(|&queens| !is_too_crowded(size, queens));
        #[expect(clippy::cast_sign_loss, reason = "a size is not negative")]
        return possible.map(bytes).fold(2e5, f64::max) as u64;
    }

    fn evaluator<'a>(&'a self, context: Context<'a>) -> Evaluator<'a> {
        // The last band stays, with its indexes, because the next unit usually has the same band.
        let mut kept = None;
        let mut tables = Default::default();
        let mut space = Workspace::new();
        Box::new(move |bundle| {
            // A unit that the bound by moments rules out reaches no other poll, and a large board starts with
            // seconds of such units.
            context.poll()?;
            let (ys, place) = self.locate(bundle);
            kept.take_if(|(kept, _)| *kept != ys);
            let (_, band) = kept.get_or_insert_with(|| (ys, Band::new(self.size, ys)));
            Ok(band.values(band.xs()[place], &mut tables, &mut space, context)?.iter().sum())
        })
    }
}

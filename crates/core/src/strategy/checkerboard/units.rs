//! Step 8: number the work. A unit is a *bundle*: the pairs (Y, X) of one band and one X.

use super::band::Band;
use super::colour::{INNER_PIECE, OUTER_PIECE, Workspace};
use super::quadrant::{Set, subsets};
use super::symmetry::Symmetry;
use super::table::BATCH;
use crate::Context;
use crate::units::{Units, Worker};

/// These two decide which Ys form a band, so they are part of the checkpoint format. An odd board
/// has the larger bands, because its symmetries leave each Y fewer inner placements.
const LARGEST_BAND: [u64; 2] = [8, 16];
const ORDERS_IN_A_BAND: u64 = 1 << 26;

/// The bundles in order of the size of Y, then of the band, then of X.
pub struct Bundles {
    size: usize,
    /// The Ys of each band, after the number of its first bundle.
    pub bands: Vec<(u64, Vec<Set>)>,
    len: u64,
}

impl Bundles {
    pub fn new(size: usize) -> Self {
        let (evens, odds) = (size.div_ceil(2), size / 2);
        let (mut bands, mut len) = (Vec::new(), 0);
        for queens in 0..=odds {
            // In this order each Y keeps the sets that the one before it keeps, and few more.
            let mut ys: Vec<_> =
                subsets(odds, queens).map(|y| Symmetry { size, y }).filter(|y| y.keeps_y()).collect();
            ys.sort_by_key(|y| y.top());
            let mut xs: Vec<_> = subsets(evens, queens + size % 2).collect();
            xs.sort_by_key(|&x| ys.first().map(|y| y.rank(x)));
            for band in ys.chunks(band_size(size, queens) as usize) {
                bands.push((len, band.iter().map(|symmetry| symmetry.y).collect()));
                len += xs.partition_point(|&x| band[band.len() - 1].keeps_even(x)) as u64;
            }
        }
        Self { size, bands, len }
    }

    /// A bundle's band, and the place of its X among those of the band.
    pub fn locate(&self, bundle: u64) -> (&[Set], usize) {
        let (start, ys) = &self.bands[self.bands.partition_point(|&(start, _)| start <= bundle) - 1];
        (ys, (bundle - start) as usize)
    }
}

/// The ways to give each of `queens` rows a column of its own in the wider quadrants.
fn orders(size: usize, queens: usize) -> u64 {
    (1..=size.div_ceil(2) as u64).rev().take(queens).product()
}

/// How many Ys with this many queens form a band.
fn band_size(size: usize, queens: usize) -> u64 {
    (ORDERS_IN_A_BAND / orders(size, queens.max(size / 2 - queens))).clamp(1, LARGEST_BAND[size % 2])
}

/// Whether a colour has so many of the queens that the bound by moments leaves next to nothing.
fn is_hopeless(size: usize, y_queens: usize) -> bool {
    let light = 2 * y_queens + size % 2;
    100 * light.max(size - light) > 77 * size
}

impl Units for Bundles {
    fn scheme(&self) -> String {
        "colour-bundles".to_owned()
    }

    fn len(&self) -> u64 {
        self.len
    }

    fn multiple(&self) -> u128 {
        3
    }

    fn longest_run(&self) -> u64 {
        512
    }

    /// Whatever the size of Y, a pair (Y, X) costs about as much as the share of the P and the Z that it keeps.
    fn cost(&self, bundle: u64) -> f64 {
        let ys = self.locate(bundle).0;
        if is_hopeless(self.size, ys[0].count_ones() as usize) {
            return 1e-3;
        }
        ys.len() as f64 * Symmetry { size: self.size, y: ys[ys.len() / 2] }.share_kept()
    }

    /// A model of the largest band's indexes, tables and lists.
    fn memory(&self) -> u64 {
        let (size, odds) = (self.size, self.size / 2);
        let bytes = |queens: usize| {
            let (band, crowded) = (band_size(size, queens), queens.max(odds - queens));
            // Two random queens of a quadrant share a diagonal with a chance of about 7 / 3N.
            let placements = |queens: usize, orders: u64| {
                orders as f64
                    * (-7.0 * (queens * queens.saturating_sub(1)) as f64 / (6 * size.max(1)) as f64).exp()
            };
            let inner = |queens| placements(queens, (band * orders(size, queens)).min(INNER_PIECE));
            let one_batch = BATCH as u64 * (1..=crowded as u64).product::<u64>();
            let outer = placements(crowded, orders(size, crowded).min(OUTER_PIECE.max(one_batch)));
            let sets = subsets(size.div_ceil(2), queens).count() as f64;
            (24.0 + 20.0 / band as f64) * inner(crowded)
                + 11.0 * inner(odds - crowded)
                + 48.0 * outer
                + 10.0 * band as f64 * sets * sets
        };
        let possible = (0..=odds).filter(|&queens| !is_hopeless(size, queens));
        #[expect(clippy::cast_sign_loss, reason = "a size is not negative")]
        return possible.map(bytes).fold(2e5, f64::max) as u64;
    }

    fn worker<'a>(&'a self, context: Context<'a>) -> Worker<'a> {
        let (mut kept, mut tables, mut space) = (None, Default::default(), Workspace::new());
        Box::new(move |bundle| {
            let (ys, place) = self.locate(bundle);
            kept.take_if(|(kept, _)| *kept != ys);
            let (_, band) = kept.get_or_insert_with(|| (ys, Band::new(self.size, ys)));
            Ok(band.values(band.xs()[place], &mut tables, &mut space, context)?.iter().sum())
        })
    }
}

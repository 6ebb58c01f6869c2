//! Count the light and the dark squares apart, and multiply. docs/checkerboard.md has the picture.
//!
//! A diagonal has one colour, so a light queen and a dark one can only clash in a row or a column.
//! Fix which rows and columns hold the light queens, and the colours are independent:
//!
//! ```text
//! Q(N) = Σ over those choices of (light arrangements) × (dark arrangements)
//! ```
//!
//! A choice is four sets: the even rows X, even columns P, odd rows Y and odd columns Z that hold a
//! light queen. The steps, in reading order:
//!
//! 1. [`quadrant`]: the squares by the parity of row and column.
//! 2. [`symmetry`]: one choice in eight stands for the rest.
//! 3. [`moments`]: choices that are too crowded to have an arrangement.
//! 4. [`placements`]: the ways to fill one quadrant.
//! 5. [`index`]: the odd rows' placements, in a tree of [`bits`].
//! 6. [`join`]: the pairs of placements that fit, through [`counters`] into a [`table`].
//! 7. [`band`]: both [`colour`]s for a few Y and one X, multiplied.
//! 8. [`units`]: the numbered work.

mod band;
mod bits;
mod colour;
mod counters;
mod index;
mod join;
mod moments;
mod placements;
mod quadrant;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;
mod units;

use super::simd::Simd;
use crate::units::{Sealed, Units};
use crate::{Context, Info, Job, Part, Problem, Solver, Stop};
use units::Bundles;

pub struct Checkerboard;

impl Solver for Checkerboard {
    fn info(&self) -> Info {
        Info::new("checkerboard", "count light and dark squares apart, and multiply")
            .only(&[Job::Count])
            .up_to(quadrant::MAX_SIZE)
            .without_constraints()
    }

    fn count(&self, part: Part, context: Context) -> Result<u128, Stop> {
        // The runner deals out units instead. Only a solver that wraps this one passes on a prefix.
        if !part.prefix().is_empty() {
            return Simd.count(part, context);
        }
        let units = self.units(part.problem(), Sealed).ok_or(Stop::Unsupported)?;
        let sum: Result<u128, Stop> = (0..units.len()).map(units.worker(context)).sum();
        Ok(units.count_from(sum?))
    }

    fn units(&self, problem: &Problem, _: Sealed) -> Option<Box<dyn Units>> {
        let fits = problem.is_open() && problem.size() <= quadrant::MAX_SIZE;
        fits.then(|| Box::new(Bundles::new(problem.size())) as _)
    }
}

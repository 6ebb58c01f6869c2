//! Random choices, by the names that textbooks give them.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A source of random choices. The same seed gives the same choices on every machine.
#[derive(Clone, Debug)]
pub struct Lot(Xoshiro256PlusPlus);

impl Lot {
    /// The choices that follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of the numbers from 0 to `end` − 1, each with the same chance. This panics if `end` is 0.
    #[inline]
    pub fn below(&mut self, end: usize) -> usize {
        self.0.random_range(0..end)
    }

    /// A number from 0 to just below 1.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        self.0.random()
    }

    /// One of `items`, each with the same chance. This panics if there are none.
    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// A board of this size with each row's queen in a random column.
    pub fn board(&mut self, size: usize) -> Vec<u32> {
        (0..size).map(|_| self.below(size) as u32).collect()
    }
}
